using System;

namespace Carom
{
    /// <summary>The nearest points of two shapes, or the deepest of their overlap.</summary>
    public readonly struct Separation
    {
        private readonly CaromSeparation raw;

        internal Separation(in CaromSeparation raw) => this.raw = raw;

        /// <summary>In m. For an overlap it is minus the depth.</summary>
        public double Distance => raw.distance;

        /// <summary>Of unit length, from the first shape to the second.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <summary>On the first shape, in m.</summary>
        public Vec3 PointA => new Vec3(raw.point_a);

        /// <summary>On the second shape, in m.</summary>
        public Vec3 PointB => new Vec3(raw.point_b);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Distance} m along {Normal}");
    }
}
