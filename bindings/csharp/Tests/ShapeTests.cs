using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class ShapeTests
    {
        private static readonly Vec3[] Square = { (-5, 0, -5), (5, 0, -5), (5, 0, 5), (-5, 0, 5) };

        [Test]
        private static void SmoothCreaseTurnsABallWithoutLoss()
        {
            using var world = Space();
            var ramp = ShapeDef.HeightField(new double[] { 0, 0, 3, 0, 0, 3 }, 3, 2, (4, 4));
            Throws<InvalidArgumentException>("smooth_angle", () => world.AddShape(ramp.Smoothed(-1)));
            var (shape, slick) = (world.AddShape(ramp.Smoothed(0.7)), world.AddMaterial(friction: 0));
            Near(shape.Info.SmoothAngle, 0.7);
            world.AddBody(shape, slick, BodyKind.Static);
            var ball = world.AddBody(
                world.AddShape(ShapeDef.Sphere(0.5)), slick, position: (1, 0.5, 2), velocity: (5, 0, 0));
            world.Step(1);
            Near(ball.Velocity, (4, 3, 0));
        }

        [Test]
        private static void MassIsDensityTimesVolume()
        {
            using var world = Space();
            var cube = world.AddShape(ShapeDef.Box((0.5, 0.5, 0.5)));
            var lead = world.AddMaterial(density: 11000);
            Vec3[] corner = { (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1) };
            var cases = new (ShapeDef Def, ShapeKind Kind, double Volume)[]
            {
                (ShapeDef.Sphere(3), ShapeKind.Sphere, 36 * Math.PI),
                (ShapeDef.Box((1, 2, 3)), ShapeKind.Box, 48),
                (ShapeDef.Capsule(3, 1), ShapeKind.Capsule, 54 * Math.PI),
                (ShapeDef.Cylinder(3, 1), ShapeKind.Cylinder, 18 * Math.PI),
                (ShapeDef.Ellipsoid((1, 2, 3)), ShapeKind.Ellipsoid, 8 * Math.PI),
                (ShapeDef.Hull(corner), ShapeKind.Hull, 1.0 / 6),
                (ShapeDef.Mesh(corner, new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 }), ShapeKind.Mesh, 1.0 / 6),
                (ShapeDef.Compound(new[] { new Part(cube), new Part(cube, (2, 0, 0), material: lead) }),
                    ShapeKind.Compound, 1 + 11),
            };
            foreach (var (def, kind, volume) in cases)
            {
                var body = world.AddBody(world.AddShape(def), world.AddMaterial());
                Equal(body.Shape.Info.Kind, kind);
                Near(body.Mass, 1000 * volume);
            }
        }

        [Test]
        private static void ShapeGivesBackItsMeasures()
        {
            using var world = Space();
            var capsule = world.AddShape(ShapeDef.Capsule(1, 2)).Info;
            Equal((capsule.Radius, capsule.HalfHeight), (1.0, 2.0));
            Near(world.AddShape(ShapeDef.Box((1, 2, 3))).Info.HalfExtents, (1, 2, 3));
            var plane = world.AddShape(ShapeDef.Plane((0, 0, 1), 4)).Info;
            Equal((plane.Normal, plane.Offset), (new Vec3(0, 0, 1), 4.0));
        }

        [Test]
        private static void CompoundPartIsTurnedAndPlaced()
        {
            using var world = Space();
            var rod = world.AddShape(ShapeDef.Box((2, 0.5, 0.5)));
            world.Fixed(
                ShapeDef.Compound(new[] { new Part(rod, (0, 1, 0), Quat.FromAxisAngle((0, 0, 1), Math.PI / 2)) }));
            rod.Remove();
            var point = world.AddShape(ShapeDef.Point());
            world.AddBody(point, world.Elastic(), position: (0, 5, 0), velocity: (0, -1, 0), mass: 1);
            world.Step(3);
            Near(world.Impacts()[0].Time, 2);
        }

        [Test]
        private static void EachTriangleAndCellHasItsOwnMaterial()
        {
            foreach (var terrain in new[] { false, true })
            {
                using var world = Space();
                var surfaces = new[] { Material.None, world.AddMaterial(restitution: 0.2) };
                world.Fixed(terrain
                    ? ShapeDef.HeightField(new double[6], columns: 2, rows: 3, spacing: (4, 2), surfaces)
                    : ShapeDef.Mesh(Square, new[] { 0, 1, 2, 0, 2, 3 }, surfaces));
                var lively = world.Ball(0.1, (3, 1, 1), (0, -10, 0));
                var dull = world.Ball(0.1, (1, 1, 3), (0, -10, 0));
                world.Step(0.2);
                Near(lively.Velocity.Y, 10);
                Near(dull.Velocity.Y, 6);
            }
        }
    }
}
