using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>One part of a compound shape.</summary>
    public readonly struct Part
    {
        /// <summary>Places a shape, which may be removed once the compound is made.</summary>
        public Part(Shape shape, Vec3 position = default, Quat? rotation = null, Material material = default) =>
            (Shape, Position, Rotation, Material) = (shape, position, rotation, material);

        /// <summary>Its shape.</summary>
        public Shape Shape { get; }

        /// <summary>In the compound's frame, in m.</summary>
        public Vec3 Position { get; }

        /// <summary>In the compound's frame, or null for none.</summary>
        public Quat? Rotation { get; }

        /// <summary><c>Material.None</c> for the body's own.</summary>
        public Material Material { get; }

        internal unsafe CaromPartDef RawFor(World world)
        {
            CaromPartDef raw;
            Check(carom_part_def_init(&raw, (uint)sizeof(CaromPartDef)));
            raw.shape = world.IdOf(Shape);
            raw.material = world.IdOf(Material);
            raw.position = Position.Raw;
            raw.rotation = Rotation?.Raw ?? raw.rotation;
            return raw;
        }
    }
}
