//! Game physics that finds each impact at its exact time.
//!
//! The supported interface is the C ABI in `include/carom.h`. The modules are the stages of a collision's life, and
//! each imports only from those listed before it: `error` and `limits`, `math`, `workers`, `shape`, `body`, `broad`,
//! `detect`, `respond`, `solver`, `world`, `ffi`.

pub mod body;
pub mod broad;
pub mod detect;
pub mod error;
pub mod ffi;
pub mod limits;
pub mod math;
pub mod respond;
pub mod shape;
pub mod solver;
pub mod workers;
pub mod world;
