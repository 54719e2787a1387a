//! The closed form for one impact of a ball with another, or with something that it cannot move.
//!
//! The normal runs through both centres, so the bounce and the friction do not affect each other. It is what
//! [`Group`](super::Group) gives for the same contact when no heat is shed.

use super::group::NOISE;
use crate::body::Surface;
use crate::math::Vec3;

/// One side of the impact. All but the velocity are zero for what cannot be moved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ball {
    pub inverse_mass: f64,
    pub inverse_inertia: f64,
    pub radius: f64,
    pub velocity: Vec3,
    pub spin: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Bounce {
    /// As they leave.
    pub balls: [Ball; 2],
    /// The speed at which they closed.
    pub approach: f64,
    /// Along the normal.
    pub impulse: f64,
    pub energy_lost: f64,
}

impl Bounce {
    /// `normal` points from the first to the second, and at least one of them can be moved.
    #[inline(always)]
    pub fn of([mut a, mut b]: [Ball; 2], normal: Vec3, surface: &Surface) -> Self {
        let (relative, softness) = (b.velocity - a.velocity, a.inverse_mass + b.inverse_mass);
        let noise = NOISE * (a.velocity.abs() + b.velocity.abs()).element_sum();
        let parting = normal.dot(relative);
        let approach = if parting < 0.0 { -parting } else { 0.0 };
        let impulse = (1.0 + surface.restitution) * approach / softness;
        let mut energy_lost = 0.5 * impulse * approach * (1.0 - surface.restitution);
        let (mut push, limit) = (normal * impulse, surface.friction * impulse);
        if limit > 0.0 {
            let slip = relative - normal * parting - (a.spin * a.radius + b.spin * b.radius).cross(normal);
            let arms = [a.inverse_inertia * a.radius, b.inverse_inertia * b.radius];
            let (softness, squared) = (softness + arms[0] * a.radius + arms[1] * b.radius, slip.length_squared());
            // The impulse for each unit of slip: what stops it, or else all that friction can give.
            let grip = if squared <= (limit * softness) * (limit * softness) {
                1.0 / softness
            } else {
                limit / squared.sqrt()
            };
            let twist = normal.cross(slip * grip);
            (push, a.spin, b.spin) = (push - slip * grip, a.spin + twist * arms[0], b.spin + twist * arms[1]);
            energy_lost += 0.5 * grip * squared * (2.0 - grip * softness);
        }
        for (ball, push) in [(&mut a, -push), (&mut b, push)] {
            ball.velocity += push * ball.inverse_mass;
            if ball.velocity.abs().cmplt(Vec3::splat(noise)).all() {
                ball.velocity = Vec3::ZERO;
            }
        }
        Self { balls: [a, b], approach, impulse, energy_lost }
    }
}
