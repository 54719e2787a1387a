//! Geometry, bounds and mass.

mod build;
mod bvh;
mod closed;
mod compound;
mod convex;
mod cuts;
mod decompose;
mod def;
mod hull;
mod mass;
mod mesh;
mod outline;
mod patch;
mod polygon;
mod polytope;
mod quickhull;
mod shared;
mod smooth;
mod surface;
mod triangle;
mod weld;

pub use bvh::{Bvh, Slabs, box_distance, box_entry};
pub use compound::{Compound, Part};
pub use convex::{Convex, Core, Piece};
pub use def::{PartDef, ShapeDef};
pub use mass::MassProperties;
pub use mesh::Mesh;
pub use polygon::{Polygon, Side};
pub use polytope::{Edge, Face, Polytope};
pub use shared::{Geometry, Plane, Shape};
pub use smooth::{Border, Smoothing};
pub use triangle::{Facet, Link, Triangle};
