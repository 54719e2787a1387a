namespace Carom
{
    /// <summary>
    /// A cue, and how it is swung. A new one is a pool cue with a chalked tip. Up is against the world's gravity, or y
    /// if there is none. In a planar world it is z, and the elevation and the offset's y must be zero.
    /// </summary>
    public partial struct CueDef
    {
        private CaromCueDef raw;

        /// <summary>A level cue that goes towards <c>direction</c> at <c>speed</c>, in m/s.</summary>
        public CueDef(Vec3 direction, double speed) : this() => (Direction, Speed) = (direction, speed);
    }
}
