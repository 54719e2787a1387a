//! The points of many pieces, gathered into one manifold for each plane and material.

use super::manifold::{Manifold, ManifoldPoint};
use super::outline::{NEAREST, meeting};
use super::reduce::{outlier, reduce};
use crate::detect::convex::solid::Solid;
use crate::math::Vec3;
use arrayvec::ArrayVec;

/// A buried face meets the one above it at an angle whose cosine is under this.
const BURIED: f64 = 0.5;
/// A point is kept if it lies this many sizes outside those that stand for its patch. A slight turn would bring it down
/// through a sheet.
const OVERHANG: f64 = 3.0;

/// The pieces of one material that share a normal.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Group {
    /// From the pieces to the solid.
    pub outward: Vec3,
    /// How far the first piece reaches along `outward`.
    pub level: f64,
    /// Whether the solid lies wholly above that level, but for its overlap.
    pub covers: bool,
    pub flat: [bool; 2],
    pub id: u32,
    pub material: u64,
}

#[derive(Default)]
pub(in crate::detect) struct Groups {
    groups: Vec<Group>,
    /// Each with the index of its group.
    points: Vec<(usize, ManifoldPoint)>,
    patch: Vec<ManifoldPoint>,
    slack: f64,
    /// The largest step that counts as none.
    flush: f64,
}

impl Groups {
    pub fn reset(&mut self, slack: f64, flush: f64) {
        self.groups.clear();
        self.points.clear();
        (self.slack, self.flush) = (slack, flush);
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// The first group whose plane keeps the solid from a piece, or is the piece's own.
    #[inline]
    pub fn cover(&self, piece: &Solid) -> Option<Group> {
        let is_under = |group: &&Group| piece.height(group.outward) <= group.level + self.flush;
        self.groups.iter().filter(is_under).find(|group| group.covers || self.lies_in(piece, group)).copied()
    }

    /// Whether a piece that is not above a group's plane is not below it either.
    fn lies_in(&self, piece: &Solid, group: &Group) -> bool {
        -piece.height(-group.outward) >= group.level - self.flush
    }

    /// Adds the points of the piece that `group` names to that group, or to one like it.
    #[inline]
    pub fn add(&mut self, group: Group, piece: &Solid, points: &[ManifoldPoint]) {
        if points.is_empty() {
            return;
        }
        let is_alike =
            |old: &Group| (old.outward, old.level, old.material) == (group.outward, group.level, group.material);
        let index = self.groups.iter().position(is_alike).unwrap_or_else(|| {
            self.groups.push(group);
            self.groups.len() - 1
        });
        // Which of the pieces in one plane comes first is up to rounding, so the least id names them all.
        if group.id < self.groups[index].id && self.lies_in(piece, &group) {
            self.groups[index].id = group.id;
        }
        self.groups[index].flat[1] |= group.flat[1];
        // The solid's own points keep their ids from piece to piece.
        let named = |id: u32| if id <= NEAREST { id } else { meeting(id, group.id) };
        self.points.extend(points.iter().map(|p| (index, ManifoldPoint { id: named(p.id), ..*p })));
    }

    /// Visits each group's manifolds, of up to `most` points. `size` is the pair's, and `height` tells how far a piece
    /// reaches along a direction.
    pub fn manifolds(
        &mut self,
        (most, size): (usize, f64),
        height: impl Fn(u32, Vec3) -> f64,
        visit: &mut dyn FnMut(&mut Manifold),
    ) {
        let is_under =
            |lower: &Group, upper: &Group| upper.covers && height(lower.id, upper.outward) <= upper.level + self.flush;
        for (index, group) in self.groups.iter().enumerate() {
            // A corner sunk in a seam may be as deep in a buried face as in the one above, and so rank it first.
            let buries = |later: &Group| {
                later.outward.dot(group.outward) < BURIED && is_under(group, later) && !is_under(later, group)
            };
            if self.groups[index + 1..].iter().any(buries) {
                continue;
            }
            self.patch.clear();
            self.patch.extend(self.points.iter().filter(|(owner, _)| *owner == index).map(|(_, point)| *point));
            // Points on a slope that falls away must not crowd out those on the ridge, which bear the load.
            let per_length = (self.slack + self.flush).recip();
            let worth = |p: &ManifoldPoint| {
                let fall = (group.level + 0.5 * p.gap - p.point.dot(group.outward)) * per_length;
                if fall <= 1.0 { 1.0 } else { 1.0 / (fall * fall) }
            };
            let mut chosen = ArrayVec::<_, 8>::new();
            if let [only] = self.patch[..] {
                chosen.push(only);
            } else {
                chosen.extend(reduce(&self.patch, group.outward, self.slack, worth));
                self.patch.retain(|p| worth(p) < 1.0);
                while !chosen.is_full()
                    && let Some(far) = outlier(&self.patch, &chosen, group.outward, OVERHANG * size)
                {
                    chosen.push(far);
                }
            }
            for points in chosen.chunks(most) {
                let mut manifold = Manifold::new(-group.outward, points, group.flat);
                (manifold.pieces[1], manifold.materials[1]) = (group.id, group.material);
                visit(&mut manifold);
            }
        }
    }
}
