//! Keeps jointed islands from gaining energy that nothing gave them.
//!
//! Substeps follow a joint only while its bodies turn little in each. Beyond that its corrections do work of their own,
//! which feeds on itself. So each such island's energy is summed, and any excess is taken out of its velocities.

use super::batch::{Batch, Kind};
use super::islands::Islands;
use super::joint::Link;
use super::schedule::substeps;
use super::{Held, Move, Scene};
use crate::body::State;
use crate::math::{Vec3, turn};

/// Sound substeps let the energy waver, and cutting off each rise would drain it. So a tick may add this share of the
/// energy of the island's inner motion,
const WAVER: f64 = 2e-5;
/// and this share of the work that forces did on it.
const WORK_WAVER: f64 = 0.02;
/// Floats hold a velocity to about this share.
const ROUNDING: f64 = 1e-6;

/// One island's sums over a tick. Energies are in J.
#[derive(Clone, Copy, Default)]
struct Account {
    /// In s.
    substep: f64,
    mass: f64,
    momentum: Vec3,
    /// The kinetic energy at the end,
    energy: f64,
    /// and what it may be.
    allowed: f64,
    /// 1 along each axis on which the island is free to drift.
    free: Vec3,
}

#[derive(Default)]
pub struct Ledger {
    accounts: Vec<Account>,
}

impl Ledger {
    /// Slows the `moves` of each island that has a link and has gained energy. Its momentum is kept.
    pub fn balance(
        &mut self,
        scene: &Scene,
        held: &[Held],
        (batches, links): (&[Batch], &[Link]),
        islands: &mut Islands,
        moves: &mut [Move],
    ) {
        // An island's mark is one more than the index of its account.
        islands.find(batches, held.len());
        self.accounts.clear();
        let entries = || batches.iter().flat_map(|batch| &batch.entries);
        let first = |slots: [u32; 2]| slots[0].min(slots[1]) as usize;
        for entry in entries().filter(|entry| entry.kind == Kind::Link) {
            let mark = islands.mark(first(entry.slots));
            if *mark == 0 {
                let substep = scene.duration / f64::from(substeps(scene.substeps, entry.tier));
                self.accounts.push(Account { free: Vec3::ONE, substep, ..Account::default() });
                *mark = self.accounts.len() as u32;
            }
        }
        for entry in entries() {
            let Some(account) = self.account(islands, first(entry.slots)) else { continue };
            if entry.kind == Kind::Link {
                account.allowed += links[entry.lane as usize].supply();
            } else if entry.driven && entry.loaded {
                account.allowed = f64::INFINITY;
            }
            if matches!(entry.kind, Kind::Link | Kind::Pivot) && entry.slots.contains(&(held.len() as u32)) {
                account.free = Vec3::ZERO;
            }
        }
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            if let Some(account) = self.account(islands, slot) {
                account.enter(scene, held, result);
            }
        }
        for (slot, result) in moves.iter_mut().enumerate() {
            if let Some((drift, share)) = self.account(islands, slot).and_then(|account| account.cut()) {
                result.velocity = drift + (result.velocity - drift) * share;
                result.spin *= share;
            }
        }
    }

    fn account(&mut self, islands: &mut Islands, slot: usize) -> Option<&mut Account> {
        self.accounts.get_mut(islands.mark(slot).checked_sub(1)? as usize)
    }
}

impl Account {
    fn enter(&mut self, scene: &Scene, held: &Held, result: &Move) {
        let (inertia, before) = (&scene.bodies[held.body].inertia, &held.state);
        let rotation = turn(result.angle) * before.rotation;
        let after = State { rotation, velocity: result.velocity, spin: result.spin, ..*before };
        // A substep moves a body at its last velocity, but a force works at the mean of the first and the last.
        let shift = result.shift - (after.velocity - before.velocity) * (0.5 * self.substep);
        let angle = result.angle - (after.spin - before.spin) * (0.5 * self.substep);
        let work = inertia.mass() * held.acceleration.dot(shift) + held.torque.dot(angle);
        self.allowed += inertia.kinetic_energy(before) * (1.0 + ROUNDING) + work + WORK_WAVER * work.abs();
        self.energy += inertia.kinetic_energy(&after);
        self.mass += inertia.mass();
        self.momentum += after.velocity * inertia.mass();
        self.free *= inertia.locks.linear();
    }

    /// If there is too much energy: the island's drift, and the share of all other motion that may stay.
    fn cut(&self) -> Option<(Vec3, f64)> {
        let drift = self.momentum * self.free / self.mass;
        let inner = self.energy - 0.5 * self.mass * drift.length_squared();
        let excess = self.energy - self.allowed - WAVER * inner;
        (excess > 0.0 && inner > 0.0).then(|| (drift, (1.0 - excess / inner).max(0.0).sqrt()))
    }
}
