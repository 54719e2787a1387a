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
    }
}
