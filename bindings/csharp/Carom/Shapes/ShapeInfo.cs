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
    }
}
