using System;

namespace Carom
{
    /// <summary>One place where a body touches another: a point, an edge or a face.</summary>
    public readonly struct Contact
    {
        private readonly CaromContact raw;

        internal Contact(World world, in CaromContact raw)
        {
            this.raw = raw;
            Other = new Body(world, raw.other);
        }

        /// <summary>The body that it touches.</summary>
        public readonly Body Other;

        /// <summary>The middle of the place, in m.</summary>
        public Vec3 Point => new Vec3(raw.point);

        /// <summary>Of unit length, out of the other body.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <summary>In m; negative for an overlap.</summary>
        public double Gap => raw.gap;

        /// <summary>Along the normal, in N. Two bodies that touch in several places share their force evenly.</summary>
        public double Force => raw.force;

        /// <summary>The body's own part, numbered as in a <see cref="Hit"/>.</summary>
        public int Part => (int)raw.part;

        /// <summary>That of the other body.</summary>
        public int OtherPart => (int)raw.other_part;

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Force} N from {Other} at {Point}");
    }
}
