namespace Carom
{
    /// <summary>What an explosion gives one body.</summary>
    public readonly struct Blown
    {
        private readonly CaromBlown raw;

        internal Blown(World world, in CaromBlown raw) => (this.raw, Body) = (raw, new Body(world, raw.body));

        /// <summary>A dynamic or kinematic body.</summary>
        public readonly Body Body;

        /// <summary>In N s.</summary>
        public Vec3 Impulse => new Vec3(raw.impulse);

        /// <summary>About its centre of mass, in N m s.</summary>
        public Vec3 AngularImpulse => new Vec3(raw.angular_impulse);
    }
}
