using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class BadInputTests
    {
        [Test]
        private static void BadValuesNameTheirCauseAndChangeNothing()
        {
            using var world = new World();
            var ball = world.Ball(1, (1, 2, 3), (4, 5, 6));
            var corners = new Vec3[] { (0, 0, 0), (1, 0, 0), (0, 1, 0) };
            var cases = new (string Words, Action Call)[]
            {
                ("dt", () => world.Step(-1)),
                ("dt", () => world.Step(double.NaN)),
                ("time", () => world.AdvanceTo(-1)),
                ("gravity", () => world.Gravity = (0, double.PositiveInfinity, 0)),
                ("threads", () => world.Threads = -1),
                ("threads", () => new World(threads: 0)),
                ("weights", () => world.AddMaterial(elastic: 0)),
                ("restitution", () => world.AddMaterial(restitution: 1.5)),
                ("restitution", () => world.AddMaterial(restitution: double.NaN)),
                ("not both", () => world.AddMaterial(elastic: 1, restitution: 1)),
                ("radius", () => world.AddShape(ShapeDef.Sphere(-1))),
                ("null", () => world.AddShape(null)),
                ("points", () => world.AddShape(ShapeDef.Hull(null))),
                ("three for each", () => ShapeDef.Mesh(corners, new[] { 0, 1 })),
                ("negative", () => ShapeDef.Mesh(corners, new[] { 0, 1, -1 })),
                ("triangle", () => world.AddShape(ShapeDef.Mesh(corners, new[] { 0, 1, 3 }))),
                ("materials", () => ShapeDef.Mesh(corners, new[] { 0, 1, 2 }, new Material[2])),
                ("heights", () => ShapeDef.HeightField(new double[4], 65536, 65536, (1, 1))),
                ("columns", () => ShapeDef.HeightField(new double[4], -2, -2, (1, 1))),
                ("materials", () => ShapeDef.HeightField(new double[9], 3, 3, (1, 1), new Material[3])),
                ("mass", () => world.AddBody(ball.Shape, ball.Material, mass: 0)),
                ("mass", () => world.AddBody(world.AddShape(ShapeDef.Point()), ball.Material)),
                ("mass", () => ball.SetMass(0)),
                ("inertia", () => ball.SetMass(1, inertia: default(Mat3))),
                ("kind", () => ball.Kind = (BodyKind)7),
                ("position", () => ball.Position = (double.NaN, 0, 0)),
                ("rotation", () => ball.Rotation = default),
                ("planar", () => ball.Angle = 1),
                ("shape", () => ball.Shape.Remove()),
                ("stiffness", () => world.AddField(ball, 2, -1)),
                ("axis", () => world.AddHinge(Body.None, ball, (0, 0, 0), (0, 0, 0))),
            };
            foreach (var (words, call) in cases)
            {
                Throws<InvalidArgumentException>(words, call);
            }
            Throws<LimitException>("", () => world.Step(1e6));
            Equal((world.Time, world.BodyCount, ball.Mass), (0.0, 1, 1.0));
            world.Step(1);
            Near(ball.Position, (5, 7 - G / 2, 9));
        }

        [Test]
        private static void SelfCrossingPolygonSaysSo()
        {
            using var world = Space(planar: true);
            var bowTie = ShapeDef.Polygon(new Vec2[] { (0, 0), (1, 1), (1, 0), (0, 1) });
            Throws<InvalidArgumentException>("cross", () => world.AddShape(bowTie));
        }

        [Test]
        private static void RemovedBodyIsAnErrorEvenWhenItsPlaceIsReused()
        {
            using var world = Space();
            var gone = world.Ball(1);
            gone.Remove();
            var next = world.Ball(1);
            True(next != gone && next.Exists && !gone.Exists);
            Throws<InvalidIdException>("body", () => _ = gone.Position);
            Throws<InvalidIdException>("body", gone.Remove);
            Throws<InvalidIdException>("body", () => world.GetBody(gone.Id));
            Throws<InvalidIdException>("shape", () => world.GetShape(next.Id));
        }

        [Test]
        private static void UnsetHandlesAreErrors()
        {
            using var world = Space();
            True(!Body.None.Exists);
            Throws<InvalidIdException>("Body.None", () => default(Body).Wake());
            Throws<InvalidIdException>("Joint.None", () => default(Joint).Remove());
            Throws<InvalidIdException>("shape", () => world.AddBody(Shape.None, world.Elastic()));
        }

        [Test]
        private static void ObjectsOfAnotherWorldAreRefusedThoughTheirIdsMatch()
        {
            using World here = Space(), there = Space();
            var (mine, theirs) = (here.Ball(1), there.Ball(1));
            True(mine.Id == theirs.Id && mine != theirs);
            Equal((here.GetBody(theirs.Id), here.GetShape(theirs.Shape.Id)), (mine, mine.Shape));
            Equal(here.GetMaterial(theirs.Material.Id).GetHashCode(), mine.Material.GetHashCode());
            Throws<InvalidIdException>("another world", () => here.AddBody(theirs.Shape, mine.Material));
            Throws<InvalidIdException>("another world", () => mine.Material = theirs.Material);
            Throws<InvalidIdException>("another world", () => here.AddWeld(Body.None, theirs, (0, 0, 0)));
            Throws<InvalidIdException>(
                "another world", () => here.Read(new[] { theirs }, Readout.Position, new float[3]));
        }
    }
}
