using System;

namespace Carom
{
    /// <summary>What one impact does.</summary>
    public readonly struct Rebound
    {
        private readonly CaromRebound raw;

        internal Rebound(in CaromRebound raw) => this.raw = raw;

        /// <summary>Of the first body afterwards, in m/s.</summary>
        public Vec3 VelocityA => new Vec3(raw.velocity_a);

        /// <summary>Of the second body afterwards, in m/s.</summary>
        public Vec3 VelocityB => new Vec3(raw.velocity_b);

        /// <summary>Exchanged along the normal, in N s.</summary>
        public double Impulse => raw.impulse;

        /// <summary>In J.</summary>
        public double EnergyLost => raw.energy_lost;

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{VelocityA} and {VelocityB}");
    }
}
