//! Explosions.

use super::guard::{CaromWorld, edit, guard, read};
use super::sized::{Def, OutArray, init_def, read_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromVec3};
use crate::query::{BlastDef, Blown};

/// An explosion, which pushes on the surfaces that face it. Start from `carom_blast_def()`, and set the position,
/// radius and strength.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromBlastDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// In m.
    pub position: CaromVec3,
    /// At which its push has fallen evenly to nothing, in m.
    pub radius: f64,
    /// The impulse on a square metre that faces it at its centre, in N s/m^2. In a planar world it is that on a metre.
    /// A negative one pulls.
    pub strength: f64,
    /// Those that it pushes. Default all.
    pub categories: u64,
    /// Those of the static and kinematic bodies that shelter what is behind them. Default all.
    pub shelters: u64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromBlastDef {}

impl Default for CaromBlastDef {
    fn default() -> Self {
        let (BlastDef { position, radius, strength, categories, shelters }, size) =
            (BlastDef::default(), size_of::<Self>() as u32);
        Self { size, padding: 0, position: position.into(), radius, strength, categories, shelters }
    }
}

impl From<CaromBlastDef> for BlastDef {
    fn from(CaromBlastDef { position, radius, strength, categories, shelters, .. }: CaromBlastDef) -> Self {
        Self { position: position.into(), radius, strength, categories, shelters }
    }
}

/// What an explosion gives one body.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromBlown {
    /// A dynamic or kinematic body.
    pub body: CaromBodyId,
    /// In N s.
    pub impulse: CaromVec3,
    /// About its centre of mass, in N m s.
    pub angular_impulse: CaromVec3,
}

impl From<Blown> for CaromBlown {
    fn from(Blown { body, impulse, angular_impulse }: Blown) -> Self {
        Self { body: body.0, impulse: impulse.into(), angular_impulse: angular_impulse.into() }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_blast_def_init(def: *mut CaromBlastDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Sets off an explosion now. It pushes dynamic bodies, and characters that have a mass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_explode(world: *mut CaromWorld, def: *const CaromBlastDef) -> CaromStatus {
    edit(world, |world| Ok(world.explode(&read_def("def", def)?.into())?))
}

/// Gives what an explosion would give each body that it reaches, by rising id, and their `count`. `size` is
/// `sizeof *blown`. With `blown` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_blast(
    world: *const CaromWorld,
    def: *const CaromBlastDef,
    blown: *mut CaromBlown,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let (out, mut found) = (OutArray::new("blown", blown, size, capacity, count)?, Vec::new());
        world.blast(&read_def("def", def)?.into(), &mut found)?;
        out.put(found.len(), found.into_iter().map(Into::into))
    })
}
