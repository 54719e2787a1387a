//! From a patch to this tick's face.

use super::contact::{Contact, Side};
use super::{Approach, Narrow, REACH, Surfaces};
use crate::body::{Behaviour, OnImpact, Surface};
use crate::math::Vec3;
use crate::math::tolerance::{DEEPEST, SINK};
use crate::solver::batch::{Batch, Entry, FaceNote, Kind, Watch};
use crate::solver::kernel::{Face, push_speed};
use crate::solver::patch::Patch;
use crate::solver::schedule::{contact_tier, shares};
use glam::{Mat3 as Mat32, Vec3 as Vec32};
use std::array::from_fn;

/// What becomes of one patch.
#[derive(PartialEq)]
pub enum Verdict {
    Solved,
    Idle,
    Impact,
}

/// A patch's points coordinate by coordinate, which lets the compiler work on all four at once.
struct Points([[f32; 4]; 3]);

impl Points {
    #[inline]
    fn dot(&self, vector: Vec32, plus: f32) -> [f32; 4] {
        let [x, y, z] = &self.0;
        from_fn(|k| x[k] * vector.x + y[k] * vector.y + z[k] * vector.z + plus)
    }
}

#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn fold([a, b, c, d]: [f32; 4], join: impl Fn(f32, f32) -> f32) -> f32 {
    join(join(a, c), join(b, d))
}

impl Narrow<'_> {
    /// `ordinal` says which of its pair's patches this is.
    pub(super) fn consider(
        &self,
        contact: &mut Contact,
        patch: &Patch,
        ordinal: u32,
        surfaces: &mut Surfaces,
        batch: &mut Batch,
    ) -> Verdict {
        let ([base, rider], duration, size) = (contact.sides, self.scene.duration as f32, contact.size);
        let frame = Mat32::from_quat(base.attitude.frame().as_quat());
        let (normal, points) = (frame * patch.normal, Points(from_fn(|axis| from_fn(|k| patch.points[k][axis]))));
        let opened = points.dot(patch.normal.cross(contact.moved[1]), patch.normal.dot(contact.moved[0]));
        let gaps: [f32; 4] = from_fn(|k| if k < patch.count.into() { patch.gaps[k] + opened[k] } else { Face::NO_GAP });
        let closes = points.dot(frame.transpose() * contact.motion[1].cross(normal), -normal.dot(contact.motion[0]));
        let reach = REACH * size + contact.fall;
        let near = from_fn(|k| if gaps[k] < reach + greater(closes[k], 0.0) { closes[k] } else { f32::NEG_INFINITY });
        let (gap, closing) = (fold(gaps, lesser), fold(near, greater));

        let special = base.attitude.special || rider.attitude.special;
        if special && self.lets_through(contact, normal, gap) {
            return Verdict::Idle;
        }
        contact.gap = lesser(contact.gap, gap);
        if closing == f32::NEG_INFINITY {
            batch.watches.push(Watch { normal, room: gap + SINK as f32 * size, ..contact.watch });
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
            frozen: base.mover.frozen || rider.mover.frozen,
        };
        if approach.is_impact() {
            return Verdict::Impact;
        }

        let mut face = face(contact, patch, surface, &frame, &points, gaps);
        if face.drift[1] != Vec32::ZERO {
            // A point of a turning body moves on an arc, so what rides on it must follow the chord. The divisor bounds that at any spin.
            let (half, point) = (face.drift[1] * (0.5 * duration), face.levers[0] + face.levers[1]);
            let bend = if base.mover.inverse_mass == 0.0 {
                -half.cross(face.drift[1].cross(contact.watch.offset + point))
            } else {
                half.cross(face.drift[1].cross(point - contact.watch.offset))
            };
            face.drift[0] += bend / (1.0 + half.length_squared());
        }
        if special {
            let skin = |side: Side| (side.attitude.rotation * self.behaviour(side).surface_velocity).as_vec3();
            face.drift[0] += (skin(rider) - skin(base)).reject_from_normalized(normal);
        }
        let kind = if patch.count == 1 { Kind::Spot } else { Kind::Face };
        let entry = Entry {
            depth: -gap,
            tier: contact_tier(self.scene.substeps, face.shares, contact.fall / size),
            driven: face.drift != [Vec32::ZERO; 2],
            ..batch.entry(kind, contact.watch.slots, contact.watch.pair, patch.colour)
        };
        batch.push(entry, face.rows());
        let mut floor = lesser(-DEEPEST as f32 * size, gap - SINK as f32 * size);
        if entry.driven {
            let from_base = contact.watch.offset + frame * patch.points[0];
            floor += 0.5 * contact.watch.drift[1].length_squared() * from_base.length();
        }
        batch.notes.push(FaceNote { patch: ordinal, floor });
        Verdict::Solved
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

/// `frame` is the base's, and `gaps` are the present ones.
#[inline]
fn face(contact: &Contact, patch: &Patch, surface: &Surface, frame: &Mat32, points: &Points, gaps: [f32; 4]) -> Face {
    let (tangent, across) = patch.normal.any_orthonormal_pair();
    let (mut middle, mut arms, mut spread) = (patch.points[0], [[0.0; 4]; 2], 0.0);
    if patch.count > 1 {
        // Friction acts amid the points that are about as deep as the deepest.
        let (least, fade) = (fold(gaps, lesser), 1.0 / (SINK as f32 * contact.size));
        let weights = gaps.map(|gap| lesser(greater(2.0 - (gap - least) * fade, 0.0), 1.0));
        let scale = 1.0 / fold(weights, |a, b| a + b);
        let mean = |values: [f32; 4]| fold(from_fn(|k| values[k] * weights[k]), |a, b| a + b) * scale;
        middle = Vec32::from_array(points.0.map(mean));
        arms = [points.dot(across, -across.dot(middle)), points.dot(-tangent, tangent.dot(middle))];
        spread = mean(from_fn(|k| arms[0][k] * arms[0][k] + arms[1][k] * arms[1][k])).sqrt();
    }
    let ([base, rider], normal, middle) = (contact.sides, *frame * patch.normal, *frame * middle);
    let lever = |side: Side, lever: Vec32| if side.mover.inverse_mass > 0.0 { lever } else { Vec32::ZERO };
    let levers = [lever(base, contact.watch.offset + middle), lever(rider, middle)];
    let mut limits = [surface.friction as f32, surface.friction as f32 * spread, 0.0];
    if surface.rolling_resistance > 0.0 || surface.spin_resistance > 0.0 {
        // The radius is the least height of a round held body's centre over the contact.
        let sides = contact.sides.iter().zip(levers);
        let round = sides.filter(|(side, _)| side.attitude.round && side.mover.inverse_mass > 0.0);
        let radius = round.map(|(_, lever)| lever.dot(normal).abs()).reduce(lesser).unwrap_or(0.0);
        limits[1] += surface.spin_resistance as f32 * radius;
        limits[2] = surface.rolling_resistance as f32 * radius;
    }
    let [velocity, spin] = contact.drift([base.attitude.spin, rider.attitude.spin]);
    Face {
        normal,
        tangent: *frame * tangent,
        levers,
        shares: shares(base.mover.inverse_mass, rider.mover.inverse_mass),
        count: patch.count,
        arms,
        gaps,
        loads: patch.loads,
        grip: patch.friction,
        torque: patch.torque,
        limits,
        push_speed: push_speed(contact.size),
        drift: [velocity + spin.cross(middle), spin],
    }
}
