using Carom.Samples;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;

namespace Carom.Tests
{
    internal static class AimLineTests
    {
        [Test]
        private static void LineTurnsAtTheFloorAndEndsWhereTheShotDoes()
        {
            NewScene();
            Player.Frame(0.5f);
            Place(Form.Plane, (0, 0, 0), BodyKind.Static);
            var aim = new GameObject("aim").AddComponent<AimLine>();
            var line = aim.gameObject.AddComponent<LineRenderer>();
            aim.ball = Place(Form.Sphere, (0, 1.5, 0), prepare: body => body.mass = 2);
            (aim.impulse, aim.duration) = (new Vector3(2, -8, 0), 2);
            aim.gameObject.SetActive(true);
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
    }
}
