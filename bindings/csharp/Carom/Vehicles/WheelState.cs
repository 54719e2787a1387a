using System;

namespace Carom
{
    /// <summary>A wheel's pose now, and its contact at the last tick. In the air it has no ground.</summary>
    public readonly struct WheelState
    {
        private readonly CaromWheelState raw;

        internal WheelState(World world, in CaromWheelState raw)
        {
            this.raw = raw;
            Ground = new Body(world, raw.ground);
            Material = new Material(world, raw.material);
        }

        /// <summary>Of its centre, in the world's frame, in m.</summary>
        public Vec3 Position => new Vec3(raw.position);

        /// <summary>In the world's frame. It is the chassis's when the wheel is neither steered nor rolled.</summary>
        public Quat Rotation => new Quat(raw.rotation);

        /// <summary>In a planar world, that rotation from x towards y, in rad.</summary>
        public double PlanarAngle => raw.planar_angle;

        /// <summary>By which it has rolled forward, in rad, from 0 to 2 pi.</summary>
        public double Angle => raw.angle;

        /// <summary>By which it is steered to the right, in rad.</summary>
        public double Steer => raw.steer;

        /// <summary>Forward, in rad/s.</summary>
        public double Spin => raw.spin;

        /// <summary>Of its spring, from zero to its travel, in m.</summary>
        public double Compression => raw.compression;

        /// <summary>What it stands on, if anything.</summary>
        public readonly Body Ground;

        /// <summary>Of the ground there.</summary>
        public readonly Material Material;

        /// <summary>Where it touches, in m.</summary>
        public Vec3 Point => new Vec3(raw.point);

        /// <summary>Out of the ground.</summary>
        public Vec3 Normal => new Vec3(raw.normal);

        /// <summary>Along the normal, in N.</summary>
        public double Load => raw.load;

        /// <summary>Of the ground on the tyre, forward, in N.</summary>
        public double ForwardForce => raw.forward_force;

        /// <summary>Likewise to the right.</summary>
        public double SideForce => raw.side_force;

        /// <summary>The rim's speed less the hub's, over the hub's: -1 when locked going forward.</summary>
        public double Slip => raw.slip;

        /// <summary>Of the hub's course, to the right of the wheel's plane, in rad.</summary>
        public double SlipAngle => raw.slip_angle;

        /// <summary>At which the tread slides over the ground, in m/s. It suits skid marks and sound.</summary>
        public double SlipSpeed => raw.slip_speed;

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"wheel at {Position} on {Ground}");
    }
}
