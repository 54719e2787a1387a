//! Solids made of several convex parts.

use super::{Bvh, Convex, PartFilter, Piece, Triangle};
use crate::math::{Aabb, Pose};

/// Up to this many parts, turning each one's box is cheap and much tighter than turning the whole's.
const FEW_PARTS: usize = 16;

/// A convex part of a compound.
#[derive(Clone, Debug)]
pub struct Part {
    pub convex: Convex,
    /// In the compound's frame, as `bounds` is.
    pub pose: Pose,
    pub bounds: Aabb,
    pub material: u64,
    first_triangle: u32,
}

/// What the caller said of a convex part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The index, among the parts as they were given, of the one that it is or comes from.
    pub part: u32,
    pub filter: PartFilter,
}

/// A convex part with its pose, its material and its label.
pub(super) type Member = (Convex, Pose, u64, Label);

/// Convex parts under one tree of boxes. Concave polygons and the solids of meshes are compounds too.
#[derive(Clone, Debug)]
pub struct Compound {
    parts: Vec<Part>,
    /// By part.
    labels: Vec<Label>,
    /// The distinct ones among the labels.
    filters: Vec<PartFilter>,
    bvh: Bvh,
}

impl Compound {
    pub(super) fn new(members: Vec<Member>) -> Self {
        let labels: Vec<_> = members.iter().map(|member| member.3).collect();
        let mut filters: Vec<_> = labels.iter().map(|label| label.filter).collect();
        filters.sort_unstable();
        filters.dedup();
        filters.shrink_to_fit();
        let mut triangles = 0;
        let part = |(convex, pose, material, _): Member| {
            let first_triangle = triangles;
            triangles += convex.triangle_ids() as u32;
            Part { bounds: convex.bounds(&pose), convex, pose, material, first_triangle }
        };
        let parts: Vec<_> = members.into_iter().map(part).collect();
        Self { bvh: Bvh::new((0..).zip(parts.iter().map(|part| part.bounds))), parts, labels, filters }
    }

    #[inline]
    pub(super) fn label(&self, id: u32) -> Label {
        self.labels[id as usize]
    }

    #[inline]
    pub(super) fn filters(&self) -> &[PartFilter] {
        &self.filters
    }

    pub(super) fn piece_of_triangle(&self, id: u32) -> u32 {
        self.parts.partition_point(|part| part.first_triangle <= id) as u32 - 1
    }

    #[inline]
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Its items are indices of parts.
    #[inline]
    pub fn bvh(&self) -> &Bvh {
        &self.bvh
    }

    #[inline]
    pub fn piece(&self, id: u32) -> Piece<'_> {
        let part = &self.parts[id as usize];
        Piece { convex: &part.convex, pose: part.pose, id, material: part.material }
    }

    pub(super) fn bounds(&self, pose: &Pose) -> Aabb {
        if self.parts.len() > FEW_PARTS {
            return self.bvh.bounds().transformed(pose);
        }
        self.parts.iter().fold(Aabb::EMPTY, |all, part| all.union(&part.convex.bounds(&pose.then(&part.pose))))
    }

    #[inline]
    pub(super) fn pieces(&self, region: &Aabb, visit: &mut impl FnMut(&Piece)) {
        self.bvh.overlapping(region, |id| {
            if self.parts[id as usize].bounds.overlaps(region) {
                visit(&self.piece(id));
            }
        });
    }

    pub(super) fn triangles(&self, region: &Aabb, visit: &mut impl FnMut(&Triangle)) {
        self.pieces(region, &mut |piece| {
            let part = &self.parts[piece.id as usize];
            // Only a finite box can be turned. The padding covers the rounding of turning it.
            let shared = Aabb { min: region.min.max(part.bounds.min), max: region.max.min(part.bounds.max) };
            let rounding = 32.0 * f64::EPSILON * part.bounds.max.max(-part.bounds.min).max_element();
            part.convex.triangles(&shared.transformed(&part.pose.inverse()).padded(rounding), &mut |triangle| {
                let (id, material) = (part.first_triangle + triangle.id, part.material);
                let triangle = Triangle { id, material, ..triangle.transformed(&part.pose) };
                if triangle.bounds().overlaps(region) {
                    visit(&triangle);
                }
            });
        });
    }
}
