//! Shapes that are made of others.

use super::guard::{CaromWorld, guard, read};
use super::planar;
use super::shape::add;
use super::sized::{Def, init_def, read_defs, write_def};
use super::status::CaromStatus;
use super::value::{CaromFlag, CaromMaterialId, CaromQuat, CaromShapeId, CaromVec2, CaromVec3, pose};
use crate::body::Id;
use crate::error::{Error, Result};
use crate::limits::MAX_PARTS;
use crate::shape::{PartDef, PartFilter, PartSettings, Shape, ShapeDef};
use std::sync::Arc;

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
    /// The caller's own. The library only keeps it.
    pub user_data: u64,
    /// In place of the body's. Used only with `has_category`.
    pub category: u64,
    /// In place of the body's. Used only with `has_mask`.
    pub mask: u64,
    /// Whether `category` replaces the body's.
    pub has_category: CaromFlag,
    /// Whether `mask` replaces the body's.
    pub has_mask: CaromFlag,
    /// A sensor weighs nothing and stops nothing, and reports what enters and leaves it.
    pub sensor: CaromFlag,
    /// Zero.
    pub end_padding: u32,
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
    /// The caller's own. The library only keeps it.
    pub user_data: u64,
    /// In place of the body's. Used only with `has_category`.
    pub category: u64,
    /// In place of the body's. Used only with `has_mask`.
    pub mask: u64,
    /// Whether `category` replaces the body's.
    pub has_category: CaromFlag,
    /// Whether `mask` replaces the body's.
    pub has_mask: CaromFlag,
    /// A sensor weighs nothing and stops nothing, and reports what enters and leaves it.
    pub sensor: CaromFlag,
    /// Zero.
    pub end_padding: u32,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromPartDef {}
// SAFETY: likewise.
unsafe impl Def for CaromPart2dDef {}

impl CaromPartDef {
    pub(super) fn decode(&self, shape: &Arc<Shape>) -> PartDef {
        let filter = PartFilter {
            category: (self.has_category != 0).then_some(self.category),
            mask: (self.has_mask != 0).then_some(self.mask),
        };
        let settings = PartSettings { sensor: self.sensor != 0, filter, user_data: self.user_data };
        PartDef { shape: shape.clone(), pose: pose(self.position, self.rotation), material: self.material, settings }
    }
}

impl From<&PartDef> for CaromPartDef {
    fn from(&PartDef { pose, material, settings, shape: _ }: &PartDef) -> Self {
        let PartSettings { sensor, filter: PartFilter { category, mask }, user_data } = settings;
        Self {
            material,
            position: pose.position.into(),
            rotation: pose.rotation.into(),
            user_data,
            category: category.unwrap_or(0),
            mask: mask.unwrap_or(0),
            has_category: category.is_some().into(),
            has_mask: mask.is_some().into(),
            sensor: sensor.into(),
            ..Self::default()
        }
    }
}

impl CaromPart2dDef {
    pub(super) fn decode(&self, shape: &Arc<Shape>) -> Result<PartDef> {
        let &Self { material, user_data, category, mask, has_category, has_mask, sensor, .. } = self;
        let (position, rotation) = (self.position.into(), planar::rotation(self.angle)?);
        let part = CaromPartDef {
            material,
            position,
            rotation,
            user_data,
            category,
            mask,
            has_category,
            has_mask,
            sensor,
            ..CaromPartDef::default()
        };
        Ok(part.decode(shape))
    }
}

/// Registers one rigid shape made of `count` others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_add_compound(
    world: *mut CaromWorld,
    parts: *const CaromPartDef,
    count: u64,
    shape: *mut CaromShapeId,
) -> CaromStatus {
    add(world, shape, |world| {
        let parts = read_defs("parts", parts, count, MAX_PARTS, |part| Ok(part.decode(world.shape(Id(part.shape))?)))?;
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
        let parts = read_defs("parts", parts, count, MAX_PARTS, |part| part.decode(world.shape(Id(part.shape))?))?;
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

/// Gives the part of a compound with this `index`, as it was given, but with no `shape`. In a planar world z is zero
/// and the rotation is about z. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_shape_get_part(
    world: *const CaromWorld,
    shape: CaromShapeId,
    index: u32,
    def: *mut CaromPartDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let ShapeDef::Compound { parts } = world.shape(Id(shape))?.def() else {
            return Err(Error::invalid("shape is not a compound").into());
        };
        let missing = || Error::invalid(format!("index is {index}, but the compound has {} parts", parts.len()));
        write_def("def", def, size, &parts.get(index as usize).ok_or_else(missing)?.into())
    })
}
