//! Pairs of any shapes, up to [`LANES`] at a time: whether their cached manifolds can be used again, and what comes of
//! them.

use super::contact::{NearPair, Side};
use super::manifolds::Clearance;
use super::{Narrow, PARTED, Task};
use crate::math::lanes::each_lane;

use crate::solver::batch::{Batch, Watch};
use crate::solver::body::{Attitude, SolverBody, describe};
use crate::solver::cache::{append, fetch};
use crate::solver::graph::NONE;
use crate::solver::kernel::{LANES, Row};
use crate::solver::manifold::{CachedManifold, Stance};
use crate::solver::pairs::Pair;
use crate::solver::schedule::UNCOLOURED;
use arrayvec::ArrayVec;
use glam::Vec3 as Vec32;

/// An arrival within this share of a tick is not worth a step of its own.
const SOONEST_ARRIVAL: f64 = 1e-3;

/// What has come of a pair's cached manifolds so far.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// Where they begin and end among the batch's fresh ones, if that is where they are.
    fresh: Option<(usize, usize)>,
    known: Clearance,
    /// That gap lies along this normal, unless it is zero.
    axis: Vec32,
    /// The least among them.
    pub gap: f32,
    pub solved: bool,
    /// Some of it is left to the queue.
    pub queued: bool,
}

impl Narrow<'_> {
    #[inline]
    fn held_side(&self, index: u32, slot: u32) -> Side<'_> {
        Side {
            index,
            slot,
            body: &self.solver_bodies.items[slot as usize],
            attitude: &self.solver_bodies.attitudes[slot as usize],
        }
    }

    #[inline(always)]
    fn contact<'a>(&self, index: u32, pair: &Pair, sides: [Side<'a>; 2]) -> NearPair<'a> {
        let first = self.chains.first(pair).unwrap_or(&CachedManifold::EMPTY);
        // Without a branch, since pairs that are apart lie among the others at random.
        fetch(std::hint::select_unpredictable(first.stance.play == Stance::APART, &CachedManifold::EMPTY, first));
        NearPair::new(index, pair.touching, sides, &first.stance)
    }

    /// For pairs of two held bodies, each with its slots.
    pub(super) fn among_held(&self, group: &[(u32, [u32; 2])], pairs: &mut [Pair], task: &mut Task, batch: &mut Batch) {
        let mut contacts = ArrayVec::<_, LANES>::new();
        for &(index, slots) in group {
            let pair = &pairs[index as usize];
            let radius = |side: usize| self.solver_bodies.items[slots[side] as usize].radius;
            let (side, base) =
                (|side: usize| self.held_side(pair.bodies[side], slots[side]), usize::from(radius(1) > radius(0)));
            let sides = [side(base), side(1 - base)];
            contacts.push(self.contact(index, pair, sides));
        }
        self.group(&contacts, pairs, task, batch);
    }

    /// For pairs of a held body and one that is not dynamic.
    pub(super) fn on_fixed(&self, group: &[(u32, [u32; 2])], pairs: &mut [Pair], task: &mut Task, batch: &mut Batch) {
        let mut known = ArrayVec::<(u32, (SolverBody, Attitude)), LANES>::new();
        let mut places = ArrayVec::<usize, LANES>::new();
        for &(index, slots) in group {
            let fixed = pairs[index as usize].bodies[usize::from(slots[0] != NONE)];
            places.push(known.iter().position(|&(body, _)| body == fixed).unwrap_or_else(|| {
                let body = &self.context.bodies[fixed];
                known.push((
                    fixed,
                    describe(self.context, body, &self.context.state_on_path(body, 0.0), body.path.acceleration),
                ));
                known.len() - 1
            }));
        }
        let mut contacts = ArrayVec::<_, LANES>::new();
        for (&(index, slots), place) in group.iter().zip(places) {
            let (pair, held, (body, (solver_body, attitude))) =
                (&pairs[index as usize], usize::from(slots[0] == NONE), &known[place]);
            let mut sides = [Side { index: *body, slot: self.solver_bodies.still(), body: solver_body, attitude }; 2];
            sides[held] = self.held_side(pair.bodies[held], slots[held]);
            if sides[1].body.radius > sides[0].body.radius {
                sides.reverse();
            }
            let mut contact = self.contact(index, pair, sides);
            if solver_body.velocity != Vec32::ZERO || attitude.spin != Vec32::ZERO || solver_body.fall > 0.0 {
                let (fixed, clock) = (&self.context.bodies[*body], self.context.clock);
                let [velocity, spin] = contact.drift(contact.sides.map(|side| side.attitude.felt_spin()));
                let gained = (fixed.path.acceleration * (0.5 * self.context.period)).as_vec3();
                contact.drift = batch.drifts.len() as u16;
                batch.drifts.push(Row::new(
                    if sides[0].index == *body { velocity - gained } else { velocity + gained },
                    0.0,
                    spin,
                    0.0,
                ));
                if fixed.until < clock.tick_time && (fixed.until - clock.time) * clock.rate > SOONEST_ARRIVAL {
                    contact.arrival = fixed.until;
                }
            }
            contacts.push(contact);
        }
        self.group(&contacts, pairs, task, batch);
    }

    fn group(&self, contacts: &[NearPair], pairs: &mut [Pair], task: &mut Task, batch: &mut Batch) {
        let mut old = [&CachedManifold::EMPTY; LANES];
        // Sets of lanes, as bits.
        let (mut stale, mut waiting) = (0_u32, 0_u32);
        for (lane, (old, contact)) in old.iter_mut().zip(contacts).enumerate() {
            *old = self.chains.first(&pairs[contact.pair as usize]).unwrap_or(old);
            waiting |= u32::from(old.stance.play != Stance::APART) << lane;
        }
        task.refresh.relate(self.context.level, contacts, &old, self.context.period as f32);
        let blank = Outcome {
            fresh: None,
            known: Clearance::default(),
            axis: Vec32::ZERO,
            gap: f32::INFINITY,
            solved: false,
            queued: false,
        };
        let mut outcomes = [blank; LANES];
        for (lane, (contact, outcome)) in contacts.iter().zip(&mut outcomes).enumerate() {
            pairs[contact.pair as usize].loads = [0.0; 4];
            (outcome.known.gap, outcome.axis) = (task.refresh.known.0[lane], task.refresh.axis(lane));
            stale |= u32::from(outcome.known.gap < 0.0) << lane;
        }
        for side in each_lane(stale).flat_map(|lane| contacts[lane].sides) {
            fetch(&self.context.bodies[side.index].shape);
        }
        for lane in each_lane(stale) {
            let pair = &mut pairs[contacts[lane].pair as usize];
            let has_points = self.renew(&contacts[lane], lane, pair, &mut outcomes[lane], task, batch);
            waiting = waiting & !(1 << lane) | u32::from(has_points) << lane;
        }
        let mut ordinal = 0;
        while waiting != 0 {
            waiting = self.round((ordinal, waiting), contacts, &mut outcomes, pairs, task, batch);
            ordinal += 1;
        }
        for (lane, (contact, outcome)) in contacts.iter().zip(&outcomes).enumerate() {
            self.conclude(contact, (outcome, lane), &mut pairs[contact.pair as usize], task, batch);
        }
    }

    /// Drops the pair's cached manifolds or finds them anew. Says whether it now has any points.
    #[inline]
    fn renew(
        &self,
        contact: &NearPair,
        lane: usize,
        pair: &mut Pair,
        outcome: &mut Outcome,
        task: &mut Task,
        batch: &mut Batch,
    ) -> bool {
        let (margin, first) = (task.refresh.margin.0[lane], batch.fresh.len());
        (outcome.known.gap, outcome.axis) = (contact.clearance(), Vec32::ZERO);
        if outcome.known.gap > margin {
            batch.renewed.extend((pair.manifolds != NONE).then_some((contact.pair, 0)));
            return false;
        }
        let now = Stance { offset: contact.place, rotation: task.refresh.rotation(lane), margin, play: 0.0 };
        let (known, moved) =
            self.find_manifolds(contact, pair, now, (task.refresh.motion(lane), task.refresh.look.0[lane]), batch);
        task.refresh.set_moved(lane, moved);
        outcome.known = known;
        let (found, has_points) = (&batch.fresh[first..], batch.fresh[first].count > 0);
        if !has_points {
            outcome.axis = (contact.sides[0].attitude.frame() * found[0].normal.as_dvec3()).as_vec3();
        }
        if self.chains.overwrite(pair, found) {
            batch.fresh.truncate(first);
        } else {
            batch.renewed.push((contact.pair, found.len() as u32));
            outcome.fresh = Some((first, batch.fresh.len()));
        }
        has_points
    }

    /// Considers the cached manifold of this `ordinal` in each of the `waiting` lanes, and returns those that have
    /// another.
    #[inline]
    fn round(
        &self,
        (ordinal, waiting): (usize, u32),
        contacts: &[NearPair],
        outcomes: &mut [Outcome; LANES],
        pairs: &mut [Pair],
        task: &mut Task,
        batch: &mut Batch,
    ) -> u32 {
        let (mut fresh, mut manifolds, mut more) =
            (std::mem::take(&mut batch.fresh), [&CachedManifold::EMPTY; LANES], 0);
        for lane in each_lane(waiting) {
            manifolds[lane] = match outcomes[lane].fresh {
                Some((first, _)) => &fresh[first + ordinal],
                None => self.chains.nth(&pairs[contacts[lane].pair as usize], ordinal),
            };
        }
        task.refresh.place(
            (self.context.level, self.context.bodies.is_planar()),
            &manifolds,
            waiting.ilog2() as u8 + 1,
        );
        for lane in each_lane(waiting) {
            let (contact, outcome) = (&contacts[lane], &mut outcomes[lane]);
            let cached = match outcome.fresh {
                Some((first, _)) => &mut fresh[first + ordinal],
                None => self.chains.nth_mut(&mut pairs[contact.pair as usize], ordinal),
            };
            let is_solved = self.consider(contact, (cached, ordinal as u32), lane, outcome, task, batch);
            outcome.solved |= is_solved;
            cached.touched &= task.refresh.gap.0[lane] <= PARTED * contact.size;
            if !is_solved && cached.colour != UNCOLOURED {
                cached.unload();
            }
            more |=
                u32::from(outcome.fresh.map_or(cached.next != NONE, |(first, end)| first + ordinal + 1 < end)) << lane;
        }
        batch.fresh = fresh;
        more
    }

    #[inline]
    pub(super) fn has_pieces(&self, side: &Side) -> bool {
        self.context.bodies.shape_of(&self.context.bodies[side.index]).has_pieces()
    }

    #[inline]
    fn conclude(
        &self,
        contact: &NearPair,
        (outcome, lane): (&Outcome, usize),
        pair: &mut Pair,
        task: &Task,
        batch: &mut Batch,
    ) {
        pair.solved = outcome.solved;
        // No manifold holds for long at radians a tick, so the queue sweeps such a pair once it is solved.
        let whirls = task.refresh.look.0[lane] < 1.0 && outcome.gap < f32::INFINITY;
        if outcome.queued || whirls {
            batch.queue(pair, self.solver_bodies.slot(pair.bodies[0]) != NONE);
        } else {
            let omits = |side: &Side| outcome.known.omits || (outcome.gap < f32::INFINITY && self.has_pieces(side));
            let unsure = contact.sides.iter().any(|side| side.slot == self.solver_bodies.still() && omits(side));
            let mut watch = Watch { unsure, ..contact.watch(outcome.axis, outcome.known.gap) };
            if outcome.known.is_heading {
                // Only how far it strays from its heading counts.
                let drift = batch.drifts.get(usize::from(watch.drift)).copied().unwrap_or_default();
                let heading = contact.sides[0].attitude.frame().as_quat() * task.refresh.motion(lane)[0];
                watch.drift = batch.drifts.len() as u16;
                batch.drifts.push(Row::new(
                    drift.low() - heading * self.context.clock.rate as f32,
                    0.0,
                    drift.high(),
                    0.0,
                ));
            }
            append(&mut batch.watches, watch);
        }
        batch.set_touching(pair, pair.touching & (outcome.gap <= PARTED * contact.size));
        if task.checks_boxes && !outcome.solved {
            self.drop_if_parted(pair, batch);
        }
    }
}
