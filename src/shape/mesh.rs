//! Surfaces: triangle meshes, height fields, and in the plane chains of segments.

use super::{Bvh, Convex, Core, Facet, Grid, Link, Piece, Slabs, Smoothing, Triangle};
use crate::math::{Aabb, Pose, Vec3};
use std::sync::Arc;

/// A triangle, or a chain's link, which repeats its second corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Element {
    pub corners: [u32; 3],
    /// It was also given wound the other way, so it has no back.
    pub two_faced: bool,
    pub normal: Vec3,
}

/// The triangles of a mesh, or the links of a chain.
#[derive(Debug)]
pub(super) struct Elements {
    pub vertices: Vec<Vec3>,
    /// Repeats and those without area stay here so that ids keep their meaning, but the tree leaves them out.
    pub items: Vec<Element>,
    /// Empty, or one an element.
    pub materials: Vec<u64>,
    /// The distinct materials, rising.
    pub palette: Vec<u64>,
    pub bvh: Bvh,
    /// From the middle of the tree's box to the farthest corner.
    pub radius: f64,
}

impl Elements {
    #[inline]
    pub fn corners(&self, id: u32) -> [Vec3; 3] {
        self.items[id as usize].corners.map(|corner| self.vertices[corner as usize])
    }

    #[inline]
    pub fn material(&self, id: u32) -> u64 {
        self.materials.get(id as usize).copied().unwrap_or(0)
    }
}

/// What all the scaled copies of a surface share.
#[derive(Clone, Debug)]
pub(super) enum Store {
    Listed(Arc<Elements>),
    Grid(Arc<Grid>),
}

/// A surface without an inside. Its ids are the indices of its triangles or links as they were given.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub(super) store: Store,
    pub(super) scale: Option<Vec3>,
    pub(super) chain: bool,
    pub(super) one_sided: bool,
    pub(super) smoothing: Smoothing,
}

impl Mesh {
    pub(super) fn new(store: Store, chain: bool) -> Self {
        Self { store, scale: None, chain, one_sided: false, smoothing: Smoothing::default() }
    }

    #[inline]
    pub fn smoothing(&self) -> &Smoothing {
        &self.smoothing
    }

    #[inline]
    pub fn bounds(&self) -> Aabb {
        self.enlarged(&match &self.store {
            Store::Listed(all) => all.bvh.bounds(),
            Store::Grid(grid) => grid.bounds(),
        })
    }

    /// The centre and the radius of a sphere that holds it.
    pub(super) fn sphere(&self) -> (Vec3, f64) {
        let bounds = self.bounds();
        let radius = match &self.store {
            Store::Listed(all) => all.radius * self.scale.map_or(1.0, |scale| scale.abs().max_element()),
            Store::Grid(_) => f64::INFINITY,
        };
        (bounds.centre(), radius.min(0.5 * bounds.size().length()))
    }

    /// A box of the store's as this copy has it.
    #[inline(always)]
    fn enlarged(&self, bounds: &Aabb) -> Aabb {
        self.scale.map_or(*bounds, |scale| bounds.scaled(scale))
    }

    /// One more than the largest id.
    pub(super) fn id_count(&self) -> usize {
        match &self.store {
            Store::Listed(all) => all.items.len(),
            Store::Grid(grid) => 2 * grid.cells().count(),
        }
    }

    /// The ids in use.
    pub(super) fn ids(&self) -> Vec<u32> {
        let mut ids = Vec::new();
        self.crossing(&Aabb::EVERYTHING, None, |id| ids.push(id));
        ids
    }

    pub(super) fn palette(&self) -> &[u64] {
        match &self.store {
            Store::Listed(all) => &all.palette,
            Store::Grid(grid) => grid.palette(),
        }
    }

    /// A mirror reverses the order of the corners, so that the front stays the front.
    #[inline(always)]
    fn wound<T: Copy>(&self, [a, b, c]: [T; 3]) -> [T; 3] {
        match self.scale {
            Some(scale) if scale.element_product() < 0.0 && self.chain => [b, a, a],
            Some(scale) if scale.element_product() < 0.0 => [a, c, b],
            _ => [a, b, c],
        }
    }

    /// Numbers for [`Self::corners`], which are the same where the corners are.
    pub(super) fn indices(&self, id: u32) -> [u32; 3] {
        self.wound(match &self.store {
            Store::Listed(all) => all.items[id as usize].corners,
            Store::Grid(grid) => grid.indices(id),
        })
    }

    #[inline(always)]
    pub fn facet(&self, id: u32) -> Facet {
        let facet = match &self.store {
            Store::Listed(all) => Facet { corners: all.corners(id), normal: all.items[id as usize].normal },
            Store::Grid(grid) => grid.facet(id),
        };
        let Some(scale) = self.scale else { return facet };
        Facet {
            corners: self.wound(facet.corners).map(|corner| corner * scale),
            normal: (facet.normal / scale).normalize(),
        }
    }

    #[inline]
    pub fn corners(&self, id: u32) -> [Vec3; 3] {
        self.facet(id).corners
    }

    #[inline]
    pub fn material(&self, id: u32) -> u64 {
        match &self.store {
            Store::Listed(all) => all.material(id),
            Store::Grid(grid) => grid.material(id),
        }
    }

    /// Whether an element of a one-sided surface has a side that stops nothing.
    pub(super) fn has_back(&self, id: u32) -> bool {
        match &self.store {
            Store::Listed(all) => !all.items[id as usize].two_faced,
            Store::Grid(_) => true,
        }
    }

    /// A triangle, or for a chain one that stands across the plane on the link.
    #[inline]
    pub fn triangle(&self, id: u32) -> Triangle {
        let Facet { corners, normal } = self.facet(id);
        if self.chain {
            Triangle::standing(corners[0], corners[1], normal, id)
        } else {
            Triangle { corners, normal, id, material: self.material(id) }
        }
    }

    /// A triangle or link as a convex piece.
    #[inline]
    pub fn convex(&self, id: u32) -> Convex {
        let facet @ Facet { corners, normal } = self.facet(id);
        Convex::from(match self.chain {
            true => Core::Link(Link { ends: [corners[0], corners[1]], normal }),
            false => Core::Triangle(facet),
        })
    }

    #[inline]
    pub(super) fn with_piece<T>(&self, id: u32, visit: impl FnOnce(&Piece) -> T) -> T {
        visit(&Piece { convex: &self.convex(id), pose: Pose::IDENTITY, id, material: self.material(id) })
    }

    /// As [`Bvh::crossing`].
    #[inline]
    pub(super) fn crossing(&self, region: &Aabb, slabs: Option<&Slabs>, mut visit: impl FnMut(u32)) {
        let shrunk = self.scale.map(|scale| (region.unscaled(scale), slabs.map(|slabs| slabs.unscaled(scale))));
        let (region, slabs) = shrunk.as_ref().map_or((region, slabs), |(region, slabs)| (region, slabs.as_ref()));
        match &self.store {
            Store::Listed(all) => all.bvh.crossing(region, slabs, visit),
            Store::Grid(grid) => grid.crossing(region, slabs, &mut visit),
        }
    }

    /// Visits the ids whose bounds meet `region`.
    #[inline]
    pub fn overlapping(&self, region: &Aabb, mut visit: impl FnMut(u32)) {
        self.crossing(region, None, |id| {
            let [a, b, c] = self.corners(id);
            if (Aabb { min: a.min(b).min(c), max: a.max(b).max(c) }).overlaps(region) {
                visit(id);
            }
        });
    }

    /// As [`Bvh::search`].
    #[inline]
    pub(super) fn search(&self, limit: f64, mut bound: impl FnMut(&Aabb) -> f64, mut visit: impl FnMut(u32) -> f64) {
        let bound = |bounds: &Aabb| bound(&self.enlarged(bounds));
        match &self.store {
            Store::Listed(all) => all.bvh.search(limit, bound, visit),
            Store::Grid(grid) => grid.search(limit, bound, &mut visit),
        }
    }
}
