//! Adding, driving, changing and removing vehicles.

use super::guard::{CaromWorld, edit, read};
use super::pointer::Out;
use super::sized::{OutArray, read_def, read_defs, read_optional_def, write_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromVehicleId};
use super::vehicle_def::{CaromVehicleDef, CaromWheelDef};
use crate::body::Id;
use crate::limits::MAX_WHEELS;
use crate::vehicle::VehicleInput;

/// Puts `count` wheels, from 1 to 256, under a dynamic body, which can be the chassis of one vehicle. Gives its id in
/// `vehicle`, which may be null, as may `def`. It starts in first gear, and goes when its chassis is removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_add(
    world: *mut CaromWorld,
    chassis: CaromBodyId,
    def: *const CaromVehicleDef,
    wheels: *const CaromWheelDef,
    count: u64,
    vehicle: *mut CaromVehicleId,
) -> CaromStatus {
    edit(world, |world| {
        let (def, out) = (read_optional_def("def", def)?.into(), Out::optional("vehicle", vehicle, 1)?);
        let wheels = read_defs("wheels", wheels, count, MAX_WHEELS, |&wheel| Ok(wheel.into()))?;
        out.put(world.add_vehicle(Id(chassis), &def, &wheels)?.0)
    })
}

/// Removes a vehicle. Its chassis stays, as a plain body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_remove(world: *mut CaromWorld, vehicle: CaromVehicleId) -> CaromStatus {
    edit(world, |world| Ok(world.remove_vehicle(Id(vehicle))?))
}

/// Gives the id of every vehicle, in rising order, and their `count`. With `vehicles` null and `capacity` zero it only
/// counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_vehicles(
    world: *const CaromWorld,
    vehicles: *mut CaromVehicleId,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let ids = world.vehicle_ids().map(|vehicle| vehicle.0);
        OutArray::plain("vehicles", vehicles, capacity, count)?.put(world.vehicle_ids().count(), ids)
    })
}

/// Sets what the driver does, from the next tick until it is set again. Only a change wakes the vehicle. `throttle` is
/// from -1 to 1: under zero it brakes, and with an automatic gearbox then reverses. `brake` and `handbrake` are from 0
/// to 1. `steering` is from -1 for full left to 1 for full right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_set_input(
    world: *mut CaromWorld,
    vehicle: CaromVehicleId,
    throttle: f64,
    brake: f64,
    handbrake: f64,
    steering: f64,
) -> CaromStatus {
    let input = VehicleInput { throttle, brake, handbrake, steering };
    edit(world, |world| Ok(world.set_vehicle_input(Id(vehicle), &input)?))
}

/// Shifts to reverse with -1, to neutral with 0, or to a forward gear counted from 1. An automatic gearbox goes on
/// choosing for itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_set_gear(
    world: *mut CaromWorld,
    vehicle: CaromVehicleId,
    gear: i32,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_vehicle_gear(Id(vehicle), gear)?))
}

/// Changes a vehicle in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_set_def(
    world: *mut CaromWorld,
    vehicle: CaromVehicleId,
    def: *const CaromVehicleDef,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_vehicle_def(Id(vehicle), &read_def("def", def)?.into())?))
}

/// Gives a vehicle's definition, with the values that were worked out for `CAROM_AUTO`. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_get_def(
    world: *const CaromWorld,
    vehicle: CaromVehicleId,
    def: *mut CaromVehicleDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| write_def("def", def, size, &world.vehicle_def(Id(vehicle))?.into()))
}

/// Changes a wheel in play. `wheel` counts from 0, in the order in which they were given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_set_wheel_def(
    world: *mut CaromWorld,
    vehicle: CaromVehicleId,
    wheel: u32,
    def: *const CaromWheelDef,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_wheel_def(Id(vehicle), wheel as usize, &read_def("def", def)?.into())?))
}

/// Gives a wheel's definition, with the values that were worked out for `CAROM_AUTO`. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_get_wheel_def(
    world: *const CaromWorld,
    vehicle: CaromVehicleId,
    wheel: u32,
    def: *mut CaromWheelDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| write_def("def", def, size, &world.wheel_def(Id(vehicle), wheel as usize)?.into()))
}
