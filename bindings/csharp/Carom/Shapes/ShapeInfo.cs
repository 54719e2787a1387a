namespace Carom
{
    /// <summary>A shape's kind and measures. Those that its kind does not have are zero.</summary>
    public readonly struct ShapeInfo
    {
        private readonly CaromShapeInfo raw;

        internal ShapeInfo(in CaromShapeInfo raw) => this.raw = raw;

        /// <summary>Says which of the measures count.</summary>
        public ShapeKind Kind => (ShapeKind)raw.kind;

        /// <summary>Of a sphere, capsule or cylinder, in m.</summary>
        public double Radius => raw.radius;

        /// <summary>Of a capsule or cylinder, in m.</summary>
        public double HalfHeight => raw.half_height;

        /// <summary>Those of a box, or the radii of an ellipsoid, in m.</summary>
        public Vec3 HalfExtents => new Vec3(raw.half_extents);

        /// <summary>Of a plane.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <summary>Of a plane, in m.</summary>
        public double Offset => raw.offset;

        /// <summary>Of a mesh, a height field or a chain, in rad.</summary>
        public double SmoothAngle => raw.smooth_angle;

        /// <summary>Whether a mesh, a height field or a chain stops only what is in front of it.</summary>
        public bool OneSided => raw.one_sided != 0;

        /// <summary>Of a height field, along x and along z, in m.</summary>
        public Vec2 Spacing => new Vec2(raw.spacing);

        /// <summary>A height field's samples along x.</summary>
        public int Columns => (int)raw.columns;

        /// <summary>A height field's samples along z.</summary>
        public int Rows => (int)raw.rows;

        /// <summary>Of a compound.</summary>
        public int PartCount => (int)raw.part_count;

        /// <summary>Whether it is for a planar world.</summary>
        public bool Planar => raw.planar != 0;
    }
}
