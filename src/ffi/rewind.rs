//! Copies of a world, in memory and as bytes, and comparing them.

use super::guard::{CaromWorld, edit, guard, read, with_world};
use super::pointer::{self, Out};
use super::sized::OutArray;
use super::status::CaromStatus;
use super::value::CaromBodyId;
use crate::world::World;

/// Makes a copy of a world that shares its shapes, has the same ids and goes on as it would. The copy has as many
/// threads of its own. End it with `carom_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_clone(world: *const CaromWorld, copy: *mut *mut CaromWorld) -> CaromStatus {
    read(world, |world| {
        let out = Out::new("copy", copy)?;
        world.check_room_for_copies(1)?;
        out.put(CaromWorld::export(world.clone()))
    })
}

/// Makes `world` a copy of `source`, ids included. This saves a state, and the other way round restores it. `world`
/// keeps its own threads and choice of SIMD, and nothing is allocated once it has held as much.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_copy_from(world: *mut CaromWorld, source: *const CaromWorld) -> CaromStatus {
    edit(world, |target| {
        if std::ptr::eq(world, source) {
            return Ok(());
        }
        with_world("source", source, |source| {
            if target.bulk() < source.bulk() / 2 {
                source.check_room_for_copies(1)?;
            }
            target.copy_from(source);
            Ok(())
        })
    })
}

/// Writes the world as a snapshot, which is the same on every platform, and gives its `count` of bytes. With `data`
/// null and `capacity` zero it only counts, which takes as long. A body that has strayed past the limits on position or
/// speed gives `CAROM_ERROR_LIMIT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_save(
    world: *const CaromWorld,
    data: *mut u8,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let (out, bytes) = (OutArray::plain("data", data, capacity, count)?, world.save()?);
        out.put(bytes.len(), bytes)
    })
}

/// Makes the world that `carom_world_save` wrote, with the same ids and one thread. It goes on bit for bit as the saved
/// one would, if this release wrote it. Data that is truncated, corrupt, oversized or from a newer release gives
/// `CAROM_ERROR_BAD_SNAPSHOT`. End the world with `carom_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_load(data: *const u8, count: u64, world: *mut *mut CaromWorld) -> CaromStatus {
    guard(|| {
        let out = Out::new("world", world)?;
        out.put(CaromWorld::export(World::load_boxed(pointer::slice("data", data, count, usize::MAX)?)?))
    })
}

/// Gives a hash of the world's time and settings, and of every material, shape, body, joint and field with its id.
/// Threads, SIMD, the platform and the lengths of past steps have no part in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_state_hash(world: *const CaromWorld, hash: *mut u64) -> CaromStatus {
    read(world, |world| Out::new("hash", hash)?.put(world.state_hash()))
}

/// Gives the body with the lowest id that only one of the worlds has, or whose state or settings differ between them;
/// or `CAROM_NONE` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_find_difference(
    world: *const CaromWorld,
    other: *const CaromWorld,
    body: *mut CaromBodyId,
) -> CaromStatus {
    read(world, |world| {
        let out = Out::new("body", body)?;
        with_world("other", other, |other| out.put(world.first_difference(other).unwrap_or_default().0))
    })
}
