//! Shapes as callers describe them.

use super::{PartFilter, Shape};
use crate::math::{Pose, Vec2, Vec3};
use std::sync::Arc;

/// The description of a shape, in metres. Materials appear as opaque tags, where 0 means the body's own.
#[derive(Clone, Debug)]
pub enum ShapeDef {
    Sphere {
        radius: f64,
    },
    Point,
    /// Solid where `normal · x < offset`. The normal need not have unit length.
    Plane {
        normal: Vec3,
        offset: f64,
    },
    Box {
        half_extents: Vec3,
    },
    /// Along y. `half_height` leaves out the caps.
    Capsule {
        radius: f64,
        half_height: f64,
    },
    /// Along y.
    Cylinder {
        radius: f64,
        half_height: f64,
    },
    Ellipsoid {
        radii: Vec3,
    },
    /// The convex hull of the points.
    Hull {
        points: Vec<Vec3>,
    },
    /// Triangles. `materials` is empty, or has one tag a triangle.
    Mesh {
        vertices: Vec<Vec3>,
        triangles: Vec<[u32; 3]>,
        materials: Vec<u64>,
    },
    /// Heights along y on a grid whose first sample lies at the origin.
    HeightField {
        /// Samples along x.
        columns: u32,
        /// Samples along z.
        rows: u32,
        /// The distance between samples along x and along z.
        spacing: Vec2,
        /// Indexed by `row * columns + column`.
        heights: Vec<f64>,
        /// Empty, or one tag a cell.
        materials: Vec<u64>,
    },
    Compound {
        parts: Vec<PartDef>,
    },
    /// A simple outline in either winding. For planar worlds only.
    Polygon {
        points: Vec<Vec2>,
    },
    /// Segments from each point to the next. For planar worlds only.
    Chain {
        points: Vec<Vec2>,
        closed: bool,
    },
}

/// One solid of a compound.
#[derive(Clone, Debug)]
pub struct PartDef {
    pub shape: Arc<Shape>,
    pub pose: Pose,
    /// For those of the shape's pieces that have no material of their own.
    pub material: u64,
    pub settings: PartSettings,
}

/// How a part differs from its body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartSettings {
    /// It weighs nothing and stops nothing, and reports what enters and leaves it.
    pub sensor: bool,
    pub filter: PartFilter,
    pub user_data: u64,
}
