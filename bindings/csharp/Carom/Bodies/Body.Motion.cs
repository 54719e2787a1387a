using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public readonly unsafe partial struct Body
    {
        /// <summary>Its pose and motion at the world's time, in one call.</summary>
        public BodyState State => new BodyState(RawState);

        /// <summary>Sets its position, in m, and its rotation together.</summary>
        public void SetPose(Vec3 position, Quat rotation)
        {
            using var world = Use();
            Check(carom_body_set_pose(world, Id, position.Raw, rotation.Raw));
        }

        /// <summary>
        /// Strikes a dynamic body with <c>impulse</c>, in N s, at <c>point</c> in the world's frame, in m, or else
        /// through its centre of mass.
        /// </summary>
        public void ApplyImpulse(Vec3 impulse, Vec3? point = null)
        {
            using var world = Use();
            Check(point is Vec3 at
                ? carom_body_apply_impulse_at(world, Id, impulse.Raw, at.Raw)
                : carom_body_apply_impulse(world, Id, impulse.Raw));
        }

        /// <summary>Adds <c>impulse</c>, in N m s, to a dynamic body's angular momentum.</summary>
        public void ApplyAngularImpulse(Vec3 impulse)
        {
            using var world = Use();
            Check(carom_body_apply_angular_impulse(world, Id, impulse.Raw));
        }

        /// <summary>
        /// Strikes a dynamic body with <c>impulse</c>, in N s, when the world reaches <c>time</c>, in s, even inside a
        /// step. It acts at <c>offset</c> from the centre of mass, along the world's axes, in m.
        /// </summary>
        public void ScheduleImpulse(double time, Vec3 impulse, Vec3 offset = default)
        {
            using var world = Use();
            Check(carom_body_schedule_impulse(world, Id, time, impulse.Raw, offset.Raw));
        }

        /// <summary>
        /// Moves a kinematic body steadily so that it reaches <c>position</c>, in m, and <c>rotation</c> at the world
        /// time <c>arrivalTime</c>, in s, and stops there. It strikes what is in its way.
        /// </summary>
        public void MoveTo(Vec3 position, Quat rotation, double arrivalTime)
        {
            using var world = Use();
            Check(carom_body_move_to(world, Id, position.Raw, rotation.Raw, arrivalTime));
        }

        /// <summary>Wakes it, with the pile that it lies in.</summary>
        public void Wake()
        {
            using var world = Use();
            Check(carom_body_wake(world, Id));
        }
    }
}
