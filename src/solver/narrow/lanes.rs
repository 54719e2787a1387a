//! The arithmetic that brings kept cached manifolds up to date, for [`LANES`] pairs at once.

use super::REACH;
use super::contact::NearPair;
use crate::math::{Rotor, tolerance::SINK};
use crate::solver::kernel::{Column, Face, LANES, Lanes, Row, Wide, Wide3, dispatch};
use crate::solver::manifold::{CachedManifold, Stance};
use fearless_simd::{Level, Simd};
use glam::{Quat as Quat32, Vec3 as Vec32};

/// A turn moves points along straight lines only so far, in rad. No contact is looked for beyond it.
const FARTHEST_TURN: f32 = 1.0;

/// Pairs side by side. Vectors are in the base's frame, unless they say otherwise.
#[derive(Default)]
pub struct Refresh {
    /// The base's frame, and the rider's within it.
    frames: [[Column; 4]; 2],
    /// From the base's centre to the rider's, in the world's frame.
    offset: [Column; 3],
    size: Column,
    fall: Column,
    shares: [Column; 2],
    /// The rider's shift and turn relative to the base over the tick, as they move now and as their outlines feel it.
    motion: [[Column; 3]; 2],
    /// How it has shifted and turned since the cached manifolds were found.
    moved: [[Column; 3]; 2],
    /// The share of the tick that is looked ahead: all of it, unless the pair spins fast.
    pub look: Column,
    /// The gap within which the solver needs every manifold, in m.
    pub margin: Column,
    /// No manifold but those of the cached manifolds lies within this gap. It is negative if they must be found again.
    pub known: Column,

    /// If they have none, the normal in the world's frame along which that gap lies, or zero.
    axis: [Column; 3],
    /// The lengths of that shift and turn, and of the base's own turn.
    lengths: [Column; 3],

    /// Of the cached manifolds last placed: the least gap, and the most that a point within reach would close in the
    /// tick, which is minus infinity if there is none.
    pub gap: Column,
    pub closing: Column,
    /// How far each point would close.
    pub closings: [Column; 4],
    /// From the rider's centre to where friction acts, in the world's frame.
    middle: [Column; 3],
    pub faces: [Face; LANES],
}

/// A rotation, or none where `radius` says that the outline feels none.
#[inline(always)]
fn felt<S: Simd>(Rotor { vector, scalar }: Rotor<Wide<S>>, radius: Wide<S>) -> Rotor<Wide<S>> {
    let (turns, zero) = (radius.above(radius.like(0.0)), radius.like(0.0));
    Rotor { vector: turns.pick3(vector, zero), scalar: turns.pick(scalar, radius.like(1.0)) }
}

#[inline]
fn vector(columns: &[Column; 3], lane: usize) -> Vec32 {
    Vec32::new(columns[0].0[lane], columns[1].0[lane], columns[2].0[lane])
}

impl Refresh {
    /// Works out how each pair moves, and whether its cached manifolds can be kept. There is at least one, and `old`
    /// has the first of each.
    pub fn relate(&mut self, level: Level, contacts: &[NearPair], old: &[&CachedManifold; LANES], duration: f32) {
        let all = std::array::from_fn(|lane| &contacts[lane.min(contacts.len() - 1)]);
        dispatch!(level, simd => for lanes in Lanes::over(simd, contacts.len() as u8) {
            self.relate_lanes(lanes, &all, old, duration);
        });
    }

    /// Makes a face of one cached manifold for each of the first `used` pairs.
    pub fn place(&mut self, (level, planar): (Level, bool), manifolds: &[&CachedManifold; LANES], used: u8) {
        dispatch!(level, simd => for lanes in Lanes::over(simd, used) {
            self.place_lanes(lanes, manifolds, planar);
        });
    }

    /// The rider's rotation in the base's frame.
    #[inline]
    pub fn rotation(&self, lane: usize) -> Quat32 {
        Quat32::from_array(self.frames[1].each_ref().map(|column| column.0[lane]))
    }

    #[inline]
    pub fn motion(&self, lane: usize) -> [Vec32; 2] {
        [vector(&self.motion[0], lane), vector(&self.motion[1], lane)]
    }

    #[inline]
    pub fn lengths(&self, lane: usize) -> [f32; 3] {
        vector(&self.lengths, lane).into()
    }

    #[inline]
    pub fn axis(&self, lane: usize) -> Vec32 {
        vector(&self.axis, lane)
    }

    #[inline]
    pub fn middle(&self, lane: usize) -> Vec32 {
        vector(&self.middle, lane)
    }

    /// For a pair whose cached manifolds have been found anew.
    #[inline]
    pub fn set_moved(&mut self, lane: usize, moved: [Vec32; 2]) {
        for (columns, vector) in self.moved.iter_mut().zip(moved) {
            [columns[0].0[lane], columns[1].0[lane], columns[2].0[lane]] = vector.to_array();
        }
    }

    #[inline(always)]
    fn relate_lanes<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        contacts: &[&NearPair; LANES],
        old: &[&CachedManifold; LANES],
        duration: f32,
    ) {
        let attitude = |lane: usize, side: usize| contacts[lane].sides[side].attitude;
        let (base_velocity, base_inverse, base_spin, _) = Wide3::split(lanes.gather(|k| attitude(k, 0).motion));
        let (velocity, inverse, spin, radius) = Wide3::split(lanes.gather(|k| attitude(k, 1).motion));
        let ([a, b, c, d, ..], [e, f, g, h, ..]) =
            (lanes.gather(|k| attitude(k, 0).turn), lanes.gather(|k| attitude(k, 1).turn));
        let (offset, size, shift, fall) = Wide3::split(
            lanes.gather(|k| Row::new(contacts[k].offset, contacts[k].size, contacts[k].shift, contacts[k].fall)),
        );
        let [x, y, z, w, old_margin, play, ..] = lanes.gather(|k| {
            Row::join(old[k].stance.rotation.to_array(), [old[k].stance.margin, old[k].stance.play, 0.0, 0.0])
        });
        let (normal, ..) = Wide3::split(lanes.gather(|k| Row::new(old[k].normal, old[k].ahead, Vec32::ZERO, 0.0)));

        let (frame, zero) = (Rotor { vector: Wide3::new(a, b, c), scalar: d }, lanes.splat(0.0));
        let own = felt(frame.inverse() * Rotor { vector: Wide3::new(e, f, g), scalar: h }, radius);
        let travel = frame.inverse().turn(velocity - base_velocity - base_spin.cross(offset)) * duration;
        let angle = frame.inverse().turn(spin - base_spin) * duration;
        let look = (angle.dot(angle) * (radius * radius)).shrink_to(radius * FARTHEST_TURN);
        let [far, round] = [travel.dot(travel).sqrt(), angle.dot(angle).sqrt()];
        let near = size * REACH + round * radius * look + fall;
        lanes.set(&mut self.look, look);
        lanes.set_all(&mut self.lengths, [far, round, base_spin.dot(base_spin).sqrt() * duration]);

        let change = own * Rotor { vector: Wide3::new(x, y, z), scalar: w }.inverse();
        let turn = change.vector * lanes.splat(0.0).above(change.scalar).pick(lanes.splat(-2.0), lanes.splat(2.0));
        // A turn moves a point by a chord, which is at most its radius times twice the sine of the half angle.
        let axis = play.above(lanes.splat(Stance::APART.next_down())).pick3(normal, zero);
        // If a plane parts the pair, only what crosses it counts.
        let has_axis = axis.dot(axis).above(zero);
        let moved = has_axis.pick(-axis.dot(shift), shift.dot(shift).sqrt()) + turn.dot(turn).sqrt() * radius;
        let needed = near + has_axis.pick((-axis.dot(travel)).max(zero), far) * look;
        let (known, stale) = (old_margin - moved, lanes.splat(-1.0));
        lanes.set(&mut self.known, play.above(moved).pick(known.above(needed).pick(known, stale), stale));
        lanes.set(&mut self.margin, near + far * look);
        lanes.set3(&mut self.axis, frame.turn(axis));
        for (columns, Rotor { vector, scalar }) in self.frames.iter_mut().zip([frame, own]) {
            lanes.set_all(columns, [vector.x, vector.y, vector.z, scalar]);
        }
        lanes.set3(&mut self.offset, offset);
        lanes.set(&mut self.size, size);
        lanes.set(&mut self.fall, fall);
        lanes.set(&mut self.shares[0], base_inverse / (base_inverse + inverse));
        lanes.set(&mut self.shares[1], inverse / (base_inverse + inverse));
        lanes.set3(&mut self.motion[0], travel);
        lanes.set3(&mut self.motion[1], angle);
        lanes.set3(&mut self.moved[0], shift);
        lanes.set3(&mut self.moved[1], turn);
    }

    #[inline(always)]
    fn place_lanes<S: Simd>(&mut self, lanes: Lanes<S>, manifolds: &[&CachedManifold; LANES], planar: bool) {
        let xy = lanes.gather(|k| Row::join(manifolds[k].points[0], manifolds[k].points[1]));
        let z_gap = lanes.gather(|k| Row::join(manifolds[k].points[2], manifolds[k].gaps));
        let rest = lanes
            .gather(|k| Row::join(manifolds[k].normal.extend(manifolds[k].count.into()).into(), manifolds[k].loads));
        let (normal, count, size, zero) =
            (Wide3::new(rest[0], rest[1], rest[2]), rest[3], lanes.get(&self.size), lanes.splat(0.0));

        let (opening, opened) = (normal.cross(lanes.get3(&self.moved[1])), normal.dot(lanes.get3(&self.moved[0])));
        let (nearing, parts) = (lanes.get3(&self.motion[1]).cross(normal), normal.dot(lanes.get3(&self.motion[0])));
        let (reach, mut closing) = (size * REACH + lanes.get(&self.fall), lanes.splat(f32::NEG_INFINITY));
        let (mut points, mut gaps) = ([normal; 4], [zero; 4]);
        for k in 0..4 {
            points[k] = Wide3::new(xy[k], xy[4 + k], z_gap[k]);
            let gap = z_gap[4 + k] + (points[k].dot(opening) + opened);
            gaps[k] = count.above(lanes.splat(k as f32)).pick(gap, lanes.splat(Face::NO_GAP));
            let closes = points[k].dot(nearing) - parts;
            lanes.set(&mut self.closings[k], closes);
            closing =
                (reach + closes.max(zero) * lanes.get(&self.look)).above(gaps[k]).pick(closes.max(closing), closing);
        }
        let least = gaps[0].min(gaps[1]).min(gaps[2].min(gaps[3]));

        // Friction acts amid the points that are about as deep as the deepest. Under a crushing load others bear some
        // of it too.
        let (fade, per_load) =
            ((size * SINK as f32).inverse(), rest[4].max(rest[5]).max(rest[6].max(rest[7])).inverse());
        let (mut weights, mut total, mut middle) = ([zero; 4], zero, Wide3::new(zero, zero, zero));
        for k in 0..4 {
            let borne = zero.above(gaps[k]).pick(rest[4 + k] * per_load, zero);
            weights[k] = ((least - gaps[k]) * fade + 2.0).max(borne).min(lanes.splat(1.0));
            total += weights[k];
            middle += points[k] * weights[k];
        }

        let (frame, scale) = (lanes.get_rotor(&self.frames[0]), total.inverse());
        let (middle, outward) = (middle * scale, frame.turn(normal));
        let tangent = frame.inverse().turn(Face::tangent(outward, planar));
        let (across, mut spans, mut spread) = (normal.cross(tangent), [zero; 8], zero);
        for k in 0..4 {
            (spans[k], spans[4 + k]) = (across.dot(points[k] - middle), tangent.dot(middle - points[k]));
            spread += (spans[k] * spans[k] + spans[4 + k] * spans[4 + k]) * weights[k];
        }

        let (middle, shares) = (frame.turn(middle), [lanes.get(&self.shares[0]), lanes.get(&self.shares[1])]);
        let a = shares[0].above(zero).pick3(lanes.get3(&self.offset) + middle - outward * least.max(zero), zero);
        let b = shares[1].above(zero).pick3(middle, zero);
        lanes.set(&mut self.gap, least);
        lanes.set(&mut self.closing, closing);
        lanes.set3(&mut self.middle, middle);
        let (faces, spread) = (&mut self.faces, (spread * scale).sqrt());
        let axis = [outward.x, outward.y, outward.z, count, shares[0], shares[1], zero, zero];
        lanes.scatter(axis, |k, row| faces[k].axis = row);
        lanes.scatter([a.x, a.y, a.z, zero, b.x, b.y, b.z, spread], |k, row| faces[k].arms = row);
        let state = [gaps[0], gaps[1], gaps[2], gaps[3], rest[4], rest[5], rest[6], rest[7]];
        lanes.scatter(state, |k, row| faces[k].state = row);
        lanes.scatter(spans, |k, row| faces[k].spans = row);
    }
}
