//! Height fields. Only the heights are stored: triangles are worked out when they are wanted.
//!
//! Cell `c`, counted row by row, is the triangles `2c` and `2c + 1`. They meet on its diagonal from low x and z to high
//! x and z, and face up. A *square* of level `k` is 2ᵏ cells wide, and squares take the place of a tree.

mod block;
mod rows;
mod search;

pub use block::Block;

use super::Facet;
use super::build::check_points;
use super::surface::{check_materials, distinct};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_SIZE, MAX_TRIANGLES, MIN_SIZE};
use crate::math::{Aabb, Vec2, Vec3, greater, lesser};
use crate::memory;
use rows::Rows;

/// Squares of a lower level have so few heights that their range is not kept.
const FIRST_KEPT: u32 = 2;
/// Set in the word of a cell that has no triangles. The rest of the word is the place of its material in the palette.
const HOLE: u32 = 1 << 31;

#[derive(Clone, Debug)]
pub struct Grid {
    samples: Block,
    spacing: Vec2,
    heights: Rows<f64>,
    words: Rows<u32>,
    /// The distinct materials, rising. It is empty if none were given.
    palette: Vec<u64>,
    /// By level from [`FIRST_KEPT`] on, each square's least and greatest height, rounded outwards.
    ranges: Vec<Rows<[f32; 2]>>,
}

impl Grid {
    pub(super) fn new(columns: u32, rows: u32, spacing: Vec2, heights: &[f64], materials: &[u64]) -> Result<Self> {
        memory::need("the height field", heights.len(), memory::SAMPLE)?;
        if columns < 2 || rows < 2 {
            return Err(Error::invalid(format!(
                "a height field needs at least 2 columns and 2 rows, but has {columns} and {rows}"
            )));
        }
        let cells = (columns as usize - 1).saturating_mul(rows as usize - 1);
        error::count("the number of triangles", cells.saturating_mul(2), MAX_TRIANGLES)?;
        let samples = Block::whole(columns, rows);
        check_heights(&samples, heights)?;
        check_materials(materials, cells, "cell")?;
        for (step, samples) in [(spacing.x, columns), (spacing.y, rows)] {
            error::positive("spacing", step, MIN_SIZE, MAX_SIZE / f64::from(samples - 1))?;
        }
        let (size, palette) = ([columns - 1, rows - 1], distinct(materials));
        let mut words = Rows::filled(0, size);
        for (row, tags) in (0..).zip(materials.chunks(size[0] as usize)) {
            for (word, tag) in words.row_mut(row).iter_mut().zip(tags) {
                *word = palette.partition_point(|other| other < tag) as u32;
            }
        }
        let top = size[0].max(size[1]).next_power_of_two().ilog2().max(FIRST_KEPT);
        let ranges = (FIRST_KEPT..=top).map(|level| Rows::filled([0.0; 2], size.map(|side| side.div_ceil(1 << level))));
        let mut grid =
            Self { samples, spacing, heights: Rows::of(heights, columns), words, palette, ranges: ranges.collect() };
        grid.renew_ranges(&grid.cells());
        Ok(grid)
    }

    pub fn samples(&self) -> Block {
        self.samples
    }

    #[inline]
    pub fn cells(&self) -> Block {
        Block::whole(self.samples.columns - 1, self.samples.rows - 1)
    }

    pub fn spacing(&self) -> Vec2 {
        self.spacing
    }

    /// Those of a block that lies within the samples, row by row.
    pub fn heights(&self, block: &Block) -> impl Iterator<Item = f64> {
        block.places().map(|(column, row)| self.heights.at(column, row))
    }

    /// Likewise whether each cell is a hole.
    pub fn holes(&self, block: &Block) -> impl Iterator<Item = bool> {
        block.places().map(|(column, row)| self.is_hole(column, row))
    }

    /// As they were given: none, or one a cell.
    pub(super) fn materials(&self) -> Vec<u64> {
        let count = if self.palette.is_empty() { 0 } else { self.cells().count() as u32 };
        (0..count).map(|cell| self.material(2 * cell)).collect()
    }

    pub(super) fn palette(&self) -> &[u64] {
        &self.palette
    }

    #[inline(always)]
    fn is_hole(&self, column: u32, row: u32) -> bool {
        self.words.at(column, row) & HOLE != 0
    }

    /// The column and the row of a triangle's cell.
    #[inline(always)]
    fn place(&self, id: u32) -> (u32, u32) {
        (id / 2 % self.cells().columns, id / 2 / self.cells().columns)
    }

    #[inline]
    pub(super) fn material(&self, id: u32) -> u64 {
        if self.palette.is_empty() {
            return 0;
        }
        let (column, row) = self.place(id);
        self.palette[(self.words.at(column, row) & !HOLE) as usize]
    }

    /// The column and the row of each of a triangle's corners.
    #[inline(always)]
    fn corners(&self, id: u32) -> [(u32, u32); 3] {
        let ((column, row), half) = (self.place(id), id % 2);
        [(column, row), (column + half, row + 1), (column + 1, row + 1 - half)]
    }

    pub(super) fn indices(&self, id: u32) -> [u32; 3] {
        self.corners(id).map(|(column, row)| row * self.samples.columns + column)
    }

    #[inline]
    pub(super) fn facet(&self, id: u32) -> Facet {
        let corners = self.corners(id).map(|(column, row)| self.point(column, self.heights.at(column, row), row));
        let ([a, b, c], Vec2 { x, y: z }) = (corners.map(|corner| corner.y), self.spacing);
        let [along_x, along_z] = if id.is_multiple_of(2) { [b - c, a - b] } else { [a - c, c - b] };
        Facet { corners, normal: Vec3::new(along_x * z, x * z, along_z * x).normalize() }
    }

    #[inline(always)]
    fn point(&self, column: u32, height: f64, row: u32) -> Vec3 {
        Vec3::new(f64::from(column) * self.spacing.x, height, f64::from(row) * self.spacing.y)
    }

    /// The box over some cells, between two heights.
    #[inline(always)]
    fn box_of(&self, cells: &Block, [low, high]: [f64; 2]) -> Aabb {
        Aabb {
            min: self.point(cells.column, low, cells.row),
            max: self.point(cells.across().end, high, cells.down().end),
        }
    }

    /// The least and the greatest height of some cells.
    #[inline]
    fn scan(&self, cells: &Block) -> [f64; 2] {
        let mut range = [f64::INFINITY, f64::NEG_INFINITY];
        for row in cells.row..=cells.down().end {
            for &height in &self.heights.row(row)[cells.column as usize..=cells.across().end as usize] {
                range = [lesser(range[0], height), greater(range[1], height)];
            }
        }
        range
    }

    /// The least box over some cells.
    pub fn bounds_of(&self, cells: &Block) -> Aabb {
        self.box_of(cells, self.scan(cells))
    }

    fn top(&self) -> u32 {
        FIRST_KEPT + self.ranges.len() as u32 - 1
    }

    pub(super) fn bounds(&self) -> Aabb {
        self.box_of(&self.cells(), self.range((self.top(), 0, 0)))
    }

    /// The cells of a square, which is a level, a column and a row.
    #[inline(always)]
    fn square(&self, (level, column, row): (u32, u32, u32)) -> Block {
        Block { column: column << level, row: row << level, columns: 1 << level, rows: 1 << level }
            .within(&self.cells())
    }

    #[inline(always)]
    fn range(&self, square @ (level, column, row): (u32, u32, u32)) -> [f64; 2] {
        match level.checked_sub(FIRST_KEPT) {
            Some(kept) => self.ranges[kept as usize].at(column, row).map(f64::from),
            None => self.scan(&self.square(square)),
        }
    }

    fn renew_ranges(&mut self, cells: &Block) {
        let below = |x: f64| if f64::from(x as f32) > x { (x as f32).next_down() } else { x as f32 };
        for level in FIRST_KEPT..=self.top() {
            for (column, row) in search::squares_over(cells, level).places() {
                let own = self.square((level, column, row));
                let [low, high] = if level == FIRST_KEPT {
                    self.scan(&own)
                } else {
                    let inner = search::squares_over(&own, level - 1).places();
                    let ranges = inner.map(|(column, row)| self.range((level - 1, column, row)));
                    ranges.fold([f64::INFINITY, f64::NEG_INFINITY], |a, b| [lesser(a[0], b[0]), greater(a[1], b[1])])
                };
                self.ranges[(level - FIRST_KEPT) as usize].row_mut(row)[column as usize] = [below(low), -below(-high)];
            }
        }
    }

    /// Replaces the heights of a block of samples, and returns the cells that have changed.
    pub fn set_heights(&mut self, block: &Block, heights: &[f64]) -> Result<Block> {
        block.check(&self.samples, "samples")?;
        check_heights(block, heights)?;
        for (row, heights) in block.down().zip(heights.chunks(block.columns as usize)) {
            self.heights.row_mut(row)[block.column as usize..][..heights.len()].copy_from_slice(heights);
        }
        let (column, row) = (block.column.saturating_sub(1), block.row.saturating_sub(1));
        let around = Block { column, row, columns: block.across().end - column, rows: block.down().end - row };
        let cells = around.within(&self.cells());
        self.renew_ranges(&cells);
        Ok(cells)
    }

    /// Makes a hole of each cell in a block whose byte is not zero, and closes the others. Returns that block.
    pub fn set_holes(&mut self, block: &Block, holes: &[u8]) -> Result<Block> {
        block.check(&self.cells(), "cells")?;
        check_count("holes", block, holes.len(), "cells")?;
        for ((column, row), &hole) in block.places().zip(holes) {
            if self.is_hole(column, row) != (hole != 0) {
                self.words.row_mut(row)[column as usize] ^= HOLE;
            }
        }
        Ok(*block)
    }
}

fn check_count(name: &str, block: &Block, count: usize, what: &str) -> Result<()> {
    if count == block.count() {
        return Ok(());
    }
    Err(Error::invalid(format!("{name} must have {} × {} {what}, but has {count}", block.columns, block.rows)))
}

fn check_heights(block: &Block, heights: &[f64]) -> Result<()> {
    check_count("heights", block, heights.len(), "samples")?;
    check_points("heights", heights.iter().map(|&height| Vec3::splat(height)), MAX_SIZE)
}
