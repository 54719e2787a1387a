//! Shapes on their own, without a world.

mod bounds;
mod compounds;
mod errors;
mod hulls;
mod mass;
mod meshes;
mod models;
mod polygons;
mod solids;
mod support;
mod trees;
