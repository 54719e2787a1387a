using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        [ThreadStatic]
        private static Blown[] blownBuffer;

        /// <summary>Sets off an explosion now. It pushes dynamic bodies, and characters that have a mass.</summary>
        public void Explode(in BlastDef def)
        {
            using var world = Use();
            var raw = def.Raw;
            Check(carom_world_explode(world, &raw));
        }

        /// <summary>
        /// What <see cref="Explode"/> would give each body that it reaches, by rising id. This thread's next call of
        /// this method writes over the span.
        /// </summary>
        public Span<Blown> Blast(in BlastDef def)
        {
            using var world = Use();
            var (raw, size) = (def.Raw, (uint)sizeof(CaromBlown));
            ulong room, count;
            Check(carom_world_get_blast(world, &raw, null, size, 0, &room));
            using var raws = new Scratch<CaromBlown>((int)room);
            Check(carom_world_get_blast(world, &raw, raws.Pointer, size, room, &count));
            var blown = Buffers.Reserve(ref blownBuffer, (int)Math.Min(room, count));
            for (var i = 0; i < blown.Length; i++)
            {
                blown[i] = new Blown(this, raws.Pointer[i]);
            }
            return blown;
        }
    }
}
