//! How much of a convex solid lies behind a plane.

use crate::math::Vec3;
use crate::shape::{Convex, Core, Plane};
use arrayvec::ArrayVec;
use std::f64::consts::PI;

/// A cylinder or a capsule is cut as if it had this many sides, which finds its draught to a thousandth of its radius.
const SIDES: usize = 24;

/// The share of its volume, and the middle of that. `None` if there is none.
pub fn behind(convex: &Convex, &Plane { normal, offset }: &Plane, planar: bool) -> Option<(f64, Vec3)> {
    let height = |point: Vec3| normal.dot(point) - offset;
    if height(convex.support(normal)) <= 0.0 {
        return Some((1.0, convex.core.centre()));
    } else if height(convex.support(-normal)) >= 0.0 {
        return None;
    }
    let (share, centre) = match convex.core {
        Core::Point => of_ellipsoid(Vec3::splat(convex.radius), normal, offset, planar),
        Core::Ellipsoid { radii } => of_ellipsoid(radii, normal, offset, planar),
        _ => {
            // The cut itself lies level with the apex, and so adds nothing.
            let apex = convex.core.centre() - normal * height(convex.core.centre());
            let (mut whole, mut volume, mut moment) = (0.0, 0.0, Vec3::ZERO);
            convex.skin(normal, SIDES, planar, &mut |corners| {
                let corners: ArrayVec<_, 4> = corners.iter().map(|&corner| corner - apex).collect();
                let (own, its_moment) = under(&clipped(&corners, normal), planar);
                (whole, volume, moment) = (whole + under(&corners, planar).0, volume + own, moment + its_moment);
            });
            (volume / whole, apex + moment / volume)
        }
    };
    (share > 0.0).then_some((share, centre))
}

/// As a unit ball that has been stretched.
fn of_ellipsoid(radii: Vec3, normal: Vec3, offset: f64, planar: bool) -> (f64, Vec3) {
    let (up, reach) = (radii * normal).normalize_and_length();
    let level = (offset / reach).clamp(-1.0, 1.0);
    let (share, depth) = if planar {
        let chord = (1.0 - level * level).sqrt();
        let area = libm::acos(-level) + level * chord;
        (area / PI, (2.0 / 3.0 * chord * chord * chord / area).min(1.0))
    } else {
        (0.25 * (1.0 + level) * (1.0 + level) * (2.0 - level), 0.75 * (1.0 - level) * (1.0 - level) / (2.0 - level))
    };
    (share, radii * up * -depth)
}

/// The part of a triangle or a segment that is behind the plane through the origin.
fn clipped(corners: &[Vec3], normal: Vec3) -> ArrayVec<Vec3, 4> {
    let mut kept = ArrayVec::new();
    for (k, &from) in corners.iter().enumerate() {
        let to = corners[(k + 1) % corners.len()];
        let (start, end, is_side) = (normal.dot(from), normal.dot(to), corners.len() > 2 || k == 0);
        kept.extend((start <= 0.0).then_some(from));
        kept.extend((is_side && (start <= 0.0) != (end <= 0.0)).then(|| from.lerp(to, start / (start - end))));
    }
    kept
}

/// The signed volume between a tile and the origin, and that times its middle.
fn under(corners: &[Vec3], planar: bool) -> (f64, Vec3) {
    match *corners {
        [a, b] if planar => (a.cross(b).z / 2.0, (a + b) * (a.cross(b).z / 6.0)),
        [a, ref rest @ ..] => rest.windows(2).fold((0.0, Vec3::ZERO), |(volume, moment), side| {
            let own = a.dot(side[0].cross(side[1])) / 6.0;
            (volume + own, moment + (a + side[0] + side[1]) * (own / 4.0))
        }),
        [] => (0.0, Vec3::ZERO),
    }
}
