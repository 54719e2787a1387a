using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>What moves it.</summary>
        public BodyKind Kind
        {
            get => (BodyKind)Info.kind;
            set
            {
                using var world = Use();
                Check(carom_body_set_kind(world, Id, (uint)value));
            }
        }

        /// <summary>Its shape. The mass properties that were not given follow it.</summary>
        public Shape Shape
        {
            get => new Shape(World, Info.shape);
            set
            {
                using var world = Use();
                Check(carom_body_set_shape(world, Id, World.IdOf(value)));
            }
        }

        /// <summary>Multiplies each coordinate of its shape. A negative factor mirrors it.</summary>
        public Vec3 Scale
        {
            get => new Vec3(Info.scale);
            set
            {
                using var world = Use();
                Check(carom_body_set_scale(world, Id, value.Raw));
            }
        }

        /// <summary>Its material.</summary>
        public Material Material
        {
            get => new Material(World, Info.material);
            set
            {
                using var world = Use();
                Check(carom_body_set_material(world, Id, World.IdOf(value)));
            }
        }

        /// <summary>A disabled body stands still and meets nothing.</summary>
        public bool Enabled
        {
            get => Info.enabled != 0;
            set
            {
                using var world = Use();
                Check(carom_body_set_enabled(world, Id, Flag(value)));
            }
        }

        /// <summary>The caller's own. A vanished body has it until the world next advances.</summary>
        public ulong UserData
        {
            get
            {
                using var world = Use();
                ulong userData;
                Check(carom_body_get_user_data(world, Id, &userData));
                return userData;
            }
            set
            {
                using var world = Use();
                Check(carom_body_set_user_data(world, Id, value));
            }
        }

        /// <summary>Whether it only reports what enters and leaves it.</summary>
        public bool Sensor => Info.sensor != 0;

        /// <summary>
        /// In kg; zero unless it is dynamic. Setting it keeps a centre of mass and an inertia that were given.
        /// </summary>
        public double Mass
        {
            get => Info.mass;
            set
            {
                using var world = Use();
                Check(carom_body_set_mass_only(world, Id, ZeroIfAbsent(value, "mass")));
            }
        }

        /// <summary>In its frame, in m.</summary>
        public Vec3 CentreOfMass => new Vec3(Info.centre_of_mass);

        /// <summary>About its centre of mass in its frame, in kg m².</summary>
        public Mat3 Inertia => new Mat3(Info.inertia);

        /// <summary>
        /// Replaces its mass, in kg, its centre of mass, in m, and its inertia about that centre, in kg m², both in its
        /// frame. What is null comes from the shape and the density.
        /// </summary>
        public void SetMass(double? mass, Vec3? centreOfMass = null, Mat3? inertia = null)
        {
            using var world = Use();
            var centre = centreOfMass.GetValueOrDefault().Raw;
            var tensor = ZeroIfAbsent(inertia);
            Check(carom_body_set_mass(
                world, Id, ZeroIfAbsent(mass, "mass"), centreOfMass.HasValue ? &centre : null,
                inertia.HasValue ? &tensor : null));
        }

        /// <summary>The world's axes along or about which it cannot move.</summary>
        public Locks Locks
        {
            get => (Locks)Info.locks;
            set
            {
                using var world = Use();
                Check(carom_body_set_locks(world, Id, (uint)value));
            }
        }

        /// <summary>Its own, added to gravity, in m/s².</summary>
        public Vec3 Acceleration
        {
            get => new Vec3(Info.acceleration);
            set
            {
                using var world = Use();
                Check(carom_body_set_acceleration(world, Id, value.Raw));
            }
        }

        /// <summary>Through its centre of mass, in the world's frame, in N. It acts until it is set again.</summary>
        public Vec3 Force
        {
            get => new Vec3(Info.force);
            set
            {
                using var world = Use();
                Check(carom_body_set_force(world, Id, value.Raw));
            }
        }

        /// <summary>In the world's frame, in N m. It acts until it is set again.</summary>
        public Vec3 Torque
        {
            get => new Vec3(Info.torque);
            set
            {
                using var world = Use();
                Check(carom_body_set_torque(world, Id, value.Raw));
            }
        }

        /// <summary>Multiplies the world's gravity and point gravity.</summary>
        public double GravityScale
        {
            get => Info.gravity_scale;
            set
            {
                using var world = Use();
                Check(carom_body_set_gravity_scale(world, Id, value));
            }
        }

        /// <summary>Its velocity decays as exp(-drag t), in 1/s.</summary>
        public double LinearDrag
        {
            get => Info.linear_drag;
            set
            {
                using var world = Use();
                Check(carom_body_set_drag(world, Id, value, AngularDrag));
            }
        }

        /// <summary>Its spin decays as exp(-drag t), in 1/s.</summary>
        public double AngularDrag
        {
            get => Info.angular_drag;
            set
            {
                using var world = Use();
                Check(carom_body_set_drag(world, Id, LinearDrag, value));
            }
        }

        /// <summary>
        /// GM, in m³/s²: it pulls every other dynamic body with an acceleration of this over the distance squared.
        /// </summary>
        public double Attraction
        {
            get => Info.attraction;
            set
            {
                using var world = Use();
                Check(carom_body_set_attraction(world, Id, value));
            }
        }

        private CaromBodyInfo Info
        {
            get
            {
                using var world = Use();
                CaromBodyInfo raw;
                Check(carom_body_get_info(world, Id, &raw, (uint)sizeof(CaromBodyInfo)));
                return raw;
            }
        }
    }
}
