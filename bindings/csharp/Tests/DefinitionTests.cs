using System;
using System.Linq;
using System.Runtime.InteropServices;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static unsafe class DefinitionTests
    {
        [Test]
        private static void ZeroedDefinitionsHoldTheDefaults()
        {
            var body = (new BodyDef[1])[0];
            Equal((body.Rotation, body.GravityScale, body.Enabled), (Quat.Identity, 1.0, true));
            Equal((body.Category, body.Mask), (1UL, ulong.MaxValue));
            True(body.Mass == null && body.CentreOfMass == null && body.Inertia == null);
            var flat = default(Body2DDef);
            Equal((flat.GravityScale, flat.Enabled, flat.Mask), (1.0, true, ulong.MaxValue));
            var material = default(MaterialDef);
            Equal((material.Elastic, material.Inelastic, material.Friction, material.Density), (0.0, 1.0, 0.5, 1000.0));
            var world = default(WorldDef);
            Equal((world.Gravity, world.Sleep, world.Threads, world.TickRate), (new Vec3(0, -G, 0), true, 1, 60.0));
        }

        [Test]
        private static void SettingOneThingKeepsTheOtherDefaults()
        {
            using var world = new World();
            var defs = new BodyDef[1];
            defs[0].Velocity = (1, 0, 0);
            (defs[0].Shape, defs[0].Material) = (world.AddShape(ShapeDef.Sphere(1)), world.AddMaterial());
            world.AddBodies(defs);
            world.Step(1);
            Near(world.Bodies()[0].Position, (1, -G / 2, 0));
        }

        [Test]
        private static void WorldKeepsEverySettingOfItsDefinition()
        {
            var def = new WorldDef
            {
                Gravity = (1, 2, 0), Planar = true, Sleep = false, Threads = 2, TickRate = 120, Substeps = 6,
                RestitutionMix = Mix.Min, FrictionMix = Mix.Product, ResistanceMix = Mix.Mean,
            };
            using var world = new World(def);
            var kept = world.Def;
            Equal((kept.Gravity, kept.Planar, kept.Sleep, kept.Threads), (new Vec3(1, 2, 0), true, false, 2));
            Equal((kept.TickRate, kept.Substeps, kept.Simd), (120.0, 6, Simd.Best));
            Equal((kept.RestitutionMix, kept.FrictionMix, kept.ResistanceMix), (Mix.Min, Mix.Product, Mix.Mean));
            (world.Gravity, world.Threads) = (new Vec3(0, -1, 0), 3);
            Equal((world.Gravity, world.Threads, world.Planar), (new Vec3(0, -1, 0), 3, true));
        }

        [Test]
        private static void OmittedWeightsAreZeroUnlessAllAre()
        {
            using var world = new World();
            static Vec3 Weights(Material material) => (material.Def.Elastic, material.Def.Inelastic, material.Def.Heat);
            Near(Weights(world.AddMaterial()), (0, 1, 0));
            Near(Weights(world.AddMaterial(elastic: 2)), (1, 0, 0));
            Near(Weights(world.AddMaterial(8, 1, 1)), (0.8, 0.1, 0.1));
            Near(Weights(world.AddMaterial(restitution: 0.6)), (0.6, 0.4, 0));
            var def = world.AddMaterial(friction: 0.2, rollingResistance: 0.01, spinResistance: 0.03, density: 7).Def;
            Equal((def.Friction, def.RollingResistance, def.SpinResistance.Value, def.Density), (0.2, 0.01, 0.03, 7.0));
        }

        [Test]
        private static void BodyHasEverySettingOfItsDefinitionOrGivenLater()
        {
            using var world = new World();
            var def = new BodyDef(world.AddShape(ShapeDef.Box((1, 2, 3))), world.AddMaterial())
            {
                UserData = ulong.MaxValue - 1, Mass = 2, CentreOfMass = (0.1, 0, 0), Inertia = Mat3.Diagonal(3, 4, 5),
                Locks = Locks.MoveZ | Locks.TurnX, Acceleration = (1, 2, 3), Force = (4, 5, 6), Torque = (7, 8, 9),
                GravityScale = 0.5, LinearDrag = 0.1, AngularDrag = 0.2, Category = 1UL << 63, Mask = 6,
                Enabled = false, OnImpact = OnImpact.Vanish, Reports = Reports.Rest, ReportSpeed = 0.3,
                OneWay = (0, 1, 0), SurfaceVelocity = (2, 0, 0), Kick = 0.4, Attraction = 9,
            };
            var later = world.Ball(1, (50, 0, 0));
            (later.Shape, later.Material, later.UserData, later.Locks) =
                (def.Shape, def.Material, def.UserData, def.Locks);
            later.SetMass(7, def.CentreOfMass, def.Inertia);
            later.Mass = 2;
            (later.Acceleration, later.Force, later.Torque) = (def.Acceleration, def.Force, def.Torque);
            (later.GravityScale, later.LinearDrag, later.AngularDrag) =
                (def.GravityScale, def.LinearDrag, def.AngularDrag);
            (later.Category, later.Mask, later.Enabled, later.OnImpact) =
                (def.Category, def.Mask, def.Enabled, def.OnImpact);
            (later.Reports, later.ReportSpeed, later.OneWay) = (def.Reports, def.ReportSpeed, def.OneWay);
            (later.SurfaceVelocity, later.Kick, later.Attraction) = (def.SurfaceVelocity, def.Kick, def.Attraction);
            foreach (var body in new[] { world.AddBody(def), later })
            {
                Equal((body.Shape, body.Material, body.Kind), (def.Shape, def.Material, BodyKind.Dynamic));
                Equal((body.UserData, body.Locks), (ulong.MaxValue - 1, Locks.MoveZ | Locks.TurnX));
                Near(body.Mass, 2);
                Near(body.CentreOfMass, (0.1, 0, 0));
                Near((body.Inertia.X.X, body.Inertia.Y.Y, body.Inertia.Z.Z), (3, 4, 5));
                Equal((body.Acceleration, body.Force, body.Torque), ((1, 2, 3), (4, 5, 6), (7, 8, 9)));
                Equal((body.GravityScale, body.LinearDrag, body.AngularDrag), (0.5, 0.1, 0.2));
                Equal((body.Category, body.Mask, body.Enabled, body.Sensor), (1UL << 63, 6UL, false, false));
                Equal((body.OnImpact, body.Kick, body.Attraction), (OnImpact.Vanish, 0.4, 9.0));
                Equal((body.Reports, body.ReportSpeed), (Reports.Rest, 0.3));
                Equal<(Vec3, Vec3)>((body.OneWay, body.SurfaceVelocity), ((0, 1, 0), (2, 0, 0)));
            }
        }

        [Test]
        private static void VectorsLieInMemoryAsTheLibrarysDo()
        {
            Equal((sizeof(Vec2), sizeof(Vec3), sizeof(Quat)), (16, 24, 32));
            var (flat, solid) = (new Vec2(1, 2), new Vec3(1, 2, 3));
            Equal(new Vec2(*(CaromVec2*)&flat), flat);
            Equal(new Vec3(*(CaromVec3*)&solid), solid);
        }

        [Test]
        private static void NativeStructsHaveNoHiddenPadding()
        {
            var structs = typeof(World).Assembly.GetTypes()
                .Where(type => type.IsValueType && type.Name.StartsWith("Carom", StringComparison.Ordinal)).ToList();
            True(structs.Contains(typeof(CaromBodyDef)));
            foreach (var type in structs)
            {
                var fields = type.GetFields().Sum(field => Marshal.SizeOf(field.FieldType));
                Equal((type.Name, Marshal.SizeOf(type)), (type.Name, fields));
            }
        }

        [Test]
        private static void OlderLibraryIsRefusedAndNewerAccepted()
        {
            Throws<CaromException>("ABI version", () => Library.CheckVersion(Native.CAROM_ABI_VERSION - 1));
            Library.CheckVersion(Native.CAROM_ABI_VERSION + 1);
            Equal(Library.Version.Split('.').Length, 3);
        }

        [Test]
        private static void VectorsDoArithmeticAndUnpack()
        {
            Vec3 a = (1, 2, 2), b = (0, 1);
            var (x, y, z) = 2 * a - b / 2 + -b;
            Equal((x, y, z), (2.0, 2.5, 4.0));
            Equal((a.Length, Vec3.Dot(a, b), Vec3.Cross(a, b)), (3.0, 2.0, new Vec3(-2, 0, 1)));
            Equal((a.XY * 3 + new Vec2(0, -2)).Length, 5.0);
            Equal((a / 2).ToString(), "(0.5, 1, 1)");
            var turn = Quat.FromAxisAngle((0, 5, 0), Math.PI / 3);
            Near((turn.X, turn.Y, turn.W), (0, 0.5, Math.Sqrt(0.75)));
        }

        [Test]
        private static void VectorsAndRotationsAgreeWithThoseOfSystemNumerics()
        {
            var turn = System.Numerics.Quaternion.CreateFromYawPitchRoll(0.3f, -1.1f, 2);
            var (tilt, arm) = (Quat.FromAxisAngle((1, 2, 0), 0.7), new System.Numerics.Vector3(1, -2, 3));
            var theirs = System.Numerics.Vector3.Transform(arm, turn * (System.Numerics.Quaternion)tilt);
            Near((Quat)turn * tilt * (Vec3)arm, theirs, 1e-6);
            Near(tilt.Inverse * (tilt * (Vec3)arm), arm);
            Equal((System.Numerics.Vector3)new Vec3(1, -2, 3), arm);
            Equal((Vec2)(System.Numerics.Vector2)new Vec2(0.1, 2), new Vec2(0.1f, 2));
        }
    }
}
