//! Placing, moving and pushing a body.

use super::guard::{CaromWorld, edit};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromQuat, CaromVec3, pose};
use crate::body::Id;

/// Puts a body's origin at `position`, in m, and turns it to `rotation`. It meets nothing on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_pose(
    world: *mut CaromWorld,
    body: CaromBodyId,
    position: CaromVec3,
    rotation: CaromQuat,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_pose(Id(body), pose(position, rotation))?))
}

/// Puts a body's origin at `position`, in m. It meets nothing on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_position(
    world: *mut CaromWorld,
    body: CaromBodyId,
    position: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_position(Id(body), position.into())?))
}

/// Turns a body about its origin to `rotation`. It meets nothing on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_rotation(
    world: *mut CaromWorld,
    body: CaromBodyId,
    rotation: CaromQuat,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_rotation(Id(body), rotation.into())?))
}

/// Sets the velocity of a body's centre of mass, in m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_velocity(
    world: *mut CaromWorld,
    body: CaromBodyId,
    velocity: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_velocity(Id(body), velocity.into())?))
}

/// Sets a body's spin about the world's axes, in rad/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_angular_velocity(
    world: *mut CaromWorld,
    body: CaromBodyId,
    angular_velocity: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_angular_velocity(Id(body), angular_velocity.into())?))
}

/// Strikes a dynamic body through its centre of mass with `impulse`, in N s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_apply_impulse(
    world: *mut CaromWorld,
    body: CaromBodyId,
    impulse: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.apply_impulse(Id(body), impulse.into(), None)?))
}

/// Strikes a dynamic body with `impulse`, in N s, at `point` in the world's frame, in m. Off centre it gives spin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_apply_impulse_at(
    world: *mut CaromWorld,
    body: CaromBodyId,
    impulse: CaromVec3,
    point: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.apply_impulse(Id(body), impulse.into(), Some(point.into()))?))
}

/// Adds `impulse`, in N m s, to a dynamic body's angular momentum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_apply_angular_impulse(
    world: *mut CaromWorld,
    body: CaromBodyId,
    impulse: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.apply_angular_impulse(Id(body), impulse.into())?))
}

/// Strikes a dynamic body with `impulse`, in N s, when the world reaches `time`, in s, even inside a step. It acts at
/// `offset` from the centre of mass, along the world's axes, in m.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_schedule_impulse(
    world: *mut CaromWorld,
    body: CaromBodyId,
    time: f64,
    impulse: CaromVec3,
    offset: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.schedule_impulse(Id(body), time, impulse.into(), offset.into())?))
}

/// Moves a kinematic body steadily so that it reaches `position`, in m, and `rotation` at the world time
/// `arrival_time`, in s, and stops there, unless it is sent on at that time. It strikes what is in its way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_move_to(
    world: *mut CaromWorld,
    body: CaromBodyId,
    position: CaromVec3,
    rotation: CaromQuat,
    arrival_time: f64,
) -> CaromStatus {
    edit(world, |world| Ok(world.move_to(Id(body), pose(position, rotation), arrival_time)?))
}

/// Wakes a sleeping body, with the pile that it lies in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_wake(world: *mut CaromWorld, body: CaromBodyId) -> CaromStatus {
    edit(world, |world| Ok(world.wake(Id(body))?))
}
