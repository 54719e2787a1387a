using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Joins two bodies at <c>point</c>, in the world's frame, in m, about which they turn freely. Either may be
        /// <c>Body.None</c>, for the world. <c>axis</c> is that of the drive's cone and twist, and y if null. Joined
        /// bodies pass through each other unless <c>collide</c> is set.
        /// </summary>
        public Joint AddPivot(
            Body a, Body b, Vec3 point, Vec3? axis = null, Drive drive = default, bool collide = false) =>
            AddJoint(JointKind.Pivot, a, b, point, point, axis, drive, collide);

        /// <summary>
        /// Joins two bodies so that they turn only about <c>axis</c> through <c>point</c>, in the world's frame, in m.
        /// The axis is y if null, and always z in a planar world. Either body may be <c>Body.None</c>.
        /// </summary>
        public Joint AddHinge(
            Body a, Body b, Vec3 point, Vec3? axis = null, Drive drive = default, bool collide = false) =>
            AddJoint(JointKind.Hinge, a, b, point, point, axis, drive, collide);

        /// <summary>
        /// Joins two bodies at <c>point</c>, in m, so that they move only along <c>axis</c>, both in the world's frame.
        /// Either body may be <c>Body.None</c>.
        /// </summary>
        public Joint AddSlider(Body a, Body b, Vec3 point, Vec3 axis, Drive drive = default, bool collide = false) =>
            AddJoint(JointKind.Slider, a, b, point, point, axis, drive, collide);

        /// <summary>
        /// Joins a point on each body, in the world's frame, in m, by a rod; or by a rope or spring, as <c>drive</c>
        /// says. Either body may be <c>Body.None</c>.
        /// </summary>
        public Joint AddDistance(
            Body a, Body b, Vec3 pointA, Vec3 pointB, Drive drive = default, bool collide = false) =>
            AddJoint(JointKind.Distance, a, b, pointA, pointB, null, drive, collide);

        /// <summary>
        /// Joins two bodies at <c>point</c>, in the world's frame, in m, so that they move as one. Either may be
        /// <c>Body.None</c>.
        /// </summary>
        public Joint AddWeld(Body a, Body b, Vec3 point, Drive drive = default, bool collide = false) =>
            AddJoint(JointKind.Weld, a, b, point, point, null, drive, collide);

        /// <summary>Puts a soft field around a body, whose own shape still collides.</summary>
        /// <param name="body">It can carry one field.</param>
        /// <param name="radius">In m.</param>
        /// <param name="stiffness">Force for each metre of overlap, in N/m.</param>
        /// <param name="damping">Force against the rate of change of the overlap, in N s/m.</param>
        public Field AddField(Body body, double radius, double stiffness, double damping = 0)
        {
            using var world = Use();
            CaromFieldDef def;
            Check(carom_field_def_init(&def, (uint)sizeof(CaromFieldDef)));
            (def.radius, def.stiffness, def.damping) = (radius, stiffness, damping);
            ulong field;
            Check(carom_field_add(world, IdOf(body), &def, &field));
            return new Field(this, field);
        }

        private Joint AddJoint(
            JointKind kind, Body a, Body b, Vec3 pointA, Vec3 pointB, Vec3? axis, in Drive drive, bool collide)
        {
            using var world = Use();
            CaromJointDef def;
            Check(carom_joint_def_init(&def, (uint)sizeof(CaromJointDef)));
            (def.kind, def.a, def.b, def.collide) = ((uint)kind, IdOf(a), IdOf(b), Flag(collide));
            (def.point, def.point_b, def.axis) = (pointA.Raw, pointB.Raw, axis?.Raw ?? def.axis);
            var rawDrive = drive.Raw;
            ulong joint;
            Check(carom_joint_add(world, &def, &rawDrive, &joint));
            return new Joint(this, joint);
        }
    }
}
