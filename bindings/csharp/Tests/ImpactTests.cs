using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class ImpactTests
    {
        [Test]
        private static void HeadOnImpactIsReportedExactly()
        {
            using var world = Space();
            var a = world.Ball(0.5, velocity: (4, 0, 0));
            var b = world.Ball(0.5, (3, 0, 0));
            b.SetMass(3);
            world.Step(1);
            Equal(world.Impacts().Length, 1);
            var hit = world.Impacts()[0];
            Equal((hit.A, hit.B), (a, b));
            Near((hit.Time, hit.Speed, hit.Impulse), (0.5, 4, 6));
            Near(hit.EnergyLost, 0);
            Near(hit.Point, (2.5, 0, 0));
            Near(hit.Normal, (1, 0, 0));
            Near(a.Velocity, (-2, 0, 0));
            Near(b.Position, (4, 0, 0));
            var totals = world.Statistics();
            Equal((totals.Impacts, totals.Bodies, totals.FreeBodies, totals.Freezes), (1L, 2L, 2L, 0L));
            Near(totals.KineticEnergy, 8);
            Near(totals.Momentum, (4, 0, 0));
        }

        [Test]
        private static void WeightsShareOutTheApproachSpeed()
        {
            var cases = new (Vec3 Weights, double First, double Second)[]
            {
                ((1, 0, 0), 0, 20), ((0, 1, 0), 10, 10), ((0, 0, 1), 0, 0), ((1, 2, 3), 10.0 / 3, 20.0 / 3),
            };
            foreach (var ((elastic, inelastic, heat), first, second) in cases)
            {
                using var world = Space();
                var material = world.AddMaterial(elastic, inelastic, heat, friction: 0);
                var a = world.Ball(30, (-100, 0, 0), (20, 0, 0), material);
                var b = world.Ball(30, material: material);
                world.AdvanceTo(2.5);
                Near(world.Impacts()[0].Time, 2);
                Near(a.Velocity.X, first);
                Near(b.Velocity.X, second);
            }
        }

        [Test]
        private static void PairMaterialOverridesMixingUntilCleared()
        {
            using var world = Space();
            var (rubber, clay) = (world.Elastic(), world.AddMaterial(restitution: 0.2));
            world.Floor(clay);
            var ball = world.Ball(1, material: rubber);
            foreach (var (pair, restitution) in new[] { (clay, 0.2), (Material.None, 0.6) })
            {
                world.SetPairMaterial(rubber, clay, pair);
                (ball.Position, ball.Velocity) = (new Vec3(0, 2, 0), new Vec3(0, -10, 0));
                world.Step(0.2);
                Near(ball.Velocity.Y, 10 * restitution);
            }
        }

        [Test]
        private static void EveryImpactOfALongStepComesInTimeOrder()
        {
            using var world = Space();
            world.Fixed(ShapeDef.Plane((1, 0, 0), -0.2));
            world.Fixed(ShapeDef.Plane((-1, 0, 0), -0.2));
            world.Ball(0.1, velocity: (100, 0, 0));
            world.Step(1);
            var impacts = world.Impacts();
            Equal(impacts.Length, 500);
            for (var i = 0; i < impacts.Length; i++)
            {
                Near(impacts[i].Time, 0.001 + 0.002 * i);
            }
        }

        [Test]
        private static void WorldStopsAtTheFirstMatchingImpact()
        {
            using var world = Space();
            world.Ball(0.5, velocity: (10, 0, 0));
            world.Ball(0.5, (3, 0, 0));
            var last = world.Ball(0.5, (8, 0, 0));
            var stop = world.AdvanceUntil(1, new StopWhen { Impact = true, Body = last });
            Equal((stop.Reason, stop.Index), (StopReason.Impact, 1));
            Near(world.Time, 0.6);
            world.Impacts()[stop.Index].B.Velocity = (-10, 0, 0);
            Equal(world.AdvanceUntil(0.7, new StopWhen { Impact = true, LeastSpeed = 11 }).Reason, StopReason.Time);
            Equal(world.AdvanceUntil(2, new StopWhen { Impact = true, Categories = 2 }).Reason, StopReason.Time);
            Equal(world.Impacts().Length, 1);
        }

        [Test]
        private static void RollingBallStopsWhereItsResistanceSays()
        {
            using var world = new World();
            var cloth = world.AddMaterial(rollingResistance: 0.014);
            world.Floor(cloth);
            var ball = world.Ball(0.5, (0, 0.5, 0), (2, 0, 0), cloth);
            ball.AngularVelocity = (0, 0, -4);
            Equal(world.AdvanceUntil(60, new StopWhen { AllResting = true }).Reason, StopReason.AllResting);
            var slowing = 5.0 / 7 * 0.014 * G;
            Near(world.Time, 2 / slowing, 1e-6);
            Near(ball.Position.X, 2 / slowing, 1e-6);
            True(ball.Resting);
            True(Array.Exists(world.Events().ToArray(), seen => seen.Kind == EventKind.Rested && seen.A == ball));
            Equal(world.SensorEvents().Length, 0);
        }

        [Test]
        private static void SensorReportsEnteringAndLeavingWithinOneStep()
        {
            using var world = Space();
            var slab = world.AddShape(ShapeDef.Box((0.1, 5, 5)));
            var sensor = world.AddBody(slab, world.Elastic(), BodyKind.Static, (4.1, 0, 0), sensor: true);
            var ball = world.Ball(0.25, velocity: (100, 0, 0));
            world.Step(0.1);
            var events = world.SensorEvents();
            Equal(events.Length, 2);
            Equal(
                (events[0].Sensor, events[0].Body, events[0].Entered, events[1].Entered), (sensor, ball, true, false));
            Near(events[0].Time, 0.0375, 1e-6);
            Near(events[1].Time, 0.0445, 1e-6);
            ball.Velocity = (-100, 0, 0);
            var stop = world.AdvanceUntil(1, new StopWhen { Events = EventKinds.SensorLeft });
            Equal((stop.Reason, world.Events()[stop.Index].Kind), (StopReason.Event, EventKind.SensorLeft));
            Near(ball.Position.X, 3.75, 1e-6);
        }

        [Test]
        private static void VanishingBulletHitsOnlyTheFirstTarget()
        {
            using var world = Space();
            var bullet = world.Ball(0.01, velocity: (300, 0, 0));
            (bullet.OnImpact, bullet.UserData) = (OnImpact.Vanish, 7);
            world.Fixed(ShapeDef.Sphere(0.5), (2, 0, 0));
            world.Fixed(ShapeDef.Sphere(0.5), (-2, 0, 0));
            world.Step(0.1);
            Equal((world.Impacts().Length, bullet.Exists, world.BodyCount), (1, false, 2));
            True(Array.Exists(world.Events().ToArray(), seen => seen.Kind == EventKind.Vanished && seen.A == bullet));
            Equal(world.Impacts()[0].A.UserData, 7UL);
            world.Step(0.1);
            Throws<InvalidIdException>("body", () => _ = bullet.UserData);
        }

        [Test]
        private static void WallSettingsDecideHowABallLeaves()
        {
            var cases = new (Action<Body, Body> Prepare, double Speed, int Reported)[]
            {
                ((ball, wall) => wall.Kick = 3, -5, 1),
                ((ball, wall) => wall.Enabled = false, 2, 0),
                ((ball, wall) => wall.OneWay = (1, 0, 0), 2, 0),
                ((ball, wall) => wall.OneWay = (-1, 0, 0), -2, 1),
                ((ball, wall) => (wall.Category, ball.Mask) = (2UL, 1UL), 2, 0),
                ((ball, wall) => ball.World.SetPairRule(ball, wall, PairRule.Never), 2, 0),
                ((ball, wall) => ball.OnImpact = OnImpact.PassThrough, 2, 1),
                ((ball, wall) => ball.Reports = wall.Reports = Reports.None, -2, 0),
                ((ball, wall) => ball.ReportSpeed = wall.ReportSpeed = 3, -2, 0),
            };
            foreach (var (prepare, speed, reported) in cases)
            {
                using var world = Space();
                var ball = world.Ball(0.1, velocity: (2, 0, 0));
                prepare(ball, world.Fixed(ShapeDef.Box((0.1, 1, 1)), (1, 0, 0)));
                world.Step(1);
                Near(ball.Velocity.X, speed);
                Equal(world.Impacts().Length, reported);
            }
        }
    }
}
