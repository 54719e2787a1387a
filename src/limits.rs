//! The largest and smallest inputs accepted. Each lies well beyond what games bring, and well inside the range where
//! the engine's arithmetic stays finite.

/// Largest coordinate of a position, in metres. A double still resolves 0.1 mm there.
pub const MAX_COORDINATE: f64 = 1e12;
/// Smallest radius or half extent of a shape, in metres.
pub const MIN_SIZE: f64 = 1e-6;
/// Largest radius or half extent of a shape, in metres.
pub const MAX_SIZE: f64 = 1e9;
/// Largest factor of a body's scale, and one over the smallest.
pub const MAX_SCALE: f64 = 1e6;
/// Most corners of faces in all the scaled copies of a world's solids, about 2 GB. Those of a static mesh have none.
pub const MAX_SCALED_CORNERS: usize = 1 << 25;
/// Largest component of a velocity (m/s), a spin (rad/s) or an acceleration (m/s²) that a caller may set.
pub const MAX_RATE: f64 = 1e9;
/// Smallest mass, in kilograms.
pub const MIN_MASS: f64 = 1e-18;
/// Largest mass, in kilograms. Also bounds forces, impulses, stiffnesses and densities.
pub const MAX_MASS: f64 = 1e36;
/// Longest time that one call may advance a world, in seconds: a day.
pub const MAX_STEP: f64 = 86_400.0;
/// Most bodies in a world, and likewise most shapes, materials, joints, fields and vehicles.
pub const MAX_OBJECTS: usize = 1 << 24;
/// Most points of a material's curve.
pub const MAX_CURVE_POINTS: usize = 32;
/// Most wheels of one vehicle.
pub const MAX_WHEELS: usize = 256;
/// Most triangles in a mesh or height field, and most vertices in a mesh.
pub const MAX_TRIANGLES: usize = 1 << 24;
/// Most triangles in a mesh that is dynamic or part of a compound.
pub const MAX_SOLID_TRIANGLES: usize = 1 << 18;
/// Most points given for a hull.
pub const MAX_HULL_POINTS: usize = 1 << 16;
/// Most points of a polygon, and most parts of a compound.
pub const MAX_PARTS: usize = 1 << 12;
/// Most convex pieces of a compound, with those of nested compounds, concave polygons and meshes counted.
pub const MAX_PIECES: usize = 1 << 16;
/// Most levels of compounds within compounds.
pub const MAX_NESTING: usize = 16;
/// Most casts in one batch.
pub const MAX_CASTS: usize = 1 << 24;
/// Most threads of one world.
pub const MAX_THREADS: u32 = 64;
/// In one batch.
pub const MAX_WORLDS: usize = 1 << 20;
/// Most impacts, and most other events, kept from one call. Later ones still happen, and are counted.
pub const MAX_REPORTS: usize = 1 << 22;
/// Most bodies that collide with each other and may be put in one place. Every pair of them needs a contact.
pub const MAX_COINCIDENT: usize = 256;
/// Most bodies of any other sort that may be put in one place, unless their mask is zero.
pub const MAX_COINCIDENT_GHOSTS: usize = 4096;
/// Most paths that one prediction keeps, about 300 MB. Its impacts and events go on past them.
pub const MAX_PREDICTED_PATHS: usize = 1 << 20;
/// Most points of one predicted line.
pub const MAX_LINE_POINTS: usize = 1 << 22;
/// Most bytes in a snapshot.
pub const MAX_SNAPSHOT: u64 = 1 << 32;
/// Most convex pieces in all the compounds of a snapshot, beyond one for each of its bytes.
pub const MAX_SNAPSHOT_PIECES: usize = 1 << 20;
/// Latest time of a snapshot, in ticks: five centuries at 60 Hz. A double still resolves a 4,096th of a tick there.
pub const MAX_SNAPSHOT_TICKS: f64 = 1e12;
/// A sharper crease cannot stand for a smooth curve, in rad.
pub const MAX_SMOOTH_ANGLE: f64 = std::f64::consts::FRAC_PI_2;
