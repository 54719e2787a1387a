using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A joint's limits, motor, spring and strength, which can change in play. What is null is not in use. The units
    /// are m and N, or rad and N m, as the joint's coordinate is a length or an angle.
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
            if ((raw.parts & CAROM_DRIVE_CONE_Y) != 0) ConeY = raw.cone_y;
            if ((raw.parts & CAROM_DRIVE_FRICTION) != 0) Friction = raw.friction;
            if ((raw.parts & CAROM_DRIVE_TARGET) != 0)
            {
                var (rotation, spin) = (new Quat(raw.target_rotation), new Vec3(raw.target_spin));
                Target = new Target(rotation, raw.target_stiffness, raw.target_damping, raw.target_max_torque, spin);
            }
            if ((raw.parts & CAROM_DRIVE_HOLD) != 0) Hold = (raw.hold_stiffness, raw.hold_damping, raw.hold_max_force);
            if ((raw.parts & CAROM_DRIVE_STEERING) != 0) Steering = (raw.steering_angle, raw.steering_max_torque);
        }

        /// <summary>For an axis of a six-axis joint that does not move. With <c>default</c> it is free.</summary>
        public static Drive Locked => new Drive { Limit = (0, 0) };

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

        /// <summary>
        /// Makes the cone elliptic. This bounds the swing about the frame's y, in rad, and <c>Cone</c> that about its
        /// x.
        /// </summary>
        public double? ConeY { get; set; }

        /// <summary>
        /// The most with which the joint resists moving, in N or N m: about any axis for a pivot or six-axis joint, and
        /// as a brake for a wheel.
        /// </summary>
        public double? Friction { get; set; }

        /// <summary>
        /// Turns a pivot, hinge, weld or six-axis joint to an orientation. It makes a weld's turning soft.
        /// </summary>
        public Target? Target { get; set; }

        /// <summary>
        /// A spring in place of the lock between the two points of a weld or pivot, in N/m, N s/m and N.
        /// </summary>
        public (double Stiffness, double Damping, double MaxForce)? Hold { get; set; }

        /// <summary>Turns a wheel about its strut, in rad and N m. Without it the wheel is locked straight.</summary>
        public (double Angle, double MaxTorque)? Steering { get; set; }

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
                    | (BreakTorque.HasValue ? CAROM_DRIVE_BREAK_TORQUE : 0)
                    | (ConeY.HasValue ? CAROM_DRIVE_CONE_Y : 0)
                    | (Friction.HasValue ? CAROM_DRIVE_FRICTION : 0)
                    | (Target.HasValue ? CAROM_DRIVE_TARGET : 0)
                    | (Hold.HasValue ? CAROM_DRIVE_HOLD : 0)
                    | (Steering.HasValue ? CAROM_DRIVE_STEERING : 0);
                (raw.lower, raw.upper) = Limit.GetValueOrDefault();
                raw.cone = Cone.GetValueOrDefault();
                (raw.motor_speed, raw.motor_max_force) = Motor.GetValueOrDefault();
                (raw.spring_stiffness, raw.spring_damping, raw.spring_rest) = Spring.GetValueOrDefault();
                raw.break_force = BreakForce.GetValueOrDefault();
                raw.break_torque = BreakTorque.GetValueOrDefault();
                (raw.cone_y, raw.friction) = (ConeY.GetValueOrDefault(), Friction.GetValueOrDefault());
                var target = Target.GetValueOrDefault();
                (raw.target_rotation, raw.target_spin) = (target.Rotation.Raw, target.Spin.Raw);
                (raw.target_stiffness, raw.target_damping) = (target.Stiffness, target.Damping);
                raw.target_max_torque = target.MaxTorque;
                (raw.hold_stiffness, raw.hold_damping, raw.hold_max_force) = Hold.GetValueOrDefault();
                (raw.steering_angle, raw.steering_max_torque) = Steering.GetValueOrDefault();
                return raw;
            }
        }
    }
}
