//! The surface of any convex solid as flat tiles, for the pressure of water or of a blast to act on.

use super::{Convex, Core};
use crate::math::{Aabb, Vec2, Vec3};
use arrayvec::ArrayVec;
use std::f64::consts::TAU;

/// The most sides that stand for a circle.
const MOST_SIDES: usize = 64;

impl Convex {
    /// Visits each tile's corners, anticlockwise from outside: three, or in a plane the two ends of a side.
    ///
    /// A circle becomes a polygon of the same area with so many `sides`, a multiple of four. Those tiles lie evenly
    /// about the direction `towards`, so that a pressure from there gives a round solid no false spin.
    pub fn skin(&self, towards: Vec3, sides: usize, planar: bool, visit: &mut dyn FnMut(&[Vec3])) {
        let (radii, half_height) = match &self.core {
            Core::Box { polytope, .. } | Core::Hull(polytope) => {
                return polytope.triangles(&Aabb::EVERYTHING, &mut |triangle| visit(&triangle.corners));
            }
            Core::Polygon(polygon) => return (0..polygon.sides().len()).for_each(|side| visit(&polygon.ends(side))),
            Core::Triangle(_) | Core::Link(_) => return,
            Core::Point => (Vec3::splat(self.radius), 0.0),
            Core::Segment { half_height } => (Vec3::splat(self.radius), *half_height),
            Core::Cylinder { radius, half_height } => (Vec3::splat(*radius), *half_height),
            Core::Ellipsoid { radii } => (*radii, 0.0),
        };
        let angle = TAU / sides as f64;
        let (sin, cos) = libm::sincos(angle);
        let turns = std::iter::successors(Some(Vec2::X), |way| Some(way.rotate(Vec2::new(cos, sin))));
        let circle: ArrayVec<Vec2, MOST_SIDES> = turns.take(sides).collect();

        // From the bottom to the top: a point of the unit circle, and how far it is then raised.
        let mut profile = ArrayVec::<(Vec2, f64), { MOST_SIDES / 2 + 2 }>::new();
        if matches!(self.core, Core::Cylinder { .. }) {
            profile.extend([(Vec2::ZERO, -half_height), (Vec2::X, -half_height)]);
            profile.extend([(Vec2::X, half_height), (Vec2::ZERO, half_height)]);
        } else {
            profile.extend(circle[..=sides / 4].iter().map(|way| (-way.perp(), -half_height)));
            profile.extend(circle[usize::from(half_height == 0.0)..=sides / 4].iter().map(|&way| (way, half_height)));
        }
        let axis = if half_height == 0.0 && !planar { towards.normalize_or(Vec3::Y) } else { Vec3::Y };
        let first =
            if axis == Vec3::Y { towards.with_y(0.0).normalize_or(Vec3::X) } else { axis.any_orthonormal_vector() };
        let point = |(unit, rise): (Vec2, f64), spoke: Vec3| radii * (spoke * unit.x + axis * unit.y) + Vec3::Y * rise;
        if planar {
            for (side, band) in
                [1.0, -1.0].into_iter().flat_map(|side| profile.windows(2).map(move |band| (side, band)))
            {
                visit(&[point(band[0], Vec3::X) * side, point(band[1], Vec3::X) * side]);
            }
            return;
        }
        let widening = (angle / sin).sqrt();
        let spoke = |k: usize| (first * circle[k % sides].x + axis.cross(first) * circle[k % sides].y) * widening;
        for (from, to) in (0..sides).map(|k| (spoke(k), spoke(k + 1))) {
            for band in profile.windows(2) {
                visit(&[point(band[0], from), point(band[0], to), point(band[1], to)]);
                visit(&[point(band[0], from), point(band[1], to), point(band[1], from)]);
            }
        }
    }
}
