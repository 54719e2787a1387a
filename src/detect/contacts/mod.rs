//! Manifolds: the points at which two shapes touch.

pub(super) mod best_axis;
pub(super) mod brim;
pub(super) mod contact;

pub(super) mod groups;
pub(super) mod hidden;
pub(super) mod manifold;
pub(super) mod outline;
pub(super) mod reduce;
pub(super) mod seams;
mod sunk;
mod wedge;
