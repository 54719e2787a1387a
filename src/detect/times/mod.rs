//! When moving shapes meet and part.

pub(super) mod advance;
pub(super) mod ball;
pub(super) mod ball_triangle;
pub(super) mod crossing;
pub(super) mod cull;
pub(super) mod feature;
pub(super) mod impact;
pub(super) mod part;
pub(super) mod sensor;
pub(super) mod sweep;
pub(super) mod touch;
