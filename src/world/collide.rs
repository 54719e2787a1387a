//! The events of pairs: impacts, and searches that go on.

use super::{Event, EventKind, World, scene};
use crate::body::{Body, Relation};
use crate::impact::{Instant, LAST_RESORT};
use crate::motion::Launcher;
use crate::schedule::OWN_IMPACTS;

impl World {
    /// Answers the impact that is due between `a` and `b`, with all that share its instant, and plans those it changed.
    pub(super) fn impact(&mut self, a: u32, b: u32) {
        if !self.pay(a, b, false) {
            return self.overrun(a, b);
        }
        let mut instant = self.scratch.instant.take().unwrap_or_default();
        let is_solid = instant.begin(self.scene(), a, b);
        if is_solid && let Some(solid) = instant.solid_on_seam(scene!(self), &mut self.broad, &mut self.scratch.found) {
            // Only the solver can take it past.
            self.schedule.count_impact(&mut self.bodies, solid);
            self.hold(solid);
            self.solver.claim(&self.bodies, a, b);
            self.plan(a);
        } else if is_solid && !self.cross_crease(&mut instant) {
            self.answer(a, b, &mut instant);
            let mut is_planned = false;
            for member in instant.changed() {
                self.fields.hasten(member, self.time());
                self.plan(member);
                is_planned |= member == a;
            }
            if !is_planned {
                self.plan(a);
            }
        } else {
            if !is_solid {
                self.begin_passing(a, b);
            }
            self.plan(a);
            self.request_plan(b);
        }
        self.broad.forget_foreseen();
        self.scratch.instant = Some(instant);
    }

    /// As [`Instant::cross_crease`]. Crossings that get nowhere count as impacts, so that they come to an end.
    #[inline(always)]
    fn cross_crease(&mut self, instant: &mut Instant) -> bool {
        let Some((ball, start)) = instant.cross_crease(&mut self.launcher()) else { return false };
        if !self.schedule.spend_path(start) {
            self.schedule.count_impact(&mut self.bodies, ball);
        }
        true
    }

    #[inline(always)]
    fn answer(&mut self, a: u32, b: u32, instant: &mut Instant) {
        self.wake_island(a);
        self.wake_island(b);
        let dull = instant.dull_speed(self.scene());
        let Self { bodies, schedule, broad, solver, log, scratch, .. } = self;
        let launcher = &mut Launcher { bodies, schedule, log };
        let bounce = instant.bounce_alone(launcher.scene());
        if let Some(bounce) = &bounce {
            broad.foresee(launcher.bodies, launcher.schedule, 0, a, bounce.balls[0].velocity);
            broad.foresee(launcher.bodies, launcher.schedule, 1, b, bounce.balls[1].velocity);
        }
        instant.gather(launcher.scene(), broad, solver, &mut scratch.found);
        if let Some(bounce) = bounce.as_ref().filter(|_| instant.is_lone()) {
            instant.apply_bounce(launcher, solver, bounce);
            return self.begin_contact(a, b, dull);
        }
        broad.forget_foreseen();
        if instant.is_squeeze(launcher.scene()) && !instant.reacts(launcher.scene()) {
            instant.leave_unanswered();
            return self.overrun(a, b);
        }
        if !launcher.schedule.has_own_budget([&launcher.bodies[a], &launcher.bodies[b]]) {
            launcher.schedule.charge(instant.spread());
        }
        instant.apply_group(launcher, solver);
        self.begin_contact(a, b, dull);
        while let Some([body, other]) = instant.vanishing(self.scene()) {
            self.log.record(&self.bodies, Event::now(scene!(self), EventKind::Vanished, body, other));
            self.remove(body);
        }
    }

    /// Reports the contact of a pair of the solver's, if they have met at a `dull` speed.
    #[inline]
    fn begin_contact(&mut self, a: u32, b: u32, dull: Option<f64>) {
        if let Some(speed) = dull {
            self.solver.begin_touch(&self.bodies, a, b, speed);
            self.report_contacts();
        }
    }

    /// Goes on with a search that ran out of steps.
    pub(super) fn resume_search(&mut self, a: u32, b: u32) {
        if self.bodies.relation(a, b) == Relation::Solid {
            if !self.pay(a, b, true) {
                return self.overrun(a, b);
            }
            let payer = if self.bodies[a].is_dynamic() { a } else { b };
            self.schedule.count_impact(&mut self.bodies, payer);
        }
        self.plan(a);
    }

    /// Pays for a pair's impact, or for its `search`. False if it cannot.
    #[inline]
    fn pay(&mut self, a: u32, b: u32, search: bool) -> bool {
        self.schedule.has_own_budget([&self.bodies[a], &self.bodies[b]])
            || (!self.is_squeezed(a, b)
                && self.schedule.spend(&self.bodies, [&self.bodies[a], &self.bodies[b]], search))
    }

    /// Whether one of a pair is fixed, and turns or moves against another such nearby. A body between them gains speed
    /// at every impact, so it gets no more than its own budget.
    #[cold]
    fn is_squeezed(&mut self, a: u32, b: u32) -> bool {
        let (index, wall) = if self.bodies[a].is_dynamic() { (a, &self.bodies[b]) } else { (b, &self.bodies[a]) };
        if wall.is_dynamic() {
            return false;
        }
        self.broad.find_near(scene!(self), index, Body::NONE, self.bodies[index].size, &mut self.scratch.found);
        let mut fixed = self.scratch.found.iter().map(|&other| &self.bodies[other]).filter(|body| !body.is_dynamic());
        wall.turns()
            || fixed.any(|other| other.turns() || self.scene().approach(other, wall).velocity != glam::DVec3::ZERO)
    }

    /// Gives a pair that is past its budget to the solver, which lets none of their contacts bounce before the tick.
    fn overrun(&mut self, a: u32, b: u32) {
        for (index, other) in [(a, b), (b, a)] {
            self.wake_island(index);
            let (body, clock) = (&self.bodies[index], self.schedule.clock());
            if body.is_dynamic() {
                let had = if body.is_held() { clock.impacts_of(body).max(OWN_IMPACTS) } else { OWN_IMPACTS };
                self.bodies.set_impacts(index, had.saturating_add(1), clock.tick as u32);
                if had >= LAST_RESORT && !self.bodies[other].is_dynamic() && clock.time < clock.tick_time {
                    self.log.withdraw(|body| body == index);
                    self.launcher().ride_along(index, other);
                } else {
                    self.launcher().interrupt(index);
                }
            }
        }
        self.solver.claim(&self.bodies, a, b);
        self.plan(a);
        self.plan(b);
    }
}
