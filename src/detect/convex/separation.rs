//! The least gap between two shapes.

use super::closest::{closest, quick_axis};
use super::cull::Cull;
use super::gjk;
use super::parts::{self, Part, Placed};
use super::solid::Solid;
use crate::math::{Pose, Vec3};
use crate::shape::Core;
use crate::shape::box_distance;

/// The nearest points of two shapes, or the deepest ones of the two pieces that overlap most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Separation {
    /// Negative for an overlap: the shortest move that parts the two pieces.
    pub gap: f64,
    /// From a to b.
    pub normal: Vec3,
    pub on_a: Vec3,
    pub on_b: Vec3,
    pub pieces: [u32; 2],
    pub materials: [u64; 2],
}

/// A bound on a gap may be too great by this share of the lengths that went into it.
const ROUNDING: f64 = 1e-9;

/// A length that the gap is not under, which need be no more than `within`. For two convex shapes it comes with the
/// normal, from a to b, of a plane that has that gap.
pub fn rough_gap(a: &Placed, b: &Placed, within: f64) -> (f64, Option<Vec3>) {
    let (Some(of_a), Some(of_b)) = (Part::whole(a.shape), Part::whole(b.shape)) else {
        return (rough_gap_of_pieces(a, b, within), None);
    };
    if of_a.plane.is_some() && of_b.plane.is_none() {
        let (gap, normal) = rough_gap(b, a, within);
        return (gap, normal.map(|normal| -normal));
    }
    let (a, b) = (
        Solid::new(&of_a, &Pose { position: Vec3::ZERO, ..a.pose }),
        Solid::new(&of_b, &Pose { position: b.pose.position - a.pose.position, ..b.pose }),
    );
    rough_axis(&a, &b, f64::INFINITY).map_or((0.0, None), |(gap, normal)| (gap, Some(normal)))
}

#[inline]
pub(in crate::detect) fn rough_axis(a: &Solid, b: &Solid, within: f64) -> Option<(f64, Vec3)> {
    quick_axis(a, b).map(|axis| (axis.gap, axis.normal)).or_else(|| gjk::rough_axis(a, b, within))
}

fn rough_gap_of_pieces(a: &Placed, b: &Placed, within: f64) -> f64 {
    let (a, b) = if parts::goes_second(a.shape, b.shape) { (b, a) } else { (a, b) };
    nearest_pieces(a, b, within, |[solid, other], _, limit| rough_axis(solid, other, limit).map(|(gap, _)| gap))
}

/// The least gap that `measure` gives for any two pieces, or `within`. It is given those that may be nearer than the
/// least so far, as seen from a's position, and that least gap.
#[inline]
fn nearest_pieces(
    a: &Placed,
    b: &Placed,
    within: f64,
    mut measure: impl FnMut([&Solid; 2], [&Part; 2], f64) -> Option<f64>,
) -> f64 {
    // Working from a's position keeps the digits of shapes that are far from the origin.
    let pose_a = Pose { position: Vec3::ZERO, ..a.pose };
    let pose_b = Pose { position: b.pose.position - a.pose.position, ..b.pose };
    let mut limit = within;
    let near_b = || box_distance(b.shape.bounds(&pose_a.relative(&pose_b)));
    parts::search(a.shape, within, near_b, &mut |of_a| {
        let solid = Solid::new(of_a, &pose_a);
        // A ball has its gap sooner than a bound on it.
        let (cull, is_round) = (Cull::new(&solid), matches!(solid.core, Core::Point));
        let near_part = || box_distance(of_a.bounds(&pose_b.relative(&pose_a)));
        parts::search(b.shape, limit, near_part, &mut |of_b| {
            let other = Solid::new(of_b, &pose_b);
            let is_far = |facet| {
                cull.drops(&facet, limit.max(0.0) + ROUNDING * (other.reach() + other.origin.length() + limit.abs()))
            };
            if (is_round || !other.facet().is_some_and(is_far)) && a.meets(of_a.id, b, of_b.id) {
                limit = measure([&solid, &other], [of_a, of_b], limit).map_or(limit, |gap| gap.min(limit));
            }
            limit
        });
        limit
    });
    limit
}

/// The least gap, if it is at most `within`, which may be infinite. Two planes have none.
///
/// It is exact but for the overlaps of cylinders and ellipsoids, whose depth may be too great by 10⁻⁵ of itself, or by
/// 2 % when it nears their size.
pub fn separation(a: &Placed, b: &Placed, within: f64) -> Option<Separation> {
    if parts::goes_second(a.shape, b.shape) {
        let Separation { gap, normal, on_a, on_b, pieces: [p, q], materials: [m, n] } = separation(b, a, within)?;
        return Some(Separation { gap, normal: -normal, on_a: on_b, on_b: on_a, pieces: [q, p], materials: [n, m] });
    }
    if parts::is_plane(a.shape) {
        return None;
    }
    let mut best = None::<Separation>;
    nearest_pieces(a, b, within, |[solid, other], [of_a, of_b], limit| {
        let found = closest(solid, other, limit).filter(|found| best.is_none() || found.gap < limit)?;
        best = Some(Separation {
            gap: found.gap,
            normal: found.normal,
            on_a: found.on_a + a.pose.position,
            on_b: found.on_b() + a.pose.position,
            pieces: [of_a.id, of_b.id],
            materials: [of_a.material, of_b.material],
        });
        Some(found.gap)
    });
    best
}
