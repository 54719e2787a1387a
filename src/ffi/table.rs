//! The caller's rows of numbers, as floats or doubles.

use super::code::bits;
use super::planar;
use super::pointer;
use crate::error::{Error, Result};
use crate::world::World;
use std::ffi::c_void;

/// The quantities that the bits of a `what` can ask for.
pub(super) struct Columns {
    /// How many numbers each bit stands for, lowest first.
    pub widths: &'static [usize],
    /// The bits that need a planar world.
    pub planar: u32,
    /// The constants, for an error.
    pub family: &'static str,
}

/// Rows that lie `stride` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub what: u32,
    start: *mut u8,
    has_floats: bool,
    /// In bytes.
    pub stride: usize,
    /// In numbers.
    width: usize,
    rows: usize,
}

// SAFETY: threads that share a table are given different rows of it to write.
unsafe impl Sync for Table {}

impl Table {
    /// With no rows, until [`Self::with_rows`] has checked the array. `size` is that of a number.
    pub fn new(
        world: &World,
        columns: &Columns,
        what: u32,
        numbers: *const c_void,
        size: u32,
        stride: u32,
    ) -> Result<Self> {
        if bits("what", what, (1 << columns.widths.len()) - 1, columns.family)? == 0 {
            return Err(Error::invalid("what is zero, so it names no numbers"));
        } else if what & columns.planar != 0 {
            planar::check(world)?;
        }
        let size = size as usize;
        let width = columns.widths.iter().enumerate().map(|(bit, width)| (what as usize >> bit & 1) * width).sum();
        let (row, stride) = (width * size.min(size_of::<f64>()), stride as usize);
        if size != size_of::<f32>() && size != size_of::<f64>() {
            Err(Error::invalid(format!("number_size is {size}, but a float takes 4 bytes and a double 8")))
        } else if (1..row).contains(&stride) {
            Err(Error::invalid(format!("stride is {stride}, but one row's numbers take {row} bytes")))
        } else if !stride.is_multiple_of(size) {
            Err(Error::invalid(format!("stride is {stride}, which is not a multiple of {size} bytes")))
        } else {
            let (start, has_floats) = (numbers.cast_mut().cast(), size == size_of::<f32>());
            Ok(Self { what, start, has_floats, stride: stride.max(row), width, rows: 0 })
        }
    }

    /// The caller vouches for this many rows.
    pub unsafe fn with_rows(self, rows: u64) -> Result<Self> {
        let rows = if self.has_floats {
            pointer::check_array("numbers", self.start.cast::<f32>(), rows, self.stride)
        } else {
            pointer::check_array("numbers", self.start.cast::<f64>(), rows, self.stride)
        };
        Ok(Self { rows: rows?, ..self })
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> Row {
        assert!(index < self.rows, "a table has a row for everything");
        Row { what: self.what, at: self.start.wrapping_add(index * self.stride), has_floats: self.has_floats }
    }

    /// Fills a row with NaN, for what is not there.
    pub fn blank(&self, index: usize) {
        let mut row = self.row(index);
        (0..self.width).for_each(|_| row.put(self.what, || [f64::NAN]));
    }
}

/// A place in a row. Its user goes through each bit of the table's columns at most once, in order, with that bit's
/// width.
pub(super) struct Row {
    what: u32,
    at: *mut u8,
    has_floats: bool,
}

impl Row {
    /// Writes the next numbers, if the row has this `bit`.
    #[inline(always)]
    pub fn put<const N: usize>(&mut self, bit: u32, values: impl FnOnce() -> [f64; N]) {
        if let Some(at) = self.advance(bit, N) {
            // SAFETY: the row is within the checked array and aligned, and has room for what its bits ask.
            unsafe {
                if self.has_floats {
                    at.cast::<[f32; N]>().write(values().map(|it| it as f32))
                } else {
                    at.cast::<[f64; N]>().write(values())
                }
            }
        }
    }

    /// Reads the next numbers, if the row has this `bit`.
    #[inline(always)]
    pub fn take<const N: usize>(&mut self, bit: u32) -> Option<[f64; N]> {
        let at = self.advance(bit, N)?;
        // SAFETY: as above.
        Some(unsafe {
            if self.has_floats { at.cast::<[f32; N]>().read().map(f64::from) } else { at.cast::<[f64; N]>().read() }
        })
    }

    /// Likewise, and if it has, sets `place` to what they `make`.
    #[inline(always)]
    pub fn take_into<const N: usize, T>(&mut self, bit: u32, place: &mut Option<T>, make: impl FnOnce([f64; N]) -> T) {
        if let Some(numbers) = self.take(bit) {
            *place = Some(make(numbers));
        }
    }

    #[inline(always)]
    fn advance(&mut self, bit: u32, count: usize) -> Option<*mut u8> {
        let size = if self.has_floats { size_of::<f32>() } else { size_of::<f64>() };
        let next = self.at.wrapping_add(count * size);
        (self.what & bit != 0).then(|| std::mem::replace(&mut self.at, next))
    }
}
