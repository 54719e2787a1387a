using System.Threading.Tasks;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class LevelTests
    {
        /// <summary>A tetrahedron of 1 m³ without its floor.</summary>
        private static ShapeDef Open() => ShapeDef.Mesh(
            new Vec3[] { (0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3) }, new[] { 0, 2, 1, 0, 3, 2, 1, 2, 3 });

        [Test]
        private static void AnAssetIsBuiltOnAThreadSavedSharedAndScaled()
        {
            using var built = Task.Run(() => new ShapeAsset(Open(), solid: true)).Result;
            using var loaded = ShapeAsset.Load(built.Save());
            using World first = Space(), second = Space();
            using var shared = first.AddAsset(loaded).GetAsset();
            var body = second.AddBody(new BodyDef(second.AddAsset(shared), second.Elastic()) { Scale = (-2, 1, 3) });
            Expect.Near(body.Mass, 6000);
            body.Scale = (1, 1, 1);
            Expect.Near(body.Mass, 1000);
            Expect.Equal(shared.Info.Kind, ShapeKind.Mesh);
            Expect.Throws<BadSnapshotException>("not an asset", () => ShapeAsset.Load(first.Save()));
        }

        [Test]
        private static void PartsAreNamedAsTheyWereGiven()
        {
            using var world = Space();
            using var ball = new ShapeAsset(ShapeDef.Sphere(0.5));
            var rack = world.Fixed(ShapeDef.Compound(new[]
            {
                new Part(ball, (4, 0, 0), settings: new PartSettings { Mask = 2 }),
                new Part(ball, (2, 0, 0), settings: new PartSettings { Sensor = true }),
                new Part(world.AddAsset(ball), settings: new PartSettings { UserData = 7 }),
            }));
            world.Ball(0.5, (6, 0, 0), (-1, 0, 0));
            world.Step(5.1);
            Expect.Near(world.Impacts()[0].Time, 5);
            Expect.Equal(rack.Shape.GetPart(world.Impacts()[0].PartA).UserData, 7ul);
            Expect.Equal(world.SensorEvents()[0].PartA, 1);
            world.Cast((0, 5, 0), (0, -1, 0), out var hit, query: new Query { HalfExtents = (0.1, 1, 0.1) });
            Expect.Equal(hit.Part, 2);
            Expect.Near(hit.Distance, 3.5, 1e-6);
        }

        [Test]
        private static void TerrainHasHolesOneSideAndEdits()
        {
            using var world = Space();
            var field = ShapeDef.HeightField(new double[6], 3, 2, (1, 1), holes: new[] { true, false });
            var shape = world.Fixed(field.OneSided()).Shape;
            Expect.True(!world.Cast((0.5, 5, 0.4), (0, -1, 0), out _) && !world.Cast((1.5, -5, 0.4), (0, 1, 0), out _));
            shape.SetHoles(0, 0, 2, 1, new[] { false, true });
            shape.SetHeights(1, 0, 1, 2, new[] { 2.0, 2.0 });
            world.Cast((0.5, 5, 0.4), (0, -1, 0), out var hit);
            Expect.Near(hit.Distance, 4);
            var (heights, holes) = (new double[6], new bool[2]);
            shape.GetHeights(0, 0, 3, 2, heights);
            shape.GetHoles(0, 0, 2, 1, holes);
            Expect.True(heights[4] == 2 && holes[1] && shape.Info.OneSided && shape.Info.Columns == 3);
            Expect.Throws<InvalidArgumentException>("3 by 3", () => shape.GetHeights(0, 0, 3, 3, heights));
        }

        [Test]
        private static void ARaftBearsACharacterUntilABlastShovesBoth()
        {
            using var world = new World();
            var wood = world.AddMaterial();
            var sea = world.AddBody(world.AddShape(ShapeDef.Plane((0, 1, 0))), wood, BodyKind.Static, sensor: true);
            var raft = world.AddBody(world.AddShape(ShapeDef.Box((1, 0.2, 1))), wood, position: (0, 0.1, 0), mass: 400);
            var capsule = world.AddShape(ShapeDef.Capsule(0.3, 0.6));
            var hero = world.AddBody(capsule, wood, BodyKind.Kinematic, (0, 1.21, 0));
            Expect.True(sea.Water == null);
            sea.Water = new WaterDef { LinearDrag = 3 };
            Expect.Equal(sea.Water.Value.Density, 1000);
            var walker = new CharacterDef { Mass = 80 };
            for (var frame = 0; frame < 600; frame++)
            {
                world.MoveCharacter(hero, (0, -1, 0), 1.0 / 60, walker);
                world.Step(1.0 / 60);
            }
            Expect.Near(raft.SubmergedShare, 480.0 / 1600, 0.01);
            var blast = new BlastDef((-500, 0.1, 0), radius: 1000, strength: 200);
            Expect.Near(world.Blast(blast)[0].Impulse, (80, 0, 0), 0.01);
            world.Explode(blast);
            Expect.Near(raft.Velocity.X, 0.2, 0.01);
            Expect.True(world.MoveCharacter(hero, (0, -1, 0), 1.0 / 60, walker).Knock.X > 1);
        }
    }
}
