//! Short ways to build, run and judge a scene.

mod assembly;
mod check;
#[allow(dead_code, reason = "for the suites that save")]
pub mod files;
pub mod models;
mod random;
pub mod scenes;
mod sim;
mod spec;
mod variant;

pub use assembly::*;
pub use carom::body::*;
pub use carom::math::{Mat3, Pose, Quat, Vec2, Vec3};
pub use carom::shape::ShapeDef;
pub use carom::solver::{Drive, JointDef, JointKind, Motor};
pub use carom::world::{Event, EventKind, Field, Stop, StopWhen, WorldDef};
pub use check::*;
pub use random::*;
pub use sim::*;
pub use spec::*;
pub use std::f64::consts::{FRAC_PI_2, PI, TAU};
pub use variant::*;

pub const G: f64 = 9.81;
/// The default spacing of ticks, in s.
pub const TICK: f64 = 1.0 / 60.0;
pub const POOL_RADIUS: f64 = 0.028575;
pub const X: Vec3 = Vec3::X;
pub const Y: Vec3 = Vec3::Y;
pub const Z: Vec3 = Vec3::Z;
pub const ZERO: Vec3 = Vec3::ZERO;

pub const fn v(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(x, y, z)
}

/// Perfectly elastic and without friction.
pub fn elastic() -> Material {
    Material::new(1.0, 0.0)
}

/// Without friction.
pub fn weights([elastic, inelastic, heat]: [f64; 3]) -> Material {
    Material { elastic, inelastic, heat, friction: 0.0, ..Material::default() }
}

/// Restitution and friction of a half, with the given rolling resistance.
pub fn turf(rolling_resistance: f64) -> Material {
    Material { rolling_resistance, ..Material::new(0.5, 0.5) }
}

/// What stacks are made of.
pub fn stone() -> Material {
    Material::new(0.0, 0.6)
}
