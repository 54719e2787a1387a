//! Casts, overlaps, nearest points and contacts.

use super::guard::{CaromWorld, guard, read};
use super::pointer::slice;
use super::sized::{Def, OutArray, OutStruct, init_def, read_def, read_optional_def};
use super::status::{CaromStatus, Outcome};
use super::value::{CAROM_NONE, CaromBodyId, CaromFlag, CaromMaterialId, CaromQuat, CaromShapeId, CaromVec3};
use crate::body::Id;
use crate::error::Result;
use crate::limits::MAX_CASTS;
use crate::query::{Contact, Hit, Query, QueryFilter, with_buffer};
use std::cell::Cell;

thread_local! {
    static HITS: Cell<Vec<Hit>> = const { Cell::new(Vec::new()) };
    static CONTACTS: Cell<Vec<Contact>> = const { Cell::new(Vec::new()) };
}

/// What a query holds up to the world, and which bodies it sees. Start from `carom_query_def()`: a point at the origin,
/// whose cast is a ray, that sees every enabled body but sensors.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromQueryDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Whether it sees sensors. Default no.
    pub sensors: CaromFlag,
    /// It sees a body whose category shares a bit with these. Default all.
    pub categories: u64,
    /// A body that it does not see, such as the one that asks. Default `CAROM_NONE`.
    pub ignore: CaromBodyId,
    /// A solid shape, or by default `CAROM_NONE` for a ball, capsule or box with the measures here.
    pub shape: CaromShapeId,
    /// In m. Default 0, which makes a point. It must be 0 if there is a `shape`.
    pub radius: f64,
    /// In m.
    pub position: CaromVec3,
    /// Of `shape`, or of the capsule or box.
    pub rotation: CaromQuat,
    /// With a `radius`, it makes a capsule along y. It leaves out the caps, in m. Default 0.
    pub half_height: f64,
    /// Unless they are zero, the default, they make a box, in m. There must then be no `shape` or `radius`.
    pub half_extents: CaromVec3,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromQueryDef {}

impl Default for CaromQueryDef {
    fn default() -> Self {
        Self {
            size: size_of::<Self>() as u32,
            sensors: 0,
            categories: QueryFilter::default().categories,
            ignore: CAROM_NONE,
            shape: CAROM_NONE,
            radius: 0.0,
            position: CaromVec3::default(),
            rotation: CaromQuat::default(),
            half_height: 0.0,
            half_extents: CaromVec3::default(),
        }
    }
}

impl From<CaromQueryDef> for Query {
    fn from(def: CaromQueryDef) -> Self {
        Self {
            shape: Id(def.shape),
            radius: def.radius,
            half_height: def.half_height,
            half_extents: def.half_extents.into(),
            position: def.position.into(),
            rotation: def.rotation.into(),
            filter: QueryFilter { categories: def.categories, ignore: Id(def.ignore), sensors: def.sensors != 0 },
        }
    }
}

/// The place on a body that a query found. If it found none, all is zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromHit {
    /// `CAROM_NONE` for a miss.
    pub body: CaromBodyId,
    /// In m. For a cast, how far it went. Otherwise the gap, which is negative for an overlap.
    pub distance: f64,
    /// On the body, in the world's frame, in m.
    pub point: CaromVec3,
    /// Of unit length, out of the body.
    pub normal: CaromVec3,
    /// The material at that place.
    pub material: CaromMaterialId,
    /// The index of a mesh's triangle, a chain's segment or a compound's convex piece; otherwise zero.
    pub piece: u32,
    /// Zero.
    pub padding: u32,
    /// The index of a compound's part as it was given, of a mesh's triangle or of a chain's segment. Otherwise zero.
    pub part: u32,
    /// Zero.
    pub end_padding: u32,
}

impl From<Hit> for CaromHit {
    fn from(Hit { body, distance, point, normal, material, piece, part }: Hit) -> Self {
        let (point, normal) = (point.into(), normal.into());
        Self { body: body.0, distance, point, normal, material: material.0, piece, padding: 0, part, end_padding: 0 }
    }
}

/// One place where a body touches another: a point, an edge or a face.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromContact {
    /// The body that it touches.
    pub other: CaromBodyId,
    /// The middle of the place, in the world's frame, in m.
    pub point: CaromVec3,
    /// Of unit length, out of `other`.
    pub normal: CaromVec3,
    /// In m; negative for an overlap.
    pub gap: f64,
    /// Along the normal, in N. Two bodies that touch in several places share their force evenly among them.
    pub force: f64,
    /// The body's own part, numbered as in `CaromHit`.
    pub part: u32,
    /// That of `other`.
    pub other_part: u32,
}

impl From<Contact> for CaromContact {
    fn from(Contact { other, point, normal, gap, force, parts: [part, other_part] }: Contact) -> Self {
        Self { other: other.0, point: point.into(), normal: normal.into(), gap, force, part, other_part }
    }
}

fn put_hits(out: OutArray<CaromHit>, find: impl FnOnce(&mut Vec<Hit>) -> Result<()>) -> Outcome {
    with_buffer(&HITS, |hits| {
        find(hits)?;
        out.put(hits.len(), hits.iter().map(|&hit| hit.into()))
    })
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_query_def_init(def: *mut CaromQueryDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Moves the point or solid of `def` along `direction`, which may have any length, and gives the first body that
/// it meets within `max_distance` metres, which may be infinite. What it starts inside, it meets at a distance of
/// zero. `size` is `sizeof *hit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_cast(
    world: *const CaromWorld,
    def: *const CaromQueryDef,
    direction: CaromVec3,
    max_distance: f64,
    hit: *mut CaromHit,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let found = world.cast(&read_def("def", def)?.into(), direction.into(), max_distance)?;
        OutStruct::new("hit", hit, size)?.put(&found.unwrap_or_default().into())
    })
}

/// As `carom_world_cast`, but gives where it first meets each body on its way, nearest first, and their `count`.
/// `size` is `sizeof *hits`. With `hits` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_cast_all(
    world: *const CaromWorld,
    def: *const CaromQueryDef,
    direction: CaromVec3,
    max_distance: f64,
    hits: *mut CaromHit,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let (query, out) = (read_def("def", def)?.into(), OutArray::new("hits", hits, size, capacity, count)?);
        put_hits(out, |hits| world.cast_all(&query, direction.into(), max_distance, hits))
    })
}

/// Makes `count` casts, each from its origin along its direction, and fills as many `hits`. `max_distances` holds one
/// for each, in m, or is null for no limit. The position in `def` is not used, and `def` may be null for plain rays.
/// `size` is `sizeof *hits`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_cast_batch(
    world: *const CaromWorld,
    def: *const CaromQueryDef,
    origins: *const CaromVec3,
    directions: *const CaromVec3,
    max_distances: *const f64,
    count: u64,
    hits: *mut CaromHit,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let query = read_optional_def("def", def)?.into();
        let origins = slice("origins", origins, count, MAX_CASTS)?;
        let directions = slice("directions", directions, count, MAX_CASTS)?;
        let lengths =
            slice("max_distances", max_distances, if max_distances.is_null() { 0 } else { count }, MAX_CASTS)?;
        let length = |k: usize| lengths.get(k).copied().unwrap_or(f64::INFINITY);
        let casts = (0..origins.len()).map(|k| (origins[k].into(), directions[k].into(), length(k)));
        let mut written = 0;
        let mut put = OutArray::new("hits", hits, size, count, &raw mut written)?.writer(origins.len())?;
        Ok(world.cast_batch(&query, casts, |hit| put(hit.unwrap_or_default().into()))?)
    })
}

/// Gives the bodies that touch or overlap the point or solid of `def`, or are within `margin` metres of it,
/// deepest first, and their `count`. `size` is `sizeof *hits`. With `hits` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_overlap(
    world: *const CaromWorld,
    def: *const CaromQueryDef,
    margin: f64,
    hits: *mut CaromHit,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let (query, out) = (read_def("def", def)?.into(), OutArray::new("hits", hits, size, capacity, count)?);
        put_hits(out, |hits| world.overlap(&query, margin, hits))
    })
}

/// Gives the nearest point of any body to the point or solid of `def`, within `max_distance` metres, which may be
/// infinite. `size` is `sizeof *hit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_find_nearest(
    world: *const CaromWorld,
    def: *const CaromQueryDef,
    max_distance: f64,
    hit: *mut CaromHit,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let found = world.nearest_point(&read_def("def", def)?.into(), max_distance)?;
        OutStruct::new("hit", hit, size)?.put(&found.unwrap_or_default().into())
    })
}

/// Gives the places where a body touches others now, by their rising id, and their `count`. Only `sensors`,
/// `categories` and `ignore` of `def` are used, and it may be null. `size` is `sizeof *contacts`. With `contacts` null
/// and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_get_contacts(
    world: *const CaromWorld,
    body: CaromBodyId,
    def: *const CaromQueryDef,
    contacts: *mut CaromContact,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let filter = Query::from(read_optional_def("def", def)?).filter;
        let out = OutArray::new("contacts", contacts, size, capacity, count)?;
        with_buffer(&CONTACTS, |found| {
            world.contacts(Id(body), &filter, found)?;
            out.put(found.len(), found.iter().map(|&contact| contact.into()))
        })
    })
}
