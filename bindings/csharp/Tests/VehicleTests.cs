using System.Linq;
using static Carom.Tests.Expect;
using static Carom.Tests.Scenes;

namespace Carom.Tests
{
    internal static class VehicleTests
    {
        /// <summary>A car of 1,200 kg on a floor with which its tyres have a friction of 0.8.</summary>
        private static Vehicle Car(World world, double speed = 0, VehicleDef def = default)
        {
            var road = world.AddMaterial(restitution: 0, friction: 0.64);
            world.Floor(road);
            var shape = world.AddShape(ShapeDef.Box((2, 0.25, 0.85)));
            var chassis = world.AddBody(shape, road, position: (0, 0.588, 0), velocity: (speed, 0, 0), mass: 1200);
            var wheels = from x in new[] { 1.3, -1.3 } from z in new[] { -0.8, 0.8 } select new WheelDef((x, -0.25, z));
            return world.AddVehicle(chassis, wheels.ToArray(), def);
        }

        [Test]
        private static void SagIsTheWeightOverTheSprings()
        {
            using var world = new World();
            var car = Car(world);
            for (var i = 0; i < 4; i++)
            {
                car.SetWheel(i, new WheelDef(car.GetWheel(i).Position) { Stiffness = 40_000, Radius = 0.3 });
            }
            world.Step(4);
            Equal(car.State.WheelsOnGround, 4);
            foreach (var wheel in car.Wheels())
            {
                Near(wheel.Compression, 300 * G / 40_000, 1e-3);
                Near(wheel.Load, 300 * G, 1e-3);
                Near(wheel.Position.Y, 0.3, 1e-3);
                Equal(wheel.Ground, world.Bodies()[0]);
            }
            NoGarbage(() => car.Drive(steering: 0.01 * car.Wheels().Length));
        }

        [Test]
        private static void BrakingDistanceIsTheSquareOfTheSpeedOverTwiceTheGrip()
        {
            using var world = new World();
            var car = Car(world, 30);
            car.Drive(brake: 1);
            world.Step(8);
            Near(car.State.Chassis.Position.X, 900 / (2 * 0.8 * G), 0.01);
            Equal((car.State.Throttle, car.State.Brake), (0, 1));
        }

        [Test]
        private static void ManualGearEndsAtTheEnginesGreatestSpeed()
        {
            using var world = new World();
            var car = Car(world, def: new VehicleDef { Manual = true, GearRatios = new[] { 4.0, 2 }, FinalDrive = 5 });
            var def = car.Def;
            True(def.GearRatios.SequenceEqual(new[] { 4.0, 2 }) && def.EngineTorque != Vehicle.Auto);
            (def.MaxEngineSpeed, def.TorqueCurve) = (500, Enumerable.Repeat(1.0, 9).ToArray());
            car.Def = def;
            car.SetGear(2);
            car.Drive(throttle: 1);
            world.Step(20);
            Equal((car.State.Gear, car.Def.TorqueCurve[0]), (2, 1));
            Near(car.State.Speed, 500 / 10 * car.GetWheel(0).Radius, 0.01);
        }

        [Test]
        private static void VehicleDrivesOnInAClone()
        {
            using var world = new World();
            var car = Car(world);
            car.Drive(throttle: 1, steering: 0.3);
            world.Step(1.01);
            using var clone = world.Clone();
            Equal(clone.Vehicles()[0], clone.GetVehicle(car.Id));
            world.Step(2);
            clone.Step(2);
            Equal(clone.GetVehicle(car.Id).State.Chassis.Position, car.State.Chassis.Position);
        }

        [Test]
        private static void BadInputNamesItsCause()
        {
            using var world = new World();
            var car = Car(world);
            Throws<InvalidArgumentException>("throttle must be from -1 to 1", () => car.Drive(throttle: 2));
            Throws<InvalidArgumentException>("index is -1", () => car.GetWheel(-1));
            Throws<InvalidArgumentException>("must have 9", () => _ = new VehicleDef { TorqueCurve = new double[2] });
            Throws<InvalidArgumentException>("at least one", () => world.AddVehicle(world.Ball(1), new WheelDef[0]));
            Throws<InvalidIdException>("Vehicle.None", () => Vehicle.None.Drive());
            car.Remove();
            Throws<InvalidIdException>("was removed", () => car.Drive());
        }
    }
}
