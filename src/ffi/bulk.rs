//! Adding and reading many bodies in one call.

use super::body_def::CaromBodyDef;
use super::body2d_def::CaromBody2dDef;
use super::guard::{CaromWorld, edit, read};
use super::planar;
use super::pointer::{self, Out, Room};
use super::sized::{OutArray, read_defs};
use super::status::CaromStatus;
use super::table::{Columns, Row, Table};
use super::value::CaromBodyId;
use crate::body::{BodyId, Id};
use crate::error::{self, Result};
use crate::limits::MAX_OBJECTS;
use crate::math::{Pose, Vec3};
use crate::world::World;

/// What a bulk read gives of each body: any of the bits `CAROM_READ_*`. The numbers follow each other in the order of
/// the bits, lowest first.
pub type CaromRead = u32;
/// Three numbers: the origin's x, y, z, in m.
pub const CAROM_READ_POSITION: CaromRead = 1;
/// Four numbers: the quaternion's x, y, z, w.
pub const CAROM_READ_ROTATION: CaromRead = 2;
/// Three numbers: the velocity of the centre of mass, in m/s.
pub const CAROM_READ_VELOCITY: CaromRead = 4;
/// Three numbers: the spin about the world's axes, in rad/s.
pub const CAROM_READ_ANGULAR_VELOCITY: CaromRead = 8;
/// Two numbers, in a planar world: the origin's x, y, in m.
pub const CAROM_READ_POSITION_2D: CaromRead = 16;
/// One number, in a planar world: the angle, in rad, from -pi to pi.
pub const CAROM_READ_ANGLE: CaromRead = 32;
/// Two numbers, in a planar world: the velocity of the centre of mass, in m/s.
pub const CAROM_READ_VELOCITY_2D: CaromRead = 64;
/// One number, in a planar world: the spin, in rad/s.
pub const CAROM_READ_SPIN: CaromRead = 128;

const PLANAR: CaromRead = CAROM_READ_POSITION_2D | CAROM_READ_ANGLE | CAROM_READ_VELOCITY_2D | CAROM_READ_SPIN;
const MOTION: CaromRead = CAROM_READ_VELOCITY | CAROM_READ_ANGULAR_VELOCITY | CAROM_READ_VELOCITY_2D | CAROM_READ_SPIN;
pub(super) const READS: Columns = Columns { widths: &[3, 4, 3, 3, 2, 1, 2, 1], planar: PLANAR, family: "CAROM_READ_*" };

#[inline(always)]
fn put(mut row: Row, pose: Pose, velocity: Vec3, spin: Vec3) {
    row.put(CAROM_READ_POSITION, || pose.position.to_array());
    row.put(CAROM_READ_ROTATION, || pose.rotation.to_array());
    row.put(CAROM_READ_VELOCITY, || velocity.to_array());
    row.put(CAROM_READ_ANGULAR_VELOCITY, || spin.to_array());
    row.put(CAROM_READ_POSITION_2D, || [pose.position.x, pose.position.y]);
    row.put(CAROM_READ_ANGLE, || [planar::angle(pose.rotation)]);
    row.put(CAROM_READ_VELOCITY_2D, || [velocity.x, velocity.y]);
    row.put(CAROM_READ_SPIN, || [spin.z]);
}

pub(super) fn put_body(row: Row, world: &World, body: BodyId) -> Result<()> {
    let state = world.state(body)?;
    put(row, Pose { position: state.position, rotation: state.rotation }, state.velocity, state.angular_velocity);
    Ok(())
}

unsafe fn read_all<T>(
    world: *const CaromWorld,
    what: CaromRead,
    numbers: *mut T,
    stride: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let table = Table::new(world, &READS, what, numbers.cast(), size_of::<T>() as u32, stride)?;
        let rows = Room::new("numbers", numbers, table.stride, capacity, count)?.claim(world.body_count())?;
        let (table, mut next) = (table.with_rows(rows as u64)?, 0);
        if rows > 0 && what & MOTION == 0 {
            world.for_each_pose(|pose| {
                put(table.row(next), pose, Vec3::ZERO, Vec3::ZERO);
                next += 1;
            });
            return Ok(());
        }
        Ok((0..rows).zip(world.body_ids()).try_for_each(|(at, body)| put_body(table.row(at), world, body))?)
    })
}

unsafe fn read_listed<T>(
    world: *const CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut T,
    stride: u32,
) -> CaromStatus {
    read(world, |world| {
        let bodies = pointer::slice("bodies", bodies, count, MAX_OBJECTS)?;
        let table = Table::new(world, &READS, what, numbers.cast(), size_of::<T>() as u32, stride)?.with_rows(count)?;
        if let Some(index) = bodies.iter().position(|&body| !world.contains(Id(body))) {
            world.pose(Id(bodies[index])).map_err(error::at("bodies", index))?;
        }
        Ok(bodies.iter().enumerate().try_for_each(|(at, &body)| put_body(table.row(at), world, Id(body)))?)
    })
}

/// Adds `count` bodies, all or none, and gives their ids in `bodies`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_add(
    world: *mut CaromWorld,
    defs: *const CaromBodyDef,
    count: u64,
    bodies: *mut CaromBodyId,
) -> CaromStatus {
    edit(world, |world| {
        let defs = read_defs("defs", defs, count, MAX_OBJECTS, CaromBodyDef::decode)?;
        Out::optional("bodies", bodies, count)?.put_all(world.add_bodies(&defs)?.iter().map(|body| body.0))
    })
}

/// Adds `count` bodies to a planar world, all or none, and gives their ids in `bodies`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies2d_add(
    world: *mut CaromWorld,
    defs: *const CaromBody2dDef,
    count: u64,
    bodies: *mut CaromBodyId,
) -> CaromStatus {
    edit(world, |world| {
        planar::check(world)?;
        let defs = read_defs("defs", defs, count, MAX_OBJECTS, CaromBody2dDef::decode)?;
        Out::optional("bodies", bodies, count)?.put_all(world.add_bodies(&defs)?.iter().map(|body| body.0))
    })
}

/// Gives the id of every body, in rising order, and their `count`. With `bodies` null and `capacity` zero it only
/// counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_bodies(
    world: *const CaromWorld,
    bodies: *mut CaromBodyId,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let ids = world.body_ids().map(|body| body.0);
        OutArray::plain("bodies", bodies, capacity, count)?.put(world.body_count(), ids)
    })
}

/// Gives `what` of every body, in the order of `carom_world_get_bodies`, and their `count`. This is the fastest way to
/// read poses. Each body's numbers start `stride` bytes after the last's, or straight after them if `stride` is zero;
/// the bytes between are left alone. `capacity` is in bodies. With `numbers` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_read_doubles(
    world: *const CaromWorld,
    what: CaromRead,
    numbers: *mut f64,
    stride: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read_all(world, what, numbers, stride, capacity, count)
}

/// As `carom_world_read_doubles`, in floats for a renderer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_read_floats(
    world: *const CaromWorld,
    what: CaromRead,
    numbers: *mut f32,
    stride: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read_all(world, what, numbers, stride, capacity, count)
}

/// Gives `what` of each of `count` bodies. Each body's numbers start `stride` bytes after the last's, or straight after
/// them if `stride` is zero; the bytes between are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_read_doubles(
    world: *const CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut f64,
    stride: u32,
) -> CaromStatus {
    read_listed(world, bodies, count, what, numbers, stride)
}

/// As `carom_bodies_read_doubles`, in floats for a renderer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_read_floats(
    world: *const CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut f32,
    stride: u32,
) -> CaromStatus {
    read_listed(world, bodies, count, what, numbers, stride)
}
