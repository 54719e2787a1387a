//! Copies of a world.

use super::guard::{CaromWorld, edit, read, with_world};
use super::pointer::Out;
use super::status::CaromStatus;

/// Makes a copy of a world that shares its shapes, has the same ids and goes on as it would. The copy has as many
/// threads of its own. End it with `carom_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_clone(world: *const CaromWorld, copy: *mut *mut CaromWorld) -> CaromStatus {
    read(world, |world| Out::new("copy", copy)?.put(CaromWorld::export(world.clone())))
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
            target.copy_from(source);
            Ok(())
        })
    })
}
