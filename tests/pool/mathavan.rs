//! The model of a ball and a cushion by Mathavan, Jackson and Parkin (2010), integrated in plain small steps.
//!
//! The ball goes along x into the nose, and cannot move along y. Each contact rubs at its limit against its slip, so
//! one that sticks chatters about zero.

use crate::support::*;

/// Of the normal impulse, for each unit of momentum towards the cushion.
const STEP: f64 = 2e-5;

#[derive(Clone, Copy, Debug)]
pub struct Cushion {
    /// As a share of the ball's diameter.
    pub nose: f64,
    pub restitution: f64,
    pub friction: f64,
    pub cloth_friction: f64,
}

/// The snooker table that they measured.
pub const MEASURED: Cushion = Cushion { nose: 0.7, restitution: 0.98, friction: 0.14, cloth_friction: 0.212 };

impl Cushion {
    /// The velocity, and the spin times the radius, with which a solid ball leaves.
    pub fn rebound(&self, mut velocity: Vec3, mut rim: Vec3) -> (Vec3, Vec3) {
        let sine = 2.0 * self.nose - 1.0;
        let (to_nose, step) = (v((1.0 - sine * sine).sqrt(), sine, 0.0), STEP * velocity.x);
        let (mut stored, mut returned) = (0.0, 0.0);
        while velocity.x > 0.0 || returned < self.restitution.powi(2) * stored {
            let against = |arm: Vec3| -(velocity + rim.cross(arm)).reject_from_normalized(arm).normalize_or_zero();
            let at_nose = (against(to_nose) * self.friction - to_nose) * step;
            assert!(at_nose.y <= 0.0, "the model needs the ball to stay on the cloth");
            let at_cloth = (against(-Y) * self.cloth_friction + Y) * -at_nose.y;
            let work = (velocity + 0.5 * (at_nose + at_cloth)).dot(to_nose) * step;
            *(if work > 0.0 { &mut stored } else { &mut returned }) += work.abs();
            velocity += at_nose + at_cloth;
            rim += 2.5 * (to_nose.cross(at_nose) - Y.cross(at_cloth));
        }
        (velocity, rim)
    }
}

/// The velocity of such a ball once it rolls: friction keeps its angular momentum about the cloth.
pub fn once_rolling((velocity, rim): (Vec3, Vec3)) -> Vec3 {
    (5.0 * velocity + 2.0 * rim.cross(Y)) / 7.0
}
