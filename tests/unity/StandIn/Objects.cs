using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>
    /// Stands in for as much of Unity's scene as the components use, with Unity's signatures and rules.
    /// </summary>
    public class Object
    {
        internal static readonly List<Object> Live = new List<Object>();

        private bool isDying, isDestroyed;

        internal Object() => Live.Add(this);

        public virtual string name { get; set; }

        /// <summary>As in Unity, a destroyed object equals null.</summary>
        public static bool operator ==(Object a, Object b) => ReferenceEquals(Alive(a), Alive(b));

        public static bool operator !=(Object a, Object b) => !(a == b);

        public override bool Equals(object other) => ReferenceEquals(this, other);

        public override int GetHashCode() => base.GetHashCode();

        /// <summary>It finds only what is on an active object.</summary>
        public static T FindAnyObjectByType<T>() where T : Object =>
            Live.OfType<T>().FirstOrDefault(found =>
                found is not Component { gameObject: { activeInHierarchy: false } });

        /// <summary>A whole hierarchy is disabled before any of it is destroyed.</summary>
        public static void DestroyImmediate(Object target)
        {
            if (target.isDying)
            {
                return;
            }
            target.isDying = true;
            if (target is GameObject whole)
            {
                whole.SetActive(false);
                whole.Components.Skip(1).ToList().ForEach(DestroyImmediate);
                whole.transform.Children.ToList().ForEach(child => DestroyImmediate(child.gameObject));
                whole.transform.parent?.Children.Remove(whole.transform);
                DestroyImmediate(whole.transform);
            }
            (target as MonoBehaviour)?.Die();
            (target as Component)?.gameObject.Components.Remove((Component)target);
            target.isDestroyed = true;
            Live.Remove(target);
        }

        /// <summary>Unity throws on most uses of what has been destroyed.</summary>
        private protected T IfAlive<T>(T value) =>
            isDestroyed ? throw new NullReferenceException($"the {GetType().Name} has been destroyed") : value;

        private static Object Alive(Object candidate) => candidate is { isDestroyed: false } ? candidate : null;
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());

        public Transform transform { get; }

        public int layer { get; set; }

        public bool activeSelf { get; private set; } = true;

        public bool activeInHierarchy =>
            activeSelf && (transform.parent is null || transform.parent.gameObject.activeInHierarchy);

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            made.AddComponent<Collider>();
            var half = new Vector3(0.5f, type is PrimitiveType.Capsule or PrimitiveType.Cylinder ? 1 : 0.5f, 0.5f);
            made.AddComponent<MeshFilter>().sharedMesh =
                new Mesh { name = made.name, vertices = new[] { -half, half } };
            return made;
        }

        /// <summary>
        /// On an active object a script is woken and enabled before this returns, with its default fields.
        /// </summary>
        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault();

        /// <summary>The whole hierarchy changes state, and only then are its scripts told.</summary>
        public void SetActive(bool value)
        {
            activeSelf = value;
            Player.Notify(transform.Family<MonoBehaviour>());
        }

        private Component AddComponent(Type type)
        {
            foreach (var required in type.GetCustomAttributes<RequireComponent>())
            {
                _ = Components.Find(required.Type.IsInstanceOfType) ?? AddComponent(required.Type);
            }
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            Components.Add(component);
            (component as MonoBehaviour)?.Notify();
            return component;
        }
    }

    public class Component : Object
    {
        private GameObject holder;

        public GameObject gameObject
        {
            get => IfAlive(holder);
            internal set => holder = value;
        }

        public override string name => gameObject.name;

        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

        /// <summary>It passes over inactive objects, but not over disabled components.</summary>
        public T GetComponentInParent<T>(bool includeInactive = false) =>
            (includeInactive || gameObject.activeInHierarchy ? GetComponent<T>() : default)
            ?? (transform.parent is null ? default : transform.parent.GetComponentInParent<T>(includeInactive));

        /// <summary>Likewise, except that its own object is always searched.</summary>
        public T[] GetComponentsInChildren<T>() => transform.Family<T>()
            .Where(found => found is Component { gameObject: var on } && (on == gameObject || on.activeInHierarchy))
            .ToArray();
    }

    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool enabled
        {
            get => IfAlive(isEnabled);
            set
            {
                isEnabled = value;
                (this as MonoBehaviour)?.Notify();
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        private bool isAwake;

        internal bool IsRunning { get; private set; }

        internal bool HasStarted { get; set; }

        /// <summary>
        /// One script gets both Awake and OnEnable before the next gets either. Awake needs no enabling.
        /// </summary>
        internal void Notify()
        {
            if (this != null && gameObject.activeInHierarchy && !isAwake)
            {
                isAwake = true;
                Send("Awake");
            }
            if (this != null && IsRunning != (enabled && gameObject.activeInHierarchy))
            {
                IsRunning = !IsRunning;
                Send(IsRunning ? "OnEnable" : "OnDisable");
            }
        }

        /// <summary>A script that never woke is not told.</summary>
        internal void Die()
        {
            if (IsRunning)
            {
                IsRunning = false;
                Send("OnDisable");
            }
            if (isAwake)
            {
                Send("OnDestroy");
            }
        }

        /// <summary>What a script throws is logged, and stops nothing else.</summary>
        internal void Send(string message)
        {
            try
            {
                var method = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
                ((Action)method?.CreateDelegate(typeof(Action), this))?.Invoke();
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject, new() => new T();
    }
}
