//! The gap of a cylinder, by climbing from a first guess to its best axis.
//!
//! A search by support points gains only a bit a step on a curve. But a cylinder touches with a cap, a line of its side
//! or a point of a rim, and each of those has a formula or a few steps of Newton's method. An answer counts only with a
//! proof: a point of each solid, which are its gap apart along its axis.

use super::closest::{Closest, from_point, of_segment};
use super::nearest::{of_segments, sides};
use super::polish::newton;
use super::sat::Axis;
use super::simplex::Vertex;
use super::solid::Solid;
use crate::math::Vec3;
use crate::shape::Core;

/// Each round may change which features touch.
const MOST_ROUNDS: usize = 4;
/// The search along a line takes at most this many steps, and ends within this angle of square to it, in rad.
const MOST_CUTS: usize = 12;
const LEVEL: f64 = 0.01;
/// The two points of a proof may be off by this many roundings.
const PROOF_ROUNDINGS: f64 = 64.0;
/// Lines whose angle has a squared sine under this are parallel.
const PARALLEL: f64 = 1e-16;
/// Axes other than the one that is found could have less overlap. A caller that allows an error in the gap takes an
/// overlap of up to this many times that as it is.
const SHALLOW: f64 = 1e6;

/// As [`super::gjk::closest`] for the cores, or `None` if there is no proof. `noise` is the rounding of a gap.
pub fn closest(a: &Solid, b: &Solid, within: f64, [noise, precision]: [f64; 2]) -> Option<Result<Closest, Axis>> {
    let along = |normal: Vec3| Axis { gap: Vertex::lowest(a, b, normal).at.dot(normal), normal };
    let (first, slack) = (guess(a, b)?, PROOF_ROUNDINGS * noise);
    let mut best = along(first.normal);
    if best.gap > 0.0 && best.gap >= first.gap - slack {
        return Some(Ok(first));
    }
    let mut normal = best.normal;
    for (ground, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
        if best.gap > within {
            return Some(Err(best));
        }
        let Some(outward) = face_towards(ground, other, normal * sign) else { continue };
        let lowest = other.support(-outward);
        let axis = Axis { gap: lowest.dot(outward) - ground.height(outward), normal: outward * sign };
        if axis.gap >= best.gap && from_point(lowest, ground).is_some_and(|found| found.gap <= axis.gap + slack) {
            let on_a = if sign > 0.0 { lowest - outward * axis.gap } else { lowest };
            return Some(Ok(Closest { gap: axis.gap, normal: axis.normal, on_a }));
        }
        best = best.better(axis);
    }
    for _ in 0..MOST_ROUNDS {
        if best.gap > within {
            return Some(Err(best));
        }
        // Solids that overlap are moved apart until they touch.
        let now = along(normal);
        let clear = normal * (-now.gap).max(0.0);
        let mut lines = [a.edge(normal)?.ends, b.edge(-normal)?.ends.map(|end| end + clear)];
        let mut points = of_segments(lines[0], lines[1]);
        if (points[1] - points[0]).distance_squared(normal * now.gap + clear) <= slack * slack {
            let is_best = now.gap > 0.0 || (now.gap >= best.gap - slack && now.gap >= -SHALLOW * precision);
            return is_best.then_some(Ok(Closest { gap: now.gap, normal, on_a: points[0] }));
        }
        best = best.better(now);
        if let Some(flat) = [a, b].iter().position(|solid| !solid.is_curved()) {
            // A line of a solid that is not curved stays where it is as the axis turns, so its nearest point can be had
            // at once.
            let (cylinder, back) = if flat == 0 { (b, clear) } else { (a, Vec3::ZERO) };
            let nearest = |line: [Vec3; 2]| Some((line, nearest_on_line(line.map(|end| end - back), cylinder)?));
            let found;
            (lines[flat], found) = match [a, b][flat].facet() {
                Some(facet) => {
                    let sides = sides(facet.corners.map(|corner| corner + (clear - back)));
                    sides.into_iter().filter_map(nearest).reduce(|x, y| if y.1.gap < x.1.gap { y } else { x })
                }
                None => nearest(lines[flat]),
            }?;
            (points[flat], points[1 - flat]) = (found.on_a + back, found.on_b() + back);
            normal = if flat == 0 { found.normal } else { -found.normal };
            lines[1 - flat] = cylinder.edge(-found.normal)?.ends.map(|end| end + back);
        }
        // The axis must be square to each line that is met between its ends.
        let [first, second] = [0, 1].map(|side| {
            let ([from, to], point) = (lines[side], points[side]);
            (point.distance_squared(from).min(point.distance_squared(to)) > slack * slack)
                .then(|| (to - from).normalize())
        });
        normal = match first.zip(second).map(|(first, second)| first.cross(second)) {
            Some(across) if across.length_squared() > PARALLEL => {
                across * across.length_recip().copysign(across.dot(normal))
            }
            _ => newton(a, b, normal, first.or(second)),
        };
    }
    None
}

/// The point of a line between two `ends` that is nearest to a cylinder, roughly. The slope of its distance rises along
/// it.
fn nearest_on_line(ends: [Vec3; 2], cylinder: &Solid) -> Option<Closest> {
    let way = ends[1] - ends[0];
    let sample =
        |share: f64| from_point(ends[0] + way * share, cylinder).map(|found| (share, -found.normal.dot(way), found));
    let (mut low, mut high) = (sample(0.0)?, sample(1.0)?);
    if low.1 >= 0.0 || high.1 <= 0.0 {
        return Some(if low.1 >= 0.0 { low.2 } else { high.2 });
    }
    for _ in 0..MOST_CUTS {
        // Where the tangents of the distance meet. The slope may be nearly a step, which this finds sooner than
        // halving.
        let share = (high.2.gap - low.2.gap + low.1 * low.0 - high.1 * high.0) / (low.1 - high.1);
        let next = sample(share.max(low.0).min(high.0))?;
        if next.1 * next.1 <= LEVEL * LEVEL * way.length_squared() {
            return Some(next.2);
        }
        *(if next.1 < 0.0 { &mut low } else { &mut high }) = next;
    }
    Some(if -low.1 < high.1 { low.2 } else { high.2 })
}

/// The nearest points that they would have if cylinders had round ends, with their gap if those are on their sides, and
/// otherwise infinity. `None` if they are not of the kinds for that.
#[inline]
fn guess(a: &Solid, b: &Solid) -> Option<Closest> {
    let (is_first, girth) =
        (a.is_curved(), |solid: &Solid| if let Core::Cylinder { radius, .. } = solid.core { *radius } else { 0.0 });
    let (cylinder, other) = if is_first { (a, b) } else { (b, a) };
    let [own, theirs] = of_segment(cylinder.spine()?, other)?;
    let [on_a, on_b] = if is_first { [own, theirs] } else { [theirs, own] };
    let normal = (on_b - on_a).try_normalize()?;
    let is_square =
        |solid: &Solid| girth(solid) == 0.0 || solid.basis.y_axis.dot(normal).abs() < PROOF_ROUNDINGS * f64::EPSILON;
    let gap = if is_square(a) && is_square(b) { on_a.distance(on_b) - girth(a) - girth(b) } else { f64::INFINITY };
    Some(Closest { gap, normal, on_a: on_a + normal * girth(a) })
}

/// The outward normal of the flat face of `ground` that `other` is likeliest to meet, which lies about `way` from it.
#[inline]
fn face_towards(ground: &Solid, other: &Solid, way: Vec3) -> Option<Vec3> {
    match ground.core {
        Core::Cylinder { .. } => {
            let axis = ground.basis.y_axis;
            Some(axis * 1.0_f64.copysign(axis.dot(other.centre() - ground.origin)))
        }
        _ => ground.face(way).map(|face| face.normal),
    }
}
