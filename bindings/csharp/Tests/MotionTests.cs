using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class MotionTests
    {
        [Test]
        private static void ForcesAndAccelerationsAddToScaledGravity()
        {
            using var world = new World();
            var ball = world.Ball(1);
            ball.SetMass(2);
            (ball.Acceleration, ball.Force, ball.GravityScale) = (new Vec3(1, 0, 0), new Vec3(0, 0, 6), 0.5);
            world.Step(2);
            Near(ball.Position, (2, -G, 6));
            Near(world.Time, 2);
        }

        [Test]
        private static void DragSlowsExponentially()
        {
            using var world = Space();
            var ball = world.Ball(1, velocity: (3, 0, 0));
            (ball.AngularVelocity, ball.LinearDrag, ball.AngularDrag) = (new Vec3(0, 2, 0), 0.5, 1);
            world.Step(2);
            Near(ball.Velocity.X, 3 * Math.Exp(-1), 1e-4);
            Near(ball.AngularVelocity.Y, 2 * Math.Exp(-2), 1e-4);
        }

        [Test]
        private static void ImpulseOffCentreGivesSpin()
        {
            using var world = Space();
            var ball = world.Ball(1, (5, 0, 0));
            ball.ApplyImpulse((1, 0, 0));
            ball.ApplyImpulse((2, 0, 0), point: (5, 0.5, 0));
            ball.ApplyAngularImpulse((0.4, 0, 0));
            Near(ball.State.Velocity, (3, 0, 0));
            Near(ball.State.AngularVelocity, (1, 0, -2.5));
        }

        [Test]
        private static void ScheduledImpulseActsInsideAStep()
        {
            using var world = Space();
            var ball = world.Ball(1);
            ball.ScheduleImpulse(0.25, (4, 0, 0), offset: (0, 0.1, 0));
            world.Step(1);
            Near(ball.Position, (3, 0, 0));
            Near(ball.AngularVelocity, (0, 0, -1));
        }

        [Test]
        private static void KinematicBodyArrivesOnTimeAndStops()
        {
            using var world = Space();
            var paddle = world.Ball(1);
            paddle.Kind = BodyKind.Kinematic;
            paddle.MoveTo((4, 0, 0), Quat.FromAxisAngle((0, 1, 0), 1), arrivalTime: 2);
            world.AdvanceTo(1);
            Near(paddle.Position, (2, 0, 0));
            world.AdvanceTo(3);
            Near(paddle.Position, (4, 0, 0));
            Near(paddle.Rotation.Y, Math.Sin(0.5));
        }

        [Test]
        private static void PoseReadsBackAsSet()
        {
            using var world = Space();
            var ball = world.Ball(1);
            ball.SetPose((1, 2, 3), (0, 0, 3, 4));
            Near(ball.Position, (1, 2, 3));
            Near((ball.Rotation.Z, ball.Rotation.W), (0.6, 0.8));
            ball.Rotation = (1, 0, 0, 0);
            Near(ball.Rotation.X, 1);
        }

        [Test]
        private static void SatelliteKeepsItsCircularOrbit()
        {
            using var world = Space();
            var planet = world.Fixed(ShapeDef.Sphere(1));
            planet.Attraction = 40;
            var satellite = world.Ball(0.1, (10, 0, 0), (0, 0, 2));
            world.Step(5 * Math.PI);
            Near(satellite.Position, (-10, 0, 0), 1e-3);
            Equal(planet.Attraction, 40.0);
        }

        [Test]
        private static void StackSleepsUntilWoken()
        {
            using var world = new World(threads: 2);
            var (wood, cube) = (world.AddMaterial(), world.AddShape(ShapeDef.Box((0.5, 0.5, 0.5))));
            world.Floor(wood);
            world.AddBody(cube, wood, position: (0, 0.5, 0));
            var top = world.AddBody(cube, wood, position: (0, 1.5, 0));
            world.Step(5);
            True(top.Resting);
            Near(top.Position, (0, 1.5, 0), 0.01);
            top.Wake();
            True(!top.Resting);
        }

        [Test]
        private static void ConveyorBringsACrateToItsOwnSpeed()
        {
            using var world = new World();
            var rubber = world.AddMaterial();
            world.Floor(rubber).SurfaceVelocity = (1, 0, 0);
            var crate = world.AddBody(world.AddShape(ShapeDef.Box((0.5, 0.5, 0.5))), rubber, position: (0, 0.5, 0));
            world.Step(2);
            Near(crate.Velocity.X, 1, 0.01);
        }
    }
}
