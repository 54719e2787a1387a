using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>Stands in for as much of Unity's scene as the components use, with Unity's signatures.</summary>
    public class Object
    {
        internal static readonly List<Object> Live = new List<Object>();

        private bool destroyed;

        internal Object() => Live.Add(this);

        public virtual string name { get; set; }

        /// <summary>As in Unity, a destroyed object equals null.</summary>
        public static bool operator ==(Object a, Object b) => ReferenceEquals(Alive(a), Alive(b));

        public static bool operator !=(Object a, Object b) => !(a == b);

        public override bool Equals(object other) => ReferenceEquals(this, other);

        public override int GetHashCode() => base.GetHashCode();

        public static T FindAnyObjectByType<T>() where T : Object => Live.OfType<T>().FirstOrDefault();

        public static void DestroyImmediate(Object target)
        {
            if (target is GameObject whole)
            {
                whole.SetActive(false);
                whole.Components.ForEach(DestroyImmediate);
            }
            (target as MonoBehaviour)?.Send("OnDestroy");
            target.destroyed = true;
            Live.Remove(target);
        }

        private static Object Alive(Object candidate) => candidate is { destroyed: false } ? candidate : null;
    }

    /// <summary>
    /// Unlike Unity's, it starts inactive, as a prefab does, and only it is told of its own activation.
    /// </summary>
    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());

        public Transform transform { get; }

        public bool activeSelf { get; private set; }

        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            Components.Add(component);
            return component;
        }

        public void SetActive(bool value)
        {
            if (value != activeSelf)
            {
                activeSelf = value;
                var message = value ? "OnEnable" : "OnDisable";
                Components.OfType<MonoBehaviour>().ToList().ForEach(script => script.Send(message));
            }
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }

        public override string name => gameObject.name;

        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.Components.OfType<T>().FirstOrDefault();

        public T GetComponentInParent<T>() =>
            GetComponent<T>() ?? (transform.parent is null ? default : transform.parent.GetComponentInParent<T>());

        public T[] GetComponentsInChildren<T>() => gameObject.Components.OfType<T>()
            .Concat(Live.OfType<Transform>().Where(child => child.parent == transform)
                .SelectMany(child => child.GetComponentsInChildren<T>()))
            .ToArray();
    }

    /// <summary>Holds its pose in the world's frame, and does not move with its parent.</summary>
    public sealed class Transform : Component
    {
        public Transform parent { get; set; }

        public Vector3 position { get; set; }

        public Quaternion rotation { get; set; } = new Quaternion(0, 0, 0, 1);

        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);

        public Vector3 lossyScale => localScale;

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);
    }

    public class MonoBehaviour : Component
    {
        internal void Send(string message)
        {
            var method = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
            ((Action)method?.CreateDelegate(typeof(Action), this))?.Invoke();
        }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject, new() => new T();
    }

    public sealed class Mesh : Object
    {
        public bool isReadable => true;

        public Vector3[] vertices { get; set; }

        public int[] triangles { get; set; }
    }

    public sealed class LineRenderer : Component
    {
        private Vector3[] points = new Vector3[0];

        public bool useWorldSpace { get; set; }

        public int positionCount
        {
            get => points.Length;
            set => Array.Resize(ref points, value);
        }

        public void SetPosition(int index, Vector3 position) => points[index] = position;

        public Vector3 GetPosition(int index) => points[index];
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
    }

    /// <summary>Does for a test what Unity's player loop does.</summary>
    public static class Player
    {
        public static void Frame(float seconds)
        {
            Time.deltaTime = seconds;
            Broadcast("Update");
            Broadcast("LateUpdate");
        }

        public static void ReloadDomain()
        {
            UnityEditor.AssemblyReloadEvents.Raise();
            Broadcast("OnDisable");
            Broadcast("OnEnable");
        }

        public static void UnloadScene() => Object.Live.OfType<GameObject>().ToList().ForEach(Object.DestroyImmediate);

        private static void Broadcast(string message) => Object.Live.OfType<MonoBehaviour>()
            .Where(script => script.gameObject.activeSelf).ToList().ForEach(script => script.Send(message));
    }
}
