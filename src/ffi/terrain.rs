//! Reading and changing a block of a height field.

use super::guard::{CaromWorld, edit, read};
use super::pointer::{self, Out, slice};
use super::status::CaromStatus;
use super::value::CaromShapeId;
use crate::body::Id;
use crate::error::Result;
use crate::shape::{Block, Grid};
use crate::world::World;

/// A height field, and a block that lies within its samples.
fn samples(world: &World, shape: CaromShapeId, block: Block) -> Result<(&Grid, Block)> {
    let grid = world.shape(Id(shape))?.checked_grid()?;
    block.check(&grid.samples(), "samples").map(|()| (grid, block))
}

/// Likewise within its cells.
fn cells(world: &World, shape: CaromShapeId, block: Block) -> Result<(&Grid, Block)> {
    let grid = world.shape(Id(shape))?.checked_grid()?;
    block.check(&grid.cells(), "cells").map(|()| (grid, block))
}

/// Room for one result for each place in a block.
unsafe fn room<T>(name: &str, array: *mut T, block: &Block) -> Result<Out<T>> {
    pointer::check(name, array)?;
    Out::optional(name, array, block.count() as u64)
}

/// Replaces a block of `columns` by `rows` of a height field's samples, from `column` and `row` on, with `heights`, row
/// by row, in m. Every body with the shape changes. What lies on the block wakes, and is lifted if the ground has
/// risen. Copies of the world, and an asset that the shape came from, keep their heights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_set_heights(
    world: *mut CaromWorld,
    shape: CaromShapeId,
    column: u32,
    row: u32,
    columns: u32,
    rows: u32,
    heights: *const f64,
) -> CaromStatus {
    edit(world, |world| {
        let (_, block) = samples(world, shape, Block { column, row, columns, rows })?;
        Ok(world.set_heights(Id(shape), &block, slice("heights", heights, block.count() as u64, usize::MAX)?)?)
    })
}

/// Gives such a block of `columns` * `rows` heights, in m.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_get_heights(
    world: *const CaromWorld,
    shape: CaromShapeId,
    column: u32,
    row: u32,
    columns: u32,
    rows: u32,
    heights: *mut f64,
) -> CaromStatus {
    read(world, |world| {
        let (grid, block) = samples(world, shape, Block { column, row, columns, rows })?;
        room("heights", heights, &block)?.put_all(grid.heights(&block))
    })
}

/// As `carom_shape_set_heights`, for a block of cells. Each one whose byte in `holes` is not zero becomes a hole, and
/// the others are closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_set_holes(
    world: *mut CaromWorld,
    shape: CaromShapeId,
    column: u32,
    row: u32,
    columns: u32,
    rows: u32,
    holes: *const u8,
) -> CaromStatus {
    edit(world, |world| {
        let (_, block) = cells(world, shape, Block { column, row, columns, rows })?;
        Ok(world.set_holes(Id(shape), &block, slice("holes", holes, block.count() as u64, usize::MAX)?)?)
    })
}

/// Gives 1 for each hole in such a block of `columns` * `rows` cells, and 0 for the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_get_holes(
    world: *const CaromWorld,
    shape: CaromShapeId,
    column: u32,
    row: u32,
    columns: u32,
    rows: u32,
    holes: *mut u8,
) -> CaromStatus {
    read(world, |world| {
        let (grid, block) = cells(world, shape, Block { column, row, columns, rows })?;
        room("holes", holes, &block)?.put_all(grid.holes(&block).map(u8::from))
    })
}
