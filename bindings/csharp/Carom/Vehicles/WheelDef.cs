namespace Carom
{
    /// <summary>
    /// A wheel of a vehicle, with its suspension, brakes and tyre. Only its position is needed: the rest suits the
    /// chassis, through <see cref="Vehicle.Auto"/>.
    /// </summary>
    public partial struct WheelDef
    {
        private CaromWheelDef raw;

        /// <summary>A wheel whose centre is at <c>position</c> in the chassis's frame, in m.</summary>
        public WheelDef(Vec3 position) : this() => Position = position;

        internal WheelDef(in CaromWheelDef raw) => this.raw = raw;
    }
}
