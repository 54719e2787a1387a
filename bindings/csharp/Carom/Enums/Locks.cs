using System;
using static Carom.Native;

namespace Carom
{
    /// <summary>The world's axes along or about which a body cannot move.</summary>
    [Flags]
    public enum Locks : uint
    {
        /// <summary>None of them.</summary>
        None = 0,

        /// <summary>No moving along x.</summary>
        MoveX = CAROM_LOCK_MOVE_X,

        /// <summary>No moving along y.</summary>
        MoveY = CAROM_LOCK_MOVE_Y,

        /// <summary>No moving along z.</summary>
        MoveZ = CAROM_LOCK_MOVE_Z,

        /// <summary>No turning about x.</summary>
        TurnX = CAROM_LOCK_TURN_X,

        /// <summary>No turning about y.</summary>
        TurnY = CAROM_LOCK_TURN_Y,

        /// <summary>No turning about z, which in a planar world is no turning at all.</summary>
        TurnZ = CAROM_LOCK_TURN_Z,
    }
}
