using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class PoolTests
    {
        [Test]
        private static void ABounceReadsBothCurves()
        {
            using var world = Space();
            var material = world.AddMaterial(new MaterialDef
            {
                RestitutionCurve = new[] { (1.0, 0.9), (5.0, 0.5) },
                FrictionCurve = new[] { (0.0, 0.3), (10.0, 0.1), (20.0, 0.0) },
            });
            Equal((material.Def.FrictionCurve[1], material.Def.RestitutionCurve.Length), ((10.0, 0.1), 2));
            world.Floor(material);
            var ball = world.Ball(0.5, (0, 1, 0), (10, -3, 0), material);
            world.Step(1);
            Near(ball.Velocity, (10 - 0.1 * 1.7 * 3, 0.7 * 3, 0));
            Throws<LimitException>("32", () => _ = new MaterialDef { FrictionCurve = new (double, double)[33] });
        }

        [Test]
        private static void ACueIsPredictedAsItIsPlayed()
        {
            using var world = Space();
            var ball = world.Ball(0.5);
            var cue = new CueDef((1, 0, 0), 2) { Mass = 3, EndMass = 0.05, Offset = (0.5, 0) };
            using var prediction = world.Predict(1, new[] { ball.GetStroke(cue).Trial });
            var stroke = ball.Strike(cue);
            Near(stroke.Squirt, Math.Atan(2.5 * 0.5 * Math.Sqrt(0.75) / (1 + 20 + 2.5 * 0.75)));
            True(!stroke.Miscue);
            world.Step(1);
            Near(ball.Position, stroke.Impulse);
            Equal(prediction.PositionAt(ball, 1), ball.Position);
            Throws<InvalidArgumentException>("misses", () => ball.Strike(new CueDef { Offset = (1, 0) }));
        }
    }
}
