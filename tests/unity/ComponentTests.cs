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
            var corner = Corner();
            var volumes = new[]
            {
                (Form.Sphere, 36 * Math.PI), (Form.Box, 24), (Form.Capsule, 34 * Math.PI / 3), (Form.Cylinder,
                    12 * Math.PI),
                (Form.Ellipsoid, 4 * Math.PI), (Form.Hull, 4), (Form.Mesh, 4),
            };
            foreach (var (form, volume) in volumes)
            {
                NewScene();
                var solid = Place(form, (0, 0, 0), prepare: body =>
                    (body.transform.localScale, body.GetComponent<CaromShape>().mesh) =
                        (new Vector3(2, 6, -2), corner));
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
                    var head = Collider(Form.Box, (4, 0, 0), body);
                    head.material = ScriptableObject.CreateInstance<CaromMaterial>();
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
            Player.Frame(0);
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
        private static void ChildBodyIsNotDraggedByItsParent()
        {
            NewScene();
            var child = Place(Form.Sphere, (0, 5, 0));
            var parent = Place(Form.Sphere, (0, 0, 0));
            parent.Body.Velocity = (1, 0, 0);
            Player.Frame(1);
            child.transform.SetParent(parent.transform);
            Player.Frame(1);
            Near(child.Where(), (0, 5, 0), Rounding);
            Near(parent.Where(), (2, 0, 0), Rounding);
        }

        [Test]
        private static void TeleportedKinematicBodyStrikesNothingOnTheWay()
        {
            var world = NewScene();
            var (paddle, ball) = (Place(Form.Sphere, (0, 0, 0), BodyKind.Kinematic), Place(Form.Sphere, (3, 0, 0)));
            var sail = Collider(Form.Mesh, (0, 0, 5), paddle);
            sail.mesh = Corner();
            Player.Frame(1);
            paddle.transform.position = Vector3.right;
            Player.Frame(1);
            paddle.Teleport(new Vector3(6, 0, 0));
            True(world.Under(6.1f, 5.1f).Shape == sail);
            Player.Frame(1);
            Near(ball.Where(), (3, 0, 0));
            Near(paddle.Body.Position, (6, 0, 0));
        }

        [Test]
        private static void LocksOfEverythingHoldABodyStill()
        {
            NewScene(gravity: 8);
            var ball = Place(Form.Sphere, (0, 1, 0), prepare: body => body.locks = unchecked((Locks)(-1)));
            Player.Frame(1);
            Near(ball.Where(), (0, 1, 0));
        }

        [Test]
        private static void AdvancingLeavesNoGarbage()
        {
            var world = NewScene(gravity: 8);
            Place(Form.Plane, (0, 0, 0), BodyKind.Static);
            var paddle = Place(Form.Box, (5, 5, 0), BodyKind.Kinematic);
            var bounces = 0;
            var ball = Place(Form.Sphere, (0, 4.5, 0));
            ball.Hit += _ => bounces++;
            ball.CollisionEntered += _ => bounces++;
            NoGarbage(() =>
            {
                paddle.transform.position -= new Vector3(-1, 0, 0);
                world.Advance(0.1);
            });
            Equal(bounces, 20);
        }
    }
}
