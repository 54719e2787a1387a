//! The choice of SIMD instructions. Every choice gives the same bits.

use crate::error::{Error, Result};
use fearless_simd::Level;

/// Which instructions a world's kernels use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Simd {
    /// The widest that the processor has.
    #[default]
    Best,
    Sse2,
    Avx2,
    Avx512,
    Neon,
}

impl Simd {
    /// The level to dispatch on, or an error if this processor lacks it.
    pub fn level(self) -> Result<Level> {
        let best = Level::new();
        let level = match self {
            Self::Best => Some(best),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2 => best.as_sse2().map(Level::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => best.as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => best.as_neon().map(Level::Neon),
            _ => None,
        };
        level.ok_or_else(|| Error::invalid(format!("simd is {self:?}, which this processor does not have")))
    }
}
