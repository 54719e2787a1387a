using System;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A chassis on wheels that are casts. It is a small value that names one in its world, and needs no disposal.
    /// </summary>
    public readonly unsafe struct Vehicle : IEquatable<Vehicle>
    {
        /// <summary>In a definition: work this value out from the chassis and the wheels' positions.</summary>
        public const double Auto = CAROM_AUTO;

        internal Vehicle(World world, ulong id) => (World, Id) = (id == 0 ? null : world, id);

        /// <summary>No vehicle. The same as <c>default</c>.</summary>
        public static Vehicle None => default;

        /// <summary>The world that it is in, or null for <see cref="None"/>.</summary>
        public World World { get; }

        /// <summary>Names it in its world and in that world's copies: see <see cref="World.GetVehicle"/>.</summary>
        public ulong Id { get; }

        /// <summary>Its chassis, input, speed, engine speed and gear.</summary>
        public VehicleState State
        {
            get
            {
                using var world = Use();
                CaromVehicleState raw;
                Check(carom_vehicle_get_state(world, Id, &raw, (uint)sizeof(CaromVehicleState)));
                return new VehicleState(World, raw);
            }
        }

        /// <summary>Its settings, with the values that were worked out.</summary>
        public VehicleDef Def
        {
            get
            {
                using var world = Use();
                CaromVehicleDef raw;
                Check(carom_vehicle_get_def(world, Id, &raw, (uint)sizeof(CaromVehicleDef)));
                return new VehicleDef(raw);
            }
            set
            {
                using var world = Use();
                var raw = value.Raw;
                Check(carom_vehicle_set_def(world, Id, &raw));
            }
        }

        /// <summary>Sets all that the driver does, from the next tick until it is set again.</summary>
        /// <param name="throttle">From -1 to 1. Under zero it brakes, and an automatic gearbox then reverses.</param>
        /// <param name="brake">From 0 to 1.</param>
        /// <param name="handbrake">From 0 to 1.</param>
        /// <param name="steering">From -1 for full left to 1 for full right.</param>
        public void Drive(double throttle = 0, double brake = 0, double handbrake = 0, double steering = 0)
        {
            using var world = Use();
            Check(carom_vehicle_set_input(world, Id, throttle, brake, handbrake, steering));
        }

        /// <summary>Shifts to reverse with -1, to neutral with 0, or to a forward gear counted from 1.</summary>
        public void SetGear(int gear)
        {
            using var world = Use();
            Check(carom_vehicle_set_gear(world, Id, gear));
        }

        /// <summary>
        /// Its wheels as they are now, in the order in which they were given. The next call of this method, on any
        /// vehicle of the world, writes over the span.
        /// </summary>
        public Span<WheelState> Wheels()
        {
            using var world = Use();
            var room = State.WheelCount;
            using var raws = new Scratch<CaromWheelState>(room);
            ulong count;
            var size = (uint)sizeof(CaromWheelState);
            Check(carom_vehicle_get_wheels(world, Id, raws.Pointer, size, (ulong)room, &count));
            var wheels = Buffers.Reserve(ref World.WheelBuffer, (int)count);
            for (var i = 0; i < wheels.Length; i++)
            {
                wheels[i] = new WheelState(World, raws.Pointer[i]);
            }
            return wheels;
        }

        /// <summary>The settings of a wheel, with the values that were worked out.</summary>
        public WheelDef GetWheel(int index)
        {
            using var world = Use();
            CaromWheelDef raw;
            var size = (uint)sizeof(CaromWheelDef);
            Check(carom_vehicle_get_wheel_def(world, Id, Count(index, nameof(index)), &raw, size));
            return new WheelDef(raw);
        }

        /// <summary>Replaces the settings of a wheel.</summary>
        public void SetWheel(int index, in WheelDef def)
        {
            using var world = Use();
            var raw = def.Raw;
            Check(carom_vehicle_set_wheel_def(world, Id, Count(index, nameof(index)), &raw));
        }

        /// <summary>Removes it. Its chassis stays, as a plain body.</summary>
        public void Remove()
        {
            using var world = Use();
            Check(carom_vehicle_remove(world, Id));
        }

        /// <summary>Whether both name the same vehicle of the same world.</summary>
        public static bool operator ==(Vehicle a, Vehicle b) => a.Equals(b);

        /// <summary>Whether they name different ones.</summary>
        public static bool operator !=(Vehicle a, Vehicle b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Vehicle other) => Id == other.Id && World == other.World;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Vehicle same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Id == 0 ? "no vehicle" : $"vehicle 0x{Id:x}";

        private Lease Use() => (World ?? throw new InvalidIdException("the vehicle is Vehicle.None")).Use();
    }
}
