using System;
using System.Runtime.InteropServices;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// A copy that shares its shapes, has the same ids and goes on as it would. Keep one to roll back to.
        /// </summary>
        /// <param name="reuse">An earlier copy to write over and return, which spares all allocation.</param>
        public World Clone(World reuse = null)
        {
            if (reuse != null)
            {
                reuse.Restore(this);
                return reuse;
            }
            using var world = Use();
            IntPtr copy;
            Check(carom_world_clone(world, &copy));
            return new World(copy);
        }

        /// <summary>
        /// Puts it in the state of <c>saved</c>, without allocating once warm. Its bodies and other handles stay valid
        /// if <c>saved</c> has them. It keeps its own threads.
        /// </summary>
        public void Restore(World saved)
        {
            using var world = Use();
            using var source = (saved ?? throw new ArgumentNullException(nameof(saved))).Use();
            Check(carom_world_copy_from(world, source));
        }

        /// <summary>
        /// A snapshot, which is the same on every platform. Threads and the last call's reports are left out.
        /// </summary>
        public byte[] Save()
        {
            using var world = Use();
            ulong count;
            Check(carom_world_save(world, null, 0, &count));
            if (count > int.MaxValue)
            {
                throw new LimitException($"the snapshot takes {count} bytes, more than an array can hold");
            }
            var data = new byte[count];
            fixed (byte* first = data)
            {
                Check(carom_world_save(world, first, (ulong)data.Length, &count));
            }
            return data;
        }

        /// <summary>
        /// The world that <see cref="Save"/> wrote, with the same ids and one thread. Bad data throws
        /// <see cref="BadSnapshotException"/>.
        /// </summary>
        public static World Load(ReadOnlySpan<byte> data)
        {
            Library.Require();
            IntPtr world;
            fixed (byte* first = &MemoryMarshal.GetReference(data))
            {
                Check(carom_world_load(first, (ulong)data.Length, &world));
            }
            return new World(world);
        }

        /// <summary>
        /// A hash of its time, its settings and all that is in it, whatever its platform, threads or steps.
        /// </summary>
        public ulong StateHash()
        {
            using var world = Use();
            ulong hash;
            Check(carom_world_get_state_hash(world, &hash));
            return hash;
        }

        /// <summary>
        /// The body with the lowest id that differs between the worlds, as one of whichever world has it, or
        /// <see cref="Body.None"/>.
        /// </summary>
        public Body FirstDifference(World other)
        {
            using var world = Use();
            using var second = (other ?? throw new ArgumentNullException(nameof(other))).Use();
            ulong id;
            Check(carom_world_find_difference(world, second, &id));
            var own = new Body(this, id);
            return own.Exists ? own : new Body(other, id);
        }
    }
}
