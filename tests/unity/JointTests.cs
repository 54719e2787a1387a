using System;
using System.Collections.Generic;
using System.Linq;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;
using Object = UnityEngine.Object;

namespace Carom.Tests
{
    internal static class JointTests
    {
        [Test]
        private static void DoorKeepsItsFramesAndLimitThroughSetActive()
        {
            NewScene();
            var frame = Place(Form.Box, (5, 0, 0), BodyKind.Static, body =>
                body.transform.rotation = Quaternion.AngleAxis(70, Vector3.one));
            var door = Place(Form.Box, (6, 0, 0), prepare: body =>
                (body.transform.localScale, body.mass) = (new Vector3(2, 2, 0.1f), 10));
            var hinge = Join(door, frame, JointKind.Hinge);
            (hinge.anchor, hinge.axis, hinge.secondaryAxis) = (new Vector3(-0.5f, 0, 0), Vector3.up, Vector3.forward);
            hinge.drive = new CaromDrive { useLimit = true, upper = 90, useMotor = true, motorSpeed = 45 };
            Play(1);
            foreach (var part in new Component[] { door, frame })
            {
                part.gameObject.SetActive(false);
                Equal(hinge.Joint, Joint.None);
                part.gameObject.SetActive(true);
                Near(hinge.Joint.State.Coordinate, Math.PI / 4, 0.1);
            }
            Play(3);
            Near(door.Where(), (5, 0, -1), 1e-3);
            hinge.drive.motorSpeed = -90;
            hinge.Apply();
            Play(3);
            Near(door.Where(), (6, 0, 0), 1e-3);
            Object.DestroyImmediate(frame.gameObject);
            door.gameObject.SetActive(false);
            door.gameObject.SetActive(true);
            Equal(hinge.Joint, Joint.None);
        }

        [Test]
        private static void EachKindLetsAWeightFallAsFarAsItShould()
        {
            var spring = new CaromDrive { useSpring = true, stiffness = 100, damping = 20 };
            var cases = new (JointKind Kind, double Fall, Action<CaromJoint> Set)[]
            {
                (JointKind.Weld, 0, joint => joint.anchor = Vector3.right),
                (JointKind.Pivot, 1, joint => joint.anchor = Vector3.right),
                (JointKind.Hinge, 1, joint => (joint.anchor, joint.axis) = (Vector3.right, Vector3.forward)),
                (JointKind.Slider, 0.1, joint =>
                    (joint.axis, joint.secondaryAxis, joint.drive) = (Vector3.up, Vector3.right, spring)),
                (JointKind.Wheel, 0.1, joint => joint.drive = spring),
                (JointKind.SixAxis, 0.5, joint =>
                    joint.y = new CaromAxis { locked = false, useLimit = true, lower = -0.5 }),
                (JointKind.Distance, 2, joint =>
                    (joint.connectedAnchor, joint.drive) = (Vector3.up, new CaromDrive { useLimit = true, upper = 3 })),
            };
            foreach (var planar in new[] { false, true })
            {
                foreach (var (kind, fall, set) in cases)
                {
                    NewScene(gravity: 10, planar);
                    var weight = Place(Form.Sphere, (0, 0, 0), prepare: body => (body.mass, body.linearDrag) = (1, 4));
                    set(Join(weight, null, kind));
                    Play(6);
                    True(Math.Abs(weight.Where().Y + fall) < 2e-3, $"a {kind} holds it at {weight.Where()}");
                }
            }
        }

        [Test]
        private static void GearRackAndPulleyKeepTheirRatios()
        {
            foreach (var planar in new[] { false, true })
            {
                NewScene(planar: planar);
                var (pinion, gear, rack) =
                    (Place(Form.Sphere, (0, 0, 0)), Place(Form.Sphere, (2, 0, 0)), Place(Form.Box, (0, -2, 0)));
                var load = Place(Form.Box, (10, 0, 0), prepare: body => body.linearDrag = 20);
                var (motor, axle) = (Join(pinion, null, JointKind.Hinge), Join(gear, null, JointKind.Hinge));
                var (teeth, mesh) = (Join(gear, pinion, JointKind.Gear), Join(rack, pinion, JointKind.Rack));
                motor.axis = axle.axis = teeth.axis = teeth.connectedAxis = mesh.connectedAxis = Vector3.forward;
                motor.drive = new CaromDrive { useMotor = true, motorSpeed = 180 / Math.PI, motorForce = 1e6 };
                Join(rack, null, JointKind.Slider);
                var rope = Join(load, rack, JointKind.Pulley);
                (rope.sheave, rope.connectedSheave) = (new Vector3(10, 9, 0), new Vector3(-5, -2, 0));
                (teeth.ratio, mesh.ratio, rope.ratio) = (3, 0.5, 2);
                Play(1);
                Near((gear.Body.AngularVelocity.Z, rack.Body.Velocity.X, load.Body.Velocity.Y), (-3, 0.5, 0.25), 0.01);
            }
        }

        [Test]
        private static void TargetTurnsABodyAboutItsOwnAxes()
        {
            NewScene();
            var head = Place(Form.Sphere, (0, 0, 0), prepare: body => body.mass = 1);
            var neck = Join(head, null, JointKind.Pivot);
            (neck.targetRotation, neck.targetStiffness, neck.targetDamping) =
                (Quaternion.AngleAxis(90, Vector3.forward), 10, 2);
            Play(3);
            Near(head.transform.up.ToCarom(), (-1, 0, 0), 0.01);
        }

        [Test]
        private static void OverloadedJointBreaksOnceAndIsDisabled()
        {
            NewScene(gravity: 10);
            var weld = Join(Place(Form.Sphere, (0, 0, 0), prepare: body => body.mass = 10), null, JointKind.Weld);
            var forces = new List<double>();
            weld.breakForce = 50;
            weld.Broke += forces.Add;
            Play(1);
            True(forces.Single() > 50 && !weld.enabled && weld.Joint == Joint.None && weld.Where().Y < -4);
        }

        private static CaromJoint Join(CaromBody own, CaromBody other, JointKind kind)
        {
            var joint = own.gameObject.AddComponent<CaromJoint>();
            (joint.connectedBody, joint.kind) = (other, kind);
            return joint;
        }
    }
}
