using System;

namespace Carom
{
    /// <summary>The place on a body that a query found. For a miss, <see cref="Body"/> is none.</summary>
    public readonly struct Hit
    {
        private readonly CaromHit raw;

        internal Hit(World world, in CaromHit raw)
        {
            this.raw = raw;
            Body = new Body(world, raw.body);
            Material = new Material(world, raw.material);
        }

        /// <summary>The body found.</summary>
        public readonly Body Body;

        /// <summary>In m. For a cast, how far it went. Otherwise the gap, which is negative for an overlap.</summary>
        public double Distance => raw.distance;

        /// <summary>On the body, in m.</summary>
        public Vec3 Point => new Vec3(raw.point);

        /// <summary>Of unit length, out of the body.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <summary>The material at that place.</summary>
        public readonly Material Material;

        /// <summary>
        /// The index of a mesh's triangle, a chain's segment or a compound's convex piece; otherwise zero.
        /// </summary>
        public int Piece => (int)raw.piece;

        /// <summary>The index of a compound's part, a mesh's triangle or a chain's segment.</summary>
        public int Part => (int)raw.part;

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Body} at {Distance} m");
    }
}
