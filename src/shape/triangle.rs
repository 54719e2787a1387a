//! Single triangles and segments of a surface, and how they meet their neighbours.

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

/// How a two-sided surface goes on past a triangle's edge or a link's end.
///
/// For the front (the side that the normal points to) and then the back, it holds the cosine of the angle through
/// which that side's normal turns round the edge before the neighbouring face takes over. So 1 marks a flat or concave
/// seam, which has no normals of its own, and −1 an open rim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seam(pub [f32; 2]);

impl Seam {
    pub const OPEN: Self = Self([-1.0; 2]);
    pub const FLAT: Self = Self([1.0; 2]);

    /// Whether the edge stands out, as a ridge or a rim, when seen from that side.
    #[inline]
    pub fn is_real(self, front: bool) -> bool {
        self.0[usize::from(!front)] < 1.0
    }

    /// Whether the edge owns a unit direction that points away from the surface, given that direction's dot product
    /// with the face's normal. `slack` widens the range of a real edge, as a cosine.
    #[inline]
    pub fn admits(self, along_normal: f64, slack: f64) -> bool {
        (self.is_real(true) && along_normal + slack >= f64::from(self.0[0]))
            || (self.is_real(false) && slack - along_normal >= f64::from(self.0[1]))
    }
}

/// A mesh's triangle as a convex core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facet {
    /// Anticlockwise about `normal`.
    pub corners: [Vec3; 3],
    pub normal: Vec3,
    /// Seam `k` runs from corner `k` to the next.
    pub seams: [Seam; 3],
}

/// A chain's segment as a convex core, in z = 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub ends: [Vec3; 2],
    /// Of unit length, to the right of the way from the first end to the second.
    pub normal: Vec3,
    /// One for each end.
    pub seams: [Seam; 2],
}
