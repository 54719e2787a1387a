//! What becomes of parts that touch: they hit, they part, or they only graze.

use super::advance::{Sample, SweptParts, first_root};
use super::impact::{PRECISION, SKIN, has_no_depth};
use super::sweep::{Sweep, Sweeps};
use crate::detect::contacts::contact::{Limits, Pair};
use crate::detect::contacts::manifold::each_manifold;
use crate::detect::convex::closest::closest;
use crate::detect::convex::parts;
use crate::detect::convex::solid::Solid;
use crate::math::Vec3;
use crate::math::tolerance::TOUCH;
use arrayvec::ArrayVec;

/// Points touch up to this many tolerances apart, since a manifold may give one near the deepest in place of it.
const MARGIN: f64 = 4.0;
/// A trial move is meant to lower or raise the gap by this many tolerances: more than flush faces differ by.
const TRIAL: f64 = 16.0;
/// A real impact loses at least this share of what its closing speed promises.
const LEAST_LOSS: f64 = 0.25;
/// Pressing is judged after a time in which all accelerations together would move a point by this many tolerances.
const PRESS_TRIAL: f64 = 1000.0;
/// In that time the parts may slide by this share of the size, which keeps the same features in touch.
const PRESS_SLIDE: f64 = 0.1;
/// And it is no longer than this, in seconds, when the accelerations are mere rounding.
const LONGEST_PRESS: f64 = 1.0;
/// How many closing points, each of its own manifold, are tried.
const MOST_PUSHES: usize = 8;

/// How the whole shapes touch at one time. Seams count for nothing here, since manifolds leave them out.
pub(in crate::detect) struct Touching<'a> {
    sweeps: &'a Sweeps<'a>,
    /// The sum of the centres' speeds in the world, which sets the rounding of a closing speed.
    speed: f64,
    horizon: f64,
    tolerance: f64,
    size: f64,
    /// The time that the rest holds for.
    time: Option<f64>,
    /// For each manifold that closes, b's velocity at the fastest point, and its closing speed.
    pushes: ArrayVec<(Vec3, f64), MOST_PUSHES>,
    has_resting_point: bool,
}

impl<'a> Touching<'a> {
    #[inline]
    pub fn new(sweeps: &'a Sweeps<'a>, speed: f64, horizon: f64, tolerance: f64, size: f64) -> Self {
        Self { sweeps, speed, horizon, tolerance, size, time: None, pushes: ArrayVec::new(), has_resting_point: false }
    }

    /// Whether two parts that touch at `time`, with the gap `now`, hit then.
    pub fn is_impact(&mut self, swept_parts: &SweptParts, [a, b]: &[Solid; 2], time: f64, now: Sample) -> bool {
        let tolerance = self.tolerance.max(2.0 * now.noise);
        if has_no_depth(a, b) && time > 0.0 {
            return true;
        }
        self.survey(time, tolerance);
        let is_real = |&(velocity, closing): &(Vec3, f64)| {
            let duration = (TRIAL * tolerance / closing).min(SKIN * self.size / velocity.length());
            let moved = Solid { origin: b.origin + velocity * duration, ..*b };
            // A point that meets an edge squarely goes no deeper, and yet it has hit.
            self.sweeps.has_point() || closest(a, &moved, now.gap - LEAST_LOSS * closing * duration).is_some()
        };
        self.pushes.iter().any(is_real)
            || (self.has_resting_point && self.presses(swept_parts, time, now.gap, tolerance))
    }

    /// Manifolds tell no finer gaps apart than the engine's own tolerance does.
    fn margin(&self, tolerance: f64) -> f64 {
        MARGIN * tolerance.max(TOUCH * self.size)
    }

    fn survey(&mut self, time: f64, tolerance: f64) {
        if self.time.replace(time) == Some(time) {
            return;
        }
        self.pushes.clear();
        self.has_resting_point = false;
        let [a, b] = self.sweeps.after(time).0;
        // A speed that cannot close the least gap that counts within the horizon is none.
        let too_slow = PRECISION * tolerance / self.horizon.max(LONGEST_PRESS);
        each_manifold(&a.placed(), &b.placed(), self.margin(tolerance), &mut |manifold| {
            let mut fastest = (Vec3::ZERO, 0.0);
            for touching in manifold.points() {
                let (of_a, of_b) = (a.velocity_at(touching.point), b.velocity_at(touching.point));
                let closing = (of_a - of_b).dot(manifold.normal);
                let rounding = too_slow + TOUCH * (self.speed + of_a.length() + of_b.length());
                self.has_resting_point |= closing.abs() <= rounding;
                if closing > rounding.max(fastest.1) {
                    fastest = (of_b - of_a, closing);
                }
            }
            if fastest.1 > 0.0 {
                _ = self.pushes.try_push(fastest);
            }
        });
    }

    /// Whether the gap is falling a moment later. The gap's own acceleration depends on the curvature of both surfaces,
    /// so it is measured rather than derived.
    fn presses(&self, swept_parts: &SweptParts, time: f64, gap: f64, tolerance: f64) -> bool {
        let b = swept_parts.0[1].sweep.after(time);
        let (speed, spin) = (b.velocity.length(), swept_parts.0[0].sweep.spin.length() + b.spin.length());
        let arm = swept_parts.0[0].arm
            + if swept_parts.0[1].turns() { b.centre.length() + swept_parts.0[0].start.reach() } else { 0.0 };
        let acceleration = b.acceleration.length() + spin * (spin * arm + 2.0 * speed);
        let duration = (2.0 * PRESS_TRIAL * tolerance / acceleration).sqrt();
        let [a, b] = swept_parts.solids(time + duration.min(PRESS_SLIDE * self.size / speed).min(LONGEST_PRESS));
        acceleration > 0.0 && closest(&a, &b, gap - 2.0 * tolerance).is_some()
    }

    /// A time after `time` at which the gap of two touching parts should be past the tolerance, or infinity.
    pub fn opening_time(&self, swept_parts: &SweptParts, [a, b]: &[Solid; 2], time: f64) -> f64 {
        let pair = Pair { solids: [a, b], limits: Limits::new(self.margin(self.tolerance), self.size) };
        let Ok(manifold) = pair.contact() else { return f64::INFINITY };
        let [of_a, of_b] = [0, 1].map(|side| swept_parts.0[side].sweep.after(time));
        let pull = of_b.acceleration.dot(manifold.normal);
        let waits = manifold.points().iter().map(|p| {
            let speed = (of_b.velocity_at(p.point) - of_a.velocity_at(p.point)).dot(manifold.normal);
            let has_apex = pull < 0.0 && speed > 0.0 && p.gap - 0.5 * speed * speed / pull > self.tolerance;
            let apex = if has_apex { -speed / pull } else { f64::INFINITY };
            first_root(p.gap - TRIAL * self.tolerance.max(p.gap), speed, pull).min(apex)
        });
        waits.reduce(f64::max).map_or(f64::INFINITY, |wait| (time + wait).max(time.next_up()))
    }
}

/// The gap and the closing speed of whichever point of two shapes closes fastest, among those that are near touching.
pub fn fastest_closing(a: &Sweep, b: &Sweep) -> Option<(f64, f64)> {
    let (margin, mut fastest) = (SKIN * parts::pair_size(a.shape, b.shape), None::<(f64, f64)>);
    each_manifold(&a.placed(), &b.placed(), margin, &mut |manifold| {
        for found in manifold.points() {
            let speed = (a.velocity_at(found.point) - b.velocity_at(found.point)).dot(manifold.normal);
            if speed > fastest.map_or(0.0, |(_, speed)| speed) {
                fastest = Some((found.gap, speed));
            }
        }
    });
    fastest
}
