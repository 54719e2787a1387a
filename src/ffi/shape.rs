//! Shapes, a function for each kind.

use super::given;
use super::guard::{CaromWorld, edit, read};
use super::pointer::Out;
use super::sized::OutStruct;
use super::status::CaromStatus;
use super::value::{CaromFlag, CaromMaterialId, CaromShapeId, CaromVec2, CaromVec3};
use crate::body::Id;
use crate::error::Result;

use crate::shape::{Shape, ShapeDef};
use crate::world::World;
use std::sync::Arc;

/// Which function made a shape: one of `CAROM_SHAPE_*`.
pub type CaromShapeKind = u32;
/// From `carom_shape_add_sphere`.
pub const CAROM_SHAPE_SPHERE: CaromShapeKind = 0;
/// From `carom_shape_add_point`.
pub const CAROM_SHAPE_POINT: CaromShapeKind = 1;
/// From `carom_shape_add_plane`.
pub const CAROM_SHAPE_PLANE: CaromShapeKind = 2;
/// From `carom_shape_add_box`.
pub const CAROM_SHAPE_BOX: CaromShapeKind = 3;
/// From `carom_shape_add_capsule`.
pub const CAROM_SHAPE_CAPSULE: CaromShapeKind = 4;
/// From `carom_shape_add_cylinder`.
pub const CAROM_SHAPE_CYLINDER: CaromShapeKind = 5;
/// From `carom_shape_add_ellipsoid`.
pub const CAROM_SHAPE_ELLIPSOID: CaromShapeKind = 6;
/// From `carom_shape_add_hull`.
pub const CAROM_SHAPE_HULL: CaromShapeKind = 7;
/// From `carom_shape_add_mesh`.
pub const CAROM_SHAPE_MESH: CaromShapeKind = 8;
/// From `carom_shape_add_height_field`.
pub const CAROM_SHAPE_HEIGHT_FIELD: CaromShapeKind = 9;
/// From `carom_shape_add_compound` or `carom_shape_add_compound2d`.
pub const CAROM_SHAPE_COMPOUND: CaromShapeKind = 10;
/// From `carom_shape_add_polygon`.
pub const CAROM_SHAPE_POLYGON: CaromShapeKind = 11;
/// From `carom_shape_add_chain`.
pub const CAROM_SHAPE_CHAIN: CaromShapeKind = 12;

/// A shape's kind and measures. Those that its kind does not have are zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromShapeInfo {
    /// Says which of the other fields count.
    pub kind: CaromShapeKind,
    /// Zero.
    pub padding: u32,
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
    /// Of a mesh, a height field or a chain, in rad.
    pub smooth_angle: f64,
    /// Of a height field, along x and along z, in m.
    pub spacing: CaromVec2,
    /// A height field's samples along x.
    pub columns: u32,
    /// A height field's samples along z.
    pub rows: u32,
    /// Whether a mesh, a height field or a chain stops only what is in front of it.
    pub one_sided: CaromFlag,
    /// Of a compound.
    pub part_count: u32,
    /// Whether it is for a planar world.
    pub planar: CaromFlag,
    /// Zero.
    pub end_padding: u32,
}

impl From<&Shape> for CaromShapeInfo {
    fn from(shape: &Shape) -> Self {
        let (one_sided, planar) = (shape.is_one_sided().into(), shape.is_planar().into());
        let of = |kind| Self { kind, smooth_angle: shape.smooth_angle(), one_sided, planar, ..Self::default() };
        match *shape.def() {
            ShapeDef::Sphere { radius } => Self { radius, ..of(CAROM_SHAPE_SPHERE) },
            ShapeDef::Point => of(CAROM_SHAPE_POINT),
            ShapeDef::Plane { normal, offset } => Self { normal: normal.into(), offset, ..of(CAROM_SHAPE_PLANE) },
            ShapeDef::Box { half_extents } => Self { half_extents: half_extents.into(), ..of(CAROM_SHAPE_BOX) },
            ShapeDef::Capsule { radius, half_height } => Self { radius, half_height, ..of(CAROM_SHAPE_CAPSULE) },
            ShapeDef::Cylinder { radius, half_height } => Self { radius, half_height, ..of(CAROM_SHAPE_CYLINDER) },
            ShapeDef::Ellipsoid { radii } => Self { half_extents: radii.into(), ..of(CAROM_SHAPE_ELLIPSOID) },
            ShapeDef::Hull { .. } => of(CAROM_SHAPE_HULL),
            ShapeDef::Mesh { .. } => of(CAROM_SHAPE_MESH),
            ShapeDef::HeightField { columns, rows, spacing, .. } => {
                Self { columns, rows, spacing: spacing.into(), ..of(CAROM_SHAPE_HEIGHT_FIELD) }
            }
            ShapeDef::Compound { ref parts } => Self { part_count: parts.len() as u32, ..of(CAROM_SHAPE_COMPOUND) },
            ShapeDef::Polygon { .. } => of(CAROM_SHAPE_POLYGON),
            ShapeDef::Chain { .. } => of(CAROM_SHAPE_CHAIN),
        }
    }
}

/// Registers the shape that `def` describes.
pub(super) unsafe fn add(
    world: *mut CaromWorld,
    shape: *mut CaromShapeId,
    def: impl FnOnce(&World) -> Result<ShapeDef>,
) -> CaromStatus {
    edit(world, |world| {
        let out = Out::new("shape", shape)?;
        let def = def(world)?;
        out.put(world.add_shape(&def)?.0)
    })
}

/// Registers a ball of `radius` metres, which in a planar world is a disc, and gives its id. Any number of bodies can
/// share a shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_sphere(
    world: *mut CaromWorld,
    radius: f64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Sphere { radius }))
}

/// Registers a point. A dynamic body of this shape must be given a mass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_point(world: *mut CaromWorld, shape: *mut CaromShapeId) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Point))
}

/// Registers an endless plane that is solid where dot(`normal`, x) < `offset`, in m. It cannot be dynamic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_plane(
    world: *mut CaromWorld,
    normal: CaromVec3,
    offset: f64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Plane { normal: normal.into(), offset }))
}

/// Registers a box that reaches `half_extents` metres from its centre. In a planar world it is a rectangle, and z is
/// ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_box(
    world: *mut CaromWorld,
    half_extents: CaromVec3,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Box { half_extents: half_extents.into() }))
}

/// Registers a capsule along y, in m. `half_height` leaves out the caps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_capsule(
    world: *mut CaromWorld,
    radius: f64,
    half_height: f64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Capsule { radius, half_height }))
}

/// Registers a true cylinder along y, in m. Not for a planar world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_cylinder(
    world: *mut CaromWorld,
    radius: f64,
    half_height: f64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Cylinder { radius, half_height }))
}

/// Registers an ellipsoid with `radii` along its axes, in m. In a planar world it is an ellipse, and z is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_ellipsoid(
    world: *mut CaromWorld,
    radii: CaromVec3,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| Ok(ShapeDef::Ellipsoid { radii: radii.into() }))
}

/// Registers the convex hull of `count` points, in m. Not for a planar world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_hull(
    world: *mut CaromWorld,
    points: *const CaromVec3,
    count: u64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| given::hull(points, count))
}

/// Registers a mesh of two-sided triangles, with `vertices` in m. `triangles` holds three vertex indices for each.
/// `materials` holds one id for each triangle, `CAROM_NONE` meaning the body's own, or may be null. A dynamic body has
/// the solid that the mesh looks like, closed or not. Not for a planar world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_mesh(
    world: *mut CaromWorld,
    vertices: *const CaromVec3,
    vertex_count: u64,
    triangles: *const u32,
    triangle_count: u64,
    materials: *const CaromMaterialId,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| given::mesh(vertices, vertex_count, triangles, triangle_count, materials))
}

/// Registers terrain of `columns` samples along x by `rows` along z, the first at the origin. `spacing` is the distance
/// between them along x and along z, and `heights[row * columns + column]` their y, in m. `materials` holds one id for
/// each of the (columns - 1) * (rows - 1) cells, or may be null. It cannot be dynamic. Not for a planar world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_height_field(
    world: *mut CaromWorld,
    heights: *const f64,
    columns: u32,
    rows: u32,
    spacing: CaromVec2,
    materials: *const CaromMaterialId,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    edit(world, |world| {
        let (out, built) =
            (Out::new("shape", shape)?, given::height_field(heights, [columns, rows], spacing, materials)?);
        out.put(world.add_built_shape(Arc::new(built))?.0)
    })
}

/// Registers a solid polygon of `count` corners, in m, in a planar world. It may be concave and wound either way, but
/// must not cross itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_polygon(
    world: *mut CaromWorld,
    points: *const CaromVec2,
    count: u64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| given::polygon(points, count))
}

/// Registers two-sided segments through `count` points, in m, in a planar world. If `closed`, the last point joins the
/// first. It cannot be dynamic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_chain(
    world: *mut CaromWorld,
    points: *const CaromVec2,
    count: u64,
    closed: CaromFlag,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |_| given::chain(points, count, closed))
}

/// Makes a mesh, a height field or a chain stand for a smooth surface. Its creases of up to `angle` radians then turn a
/// ball without loss or a reported impact. The angle is from 0, where all are sharp, to a right angle. It is an error
/// while a body has the shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_set_smooth_angle(
    world: *mut CaromWorld,
    shape: CaromShapeId,
    angle: f64,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_smooth_angle(Id(shape), angle)?))
}

/// Makes a mesh, a height field or a chain stop only what is in front of it, or with `one_sided` zero everything. From
/// the front a triangle's corners run anticlockwise, a height field faces up, and a chain faces to its right as it
/// runs. It is an error while a body has the shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_set_one_sided(
    world: *mut CaromWorld,
    shape: CaromShapeId,
    one_sided: CaromFlag,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_one_sided(Id(shape), one_sided != 0)?))
}

/// Removes a shape. It is an error while a body has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_remove(world: *mut CaromWorld, shape: CaromShapeId) -> CaromStatus {
    edit(world, |world| Ok(world.remove_shape(Id(shape))?))
}

/// Gives a shape's kind and measures. `size` is `sizeof *info`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_get_info(
    world: *const CaromWorld,
    shape: CaromShapeId,
    info: *mut CaromShapeInfo,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let (out, shape) = (OutStruct::new("info", info, size)?, world.shape(Id(shape))?);
        out.put(&shape.as_ref().into())
    })
}
