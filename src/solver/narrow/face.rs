//! From a patch to this tick's face.

use super::contact::{Contact, Side};
use super::group::Outcome;
use super::{Approach, Narrow, Task};
use crate::body::{Behaviour, OnImpact, Surface};
use crate::math::Vec3;
use crate::math::tolerance::{DEEPEST, SINK};
use crate::solver::batch::{Batch, Entry, FaceNote, Kind};
use crate::solver::cache::append;
use crate::solver::kernel::{Face, Grip, push_speed};
use crate::solver::mover::Form;
use crate::solver::patch::Patch;
use crate::solver::schedule::contact_tier;
use glam::Vec3 as Vec32;

/// What becomes of one patch.
#[derive(PartialEq)]
pub enum Verdict {
    Solved,
    Idle,
    Impact,
}

#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

impl Narrow<'_> {
    /// `ordinal` says which of its pair's patches this is, and `lane` where the task has placed it.
    #[inline]
    pub(super) fn consider(
        &self,
        contact: &Contact,
        (patch, ordinal): (&Patch, u32),
        lane: usize,
        outcome: &mut Outcome,
        Task { refresh, surfaces, .. }: &mut Task,
        batch: &mut Batch,
    ) -> Verdict {
        let ([base, rider], duration, size) = (contact.sides, self.scene.duration as f32, contact.size);
        let (face, gap, closing) = (&refresh.faces[lane], refresh.gap.0[lane], refresh.closing.0[lane]);
        let special = base.attitude.special | rider.attitude.special;
        if special && self.lets_through(contact, face.axis.low(), gap) {
            return Verdict::Idle;
        }
        outcome.gap = lesser(outcome.gap, gap);
        if closing == f32::NEG_INFINITY {
            append(&mut batch.watches, contact.watch(face.axis.low(), gap));
            return Verdict::Idle;
        }
        let surface = surfaces.of(self.scene, patch.materials);
        let reacts = |side| self.behaviour(side).kick > 0.0 || self.behaviour(side).on_impact == OnImpact::Vanish;
        let approach = Approach {
            closing,
            gap,
            size,
            restitution: surface.restitution as f32,
            resisted: patch.load() * duration * duration,
            reacts: special && (reacts(base) || reacts(rider)),
            frozen: base.mover.frozen | rider.mover.frozen,
        };
        if approach.is_impact() {
            return Verdict::Impact;
        }

        let drifts = (contact.drift != Contact::NO_DRIFT) | special;
        let drift = if drifts { self.drift_at(contact, face, refresh.middle(lane)) } else { None };
        let kind = if patch.count == 1 { Kind::Spot } else { Kind::Face };
        let entry = Entry {
            depth: -gap,
            tier: contact_tier(self.scene.substeps, face.shares(), contact.fall / size),
            driven: drift.is_some(),
            ..batch.entry(kind, [base.slot, rider.slot], contact.pair, patch.colour)
        };
        batch.push(entry, []);
        let (limits, push_speed) = (limits(contact, face, surface), push_speed(size));
        face.append(
            &Grip { friction: patch.friction, torque: patch.torque, limits, push_speed, drift },
            &mut batch.rows,
        );
        let mut floor = lesser(-DEEPEST as f32 * size, gap - SINK as f32 * size);
        if let Some([_, turn]) = batch.drifts.get(usize::from(contact.drift)) {
            floor += 0.5 * turn.length_squared() * (contact.place.as_vec3() + patch.point(0)).length();
        }
        append(&mut batch.notes, FaceNote { patch: ordinal, floor });
        Verdict::Solved
    }

    /// What conveyors and kinematic bodies add to the relative motion at `middle`, which is from the rider's centre.
    fn drift_at(&self, contact: &Contact, face: &Face, middle: Vec32) -> Option<[Vec32; 2]> {
        let [base, rider] = contact.sides;
        let [mut velocity, spin] = contact.drift([base.attitude.spin, rider.attitude.spin]);
        // A point of a turning body moves on an arc, so what rides on it must follow the chord. The divisor bounds that
        // at any spin.
        let half = spin * (0.5 * self.scene.duration as f32);
        let bend = if base.mover.inverse_mass == 0.0 {
            -half.cross(spin.cross(contact.offset + middle))
        } else {
            half.cross(spin.cross(middle))
        };
        velocity += spin.cross(middle) + bend / (1.0 + half.length_squared());
        let skin = |side: Side| (side.attitude.rotation * self.behaviour(side).surface_velocity).as_vec3();
        velocity += (skin(rider) - skin(base)).reject_from_normalized(face.axis.low());
        Some([velocity, spin]).filter(|&drift| drift != [Vec32::ZERO; 2])
    }

    fn behaviour(&self, side: Side) -> &Behaviour {
        &self.scene.bodies.extras(&self.scene.bodies[side.index]).behaviour
    }

    /// Whether a one-way body ignores this manifold: it faces the open way, or the other body is still on its way
    /// through.
    fn lets_through(&self, contact: &Contact, normal: Vec32, gap: f32) -> bool {
        contact.sides.into_iter().zip([normal, -normal]).any(|(side, outward)| {
            let way = self.behaviour(side).one_way;
            way != Vec3::ZERO
                && ((side.attitude.rotation * way).dot(outward.as_dvec3()) <= 0.0
                    || (!contact.touching && gap < -DEEPEST as f32 * contact.size))
        })
    }
}

/// As [`Grip::limits`].
#[inline]
fn limits(contact: &Contact, face: &Face, surface: &Surface) -> [f32; 3] {
    let mut limits = [surface.friction as f32, surface.friction as f32 * face.spread(), 0.0];
    if surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0 {
        // The radius is the least height of a round held body's centre over the contact.
        let sides = contact.sides.iter().zip([face.levers.low(), face.levers.high()]);
        let round = sides.filter(|(side, _)| side.attitude.form != Form::Faceted && side.mover.inverse_mass > 0.0);
        let radius = round.map(|(_, lever)| lever.dot(face.axis.low()).abs()).reduce(lesser).unwrap_or(0.0);
        limits[1] += surface.spin_resistance as f32 * radius;
        limits[2] = surface.rolling_resistance as f32 * radius;
    }
    limits
}
