//! Many copies of one world, worked on across threads.

use crate::error::{self, Error, Result};
use crate::limits::{MAX_STEP, MAX_THREADS, MAX_WORLDS};
use crate::math::lanes::{prefetch, prefetch_at};
use crate::memory;
use crate::workers::{Chunks, Workers};
use crate::world::World;
use std::sync::Mutex;

/// Runs of worlds for each thread, so that one which is early can take over from one that is late.
const RUNS_PER_THREAD: usize = 8;
/// How many of the next world's bodies and joints are fetched ahead. A larger world does that for itself.
const FETCHED: u32 = 4;

/// What the worlds of a batch share: the state that they start from, and threads. The worlds are the caller's to keep.
pub struct Batch {
    start: Box<World>,
    workers: Workers,
}

impl Batch {
    /// It comes with `count` worlds. `threads` counts the caller's.
    pub fn new(source: &World, count: usize, threads: u32) -> Result<(Self, impl Iterator<Item = Box<World>>)> {
        error::count("count", count, MAX_WORLDS)?;
        error::count("threads", threads as usize, MAX_THREADS as usize)?;
        if count == 0 || threads == 0 {
            return Err(Error::invalid(format!("{} must be at least 1", if count == 0 { "count" } else { "threads" })));
        }
        memory::need("the batch", count + 1, memory::WORLD + memory::COPIED_BYTE * source.bulk())?;
        let copy = || {
            let mut world = Box::new(source.sandbox());
            world.copy_state(source);
            world
        };
        Ok((Self { start: copy(), workers: Workers::new(threads) }, std::iter::repeat_with(copy).take(count)))
    }

    pub fn start(&self) -> &World {
        &self.start
    }

    /// Advances each by `dt` seconds.
    pub fn step(&self, worlds: &mut [&mut World], dt: f64) -> Result<()> {
        error::non_negative("dt", dt, MAX_STEP)?;
        self.workers.for_each(self.runs(worlds), |_, run| {
            let Some((first, others)) = run.split_first_mut() else { return };
            first.step(dt).expect("dt was checked");
            // A run works in one set of buffers, which so stays in the cache.
            for at in 0..others.len() {
                look_ahead(others, at);
                let world = &mut others[at];
                world.swap_scratch(first);
                world.step(dt).expect("dt was checked");
                world.swap_scratch(first);
            }
        });
        Ok(())
    }

    /// Puts each back to the start.
    pub fn reset(&self, worlds: &mut [&mut World]) {
        self.workers
            .for_each(self.runs(worlds), |_, run| run.iter_mut().for_each(|world| world.copy_from(&self.start)));
    }

    /// Visits each with its place in the list. The error is that of the first to fail, with that place.
    pub fn try_each<W: Send>(
        &self,
        worlds: &mut [W],
        visit: impl Fn(usize, &mut W) -> Result<()> + Sync,
    ) -> std::result::Result<(), (usize, Error)> {
        let (failures, length) = (Mutex::new(Vec::new()), self.run_length(worlds.len()));
        self.workers.for_each(Chunks::new(worlds, length), |task, run| {
            let mut places = (task * length..).zip(run);
            if let Err(failure) = places.try_for_each(|(at, world)| visit(at, world).map_err(|error| (at, error))) {
                failures.lock().expect("nothing panics under the lock").push(failure);
            }
        });
        let failures = failures.into_inner().expect("nothing panics under the lock");
        failures.into_iter().min_by_key(|(at, _)| *at).map_or(Ok(()), Err)
    }

    fn run_length(&self, count: usize) -> usize {
        let threads = self.workers.threads() as usize;
        count.div_ceil(if threads == 1 { 1 } else { threads * RUNS_PER_THREAD }).max(1)
    }

    fn runs<'a, W>(&self, worlds: &'a mut [W]) -> Chunks<'a, W> {
        let length = self.run_length(worlds.len());
        Chunks::new(worlds, length)
    }
}

/// Asks for the memory of the worlds after the one `at`. A large batch does not fit in the caches.
fn look_ahead(worlds: &[&mut World], at: usize) {
    worlds.get(at + 2).inspect(|&world| prefetch_at::<World>(&raw const **world));
    if let Some(world) = worlds.get(at + 1) {
        let joints = world.solver.joints();
        for index in 0..FETCHED {
            prefetch(world.bodies.all(), index);
            prefetch(&joints.items, index);
            prefetch(&joints.loads, index);
        }
    }
}
