using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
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

        /// <summary>
        /// In kg; zero unless it is dynamic. Setting it keeps a centre of mass and an inertia that were given.
        /// </summary>
        public double Mass
        {
            get => RawInfo.mass;
            set
            {
                using var world = Use();
                Check(carom_body_set_mass_only(world, Id, ZeroIfAbsent(value, "mass")));
            }
        }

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
    }
}
