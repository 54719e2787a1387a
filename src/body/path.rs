//! A body's motion between two events.

use crate::math::{Quat, Vec3, turn};

/// Where a body is and how it moves at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    /// Of mass, in m.
    pub centre: Vec3,
    pub rotation: Quat,
    /// In m/s.
    pub velocity: Vec3,
    /// In rad/s, in the world's frame.
    pub spin: Vec3,
}

impl State {
    /// The velocity of the body's own point that is at `point`.
    #[inline]
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(point - self.centre)
    }
}

/// Motion of constant acceleration from a start time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Path {
    /// World time at which the other fields hold, in s.
    pub start: f64,
    pub centre: Vec3,
    pub velocity: Vec3,
    pub acceleration: Vec3,
    pub rotation: Quat,
    pub spin: Vec3,
    /// In rad/s². Zero but for balls, whose outline does not depend on their rotation.
    pub spin_rate: Vec3,
}

/// A spin whose axis swings has no closed form. It is integrated in pieces of at most this many radians.
const PIECE_ANGLE: f64 = 2.0;
/// Bounds the cost of one read.
const MAX_PIECES: f64 = 64.0;
/// A swing of the axis that moves the result by less than this many radians is taken in one piece.
const SLIGHT_SWING: f64 = 1e-3;

impl Path {
    /// Steady motion from `state` at time `start`.
    #[inline]
    pub fn steady(start: f64, state: &State) -> Self {
        let State { centre, rotation, velocity, spin } = *state;
        Self { start, centre, velocity, acceleration: Vec3::ZERO, rotation, spin, spin_rate: Vec3::ZERO }
    }

    /// Standing still where `state` is.
    #[inline]
    pub fn still(start: f64, state: &State) -> Self {
        Self { start, centre: state.centre, rotation: state.rotation, ..Self::default() }
    }

    #[inline]
    pub fn centre_at(&self, time: f64) -> Vec3 {
        let t = time - self.start;
        self.centre + (self.velocity + self.acceleration * (0.5 * t)) * t
    }

    #[inline]
    pub fn velocity_at(&self, time: f64) -> Vec3 {
        self.velocity + self.acceleration * (time - self.start)
    }

    /// The centre, velocity and acceleration.
    #[inline]
    pub fn motion_at(&self, time: f64) -> [Vec3; 3] {
        [self.centre_at(time), self.velocity_at(time), self.acceleration]
    }

    #[inline]
    pub fn spin_at(&self, time: f64) -> Vec3 {
        self.spin + self.spin_rate * (time - self.start)
    }

    #[inline]
    pub fn turns(&self) -> bool {
        self.spin != Vec3::ZERO || self.spin_rate != Vec3::ZERO
    }

    #[inline]
    pub fn is_still(&self) -> bool {
        self.velocity == Vec3::ZERO && self.acceleration == Vec3::ZERO && !self.turns()
    }

    #[inline(always)]
    pub fn rotation_at(&self, time: f64) -> Quat {
        let t = time - self.start;
        if t == 0.0 || !self.turns() { self.rotation } else { self.turned(t) }
    }

    #[inline]
    fn turned(&self, t: f64) -> Quat {
        let turned = if self.spin_rate == Vec3::ZERO { turn(self.spin * t) * self.rotation } else { self.spun_up(t) };
        // One Newton step towards unit length, which is all that rounding needs.
        turned * (1.5 - 0.5 * turned.length_squared())
    }

    /// The Magnus series to fourth order: over a piece of length τ the angle is ω τ + (α × ω) τ³/12, with ω the spin at
    /// its middle. The cross product is the same for every piece.
    fn spun_up(&self, t: f64) -> Quat {
        let swing = self.spin_rate.cross(self.spin) * (1.0 / 12.0);
        let pieces = if swing.abs().max_element() * (t * t * t) < SLIGHT_SWING {
            1
        } else {
            let fastest = self.spin.length_squared().max((self.spin + self.spin_rate * t).length_squared()).sqrt();
            (fastest * t / PIECE_ANGLE).min(MAX_PIECES) as u32 + 1
        };
        let piece = t / f64::from(pieces);
        let first = (self.spin + self.spin_rate * (0.5 * piece) + swing * (piece * piece)) * piece;
        let growth = self.spin_rate * (piece * piece);
        (0..pieces).fold(self.rotation, |rotation, k| turn(first + growth * f64::from(k)) * rotation)
    }

    #[inline]
    pub fn state_at(&self, time: f64) -> State {
        State {
            centre: self.centre_at(time),
            rotation: self.rotation_at(time),
            velocity: self.velocity_at(time),
            spin: self.spin_at(time),
        }
    }
}
