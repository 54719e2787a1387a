//! Lasting contacts and joints.
//!
//! A tick goes through these files in turn: `movers` lays out the held bodies, `sorter` orders their pairs, `narrow`
//! and `joint` find the constraints, `schedule` colours them, `substeps` runs the `kernel`s over them, `review` keeps
//! their impulses and names the pairs that the world must watch, `ledger` takes back energy that the substeps made, and
//! `sleep` retires what has settled.

mod batch;
mod brake;
mod cache;
mod flight;
pub mod graph;
mod islands;
pub mod joint;
mod kernel;
mod ledger;
mod mover;
mod movers;
mod narrow;
pub mod pairs;
pub mod patch;
mod review;
mod scene;
mod schedule;
pub mod sleep;
mod sorter;
mod substeps;
mod tick;

pub use batch::BODIES_IN_BATCH;
pub use brake::Brake;
pub use cache::LOOK_AHEAD;
pub use joint::{Drive, JointDef, JointKind, JointRow, JointState, Joints, Motor, Spring};
pub use scene::{Held, Move, Scene, Suspect, Touch};
pub use schedule::UNCOLOURED;

use crate::body::Bodies;
use pairs::Pairs;
use sleep::Sleep;
use tick::Scratch;

/// The most substeps in a tick, however large the ratio of masses.
pub const MAX_SUBSTEPS: u32 = 32;

/// The public fields are all the state that affects results.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub joints: Joints,
    pub pairs: Pairs,
    pub sleep: Sleep,
    /// Counts the ticks, wrapping, so that chores can take turns.
    pub ticks: u32,
    scratch: Scratch,
}

impl Solver {
    /// The public fields, for whatever copies or stores them. A new field must be added here or left out by name.
    pub fn state(&self) -> (&Joints, &Pairs, &Sleep, u32) {
        let Self { joints, pairs, sleep, ticks, scratch: _ } = self;
        (joints, pairs, sleep, *ticks)
    }

    /// Notes a pair whose boxes overlap, and says whether it is new. It is solved while each side is held or not
    /// dynamic, and dropped once the boxes part or neither side is held or asleep.
    pub fn link(&mut self, a: u32, b: u32) -> bool {
        self.pairs.link(a, b)
    }

    pub fn unlink(&mut self, a: u32, b: u32) {
        self.pairs.unlink(a, b);
    }

    /// Drops all of a body's pairs, ending their touches.
    pub fn forget(&mut self, body: u32) {
        self.pairs.forget(body);
        self.sleep.disturb(body);
    }

    /// The bodies linked with this one, and whether each touches it.
    pub fn partners(&self, body: u32) -> impl Iterator<Item = (u32, bool)> + '_ {
        self.pairs.graph.around(body).map(|(edge, other)| (other, self.pairs.pair(edge).touching))
    }

    /// Visits the bodies that touch this one, each with the normal force between the two in N.
    pub fn contacts(&self, body: u32, bodies: &Bodies, visit: &mut dyn FnMut(u32, f64)) {
        for (edge, other) in self.pairs.graph.around(body) {
            let pair = self.pairs.pair(edge);
            if pair.touching {
                let inverse_mass = bodies[body].inertia.inverse_mass + bodies[other].inertia.inverse_mass;
                visit(other, f64::from(self.pairs.load(pair)) / inverse_mass);
            }
        }
    }

    /// One for each held body of the last tick, in the same order.
    pub fn moves(&self) -> &[Move] {
        &self.scratch.moves
    }

    pub fn suspects(&self) -> &[Suspect] {
        &self.scratch.suspects
    }

    /// The touches begun and ended since the last call.
    pub fn drain_touches(&mut self) -> impl Iterator<Item = Touch> + '_ {
        self.pairs.touches.drain(..)
    }

    /// The joints that the last tick overloaded, each with its force in N. The world removes them.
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
