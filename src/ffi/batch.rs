//! Many copies of one world, stepped, read and written in one call.

use super::bulk::{CaromRead, READS, put_body};
use super::bulk_joints::{COMMANDS, CaromCommand, CaromGauge, GAUGES, command, put_joint};
use super::bulk_write::{self, CaromWrite, change};
use super::guard::{CaromWorld, edit_all, guard, read, read_all};
use super::pointer::{self, Out};
use super::status::{CaromStatus, Outcome};
use super::table::{Row, Table};
use super::value::{CaromBodyId, CaromJointId};
use crate::body::Id;
use crate::error::{self, Error, ErrorKind, Result};
use crate::limits::{MAX_OBJECTS, MAX_WORLDS};
use crate::rewind::Batch;
use crate::world::World;
use std::ffi::c_void;

/// Copies of one world, which are stepped across threads. Each goes on bit for bit as a lone world would. A call on a
/// batch is a call on each world that it works on.
pub struct CaromBatch {
    shared: Batch,
    worlds: Vec<CaromWorld>,
}

/// Some of a batch's worlds, each with its index there.
type Chosen<'a> = Vec<(usize, &'a CaromWorld)>;

/// The `count` worlds whose indices are at `worlds`, or if that is null the first `count`.
unsafe fn choose<'a>(batch: *const CaromBatch, worlds: *const u32, count: u64) -> Result<(&'a CaromBatch, Chosen<'a>)> {
    let batch = pointer::reference("batch", batch)?;
    let all = batch.worlds.len();
    if worlds.is_null() {
        pointer::check_count("worlds", count, all)?;
        return Ok((batch, batch.worlds.iter().enumerate().take(count as usize).collect()));
    }
    let mut is_chosen = vec![false; all];
    let chosen = pointer::slice("worlds", worlds, count, MAX_WORLDS)?.iter().enumerate().map(|(at, &index)| {
        match is_chosen.get_mut(index as usize).map(|seen| std::mem::replace(seen, true)) {
            Some(false) => Ok((index as usize, &batch.worlds[index as usize])),
            Some(true) => Err(Error::invalid(format!("worlds[{at}] is {index}, which is listed already"))),
            None => Err(Error::invalid(format!("worlds[{at}] is {index}, but the batch has {all}"))),
        }
    });
    Ok((batch, chosen.collect::<Result<_>>()?))
}

/// Bodies or joints.
struct Things<'a> {
    name: &'static str,
    ids: &'a [u64],
    is_in: fn(&World, u64) -> bool,
}

impl<'a> Things<'a> {
    fn bodies(ids: &'a [CaromBodyId]) -> Self {
        Self { name: "bodies", ids, is_in: |world, id| world.contains(Id(id)) }
    }

    unsafe fn joints(ids: *const CaromJointId, count: u64) -> Result<Self> {
        let ids = pointer::slice("joints", ids, count, MAX_OBJECTS)?;
        Ok(Self { name: "joints", ids, is_in: |world, id| world.has_joint(Id(id)) })
    }

    /// Each may have vanished or broken in some of the worlds, but must be in one of them or in the start.
    fn check(&self, start: &World, worlds: &[impl std::ops::Deref<Target = World>]) -> Result<()> {
        let is_known = |id| (self.is_in)(start, id) || worlds.iter().any(|world| (self.is_in)(world, id));
        let Some(at) = self.ids.iter().position(|&id| !worlds.is_empty() && !is_known(id)) else { return Ok(()) };
        Err(Error::new(ErrorKind::InvalidId, format!("{}[{at}] is in none of the batch's worlds", self.name)))
    }

    /// With none in the place of each that `world` lacks.
    fn within(&self, world: &World) -> Vec<u64> {
        self.ids.iter().map(|&id| if (self.is_in)(world, id) { id } else { 0 }).collect()
    }
}

impl CaromBatch {
    /// Visits each of `worlds`, which are those `chosen`, with its place among them.
    fn each<W: Send>(
        &self,
        chosen: &Chosen,
        worlds: &mut [W],
        visit: impl Fn(usize, &mut W) -> Result<()> + Sync,
    ) -> Outcome {
        Ok(self.shared.try_each(worlds, visit).map_err(|(at, error)| error::at("batch", chosen[at].0)(error))?)
    }

    unsafe fn read(
        &self,
        chosen: &Chosen,
        things: &Things,
        table: Table,
        put: impl Fn(Row, &World, u64) -> Result<()> + Sync,
    ) -> Outcome {
        let (count, table) = (things.ids.len(), table.with_rows(chosen.len() as u64 * things.ids.len() as u64)?);
        read_all(chosen, |worlds| {
            things.check(self.shared.start(), worlds)?;
            self.each(chosen, worlds, |at, world| {
                for (row, &id) in (at * count..).zip(things.ids) {
                    if (things.is_in)(world, id) { put(table.row(row), world, id)? } else { table.blank(row) }
                }
                Ok(())
            })
        })
    }

    /// `change` is given each world, its ids, its rows, and whether they have all been checked by now.
    unsafe fn write(
        &self,
        chosen: &Chosen,
        things: &Things,
        table: Table,
        change: impl Fn(&mut World, &[u64], &dyn Fn(usize) -> Row, bool) -> Result<()> + Sync,
    ) -> Outcome {
        let (count, table) = (things.ids.len(), table.with_rows(chosen.len() as u64 * things.ids.len() as u64)?);
        edit_all(chosen, |worlds| {
            things.check(self.shared.start(), worlds)?;
            [false, true].into_iter().try_for_each(|is_checked| {
                self.each(chosen, worlds, |at, world| {
                    let row = |row| table.row(at * count + row);
                    if things.ids.iter().all(|&id| (things.is_in)(world, id)) {
                        return change(world, things.ids, &row, is_checked);
                    }
                    change(world, &things.within(world), &row, is_checked)
                })
            })
        })
    }
}

/// Makes `count` copies of `world` as it is now, with its ids. `threads` work on them, the caller's included. End it
/// with
/// `carom_batch_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_create(
    world: *const CaromWorld,
    count: u32,
    threads: u32,
    batch: *mut *mut CaromBatch,
) -> CaromStatus {
    read(world, |world| {
        let (out, (shared, worlds)) = (Out::new("batch", batch)?, Batch::new(world, count as usize, threads)?);
        out.put(Box::into_raw(Box::new(CaromBatch { shared, worlds: worlds.map(CaromWorld::in_batch).collect() })))
    })
}

/// Ends a batch, its worlds and its threads. Null does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_destroy(batch: *mut CaromBatch) -> CaromStatus {
    guard(|| {
        if !batch.is_null() {
            pointer::reference("batch", batch)?.worlds.iter().try_for_each(CaromWorld::check_idle)?;
            // SAFETY: `carom_batch_create` made it from a box, and no call is using its worlds.
            drop(unsafe { Box::from_raw(batch) });
        }
        Ok(())
    })
}

/// Gives how many worlds it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_get_count(batch: *const CaromBatch, count: *mut u32) -> CaromStatus {
    guard(|| Out::new("count", count)?.put(pointer::reference("batch", batch)?.worlds.len() as u32))
}

/// Gives one of its worlds, for any call but `carom_world_destroy`. It lasts as long as the batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_get_world(
    batch: *mut CaromBatch,
    index: u32,
    world: *mut *mut CaromWorld,
) -> CaromStatus {
    guard(|| {
        let worlds = &pointer::reference("batch", batch)?.worlds;
        let missing = || Error::invalid(format!("index is {index}, but the batch has {} worlds", worlds.len()));
        Out::new("world", world)?.put(std::ptr::from_ref(worlds.get(index as usize).ok_or_else(missing)?).cast_mut())
    })
}

/// Advances every world by `dt` seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_step(batch: *mut CaromBatch, dt: f64) -> CaromStatus {
    guard(|| {
        let batch = pointer::reference("batch", batch)?;
        let all: Chosen = batch.worlds.iter().enumerate().collect();
        edit_all(&all, |worlds| Ok(batch.shared.step(worlds, dt)?))
    })
}

/// Puts `world_count` worlds back to the state that the batch was made from, its time included. `worlds` has their
/// indices, or is null for the first so many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_reset(
    batch: *mut CaromBatch,
    worlds: *const u32,
    world_count: u64,
) -> CaromStatus {
    guard(|| {
        let (batch, chosen) = choose(batch, worlds, world_count)?;
        edit_all(&chosen, |worlds| {
            batch.shared.reset(worlds);
            Ok(())
        })
    })
}

/// Gives `what` of `count` bodies in each of the worlds, which are chosen as for `carom_batch_reset`. The rows lie as
/// for
/// `carom_bodies_write`, world after world. With `bodies` null they are all that the batch was made with. The row of a
/// body that has gone from its world is NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_read_bodies(
    batch: *const CaromBatch,
    worlds: *const u32,
    world_count: u64,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut c_void,
    number_size: u32,
    stride: u32,
) -> CaromStatus {
    guard(|| {
        let (batch, chosen) = choose(batch, worlds, world_count)?;
        let bodies = bulk_write::listed(batch.shared.start(), bodies, count)?;
        let table = Table::new(batch.shared.start(), &READS, what, numbers, number_size, stride)?;
        batch.read(&chosen, &Things::bodies(&bodies), table, |row, world, id| put_body(row, world, Id(id)))
    })
}

/// As `carom_bodies_write`, in all of the worlds or none. The rows lie as for `carom_batch_read_bodies`. That of a body
/// which has gone from its world is passed over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_write_bodies(
    batch: *mut CaromBatch,
    worlds: *const u32,
    world_count: u64,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromWrite,
    numbers: *const c_void,
    number_size: u32,
    stride: u32,
    travel_time: f64,
) -> CaromStatus {
    guard(|| {
        let (batch, chosen) = choose(batch, worlds, world_count)?;
        let bodies = bulk_write::listed(batch.shared.start(), bodies, count)?;
        let table = bulk_write::table(batch.shared.start(), what, numbers, number_size, stride)?;
        batch.write(&chosen, &Things::bodies(&bodies), table, |world, ids, row, is_checked| {
            let (ids, change) = (ids.iter().map(|&id| Id(id)), |at| change(row(at)));
            if !is_checked {
                return world.check_body_changes(ids, change, travel_time);
            }
            world.change_bodies(ids, change, travel_time);
            Ok(())
        })
    })
}

/// As `carom_batch_read_bodies`, for `count` joints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_read_joints(
    batch: *const CaromBatch,
    worlds: *const u32,
    world_count: u64,
    joints: *const CaromJointId,
    count: u64,
    what: CaromGauge,
    numbers: *mut c_void,
    number_size: u32,
    stride: u32,
) -> CaromStatus {
    guard(|| {
        let (batch, chosen) = choose(batch, worlds, world_count)?;
        let table = Table::new(batch.shared.start(), &GAUGES, what, numbers, number_size, stride)?;
        batch.read(&chosen, &Things::joints(joints, count)?, table, |row, world, id| put_joint(row, world, Id(id)))
    })
}

/// As `carom_batch_write_bodies`, for the drives of `count` joints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_batch_write_joints(
    batch: *mut CaromBatch,
    worlds: *const u32,
    world_count: u64,
    joints: *const CaromJointId,
    count: u64,
    what: CaromCommand,
    numbers: *const c_void,
    number_size: u32,
    stride: u32,
) -> CaromStatus {
    guard(|| {
        let (batch, chosen) = choose(batch, worlds, world_count)?;
        let table = Table::new(batch.shared.start(), &COMMANDS, what, numbers, number_size, stride)?;
        batch.write(&chosen, &Things::joints(joints, count)?, table, |world, ids, row, is_checked| {
            let (ids, change) = (ids.iter().map(|&id| Id(id)), |at| command(row(at)));
            if !is_checked {
                return world.check_drive_changes(ids, change);
            }
            world.change_drives(ids, change);
            Ok(())
        })
    })
}
