//! Bodies of water.

use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, init_def, read_def, write_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromVec3};
use crate::body::{Id, Water};

/// What fills a sensor, so that the dynamic bodies in it float. Start from `carom_water_def()`, which is still water.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromWaterDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// In kg/m^3, or kg/m^2 in a planar world. Default 1000.
    pub density: f64,
    /// The rate at which a body that floats freely loses its speed through the water, in 1/s. Default 2.
    pub linear_drag: f64,
    /// Likewise its spin, in 1/s. Default 2.
    pub angular_drag: f64,
    /// The velocity of its current, in the sensor's frame, in m/s.
    pub flow: CaromVec3,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromWaterDef {}

impl Default for CaromWaterDef {
    fn default() -> Self {
        Water::default().into()
    }
}

impl From<Water> for CaromWaterDef {
    fn from(Water { density, linear_drag, angular_drag, flow }: Water) -> Self {
        Self { size: size_of::<Self>() as u32, padding: 0, density, linear_drag, angular_drag, flow: flow.into() }
    }
}

impl From<CaromWaterDef> for Water {
    fn from(CaromWaterDef { density, linear_drag, angular_drag, flow, .. }: CaromWaterDef) -> Self {
        Self { density, linear_drag, angular_drag, flow: flow.into() }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_water_def_init(def: *mut CaromWaterDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Fills a static or kinematic sensor with water, or with `def` null empties it. Its shape must be a plane, a box, a
/// hull or a convex polygon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_water(
    world: *mut CaromWorld,
    body: CaromBodyId,
    def: *const CaromWaterDef,
) -> CaromStatus {
    edit(world, |world| {
        let water = if def.is_null() { None } else { Some(read_def("def", def)?.into()) };
        Ok(world.set_water(Id(body), water)?)
    })
}

/// Gives the water in a body. If there is none its `density` is zero. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_get_water(
    world: *const CaromWorld,
    body: CaromBodyId,
    def: *mut CaromWaterDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let none = Water { density: 0.0, ..Water::default() };
        write_def("def", def, size, &world.water(Id(body))?.unwrap_or(none).into())
    })
}

/// Gives the share of a body's volume that is under water, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_get_submerged_share(
    world: *const CaromWorld,
    body: CaromBodyId,
    share: *mut f64,
) -> CaromStatus {
    read(world, |world| Out::new("share", share)?.put(world.submerged_share(Id(body))?))
}
