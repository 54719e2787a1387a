//! Convex polygons in the plane z = 0.

use super::Triangle;
use super::mass::{MassProperties, Moments};
use crate::math::{Aabb, Mat3, Pose, Vec3};

/// The edge from `start` to the next side's start.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub start: Vec3,
    /// Outward, of unit length.
    pub normal: Vec3,
    /// True for a cut through a concave polygon. It is no part of the outline, and its normal is no contact's.
    pub inner: bool,
}

/// A convex polygon with area.
#[derive(Clone, Debug)]
pub struct Polygon {
    sides: Vec<Side>,
    centre: Vec3,
    radius: f64,
    size: f64,
}

impl Polygon {
    /// From distinct anticlockwise corners, each with whether the side that leaves it is inner.
    pub(super) fn new(corners: &[(Vec3, bool)]) -> Self {
        let count = corners.len();
        let side = |k: usize| {
            let (start, inner) = corners[k];
            Side { start, normal: (corners[(k + 1) % count].0 - start).cross(Vec3::Z).normalize(), inner }
        };
        let mut all = Self { sides: (0..count).map(side).collect(), centre: Vec3::ZERO, radius: 0.0, size: 0.0 };
        all.centre = all.mass().centre;
        all.radius = all.sides.iter().map(|side| side.start.distance(all.centre)).fold(0.0, f64::max);
        let across = |side: &Side| side.normal.dot(side.start - all.sides[all.support(-side.normal)].start);
        all.size = 0.5 * all.sides.iter().map(across).fold(f64::INFINITY, f64::min);
        all
    }

    /// Gives a rectangle about the origin other half extents.
    pub(super) fn resize_rectangle(&mut self, half: Vec3) {
        self.sides.iter_mut().for_each(|side| side.start = side.start.signum() * half);
        (self.centre, self.radius, self.size) = (Vec3::ZERO, half.length(), half.x.min(half.y));
    }

    /// Anticlockwise.
    #[inline]
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// Where a side starts and ends.
    #[inline]
    pub fn ends(&self, side: usize) -> [Vec3; 2] {
        [self.sides[side].start, self.sides.get(side + 1).unwrap_or(&self.sides[0]).start]
    }

    /// The centre of area.
    #[inline]
    pub fn centre(&self) -> Vec3 {
        self.centre
    }

    /// The distance from the centre to the farthest corner.
    #[inline]
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// Half the least width.
    #[inline]
    pub fn size(&self) -> f64 {
        self.size
    }

    /// The index of a side whose start lies farthest along `direction`.
    #[inline]
    pub fn support(&self, direction: Vec3) -> usize {
        let (mut best, mut height) = (0, f64::NEG_INFINITY);
        for (index, side) in self.sides.iter().enumerate() {
            let along = side.start.x * direction.x + side.start.y * direction.y;
            if along > height {
                (best, height) = (index, along);
            }
        }
        best
    }

    pub(super) fn bounds(&self, pose: &Pose) -> Aabb {
        let rotation = Mat3::from_quat(pose.rotation);
        Aabb::of_points(self.sides.iter().map(|side| rotation * side.start + pose.position))
    }

    /// At unit density.
    pub(super) fn mass(&self) -> MassProperties {
        let mut moments = Moments::about(self.sides[0].start);
        (0..self.sides.len()).for_each(|side| moments.add_sector(self.ends(side)));
        moments.flat()
    }

    pub(super) fn triangles(&self, region: &Aabb, visit: &mut impl FnMut(&Triangle)) {
        for (index, side) in self.sides.iter().enumerate().filter(|(_, side)| !side.inner) {
            let [from, to] = self.ends(index);
            if Aabb::of_points([from, to]).overlaps(region) {
                visit(&Triangle::standing(from, to, side.normal, index as u32));
            }
        }
    }
}
