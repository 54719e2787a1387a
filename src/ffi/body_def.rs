//! What a new body starts with.

use super::code::{Coded, bits, coded};
use super::guard::guard;
use super::sized::{Def, init_def};
use super::status::CaromStatus;
use super::value::{CaromFlag, CaromMat3, CaromMaterialId, CaromQuat, CaromShapeId, CaromVec3};
use crate::body::{Behaviour, BodyDef, BodyKind, Filter, Forces, Id, Locks, MassDef, OnImpact, Reports};
use crate::error::Result;
use crate::math::Vec3;

/// What moves a body: one of `CAROM_BODY_*`.
pub type CaromBodyKind = u32;
/// Moved by forces and impacts.
pub const CAROM_BODY_DYNAMIC: CaromBodyKind = 0;
/// Never moves by itself.
pub const CAROM_BODY_STATIC: CaromBodyKind = 1;
/// Moves as told, whatever it meets.
pub const CAROM_BODY_KINEMATIC: CaromBodyKind = 2;
coded!(
    BodyKind,
    "CAROM_BODY_*",
    Dynamic = CAROM_BODY_DYNAMIC,
    Static = CAROM_BODY_STATIC,
    Kinematic = CAROM_BODY_KINEMATIC,
);

/// What becomes of a body when it hits another: one of `CAROM_ON_IMPACT_*`.
pub type CaromOnImpact = u32;
/// The impact is answered as the materials say.
pub const CAROM_ON_IMPACT_BOUNCE: CaromOnImpact = 0;
/// The impact is answered and reported, and then the body is removed.
pub const CAROM_ON_IMPACT_VANISH: CaromOnImpact = 1;
/// The impact is reported with no impulse, and the bodies go on through each other.
pub const CAROM_ON_IMPACT_PASS_THROUGH: CaromOnImpact = 2;
coded!(
    OnImpact,
    "CAROM_ON_IMPACT_*",
    Bounce = CAROM_ON_IMPACT_BOUNCE,
    Vanish = CAROM_ON_IMPACT_VANISH,
    PassThrough = CAROM_ON_IMPACT_PASS_THROUGH,
);

/// The world's axes along or about which a body cannot move: any of the bits `CAROM_LOCK_*`.
pub type CaromLocks = u32;
/// No moving along x.
pub const CAROM_LOCK_MOVE_X: CaromLocks = 1;
/// No moving along y.
pub const CAROM_LOCK_MOVE_Y: CaromLocks = 2;
/// No moving along z.
pub const CAROM_LOCK_MOVE_Z: CaromLocks = 4;
/// No turning about x.
pub const CAROM_LOCK_TURN_X: CaromLocks = 8;
/// No turning about y.
pub const CAROM_LOCK_TURN_Y: CaromLocks = 16;
/// No turning about z, which in a planar world is no turning at all.
pub const CAROM_LOCK_TURN_Z: CaromLocks = 32;

/// What a body reports: any of the bits `CAROM_REPORT_*`. An event between two is reported if either asks for it.
pub type CaromReports = u32;
/// Its impacts.
pub const CAROM_REPORT_IMPACTS: CaromReports = 1;
/// Lasting contacts begun and ended.
pub const CAROM_REPORT_CONTACTS: CaromReports = 2;
/// Coming to rest and waking.
pub const CAROM_REPORT_REST: CaromReports = 4;

/// Everything that a new body starts with. Start from `carom_body_def()` and set the shape and material. A default that
/// is not stated is zero.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromBodyDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// What moves it. Default `CAROM_BODY_DYNAMIC`.
    pub kind: CaromBodyKind,
    /// Required.
    pub shape: CaromShapeId,
    /// Required.
    pub material: CaromMaterialId,
    /// Of the body's origin, in m.
    pub position: CaromVec3,
    /// From the body's frame to the world's. Default (0, 0, 0, 1).
    pub rotation: CaromQuat,
    /// Of the centre of mass, in m/s.
    pub velocity: CaromVec3,
    /// About the world's axes, in rad/s.
    pub angular_velocity: CaromVec3,
    /// The caller's own. The library only keeps it.
    pub user_data: u64,
    /// In kg. Zero takes it from the density.
    pub mass: f64,
    /// In the body's frame, in m. Used only with `has_centre_of_mass`.
    pub centre_of_mass: CaromVec3,
    /// About the centre of mass in the body's frame, in kg m^2. All zeros scale the shape's to the mass.
    pub inertia: CaromMat3,
    /// Whether `centre_of_mass` replaces the shape's.
    pub has_centre_of_mass: CaromFlag,
    /// The axes along or about which it cannot move.
    pub locks: CaromLocks,
    /// The body's own, added to gravity, in m/s^2.
    pub acceleration: CaromVec3,
    /// Acts all the time through the centre of mass, in the world's frame, in N.
    pub force: CaromVec3,
    /// Acts all the time, in the world's frame, in N m.
    pub torque: CaromVec3,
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
    pub one_way: CaromVec3,
    /// The velocity of its skin, as on a conveyor belt, in the body's frame, in m/s.
    pub surface_velocity: CaromVec3,
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    pub kick: f64,
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    pub attraction: f64,
    /// Multiplies each coordinate of the shape. A negative factor mirrors it. Default (1, 1, 1).
    pub scale: CaromVec3,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromBodyDef {}

impl Default for CaromBodyDef {
    fn default() -> Self {
        let def = BodyDef::default();
        Self {
            size: size_of::<Self>() as u32,
            kind: def.kind.code(),
            shape: def.shape.0,
            material: def.material.0,
            position: def.position.into(),
            rotation: def.rotation.into(),
            velocity: def.velocity.into(),
            angular_velocity: def.angular_velocity.into(),
            user_data: def.user_data,
            mass: 0.0,
            centre_of_mass: CaromVec3::default(),
            inertia: CaromMat3::default(),
            has_centre_of_mass: 0,
            locks: def.locks.0.into(),
            acceleration: def.forces.acceleration.into(),
            force: def.forces.force.into(),
            torque: def.forces.torque.into(),
            gravity_scale: def.forces.gravity_scale,
            linear_drag: def.forces.linear_drag,
            angular_drag: def.forces.angular_drag,
            category: def.filter.category,
            mask: def.filter.mask,
            sensor: def.sensor.into(),
            enabled: (!def.disabled).into(),
            on_impact: def.behaviour.on_impact.code(),
            reports: def.behaviour.reports.0.into(),
            report_speed: def.behaviour.report_speed,
            one_way: def.behaviour.one_way.into(),
            surface_velocity: def.behaviour.surface_velocity.into(),
            kick: def.behaviour.kick,
            attraction: def.attraction,
            scale: Vec3::ONE.into(),
        }
    }
}

impl CaromBodyDef {
    pub(super) fn decode(&self) -> Result<BodyDef> {
        Ok(BodyDef {
            shape: Id(self.shape),
            scale: Some(self.scale.into()).filter(|&scale| scale != Vec3::ONE),
            material: Id(self.material),
            kind: BodyKind::decode("kind", self.kind)?,
            position: self.position.into(),
            rotation: self.rotation.into(),
            velocity: self.velocity.into(),
            angular_velocity: self.angular_velocity.into(),
            mass: decode_mass(self.mass, (self.has_centre_of_mass != 0).then_some(self.centre_of_mass), self.inertia),
            locks: decode_locks(self.locks)?,
            forces: Forces {
                acceleration: self.acceleration.into(),
                force: self.force.into(),
                torque: self.torque.into(),
                gravity_scale: self.gravity_scale,
                linear_drag: self.linear_drag,
                angular_drag: self.angular_drag,
            },
            attraction: self.attraction,
            filter: Filter { category: self.category, mask: self.mask },
            behaviour: Behaviour {
                on_impact: OnImpact::decode("on_impact", self.on_impact)?,
                one_way: self.one_way.into(),
                surface_velocity: self.surface_velocity.into(),
                kick: self.kick,
                reports: decode_reports(self.reports)?,
                report_speed: self.report_speed,
            },
            sensor: self.sensor != 0,
            disabled: self.enabled == 0,
            user_data: self.user_data,
        })
    }
}

/// A mass or inertia of zero stands for the shape's.
pub(super) fn decode_mass(mass: f64, centre: Option<CaromVec3>, inertia: CaromMat3) -> MassDef {
    MassDef {
        mass: (mass != 0.0).then_some(mass),
        centre: centre.map(Into::into),
        inertia: (inertia != CaromMat3::default()).then(|| inertia.into()),
    }
}

pub(super) fn decode_locks(locks: CaromLocks) -> Result<Locks> {
    Ok(Locks(bits("locks", locks, Locks::ALL.0.into(), "CAROM_LOCK_*")? as u8))
}

pub(super) fn decode_reports(reports: CaromReports) -> Result<Reports> {
    Ok(Reports(bits("reports", reports, Reports::ALL.0.into(), "CAROM_REPORT_*")? as u8))
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_body_def_init(def: *mut CaromBodyDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}
