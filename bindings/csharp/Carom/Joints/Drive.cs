using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A joint's limits, motor, spring and strength, which can change in play. What is null is not in use. The units
    /// are m and N for a slider or distance joint, and rad and N m for a pivot or hinge.
    /// </summary>
    public struct Drive
    {
        internal Drive(in CaromDriveDef raw) : this()
        {
            if ((raw.parts & CAROM_DRIVE_LIMIT) != 0) Limit = (raw.lower, raw.upper);
            if ((raw.parts & CAROM_DRIVE_CONE) != 0) Cone = raw.cone;
            if ((raw.parts & CAROM_DRIVE_MOTOR) != 0) Motor = (raw.motor_speed, raw.motor_max_force);
            if ((raw.parts & CAROM_DRIVE_SPRING) != 0)
            {
                Spring = (raw.spring_stiffness, raw.spring_damping, raw.spring_rest);
            }
            if ((raw.parts & CAROM_DRIVE_BREAK_FORCE) != 0) BreakForce = raw.break_force;
            if ((raw.parts & CAROM_DRIVE_BREAK_TORQUE) != 0) BreakTorque = raw.break_torque;
        }

        /// <summary>
        /// The least and greatest coordinate, in m or rad. A rope is a distance joint with (0, length).
        /// </summary>
        public (double Lower, double Upper)? Limit { get; set; }

        /// <summary>The half angle of the cone within which a pivot's axis swings, in rad.</summary>
        public double? Cone { get; set; }

        /// <summary>
        /// The rate of the coordinate that is sought, in m/s or rad/s, and the most exerted, in N or N m.
        /// </summary>
        public (double Speed, double MaxForce)? Motor { get; set; }

        /// <summary>
        /// Stiffness, in N/m or N m/rad; damping, in N s/m or N m s/rad; and the coordinate at which it is slack.
        /// </summary>
        public (double Stiffness, double Damping, double Slack)? Spring { get; set; }

        /// <summary>A greater force breaks the joint, in N.</summary>
        public double? BreakForce { get; set; }

        /// <summary>A greater torque breaks the joint, in N m.</summary>
        public double? BreakTorque { get; set; }

        internal readonly unsafe CaromDriveDef Raw
        {
            get
            {
                CaromDriveDef raw;
                Check(carom_drive_def_init(&raw, (uint)sizeof(CaromDriveDef)));
                raw.parts = (Limit.HasValue ? CAROM_DRIVE_LIMIT : 0)
                    | (Cone.HasValue ? CAROM_DRIVE_CONE : 0)
                    | (Motor.HasValue ? CAROM_DRIVE_MOTOR : 0)
                    | (Spring.HasValue ? CAROM_DRIVE_SPRING : 0)
                    | (BreakForce.HasValue ? CAROM_DRIVE_BREAK_FORCE : 0)
                    | (BreakTorque.HasValue ? CAROM_DRIVE_BREAK_TORQUE : 0);
                (raw.lower, raw.upper) = Limit.GetValueOrDefault();
                raw.cone = Cone.GetValueOrDefault();
                (raw.motor_speed, raw.motor_max_force) = Motor.GetValueOrDefault();
                (raw.spring_stiffness, raw.spring_damping, raw.spring_rest) = Spring.GetValueOrDefault();
                raw.break_force = BreakForce.GetValueOrDefault();
                raw.break_torque = BreakTorque.GetValueOrDefault();
                return raw;
            }
        }
    }
}
