//! Cushions, coefficients that vary with speed, the cue, and whole shots. Units are SI, with y up.

// Right values are compared within a tolerance, so the platform's sin and cos will do.
#![allow(clippy::disallowed_methods)]

#[allow(dead_code, unused_imports, reason = "it serves the cases too")]
#[path = "../cases/support/mod.rs"]
mod support;

mod cue;
mod curves;
mod cushions;
mod mathavan;
mod shots;
mod table;
