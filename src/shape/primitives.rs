//! A box and a capsule that can be given any size without allocating, for queries to hold up.

use super::{Convex, Core, Geometry, Shape, ShapeDef, build};
use crate::error::Result;
use crate::math::Vec3;
use std::sync::Arc;

/// Only the geometry and the size of its shapes are kept true.
#[derive(Debug)]
pub struct Primitives {
    /// In space, and in the plane.
    boxes: [Shape; 2],
    capsule: Shape,
}

impl Default for Primitives {
    fn default() -> Self {
        let unit = |def, planar| Shape::new(&def, planar).expect("a metre is within the limits");
        Self {
            boxes: [false, true].map(|planar| unit(ShapeDef::Box { half_extents: Vec3::ONE }, planar)),
            capsule: unit(ShapeDef::Capsule { radius: 1.0, half_height: 1.0 }, false),
        }
    }
}

impl Primitives {
    pub fn cuboid(&mut self, half_extents: Vec3, planar: bool) -> Result<&Shape> {
        let (wanted, shape) =
            (build::sizes("half_extents", half_extents, planar)?, &mut self.boxes[usize::from(planar)]);
        if let Geometry::Convex(convex) = &mut shape.geometry {
            match &mut convex.core {
                Core::Box { half, polytope } => {
                    *half = wanted;
                    Arc::make_mut(polytope).resize_cuboid(wanted);
                }
                Core::Polygon(polygon) => Arc::make_mut(polygon).resize_rectangle(wanted),
                _ => {}
            }
            shape.size = convex.size();
        }
        Ok(shape)
    }

    pub fn capsule(&mut self, radius: f64, half_height: f64, planar: bool) -> Result<&Shape> {
        let (radius, half_height) = (build::size("radius", radius)?, build::size("half_height", half_height)?);
        let shape = &mut self.capsule;
        shape.geometry = Geometry::Convex(Convex { core: Core::Segment { half_height }, radius });
        (shape.size, shape.planar) = (radius, planar);
        Ok(shape)
    }
}
