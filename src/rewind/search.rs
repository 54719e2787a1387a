//! Playing many trial shots from one state, across threads.

use super::trial::TrialImpulse;
use crate::body::BodyId;
use crate::error::{self, Result};
use crate::limits::{MAX_STEP, MAX_THREADS};
use crate::math::Vec3;
use crate::workers::Workers;
use crate::world::{Event, Impact, Stop, StopWhen, World};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchDef {
    /// A shot that has not come to rest after this many seconds ends there.
    pub max_duration: f64,
    /// The caller's included. Zero uses the world's own. Results do not depend on it.
    pub threads: u32,
    /// What else ends a shot. Rest always does.
    pub stop: StopWhen,
}

impl Default for SearchDef {
    fn default() -> Self {
        Self { max_duration: 60.0, threads: 0, stop: StopWhen::default() }
    }
}

/// How one shot ended.
pub struct ShotEnd<'a> {
    pub stop: Stop,
    /// From the shot to its end, in s.
    pub duration: f64,
    /// In time order, with world times.
    pub impacts: &'a [Impact],
    pub events: &'a [Event],
    world: &'a World,
    bodies: &'a [BodyId],
}

impl ShotEnd<'_> {
    /// Where each of the search's `bodies` ended. One that vanished is where it did.
    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        self.bodies.iter().map(|id| self.world.scene().pose_of(&self.world.bodies[id.index()]).position)
    }
}

impl World {
    /// Plays each of `shots` on a copy of this world until all is at rest, and hands its index and its end to `visit`.
    ///
    /// `visit` is called once for each shot, from any of the threads and in any order. It is not called at all if the
    /// search fails.
    pub fn search_shots(
        &self,
        def: &SearchDef,
        shots: &[TrialImpulse],
        bodies: &[BodyId],
        visit: impl Fn(usize, &ShotEnd) + Sync,
    ) -> Result<()> {
        error::non_negative("max_duration", def.max_duration, MAX_STEP)?;
        error::count("threads", def.threads as usize, MAX_THREADS as usize)?;
        self.check_stop(&def.stop)?;
        for (index, &body) in bodies.iter().enumerate() {
            self.bodies.slots().check("body", body).map_err(error::at("bodies", index))?;
        }
        for (index, shot) in shots.iter().enumerate() {
            self.struck(shot.body, shot.impulse, shot.point).map_err(error::at("shots", index))?;
        }

        let own = Workers::new(def.threads);
        let workers = if [0, self.def.threads].contains(&def.threads) { &self.crew.0 } else { &own };
        self.check_room_for_copies(shots.len().min(workers.threads() as usize))?;
        let (when, next) = (StopWhen { all_resting: true, ..def.stop }, AtomicUsize::new(0));
        // Shots differ widely in cost, so each thread takes the next as it finishes one.
        workers.run(shots.len().min(workers.threads() as usize), |_| {
            let mut world = self.sandbox();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < shots.len()) {
                world.copy_state(self);
                shots[index].apply(&mut world).expect("every shot was checked");
                let stop = world.run(self.time() + def.max_duration, &when);
                let (duration, impacts, events) = (world.time() - self.time(), world.impacts(), world.events());
                visit(index, &ShotEnd { stop, duration, impacts, events, world: &world, bodies });
            }
        });
        Ok(())
    }
}
