//! Joints between two bodies, or between a body and the world.

mod ballast;
mod constraint;
mod def;
mod gather;
mod geometry;
mod store;

pub(super) use ballast::Ballast;
pub(super) use constraint::JointConstraint;
pub use def::{Drive, JointDef, JointKind, JointRow, JointState, Motor, Spring};
pub use geometry::{Joint, MAX_ROWS};
pub use store::{Joints, Loads};
