//! What a world tells its caller of the present.

use crate::body::{Behaviour, BodyKind, Filter, Forces, Locks, MaterialId, ShapeId};
use crate::math::{Mat3, Quat, Vec3};
use crate::report::Counters;

/// A body at the world's time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyState {
    /// Of the origin, in m.
    pub position: Vec3,
    pub rotation: Quat,
    /// Of the centre of mass, in m/s.
    pub velocity: Vec3,
    /// In rad/s.
    pub angular_velocity: Vec3,
    /// Still, or still on a moving support.
    pub resting: bool,
}

/// A body's settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyInfo {
    pub shape: ShapeId,
    pub scale: Vec3,
    pub material: MaterialId,
    pub kind: BodyKind,
    /// In kg. Zero for static and kinematic bodies.
    pub mass: f64,
    /// In the body's frame, in m.
    pub centre_of_mass: Vec3,
    /// About the centre of mass in the body's frame, in kg·m².
    pub inertia: Mat3,
    pub locks: Locks,
    pub forces: Forces,
    pub filter: Filter,
    pub behaviour: Behaviour,
    pub sensor: bool,
    pub enabled: bool,
    pub user_data: u64,
}

/// Totals over the enabled dynamic bodies, at the world's time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    pub counters: Counters,
    /// Of every kind.
    pub bodies: u64,
    pub free: u64,
    pub supported: u64,
    pub held: u64,
    pub resting: u64,
    /// Spin included, in J.
    pub kinetic_energy: f64,
    /// In gravity and the bodies' own constant accelerations and forces, zero at the origin, in J.
    pub potential_energy: f64,
    /// In kg·m/s.
    pub momentum: Vec3,
    /// About the origin, in kg·m²/s.
    pub angular_momentum: Vec3,
}
