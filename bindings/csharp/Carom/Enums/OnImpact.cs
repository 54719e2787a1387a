using static Carom.Native;

namespace Carom
{
    /// <summary>What becomes of a body when it hits another.</summary>
    public enum OnImpact : uint
    {
        /// <summary>The impact is answered as the materials say.</summary>
        Bounce = CAROM_ON_IMPACT_BOUNCE,

        /// <summary>The impact is answered and reported, and then the body is removed.</summary>
        Vanish = CAROM_ON_IMPACT_VANISH,

        /// <summary>The impact is reported with no impulse, and the bodies go on through each other.</summary>
        PassThrough = CAROM_ON_IMPACT_PASS_THROUGH,
    }
}
