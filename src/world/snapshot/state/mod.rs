//! The state section: all that a caller can observe. Its forms are those of format version 1, and never change.

mod body;
mod build;
mod contents;
mod forms;
mod geometry;
mod history;
mod joint;
mod table;

pub use body::BodyForm;
pub use contents::Contents;
pub use geometry::GeometryForm;

use crate::world::World;
use geometry::Catalogue;
use history::History;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct State {
    /// Each once. A compound comes after its parts.
    geometries: Vec<GeometryForm>,
    pub contents: Contents,
    pub history: History,
}

impl State {
    pub fn of(world: &World) -> Self {
        let mut catalogue = Catalogue::default();
        let contents = Contents::of(world, &mut |shape| catalogue.place(shape));
        Self { geometries: catalogue.forms, contents, history: History::of(world) }
    }
}
