//! Finds the joints of the held bodies, and what each asks of its island's pace.

use super::rows::Start;
use super::{JointKind, Joints, LongArm, SWING_X, Strain};
use crate::body::{Crowd, State};
use crate::math::{Quat, Vec3};
use crate::solver::batch::{Batch, Entry, Kind};
use crate::solver::bodies::SolverBodies;
use crate::solver::cache::{LOOK_AHEAD, fetch};
use crate::solver::kernel::{JOINT_FREQUENCY, Parts};
use crate::solver::pace::{FREE_PARTS, Linkage, Need, mass_tier, shares, tier_of};
use crate::solver::{Context, Held};
use glam::Vec3 as Vec32;
use std::ops::Range;

/// An arm is long once its square times the trace of the inverse inertia is over this many inverse masses.
const LONG: f32 = 100.0;
/// Substeps are added until a long arm turns by less than this in each, in rad,
const LONG_TURN: f32 = 0.05;
/// and until any joined body does by less than this. The answer to a push comes round by about that angle.
const MOST_SPIN: f32 = 0.6;
/// Steps are shortened until an arm turns by less than this in each, in rad. Its chord then cuts 3 % off it.
const STEP_TURN: f32 = 0.5;
/// And until a body spins by less than this. Near a whole turn, its chord's axis would follow from the slightest tilt.
const STEP_SPIN: f32 = 4.0;
/// Between unequal masses, substeps are added until the joint gives by under this share of the smaller radius, as a
/// contact may.
const MOST_GIVE: f32 = crate::math::tolerance::SINK as f32;

/// Substeps are added until two anchors that have been knocked apart go under this share of their bodies' radii in
/// each.
const SUBSTEP_OPENING: f32 = 0.005;

/// A body passes a motor's drive on to its other joints if it takes over this share of the motor's impulse. Its island
/// then has twice the substeps, and this many times if it can afford them.
const LINK_SHARE: f32 = 0.2;
const GEARED_HASTE: u32 = 4;
/// That is if the motor could move its two bodies by this share of the larger radius in a tick.
const STRONG_MOTOR: f32 = 0.04;

/// One end of a joint.
pub struct End {
    /// Where its anchor is.
    pub point: Vec3,
    pub rotation: Quat,
    /// From its centre. One that is not held and does not turn counts as centred on its anchor.
    pub arm: Vec32,
    /// These two are zero if it is not held.
    pub inverse_mass: f32,
    pub radius: f32,
    velocity: Vec32,
    spin: Vec32,
    /// Of its inverse inertia over its inverse mass, in 1/m².
    trace: f32,
    /// It is one of few in its island, and is no ball.
    snaps: bool,
}

impl End {
    #[inline(always)]
    fn new(context: &Context, solver_bodies: &SolverBodies, body: u32, slot: u32, anchor: &Vec3) -> Self {
        let Some(solver_body) = solver_bodies.items.get(slot as usize) else {
            return Self::unheld(context, body, anchor);
        };
        let (attitude, inertia) = (&solver_bodies.attitudes[slot as usize], &solver_bodies.inertia[slot as usize].0);
        let arm =
            attitude.rotation * if attitude.centred { *anchor } else { *anchor - context.bodies[body].inertia.centre };
        Self {
            point: solver_body.centre + arm,
            rotation: attitude.rotation,
            arm: arm.as_vec3(),
            inverse_mass: solver_body.inverse_mass,
            radius: solver_body.radius as f32,
            velocity: solver_body.velocity,
            spin: attitude.spin,
            trace: inertia[0] + inertia[3] + inertia[5],
            snaps: solver_body.crowd == Crowd::Few && attitude.radius > 0.0,
        }
    }

    #[inline(never)]
    fn unheld(context: &Context, body: u32, &anchor: &Vec3) -> Self {
        let (State { centre, rotation, velocity, spin }, own) = context
            .bodies
            .get(body)
            .map_or_else(Default::default, |body| (context.state_on_path(body, context.period), body.inertia.centre));
        let (arm, velocity, spin) = (rotation * (anchor - own), velocity.as_vec3(), spin.as_vec3());
        let (point, arm) = (centre + arm, if spin == Vec32::ZERO { Vec32::ZERO } else { arm.as_vec3() });
        Self { point, rotation, arm, inverse_mass: 0.0, radius: 0.0, velocity, spin, trace: 0.0, snaps: false }
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.inverse_mass > 0.0
    }

    /// It moves, but is not held.
    #[inline]
    fn is_carried(&self) -> bool {
        !self.is_held() && (self.velocity != Vec32::ZERO || self.spin != Vec32::ZERO)
    }
}

impl Joints {
    /// Fills `batch` with the joints whose lowest held end is among `slots`.
    pub(in crate::solver) fn gather(
        &self,
        context: &Context,
        held: &[Held],
        solver_bodies: &SolverBodies,
        slots: Range<usize>,
        batch: &mut Batch,
    ) {
        batch.clear();
        let mut joints = std::mem::take(&mut batch.joints);
        for slot in slots {
            for (joint, other) in self.graph.around(held[slot].body) {
                let disabled = || context.bodies.get(other).is_some_and(|other| !other.enabled);
                let other_slot = solver_bodies.slot(other);
                let is_still = |slot: usize| held.get(slot).is_none_or(|held| held.pinned);
                let moves = || !is_still(slot) || !is_still(other_slot as usize);
                if other_slot > slot as u32 && moves() && (other_slot < solver_bodies.still() || !disabled()) {
                    joints.push(joint);
                }
            }
        }
        // What a wild swing will need is there before it comes.
        batch.needs.reserve(joints.len());
        batch.strains.reserve(joints.len());
        batch.long_arms.reserve(2 * joints.len());
        for (at, &joint) in joints.iter().enumerate() {
            if let Some(&coming) = joints.get(at + 2 * LOOK_AHEAD) {
                fetch(&self.items[coming as usize].parts);
                fetch(&self.loads[coming as usize].colour);
            }
            self.enter(context, solver_bodies, joint, batch);
        }
        batch.joints = joints;
    }

    #[inline(always)]
    fn enter(&self, context: &Context, solver_bodies: &SolverBodies, index: u32, batch: &mut Batch) {
        let (joint, loads, bodies) = (&self.items[index as usize], &self.loads[index as usize], self.graph.ends(index));
        let slots = bodies.map(|body| solver_bodies.slot(body).min(solver_bodies.still()));
        let ends = [
            End::new(context, solver_bodies, bodies[0], slots[0], &joint.anchors[0]),
            End::new(context, solver_bodies, bodies[1], slots[1], &joint.anchors[1]),
        ];
        let start = Start { joint, loads, ends, time: context.clock.time, period: context.period };
        let kind = match joint.parts {
            Parts::POINT => Kind::Pivot,
            parts if parts.has(Parts::SLIDES) => Kind::Slide,
            parts if parts.has(Parts::locked(SWING_X)) => Kind::Hinge,
            parts if parts.has(Parts::TURNS) => Kind::Turn,
            _ => Kind::Tie,
        };
        let (at, carrier) = (batch.entries.len() as u32, start.ends.iter().position(End::is_carried));
        batch.carriers.extend(carrier.map(|side| (at, bodies[side])));
        batch.fragile.extend(joint.is_fragile.then_some(at));
        let driven = carrier.is_some() || joint.is_driven;
        let entry = batch.entry(kind, slots, index, loads.colour);
        let torn = start.write(context.bodies.is_planar(), &mut batch.rows);
        let is_strained = start.ask(context, [bodies, slots], torn > 0.0, batch);
        batch.push(
            Entry {
                driven,
                loaded: joint.rubs,
                depth: if is_strained { torn.max(f32::MIN_POSITIVE) } else { torn },
                ..entry
            },
            [],
        );
    }
}

impl Start<'_> {
    /// Tells the batch what the joint needs of its island's pace, and which of its bodies may need ballast.
    /// Says whether it has lately been stiffened.
    #[inline(always)]
    fn ask(&self, context: &Context, [bodies, slots]: [[u32; 2]; 2], is_torn: bool, batch: &mut Batch) -> bool {
        let (Self { joint, ends: [a, b], .. }, period) = (self, self.period as f32);
        let (shares, load) = (shares(a.inverse_mass, b.inverse_mass), Vec32::from_slice(&self.loads.warm));
        let mut need = Need::new(slots[0].min(slots[1]), mass_tier(context.substeps, shares, 0.0), 0.0);
        // A far lighter body that is a link between others would wobble them even under a slight load.
        let is_link = || context.bodies[bodies[usize::from(shares[1] > shares[0])]].joints > 1;
        if need.tier == 1 || (need.tier > 1 && !is_link()) {
            // A soft joint gives by its load over the square of its frequency.
            let give = load.length() / (MOST_GIVE * a.radius.min(b.radius)).max(f32::MIN_POSITIVE);
            need.tier = need.tier.min(tier_of(context.substeps, give.sqrt() * period / JOINT_FREQUENCY as f32));
        }
        let mut strain = self.loads.strain;
        if need.tier > 0 || strain != Strain::default() {
            strain = strain.next(need.tier, context.clock.has_just_ticked());
            need.tier = strain.tier.min(tier_of(context.substeps, f32::INFINITY));
            batch.strains.push((batch.entries.len() as u32, strain));
        }
        let passes_on = |side: usize| shares[side] > LINK_SHARE && context.bodies[bodies[side]].joints > 1;
        // One that its own bodies' weight would turn is only friction, and gives way before anything can swing.
        let is_strong = || {
            let (radius, [force, torque]) = (a.radius.max(b.radius), joint.strengths);
            force.max(torque / radius) * (a.inverse_mass + b.inverse_mass) * period * period > STRONG_MOTOR * radius
        };
        let is_sprung_gear = joint.drive.spring.is_some() && matches!(joint.kind, JointKind::Gear | JointKind::Rack);
        let is_linked = (joint.rubs || is_sprung_gear) && (passes_on(0) || passes_on(1));
        if is_linked && (is_sprung_gear || is_strong()) {
            (need.tier, need.haste, need.linkage) =
                (need.tier.max(1), (GEARED_HASTE * context.substeps) as f32, Linkage::Geared);
        } else if is_linked {
            need.linkage = Linkage::Rubbing;
        }
        // Elsewhere the joint ties a body's turning to the motion of some mass, so it cannot ring, unless another joint
        // pulls against it.
        let is_shared = || a.is_held() && b.is_held() && bodies.iter().all(|&body| context.bodies[body].joints > 1);
        let can_fold = match joint.kind {
            JointKind::Distance | JointKind::Pulley => true,
            JointKind::Gear | JointKind::Rack => false,
            JointKind::Slider => is_shared(),
            JointKind::Weld => joint.drive.target.is_some() || is_shared(),
            _ => a.is_held() && b.is_held(),
        };
        let (speed_squared, h) = (a.velocity.distance_squared(b.velocity), period / context.substeps as f32);
        let radii = a.radius + b.radius;
        if !joint.kind.is_tie()
            && !joint.parts.has(Parts::SLIDES)
            && a.arm.length_squared() + b.arm.length_squared() < radii * radii
        {
            // A blow at the very end of a step reaches the joints only in the next. Long arms have their own rule
            // below.
            let parting = (b.velocity + b.spin.cross(b.arm)).distance_squared(a.velocity + a.spin.cross(a.arm));
            let most = SUBSTEP_OPENING * radii;
            if parting * h * h > most * most {
                need.rounds = parting.sqrt() * period / most;
            }
        }
        if is_torn {
            // Its arms no longer meet, and joints that hold the same bodies would each throw them farther out.
            need.rounds = f32::INFINITY;
        }
        for (side, end) in self.ends.iter().enumerate().filter(|(_, end)| end.is_held()) {
            let arm = if side == 0 && joint.parts.has(Parts::SLIDES) { end.arm + self.span() } else { end.arm };
            let (length_squared, spin_squared) = (arm.length_squared(), end.spin.length_squared());
            if spin_squared * period * period > STEP_TURN * STEP_TURN {
                let (spin, swing) = (spin_squared.sqrt(), end.spin.cross(arm).length());
                let swing = swing / length_squared.sqrt().max(0.5 * end.radius);
                need.parts =
                    need.parts.max(((swing / STEP_TURN).max(spin / STEP_SPIN) * period).min(FREE_PARTS as f32));
            }
            if end.snaps && joint.parts.has(Parts::TURNS) {
                need.parts = need.parts.max(self.snap(&context.bodies[bodies[side]]));
            }
            // Substeps must keep up with its spin, and with that which the energy of the ends' relative speed could
            // give it.
            let (leverage, short, long) =
                (length_squared * end.trace, 1.0 / (MOST_SPIN * MOST_SPIN), 1.0 / (LONG_TURN * LONG_TURN));
            let own = spin_squared * if leverage > LONG { long } else { short };
            let given = if leverage > 1.0 { speed_squared * (shares[side] * leverage * short).min(long) } else { 0.0 };
            if own * h * h > 1.0 || given * h * h > length_squared {
                need.haste = need.haste.max(own.max(given / length_squared).sqrt() * period);
            }
            let (force_squared, speed_squared) =
                if can_fold { (load.length_squared(), speed_squared) } else { (0.0, 0.0) };
            let long = LongArm {
                slot: slots[side],
                arm,
                radius: end.radius,
                share: shares[side],
                force_squared,
                speed_squared,
            };
            if long.may_lack(h, end.trace) {
                batch.long_arms.push(long);
            }
        }
        batch.need(need);
        strain.wary > 0
    }
}
