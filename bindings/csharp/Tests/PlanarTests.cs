using System;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class PlanarTests
    {
        [Test]
        private static void DiscsGlanceAsBallsDo()
        {
            using var world = Space(planar: true);
            var (disc, ivory) = (world.AddShape(ShapeDef.Sphere(30)), world.Elastic());
            var a = world.AddBody2D(disc, ivory, position: (-96, 18), velocity: (20, 0));
            world.AddBody2D(disc, ivory, position: (0, 20), velocity: (0, -10));
            world.AdvanceTo(2);
            Near(world.Impacts()[0].Time, 1.9269511015);
            Near(a.Velocity2D, (4.4133194816, 4.6844721480));
        }

        [Test]
        private static void FlatShapesHaveTheMassOfTheirArea()
        {
            using var world = Space(planar: true);
            var card = world.AddMaterial(density: 2);
            Vec2[] ell = { (0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2) };
            Near(world.AddBody2D(world.AddShape(ShapeDef.Polygon(ell)), card).Mass, 6);
            var disc = world.AddBody2D(world.AddShape(ShapeDef.Sphere(1)), card);
            Near(disc.Inertia2D, Math.PI);
            var parts = new[] { new Part2D(world.AddShape(ShapeDef.Polygon(ell)), (3, 0), angle: Math.PI) };
            var turned = world.AddBody2D(world.AddShape(ShapeDef.Compound2D(parts)), card);
            Near(turned.CentreOfMass, (3 - 5.0 / 6, -5.0 / 6));
        }

        [Test]
        private static void OnlyAClosedChainHasItsLastSide()
        {
            foreach (var closed in new[] { false, true })
            {
                using var world = Space(planar: true);
                world.Fixed(ShapeDef.Chain(new Vec2[] { (-1, -1), (1, -1), (1, 1), (-1, 1) }, closed));
                var disc = world.Ball(0.1, velocity: (-1, 0));
                world.Step(1);
                Near(disc.Velocity2D, (closed ? 1 : -1, 0));
            }
        }

        [Test]
        private static void AngleAndSpinArePlainNumbers()
        {
            using var world = Space(planar: true);
            var def = new Body2DDef(world.AddShape(ShapeDef.Box((1, 1))), world.Elastic()) { Angle = 0.5, Spin = 2 };
            var bodies = new Body[1];
            world.AddBodies2D(new[] { def }, bodies);
            var box = bodies[0];
            world.Step(1);
            Near(box.Angle, 2.5);
            box.SetPose2D((1, 2), -1);
            Near((box.Position2D.X, box.Position2D.Y, box.State2D.Angle), (1, 2, -1));
            (box.Position2D, box.Angle, box.Velocity2D, box.Spin) = (new Vec2(3, 4), 1, new Vec2(1, 0), 0);
            box.SetMass2D(2, centreOfMass: (0, 0), inertia: 4);
            box.ApplyImpulse2D((2, 0));
            box.ApplyImpulse2D((0, 2), point: (4, 4));
            box.ApplyAngularImpulse2D(4);
            Near((box.Velocity2D.X, box.Velocity2D.Y, box.Spin), (2, 1, 1.5));
            box.Torque2D = 4;
            world.Step(1);
            Near(box.Spin, 2.5, 1e-6);
            box.Kind = BodyKind.Kinematic;
            box.MoveTo2D((0, 1), 0.25, arrivalTime: 3);
            world.AdvanceTo(4);
            var row = new double[3];
            world.Read(Readout.Position2D | Readout.Angle, row);
            Near((row[0], row[1], row[2]), (0, 1, 0.25));
        }
    }
}
