using System;
using System.IO;
using System.Runtime.CompilerServices;

namespace Carom.Tests
{
    /// <summary>The scene of tests/rewind/everything.rs gives the hash in tests/data/golden.txt.</summary>
    internal static class GoldenTests
    {
        private const BodyKind Static = BodyKind.Static;

        [Test]
        private static void TheSceneGivesTheGoldenHash()
        {
            using var space = new World();
            using var plane = new World(planar: true);
            var hash = Play(space, BuildSpace(space)) ^ Play(plane, BuildPlane(plane));
            Expect.Equal($"{hash:x16}\n", File.ReadAllText(Path.Combine(Folder(), "../../../tests/data/golden.txt")));
        }

        private static string Folder([CallerFilePath] string source = "") => Path.GetDirectoryName(source);

        private static ulong Play(World world, Action edit)
        {
            for (var frame = 1; frame <= 120; frame++)
            {
                world.Step(1.0 / 60);
                if (frame == 30)
                {
                    edit();
                }
            }
            var data = world.Save();
            return world.StateHash() ^ BitConverter.ToUInt64(data, data.Length - sizeof(ulong));
        }

        /// <summary>Gives the scene's edit.</summary>
        private static Action BuildSpace(World world)
        {
            var stone = world.AddMaterial(restitution: 0, friction: 0.6, rollingResistance: 0.05);
            var rubber = world.AddMaterial(restitution: 0.75);
            world.SetPairMaterial(stone, rubber, world.AddMaterial(elastic: 1, inelastic: 2, heat: 1));

            Vec3[] points = { (0.3, 0.3, 0.3), (0.3, -0.3, -0.3), (-0.3, 0.3, -0.3), (-0.3, -0.3, 0.3) };
            double[] heights = { 0.5, 0.3, 0.5, 0.3, 0, 0.3, 0.5, 0.3, 0.5 };
            var ground = world.AddShape(ShapeDef.Plane((0, 1, 0)));
            var hills = world.AddShape(ShapeDef.HeightField(heights, 3, 3, (2, 2)));
            var slab = world.AddShape(ShapeDef.Box((1, 0.1, 1)));
            var dot = world.AddShape(ShapeDef.Point());
            var sphere = world.AddShape(ShapeDef.Sphere(0.25));
            var cube = world.AddShape(ShapeDef.Box((0.25, 0.25, 0.25)));
            var capsule = world.AddShape(ShapeDef.Capsule(0.15, 0.2));
            Part[] parts = { new Part(cube, (-0.25, 0, 0)), new Part(sphere, (0.25, 0, 0), material: rubber) };
            Shape[] solids =
            {
                sphere, cube, capsule,
                world.AddShape(ShapeDef.Cylinder(0.2, 0.2)),
                world.AddShape(ShapeDef.Ellipsoid((0.3, 0.15, 0.2))),
                world.AddShape(ShapeDef.Hull(points)),
                world.AddShape(ShapeDef.Mesh(points, new[] { 0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2 })),
                world.AddShape(ShapeDef.Compound(parts)),
            };

            world.AddBody(ground, stone, Static);
            var pile = new Body[180];
            for (var i = 0; i < pile.Length; i++)
            {
                int x = i % 6, y = i / 36, z = i / 6 % 6;
                Vec3 place = (x * 0.52 + y * 0.02, 0.26 + y * 0.52, z * 0.52);
                pile[i] = world.AddBody(i % 5 == 0 ? cube : sphere, stone, position: place);
            }
            world.AddBody(hills, rubber, Static, (10, 0.1, 0));
            for (var k = 0; k < solids.Length; k++)
            {
                world.AddBody(solids[k], rubber, position: (11 + k % 3, 1.5, 1 + k / 3), angularVelocity: (1, 2, 3));
            }
            world.AddBody(cube, stone, position: (-20, 0.25, 0));
            world.AddBody(cube, stone, position: (-20, 0.75, 0));

            var lift = world.AddBody(new BodyDef(slab, stone)
            { Position = (-10, 0.1, 0), Kind = BodyKind.Kinematic, SurfaceVelocity = (0.5, 0, 0) });
            world.AddBody(sphere, stone, position: (-10, 0.45, 0));
            world.AddBody(new BodyDef(slab, rubber)
            { Position = (20, 1, 0), Kind = Static, OneWay = (0, 1, 0), Kick = 1 });
            world.AddBody(sphere, rubber, position: (20, 0.3, 0), velocity: (0, 6, 0));
            world.AddBody(new BodyDef(sphere, rubber) { Position = (20.75, 3, 0.75), OnImpact = OnImpact.PassThrough });
            world.AddBody(new BodyDef(dot, rubber)
            { Position = (-5, 0.3, 0), Velocity = (100, 0, 0), Mass = 5, OnImpact = OnImpact.Vanish });

            world.AddBody(cube, stone, Static, (30, 0.25, 0), sensor: true);
            var shield = world.AddBody(sphere, stone, Static, (32.5, 0.25, 0));
            var roller = world.AddBody(new BodyDef(sphere, stone)
            { Position = (29, 0.25, 0), Velocity = (3, 0, 0), Mass = 1, LinearDrag = 0.1, AngularDrag = 0.1 });
            var top = world.AddBody(new BodyDef(capsule, stone)
            {
                Position = (30, 0.5, 0.39), Torque = (0, 2, 0), GravityScale = 0, Locks = Locks.MoveX,
                Category = 2, Mask = 2, UserData = 7,
            });
            var sleeper = world.AddBody(new BodyDef(sphere, rubber) { Position = (2, 4, 2), Enabled = false });
            var links = new Body[5];
            for (var k = 0; k < links.Length; k++)
            {
                links[k] = world.AddBody(cube, stone, position: (40 + k, 3, 0), mass: 1);
            }

            lift.MoveTo((-10, 1, 0), (0, 0, 0, 1), 1.5);
            world.AddField(shield, 1.5, 20, 0.5);
            roller.ScheduleImpulse(1.21, (0, 0, 0.2), (0, 0.1, 0));
            world.SetPairRule(top, roller, PairRule.Always);
            Vec3 axis = (0, 0, 1);
            world.AddHinge(Body.None, links[0], (39.5, 3, 0), axis, new Drive { Motor = (1, 50) });
            world.AddPivot(links[0], links[1], (40.5, 3, 0), axis, new Drive { Cone = 0.5 });
            world.AddSlider(links[1], links[2], (41.5, 3, 0), axis, new Drive { Limit = (-0.1, 0.1) });
            world.AddDistance(links[2], links[3], (42.5, 3, 0), (43, 3, 0), new Drive { Spring = (200, 1, 0.5) });
            world.AddWeld(links[3], links[4], (43.5, 3, 0), new Drive { BreakForce = 15 });
            return () =>
            {
                pile[0].ApplyImpulse((50, 200, 0), new Vec3(0, 0.4, 0.1));
                pile[1].Remove();
                pile[2].Remove();
                world.AddBody(sphere, rubber, position: (1, 4, 1));
                sleeper.Enabled = true;
            };
        }

        private static Action BuildPlane(World world)
        {
            var wood = world.AddMaterial(restitution: 0.5, friction: 0.4);
            var bowl = world.AddShape(ShapeDef.Chain(new Vec2[] { (-4, 4), (-2, 0), (2, 0), (4, 4) }, closed: true));
            var arrow = world.AddShape(ShapeDef.Polygon(new Vec2[] { (0, 0.5), (-0.5, -0.5), (0, -0.2), (0.5, -0.5) }));
            var disc = world.AddShape(ShapeDef.Sphere(0.25));
            world.AddBody2D(bowl, wood, Static);
            var sun = world.AddBody2D(disc, wood, Static, (0.1, 1));
            var bodies = new Body[4];
            for (var k = 0; k < bodies.Length; k++)
            {
                bodies[k] = world.AddBody2D(k % 2 == 0 ? arrow : disc, wood, position: (k - 1.5, 2.5));
            }
            sun.Attraction = 2;
            world.AddPivot(bodies[0], bodies[1], (-1, 2.5));
            return () => world.Gravity = (1, -5);
        }
    }
}
