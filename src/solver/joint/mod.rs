//! Joints between two bodies, or between a body and the world.

mod def;

pub use def::{Drive, JointDef, JointKind, JointRow, JointState, Motor, Spring};
