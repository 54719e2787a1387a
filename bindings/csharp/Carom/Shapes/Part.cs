using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>One part of a compound shape.</summary>
    public readonly struct Part
    {
        /// <summary>Places a shape, which may be removed once the compound is made.</summary>
        public Part(
            Shape shape,
            Vec3 position = default,
            Quat? rotation = null,
            Material material = default,
            PartSettings settings = default)
        {
            (Shape, Asset, Position, Rotation) = (shape, null, position, rotation);
            (Material, Settings) = (material, settings);
        }

        /// <summary>Places an asset, which may be disposed once the compound is made.</summary>
        public Part(
            ShapeAsset asset,
            Vec3 position = default,
            Quat? rotation = null,
            Material material = default,
            PartSettings settings = default)
            : this(Shape.None, position, rotation, material, settings) => Asset = asset;

        /// <summary>Its shape, unless it has an asset.</summary>
        public Shape Shape { get; }

        /// <summary>Its asset, or null.</summary>
        public ShapeAsset Asset { get; }

        /// <summary>In the compound's frame, in m.</summary>
        public Vec3 Position { get; }

        /// <summary>In the compound's frame, or null for none.</summary>
        public Quat? Rotation { get; }

        /// <summary><c>Material.None</c> for the body's own.</summary>
        public Material Material { get; }

        /// <summary>How it differs from its body.</summary>
        public PartSettings Settings { get; }

        internal unsafe CaromPartDef RawFor(World world)
        {
            CaromPartDef raw;
            Check(carom_part_def_init(&raw, (uint)sizeof(CaromPartDef)));
            raw.material = ShapeDef.IdOf(world, Material);
            raw.position = Position.Raw;
            raw.rotation = Rotation?.Raw ?? raw.rotation;
            (raw.sensor, raw.user_data) = (Flag(Settings.Sensor), Settings.UserData);
            (raw.has_category, raw.category) = (Flag(Settings.Category.HasValue), Settings.Category ?? 0);
            (raw.has_mask, raw.mask) = (Flag(Settings.Mask.HasValue), Settings.Mask ?? 0);
            return raw;
        }
    }
}
