using static Carom.Native;

namespace Carom
{
    /// <summary>What a joint allows. Most have a coordinate, which a <see cref="Drive"/> acts on.</summary>
    public enum JointKind : uint
    {
        /// <summary>
        /// The bodies share a point, and turn freely. The coordinate is the twist about the axis, in rad, 0 at
        /// creation.
        /// </summary>
        Pivot = CAROM_JOINT_PIVOT,

        /// <summary>
        /// They turn only about the axis. The coordinate is the angle of <c>B</c> relative to <c>A</c>, in rad, 0 at
        /// creation.
        /// </summary>
        Hinge = CAROM_JOINT_HINGE,

        /// <summary>
        /// They move only along the axis. The coordinate is the travel of <c>B</c> relative to <c>A</c>, in m, 0 at
        /// creation.
        /// </summary>
        Slider = CAROM_JOINT_SLIDER,

        /// <summary>
        /// The coordinate is the length between two points, in m. With no limit, motor or spring it is a rod of its
        /// first length; with limits of 0 and a length it is a rope.
        /// </summary>
        Distance = CAROM_JOINT_DISTANCE,

        /// <summary>They move as one.</summary>
        Weld = CAROM_JOINT_WELD,

        /// <summary>Each of its six axes is free, locked, limited, sprung or driven.</summary>
        SixAxis = CAROM_JOINT_SIX_AXIS,

        /// <summary><c>B</c> spins on a strut. The coordinate is its travel along that, in m.</summary>
        Wheel = CAROM_JOINT_WHEEL,

        /// <summary>They turn in a ratio. The coordinate is the slip, in rad.</summary>
        Gear = CAROM_JOINT_GEAR,

        /// <summary><c>B</c> travels as <c>A</c> turns. The coordinate is the slip, in m.</summary>
        Rack = CAROM_JOINT_RACK,

        /// <summary>A rope runs between them over two fixed sheaves. The coordinate is its length, in m.</summary>
        Pulley = CAROM_JOINT_PULLEY,
    }
}
