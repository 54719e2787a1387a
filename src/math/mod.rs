//! Vectors, roots, lanes and tolerances.

mod aabb;
pub mod lanes;
mod pose;
mod real_roots;
pub mod roots;
pub mod tolerance;

pub use aabb::Aabb;
pub use glam::{DMat3 as Mat3, DQuat as Quat, DVec2 as Vec2, DVec3 as Vec3};
pub use pose::{Pose, turn, turn_between};
pub use real_roots::real_roots;
