using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Joins two bodies at <c>point</c>, in a frame whose z is <c>axis</c> (z if null) and whose y is
        /// <c>across</c>, all in the world's frame. Each of its six axes is locked unless it is given a drive.
        /// </summary>
        public Joint AddSixAxis(
            Body a,
            Body b,
            Vec3 point,
            Vec3? axis = null,
            Vec3? across = null,
            Drive? x = null,
            Drive? y = null,
            Drive? z = null,
            Drive? swingX = null,
            Drive? swingY = null,
            Drive? twist = null,
            Drive drive = default,
            bool collide = false)
        {
            using var world = Use();
            var def = Join(JointKind.SixAxis, a, b, point, point, axis ?? (0, 0, 1), collide, across);
            static CaromDriveDef Of(Drive? given) => (given ?? Drive.Locked).Raw;
            var axes = stackalloc CaromDriveDef[] { Of(x), Of(y), Of(z), Of(swingX), Of(swingY), Of(twist) };
            var rawDrive = drive.Raw;
            ulong joint;
            Check(carom_joint_add_six_axis(world, &def, &rawDrive, axes, &joint));
            return new Joint(this, joint);
        }

        /// <summary>
        /// Lets a wheel spin about <c>axle</c> (z if null) through <c>point</c>, and travel and steer along and about
        /// <c>strut</c> (y if null). The drive's spring and limit act along the strut. Its motor, and its friction as a
        /// brake, act about the axle.
        /// </summary>
        public Joint AddWheel(
            Body chassis,
            Body wheel,
            Vec3 point,
            Vec3? axle = null,
            Vec3? strut = null,
            Drive drive = default,
            bool collide = false)
        {
            var (axis, across) = (axle ?? (0, 0, 1), strut ?? (0, 1, 0));
            return AddJoint(Join(JointKind.Wheel, chassis, wheel, point, point, axis, collide, across), drive);
        }

        /// <summary>
        /// Turns <c>b</c> back by <c>ratio</c> for each turn of <c>a</c>, about axles through the two points. Each
        /// needs its own hinge. <c>axisA</c> is y if null, and <c>axisB</c> the same as that. A negative ratio turns
        /// both one way, as a belt does.
        /// </summary>
        public Joint AddGear(
            Body a,
            Body b,
            Vec3 pointA,
            Vec3 pointB,
            double ratio,
            Vec3? axisA = null,
            Vec3? axisB = null,
            Drive drive = default,
            bool collide = false)
        {
            var def = Join(JointKind.Gear, a, b, pointA, pointB, axisA, collide);
            (def.ratio, def.axis_b) = (ratio, axisB?.Raw ?? def.axis);
            return AddJoint(def, drive);
        }

        /// <summary>
        /// Moves a rack along <c>way</c> by <c>radius</c> metres for each radian that a pinion turns about <c>axis</c>
        /// through <c>point</c>. The pinion needs its own hinge, and the rack its own slider.
        /// </summary>
        public Joint AddRack(
            Body pinion,
            Body rack,
            Vec3 point,
            Vec3 axis,
            Vec3 way,
            double radius,
            Drive drive = default,
            bool collide = false)
        {
            var def = Join(JointKind.Rack, pinion, rack, point, point, axis, collide);
            (def.ratio, def.axis_b) = (radius, way.Raw);
            return AddJoint(def, drive);
        }

        /// <summary>
        /// Runs a rope from <c>pointA</c> over two fixed sheaves to <c>pointB</c>, all in the world's frame, in m. It
        /// pulls <c>ratio</c> times as hard on <c>b</c>.
        /// </summary>
        public Joint AddPulley(
            Body a,
            Body b,
            Vec3 pointA,
            Vec3 pointB,
            Vec3 sheaveA,
            Vec3 sheaveB,
            double ratio = 1,
            Drive drive = default,
            bool collide = false)
        {
            var def = Join(JointKind.Pulley, a, b, pointA, pointB, null, collide);
            (def.ratio, def.sheave_a, def.sheave_b) = (ratio, sheaveA.Raw, sheaveB.Raw);
            return AddJoint(def, drive);
        }
    }
}
