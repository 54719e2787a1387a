//! Taking energy out of a group of bodies, with its momentum kept.

use super::Move;
use crate::body::{Inertia, State};
use crate::math::Vec3;

/// Sums over a group of bodies, from which follows how to slow it.
#[derive(Clone, Copy, Debug)]
pub struct Brake {
    /// Kinetic, in J.
    pub energy: f64,
    /// In kg.
    pub mass: f64,
    momentum: Vec3,
    /// 1 along each axis on which the group is free to drift.
    free: Vec3,
}

/// The group's drift, and the share of all its other motion that stays.
#[derive(Clone, Copy, Debug)]
pub struct Slowing {
    drift: Vec3,
    share: f64,
}

impl Brake {
    pub const EMPTY: Self = Self { energy: 0.0, mass: 0.0, momentum: Vec3::ZERO, free: Vec3::ONE };

    #[inline]
    pub fn add(&mut self, inertia: &Inertia, state: &State) {
        self.energy += inertia.kinetic_energy(state);
        self.mass += inertia.mass();
        self.momentum += state.velocity * inertia.mass();
        self.free *= inertia.locks.linear();
    }

    /// Notes that the group can give its momentum to something that is not dynamic.
    pub fn ground(&mut self) {
        self.free = Vec3::ZERO;
    }

    fn drift(&self) -> Vec3 {
        self.momentum * self.free / self.mass
    }

    /// The energy of all but the drift, in J.
    pub fn inner(&self) -> f64 {
        self.energy - 0.5 * self.mass * self.drift().length_squared()
    }

    /// What brings the energy down to `most`. The drift is slowed too if the inner motion is not enough.
    pub fn slowing(&self, most: f64) -> Option<Slowing> {
        let drift = self.drift();
        let drifting = 0.5 * self.mass * drift.length_squared();
        let (drift, drifting) = if drifting <= most { (drift, drifting) } else { (Vec3::ZERO, 0.0) };
        let share = ((most - drifting) / (self.energy - drifting)).max(0.0).sqrt();
        (self.energy > most.max(0.0)).then_some(Slowing { drift, share })
    }
}

impl Slowing {
    /// A body's new velocity and spin.
    pub fn of(&self, velocity: Vec3, spin: Vec3) -> (Vec3, Vec3) {
        (self.drift + (velocity - self.drift) * self.share, spin * self.share)
    }

    pub fn of_move(&self, step: &Move) -> Move {
        let (velocity, spin) = self.of(step.velocity, step.spin);
        Move { velocity, spin, ..*step }
    }
}
