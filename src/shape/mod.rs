//! Geometry, bounds and mass.

mod build;
mod bvh;
mod compound;
mod convex;
mod def;
mod hull;
mod mass;
mod mesh;
mod outline;
mod polygon;
mod polytope;
mod quickhull;
mod shared;
mod surface;
mod triangle;

pub use bvh::{Bvh, box_distance, box_entry};
pub use compound::{Compound, Part};
pub use convex::{Convex, Core, Piece};
pub use def::{PartDef, ShapeDef};
pub use mass::MassProperties;
pub use mesh::Mesh;
pub use polygon::{Polygon, Side};
pub use polytope::{Edge, Face, Polytope};
pub use shared::{Geometry, Plane, Shape};
pub use triangle::{Facet, Link, Triangle};
