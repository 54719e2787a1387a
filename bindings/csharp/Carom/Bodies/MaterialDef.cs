using static Carom.Arguments;
using static Carom.Defaults;

namespace Carom
{
    /// <summary>
    /// What a surface does at an impact, and how heavy it is. The three weights count only by their ratios, and must
    /// not sum to zero. <c>new MaterialDef()</c> and <c>default</c> hold the defaults.
    /// </summary>
    public struct MaterialDef
    {
        private CaromMaterialDef raw;

        internal MaterialDef(in CaromMaterialDef raw) => this.raw = raw;

        /// <summary>
        /// Weight of the approach speed that is returned. Its share of the three is the restitution. Default 0.
        /// </summary>
        public double Elastic
        {
            readonly get => Raw.elastic;
            set => Fill(ref raw).elastic = value;
        }

        /// <summary>Weight of the approach speed that is lost with momentum kept. Default 1.</summary>
        public double Inelastic
        {
            readonly get => Raw.inelastic;
            set => Fill(ref raw).inelastic = value;
        }

        /// <summary>
        /// Weight of the motion along the normal that is given to the air, momentum and all. Default 0.
        /// </summary>
        public double Heat
        {
            readonly get => Raw.heat;
            set => Fill(ref raw).heat = value;
        }

        /// <summary>Coulomb coefficient. Default 0.5.</summary>
        public double Friction
        {
            readonly get => Raw.friction;
            set => Fill(ref raw).friction = value;
        }

        /// <summary>Torque against rolling, over normal force times radius. Default 0.</summary>
        public double RollingResistance
        {
            readonly get => Raw.rolling_resistance;
            set => Fill(ref raw).rolling_resistance = value;
        }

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

        /// <summary>In kg/m³, or kg/m² in a planar world. Default 1000.</summary>
        public double Density
        {
            readonly get => Raw.density;
            set => Fill(ref raw).density = value;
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

        internal readonly CaromMaterialDef Raw
        {
            get
            {
                var copy = raw;
                return Fill(ref copy);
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
