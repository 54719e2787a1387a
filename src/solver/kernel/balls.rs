//! Contacts between two plain balls.
//!
//! The normal passes through both centres, so pressure and friction do not disturb each other, the effective masses
//! are plain numbers, and the normal can follow the balls through the tick.

use super::bodies::{Board, Motion};
use super::wide::{Column, LANES, Lanes, Row, Wide, Wide3};
use super::{Bundle, PUSH_RATE, PUSH_SPEED, PUSH_WEIGHT, Sources, Substep};
use crate::solver::cache::fetch;
use fearless_simd::Simd;
use glam::Vec3 as Vec32;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Balls {
    slots: [[u32; LANES]; 2],
    shares: [Column; 2],
    normal: [Column; 3],
    pressure: Column,
    grip: [Column; 3],
    gap: Column,
    friction: Column,
    /// The sum of `pressure` over the substeps.
    total: Column,
    /// From the first centre to the second at the tick's start.
    offset: [Column; 3],
    used: u8,
}

impl Balls {
    /// A contact's rows. `loads` are the warm start, as in a pair.
    #[inline]
    pub fn rows(offset: Vec32, friction: f32, shares: [f32; 2], loads: [f32; 4]) -> [Row; 2] {
        [
            Row([offset.x, offset.y, offset.z, friction, loads[0], loads[1], loads[2], loads[3]]),
            Row([shares[0], shares[1], 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
        ]
    }

    /// A lane's last impulses, and the sum of its pressures.
    #[inline]
    pub fn outcome(&self, lane: usize) -> ([f32; 4], f32) {
        let impulses = [&self.pressure, &self.grip[0], &self.grip[1], &self.grip[2]].map(|column| column.0[lane]);
        (impulses, self.total.0[lane])
    }

    /// Asks for a share of what the outcomes will read. The shares of all lanes make the whole.
    #[inline]
    pub fn prefetch_outcome(&self, lane: usize) {
        let [u, v, w] = &self.grip;
        fetch([&self.pressure, u, v, w, &self.total, u, u, u][lane / 2 % 8]);
    }

    /// Sets the normal and the gap for centres `offset` apart, and lays `grip` in the new tangent plane.
    #[inline(always)]
    fn aim<S: Simd>(&mut self, lanes: Lanes<S>, offset: Wide3<S>, reach: Wide<S>, grip: Wide3<S>) {
        let distance = offset.dot(offset).sqrt();
        let normal = offset * distance.inverse();
        lanes.set3(&mut self.normal, normal);
        lanes.set(&mut self.gap, distance - reach);
        lanes.set3(&mut self.grip, grip - normal * normal.dot(grip));
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, lanes: Lanes<S>, board: &Board, [mut a, mut b]: [Motion<S>; 2], impulse: Wide3<S>) {
        let (share_a, share_b) = (lanes.get(&self.shares[0]), lanes.get(&self.shares[1]));
        let twist = lanes.get3(&self.normal).cross(impulse);
        a.velocity -= impulse * share_a;
        a.spin -= twist * (share_a * a.leverage);
        b.velocity += impulse * share_b;
        b.spin -= twist * (share_b * b.leverage);
        board.set_motion(lanes, &self.slots[0], a);
        board.set_motion(lanes, &self.slots[1], b);
    }
}

impl Bundle for Balls {
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep) {
        (self.slots, self.used) = (sources.slots, sources.used);
        for lanes in Lanes::over(simd, self.used) {
            let [x, y, z, friction, load, u, v, w] = lanes.gather(|k| sources.rows[k][0]);
            let [share_a, share_b, ..] = lanes.gather(|k| sources.rows[k][1]);
            let reach = board.motion(lanes, &self.slots[0]).radius + board.motion(lanes, &self.slots[1]).radius;
            lanes.set(&mut self.shares[0], share_a);
            lanes.set(&mut self.shares[1], share_b);
            lanes.set(&mut self.friction, friction);
            lanes.set(&mut self.pressure, load * step.duration);
            lanes.set(&mut self.total, lanes.splat(0.0));
            lanes.set3(&mut self.offset, Wide3::new(x, y, z));
            self.aim(lanes, Wide3::new(x, y, z), reach, Wide3::new(u, v, w) * step.duration);
        }
    }

    #[inline(always)]
    fn warm_start<S: Simd>(&mut self, simd: S, board: &Board) {
        for lanes in Lanes::over(simd, self.used) {
            let bodies = [board.motion(lanes, &self.slots[0]), board.motion(lanes, &self.slots[1])];
            let impulse = lanes.get3(&self.normal) * lanes.get(&self.pressure) + lanes.get3(&self.grip);
            self.apply(lanes, board, bodies, impulse);
        }
    }

    #[inline(always)]
    fn correct<S: Simd>(&mut self, simd: S, board: &Board, step: &Substep) {
        if step.relaxes { self.pass::<S, true>(simd, board, step) } else { self.pass::<S, false>(simd, board, step) }
    }
}

impl Balls {
    #[inline(always)]
    fn pass<S: Simd, const RELAX: bool>(&mut self, simd: S, board: &Board, step: &Substep) {
        for lanes in Lanes::over(simd, self.used) {
            let (a, b) = (board.motion(lanes, &self.slots[0]), board.motion(lanes, &self.slots[1]));
            if RELAX {
                let shift = board.travel(lanes, &self.slots[1]).0 - board.travel(lanes, &self.slots[0]).0;
                self.aim(lanes, lanes.get3(&self.offset) + shift, a.radius + b.radius, lanes.get3(&self.grip));
            }
            let (normal, gap, zero) = (lanes.get3(&self.normal), lanes.get(&self.gap), lanes.splat(0.0));
            let (old_pressure, old_grip) = (lanes.get(&self.pressure), lanes.get3(&self.grip));
            let relative = b.velocity - a.velocity;
            let parting = normal.dot(relative);

            let rate = old_pressure.above(zero).pick(lanes.splat(step.rate), lanes.splat(step.idle_rate));
            let mut excess = parting + gap.max(zero) * rate;
            if !RELAX {
                let fastest = (a.radius.min(b.radius) * PUSH_RATE).min(lanes.splat(PUSH_SPEED));
                let soft =
                    (parting + gap * step.contact.rate) * step.contact.firmness + old_pressure * step.contact.give;
                excess = gap.above(zero).pick(excess, soft.max(parting - fastest));
            }
            let pressure = (old_pressure - excess).max(zero);

            let slip = relative - normal * parting - (a.spin * a.radius + b.spin * b.radius).cross(normal);
            let turning =
                lanes.get(&self.shares[0]) * a.leverage * a.radius + lanes.get(&self.shares[1]) * b.leverage * b.radius;
            let grip = old_grip - slip * (lanes.splat(1.0) / (turning + 1.0));
            let grip = grip * grip.dot(grip).shrink_to(lanes.get(&self.friction) * pressure);

            let total = lanes.get(&self.total) + if RELAX { pressure } else { pressure * PUSH_WEIGHT };
            lanes.set(&mut self.total, total);
            lanes.set(&mut self.pressure, pressure);
            lanes.set3(&mut self.grip, grip);
            self.apply(lanes, board, [a, b], normal * (pressure - old_pressure) + (grip - old_grip));
        }
    }
}
