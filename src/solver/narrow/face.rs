//! From a cached manifold to this step's face.

use super::contact::{NearPair, Side};
use super::group::Outcome;
use super::lanes::Refresh;
use super::{Narrow, Task};
use crate::body::{Behaviour, Crowd, Surface};
use crate::handover::{self, Facts, Owner};
use crate::math::Vec3;
use crate::math::tolerance::{DEEPEST, SEAM, SINK};
use crate::solver::batch::{Batch, Entry, FaceNote, Kind, Watch};
use crate::solver::body::{Form, Standing};
use crate::solver::cache::append;
use crate::solver::kernel::{Face, Grip, lesser, push_speed};
use crate::solver::manifold::CachedManifold;
use glam::Vec3 as Vec32;

/// A thin body is pushed out of an overlap as if its size were this share of its radius.
const THIN_PUSH: f32 = 0.1;
/// A body is lifted out of what is not dynamic to this share of its size, which leaves a margin for its chord.
const LIFTED: f64 = 0.8 * DEEPEST;
/// A point that is apart by this share of the size has yet to land, even if others of its manifold have.
const ALOFT: f32 = 1e-3;

impl Narrow<'_> {
    /// Enters a cached manifold in the solve, unless it is idle or the queue's, and says whether it did. `ordinal` says
    /// which of its pair's cached manifolds it is, and `lane` where the task has placed it.
    #[inline]
    pub(super) fn consider(
        &self,
        contact: &NearPair,
        (cached, ordinal): (&CachedManifold, u32),
        lane: usize,
        outcome: &mut Outcome,
        Task { refresh, surfaces, .. }: &mut Task,
        batch: &mut Batch,
    ) -> bool {
        let ([base, rider], size, period) = (contact.sides, contact.size, self.context.period as f32);
        let (normal, gap, closing) = (refresh.faces[lane].axis.low(), refresh.gap.0[lane], refresh.closing.0[lane]);
        let special = base.attitude.special | rider.attitude.special;
        if special && self.lets_through(contact, normal, gap) {
            return false;
        }
        outcome.gap = lesser(outcome.gap, gap);
        if closing == f32::NEG_INFINITY {
            let (middle, spread) = (refresh.middle(lane), refresh.faces[lane].reach());
            append(&mut batch.watches, Watch { middle, spread, ..contact.watch(normal, gap) });
            return false;
        }
        let mut surface = *surfaces.of(self.context, cached.materials);
        let mut may_hit = !cached.touched;
        // Most close far too slowly for a blow.
        if special | (closing > SINK as f32 * size) {
            let (owner, facts) = self.judge(contact, cached, (refresh, lane), &mut surface, &mut may_hit);
            outcome.queued |= owner == Owner::Queue;
            if owner == Owner::Queue && !leave_blow(refresh, lane, cached, &facts) {
                return false;
            }
        }
        let travel = refresh.motion(lane)[0];
        if cached.ahead > 0.0 && base.body.inverse_mass > 0.0 {
            lead_arm(&mut refresh.faces[lane], base, travel, [gap, cached.ahead, period]);
        }
        let (face, slots) = (&refresh.faces[lane], [base.slot, rider.slot]);
        let drifts = (contact.drift != NearPair::NO_DRIFT) | special;
        let drift =
            if drifts { self.drift_at(contact, face, refresh.middle(lane), travel, cached.ahead) } else { None };
        let kind = [Kind::Spot, Kind::Edge, Kind::Face][usize::from(cached.count.clamp(1, 3) - 1)];
        batch.push(
            Entry { depth: -gap, driven: drift.is_some(), ..batch.entry(kind, slots, contact.pair, cached.colour) },
            [],
        );
        let (limits, push_speed) =
            (limits(contact, face, &surface), push_speed(size.max(THIN_PUSH * rider.body.radius as f32)));
        face.append(
            &Grip { friction: cached.friction, torque: cached.torque, limits, push_speed, drift },
            &mut batch.rows,
        );
        batch.need(self.face_need(contact, cached, face, refresh.lengths(lane), [gap, closing]));
        let is_fresh = (base.body.standing == Standing::Fresh) & (rider.body.standing == Standing::Fresh);
        let hit = may_hit.then_some(if is_fresh { surface.restitution as f32 } else { 0.0 });
        let deepest = if base.body.radius.min(rider.body.radius) == 0.0 { SINK } else { LIFTED } as f32;
        let faint = SEAM as f32 * size * self.context.clock.rate as f32;
        append(
            &mut batch.notes,
            FaceNote { cached: ordinal, floor: lesser(-deepest * size, gap + push_speed * period), faint, hit },
        );
        true
    }

    /// Who answers for a cached manifold that may be a blow, and on what facts. It sets the `surface` for that blow,
    /// and notes if the solver `may_hit` with it.
    #[inline]
    fn judge(
        &self,
        contact: &NearPair,
        cached: &CachedManifold,
        (refresh, lane): (&Refresh, usize),
        surface: &mut Surface,
        may_hit: &mut bool,
    ) -> (Owner, Facts) {
        let ([base, rider], size) = (contact.sides, contact.size);
        let (normal, gap, closing) = (refresh.faces[lane].axis.low(), refresh.gap.0[lane], refresh.closing.0[lane]);
        let mut facts = self.facts([base.body, rider.body], normal, [gap, closing, cached.load()], surface.restitution);
        if self.context.bodies.materials.has_curves() {
            let (pair, arms) = (([base.index, rider.index], cached.materials), refresh.faces[lane].arms);
            *surface = self.varied_surface(pair, (normal, [arms.low(), arms.high()]), facts);
            facts.restitution = surface.restitution;
        }
        facts.reacts = (base.attitude.special | rider.attitude.special)
            && contact.sides.iter().any(|side| self.context.bodies.reacts(&self.context.bodies[side.index]));
        let lands = |k: usize| {
            refresh.faces[lane].state.0[k] > ALOFT * size
                && refresh.faces[lane].state.0[k] < refresh.closings[k].0[lane]
        };
        *may_hit |= closing > SINK as f32 * size && (0..4).any(lands);
        if !*may_hit {
            // Being pushed harder into what it lies on is no blow, unless it bounces.
            facts.sides[0].crowd = facts.sides[0].crowd.max(Crowd::Small);
        }
        (handover::owner(&facts), facts)
    }

    /// As [`Grip::drift`]. `middle` is from the rider's centre, which will `travel` so far in a tick, in the base's
    /// frame, and touches after the share `ahead` of that.
    fn drift_at(
        &self,
        contact: &NearPair,
        face: &Face,
        middle: Vec32,
        travel: Vec32,
        ahead: f32,
    ) -> Option<[Vec32; 3]> {
        let ([base, rider], normal, period) = (contact.sides, face.axis.low(), self.context.period as f32);
        let travel = base.attitude.frame().as_quat() * travel;
        let [mut velocity, spin] = contact.drift([base.attitude.spin, rider.attitude.spin]);
        let skin = |side: Side| (side.attitude.rotation * self.behaviour(side).surface_velocity).as_vec3();
        velocity += spin.cross(middle) + (skin(rider) - skin(base)).reject_from_normalized(normal);
        let mut acceleration = Vec32::ZERO;
        if let Some((fixed, sign)) =
            [(base, -1.0), (rider, 1.0)].into_iter().find(|(side, _)| side.body.inverse_mass == 0.0)
        {
            // What rides on a turning body goes round with it. The divisor bounds that at any spin.
            let (arm, own) = (contact.offset * -sign, fixed.attitude);
            let whirl = |spin: Vec32, moving: Vec32| {
                spin.cross(spin.cross(arm) + moving * 2.0) / (1.0 + (spin * (0.5 * period)).length_squared())
            };
            // Only a turn of its outline moves the surface itself, and swings the normal past what slides on it.
            let sliding = if ahead > 0.0 { Vec32::ZERO } else { travel * (-sign / period) };
            let along = whirl(own.felt_spin(), sliding).project_onto_normalized(normal);
            let linear = self.context.bodies[fixed.index].path.acceleration.as_vec3();
            acceleration = (linear + along + whirl(own.spin, Vec32::ZERO).reject_from_normalized(normal)) * sign;
        }
        Some([velocity, spin, acceleration]).filter(|&drift| drift != [Vec32::ZERO; 3])
    }

    fn behaviour(&self, side: Side) -> &Behaviour {
        &self.context.bodies.extras(&self.context.bodies[side.index]).behaviour
    }

    /// Whether a one-way body ignores this manifold: it faces the open way, or the other body is still on its way
    /// through.
    fn lets_through(&self, contact: &NearPair, normal: Vec32, gap: f32) -> bool {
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
fn limits(contact: &NearPair, face: &Face, surface: &Surface) -> [f32; 3] {
    let mut limits = [surface.friction as f32, surface.friction as f32 * face.spread(), 0.0];
    if surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0 {
        // The radius is the least height of a round held body's centre over the contact.
        let sides = contact.sides.iter().zip([face.arms.low(), face.arms.high()]);
        let round = sides.filter(|(side, _)| side.attitude.form != Form::Faceted && side.body.inverse_mass > 0.0);
        let radius = round.map(|(_, arm)| arm.dot(face.axis.low()).abs()).reduce(lesser).unwrap_or(0.0);
        limits[1] += surface.spin_resistance as f32 * radius;
        limits[2] = surface.rolling_resistance as f32 * radius;
    }
    limits
}

/// Takes out of a lane's face the points that are the queue's, and says whether any that the pair rests on are left.
#[cold]
fn leave_blow(refresh: &mut Refresh, lane: usize, cached: &CachedManifold, facts: &Facts) -> bool {
    let (face, mut rests) = (&mut refresh.faces[lane], false);
    for k in 0..usize::from(cached.count) {
        let speed = f64::from(refresh.closings[k].0[lane]) / facts.period;
        if handover::owner(&Facts { speed, ..*facts }) == Owner::Queue {
            (face.state.0[k], face.state.0[4 + k]) = (Face::NO_GAP, 0.0);
        } else {
            rests |= f64::from(face.state.0[k]) < SINK * facts.size;
        }
    }
    rests
}

/// Moves the base's arm to where a rider that will `travel` so far in a tick meets it, after the share `ahead` of that.
#[inline]
fn lead_arm(face: &mut Face, base: Side, travel: Vec32, [gap, ahead, period]: [f32; 3]) {
    let normal = face.axis.low();
    let slide = (base.attitude.frame().as_quat() * travel).reject_from_normalized(normal);
    // A base that turns rises under what slides outwards on it, and so meets that sooner.
    let rise = base.attitude.spin.cross(slide).dot(normal) * period;
    let ahead = if rise > 0.0 { lesser(ahead, (gap.max(0.0) / rise).sqrt()) } else { ahead };
    let arm = face.arms.low() + slide * ahead;
    face.arms.0[..3].copy_from_slice(&arm.to_array());
}
