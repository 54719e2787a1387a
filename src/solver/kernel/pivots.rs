//! Pivots with no limit, motor or spring.

use super::bodies::{Board, Mobility, Motion};
use super::wide::{Column, LANES, Lanes, Row, Wide3};
use super::{Bundle, Sources, Substep};
use fearless_simd::Simd;
use glam::Vec3 as Vec32;

/// A pivot of the elimination under this share of its diagonal entry is rounding: locks forbid that motion.
const SINGULAR: f32 = 1e-5;
/// A joint whose arm swings by more than this in a substep, in rad, starts the next one cold. On the turned arm its
/// last impulse would spin the body further, and so call for a greater one. A cold correction can only take energy.
pub const WILD_TURN: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Pivots {
    slots: [[u32; LANES]; 2],
    shares: [Column; 2],
    /// From each body's centre to its anchor.
    arms: [[Column; 3]; 2],
    impulse: [Column; 3],
    /// The inverse effective mass as L·D·Lᵀ: L's yx, zx and zy, and the inverse of D.
    lower: [Column; 3],
    diagonal: [Column; 3],
    /// The relative velocity of the anchors that the next substep should cancel, beyond that which they have.
    bias: [Column; 3],
    /// The arms, and the second centre less the first, at the tick's start.
    first_levers: [[Column; 3]; 2],
    offset: [Column; 3],
    /// The sum of the substeps' impulses.
    total: [Column; 3],
    used: u8,
}

/// The two bodies of each lane.
struct Ends<S: Simd> {
    mobility: [Mobility<S>; 2],
    motion: [Motion<S>; 2],
}

impl Pivots {
    /// A pivot's rows. `load` is the warm start: its force over the reduced mass.
    #[inline]
    pub fn rows(arms: [Vec32; 2], offset: Vec32, shares: [f32; 2], load: Vec32) -> [Row; 2] {
        [Row::new(arms[0], shares[0], arms[1], shares[1]), Row::new(offset, 0.0, load, 0.0)]
    }

    /// A lane's last impulse, and the sum over the tick.
    #[inline]
    pub fn outcome(&self, lane: usize) -> [Vec32; 2] {
        [&self.impulse, &self.total].map(|columns| Vec32::from_array(columns.each_ref().map(|column| column.0[lane])))
    }

    #[inline(always)]
    fn ends<S: Simd>(&self, lanes: Lanes<S>, board: &Board) -> Ends<S> {
        let [a, b] = &self.slots;
        Ends {
            mobility: [
                board.mobility(lanes, a, lanes.get(&self.shares[0])),
                board.mobility(lanes, b, lanes.get(&self.shares[1])),
            ],
            motion: [board.motion(lanes, a), board.motion(lanes, b)],
        }
    }

    /// Stores the arms, and factors the inverse effective mass for them.
    #[inline(always)]
    fn aim<S: Simd>(&mut self, lanes: Lanes<S>, ends: &Ends<S>, arms: [Wide3<S>; 2]) {
        let (zero, linear) = (lanes.splat(0.0), ends.mobility[0].linear + ends.mobility[1].linear);
        let (mut xx, mut yy, mut zz, mut yx, mut zx, mut zy) = (linear.x, linear.y, linear.z, zero, zero, zero);
        for ((mobility, r), stored) in ends.mobility.iter().zip(arms).zip(&mut self.arms) {
            let x = mobility.turn(Wide3::new(zero, r.z, -r.y)).cross(r);
            let y = mobility.turn(Wide3::new(-r.z, zero, r.x)).cross(r);
            let z = mobility.turn(Wide3::new(r.y, -r.x, zero)).cross(r);
            (xx, yx, zx, yy, zy, zz) = (xx + x.x, yx + x.y, zx + x.z, yy + y.y, zy + y.z, zz + z.z);
            lanes.set3(stored, r);
        }
        let dx = xx.inverse();
        let (l_yx, l_zx) = (yx * dx, zx * dx);
        let (dy, zy) = ((yy - l_yx * yx).inverse_above(yy * SINGULAR + f32::MIN_POSITIVE), zy - l_zx * yx);
        let dz = (zz - l_zx * zx - zy * dy * zy).inverse_above(zz * SINGULAR + f32::MIN_POSITIVE);
        lanes.set3(&mut self.lower, Wide3::new(l_yx, l_zx, zy * dy));
        lanes.set3(&mut self.diagonal, Wide3::new(dx, dy, dz));
    }

    /// Sets the bias for anchors that are `error` apart.
    ///
    /// An anchor moves on an arc. Aiming along the arc's chord rather than its tangent keeps a swing's energy.
    #[inline(always)]
    fn lead<S: Simd>(&mut self, lanes: Lanes<S>, ends: &Ends<S>, error: Wide3<S>, step: &Substep) {
        let bend = Self::bend(ends.motion[1].spin, lanes.get3(&self.arms[1]), step)
            - Self::bend(ends.motion[0].spin, lanes.get3(&self.arms[0]), step);
        lanes.set3(&mut self.bias, error * step.joint.rate + bend);
    }

    /// The velocity along the chord less that along the tangent. The divisor bounds it at any spin.
    #[inline(always)]
    fn bend<S: Simd>(spin: Wide3<S>, arm: Wide3<S>, step: &Substep) -> Wide3<S> {
        let half = spin * (0.5 * step.duration);
        half.cross(spin.cross(arm)) * (half.dot(half) + 1.0).inverse()
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, lanes: Lanes<S>, board: &Board, ends: &mut Ends<S>, impulse: Wide3<S>) {
        ends.motion[0].velocity -= impulse.each(ends.mobility[0].linear);
        ends.motion[0].spin -= ends.mobility[0].turn(lanes.get3(&self.arms[0]).cross(impulse));
        ends.motion[1].velocity += impulse.each(ends.mobility[1].linear);
        ends.motion[1].spin += ends.mobility[1].turn(lanes.get3(&self.arms[1]).cross(impulse));
        board.set_motion(lanes, &self.slots[0], ends.motion[0]);
        board.set_motion(lanes, &self.slots[1], ends.motion[1]);
    }

    /// One body's shift, and its arm as it has turned.
    #[inline(always)]
    fn moved<S: Simd>(&self, lanes: Lanes<S>, board: &Board, side: usize) -> (Wide3<S>, Wide3<S>) {
        let ((shift, w, v), arm) = (board.turned(lanes, &self.slots[side]), lanes.get3(&self.first_levers[side]));
        let twice = v.cross(arm) * 2.0;
        (shift, arm + (twice * w + v.cross(twice)))
    }
}

impl Bundle for Pivots {
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep) {
        (self.slots, self.used) = (sources.slots, sources.used);
        for lanes in Lanes::over(simd, self.used) {
            let (arm_a, share_a, arm_b, share_b) = Wide3::split(lanes.gather(|k| sources.rows[k][0]));
            let (offset, zero, load, _) = Wide3::split(lanes.gather(|k| sources.rows[k][1]));
            lanes.set(&mut self.shares[0], share_a);
            lanes.set(&mut self.shares[1], share_b);
            lanes.set3(&mut self.first_levers[0], arm_a);
            lanes.set3(&mut self.first_levers[1], arm_b);
            lanes.set3(&mut self.offset, offset);
            lanes.set3(&mut self.impulse, load * step.duration);
            lanes.set3(&mut self.total, Wide3::new(zero, zero, zero));
            let ends = self.ends(lanes, board);
            self.aim(lanes, &ends, [arm_a, arm_b]);
            self.lead(lanes, &ends, offset + (arm_b - arm_a), step);
        }
    }

    #[inline(always)]
    fn warm_start<S: Simd>(&mut self, simd: S, board: &Board) {
        for lanes in Lanes::over(simd, self.used) {
            self.apply(lanes, board, &mut self.ends(lanes, board), lanes.get3(&self.impulse));
        }
    }

    #[inline(always)]
    fn correct<S: Simd, const RELAX: bool>(&mut self, simd: S, board: &Board, step: &Substep) {
        for lanes in Lanes::over(simd, self.used) {
            let (mut ends, mut error) = (self.ends(lanes, board), lanes.get3(&self.offset));
            if RELAX {
                let (a, b) = (self.moved(lanes, board, 0), self.moved(lanes, board, 1));
                error += (b.0 - a.0) + (b.1 - a.1);
                self.aim(lanes, &ends, [a.1, b.1]);
            }
            let [a, b] = &ends.motion;
            let arms = [lanes.get3(&self.arms[0]), lanes.get3(&self.arms[1])];
            let swings = [a.spin.cross(arms[0]), b.spin.cross(arms[1])];
            let mut speed = (b.velocity - a.velocity) + (swings[1] - swings[0]);
            // A wheel on its axle has no arm to swing.
            let (most, radius) = (WILD_TURN as f32 * step.rate, a.radius.max(b.radius) * 0.5);
            let reach = (arms[0].dot(arms[0]) + arms[1].dot(arms[1])).max(radius * radius);
            let is_wild = (swings[0].dot(swings[0]) + swings[1].dot(swings[1])).above(reach * (most * most));
            if !RELAX {
                speed = (speed + lanes.get3(&self.bias)) * step.joint.firmness;
            }
            let (lower, diagonal, old) =
                (lanes.get3(&self.lower), lanes.get3(&self.diagonal), lanes.get3(&self.impulse));
            let y = speed.y - lower.x * speed.x;
            let z = (speed.z - lower.y * speed.x - lower.z * y) * diagonal.z;
            let y = y * diagonal.y - lower.z * z;
            let mut excess = Wide3::new(speed.x * diagonal.x - lower.x * y - lower.y * z, y, z);
            if !RELAX {
                excess += old * step.joint.give;
            }
            lanes.set3(&mut self.impulse, old - excess);
            self.apply(lanes, board, &mut ends, excess * -1.0);
            if RELAX {
                let total = lanes.get3(&self.total) + (old - excess);
                lanes.set3(&mut self.total, total);
                lanes.set3(&mut self.impulse, (old - excess) * is_wild.pick(lanes.splat(0.0), lanes.splat(1.0)));
                self.lead(lanes, &ends, error, step);
            }
        }
    }
}
