using System.Linq;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;

namespace Carom.Tests
{
    internal static class MoverTests
    {
        [Test]
        private static void CharacterJumpsOneParabolaAtAnyFrameRate()
        {
            foreach (var (rate, planar) in new[] { (10, false), (60, true), (240, false) })
            {
                NewScene(gravity: 10, planar);
                Collider(Form.Plane, (0, 0, 0));
                var shape = Collider(Form.Capsule, (0, 0.2, 0));
                shape.centre = Vector3.up;
                var player = shape.gameObject.AddComponent<CaromCharacter>();
                Play(0.5, rate);
                True(player.IsGrounded);
                player.velocity = new Vector3(2, 0, 0);
                player.Jump(5);
                Play(0.5, rate);
                Near(player.Where(), (1, 1.26, 0), 1e-4);
                True(!player.IsGrounded);
                Play(1, rate);
                Near(player.Where(), (3, 0.01, 0), 1e-4);
            }
        }

        [Test]
        private static void CharacterTurnsWithItsPlatformAndWithItsTransform()
        {
            NewScene(gravity: 10);
            var table = Place(Form.Box, (0, -0.5, 0), BodyKind.Kinematic, body =>
                body.transform.localScale = new Vector3(9, 1, 9));
            var player = Collider(Form.Capsule, (2, 1.01, 0)).gameObject.AddComponent<CaromCharacter>();
            Player.Frame(0);
            player.transform.rotation = Quaternion.AngleAxis(90, Vector3.up);
            for (var frame = 1; frame <= 90; frame++)
            {
                table.transform.rotation = Quaternion.AngleAxis(frame, Vector3.up);
                Player.Frame(1f / 60);
            }
            Near(player.Where(), (0, 1.01, -2), 1e-3);
            Near((player.transform.rotation * Vector3.forward).ToCarom(), (0, 0, -1), 1e-3);
        }

        [Test]
        private static void CharacterWithBadInputIsLoggedAndTheWorldGoesOn()
        {
            var world = NewScene();
            Collider(Form.Capsule, (0, 0, 0)).gameObject.AddComponent<CaromCharacter>().velocity.x = float.NaN;
            Player.Frame(1);
            Logs("Capsule was refused");
            Near(world.World.Time, 1);
        }

        [Test]
        private static void WheelsCarryTheirCarSteerToTheRightAndSurviveSetActive()
        {
            NewScene(gravity: 10);
            Collider(Form.Plane, (0, 0, 0));
            var chassis = Place(Form.Box, (0, 0.6, 0), prepare: body =>
                (body.mass, body.Shape().halfExtents) = (1000, new Vector3(0.8f, 0.2f, 2)));
            var car = chassis.gameObject.AddComponent<CaromVehicle>();
            var wheels = new[] { (1, 1), (-1, 1), (1, -1), (-1, -1) }.Select(corner =>
            {
                var wheel = new GameObject("wheel").AddComponent<CaromWheel>();
                wheel.transform.SetParent(chassis.transform, false);
                wheel.transform.localPosition = new Vector3(0.8f * corner.Item1, -0.25f, 1.3f * corner.Item2);
                (wheel.radius, wheel.visual) = (0.35, new GameObject("tyre").transform);
                wheel.visual.rotation = Quaternion.AngleAxis(-90, Vector3.forward);
                return wheel;
            }).ToList();
            Play(1);
            car.gameObject.SetActive(false);
            Equal(car.Vehicle, Vehicle.None);
            car.gameObject.SetActive(true);
            car.steering = 1;
            Play(2);
            Near(wheels.Sum(wheel => wheel.State.Load), 10000, 0.01);
            Near(wheels[3].visual.Where(), (-0.8, 0.35, -1.3), 0.01);
            Near(wheels[3].visual.up.ToCarom(), (1, 0, 0), 0.01);
            True(wheels[0].visual.up.z < -0.4, "a front axle must turn clockwise, seen from above");
            car.throttle = 0.3f;
            Play(2);
            True(car.Where().X > 0.3 && car.Where().Z > 1, $"it is at {car.Where()}");
        }
    }
}
