//! Impacts at their exact times: predicting a pair's, planning a body's next, and answering all that share an instant.

mod answer;
mod curves;
mod gather;
mod lying;
mod overlap;
mod plan;
mod predict;
mod tumbling;

pub use plan::Planner;
pub use predict::LAST_RESORT;

use crate::body::Speeds;
use crate::respond::Group;
use crate::scene::{Scene, Touches};

/// The bodies and contacts that share one impact. It is reused, so that it does not allocate.
#[derive(Default)]
pub struct Instant {
    /// In the order of the group's bodies. The first two are the impact's own pair.
    members: Vec<u32>,
    /// In the order of its contacts.
    touches: Touches,
    group: Group,
    /// By contact: those at which its materials' curves are read.
    speeds: Vec<Speeds>,
    /// By member: whether the impact changes its path.
    changed: Vec<bool>,
}

impl Instant {
    /// The bodies that need new plans, once it is answered.
    #[inline]
    pub fn changed(&self) -> impl Iterator<Item = u32> + '_ {
        self.members.iter().zip(&self.changed).filter(|(_, changed)| **changed).map(|(&member, _)| member)
    }

    /// Notes that it changes nothing.
    pub fn leave_unanswered(&mut self) {
        self.changed.clear();
    }

    /// Whether one of its own pair kicks or vanishes.
    pub fn reacts(&self, scene: Scene) -> bool {
        self.members[..2].iter().any(|&body| scene.bodies.reacts(&scene.bodies[body]))
    }

    /// How many bodies it has beyond its own pair.
    #[inline]
    pub fn spread(&self) -> usize {
        self.members.len() - 2
    }
}
