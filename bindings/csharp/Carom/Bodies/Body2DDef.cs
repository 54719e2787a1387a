using static Carom.Arguments;

namespace Carom
{
    /// <summary>
    /// Everything that a new body of a planar world starts with. Angles, spins and torques are positive from x towards
    /// y. What is not set has its default, even in a new array, and a default that is not stated is zero.
    /// </summary>
    public partial struct Body2DDef
    {
        private CaromBody2dDef raw;

        /// <summary>A dynamic body, still, at the origin.</summary>
        public Body2DDef(Shape shape, Material material) : this() => (Shape, Material) = (shape, material);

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
        public Vec2? CentreOfMass
        {
            readonly get => Raw.has_centre_of_mass != 0 ? new Vec2(Raw.centre_of_mass) : (Vec2?)null;
            set
            {
                Fill(ref raw).has_centre_of_mass = Flag(value.HasValue);
                raw.centre_of_mass = value.GetValueOrDefault().Raw;
            }
        }

        /// <summary>About the centre of mass, in kg m². Null, the default, scales the shape's to the mass.</summary>
        public double? Inertia
        {
            readonly get => AbsentIfZero(Raw.inertia);
            set => Fill(ref raw).inertia = ZeroIfAbsent(value, "inertia");
        }

        internal readonly CaromBody2dDef RawFor(World world)
        {
            var def = Raw;
            def.shape = world.IdOf(Shape);
            def.material = world.IdOf(Material);
            return def;
        }
    }
}
