//! Lasting contacts and joints.

/// The most substeps in a tick, however large the ratio of masses.
pub const MAX_SUBSTEPS: u32 = 32;
