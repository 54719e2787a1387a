using System;
using System.Runtime.InteropServices;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// Copies of one world, which are stepped across threads. Each goes on bit for bit as a lone world would. Its calls
    /// take the bodies and joints of the world that it was made from.
    /// </summary>
    public sealed unsafe class Batch : IDisposable
    {
        private readonly Handle handle;
        private readonly World source;
        private readonly World[] worlds;
        private volatile bool disposed;

        /// <summary><c>count</c> copies of a world as it is now. <c>threads</c> counts the caller's.</summary>
        public Batch(World world, int count, int threads = 1)
        {
            using var original = (source = world ?? throw new ArgumentNullException(nameof(world))).Use();
            IntPtr batch;
            uint made;
            var (copies, workers) = (Arguments.Count(count, "count"), Arguments.Count(threads, "threads"));
            Check(carom_batch_create(original, copies, workers, &batch));
            handle = new Handle(batch);
            Check(carom_batch_get_count(batch, &made));
            worlds = new World[made];
        }

        /// <summary>How many worlds it has.</summary>
        public int Count => worlds.Length;

        /// <summary>One of its worlds. It is disposed with the batch.</summary>
        public World this[int index]
        {
            get
            {
                using var batch = Use();
                IntPtr world;
                Check(carom_batch_get_world(batch, Arguments.Count(index, "index"), &world));
                lock (worlds)
                {
                    var isOpen = worlds[index] is { IsDisposed: false };
                    return isOpen ? worlds[index] : worlds[index] = new World(world, handle);
                }
            }
        }

        /// <summary>Advances every world by <c>dt</c> seconds.</summary>
        public void Step(double dt)
        {
            using var batch = Use();
            Check(carom_batch_step(batch, dt));
        }

        /// <summary>Puts worlds back to the state that the batch was made from, its time included.</summary>
        public void Reset(Worlds worlds = default)
        {
            using var batch = Use();
            fixed (int* indices = &MemoryMarshal.GetReference(worlds.Indices))
            {
                Check(carom_batch_reset(batch, (uint*)indices, (ulong)worlds.CountIn(this)));
            }
        }

        /// <summary>Gives a row for each body, world after world. That of one which has gone is NaN.</summary>
        public void Read(
            ReadOnlySpan<Body> bodies,
            Readout what,
            Numbers numbers,
            Worlds worlds = default,
            int stride = 0)
        {
            using var batch = Use();
            var count = worlds.CountIn(this);
            var step = numbers.Memory.Stride(
                (uint)what, Widths.Read, nameof(Readout), (long)count * bodies.Length, stride);
            using var ids = new Scratch<ulong>(bodies.Length);
            source.CopyIds(bodies, ids.Pointer);
            fixed (int* indices = &MemoryMarshal.GetReference(worlds.Indices))
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Memory.Bytes))
            {
                Check(carom_batch_read_bodies(
                    batch, (uint*)indices, (ulong)count, ids.Pointer, (ulong)bodies.Length, (uint)what,
                    first, (uint)numbers.Memory.Size, step));
            }
        }

        /// <summary>As <c>World.Write</c>, in all of the worlds or none. A body that has gone is passed over.</summary>
        public void Write(
            ReadOnlySpan<Body> bodies,
            Changes what,
            ReadOnlyNumbers numbers,
            Worlds worlds = default,
            int stride = 0,
            double travelTime = 0)
        {
            using var batch = Use();
            var count = worlds.CountIn(this);
            var step = numbers.Stride(
                (uint)what, Widths.Write, nameof(Changes), (long)count * bodies.Length, stride);
            using var ids = new Scratch<ulong>(bodies.Length);
            source.CopyIds(bodies, ids.Pointer);
            fixed (int* indices = &MemoryMarshal.GetReference(worlds.Indices))
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Bytes))
            {
                Check(carom_batch_write_bodies(
                    batch, (uint*)indices, (ulong)count, ids.Pointer, (ulong)bodies.Length, (uint)what,
                    first, (uint)numbers.Size, step, travelTime));
            }
        }

        /// <summary>Gives a row for each joint, world after world. That of one which has gone is NaN.</summary>
        public void Read(
            ReadOnlySpan<Joint> joints,
            Gauges what,
            Numbers numbers,
            Worlds worlds = default,
            int stride = 0)
        {
            using var batch = Use();
            var count = worlds.CountIn(this);
            var step = numbers.Memory.Stride(
                (uint)what, Widths.Gauge, nameof(Gauges), (long)count * joints.Length, stride);
            using var ids = new Scratch<ulong>(joints.Length);
            source.CopyIds(joints, ids.Pointer);
            fixed (int* indices = &MemoryMarshal.GetReference(worlds.Indices))
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Memory.Bytes))
            {
                Check(carom_batch_read_joints(
                    batch, (uint*)indices, (ulong)count, ids.Pointer, (ulong)joints.Length, (uint)what,
                    first, (uint)numbers.Memory.Size, step));
            }
        }

        /// <summary>
        /// Changes the drives of joints, in all of the worlds or none. One that has gone is passed over.
        /// </summary>
        public void Write(
            ReadOnlySpan<Joint> joints,
            Commands what,
            ReadOnlyNumbers numbers,
            Worlds worlds = default,
            int stride = 0)
        {
            using var batch = Use();
            var count = worlds.CountIn(this);
            var step = numbers.Stride(
                (uint)what, Widths.Command, nameof(Commands), (long)count * joints.Length, stride);
            using var ids = new Scratch<ulong>(joints.Length);
            source.CopyIds(joints, ids.Pointer);
            fixed (int* indices = &MemoryMarshal.GetReference(worlds.Indices))
            fixed (byte* first = &MemoryMarshal.GetReference(numbers.Bytes))
            {
                Check(carom_batch_write_joints(
                    batch, (uint*)indices, (ulong)count, ids.Pointer, (ulong)joints.Length, (uint)what,
                    first, (uint)numbers.Size, step));
            }
        }

        /// <summary>Frees it, its worlds and its threads, as soon as no call is using them.</summary>
        public void Dispose()
        {
            disposed = true;
            Array.ForEach(worlds, world => world?.Dispose());
            handle.Dispose();
        }

        private Lease Use() =>
            disposed ? throw new ObjectDisposedException(nameof(Batch)) : new Lease(handle, nameof(Batch));

        private sealed class Handle : SafeHandle
        {
            internal Handle(IntPtr batch) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(batch);

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle() => carom_batch_destroy(handle) == CAROM_OK;
        }
    }
}
