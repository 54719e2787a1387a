//! Turning bodies through a substep.

use super::bodies::{Board, symmetric};
use super::symmetric::Factors;
use super::wide::{Column, LANES, Lanes, Wide, Wide3};
use crate::math::Rotor;
use fearless_simd::Simd;

/// Past this turn in a substep, in rad, the mean spin is not found. The body keeps its spin, and so its energy.
const MOST_WOBBLE: f32 = 1.0;

/// The turn by an angle vector, times some number.
#[inline(always)]
fn turn_by<S: Simd>(angle: Wide3<S>) -> Rotor<Wide<S>> {
    // With x the half angle, tan x ≈ x(15 − x²)/(15 − 6x²). The cap keeps the squares finite at any spin.
    let half = angle * 0.5;
    let squared = half.dot(half).min(half.x.like(9.0));
    Rotor { vector: half * (squared.like(15.0) - squared), scalar: squared.like(15.0) - squared * 6.0 }
}

#[inline(always)]
fn normalized<S: Simd>(Rotor { vector, scalar }: Rotor<Wide<S>>) -> Rotor<Wide<S>> {
    let scale = (scalar * scalar + vector.dot(vector)).sqrt().inverse();
    Rotor { vector: vector * scale, scalar: scalar * scale }
}

/// Bodies that turn at the spin that they have. Only balls without joints need not, since to them the sum is enough.
#[derive(Clone, Copy, Debug)]
pub struct Turners {
    pub slots: [u32; LANES],
    pub used: u8,
}

impl Turners {
    /// Puts `slots` into bundles.
    pub fn list(all: &mut Vec<Self>, slots: impl Iterator<Item = u32>, still: u32) {
        all.clear();
        for (k, slot) in slots.enumerate() {
            if k % LANES == 0 {
                all.push(Self { slots: [still; LANES], used: 0 });
            }
            let turners = &mut all[k / LANES];
            turners.slots[k % LANES] = slot;
            turners.used += 1;
        }
    }

    /// Moves the bodies on by a substep.
    pub fn advance(all: &[Self], board: &Board, duration: f32) {
        dispatch!(board.level, simd => for Self { slots, used } in all {
            for lanes in Lanes::over(simd, *used) {
                let (motion, (shift, turned)) = (board.motion(lanes, slots), board.turned(lanes, slots));
                let turned = normalized(turn_by(motion.spin * duration) * turned);
                board.set_turned(lanes, slots, shift + motion.velocity * duration, turned);
            }
        });
    }
}

/// Joined bodies whose inertias differ. They tumble through each substep as free bodies do, and their inertia turns
/// with them. So a joint's impulses alone change their angular momentum, and fast spin neither gains energy nor droops.
#[derive(Clone, Copy, Debug)]
pub struct Gyros {
    turners: Turners,
    /// The mean spin of the coming substep less the spin that it starts with, as far as it is foreseen.
    lead: [Column; 3],
}

/// The angular momentum of a `spin`, and the steady spin that stands for the tumble of the next `duration`.
///
/// That is the one whose momentum lies midway between those that the body sees before and after it, which keeps the
/// energy. Two rounds find it closely enough that what is left only damps a wobble, and very slightly.
#[inline(always)]
fn tumble<S: Simd>(inverse: &[Wide3<S>; 3], spin: Wide3<S>, duration: f32) -> (Wide3<S>, Wide3<S>) {
    let (zero, squared) = (spin.x.like(0.0), spin.dot(spin) * (duration * duration));
    let momentum = Factors::new(inverse, zero).solve(spin);
    let momentum = squared.like(MOST_WOBBLE * MOST_WOBBLE).above(squared).pick3(momentum, zero);
    // The tangent of half the turn, over the speed of spin.
    let time = (squared.min(squared.like(1.0)) * (1.0 / 11.0) + 1.0) * (0.5 * duration);
    let first = momentum.cross(spin) * time;
    let second = (momentum + first).cross(spin + first.along(inverse)) * time;
    (momentum, spin + second.along(inverse))
}

impl Gyros {
    pub fn new(turners: Turners) -> Self {
        Self { turners, lead: Default::default() }
    }

    /// Gives the bodies the spin with which they will move, so that joints are corrected for that.
    pub fn lead(all: &mut [Self], board: &Board, duration: f32) {
        dispatch!(board.level, simd => for Self { turners: Turners { slots, used }, lead } in all {
            for lanes in Lanes::over(simd, *used) {
                let (mut motion, inverse) = (board.motion(lanes, slots), board.turned_inertia(lanes, slots));
                let mean = tumble(&symmetric(inverse), motion.spin, duration).1;
                lanes.set3(lead, mean - motion.spin);
                motion.spin = mean;
                board.set_motion(lanes, slots, motion);
            }
        });
    }

    /// Moves the bodies on by a substep.
    pub fn advance(all: &[Self], board: &Board, duration: f32) {
        dispatch!(board.level, simd => for gyros in all {
            for lanes in Lanes::over(simd, gyros.turners.used) {
                gyros.turn(lanes, board, duration);
            }
        });
    }

    #[inline(always)]
    fn turn<S: Simd>(&self, lanes: Lanes<S>, board: &Board, duration: f32) {
        let slots = &self.turners.slots;
        let (mut motion, (shift, turned)) = (board.motion(lanes, slots), board.turned(lanes, slots));
        let mut numbers = board.turned_inertia(lanes, slots);
        let (inverse, spin) = (symmetric(numbers), motion.spin - lanes.get3(&self.lead));
        let (momentum, mean) = tumble(&inverse, spin, duration);
        let turn = normalized(turn_by(mean * duration));
        // The momentum stays as it is in the world, so the body sees it turn back.
        motion.spin = turn.turn(spin + turn.inverse().change(momentum).along(&inverse));
        board.set_motion(lanes, slots, motion);
        board.set_turned(lanes, slots, shift + motion.velocity * duration, normalized(turn * turned));

        let rows = turn.inverse().axes();
        let (x, y, z) = (rows[0].along(&inverse), rows[1].along(&inverse), rows[2].along(&inverse));
        numbers[..3].copy_from_slice(&x.along(&rows).to_array());
        (numbers[3], numbers[4], numbers[5]) = (y.dot(rows[1]), y.dot(rows[2]), z.dot(rows[2]));
        board.set_turned_inertia(lanes, slots, numbers);
    }
}
