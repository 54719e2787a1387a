//! The state section: all that a caller can observe. It is a core, whose forms never change, and a list of tagged
//! parts.

mod body;
mod body_extras;
mod build;
mod contents;
mod curves;
mod forms;
pub mod geometry;
mod history;
mod joint;
mod parts;
mod resume;
mod shape_extras;
mod table;
mod vehicle;

pub use body::BodyForm;
pub use body_extras::{BodyExtras, VisitForm};
pub use contents::Contents;
pub use curves::CurvesForm;
pub use geometry::GeometryForm;
pub use joint::JointExtras;
pub use parts::Parts;
pub use shape_extras::ShapeExtras;
pub use vehicle::VehicleForm;

use crate::world::World;
use geometry::Catalogue;
use history::History;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub core: Core,
    pub parts: Parts,
}

/// All that format 1 has.
#[derive(Serialize, Deserialize)]
pub struct Core {
    /// Each once. A compound comes after its parts.
    geometries: Vec<GeometryForm>,
    pub contents: Contents,
    history: History,
}

impl State {
    pub fn of(world: &World) -> Self {
        let mut catalogue = Catalogue::default();
        let contents = Contents::of(world, &mut |shape| catalogue.place(shape));
        Self {
            core: Core { geometries: catalogue.forms, contents, history: History::of(world) },
            parts: Parts::of(world, &catalogue.shapes),
        }
    }
}
