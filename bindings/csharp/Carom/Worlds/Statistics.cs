namespace Carom
{
    /// <summary>
    /// Counts since a world was made, and totals over its enabled dynamic bodies at its present time.
    /// </summary>
    public readonly struct Statistics
    {
        private readonly CaromStatistics raw;

        internal Statistics(in CaromStatistics raw) => this.raw = raw;

        /// <summary>Entries taken from the event queue, a measure of the work done.</summary>
        public long Events => (long)raw.events;

        /// <summary>Impacts answered, whether reported or not.</summary>
        public long Impacts => (long)raw.impacts;

        /// <summary>
        /// Times that the last resort took a body's own motion for the rest of a step. Only extreme input causes any.
        /// </summary>
        public long Freezes => (long)raw.freezes;

        /// <summary>Ticks on which the solver had work.</summary>
        public long Ticks => (long)raw.ticks;

        /// <summary>Impacts and events left out of a call's report because it was full.</summary>
        public long DroppedReports => (long)raw.dropped_reports;

        /// <summary>Bodies of every kind, disabled ones included.</summary>
        public long Bodies => (long)raw.bodies;

        /// <summary>Bodies in free flight.</summary>
        public long FreeBodies => (long)raw.free_bodies;

        /// <summary>Balls that slide or roll on a face.</summary>
        public long SupportedBodies => (long)raw.supported_bodies;

        /// <summary>Bodies that the solver moves.</summary>
        public long HeldBodies => (long)raw.held_bodies;

        /// <summary>Bodies at rest.</summary>
        public long RestingBodies => (long)raw.resting_bodies;

        /// <summary>Spin included, in J.</summary>
        public double KineticEnergy => raw.kinetic_energy;

        /// <summary>
        /// In gravity and the bodies' own constant accelerations and forces, zero at the origin, in J.
        /// </summary>
        public double PotentialEnergy => raw.potential_energy;

        /// <summary>In kg m/s.</summary>
        public Vec3 Momentum => new Vec3(raw.momentum);

        /// <summary>About the origin, in kg m²/s.</summary>
        public Vec3 AngularMomentum => new Vec3(raw.angular_momentum);
    }
}
