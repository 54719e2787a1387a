namespace Carom
{
    /// <summary>A joint's frame in a body's own. Its z is the joint's axis.</summary>
    public readonly struct JointFrame
    {
        /// <summary>With no rotation if <c>rotation</c> is null.</summary>
        public JointFrame(Vec3 position, Quat? rotation = null) =>
            (Position, Rotation) = (position, rotation ?? Quat.Identity);

        /// <summary>In m.</summary>
        public Vec3 Position { get; }

        /// <summary>From the body's frame to the joint's.</summary>
        public Quat Rotation { get; }
    }
}
