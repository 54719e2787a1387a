//! A table whose copies share the rows that they have not changed.

use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Rows<T>(Vec<Arc<[T]>>);

impl<T: Copy> Rows<T> {
    pub fn filled(value: T, [columns, rows]: [u32; 2]) -> Self {
        Self(vec![vec![value; columns as usize].into(); rows as usize])
    }

    /// From values that are listed row by row.
    pub fn of(values: &[T], columns: u32) -> Self {
        Self(values.chunks(columns as usize).map(Arc::from).collect())
    }

    #[inline(always)]
    pub fn row(&self, row: u32) -> &[T] {
        &self.0[row as usize]
    }

    pub fn row_mut(&mut self, row: u32) -> &mut [T] {
        Arc::make_mut(&mut self.0[row as usize])
    }

    #[inline(always)]
    pub fn at(&self, column: u32, row: u32) -> T {
        self.row(row)[column as usize]
    }
}
