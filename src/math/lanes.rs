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

/// The lanes whose bits are set, rising.
#[inline(always)]
pub fn each_lane(lanes: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut lanes = lanes.into();
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then_some(lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lowest
    })
}

/// Starts to fetch an item into the cache, if there is one at `index`. An event reads a dozen scattered lines, and
/// asking for them together takes little longer than asking for one.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: u32) {
    items.get(index as usize).inspect(|&item| prefetch_at(item));
}

/// Likewise at an address, which need not be valid.
#[inline(always)]
pub fn prefetch_at<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const LINE: usize = 64;
        for offset in (0..size_of::<T>()).step_by(LINE) {
            // SAFETY: every x86-64 processor has SSE, and a prefetch never faults or changes memory.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(item.cast::<i8>().wrapping_add(offset)) };
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
