//! The loop that moves a world through time, and the caller's edits. It conducts the owners of the state.

mod advance;
mod collide;
mod custody;
mod def;
mod drive;
mod edit;
mod overlap;
mod read;
mod report;
mod send;
mod step;

pub use crate::field::Field;
pub use crate::report::{Counters, Event, EventKind, Impact, Stop, StopWhen};
pub use def::WorldDef;
pub use edit::{BodyChange, DriveChange};
pub use report::{BodyInfo, BodyState, Statistics};

use crate::body::{Bodies, Materials, Visit};
use crate::broad::Broad;
use crate::character::Characters;
use crate::error::Result;
use crate::field::Fields;
use crate::impact::{Instant, Planner};
use crate::motion::Launcher;
use crate::query::Lookup;
use crate::report::Log;
use crate::scene::{Scene, Touches};
use crate::schedule::Schedule;
use crate::solver::{Held, Solver};
use crate::vehicle::{Vehicles, Workshop};
use crate::workers::Workers;

/// A simulation. It has one writer or many readers.
#[derive(Clone)]
pub struct World {
    pub(crate) def: WorldDef,
    pub(crate) bodies: Bodies,
    pub(crate) schedule: Schedule,
    pub(crate) broad: Broad,
    pub(crate) solver: Solver,
    pub(crate) fields: Fields,
    pub(crate) vehicles: Vehicles,
    pub(crate) characters: Characters,
    pub(crate) log: Log,
    pub(crate) crew: Crew,
    pub(crate) lookup: Lookup,
    pub(crate) scratch: Box<Scratch>,
}

/// A world's threads. A clone gets its own.
pub(crate) struct Crew(pub Workers);

impl Clone for Crew {
    fn clone(&self) -> Self {
        Self(Workers::new(self.0.threads()))
    }
}

/// Buffers that are kept so that a step does not allocate. No result depends on them, so a clone starts empty.
#[derive(Default)]
pub(crate) struct Scratch {
    /// For one search of the broad phase at a time.
    found: Vec<u32>,
    /// The bodies that an edit or a step goes through, each of which may search.
    listed: Vec<u32>,
    /// The bodies of an island that is waking.
    woken: Vec<u32>,
    inputs: Vec<Held>,
    shares: Vec<send::Share>,
    touches: Touches,
    visits: Vec<Visit>,
    /// The vehicles that run at this tick.
    due_vehicles: Vec<u32>,
    workshop: Workshop,
    /// Boxed, so that taking it moves only a pointer.
    instant: Option<Box<Instant>>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl World {
    pub fn new(def: &WorldDef) -> Result<Self> {
        def.check()?;
        let materials = Materials::new([def.restitution_mix, def.friction_mix, def.resistance_mix]);
        Ok(Self {
            def: *def,
            bodies: Bodies::new(materials, def.gravity, def.planar),
            schedule: Schedule::new(def.tick_rate),
            broad: Broad::new(def.simd.level()?),
            solver: Solver::default(),
            fields: Fields::default(),
            vehicles: Vehicles::default(),
            characters: Characters::default(),
            log: Log::default(),
            crew: Crew(Workers::new(def.threads)),
            lookup: Lookup::default(),
            scratch: Box::default(),
        })
    }

    /// Exchanges the buffers that a step works in, on which no result depends.
    pub(crate) fn swap_scratch(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.scratch, &mut other.scratch);
        self.solver.swap_scratch(&mut other.solver);
    }

    #[inline(always)]
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene { bodies: &self.bodies, clock: self.schedule.clock() }
    }

    #[inline(always)]
    pub(crate) fn launcher(&mut self) -> Launcher<'_> {
        self.lookup.forget();
        Launcher { bodies: &mut self.bodies, schedule: &mut self.schedule, log: &mut self.log }
    }

    #[inline(always)]
    fn planner(&mut self) -> Planner<'_> {
        let Self { bodies, schedule, broad, solver, fields, scratch, .. } = self;
        Planner { bodies, fields, schedule, broad, solver, found: &mut scratch.found }
    }
}

/// A world's [`Scene`], which leaves its other owners free to change.
macro_rules! scene {
    ($world:expr) => {
        crate::scene::Scene { bodies: &$world.bodies, clock: $world.schedule.clock() }
    };
}
pub(crate) use scene;
