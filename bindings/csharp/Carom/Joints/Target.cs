namespace Carom
{
    /// <summary>Turns a joint the shortest way to an orientation.</summary>
    public readonly struct Target
    {
        /// <summary>Each argument is as its property says.</summary>
        public Target(
            Quat rotation,
            double stiffness,
            double damping = 0,
            double maxTorque = double.PositiveInfinity,
            Vec3 spin = default) =>
            (Rotation, Stiffness, Damping, MaxTorque, Spin) = (rotation, stiffness, damping, maxTorque, spin);

        /// <summary>Of the joint's frame on <c>B</c>, seen from its frame on <c>A</c>.</summary>
        public Quat Rotation { get; }

        /// <summary>In N m/rad.</summary>
        public double Stiffness { get; }

        /// <summary>In N m s/rad.</summary>
        public double Damping { get; }

        /// <summary>In N m.</summary>
        public double MaxTorque { get; }

        /// <summary>The relative spin that the damping seeks, in the frame on <c>A</c>, in rad/s.</summary>
        public Vec3 Spin { get; }
    }
}
