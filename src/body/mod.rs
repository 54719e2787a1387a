//! Ids, materials, settings and paths. [`Bodies`] owns them, and is the only writer of a path.

mod chords;
mod columns;
mod curve;
mod def;
mod id;
mod inertia;
mod material;
mod pair_map;
mod parts;
mod path;
mod relation;
mod shapes;
mod state;
mod store;
mod support;
mod track;
mod tumble;

pub use crate::shape::Filter;
pub use chords::Chords;
pub use columns::FEW;
pub use curve::{Curves, Speeds};
pub use def::{Behaviour, BodyDef, BodyKind, Forces, Locks, MassDef, OnImpact, Reports, Water};
pub use id::{BodyId, FieldId, Id, JointId, MaterialId, ShapeId, Slots, VehicleId};
pub use inertia::Inertia;
pub use material::{MAX_COEFFICIENT, Material, Materials, Mix, Surface};
pub use pair_map::PairMap;
pub use parts::Visit;
pub use path::{Path, State};
pub use relation::Relation;
pub use shapes::Shapes;
pub use state::{Body, Crowd, Lead, Mode, moving_size, smaller_size};
pub use store::{Bodies, Extras};
pub use support::{Foothold, Phase, Support};
pub use track::Tracks;
pub use tumble::Tumble;
