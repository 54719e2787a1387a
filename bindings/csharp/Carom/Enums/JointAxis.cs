using static Carom.Native;

namespace Carom
{
    /// <summary>One of a joint's six axes, in its frame on <c>A</c>.</summary>
    public enum JointAxis : uint
    {
        /// <summary>Travel along x, in m.</summary>
        X = CAROM_AXIS_X,

        /// <summary>Travel along y, in m.</summary>
        Y = CAROM_AXIS_Y,

        /// <summary>Travel along z, in m.</summary>
        Z = CAROM_AXIS_Z,

        /// <summary>The swing of the z axis about x, in rad.</summary>
        SwingX = CAROM_AXIS_SWING_X,

        /// <summary>Its swing about y, in rad.</summary>
        SwingY = CAROM_AXIS_SWING_Y,

        /// <summary>The turn about z, in rad.</summary>
        Twist = CAROM_AXIS_TWIST,
    }
}
