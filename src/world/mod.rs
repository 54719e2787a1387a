//! The clock and the queue; edits, queries, prediction and snapshots.
//!
//! `events` moves a world through time, and `edit` holds what a caller may change between two calls.

mod character;
mod def;
mod edit;
mod events;
mod query;
mod read;
mod report;
mod rewind;
mod snapshot;
mod store;

pub use character::{CharacterDef, CharacterMove};
pub use def::WorldDef;
pub(crate) use query::with_buffer;
pub use query::{Contact, Hit, Line, LineKind, LinesDef, Query, QueryFilter};
pub use report::*;
pub use rewind::{Prediction, SearchDef, ShotEnd, TrialImpulse};
pub use snapshot::{CACHE_VERSION, FORMAT_VERSION};
pub use store::Field;

use crate::body::{Bodies, Body, Materials};
use crate::broad::Broad;
use crate::error::Result;
use crate::math::Aabb;
use crate::shape::Shape;
use crate::solver::Solver;
use crate::workers::Workers;
use events::Scratch;
use fearless_simd::Level;
use store::{Clock, Fields, Log, PairMap, Plan, Queue, Scheduled, Shapes, Tracks, Trail, Wall};

/// A simulation. It has one writer or many readers.
#[derive(Clone)]
pub struct World {
    def: WorldDef,
    clock: Clock,
    counters: Counters,
    materials: Materials,
    shapes: Shapes,
    bodies: Bodies,
    /// By body: its next event.
    plans: Vec<Plan>,
    broad: Broad,
    solver: Solver,
    fields: Fields,
    /// Pairs that overlap without colliding: a sensor and a body in it, or bodies that are passing through each other.
    inside: PairMap<()>,
    /// Pairs that collide, or do not, whatever their filters say.
    exceptions: PairMap<bool>,
    /// The sources of point gravity with their strengths, by rising body.
    attractors: Vec<(u32, f64)>,
    /// Latest first.
    schedule: Vec<Scheduled>,
    /// Bodies to plan again after the next tick, since it will change a neighbour's path.
    watchers: Vec<u32>,
    /// Holds every place where a dynamic body was put, for an estimate of their spacing.
    spread: Aabb,
    log: Log,

    // What follows can be worked out from the above.
    /// By body: the part of its path that its neighbours read.
    tracks: Tracks,
    /// The bodies by the time of their plans.
    queue: Queue,
    /// The enabled bodies that are planes, rising.
    walls: Vec<Wall>,
    /// Every held body, in no order. It may have repeats, and bodies that are no longer held.
    held: Vec<u32>,
    /// How many enabled dynamic bodies are not resting.
    moving: usize,
    level: Level,
    crew: Crew,
    scratch: Scratch,
    lookup: query::Lookup,
    /// Takes each new path, while this world plays out a prediction.
    trail: Option<Trail>,
}

/// A world's threads. A clone gets its own.
struct Crew(Workers);

impl Clone for Crew {
    fn clone(&self) -> Self {
        Self(Workers::new(self.0.threads()))
    }
}

impl World {
    pub fn new(def: &WorldDef) -> Result<Self> {
        def.check()?;
        Ok(Self {
            def: *def,
            clock: Clock::new(def.tick_rate),
            counters: Counters::default(),
            materials: Materials::new([def.restitution_mix, def.friction_mix, def.resistance_mix]),
            shapes: Shapes::default(),
            bodies: Bodies::default(),
            plans: Vec::new(),
            broad: Broad::default(),
            solver: Solver::default(),
            fields: Fields::default(),
            inside: PairMap::default(),
            exceptions: PairMap::default(),
            attractors: Vec::new(),
            schedule: Vec::new(),
            watchers: Vec::new(),
            spread: Aabb::EMPTY,
            log: Log::default(),
            tracks: Tracks::default(),
            queue: Queue::default(),
            walls: Vec::new(),
            held: Vec::new(),
            moving: 0,
            level: def.simd.level()?,
            crew: Crew(Workers::new(def.threads)),
            scratch: Scratch::default(),
            lookup: query::Lookup::default(),
            trail: None,
        })
    }

    /// The shape that a body collides as.
    #[inline]
    fn shape_of(&self, body: &Body) -> &Shape {
        let shape = self.shapes.get(body.shape);
        if body.is_dynamic() { shape.solid() } else { shape }
    }
}
