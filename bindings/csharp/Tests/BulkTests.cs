using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class BulkTests
    {
        private static Body[] AddRow(World world, int count)
        {
            var (shape, material) = (world.AddShape(ShapeDef.Sphere(0.25)), world.Elastic());
            var (defs, bodies) = (new BodyDef[count], new Body[count]);
            for (var i = 0; i < count; i++)
            {
                defs[i] =
                    new BodyDef(shape, material) { Position = (i, 0, 0), Velocity = (0, i, 0), UserData = (ulong)i };
            }
            world.AddBodies(defs, bodies);
            return bodies;
        }

        [Test]
        private static void BulkReadsFollowTheOrderOfTheBodies()
        {
            using var world = Space();
            var bodies = AddRow(world, 1000);
            world.Step(0.5);
            True(world.Bodies().SequenceEqual(bodies));
            var (doubles, floats) = (new double[6000], new float[7000]);
            Equal(world.Read(Readout.Position | Readout.Velocity, doubles), 1000);
            Equal(world.Read(Readout.Position | Readout.Rotation, floats), 1000);
            for (var i = 0; i < 1000; i++)
            {
                Equal(bodies[i].UserData, (ulong)i);
                Near((doubles[6 * i], doubles[6 * i + 1], doubles[6 * i + 4]), (i, i / 2.0, i));
                Near((floats[7 * i], floats[7 * i + 1], floats[7 * i + 6]), (i, i / 2.0, 1));
            }
        }

        [Test]
        private static void StrideLeavesTheNumbersBetweenAlone()
        {
            using var world = Space();
            var bodies = AddRow(world, 3);
            var (floats, doubles) = (new float[] { 9, 9, 9, 9, 9, 9, 9 }, new double[3]);
            world.Read(new[] { bodies[2], bodies[1] }, Readout.Position, floats, stride: 4);
            True(floats.AsSpan().SequenceEqual(new float[] { 2, 0, 0, 9, 1, 0, 0 }));
            world.Read(bodies.AsSpan(2), Readout.Velocity, doubles);
            Equal(doubles[1], 2.0);
        }

        [Test]
        private static void EachReadoutFillsExactlyItsWidth()
        {
            using var world = Space(planar: true);
            AddRow(world, 2);
            int[] widths = { 3, 4, 3, 3, 2, 1, 2, 1 };
            for (var bit = 0; bit < widths.Length; bit++)
            {
                var (what, length) = ((Readout)(1 << bit), 2 * widths[bit]);
                var numbers = new double[length + 1];
                Array.Fill(numbers, 99);
                Throws<BufferTooSmallException>("", () => world.Read(what, numbers.AsSpan(0, length - 1)));
                world.Read(what, numbers.AsSpan(0, length));
                Equal(Array.IndexOf(numbers, 99), length);
            }
        }

        [Test]
        private static void BadSpansAndStridesAreRefused()
        {
            using var world = Space();
            Equal(world.Read(Readout.Position, Span<float>.Empty), 0);
            var bodies = AddRow(world, 2);
            Throws<BufferTooSmallException>("there are 2", () => world.Read(Readout.Position, Span<float>.Empty));
            Throws<BufferTooSmallException>("there are 2", () => world.Read(bodies, Readout.Position, new double[5]));
            Throws<InvalidArgumentException>("what", () => world.Read((Readout)256, new double[99]));
            Throws<InvalidArgumentException>("planar", () => world.Read(Readout.Angle, new double[99]));
            foreach (var stride in new[] { -3, 2, int.MaxValue })
            {
                Throws<InvalidArgumentException>("stride", () => world.Read(Readout.Position, new float[99], stride));
            }
        }

        [Test]
        private static void BulkCreationAddsAllOrNone()
        {
            using var world = Space();
            var good = new BodyDef(world.AddShape(ShapeDef.Sphere(1)), world.Elastic());
            Throws<InvalidIdException>("body 1", () => world.AddBodies(new[] { good, default }));
            Throws<BufferTooSmallException>("bodies", () => world.AddBodies(new[] { good, good }, new Body[1]));
            world.AddBodies(default);
            Equal(world.BodyCount, 0);
        }

        [Test]
        private static void AFrameLeavesNoGarbage()
        {
            using var world = Space();
            world.Fixed(ShapeDef.Plane((1, 0, 0), -0.2));
            world.Fixed(ShapeDef.Plane((-1, 0, 0), -0.2));
            var ball = world.Ball(0.1, velocity: (100, 0, 0));
            var probe = world.AddShape(ShapeDef.Sphere(0.01));
            world.AddBody(probe, ball.Material, BodyKind.Static, (0.15, 0, 0), sensor: true);
            var hinge = world.AddHinge(Body.None, world.Ball(0.1, (0, 5, 0)), (0, 5, 0));
            var field = world.AddField(world.Ball(0.1, (0, 9, 0)), 0.15, 10);
            var (poses, impacts, crossings) = (new float[99], 0, 0);
            NoGarbage(() =>
            {
                var spark = world.AddBody(ball.Shape, ball.Material, position: (0, -5, 0), mass: 1);
                spark.ApplyImpulse((0, -1, 0), spark.Position);
                hinge.Drive = new Drive { Motor = (hinge.State.Speed + 0.01, 1) };
                field.Stiffness += 1;
                world.AdvanceUntil(world.Time + 0.001, new StopWhen { Impact = true, Body = spark });
                world.Step(1.0 / 60);
                foreach (var hit in world.Impacts())
                {
                    impacts += hit.B == ball ? 1 : 0;
                }
                crossings += Math.Min(world.SensorEvents().Length, world.Events().Length);
                world.Read(Readout.Position | Readout.Rotation, poses);
                world.Read(world.Bodies(), Readout.Velocity, poses);
                spark.UserData = (ulong)world.Statistics().Impacts;
                spark.Remove();
            });
            True(impacts > 1000 && crossings > 1000, $"only {impacts} impacts and {crossings} crossings");
        }

        [Test]
        private static void RowsChangeBodiesAndJointsWithNoGarbage()
        {
            using var world = Space();
            var bodies = AddRow(world, 2);
            var joints = new[] { world.AddHinge(Body.None, bodies[0], (0, 0, 0)) };
            var (rows, gauges, moved) = (new float[] { 0, 0, 9, 2, 0, 0 }, new double[2], new[] { bodies[1] });
            joints[0].SetMotor(0, 1e4);
            NoGarbage(() => world.Write(moved, Changes.Position | Changes.Velocity, rows));
            world.Write(joints, Commands.MotorSpeed, stackalloc double[] { 3 });
            world.Step(1);
            Near(bodies[1].Position, (2, 0, 9));
            world.Read(joints, Gauges.Coordinate | Gauges.Speed, gauges);
            Near((gauges[0], gauges[1], 0), (3, 3, 0), 0.01);
            Throws<BufferTooSmallException>("room for 1", () =>
                world.Write(bodies, Changes.Position | Changes.Force, rows));
        }

        [Test]
        private static void BatchStepsEachWorldByItsOwnRowsAndResetsSome()
        {
            using var world = Space();
            var bodies = AddRow(world, 2);
            var (joints, ball) = (new[] { world.AddHinge(Body.None, bodies[0], (0, 0, 0)) }, new[] { bodies[1] });
            var batch = new Batch(world, 3, threads: 2);
            batch.Write(ball, Changes.Velocity, new double[] { 1, 0, 0, 2, 0, 0, 3, 0, 0 });
            batch.Write(joints, Commands.MotorSpeed | Commands.MotorMaxForce, new float[] { 5, 1e4f }, new[] { 2 });
            batch.Step(1);
            batch.Reset(new[] { 1 });
            batch.Reset(Array.Empty<int>());
            var (places, speeds, last) = (new double[9], new float[3], batch[2]);
            batch.Read(ball, Readout.Position, places);
            batch.Read(joints, Gauges.Speed, speeds);
            Near((places[0], places[3], places[6]), (2, 1, 4));
            Near((speeds[0], speeds[2], last.Time), (0, 5, 1), 1e-3);
            batch.Dispose();
            Throws<ObjectDisposedException>("World", () => last.Step(1));
        }
    }
}
