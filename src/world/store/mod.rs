//! The containers that a world is made of.

mod clock;
mod columns;
mod fields;
mod log;
mod pair_map;
mod plan;
mod queue;
mod shapes;
mod track;
mod trail;

pub use clock::Clock;
pub use fields::{Field, Fields, Immersion};
pub use log::Log;
pub use pair_map::PairMap;
pub use plan::{Due, Next, Plan, Scheduled};
pub use queue::Queue;
pub use shapes::Shapes;
pub use track::{Tracks, Wall};
pub use trail::{Leg, Trail};
