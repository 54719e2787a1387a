namespace Carom
{
    /// <summary>Where a body is and how it moves, at one time.</summary>
    public readonly struct BodyState
    {
        private readonly CaromBodyState raw;

        internal BodyState(in CaromBodyState raw) => this.raw = raw;

        /// <summary>Of the body's origin, in m.</summary>
        public Vec3 Position => new Vec3(raw.position);

        /// <summary>From the body's frame to the world's.</summary>
        public Quat Rotation => new Quat(raw.rotation);

        /// <summary>Of the centre of mass, in m/s.</summary>
        public Vec3 Velocity => new Vec3(raw.velocity);

        /// <summary>About the world's axes, in rad/s.</summary>
        public Vec3 AngularVelocity => new Vec3(raw.angular_velocity);

        /// <summary>Whether it is still, or still on a moving support.</summary>
        public bool Resting => raw.resting != 0;
    }
}
