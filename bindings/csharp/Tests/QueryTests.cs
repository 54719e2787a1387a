using System;
using System.Threading.Tasks;
using static Carom.Tests.Expect;

namespace Carom.Tests
{
    internal static class QueryTests
    {
        [Test]
        private static void RaysBallsAndShapesStopAtTheFirstBody()
        {
            using var world = Scenes.Space();
            Body far = world.Ball(0.5, (6, 0, 0)), near = world.Ball(0.5, (3, 0, 0));
            True(world.Cast(default, (2, 0, 0), out var hit) && hit.Body == near);
            Near(hit.Point, (2.5, 0, 0));
            Near(hit.Normal, (-1, 0, 0));
            True(!world.Cast(default, (1, 0, 0), out hit, 2) && hit.Body == Body.None);
            world.Cast(default, (1, 0, 0), out hit, query: new Query { Radius = 0.25, Ignore = near });
            Near(hit.Distance, 5.25);
            var diamond = new Query { Shape = world.AddShape(ShapeDef.Box((1, 1, 1))), Angle = Math.PI / 4 };
            Near(world.CastAll(default, (1, 0, 0), query: diamond)[1].Distance, 5.5 - Math.Sqrt(2));
            Near(world.Overlap((4, 0, 0), query: new Query { Radius = 1 })[0].Distance, -0.5);
            True(world.Nearest((9, 4, 0), out hit) && hit.Body == far);
            Throws<InvalidArgumentException>("direction", () => world.Cast(default, default, out _));
        }

        [Test]
        private static void ThreadsQueryOneWorldAtOnceAndLeaveNoGarbage()
        {
            using var world = Scenes.Space();
            for (var i = 1; i <= 100; i++)
            {
                world.Ball(0.25, (i, 0, 0));
            }
            Parallel.For(0, 100, i => Equal(world.CastAll(default, (1, 0, 0), i + 0.5).Length, i));
            Vec3[] origins = { (1, 2, 0), (1.5, 2, 0) }, directions = { (0, -1, 0), (0, -1, 0) };
            var hits = new Hit[2];
            NoGarbage(() =>
            {
                world.CastBatch(origins, directions, hits);
                world.Cast(default, (1, 0, 0), out _);
                world.Overlap(default, 1000);
            });
            True(hits[0].Distance == 1.75 && hits[1].Body == Body.None);
        }

        [Test]
        private static void ARestingBallPressesWithItsWeightAndIsDrawn()
        {
            using var world = new World();
            Body floor = world.Floor(), ball = world.Ball(0.5, (0, 0.5, 0));
            world.Step(1);
            Equal(world.Contacts(ball)[0].Other, floor);
            Near(world.Contacts(ball)[0].Force, Scenes.G);
            Near(world.DebugLines(LineKinds.Contact, normalLength: 2)[0].End, (0, 2, 0));
            Equal(world.DebugLines(LineKinds.Shape, ball, segments: 8).Length, 24);
        }

        [Test]
        private static void ACharacterClimbsOnlyAStepUnderItsStepHeight()
        {
            foreach (var (stepHeight, height) in new[] { (0.3, 1.11), (0.15, 0.91) })
            {
                using var world = new World();
                world.Floor();
                world.Fixed(ShapeDef.Box((5, 0.2, 5)), (6, 0, 0));
                var capsule = world.AddShape(ShapeDef.Capsule(0.3, 0.6));
                var walker = world.AddBody(capsule, world.Elastic(), BodyKind.Kinematic, (0, 0.91, 0));
                for (var frame = 0; frame < 30; frame++)
                {
                    var def = new CharacterDef { StepHeight = stepHeight };
                    True(world.MoveCharacter(walker, (2, -1, 0), 0.05, def).Ground != Body.None);
                    world.Step(0.05);
                }
                Near(walker.Position.Y, height, 1e-6);
            }
        }

        [Test]
        private static void GeometryNeedsNoWorld()
        {
            var falling = Figure.Sphere(0.5, (0, 6.5, 0));
            falling.Acceleration = (0, -10, 0);
            Near(Geometry.Distance(falling, Figure.Box((1, 1, 1))).Distance, 5);
            Near(Geometry.TimeOfImpact(falling, Figure.Plane((0, 1, 0), 1), 2).Value.Time, 1);
            using var world = new World();
            True(Geometry.TimeOfImpact(falling, Figure.Of(world.AddShape(ShapeDef.Sphere(1))), 0.9) == null);
            Equal(Geometry.SideOfPlane((0, 1, 0), (0, 1, 0), radius: 0.5), PlaneSide.InFront);
            Equal(Geometry.IntersectSegments((0, 0), (4, 4), (6, 6), (2, 2), out var first, out _), 2);
            Equal(first, new Vec2(2, 2));
            Vec2[] square = { (0, 0), (2, 0), (2, 2), (0, 2) }, corner = { (1, 1), (1, 3), (3, 1) };
            Equal(Geometry.IntersectPolygons(square, corner, out var points), PolygonOverlap.Crossing);
            Equal(points[0], new Vec2(1, 2));
            var roots = new double[4];
            Equal(Geometry.Roots(new double[] { 4, 0, -5, 0, 1 }, roots, low: 0), 2);
            Near(roots[1], 2);
            var steel = new MaterialDef { Elastic = 1, Inelastic = 0 };
            Near(Geometry.AnswerImpact(1, (4, 0, 0), steel, 3, default, steel, (1, 0, 0)).VelocityB, (2, 0, 0));
        }
    }
}
