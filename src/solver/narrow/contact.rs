//! Pairs of any shapes, a group at a time: whether their patches can be used again, and what comes of them.

use super::face::Verdict;
use super::{Narrow, PARTED, Task};
use crate::math::Vec3;
use crate::math::tolerance::SINK;
use crate::solver::batch::{Batch, Watch};
use crate::solver::cache::{append, fetch};
use crate::solver::graph::NONE;
use crate::solver::kernel::LANES;
use crate::solver::mover::{Attitude, Mover, describe, state_on_path};
use crate::solver::pairs::Pair;
use crate::solver::patch::{Patch, Stance};
use crate::solver::schedule::UNCOLOURED;
use arrayvec::ArrayVec;
use glam::{Quat as Quat32, Vec3 as Vec32};

/// A mesh's manifolds leave out the faces that others hide, and a body that moves far may come upon those. So past this
/// share of its size in a tick, which cannot take its centre through, its chord is searched.
const SURE_ON_SHEET: f32 = 0.5;

/// One body of a pair.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub index: u32,
    /// The still body's if it is not held.
    pub slot: u32,
    pub mover: &'a Mover,
    pub attitude: &'a Attitude,
}

/// What all of a pair's patches have in common in this tick.
pub struct Contact<'a> {
    /// The base and the rider.
    pub sides: [Side<'a>; 2],
    /// The pair's index within the batch.
    pub pair: u32,
    pub touching: bool,
    /// One side is not held, and moves.
    pub drifts: bool,
    /// From the base's centre to the rider's.
    pub offset: Vec32,
    pub size: f32,
    /// How far that has changed in the base's frame since the patches were found.
    pub shift: Vec32,
    pub fall: f32,
    /// From the stance of the patches. Without any, there is no play.
    pub old_rotation: Quat32,
    pub old_margin: f32,
    pub play: f32,
    /// The offset in the base's frame.
    pub place: Vec3,
    /// The index of its drift in the batch.
    pub drift: u16,
}

/// What has come of a pair's patches so far.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// How many have points.
    count: usize,
    /// Where they begin among the batch's fresh ones, if that is where they are.
    fresh: Option<usize>,
    /// No other manifold lies within this gap.
    known: f32,
    /// The least among them.
    pub gap: f32,
    solved: bool,
    impact: bool,
}

impl Narrow<'_> {
    /// Deals with up to [`LANES`] pairs, of which each side is held or not dynamic.
    pub(super) fn contacts(&self, group: &[u32], pairs: &mut [Pair], task: &mut Task, batch: &mut Batch) {
        let mut fixed = ArrayVec::<(u32, (Mover, Attitude)), LANES>::new();
        for body in group.iter().flat_map(|&index| pairs[index as usize].bodies) {
            if self.movers.slot(body) == NONE && fixed.iter().all(|&(known, _)| known != body) {
                let found = &self.scene.bodies[body];
                fixed.push((body, describe(self.scene, found, &state_on_path(self.scene, found))));
            }
        }
        let side = |index: u32| match self.movers.slot(index) {
            NONE => {
                let (_, (mover, attitude)) = fixed.iter().find(|(body, _)| *body == index).expect("it was described");
                Side { index, slot: self.movers.still(), mover, attitude }
            }
            slot => {
                let (mover, attitude) = (&self.movers.items[slot as usize], &self.movers.attitudes[slot as usize]);
                Side { index, slot, mover, attitude }
            }
        };
        let mut contacts = ArrayVec::<_, LANES>::new();
        for &index in group {
            let pair = &pairs[index as usize];
            contacts.push(self.contact(index, pair, &[side(pair.bodies[0]), side(pair.bodies[1])], batch));
        }
        task.refresh.relate(self.scene.level, &contacts, self.scene.duration as f32);
        for (contact, _) in contacts.iter().zip(task.refresh.known.0).filter(|&(_, known)| known < 0.0) {
            contact.sides.iter().for_each(|side| fetch(&self.scene.bodies[side.index].shape));
        }

        let blank = Outcome { count: 0, fresh: None, known: 0.0, gap: f32::INFINITY, solved: false, impact: false };
        let (mut outcomes, mut rounds) = ([blank; LANES], 0);
        for (lane, (contact, outcome)) in contacts.iter().zip(&mut outcomes).enumerate() {
            self.update_patches(contact, lane, &mut pairs[contact.pair as usize], outcome, task, batch);
            rounds = rounds.max(outcome.count);
        }
        for ordinal in 0..rounds {
            self.round(ordinal, &contacts, &mut outcomes, pairs, task, batch);
        }
        for (contact, outcome) in contacts.iter().zip(outcomes) {
            let pair = &mut pairs[contact.pair as usize];
            if outcome.impact {
                batch.suspect(pair.bodies, self.movers.slot(pair.bodies[0]) != NONE, false);
            } else {
                let is_sheet = |side: &Side| side.mover.size == f32::INFINITY && side.mover.radius < f64::INFINITY;
                let mut watch = Watch { solved: outcome.solved, ..contact.watch(Vec32::ZERO, outcome.known) };
                if contact.sides.iter().any(is_sheet) {
                    watch.room = watch.room.min(SURE_ON_SHEET * contact.size);
                }
                append(&mut batch.watches, watch);
            }
            batch.set_touching(pair, pair.touching & (outcome.gap <= PARTED * contact.size));
            if task.checks_boxes && !outcome.solved {
                self.drop_if_parted(pair, batch);
            }
        }
    }

    #[inline]
    fn contact<'a>(&self, index: u32, pair: &Pair, sides: &[Side<'a>; 2], batch: &mut Batch) -> Contact<'a> {
        let larger = usize::from(sides[1].mover.radius > sides[0].mover.radius);
        let (base, rider) = (sides[larger], sides[1 - larger]);
        let offset = rider.mover.centre - base.mover.centre;
        let place = base.attitude.frame().conjugate() * offset;
        let old = self.chains.first(pair).map_or(&Patch::EMPTY.stance, |patch| &patch.stance);
        let moves = |side: Side| {
            side.slot == self.movers.still()
                && (side.mover.velocity != Vec32::ZERO || side.attitude.spin != Vec32::ZERO)
        };
        let mut contact = Contact {
            sides: [base, rider],
            pair: index,
            touching: pair.touching,
            drifts: moves(base) || moves(rider),
            offset: offset.as_vec3(),
            size: if base.mover.size < rider.mover.size { base.mover.size } else { rider.mover.size },
            shift: (place - old.offset).as_vec3(),
            fall: if base.mover.fall > rider.mover.fall { base.mover.fall } else { rider.mover.fall },
            old_rotation: old.rotation,
            old_margin: old.margin,
            play: old.play,
            place,
            drift: u16::MAX,
        };
        if contact.drifts {
            contact.drift = batch.drifts.len() as u16;
            let rates = contact.drift([base.attitude.felt_spin, rider.attitude.felt_spin]);
            batch.drifts.push(rates.map(|rate| rate * self.scene.duration as f32));
        }
        contact
    }

    /// Keeps the pair's patches, drops them or finds them anew.
    #[inline]
    fn update_patches(
        &self,
        contact: &Contact,
        lane: usize,
        pair: &mut Pair,
        outcome: &mut Outcome,
        task: &mut Task,
        batch: &mut Batch,
    ) {
        let (margin, known) = (task.refresh.margin.0[lane], task.refresh.known.0[lane]);
        pair.loads = [0.0; 4];
        if known >= 0.0 {
            outcome.count = self.chains.of(pair).map(|patch| usize::from(patch.count > 0)).sum();
            outcome.known = known;
        } else if let clear =
            (contact.place.length() - contact.sides[0].mover.radius - contact.sides[1].mover.radius) as f32
            && clear > margin
        {
            batch.renewed.extend((pair.patches != NONE).then_some((contact.pair, 0)));
            outcome.known = clear;
        } else {
            let now = Stance { offset: contact.place, rotation: task.refresh.rotation(lane), margin, play: 0.0 };
            let first = batch.fresh.len();
            let (known, moved) = self.find_patches(contact, pair, now, task.refresh.motion(lane), batch);
            task.refresh.set_moved(lane, moved);
            let found = &batch.fresh[first..];
            (outcome.count, outcome.known) = (found.len() * usize::from(found[0].count > 0), known);
            if self.chains.overwrite(pair, found) {
                batch.fresh.truncate(first);
            } else {
                batch.renewed.push((contact.pair, found.len() as u32));
                outcome.fresh = Some(first);
            }
        }
    }

    /// Considers the patch of this `ordinal` in each pair that has one.
    #[inline]
    fn round(
        &self,
        ordinal: usize,
        contacts: &[Contact],
        outcomes: &mut [Outcome; LANES],
        pairs: &mut [Pair],
        task: &mut Task,
        batch: &mut Batch,
    ) {
        let (mut fresh, mut patches) = (std::mem::take(&mut batch.fresh), [&Patch::EMPTY; LANES]);
        let mut lanes = 0_u32;
        for (lane, (contact, outcome)) in contacts.iter().zip(&*outcomes).enumerate() {
            lanes |= u32::from(ordinal < outcome.count) << lane;
            let patch = match outcome.fresh {
                Some(first) => fresh.get(first + ordinal),
                None => self.chains.of(&pairs[contact.pair as usize]).nth(ordinal),
            };
            patches[lane] = patch.unwrap_or(&Patch::EMPTY);
        }
        task.refresh.place(self.scene.level, &patches, lanes.ilog2() as u8 + 1);
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let (contact, outcome) = (&contacts[lane], &mut outcomes[lane]);
            let patch = match outcome.fresh {
                Some(first) => &mut fresh[first + ordinal],
                None => self.chains.nth_mut(&mut pairs[contact.pair as usize], ordinal),
            };
            let verdict = self.consider(contact, (patch, ordinal as u32), lane, outcome, task, batch);
            outcome.solved |= verdict == Verdict::Solved;
            outcome.impact |= verdict == Verdict::Impact;
            if verdict != Verdict::Solved && patch.colour != UNCOLOURED {
                patch.unload();
            }
        }
        batch.fresh = fresh;
    }
}

impl Contact<'_> {
    /// A watch for the closing of `gap` along `normal`.
    #[inline]
    pub fn watch(&self, normal: Vec32, gap: f32) -> Watch {
        let ([base, rider], room) = (&self.sides, gap + SINK as f32 * self.size);
        let (slots, radius) = ([base.slot, rider.slot], rider.attitude.radius);
        Watch { pair: self.pair, slots, room, offset: self.offset, normal, radius, drift: self.drift, solved: false }
    }

    /// The rider's velocity at its centre and its spin, relative to the base, as far as they come from a body that is
    /// not held.
    pub fn drift(&self, spins: [Vec32; 2]) -> [Vec32; 2] {
        let [base, rider] = self.sides.map(|side| side.mover);
        if base.inverse_mass == 0.0 {
            [-base.velocity - spins[0].cross(self.offset), -spins[0]]
        } else if rider.inverse_mass == 0.0 {
            [rider.velocity, spins[1]]
        } else {
            [Vec32::ZERO; 2]
        }
    }
}
