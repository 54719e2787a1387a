using System;

namespace Carom
{
    /// <summary>A segment to draw.</summary>
    public readonly struct DebugLine
    {
        private readonly CaromLine raw;

        internal DebugLine(World world, in CaromLine raw)
        {
            this.raw = raw;
            Body = new Body(world, raw.body);
        }

        /// <summary>In m.</summary>
        public Vec3 Start => new Vec3(raw.start);

        /// <summary>In m.</summary>
        public Vec3 End => new Vec3(raw.end);

        /// <summary>What it shows.</summary>
        public LineKinds Kind => (LineKinds)raw.kind;

        /// <summary>Whose line it is.</summary>
        public readonly Body Body;

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Kind} from {Start} to {End}");
    }
}
