using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>One part of a compound shape in a planar world.</summary>
    public readonly struct Part2D
    {
        /// <summary>Places a shape, which may be removed once the compound is made.</summary>
        public Part2D(Shape shape, Vec2 position = default, double angle = 0, Material material = default) =>
            (Shape, Position, Angle, Material) = (shape, position, angle, material);

        /// <summary>Its shape.</summary>
        public Shape Shape { get; }

        /// <summary>In the compound's frame, in m.</summary>
        public Vec2 Position { get; }

        /// <summary>In the compound's frame, from x towards y, in rad.</summary>
        public double Angle { get; }

        /// <summary><c>Material.None</c> for the body's own.</summary>
        public Material Material { get; }

        internal unsafe CaromPart2dDef RawFor(World world)
        {
            CaromPart2dDef raw;
            Check(carom_part2d_def_init(&raw, (uint)sizeof(CaromPart2dDef)));
            raw.shape = world.IdOf(Shape);
            raw.material = world.IdOf(Material);
            raw.position = Position.Raw;
            raw.angle = Angle;
            return raw;
        }
    }
}
