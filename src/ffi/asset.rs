//! Shapes that are built apart from any world.

use super::compound::{CaromPart2dDef, CaromPartDef};
use super::given;
use super::guard::{CaromWorld, edit, guard, read};
use super::pair::CaromFigureDef;
use super::pointer::{self, Out};
use super::shape::CaromShapeInfo;
use super::sized::{Def, OutArray, OutStruct, init_def, read_def, read_defs, read_optional_def};
use super::status::{CaromStatus, Outcome};
use super::value::{CaromFlag, CaromMaterialId, CaromShapeId, CaromVec2, CaromVec3};
use crate::body::Id;
use crate::error::Result;
use crate::limits::MAX_PARTS;
use crate::shape::{PartDef, Shape, ShapeDef};
use std::sync::Arc;

/// A shape that is ready to be added to any number of worlds. It never changes, so any threads may use it at once.
/// Materials that it names are ids, which each of those worlds must have. End it with `carom_asset_destroy`.
pub struct CaromAsset {
    shape: Arc<Shape>,
}

/// How a mesh, a height field or a chain is met. Start from `carom_surface_def()`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromSurfaceDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// As for `carom_shape_set_one_sided`. Default no.
    pub one_sided: CaromFlag,
    /// As for `carom_shape_set_smooth_angle`, in rad. Default 0.
    pub smooth_angle: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromSurfaceDef {}

/// Hands the caller the shape that `make` gives.
unsafe fn export<T: Into<Arc<Shape>>>(asset: *mut *mut CaromAsset, make: impl FnOnce() -> Result<T>) -> Outcome {
    Out::new("asset", asset)?.put(Box::into_raw(Box::new(CaromAsset { shape: make()?.into() })))
}

unsafe fn shape_of<'a>(name: &str, asset: *const CaromAsset) -> Result<&'a Arc<Shape>> {
    Ok(&pointer::reference(name, asset)?.shape)
}

/// The whole body of an exported function that builds a surface.
unsafe fn surface(
    def: *const CaromSurfaceDef,
    asset: *mut *mut CaromAsset,
    make: impl FnOnce() -> Result<Shape>,
) -> CaromStatus {
    guard(|| {
        export(asset, || {
            let def = read_optional_def("def", def)?;
            make()?.sided(def.one_sided != 0)?.smoothed(def.smooth_angle)
        })
    })
}

/// Likewise a compound. Unless it must be `planar`, it is as its parts are.
unsafe fn compound<T: Def>(
    (parts, shapes, count): (*const T, *const *const CaromAsset, u64),
    planar: bool,
    asset: *mut *mut CaromAsset,
    decode: impl Fn(&T, &Arc<Shape>) -> Result<PartDef>,
) -> CaromStatus {
    guard(|| {
        export(asset, || {
            pointer::check_count("parts", count, MAX_PARTS)?;
            let mut shapes = pointer::slice("shapes", shapes, count, MAX_PARTS)?.iter().copied();
            let next = |part: &T| decode(part, shape_of("its asset", shapes.next().unwrap_or_default())?);
            let parts = read_defs("parts", parts, count, MAX_PARTS, next)?;
            let planar = planar || parts.first().is_some_and(|part| part.shape.is_planar());
            Shape::new(&ShapeDef::Compound { parts }, planar)
        })
    })
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_surface_def_init(def: *mut CaromSurfaceDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Builds a sphere, point, plane, box, capsule, cylinder or ellipsoid. Only the `kind` of `def`, its measures and
/// `planar` are used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_primitive(
    def: *const CaromFigureDef,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    guard(|| export(asset, || read_def("def", def)?.primitive()))
}

/// Builds what `carom_shape_add_hull` would register.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_hull(
    points: *const CaromVec3,
    count: u64,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    guard(|| export(asset, || Shape::new(&given::hull(points, count)?, false)))
}

/// Builds what `carom_shape_add_mesh` would register. `def` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_mesh(
    vertices: *const CaromVec3,
    vertex_count: u64,
    triangles: *const u32,
    triangle_count: u64,
    materials: *const CaromMaterialId,
    def: *const CaromSurfaceDef,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    surface(def, asset, || {
        Shape::new(&given::mesh(vertices, vertex_count, triangles, triangle_count, materials)?, false)
    })
}

/// Builds what `carom_shape_add_height_field` would register. `holes` has a byte for each cell, which is not zero for a
/// hole. It may be null, as may `def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_height_field(
    heights: *const f64,
    columns: u32,
    rows: u32,
    spacing: CaromVec2,
    materials: *const CaromMaterialId,
    holes: *const u8,
    def: *const CaromSurfaceDef,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    surface(def, asset, || {
        let whole = given::height_field(heights, [columns, rows], spacing, materials)?;
        let cells = whole.checked_grid()?.cells();
        match given::by_face("holes", holes, cells.count() as u64)? {
            [] => Ok(whole),
            holes => Ok(whole.edited(|grid| grid.set_holes(&cells, holes))?.0),
        }
    })
}

/// Builds what `carom_shape_add_polygon` would register.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_polygon(
    points: *const CaromVec2,
    count: u64,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    guard(|| export(asset, || Shape::new(&given::polygon(points, count)?, true)))
}

/// Builds what `carom_shape_add_chain` would register. `def` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_chain(
    points: *const CaromVec2,
    count: u64,
    closed: CaromFlag,
    def: *const CaromSurfaceDef,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    surface(def, asset, || Shape::new(&given::chain(points, count, closed)?, true))
}

/// Builds one rigid shape made of `count` others. `shapes` has an asset for each of the `parts`, in place of its
/// `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_compound(
    parts: *const CaromPartDef,
    shapes: *const *const CaromAsset,
    count: u64,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    compound((parts, shapes, count), false, asset, |part, shape| Ok(part.decode(shape)))
}

/// Likewise for a planar world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_build_compound2d(
    parts: *const CaromPart2dDef,
    shapes: *const *const CaromAsset,
    count: u64,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    compound((parts, shapes, count), true, asset, CaromPart2dDef::decode)
}

/// Finds a mesh's mass and hulls now, which its first dynamic body would otherwise wait for. They are then saved with
/// it. It is an error if the shape cannot be dynamic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_prepare_solid(asset: *const CaromAsset) -> CaromStatus {
    guard(|| Ok(shape_of("asset", asset)?.checked_solid().map(drop)?))
}

/// Gives an asset's kind and measures. `size` is `sizeof *info`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_get_info(
    asset: *const CaromAsset,
    info: *mut CaromShapeInfo,
    size: u32,
) -> CaromStatus {
    guard(|| OutStruct::new("info", info, size)?.put(&shape_of("asset", asset)?.as_ref().into()))
}

/// Writes an asset as bytes, which are the same on every platform, and gives their `count`. With `data` null and
/// `capacity` zero it only counts, which takes as long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_save(
    asset: *const CaromAsset,
    data: *mut u8,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    guard(|| {
        let (out, bytes) = (OutArray::plain("data", data, capacity, count)?, shape_of("asset", asset)?.save()?);
        out.put(bytes.len(), bytes)
    })
}

/// Makes the asset that `carom_asset_save` wrote. Data that is truncated, corrupt, oversized or from a newer release
/// gives `CAROM_ERROR_BAD_SNAPSHOT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_load(data: *const u8, count: u64, asset: *mut *mut CaromAsset) -> CaromStatus {
    guard(|| export(asset, || Shape::load(pointer::slice("data", data, count, usize::MAX)?)))
}

/// Lets an asset go, once no other call is using it. Worlds and compounds that have it keep their share. Does nothing
/// if
/// `asset` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_asset_destroy(asset: *mut CaromAsset) -> CaromStatus {
    guard(|| {
        if !asset.is_null() {
            pointer::check("asset", asset)?;
            // SAFETY: `export` made it from a box, and by the caller's contract nothing else is using it.
            drop(unsafe { Box::from_raw(asset) });
        }
        Ok(())
    })
}

/// Registers an asset as a shape, and gives its id. Nothing is copied, so the time does not depend on its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_asset(
    world: *mut CaromWorld,
    asset: *const CaromAsset,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    edit(world, |world| Out::new("shape", shape)?.put(world.add_built_shape(shape_of("asset", asset)?.clone())?.0))
}

/// Gives a shape as it is now, to save or to share with another world. Nothing is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_get_asset(
    world: *const CaromWorld,
    shape: CaromShapeId,
    asset: *mut *mut CaromAsset,
) -> CaromStatus {
    read(world, |world| export(asset, || world.shape(Id(shape)).cloned()))
}
