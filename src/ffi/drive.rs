//! What acts on a joint, and on each axis of a six-axis joint.

use super::code::bits;
use super::guard::{CaromWorld, edit, guard, read};
use super::sized::{Def, init_def, read_def, write_def};
use super::status::CaromStatus;
use super::value::{CaromJointId, CaromQuat, CaromVec3};
use crate::body::Id;
use crate::error::{Error, Result};
use crate::limits::MAX_MASS;
use crate::solver::{Axis, Drive, Motor, Servo, Spring, Steering, Target};

/// The parts of a `CaromDriveDef` that are in use: any of the bits `CAROM_DRIVE_*`.
pub type CaromDriveParts = u32;
/// `lower` and `upper`.
pub const CAROM_DRIVE_LIMIT: CaromDriveParts = 1;
/// `cone`.
pub const CAROM_DRIVE_CONE: CaromDriveParts = 2;
/// `motor_speed` and `motor_max_force`.
pub const CAROM_DRIVE_MOTOR: CaromDriveParts = 4;
/// `spring_stiffness`, `spring_damping` and `spring_rest`.
pub const CAROM_DRIVE_SPRING: CaromDriveParts = 8;
/// `break_force`.
pub const CAROM_DRIVE_BREAK_FORCE: CaromDriveParts = 16;
/// `break_torque`.
pub const CAROM_DRIVE_BREAK_TORQUE: CaromDriveParts = 32;
/// `cone_y`.
pub const CAROM_DRIVE_CONE_Y: CaromDriveParts = 64;
/// `friction`.
pub const CAROM_DRIVE_FRICTION: CaromDriveParts = 128;
/// The five `target_*`.
pub const CAROM_DRIVE_TARGET: CaromDriveParts = 256;
/// The three `hold_*`.
pub const CAROM_DRIVE_HOLD: CaromDriveParts = 512;
/// `steering_angle` and `steering_max_torque`.
pub const CAROM_DRIVE_STEERING: CaromDriveParts = 1024;
const ALL_PARTS: CaromDriveParts = 2 * CAROM_DRIVE_STEERING - 1;
const AXIS_PARTS: CaromDriveParts = CAROM_DRIVE_LIMIT | CAROM_DRIVE_MOTOR | CAROM_DRIVE_SPRING | CAROM_DRIVE_FRICTION;

/// One of a joint's six axes, in its frame on `a`: one of `CAROM_AXIS_*`.
pub type CaromAxis = u32;
/// Travel along x, in m.
pub const CAROM_AXIS_X: CaromAxis = 0;
/// Travel along y, in m.
pub const CAROM_AXIS_Y: CaromAxis = 1;
/// Travel along z, in m.
pub const CAROM_AXIS_Z: CaromAxis = 2;
/// The swing of the z axis about x, in rad.
pub const CAROM_AXIS_SWING_X: CaromAxis = 3;
/// Its swing about y, in rad.
pub const CAROM_AXIS_SWING_Y: CaromAxis = 4;
/// The turn about z, in rad.
pub const CAROM_AXIS_TWIST: CaromAxis = 5;

/// A joint's limits, motor, spring and strength, which can change in play. Start from `carom_drive_def()`, which has
/// none of them. The units are m and N, or rad and N m, as the joint's coordinate is a length or an angle.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromDriveDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Which of the fields below are in use. The others are ignored.
    pub parts: CaromDriveParts,
    /// The least coordinate, in m or rad.
    pub lower: f64,
    /// The greatest coordinate, in m or rad.
    pub upper: f64,
    /// The half angle of the cone within which the axis of a pivot or six-axis joint swings, in rad.
    pub cone: f64,
    /// The rate of the coordinate that the motor seeks, in m/s or rad/s.
    pub motor_speed: f64,
    /// The most that the motor exerts, in N or N m.
    pub motor_max_force: f64,
    /// In N/m or N m/rad.
    pub spring_stiffness: f64,
    /// In N s/m or N m s/rad.
    pub spring_damping: f64,
    /// The coordinate at which the spring is slack, in m or rad.
    pub spring_rest: f64,
    /// A greater force breaks the joint, in N.
    pub break_force: f64,
    /// A greater torque breaks the joint, in N m.
    pub break_torque: f64,
    /// Makes the cone elliptic. This bounds the swing about the frame's y, in rad, and `cone` that about its x.
    pub cone_y: f64,
    /// The most with which the joint resists moving, in N or N m. A pivot or six-axis joint resists turning about any
    /// axis, and a wheel about its axle, as a brake.
    pub friction: f64,
    /// The rotation of the frame on `b`, seen from that on `a`, that a pivot, hinge, weld or six-axis joint is turned
    /// to. It makes a weld's turning soft.
    pub target_rotation: CaromQuat,
    /// The relative spin that the damping seeks, in the frame on `a`, in rad/s.
    pub target_spin: CaromVec3,
    /// In N m/rad.
    pub target_stiffness: f64,
    /// In N m s/rad.
    pub target_damping: f64,
    /// In N m. Default infinite.
    pub target_max_torque: f64,
    /// Of a spring that takes the place of the lock between the two points of a weld or pivot, in N/m.
    pub hold_stiffness: f64,
    /// In N s/m.
    pub hold_damping: f64,
    /// In N. Default infinite.
    pub hold_max_force: f64,
    /// The turn of a wheel about its strut, in rad, up to a quarter turn either way.
    pub steering_angle: f64,
    /// In N m. Default infinite.
    pub steering_max_torque: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromDriveDef {}

impl Default for CaromDriveDef {
    fn default() -> Self {
        Drive::default().into()
    }
}

/// No force is greater than the limit on one, so that is what infinity comes to.
fn strength(given: f64) -> f64 {
    if given == f64::INFINITY { MAX_MASS } else { given }
}

impl CaromDriveDef {
    pub(super) fn decode(&self) -> Result<Drive> {
        let parts = bits("parts", self.parts, ALL_PARTS, "CAROM_DRIVE_*")?;
        let has = |part: CaromDriveParts| parts & part != 0;
        let spring = Spring { stiffness: self.spring_stiffness, damping: self.spring_damping, rest: self.spring_rest };
        let servo = |stiffness: f64, damping: f64, most: f64| Servo { stiffness, damping, max_force: strength(most) };
        let target = Target {
            rotation: self.target_rotation.into(),
            spin: self.target_spin.into(),
            servo: servo(self.target_stiffness, self.target_damping, self.target_max_torque),
        };
        let steering = Steering { angle: self.steering_angle, max_torque: strength(self.steering_max_torque) };
        Ok(Drive {
            limit: has(CAROM_DRIVE_LIMIT).then_some([self.lower, self.upper]),
            cone: has(CAROM_DRIVE_CONE).then_some(self.cone),
            cone_y: has(CAROM_DRIVE_CONE_Y).then_some(self.cone_y),
            motor: has(CAROM_DRIVE_MOTOR).then_some(Motor { speed: self.motor_speed, max_force: self.motor_max_force }),
            spring: has(CAROM_DRIVE_SPRING).then_some(spring),
            friction: if has(CAROM_DRIVE_FRICTION) { self.friction } else { 0.0 },
            target: has(CAROM_DRIVE_TARGET).then_some(target),
            hold: has(CAROM_DRIVE_HOLD).then(|| servo(self.hold_stiffness, self.hold_damping, self.hold_max_force)),
            steering: has(CAROM_DRIVE_STEERING).then_some(steering),
            break_force: has(CAROM_DRIVE_BREAK_FORCE).then_some(self.break_force),
            break_torque: has(CAROM_DRIVE_BREAK_TORQUE).then_some(self.break_torque),
        })
    }

    pub(super) fn decode_axis(&self) -> Result<Axis> {
        if self.parts & ALL_PARTS & !AXIS_PARTS != 0 {
            return Err(Error::invalid("an axis can have only a limit, a motor, a spring and friction"));
        }
        Ok(self.decode()?.axis())
    }
}

impl From<Drive> for CaromDriveDef {
    fn from(drive: Drive) -> Self {
        let part = |present: bool, part: CaromDriveParts| if present { part } else { 0 };
        let ([lower, upper], motor, spring) =
            (drive.limit.unwrap_or_default(), drive.motor.unwrap_or_default(), drive.spring.unwrap_or_default());
        let (target, hold) = (drive.target.unwrap_or_default(), drive.hold.unwrap_or_default());
        let strength = |most: Option<f64>| most.filter(|&most| most < MAX_MASS).unwrap_or(f64::INFINITY);
        Self {
            size: size_of::<Self>() as u32,
            parts: part(drive.limit.is_some(), CAROM_DRIVE_LIMIT)
                | part(drive.cone.is_some(), CAROM_DRIVE_CONE)
                | part(drive.motor.is_some(), CAROM_DRIVE_MOTOR)
                | part(drive.spring.is_some(), CAROM_DRIVE_SPRING)
                | part(drive.break_force.is_some(), CAROM_DRIVE_BREAK_FORCE)
                | part(drive.break_torque.is_some(), CAROM_DRIVE_BREAK_TORQUE)
                | part(drive.cone_y.is_some(), CAROM_DRIVE_CONE_Y)
                | part(drive.friction > 0.0, CAROM_DRIVE_FRICTION)
                | part(drive.target.is_some(), CAROM_DRIVE_TARGET)
                | part(drive.hold.is_some(), CAROM_DRIVE_HOLD)
                | part(drive.steering.is_some(), CAROM_DRIVE_STEERING),
            lower,
            upper,
            cone: drive.cone.unwrap_or_default(),
            motor_speed: motor.speed,
            motor_max_force: motor.max_force,
            spring_stiffness: spring.stiffness,
            spring_damping: spring.damping,
            spring_rest: spring.rest,
            break_force: drive.break_force.unwrap_or_default(),
            break_torque: drive.break_torque.unwrap_or_default(),
            cone_y: drive.cone_y.unwrap_or_default(),
            friction: drive.friction,
            target_rotation: target.rotation.into(),
            target_spin: target.spin.into(),
            target_stiffness: target.servo.stiffness,
            target_damping: target.servo.damping,
            target_max_torque: strength(drive.target.map(|target| target.servo.max_force)),
            hold_stiffness: hold.stiffness,
            hold_damping: hold.damping,
            hold_max_force: strength(drive.hold.map(|hold| hold.max_force)),
            steering_angle: drive.steering.unwrap_or_default().angle,
            steering_max_torque: strength(drive.steering.map(|steering| steering.max_torque)),
        }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_drive_def_init(def: *mut CaromDriveDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Replaces a joint's limits, motor, spring and strength.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_set_drive(
    world: *mut CaromWorld,
    joint: CaromJointId,
    drive: *const CaromDriveDef,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_drive(Id(joint), &read_def("drive", drive)?.decode()?)?))
}

/// Gives a joint's limits, motor, spring and strength. `size` is `sizeof *drive`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_get_drive(
    world: *const CaromWorld,
    joint: CaromJointId,
    drive: *mut CaromDriveDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| write_def("drive", drive, size, &world.joint(Id(joint))?.drive.into()))
}

/// Replaces what acts on one axis of a six-axis joint: a limit, a motor, a spring and friction. With none of those the
/// axis is free, and with equal limits it is locked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_set_axis(
    world: *mut CaromWorld,
    joint: CaromJointId,
    axis: CaromAxis,
    drive: *const CaromDriveDef,
) -> CaromStatus {
    edit(world, |world| {
        Ok(world.set_joint_axis(Id(joint), axis as usize, &read_def("drive", drive)?.decode_axis()?)?)
    })
}

/// Gives what acts on one axis of a six-axis joint. `size` is `sizeof *drive`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_get_axis(
    world: *const CaromWorld,
    joint: CaromJointId,
    axis: CaromAxis,
    drive: *mut CaromDriveDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let Axis { limit, motor, spring, friction } = world.joint_axis(Id(joint), axis as usize)?;
        write_def("drive", drive, size, &Drive { limit, motor, spring, friction, ..Drive::default() }.into())
    })
}
