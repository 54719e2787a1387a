//! Joints.

use super::code::{Coded, bits, coded};
use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, OutStruct, init_def, read_def, read_optional_def, write_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFlag, CaromJointId, CaromVec3};
use crate::body::Id;
use crate::error::Result;
use crate::solver::{Drive, JointDef, JointKind, JointState, Motor, Spring};

/// What a joint allows: one of `CAROM_JOINT_*`. Each but a weld has a coordinate, which a `CaromDriveDef` acts on.
pub type CaromJointKind = u32;
/// The bodies share a point, and turn freely. The coordinate is the twist about the axis, in rad, 0 at creation.
pub const CAROM_JOINT_PIVOT: CaromJointKind = 0;
/// They turn only about the axis. The coordinate is the angle of `b` relative to `a`, in rad, 0 at creation.
pub const CAROM_JOINT_HINGE: CaromJointKind = 1;
/// They move only along the axis. The coordinate is the travel of `b` relative to `a`, in m, 0 at creation.
pub const CAROM_JOINT_SLIDER: CaromJointKind = 2;
/// The coordinate is the length between two points, in m. With no limit, motor or spring it is a rod of its first
/// length; with limits of 0 and a length it is a rope.
pub const CAROM_JOINT_DISTANCE: CaromJointKind = 3;
/// They move as one.
pub const CAROM_JOINT_WELD: CaromJointKind = 4;
/// Each of six axes is free, locked, limited, sprung or driven.
pub const CAROM_JOINT_SIX_AXIS: CaromJointKind = 5;
/// `b` spins about the axis, and travels along a strut.
pub const CAROM_JOINT_WHEEL: CaromJointKind = 6;
/// The two turn in a ratio.
pub const CAROM_JOINT_GEAR: CaromJointKind = 7;
/// `b` travels as `a` turns.
pub const CAROM_JOINT_RACK: CaromJointKind = 8;
/// A rope runs from `a` to `b` over two fixed sheaves.
pub const CAROM_JOINT_PULLEY: CaromJointKind = 9;
coded!(
    JointKind,
    "CAROM_JOINT_*",
    Pivot = CAROM_JOINT_PIVOT,
    Hinge = CAROM_JOINT_HINGE,
    Slider = CAROM_JOINT_SLIDER,
    Distance = CAROM_JOINT_DISTANCE,
    Weld = CAROM_JOINT_WELD,
    SixAxis = CAROM_JOINT_SIX_AXIS,
    Wheel = CAROM_JOINT_WHEEL,
    Gear = CAROM_JOINT_GEAR,
    Rack = CAROM_JOINT_RACK,
    Pulley = CAROM_JOINT_PULLEY,
);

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
const ALL_PARTS: CaromDriveParts = 2 * CAROM_DRIVE_BREAK_TORQUE - 1;

/// What a joint joins, and where, with the bodies as they stand when it is added. Start from `carom_joint_def()`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromJointDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Default `CAROM_JOINT_PIVOT`.
    pub kind: CaromJointKind,
    /// The first body, or `CAROM_NONE` for the world.
    pub a: CaromBodyId,
    /// The second body, or `CAROM_NONE` for the world.
    pub b: CaromBodyId,
    /// Where they are joined, or a distance joint's end on `a`, in the world's frame, in m.
    pub point: CaromVec3,
    /// A distance joint's end on `b`, in the world's frame, in m.
    pub point_b: CaromVec3,
    /// Of a hinge, a slider, or a pivot's cone and twist, in the world's frame. Default (0, 1, 0). Hinges and
    /// pivots of a planar world always use z.
    pub axis: CaromVec3,
    /// Whether the two bodies still collide with each other. Default no.
    pub collide: CaromFlag,
    /// Zero.
    pub padding: u32,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromJointDef {}

impl Default for CaromJointDef {
    fn default() -> Self {
        let def = JointDef::default();
        Self {
            size: size_of::<Self>() as u32,
            kind: def.kind.code(),
            a: def.a.0,
            b: def.b.0,
            point: def.point.into(),
            point_b: def.point_b.into(),
            axis: def.axis.into(),
            collide: def.collide.into(),
            padding: 0,
        }
    }
}

impl CaromJointDef {
    fn decode(&self, drive: Drive) -> Result<JointDef> {
        Ok(JointDef {
            a: Id(self.a),
            b: Id(self.b),
            kind: JointKind::decode("kind", self.kind)?,
            point: self.point.into(),
            point_b: self.point_b.into(),
            axis: self.axis.into(),
            drive,
            collide: self.collide != 0,
            ..JointDef::default()
        })
    }
}

/// A joint's limits, motor, spring and strength, which can change in play. Start from `carom_drive_def()`, which has
/// none of them. The units are m and N for a slider or distance joint, and rad and N m for a pivot or hinge.
#[derive(Clone, Copy, Debug, Default)]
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
    /// The half angle of the cone within which a pivot's axis swings, in rad.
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
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromDriveDef {}

impl CaromDriveDef {
    fn decode(&self) -> Result<Drive> {
        let parts = bits("parts", self.parts, ALL_PARTS, "CAROM_DRIVE_*")?;
        let has = |part: CaromDriveParts| parts & part != 0;
        let spring = Spring { stiffness: self.spring_stiffness, damping: self.spring_damping, rest: self.spring_rest };
        Ok(Drive {
            limit: has(CAROM_DRIVE_LIMIT).then_some([self.lower, self.upper]),
            cone: has(CAROM_DRIVE_CONE).then_some(self.cone),
            motor: has(CAROM_DRIVE_MOTOR).then_some(Motor { speed: self.motor_speed, max_force: self.motor_max_force }),
            spring: has(CAROM_DRIVE_SPRING).then_some(spring),
            break_force: has(CAROM_DRIVE_BREAK_FORCE).then_some(self.break_force),
            break_torque: has(CAROM_DRIVE_BREAK_TORQUE).then_some(self.break_torque),
            ..Drive::default()
        })
    }
}

impl From<Drive> for CaromDriveDef {
    fn from(drive: Drive) -> Self {
        let part = |present: bool, part: CaromDriveParts| if present { part } else { 0 };
        let [lower, upper] = drive.limit.unwrap_or_default();
        let motor = drive.motor.unwrap_or(Motor { speed: 0.0, max_force: 0.0 });
        let spring = drive.spring.unwrap_or(Spring { stiffness: 0.0, damping: 0.0, rest: 0.0 });
        Self {
            size: size_of::<Self>() as u32,
            parts: part(drive.limit.is_some(), CAROM_DRIVE_LIMIT)
                | part(drive.cone.is_some(), CAROM_DRIVE_CONE)
                | part(drive.motor.is_some(), CAROM_DRIVE_MOTOR)
                | part(drive.spring.is_some(), CAROM_DRIVE_SPRING)
                | part(drive.break_force.is_some(), CAROM_DRIVE_BREAK_FORCE)
                | part(drive.break_torque.is_some(), CAROM_DRIVE_BREAK_TORQUE),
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
        }
    }
}

/// A joint at the world's time.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromJointState {
    /// What it allows.
    pub kind: CaromJointKind,
    /// Zero.
    pub padding: u32,
    /// The first body, or `CAROM_NONE` for the world.
    pub a: CaromBodyId,
    /// The second body, or `CAROM_NONE` for the world.
    pub b: CaromBodyId,
    /// Its angle, in rad, or its travel or length, in m.
    pub coordinate: f64,
    /// The rate of the coordinate, in rad/s or m/s.
    pub speed: f64,
    /// What it exerted on `b` over the last tick, in N.
    pub force: CaromVec3,
    /// What it exerted on `b` over the last tick, about `point_b`, in N m.
    pub torque: CaromVec3,
    /// Its end on `a`, in the world's frame, in m.
    pub point_a: CaromVec3,
    /// Its end on `b`, in the world's frame, in m.
    pub point_b: CaromVec3,
}

impl From<JointState> for CaromJointState {
    fn from(state: JointState) -> Self {
        Self {
            kind: state.kind.code(),
            padding: 0,
            a: state.a.0,
            b: state.b.0,
            coordinate: state.coordinate,
            speed: state.speed,
            force: state.force.into(),
            torque: state.torque.into(),
            point_a: state.point_a.into(),
            point_b: state.point_b.into(),
        }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_def_init(def: *mut CaromJointDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_drive_def_init(def: *mut CaromDriveDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Adds a joint, and gives its id in `joint`, which may be null. `drive` may be null, for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_add(
    world: *mut CaromWorld,
    def: *const CaromJointDef,
    drive: *const CaromDriveDef,
    joint: *mut CaromJointId,
) -> CaromStatus {
    edit(world, |world| {
        let def = read_def("def", def)?.decode(read_optional_def("drive", drive)?.decode()?)?;
        Out::optional("joint", joint, 1)?.put(world.add_joint(&def)?.0)
    })
}

/// Removes a joint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_remove(world: *mut CaromWorld, joint: CaromJointId) -> CaromStatus {
    edit(world, |world| Ok(world.remove_joint(Id(joint))?))
}

/// Gives a joint's coordinate, ends and reactions. `size` is `sizeof *state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_get_state(
    world: *const CaromWorld,
    joint: CaromJointId,
    state: *mut CaromJointState,
    size: u32,
) -> CaromStatus {
    read(world, |world| OutStruct::new("state", state, size)?.put(&world.joint(Id(joint))?.into()))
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
