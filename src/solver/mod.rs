//! Lasting contacts and joints.

pub mod joint;

pub use joint::{Drive, JointDef, JointKind, JointRow, JointState, Motor, Spring};

/// The most substeps in a tick, however large the ratio of masses.
pub const MAX_SUBSTEPS: u32 = 32;
