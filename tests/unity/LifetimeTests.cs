using System;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;
using Object = UnityEngine.Object;

namespace Carom.Tests
{
    internal static class LifetimeTests
    {
        [Test]
        private static void ComponentsMayBeAddedAndFilledInAnyOrder()
        {
            var body = new GameObject("ball").AddComponent<CaromBody>();
            body.velocity = Vector3.right;
            body.gameObject.AddComponent<CaromShape>().radius = 1;
            new GameObject("world").AddComponent<CaromWorld>().gravity = Vector3.zero;
            Player.Frame(2);
            Near(body.Where(), (2, 0, 0));
            Near(body.Body.Mass, 4000 * Math.PI / 3);
        }

        [Test]
        private static void ScriptSeesItsBodyAsItIsEnabled()
        {
            NewScene();
            var rocket = Place(Form.Sphere, (0, 0, 0), prepare: body => body.gameObject.AddComponent<Launcher>());
            rocket.gameObject.SetActive(false);
            rocket.gameObject.SetActive(true);
            Player.Frame(1);
            Near(rocket.Where(), (0, 3, 0));
        }

        [Test]
        private static void PooledObjectsShareOneShapeUntilTheLastIsDestroyed()
        {
            var (world, mesh) = (NewScene(), Corner());
            CaromBody Prop(double x) => Place(Form.Box, (x, 0, 0), prepare: body =>
                Collider(Form.Hull, (0.3, 0.7, 0.1), body, (1, 2, 3)).mesh = mesh);

            var (first, second) = (Prop(0), Prop(10));
            var shape = first.Body.Shape;
            Equal(second.Body.Shape, shape);
            Object.DestroyImmediate(second.gameObject);
            for (var turn = 1; turn < 20; turn++)
            {
                first.gameObject.SetActive(false);
                Equal((world.World.BodyCount, first.Body), (0, Body.None));
                first.gameObject.SetActive(true);
                first.transform.SetPositionAndRotation(77.7f * turn * Vector3.one, Quaternion.AngleAxis(turn,
                    Vector3.one));
                Equal((first.Body.Shape, first.Body.Position), (shape, first.Where()));
            }
            Equal(mesh.Reads, 1);
            Object.DestroyImmediate(first.gameObject);
            Throws<InvalidIdException>("shape", () => _ = shape.Info);
        }

        [Test]
        private static void DomainReloadDisposesTheWorldAndBodiesJoinANewOne()
        {
            var world = NewScene();
            var ball = Place(Form.Sphere, (1, 2, 3));
            var before = world.World;
            Player.ReloadDomain();
            True(before.IsDisposed && ball.Body.World == world.World && !world.World.IsDisposed);
            Near(ball.Body.Position, (1, 2, 3));
        }

        [Test]
        private static void DestroyedWorldIsNotMadeAgainAndItsSurvivorsJoinTheNext()
        {
            var world = NewScene();
            var (ball, floor) = (Place(Form.Sphere, (1, 2, 3)), Collider(Form.Box, (0, 0, 0)));
            var before = world.World;
            Object.DestroyImmediate(world.gameObject);
            Player.Frame(1);
            True(world.World == before && before.IsDisposed && ball.Body == Body.None);
            var next = new GameObject("next").AddComponent<CaromWorld>();
            True(ball.Body.World == next.World && next.Under(0, 0).Shape == floor);
        }

        [Test]
        private static void HandlerMayUnloadTheScene()
        {
            var world = NewScene(gravity: 8).World;
            var (floor, ball) = (Place(Form.Plane, (0, 0, 0), BodyKind.Static), Place(Form.Sphere, (0, 4.5, 0)));
            floor.Hit += _ => Player.UnloadScene();
            ball.CollisionEntered += _ => True(false, "a destroyed ball was told");
            Player.Frame(4);
            True(world.IsDisposed);
        }

        [Test]
        private static void BodyRemovedThroughItsHandleStopsNoOther()
        {
            NewScene(gravity: 2);
            var (gone, kept) = (Place(Form.Sphere, (0, 0, 0)), Place(Form.Sphere, (5, 0, 0)));
            gone.Body.Remove();
            Player.Frame(1);
            Near(kept.Where(), (5, -1, 0));
        }

        [Test]
        private static void MistakesNameTheirObjectAndKeepNoOtherOut()
        {
            var world = NewScene();
            Place(Form.Hull, (0, 0, 0));
            Place(Form.Sphere, (0, 0, 0));
            Logs("Hull needs a mesh");
            Place(Form.Plane, (0, 0, 0));
            Logs("Plane was refused");
            Equal(world.World.BodyCount, 1);
            Player.UnloadScene();
            Place(Form.Box, (0, 0, 0));
            Logs("Box needs a CaromWorld");
        }

        private sealed class Launcher : MonoBehaviour
        {
            private void OnEnable() => GetComponent<CaromBody>().Body.Velocity += (0, 3, 0);
        }
    }
}
