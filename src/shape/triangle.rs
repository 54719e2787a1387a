//! Single triangles and segments of a surface.

use crate::math::{Aabb, Pose, Vec3};

/// A triangle of a shape's surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    /// Anticlockwise about `normal`.
    pub corners: [Vec3; 3],
    /// Of unit length, and outward on solids.
    pub normal: Vec3,
    /// Distinct within the shape. In a mesh it is the triangle's index as given.
    pub id: u32,
    pub material: u64,
}

impl Triangle {
    /// A triangle across z = 0 whose section with that plane is the segment, facing to the right of it.
    #[inline]
    pub(super) fn standing(from: Vec3, to: Vec3, normal: Vec3, id: u32) -> Self {
        let height = Vec3::Z * (to - from).abs().max_element();
        Self { corners: [to - height, to + height, from], normal, id, material: 0 }
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        let [a, b, c] = self.corners;
        Aabb { min: a.min(b).min(c), max: a.max(b).max(c) }
    }

    /// The triangle after it is moved by `pose`.
    #[inline]
    pub fn transformed(&self, pose: &Pose) -> Self {
        Self { corners: self.corners.map(|corner| pose.to_world(corner)), normal: pose.rotation * self.normal, ..*self }
    }
}

/// A mesh's triangle as a convex core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facet {
    /// Anticlockwise about `normal`.
    pub corners: [Vec3; 3],
    pub normal: Vec3,
}

/// A chain's segment as a convex core, in z = 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub ends: [Vec3; 2],
    /// Of unit length, to the right of the way from the first end to the second.
    pub normal: Vec3,
}
