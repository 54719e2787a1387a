//! Joints.

use super::code::{Coded, coded};
use super::drive::CaromDriveDef;
use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, OutStruct, init_def, read_def, read_defs, read_optional_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFlag, CaromJointId, CaromQuat, CaromVec3, pose};
use crate::body::Id;
use crate::error::Result;
use crate::math::Vec3;
use crate::solver::joint::AXES;
use crate::solver::{Drive, JointDef, JointKind, JointState};

/// What a joint allows: one of `CAROM_JOINT_*`. Most have a coordinate, which a `CaromDriveDef` acts on.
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
/// Each of its six axes is free, locked, limited, sprung or driven. See `carom_joint_add_six_axis`.
pub const CAROM_JOINT_SIX_AXIS: CaromJointKind = 5;
/// `b` spins about the axis, and travels and steers along and about `across`, its strut. The coordinate is that travel,
/// in m, on which the limit and spring act. The motor and friction act about the axis.
pub const CAROM_JOINT_WHEEL: CaromJointKind = 6;
/// `b` turns back about `axis_b` by `ratio` for each turn of `a` about `axis`. The coordinate is the slip, in rad, of
/// which there is none without a limit, motor or spring.
pub const CAROM_JOINT_GEAR: CaromJointKind = 7;
/// `b` travels along `axis_b` by `ratio` metres for each radian that `a` turns about `axis`. The coordinate is the
/// slip, in m.
pub const CAROM_JOINT_RACK: CaromJointKind = 8;
/// The coordinate is the length from `point` to `sheave_a`, plus `ratio` times that from `point_b` to `sheave_b`, in m.
/// With no limit, motor or spring it is a rope of its first length.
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
    /// Where they are joined, in the world's frame, in m. For a distance joint, gear, rack or pulley, its end on `a`.
    pub point: CaromVec3,
    /// The end of one of those on `b`.
    pub point_b: CaromVec3,
    /// The z of the joint's frame, in the world's: the axis of a hinge, a slider, or a pivot's cone and twist. Default
    /// (0, 1, 0). In a planar world it is always z, except for a slider.
    pub axis: CaromVec3,
    /// Whether the two bodies still collide with each other. Default no.
    pub collide: CaromFlag,
    /// Zero.
    pub padding: u32,
    /// The y of the joint's frame, in the world's, or zero for any. A wheel needs it, as its strut.
    pub across: CaromVec3,
    /// The axle of a gear's `b`, or the way that a rack travels, in the world's frame. Default (0, 1, 0).
    pub axis_b: CaromVec3,
    /// Of a gear, a rack or a pulley. Default 1.
    pub ratio: f64,
    /// The fixed point over which a pulley's rope runs to `a`, in the world's frame, in m.
    pub sheave_a: CaromVec3,
    /// Likewise to `b`.
    pub sheave_b: CaromVec3,
    /// With `own_frames`, the rotation of the joint's frame in that of `a`.
    pub rotation_a: CaromQuat,
    /// Likewise in that of `b`.
    pub rotation_b: CaromQuat,
    /// Whether the joint's two frames are given in the bodies' own, by `point` with `rotation_a` and `point_b` with
    /// `rotation_b`. The bodies may then stand in any pose, and `axis`, `across` and `axis_b` are ignored. Default no.
    pub own_frames: CaromFlag,
    /// Zero.
    pub padding_2: u32,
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
            across: def.across.into(),
            axis_b: def.axis_b.into(),
            ratio: def.ratio,
            sheave_a: def.sheaves[0].into(),
            sheave_b: def.sheaves[1].into(),
            rotation_a: CaromQuat::default(),
            rotation_b: CaromQuat::default(),
            own_frames: 0,
            padding_2: 0,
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
            across: self.across.into(),
            axis_b: self.axis_b.into(),
            frames: (self.own_frames != 0)
                .then(|| [pose(self.point, self.rotation_a), pose(self.point_b, self.rotation_b)]),
            ratio: self.ratio,
            sheaves: [self.sheave_a.into(), self.sheave_b.into()],
            drive,
            collide: self.collide != 0,
            ..JointDef::default()
        })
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
    /// Along the x, y and z of its frame on `a`, in m. This and the next three are zero for a distance joint, gear,
    /// rack or pulley.
    pub travel: CaromVec3,
    /// Their rates, in m/s.
    pub travel_speeds: CaromVec3,
    /// The swings about that x and y, and the twist about z, in rad. A wheel's are its lean, steering and spin.
    pub angles: CaromVec3,
    /// Their rates, in rad/s.
    pub angle_speeds: CaromVec3,
    /// Of its frame on `b`, seen from its frame on `a`.
    pub rotation: CaromQuat,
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
            travel: Vec3::from_slice(&state.coordinates).into(),
            travel_speeds: Vec3::from_slice(&state.speeds).into(),
            angles: Vec3::from_slice(&state.coordinates[3..]).into(),
            angle_speeds: Vec3::from_slice(&state.speeds[3..]).into(),
            rotation: state.rotation.into(),
        }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_def_init(def: *mut CaromJointDef, size: u32) -> CaromStatus {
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

/// Likewise for a six-axis joint, whatever the `kind` in `def`. `axes` is an array of six, in the order of
/// `CAROM_AXIS_*`, each as for
/// `carom_joint_set_axis`. One that `carom_joint_add` makes starts with all of them locked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_joint_add_six_axis(
    world: *mut CaromWorld,
    def: *const CaromJointDef,
    drive: *const CaromDriveDef,
    axes: *const CaromDriveDef,
    joint: *mut CaromJointId,
) -> CaromStatus {
    edit(world, |world| {
        let mut def = read_def("def", def)?.decode(read_optional_def("drive", drive)?.decode()?)?;
        def.kind = JointKind::SixAxis;
        def.axes.copy_from_slice(&read_defs("axes", axes, AXES as u64, AXES, CaromDriveDef::decode_axis)?);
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
