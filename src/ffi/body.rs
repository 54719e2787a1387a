//! Adding, removing and reading one body.

use super::body_def::{CaromBodyDef, CaromBodyKind, CaromLocks, CaromOnImpact, CaromReports};
use super::code::Coded;
use super::guard::{CaromWorld, edit, read};
use super::pointer::Out;
use super::sized::{OutStruct, read_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFlag, CaromMat3, CaromMaterialId, CaromQuat, CaromShapeId, CaromVec3};
use crate::body::Id;
use crate::world::{BodyInfo, BodyState};

/// Where a body is and how it moves, at the world's time.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromBodyState {
    /// Of the body's origin, in m.
    pub position: CaromVec3,
    /// From the body's frame to the world's.
    pub rotation: CaromQuat,
    /// Of the centre of mass, in m/s.
    pub velocity: CaromVec3,
    /// About the world's axes, in rad/s.
    pub angular_velocity: CaromVec3,
    /// Whether it is still, or still on a moving support.
    pub resting: CaromFlag,
    /// Zero.
    pub padding: u32,
}

impl From<BodyState> for CaromBodyState {
    fn from(state: BodyState) -> Self {
        Self {
            position: state.position.into(),
            rotation: state.rotation.into(),
            velocity: state.velocity.into(),
            angular_velocity: state.angular_velocity.into(),
            resting: state.resting.into(),
            padding: 0,
        }
    }
}

/// A body's present settings.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromBodyInfo {
    /// What moves it.
    pub kind: CaromBodyKind,
    /// The world's axes along or about which it cannot move.
    pub locks: CaromLocks,
    /// Its shape. The mass properties that were not given follow it.
    pub shape: CaromShapeId,
    /// Its material.
    pub material: CaromMaterialId,
    /// The caller's own.
    pub user_data: u64,
    /// In kg. Zero for static and kinematic bodies.
    pub mass: f64,
    /// In the body's frame, in m.
    pub centre_of_mass: CaromVec3,
    /// About the centre of mass in the body's frame, in kg m^2. In a planar world only that about z counts.
    pub inertia: CaromMat3,
    /// The body's own, added to gravity, in m/s^2.
    pub acceleration: CaromVec3,
    /// Through its centre of mass, in the world's frame, in N. It acts until it is set again.
    pub force: CaromVec3,
    /// In the world's frame, in N m. It acts until it is set again.
    pub torque: CaromVec3,
    /// Multiplies the world's gravity and point gravity.
    pub gravity_scale: f64,
    /// Its velocity decays as exp(-drag * t), in 1/s.
    pub linear_drag: f64,
    /// Its spin decays as exp(-drag * t), in 1/s.
    pub angular_drag: f64,
    /// The 64 bits of the categories that it is in. Two bodies collide when each one's category shares a bit with the
    /// other's mask.
    pub category: u64,
    /// The categories that it collides with.
    pub mask: u64,
    /// Whether it only reports what enters and leaves it.
    pub sensor: CaromFlag,
    /// A disabled body stands still and meets nothing.
    pub enabled: CaromFlag,
    /// What becomes of it at an impact.
    pub on_impact: CaromOnImpact,
    /// What it reports.
    pub reports: CaromReports,
    /// It does not ask for reports of impacts slower than this, in m/s.
    pub report_speed: f64,
    /// The only side from which it stops others, in the body's frame; zero for every side.
    pub one_way: CaromVec3,
    /// Of its skin, as on a conveyor belt, in the body's frame, in m/s.
    pub surface_velocity: CaromVec3,
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    pub kick: f64,
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    pub attraction: f64,
    /// Multiplies each coordinate of its shape. A negative factor mirrors it.
    pub scale: CaromVec3,
}

impl CaromBodyInfo {
    fn new(info: &BodyInfo, attraction: f64) -> Self {
        Self {
            kind: info.kind.code(),
            locks: info.locks.0.into(),
            shape: info.shape.0,
            material: info.material.0,
            user_data: info.user_data,
            mass: info.mass,
            centre_of_mass: info.centre_of_mass.into(),
            inertia: info.inertia.into(),
            acceleration: info.forces.acceleration.into(),
            force: info.forces.force.into(),
            torque: info.forces.torque.into(),
            gravity_scale: info.forces.gravity_scale,
            linear_drag: info.forces.linear_drag,
            angular_drag: info.forces.angular_drag,
            category: info.filter.category,
            mask: info.filter.mask,
            sensor: info.sensor.into(),
            enabled: info.enabled.into(),
            on_impact: info.behaviour.on_impact.code(),
            reports: info.behaviour.reports.0.into(),
            report_speed: info.behaviour.report_speed,
            one_way: info.behaviour.one_way.into(),
            surface_velocity: info.behaviour.surface_velocity.into(),
            kick: info.behaviour.kick,
            attraction,
            scale: info.scale.into(),
        }
    }
}

/// Adds a body, and gives its id in `body`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_add(
    world: *mut CaromWorld,
    def: *const CaromBodyDef,
    body: *mut CaromBodyId,
) -> CaromStatus {
    edit(world, |world| Out::optional("body", body, 1)?.put(world.add_body(&read_def("def", def)?.decode()?)?.0))
}

/// Removes a body, with its joints and its field. Its id is an error from then on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_remove(world: *mut CaromWorld, body: CaromBodyId) -> CaromStatus {
    edit(world, |world| Ok(world.remove_body(Id(body))?))
}

/// Tells whether `body` names a body of this world. Any id may be asked about.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_exists(
    world: *const CaromWorld,
    body: CaromBodyId,
    exists: *mut CaromFlag,
) -> CaromStatus {
    read(world, |world| Out::new("exists", exists)?.put(world.contains(Id(body)).into()))
}

/// Gives a body's pose and motion at the world's time. `size` is `sizeof *state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_get_state(
    world: *const CaromWorld,
    body: CaromBodyId,
    state: *mut CaromBodyState,
    size: u32,
) -> CaromStatus {
    read(world, |world| OutStruct::new("state", state, size)?.put(&world.state(Id(body))?.into()))
}

/// Gives a body's settings. `size` is `sizeof *info`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_get_info(
    world: *const CaromWorld,
    body: CaromBodyId,
    info: *mut CaromBodyInfo,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        let out = OutStruct::new("info", info, size)?;
        out.put(&CaromBodyInfo::new(&world.info(Id(body))?, world.attraction(Id(body))?))
    })
}

/// Gives the 64 bits that the caller keeps with a body. Those of a body that has vanished can be read until the world
/// next advances.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_get_user_data(
    world: *const CaromWorld,
    body: CaromBodyId,
    user_data: *mut u64,
) -> CaromStatus {
    read(world, |world| Out::new("user_data", user_data)?.put(world.user_data(Id(body))?))
}
