using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A world that advances by each frame's time, which does not change the motion. The fields are read when the world
    /// is first used; after that, change <see cref="World"/>. Disable the component to pause it, or to call <see
    /// cref="Advance"/> yourself.
    /// </summary>
    [AddComponentMenu("Carom/World")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-100)] // Before the game's scripts, so that they see this frame's poses.
    public sealed class CaromWorld : MonoBehaviour
    {
        /// <summary>A position and a quaternion.</summary>
        private const int NumbersInPose = 7;

        [Tooltip("In m/s².")]
        public Vector3 gravity = new Vector3(0, -9.81f, 0);

        [Tooltip("Keeps all motion in the xy plane, and makes shapes flat.")]
        public bool planar;

        [Tooltip("Whether piles and jointed bodies that have settled are put to sleep.")]
        public bool sleep = true;

        [Tooltip("How many threads work on a step. Results do not depend on it.")]
        [Min(1)]
        public int threads = 1;

        private readonly Dictionary<Body, CaromBody> components = new Dictionary<Body, CaromBody>();
        private readonly HashSet<CaromBody> followers = new HashSet<CaromBody>();
        private readonly Dictionary<CaromMaterial, Material> materials = new Dictionary<CaromMaterial, Material>();
        [NonSerialized] private World world;
        [NonSerialized] private Material plain;
        [NonSerialized] private float[] poses = Array.Empty<float>();

        /// <summary>
        /// The world itself, for joints, queries, prediction and bodies that need no object. The component disposes it.
        /// </summary>
        public World World => world ?? Create();

        internal bool IsPlanar => World.Planar;

        /// <summary>The component of a body, or null if it has none.</summary>
        public CaromBody ComponentOf(Body body) => components.TryGetValue(body, out var found) ? found : null;

        /// <summary>What an asset is in this world. Null gives the default material.</summary>
        public Material MaterialOf(CaromMaterial asset)
        {
            var into = World;
            if (asset == null)
            {
                return plain;
            }
            if (!materials.TryGetValue(asset, out var material))
            {
                materials[asset] = material = into.AddMaterial(asset.Def);
            }
            return material;
        }

        /// <summary>Advances by <c>seconds</c>, moves the transforms, and then raises the bodies' events.</summary>
        public void Advance(double seconds)
        {
            if (seconds > 0)
            {
                var arrivalTime = World.Time + seconds;
                foreach (var follower in followers)
                {
                    follower.Follow(arrivalTime);
                }
            }
            World.Step(seconds);
            ShowPoses();
            RaiseEvents();
        }

        internal void Join(CaromBody component)
        {
            components[component.Body] = component;
            if (component.kind == BodyKind.Kinematic)
            {
                followers.Add(component);
            }
        }

        internal void Leave(CaromBody component)
        {
            components.Remove(component.Body);
            followers.Remove(component);
        }

        private void Update() => Advance(Time.deltaTime);

        private void OnDestroy() => Release();

        private World Create()
        {
            world = new World(gravity.ToCarom(), sleep, threads, planar);
            plain = world.AddMaterial();
#if UNITY_EDITOR
            // A reload calls no OnDestroy, and the native world and its threads would stay in the editor's process.
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Release;
#endif
            return world;
        }

        private void Release()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Release;
#endif
            world?.Dispose();
            world = null;
            components.Clear();
            followers.Clear();
            materials.Clear();
        }

        private void ShowPoses()
        {
            var bodies = world.Bodies();
            if (poses.Length < bodies.Length * NumbersInPose)
            {
                poses = new float[2 * bodies.Length * NumbersInPose];
            }
            world.Read(Readout.Position | Readout.Rotation, poses);
            var flat = IsPlanar;
            for (var i = 0; i < bodies.Length; i++)
            {
                if (components.TryGetValue(bodies[i], out var component) && component.kind == BodyKind.Dynamic)
                {
                    component.Show(poses.AsSpan(i * NumbersInPose), flat);
                }
            }
        }

        private void RaiseEvents()
        {
            // All are fetched first, as a handler may destroy the world.
            var impacts = world.Impacts();
            var crossings = world.SensorEvents();
            var events = world.Events();
            foreach (var impact in impacts)
            {
                ComponentOf(impact.A)?.Tell(impact);
                ComponentOf(impact.B)?.Tell(impact);
            }
            foreach (var crossing in crossings)
            {
                ComponentOf(crossing.Sensor)?.Tell(crossing);
                ComponentOf(crossing.Body)?.Tell(crossing);
            }
            foreach (var happened in events)
            {
                if (happened.Kind == EventKind.Vanished)
                {
                    ComponentOf(happened.A)?.gameObject.SetActive(false);
                }
            }
        }
    }
}
