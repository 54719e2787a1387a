//! Soft fields.

use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, init_def, read_def, write_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFieldId};
use crate::body::Id;
use crate::world::Field;

/// A sphere around a body that pushes others away with a force proportional to their overlap with it, as a shield does.
/// The body's own shape still collides. Start from `carom_field_def()`, and set the radius and stiffness.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromFieldDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// In m.
    pub radius: f64,
    /// Force for each metre of overlap, in N/m.
    pub stiffness: f64,
    /// Force against the rate of change of the overlap, in N s/m. Default 0.
    pub damping: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromFieldDef {}

impl From<CaromFieldDef> for Field {
    fn from(def: CaromFieldDef) -> Self {
        Self { radius: def.radius, stiffness: def.stiffness, damping: def.damping }
    }
}

impl From<Field> for CaromFieldDef {
    fn from(Field { radius, stiffness, damping }: Field) -> Self {
        Self { radius, stiffness, damping, ..Self::default() }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_field_def_init(def: *mut CaromFieldDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Puts a field around a body, which can carry one, and gives its id in `field`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_field_add(
    world: *mut CaromWorld,
    body: CaromBodyId,
    def: *const CaromFieldDef,
    field: *mut CaromFieldId,
) -> CaromStatus {
    edit(world, |world| {
        Out::optional("field", field, 1)?.put(world.add_field(Id(body), &read_def("def", def)?.into())?.0)
    })
}

/// Removes a field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_field_remove(world: *mut CaromWorld, field: CaromFieldId) -> CaromStatus {
    edit(world, |world| Ok(world.remove_field(Id(field))?))
}

/// Changes a field in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_field_set_def(
    world: *mut CaromWorld,
    field: CaromFieldId,
    def: *const CaromFieldDef,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_field(Id(field), &read_def("def", def)?.into())?))
}

/// Gives a field's present definition. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_field_get_def(
    world: *const CaromWorld,
    field: CaromFieldId,
    def: *mut CaromFieldDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| write_def("def", def, size, &world.field(Id(field))?.1.into()))
}

/// Gives the body that carries a field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_field_get_body(
    world: *const CaromWorld,
    field: CaromFieldId,
    body: *mut CaromBodyId,
) -> CaromStatus {
    read(world, |world| Out::new("body", body)?.put(world.field(Id(field))?.0.0))
}
