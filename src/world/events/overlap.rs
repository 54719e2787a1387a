//! Pairs that overlap without colliding: sensors, bodies that pass through, and one-way surfaces.

use super::relation::Relation;
use crate::detect::{self, Toi};
use crate::world::store::{Due, Next};
use crate::world::{EventKind, Impact, World};

/// A pair that cannot be followed exactly is looked at this many times a tick, since no budget pays for overlaps.
const GLANCES: f64 = 32.0;
/// A pair that turns by more than this in a tick, in radians, could part and meet again without end.
const BLUR: f64 = 64.0;

impl World {
    /// When the pair next begins or ceases to overlap, by the world time `end`.
    pub(super) fn predict_overlap(&self, a: u32, b: u32, end: f64) -> Next {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let horizon = self.horizon(end);
        let (sweeps, tolerance) = ([self.sweep(first), self.sweep(second)], self.tolerance(first, second));
        let (now, glance) = (self.clock.time, self.clock.period() / GLANCES);
        let (toi, due) = match self.inside.get(a, b) {
            None => (detect::time_of_overlap(&sweeps[0], &sweeps[1], horizon, tolerance), Due::Enter),
            Some(()) if sweeps[0].spin.length() + sweeps[1].spin.length() > BLUR * self.clock.rate => {
                let wait = self.clock.next_on_grid(GLANCES) - now;
                let [a, b] = sweeps.map(|sweep| sweep.after(wait));
                let has_parted = detect::time_of_parting(&a, &b, 0.0, 2.0 * tolerance) != Toi::Never;
                (if has_parted && wait <= horizon { Toi::At(wait) } else { Toi::NotBefore(wait) }, Due::Leave)
            }
            Some(()) => (detect::time_of_parting(&sweeps[0], &sweeps[1], horizon, 2.0 * tolerance), Due::Leave),
        };
        let toi = match toi {
            Toi::NotBefore(time) => Toi::NotBefore(time.max(glance)),
            // A time that rounded to now would be undone at once, and found again.
            Toi::At(time) if time > 0.0 => Toi::At(time.max(now.next_up() - now)),
            toi => toi,
        };
        let next = self.next_from(toi, b, due, horizon, end);
        if next.due == Due::Look && !first.moves() && !second.moves() { Next::NEVER } else { next }
    }

    pub(super) fn enter(&mut self, a: u32, b: u32) {
        if self.inside.set(a, b, Some(())).is_some() {
            return;
        }
        self.void_events_with(a);
        if self.record_sensor(EventKind::SensorEntered, a, b) {
            return;
        }
        if let Some(touch) = self.nearest(a, b, f64::INFINITY) {
            let ([a, b], speed) = (touch.bodies.map(|body| self.bodies.slots.id(body)), -self.parting_speed(&touch));
            let (time, point, normal) = (self.clock.time, touch.point, touch.normal);
            self.record_impact(Impact {
                time,
                a,
                b,
                point,
                normal,
                speed: speed.max(0.0),
                impulse: 0.0,
                energy_lost: 0.0,
            });
        }
    }

    pub(super) fn leave(&mut self, a: u32, b: u32) {
        if self.inside.set(a, b, None).is_some() {
            self.void_events_with(a);
            self.record_sensor(EventKind::SensorLeft, a, b);
        }
    }

    /// Lets a pair go through each other until they have parted.
    pub(super) fn begin_passing(&mut self, a: u32, b: u32) {
        self.inside.set(a, b, Some(()));
        self.solver.unlink(a, b);
        self.record_solver_touches();
        self.void_events_with(a);
    }

    /// Makes void the events that others have planned with this body.
    pub(in crate::world) fn void_events_with(&mut self, index: u32) {
        let stamp = &mut self.plans[index as usize].stamp;
        *stamp = stamp.wrapping_add(1);
    }

    /// Records the event if one of the pair is a sensor, and returns whether it is.
    fn record_sensor(&mut self, kind: EventKind, a: u32, b: u32) -> bool {
        let (sensor, body) = if self.bodies[a].sensor { (a, b) } else { (b, a) };
        if self.bodies[sensor].sensor {
            self.record(self.event(kind, sensor, body));
        }
        self.bodies[sensor].sensor
    }

    /// Ends those of a body's overlaps that an edit has undone.
    pub(in crate::world) fn check_overlaps(&mut self, index: u32) {
        let mut least = 0;
        while let Some((other, ())) = { self.inside.partners_from(index, least).next() } {
            least = other + 1;
            let goes_on = self.intended_relation(index, other) != Relation::None
                && self.nearest(index, other, self.touch_margin(&self.bodies[index], &self.bodies[other])).is_some();
            if !goes_on {
                self.leave(index, other);
            }
        }
    }
}
