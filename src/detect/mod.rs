//! When and where two shapes touch.

mod advance;
mod ball;
mod ball_triangle;
mod closest;
mod contact;
mod epa;
mod gjk;
mod hidden;
mod impact;
mod manifold;
mod mover;
mod nearest;
mod outline;
mod parts;
mod polish;
mod reduce;
mod sat;
mod seams;
mod sensor;
mod separation;
mod sieve;
mod simplex;
mod solid;
mod sweep;
mod touch;

pub use ball::Approach;
pub use ball_triangle::nearest_on_triangle;
pub use hidden::{Against, is_hidden};
pub use impact::time_of_impact;
pub use manifold::{Manifold, ManifoldPoint, Placed, manifolds};
pub use sensor::{time_of_overlap, time_of_parting};
pub use separation::{Separation, separation};
pub use sieve::{BATCH, Sieve};
pub use sweep::{Sweep, Toi};
