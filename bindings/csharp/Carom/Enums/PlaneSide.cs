using static Carom.Native;

namespace Carom
{
    /// <summary>Where a ball lies against a plane.</summary>
    public enum PlaneSide : uint
    {
        /// <summary>It crosses or touches the plane.</summary>
        Touching = CAROM_SIDE_TOUCHING,

        /// <summary>It is wholly on the side that the normal points to.</summary>
        InFront = CAROM_SIDE_IN_FRONT,

        /// <summary>It is wholly on the other side.</summary>
        Behind = CAROM_SIDE_BEHIND,
    }
}
