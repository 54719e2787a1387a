//! Pairs of any shapes: how they move relative to each other, and whether their patches can be used again.

use super::face::Verdict;
use super::{Narrow, PARTED, REACH, Surfaces};
use crate::math::tolerance::SINK;
use crate::solver::batch::{Batch, Watch};
use crate::solver::graph::NONE;
use crate::solver::mover::{Attitude, Mover};
use crate::solver::pairs::Pair;
use crate::solver::patch::Stance;
use crate::solver::schedule::UNCOLOURED;
use glam::{Quat as Quat32, Vec3 as Vec32};
use std::f32::consts::FRAC_PI_2;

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
    pub size: f32,
    pub fall: f32,
    pub touching: bool,
    /// The rider's shift and turn relative to the base over the tick, as they move now and as their outlines feel it.
    pub motion: [Vec32; 2],
    /// How it has shifted and turned since the patches were found, in the base's frame.
    pub moved: [Vec32; 2],
    /// The pair's watch but for the normal and the room.
    pub watch: Watch,
    /// The least gap of the patches considered so far.
    pub gap: f32,
}

impl Narrow<'_> {
    /// Deals with a pair of which each side is held or not dynamic.
    pub(super) fn contact(
        &self,
        index: u32,
        pair: &mut Pair,
        [a, b]: [Side; 2],
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) {
        let [base, rider] = if b.mover.radius > a.mover.radius { [b, a] } else { [a, b] };
        let mut contact = Contact::new([base, rider], index, pair.touching, self.scene.duration as f32);
        let travel = contact.motion[0].length() + contact.motion[1].length() * rider.attitude.radius;
        let (sink, margin) = (SINK as f32 * contact.size, REACH * contact.size + travel + contact.fall);
        pair.loads = [0.0; 4];

        let offset = rider.mover.centre - base.mover.centre;
        let clear = (offset.length() - (base.mover.radius + rider.mover.radius)) as f32;
        if clear > margin {
            batch.renewed.extend((pair.patches != NONE).then_some((index, 0)));
            batch.watches.push(Watch { room: clear + sink, ..contact.watch });
            return batch.set_touching(pair, false);
        }

        let to_base = base.attitude.frame().conjugate();
        let turns = rider.attitude.radius > 0.0;
        let rotation = if turns { (to_base * rider.attitude.rotation).as_quat() } else { Quat32::IDENTITY };
        let now = Stance { offset: to_base * offset, rotation, margin, play: 0.0 };
        let kept = self.patches.items.get(pair.patches as usize).and_then(|old| {
            let moved = contact.measure(&old.stance, &now);
            (moved <= old.stance.play && margin + moved <= old.stance.margin).then_some(old.stance.margin - moved)
        });
        let mut impact = false;
        // No manifold but those of the patches lies within this gap.
        let known = if let Some(known) = kept {
            for (ordinal, (at, patch)) in
                (0..).zip(self.patches.chain(pair.patches).filter(|(_, patch)| patch.count > 0))
            {
                let verdict = self.consider(&mut contact, patch, ordinal, surfaces, batch);
                impact |= verdict == Verdict::Impact;
                if verdict != Verdict::Solved && patch.colour != UNCOLOURED {
                    batch.idle.push(at);
                }
            }
            known
        } else {
            let first = batch.fresh.len();
            let stance = self.find_patches(&contact, now, pair.patches, batch);
            let (moved, mut fresh) = (contact.measure(&stance, &now), std::mem::take(&mut batch.fresh));
            for (ordinal, patch) in (0..).zip(fresh[first..].iter_mut().filter(|patch| patch.count > 0)) {
                let verdict = self.consider(&mut contact, patch, ordinal, surfaces, batch);
                impact |= verdict == Verdict::Impact;
                if verdict != Verdict::Solved {
                    patch.unload();
                }
            }
            batch.renewed.push((index, (fresh.len() - first) as u32));
            batch.fresh = fresh;
            stance.margin - moved
        };
        if impact {
            batch.suspect(pair.bodies, a.slot != self.movers.still(), false);
        } else {
            batch.watches.push(Watch { room: known + sink, ..contact.watch });
        }
        if contact.gap > PARTED * contact.size {
            batch.set_touching(pair, false);
        }
    }
}

/// The rider's velocity at its centre and its spin, relative to the base. `offset` is from the base's centre.
#[inline]
fn relative(offset: Vec32, velocities: [Vec32; 2], spins: [Vec32; 2]) -> [Vec32; 2] {
    [velocities[1] - velocities[0] - spins[0].cross(offset), spins[1] - spins[0]]
}

impl<'a> Contact<'a> {
    #[inline]
    fn new(sides: [Side<'a>; 2], pair: u32, touching: bool, duration: f32) -> Self {
        let [base, rider] = sides;
        let offset = (rider.mover.centre - base.mover.centre).as_vec3();
        let felt = [base.attitude.felt(base.attitude.spin), rider.attitude.felt(rider.attitude.spin)];
        let [velocity, spin] = relative(offset, [base.mover.velocity, rider.mover.velocity], felt);
        let (slots, radius) = ([base.slot, rider.slot], rider.attitude.radius);
        let mut contact = Self {
            sides,
            size: base.mover.size.min(rider.mover.size),
            fall: base.mover.fall.max(rider.mover.fall),
            touching,
            motion: [velocity * duration, spin * duration],
            moved: [Vec32::ZERO; 2],
            watch: Watch { pair, slots, room: 0.0, offset, normal: Vec32::ZERO, drift: [Vec32::ZERO; 2], radius },
            gap: f32::INFINITY,
        };
        contact.watch.drift = contact.drift(felt).map(|rate| rate * duration);
        contact
    }

    /// The part of the relative motion that comes from a body that is not held, given the two spins.
    #[inline]
    pub fn drift(&self, spins: [Vec32; 2]) -> [Vec32; 2] {
        let ([base, rider], zero) = (self.sides.map(|side| side.mover), Vec32::ZERO);
        if base.inverse_mass == 0.0 {
            relative(self.watch.offset, [base.velocity, zero], [spins[0], zero])
        } else if rider.inverse_mass == 0.0 {
            [rider.velocity, spins[1]]
        } else {
            [zero; 2]
        }
    }

    /// Notes the movement from the stance of the patches to the present one, and returns a bound on it in m.
    #[inline]
    fn measure(&mut self, old: &Stance, now: &Stance) -> f32 {
        let (shift, turn) = ((now.offset - old.offset).as_vec3(), now.rotation * old.rotation.conjugate());
        self.moved = [shift, turn.xyz() * 2.0_f32.copysign(turn.w)];
        // Twice the sine of the half angle is at least 2/π of the angle.
        shift.length() + self.moved[1].length() * self.watch.radius * FRAC_PI_2
    }
}
