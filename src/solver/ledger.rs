//! Keeps islands that the substeps may not follow from gaining energy that nothing gave them.
//!
//! Substeps follow a joint only while its bodies turn little in each, and a contact only while they move little. Beyond
//! that the corrections do work of their own, which feeds on itself. So each such island's energy is summed, and any
//! excess is taken out of its velocities.

use super::batch::{Batch, Kind};
use super::brake::{Brake, Slowing};
use super::islands::Islands;
use super::joint::Link;
use super::schedule::substeps;
use super::{Held, Move, Scene};
use crate::body::State;
use crate::math::turn;

/// Sound substeps let the energy waver, and cutting off each rise would drain it. So a tick may add this share of the
/// energy of the island's inner motion,
const WAVER: f64 = 2e-5;
/// and this share of the work that forces did on it.
const WORK_WAVER: f64 = 0.02;
/// Floats hold a velocity to about this share.
const ROUNDING: f64 = 1e-6;
/// A change of velocity is a jolt if it would move the body by this many of its sizes in a tick.
const JOLT: f64 = 2.0;

/// One island's sums over a tick.
#[derive(Clone, Copy)]
struct Account {
    /// In s.
    substep: f64,
    /// Its motion at the end,
    brake: Brake,
    /// and the kinetic energy that this may have, in J.
    allowed: f64,
}

#[derive(Default)]
pub struct Ledger {
    accounts: Vec<Account>,
}

impl Ledger {
    /// Slows the `moves` of each island that has gained energy, if it has a link or a jolted body.
    pub fn balance(
        &mut self,
        scene: &Scene,
        held: &[Held],
        (batches, links): (&[Batch], &[Link]),
        islands: &mut Islands,
        moves: &mut [Move],
    ) {
        let is_jolted =
            |slot: u32| held.get(slot as usize).is_some_and(|held| jolt(scene, held, &moves[slot as usize]));
        let any_jolted = (0..held.len() as u32).any(is_jolted);
        if !any_jolted && links.is_empty() {
            return;
        }
        // An island's mark is one more than the index of its account.
        islands.find(batches, held.len());
        self.accounts.clear();
        let entries = || batches.iter().flat_map(|batch| &batch.entries);
        let first = |slots: [u32; 2]| slots[0].min(slots[1]) as usize;
        for entry in entries() {
            let mark = islands.mark(first(entry.slots));
            if *mark == 0 && (entry.kind == Kind::Link || (any_jolted && entry.slots.into_iter().any(is_jolted))) {
                let substep = scene.duration / f64::from(substeps(scene.substeps, entry.tier));
                self.accounts.push(Account { substep, brake: Brake::EMPTY, allowed: 0.0 });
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
            let acts = entry.loaded || matches!(entry.kind, Kind::Link | Kind::Pivot);
            if acts && entry.slots.contains(&(held.len() as u32)) {
                account.brake.ground();
            }
        }
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            if let Some(account) = self.account(islands, slot) {
                account.enter(scene, held, result);
            }
        }
        for (slot, result) in moves.iter_mut().enumerate() {
            if let Some(slowing) = self.account(islands, slot).and_then(|account| account.slowing()) {
                *result = slowing.of_move(result);
            }
        }
    }

    fn account(&mut self, islands: &mut Islands, slot: usize) -> Option<&mut Account> {
        self.accounts.get_mut(islands.mark(slot).checked_sub(1)? as usize)
    }
}

/// Whether constraints have changed a body's velocity by more than the substeps can be trusted with.
#[inline]
fn jolt(scene: &Scene, held: &Held, result: &Move) -> bool {
    let change = (result.velocity - held.state.velocity - held.acceleration * scene.duration) * scene.duration;
    let most = JOLT * scene.bodies[held.body].size;
    change.length_squared() > most * most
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
        self.brake.add(inertia, &after);
    }

    fn slowing(&self) -> Option<Slowing> {
        self.brake.slowing(self.allowed + WAVER * self.brake.inner().min(self.allowed))
    }
}
