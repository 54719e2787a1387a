//! From a cached manifold to this step's face.

use super::contact::{NearPair, Side};
use super::group::Outcome;
use super::lanes::Refresh;
use super::{Narrow, STEP_TRAVEL, Task};
use crate::body::{Behaviour, Crowd, Surface};
use crate::handover::{self, Facts, Owner};
use crate::math::Vec3;
use crate::math::tolerance::{DEEPEST, SEAM, SINK};
use crate::solver::batch::{Batch, Entry, FaceNote, Kind, Watch};
use crate::solver::body::Form;
use crate::solver::cache::append;
use crate::solver::kernel::{Face, Grip, lesser, push_speed};
use crate::solver::manifold::CachedManifold;
use crate::solver::pace::Need;
use glam::Vec3 as Vec32;

/// Steps are shortened until a turn within one takes a point this share of the size off its straight line.
const STEP_SAG: f32 = 0.25;
/// A rim or a curved face sags in every step that it rolls, and not only as it lands, so its sag counts this many times.
const RIM_MARGIN: f32 = 2.5;
/// A thin ellipsoid counts as at most this many times flatter than a ball. The points of its brim do the rest.
const FLATTEST: f32 = 8.0;
/// Steps are shortened until a cylinder rocks on its rim by under this phase in each, in rad.
const STEP_ROCKING: f32 = 0.5;
/// And until a flipper or a catapult turns by under this in each, in rad.
const STEP_FLING: f32 = 0.0125;
/// A pair that whirls at radians a tick may cross edges that are all but parallel, so its sag counts this many times.
const WHIRL_MARGIN: f32 = 12.0;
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
        let mut facts = self.facts([base.body, rider.body], normal, [gap, closing, cached.load()], surface.restitution);
        if self.context.bodies.materials.has_curves() {
            let (pair, arms) = (([base.index, rider.index], cached.materials), refresh.faces[lane].arms);
            surface = self.varied_surface(pair, (normal, [arms.low(), arms.high()]), facts);
            facts.restitution = surface.restitution;
        }
        facts.reacts =
            special && contact.sides.iter().any(|side| self.context.bodies.reacts(&self.context.bodies[side.index]));
        let lands = |k: usize| {
            refresh.faces[lane].state.0[k] > ALOFT * size
                && refresh.faces[lane].state.0[k] < refresh.closings[k].0[lane]
        };
        let may_hit = !cached.touched || (closing > SINK as f32 * size && (0..4).any(lands));
        if !may_hit {
            // Being pushed harder into what it lies on is no blow, unless it bounces.
            facts.sides[0].crowd = facts.sides[0].crowd.max(Crowd::Small);
        }
        if handover::owner(&facts) == Owner::Queue {
            outcome.queued = true;
            if !leave_blow(refresh, lane, cached, &facts) {
                return false;
            }
        }
        let [travel, turn] = refresh.motion(lane);
        if cached.ahead > 0.0 && base.body.inverse_mass > 0.0 {
            let slide = (base.attitude.frame().as_quat() * travel).reject_from_normalized(normal);
            // A base that turns rises under what slides outwards on it, and so meets that sooner.
            let rise = base.attitude.spin.cross(slide).dot(normal) * period;
            let ahead = if rise > 0.0 { lesser(cached.ahead, (gap.max(0.0) / rise).sqrt()) } else { cached.ahead };
            let arm = refresh.faces[lane].arms.low() + slide * ahead;
            refresh.faces[lane].arms.0[..3].copy_from_slice(&arm.to_array());
        }
        let (face, slots) = (&refresh.faces[lane], [base.slot, rider.slot]);
        let drifts = (contact.drift != NearPair::NO_DRIFT) | special;
        let drift =
            if drifts { self.drift_at(contact, face, refresh.middle(lane), travel, cached.ahead) } else { None };
        let kind = if cached.count == 1 { Kind::Spot } else { Kind::Face };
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
        // A point that is leaving along its tangent may still be turned back.
        let bend = 0.5 * lesser(turn.length_squared(), 1.0) * rider.attitude.radius;
        let parts = if gap < closing.max(0.0) + bend + SINK as f32 * size {
            parts(contact, cached, [travel, turn], closing, period)
        } else {
            0.0
        };
        let parts = parts.max(contact.rim_rocking(cached) * period / STEP_ROCKING);
        let parts = if gap < closing.max(0.0) + SINK as f32 * size {
            parts.max(self.fling(contact) * period / STEP_FLING)
        } else {
            parts
        };
        let need = self.need(slots[0].min(slots[1]), face.shares(), normal, [contact.fall, size, cached.load()]);
        // A chord that went on past the arrival would set off for a touch that may never come.
        let arrival = if !cached.touched && gap < closing { contact.arrival } else { f64::INFINITY };
        batch.need(Need { parts, arrival, ..need });
        let is_fresh = !facts.sides[0].is_spent() && !facts.sides[1].is_spent();
        let hit = may_hit.then_some(if is_fresh { surface.restitution as f32 } else { 0.0 });
        let deepest = if base.body.radius.min(rider.body.radius) == 0.0 { SINK } else { LIFTED } as f32;
        let faint = SEAM as f32 * size * self.context.clock.rate as f32;
        append(
            &mut batch.notes,
            FaceNote { cached: ordinal, floor: lesser(-deepest * size, gap + push_speed * period), faint, hit },
        );
        true
    }

    /// How fast a joined body turns as it carries another along, if they are among few, in rad/s. It throws that the way in
    /// which their normal last points.
    #[inline]
    fn fling(&self, contact: &NearPair) -> f32 {
        if contact.sides.iter().any(|side| side.body.crowd != Crowd::Few || side.body.inverse_mass == 0.0) {
            return 0.0;
        }
        let joined = contact.sides.iter().filter(|side| self.context.bodies[side.index].joints > 0);
        joined.map(|side| side.attitude.felt_spin().length()).fold(0.0, f32::max)
    }

    /// As [`Grip::drift`]. `middle` is from the rider's centre, which will `travel` so far in a tick, in the base's frame,
    /// and touches after the share `ahead` of that.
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

/// Into how many steps a tick must be cut for a cached manifold, whose rider would `travel` and `turn` so far against
/// its base.
#[inline]
fn parts(contact: &NearPair, cached: &CachedManifold, [travel, turn]: [Vec32; 2], closing: f32, period: f32) -> f32 {
    let rider = contact.sides[1];
    let (radius, arm) = ((rider.body.radius as f32).max(contact.size), rider.attitude.radius);
    // A flat face keeps its normal, however far the other slides on it.
    let passing = if cached.flat { closing } else { closing.max(travel.length()) };
    // A base that turns swings its normal past what slides on it.
    let base = contact.sides[0];
    let swing =
        if base.body.inverse_mass > 0.0 { base.attitude.felt_spin().length() * period * travel.length() } else { 0.0 };
    // The lowest point of a tilted rim runs round it, and so sinks faster than any one point.
    let curved = (rider.attitude.form == Form::Rocking).then(|| lesser(radius / contact.size, FLATTEST));
    let flatness = contact.rim_flatness(1, cached).or(curved).map_or(1.0, |flatness| RIM_MARGIN * flatness);
    let sag = 0.5 * turn.length_squared() * arm * flatness + swing;
    let sag = if turn.length_squared() > 1.0 { WHIRL_MARGIN * sag } else { sag };
    (passing / (STEP_TRAVEL * radius)).max((sag / (STEP_SAG * contact.size)).sqrt())
}
