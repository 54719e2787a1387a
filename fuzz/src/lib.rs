//! The bodies of the fuzz targets. They use the C ABI alone, and panic at a find.
//!
//! # Safety
//!
//! Every call is made through `call!`, with pointers to live values and buffers of the sizes that it is told.

#[macro_use]
mod check;

pub mod builders;
pub mod calls;
mod input;
mod sim;
pub mod snapshot;

/// The C ABI in one namespace, as the header has it.
mod abi {
    pub use carom::ffi::{
        asset::*, batch::*, blast::*, body::*, body_def::*, body_motion::*, body_settings::*, body2d::*, body2d_def::*,
        bulk::*, bulk_joints::*, bulk_write::*, character::*, compound::*, cue::*, drive::*, event::*, field::*,
        geometry::*, joint::*, lines::*, material::*, pair::*, prediction::*, query::*, rewind::*, search::*, shape::*,
        status::*, terrain::*, value::*, vehicle::*, vehicle_def::*, vehicle_state::*, water::*, world::*,
    };
}
