namespace Carom
{
    /// <summary>What a cue does to a ball.</summary>
    public readonly struct Stroke
    {
        private readonly Body ball;
        private readonly CaromStroke raw;

        internal Stroke(Body ball, in CaromStroke raw) => (this.ball, this.raw) = (ball, raw);

        /// <summary>In N s. Zero if the ball outruns the cue.</summary>
        public Vec3 Impulse => new Vec3(raw.impulse);

        /// <summary>Where the tip touches, in the world's frame, in m.</summary>
        public Vec3 Point => new Vec3(raw.point);

        /// <summary>The angle from the shaft to the impulse, towards the player's left, in rad.</summary>
        public double Squirt => raw.squirt;

        /// <summary>Whether the tip slid off.</summary>
        public bool Miscue => raw.miscue != 0;

        /// <summary>The same stroke, for a prediction or a search.</summary>
        public TrialImpulse Trial => new TrialImpulse(ball, Impulse, Point);
    }
}
