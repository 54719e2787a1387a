//! Game physics that finds each impact at its exact time.
//!
//! The supported interface is the C ABI in `include/carom.h`. `docs/architecture.md` says what each module owns.

pub mod body;
pub mod broad;
pub mod character;
pub mod cue;
pub mod detect;
pub mod error;
pub mod ffi;
pub mod field;
pub mod handover;
pub mod impact;
pub mod limits;
pub mod math;
mod memory;
pub mod motion;
pub mod query;
mod refill;
pub mod report;
pub mod respond;
pub mod rewind;
pub mod scene;
pub mod schedule;
pub mod shape;
pub mod snapshot;
pub mod solver;
mod sorted;
pub mod vehicle;
mod water;
pub mod workers;
pub mod world;
