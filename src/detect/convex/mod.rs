//! Convex pieces, and the gap between two that stand still.

mod climb;
pub(super) mod closest;
pub(super) mod cull;
pub(super) mod epa;
pub(super) mod gjk;
pub(super) mod nearest;
pub(super) mod parts;
pub(super) mod polish;
pub(super) mod sat;
pub(super) mod separation;
pub(super) mod simplex;
pub(super) mod solid;
