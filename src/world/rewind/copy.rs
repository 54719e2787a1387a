//! Making one world a copy of another, in the memory that it already has.
//!
//! Every struct is taken apart in full, so that a new field does not compile until it is dealt with here.

use crate::body::{Bodies, Materials, Slots};
use crate::solver::graph::Graph;
use crate::solver::pairs::Pairs;
use crate::solver::patch::Patches;
use crate::solver::sleep::Sleep;
use crate::solver::{Joints, Solver};
use crate::world::store::{Fields, Log, PairMap, Shapes};
use crate::world::{World, WorldDef};
use std::sync::Arc;

impl World {
    /// Makes this world a copy of `source`, ids and the last call's reports included. It keeps its own threads and
    /// choice of SIMD. Shapes are shared, and nothing is allocated once it has held a world as large.
    pub fn copy_from(&mut self, source: &Self) {
        self.copy_state(source);
        self.log.impacts.clone_from(&source.log.impacts);
        self.log.events.clone_from(&source.log.events);
        self.log.vanished.clone_from(&source.log.vanished);
    }

    /// A world with one thread, in which to try out copies of this one.
    pub(super) fn sandbox(&self) -> Self {
        Self::new(&WorldDef { threads: 1, ..self.def }).expect("the settings were checked when they were made")
    }

    /// Copies all that the future depends on.
    pub(super) fn copy_state(&mut self, source: &Self) {
        let Self {
            def,
            clock,
            counters,
            materials,
            shapes,
            bodies,
            plans,
            broad,
            solver,
            fields,
            inside,
            exceptions,
            attractors,
            schedule,
            watchers,
            spread,
            log: Log { pending, impacts: _, events: _, vanished: _, running: _, stop: _ },
            tracks,
            queue,
            walls,
            held,
            moving,
            scratch,
            level: _,
            crew: _,
            lookup: _,
            trail: _,
        } = source;
        self.def = WorldDef { threads: self.def.threads, simd: self.def.simd, ..*def };
        (self.clock, self.counters, self.spread, self.moving) = (*clock, *counters, *spread, *moving);
        self.materials.refill(materials);
        self.shapes.refill(shapes);
        self.bodies.refill(bodies);
        self.plans.refill(plans);
        self.broad.copy_from(broad);
        self.solver.refill(solver);
        self.fields.refill(fields);
        self.inside.refill(inside);
        self.exceptions.refill(exceptions);
        self.attractors.refill(attractors);
        self.schedule.refill(schedule);
        self.watchers.refill(watchers);
        self.log.pending.refill(pending);
        self.tracks.clone_from(tracks);
        self.queue.copy_from(queue);
        self.walls.refill(walls);
        self.held.refill(held);
        self.scratch.newcomers = scratch.newcomers;
        self.lookup.forget();
    }
}

/// What `Clone::clone_from` should be. The derived one allocates afresh.
trait Refill {
    fn refill(&mut self, source: &Self);
}

impl<T: Copy> Refill for Vec<T> {
    fn refill(&mut self, source: &Self) {
        self.clear();
        self.extend_from_slice(source);
    }
}

impl<T: Copy> Refill for PairMap<T> {
    fn refill(&mut self, Self { entries }: &Self) {
        self.entries.refill(entries);
    }
}

impl<const KIND: u8> Refill for Slots<KIND> {
    fn refill(&mut self, Self { generations, free }: &Self) {
        self.generations.refill(generations);
        self.free.refill(free);
    }
}

/// Implements [`Refill`] for structs: the fields in braces are refilled, and those in brackets are assigned.
macro_rules! refill_fields {
    ($($name:ident { $($field:ident),* } [$($plain:ident),*])*) => {$(
        impl Refill for $name {
            fn refill(&mut self, Self { $($field,)* $($plain,)* }: &Self) {
                $(self.$field.refill($field);)*
                $(self.$plain = *$plain;)*
            }
        }
    )*};
}

refill_fields! {
    Materials { slots, items, overrides } [rules]
    Bodies { slots, items, extras, free_extras, given_mass } []
    Graph { heads, edges } []
    Joints { slots, items, loads, graph } []
    Patches { items, free } []
    Sleep { calm, islands, free_islands, members } [waste]
}

impl Refill for Shapes {
    fn refill(&mut self, Self { slots, items, users }: &Self) {
        self.slots.refill(slots);
        self.users.refill(users);
        self.items.resize(items.len(), None);
        for (own, shape) in self.items.iter_mut().zip(items) {
            // Threads that copy one world would otherwise contend for its shapes' reference counts.
            if own.as_ref().map(Arc::as_ptr) != shape.as_ref().map(Arc::as_ptr) {
                own.clone_from(shape);
            }
        }
    }
}

impl Refill for Fields {
    fn refill(&mut self, Self { slots, items, immersions, free_immersions, pairs, queue }: &Self) {
        self.slots.refill(slots);
        self.items.refill(items);
        self.immersions.refill(immersions);
        self.free_immersions.refill(free_immersions);
        self.pairs.refill(pairs);
        self.queue.copy_from(queue);
    }
}

impl Refill for Solver {
    fn refill(&mut self, source: &Self) {
        let (joints, pairs, sleep, ticks) = source.state();
        self.joints.refill(joints);
        self.pairs.refill(pairs);
        self.sleep.refill(sleep);
        self.ticks = ticks;
    }
}

impl Refill for Pairs {
    fn refill(&mut self, source: &Self) {
        let Self { awake, dormant, graph, places, free_edges, patches, disorder, touches, index: _ } = source;
        self.awake.refill(awake);
        self.dormant.refill(dormant);
        self.graph.refill(graph);
        self.places.refill(places);
        self.free_edges.refill(free_edges);
        self.patches.refill(patches);
        self.disorder = *disorder;
        self.touches.refill(touches);
        // A hash table's own `clone_from` allocates whenever the two differ in size.
        self.reindex();
    }
}
