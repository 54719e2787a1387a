//! Bodies of a planar world, by x, y, an angle and a spin.

use super::body_def::decode_mass;
use super::body2d_def::CaromBody2dDef;
use super::guard::{CaromWorld, edit, read};
use super::planar::{self, axial, rotation, tensor};
use super::pointer::{Out, optional};
use super::sized::{OutStruct, read_def};
use super::status::{CaromStatus, Outcome};
use super::value::{CaromBodyId, CaromFlag, CaromVec2, pose};
use crate::body::Id;
use crate::math::{Vec2, Vec3};
use crate::world::{BodyState, World};

/// Where a body of a planar world is and how it moves, at the world's time.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromBody2dState {
    /// Of the body's origin, in m.
    pub position: CaromVec2,
    /// From x towards y, in rad, from -pi to pi.
    pub angle: f64,
    /// Of the centre of mass, in m/s.
    pub velocity: CaromVec2,
    /// In rad/s.
    pub spin: f64,
    /// Whether it is still, or still on a moving support.
    pub resting: CaromFlag,
    /// Zero.
    pub padding: u32,
}

impl From<BodyState> for CaromBody2dState {
    fn from(state: BodyState) -> Self {
        Self {
            position: state.position.truncate().into(),
            angle: planar::angle(state.rotation),
            velocity: state.velocity.truncate().into(),
            spin: state.angular_velocity.z,
            resting: state.resting.into(),
            padding: 0,
        }
    }
}

fn lift(vector: CaromVec2) -> Vec3 {
    Vec2::from(vector).extend(0.0)
}

unsafe fn edit_planar(world: *mut CaromWorld, body: impl FnOnce(&mut World) -> Outcome) -> CaromStatus {
    edit(world, |world| {
        planar::check(world)?;
        body(world)
    })
}

/// Adds a body to a planar world, and gives its id in `body`, which may be null. Every `carom_body_*` call works on it
/// too, with z = 0 in vectors and only z in spins and torques.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_add(
    world: *mut CaromWorld,
    def: *const CaromBody2dDef,
    body: *mut CaromBodyId,
) -> CaromStatus {
    edit_planar(world, |world| Out::optional("body", body, 1)?.put(world.add_body(&read_def("def", def)?.decode()?)?.0))
}

/// Gives a planar body's pose and motion at the world's time. `size` is `sizeof *state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_get_state(
    world: *const CaromWorld,
    body: CaromBodyId,
    state: *mut CaromBody2dState,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        planar::check(world)?;
        OutStruct::new("state", state, size)?.put(&world.state(Id(body))?.into())
    })
}

/// Returns the `angle` that `carom_body2d_get_state` gives, or NaN where that would fail. It is for languages in which
/// an output argument costs more than the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_peek_angle(world: *const CaromWorld, body: CaromBodyId) -> f64 {
    let mut angle = f64::NAN;
    read(world, |world| {
        planar::check(world)?;
        angle = planar::angle(world.state(Id(body))?.rotation);
        Ok(())
    });
    angle
}

/// Puts a planar body's origin at `position`, in m, and turns it to `angle`, in rad. It meets nothing on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_set_pose(
    world: *mut CaromWorld,
    body: CaromBodyId,
    position: CaromVec2,
    angle: f64,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.set_pose(Id(body), pose(position.into(), rotation(angle)?))?))
}

/// Puts a planar body's origin at `position`, in m. It meets nothing on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_set_position(
    world: *mut CaromWorld,
    body: CaromBodyId,
    position: CaromVec2,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.set_position(Id(body), lift(position))?))
}

/// Turns a planar body about its origin to `angle`, in rad. It meets nothing on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_set_angle(world: *mut CaromWorld, body: CaromBodyId, angle: f64) -> CaromStatus {
    edit_planar(world, |world| Ok(world.set_rotation(Id(body), rotation(angle)?.into())?))
}

/// Sets the velocity of a planar body's centre of mass, in m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_set_velocity(
    world: *mut CaromWorld,
    body: CaromBodyId,
    velocity: CaromVec2,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.set_velocity(Id(body), lift(velocity))?))
}

/// Sets a planar body's spin, in rad/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_set_spin(world: *mut CaromWorld, body: CaromBodyId, spin: f64) -> CaromStatus {
    edit_planar(world, |world| Ok(world.set_angular_velocity(Id(body), axial(spin).into())?))
}

/// Strikes a dynamic planar body through its centre of mass with `impulse`, in N s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_apply_impulse(
    world: *mut CaromWorld,
    body: CaromBodyId,
    impulse: CaromVec2,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.apply_impulse(Id(body), lift(impulse), None)?))
}

/// Strikes a dynamic planar body with `impulse`, in N s, at `point` in the world's frame, in m.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_apply_impulse_at(
    world: *mut CaromWorld,
    body: CaromBodyId,
    impulse: CaromVec2,
    point: CaromVec2,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.apply_impulse(Id(body), lift(impulse), Some(lift(point)))?))
}

/// Adds `impulse`, in N m s, to a dynamic planar body's angular momentum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_apply_angular_impulse(
    world: *mut CaromWorld,
    body: CaromBodyId,
    impulse: f64,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.apply_angular_impulse(Id(body), axial(impulse).into())?))
}

/// Moves a kinematic planar body steadily so that it reaches `position`, in m, and `angle`, in rad, at the world time
/// `arrival_time`, in s, and stops there, unless it is sent on at that time. It turns the shorter way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_move_to(
    world: *mut CaromWorld,
    body: CaromBodyId,
    position: CaromVec2,
    angle: f64,
    arrival_time: f64,
) -> CaromStatus {
    edit_planar(world, |world| Ok(world.move_to(Id(body), pose(position.into(), rotation(angle)?), arrival_time)?))
}

/// Replaces a planar body's mass, in kg, its centre of mass in its own frame, in m, and its inertia about that centre,
/// in kg m^2. A zero `mass` comes from the density, and a null `centre_of_mass` or zero `inertia` from the shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_set_mass(
    world: *mut CaromWorld,
    body: CaromBodyId,
    mass: f64,
    centre_of_mass: *const CaromVec2,
    inertia: f64,
) -> CaromStatus {
    edit_planar(world, |world| {
        let centre = optional("centre_of_mass", centre_of_mass)?.map(Into::into);
        Ok(world.set_mass(Id(body), &decode_mass(mass, centre, tensor(inertia)))?)
    })
}
