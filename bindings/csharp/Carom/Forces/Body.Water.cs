using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>
        /// What fills it, or null. Set it on a static or kinematic sensor that is a plane, box, hull or convex polygon.
        /// </summary>
        public WaterDef? Water
        {
            get
            {
                using var world = Use();
                CaromWaterDef raw;
                Check(carom_body_get_water(world, Id, &raw, (uint)sizeof(CaromWaterDef)));
                return raw.density > 0 ? new WaterDef(raw) : (WaterDef?)null;
            }
            set
            {
                using var world = Use();
                var raw = value.GetValueOrDefault().Raw;
                Check(carom_body_set_water(world, Id, value.HasValue ? &raw : null));
            }
        }

        /// <summary>The share of its volume that is under water, from 0 to 1.</summary>
        public double SubmergedShare
        {
            get
            {
                using var world = Use();
                double share;
                Check(carom_body_get_submerged_share(world, Id, &share));
                return share;
            }
        }
    }
}
