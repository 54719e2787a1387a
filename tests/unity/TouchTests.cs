using System;
using System.Collections.Generic;
using System.Linq;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;

namespace Carom.Tests
{
    internal static class TouchTests
    {
        [Test]
        private static void BounceEntersAndExitsInOneFrameAndNamesBothShapes()
        {
            NewScene();
            var post = Place(Form.Box, (5, 0, 0), BodyKind.Static);
            var top = Collider(Form.Box, (0, 3, 0), post);
            var ball = Place(Form.Sphere, (0, 3, 0), prepare: body =>
                (body.velocity, body.mass) = (new Vector3(8, 0, 0), 2));
            var (ofBall, ofTop, ofFoot, ofPost) = (new Log(ball), new Log(top), new Log(post.Shape()), new Log(post));
            Player.Frame(1);
            Equal((ofBall.Text, ofTop.Text, ofFoot.Text, ofPost.Text), ("CX", "CX", "", "CX"));
            var touch = ofBall.Touches[0];
            True(touch.Shape == ball.Shape() && touch.Other == top && touch.OtherBody == post);
            Near((touch.Time, touch.Speed, touch.Impulse), (0.5, 8, 32));
            Near(touch.Point.ToCarom(), (4.5, 3, 0));
            Near((touch.Normal.x, ofTop.Touches[0].Normal.x, 0), (-1, 1, 0));
        }

        [Test]
        private static void SlidingCrateEntersOnceStaysInEachFrameAndExitsAtTheEdge()
        {
            foreach (var rate in new[] { 30, 60, 240 })
            {
                NewScene(gravity: 10);
                var table = Collider(Form.Box, (0, -0.5, 0), scale: (10, 1, 10));
                var crate = Place(Form.Box, (0, 0.55, 0), prepare: body =>
                    (body.velocity, body.material.elastic, body.material.inelastic) = (new Vector3(5, 0, 0), 0, 1));
                var log = new Log(crate);
                Play(0.8, rate);
                Near(log.Text.Length, 0.7 * rate, 0.1);
                Equal(log.Text.TrimEnd('s'), "C");
                True(log.Touches.All(touch =>
                    touch.Other == table && touch.OtherBody == null && touch.Normal.y > 0.99));
                Play(1, rate);
                True(log.Text.EndsWith("sX"), log.Text);
            }
        }

        [Test]
        private static void RestingCrateIsQuietUntilItsFloorGoes()
        {
            NewScene(gravity: 10);
            var (floor, crate) = (Collider(Form.Plane, (0, 0, 0)), Place(Form.Box, (0, 0.5, 0), prepare: Dull));
            var log = new Log(crate);
            Play(2);
            var heard = log.Text;
            Play(1);
            floor.gameObject.SetActive(false);
            Play(1);
            Equal((heard.TrimEnd('s'), log.Text), ("C", heard + "X"));
            True(log.Touches.Last().Other == floor);
        }

        [Test]
        private static void TriggerOnAPartReportsAndTheRestOfItsBodyStillCollides()
        {
            NewScene();
            var guard = Place(Form.Box, (10, 0, 0), BodyKind.Kinematic);
            var ears = Collider(Form.Sphere, (0, 0, 0), guard, (6, 6, 6));
            ears.isTrigger = true;
            var thief = Place(Form.Sphere, (0, 0, 0), prepare: body => body.velocity = new Vector3(2, 0, 0));
            var (ofEars, ofThief) = (new Log(ears), new Log(thief));
            Play(7, rate: 1);
            Equal((ofEars.Text, ofThief.Text), ("TtL", "TCtXL"));
            Near((ofEars.Touches[0].Time, ofEars.Touches[2].Time, 0), (3.25, 5.75, 0));
            True(ofThief.Touches[0].Other == ears && ofEars.Touches[0].OtherBody == thief);
        }

        [Test]
        private static void BodyOfOnlyATriggerFallsThroughWhatItReports()
        {
            NewScene(gravity: 2);
            Collider(Form.Box, (0, -5, 0));
            var probe = Place(Form.Sphere, (0, 0, 0), prepare: body => body.Shape().isTrigger = true);
            var log = new Log(probe);
            Player.Frame(4);
            Equal(log.Text, "TL");
            Near(probe.Where(), (0, -16, 0), Rounding);
        }

        /// <summary>C, s and X are a collision's entry, stay and exit. T, t and L are a trigger's.</summary>
        private sealed class Log
        {
            internal readonly List<CaromTouch> Touches = new List<CaromTouch>();
            internal string Text = "";

            internal Log(CaromCollidable of)
            {
                Action<CaromTouch> As(char letter) => touch =>
                {
                    Text += letter;
                    Touches.Add(touch);
                };

                of.CollisionEntered += As('C');
                of.CollisionStayed += As('s');
                of.CollisionExited += As('X');
                of.TriggerEntered += As('T');
                of.TriggerStayed += As('t');
                of.TriggerExited += As('L');
            }
        }
    }
}
