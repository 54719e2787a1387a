using System;
using System.Linq;
using Carom.Samples;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;

namespace Carom.Tests
{
    internal static class SampleTests
    {
        [Test]
        private static void LineTurnsAtTheFloorAndEndsWhereTheShotDoes()
        {
            NewScene();
            Player.Frame(0.5f);
            Place(Form.Plane, (0, 0, 0), BodyKind.Static);
            var aim = new GameObject("aim").AddComponent<AimLine>();
            var line = aim.GetComponent<LineRenderer>();
            aim.ball = Place(Form.Sphere, (0, 1.5, 0), prepare: body => body.mass = 2);
            (aim.impulse, aim.duration) = (new Vector3(2, -8, 0), 2);
            Player.Frame(0);
            Vec3[] path = { (0, 1.5, 0), (0.25, 0.5, 0), (2, 7.5, 0) };
            Equal(line.positionCount, path.Length);
            for (var i = 0; i < path.Length; i++)
            {
                Near(line.GetPosition(i).ToCarom(), path[i], Rounding);
            }
            aim.Shoot();
            Player.Frame(2);
            Near(aim.ball.Where(), path[2], Rounding);
        }

        [Test]
        private static void PoolShotFollowsItsLineAndBallsGoDown()
        {
            var game = new GameObject("pool").AddComponent<PoolGame>();
            var (line, cue) = (game.GetComponent<LineRenderer>(), game.GetComponent<AimLine>().ball);
            Play(1);
            var corners = Enumerable.Range(0, line.positionCount).Select(line.GetPosition).ToList();
            Vec3? struck = null;
            cue.Hit += hit => struck ??= hit.Point - (0.0285, 0, 0);
            for (var shot = 0; shot < 12; shot++)
            {
                Input.Pressed.Add("Jump");
                Play(20, rate: 10);
                True(cue.Body.Resting && line.enabled, "the cue ball never stopped");
                game.angle += 47;
            }
            True(corners.Any(corner => (corner.ToCarom() - struck.Value).Length < 1e-4), "no corner is at the break");
            var left = game.GetComponentsInChildren<CaromBody>();
            True(game.Potted > 0 && left.Length == 16 - game.Potted, $"{game.Potted} down and {left.Length} left");
            True(left.All(ball => Math.Abs(ball.Where().X) < 1.27 && Math.Abs(ball.Where().Z) < 0.635));
        }

        [Test]
        private static void WalkerRidesTheLiftPushesTheCrateAndClimbsToTheCoin()
        {
            var game = new GameObject("course").AddComponent<WalkerGame>();
            var crate = game.GetComponentsInChildren<CaromBody>().Single(body => body.mass > 0);
            void Hold(string axis, float value, double seconds)
            {
                Input.Held[axis] = value;
                Play(seconds);
                Input.Held.Clear();
                Play(1 / 60.0);
            }

            Hold("Horizontal", -1, 1);
            Play(2 * Math.PI - 1);
            Near(game.Walker.Where(), (-4, 3.01, 0), 0.01);
            Hold("Horizontal", 1, 2.5);
            True(crate.Where().X > 4 && game.Walker.IsGrounded, $"the crate is at {crate.Where()}");
            game.Walker.GetComponent<CaromBody>().Teleport(Vector3.up);
            Hold("Vertical", 1, 1.5);
            Near(game.Walker.Where(), (0, 1.91, 6), 0.01);
            True(game.HasCoin);
        }

        [Test]
        private static void CarJumpsTheRampScattersTheCratesAndSteersRight()
        {
            var game = new GameObject("track").AddComponent<CarGame>();
            var crates = game.GetComponentsInChildren<CaromBody>().Where(body => body.mass < 100).ToList();
            var hasFlown = false;
            Input.Held["Vertical"] = 1;
            for (var frame = 0; frame < 480; frame++)
            {
                Player.Frame(1f / 60);
                hasFlown |= game.Car.Where().Z > 30 && game.Car.Vehicle.State.WheelsOnGround == 0;
            }
            True(hasFlown && crates.Count(crate => crate.Where().Z > 62) >= 2, $"the car is at {game.Car.Where()}");
            var before = game.Car.Where();
            Input.Held["Horizontal"] = 1;
            Play(3);
            True(game.Car.Where().X > before.X + 5, $"the car went from {before} to {game.Car.Where()}");
        }
    }
}
