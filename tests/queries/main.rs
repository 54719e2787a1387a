//! Queries, geometry without a world, the character mover and debug lines. A doc comment gives a case's label.

// Right values are compared within a tolerance, so the platform's sin and cos will do.
#![allow(clippy::disallowed_methods)]

#[allow(dead_code, unused_imports, reason = "shared with the cases, which use all of it")]
#[path = "../cases/support/mod.rs"]
mod support;

mod brute_force;
mod casts;
mod character;
mod contacts;
mod geometry;
mod lines;
mod platforms;
mod primitives;
mod walker;
mod weight;
