//! Keeps islands from gaining energy that nothing gave them.
//!
//! Contacts are springs, worked out in floats, and may give back a little more than they took. In a pile that is lost
//! among the damping, but on a ball in a groove it would show. And substeps follow a joint only while its bodies turn
//! little in each. So the energy of a small, jointed or jolted island is summed, and any excess is taken out of its
//! velocities. That is done in the frame of what the island stands on.

use super::batch::{Batch, Entry, Kind, PAIRS_IN_BATCH};
use super::islands::Islands;
use super::joint::JointConstraint;
use super::pace::{Pace, Paces};
use super::pairs::Pair;
use super::{Context, Held, Move};
use crate::body::State;
use crate::limits::MAX_RATE;
use crate::math::tolerance::DEEPEST;
use crate::math::{Aabb, Vec3, turn};

/// An island without joints of up to this many bodies may gain nothing at all.
const FEW_BODIES: u32 = 8;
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

/// One island's sums over a step.
#[derive(Clone, Copy)]
struct Account {
    pace: Pace,
    /// It has a joint outside the lanes, or a jolted body, so that its substeps may not have followed it.
    is_rough: bool,
    /// It is small, and nothing has given it energy: no joint, and no lifting out of an overlap.
    is_passive: bool,
    /// The velocity of what it presses on or hangs from, if anything.
    ground: Option<Vec3>,
    /// If that is not one steady velocity: the greatest speed of an anchor on such a body, in m/s.
    driven: Option<f64>,
    /// In the ground's frame, in J: its kinetic energy at the start and at the end, and that which it may have then,
    first_energy: f64,
    energy: f64,
    allowed: f64,
    /// and that which it may have if it is passive.
    strictly_allowed: f64,
    mass: f64,
    /// At the start, in the world's frame, and at the end, in the ground's.
    first_momentum: Vec3,
    momentum: Vec3,
    /// 1 along each axis on which it is free to drift.
    free: Vec3,
    bounds: Aabb,
    /// Of its joint constraints, summed, in m.
    span: f64,
    /// The substeps have diverged.
    is_lost: bool,
}

#[derive(Default)]
pub struct Ledger {
    accounts: Vec<Account>,
}

impl Ledger {
    /// Slows the `moves` of each island that has gained energy.
    pub fn balance(
        &mut self,
        context: &Context,
        held: &[Held],
        (batches, pairs, constraints): (&[Batch], &[Pair], &[JointConstraint]),
        (islands, paces): (&mut Islands, &Paces),
        moves: &mut [Move],
    ) {
        // An island's mark is one more than the index of its account.
        islands.clear_marks();
        self.accounts.clear();
        let entries = || (0..).zip(batches).flat_map(|(at, batch)| batch.entries.iter().map(move |entry| (at, entry)));
        let first = |entry: &Entry| entry.slots[0].min(entry.slots[1]) as usize;
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            let is_small = paces.whole_island(islands.roots[slot] as usize).is_some_and(|bodies| bodies <= FEW_BODIES);
            let is_rough = jolt(context, held, result, paces.of(slot).duration);
            if is_rough || (is_small && result.loaded > 0) {
                self.open(islands, paces, slot, is_small, is_rough);
            }
        }
        if !constraints.is_empty() {
            let jointed = entries().filter(|(_, entry)| entry.kind == Kind::Joint);
            jointed.for_each(|(_, entry)| self.open(islands, paces, first(entry), false, true));
        }
        if self.accounts.is_empty() {
            return;
        }
        for (batch, entry) in entries() {
            let Some(account) = self.account(islands, first(entry)) else { continue };
            let is_grounded = entry.slots.contains(&(held.len() as u32));
            if let Kind::Joint | Kind::Pivot = entry.kind {
                account
                    .add_joint(constraints.get(entry.lane as usize).filter(|_| entry.kind == Kind::Joint), is_grounded);
            } else if entry.loaded && entry.driven {
                account.add_driver(context, &pairs[batch * PAIRS_IN_BATCH + entry.source as usize]);
            } else if entry.loaded && is_grounded {
                account.stand_on(Vec3::ZERO);
            }
        }
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            self.account(islands, slot).into_iter().for_each(|account| account.enter(context, held, result));
        }
        let mut drivers = None;
        for account in self.accounts.iter_mut().filter(|account| account.is_rough) {
            // Finding the drivers takes a pass over all the bodies, which a steady ride does not need.
            if let Some(speed) = account.driven.filter(|_| account.energy > STEADY * account.allowed) {
                account.drive(speed, *drivers.get_or_insert_with(|| fastest_drivers(context)));
            } else if account.driven.is_some() {
                account.allowed *= STEADY;
            }
        }
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            if let Some(account) = self.account(islands, slot).filter(|account| account.is_rough) {
                account.is_lost |= account.has_diverged(context, held, result);
            }
        }
        for (slot, result) in moves.iter_mut().enumerate() {
            self.account(islands, slot).into_iter().for_each(|account| account.settle(result));
        }
    }

    fn open(&mut self, islands: &mut Islands, paces: &Paces, slot: usize, is_passive: bool, is_rough: bool) {
        // Part of a pile is worked on by the pinned bodies round it.
        if *islands.mark(slot) == 0 && paces.whole_island(islands.roots[slot] as usize).is_some() {
            self.accounts.push(Account {
                pace: *paces.of(slot),
                is_rough,
                is_passive,
                ground: None,
                driven: None,
                first_energy: 0.0,
                energy: 0.0,
                allowed: 0.0,
                strictly_allowed: 0.0,
                mass: 0.0,
                first_momentum: Vec3::ZERO,
                momentum: Vec3::ZERO,
                free: Vec3::ONE,
                bounds: Aabb::EMPTY,
                span: 0.0,
                is_lost: false,
            });
            *islands.mark(slot) = self.accounts.len() as u32;
        }
        self.account(islands, slot).into_iter().for_each(|account| account.is_rough |= is_rough);
    }

    fn account(&mut self, islands: &mut Islands, slot: usize) -> Option<&mut Account> {
        self.accounts.get_mut(islands.mark(slot).checked_sub(1)? as usize)
    }
}

/// Whether constraints have changed a body's velocity by more than the substeps can be trusted with.
#[inline]
fn jolt(context: &Context, held: &Held, result: &Move, duration: f64) -> bool {
    let change = (result.velocity - held.state.velocity - held.acceleration * duration) * context.period;
    let most = JOLT * context.bodies[held.body].size;
    change.length_squared() > most * most
}

/// The fastest that a point of anything which is not dynamic moves, in m/s, and that any such body turns, in rad/s.
fn fastest_drivers(context: &Context) -> (f64, f64) {
    let fixed = context.bodies.all().iter().filter(|body| body.enabled && !body.is_dynamic());
    fixed.fold((0.0, 0.0), |(speed, spin): (f64, f64), body| {
        let (state, belt) =
            (context.state_on_path(body, context.period), context.bodies.extras(body).behaviour.surface_velocity);
        let rim = if state.spin != Vec3::ZERO { state.spin.length() * body.radius } else { 0.0 };
        (speed.max(state.velocity.length() + belt.length() + rim), spin.max(state.spin.length()))
    })
}

impl Account {
    fn stand_on(&mut self, velocity: Vec3) {
        if *self.ground.get_or_insert(velocity) != velocity {
            self.driven.get_or_insert(0.0);
        }
        self.free = Vec3::ZERO;
    }

    /// Notes a loaded contact with a conveyor or a moving kinematic body.
    fn add_driver(&mut self, context: &Context, pair: &Pair) {
        let bodies = pair.bodies.map(|body| &context.bodies[body]);
        let conveys = bodies.iter().any(|body| context.bodies.extras(body).behaviour.surface_velocity != Vec3::ZERO);
        let fixed = bodies.iter().find(|body| !body.is_dynamic());
        fixed.into_iter().for_each(|body| self.stand_on(body.path.velocity));
        if conveys || fixed.is_some_and(|body| body.path.turns() || body.path.acceleration != Vec3::ZERO) {
            self.driven.get_or_insert(0.0);
        }
    }

    fn add_joint(&mut self, constraint: Option<&JointConstraint>, is_grounded: bool) {
        self.is_passive = false;
        if is_grounded {
            self.stand_on(Vec3::ZERO);
        }
        if let Some(constraint) = constraint {
            (self.allowed, self.span) = (self.allowed + constraint.supply(), self.span + constraint.span());
            self.driven = constraint.carried().into_iter().chain(self.driven).reduce(f64::max);
        }
    }

    /// The velocity of the frame in which it is summed.
    fn frame(&self) -> Vec3 {
        self.ground.filter(|_| self.driven.is_none()).unwrap_or(Vec3::ZERO)
    }

    /// The velocity of what it rides on, or else its own as a whole at the start.
    fn first_drift(&self) -> Vec3 {
        self.ground.unwrap_or(self.first_momentum * self.free / self.mass)
    }

    fn enter(&mut self, context: &Context, held: &Held, result: &Move) {
        let (body, frame) = (&context.bodies[held.body], self.frame());
        let (inertia, before) = (&body.inertia, State { velocity: held.state.velocity - frame, ..held.state });
        let rotation = if inertia.isotropic { before.rotation } else { turn(result.angle) * before.rotation };
        let after = State { rotation, velocity: result.velocity - frame, spin: result.spin, ..before };
        let work = |shift: Vec3, angle: Vec3| inertia.mass() * held.acceleration.dot(shift) + held.torque.dot(angle);
        let (had, whole) =
            (inertia.kinetic_energy(&before), work(result.shift - frame * self.pace.duration, result.angle));
        // A substep moves a body at its last velocity, but a force works at the mean of the first and the last.
        let work = whole - 0.5 * self.pace.substep * work(after.velocity - before.velocity, after.spin - before.spin);
        self.allowed += had * (1.0 + ROUNDING) + work + WORK_WAVER * work.abs();
        (self.first_energy, self.strictly_allowed) = (self.first_energy + had, self.strictly_allowed + had + whole);
        self.energy += inertia.kinetic_energy(&after);
        (self.mass, self.momentum) = (self.mass + inertia.mass(), self.momentum + after.velocity * inertia.mass());
        self.first_momentum += held.state.velocity * inertia.mass();
        self.free *= inertia.locks.linear();
        self.bounds = self.bounds.union(&Aabb::around(before.centre, Vec3::splat(body.radius)));
        // Bodies that are put inside each other must be free to part.
        self.is_passive &= held.torque == Vec3::ZERO && result.deepest < DEEPEST * body.size && self.driven.is_none();
    }

    /// Allows for all the energy that its drivers might give it. `anchor_speed` is that of its joints with them.
    fn drive(&mut self, anchor_speed: f64, (speed, spin): (f64, f64)) {
        let speed = anchor_speed.max(speed) + spin * self.bounds.size().length();
        let root = self.allowed.max(0.0).sqrt() + DRIVE_MARGIN * speed * (0.5 * self.mass).sqrt();
        self.allowed = (root * root).max(STEADY * self.allowed);
    }

    /// Whether a body has moved or turned further than any sound solve would take it.
    fn has_diverged(&self, context: &Context, held: &Held, result: &Move) -> bool {
        let (body, step) = (&context.bodies[held.body], self.pace.duration);
        // As if it had all of the island's energy.
        let fastest = (2.0 * self.allowed.max(self.first_energy) * body.inertia.inverse_mass).sqrt();
        let travel = (fastest + held.acceleration.length() * step) * step;
        let farthest = LOST_MARGIN * (travel + self.span + self.bounds.size().length() + body.size);
        result.shift.distance(self.frame() * step) > farthest || result.angle.length() > LOST_SPIN * step
    }

    /// Scales down one body's part in any excess: towards rest on the ground, and otherwise towards the island's drift,
    /// which keeps its momentum. The drift is slowed too if the inner motion is not enough.
    fn settle(&self, result: &mut Move) {
        let drift = self.momentum * self.free / self.mass;
        let drifting = 0.5 * self.mass * drift.length_squared();
        let inner = self.energy - drifting;
        let mut most = if self.is_rough { self.allowed + WAVER * inner.min(self.allowed) } else { f64::INFINITY };
        // A gain that is more than all the motion is the work of lifting a body out of an overlap.
        if self.is_passive && inner > self.energy - self.strictly_allowed {
            most = most.min(self.strictly_allowed);
        }
        if self.is_lost {
            // The work in `allowed` was done along chords that mean nothing, and that it will not follow.
            (most, result.shift, result.angle) =
                (self.first_energy, self.first_drift() * self.pace.duration, Vec3::ZERO);
            result.lost = true;
        }
        if self.energy > most.max(0.0) {
            let (drift, drifting) = if drifting <= most { (drift, drifting) } else { (Vec3::ZERO, 0.0) };
            let (share, common) =
                (((most - drifting) / (self.energy - drifting)).max(0.0).sqrt(), drift + self.frame());
            (result.velocity, result.spin) = (common + (result.velocity - common) * share, result.spin * share);
        }
    }
}
