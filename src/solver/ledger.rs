//! Keeps islands that the substeps may not follow from gaining energy that nothing gave them.
//!
//! Substeps follow a joint only while its bodies turn little in each, and a contact only while they move little. Beyond
//! that the corrections do work of their own, which feeds on itself. So each such island's energy is summed, and any
//! excess is taken out of its velocities.

use super::batch::{Batch, Kind};
use super::brake::{Brake, Slowing};
use super::islands::Islands;
use super::joint::Link;
use super::mover::state_on_path;
use super::schedule::substeps;
use super::{Held, Move, Scene};
use crate::body::State;
use crate::limits::MAX_RATE;
use crate::math::{Aabb, Vec3, turn};

/// Sound substeps let the energy waver, and cutting off each rise would drain it. So a tick may add this share of the
/// energy of the island's inner motion,
const WAVER: f64 = 2e-5;
/// and this share of the work that forces did on it.
const WORK_WAVER: f64 = 0.02;
/// Floats hold a velocity to about this share.
const ROUNDING: f64 = 1e-6;
/// A change of velocity is a jolt if it would move the body by this many of its sizes in a tick.
const JOLT: f64 = 2.0;
/// A driven island's energy may grow by this factor in a tick, whatever drives it.
const STEADY: f64 = 1.1;
/// Beyond that, its mean speed may grow by this many times its drivers'. A push gives it once, and a wedge more.
const DRIVE_MARGIN: f64 = 4.0;
/// A solve has diverged if it moves a body this many times further than its energy and its joints' errors could.
const LOST_MARGIN: f64 = 4.0;
/// Or if it turns one faster than any spin that can be set, in rad/s.
const LOST_SPIN: f64 = 2.0 * MAX_RATE;

/// One island's sums over a tick.
#[derive(Clone, Copy)]
struct Account {
    /// In s.
    substep: f64,
    /// Its motion at the end,
    brake: Brake,
    /// and the kinetic energy that this may have, in J.
    allowed: f64,
    /// That which it had at the start, in J.
    first_energy: f64,
    /// If a conveyor or a kinematic body drives it: the greatest speed of an anchor on such a body, in m/s.
    driven: Option<f64>,
    bounds: Aabb,
    /// Of its links, summed, in m.
    span: f64,
    /// The substeps have diverged.
    is_lost: bool,
}

/// The fastest that anything which is not dynamic moves.
#[derive(Clone, Copy, Default)]
struct Drivers {
    /// Of a point of its surface, in m/s.
    speed: f64,
    /// In rad/s.
    spin: f64,
}

#[derive(Default)]
pub struct Ledger {
    accounts: Vec<Account>,
    /// The bodies of the islands whose last solve diverged.
    pub lost: Vec<u32>,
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
        self.lost.clear();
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
                self.accounts.push(Account {
                    substep,
                    brake: Brake::EMPTY,
                    allowed: 0.0,
                    first_energy: 0.0,
                    driven: None,
                    bounds: Aabb::EMPTY,
                    span: 0.0,
                    is_lost: false,
                });
                *mark = self.accounts.len() as u32;
            }
        }
        for entry in entries() {
            let Some(account) = self.account(islands, first(entry.slots)) else { continue };
            let mut driven = (entry.driven && entry.loaded).then_some(0.0);
            if entry.kind == Kind::Link {
                account.allowed += links[entry.lane as usize].supply();
                account.span += links[entry.lane as usize].span();
                driven = links[entry.lane as usize].carried();
            }
            account.driven = driven.into_iter().chain(account.driven).reduce(f64::max);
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
        let mut drivers = None;
        for account in &mut self.accounts {
            // Finding the drivers takes a pass over all the bodies, which a steady ride does not need.
            if let Some(speed) = account.driven.filter(|_| account.brake.energy > STEADY * account.allowed) {
                account.drive(speed, drivers.get_or_insert_with(|| Drivers::of(scene)));
            } else if account.driven.is_some() {
                account.allowed *= STEADY;
            }
        }
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            if let Some(account) = self.account(islands, slot) {
                account.is_lost |= result.shift.length() > account.farthest(scene, held)
                    || result.angle.length() > LOST_SPIN * scene.duration;
            }
        }
        for (slot, result) in moves.iter_mut().enumerate() {
            let Some(account) = self.account(islands, slot) else { continue };
            if let Some(slowing) = account.slowing() {
                *result = slowing.of_move(result);
            }
            if account.is_lost {
                // Its chords mean nothing, and standing still for the tick cannot take it through a wall.
                (result.shift, result.angle) = (Vec3::ZERO, Vec3::ZERO);
                self.lost.push(held[slot].body);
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

impl Drivers {
    fn of(scene: &Scene) -> Self {
        let mut fastest = Self::default();
        for body in scene.bodies.items.iter().filter(|body| body.enabled && !body.is_dynamic()) {
            let (state, belt) = (state_on_path(scene, body), scene.bodies.extras(body).behaviour.surface_velocity);
            let spin = state.spin.length();
            let rim = if spin > 0.0 { spin * body.radius } else { 0.0 };
            fastest.speed = fastest.speed.max(state.velocity.length() + belt.length() + rim);
            fastest.spin = fastest.spin.max(spin);
        }
        fastest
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
        self.first_energy += inertia.kinetic_energy(before);
        self.brake.add(inertia, &after);
        self.bounds = self.bounds.union(&Aabb::around(before.centre, Vec3::splat(scene.bodies[held.body].radius)));
    }

    /// Allows for all the energy that its drivers might give it. `anchor_speed` is that of its joints with them.
    fn drive(&mut self, anchor_speed: f64, drivers: &Drivers) {
        let speed = anchor_speed.max(drivers.speed) + drivers.spin * self.bounds.size().length();
        let root = self.allowed.max(0.0).sqrt() + DRIVE_MARGIN * speed * (0.5 * self.brake.mass).sqrt();
        self.allowed = (root * root).max(STEADY * self.allowed);
    }

    /// A distance that no sound solve moves this body by, in m.
    fn farthest(&self, scene: &Scene, held: &Held) -> f64 {
        let (body, tick) = (&scene.bodies[held.body], scene.duration);
        // As if it had all of the island's energy.
        let fastest = (2.0 * self.allowed.max(self.first_energy) * body.inertia.inverse_mass).sqrt();
        let travel = (fastest + held.acceleration.length() * tick) * tick;
        LOST_MARGIN * (travel + self.span + self.bounds.size().length() + body.size)
    }

    fn slowing(&self) -> Option<Slowing> {
        if self.is_lost {
            // The work in `allowed` was done along chords that it will not follow.
            return self.brake.slowing(self.first_energy);
        }
        self.brake.slowing(self.allowed + WAVER * self.brake.inner().min(self.allowed))
    }
}
