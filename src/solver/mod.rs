//! Islands and their steps, lasting contacts, joints and sleep.
//!
//! A step goes through these files in turn: `region` picks the bodies of an early one, `bodies` lays them out, `narrow`
//! and `joint` find the constraints, `pace` gives each island its step and substeps, `schedule` colours the
//! constraints,
//! `substeps` runs the `kernel`s over them, `review` keeps their impulses and names the pairs that the queue must
//! search,
//! `hits` reports blows, `ledger` takes back energy that the substeps made, and `sleep` retires what has settled.

mod batch;
mod bodies;
mod body;
mod cache;
mod context;
mod flight;
pub mod graph;
mod hits;
mod islands;
pub mod joint;
mod kernel;

mod ledger;
mod lift;
pub mod manifold;
mod narrow;
mod pace;
pub mod pairs;
mod region;
mod review;
mod schedule;
pub mod sleep;
mod sorter;
mod step;
mod substeps;

pub use batch::BODIES_IN_BATCH;
pub use cache::LOOK_AHEAD;
pub use context::{ContactChange, Context, Held, Move, Queued};
pub use joint::{Axis, Drive, JointDef, JointKind, JointState, Joints, Motor, Servo, Spring, Steering, Target};
pub use kernel::WarmStart;
pub use pace::MOST_PARTS;
pub use schedule::UNCOLOURED;

use crate::body::Bodies;
use crate::refill::refill_fields;
use crate::report::Impact;
use pairs::{Pair, Pairs};
use sleep::Sleep;
use step::Scratch;

/// The most substeps in a tick that a caller may ask for, or a ratio of masses can.
pub const MAX_SUBSTEPS: u32 = 32;

#[derive(Clone, Debug, Default)]
pub struct Solver {
    joints: Joints,
    pairs: Pairs,
    sleep: Sleep,
    scratch: Box<Scratch>,
}

refill_fields!(Solver { joints, pairs, sleep } [] (scratch));

impl Solver {
    /// All the state that affects results, for a snapshot.
    pub fn state(&self) -> (&Joints, &Pairs, &Sleep) {
        let Self { joints, pairs, sleep, scratch: _ } = self;
        (joints, pairs, sleep)
    }

    pub fn swap_scratch(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.scratch, &mut other.scratch);
    }

    pub fn state_mut(&mut self) -> (&mut Joints, &mut Pairs, &mut Sleep) {
        (&mut self.joints, &mut self.pairs, &mut self.sleep)
    }

    #[inline]
    pub fn joints(&self) -> &Joints {
        &self.joints
    }

    pub fn joints_mut(&mut self) -> &mut Joints {
        &mut self.joints
    }

    /// Notes a pair whose boxes overlap. It is solved while each side is held or not dynamic, and dropped once the
    /// boxes part or neither side is held or asleep. A new one is the queue's until its first step.
    #[inline]
    pub fn link(&mut self, bodies: &Bodies, a: u32, b: u32) -> &Pair {
        self.pairs.link(bodies, a, b)
    }

    /// Takes a pair from the queue, and counts its bodies as one island.
    pub fn claim(&mut self, bodies: &Bodies, a: u32, b: u32) {
        let pair = self.pairs.link(bodies, a, b);
        (pair.solved, pair.queued) = (true, false);
    }

    /// Begins the contact of a pair that has met at this `speed`, unless it has begun.
    pub fn begin_touch(&mut self, bodies: &Bodies, a: u32, b: u32, speed: f64) {
        let pair = self.pairs.link(bodies, a, b);
        if !std::mem::replace(&mut pair.touching, true) {
            let [a, b] = pair.bodies;
            self.pairs.changes.push(ContactChange { a, b, began: true, speed: speed as f32 });
        }
    }

    /// Leaves to the queue those of a body's pairs that the last step found apart, since it now moves otherwise.
    pub fn doubt(&mut self, body: u32) {
        self.pairs.each_of(body, |pair| pair.queued |= !pair.solved);
    }

    pub fn unlink(&mut self, a: u32, b: u32) {
        self.pairs.unlink(a, b);
    }

    /// Drops all of a body's pairs, ending their touches.
    pub fn forget(&mut self, body: u32) {
        self.pairs.forget(body);
        self.sleep.disturb(body);
    }

    /// The bodies linked with this one, each with the pair.
    #[inline]
    pub fn pairs_of(&self, body: u32) -> impl Iterator<Item = (u32, &Pair)> + '_ {
        self.pairs.graph.around(body).map(|(edge, other)| (other, self.pairs.pair(edge)))
    }

    /// The bodies that were in a constraint with this one in its last step. The world is [`graph::NONE`].
    pub fn partners(&self, body: u32) -> impl Iterator<Item = u32> + '_ {
        let touched = self.pairs_of(body).filter(|(_, pair)| pair.solved || pair.touching).map(|(other, _)| other);
        touched.chain(self.joints.around(body).map(|(_, other)| other))
    }

    /// The normal force between two bodies over their reduced mass, in m/s², if they are in contact.
    pub fn load(&self, a: u32, b: u32) -> Option<f64> {
        self.pairs.find(a, b).filter(|pair| pair.touching).map(|pair| self.pairs.load(pair).into())
    }

    /// One for each held body of the last step, in the same order.
    pub fn moves(&self) -> &[Move] {
        &self.scratch.moves
    }

    pub fn queued(&self) -> &[Queued] {
        &self.scratch.queued
    }

    /// What the last step costs the shared budget.
    pub fn price(&self) -> usize {
        self.scratch.price
    }

    /// The hits within the last step, which all lie ahead.
    pub fn impacts(&self) -> &[Impact] {
        &self.scratch.impacts
    }

    /// The contacts begun and ended since the last call.
    pub fn drain_changes(&mut self) -> impl Iterator<Item = ContactChange> + '_ {
        self.pairs.changes.drain(..)
    }

    /// The joints that the last step overloaded, each with its force in N. The world removes them.
    pub fn broken_joints(&self) -> &[(u32, f64)] {
        &self.scratch.broken
    }

    /// The islands that fell asleep in the last tick.
    pub fn fallen_asleep(&self) -> &[u32] {
        &self.scratch.fallen_asleep
    }

    /// The bodies of a sleeping island.
    pub fn island(&self, island: u32) -> &[u32] {
        self.sleep.members(island)
    }

    /// Puts a sleeping island's contacts back in play, and appends its bodies to `out`.
    pub fn wake(&mut self, island: u32, out: &mut Vec<u32>) {
        for &body in self.sleep.members(island) {
            self.pairs.wake(body);
            out.push(body);
        }
        self.sleep.dissolve(island);
    }

    /// Restarts the body's wait for sleep.
    pub fn keep_awake(&mut self, body: u32) {
        self.sleep.disturb(body);
    }
}
