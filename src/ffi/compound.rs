//! Shapes that are made of others.

use super::guard::{CaromWorld, guard};
use super::planar;
use super::shape::add;
use super::sized::{Def, init_def, read_defs};
use super::status::CaromStatus;
use super::value::{CaromMaterialId, CaromQuat, CaromShapeId, CaromVec2, CaromVec3, pose};
use crate::body::Id;
use crate::limits::MAX_PARTS;
use crate::shape::{PartDef, ShapeDef};

/// One part of a compound shape. Start from `carom_part_def()`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromPartDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// Required. It may be removed once the compound is made.
    pub shape: CaromShapeId,
    /// `CAROM_NONE`, the default, for the body's own.
    pub material: CaromMaterialId,
    /// In the compound's frame, in m.
    pub position: CaromVec3,
    /// In the compound's frame.
    pub rotation: CaromQuat,
}

/// One part of a compound shape in a planar world. Start from `carom_part2d_def()`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromPart2dDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// Required. It may be removed once the compound is made.
    pub shape: CaromShapeId,
    /// `CAROM_NONE`, the default, for the body's own.
    pub material: CaromMaterialId,
    /// In the compound's frame, in m.
    pub position: CaromVec2,
    /// In the compound's frame, from x towards y, in rad.
    pub angle: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromPartDef {}
// SAFETY: likewise.
unsafe impl Def for CaromPart2dDef {}

/// Registers one rigid shape made of `count` others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_compound(
    world: *mut CaromWorld,
    parts: *const CaromPartDef,
    count: u64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |world| {
        let parts = read_defs("parts", parts, count, MAX_PARTS, |part| {
            let pose = pose(part.position, part.rotation);
            Ok(PartDef { shape: world.shape(Id(part.shape))?.clone(), pose, material: part.material })
        })?;
        Ok(ShapeDef::Compound { parts })
    })
}

/// Registers one rigid shape made of `count` others, in a planar world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_compound2d(
    world: *mut CaromWorld,
    parts: *const CaromPart2dDef,
    count: u64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |world| {
        planar::check(world)?;
        let parts = read_defs("parts", parts, count, MAX_PARTS, |part| {
            let pose = pose(part.position.into(), planar::rotation(part.angle)?);
            Ok(PartDef { shape: world.shape(Id(part.shape))?.clone(), pose, material: part.material })
        })?;
        Ok(ShapeDef::Compound { parts })
    })
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_part_def_init(def: *mut CaromPartDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_part2d_def_init(def: *mut CaromPart2dDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}
