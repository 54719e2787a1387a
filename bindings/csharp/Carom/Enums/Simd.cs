using static Carom.Native;

namespace Carom
{
    /// <summary>Which vector instructions a world uses. Every choice gives the same bits.</summary>
    public enum Simd : uint
    {
        /// <summary>The widest that the processor has.</summary>
        Best = CAROM_SIMD_BEST,

        /// <summary>SSE2, on x86.</summary>
        Sse2 = CAROM_SIMD_SSE2,

        /// <summary>AVX2, on x86.</summary>
        Avx2 = CAROM_SIMD_AVX2,

        /// <summary>AVX-512, on x86.</summary>
        Avx512 = CAROM_SIMD_AVX512,

        /// <summary>NEON, on 64-bit Arm.</summary>
        Neon = CAROM_SIMD_NEON,
    }
}
