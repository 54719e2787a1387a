//! What a caller may change. Every edit checks all of its input before it changes anything.

mod assets;
mod attraction;
mod blast;
mod bulk;
mod create;
mod crowding;
mod cue;
mod fields;
mod joints;
mod mass;
mod motion;
mod presence;
mod settings;
mod terrain;
mod vehicles;
mod water;

pub use bulk::{BodyChange, DriveChange};
