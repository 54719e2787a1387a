//! Ids, materials, paths and the state of bodies.

mod def;
mod id;
mod inertia;
mod material;
mod path;
mod state;
mod store;
mod tumble;

pub use def::{Behaviour, BodyDef, BodyKind, Filter, Forces, Locks, MassDef, OnImpact, Reports};
pub use id::{BodyId, FieldId, Id, JointId, MaterialId, ShapeId, Slots};
pub use inertia::Inertia;
pub use material::{Material, Materials, Mix, Surface};
pub use path::{Path, State};
pub use state::{Body, Lead, Mode, Phase, Support};
pub use store::{Bodies, Extras};
pub use tumble::Tumble;
