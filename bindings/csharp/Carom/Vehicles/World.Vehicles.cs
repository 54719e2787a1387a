using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        internal WheelState[] WheelBuffer;
        private Vehicle[] vehicleBuffer;

        /// <summary>
        /// Puts from 1 to 256 wheels under a dynamic body. The vehicle starts in first gear, and goes when its chassis
        /// is removed.
        /// </summary>
        public Vehicle AddVehicle(Body chassis, ReadOnlySpan<WheelDef> wheels, in VehicleDef def = default)
        {
            using var world = Use();
            using var raws = new Scratch<CaromWheelDef>(wheels.Length);
            for (var i = 0; i < wheels.Length; i++)
            {
                raws.Pointer[i] = wheels.At(i).Raw;
            }
            var raw = def.Raw;
            ulong vehicle;
            Check(carom_vehicle_add(world, IdOf(chassis), &raw, raws.Pointer, (ulong)wheels.Length, &vehicle));
            return new Vehicle(this, vehicle);
        }

        /// <summary>The vehicle with this id, which may come from the world that this one is a copy of.</summary>
        public Vehicle GetVehicle(ulong id)
        {
            using var world = Use();
            CaromVehicleState raw;
            Check(carom_vehicle_get_state(world, id, &raw, (uint)sizeof(CaromVehicleState)));
            return new Vehicle(this, id);
        }

        /// <summary>Every vehicle, by rising id. The next call of this method writes over the span.</summary>
        public Span<Vehicle> Vehicles()
        {
            using var world = Use();
            ulong room, count;
            Check(carom_world_get_vehicles(world, null, 0, &room));
            using var ids = new Scratch<ulong>((int)room);
            Check(carom_world_get_vehicles(world, ids.Pointer, room, &count));
            var vehicles = Buffers.Reserve(ref vehicleBuffer, (int)Math.Min(room, count));
            for (var i = 0; i < vehicles.Length; i++)
            {
                vehicles[i] = new Vehicle(this, ids.Pointer[i]);
            }
            return vehicles;
        }
    }
}
