//! Moving a world through time: planning each body's next event, and answering those that are due.

mod advance;
mod bounce;
mod boxes;
mod budget;
mod fields;
mod forces;
mod freeze;
mod gather;
mod hold;
mod impact;
mod launch;
mod nearby;
mod overlap;
mod passive;
mod plan;
mod predict;
mod record;
mod relation;
mod settle;
mod support;
mod tick;
mod touch;

pub(super) use relation::Relation;

use crate::detect::Manifold;
use crate::respond::Group;
use crate::solver::{Held, Suspect};
use touch::Touch;

/// Buffers that are kept so that a step does not allocate. No result depends on them, so a clone starts empty.
#[derive(Default)]
pub struct Scratch {
    /// Neighbours from the broad phase.
    pub found: Vec<u32>,
    /// Searches of the broad phase that are kept for the length of one event.
    nearby: nearby::Nearby,
    /// How many bodies have been added since time last moved.
    pub newcomers: usize,
    /// The bodies of an island that is waking.
    woken: Vec<u32>,
    /// Those that a tick has left without a plan.
    unplanned: Vec<u32>,
    inputs: Vec<Held>,
    slowed: Vec<(usize, crate::solver::Move)>,
    suspects: Vec<Suspect>,
    changed_touches: Vec<crate::solver::Touch>,
    /// A stack, since planning during an impact may need one too. Boxed, so that taking one moves only a pointer.
    #[allow(clippy::vec_box)]
    instants: Vec<Box<Instant>>,
}

/// The bodies and contacts that share one impact.
#[derive(Default)]
struct Instant {
    /// The same order as the group's movers.
    members: Vec<u32>,
    /// The same order as its contacts.
    touches: Vec<Touch>,
    manifolds: Vec<Manifold>,
    group: Group,
    /// By member: whether the impact changes its path.
    changed: Vec<bool>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self { newcomers: self.newcomers, ..Self::default() }
    }
}
