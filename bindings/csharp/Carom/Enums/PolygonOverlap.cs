using static Carom.Native;

namespace Carom
{
    /// <summary>How two polygons lie.</summary>
    public enum PolygonOverlap : uint
    {
        /// <summary>They share no point.</summary>
        Apart = CAROM_OVERLAP_APART,

        /// <summary>Their outlines cross or touch.</summary>
        Crossing = CAROM_OVERLAP_CROSSING,

        /// <summary>The first lies within the second, clear of its outline.</summary>
        AInside = CAROM_OVERLAP_A_INSIDE,

        /// <summary>The second lies within the first, clear of its outline.</summary>
        BInside = CAROM_OVERLAP_B_INSIDE,
    }
}
