using static Carom.Arguments;
using static Carom.Native;

namespace Carom
{
    /// <summary>A shape in its place, for <see cref="Geometry"/>. For a time of impact it may also move.</summary>
    public struct Figure
    {
        private CaromFigureDef raw;

        private Figure(in CaromFigureDef raw, Vec3 position) : this() => (this.raw, Position) = (raw, position);

        /// <summary>A ball, or with a radius of zero a point.</summary>
        public static Figure Sphere(double radius, Vec3 position = default) => new Figure(
            new CaromFigureDef { kind = radius == 0 ? CAROM_SHAPE_POINT : CAROM_SHAPE_SPHERE, radius = radius },
            position);

        /// <summary>Solid where dot(<c>normal</c>, x) is under <c>offset</c>.</summary>
        public static Figure Plane(Vec3 normal, double offset = 0) =>
            new Figure(new CaromFigureDef { kind = CAROM_SHAPE_PLANE, normal = normal.Raw, offset = offset }, default);

        /// <summary>A box that reaches <c>halfExtents</c> from its centre.</summary>
        public static Figure Box(Vec3 halfExtents, Vec3 position = default) =>
            new Figure(new CaromFigureDef { kind = CAROM_SHAPE_BOX, half_extents = halfExtents.Raw }, position);

        /// <summary>Along y. <c>halfHeight</c> leaves out the caps.</summary>
        public static Figure Capsule(double radius, double halfHeight, Vec3 position = default) => new Figure(
            new CaromFigureDef { kind = CAROM_SHAPE_CAPSULE, radius = radius, half_height = halfHeight }, position);

        /// <summary>Along y.</summary>
        public static Figure Cylinder(double radius, double halfHeight, Vec3 position = default) => new Figure(
            new CaromFigureDef { kind = CAROM_SHAPE_CYLINDER, radius = radius, half_height = halfHeight }, position);

        /// <summary>With <c>radii</c> along its axes.</summary>
        public static Figure Ellipsoid(Vec3 radii, Vec3 position = default) =>
            new Figure(new CaromFigureDef { kind = CAROM_SHAPE_ELLIPSOID, half_extents = radii.Raw }, position);

        /// <summary>A shape of any kind that a world holds.</summary>
        public static Figure Of(Shape shape, Vec3 position = default) => shape == Shape.None
            ? throw new InvalidArgumentException("shape is none")
            : new Figure(default, position) { Shape = shape };

        /// <summary>Whether it is flat, as in a planar world. A world's shape is as its world is.</summary>
        public bool Planar { get; set; }

        /// <summary>In m.</summary>
        public Vec3 Position { get; set; }

        /// <summary>Null for none.</summary>
        public Quat? Rotation { get; set; }

        /// <summary>In m/s.</summary>
        public Vec3 Velocity { get; set; }

        /// <summary>In m/s^2.</summary>
        public Vec3 Acceleration { get; set; }

        /// <summary>About its position, in rad/s.</summary>
        public Vec3 AngularVelocity { get; set; }

        internal Shape Shape { get; private set; }

        internal readonly unsafe CaromFigureDef RawFor(World world)
        {
            var def = raw;
            (def.size, def.planar, def.shape) = ((uint)sizeof(CaromFigureDef), Flag(Planar), world?.IdOf(Shape) ?? 0);
            (def.position, def.rotation) = (Position.Raw, (Rotation ?? Quat.Identity).Raw);
            (def.velocity, def.acceleration) = (Velocity.Raw, Acceleration.Raw);
            def.angular_velocity = AngularVelocity.Raw;
            return def;
        }
    }
}
