//! A world's soft fields, and the pairs that they are pushing apart.

use super::{PairMap, Queue};
use crate::body::Slots;
use crate::error::{self, Result};
use crate::limits::{MAX_MASS, MAX_SIZE, MIN_MASS, MIN_SIZE};
use crate::math::Vec3;

/// A sphere about a body's centre of mass that repels other bodies in proportion to their overlap with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// In m.
    pub radius: f64,
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
}

impl Field {
    pub fn check(&self) -> Result<()> {
        error::positive("radius", self.radius, MIN_SIZE, MAX_SIZE)?;
        error::positive("stiffness", self.stiffness, MIN_MASS, MAX_MASS)?;
        error::non_negative("damping", self.damping, MAX_MASS).map(drop)
    }
}

/// Two bodies that a field, or both of theirs, is pushing apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Immersion {
    /// The lower first.
    pub bodies: [u32; 2],
    /// World time of the next step. Infinite for a freed slot.
    pub time: f64,
    /// On the second body until then, in N.
    pub force: Vec3,
    /// The second body's centre from the first's, and the energy in the spring, at the last step.
    pub position: Vec3,
    pub stored: f64,
    /// By damping so far, in J.
    pub absorbed: f64,
    /// The tick interval that `steps` counts in, wrapped.
    pub steps_tick: u32,
    pub steps: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub slots: Slots<5>,
    /// With the body that carries each.
    pub items: Vec<(u32, Field)>,
    pub immersions: Vec<Immersion>,
    pub free_immersions: Vec<u32>,
    /// The index of each pair's immersion.
    pub pairs: PairMap<u32>,
    /// The immersions by time.
    pub queue: Queue,
}

impl Fields {
    pub fn set_time(&mut self, immersion: u32, time: f64) {
        self.immersions[immersion as usize].time = time;
        self.queue.set(immersion, time);
    }

    /// Brings the next step of each of a body's immersions forward to `time`.
    #[inline]
    pub fn hasten(&mut self, body: u32, time: f64) {
        for (_, immersion) in self.pairs.partners(body) {
            self.immersions[immersion as usize].time = time;
            self.queue.set(immersion, time);
        }
    }
}
