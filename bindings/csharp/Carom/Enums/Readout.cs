using System;
using static Carom.Native;

namespace Carom
{
    /// <summary>What a bulk read gives of each body. The numbers follow each other in the order listed here.</summary>
    [Flags]
    public enum Readout : uint
    {
        /// <summary>None of them.</summary>
        None = 0,

        /// <summary>Three numbers: the origin's x, y, z, in m.</summary>
        Position = CAROM_READ_POSITION,

        /// <summary>Four numbers: the quaternion's x, y, z, w.</summary>
        Rotation = CAROM_READ_ROTATION,

        /// <summary>Three numbers: the velocity of the centre of mass, in m/s.</summary>
        Velocity = CAROM_READ_VELOCITY,

        /// <summary>Three numbers: the spin about the world's axes, in rad/s.</summary>
        AngularVelocity = CAROM_READ_ANGULAR_VELOCITY,

        /// <summary>Two numbers, in a planar world: the origin's x, y, in m.</summary>
        Position2D = CAROM_READ_POSITION_2D,

        /// <summary>One number, in a planar world: the angle, in rad, from -pi to pi.</summary>
        Angle = CAROM_READ_ANGLE,

        /// <summary>Two numbers, in a planar world: the velocity of the centre of mass, in m/s.</summary>
        Velocity2D = CAROM_READ_VELOCITY_2D,

        /// <summary>One number, in a planar world: the spin, in rad/s.</summary>
        Spin = CAROM_READ_SPIN,
    }
}
