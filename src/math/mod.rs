//! Vectors, roots, lanes and tolerances.

mod aabb;
pub mod lanes;
pub mod mode;
mod pose;
mod real;
mod real_roots;
pub mod roots;
pub mod tolerance;

pub use aabb::Aabb;
pub use glam::{DMat3 as Mat3, DQuat as Quat, DVec2 as Vec2, DVec3 as Vec3};
pub use pose::{Pose, turn, turn_between};
pub use real::{Real, Rotor, Triple};
pub use real_roots::real_roots;

/// `f64::min` for numbers that are not NaN: one instruction where that takes five.
#[inline(always)]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// Likewise `f64::max`.
#[inline(always)]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
