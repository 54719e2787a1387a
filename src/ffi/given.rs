//! Shapes from a caller's arrays, for a world or for an asset.

use super::pointer::{check_count, slice, vector};
use super::value::{CaromFlag, CaromMaterialId, CaromVec2, CaromVec3};
use crate::error::Result;
use crate::limits::{MAX_HULL_POINTS, MAX_PARTS, MAX_TRIANGLES};
use crate::shape::{Shape, ShapeDef};

/// One for each of `count` faces, or none if `values` is null.
pub(super) unsafe fn by_face<'a, T>(name: &str, values: *const T, count: u64) -> Result<&'a [T]> {
    slice(name, values, if values.is_null() { 0 } else { count }, MAX_TRIANGLES)
}

pub(super) unsafe fn hull(points: *const CaromVec3, count: u64) -> Result<ShapeDef> {
    Ok(ShapeDef::Hull { points: vector("points", points, count, MAX_HULL_POINTS)? })
}

pub(super) unsafe fn mesh(
    vertices: *const CaromVec3,
    vertex_count: u64,
    triangles: *const u32,
    triangle_count: u64,
    materials: *const CaromMaterialId,
) -> Result<ShapeDef> {
    check_count("triangles", triangle_count, MAX_TRIANGLES)?;
    Ok(ShapeDef::Mesh {
        vertices: vector("vertices", vertices, vertex_count, MAX_TRIANGLES)?,
        triangles: vector("triangles", triangles.cast::<[u32; 3]>(), triangle_count, MAX_TRIANGLES)?,
        materials: vector("materials", materials, if materials.is_null() { 0 } else { triangle_count }, MAX_TRIANGLES)?,
    })
}

pub(super) unsafe fn height_field(
    heights: *const f64,
    [columns, rows]: [u32; 2],
    spacing: CaromVec2,
    materials: *const CaromMaterialId,
) -> Result<Shape> {
    let cells = u64::from(columns.saturating_sub(1)) * u64::from(rows.saturating_sub(1));
    check_count("the height field's cells", cells, MAX_TRIANGLES / 2)?;
    // A strip one cell wide has the most samples for its triangles: two more.
    let heights = slice("heights", heights, u64::from(columns) * u64::from(rows), MAX_TRIANGLES + 2)?;
    Shape::height_field([columns, rows], spacing.into(), heights, by_face("materials", materials, cells)?)
}

pub(super) unsafe fn polygon(points: *const CaromVec2, count: u64) -> Result<ShapeDef> {
    Ok(ShapeDef::Polygon { points: vector("points", points, count, MAX_PARTS)? })
}

pub(super) unsafe fn chain(points: *const CaromVec2, count: u64, closed: CaromFlag) -> Result<ShapeDef> {
    Ok(ShapeDef::Chain { points: vector("points", points, count, MAX_TRIANGLES)?, closed: closed != 0 })
}
