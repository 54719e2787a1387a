//! Rays, casts and other questions that a user asks of shapes.

pub(super) mod cast;
pub(super) mod crossing;
pub(super) mod pair;
pub(super) mod probe;
pub(super) mod ray;
