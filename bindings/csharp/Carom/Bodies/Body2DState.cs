namespace Carom
{
    /// <summary>Where a body of a planar world is and how it moves, at one time.</summary>
    public readonly struct Body2DState
    {
        private readonly CaromBody2dState raw;

        internal Body2DState(in CaromBody2dState raw) => this.raw = raw;

        /// <summary>Of the body's origin, in m.</summary>
        public Vec2 Position => new Vec2(raw.position);

        /// <summary>From x towards y, in rad, from -π to π.</summary>
        public double Angle => raw.angle;

        /// <summary>Of the centre of mass, in m/s.</summary>
        public Vec2 Velocity => new Vec2(raw.velocity);

        /// <summary>In rad/s.</summary>
        public double Spin => raw.spin;

        /// <summary>Whether it is still, or still on a moving support.</summary>
        public bool Resting => raw.resting != 0;
    }
}
