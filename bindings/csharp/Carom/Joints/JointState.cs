namespace Carom
{
    /// <summary>A joint at one time.</summary>
    public readonly struct JointState
    {
        private readonly CaromJointState raw;

        internal JointState(World world, in CaromJointState raw)
        {
            this.raw = raw;
            A = new Body(world, raw.a);
            B = new Body(world, raw.b);
        }

        /// <summary>What it allows.</summary>
        public JointKind Kind => (JointKind)raw.kind;

        /// <summary>The first body, or <c>Body.None</c> for the world.</summary>
        public readonly Body A;

        /// <summary>The second body, or <c>Body.None</c> for the world.</summary>
        public readonly Body B;

        /// <summary>Its angle, in rad, or its travel or length, in m.</summary>
        public double Coordinate => raw.coordinate;

        /// <summary>The rate of the coordinate, in rad/s or m/s.</summary>
        public double Speed => raw.speed;

        /// <summary>What it exerted on <c>B</c> over the last tick, in N.</summary>
        public Vec3 Force => new Vec3(raw.force);

        /// <summary>What it exerted on <c>B</c> over the last tick, about <c>PointB</c>, in N m.</summary>
        public Vec3 Torque => new Vec3(raw.torque);

        /// <summary>Its end on <c>A</c>, in the world's frame, in m.</summary>
        public Vec3 PointA => new Vec3(raw.point_a);

        /// <summary>Its end on <c>B</c>, in the world's frame, in m.</summary>
        public Vec3 PointB => new Vec3(raw.point_b);

        /// <summary>Along the x, y and z of its frame on <c>A</c>, in m.</summary>
        public Vec3 Travel => new Vec3(raw.travel);

        /// <summary>The rates of <c>Travel</c>, in m/s.</summary>
        public Vec3 TravelSpeeds => new Vec3(raw.travel_speeds);

        /// <summary>
        /// The swings about that x and y, and the twist about z, in rad. A wheel's are its lean, steering and spin.
        /// </summary>
        public Vec3 Angles => new Vec3(raw.angles);

        /// <summary>The rates of <c>Angles</c>, in rad/s.</summary>
        public Vec3 AngleSpeeds => new Vec3(raw.angle_speeds);

        /// <summary>Of its frame on <c>B</c>, seen from its frame on <c>A</c>.</summary>
        public Quat Rotation => new Quat(raw.rotation);
    }
}
