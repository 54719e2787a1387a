//! Joints between two bodies, or between a body and the world.

mod ballast;
mod def;
mod gather;
mod geometry;
mod link;
mod store;

pub(super) use ballast::Ballast;
pub use def::{Drive, JointDef, JointKind, JointRow, JointState, Motor, Spring};
pub use geometry::{Joint, MAX_ROWS};
pub(super) use link::Link;
pub use store::{Joints, Loads};
