using System;
using System.Collections.Generic;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;

namespace Carom.Tests
{
    internal static class ComponentTests
    {
        [Test]
        private static void DroppedBallMovesItsTransformAndReportsItsBounce()
        {
            var world = NewScene(gravity: 8);
            var floor = Place(Form.Plane, (0, 0, 0), BodyKind.Static);
            var ball = Place(Form.Sphere, (0, 4.5, 0));
            var hits = new List<Impact>();
            ball.Hit += hits.Add;
            for (var frame = 0; frame < 4; frame++)
            {
                Player.Frame(0.375f);
            }
            Near(ball.Where(), (0, 3.5, 0), Rounding);
            Equal(hits.Count, 1);
            Near(hits[0].Time, 1);
            True(world.ComponentOf(hits[0].A) == floor);
        }

        [Test]
        private static void ScaleAppliesToEveryForm()
        {
            var corner = new Mesh
            {
                vertices = Array.ConvertAll(new Vec3[] { (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1) }, Conversions.ToUnity),
                triangles = new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 },
            };
            var volumes = new[]
            {
                (Form.Sphere, 36 * Math.PI), (Form.Box, 24), (Form.Capsule, 22 * Math.PI / 3), (Form.Cylinder, 6 * Math.PI),
                (Form.Ellipsoid, 4 * Math.PI), (Form.Hull, 4), (Form.Mesh, 4),
            };
            foreach (var (form, volume) in volumes)
            {
                NewScene();
                var solid = Place(form, (0, 0, 0), prepare: body =>
                    (body.transform.localScale, body.GetComponent<CaromShape>().mesh) = (new Vector3(2, 6, -2), corner));
                Near(solid.Body.Mass, 1000 * volume);
            }
        }

        [Test]
        private static void ShapesBelowABodyMakeACompoundInItsFrame()
        {
            foreach (var planar in new[] { false, true })
            {
                NewScene(planar: planar);
                var hammer = Place(Form.Box, (5, 0, 0), prepare: body =>
                {
                    body.transform.rotation = Quat.FromAxisAngle((0, 0, 1), Math.PI / 2).ToUnity();
                    var head = new GameObject("head").AddComponent<CaromShape>();
                    (head.transform.parent, head.transform.position) = (body.transform, new Vector3(5, 4, 0));
                    (head.form, head.material) = (Form.Box, ScriptableObject.CreateInstance<CaromMaterial>());
                    head.material.density = 3000;
                });
                Near(hammer.Body.Mass, 4000);
                Near(hammer.Body.CentreOfMass, (3, 0, 0), Rounding);
            }
        }

        [Test]
        private static void MaterialPassesOnItsCurves()
        {
            NewScene();
            var resin = ScriptableObject.CreateInstance<CaromMaterial>();
            resin.restitutionCurve = new[] { new CaromMaterial.CurvePoint { speed = 1, value = 0.9 } };
            resin.frictionCurve = new[] { new CaromMaterial.CurvePoint { speed = 2, value = 0.1 } };
            var ball = Place(Form.Sphere, (0, 0, 0), prepare: body => body.material = resin);
            var def = ball.Body.Material.Def;
            Equal((def.RestitutionCurve[0], def.FrictionCurve[0]), ((1.0, 0.9), (2.0, 0.1)));
        }

        [Test]
        private static void KinematicBodyStrikesOnTheWayToItsTransform()
        {
            NewScene();
            var paddle = Place(Form.Sphere, (0, 0, 0), BodyKind.Kinematic);
            var ball = Place(Form.Sphere, (3, 0, 0));
            paddle.transform.position = new Vector3(4, 0, 0);
            Player.Frame(0);
            Player.Frame(1);
            Near(ball.Where(), (7, 0, 0), Rounding);
            Near(paddle.Body.Position, (4, 0, 0));
        }

        [Test]
        private static void CarriedBodyFallsOnceItIsMadeDynamic()
        {
            NewScene(gravity: 8);
            var crate = Place(Form.Box, (0, 0, 0));
            crate.SetKind(BodyKind.Kinematic);
            crate.transform.position = new Vector3(0, 10, 0);
            Player.Frame(1);
            Player.Frame(1);
            crate.SetKind(BodyKind.Dynamic);
            Player.Frame(1);
            Near(crate.Where(), (0, 6, 0), Rounding);
        }

        [Test]
        private static void PlanarBodyKeepsItsDepth()
        {
            NewScene(gravity: 8, planar: true);
            var sprite = Place(Form.Sphere, (0, 0, 7));
            Player.Frame(1);
            Near(sprite.Where(), (0, -4, 7), Rounding);
        }

        [Test]
        private static void BulletCrossesASensorAndIsDeactivatedByItsImpact()
        {
            var world = NewScene();
            var gate = Place(Form.Box, (3, 0, 0), BodyKind.Static, body => body.sensor = true);
            Place(Form.Sphere, (9, 0, 0), BodyKind.Static);
            var bullet = Place(Form.Sphere, (0, 0, 0), prepare: body =>
                (body.velocity, body.onImpact) = (new Vector3(100, 0, 0), OnImpact.Vanish));
            var (crossings, hits) = (new List<SensorEvent>(), new List<Impact>());
            gate.Sensed += crossings.Add;
            bullet.Hit += hits.Add;
            Player.Frame(1);
            Equal((crossings.Count, hits.Count, bullet.gameObject.activeSelf, world.World.BodyCount), (2, 1, false, 2));
            Near((crossings[0].Time, crossings[1].Time, hits[0].Time), (0.02, 0.04, 0.08), Rounding);
        }

        [Test]
        private static void BodyIsInItsWorldOnlyWhileEnabled()
        {
            var world = NewScene();
            var ball = Place(Form.Sphere, (0, 0, 0));
            var shape = ball.Body.Shape;
            ball.gameObject.SetActive(false);
            Equal((world.World.BodyCount, ball.Body), (0, Body.None));
            Throws<InvalidIdException>("shape", () => _ = shape.Info);
            ball.gameObject.SetActive(true);
            True(ball.Body.Exists);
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
        private static void HandlerMayUnloadTheScene()
        {
            var world = NewScene(gravity: 8).World;
            Place(Form.Plane, (0, 0, 0), BodyKind.Static).Hit += _ => Player.UnloadScene();
            Place(Form.Sphere, (0, 4.5, 0));
            Player.Frame(4);
            True(world.IsDisposed);
        }

        [Test]
        private static void MistakesNameTheirObject()
        {
            NewScene();
            Throws<InvalidOperationException>("Hull needs a mesh", () => Place(Form.Hull, (0, 0, 0)));
            Throws<InvalidOperationException>("Plane was refused", () => Place(Form.Plane, (0, 0, 0)));
            var bare = new GameObject("bare").AddComponent<CaromBody>();
            Throws<InvalidOperationException>("bare needs a CaromShape", () => bare.gameObject.SetActive(true));
            Player.UnloadScene();
            Throws<InvalidOperationException>("Box needs a CaromWorld", () => Place(Form.Box, (0, 0, 0)));
        }

        [Test]
        private static void AdvancingLeavesNoGarbage()
        {
            var world = NewScene(gravity: 8);
            Place(Form.Plane, (0, 0, 0), BodyKind.Static);
            var paddle = Place(Form.Box, (5, 5, 0), BodyKind.Kinematic);
            var bounces = 0;
            Place(Form.Sphere, (0, 4.5, 0)).Hit += _ => bounces++;
            NoGarbage(() =>
            {
                paddle.transform.position -= new Vector3(-1, 0, 0);
                world.Advance(0.1);
            });
            Equal(bounces, 10);
        }
    }
}
