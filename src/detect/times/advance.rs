//! How long two moving solids stay apart on one axis.
//!
//! The gap s(t) on any axis is a lower bound of the true gap. It is the least of the heights of many pairs of points,
//! and if none of those has a second derivative above M, then between two times T apart
//!
//! ```text
//! s(τ) ≥ chord(τ) − M·τ·(T − τ)/2
//! ```
//!
//! So two samples vouch for the whole interval. The axis turns with the features that gave it, which keeps s close to
//! the true gap even while they touch.

use super::part::SweptPart;
use crate::detect::contacts::contact::{facing, looks_along};
use crate::detect::convex::solid::Solid;
use crate::math::{Vec3, roots, turn};

/// The most that an axis turns before it is chosen again, in radians.
const MAX_TURN: f64 = 1.0;
/// The most samples on one axis. A crossing needs about four.
const MAX_PROBES: usize = 16;
/// A face or an edge gave the normal if it is within this angle of fitting it, in radians.
const FITS: f64 = 1e-6;
/// Edges whose angle has a smaller sine would swing their common normal too fast to follow.
const LEAST_CROSSING: f64 = 0.1;
/// The rounding of a gap, as a share of the coordinates that went into it.
const NOISE: f64 = 4.0 * f64::EPSILON;

#[derive(Clone, Copy)]
pub(in crate::detect) struct Sample {
    pub time: f64,
    pub gap: f64,
    pub slope: f64,
    /// The rounding of the gap.
    pub noise: f64,
}

/// The first stays at the origin, and only the second may be a half-space.
pub(in crate::detect) struct SweptParts<'a>(pub [SweptPart<'a>; 2]);

/// A direction from a to b that turns steadily from `time` on.
#[derive(Clone, Copy)]
pub(in crate::detect) struct TurningAxis {
    time: f64,
    normal: Vec3,
    spin: Vec3,
}

impl<'a> SweptParts<'a> {
    #[inline]
    pub fn solids(&self, time: f64) -> [Solid<'a>; 2] {
        [self.0[0].at(time).1, self.0[1].at(time).1]
    }

    #[inline]
    pub fn turn(&self) -> bool {
        self.0[0].turns() || self.0[1].turns()
    }

    /// The axis that is `normal` at `time`, when the solids are as given, and follows the face or edges square to it.
    pub fn axis(&self, time: f64, solids: &[Solid; 2], normal: Vec3) -> TurningAxis {
        let with = |spin: Vec3| TurningAxis { time, normal, spin };
        if solids[1].plane.is_some() || !self.turn() {
            return with(self.0[1].sweep.spin);
        }
        let spins = [0, 1].map(|side| self.0[side].lean(&solids[side]));
        let outwards = [0, 1].map(|side| facing(side, normal));
        let larger_first = if solids[1].reach() > solids[0].reach() { [1, 0] } else { [0, 1] };
        let has_face = |&side: &usize| looks_along(solids[side].face(outwards[side]), outwards[side], FITS * FITS);
        if let Some(side) = larger_first.into_iter().find(has_face) {
            return with(spins[side]);
        }
        // To stay square to an edge e that turns at ω, the axis must change at a rate n′ with n′·e = (ω × n)·e.
        let edges = larger_first.map(|side| {
            let edge = solids[side].edge_across(outwards[side], FITS)?;
            Some((edge, spins[side].cross(normal).dot(edge)))
        });
        let rate = match edges {
            [Some((p, along_p)), Some((q, along_q))] if p.cross(q).dot(normal).abs() > LEAST_CROSSING => {
                (q * along_p - p * along_q).cross(normal) / p.cross(q).dot(normal)
            }
            [Some((edge, along)), _] | [None, Some((edge, along))] => edge * along,
            [None, None] => Vec3::ZERO,
        };
        with(normal.cross(rate))
    }

    #[inline]
    pub fn sample(&self, axis: &TurningAxis, time: f64) -> Sample {
        let is_turned = time != axis.time && axis.spin != Vec3::ZERO;
        let normal = if is_turned { turn(axis.spin * (time - axis.time)) * axis.normal } else { axis.normal };
        let ((of_a, a), (of_b, b)) = (self.0[0].at(time), self.0[1].at(time));
        let (on_a, on_b) = (a.support(normal), b.support(-normal));
        let closing = of_b.velocity_at(on_b) - of_a.velocity_at(on_a);
        let slope = normal.dot(closing) + axis.spin.cross(normal).dot(on_b - on_a);
        let lengths = (on_a.abs() + on_b.abs() + b.origin.abs()).element_sum() + a.radius + b.radius;
        let gap = normal.dot(on_b - on_a) - a.radius - b.radius;
        Sample { time, gap, slope, noise: NOISE * (lengths + slope.abs() * time) }
    }

    /// A time until which the gap stays above the goal's level, or infinity if it does so up to the limit. It is the
    /// very time at which the gap on the axis reaches the level, unless the axis has to be chosen again before that.
    /// `start` is the axis's first sample, when the solids are as given.
    pub fn advance(&self, axis: &TurningAxis, solids: &[Solid; 2], start: Sample, goal: Goal) -> f64 {
        let Goal { level, precision, limit } = goal;
        let duration = limit - start.time;
        let swing = |swept: &SweptPart| swept.sweep.swing(|| swept.arm, duration);
        let b = &self.0[1].sweep;
        let speed = b.velocity.length() + b.acceleration.length() * limit;
        if start.gap - level > speed * duration + swing(&self.0[0]) + swing(&self.0[1]) {
            return f64::INFINITY;
        }
        let mut safe = self.spheres_apart_until(axis, solids, level);
        if safe > limit || start.time >= limit {
            return f64::INFINITY;
        }
        let end = limit.min(start.time + MAX_TURN / axis.spin.length());
        let (pull, wobble) = self.curvature(axis, solids, end - start.time);
        // How long a pair of points takes at the least to get from a sample to the level, forwards or backwards.
        let reach = |from: &Sample, way: f64| first_root(from.gap - level, from.slope * way, pull - wobble);
        let (mut low, mut step) = (start, reach(&start, 1.0));
        for _ in 0..MAX_PROBES {
            let time = end.min(low.time + step);
            if time <= low.time {
                break;
            }
            let (high, span) = (self.sample(axis, time), time - low.time);
            let (bend, allowed) = (pull + wobble, precision + high.noise);
            let slope = (high.gap - low.gap) / span - 0.5 * bend * span;
            let dips = bend > 0.0 && slope < 0.0 && -slope < bend * span;
            let least = if dips { low.gap - 0.5 * slope * slope / bend } else { high.gap };
            if least >= level - allowed {
                low = high;
                if low.gap <= level + allowed {
                    break;
                }
                if time >= limit {
                    return f64::INFINITY;
                }
                step = reach(&low, 1.0);
            } else {
                safe = safe.max(low.time + first_root(low.gap - level, slope, bend).min(span));
                let back = if high.gap < level { reach(&high, -1.0) } else { f64::INFINITY };
                step = if back < span { span - back } else { 0.5 * span };
            }
        }
        safe.max(low.time)
    }

    /// Until when the axis, held still, parts the solids however they turn. This spares a search through every turn of
    /// a body that spins fast while it is still some way off.
    fn spheres_apart_until(&self, axis: &TurningAxis, solids: &[Solid; 2], level: f64) -> f64 {
        if !self.turn() {
            return axis.time;
        }
        let (normal, b) = (axis.normal, self.0[1].sweep.after(axis.time));
        let height = |side: usize, centre: Vec3| {
            let (swept, solid, outward) = (&self.0[side], &solids[side], facing(side, normal));
            if swept.turns() { centre.dot(outward) + swept.arm + solid.radius } else { solid.height(outward) }
        };
        let room = -height(0, Vec3::ZERO) - height(1, b.centre) - level;
        axis.time + if room > 0.0 { first_root(room, normal.dot(b.velocity), normal.dot(b.acceleration)) } else { 0.0 }
    }

    /// The second derivative of any pair of points' gap lies within the second value of the first, for `duration`.
    fn curvature(&self, axis: &TurningAxis, solids: &[Solid; 2], duration: f64) -> (f64, f64) {
        let pull = axis.normal.dot(self.0[1].sweep.acceleration);
        if !self.turn() {
            return (pull, 0.0);
        }
        let of_bodies = [0, 1].map(|side| self.0[side].wobble(&solids[side], axis.normal, axis.spin, duration));
        // With D between the hubs, (n·D)″ = n″·D + 2 n′·D′ + n·D″.
        let b = self.0[1].sweep.after(axis.time);
        let gain = b.acceleration.length() * duration;
        let hubs = [0, 1].map(|side| self.0[side].hub(&solids[side], axis.time));
        let farthest = hubs[0].distance(hubs[1]) + b.travel(duration);
        let of_centres = axis.spin.length() * farthest + 2.0 * (b.velocity.length() + gain) + gain;
        (pull, of_bodies[0] + of_bodies[1] + axis.spin.cross(axis.normal).length() * of_centres)
    }
}

/// What [`SweptParts::advance`] looks for.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Goal {
    pub level: f64,
    pub precision: f64,
    pub limit: f64,
}

/// The first t ≥ 0 at which `value + slope·t + bend·t²/2` is zero, or infinity.
#[inline]
pub fn first_root(value: f64, slope: f64, bend: f64) -> f64 {
    roots::quadratic([value, slope, 0.5 * bend], 0.0, f64::INFINITY).first().copied().unwrap_or(f64::INFINITY)
}
