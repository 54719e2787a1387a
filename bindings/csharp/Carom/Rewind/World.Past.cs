using System;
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
    }
}
