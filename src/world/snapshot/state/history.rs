//! What a caller has been told, and is yet to be told.

use super::State;
use super::build::read_pairs;
use super::contents::pairs;
use super::forms::{CountersForm, EventForm};
use crate::body::{Body, BodyId, BodyKind, Mode, Path};
use crate::error::{self, Result};
use crate::limits::MAX_REPORTS;
use crate::world::snapshot::mirror::{FINITE, Mirror};
use crate::world::snapshot::require;
use crate::world::{Counters, Event, EventKind, World};
use serde::{Deserialize, Serialize};

/// No world can count this far, and counting on from it cannot overflow.
const MAX_COUNT: u64 = 1 << 62;

#[derive(Serialize, Deserialize)]
pub struct History {
    counters: CountersForm,
    /// The pairs whose contact has begun and not ended. Like the next, sorted with the lower id first.
    contacts: Vec<([u64; 2], ())>,
    /// The pairs that a field is pushing apart, and the energy that it has absorbed.
    immersions: Vec<([u64; 2], f64)>,
    /// Raised by edits, for the next call to report.
    pending: Vec<EventForm>,
}

impl History {
    pub fn of(world: &World) -> Self {
        let solved = world.solver.pairs.awake.iter().chain(&world.solver.pairs.dormant).filter(|pair| pair.touching);
        let footings = world.bodies.slots.indices().map(|ball| [ball, world.bodies[ball].footing]);
        let standing =
            solved.map(|pair| pair.bodies).chain(footings.filter(|pair| world.bodies.slots.is_used(pair[1])));
        let mut contacts: Vec<_> =
            standing.map(|[a, b]| ([a.min(b), a.max(b)].map(|body| world.bodies.slots.id(body).0), ())).collect();
        contacts.sort_unstable();
        contacts.dedup();
        let absorbed = |(pair, immersion): (_, u32)| (pair, world.fields.immersions[immersion as usize].absorbed);
        Self {
            counters: Mirror::of(&world.counters),
            contacts,
            immersions: pairs(world, &world.fields.pairs).map(absorbed).collect(),
            pending: Mirror::of(&world.log.pending),
        }
    }

    /// Replaces whatever putting the world together has counted and reported.
    pub fn install(&self, world: &mut World) -> Result<()> {
        world.counters = self.counters.read("counters", FINITE)?;
        let Counters { events, impacts, freezes, ticks, dropped_reports } = world.counters;
        require((events | impacts | freezes | ticks | dropped_reports) < MAX_COUNT, "a counter is too large")?;
        error::count("the count of pending events", self.pending.len(), MAX_REPORTS)?;
        world.log.pending = self.pending.read("a pending event", FINITE)?;
        // An event may name a body that has since been removed, but not one that never was.
        let had = |id: BodyId| id == BodyId::NONE || (id.index() as usize) < world.bodies.items.len();
        let is_past = |event: &Event| had(event.a) && had(event.b) && event.time <= world.time();
        require(world.log.pending.iter().all(is_past), "a pending event cannot have happened")
    }
}

impl State {
    /// Sets the bodies of a newly built world going without its caches, as if a caller had just added them.
    ///
    /// Contacts and immersions are reported as ended and sleepers as woken, so that each begins again in good order.
    pub fn restart(&self, world: &mut World) -> Result<()> {
        let (attractors, inside) = (std::mem::take(&mut world.attractors), std::mem::take(&mut world.inside));
        let enabled = self.contents.bodies.indexed().filter(|(_, form)| form.enabled);
        for (index, form) in enabled.clone() {
            world.bring_in(index);
            if let Some(arrival) = form.arrival {
                let body: &Body = &world.bodies[index];
                let is_sent = body.kind == BodyKind::Kinematic && arrival >= world.time() && arrival <= FINITE;
                require(is_sent, "a body has an arrival that it cannot have")?;
                let path = Path::steady(world.time(), &body.state_at(world.time()));
                world.set_path(index, &path, arrival, Mode::Free);
                world.request_plan(index);
            }
        }
        (world.attractors, world.inside) = (attractors, inside);
        world.restart_all();

        self.history.install(world)?;
        for ([a, b], ()) in read_pairs(&world.bodies.slots, &self.history.contacts)? {
            world.record_contact(a, b, false, false);
        }
        for (pair, absorbed) in read_pairs(&world.bodies.slots, &self.history.immersions)? {
            world.record_fields(EventKind::FieldLeft, pair, absorbed.read("absorbed", FINITE)?);
        }
        for (index, form) in enabled {
            if form.resting && !world.bodies[index].resting {
                world.record_rest(index, false);
            }
        }
        Ok(())
    }
}
