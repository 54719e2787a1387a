using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class LifetimeTests
    {
        /// <summary>Enough work for the solver to start its second thread.</summary>
        private const int Links = 300;

        [Test]
        private static void EverythingInADisposedWorldThrows()
        {
            var world = Space();
            var ball = world.Ball(1);
            var (shape, material) = (ball.Shape, ball.Material);
            var (field, joint) = (world.AddField(ball, 2, 1), world.AddWeld(Body.None, ball, (0, 0, 0)));
            world.Dispose();
            world.Dispose();
            True(world.IsDisposed && !ball.Exists);
            Action[] calls =
            {
                () => world.Step(1), () => world.Impacts(), () => _ = ball.Position, () => _ = material.Def,
                ball.Remove, shape.Remove, field.Remove, joint.Remove,
            };
            foreach (var call in calls)
            {
                Throws<ObjectDisposedException>("World", call);
            }
        }

        [Test]
        private static void BodyKeepsItsWorldAlive()
        {
            var ball = Task.Run(() => Space().Ball(1, velocity: (2, 0, 0))).Result;
            Collect();
            ball.World.Step(1);
            Near(ball.Position, (2, 0, 0));
            ball.World.Dispose();
        }

        [Test]
        private static void DisposingDuringAnotherThreadsCallIsSafe()
        {
            for (var round = 0; round < 20; round++)
            {
                var world = Space();
                var ball = world.Ball(0.1, velocity: (100, 0, 0));
                world.Fixed(ShapeDef.Plane((1, 0, 0), -1));
                world.Fixed(ShapeDef.Plane((-1, 0, 0), -1));
                using var started = new ManualResetEventSlim();
                var stepper = Task.Run(() => Throws<ObjectDisposedException>("World", () =>
                {
                    while (true)
                    {
                        started.Set();
                        world.Step(10);
                    }
                }));
                started.Wait();
                world.Dispose();
                stepper.Wait();
                True(!ball.Exists);
            }
        }

        [Test]
        private static void ManyThreadsReadOneWorld()
        {
            using var world = Space();
            world.Ball(0.5, velocity: (4, 0, 0));
            var target = world.Ball(0.5, (3, 0, 0));
            world.Step(1);
            Parallel.For(0, 2000, _ =>
            {
                Near(world.Impacts()[0].Time, 0.5);
                Near(target.Position, (5, 0, 0));
            });
        }

        [Test]
        private static void AThousandWorldsLeaveNoMemoryOrThreads()
        {
            // A world that leaked would keep at least the 13 numbers of each body's pose and motion.
            const int worlds = 1000, leastLeak = Links * 13 * sizeof(double);
            Churn(worlds / 10);
            var before = Footprint();
            Churn(worlds);
            var after = Footprint();
            True(after.Bytes - before.Bytes < worlds * leastLeak, $"{after.Bytes - before.Bytes} more bytes");
            // The runtime starts and ends a few threads of its own.
            True(after.Threads - before.Threads < 5, $"{after.Threads - before.Threads} more threads");
        }

        /// <summary>Disposes every other world, and leaves the rest to the collector.</summary>
        private static void Churn(int worlds)
        {
            for (var i = 0; i < worlds; i++)
            {
                var world = new World(threads: 2);
                AddChain(world);
                world.Step(2.0 / 60);
                if (i % 2 == 0)
                {
                    world.Dispose();
                }
                if (i % 20 == 19)
                {
                    Collect();
                }
            }
        }

        private static void AddChain(World world)
        {
            var link = world.Ball(0.1);
            var (shape, material) = (link.Shape, link.Material);
            for (var i = 1; i < Links; i++)
            {
                var next = world.AddBody(shape, material, position: (i, 0, 0));
                world.AddPivot(link, next, (i - 0.5, 0, 0));
                link = next;
            }
        }

        private static (long Bytes, int Threads) Footprint()
        {
            using var process = Process.GetCurrentProcess();
            return (process.WorkingSet64, process.Threads.Count);
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
