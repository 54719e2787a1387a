using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class JointTests
    {
        [Test]
        private static void PendulumSwingsAcrossInHalfItsPeriod()
        {
            var start = new Vec3(Math.Sin(Math.PI / 36), -Math.Cos(Math.PI / 36), 0);
            foreach (var rod in new[] { false, true })
            {
                using var world = new World();
                var bob = world.Ball(0.01, start);
                var joint = rod
                    ? world.AddDistance(Body.None, bob, (0, 0, 0), start)
                    : world.AddPivot(Body.None, bob, (0, 0, 0));
                world.Step(2.0071 / 2);
                Near(bob.Position.X, -start.X, 0.02);
                Equal((joint.State.A, joint.State.B), (Body.None, bob));
                Equal(joint.State.Kind, rod ? JointKind.Distance : JointKind.Pivot);
            }
        }

        [Test]
        private static void HingeMotorTurnsToItsLimit()
        {
            using var world = Space();
            var wheel = world.Ball(1);
            var hinge = world.AddHinge(Body.None, wheel, (0, 0, 0), (0, 0, 1), new Drive { Motor = (2, 1000) });
            world.Step(0.5);
            Near(hinge.State.Speed, 2, 0.01);
            Near(wheel.AngularVelocity, (0, 0, 2), 0.01);
            hinge.Drive = new Drive { Motor = (2, 1), Limit = (-1, 1.5) };
            world.Step(2);
            Near(hinge.State.Coordinate, 1.5, 0.01);
        }

        [Test]
        private static void SliderSpringSagsByWeightOverStiffness()
        {
            using var world = new World(sleep: false);
            var weight = world.Ball(0.1);
            var slider = world.AddSlider(Body.None, weight, (0, 0, 0), (0, 1, 0), new Drive { Spring = (100, 20, 0) });
            world.Step(3);
            Near(slider.State.Coordinate, -G / 100, 0.01);
            slider.Remove();
            world.Step(1);
            Near(weight.Velocity.Y, -G, 0.01);
        }

        [Test]
        private static void WeldBearsAWeightUntilItIsTooWeak()
        {
            using var world = new World(sleep: false);
            var weld = world.AddWeld(Body.None, world.Ball(0.1), (0, 0, 0));
            world.Step(1);
            Near(weld.State.Force, (0, G, 0), 0.01);
            weld.Drive = new Drive { BreakForce = 5 };
            var stop = world.AdvanceUntil(2, new StopWhen { Events = EventKinds.JointBroke });
            Equal((stop.Reason, world.Events()[stop.Index].Joint), (StopReason.Event, weld));
            Near(world.Events()[stop.Index].Value, G, 0.01);
            Throws<InvalidIdException>("joint", () => _ = weld.State);
        }

        [Test]
        private static void SixAxisJointMovesOnlyOnTheAxesThatItIsGiven()
        {
            using var world = new World(sleep: false);
            var spring = new Drive { Spring = (100, 20, 0) };
            var joint = world.AddSixAxis(Body.None, world.Ball(0.1), (0, 0, 0), y: spring);
            joint.SetAxis(JointAxis.Twist, new Drive { Motor = (2, 100) });
            world.Step(3);
            Near(joint.State.Travel, (0, -G / 100, 0), 0.01);
            Near(joint.State.AngleSpeeds, (0, 0, 2), 0.01);
            Equal((joint.GetAxis(JointAxis.Y), joint.GetAxis(JointAxis.X)), (spring, Drive.Locked));
        }

        [Test]
        private static void WheelSpinsAndSteers()
        {
            using var world = Space();
            var drive = new Drive { Motor = (5, 100), Steering = (0.4, 100) };
            var wheel = world.AddWheel(Body.None, world.Ball(0.3), (0, 0, 0), drive: drive);
            world.Step(1);
            Near(wheel.State.Angles.Y, 0.4, 0.01);
            Near(wheel.State.AngleSpeeds.Z, 5, 0.01);
        }

        [Test]
        private static void GearTurnsAPinionThatMovesARack()
        {
            using var world = Space();
            var (driver, pinion, rack) = (world.Ball(0.3), world.Ball(0.3, (1, 0, 0)), world.Ball(0.3, (2, 0, 0)));
            world.AddHinge(Body.None, driver, (0, 0, 0), (0, 0, 1), new Drive { Motor = (2, 100) });
            world.AddJoint(JointKind.Hinge, Body.None, pinion, new JointFrame((1, 0, 0)), new JointFrame((0, 0, 0)));
            world.AddSlider(Body.None, rack, (2, 0, 0), (0, 1, 0));
            world.AddGear(driver, pinion, (0, 0, 0), (1, 0, 0), 1.5, (0, 0, 1));
            world.AddRack(pinion, rack, (1, 0, 0), (0, 0, 1), (0, 1, 0), 0.5);
            world.Step(1);
            Near(rack.Velocity, (0, -1.5, 0), 0.01);
        }

        [Test]
        private static void PulleyWithARatioOfTwoLiftsOneOfTwoEqualWeights()
        {
            using var world = new World();
            var (a, b) = (world.Ball(0.1), world.Ball(0.1, (3, 0, 0)));
            world.AddPulley(a, b, a.Position, b.Position, (0, 5, 0), (3, 5, 0), 2);
            world.Step(1);
            Near(b.Velocity.Y, G / 5, 0.01);
        }

        [Test]
        private static void DriveReadsBackAsSet()
        {
            using var world = Space();
            var drive = new Drive
            {
                Limit = (-1, 1), Cone = 0.5, Motor = (2, 3), Spring = (4, 5, 0.25), BreakForce = 6, BreakTorque = 7,
                ConeY = 0.75, Friction = 8, Hold = (9, 10, 11),
                Target = new Target(Quat.Identity, 12, 13, spin: (1, 2, 3)),
            };
            var pivot = world.AddPivot(world.Ball(1), world.Ball(1, (3, 0, 0)), (1, 0, 0), drive: drive);
            Equal(world.GetJoint(pivot.Id).Drive, drive);
            pivot.Drive = default;
            Equal(pivot.Drive, default);
        }

        [Test]
        private static void FieldReturnsABallAfterHalfASpringPeriod()
        {
            using var world = Space();
            var core = world.Fixed(ShapeDef.Sphere(0.1));
            var field = world.AddField(core, radius: 3, stiffness: 1, damping: 5);
            (field.Radius, field.Stiffness, field.Damping) = (1, 100, 0);
            Equal((field.Body, field.Radius, field.Stiffness, field.Damping), (core, 1.0, 100.0, 0.0));
            var ball = world.Ball(0.1, (2.1, 0, 0), (-2, 0, 0));
            var stop = world.AdvanceUntil(2, new StopWhen { Events = EventKinds.FieldLeft });
            Equal(world.Events()[stop.Index].Field, world.GetField(field.Id));
            Near(world.Time - 0.5, Math.PI / 10, 0.01);
            Near(ball.Velocity, (2, 0, 0), 0.01);
            field.Remove();
            Throws<InvalidIdException>("field", () => _ = field.Radius);
        }
    }
}
