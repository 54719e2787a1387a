//! When two bodies begin or cease to overlap, and when one enters or leaves a part of the other that is a sensor.

use crate::body::Visit;
use crate::detect::{self, Separation, Sweep, Toi};
use crate::scene::Scene;
use crate::schedule::{Due, Next};
use crate::shape::Shape;

/// A pair that cannot be followed exactly is looked at this many times a tick, since no budget pays for overlaps.
const GLANCES: f64 = 32.0;
/// A pair that turns by more than this in a tick, in radians, could part and meet again without end.
const BLUR: f64 = 64.0;
/// A visit begins within the first of these many tolerances, and ends beyond the second. The searches aim at none and
/// at the third, so that rounding never leaves an event undone.
const VISITING: [f64; 3] = [2.0, 3.0, 4.0];

impl<'a> Scene<'a> {
    /// When the pair next begins or ceases to overlap, by the world time `end`.
    pub fn predict_overlap(&self, a: u32, b: u32, end: f64) -> Next {
        let (is_inside, tolerance) =
            (self.bodies.is_overlapping(a, b), self.tolerance(&self.bodies[a], &self.bodies[b]));
        let toi = self.next_change(&self.sweeps(a, b), is_inside, [tolerance, 2.0 * tolerance], end);
        self.overlap_event(toi, [a, b], if is_inside { Due::Leave } else { Due::Enter }, end)
    }

    /// When the next visit between two bodies begins or ends, by the world time `end`.
    pub fn predict_visits(&self, a: u32, b: u32, end: f64) -> Next {
        let (tolerance, mut next) = (self.tolerance(&self.bodies[a], &self.bodies[b]), Next::NEVER);
        for (visit, sensor) in self.bodies.possible_visits(a, b) {
            let (sweeps, is_inside) = (self.visit_sweeps(&visit, sensor), self.bodies.is_visiting(&visit));
            let toi = match self.next_change(&sweeps, is_inside, [tolerance, VISITING[2] * tolerance], end) {
                Toi::At(0.0) if self.is_inside(&visit, sensor) == is_inside => {
                    Toi::NotBefore(self.clock.period() / GLANCES)
                }
                toi => toi,
            };
            let found = self.overlap_event(toi, [a, b], Due::Visit, end);
            next.keep_sooner(if found.due == Due::Search { Next { due: Due::Visit, ..found } } else { found });
        }
        next
    }

    fn visit_sweeps(&self, visit: &Visit, sensor: &'a Shape) -> [Sweep<'a>; 2] {
        let [host, visitor] = self.sweeps(visit.host, visit.visitor);
        [Sweep { shape: sensor, ..host }, visitor]
    }

    /// The nearest points of a `sensor` and its visitor, if their gap is at most `within`.
    pub fn visit_gap(&self, visit: &Visit, sensor: &'a Shape, within: f64) -> Option<Separation> {
        let [host, visitor] = self.visit_sweeps(visit, sensor);
        detect::separation(&host.placed(), &visitor.placed(), within)
    }

    /// Whether a visit should now be under way.
    pub fn is_inside(&self, visit: &Visit, sensor: &'a Shape) -> bool {
        let tolerance = self.tolerance(&self.bodies[visit.host], &self.bodies[visit.visitor]);
        self.visit_gap(visit, sensor, VISITING[usize::from(self.bodies.is_visiting(visit))] * tolerance).is_some()
    }

    /// When two shapes come to overlap, to within `tolerance`, or if one `is_inside` the other, when they are `parted`
    /// by that gap.
    fn next_change(&self, [a, b]: &[Sweep; 2], is_inside: bool, [tolerance, parted]: [f64; 2], end: f64) -> Toi {
        let (now, horizon) = (self.clock.time, self.horizon(end));
        let toi = if !is_inside {
            detect::time_of_overlap(a, b, horizon, tolerance)
        } else if a.spin.length() + b.spin.length() > BLUR * self.clock.rate {
            let wait = self.clock.next_on_grid(GLANCES) - now;
            let has_parted = detect::time_of_parting(&a.after(wait), &b.after(wait), 0.0, parted) != Toi::Never;
            if has_parted && wait <= horizon { Toi::At(wait) } else { Toi::NotBefore(wait) }
        } else {
            detect::time_of_parting(a, b, horizon, parted)
        };
        match toi {
            Toi::NotBefore(time) => Toi::NotBefore(time.max(self.clock.period() / GLANCES)),
            // A time that rounded to now would be undone at once, and found again.
            Toi::At(time) if time > 0.0 => Toi::At(time.max(now.next_up() - now)),
            toi => toi,
        }
    }

    fn overlap_event(&self, toi: Toi, [a, b]: [u32; 2], due: Due, end: f64) -> Next {
        let next = self.next_from(toi, b, due, self.horizon(end), end);
        if next.due == Due::Look && !self.bodies[a].moves() && !self.bodies[b].moves() { Next::NEVER } else { next }
    }
}
