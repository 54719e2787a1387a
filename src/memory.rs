//! Refusing a large piece of work that there is no memory for.
//!
//! A failed allocation ends the process, and a build makes thousands. So the most that it will hold at once is asked
//! for beforehand, in one piece, and given straight back. The costs here are a quarter or more above the worst
//! measured, and
//! `tests/allocation` holds each to a shrinking heap.

use crate::error::{Error, ErrorKind, Result};
use std::fmt::Display;

/// Less than this many bytes is not asked for: a process that lacks it cannot make a step either.
const LARGE: usize = 1 << 20;

/// Bytes for each item of a shape as it is built.
pub const TRIANGLE: usize = 384;
pub const VERTEX: usize = 128;
pub const HULL_POINT: usize = 2048;
pub const SAMPLE: usize = 24;
pub const SMOOTHED_TRIANGLE: usize = 384;
/// Finding the solid of a mesh takes this for each triangle, and as much as for [`SOLID_GRID`] more.
pub const SOLID_TRIANGLE: usize = 1536;
pub const SOLID_GRID: usize = 8192;

/// Bytes that a small world of a batch holds once it has been stepped, apart from its bodies.
pub const WORLD: usize = 32 << 10;

/// Bytes that a body holds, and that one takes as it is added.
pub const BODY: usize = 768;
pub const ADDED_BODY: usize = 1536;

/// Bytes for each that a world or shape holds, as it is copied or saved, and for each of a file as it is loaded.
pub const COPIED_BYTE: usize = 2;
pub const SAVED_BYTE: usize = 7;
pub const SAVED_ASSET_BYTE: usize = 24;
pub const LOADED_BYTE: usize = 12;

/// Fails unless there is memory for `count` items of `each` bytes.
pub fn need(what: impl Display, count: usize, each: usize) -> Result<()> {
    let (bytes, mut room) = (count.saturating_mul(each), Vec::<u8>::new());
    if bytes < LARGE || room.try_reserve_exact(bytes).is_ok() {
        // An allocation that nothing uses may be optimised away.
        std::hint::black_box(&room);
        return Ok(());
    }
    Err(Error::new(ErrorKind::Memory, format!("{what} needs up to {} MB, more than there is memory for", bytes >> 20)))
}
