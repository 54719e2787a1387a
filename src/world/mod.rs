//! The clock and the queue.

mod def;
mod report;

pub use def::WorldDef;
pub use report::*;
