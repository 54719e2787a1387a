using System;

namespace Carom
{
    /// <summary>Two bodies hit each other.</summary>
    public readonly struct Impact
    {
        private readonly CaromImpact raw;

        internal Impact(World world, in CaromImpact raw)
        {
            this.raw = raw;
            A = new Body(world, raw.a);
            B = new Body(world, raw.b);
        }

        /// <summary>World time, in s.</summary>
        public double Time => raw.time;

        // The bodies are fields because C# refuses `hit.A.Velocity = v` on a struct that a property returns.

        /// <summary>The body with the lower id.</summary>
        public readonly Body A;

        /// <summary>The body with the higher id.</summary>
        public readonly Body B;

        /// <summary>Where they touched, in the world's frame, in m.</summary>
        public Vec3 Point => new Vec3(raw.point);

        /// <summary>Of unit length, from <c>A</c> to <c>B</c>.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <summary>Of approach along the normal, in m/s.</summary>
        public double Speed => raw.speed;

        /// <summary>Exchanged along the normal, in N s. What heat gives to the air is not in it.</summary>
        public double Impulse => raw.impulse;

        /// <summary>Kinetic energy lost, in J. Negative when a kick adds more than is lost.</summary>
        public double EnergyLost => raw.energy_lost;

        /// <summary>Of <c>A</c>: the index of a compound's part, a mesh's triangle or a chain's segment.</summary>
        public int PartA => (int)raw.part_a;

        /// <summary>Likewise of <c>B</c>.</summary>
        public int PartB => (int)raw.part_b;

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{A} hit {B} at {Time} s and {Speed} m/s");
    }
}
