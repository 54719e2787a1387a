using System;

namespace Carom
{
    /// <summary>A vehicle at the world's time.</summary>
    public readonly struct VehicleState
    {
        private readonly CaromVehicleState raw;

        internal VehicleState(World world, in CaromVehicleState raw)
        {
            this.raw = raw;
            Chassis = new Body(world, raw.chassis);
        }

        /// <summary>The body that the wheels are under.</summary>
        public readonly Body Chassis;

        /// <summary>As it was last set.</summary>
        public double Throttle => raw.throttle;

        /// <summary>As it was last set.</summary>
        public double Brake => raw.brake;

        /// <summary>As it was last set.</summary>
        public double Handbrake => raw.handbrake;

        /// <summary>As it was last set.</summary>
        public double Steering => raw.steering;

        /// <summary>Forward, over the ground that the wheels are on, or else through the world, in m/s.</summary>
        public double Speed => raw.speed;

        /// <summary>In rad/s.</summary>
        public double EngineSpeed => raw.engine_speed;

        /// <summary>-1 for reverse, 0 for neutral, or a forward gear counted from 1.</summary>
        public int Gear => raw.gear;

        /// <summary>Whether a shift has cut the drive.</summary>
        public bool Shifting => raw.shifting != 0;

        /// <summary>How many wheels it has.</summary>
        public int WheelCount => (int)raw.wheel_count;

        /// <summary>How many of them are on the ground.</summary>
        public int WheelsOnGround => (int)raw.wheels_on_ground;

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Speed} m/s in gear {Gear}");
    }
}
