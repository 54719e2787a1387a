//! Planes, segments, polygons and roots, without a world.

use super::guard::guard;
use super::pointer::{Out, slice, vector};
use super::sized::OutArray;
use super::status::CaromStatus;
use super::value::{CaromVec2, CaromVec3};
use crate::detect::{self, Overlap, PlaneSide};
use crate::limits::MAX_PARTS;
use crate::math::real_roots;

/// Where a ball lies against a plane: one of `CAROM_SIDE_*`.
pub type CaromSide = u32;
/// It crosses or touches the plane.
pub const CAROM_SIDE_TOUCHING: CaromSide = 0;
/// It is wholly on the side that the normal points to.
pub const CAROM_SIDE_IN_FRONT: CaromSide = 1;
/// It is wholly on the other side.
pub const CAROM_SIDE_BEHIND: CaromSide = 2;

/// How two polygons lie: one of `CAROM_OVERLAP_*`.
pub type CaromOverlap = u32;
/// They share no point.
pub const CAROM_OVERLAP_APART: CaromOverlap = 0;
/// Their outlines cross or touch.
pub const CAROM_OVERLAP_CROSSING: CaromOverlap = 1;
/// `a` lies within `b`, clear of its outline.
pub const CAROM_OVERLAP_A_INSIDE: CaromOverlap = 2;
/// `b` lies within `a`, clear of its outline.
pub const CAROM_OVERLAP_B_INSIDE: CaromOverlap = 3;

/// Gives the side of the plane dot(`normal`, x) = `offset` on which a ball lies, or with a `radius` of zero a point.
/// Within `tolerance` it counts as touching. `distance`, which may be null, gets the signed distance of the centre.
/// Lengths are in m, and the normal is first given unit length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_find_side(
    centre: CaromVec3,
    radius: f64,
    normal: CaromVec3,
    offset: f64,
    tolerance: f64,
    side: *mut CaromSide,
    distance: *mut f64,
) -> CaromStatus {
    guard(|| {
        let (side, distance) = (Out::new("side", side)?, Out::optional("distance", distance, 1)?);
        let found = detect::side_of_plane(centre.into(), radius, normal.into(), offset, tolerance)?;
        distance.put(found.1)?;
        side.put(match found.0 {
            PlaneSide::Touching => CAROM_SIDE_TOUCHING,
            PlaneSide::InFront => CAROM_SIDE_IN_FRONT,
            PlaneSide::Behind => CAROM_SIDE_BEHIND,
        })
    })
}

/// Gives what two segments share, and the `count` of its points: none, one, or the two ends of a stretch, in the
/// direction of `a`. A `capacity` of two is always enough. With `points` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_intersect_segments(
    a_from: CaromVec2,
    a_to: CaromVec2,
    b_from: CaromVec2,
    b_to: CaromVec2,
    points: *mut CaromVec2,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    guard(|| {
        let found = detect::intersect_segments([a_from.into(), a_to.into()], [b_from.into(), b_to.into()])?;
        OutArray::plain("points", points, capacity, count)?.put(found.len(), found.into_iter().map(Into::into))
    })
}

/// Gives how two polygons lie, and the points that their outlines share, by rising x and then y, with their `count`.
/// Each may be concave and wound either way, but must not cross itself. With `points` null and `capacity` zero it only
/// counts them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_intersect_polygons(
    a: *const CaromVec2,
    a_count: u64,
    b: *const CaromVec2,
    b_count: u64,
    overlap: *mut CaromOverlap,
    points: *mut CaromVec2,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    guard(|| {
        let (overlap, points) = (Out::new("overlap", overlap)?, OutArray::plain("points", points, capacity, count)?);
        let (a, b) = (vector("a", a, a_count, MAX_PARTS)?, vector("b", b, b_count, MAX_PARTS)?);
        let (lie, found) = detect::intersect_polygons(&a, &b)?;
        points.put(found.len(), found.into_iter().map(Into::into))?;
        overlap.put(match lie {
            Overlap::Apart => CAROM_OVERLAP_APART,
            Overlap::Crossing => CAROM_OVERLAP_CROSSING,
            Overlap::FirstInside => CAROM_OVERLAP_A_INSIDE,
            Overlap::SecondInside => CAROM_OVERLAP_B_INSIDE,
        })
    })
}

/// Gives the distinct real roots from `low` to `high`, rising, of the polynomial `coefficients[0] + coefficients[1] t +
/// ...` of up to five `terms`, and their `count`. The bounds may be infinite. A `capacity` of four is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_find_roots(
    coefficients: *const f64,
    terms: u64,
    low: f64,
    high: f64,
    roots: *mut f64,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    /// Those of a quartic.
    const MAX_TERMS: usize = 5;
    guard(|| {
        let found = real_roots(slice("coefficients", coefficients, terms, MAX_TERMS)?, low, high)?;
        OutArray::plain("roots", roots, capacity, count)?.put(found.len(), found)
    })
}
