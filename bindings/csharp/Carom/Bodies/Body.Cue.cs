using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>Strikes a dynamic sphere with a cue. If that drives it into its support, it bounces off.</summary>
        public Stroke Strike(in CueDef cue)
        {
            using var world = Use();
            var def = cue.Raw;
            CaromStroke raw;
            Check(carom_cue_strike(world, Id, &def, &raw, (uint)sizeof(CaromStroke)));
            return new Stroke(this, raw);
        }

        /// <summary>What <see cref="Strike"/> would do, without doing it.</summary>
        public Stroke GetStroke(in CueDef cue)
        {
            using var world = Use();
            var def = cue.Raw;
            CaromStroke raw;
            Check(carom_cue_get_stroke(world, Id, &def, &raw, (uint)sizeof(CaromStroke)));
            return new Stroke(this, raw);
        }
    }
}
