//! What a new body of a planar world starts with.

use super::body_def::{CaromBodyDef, CaromBodyKind, CaromLocks, CaromOnImpact, CaromReports};
use super::guard::guard;
use super::planar::{axial, rotation, tensor};
use super::sized::{Def, init_def};
use super::status::CaromStatus;
use super::value::{CaromFlag, CaromMaterialId, CaromShapeId, CaromVec2};
use crate::body::BodyDef;
use crate::error::Result;
use crate::math::Vec2;

/// Everything that a new body of a planar world starts with. Start from `carom_body2d_def()` and set the shape and
/// material. A default that is not stated is zero. Angles, spins and torques are positive from x towards y.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromBody2dDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// What moves it. Default `CAROM_BODY_DYNAMIC`.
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
    /// What becomes of it at an impact. Default `CAROM_ON_IMPACT_BOUNCE`.
    pub on_impact: CaromOnImpact,
    /// What it reports. Default impacts, contacts and rest.
    pub reports: CaromReports,
    /// The body does not ask for reports of impacts slower than this, in m/s.
    pub report_speed: f64,
    /// A direction in the body's frame. The body stops only what comes from that side. Zero stops everything.
    pub one_way: CaromVec2,
    /// The velocity of its skin, as on a conveyor belt, in the body's frame, in m/s.
    pub surface_velocity: CaromVec2,
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    pub kick: f64,
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    pub attraction: f64,
    /// Multiplies each coordinate of the shape. A negative factor mirrors it. Default (1, 1).
    pub scale: CaromVec2,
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
            attraction: def.attraction,
            scale: Vec2::ONE.into(),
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
            attraction: self.attraction,
            scale: Vec2::from(self.scale).extend(1.0).into(),
        };
        def.decode()
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body2d_def_init(def: *mut CaromBody2dDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}
