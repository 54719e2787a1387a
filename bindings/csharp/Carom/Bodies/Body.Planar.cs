using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>In a planar world, its pose and motion at the world's time, in one call.</summary>
        public Body2DState State2D => new Body2DState(RawState2D);

        /// <summary>In a planar world, the torque that acts until it is set again, in N m.</summary>
        public double Torque2D
        {
            get => Torque.Z;
            set => Torque = new Vec3(0, 0, value);
        }

        /// <summary>In a planar world, that about its centre of mass, in kg m².</summary>
        public double Inertia2D => Inertia.Z.Z;

        /// <summary>Sets a planar body's position, in m, and its angle, in rad, together.</summary>
        public void SetPose2D(Vec2 position, double angle)
        {
            using var world = Use();
            Check(carom_body2d_set_pose(world, Id, position.Raw, angle));
        }

        /// <summary>
        /// Strikes a dynamic planar body with <c>impulse</c>, in N s, at <c>point</c> in the world's frame, in m, or
        /// else through its centre of mass.
        /// </summary>
        public void ApplyImpulse2D(Vec2 impulse, Vec2? point = null)
        {
            using var world = Use();
            Check(point is Vec2 at
                ? carom_body2d_apply_impulse_at(world, Id, impulse.Raw, at.Raw)
                : carom_body2d_apply_impulse(world, Id, impulse.Raw));
        }

        /// <summary>Adds <c>impulse</c>, in N m s, to a dynamic planar body's angular momentum.</summary>
        public void ApplyAngularImpulse2D(double impulse)
        {
            using var world = Use();
            Check(carom_body2d_apply_angular_impulse(world, Id, impulse));
        }

        /// <summary>
        /// Moves a kinematic planar body steadily so that it reaches <c>position</c>, in m, and <c>angle</c>, in rad,
        /// at the world time <c>arrivalTime</c>, in s, and stops there. It turns the shorter way.
        /// </summary>
        public void MoveTo2D(Vec2 position, double angle, double arrivalTime)
        {
            using var world = Use();
            Check(carom_body2d_move_to(world, Id, position.Raw, angle, arrivalTime));
        }

        /// <summary>
        /// Replaces a planar body's mass, in kg, its centre of mass in its own frame, in m, and its inertia about that
        /// centre, in kg m². What is null comes from the shape and the density.
        /// </summary>
        public void SetMass2D(double? mass, Vec2? centreOfMass = null, double? inertia = null)
        {
            using var world = Use();
            var centre = centreOfMass.GetValueOrDefault().Raw;
            Check(carom_body2d_set_mass(
                world, Id, ZeroIfAbsent(mass, "mass"), centreOfMass.HasValue ? &centre : null,
                ZeroIfAbsent(inertia, "inertia")));
        }
    }
}
