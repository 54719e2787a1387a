//! The cache section: the exact paths, plans, boxes, contacts and warm starts with which a world goes on bit for bit.
//!
//! Its forms follow the engine, under [`CACHE_VERSION`](super::CACHE_VERSION). It stores orders and not links, so the
//! engine's lists and graphs are built here and cannot be malformed.

mod body;
mod fields;
mod plan;
mod solver;

use super::mirror::{Mirror, V3, mirror};
use super::state::{BodyForm, State};
use super::{about, require};
use crate::body::Filter;
use crate::error::Result;
use crate::limits::MAX_RATE;
use crate::math::Aabb;
use crate::schedule::Schedule;
use crate::world::World;
use body::BodyCache;
use fields::FieldsCache;
use plan::PlanCache;
use serde::{Deserialize, Serialize};
use solver::SolverCache;

/// Bounds an acceleration, and what one can add to a speed or a distance: the greatest drag on the greatest speed.
const EXTREME: f64 = MAX_RATE * MAX_RATE;

mirror! {
    struct BoxForm = Aabb {
        min: V3,
        max: V3,
    }
}

impl BoxForm {
    /// `None` for a box that is empty or everything. A zero loses its sign, which may differ between processors.
    fn finite(aabb: &Aabb) -> Option<Self> {
        aabb.min.is_finite().then(|| Self::of(&Aabb { min: aabb.min + 0.0, max: aabb.max + 0.0 }))
    }

    fn checked(&self) -> Result<Aabb> {
        let aabb: Aabb = self.read("box", EXTREME)?;
        require(aabb.min.cmple(aabb.max).all(), "a box is inside out")?;
        Ok(aabb)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Cache {
    /// Whether the world's time is that of a tick which has been run.
    ticked: bool,
    spare_impacts: u32,
    spread: Option<BoxForm>,
    /// In the order of the state's bodies.
    bodies: Vec<(BodyCache, PlanCache)>,
    /// In the order of the spare ids: the category of the body that was removed, which a pending event may still match.
    categories: Vec<u64>,
    /// Rising, each with whether it is landing.
    watchers: Vec<(u32, bool)>,
    fields: FieldsCache,
    solver: SolverCache,
}

impl Cache {
    pub fn of(world: &World) -> Self {
        // The state section has the settings and the log, and the rest follows from these.
        let World {
            bodies,
            schedule,
            broad,
            solver,
            fields,
            def: _,
            vehicles: _,
            characters: _,
            log: _,
            crew: _,
            lookup: _,
            scratch: _,
        } = world;
        let mut watchers: Vec<_> = schedule.watchers().iter().map(|&body| (body, schedule.plan(body).lands)).collect();
        watchers.sort_unstable();
        Self {
            ticked: schedule.clock().has_just_ticked(),
            spare_impacts: schedule.clock().spare_impacts,
            spread: BoxForm::finite(broad.spread()),
            bodies: bodies
                .slots()
                .indices()
                .map(|body| (BodyCache::of(world, body), PlanCache::of(world, body)))
                .collect(),
            categories: bodies.slots().free.iter().map(|&body| bodies[body].filter.category).collect(),
            watchers,
            fields: FieldsCache::of(fields),
            solver: SolverCache::of(solver, bodies),
        }
    }

    /// Sets the bodies of a world that has just been built from `state` on their exact paths.
    pub fn install(&self, state: &State, world: &mut World) -> Result<()> {
        let table = &state.core.contents.bodies;
        let fits = self.bodies.len() == table.items.len() && self.categories.len() == table.spare_ids.len();
        require(fits, "its two sections have different numbers of bodies")?;
        self.set_clock(&mut world.schedule)?;
        world.broad.spread_to(&self.spread.map_or(Ok(Aabb::EMPTY), |spread| spread.checked())?);
        for (body, &category) in world.bodies.slots().free.clone().into_iter().zip(&self.categories) {
            world.bodies.set_filter(body, Filter { category, ..Filter::default() });
        }
        let bodies = || table.indexed().zip(&self.bodies);
        for ((index, form), (body, plan)) in bodies() {
            let installed = body.install(world, index, form.enabled).and_then(|()| plan.install_box(world, index));
            installed.map_err(about("body", index))?;
            let agrees = BodyForm::of(world, index) == *form;
            require(agrees, "its two sections disagree").map_err(about("body", index))?;
        }
        for ((index, _), (_, plan)) in bodies() {
            let installed = body::check_support(world, index).and_then(|()| plan.install_event(world, index));
            installed.map_err(about("body", index))?;
        }
        self.set_watchers(world)?;
        self.fields.install(world)?;
        self.solver.install(world)?;
        state.install_history(world)
    }

    fn set_clock(&self, schedule: &mut Schedule) -> Result<()> {
        if self.ticked {
            require(schedule.clock().time == schedule.clock().tick_time, "a tick has been run before its time")?;
            schedule.finish_tick();
        }
        require(self.spare_impacts <= schedule.clock().spare_impacts, "the budget of impacts is too large")?;
        schedule.charge((schedule.clock().spare_impacts - self.spare_impacts) as usize);
        Ok(())
    }

    fn set_watchers(&self, world: &mut World) -> Result<()> {
        let is_known = self.watchers.last().is_none_or(|&(last, _)| world.bodies.get(last).is_some());
        require(is_known && self.watchers.is_sorted_by(|a, b| a.0 < b.0), "the list of watchers is malformed")?;
        self.watchers.iter().for_each(|&(body, lands)| world.schedule.watch([body; 2], lands));
        Ok(())
    }
}

/// Whether `index` is that of an enabled body.
fn is_enabled(world: &World, index: u32) -> bool {
    world.bodies.get(index).is_some_and(|body| body.enabled)
}
