//! When and where two shapes touch.

mod closest;
mod contact;
mod epa;
mod gjk;
mod hidden;
mod manifold;
mod nearest;
mod outline;
mod parts;
mod polish;
mod reduce;
mod sat;
mod seams;
mod separation;
mod simplex;
mod solid;

pub use hidden::{Against, is_hidden};
pub use manifold::{Manifold, ManifoldPoint, Placed, manifolds};
pub use separation::{Separation, separation};
