//! What a caller has been told, and is yet to be told.

use super::State;

use super::contents::pairs;
use super::forms::{CountersForm, EventForm};
use crate::body::BodyId;
use crate::error::{self, Result};
use crate::limits::MAX_REPORTS;
use crate::snapshot::mirror::{FINITE, Mirror};
use crate::snapshot::require;
use crate::world::{Counters, Event, Impact, World};
use serde::{Deserialize, Serialize};

/// No world can count this far, and counting on from it cannot overflow.
const MAX_COUNT: u64 = 1 << 62;

#[derive(Serialize, Deserialize)]
pub struct History {
    counters: CountersForm,
    /// The pairs whose contact has begun and not ended. Like the next, sorted with the lower id first.
    pub contacts: Vec<([u64; 2], ())>,
    /// The pairs that a field is pushing apart, and the energy that it has absorbed.
    pub immersions: Vec<([u64; 2], f64)>,
    /// Raised by edits, for the next call to report.
    pending: Vec<EventForm>,
}

impl History {
    pub fn of(world: &World) -> Self {
        let (linked, (immersions, _, immersed)) = (world.solver.state().1, world.fields.immersions());
        let solved = linked.awake.iter().chain(&linked.dormant).filter(|pair| pair.touching);
        let side = |ball: u32| world.bodies[ball].support().map(|support| [ball, support.side.body]);
        let footings = world
            .bodies
            .slots()
            .indices()
            .flat_map(|ball| side(ball).into_iter().chain([[ball, world.bodies[ball].footing]]));
        let standing =
            solved.map(|pair| pair.bodies).chain(footings.filter(|pair| world.bodies.slots().is_used(pair[1])));
        let mut contacts: Vec<_> =
            standing.map(|[a, b]| ([a.min(b), a.max(b)].map(|body| world.bodies.id(body).0), ())).collect();
        contacts.sort_unstable();
        contacts.dedup();
        let absorbed = |(pair, immersion): (_, u32)| (pair, immersions[immersion as usize].absorbed);
        Self {
            counters: Mirror::of(&world.log.counters),
            contacts,
            immersions: pairs(world, immersed).map(absorbed).collect(),
            pending: Mirror::of(world.log.unreported().0),
        }
    }
}

impl State {
    /// Replaces whatever putting the world together has counted and reported.
    pub fn install_history(&self, world: &mut World) -> Result<()> {
        let history = &self.core.history;
        let counters = history.counters.read("counters", FINITE)?;
        let Counters { events, impacts, freezes, ticks, dropped_reports } = counters;
        require((events | impacts | freezes | ticks | dropped_reports) < MAX_COUNT, "a counter is too large")?;
        error::count("the count of pending events", history.pending.len(), MAX_REPORTS)?;
        let mut pending: Vec<Event> = history.pending.read("a pending event", FINITE)?;
        // An event may name a body that has since been removed, but not one that never was.
        let had = |id: BodyId| id == BodyId::NONE || world.bodies.get(id.index()).is_some();
        let is_past = |event: &Event| had(event.a) && had(event.b) && event.time <= world.time();
        require(pending.iter().all(is_past), "a pending event cannot have happened")?;
        let (mut ahead, clock) = (self.parts.impacts_ahead()?, world.schedule.clock());
        let is_due = |hit: &Impact| (clock.time..=clock.time + 2.0 * clock.period()).contains(&hit.time);
        let are_due = ahead.iter().all(|hit| is_due(hit) && world.contains(hit.a) && world.contains(hit.b));
        require(are_due && ahead.is_sorted_by(|a, b| a.time >= b.time), "an impact cannot lie ahead")?;
        let places = pending.iter_mut().map(|event| &mut event.parts).chain(ahead.iter_mut().map(|hit| &mut hit.parts));
        places.zip(self.parts.reported_parts()?).for_each(|(place, parts)| *place = parts);
        world.log.restore(counters, pending, ahead);
        Ok(())
    }
}
