//! What a world tells its caller of the time that it has advanced.

use crate::body::{BodyId, FieldId, JointId};
use crate::math::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// World time, in s.
    pub time: f64,
    /// The body with the lower id.
    pub a: BodyId,
    pub b: BodyId,
    pub point: Vec3,
    /// From `a` to `b`.
    pub normal: Vec3,
    /// Of approach along the normal, in m/s.
    pub speed: f64,
    /// Exchanged along the normal, in N·s.
    pub impulse: f64,
    /// Kinetic energy lost, in J. Negative when a kick adds more than is lost.
    pub energy_lost: f64,
    /// For each body, the part of a compound as it was given, the triangle of a mesh or the link of a chain; otherwise
    /// 0.
    pub parts: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// `a` and `b` began to press on each other. `a` has the lower id. If it was the solver that stopped them,
    /// `value` is the speed at which they met, in m/s.
    ContactBegan,
    ContactEnded,
    /// `a` came to rest.
    Rested,
    /// `a` began to move.
    Woke,
    /// `b` entered the sensor `a`.
    SensorEntered,
    SensorLeft,
    /// `b` entered `field`, which `a` carries.
    FieldEntered,
    /// `value` is the energy that the field's damping absorbed, in J.
    FieldLeft,
    /// `joint`, between `a` and `b`, was removed. `value` is the force that broke it, in N.
    JointBroke,
    /// `a` was removed by its impact with `b`.
    Vanished,
}

/// Anything but an impact. Ids that its kind does not use are zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// World time, in s.
    pub time: f64,
    pub kind: EventKind,
    pub a: BodyId,
    pub b: BodyId,
    pub joint: JointId,
    pub field: FieldId,
    pub value: f64,
    /// For a sensor's events, as [`Impact::parts`].
    pub parts: [u32; 2],
}

/// What stops an advance early. Only reported events count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StopWhen {
    pub impact: bool,
    /// Bit `kind as u32` for each [`EventKind`] that stops it.
    pub events: u32,
    /// Stop once no dynamic body moves.
    pub all_resting: bool,
    /// If not zero, only impacts and events of this body count.
    pub body: BodyId,
    /// If not zero, only those with a body in one of these categories count.
    pub categories: u64,
    /// Slower impacts do not count, in m/s.
    pub least_speed: f64,
}

/// Why a world stopped advancing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It reached the time asked for.
    Time,
    /// The impact at this index in `impacts()` matched.
    Impact(usize),
    /// The event at this index in `events()` matched.
    Event(usize),
    AllResting,
}

/// Counts since the world was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Entries taken from the queue.
    pub events: u64,
    pub impacts: u64,
    /// Times that the last resort took a body: it lost its own motion for the rest of a step.
    pub freezes: u64,
    /// Ticks on which the solver had work.
    pub ticks: u64,
    /// Impacts and events left out of a call's report because it was full.
    pub dropped_reports: u64,
}
