//! Pairs of any shapes: from their patches to this tick's faces.

use super::{Approach, Narrow, PARTED, REACH, Surfaces};
use crate::body::{Behaviour, Body, OnImpact, State, Surface};
use crate::math::tolerance::{DEEPEST, LEAST_SIZE, SINK};
use crate::math::{Quat, Vec3};
use crate::solver::batch::{Batch, Entry, FaceNote, Kind, Watch};
use crate::solver::graph::NONE;
use crate::solver::kernel::{Face, push_speed};
use crate::solver::movers::{Outline, outline};
use crate::solver::pairs::Pair;
use crate::solver::patch::{Patch, Stance};
use crate::solver::schedule::{UNCOLOURED, contact_tier, shares};
use glam::{Mat3 as Mat32, Quat as Quat32, Vec3 as Vec32};

/// One body of a pair.
pub struct Side<'a> {
    pub index: u32,
    pub body: &'a Body,
    pub state: State,
    /// Its rotation as collisions see it.
    pub frame: Quat,
    /// The still body's if it is not held.
    slot: u32,
    behaviour: &'a Behaviour,
    outline: Outline,
    inverse_mass: f32,
    fall: f32,
}

/// What all of a pair's patches have in common in this tick.
pub struct Contact<'a> {
    /// The base and the rider.
    pub sides: [Side<'a>; 2],
    pub size: f32,
    pair: u32,
    touching: bool,
    /// From the base's frame to the world's.
    frame: Mat32,
    /// The rider's velocity at its centre, and its spin, relative to the base.
    motion: [Vec32; 2],
    /// The part of those that comes from a body that is not held.
    drift: [Vec32; 2],
    /// How the rider has shifted and turned since the patches were found, in the base's frame.
    moved: [Vec32; 2],
    /// Every pair's watch but for the normal and the room.
    watch: Watch,
    fall: f32,
}

/// What becomes of one patch.
#[derive(PartialEq)]
enum Verdict {
    Solved,
    Idle,
    Impact,
}

impl Narrow<'_> {
    fn side(&self, index: u32, slot: u32) -> Side<'_> {
        let body = &self.scene.bodies[index];
        let (state, outline, inverse_mass, fall) = if let Some(mover) = self.movers.items.get(slot as usize) {
            (self.held[slot as usize].state, self.movers.outlines[slot as usize], mover.inverse_mass, mover.fall)
        } else {
            let velocity = body.path.velocity_at(self.scene.time + 0.5 * self.scene.duration);
            let state = State { velocity, ..body.path.state_at(self.scene.time) };
            (state, outline(self.scene, body, state.rotation), 0.0, 0.0)
        };
        let frame = if outline.radius == 0.0 { Quat::IDENTITY } else { state.rotation };
        let (slot, behaviour) = (slot.min(self.movers.still()), &self.scene.bodies.extras(body).behaviour);
        Side { index, body, state, frame, slot, behaviour, outline, inverse_mass, fall }
    }

    /// Deals with a pair of which each side is held or not dynamic.
    pub(super) fn contact(
        &self,
        index: u32,
        pair: &mut Pair,
        slots: [u32; 2],
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) {
        let radii = pair.bodies.map(|body| self.scene.bodies[body].radius);
        let larger = usize::from(radii[1] > radii[0]);
        let sides =
            [self.side(pair.bodies[larger], slots[larger]), self.side(pair.bodies[1 - larger], slots[1 - larger])];
        let offset = sides[1].state.centre - sides[0].state.centre;
        let (mut contact, travel) = Contact::new(sides, index, pair.touching, self.scene.duration);
        let (sink, margin) = (SINK as f32 * contact.size, REACH * contact.size + travel + contact.fall);
        pair.loads = [0.0; 4];

        let clear = (offset.length() - (radii[0] + radii[1])) as f32;
        if clear > margin {
            batch.renewed.extend((pair.patches != NONE).then_some((index, 0)));
            batch.watches.push(Watch { room: clear + sink, ..contact.watch });
            return batch.set_touching(pair, false);
        }

        let [base, rider] = &contact.sides;
        let turns = rider.outline.radius > 0.0;
        let rotation = if turns { (base.frame.conjugate() * rider.frame).as_quat() } else { Quat32::IDENTITY };
        let stance = Stance { offset: base.frame.conjugate() * offset, rotation, margin, play: 0.0 };
        let reach = self.patches.items.get(pair.patches as usize).and_then(|old| contact.reuse(&old.stance, &stance));

        let (mut least_gap, mut impact) = (f32::INFINITY, false);
        let mut consider = |patch: &Patch, ordinal: u32, batch: &mut Batch| {
            let verdict = self.consider(&contact, patch, ordinal, &mut least_gap, surfaces, batch);
            impact |= verdict == Verdict::Impact;
            verdict == Verdict::Solved
        };
        let reach = if let Some(reach) = reach {
            for (ordinal, (at, patch)) in (0..).zip(self.patches.chain(pair.patches)) {
                if !consider(patch, ordinal, batch) && patch.colour != UNCOLOURED {
                    batch.idle.push(at);
                }
            }
            reach
        } else {
            let first = batch.fresh.len();
            self.find_patches(&contact, stance, pair.patches, batch);
            let mut fresh = std::mem::take(&mut batch.fresh);
            for (ordinal, patch) in (0..).zip(&mut fresh[first..]) {
                if !consider(patch, ordinal, batch) {
                    patch.unload();
                }
            }
            batch.renewed.push((index, (fresh.len() - first) as u32));
            batch.fresh = fresh;
            batch.fresh[first].stance.margin
        };
        if impact {
            batch.suspect(pair.bodies, slots[0] != NONE, false);
        } else {
            batch.watches.push(Watch { room: reach + sink, ..contact.watch });
        }
        if least_gap > PARTED * contact.size {
            batch.set_touching(pair, false);
        }
    }

    fn consider(
        &self,
        contact: &Contact,
        patch: &Patch,
        ordinal: u32,
        least_gap: &mut f32,
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) -> Verdict {
        if patch.count == 0 {
            return Verdict::Idle;
        }
        let ([base, rider], duration, size) = (&contact.sides, self.scene.duration as f32, contact.size);
        let (normal, count) = (contact.frame * patch.normal, usize::from(patch.count));
        let (mut points, mut gaps) = ([Vec32::ZERO; 4], Face::NO_GAPS);
        let (shifted, tilt) = (patch.normal.dot(contact.moved[0]), patch.normal.cross(contact.moved[1]));
        let (parting, swing) = (normal.dot(contact.motion[0]), normal.cross(contact.motion[1]));
        let (mut gap, mut closing) = (f32::INFINITY, f32::NEG_INFINITY);
        for k in 0..count {
            points[k] = contact.frame * patch.points[k];
            gaps[k] = patch.gaps[k] + (shifted + tilt.dot(patch.points[k]));
            let closes = -(parting + swing.dot(points[k])) * duration;
            gap = if gaps[k] < gap { gaps[k] } else { gap };
            if gaps[k] < REACH * size + closes.max(0.0) + contact.fall && closes > closing {
                closing = closes;
            }
        }
        if contact.lets_through(normal, gap) {
            return Verdict::Idle;
        }
        *least_gap = least_gap.min(gap);
        if closing == f32::NEG_INFINITY {
            batch.watches.push(Watch { normal, room: gap + SINK as f32 * size, ..contact.watch });
            return Verdict::Idle;
        }
        let surface = surfaces.of(self.scene, patch.materials);
        let reacts = |side: &Side| side.behaviour.kick > 0.0 || side.behaviour.on_impact == OnImpact::Vanish;
        let approach = Approach {
            closing,
            gap,
            size,
            restitution: surface.restitution as f32,
            resisted: patch.load() * duration * duration,
            reacts: reacts(base) || reacts(rider),
            frozen: base.body.frozen || rider.body.frozen,
        };
        if approach.is_impact() {
            return Verdict::Impact;
        }

        let face = self.face(contact, patch, surface, normal, &points[..count], gaps, gap);
        let kind = if count == 1 { Kind::Spot } else { Kind::Face };
        let entry = Entry {
            depth: -gap,
            tier: contact_tier(self.scene.substeps, face.shares, contact.fall / size),
            driven: face.drift != [Vec32::ZERO; 2],
            ..batch.entry(kind, contact.watch.slots, contact.pair, patch.colour)
        };
        batch.push(entry, &face.rows());
        let floor = (-DEEPEST as f32 * size).min(gap - SINK as f32 * size);
        let swept = 0.5 * contact.watch.drift[1].length_squared() * (contact.watch.offset + points[0]).length();
        batch.notes.push(FaceNote { patch: ordinal, floor: floor + swept });
        Verdict::Solved
    }

    /// `points` are from the rider's centre, and `gap` is the least of `gaps`.
    #[allow(clippy::too_many_arguments)]
    #[inline]
    fn face(
        &self,
        contact: &Contact,
        patch: &Patch,
        surface: &Surface,
        normal: Vec32,
        points: &[Vec32],
        gaps: [f32; 4],
        gap: f32,
    ) -> Face {
        let (tangent, across) = normal.any_orthonormal_pair();
        let (mut middle, mut arms, mut spread) = (points[0], [[0.0; 4]; 2], 0.0);
        if points.len() > 1 {
            // Friction acts amid the points that are about as deep as the deepest.
            let fade = 1.0 / (SINK as f32 * contact.size);
            let weights = gaps.map(|own| (2.0 - (own - gap) * fade).clamp(0.0, 1.0));
            let scale = 1.0 / ((weights[0] + weights[1]) + (weights[2] + weights[3]));
            middle = points.iter().zip(weights).map(|(&point, weight)| point * weight).sum::<Vec32>() * scale;
            for (k, &point) in points.iter().enumerate() {
                (arms[0][k], arms[1][k]) = (across.dot(point - middle), -tangent.dot(point - middle));
                spread += weights[k] * (arms[0][k] * arms[0][k] + arms[1][k] * arms[1][k]);
            }
            spread = (spread * scale).sqrt();
        }
        let [base, rider] = &contact.sides;
        let levers = [contact.watch.offset + middle, middle];
        let resists = surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0;
        let radius = if resists { self.rolling_radius(contact, levers, normal) } else { 0.0 };
        let friction = surface.friction as f32;

        let mut drift = [contact.drift[0] + contact.drift[1].cross(middle), contact.drift[1]];
        if base.body.extras != 0 || rider.body.extras != 0 {
            let skin = |side: &Side| (side.state.rotation * side.behaviour.surface_velocity).as_vec3();
            drift[0] += (skin(rider) - skin(base)).reject_from_normalized(normal);
        }
        let lever = |side: usize| if contact.sides[side].inverse_mass > 0.0 { levers[side] } else { Vec32::ZERO };
        Face {
            normal,
            tangent,
            levers: [lever(0), lever(1)],
            shares: shares(base.inverse_mass, rider.inverse_mass),
            count: patch.count,
            arms,
            gaps,
            loads: patch.loads,
            grip: patch.friction,
            torque: patch.torque,
            limits: [
                friction,
                friction * spread + surface.spin_resistance as f32 * radius,
                surface.rolling_resistance as f32 * radius,
            ],
            push_speed: push_speed(contact.size),
            drift,
        }
    }

    /// The least height of a round dynamic body's centre over the contact, or zero if there is no such body.
    fn rolling_radius(&self, contact: &Contact, levers: [Vec32; 2], normal: Vec32) -> f32 {
        let is_round = |side: &Side| side.body.is_dynamic() && !self.scene.solid(side.body).is_faceted();
        let round = contact.sides.iter().zip(levers).filter(|(side, _)| is_round(side));
        round.map(|(_, lever)| lever.dot(normal).abs()).reduce(f32::min).unwrap_or(0.0)
    }
}

impl<'a> Contact<'a> {
    /// Also returns how far the outlines could move relative to each other in the tick, in m.
    #[inline]
    fn new(sides: [Side<'a>; 2], pair: u32, touching: bool, duration: f64) -> (Self, f32) {
        let [base, rider] = &sides;
        let (offset, tick) = ((rider.state.centre - base.state.centre).as_vec3(), duration as f32);
        let spins = [base.state.spin.as_vec3(), rider.state.spin.as_vec3()];
        let felt = [base.outline.felt(spins[0]), rider.outline.felt(spins[1])];
        let relative =
            |velocity: Vec3, spins: [Vec32; 2]| [velocity.as_vec3() - spins[0].cross(offset), spins[1] - spins[0]];
        let unheld = |spins: [Vec32; 2]| match (base.inverse_mass > 0.0, rider.inverse_mass > 0.0) {
            (false, _) => relative(-base.state.velocity, [spins[0], Vec32::ZERO]),
            (_, false) => relative(rider.state.velocity, [Vec32::ZERO, spins[1]]),
            _ => [Vec32::ZERO; 2],
        };
        let velocity = rider.state.velocity - base.state.velocity;
        let [sliding, turning] = relative(velocity, felt);
        let watch = Watch {
            pair,
            slots: [base.slot, rider.slot],
            room: 0.0,
            offset,
            normal: Vec32::ZERO,
            drift: unheld(felt).map(|rate| rate * tick),
            radius: rider.outline.radius,
        };
        let contact = Self {
            size: base.body.size.min(rider.body.size).max(LEAST_SIZE) as f32,
            pair,
            touching,
            frame: Mat32::from_quat(base.frame.as_quat()),
            motion: relative(velocity, spins),
            drift: unheld(spins),
            moved: [Vec32::ZERO; 2],
            watch,
            fall: base.fall.max(rider.fall),
            sides,
        };
        (contact, (sliding.length() + turning.length() * watch.radius) * tick)
    }

    /// If patches found at the `old` stance will do, notes the movement since, and returns the gap within which they
    /// are still all that there is.
    #[inline]
    fn reuse(&mut self, old: &Stance, now: &Stance) -> Option<f32> {
        let (shift, turn) = ((now.offset - old.offset).as_vec3(), now.rotation * old.rotation.conjugate());
        let angle = turn.xyz() * 2.0_f32.copysign(turn.w);
        // Twice the sine of the half angle is at least 2/π of the angle.
        let moved = shift.length() + angle.length() * self.watch.radius * std::f32::consts::FRAC_PI_2;
        (moved <= old.play && now.margin + moved <= old.margin).then(|| {
            self.moved = [shift, angle];
            old.margin - moved
        })
    }

    /// Whether a one-way body ignores this manifold: it faces the open way, or the other body is still on its way
    /// through.
    #[inline]
    fn lets_through(&self, normal: Vec32, gap: f32) -> bool {
        self.sides.iter().zip([normal, -normal]).any(|(side, outward)| {
            side.body.extras != 0
                && side.behaviour.one_way != Vec3::ZERO
                && ((side.state.rotation * side.behaviour.one_way).dot(outward.as_dvec3()) <= 0.0
                    || (!self.touching && gap < -DEEPEST as f32 * self.size))
        })
    }
}
