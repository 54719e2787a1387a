//! Finding a height field's triangles, as a tree finds its items.

use super::{Block, FIRST_KEPT, Grid};
use crate::limits::MAX_TRIANGLES;
use crate::math::{Aabb, greater, lesser};
use crate::shape::Slabs;
use arrayvec::ArrayVec;

/// Each level leaves at most three squares waiting.
const STACK: usize = 3 * MAX_TRIANGLES.ilog2() as usize + 4;

/// The squares of a level that hold some cells, of which there must be one.
#[inline(always)]
pub(super) fn squares_over(cells: &Block, level: u32) -> Block {
    let (column, row) = (cells.column >> level, cells.row >> level);
    let (right, bottom) = ((cells.across().end - 1) >> level, (cells.down().end - 1) >> level);
    Block { column, row, columns: right + 1 - column, rows: bottom + 1 - row }
}

impl Grid {
    /// The cells that `region` may reach over, if any.
    #[inline]
    fn cells_under(&self, region: &Aabb) -> Option<Block> {
        /// Covers the rounding of a sample's place, and of the division.
        const ROUNDING: f64 = 4.0 * f64::EPSILON;
        let span = |low: f64, high: f64, step: f64, count: u32| {
            let (first, last) = ((low / step * (1.0 - ROUNDING)) as u32, high / step * (1.0 + ROUNDING));
            (last >= 0.0 && first < count).then(|| (first, (last as u32).min(count - 1).max(first) + 1 - first))
        };
        let (column, columns) = span(region.min.x, region.max.x, self.spacing.x, self.cells().columns)?;
        let (row, rows) = span(region.min.z, region.max.z, self.spacing.y, self.cells().rows)?;
        Some(Block { column, row, columns, rows })
    }

    /// As [`crate::shape::Bvh::crossing`].
    pub(in crate::shape) fn crossing(&self, region: &Aabb, slabs: Option<&Slabs>, visit: &mut dyn FnMut(u32)) {
        let Some(cells) = self.cells_under(region) else { return };
        let apart = (cells.column ^ (cells.across().end - 1)) | (cells.row ^ (cells.down().end - 1));
        let level = (u32::BITS - apart.leading_zeros()).max(FIRST_KEPT);
        self.cross_square(level, &cells, (region, slabs), visit);
    }

    /// The `cells` lie in one square of the `level`.
    fn cross_square(
        &self,
        level: u32,
        cells: &Block,
        wanted @ (region, slabs): (&Aabb, Option<&Slabs>),
        visit: &mut dyn FnMut(u32),
    ) {
        let reaches = |[low, high]: [f64; 2]| (low <= region.max.y) & (high >= region.min.y);
        let is_crossed = |cells: &Block, range| slabs.is_none_or(|slabs| slabs.meet(&self.box_of(cells, range)));
        let range = self.range((level, cells.column >> level, cells.row >> level));
        if !reaches(range) || (cells.count() > 4 && !is_crossed(cells, range)) {
            return;
        }
        if level > FIRST_KEPT {
            for (column, row) in squares_over(cells, level - 1).places() {
                self.cross_square(level - 1, &self.square((level - 1, column, row)).within(cells), wanted, visit);
            }
            return;
        }
        for row in cells.down() {
            let (near, far) = (self.heights.row(row), self.heights.row(row + 1));
            for column in cells.across() {
                let (at, cell) = (column as usize, Block { column, row, columns: 1, rows: 1 });
                let diagonal = [lesser(near[at], far[at + 1]), greater(near[at], far[at + 1])];
                for (id, apex) in (self.first_id(column, row)..).zip([far[at], near[at + 1]]) {
                    let range = [lesser(diagonal[0], apex), greater(diagonal[1], apex)];
                    if reaches(range) && is_crossed(&cell, range) && !self.is_hole(column, row) {
                        visit(id);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn first_id(&self, column: u32, row: u32) -> u32 {
        2 * (row * self.cells().columns + column)
    }

    /// As [`crate::shape::Bvh::search`].
    #[inline(never)]
    pub(in crate::shape) fn search(
        &self,
        limit: f64,
        mut bound: impl FnMut(&Aabb) -> f64,
        visit: &mut dyn FnMut(u32) -> f64,
    ) {
        let (mut stack, mut limit) = (ArrayVec::<_, STACK>::new(), limit.min(f64::MAX));
        stack.push(((self.top(), 0, 0), f64::NEG_INFINITY));
        while let Some((square @ (level, column, row), cost)) = stack.pop() {
            if cost > limit || (level == 0 && self.is_hole(column, row)) {
                continue;
            } else if level == 0 {
                let first = self.first_id(column, row);
                limit = limit.min(visit(first)).min(visit(first + 1));
                continue;
            }
            let first = stack.len();
            for (column, row) in squares_over(&self.square(square), level - 1).places() {
                let inner = (level - 1, column, row);
                let (cost, mut at) = (bound(&self.box_of(&self.square(inner), self.range(inner))), stack.len());
                if cost <= limit {
                    stack.push((inner, cost));
                    while at > first && stack[at - 1].1 <= cost {
                        stack.swap(at - 1, at);
                        at -= 1;
                    }
                }
            }
        }
    }
}
