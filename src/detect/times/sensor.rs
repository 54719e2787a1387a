//! When two moving shapes begin and cease to overlap.

use super::advance::{Goal, Sample, SweptParts};
use super::impact::{PRECISION, SKIN, head_start};
use super::sweep::{Sweep, Sweeps, Toi};
use crate::detect::convex::closest::closest;
use crate::detect::convex::parts;
use crate::math::Vec3;

/// The most steps of any one search. Halving an interval this often leaves nothing of it.
const MAX_STEPS: usize = 64;

/// The first time within the finite `horizon` that the least gap is at most zero, found to within `tolerance`.
pub fn time_of_overlap(a: &Sweep, b: &Sweep, horizon: f64, tolerance: f64) -> Toi {
    let Some(sweeps) = Sweeps::new(a, b).filter(|sweeps| !sweeps.spheres_miss(horizon, tolerance)) else {
        return Toi::Never;
    };
    sweeps.earliest(0.0, horizon, tolerance, &mut |swept_parts, limit| {
        let goal = Goal { level: 0.0, precision: PRECISION * tolerance, limit };
        let mut time = head_start(swept_parts, goal, goal.precision).map_or(0.0, |(_, time)| time);
        for _ in 0..MAX_STEPS {
            if time > limit {
                return Toi::Never;
            }
            let solids = swept_parts.solids(time);
            let Some(found) = closest(&solids[0], &solids[1], f64::INFINITY) else { return Toi::Never };
            let axis = swept_parts.axis(time, &solids, found.normal);
            let now = swept_parts.sample(&axis, time);
            if now.gap <= 2.0 * (goal.precision + now.noise) {
                return Toi::At(time);
            }
            match swept_parts.advance(&axis, &solids, now, goal) {
                next if next <= time => return Toi::At(time),
                next => time = next,
            }
        }
        if time > limit { Toi::Never } else { Toi::NotBefore(time) }
    })
}

/// The first time within the finite `horizon` that the least gap exceeds `tolerance`.
///
/// Shapes that turn or accelerate may come apart unnoticed by up to a thousandth of the smaller size, if they overlap
/// again straight after.
pub fn time_of_parting(a: &Sweep, b: &Sweep, horizon: f64, tolerance: f64) -> Toi {
    let Some(sweeps) = Sweeps::new(a, b) else { return Toi::At(0.0) };
    let unnoticed = SKIN * parts::pair_size(a.shape, b.shape);
    let mut time = 0.0;
    for _ in 0..MAX_STEPS {
        // The shapes stay together for as long as any pair of parts that overlaps now.
        let mut latest = time;
        sweeps.earliest(time, 0.0, 2.0 * tolerance, &mut |swept_parts, _| {
            if latest <= horizon {
                let search = Parting { swept_parts, tolerance, unnoticed };
                latest = latest.max(search.together_until(time, horizon));
            }
            Toi::Never
        });
        match latest {
            _ if latest > horizon => return Toi::Never,
            _ if latest == time => return Toi::At(time),
            _ => time = latest,
        }
    }
    Toi::NotBefore(time)
}

/// The search for the time at which two convex parts come apart.
struct Parting<'a> {
    swept_parts: &'a SweptParts<'a>,
    tolerance: f64,
    unnoticed: f64,
}

impl Parting<'_> {
    /// The true gap at a time, and where it is.
    fn sample(&self, time: f64) -> (Sample, Vec3) {
        let solids = self.swept_parts.solids(time);
        let found = closest(&solids[0], &solids[1], f64::INFINITY);
        let (normal, place) = found.map_or((Vec3::Y, Vec3::ZERO), |found| (found.normal, found.on_a));
        (self.swept_parts.sample(&self.swept_parts.axis(time, &solids, normal), time), place)
    }

    /// A bound on how fast the points of one part accelerate as seen from the other, up to `horizon`.
    fn bend(&self, horizon: f64) -> f64 {
        let [a, b] = &self.swept_parts.0;
        let (motion, spin) = (&b.sweep, a.sweep.spin.length() + b.sweep.spin.length());
        let speed = motion.velocity.length() + motion.acceleration.length() * horizon;
        let beside_a = motion.centre.length() + motion.travel(horizon) + a.sweep.radius();
        motion.acceleration.length() + spin * (spin * (a.arm + b.arm.min(beside_a)) + 2.0 * speed)
    }

    /// The time of parting, or an earlier one if the search runs out of steps, or infinity if it is past `horizon`.
    ///
    /// Under steady straight motion the gap is a convex function of time, so it lies under its chords. Other motion can
    /// lift it by bend·T²/8 over a chord of length T, and by a further ω·T·d/4 if the nearest point moves by d.
    fn together_until(&self, from: f64, horizon: f64) -> f64 {
        let (mut low, mut place) = self.sample(from);
        if low.gap > self.tolerance {
            return from;
        }
        let bend = self.bend(horizon);
        let spin = self.swept_parts.0[0].sweep.spin.length() + self.swept_parts.0[1].sweep.spin.length();
        let span_for = |lift: f64| (8.0 * lift / bend).sqrt();
        let mut span = span_for(0.5 * (self.tolerance - low.gap + self.unnoticed));
        for _ in 0..MAX_STEPS {
            span = span.min(horizon - low.time);
            let (high, next_place) = self.sample(if span < horizon - low.time { low.time + span } else { horizon });
            let lift = span * (0.125 * bend * span + 0.25 * spin * place.distance(next_place));
            let room = (self.tolerance - low.gap.max(high.gap)).max(0.0);
            if lift > room + self.unnoticed {
                span *= 0.5;
            } else if high.gap > self.tolerance {
                return self.crossing(low.time, high);
            } else if high.time >= horizon {
                return f64::INFINITY;
            } else {
                (low, place) = (high, next_place);
                span = span_for(0.5 * (self.tolerance - high.gap + self.unnoticed)).min(4.0 * span);
            }
        }
        low.time
    }

    /// Newton's method from the parted side, which for a convex gap stays on that side; halving where it would not.
    fn crossing(&self, mut together: f64, mut parted: Sample) -> f64 {
        let mut trusts_slope = true;
        for _ in 0..MAX_STEPS {
            let precision = PRECISION * self.tolerance + parted.noise;
            if parted.gap <= self.tolerance + 2.0 * precision {
                break;
            }
            let guess = parted.time - (parted.gap - self.tolerance - precision) / parted.slope;
            let is_inside = trusts_slope && guess > together && guess < parted.time;
            let (next, _) = self.sample(if is_inside { guess } else { 0.5 * (together + parted.time) });
            trusts_slope = next.gap > self.tolerance;
            if trusts_slope {
                parted = next;
            } else {
                together = next.time;
            }
        }
        parted.time
    }
}
