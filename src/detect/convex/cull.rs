//! Drops the triangles that are surely past the margin of a solid, which is most of those that meet its box.

use super::solid::Solid;
use crate::math::{Mat3, Vec3, greater};
use crate::shape::{Core, Facet};

/// What a solid is expected to do, in the frame of the pieces that it passes.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub travel: Vec3,
    /// Only the pieces that it comes this near to on the way need give contacts, in m.
    pub near: f64,
}

impl Heading {
    /// Whether it stays far enough from a plane that lies a `gap` away along `normal`.
    #[inline]
    pub fn keeps_clear(&self, gap: f64, normal: Vec3) -> bool {
        gap - greater(self.travel.dot(normal), 0.0) > self.near
    }
}

pub(in crate::detect) struct Cull<'a> {
    solid: &'a Solid<'a>,
    centre: Vec3,
    /// The half edges of a core that is a box, which a segment and a point are too.
    halves: Option<Mat3>,
    is_point: bool,
}

impl<'a> Cull<'a> {
    #[inline]
    pub fn new(solid: &'a Solid<'a>) -> Self {
        let half = match solid.core {
            Core::Point => Some(Vec3::ZERO),
            Core::Segment { half_height } => Some(Vec3::Y * *half_height),
            Core::Box { half, .. } => Some(*half),
            _ => None,
        };

        Self {
            solid,
            is_point: half == Some(Vec3::ZERO),
            centre: solid.centre(),
            halves: half.map(|half| solid.basis.mul_diagonal_scale(half)),
        }
    }

    /// How far the whole core is past `point` along `direction`, times that vector's length.
    #[inline(always)]
    fn past(&self, point: Vec3, direction: Vec3) -> f64 {
        match &self.halves {
            Some(_) if self.is_point => (self.centre - point).dot(direction),
            Some(halves) => {
                (self.centre - point).dot(direction) - halves.transpose_mul_vec3(direction).abs().element_sum()
            }
            None => (self.solid.support(-direction) - point).dot(direction),
        }
    }

    /// Whether the gap is surely over `margin`.
    #[inline]
    pub fn drops(&self, facet: &Facet, margin: f64) -> bool {
        self.clears(facet, Vec3::ZERO, greater(margin, 0.0) + self.solid.radius)
    }

    #[inline]
    pub fn passes(&self, facet: &Facet, heading: &Heading) -> bool {
        self.clears(facet, heading.travel, heading.near + self.solid.radius)
    }

    /// Whether the core surely stays over `reach` from a triangle through all of its `travel`.
    #[inline(always)]
    fn clears(&self, &Facet { corners: [p, q, r], normal }: &Facet, travel: Vec3, reach: f64) -> bool {
        let moves = travel != Vec3::ZERO;
        let past =
            |point: Vec3, way: Vec3| self.past(point, way) - if moves { greater(-travel.dot(way), 0.0) } else { 0.0 };
        // The core's least height over the face, and its least distance beyond an edge, add in quadrature.
        let height = greater(past(p, normal * 1.0_f64.copysign((self.centre - p).dot(normal))), 0.0);
        let room = reach * reach - height * height;
        let mut drops = room < 0.0;
        for (from, to) in [(p, q), (q, r), (r, p)] {
            let outward = (to - from).cross(normal);
            let beyond = past(from, outward);
            drops |= (beyond > 0.0) & (beyond * beyond > room * outward.length_squared());
        }
        drops
    }
}
