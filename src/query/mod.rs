//! Questions about where the bodies are now. None changes the world, or depends on what was asked before.

mod blast;
mod cast;
mod contacts;
mod lines;
mod lookup;
mod near;
mod probe;
mod wireframe;

pub use blast::{BlastDef, Blown};
pub use contacts::Contact;
pub use lines::{Line, LineKind, LinesDef};
pub(crate) use lookup::Lookup;

use crate::body::{Body, BodyId, MaterialId, ShapeId};
use crate::detect::{Found, Placed};
use crate::error::{self, Result};
use crate::math::{Pose, Quat, Vec3};
use crate::shape::Sieve;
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

/// What a query holds up to the world: a point, a ball, a capsule, a box or a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Query {
    /// A solid shape, or none for one with the measures below.
    pub shape: ShapeId,
    /// In m. Zero makes a point, whose cast is a ray.
    pub radius: f64,
    /// With a `radius`, it makes a capsule along y.
    pub half_height: f64,
    /// Unless they are zero, they make a box.
    pub half_extents: Vec3,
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
    /// As [`crate::report::Impact::parts`].
    pub part: u32,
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
    /// As [`crate::body::Bodies::is_parted`].
    parted: bool,
}

impl QueryFilter {
    /// Some of its parts may still be hidden.
    #[inline]
    fn sees(&self, target: &Target) -> bool {
        (self.categories & target.category != 0 || target.parted)
            && self.ignore != target.id
            && (self.sensors || !target.sensor)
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
    /// Where a body's outline is now.
    #[inline]
    pub(super) fn present_pose(&self, body: &Body) -> Pose {
        if body.ball { body.outline_at(self.time()) } else { self.scene().pose_of(body) }
    }

    #[inline]
    fn target(&self, index: u32) -> Target {
        let body = &self.bodies[index];
        let (id, category, dynamic) = (self.bodies.id(index), body.filter.category, body.is_dynamic());
        let (pose, parted) = (self.present_pose(body), self.bodies.is_parted(body));
        Target { pose, category, id, shape: body.shape, sensor: body.sensor, dynamic, parted }
    }

    #[inline]
    fn outline(&self, target: &Target) -> Placed<'_> {
        let shape = self.bodies.shapes.get(target.shape);
        Placed::new(if target.dynamic { shape.solid() } else { shape }, target.pose)
    }

    /// The nearest place that `find` gives on what the `filter` sees of a body.
    #[inline(always)]
    fn look(&self, target: &Target, filter: &QueryFilter, find: impl Fn(&Placed) -> Option<Found>) -> Option<Place> {
        if !filter.sees(target) {
            None
        } else if target.parted {
            self.look_at_parts(target, filter, &find)
        } else {
            find(&self.outline(target)).map(|found| Place { found, part: None })
        }
    }

    #[inline(never)]
    fn look_at_parts(
        &self,
        target: &Target,
        filter: &QueryFilter,
        find: &dyn Fn(&Placed) -> Option<Found>,
    ) -> Option<Place> {
        let (outline, own) = (self.outline(target), &self.bodies[target.id.index()].filter);
        let (solid, sensors) = (Some(outline.shape).filter(|shape| shape.has_solids()), outline.shape.sensors());
        let places = solid.into_iter().chain(sensors.iter().filter(|_| filter.sensors)).filter_map(|shape| {
            let found = find(&Placed { shape, sieve: Sieve::Query(own, filter.categories), ..outline })?;
            Some(Place { found, part: Some(shape.label(found.piece).part) })
        });
        places.reduce(|best, place| if place.found.distance < best.found.distance { place } else { best })
    }

    #[inline]
    fn hit(
        &self,
        id: BodyId,
        &Place { found: Found { distance, point, normal, piece, material }, part }: &Place,
    ) -> Hit {
        let body = &self.bodies[id.index()];
        let part = part.unwrap_or_else(|| self.bodies.part_of(body, || self.present_pose(body), piece, point));
        let material = self.bodies.materials.slots.id(self.bodies.material_of(body, material));
        Hit { body: id, distance, point, normal, material, piece, part }
    }
}

/// What a query has found on one body.
#[derive(Clone, Copy)]
struct Place {
    found: Found,
    /// If it is known yet.
    part: Option<u32>,
}

/// The best answer so far. A tie goes to the lower id, so that the order of a search does not show.
struct Best {
    found: Option<(BodyId, Place)>,
    limit: f64,
}

impl Best {
    #[inline]
    fn offer(&mut self, body: BodyId, place: Option<Place>) {
        if let Some(place @ Place { found: Found { distance, .. }, .. }) = place
            && self.found.as_ref().is_none_or(|(id, best)| (distance, body) < (best.found.distance, *id))
        {
            (self.found, self.limit) = (Some((body, place)), distance);
        }
    }
}

fn sort_by_distance(hits: &mut [Hit]) {
    hits.sort_unstable_by(|a, b| (a.distance + 0.0).total_cmp(&(b.distance + 0.0)).then(a.body.cmp(&b.body)));
}
