using System;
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
        [Tooltip("In m/s².")]
        public Vector3 gravity = new Vector3(0, -9.81f, 0);

        [Tooltip("Keeps all motion in the xy plane, and makes shapes flat.")]
        public bool planar;

        [Tooltip("Whether piles and jointed bodies that have settled are put to sleep.")]
        public bool sleep = true;

        [Tooltip("How many threads work on a step. Results do not depend on it.")]
        [Min(1)]
        public int threads = 1;

        /// <summary>A search of the scene is too slow to make for each of its shapes.</summary>
        private static CaromWorld lastFound;

        [NonSerialized] private Session session;
        [NonSerialized] private bool hasEnded;

        /// <summary>
        /// The world itself, for prediction and for bodies that need no object. The component disposes it, and makes no
        /// other afterwards.
        /// </summary>
        public World World => Settled.World;

        internal Session Session => session ?? Begin();

        /// <summary>With all the components that have been enabled so far in it.</summary>
        internal Session Settled
        {
            get
            {
                Pending.Flush();
                return Session;
            }
        }

        /// <summary>The component of a body, or null if it has none.</summary>
        public CaromBody ComponentOf(Body body) => session?.ActorOf(body)?.Owner;

        /// <summary>
        /// The component that is a body's <c>part</c>, as hits, impacts and contacts number it. Null if there is none.
        /// </summary>
        public CaromShape ShapeOf(Body body, int part) => session?.ActorOf(body)?.ShapeAt(part);

        /// <summary>What an asset is in this world. Null gives the default material.</summary>
        public Material MaterialOf(CaromMaterial asset) => Session.MaterialOf(asset);

        /// <summary>Advances by <c>seconds</c>, moves the transforms, and then raises the components' events.</summary>
        public void Advance(double seconds) => Settled.Advance(seconds);

        /// <summary>
        /// The one that is chosen, or else the nearest above a component, or else any. It may be null.
        /// </summary>
        internal static CaromWorld Find(CaromWorld chosen, Component below)
        {
            static bool Serves(CaromWorld world) => world != null && !world.hasEnded;

            var found = Serves(chosen) ? chosen : below.GetComponentInParent<CaromWorld>();
            if (!Serves(found))
            {
                found = lastFound = Serves(lastFound) ? lastFound : FindAnyObjectByType<CaromWorld>();
            }
            return Serves(found) ? found : null;
        }

        private void OnEnable() => Pending.WorldAppeared();

        private void Update() => Advance(Time.deltaTime);

        private void OnDestroy() => End();

        private Session Begin()
        {
            if (hasEnded)
            {
                throw new ObjectDisposedException(nameof(CaromWorld));
            }
            session = new Session(new World(gravity.ToCarom(), sleep, threads, planar));
#if UNITY_EDITOR
            // A reload calls no OnDestroy, and the native world and its threads would stay in the editor's process.
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += End;
#endif
            return session;
        }

        private void End()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= End;
#endif
            hasEnded = true;
            session?.Dispose();
        }
    }
}
