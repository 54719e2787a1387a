//! Two shapes, or one impact, without a world.

use super::code::unknown;
use super::guard::{CaromWorld, guard, with_world};
use super::material::CaromMaterialDef;
use super::shape::*;
use super::sized::{Def, OutStruct, init_def, read_def};
use super::status::{CaromStatus, Outcome};
use super::value::{CAROM_NONE, CaromFlag, CaromQuat, CaromShapeId, CaromVec3, pose};
use crate::body::Id;
use crate::detect::{self, Moving, Separation};
use crate::error::{Error, Result};
use crate::respond::{Party, answer_impact};
use crate::shape::{Shape, ShapeDef};
use std::sync::Arc;

/// A shape in its place, and for a time of impact its motion. Start from `carom_figure_def()`, and give either `kind`
/// with its measures or `shape`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromFigureDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// A sphere (the default), point, plane, box, capsule, cylinder or ellipsoid.
    pub kind: CaromShapeKind,
    /// Whether `kind` is flat, as in a planar world.
    pub planar: CaromFlag,
    /// Zero.
    pub padding: u32,
    /// If not `CAROM_NONE`, a shape of any kind from the call's world, in place of `kind`.
    pub shape: CaromShapeId,
    /// Of a sphere, capsule or cylinder, in m.
    pub radius: f64,
    /// Of a capsule or cylinder, in m.
    pub half_height: f64,
    /// Those of a box, or the radii of an ellipsoid, in m.
    pub half_extents: CaromVec3,
    /// Of a plane.
    pub normal: CaromVec3,
    /// Of a plane, in m.
    pub offset: f64,
    /// In m.
    pub position: CaromVec3,
    /// Default none.
    pub rotation: CaromQuat,
    /// In m/s.
    pub velocity: CaromVec3,
    /// In m/s^2.
    pub acceleration: CaromVec3,
    /// About `position`, in rad/s.
    pub angular_velocity: CaromVec3,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromFigureDef {}

impl CaromFigureDef {
    unsafe fn shape(&self, name: &str, world: *const CaromWorld) -> Outcome<Arc<Shape>> {
        let named = |error: Error| Error::new(error.kind, format!("{name}: {error}"));
        if self.shape == CAROM_NONE {
            return Ok(Arc::new(self.primitive().map_err(named)?));
        }
        with_world("world", world, |world| Ok(world.shape(Id(self.shape)).map_err(named)?.clone()))
    }

    /// The shape of its `kind` and measures.
    pub(super) fn primitive(&self) -> Result<Shape> {
        let &Self { radius, half_height, offset, .. } = self;
        let def = match self.kind {
            CAROM_SHAPE_SPHERE => ShapeDef::Sphere { radius },
            CAROM_SHAPE_POINT => ShapeDef::Point,
            CAROM_SHAPE_PLANE => ShapeDef::Plane { normal: self.normal.into(), offset },
            CAROM_SHAPE_BOX => ShapeDef::Box { half_extents: self.half_extents.into() },
            CAROM_SHAPE_CAPSULE => ShapeDef::Capsule { radius, half_height },
            CAROM_SHAPE_CYLINDER => ShapeDef::Cylinder { radius, half_height },
            CAROM_SHAPE_ELLIPSOID => ShapeDef::Ellipsoid { radii: self.half_extents.into() },
            kind => return Err(unknown("kind", kind, "the kinds that need no points; give a shape instead")),
        };
        Shape::new(&def, self.planar != 0)
    }

    fn moving<'a>(&self, shape: &'a Shape) -> Moving<'a> {
        Moving {
            shape,
            pose: pose(self.position, self.rotation),
            velocity: self.velocity.into(),
            acceleration: self.acceleration.into(),
            spin: self.angular_velocity.into(),
        }
    }
}

/// The nearest points of two shapes, or the deepest of their overlap.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromSeparation {
    /// In m. For an overlap it is negative, and its size is the shortest move that parts two convex pieces.
    pub distance: f64,
    /// Of unit length, from `a` to `b`.
    pub normal: CaromVec3,
    /// In m.
    pub point_a: CaromVec3,
    /// In m.
    pub point_b: CaromVec3,
}

impl From<Separation> for CaromSeparation {
    fn from(Separation { gap, normal, on_a, on_b, .. }: Separation) -> Self {
        Self { distance: gap, normal: normal.into(), point_a: on_a.into(), point_b: on_b.into() }
    }
}

/// When and where two moving shapes meet. If they do not, all is zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromMeeting {
    /// Whether they meet.
    pub found: CaromFlag,
    /// Zero.
    pub padding: u32,
    /// In s.
    pub time: f64,
    /// In m.
    pub point: CaromVec3,
    /// Of unit length, from `a` to `b`.
    pub normal: CaromVec3,
}

/// What one impact does.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromRebound {
    /// Afterwards, in m/s.
    pub velocity_a: CaromVec3,
    /// Afterwards, in m/s.
    pub velocity_b: CaromVec3,
    /// Exchanged along the normal, in N s.
    pub impulse: f64,
    /// Kinetic energy lost, in J.
    pub energy_lost: f64,
}

unsafe fn with_figures(
    world: *const CaromWorld,
    a: *const CaromFigureDef,
    b: *const CaromFigureDef,
    body: impl FnOnce(&Moving, &Moving) -> Outcome,
) -> CaromStatus {
    guard(|| {
        let (a, b) = (read_def("a", a)?, read_def("b", b)?);
        body(&a.moving(&*a.shape("a", world)?), &b.moving(&*b.shape("b", world)?))
    })
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_figure_def_init(def: *mut CaromFigureDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Gives the distance between two shapes, or the depth of their overlap. `world` only lends shapes, and may be null if
/// neither figure names one. `size` is `sizeof *separation`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_find_distance(
    world: *const CaromWorld,
    a: *const CaromFigureDef,
    b: *const CaromFigureDef,
    separation: *mut CaromSeparation,
    size: u32,
) -> CaromStatus {
    with_figures(world, a, b, |a, b| {
        OutStruct::new("separation", separation, size)?.put(&detect::distance(a, b)?.into())
    })
}

/// Gives the first time within `duration` seconds at which two moving shapes touch while closing. `world` only lends
/// shapes, and may be null if neither figure names one. `size` is `sizeof *meeting`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_find_impact(
    world: *const CaromWorld,
    a: *const CaromFigureDef,
    b: *const CaromFigureDef,
    duration: f64,
    meeting: *mut CaromMeeting,
    size: u32,
) -> CaromStatus {
    with_figures(world, a, b, |a, b| {
        let found = detect::first_impact(a, b, duration)?.map(|(time, touch)| {
            let (point, normal) = (touch.on_a.midpoint(touch.on_b).into(), touch.normal.into());
            CaromMeeting { found: 1, padding: 0, time, point, normal }
        });
        OutStruct::new("meeting", meeting, size)?.put(&found.unwrap_or_default())
    })
}

/// Answers one impact between two bodies that do not turn, with masses in kg (one may be infinite), velocities in m/s
/// and `normal` from `a` to `b`. The materials mix as in a default world. Bodies that are not closing keep their
/// velocities. `size` is `sizeof *rebound`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_geometry_answer_impact(
    mass_a: f64,
    velocity_a: CaromVec3,
    material_a: *const CaromMaterialDef,
    mass_b: f64,
    velocity_b: CaromVec3,
    material_b: *const CaromMaterialDef,
    normal: CaromVec3,
    rebound: *mut CaromRebound,
    size: u32,
) -> CaromStatus {
    guard(|| {
        let party = |mass, velocity: CaromVec3, name, material| -> Outcome<_> {
            let (material, curves) = read_def::<CaromMaterialDef>(name, material)?.decode()?;
            Ok(Party { mass, velocity: velocity.into(), material, curves })
        };
        let a = party(mass_a, velocity_a, "material_a", material_a)?;
        let b = party(mass_b, velocity_b, "material_b", material_b)?;
        let (velocities, impulse, energy_lost) = answer_impact(&a, &b, normal.into())?;
        let [velocity_a, velocity_b] = velocities.map(Into::into);
        OutStruct::new("rebound", rebound, size)?.put(&CaromRebound { velocity_a, velocity_b, impulse, energy_lost })
    })
}
