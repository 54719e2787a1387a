using static Carom.Arguments;

namespace Carom
{
    /// <summary>
    /// What a surface does at an impact, and how heavy it is. The three weights count only by their ratios, and must
    /// not sum to zero. <c>new MaterialDef()</c> and <c>default</c> hold the defaults.
    /// </summary>
    public partial struct MaterialDef
    {
        private CaromMaterialDef raw;

        internal MaterialDef(in CaromMaterialDef raw) => this.raw = raw;

        /// <summary>
        /// Torque against spin about the normal, over normal force times radius. Null, the default, follows the rolling
        /// resistance.
        /// </summary>
        public double? SpinResistance
        {
            readonly get => Raw.has_spin_resistance != 0 ? Raw.spin_resistance : (double?)null;
            set
            {
                Fill(ref raw).has_spin_resistance = Flag(value.HasValue);
                raw.spin_resistance = value.GetValueOrDefault();
            }
        }

        /// <summary>
        /// Up to 32 points, by rising speed of approach in m/s, which replace the elastic weight's share. They are read
        /// as an impact begins. The array is copied. Default none.
        /// </summary>
        public unsafe (double Speed, double Value)[] RestitutionCurve
        {
            readonly get
            {
                var copy = Raw;
                return ReadCurve(copy.restitution_speeds, copy.restitution_values, copy.restitution_points);
            }
            set
            {
                var copy = Raw;
                copy.restitution_points = WriteCurve(value, copy.restitution_speeds, copy.restitution_values);
                raw = copy;
            }
        }

        /// <summary>
        /// Up to 32 points, by rising speed of slip in m/s, which replace <see cref="Friction"/>. They are read as an
        /// impact begins, and lasting contact uses the first. The array is copied. Default none.
        /// </summary>
        public unsafe (double Speed, double Value)[] FrictionCurve
        {
            readonly get
            {
                var copy = Raw;
                return ReadCurve(copy.friction_speeds, copy.friction_values, copy.friction_points);
            }
            set
            {
                var copy = Raw;
                copy.friction_points = WriteCurve(value, copy.friction_speeds, copy.friction_values);
                raw = copy;
            }
        }

        private static unsafe (double, double)[] ReadCurve(double* speeds, double* values, uint count)
        {
            var points = new (double, double)[count];
            for (var i = 0; i < count; i++)
            {
                points[i] = (speeds[i], values[i]);
            }
            return points;
        }

        private static unsafe uint WriteCurve((double, double)[] points, double* speeds, double* values)
        {
            var count = (uint)(points?.Length ?? 0);
            if (count > Native.CAROM_MAX_CURVE_POINTS)
            {
                throw new LimitException(
                    $"a curve has {count} points, past the limit of {Native.CAROM_MAX_CURVE_POINTS}");
            }
            for (var i = 0; i < count; i++)
            {
                (speeds[i], values[i]) = points[i];
            }
            return count;
        }
    }
}
