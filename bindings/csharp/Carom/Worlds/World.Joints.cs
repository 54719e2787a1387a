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
        /// bodies pass through each other unless <c>collide</c> is set. <c>across</c> is the y of the joint's frame,
        /// which an elliptic cone needs.
        /// </summary>
        public Joint AddPivot(
            Body a,
            Body b,
            Vec3 point,
            Vec3? axis = null,
            Drive drive = default,
            bool collide = false,
            Vec3? across = null) =>
            AddJoint(Join(JointKind.Pivot, a, b, point, point, axis, collide, across), drive);

        /// <summary>
        /// Joins two bodies so that they turn only about <c>axis</c> through <c>point</c>, in the world's frame, in m.
        /// The axis is y if null, and always z in a planar world. Either body may be <c>Body.None</c>.
        /// </summary>
        public Joint AddHinge(
            Body a, Body b, Vec3 point, Vec3? axis = null, Drive drive = default, bool collide = false) =>
            AddJoint(Join(JointKind.Hinge, a, b, point, point, axis, collide), drive);

        /// <summary>
        /// Joins two bodies at <c>point</c>, in m, so that they move only along <c>axis</c>, both in the world's frame.
        /// Either body may be <c>Body.None</c>.
        /// </summary>
        public Joint AddSlider(Body a, Body b, Vec3 point, Vec3 axis, Drive drive = default, bool collide = false) =>
            AddJoint(Join(JointKind.Slider, a, b, point, point, axis, collide), drive);

        /// <summary>
        /// Joins a point on each body, in the world's frame, in m, by a rod; or by a rope or spring, as <c>drive</c>
        /// says. Either body may be <c>Body.None</c>.
        /// </summary>
        public Joint AddDistance(
            Body a, Body b, Vec3 pointA, Vec3 pointB, Drive drive = default, bool collide = false) =>
            AddJoint(Join(JointKind.Distance, a, b, pointA, pointB, null, collide), drive);

        /// <summary>
        /// Joins two bodies at <c>point</c>, in the world's frame, in m, so that they move as one. Either may be
        /// <c>Body.None</c>.
        /// </summary>
        public Joint AddWeld(Body a, Body b, Vec3 point, Drive drive = default, bool collide = false) =>
            AddJoint(Join(JointKind.Weld, a, b, point, point, null, collide), drive);

        /// <summary>
        /// Joins two bodies by a frame in each one's own, so that they may stand in any pose. A six-axis joint starts
        /// locked. <c>ratio</c> is that of a gear, rack or pulley, and <c>sheaves</c> are a pulley's.
        /// </summary>
        public Joint AddJoint(
            JointKind kind,
            Body a,
            Body b,
            JointFrame frameA,
            JointFrame frameB,
            Drive drive = default,
            bool collide = false,
            double ratio = 1,
            (Vec3 A, Vec3 B) sheaves = default)
        {
            var def = Join(kind, a, b, frameA.Position, frameB.Position, null, collide);
            (def.own_frames, def.rotation_a, def.rotation_b) = (Flag(true), frameA.Rotation.Raw, frameB.Rotation.Raw);
            (def.ratio, def.sheave_a, def.sheave_b) = (ratio, sheaves.A.Raw, sheaves.B.Raw);
            return AddJoint(def, drive);
        }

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

        private CaromJointDef Join(
            JointKind kind, Body a, Body b, Vec3 pointA, Vec3 pointB, Vec3? axis, bool collide, Vec3? across = null)
        {
            CaromJointDef def;
            Check(carom_joint_def_init(&def, (uint)sizeof(CaromJointDef)));
            (def.kind, def.a, def.b, def.collide) = ((uint)kind, IdOf(a), IdOf(b), Flag(collide));
            (def.point, def.point_b, def.axis) = (pointA.Raw, pointB.Raw, axis?.Raw ?? def.axis);
            def.across = across?.Raw ?? def.across;
            return def;
        }

        private Joint AddJoint(CaromJointDef def, in Drive drive)
        {
            using var world = Use();
            var rawDrive = drive.Raw;
            ulong joint;
            Check(carom_joint_add(world, &def, &rawDrive, &joint));
            return new Joint(this, joint);
        }
    }
}
