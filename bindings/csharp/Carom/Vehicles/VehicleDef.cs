using System;

namespace Carom
{
    /// <summary>
    /// A vehicle's axes, engine, gearbox and differential. A new one suits any mass and size, through
    /// <see cref="Vehicle.Auto"/>.
    /// </summary>
    public partial struct VehicleDef
    {
        private const int CurvePoints = 9;
        private const int MostGears = 12;

        private CaromVehicleDef raw;

        internal VehicleDef(in CaromVehicleDef raw) => this.raw = raw;

        /// <summary>
        /// Nine shares of the engine's torque, at even steps from no speed to its greatest. The array is copied.
        /// </summary>
        public unsafe double[] TorqueCurve
        {
            readonly get
            {
                var copy = Raw;
                return new Span<double>(copy.torque_curve, CurvePoints).ToArray();
            }
            set
            {
                var copy = Raw;
                Write(value, copy.torque_curve, CurvePoints, CurvePoints, nameof(TorqueCurve));
                raw = copy;
            }
        }

        /// <summary>
        /// Turns of the engine for one of the gearbox: up to twelve, falling from first gear. The array is copied.
        /// </summary>
        public unsafe double[] GearRatios
        {
            readonly get
            {
                var copy = Raw;
                return Array.FindAll(new Span<double>(copy.gear_ratios, MostGears).ToArray(), ratio => ratio != 0);
            }
            set
            {
                var copy = Raw;
                Write(value, copy.gear_ratios, 1, MostGears, nameof(GearRatios));
                raw = copy;
            }
        }

        private static unsafe void Write(double[] values, double* room, int least, int most, string name)
        {
            if (values == null || values.Length < least || values.Length > most)
            {
                var wanted = least == most ? $"{most}" : $"from {least} to {most}";
                throw new InvalidArgumentException($"{name} must have {wanted} numbers");
            }
            for (var i = 0; i < most; i++)
            {
                room[i] = i < values.Length ? values[i] : 0;
            }
        }
    }
}
