//! When two moving shapes first meet.

use super::advance::{Goal, SweptParts, first_root};
use super::sweep::{Sweep, Sweeps, Toi};
use super::touch::Touching;
use crate::detect::convex::closest::{closest, quick_axis};
use crate::detect::convex::parts;
use crate::detect::convex::sat;
use crate::detect::convex::solid::Solid;
use crate::math::Vec3;
use crate::shape::Core;

/// The most axes tried for one pair of parts. An impact needs about three, and a graze about twenty.
const MAX_AXES: usize = 48;

/// Exact times aim at this share of the tolerance, so that a pair is well within it when it is found again.
pub(in crate::detect) const PRECISION: f64 = 1e-3;

/// How closely a depth is met, as a share of it.
const DEPTH_PRECISION: f64 = 0.05;

/// Parts that stay in touch may sink this share of the smaller size before that counts as an impact.
pub(in crate::detect) const SKIN: f64 = 1e-3;

/// A point is stopped this many tolerances short. With no width it could slip between two solids that lie flush.
const POINT_RADIUS: f64 = 1.5;

/// How often a search stops early to see whether a touch has opened. Turning can spoil the first estimate.
const OPENING_CHECKS: usize = 3;

/// The first impact of any two convex parts within the finite `horizon`. With g₀ their gap at time 0:
///
/// - If `depth` is zero, the first time that they close to a gap of zero, to within `tolerance`; a graze is no impact.
///   Parts that touch already hit now if they close, or rest and press together. Otherwise they hit when they come back
///   from a gap above the tolerance, or sink by a thousandth of the smaller size.
/// - If `depth` is positive, the first time that the gap is `min(g₀, 0) − depth`, to a tenth of the depth. A point has
///   no depth to sink into a surface, so that pair is always treated exactly.
/// - The back of a one-sided surface gives only the time of an exact first touch.
pub fn time_of_impact(a: &Sweep, b: &Sweep, horizon: f64, tolerance: f64, depth: f64) -> Toi {
    let Some(sweeps) = Sweeps::new(a, b) else { return Toi::Never };
    let [first, second] = &sweeps.0;
    let swing = |sweep: &Sweep| sweep.swing(|| sweep.radius(), horizon);
    let is_too_slow = || second.travel(horizon) + swing(first) + swing(second) < depth;
    let has_point = sweeps.has_point();
    if (depth > 0.0 && !has_point && is_too_slow()) || sweeps.spheres_miss(horizon, tolerance) {
        return Toi::Never;
    }
    let size = parts::pair_size(a.shape, b.shape);
    let mut touch = Touching::new(&sweeps, a.velocity.length() + b.velocity.length(), horizon, tolerance, size);
    sweeps.earliest(0.0, horizon, 2.0 * tolerance, &mut |swept_parts, limit| {
        if stays_clear(swept_parts, limit, depth, SKIN * size + 2.0 * tolerance) {
            Toi::Never
        } else if let Some(toi) = from_behind(swept_parts, limit, tolerance, depth) {
            toi
        } else if depth > 0.0 && !has_no_depth(&swept_parts.0[0].start, &swept_parts.0[1].start) {
            time_of_depth(swept_parts, limit, depth)
        } else if has_point && depth == 0.0 {
            let padded = swept_parts.0.map(|mut swept| {
                swept.start.radius += if is_point(&swept.start) { POINT_RADIUS * tolerance } else { 0.0 };
                swept
            });
            time_of_touch(&SweptParts(padded), &mut touch, limit, tolerance, SKIN * size)
        } else {
            time_of_touch(swept_parts, &mut touch, limit, tolerance, SKIN * size)
        }
    })
}

/// The answer for a solid whose centre is behind a piece of a one-sided surface, unless that is the time of a first
/// touch. Once it is on its way through, nothing matters until its centre comes out in front.
#[inline]
fn from_behind(SweptParts([a, b]): &SweptParts, limit: f64, tolerance: f64, depth: f64) -> Option<Toi> {
    let (front, centre) = (b.front()?, a.start.centre());
    let height = (centre - b.start.centre()).dot(front);
    if height >= 0.0 || (depth == 0.0 && closest(&a.start, &b.start, 2.0 * tolerance).is_none()) {
        return None;
    }
    let rise = (a.sweep.velocity_at(centre) - b.sweep.velocity_at(centre)).dot(front);
    let time = first_root(height - tolerance, rise, -b.sweep.acceleration.dot(front));
    Some(if depth == 0.0 && time <= limit { Toi::NotBefore(time) } else { Toi::Never })
}

/// Whether one fixed axis shows, with `room` to spare, that there is no impact. Most searches in a pile end here.
#[inline]
fn stays_clear(SweptParts(both @ [a, b]): &SweptParts, limit: f64, depth: f64, room: f64) -> bool {
    let Some(sat::Axis { gap, normal }) = quick_axis(&a.start, &b.start) else { return false };
    let swings = both.iter().filter(|swept| swept.turns()).map(|swept| swept.lean(&swept.start).length() * swept.arm);
    let towards = |rate: Vec3| (-normal.dot(rate)).max(0.0);
    let speed = towards(b.sweep.velocity) + 0.5 * towards(b.sweep.acceleration) * limit + swings.sum::<f64>();
    let sinks = !is_surface(&b.start) && !has_no_depth(&a.start, &b.start);
    speed * limit + room < gap.max(0.0) + if sinks { (1.0 - 2.0 * DEPTH_PRECISION) * depth } else { 0.0 }
}

#[inline]
fn is_surface(solid: &Solid) -> bool {
    matches!(solid.core, Core::Triangle(_) | Core::Link(_))
}

/// Whether the gap can never be negative: a point against a point or a surface.
pub(in crate::detect) fn has_no_depth(a: &Solid, b: &Solid) -> bool {
    is_point(a) && (is_point(b) || is_surface(b))
}

#[inline]
fn is_point(solid: &Solid) -> bool {
    matches!(solid.core, Core::Point) && solid.radius == 0.0 && solid.plane.is_none()
}

/// The first advance, on an axis that costs no search: a surface's normal, or the line of the centres. It is made only
/// if the gap on that axis starts above `above`. Gives that gap, and the time reached.
pub(in crate::detect) fn head_start(swept_parts: &SweptParts, goal: Goal, above: f64) -> Option<(f64, f64)> {
    let solids = [swept_parts.0[0].start, swept_parts.0[1].start];
    let between = solids[1].centre() - solids[0].centre();
    let normal = match solids[1].plane.is_some() || is_surface(&solids[1]) {
        true => -solids[1].face(-between)?.normal,
        false => between.try_normalize()?,
    };
    let axis = swept_parts.axis(0.0, &solids, normal);
    let start = swept_parts.sample(&axis, 0.0);
    (start.gap > above + start.noise).then(|| (start.gap, swept_parts.advance(&axis, &solids, start, goal)))
}

/// An axis whose gap is the true one if the solids overlap, and otherwise positive.
#[inline]
fn parting_axis([a, b]: &[Solid; 2]) -> Option<Vec3> {
    let by_faces_and_edges = sat::axes(a, b, f64::INFINITY).map(|axes| axes.best().normal);
    by_faces_and_edges.or_else(|| Some(closest(a, b, f64::INFINITY)?.normal))
}

fn time_of_depth(swept_parts: &SweptParts, limit: f64, depth: f64) -> Toi {
    // A rounded solid can sink into a surface only until its core crosses, and it must be stopped short of that.
    let [a, b] = [&swept_parts.0[0].start, &swept_parts.0[1].start];
    let bottom = if a.radius > 0.0 && is_surface(b) { -a.radius } else { f64::NEG_INFINITY };
    let goal_from = |start: f64| {
        let level = (start - depth).max(0.5 * (start + bottom));
        Goal { level, precision: DEPTH_PRECISION * (start - level), limit }
    };
    let mut goal = goal_from(0.0);
    let mut time = match head_start(swept_parts, goal, goal.level) {
        Some((_, time)) if time > limit => return Toi::Never,
        Some((gap, time)) if gap >= 0.0 => time,
        _ => 0.0,
    };
    for _ in 0..MAX_AXES {
        let solids = swept_parts.solids(time);
        let Some(normal) = parting_axis(&solids) else { return Toi::Never };
        let axis = swept_parts.axis(time, &solids, normal);
        let now = swept_parts.sample(&axis, time);
        if time == 0.0 {
            goal = goal_from(now.gap.min(0.0));
        } else if now.gap <= goal.level + 2.0 * goal.precision + now.noise {
            return Toi::At(time);
        }
        match swept_parts.advance(&axis, &solids, now, goal) {
            next if next > limit => return Toi::Never,
            next if next <= time => return Toi::At(time),
            next => time = next,
        }
    }
    Toi::NotBefore(time)
}

fn time_of_touch(swept_parts: &SweptParts, touch: &mut Touching, limit: f64, tolerance: f64, skin: f64) -> Toi {
    let apart = Goal { level: 0.0, precision: PRECISION * tolerance, limit };
    let mut time = match head_start(swept_parts, apart, tolerance) {
        Some((_, time)) if time > limit => return Toi::Never,
        start => start.map_or(0.0, |(_, time)| time),
    };
    // While the parts stay in touch without hitting, the gap to which they may sink.
    let mut floor = None;
    let (mut is_refined, mut opening_checks) = (time == 0.0, 0);
    for _ in 0..MAX_AXES {
        let solids = swept_parts.solids(time);
        let Some(found) = closest(&solids[0], &solids[1], f64::INFINITY) else { return Toi::Never };
        let axis = swept_parts.axis(time, &solids, found.normal);
        let now = swept_parts.sample(&axis, time);
        let (mut goal, mut opens) = (apart, f64::INFINITY);
        if now.gap > tolerance.max(2.0 * now.noise) {
            (floor, is_refined) = (None, false);
        } else if !is_refined && now.gap > 2.0 * (apart.precision + now.noise) {
            // One more step doubles the digits of an arrival that only just made the tolerance.
            is_refined = true;
        } else {
            if floor.is_none() && touch.is_impact(swept_parts, &solids, time, now) {
                return Toi::At(time);
            }
            is_refined = true;
            let level = *floor.get_or_insert(now.gap.min(0.0) - skin);
            goal = Goal { level, precision: DEPTH_PRECISION * skin, limit };
            if now.gap <= level + 2.0 * goal.precision {
                return Toi::At(time);
            }
            if opening_checks < OPENING_CHECKS {
                opening_checks += 1;
                opens = touch.opening_time(swept_parts, &solids, time);
                goal.limit = limit.min(opens);
            }
        }
        match swept_parts.advance(&axis, &solids, now, goal).min(opens) {
            next if next > limit => return Toi::Never,
            next if next <= time => return Toi::At(time),
            next => time = next,
        }
    }
    Toi::NotBefore(time)
}
