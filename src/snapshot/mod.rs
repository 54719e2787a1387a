//! A world as bytes, and its hash. `docs/snapshots.md` describes the format.
//!
//! `state` holds what a caller can observe, and is enough to build a world from. `cache` holds the rest of what decides
//! the next bits. Neither is trusted: a right checksum says nothing about who wrote the data.

mod asset;
mod cache;
mod envelope;
mod hash;
mod mirror;
mod state;

pub use envelope::{CACHE_VERSION, FORMAT_VERSION};

use crate::body::Relation;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{MAX_COINCIDENT, MAX_COINCIDENT_GHOSTS};
use crate::memory;
use crate::shape::stored_bytes;
use crate::world::World;
use cache::Cache;
use envelope::SNAPSHOT;
use state::{Parts, State};

impl World {
    /// The world as bytes, which are the same on every platform. Threads, the choice of SIMD and the last call's
    /// reports are left out. A body that has strayed past the limits is an error, since it could not be loaded.
    pub fn save(&self) -> Result<Vec<u8>> {
        let shapes = stored_bytes(self.bodies.shapes.items.iter().flatten());
        memory::need("the snapshot", self.bulk() + shapes, memory::SAVED_BYTE)?;
        let state = State::of(self);
        for (id, body) in &state.core.contents.bodies.items {
            body.check_motion().map_err(about("body", format_args!("{id:#x}")))?;
        }
        SNAPSHOT.seal(&state, &Cache::of(self))
    }

    /// The world that [`Self::save`] wrote, with one thread.
    ///
    /// It goes on bit for bit, unless the data has another [`CACHE_VERSION`] or its cache has a number past the limits.
    /// Then it has the same state, and goes on as nearly as that allows.
    pub fn load(data: &[u8]) -> Result<Self> {
        Self::load_boxed(data).map(|world| *world)
    }

    /// [`Self::load`], with little of the stack.
    #[inline(never)]
    pub(crate) fn load_boxed(data: &[u8]) -> Result<Box<Self>> {
        let sections = SNAPSHOT.open(data)?;
        let state: State = match sections.format {
            1 => State { core: SNAPSHOT.decode("state", sections.state)?, parts: Parts::default() },
            _ => SNAPSHOT.decode("state", sections.state)?,
        };
        state.parts.check(&SNAPSHOT)?;
        let cache: Option<Cache> = sections.cache.map(|cache| SNAPSHOT.decode("cache", cache)).transpose()?;
        Self::assemble(&state, cache.as_ref(), data.len()).map_err(|error| SNAPSHOT.invalid("world", error))
    }

    fn assemble(state: &State, cache: Option<&Cache>, size: usize) -> Result<Box<Self>> {
        let mut world = state.build(size)?;
        match cache {
            Some(cache) => match cache.install(state, &mut world) {
                // A solve that diverged leaves such numbers behind, in a world that is sound without them.
                Err(error) if error.kind == ErrorKind::Limit => return Self::assemble(state, None, size),
                installed => installed?,
            },
            None => state.resume(&mut world)?,
        }
        world.check_overlap_count()?;
        Ok(world)
    }

    /// Refuses a crowd whose pairs would take time and memory out of proportion to its bodies. On average a body may
    /// overlap twice as many as a caller can put in one place.
    fn check_overlap_count(&self) -> Result<()> {
        let (mut left, mut found) = (2 * MAX_COINCIDENT_GHOSTS as u64 * self.body_count() as u64, Vec::new());
        for (index, body) in (0..).zip(self.bodies.all()) {
            if body.enabled
                && body.radius.is_finite()
                && body.is_dynamic()
                && (body.filter.mask != 0 || body.extras != 0)
            {
                self.broad.find_in_box(&self.bodies, index, &mut found);
                let solid =
                    found.iter().filter(|&&other| self.bodies.relation(index, other) == Relation::Solid).count();
                let cost = found.len() + solid * (MAX_COINCIDENT_GHOSTS / MAX_COINCIDENT - 1);
                left = left.checked_sub(cost as u64).ok_or_else(|| Error::limit("too many of its bodies overlap"))?;
            }
        }
        Ok(())
    }
}

/// Fails with `fault` unless `holds`.
fn require(holds: bool, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(fault)) }
}

/// Says which object an error is about.
fn about(what: &str, index: impl std::fmt::Display) -> impl FnOnce(Error) -> Error {
    move |error| Error::new(error.kind, format!("{what} {index}: {error}"))
}
