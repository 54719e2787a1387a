using System;

namespace Carom.Tests
{
    internal static class RewindTests
    {
        [Test]
        private static void APredictionHasTheImpactAndPathsThatAreThenPlayed()
        {
            using var world = Scenes.Space();
            world.Step(1);
            Body a = world.Ball(0.5), b = world.Ball(0.5, (3, 0, 0));
            var before = world.StateHash();
            using var prediction = world.Predict(2, new[] { new TrialImpulse(a, (2, 0, 0)) });
            Expect.Equal(world.StateHash(), before);
            Expect.True(prediction.StartTime == 1 && prediction.Duration == 2 && prediction.Impacts.Length == 1);
            Expect.True(prediction.Impacts[0].A == a && prediction.Events[0].Kind == EventKind.Woke);
            Expect.Near(prediction.Impacts[0].Time, 2);
            Expect.Near(prediction.PositionAt(b, 1.5), (4, 0, 0));
            Expect.Near(prediction.Line(b)[1], (5, 0, 0));
            Expect.Throws<InvalidArgumentException>("past", () => prediction.PositionAt(b, 2.1));

            a.ApplyImpulse((2, 0, 0));
            world.Step(2);
            Expect.Equal(world.Impacts()[0].Time, prediction.Impacts[0].Time);
            Expect.Equal(b.Position, prediction.PositionAt(b, 2));
        }

        [Test]
        private static void AimingAndRollingBackLeaveNoGarbage()
        {
            using var world = Scenes.Space();
            var cue = world.Ball(0.5);
            world.Ball(0.5, (3, 0, 0));
            var trials = new[] { new TrialImpulse(cue, (2, 0, 0), new Vec3(0, 0.1, 0)) };
            using var prediction = world.Predict(1);
            using var saved = world.Clone();
            Expect.NoGarbage(() =>
            {
                world.Predict(5, trials, maxImpacts: 1, reuse: prediction).Line(cue);
                world.Clone(reuse: saved);
                world.Step(0.1);
                world.Restore(saved);
                world.StateHash();
            });
            Expect.Near(prediction.Duration, 1);
        }

        [Test]
        private static void APredictionOutlivesItsWorldButNotItsOwnDisposal()
        {
            var world = Scenes.Space();
            var ball = world.Ball(0.5, velocity: (1, 0, 0));
            var prediction = world.Predict(2);
            world.Dispose();
            Expect.Near(prediction.PositionAt(ball, 2), (2, 0, 0));
            prediction.Dispose();
            Expect.Throws<ObjectDisposedException>("Prediction", () => prediction.PositionAt(ball, 1));
        }

        [Test]
        private static void ARestoredWorldHasItsOldBodies()
        {
            using var world = Scenes.Space();
            var old = world.Ball(0.5, velocity: (1, 0, 0));
            using var saved = world.Clone();
            old.Remove();
            var added = world.Ball(0.5);
            Expect.Equal(world.FirstDifference(saved), saved.GetBody(old.Id));
            world.Step(1);
            world.Restore(saved);
            Expect.True(old.Exists && !added.Exists && world.Time == 0);
            Expect.Equal(world.FirstDifference(saved), Body.None);
        }

        [Test]
        private static void ALoadedWorldGoesOnTheSameAndBadDataIsRefused()
        {
            using var world = new World();
            world.Floor();
            world.Ball(0.5, (0, 2, 0));
            world.Step(0.3);
            var data = world.Save();
            using var loaded = World.Load(data);
            world.Step(5);
            loaded.Step(5);
            Expect.Equal(loaded.StateHash(), world.StateHash());
            data[50] ^= 1;
            Expect.Throws<BadSnapshotException>("checksum", () => World.Load(data));
            Expect.Throws<BadSnapshotException>("truncated", () => World.Load(default));
        }

        [Test]
        private static void EachShotOfASearchHasItsOwnEnd()
        {
            using var world = Scenes.Space();
            Body a = world.Ball(0.5), b = world.Ball(0.5, (3, 0, 0));
            TrialImpulse[] shots = { new TrialImpulse(a, (-1, 0, 0)), new TrialImpulse(a, (1, 0, 0)) };
            var search = world.SearchShots(shots, new[] { a, b }, 5, events: EventKinds.Rested, threads: 2);
            Expect.Near(search.Positions(0)[0], (-5, 0, 0));
            Expect.Near(search.Positions(1)[1], (6, 0, 0));
            Expect.True(search.Count == 2 && search.Reason(0) == StopReason.Time && search.Duration(0) == 5);
            Expect.True(search.Impacts(0).Length == 0 && search.Impacts(1)[0].B == b && search.Events(1)[0].A == a);
        }
    }
}
