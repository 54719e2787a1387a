//! Two-sided surfaces: triangle meshes, height fields, and in the plane chains of segments.

use super::{Bvh, Convex, Core, Facet, Link, Piece, Smoothing, Triangle};
use crate::math::{Aabb, Pose, Vec3};

/// A triangle, or a chain's link, which repeats its second corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Element {
    pub corners: [u32; 3],
    pub normal: Vec3,
}

/// A surface without an inside. Its ids are the indices of its triangles or links as they were given.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub(super) vertices: Vec<Vec3>,
    /// Repeats and those without area stay here so that ids keep their meaning, but the tree leaves them out.
    pub(super) elements: Vec<Element>,
    /// Empty, or one an element.
    pub(super) materials: Vec<u64>,
    pub(super) bvh: Bvh,
    pub(super) chain: bool,
    pub(super) smoothing: Smoothing,
}

impl Mesh {
    /// Its items are the ids in use.
    #[inline]
    pub fn bvh(&self) -> &Bvh {
        &self.bvh
    }

    #[inline]
    pub fn smoothing(&self) -> &Smoothing {
        &self.smoothing
    }

    #[inline]
    pub fn corners(&self, id: u32) -> [Vec3; 3] {
        self.elements[id as usize].corners.map(|corner| self.vertices[corner as usize])
    }

    #[inline]
    pub fn material(&self, id: u32) -> u64 {
        self.materials.get(id as usize).copied().unwrap_or(0)
    }

    /// The box of one triangle or link.
    #[inline]
    pub fn bounds_of(&self, id: u32) -> Aabb {
        let [a, b, c] = self.corners(id);
        Aabb { min: a.min(b).min(c), max: a.max(b).max(c) }
    }

    /// A triangle, or for a chain one that stands across the plane on the link.
    #[inline]
    pub fn triangle(&self, id: u32) -> Triangle {
        let (corners, normal, material) = (self.corners(id), self.elements[id as usize].normal, self.material(id));
        if self.chain {
            Triangle::standing(corners[0], corners[1], normal, id)
        } else {
            Triangle { corners, normal, id, material }
        }
    }

    /// A triangle or link as a convex piece.
    #[inline]
    pub fn convex(&self, id: u32) -> Convex {
        let (corners, Element { normal, .. }) = (self.corners(id), self.elements[id as usize]);
        Convex::from(match self.chain {
            true => Core::Link(Link { ends: [corners[0], corners[1]], normal }),
            false => Core::Triangle(Facet { corners, normal }),
        })
    }

    #[inline]
    pub(super) fn with_piece<T>(&self, id: u32, visit: impl FnOnce(&Piece) -> T) -> T {
        visit(&Piece { convex: &self.convex(id), pose: Pose::IDENTITY, id, material: self.material(id) })
    }

    /// Visits the ids whose bounds meet `region`.
    #[inline]
    pub fn overlapping(&self, region: &Aabb, mut visit: impl FnMut(u32)) {
        self.bvh.overlapping(region, |id| {
            if self.bounds_of(id).overlaps(region) {
                visit(id);
            }
        });
    }
}
