//! Changing a body's settings in play.

use super::body_def::{
    CaromBodyKind, CaromLocks, CaromOnImpact, CaromReports, decode_locks, decode_mass, decode_reports,
};
use super::code::{Coded, unknown};
use super::guard::{CaromWorld, edit};
use super::pointer::optional;
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFlag, CaromMat3, CaromMaterialId, CaromShapeId, CaromVec3};
use crate::body::{Behaviour, BodyKind, Filter, Forces, Id, OnImpact};
use crate::error::Result;

/// Whether two particular bodies collide: one of `CAROM_PAIR_*`.
pub type CaromPairRule = u32;
/// As their categories and masks say.
pub const CAROM_PAIR_FILTERED: CaromPairRule = 0;
/// Whatever their categories and masks.
pub const CAROM_PAIR_ALWAYS: CaromPairRule = 1;
/// They pass through each other.
pub const CAROM_PAIR_NEVER: CaromPairRule = 2;

unsafe fn edit_forces(world: *mut CaromWorld, body: CaromBodyId, change: impl FnOnce(Forces) -> Forces) -> CaromStatus {
    edit(world, |world| Ok(world.set_forces(Id(body), &change(world.forces(Id(body))?))?))
}

unsafe fn edit_behaviour(
    world: *mut CaromWorld,
    body: CaromBodyId,
    change: impl FnOnce(Behaviour) -> Result<Behaviour>,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_behaviour(Id(body), &change(world.info(Id(body))?.behaviour)?)?))
}

/// Makes a body dynamic, static or kinematic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_kind(
    world: *mut CaromWorld,
    body: CaromBodyId,
    kind: CaromBodyKind,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_kind(Id(body), BodyKind::decode("kind", kind)?)?))
}

/// Changes a body's shape. The mass properties that were not given follow it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_shape(
    world: *mut CaromWorld,
    body: CaromBodyId,
    shape: CaromShapeId,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_shape(Id(body), Id(shape))?))
}

/// Multiplies each coordinate of a body's shape by that of `scale`, in place of any earlier scale. A negative factor
/// mirrors it. The mass properties that were not given follow. In a planar world z is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_scale(
    world: *mut CaromWorld,
    body: CaromBodyId,
    scale: CaromVec3,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_scale(Id(body), scale.into())?))
}

/// Changes a body's material.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_material(
    world: *mut CaromWorld,
    body: CaromBodyId,
    material: CaromMaterialId,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_material(Id(body), Id(material))?))
}

/// Turns a body off or on. A disabled body stands still and meets nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_enabled(
    world: *mut CaromWorld,
    body: CaromBodyId,
    enabled: CaromFlag,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_enabled(Id(body), enabled != 0)?))
}

/// Keeps 64 bits of the caller's own with a body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_user_data(
    world: *mut CaromWorld,
    body: CaromBodyId,
    user_data: u64,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_user_data(Id(body), user_data)?))
}

/// Replaces a body's mass, in kg, its centre of mass, in m, and its inertia about that centre, in kg m^2, both in the
/// body's frame. A zero `mass` comes from the density, and a null `centre_of_mass` or `inertia` from the shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_mass(
    world: *mut CaromWorld,
    body: CaromBodyId,
    mass: f64,
    centre_of_mass: *const CaromVec3,
    inertia: *const CaromMat3,
) -> CaromStatus {
    edit(world, |world| {
        let centre = optional("centre_of_mass", centre_of_mass)?;
        let inertia = optional("inertia", inertia)?.unwrap_or_default();
        Ok(world.set_mass(Id(body), &decode_mass(mass, centre, inertia))?)
    })
}

/// Changes a body's mass, in kg, and keeps a centre of mass and an inertia that were given. An inertia that was not
/// given is scaled to the mass. A zero `mass` comes from the density.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_mass_only(world: *mut CaromWorld, body: CaromBodyId, mass: f64) -> CaromStatus {
    edit(world, |world| Ok(world.set_mass_only(Id(body), (mass != 0.0).then_some(mass))?))
}

/// Sets the world's axes along or about which a body cannot move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_locks(
    world: *mut CaromWorld,
    body: CaromBodyId,
    locks: CaromLocks,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_locks(Id(body), decode_locks(locks)?)?))
}

/// Sets a body's own acceleration, which is added to gravity, in m/s^2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_acceleration(
    world: *mut CaromWorld,
    body: CaromBodyId,
    acceleration: CaromVec3,
) -> CaromStatus {
    edit_forces(world, body, |old| Forces { acceleration: acceleration.into(), ..old })
}

/// Sets the force through a body's centre of mass, in the world's frame, in N. It acts until it is set again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_force(
    world: *mut CaromWorld,
    body: CaromBodyId,
    force: CaromVec3,
) -> CaromStatus {
    edit_forces(world, body, |old| Forces { force: force.into(), ..old })
}

/// Sets the torque on a body, in the world's frame, in N m. It acts until it is set again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_torque(
    world: *mut CaromWorld,
    body: CaromBodyId,
    torque: CaromVec3,
) -> CaromStatus {
    edit_forces(world, body, |old| Forces { torque: torque.into(), ..old })
}

/// Sets the factor by which a body feels the world's gravity and point gravity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_gravity_scale(
    world: *mut CaromWorld,
    body: CaromBodyId,
    gravity_scale: f64,
) -> CaromStatus {
    edit_forces(world, body, |old| Forces { gravity_scale, ..old })
}

/// Sets a body's drags, in 1/s. Its velocity and its spin each decay as exp(-drag * t).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_drag(
    world: *mut CaromWorld,
    body: CaromBodyId,
    linear_drag: f64,
    angular_drag: f64,
) -> CaromStatus {
    edit_forces(world, body, |old| Forces { linear_drag, angular_drag, ..old })
}

/// Makes a body pull every other dynamic one with an acceleration of `attraction` / distance^2. That is GM, in
/// m^3/s^2; zero ends the pull.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_attraction(
    world: *mut CaromWorld,
    body: CaromBodyId,
    attraction: f64,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_attraction(Id(body), attraction)?))
}

/// Sets a body's filter. Two bodies collide when each one's `category` shares a bit with the other's `mask`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_filter(
    world: *mut CaromWorld,
    body: CaromBodyId,
    category: u64,
    mask: u64,
) -> CaromStatus {
    edit(world, |world| Ok(world.set_filter(Id(body), Filter { category, mask })?))
}

/// Says whether the bodies `a` and `b` collide, as an exception to their filters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_pair_rule(
    world: *mut CaromWorld,
    a: CaromBodyId,
    b: CaromBodyId,
    rule: CaromPairRule,
) -> CaromStatus {
    edit(world, |world| {
        let collides = match rule {
            CAROM_PAIR_FILTERED => None,
            CAROM_PAIR_ALWAYS => Some(true),
            CAROM_PAIR_NEVER => Some(false),
            _ => return Err(unknown("rule", rule, "CAROM_PAIR_*").into()),
        };
        Ok(world.set_pair_collides(Id(a), Id(b), collides)?)
    })
}

/// Sets what becomes of a body when it hits another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_on_impact(
    world: *mut CaromWorld,
    body: CaromBodyId,
    on_impact: CaromOnImpact,
) -> CaromStatus {
    edit_behaviour(world, body, |old| Ok(Behaviour { on_impact: OnImpact::decode("on_impact", on_impact)?, ..old }))
}

/// Makes a body stop only what comes from the side `one_way`, a direction in its frame. Zero stops everything.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_one_way(
    world: *mut CaromWorld,
    body: CaromBodyId,
    one_way: CaromVec3,
) -> CaromStatus {
    edit_behaviour(world, body, |old| Ok(Behaviour { one_way: one_way.into(), ..old }))
}

/// Sets the velocity of a body's skin, as on a conveyor belt, in its own frame, in m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_surface_velocity(
    world: *mut CaromWorld,
    body: CaromBodyId,
    surface_velocity: CaromVec3,
) -> CaromStatus {
    edit_behaviour(world, body, |old| Ok(Behaviour { surface_velocity: surface_velocity.into(), ..old }))
}

/// Makes a body a bumper, which adds `kick`, in m/s, to the parting speed of each impact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_kick(world: *mut CaromWorld, body: CaromBodyId, kick: f64) -> CaromStatus {
    edit_behaviour(world, body, |old| Ok(Behaviour { kick, ..old }))
}

/// Sets what a body reports. It does not ask for impacts slower than `report_speed`, in m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_set_reports(
    world: *mut CaromWorld,
    body: CaromBodyId,
    reports: CaromReports,
    report_speed: f64,
) -> CaromStatus {
    edit_behaviour(world, body, |old| Ok(Behaviour { reports: decode_reports(reports)?, report_speed, ..old }))
}
