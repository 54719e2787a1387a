using System;
using System.Runtime.InteropServices;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A simulation with its materials, shapes, bodies, joints and fields. It takes one writer or many readers at a
    /// time. Units are SI. Dispose it to free its memory and threads at once; otherwise the collector does.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private readonly WorldHandle handle;
        private volatile bool disposed;

        /// <summary>An empty world at time zero.</summary>
        /// <param name="gravity">In m/s². Null is (0, -9.81, 0).</param>
        /// <param name="sleep">Whether piles and jointed bodies that have settled are put to sleep.</param>
        /// <param name="threads">How many work on a step, the caller's included. Results do not depend on it.</param>
        /// <param name="planar">Keeps all motion in the xy plane, and makes shapes flat.</param>
        public World(Vec3? gravity = null, bool sleep = true, int threads = 1, bool planar = false)
            : this(new WorldDef
            {
                Gravity = gravity ?? new WorldDef().Gravity,
                Sleep = sleep,
                Threads = threads,
                Planar = planar,
            })
        {
        }

        /// <summary>An empty world at time zero, with any of the settings.</summary>
        public World(WorldDef def) : this(Create(def.Raw)) { }

        /// <summary>Takes over a world that the library has made.</summary>
        internal World(IntPtr world, SafeHandle batch = null) => handle = new WorldHandle(world, batch);

        /// <summary>Whether <see cref="Dispose"/> has been called.</summary>
        public bool IsDisposed => disposed;

        /// <summary>Its present settings.</summary>
        public WorldDef Def
        {
            get
            {
                using var world = Use();
                CaromWorldDef raw;
                Check(carom_world_get_def(world, &raw, (uint)sizeof(CaromWorldDef)));
                return new WorldDef(raw);
            }
        }

        /// <summary>Whether all motion is in the xy plane.</summary>
        public bool Planar => Def.Planar;

        /// <summary>In m/s².</summary>
        public Vec3 Gravity
        {
            get => Def.Gravity;
            set
            {
                using var world = Use();
                Check(carom_world_set_gravity(world, value.Raw));
            }
        }

        /// <summary>How many threads work on a step, the caller's included. Results do not depend on it.</summary>
        public int Threads
        {
            get => Def.Threads;
            set
            {
                using var world = Use();
                Check(carom_world_set_threads(world, Count(value, "threads")));
            }
        }

        /// <summary>Its time, in s.</summary>
        public double Time
        {
            get
            {
                using var world = Use();
                double time;
                Check(carom_world_get_time(world, &time));
                return time;
            }
        }

        /// <summary>
        /// Advances it by <c>dt</c> seconds, answering each impact at its own time. The length of a step does not
        /// change the motion.
        /// </summary>
        public void Step(double dt)
        {
            using var world = Use();
            Check(carom_world_step(world, dt));
        }

        /// <summary>Advances it to <c>time</c>, in s, which must not be in its past.</summary>
        public void AdvanceTo(double time)
        {
            using var world = Use();
            Check(carom_world_advance_to(world, time));
        }

        /// <summary>
        /// Advances it to <c>time</c>, in s, or only to the instant of the first thing that <c>when</c> matches, so
        /// that the game can react there and go on.
        /// </summary>
        public Stop AdvanceUntil(double time, in StopWhen when)
        {
            using var world = Use();
            var def = when.RawFor(this);
            CaromStop stop;
            Check(carom_world_advance_until(world, time, &def, &stop, (uint)sizeof(CaromStop)));
            return new Stop(stop);
        }

        /// <summary>Its counts and totals, which take a pass over every body.</summary>
        public Statistics Statistics()
        {
            using var world = Use();
            CaromStatistics raw;
            Check(carom_world_get_statistics(world, &raw, (uint)sizeof(CaromStatistics)));
            return new Statistics(raw);
        }

        /// <summary>
        /// Frees it and ends its threads, as soon as no call is using it. Later use of it, or of anything in it, throws
        /// <see cref="ObjectDisposedException"/>.
        /// </summary>
        public void Dispose()
        {
            disposed = true;
            handle.Dispose();
        }

        /// <summary>The native world, which stays alive until the lease is disposed.</summary>
        // A handle counts as open while any lease is out, so overlapping readers alone could keep it so for ever.
        internal Lease Use() =>
            disposed ? throw new ObjectDisposedException(nameof(World)) : new Lease(handle, nameof(World));

        private static IntPtr Create(CaromWorldDef def)
        {
            IntPtr world;
            Check(carom_world_create(&def, &world));
            return world;
        }
    }
}
