using System;

namespace Carom
{
    /// <summary>When and where two moving shapes meet.</summary>
    public readonly struct Meeting
    {
        private readonly CaromMeeting raw;

        internal Meeting(in CaromMeeting raw) => this.raw = raw;

        /// <summary>In s.</summary>
        public double Time => raw.time;

        /// <summary>In m.</summary>
        public Vec3 Point => new Vec3(raw.point);

        /// <summary>Of unit length, from the first shape to the second.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"at {Time} s and {Point}");
    }
}
