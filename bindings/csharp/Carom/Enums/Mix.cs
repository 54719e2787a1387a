using static Carom.Native;

namespace Carom
{
    /// <summary>How a pair's coefficient follows from those of its two materials.</summary>
    public enum Mix : uint
    {
        /// <summary>(a + b) / 2.</summary>
        Mean = CAROM_MIX_MEAN,

        /// <summary>The smaller.</summary>
        Min = CAROM_MIX_MIN,

        /// <summary>The larger.</summary>
        Max = CAROM_MIX_MAX,

        /// <summary>a * b.</summary>
        Product = CAROM_MIX_PRODUCT,

        /// <summary>sqrt(a * b).</summary>
        GeometricMean = CAROM_MIX_GEOMETRIC_MEAN,
    }
}
