//! Changing many bodies in one call.

use super::guard::{CaromWorld, edit};
use super::planar;
use super::pointer;
use super::status::CaromStatus;
use super::table::{Columns, Row, Table};
use super::value::CaromBodyId;
use crate::body::Id;
use crate::error::{self, Error, Result};
use crate::limits::MAX_OBJECTS;
use crate::math::{Quat, Vec3};
use crate::world::{BodyChange, World};
use std::borrow::Cow;
use std::ffi::c_void;

/// What a bulk write does to each body: any of the bits `CAROM_WRITE_*`. The numbers follow each other in the order of
/// the bits, lowest first. The first eight have the values of `CAROM_READ_*`, so what was read can be written back.
pub type CaromWrite = u32;
/// Three numbers: the origin's x, y, z, in m.
pub const CAROM_WRITE_POSITION: CaromWrite = 1;
/// Four numbers: the quaternion's x, y, z, w.
pub const CAROM_WRITE_ROTATION: CaromWrite = 2;
/// Three numbers: the velocity of the centre of mass, in m/s.
pub const CAROM_WRITE_VELOCITY: CaromWrite = 4;
/// Three numbers: the spin about the world's axes, in rad/s.
pub const CAROM_WRITE_ANGULAR_VELOCITY: CaromWrite = 8;
/// Two numbers, in a planar world: the origin's x, y, in m.
pub const CAROM_WRITE_POSITION_2D: CaromWrite = 16;
/// One number, in a planar world: the angle, in rad.
pub const CAROM_WRITE_ANGLE: CaromWrite = 32;
/// Two numbers, in a planar world: the velocity of the centre of mass, in m/s.
pub const CAROM_WRITE_VELOCITY_2D: CaromWrite = 64;
/// One number, in a planar world: the spin, in rad/s.
pub const CAROM_WRITE_SPIN: CaromWrite = 128;
/// Three numbers: the force that acts until it is set again, in N.
pub const CAROM_WRITE_FORCE: CaromWrite = 256;
/// Three numbers: the torque that acts until it is set again, in N m.
pub const CAROM_WRITE_TORQUE: CaromWrite = 512;
/// Three numbers: an impulse through the centre of mass, in N s. Any kind of body takes one of zero.
pub const CAROM_WRITE_IMPULSE: CaromWrite = 1024;
/// Three numbers: an angular impulse, in N m s.
pub const CAROM_WRITE_ANGULAR_IMPULSE: CaromWrite = 2048;
/// Two numbers, in a planar world: the force, in N.
pub const CAROM_WRITE_FORCE_2D: CaromWrite = 4096;
/// One number, in a planar world: the torque, in N m.
pub const CAROM_WRITE_TORQUE_2D: CaromWrite = 8192;
/// Two numbers, in a planar world: an impulse, in N s.
pub const CAROM_WRITE_IMPULSE_2D: CaromWrite = 16384;
/// One number, in a planar world: an angular impulse, in N m s.
pub const CAROM_WRITE_ANGULAR_IMPULSE_2D: CaromWrite = 32768;

/// Each planar bit lies this far above its twin.
const TWIN: u32 = 4;
const PLANAR: CaromWrite = 0xf0f0;
const WRITES: Columns =
    Columns { widths: &[3, 4, 3, 3, 2, 1, 2, 1, 3, 3, 3, 3, 2, 1, 2, 1], planar: PLANAR, family: "CAROM_WRITE_*" };

/// With no rows yet.
pub(super) fn table(world: &World, what: CaromWrite, numbers: *const c_void, size: u32, stride: u32) -> Result<Table> {
    if what & what << TWIN & PLANAR != 0 {
        return Err(Error::invalid(format!("what is {what:#x}, which names one quantity in both its forms")));
    }
    Table::new(world, &WRITES, what, numbers, size, stride)
}

#[inline(always)]
pub(super) fn change(mut row: Row) -> BodyChange {
    let (flat, axial) = (|[x, y]: [f64; 2]| Vec3::new(x, y, 0.0), |[z]: [f64; 1]| Vec3::new(0.0, 0.0, z));
    let mut change = BodyChange::default();
    row.take_into(CAROM_WRITE_POSITION, &mut change.position, Vec3::from_array);
    row.take_into(CAROM_WRITE_ROTATION, &mut change.rotation, Quat::from_array);
    row.take_into(CAROM_WRITE_VELOCITY, &mut change.velocity, Vec3::from_array);
    row.take_into(CAROM_WRITE_ANGULAR_VELOCITY, &mut change.spin, Vec3::from_array);
    row.take_into(CAROM_WRITE_POSITION_2D, &mut change.position, flat);
    row.take_into(CAROM_WRITE_ANGLE, &mut change.rotation, |[angle]| planar::turn(angle));
    row.take_into(CAROM_WRITE_VELOCITY_2D, &mut change.velocity, flat);
    row.take_into(CAROM_WRITE_SPIN, &mut change.spin, axial);
    row.take_into(CAROM_WRITE_FORCE, &mut change.force, Vec3::from_array);
    row.take_into(CAROM_WRITE_TORQUE, &mut change.torque, Vec3::from_array);
    row.take_into(CAROM_WRITE_IMPULSE, &mut change.impulse, Vec3::from_array);
    row.take_into(CAROM_WRITE_ANGULAR_IMPULSE, &mut change.angular_impulse, Vec3::from_array);
    row.take_into(CAROM_WRITE_FORCE_2D, &mut change.force, flat);
    row.take_into(CAROM_WRITE_TORQUE_2D, &mut change.torque, axial);
    row.take_into(CAROM_WRITE_IMPULSE_2D, &mut change.impulse, flat);
    row.take_into(CAROM_WRITE_ANGULAR_IMPULSE_2D, &mut change.angular_impulse, axial);
    change
}

/// The `count` ids at `bodies`, or if that is null all those of `world`.
pub(super) unsafe fn listed<'a>(
    world: &World,
    bodies: *const CaromBodyId,
    count: u64,
) -> Result<Cow<'a, [CaromBodyId]>> {
    if !bodies.is_null() || count == 0 {
        return pointer::slice("bodies", bodies, count, MAX_OBJECTS).map(Cow::Borrowed);
    } else if count != world.body_count() as u64 {
        let all = world.body_count();
        return Err(Error::invalid(format!("there are {count} rows, but with no list of bodies all {all} need one")));
    }
    let mut ids = pointer::reserve("bodies", world.body_count())?;
    ids.extend(world.body_ids().map(|body| body.0));
    Ok(Cow::Owned(ids))
}

/// Changes `what` of each of `count` bodies, all or none, as the calls for one body would. With `bodies` null they are
/// all the world's, in the order of `carom_world_get_bodies`. `number_size` is that of a float or a double. Each body's
/// numbers start `stride` bytes after the last's, or straight after them if `stride` is zero. With a `travel_time` of
/// zero a pose is taken at once. Otherwise it is a target, which a kinematic body reaches after that many seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_write(
    world: *mut CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromWrite,
    numbers: *const c_void,
    number_size: u32,
    stride: u32,
    travel_time: f64,
) -> CaromStatus {
    edit(world, |world| {
        let table = table(world, what, numbers, number_size, stride)?;
        let (bodies, table) = (listed(world, bodies, count)?, table.with_rows(count)?);
        if let Some(index) = bodies.iter().position(|&body| body == 0) {
            world.pose(Id(0)).map_err(error::at("bodies", index))?;
        }
        let ids = bodies.iter().map(|&body| Id(body));
        world.check_body_changes(
            ids.clone(),
            #[inline(always)]
            |at| change(table.row(at)),
            travel_time,
        )?;
        world.change_bodies(
            ids,
            #[inline(always)]
            |at| change(table.row(at)),
            travel_time,
        );
        Ok(())
    })
}
