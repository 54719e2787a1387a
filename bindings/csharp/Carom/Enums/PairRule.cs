using static Carom.Native;

namespace Carom
{
    /// <summary>Whether two particular bodies collide.</summary>
    public enum PairRule : uint
    {
        /// <summary>As their categories and masks say.</summary>
        Filtered = CAROM_PAIR_FILTERED,

        /// <summary>Whatever their categories and masks.</summary>
        Always = CAROM_PAIR_ALWAYS,

        /// <summary>They pass through each other.</summary>
        Never = CAROM_PAIR_NEVER,
    }
}
