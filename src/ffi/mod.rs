//! The C ABI. It checks and converts, and decides nothing. `docs/c-api.md` has its conventions.
//!
//! The doc comments of public items become those of `include/carom.h`; run `cargo xtask generate` after a change.
//!
//! # Safety
//!
//! Every exported function has the same contract. A pointer that is neither null nor misaligned addresses as much live
//! memory as its size and count say, what a call writes overlaps nothing else that it is given, and a world or asset
//! came from this library and has not been destroyed. An exported function's only unsafe act is to hand its pointers
//! to `guard`, `pointer` and `sized`, which ask for no more than that.
#![allow(clippy::missing_safety_doc, unsafe_op_in_unsafe_fn, reason = "the one contract is stated above")]

mod code;
mod given;
mod guard;
mod planar;
mod pointer;
mod sized;
mod table;

// The header lists the functions in this order.
pub mod status;
pub mod value;

pub mod world;

pub mod drive;
pub mod event;
pub mod material;
pub mod shape;

pub mod compound;

pub mod terrain;

pub mod asset;

pub mod body_def;

pub mod body;
pub mod body_motion;
pub mod body_settings;

pub mod body2d_def;

pub mod body2d;
pub mod bulk;
pub mod bulk_write;
pub mod cue;
pub mod field;

pub mod water;

pub mod blast;
pub mod joint;

pub mod bulk_joints;

pub mod vehicle_def;

pub mod vehicle;
pub mod vehicle_state;

pub mod character;
pub mod geometry;
pub mod lines;
pub mod pair;
pub mod query;

pub mod prediction;
pub mod rewind;
pub mod search;

pub mod batch;
