using static Carom.Arguments;

namespace Carom
{
    /// <summary>
    /// What a query holds up to the world, and which bodies it sees. A new one is a point, whose cast is a ray, that
    /// sees every enabled body but sensors.
    /// </summary>
    public struct Query
    {
        /// <summary>In m. It makes the query a ball, and must be zero if there is a shape.</summary>
        public double Radius { get; set; }

        /// <summary>With a radius, it makes a capsule along y. It leaves out the caps, in m.</summary>
        public double HalfHeight { get; set; }

        /// <summary>Unless they are zero, they make the query a box, in m.</summary>
        public Vec3 HalfExtents { get; set; }

        /// <summary>A solid shape to hold up, if any.</summary>
        public Shape Shape { get; set; }

        /// <summary>Of the shape; null for none.</summary>
        public Quat? Rotation { get; set; }

        /// <summary>Of the shape in a planar world, in rad. It is used if there is no rotation.</summary>
        public double Angle { get; set; }

        /// <summary>It sees a body whose category shares a bit with these; null for all.</summary>
        public ulong? Categories { get; set; }

        /// <summary>A body that it does not see, such as the one that asks.</summary>
        public Body Ignore { get; set; }

        /// <summary>Whether it sees sensors.</summary>
        public bool Sensors { get; set; }

        internal readonly unsafe CaromQueryDef RawFor(World world, Vec3 position) => new CaromQueryDef
        {
            size = (uint)sizeof(CaromQueryDef),
            sensors = Flag(Sensors),
            categories = Categories ?? ulong.MaxValue,
            ignore = world.IdOf(Ignore),
            shape = world.IdOf(Shape),
            radius = Radius,
            half_height = HalfHeight,
            half_extents = HalfExtents.Raw,
            position = position.Raw,
            rotation = (Rotation ?? Quat.FromAxisAngle((0, 0, 1), Angle)).Raw,
        };
    }
}
