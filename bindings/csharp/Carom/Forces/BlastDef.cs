namespace Carom
{
    /// <summary>An explosion, which pushes on the surfaces that face it.</summary>
    public partial struct BlastDef
    {
        private CaromBlastDef raw;

        /// <summary>One that pushes every body, and that every static or kinematic body shelters from.</summary>
        public BlastDef(Vec3 position, double radius, double strength) : this() =>
            (Position, Radius, Strength) = (position, radius, strength);
    }
}
