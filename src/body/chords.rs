//! Giving many held bodies their chords at once, on several threads.

use super::track::{Mark, Track};
use super::{Body, Crowd, FEW, Lead, Mode, Path};
use crate::math::lanes::prefetch_at;
use crate::workers::Shared;

pub struct Chords<'a> {
    pub(super) items: Shared<'a, Body>,
    pub(super) tracks: Shared<'a, Track>,
    pub(super) marks: Shared<'a, Mark>,
}

impl Chords<'_> {
    #[inline]
    pub fn prefetch(&self, index: u32) {
        prefetch_at(self.items.address(index as usize));
    }

    /// If the body is held, gives it the chord that `make` returns, which lasts `until` a world time. `make` is told
    /// whether the body is among the first few, whose tracks must be refreshed afterwards.
    ///
    /// # Safety
    /// No other thread may be setting the same body.
    #[inline(always)]
    pub unsafe fn set(&self, index: u32, until: f64, crowd: Crowd, make: impl FnOnce(&Body, bool) -> (Path, Lead)) {
        let at = index as usize;
        // SAFETY: the caller promises sole use of all that is this body's.
        let (body, track, mark) = unsafe { (self.items.item(at), self.tracks.item(at), self.marks.item(at)) };
        if body.is_held() {
            let (path, lead) = make(body, at < FEW);
            (body.path, body.until, body.mode, body.crowd) = (path, until, Mode::Held(lead), crowd);
            (*track, *mark) = (Track::of(body, track.radius), Mark::of(body, 0));
        }
    }
}
