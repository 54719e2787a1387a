using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>One part of a compound shape in a planar world.</summary>
    public readonly struct Part2D
    {
        /// <summary>Places a shape, which may be removed once the compound is made.</summary>
        public Part2D(
            Shape shape,
            Vec2 position = default,
            double angle = 0,
            Material material = default,
            PartSettings settings = default)
        {
            (Shape, Asset, Position, Angle) = (shape, null, position, angle);
            (Material, Settings) = (material, settings);
        }

        /// <summary>Places an asset, which may be disposed once the compound is made.</summary>
        public Part2D(
            ShapeAsset asset,
            Vec2 position = default,
            double angle = 0,
            Material material = default,
            PartSettings settings = default)
            : this(Shape.None, position, angle, material, settings) => Asset = asset;

        /// <summary>Its shape, unless it has an asset.</summary>
        public Shape Shape { get; }

        /// <summary>Its asset, or null.</summary>
        public ShapeAsset Asset { get; }

        /// <summary>In the compound's frame, in m.</summary>
        public Vec2 Position { get; }

        /// <summary>In the compound's frame, from x towards y, in rad.</summary>
        public double Angle { get; }

        /// <summary><c>Material.None</c> for the body's own.</summary>
        public Material Material { get; }

        /// <summary>How it differs from its body.</summary>
        public PartSettings Settings { get; }

        internal unsafe CaromPart2dDef RawFor(World world)
        {
            CaromPart2dDef raw;
            Check(carom_part2d_def_init(&raw, (uint)sizeof(CaromPart2dDef)));
            raw.material = ShapeDef.IdOf(world, Material);
            raw.position = Position.Raw;
            raw.angle = Angle;
            (raw.sensor, raw.user_data) = (Flag(Settings.Sensor), Settings.UserData);
            (raw.has_category, raw.category) = (Flag(Settings.Category.HasValue), Settings.Category ?? 0);
            (raw.has_mask, raw.mask) = (Flag(Settings.Mask.HasValue), Settings.Mask ?? 0);
            return raw;
        }
    }
}
