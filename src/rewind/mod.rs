//! Copies of a world, and what they are for: rollback, prediction and shot search.

mod copy;
mod prediction;
mod search;
mod trial;

pub use prediction::Prediction;
pub use search::{SearchDef, ShotEnd};
pub use trial::TrialImpulse;
