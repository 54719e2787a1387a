//! Searching the grids along a line, a short piece at a time.

use super::Broad;
use crate::math::{Aabb, Vec3, tolerance};
use crate::shape::box_entry;

/// The length of a piece along the line's main axis, in cells. Shorter ones overlap more; longer ones stray further.
const PIECE: f64 = 1.5;
/// Searching a piece costs about as much as testing this many boxes.
const PIECE_COST: usize = 24;

impl Broad {
    /// Holds every box that has been set, planes aside.
    pub fn extent(&self) -> Aabb {
        self.extent.unwrap_or(Aabb::EMPTY)
    }

    #[inline]
    pub(super) fn extend_to(&mut self, aabb: &Aabb) {
        if !self.extent.as_ref().is_some_and(|extent| extent.contains(aabb)) && aabb.max.x.is_finite() {
            self.extent = Some(self.extent().union(aabb));
        }
    }

    /// The side of the smallest cell in use, or infinity while there are too few boxes for grids.
    pub fn finest_cell(&self) -> f64 {
        self.grids.iter().filter(|grid| grid.count() > 0).map(|grid| grid.cell()).fold(f64::INFINITY, f64::min)
    }

    /// Visits once each body whose box `start` meets within `limit` as it moves along the unit `direction`. `visit`
    /// returns the limit from then on. Returns the work done, counted in boxes tested.
    pub fn march(
        &self,
        (start, direction): (&Aabb, Vec3),
        limit: f64,
        found: &mut Vec<u32>,
        visit: &mut dyn FnMut(u32) -> f64,
    ) -> usize {
        let (entry, mut limit) = (box_entry(*start, direction), limit.min(f64::MAX));
        if self.finest_cell() == f64::INFINITY {
            for (aabb, body) in self.boxes.iter().zip(0..) {
                if aabb.max.x.is_finite() && entry(aabb) <= limit {
                    limit = limit.min(visit(body));
                }
            }
            return self.boxes.len();
        }
        let (extent, mut work) = (self.extent(), 0);
        let first = entry(&extent);
        let ends = Vec3::select(direction.cmplt(Vec3::ZERO), start.max - extent.min, extent.max - start.min);
        let last = (ends / direction.abs()).to_array().into_iter().fold(f64::MAX, f64::min);
        for grid in self.grids.iter().filter(|grid| grid.count() > 0) {
            let piece = (PIECE * grid.cell()).max(start.size().max_element()) / direction.abs().max_element();
            let (mut from, mut budget) = (first, grid.count());
            while from <= limit.min(last) {
                // Once pieces have cost as much as the whole grid would, the rest is taken at once.
                budget = budget.saturating_sub(PIECE_COST);
                let to = if budget > 0 { from + piece } else { f64::INFINITY };
                let moves = Aabb::of_points([from, to.min(limit).min(last)].map(|distance| direction * distance));
                let region = Aabb { min: start.min + moves.min, max: start.max + moves.max };
                let rounding = tolerance::touching(0.0, from + region.min.abs().max(region.max.abs()).max_element());
                found.clear();
                grid.find(self.level, &region.padded(2.0 * rounding), found);
                work += PIECE_COST + found.len();
                for &body in found.iter() {
                    // A box belongs to the piece in which it is first met.
                    let distance = entry(&self.boxes[body as usize]);
                    if (from..to).contains(&distance) && distance <= limit {
                        limit = limit.min(visit(body));
                    }
                }
                from = to;
            }
        }
        work
    }
}
