//! What a caller says about a body.

use super::{MaterialId, ShapeId};
use crate::error::{self, Result};
use crate::limits::{MAX_MASS, MAX_RATE};
use crate::math::{Mat3, Quat, Vec3};
use crate::shape::Filter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyKind {
    /// Moved by forces and impacts.
    #[default]
    Dynamic,
    /// Never moves by itself.
    Static,
    /// Moves as told, whatever it meets.
    Kinematic,
}

/// World axes along or about which a body cannot move: bits 0 to 2 for x, y, z, bits 3 to 5 for turning about them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locks(pub u8);

impl Locks {
    pub const ALL: Self = Self(0b111_111);
    /// Those of every body in a planar world.
    pub const PLANAR: Self = Self(0b011_100);

    /// One for each axis that the body may move along, and zero for the others.
    #[inline]
    pub fn linear(self) -> Vec3 {
        Vec3::from_array([1, 2, 4].map(|bit| f64::from(u8::from(self.0 & bit == 0))))
    }

    /// Likewise for turning.
    #[inline]
    pub fn angular(self) -> Vec3 {
        Self(self.0 >> 3).linear()
    }
}

/// Mass properties that replace those of the shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MassDef {
    /// In kg. `None` takes it from the density.
    pub mass: Option<f64>,
    /// The centre of mass in the body's frame, in m.
    pub centre: Option<Vec3>,
    /// About the centre of mass in the body's frame, in kg·m². `None` scales the shape's to the mass.
    pub inertia: Option<Mat3>,
}

/// What acts on a dynamic body all the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forces {
    /// The body's own, added to gravity, in m/s².
    pub acceleration: Vec3,
    /// Through the centre of mass, in N.
    pub force: Vec3,
    /// In N·m.
    pub torque: Vec3,
    /// Multiplies the world's gravity and point gravity.
    pub gravity_scale: f64,
    /// Velocity decays as exp(−drag·t), in 1/s.
    pub linear_drag: f64,
    /// Spin decays as exp(−drag·t), in 1/s.
    pub angular_drag: f64,
}

impl Default for Forces {
    fn default() -> Self {
        Self {
            acceleration: Vec3::ZERO,
            force: Vec3::ZERO,
            torque: Vec3::ZERO,
            gravity_scale: 1.0,
            linear_drag: 0.0,
            angular_drag: 0.0,
        }
    }
}

impl Forces {
    pub fn check(&self) -> Result<()> {
        error::vector("acceleration", self.acceleration, MAX_RATE)?;
        error::vector("force", self.force, MAX_MASS)?;
        error::vector("torque", self.torque, MAX_MASS)?;
        error::bounded("gravity_scale", self.gravity_scale, MAX_RATE)?;
        error::non_negative("linear_drag", self.linear_drag, MAX_RATE)?;
        error::non_negative("angular_drag", self.angular_drag, MAX_RATE).map(drop)
    }
}

/// What becomes of a body when it hits another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnImpact {
    #[default]
    Bounce,
    /// The impact is answered and reported, and then the body is removed.
    Vanish,
    /// The impact is reported with no impulse, and the bodies go on through each other.
    PassThrough,
}

/// Which events a body reports, as bits. An event between two bodies is reported if either asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reports(pub u8);

impl Reports {
    pub const NONE: Self = Self(0);
    pub const IMPACTS: Self = Self(1);
    /// Lasting contacts begun and ended.
    pub const CONTACTS: Self = Self(2);
    /// Coming to rest and waking.
    pub const REST: Self = Self(4);
    pub const ALL: Self = Self(7);

    #[inline]
    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// How a body acts on those that it meets, beyond its material.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Behaviour {
    pub on_impact: OnImpact,
    /// A direction in the body's frame. It stops only what comes from that side. Zero stops everything.
    pub one_way: Vec3,
    /// The velocity of its skin, as on a conveyor belt, in the body's frame, in m/s.
    pub surface_velocity: Vec3,
    /// Speed added to the parting speed of each impact, as by a bumper, in m/s.
    pub kick: f64,
    pub reports: Reports,
    /// The body does not ask for impacts slower than this, in m/s.
    pub report_speed: f64,
}

impl Default for Behaviour {
    fn default() -> Self {
        Self {
            on_impact: OnImpact::Bounce,
            one_way: Vec3::ZERO,
            surface_velocity: Vec3::ZERO,
            kick: 0.0,
            reports: Reports::ALL,
            report_speed: 0.0,
        }
    }
}

impl Behaviour {
    pub fn check(&self) -> Result<()> {
        error::vector("one_way", self.one_way, MAX_RATE)?;
        error::vector("surface_velocity", self.surface_velocity, MAX_RATE)?;
        error::non_negative("kick", self.kick, MAX_RATE)?;
        error::non_negative("report_speed", self.report_speed, MAX_RATE)?;
        error::count("reports", self.reports.0.into(), Reports::ALL.0.into()).map(drop)
    }
}

/// What fills a sensor, so that the dynamic bodies in it float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water {
    /// In kg/m³, or kg/m² in a planar world.
    pub density: f64,
    /// The rate at which a body that floats freely loses its speed through the water, in 1/s.
    pub linear_drag: f64,
    /// Likewise its spin.
    pub angular_drag: f64,
    /// The velocity of its current, in the sensor's frame, in m/s.
    pub flow: Vec3,
}

impl Default for Water {
    fn default() -> Self {
        Self { density: 1000.0, linear_drag: 2.0, angular_drag: 2.0, flow: Vec3::ZERO }
    }
}

/// Everything that a new body starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyDef {
    pub shape: ShapeId,
    /// Multiplies each coordinate of the shape.
    pub scale: Option<Vec3>,
    pub material: MaterialId,
    pub kind: BodyKind,
    /// Of the body's origin, in m.
    pub position: Vec3,
    pub rotation: Quat,
    /// Of the centre of mass, in m/s.
    pub velocity: Vec3,
    /// In rad/s.
    pub angular_velocity: Vec3,
    pub mass: MassDef,
    pub locks: Locks,
    pub forces: Forces,
    /// GM of its pull on other dynamic bodies, in m³/s².
    pub attraction: f64,
    pub filter: Filter,
    pub behaviour: Behaviour,
    /// A sensor reports what enters and leaves it, and stops nothing.
    pub sensor: bool,
    /// A disabled body stands still and meets nothing.
    pub disabled: bool,
    pub user_data: u64,
}

impl BodyDef {
    pub fn new(shape: ShapeId, material: MaterialId) -> Self {
        Self { shape, material, ..Self::default() }
    }
}
