//! The bound on the work in one tick.
//!
//! A solid pair pays for each impact and for each search that runs out of steps, and freezes when it cannot. A pair that
//! only overlaps pays nothing, since a sensor must not change how anything moves. Its searches are spaced out instead.
//! A supported ball pays for each brief path, and goes to the solver when it cannot.

use super::plan::LONGEST_LOOK;
use super::relation::Relation;
use crate::body::Body;
use crate::shape::Geometry;
use crate::world::World;

/// Impacts that a body may have in one tick before it draws on the shared budget.
const OWN_IMPACTS: u16 = 32;

/// What the shared budget pays for a slow search, in impacts. One takes a millisecond where an impact takes microseconds.
const SEARCH_PRICE: u32 = 64;

/// A supported ball's path is brief if it lasts under this share of a tick. Each slide ends in a few dozen such.
const BRIEF_GLIDE: f64 = 1.0 / 1024.0;
/// Brief paths may not draw on this much of the shared budget, which is kept for impacts.
const KEPT_FOR_IMPACTS: u32 = 2048;

/// A pair that turns in one place has no box that runs out. It is searched this far ahead at a time, in seconds.
const TURNING_LOOK: f64 = 1.0;

impl World {
    /// How far ahead one search goes, in seconds, when it is wanted until the world time `end`.
    #[inline]
    pub(super) fn horizon(&self, end: f64) -> f64 {
        if end == f64::INFINITY { TURNING_LOOK } else { (end - self.clock.time).min(LONGEST_LOOK) }
    }

    /// How many impacts a dynamic body has had since the last tick.
    #[inline]
    pub(super) fn impacts_of(&self, index: u32) -> u16 {
        let body = &self.bodies[index];
        if body.impacts_tick == self.clock.tick as u32 { body.impacts } else { 0 }
    }

    #[inline]
    pub(super) fn count_impact(&mut self, index: u32) {
        let (impacts, tick) = (self.impacts_of(index).saturating_add(1), self.clock.tick as u32);
        let body = &mut self.bodies[index];
        (body.impacts, body.impacts_tick) = (impacts, tick);
    }

    /// Pays for an impact of the pair. False if it cannot, or if either is frozen.
    #[inline]
    pub(super) fn spend_impact(&mut self, a: u32, b: u32) -> bool {
        !self.bodies[a].frozen
            && !self.bodies[b].frozen
            && (self.has_own_budget(a, b) || self.spend_shared(a, b, self.impact_price(a, b)))
    }

    /// Pays for `others` that were answered with the pair's impact. They cannot be refused, but leave less for the next.
    #[inline]
    pub(super) fn spend_spread(&mut self, a: u32, b: u32, others: usize) {
        if others > 0 && !self.has_own_budget(a, b) {
            self.clock.spare_impacts = self.clock.spare_impacts.saturating_sub(others as u32);
        }
    }

    /// Pays for a supported ball's path that has just ended, if it was brief. False if it cannot.
    #[inline]
    pub(super) fn spend_glide(&mut self, index: u32) -> bool {
        if (self.clock.time - self.bodies[index].path.start) * self.clock.rate >= BRIEF_GLIDE {
            return true;
        }
        let can_pay = self.clock.spare_impacts > KEPT_FOR_IMPACTS;
        self.clock.spare_impacts -= u32::from(can_pay);
        can_pay
    }

    /// Goes on with a search that ran out of steps.
    pub(super) fn resume_search(&mut self, a: u32, b: u32) {
        if self.relation(a, b) == Relation::Solid {
            if !self.has_own_budget(a, b) && !self.spend_shared(a, b, SEARCH_PRICE) {
                return self.freeze_pair(a, b);
            }
            self.count_impact(if self.bodies[a].is_dynamic() { a } else { b });
        }
        self.plan(a);
    }

    #[inline]
    fn has_own_budget(&self, a: u32, b: u32) -> bool {
        self.impacts_of(a).max(self.impacts_of(b)) < OWN_IMPACTS
    }

    /// An impact is followed by a search. Unless one body is a ball, that is slow if there are many pairs of pieces.
    fn impact_price(&self, a: u32, b: u32) -> u32 {
        let has_pieces =
            |body: &Body| matches!(self.shape_of(body).geometry(), Geometry::Mesh(_) | Geometry::Compound(_));
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        if !first.ball && !second.ball && (has_pieces(first) || has_pieces(second)) { SEARCH_PRICE } else { 1 }
    }

    fn spend_shared(&mut self, a: u32, b: u32, price: u32) -> bool {
        // A body squeezed by a kinematic one gains speed at every impact, so it gets no more than its own.
        let is_squeezed = [a, b].iter().any(|&body| !self.bodies[body].is_dynamic() && self.bodies[body].moves());
        let can_pay = !is_squeezed && self.clock.spare_impacts >= price;
        self.clock.spare_impacts -= if can_pay { price } else { 0 };
        can_pay
    }
}
