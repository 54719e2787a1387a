//! The bound on the work in one tick.

use super::predict::{CRUSHED, smaller_size};
use crate::body::{Body, Lead, Mode, Path};
use crate::math::tolerance::SINK;
use crate::world::World;

/// Impacts that a body may have in one tick before it draws on the shared budget.
const OWN_IMPACTS: u16 = 32;

/// The most that a crushed body is lifted at once, as a share of its size. It stays well inside its box.
const MOST_LIFT: f64 = 2.5 * SINK;

impl World {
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
        let pair = [&self.bodies[a], &self.bodies[b]];
        if pair.iter().any(|body| body.frozen) {
            return false;
        }
        if self.impacts_of(a).max(self.impacts_of(b)) < OWN_IMPACTS {
            return true;
        }
        // A body squeezed by a kinematic one gains speed at every impact, so it gets no more than its own.
        let is_squeezed = pair.iter().any(|body| !body.is_dynamic() && body.moves());
        let can_pay = !is_squeezed && self.clock.spare_impacts > 0;
        self.clock.spare_impacts -= u32::from(can_pay);
        can_pay
    }

    /// Pays for `others` that were answered with the pair's impact. They cannot be refused, but leave less for the next.
    #[inline]
    pub(super) fn spend_spread(&mut self, a: u32, b: u32, others: usize) {
        if others > 0 && self.impacts_of(a).max(self.impacts_of(b)) >= OWN_IMPACTS {
            self.clock.spare_impacts = self.clock.spare_impacts.saturating_sub(others as u32);
        }
    }

    /// Goes on with a search that ran out of iterations. That is paid for as an impact is, so that it cannot stall.
    pub(super) fn resume_search(&mut self, a: u32, b: u32) {
        let is_solid = self.relation(a, b) == super::relation::Relation::Solid;
        if is_solid && !self.bodies[a].frozen && !self.bodies[b].frozen && !self.spend_impact(a, b) {
            return self.freeze_pair(a, b);
        }
        let payer = if self.bodies[a].is_dynamic() { a } else { b };
        if is_solid {
            self.count_impact(payer);
        }
        self.plan(a);
    }

    /// Freezes a pair that is too deep. Each tick lets it sink a little further before that, so a body in something that
    /// is not dynamic is also lifted by a little more.
    pub(super) fn relieve(&mut self, a: u32, b: u32) {
        let (body, ground) = if self.bodies[a].is_dynamic() { (a, b) } else { (b, a) };
        if !self.bodies[ground].is_dynamic()
            && let Some(touch) = self.nearest(body, ground, 0.0)
        {
            let size = smaller_size(&self.bodies[body], &self.bodies[ground]);
            let lift = (-touch.gap - (CRUSHED - SINK) * size).clamp(0.0, MOST_LIFT * size);
            self.bodies[body].path.centre -= touch.normal * lift;
            self.refresh_track(body);
        }
        self.freeze_pair(a, b);
    }

    /// The chord of a held body that stops now.
    ///
    /// It takes the velocities that the solver meant it to end the tick with: were those dropped, a body that freezes early
    /// in every tick would never slow down. But it takes no energy from the part of a fall that it will not make.
    fn frozen_chord(&self, body: &Body) -> (Path, Lead) {
        let (now, stopped) = (self.clock.time, body.path.state_at(self.clock.time));
        let Mode::Held(lead) = body.mode else { return (Path::still(now, &stopped), Lead::default()) };
        let (velocity, spin) =
            (stopped.velocity + lead.velocity, body.to_lead_frame(stopped.rotation, stopped.spin) + lead.spin);
        let fall = self.def.gravity.dot(stopped.velocity).min(self.def.gravity.dot(velocity)) * (body.until - now);
        let left = if fall > 0.0 && lead != Lead::default() {
            (1.0 - 2.0 * fall / velocity.length_squared()).max(0.0)
        } else {
            1.0
        };
        (Path::still(now, &stopped), Lead::steady(velocity * left.sqrt(), spin))
    }

    /// Stands both bodies still until the next tick, with their velocities kept for the solver.
    pub(super) fn freeze_pair(&mut self, a: u32, b: u32) {
        for index in [a, b] {
            if self.bodies[index].is_dynamic() && !self.bodies[index].frozen {
                self.hold(index, false);
                let (path, lead) = self.frozen_chord(&self.bodies[index]);
                self.set_chord(index, &path, lead);
                self.bodies[index].frozen = true;
                self.counters.freezes += 1;
            }
        }
        self.plan(a);
        self.plan(b);
    }
}
