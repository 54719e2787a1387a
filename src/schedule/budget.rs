//! The bound on the work in one tick.
//!
//! A solid pair pays for each impact and for each search that runs out of steps, and goes to the solver when it cannot.
//! So does a supported ball for each brief path. A pair that only overlaps pays nothing, since a sensor must not change
//! how anything moves. Its searches are spaced out instead.

use super::Schedule;
use crate::body::{Bodies, Body};

/// Impacts that a body may have in one tick before it draws on the shared budget.
pub const OWN_IMPACTS: u16 = 32;
/// What the shared budget pays for a slow search, in impacts. One takes a millisecond where an impact takes
/// microseconds.
const SEARCH_PRICE: u32 = 64;
/// A supported ball's path is brief if it lasts under this share of a tick. Each slide ends in a few dozen such.
const BRIEF_GLIDE: f64 = 1.0 / 1024.0;
/// Brief paths and wide early steps may not draw on this much of the shared budget, which is kept for impacts.
const KEPT_FOR_IMPACTS: u32 = 2048;

impl Schedule {
    #[inline]
    pub fn count_impact(&self, bodies: &mut Bodies, index: u32) {
        bodies.set_impacts(index, self.clock.impacts_of(&bodies[index]).saturating_add(1), self.clock.tick as u32);
    }

    #[inline]
    pub fn has_own_budget(&self, pair: [&Body; 2]) -> bool {
        self.clock.impacts_of(pair[0]).max(self.clock.impacts_of(pair[1])) < OWN_IMPACTS
    }

    /// Pays from the shared budget for a `search` that ran out of steps, or for an impact. False if it cannot.
    pub fn spend(&mut self, bodies: &Bodies, pair: [&Body; 2], search: bool) -> bool {
        // An impact is followed by a search. Unless one body is a ball, that is slow if there are many pairs of pieces.
        let has_pieces = |body: &&Body| bodies.shape_of(body).has_pieces();
        let is_slow = search || (!pair[0].ball && !pair[1].ball && pair.iter().any(has_pieces));
        // The solver already has a held body, and each of its impacts costs a step.
        let price = if pair[0].is_held() || pair[1].is_held() {
            u32::MAX
        } else if is_slow {
            SEARCH_PRICE
        } else {
            1
        };
        self.clock.spare_impacts.checked_sub(price).map(|left| self.clock.spare_impacts = left).is_some()
    }

    /// Pays for work that cannot be refused, but leaves less for the next.
    #[inline]
    pub fn charge(&mut self, price: usize) {
        self.clock.spare_impacts = self.clock.spare_impacts.saturating_sub(price as u32);
    }

    /// What may be spent on other things than impacts.
    #[inline]
    pub fn spare(&self) -> usize {
        self.clock.spare_impacts.saturating_sub(KEPT_FOR_IMPACTS) as usize
    }

    /// Pays for a supported ball's path from `start` that has just ended, if it was brief. False if it cannot.
    #[inline]
    pub fn spend_path(&mut self, start: f64) -> bool {
        if (self.clock.time - start) * self.clock.rate >= BRIEF_GLIDE {
            return true;
        }
        let can_pay = self.spare() > 0;
        self.charge(can_pay.into());
        can_pay
    }
}
