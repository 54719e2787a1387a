//! Materials.

use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, init_def, read_def, write_def};
use super::status::CaromStatus;
use super::value::{CAROM_NONE, CaromFlag, CaromMaterialId};
use crate::body::{Id, Material};

/// What a surface does at an impact, and how heavy it is. The three weights count only by their ratios, and must not
/// sum to zero. Start from `carom_material_def()` or `carom_material_def_simple(restitution, friction)`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromMaterialDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Whether `spin_resistance` is given. If not, it follows `rolling_resistance`. Default no.
    pub has_spin_resistance: CaromFlag,
    /// Weight of the approach speed that is returned. Its share of the three is the restitution. Default 0.
    pub elastic: f64,
    /// Weight of the approach speed that is lost with momentum kept. Default 1.
    pub inelastic: f64,
    /// Weight of the motion along the normal that is given to the air, momentum and all. Default 0.
    pub heat: f64,
    /// Coulomb coefficient. Default 0.5.
    pub friction: f64,
    /// Torque against rolling, over normal force times radius. Default 0.
    pub rolling_resistance: f64,
    /// Torque against spin about the normal, over normal force times radius.
    pub spin_resistance: f64,
    /// In kg/m^3, or kg/m^2 in a planar world. Default 1000.
    pub density: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromMaterialDef {}

impl Default for CaromMaterialDef {
    fn default() -> Self {
        Material::default().into()
    }
}

impl From<Material> for CaromMaterialDef {
    fn from(material: Material) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            has_spin_resistance: material.spin_resistance.is_some().into(),
            elastic: material.elastic,
            inelastic: material.inelastic,
            heat: material.heat,
            friction: material.friction,
            rolling_resistance: material.rolling_resistance,
            spin_resistance: material.spin_resistance.unwrap_or(material.rolling_resistance),
            density: material.density,
        }
    }
}

impl From<CaromMaterialDef> for Material {
    fn from(def: CaromMaterialDef) -> Self {
        Self {
            elastic: def.elastic,
            inelastic: def.inelastic,
            heat: def.heat,
            friction: def.friction,
            rolling_resistance: def.rolling_resistance,
            spin_resistance: (def.has_spin_resistance != 0).then_some(def.spin_resistance),
            density: def.density,
        }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_material_def_init(def: *mut CaromMaterialDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Registers a material, for any number of bodies to share, and gives its id. It lasts as long as the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_material_add(
    world: *mut CaromWorld,
    def: *const CaromMaterialDef,
    material: *mut CaromMaterialId,
) -> CaromStatus {
    edit(world, |world| Out::new("material", material)?.put(world.add_material(&read_def("def", def)?.into())?.0))
}

/// Gives a material's definition, with its weights scaled to sum to one. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_material_get_def(
    world: *const CaromWorld,
    material: CaromMaterialId,
    def: *mut CaromMaterialDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| write_def("def", def, size, &world.material(Id(material))?.into()))
}

/// Makes the pair `a` and `b` behave as `material`, unmixed. With `CAROM_NONE` they mix by the world's rules again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_material_set_pair(
    world: *mut CaromWorld,
    a: CaromMaterialId,
    b: CaromMaterialId,
    material: CaromMaterialId,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_pair_material(Id(a), Id(b), (material != CAROM_NONE).then_some(Id(material)))?))
}
