//! Reading and driving many joints in one call.

use super::guard::{CaromWorld, edit, read};
use super::planar;
use super::pointer;
use super::status::CaromStatus;
use super::table::{Columns, Row, Table};
use super::value::CaromJointId;
use crate::body::{Id, JointId};
use crate::error::{self, Result};
use crate::limits::MAX_OBJECTS;
use crate::math::{Quat, Vec3};
use crate::world::{DriveChange, World};
use std::ffi::c_void;

/// What a bulk read gives of each joint: any of the bits `CAROM_GAUGE_*`. The numbers are those of `CaromJointState`,
/// in the order of the bits, lowest first.
pub type CaromGauge = u32;
/// One number: its angle, travel or length, in rad or m.
pub const CAROM_GAUGE_COORDINATE: CaromGauge = 1;
/// One number: the rate of that.
pub const CAROM_GAUGE_SPEED: CaromGauge = 2;
/// Three numbers: along its frame's x, y and z, in m.
pub const CAROM_GAUGE_TRAVEL: CaromGauge = 4;
/// Three numbers: the rates of those.
pub const CAROM_GAUGE_TRAVEL_SPEEDS: CaromGauge = 8;
/// Three numbers: its two swings and its twist, in rad.
pub const CAROM_GAUGE_ANGLES: CaromGauge = 16;
/// Three numbers: the rates of those.
pub const CAROM_GAUGE_ANGLE_SPEEDS: CaromGauge = 32;
/// Four numbers: the quaternion of its frame on `b`, as that on `a` sees it.
pub const CAROM_GAUGE_ROTATION: CaromGauge = 64;
/// Three numbers: what it put on `b`, in N.
pub const CAROM_GAUGE_FORCE: CaromGauge = 128;
/// Three numbers: likewise, in N m.
pub const CAROM_GAUGE_TORQUE: CaromGauge = 256;
/// Two numbers, in a planar world: the force, in N.
pub const CAROM_GAUGE_FORCE_2D: CaromGauge = 512;
/// One number, in a planar world: the torque, in N m.
pub const CAROM_GAUGE_TORQUE_2D: CaromGauge = 1024;

/// What a bulk write changes in each joint's drive: any of the bits `CAROM_COMMAND_*`. The numbers are those of
/// `CaromDriveDef`, in the order of the bits, lowest first. The joint must have that part of a drive already, except
/// that a speed with a greatest force gives it a motor.
pub type CaromCommand = u32;
/// One number, in m/s or rad/s.
pub const CAROM_COMMAND_MOTOR_SPEED: CaromCommand = 1;
/// One number, in N or N m.
pub const CAROM_COMMAND_MOTOR_MAX_FORCE: CaromCommand = 2;
/// One number, in m or rad. It makes a spring a servo.
pub const CAROM_COMMAND_SPRING_REST: CaromCommand = 4;
/// One number, in rad.
pub const CAROM_COMMAND_STEERING_ANGLE: CaromCommand = 8;
/// Four numbers: the quaternion's x, y, z, w.
pub const CAROM_COMMAND_TARGET_ROTATION: CaromCommand = 16;
/// Three numbers, in rad/s.
pub const CAROM_COMMAND_TARGET_SPIN: CaromCommand = 32;
/// One number, in a planar world: the target's rotation, in rad.
pub const CAROM_COMMAND_TARGET_ANGLE: CaromCommand = 64;
/// One number, in a planar world: the target's spin, in rad/s.
pub const CAROM_COMMAND_TARGET_SPIN_2D: CaromCommand = 128;

pub(super) const GAUGES: Columns = Columns {
    widths: &[1, 1, 3, 3, 3, 3, 4, 3, 3, 2, 1],
    planar: CAROM_GAUGE_FORCE_2D | CAROM_GAUGE_TORQUE_2D,
    family: "CAROM_GAUGE_*",
};
pub(super) const COMMANDS: Columns = Columns {
    widths: &[1, 1, 1, 1, 4, 3, 1, 1],
    planar: CAROM_COMMAND_TARGET_ANGLE | CAROM_COMMAND_TARGET_SPIN_2D,
    family: "CAROM_COMMAND_*",
};

pub(super) fn put_joint(mut row: Row, world: &World, joint: JointId) -> Result<()> {
    let state = world.joint(joint)?;
    let ([x, y, z, angles @ ..], [along_x, along_y, along_z, angle_speeds @ ..]) = (state.coordinates, state.speeds);
    row.put(CAROM_GAUGE_COORDINATE, || [state.coordinate]);
    row.put(CAROM_GAUGE_SPEED, || [state.speed]);
    row.put(CAROM_GAUGE_TRAVEL, || [x, y, z]);
    row.put(CAROM_GAUGE_TRAVEL_SPEEDS, || [along_x, along_y, along_z]);
    row.put::<3>(CAROM_GAUGE_ANGLES, || angles);
    row.put::<3>(CAROM_GAUGE_ANGLE_SPEEDS, || angle_speeds);
    row.put(CAROM_GAUGE_ROTATION, || state.rotation.to_array());
    row.put(CAROM_GAUGE_FORCE, || state.force.to_array());
    row.put(CAROM_GAUGE_TORQUE, || state.torque.to_array());
    row.put(CAROM_GAUGE_FORCE_2D, || [state.force.x, state.force.y]);
    row.put(CAROM_GAUGE_TORQUE_2D, || [state.torque.z]);
    Ok(())
}

pub(super) fn command(mut row: Row) -> DriveChange {
    let one = |[number]: [f64; 1]| number;
    let mut change = DriveChange {
        motor_speed: row.take(CAROM_COMMAND_MOTOR_SPEED).map(one),
        motor_max_force: row.take(CAROM_COMMAND_MOTOR_MAX_FORCE).map(one),
        spring_rest: row.take(CAROM_COMMAND_SPRING_REST).map(one),
        steering_angle: row.take(CAROM_COMMAND_STEERING_ANGLE).map(one),
        target_rotation: row.take(CAROM_COMMAND_TARGET_ROTATION).map(Quat::from_array),
        target_spin: row.take(CAROM_COMMAND_TARGET_SPIN).map(Vec3::from_array),
    };
    change.target_rotation = row.take(CAROM_COMMAND_TARGET_ANGLE).map(one).map(planar::turn).or(change.target_rotation);
    change.target_spin =
        row.take(CAROM_COMMAND_TARGET_SPIN_2D).map(|[z]| Vec3::new(0.0, 0.0, z)).or(change.target_spin);
    change
}

/// The `count` ids at `joints`, which `world` must all have.
unsafe fn listed<'a>(world: &World, joints: *const CaromJointId, count: u64) -> Result<&'a [CaromJointId]> {
    let joints = pointer::slice("joints", joints, count, MAX_OBJECTS)?;
    if let Some(index) = joints.iter().position(|&joint| !world.has_joint(Id(joint))) {
        world.joint(Id(joints[index])).map_err(error::at("joints", index))?;
    }
    Ok(joints)
}

/// Gives `what` of each of `count` joints. The numbers lie as for `carom_bodies_write`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joints_read(
    world: *const CaromWorld,
    joints: *const CaromJointId,
    count: u64,
    what: CaromGauge,
    numbers: *mut c_void,
    number_size: u32,
    stride: u32,
) -> CaromStatus {
    read(world, |world| {
        let joints = listed(world, joints, count)?;
        let table = Table::new(world, &GAUGES, what, numbers, number_size, stride)?.with_rows(count)?;
        Ok(joints.iter().enumerate().try_for_each(|(at, &joint)| put_joint(table.row(at), world, Id(joint)))?)
    })
}

/// Changes `what` in the drive of each of `count` joints, all or none. The numbers lie as for `carom_bodies_write`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joints_write(
    world: *mut CaromWorld,
    joints: *const CaromJointId,
    count: u64,
    what: CaromCommand,
    numbers: *const c_void,
    number_size: u32,
    stride: u32,
) -> CaromStatus {
    edit(world, |world| {
        let ids = listed(world, joints, count)?.iter().map(|&joint| Id(joint));
        let table = Table::new(world, &COMMANDS, what, numbers, number_size, stride)?.with_rows(count)?;
        world.check_drive_changes(ids.clone(), |at| command(table.row(at)))?;
        world.change_drives(ids, |at| command(table.row(at)));
        Ok(())
    })
}

/// Gives a joint a motor that seeks `speed`, in m/s or rad/s, with at most `max_force`, in N or N m. The rest of its
/// drive stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_set_motor(
    world: *mut CaromWorld,
    joint: CaromJointId,
    speed: f64,
    max_force: f64,
) -> CaromStatus {
    let change = DriveChange { motor_speed: Some(speed), motor_max_force: Some(max_force), ..DriveChange::default() };
    edit(world, |world| Ok(world.change_drive(Id(joint), &change)?))
}
