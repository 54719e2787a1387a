//! Copies of a world, and what they are for: rollback, prediction, shot search and batches.

mod batch;
mod copy;
mod prediction;
mod search;
mod trial;

pub use batch::Batch;
pub use prediction::Prediction;
pub use search::{SearchDef, ShotEnd};
pub use trial::TrialImpulse;
