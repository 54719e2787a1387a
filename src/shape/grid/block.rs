//! Rectangles of a height field's samples or cells.

use crate::error::{Error, Result};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The first of each.
    pub column: u32,
    pub row: u32,
    /// How many of each.
    pub columns: u32,
    pub rows: u32,
}

impl Block {
    /// One that starts at the first column and row.
    pub fn whole(columns: u32, rows: u32) -> Self {
        Self { column: 0, row: 0, columns, rows }
    }

    pub fn count(&self) -> usize {
        self.columns as usize * self.rows as usize
    }

    #[inline]
    pub(super) fn across(&self) -> Range<u32> {
        self.column..self.column + self.columns
    }

    #[inline]
    pub(super) fn down(&self) -> Range<u32> {
        self.row..self.row + self.rows
    }

    /// Each column and row, row by row.
    #[inline]
    pub(super) fn places(self) -> impl Iterator<Item = (u32, u32)> {
        self.down().flat_map(move |row| self.across().map(move |column| (column, row)))
    }

    /// What it shares with another.
    #[inline]
    pub(super) fn within(&self, other: &Self) -> Self {
        let (column, row) = (self.column.max(other.column), self.row.max(other.row));
        let (right, bottom) = (self.across().end.min(other.across().end), self.down().end.min(other.down().end));
        Self { column, row, columns: right.saturating_sub(column), rows: bottom.saturating_sub(row) }
    }

    /// Checks that a caller's block is not empty, and lies within `all` of the samples or cells.
    pub fn check(&self, all: &Self, what: &str) -> Result<()> {
        let Self { column, row, columns, rows } = *self;
        let fits = |first: u32, count: u32, total: u32| count > 0 && first < total && count <= total - first;
        if fits(column, columns, all.columns) && fits(row, rows, all.rows) {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "a block of {columns} × {rows} {what} from column {column} and row {row} is empty, or is not within the \
             height field's {} × {}",
            all.columns, all.rows
        )))
    }
}
