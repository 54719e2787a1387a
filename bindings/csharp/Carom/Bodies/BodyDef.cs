using static Carom.Arguments;
using static Carom.Defaults;

namespace Carom
{
    /// <summary>
    /// Everything that a new body starts with. What is not set has its default, even in a new array, and a default that
    /// is not stated is zero.
    /// </summary>
    public struct BodyDef
    {
        private CaromBodyDef raw;

        /// <summary>A dynamic body, still, at the origin.</summary>
        public BodyDef(Shape shape, Material material) : this() => (Shape, Material) = (shape, material);

        /// <summary>Required.</summary>
        public Shape Shape { get; set; }

        /// <summary>Required.</summary>
        public Material Material { get; set; }

        /// <summary>What moves it. Default <c>Dynamic</c>.</summary>
        public BodyKind Kind
        {
            readonly get => (BodyKind)Raw.kind;
            set => Fill(ref raw).kind = (uint)value;
        }

        /// <summary>Of the body's origin, in m.</summary>
        public Vec3 Position
        {
            readonly get => new Vec3(Raw.position);
            set => Fill(ref raw).position = value.Raw;
        }

        /// <summary>From the body's frame to the world's. Default none.</summary>
        public Quat Rotation
        {
            readonly get => new Quat(Raw.rotation);
            set => Fill(ref raw).rotation = value.Raw;
        }

        /// <summary>Of the centre of mass, in m/s.</summary>
        public Vec3 Velocity
        {
            readonly get => new Vec3(Raw.velocity);
            set => Fill(ref raw).velocity = value.Raw;
        }

        /// <summary>About the world's axes, in rad/s.</summary>
        public Vec3 AngularVelocity
        {
            readonly get => new Vec3(Raw.angular_velocity);
            set => Fill(ref raw).angular_velocity = value.Raw;
        }

        /// <summary>The caller's own. The library only keeps it.</summary>
        public ulong UserData
        {
            readonly get => Raw.user_data;
            set => Fill(ref raw).user_data = value;
        }

        /// <summary>In kg. Null, the default, takes it from the density.</summary>
        public double? Mass
        {
            readonly get => AbsentIfZero(Raw.mass);
            set => Fill(ref raw).mass = ZeroIfAbsent(value, "mass");
        }

        /// <summary>In the body's frame, in m. Null, the default, takes the shape's.</summary>
        public Vec3? CentreOfMass
        {
            readonly get => Raw.has_centre_of_mass != 0 ? new Vec3(Raw.centre_of_mass) : (Vec3?)null;
            set
            {
                Fill(ref raw).has_centre_of_mass = Flag(value.HasValue);
                raw.centre_of_mass = value.GetValueOrDefault().Raw;
            }
        }

        /// <summary>
        /// About the centre of mass in the body's frame, in kg m². Null, the default, scales the shape's to the mass.
        /// </summary>
        public Mat3? Inertia
        {
            readonly get => AbsentIfZero(new Mat3(Raw.inertia));
            set => Fill(ref raw).inertia = ZeroIfAbsent(value);
        }

        /// <summary>The axes along or about which it cannot move.</summary>
        public Locks Locks
        {
            readonly get => (Locks)Raw.locks;
            set => Fill(ref raw).locks = (uint)value;
        }

        /// <summary>The body's own, added to gravity, in m/s².</summary>
        public Vec3 Acceleration
        {
            readonly get => new Vec3(Raw.acceleration);
            set => Fill(ref raw).acceleration = value.Raw;
        }

        /// <summary>Acts all the time through the centre of mass, in the world's frame, in N.</summary>
        public Vec3 Force
        {
            readonly get => new Vec3(Raw.force);
            set => Fill(ref raw).force = value.Raw;
        }

        /// <summary>Acts all the time, in the world's frame, in N m.</summary>
        public Vec3 Torque
        {
            readonly get => new Vec3(Raw.torque);
            set => Fill(ref raw).torque = value.Raw;
        }

        /// <summary>Multiplies the world's gravity and point gravity. Default 1.</summary>
        public double GravityScale
        {
            readonly get => Raw.gravity_scale;
            set => Fill(ref raw).gravity_scale = value;
        }

        /// <summary>Velocity decays as exp(-drag t), in 1/s.</summary>
        public double LinearDrag
        {
            readonly get => Raw.linear_drag;
            set => Fill(ref raw).linear_drag = value;
        }

        /// <summary>Spin decays as exp(-drag t), in 1/s.</summary>
        public double AngularDrag
        {
            readonly get => Raw.angular_drag;
            set => Fill(ref raw).angular_drag = value;
        }

        /// <summary>GM of its pull on other dynamic bodies, in m³/s².</summary>
        public double Attraction
        {
            readonly get => Raw.attraction;
            set => Fill(ref raw).attraction = value;
        }

        /// <summary>
        /// Two bodies collide when each one's category shares a bit with the other's mask. Default 1.
        /// </summary>
        public ulong Category
        {
            readonly get => Raw.category;
            set => Fill(ref raw).category = value;
        }

        /// <summary>The categories that it collides with. Default every bit.</summary>
        public ulong Mask
        {
            readonly get => Raw.mask;
            set => Fill(ref raw).mask = value;
        }

        /// <summary>A sensor reports what enters and leaves it, and stops nothing.</summary>
        public bool Sensor
        {
            readonly get => Raw.sensor != 0;
            set => Fill(ref raw).sensor = Flag(value);
        }

        /// <summary>A disabled body stands still and meets nothing. Default true.</summary>
        public bool Enabled
        {
            readonly get => Raw.enabled != 0;
            set => Fill(ref raw).enabled = Flag(value);
        }

        /// <summary>What becomes of it at an impact. Default <c>Bounce</c>.</summary>
        public OnImpact OnImpact
        {
            readonly get => (OnImpact)Raw.on_impact;
            set => Fill(ref raw).on_impact = (uint)value;
        }

        /// <summary>What it reports. Default impacts, contacts and rest.</summary>
        public Reports Reports
        {
            readonly get => (Reports)Raw.reports;
            set => Fill(ref raw).reports = (uint)value;
        }

        /// <summary>It does not ask for reports of impacts slower than this, in m/s.</summary>
        public double ReportSpeed
        {
            readonly get => Raw.report_speed;
            set => Fill(ref raw).report_speed = value;
        }

        /// <summary>
        /// The only side from which it stops others, as a direction in its frame; zero for every side.
        /// </summary>
        public Vec3 OneWay
        {
            readonly get => new Vec3(Raw.one_way);
            set => Fill(ref raw).one_way = value.Raw;
        }

        /// <summary>Of its skin, as on a conveyor belt, in its frame, in m/s.</summary>
        public Vec3 SurfaceVelocity
        {
            readonly get => new Vec3(Raw.surface_velocity);
            set => Fill(ref raw).surface_velocity = value.Raw;
        }

        /// <summary>Added to the parting speed of each impact, as by a bumper, in m/s.</summary>
        public double Kick
        {
            readonly get => Raw.kick;
            set => Fill(ref raw).kick = value;
        }

        private readonly CaromBodyDef Raw
        {
            get
            {
                var copy = raw;
                return Fill(ref copy);
            }
        }

        internal readonly CaromBodyDef RawFor(World world)
        {
            var def = Raw;
            def.shape = world.IdOf(Shape);
            def.material = world.IdOf(Material);
            return def;
        }
    }
}
