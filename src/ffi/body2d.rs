//! Bodies of a planar world, by x, y, an angle and a spin.

use super::body_def::{CaromBodyDef, CaromBodyKind, CaromLocks, CaromOnImpact, CaromReports, decode_mass};
use super::guard::{CaromWorld, edit, guard, read};
use super::planar::{self, axial, rotation, tensor};
use super::pointer::{Out, optional};
use super::sized::{Def, OutStruct, init_def, read_def};
use super::status::{CaromStatus, Outcome};
use super::value::{CaromBodyId, CaromFlag, CaromMaterialId, CaromShapeId, CaromVec2, pose};
use crate::body::{BodyDef, Id};
use crate::error::Result;
use crate::math::{Vec2, Vec3};
use crate::world::{BodyState, World};

/// Everything that a new body of a planar world starts with. Start from `carom_body2d_def()` and set the shape and
/// material. A default that is not stated is zero. Angles, spins and torques are positive from x towards y.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromBody2dDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Default `CAROM_BODY_DYNAMIC`.
    pub kind: CaromBodyKind,
    /// Required.
    pub shape: CaromShapeId,
    /// Required.
    pub material: CaromMaterialId,
    /// Of the body's origin, in m.
    pub position: CaromVec2,
    /// In rad.
    pub angle: f64,
    /// Of the centre of mass, in m/s.
    pub velocity: CaromVec2,
    /// In rad/s.
    pub spin: f64,
    /// The caller's own. The library only keeps it.
    pub user_data: u64,
    /// In kg. Zero takes it from the density.
    pub mass: f64,
    /// In the body's frame, in m. Used only with `has_centre_of_mass`.
    pub centre_of_mass: CaromVec2,
    /// About the centre of mass, in kg m^2. Zero scales the shape's to the mass.
    pub inertia: f64,
    /// Whether `centre_of_mass` replaces the shape's.
    pub has_centre_of_mass: CaromFlag,
    /// The axes along or about which it cannot move.
    pub locks: CaromLocks,
    /// The body's own, added to gravity, in m/s^2.
    pub acceleration: CaromVec2,
    /// Acts all the time through the centre of mass, in the world's frame, in N.
    pub force: CaromVec2,
    /// Acts all the time, in N m.
    pub torque: f64,
    /// Multiplies the world's gravity and point gravity. Default 1.
    pub gravity_scale: f64,
    /// Velocity decays as exp(-drag * t), in 1/s.
    pub linear_drag: f64,
    /// Spin decays as exp(-drag * t), in 1/s.
    pub angular_drag: f64,
    /// Two bodies collide when each one's category shares a bit with the other's mask. Default 1.
    pub category: u64,
    /// The categories that it collides with. Default every bit.
    pub mask: u64,
    /// A sensor reports what enters and leaves it, and stops nothing.
    pub sensor: CaromFlag,
    /// A disabled body stands still and meets nothing. Default yes.
    pub enabled: CaromFlag,
    /// Default `CAROM_ON_IMPACT_BOUNCE`.
    pub on_impact: CaromOnImpact,
    /// Default impacts, contacts and rest.
    pub reports: CaromReports,
    /// The body does not ask for reports of impacts slower than this, in m/s.
    pub report_speed: f64,
    /// A direction in the body's frame. The body stops only what comes from that side. Zero stops everything.
    pub one_way: CaromVec2,
    /// The velocity of its skin, as on a conveyor belt, in the body's frame, in m/s.
    pub surface_velocity: CaromVec2,
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    pub kick: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromBody2dDef {}

impl Default for CaromBody2dDef {
    fn default() -> Self {
        let def = CaromBodyDef::default();
        Self {
            size: size_of::<Self>() as u32,
            kind: def.kind,
            shape: def.shape,
            material: def.material,
            position: CaromVec2::default(),
            angle: 0.0,
            velocity: CaromVec2::default(),
            spin: 0.0,
            user_data: def.user_data,
            mass: def.mass,
            centre_of_mass: CaromVec2::default(),
            inertia: 0.0,
            has_centre_of_mass: def.has_centre_of_mass,
            locks: def.locks,
            acceleration: CaromVec2::default(),
            force: CaromVec2::default(),
            torque: 0.0,
            gravity_scale: def.gravity_scale,
            linear_drag: def.linear_drag,
            angular_drag: def.angular_drag,
            category: def.category,
            mask: def.mask,
            sensor: def.sensor,
            enabled: def.enabled,
            on_impact: def.on_impact,
            reports: def.reports,
            report_speed: def.report_speed,
            one_way: CaromVec2::default(),
            surface_velocity: CaromVec2::default(),
            kick: def.kick,
        }
    }
}

impl CaromBody2dDef {
    pub(super) fn decode(&self) -> Result<BodyDef> {
        let def = CaromBodyDef {
            size: self.size,
            kind: self.kind,
            shape: self.shape,
            material: self.material,
            position: self.position.into(),
            rotation: rotation(self.angle)?,
            velocity: self.velocity.into(),
            angular_velocity: axial(self.spin),
            user_data: self.user_data,
            mass: self.mass,
            centre_of_mass: self.centre_of_mass.into(),
            inertia: tensor(self.inertia),
            has_centre_of_mass: self.has_centre_of_mass,
            locks: self.locks,
            acceleration: self.acceleration.into(),
            force: self.force.into(),
            torque: axial(self.torque),
            gravity_scale: self.gravity_scale,
            linear_drag: self.linear_drag,
            angular_drag: self.angular_drag,
            category: self.category,
            mask: self.mask,
            sensor: self.sensor,
            enabled: self.enabled,
            on_impact: self.on_impact,
            reports: self.reports,
            report_speed: self.report_speed,
            one_way: self.one_way.into(),
            surface_velocity: self.surface_velocity.into(),
            kick: self.kick,
        };
        def.decode()
    }
}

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

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_def_init(def: *mut CaromBody2dDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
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
/// `arrival_time`, in s, and stops there. It turns the shorter way.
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
