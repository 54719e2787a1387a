using static Carom.Arguments;

namespace Carom
{
    /// <summary>
    /// Everything that a new body starts with. What is not set has its default, even in a new array, and a default that
    /// is not stated is zero.
    /// </summary>
    public partial struct BodyDef
    {
        private CaromBodyDef raw;

        /// <summary>A dynamic body, still, at the origin.</summary>
        public BodyDef(Shape shape, Material material) : this() => (Shape, Material) = (shape, material);

        /// <summary>Required.</summary>
        public Shape Shape { get; set; }

        /// <summary>Required.</summary>
        public Material Material { get; set; }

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

        internal readonly CaromBodyDef RawFor(World world)
        {
            var def = Raw;
            def.shape = world.IdOf(Shape);
            def.material = world.IdOf(Material);
            return def;
        }
    }
}
