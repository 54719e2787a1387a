using static Carom.Native;

namespace Carom
{
    /// <summary>Why <see cref="World.AdvanceUntil"/> stopped.</summary>
    public enum StopReason : uint
    {
        /// <summary>It reached the time asked for.</summary>
        Time = CAROM_STOP_TIME,

        /// <summary>An impact matched.</summary>
        Impact = CAROM_STOP_IMPACT,

        /// <summary>An event matched.</summary>
        Event = CAROM_STOP_EVENT,

        /// <summary>No dynamic body moves.</summary>
        AllResting = CAROM_STOP_ALL_RESTING,
    }
}
