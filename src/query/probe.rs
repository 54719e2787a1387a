//! What a query holds up to the world.

use super::Query;
use crate::body::ShapeId;
use crate::detect::{Placed, Probe};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_SIZE};
use crate::math::{Pose, Vec3};
use crate::shape::{Geometry, Primitives};
use crate::world::World;
use std::cell::Cell;

thread_local! {
    static PRIMITIVES: Cell<Option<Box<Primitives>>> = const { Cell::new(None) };
}

/// This thread's box and capsule, from when a query first needs them until it ends.
#[derive(Default)]
pub(super) struct Loan(Option<Box<Primitives>>);

impl Drop for Loan {
    #[inline]
    fn drop(&mut self) {
        if self.0.is_some() {
            _ = PRIMITIVES.try_with(|kept| kept.set(self.0.take()));
        }
    }
}

impl World {
    #[inline]
    pub(super) fn probe<'a>(&'a self, query: &Query, loan: &'a mut Loan) -> Result<Probe<'a>> {
        let radius = error::non_negative("radius", query.radius, MAX_SIZE)?;
        if query.shape == ShapeId::NONE && query.half_height == 0.0 && query.half_extents == Vec3::ZERO {
            return Ok(Probe::Ball {
                centre: self.def.check_vector("position", query.position, MAX_COORDINATE)?,
                radius,
            });
        }
        self.solid_probe(query, loan)
    }

    fn solid_probe<'a>(&'a self, query: &Query, loan: &'a mut Loan) -> Result<Probe<'a>> {
        let pose = self.check_pose(&Pose { position: query.position, rotation: query.rotation })?;
        let (is_round, is_box) = (query.radius != 0.0 || query.half_height != 0.0, query.half_extents != Vec3::ZERO);
        let shape = if query.shape != ShapeId::NONE {
            let shape = self.shape(query.shape)?.solid();
            if is_round || is_box {
                return Err(Error::invalid(
                    "radius must be zero when a shape is given, as must half_height and half_extents",
                ));
            } else if matches!(shape.geometry(), Geometry::Plane(_) | Geometry::Mesh(_)) {
                return Err(Error::invalid(
                    "shape must be a solid, not a plane, a chain, a height field or a flat mesh",
                ));
            }
            shape
        } else if is_round && is_box {
            return Err(Error::invalid("radius and half_height must be zero when half_extents are given"));
        } else {
            let primitives = loan.0.insert(PRIMITIVES.try_with(Cell::take).ok().flatten().unwrap_or_default());
            match is_box {
                true => primitives.cuboid(query.half_extents, self.def.planar)?,
                false => primitives.capsule(query.radius, query.half_height, self.def.planar)?,
            }
        };
        Ok(Probe::of(Placed::new(shape, pose)))
    }
}
