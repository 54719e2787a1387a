//! Game, accuracy and speed scenes, written once and run on any [`Engine`].

// The scenes only set up and judge runs, so the platform's sin and cos do no harm.
#![allow(clippy::disallowed_methods)]

pub mod engines;
pub mod games;
mod model;
#[cfg(feature = "carom")]
pub mod rewind;
mod scenes;
mod settings;

pub use model::*;
pub use scenes::run;
pub use settings::Settings;
