//! Materials.

use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, init_def, read_def, write_def};
use super::status::CaromStatus;
use super::value::{CAROM_NONE, CaromFlag, CaromMaterialId};
use crate::body::{Curves, Id, Material};
use crate::error::{self, Result};
use crate::limits::MAX_CURVE_POINTS;

/// Most points of a material's curve.
pub const CAROM_MAX_CURVE_POINTS: u32 = 32;
const _: () = assert!(CAROM_MAX_CURVE_POINTS as usize == MAX_CURVE_POINTS);

/// What a surface does at an impact, and how heavy it is. The three weights count only by their ratios, and must not
/// sum to zero. Start from `carom_material_def()` or `carom_material_def_simple(restitution, friction)`.
///
/// Restitution and friction may each be a curve, which is read once as an impact begins. Straight lines join its
/// points, and its first and last values hold beyond them. Lasting contact uses the first.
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
    /// How many points the curve of restitution has. With any, it replaces the elastic weight's share. Default 0.
    pub restitution_points: u32,
    /// How many points the curve of friction has. With any, it replaces `friction`. Default 0.
    pub friction_points: u32,
    /// Speeds of approach, rising, in m/s.
    pub restitution_speeds: [f64; 32],
    /// The restitution at each, from 0 to 1.
    pub restitution_values: [f64; 32],
    /// Speeds of slip, rising, in m/s.
    pub friction_speeds: [f64; 32],
    /// The friction at each.
    pub friction_values: [f64; 32],
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromMaterialDef {}

impl Default for CaromMaterialDef {
    fn default() -> Self {
        Self::encode(&Material::default(), &Curves::default())
    }
}

impl CaromMaterialDef {
    fn encode(material: &Material, curves: &Curves) -> Self {
        let column = |points: &[[f64; 2]], k: usize| std::array::from_fn(|at| points.get(at).map_or(0.0, |p| p[k]));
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
            restitution_points: curves.restitution.len() as u32,
            friction_points: curves.friction.len() as u32,
            restitution_speeds: column(&curves.restitution, 0),
            restitution_values: column(&curves.restitution, 1),
            friction_speeds: column(&curves.friction, 0),
            friction_values: column(&curves.friction, 1),
        }
    }

    pub(super) fn decode(&self) -> Result<(Material, Curves)> {
        let points = |name: &str, count: u32, speeds: &[f64], values: &[f64]| -> Result<_> {
            let count = error::count(name, count as usize, MAX_CURVE_POINTS)?;
            Ok((0..count).map(|at| [speeds[at], values[at]]).collect())
        };
        let material = Material {
            elastic: self.elastic,
            inelastic: self.inelastic,
            heat: self.heat,
            friction: self.friction,
            rolling_resistance: self.rolling_resistance,
            spin_resistance: (self.has_spin_resistance != 0).then_some(self.spin_resistance),
            density: self.density,
        };
        let restitution =
            points("restitution_points", self.restitution_points, &self.restitution_speeds, &self.restitution_values)?;
        let friction = points("friction_points", self.friction_points, &self.friction_speeds, &self.friction_values)?;
        Ok((material, Curves { restitution, friction }))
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
    edit(world, |world| {
        let (out, (material, curves)) = (Out::new("material", material)?, read_def("def", def)?.decode()?);
        out.put(world.add_varying_material(&material, &curves)?.0)
    })
}

/// Gives a material's definition, with its weights scaled to sum to one, and with each curve's first value in place of
/// what it replaces. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_material_get_def(
    world: *const CaromWorld,
    material: CaromMaterialId,
    def: *mut CaromMaterialDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let (material, curves) = (world.material(Id(material))?, world.material_curves(Id(material))?);
        write_def("def", def, size, &CaromMaterialDef::encode(&material, curves.unwrap_or(&Curves::default())))
    })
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
