//! Questions about where the bodies are now. None changes the world, or depends on what was asked before.

mod cast;
mod contacts;
mod lines;
mod lookup;
mod near;
mod wireframe;

pub use contacts::Contact;
pub use lines::{Line, LineKind, LinesDef};
pub(crate) use lookup::Lookup;

use crate::body::{Body, BodyId, MaterialId, ShapeId};
use crate::detect::{Found, Placed, Probe};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_SIZE};
use crate::math::{Pose, Quat, Vec3};
use crate::shape::Geometry;
use crate::world::World;
use std::cell::Cell;

/// Which bodies a query sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueryFilter {
    /// A body's category must share a bit with these.
    pub categories: u64,
    /// It need not name a body.
    pub ignore: BodyId,
    pub sensors: bool,
}

impl Default for QueryFilter {
    fn default() -> Self {
        Self { categories: u64::MAX, ignore: BodyId::NONE, sensors: false }
    }
}

/// What a query holds up to the world: a point, a ball or a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Query {
    /// A solid shape, or none for a ball of `radius`.
    pub shape: ShapeId,
    /// In m. Zero makes a point, whose cast is a ray.
    pub radius: f64,
    pub position: Vec3,
    pub rotation: Quat,
    pub filter: QueryFilter,
}

impl Query {
    pub fn point(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }

    pub fn ball(position: Vec3, radius: f64) -> Self {
        Self { position, radius, ..Self::default() }
    }
}

/// The place on a body that a query found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub body: BodyId,
    /// In m. For a cast, how far it went. Otherwise the gap, which is negative for an overlap.
    pub distance: f64,
    pub point: Vec3,
    /// Out of the body.
    pub normal: Vec3,
    pub material: MaterialId,
    /// The triangle of a mesh, the link of a chain or the convex piece of a compound; otherwise 0.
    pub piece: u32,
}

/// A body as queries see it.
#[derive(Clone, Copy, Debug)]
struct Target {
    pose: Pose,
    category: u64,
    id: BodyId,
    shape: u32,
    sensor: bool,
    dynamic: bool,
}

impl QueryFilter {
    #[inline]
    fn sees(&self, target: &Target) -> bool {
        self.categories & target.category != 0 && self.ignore != target.id && (self.sensors || !target.sensor)
    }
}

thread_local! {
    /// Kept so that a query does not allocate. It holds nothing between uses.
    static FOUND: Cell<Vec<u32>> = const { Cell::new(Vec::new()) };
}

/// Lends one of this thread's buffers. A thread that is ending gets a new one.
pub(crate) fn with_buffer<T, R>(
    kept: &'static std::thread::LocalKey<Cell<Vec<T>>>,
    body: impl FnOnce(&mut Vec<T>) -> R,
) -> R {
    let mut buffer = kept.try_with(Cell::take).unwrap_or_default();
    buffer.clear();
    let result = body(&mut buffer);
    _ = kept.try_with(|kept| kept.set(buffer));
    result
}

/// Checks a length that may be infinite.
fn check_reach(name: &str, value: f64) -> Result<f64> {
    if value == f64::INFINITY { Ok(value) } else { error::non_negative(name, value, f64::MAX) }
}

impl World {
    #[inline]
    fn probe(&self, query: &Query) -> Result<Probe<'_>> {
        let radius = error::non_negative("radius", query.radius, MAX_SIZE)?;
        if query.shape == ShapeId::NONE {
            let centre = self.def.check_vector("position", query.position, MAX_COORDINATE)?;
            return Ok(Probe::Ball { centre, radius });
        }
        let pose = self.check_pose(&Pose { position: query.position, rotation: query.rotation })?;
        let shape = self.shape(query.shape)?.solid();
        if radius != 0.0 {
            return Err(Error::invalid("radius must be zero when a shape is given"));
        } else if matches!(shape.geometry(), Geometry::Plane(_) | Geometry::Mesh(_)) {
            return Err(Error::invalid("shape must be a solid, not a plane, a chain, a height field or an open mesh"));
        }
        Ok(Probe::of(Placed { shape, pose }))
    }

    /// Where a body's outline is now.
    #[inline]
    pub(super) fn present_pose(&self, body: &Body) -> Pose {
        if body.ball { body.outline_at(self.time()) } else { self.scene().pose_of(body) }
    }

    #[inline]
    fn target(&self, index: u32) -> Target {
        let body = &self.bodies[index];
        let (id, category, dynamic) = (self.bodies.id(index), body.filter.category, body.is_dynamic());
        Target { pose: self.present_pose(body), category, id, shape: body.shape, sensor: body.sensor, dynamic }
    }

    #[inline]
    fn outline(&self, target: &Target) -> Placed<'_> {
        let shape = self.bodies.shapes.get(target.shape);
        Placed { shape: if target.dynamic { shape.solid() } else { shape }, pose: target.pose }
    }

    #[inline]
    fn hit(&self, body: BodyId, &Found { distance, point, normal, piece, material }: &Found) -> Hit {
        let material = self.bodies.materials.slots.id(self.bodies.material_of(&self.bodies[body.index()], material));
        Hit { body, distance, point, normal, material, piece }
    }
}

/// The best answer so far. A tie goes to the lower id, so that the order of a search does not show.
struct Best {
    found: Option<(BodyId, Found)>,
    limit: f64,
}

impl Best {
    #[inline]
    fn offer(&mut self, body: BodyId, found: Option<Found>) {
        if let Some(found) = found
            && self.found.as_ref().is_none_or(|(id, best)| (found.distance, body) < (best.distance, *id))
        {
            (self.found, self.limit) = (Some((body, found)), found.distance);
        }
    }
}

fn sort_by_distance(hits: &mut [Hit]) {
    hits.sort_unstable_by(|a, b| (a.distance + 0.0).total_cmp(&(b.distance + 0.0)).then(a.body.cmp(&b.body)));
}
