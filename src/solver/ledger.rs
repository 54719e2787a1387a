//! Keeps islands from gaining energy in a step that their substeps could not follow.
//!
//! That is one in which a body was jolted, drawn back to a joint that was torn or stiffened, or lent inertia that it
//! does not really have. The energy of such an island is summed in the frame of what it stands on, and any excess is
//! taken out of its velocities. Joints that work against each other can gain energy without any such sign, so a small
//! linkage is always summed, and slowed if its excess is plain.

use super::batch::{Batch, PAIRS_IN_BATCH};
use super::bodies::SolverBodies;
use super::islands::Islands;
use super::pace::Paces;
use super::pairs::Pair;
use super::{Context, Held, JointKind, Joints, Move};
use crate::body::{Body, Crowd, State};
use crate::math::tolerance::SINK;
use crate::math::{Vec3, turn};

/// Sound substeps let the energy waver, and cutting off each rise would drain it. So a step may add this share of it,
const WAVER: f64 = 2e-5;
/// and this share of the work that forces did.
const WORK_WAVER: f64 = 0.02;
/// Without a sign of trouble, an excess is plain from this share of the energy of an island's inner motion, beyond what
/// its contacts and joints may give back.
const PLAIN: f64 = 0.01;
/// A change of velocity is a jolt if it would move the body by this many of its sizes in a tick.
const JOLT: f64 = 2.0;
/// A solve has diverged if it leaves this many times the energy that the island had and was given. Its chords then mean
/// nothing, and nor does the work along them.
const DIVERGED: f64 = 100.0;
/// What moves under its own power may raise an island's mean speed by this many times its own. A push gives it once,
/// and a wedge more.
const DRIVE_MARGIN: f64 = 4.0;

/// One island's sums over a step.
#[derive(Clone, Copy, Default)]
struct Account {
    /// There is a sign that the substeps could not follow.
    is_rough: bool,
    /// The velocity of what it presses on or hangs from, if anything.
    ground: Option<Vec3>,
    /// The fastest that any of that moves in another way, in m/s.
    driven: f64,
    /// In the ground's frame, in J: what it has and what may be given to it, the work of forces, and what it ends with.
    had: f64,
    work: f64,
    energy: f64,
    /// The widest gap of a joint that is torn open, in m.
    torn: f64,
    /// What its forces, the pushing out of overlaps and the closing of that gap could do at most, in J.
    most_work: f64,
    /// What sinking in and coming out again may be worth, in J. A linkage that never got that back would creep.
    give: f64,
    mass: f64,
    /// At the start and at the end, in the ground's frame.
    momenta: [Vec3; 2],
    /// 1 along each axis on which it is not free to drift.
    fixed: Vec3,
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
        (held, solver_bodies): (&[Held], &SolverBodies),
        (batches, pairs, joints): (&[Batch], &[Pair], &Joints),
        (islands, paces): (&mut Islands, &Paces),
        moves: &mut [Move],
    ) {
        // An island's mark is one more than the index of its account.
        islands.clear_marks();
        self.accounts.clear();
        self.accounts.reserve(1);
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            let gain = held.acceleration * paces.of(slot).duration;
            let (change, most) = (
                result.velocity - held.state.velocity - gain,
                JOLT * context.clock.rate * f64::from(solver_bodies.items[slot].size),
            );
            let (tally, is_small) = (&solver_bodies.tallies[slot], paces.crowd(slot) < Crowd::Pile);
            let is_rough = change.length_squared() > most * most || tally.strained || (tally.ballasted && is_small);
            // Part of a pile is worked on by the pinned bodies round it.
            if (is_rough || (tally.jointed && is_small)) && !paces.is_pinned(islands.roots[slot] as usize) {
                if *islands.mark(slot) == 0 {
                    self.accounts.push(Account::default());
                    *islands.mark(slot) = self.accounts.len() as u32;
                }
                self.accounts[*islands.mark(slot) as usize - 1].is_rough |= is_rough;
            }
        }
        if self.accounts.is_empty() {
            return;
        }
        for (number, batch) in batches.iter().enumerate() {
            for entry in batch.entries.iter().filter(|entry| entry.loaded || entry.kind.is_joint()) {
                let slot = entry.slots[0].min(entry.slots[1]) as usize;
                let Some(account) = self.account(islands, slot) else { continue };
                let ends = if entry.kind.is_joint() {
                    account.torn = account.torn.max(f64::from(entry.depth.max(0.0)).sqrt());
                    if joints.items[entry.source as usize].kind == JointKind::Pulley {
                        account.meet(context, None, &held[slot]);
                    }
                    joints.ends(entry.source)
                } else {
                    pairs[number * PAIRS_IN_BATCH + entry.source as usize].bodies
                };
                if entry.driven || entry.slots.contains(&solver_bodies.still()) {
                    ends.into_iter().for_each(|end| account.meet(context, context.bodies.get(end), &held[slot]));
                }
            }
        }
        for (slot, (held, result)) in held.iter().zip(&*moves).enumerate() {
            if let Some(account) = self.account(islands, slot) {
                account.enter(
                    &context.bodies[held.body],
                    held,
                    result,
                    [paces.of(slot).duration, paces.of(slot).substep, context.clock.rate],
                );
            }
        }
        if !self.accounts.iter().any(Account::may_exceed) {
            return;
        }
        // What springs and motors could give takes long to find, and seldom matters.
        for entry in batches.iter().flat_map(|batch| &batch.entries).filter(|entry| entry.kind.is_joint()) {
            let slot = entry.slots[0].min(entry.slots[1]) as usize;
            if let Some(account) = self.account(islands, slot).filter(|account| account.may_exceed()) {
                account.had += joints.supply(entry.source, context.bodies, context.clock.time, paces.of(slot).duration);
            }
        }
        for (slot, result) in moves.iter_mut().enumerate() {
            self.account(islands, slot).into_iter().for_each(|account| account.settle(result, paces.of(slot).duration));
        }
    }

    fn account(&mut self, islands: &mut Islands, slot: usize) -> Option<&mut Account> {
        self.accounts.get_mut(islands.mark(slot).checked_sub(1)? as usize)
    }
}

impl Account {
    /// Notes a body, or the world, that is in a constraint with a held one.
    fn meet(&mut self, context: &Context, body: Option<&Body>, held: &Held) {
        let State { centre, velocity, spin, .. } =
            body.map_or_else(State::default, |body| body.state_at(context.clock.time));
        let mut speed = body.map_or(0.0, |body| context.bodies.extras(body).behaviour.surface_velocity.length());
        if body.is_none_or(|body| !body.is_held()) {
            let gain = body.map_or(0.0, |body| body.path.acceleration.length() * context.period);
            let rim = spin.length() * (centre.distance(held.state.centre) + context.bodies[held.body].radius);
            speed += self.ground.get_or_insert(velocity).distance(velocity) + gain + rim;
            self.fixed = Vec3::ONE;
        }
        self.driven = self.driven.max(speed);
    }

    fn enter(&mut self, body: &Body, held: &Held, result: &Move, [duration, substep, rate]: [f64; 3]) {
        let (inertia, frame) = (&body.inertia, self.ground.unwrap_or_default());
        let before = State { velocity: held.state.velocity - frame, ..held.state };
        let rotation = if inertia.isotropic { before.rotation } else { turn(result.angle) * before.rotation };
        let after = State { rotation, velocity: result.velocity - frame, spin: result.spin, ..before };
        let work = |shift: Vec3, angle: Vec3| inertia.mass() * held.acceleration.dot(shift) + held.torque.dot(angle);
        // A substep moves a body at its last velocity, but a force works at the mean of the first and the last.
        let work = work(result.shift - frame * duration, result.angle)
            - 0.5 * substep * work(after.velocity - before.velocity, after.spin - before.spin);
        (self.had, self.work) =
            (self.had + inertia.kinetic_energy(&before), self.work + work + WORK_WAVER * work.abs());
        let (velocity, spin) = (
            Vec3::X * (held.acceleration.length() * duration + (body.size + self.torn) / duration),
            inertia.angular(before.rotation) * held.torque * duration,
        );
        self.most_work += inertia.kinetic_energy(&State { velocity, spin, ..before })
            + held.acceleration.length() * body.radius * inertia.mass();
        let sink = SINK * body.size;
        self.give += inertia.mass() * sink * (held.acceleration.length() + sink * rate * rate);
        (self.energy, self.mass) = (self.energy + inertia.kinetic_energy(&after), self.mass + inertia.mass());
        self.momenta =
            [self.momenta[0] + before.velocity * inertia.mass(), self.momenta[1] + after.velocity * inertia.mass()];
        self.fixed = self.fixed.max(1.0 - inertia.locks.linear());
    }

    /// False if it surely has no excess.
    fn may_exceed(&self) -> bool {
        self.energy > self.had + self.work + if self.is_rough { 0.0 } else { self.give }
    }

    /// Scales down one body's part in any excess: towards rest on the ground, and otherwise towards the island's drift,
    /// which keeps its momentum. The drift is slowed too if the inner motion is not enough.
    fn settle(&self, result: &mut Move, duration: f64) {
        let ([first_drift, drift], frame) =
            (self.momenta.map(|momentum| momentum * (1.0 - self.fixed) / self.mass), self.ground.unwrap_or_default());
        let driven = |energy: f64| {
            let root = energy.max(0.0).sqrt() + DRIVE_MARGIN * self.driven * (0.5 * self.mass).sqrt();
            root * root
        };
        let mut most = driven(self.had * (1.0 + WAVER) + self.work);
        if self.energy > DIVERGED * driven(self.had + self.most_work) {
            (most, result.shift, result.angle) = (self.had, (first_drift + frame) * duration, Vec3::ZERO);
            result.lost = true;
        }
        let drifting = 0.5 * self.mass * drift.length_squared();
        if self.energy > most + if self.is_rough { 0.0 } else { PLAIN * (most - drifting).max(0.0) + self.give } {
            let (drift, drifting) = if drifting <= most { (drift, drifting) } else { (Vec3::ZERO, 0.0) };
            let (share, common) = (((most - drifting) / (self.energy - drifting)).sqrt(), drift + frame);
            (result.velocity, result.spin) = (common + (result.velocity - common) * share, result.spin * share);
        }
    }
}
