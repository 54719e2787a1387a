//! The substeps that a joint between unequal masses keeps after its load has fallen.
//!
//! More substeps make a joint stiffer. If they came and went with its load, it would stiffen each time that it was
//! stretched, and so pump its bodies as a child pumps a swing.

/// A tier is kept for this many ticks after it was last needed.
const KEPT: u8 = 60;
/// Masses that are not far apart take a blow as equal ones do. They need more only under a load of this many ticks.
const LASTING: u8 = 6;
/// After a rise, the joint may give back more than it took for this many ticks.
const WARY: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strain {
    /// How many times the substeps double.
    pub tier: u8,
    /// The ticks that are left of [`KEPT`] and of [`WARY`]. Without a tier, the first counts up to [`LASTING`].
    pub kept: u8,
    pub wary: u8,
}

impl Strain {
    /// As it is in a step that needs this `tier`.
    #[inline]
    pub fn next(self, tier: u8, is_tick: bool) -> Self {
        let [kept, wary] = [self.kept, self.wary].map(|left| left.saturating_sub(is_tick.into()));
        if (self.tier, tier) == (0, 1) && self.kept < LASTING {
            Self { tier: 0, kept: self.kept + u8::from(is_tick), wary }
        } else if tier > self.tier {
            Self { tier, kept: KEPT, wary: WARY }
        } else if tier == self.tier || kept == 0 {
            Self { tier, kept: if tier > 0 { KEPT } else { 0 }, wary }
        } else {
            Self { kept, wary, ..self }
        }
    }
}
