//! The one way into the engine: it sets the floating-point mode, takes the world's lock, stops panics and reports
//! failures.

use super::pointer;
use super::status::{CAROM_ERROR_BROKEN, CAROM_ERROR_BUSY, CAROM_OK, CaromStatus, Failure, Outcome};
use crate::error::Error;
use crate::math::mode::in_standard_mode;
use crate::world::World;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{OnceLock, RwLock};

/// A simulation with its materials, shapes, bodies, joints, fields and vehicles. It takes one writer or many readers
/// at a time; a call that takes a `const CaromWorld *` is a reader.
pub struct CaromWorld {
    /// Only ever tried, so that a clash is an error and never a wait, even in a forked child.
    world: RwLock<Box<World>>,
    /// The message of the panic that broke it.
    fault: OnceLock<String>,
    /// Whether it lies within a batch, which ends it.
    is_in_batch: bool,
}

impl CaromWorld {
    /// Hands a world to the caller, who ends it with `carom_world_destroy`.
    pub(super) fn export(world: impl Into<Box<World>>) -> *mut Self {
        Box::into_raw(Box::new(Self { is_in_batch: false, ..Self::in_batch(world.into()) }))
    }

    pub(super) fn in_batch(world: Box<World>) -> Self {
        Self { world: RwLock::new(world), fault: OnceLock::new(), is_in_batch: true }
    }

    pub(super) fn check_idle(&self) -> Outcome {
        if matches!(self.world.try_write(), Err(std::sync::TryLockError::WouldBlock)) {
            Err(busy("world"))
        } else {
            Ok(())
        }
    }

    /// Takes back and drops what [`Self::export`] gave, unless a call is using it.
    pub(super) unsafe fn destroy(world: *mut Self) -> Outcome {
        // SAFETY: the pointer came from `export` and is live, by the caller's contract.
        let handle = unsafe { pointer::reference("world", world) }?;
        if handle.is_in_batch {
            return Err(Error::invalid("world belongs to a batch, and ends with that").into());
        }
        handle.check_idle()?;
        // SAFETY: `export` made it from a box, and no call holds its lock.
        drop(unsafe { Box::from_raw(world) });
        Ok(())
    }

    #[inline]
    fn while_sound<T>(&self, name: &str, body: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        if let Some(fault) = self.fault.get() {
            return Err(Failure::new(CAROM_ERROR_BROKEN, format!("{name} was broken by an internal fault: {fault}")));
        }
        catch(body).unwrap_or_else(|fault| {
            let fault = self.fault.get_or_init(|| fault);
            Err(Failure::new(CAROM_ERROR_BROKEN, format!("{name} is now broken by an internal fault: {fault}")))
        })
    }
}

#[cold]
fn busy(name: &str) -> Failure {
    Failure::new(CAROM_ERROR_BUSY, format!("{name} is in use by another call: it takes one writer or many readers"))
}

/// Runs `body`, and turns a panic into its message.
#[inline]
fn catch<T>(body: impl FnOnce() -> T) -> Result<T, String> {
    // Whatever a panic leaves half changed is never looked at again.
    catch_unwind(AssertUnwindSafe(body)).map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().copied().unwrap_or("no message").to_owned(),
    })
}

/// The whole body of an exported function.
#[inline]
pub(super) fn guard(body: impl FnOnce() -> Outcome) -> CaromStatus {
    match in_standard_mode(|| catch(body)) {
        Ok(Ok(())) => CAROM_OK,
        Ok(Err(failure)) => failure.report(),
        Err(fault) => Failure::new(CAROM_ERROR_BROKEN, format!("an internal fault stopped the call: {fault}")).report(),
    }
}

/// Reads the world given as the argument `name`. For use inside a guard, as by a call that takes two worlds.
#[inline]
pub(super) unsafe fn with_world<T>(
    name: &str,
    world: *const CaromWorld,
    body: impl FnOnce(&World) -> Outcome<T>,
) -> Outcome<T> {
    // SAFETY: the pointer came from `export` and is live, by the caller's contract.
    let handle = unsafe { pointer::reference(name, world) }?;
    handle.while_sound(name, || body(&**handle.world.try_read().map_err(|_| busy(name))?))
}

/// The whole body of an exported function that reads `world`.
#[inline]
pub(super) unsafe fn read(world: *const CaromWorld, body: impl FnOnce(&World) -> Outcome) -> CaromStatus {
    // SAFETY: the same contract.
    guard(|| unsafe { with_world("world", world, body) })
}

/// The whole body of an exported function that changes `world`.
#[inline]
pub(super) unsafe fn edit(world: *mut CaromWorld, body: impl FnOnce(&mut World) -> Outcome) -> CaromStatus {
    guard(|| {
        // SAFETY: the pointer came from `export` and is live, by the caller's contract.
        let handle = unsafe { pointer::reference("world", world) }?;
        handle.while_sound("world", || body(&mut **handle.world.try_write().map_err(|_| busy("world"))?))
    })
}

/// Reads some of a batch's worlds, each given with its index. For use inside a guard.
pub(super) fn read_all(handles: &[(usize, &CaromWorld)], body: impl FnOnce(&mut [&World]) -> Outcome) -> Outcome {
    let locks = lock_all(handles, |world| world.try_read().ok())?;
    body(&mut locks.iter().map(|lock| &***lock).collect::<Vec<_>>())
}

/// Likewise to change them. A panic breaks them all.
pub(super) fn edit_all(handles: &[(usize, &CaromWorld)], body: impl FnOnce(&mut [&mut World]) -> Outcome) -> Outcome {
    let mut locks = lock_all(handles, |world| world.try_write().ok())?;
    catch(|| body(&mut locks.iter_mut().map(|lock| &mut ***lock).collect::<Vec<_>>())).unwrap_or_else(|fault| {
        handles.iter().for_each(|(_, handle)| _ = handle.fault.set(fault.clone()));
        Err(Failure::new(CAROM_ERROR_BROKEN, format!("batch is now broken by an internal fault: {fault}")))
    })
}

fn lock_all<'a, L>(
    handles: &[(usize, &'a CaromWorld)],
    lock: impl Fn(&'a RwLock<Box<World>>) -> Option<L>,
) -> Outcome<Vec<L>> {
    let mut locks = Vec::with_capacity(handles.len());
    for &(index, handle) in handles {
        match handle.fault.get().is_none().then(|| lock(&handle.world)).flatten() {
            Some(lock) => locks.push(lock),
            None => {
                let name = format!("batch[{index}]");
                return handle.while_sound(&name, || Err(busy(&name)));
            }
        }
    }
    Ok(locks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ffi::status::carom_error_get_message;
    use crate::ffi::world::{carom_world_destroy, carom_world_step};
    use crate::world::WorldDef;
    use std::ffi::CStr;

    fn new_world() -> *mut CaromWorld {
        CaromWorld::export(World::new(&WorldDef::default()).unwrap())
    }

    fn message() -> String {
        // SAFETY: the message is a terminated string that lasts until the next failure.
        unsafe { CStr::from_ptr(carom_error_get_message()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_panic_breaks_its_own_world_and_no_other() {
        let [written, looked_at, spared] = [(); 3].map(|()| new_world());
        // SAFETY: each world is live until its last line.
        unsafe {
            assert_eq!(edit(written, |_| panic!("lost {} bodies", std::hint::black_box(3))), CAROM_ERROR_BROKEN);
            assert_eq!(message(), "world is now broken by an internal fault: lost 3 bodies");
            assert_eq!(read(looked_at, |_| panic!("no path")), CAROM_ERROR_BROKEN);
            assert_eq!(carom_world_step(looked_at, 0.1), CAROM_ERROR_BROKEN);
            assert_eq!(message(), "world was broken by an internal fault: no path");
            assert_eq!(read(written, |_| Ok(())), CAROM_ERROR_BROKEN);
            assert_eq!(carom_world_step(spared, 0.1), CAROM_OK);
            for world in [written, looked_at, spared] {
                assert_eq!(carom_world_destroy(world), CAROM_OK);
            }
        }
    }

    #[test]
    fn readers_share_a_world_and_a_writer_has_it_alone() {
        let world = new_world();
        // SAFETY: the world is live until the last line.
        unsafe {
            let reader = read(world, |_| {
                assert_eq!(read(world, |_| Ok(())), CAROM_OK);
                assert_eq!(carom_world_step(world, 0.1), CAROM_ERROR_BUSY);
                assert_eq!(carom_world_destroy(world), CAROM_ERROR_BUSY);
                Ok(())
            });
            let writer = edit(world, |_| {
                assert_eq!(read(world, |_| Ok(())), CAROM_ERROR_BUSY);
                Ok(())
            });
            assert_eq!([reader, writer, carom_world_destroy(world)], [CAROM_OK; 3]);
        }
    }

    #[test]
    fn a_long_message_is_cut_between_characters_and_stays_on_its_thread() {
        assert_eq!(guard(|| panic!("{}", "é".repeat(600))), CAROM_ERROR_BROKEN);
        assert!(message().ends_with('é') && message().len() < 512);
        assert_eq!(std::thread::spawn(message).join().unwrap(), "");
    }
}
