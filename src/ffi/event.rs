//! Impacts and other events, and stopping at one.

use super::code::{Coded, bits, coded};
use super::guard::{CaromWorld, edit, guard, read};
use super::sized::{Def, OutArray, OutStruct, init_def, read_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFieldId, CaromFlag, CaromJointId, CaromVec3};
use crate::body::Id;
use crate::error::Result;
use crate::world::{Event, EventKind, Impact, Stop, StopWhen};

/// What a `CaromEvent` tells of: one of `CAROM_EVENT_*`. Skip a kind that you do not know, as a release may add some.
pub type CaromEventKind = u32;
/// `a` and `b` began to press on each other. `a` has the lower id. If they met in a hit that the solver stopped,
/// which is also reported as an impact, `value` is its speed, in m/s.
pub const CAROM_EVENT_CONTACT_BEGAN: CaromEventKind = 0;
/// `a` and `b` ceased to press on each other. `a` has the lower id.
pub const CAROM_EVENT_CONTACT_ENDED: CaromEventKind = 1;
/// `a` came to rest.
pub const CAROM_EVENT_RESTED: CaromEventKind = 2;
/// `a` began to move.
pub const CAROM_EVENT_WOKE: CaromEventKind = 3;
/// `b` entered the sensor `a`, or a part of `a` that is one.
pub const CAROM_EVENT_SENSOR_ENTERED: CaromEventKind = 4;
/// `b` left the sensor `a`, or a part of `a` that is one.
pub const CAROM_EVENT_SENSOR_LEFT: CaromEventKind = 5;
/// `b` entered `field`, which `a` carries.
pub const CAROM_EVENT_FIELD_ENTERED: CaromEventKind = 6;
/// `b` left `field`, which `a` carries. `value` is the energy that the field's damping absorbed, in J.
pub const CAROM_EVENT_FIELD_LEFT: CaromEventKind = 7;
/// `joint`, between `a` and `b`, broke and was removed. `value` is the force that broke it, in N.
pub const CAROM_EVENT_JOINT_BROKE: CaromEventKind = 8;
/// `a` was removed by its impact with `b`. `carom_body_get_user_data` still reads it.
pub const CAROM_EVENT_VANISHED: CaromEventKind = 9;
coded!(
    EventKind,
    "CAROM_EVENT_*",
    ContactBegan = CAROM_EVENT_CONTACT_BEGAN,
    ContactEnded = CAROM_EVENT_CONTACT_ENDED,
    Rested = CAROM_EVENT_RESTED,
    Woke = CAROM_EVENT_WOKE,
    SensorEntered = CAROM_EVENT_SENSOR_ENTERED,
    SensorLeft = CAROM_EVENT_SENSOR_LEFT,
    FieldEntered = CAROM_EVENT_FIELD_ENTERED,
    FieldLeft = CAROM_EVENT_FIELD_LEFT,
    JointBroke = CAROM_EVENT_JOINT_BROKE,
    Vanished = CAROM_EVENT_VANISHED,
);

/// Why `carom_world_advance_until` stopped: one of `CAROM_STOP_*`.
pub type CaromStopReason = u32;
/// It reached the time asked for.
pub const CAROM_STOP_TIME: CaromStopReason = 0;
/// An impact matched.
pub const CAROM_STOP_IMPACT: CaromStopReason = 1;
/// An event matched.
pub const CAROM_STOP_EVENT: CaromStopReason = 2;
/// No dynamic body moves.
pub const CAROM_STOP_ALL_RESTING: CaromStopReason = 3;

/// Two bodies hit each other, whether or not they bounced. Lasting contact is not an impact.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromImpact {
    /// World time, in s.
    pub time: f64,
    /// The body with the lower id.
    pub a: CaromBodyId,
    /// The body with the higher id.
    pub b: CaromBodyId,
    /// Where they touched, in the world's frame, in m.
    pub point: CaromVec3,
    /// Of unit length, from `a` to `b`.
    pub normal: CaromVec3,
    /// Of approach along the normal, in m/s.
    pub speed: f64,
    /// Exchanged along the normal, in N s. What heat gives to the air is not in it.
    pub impulse: f64,
    /// Kinetic energy lost, in J. Negative when a kick adds more than is lost.
    pub energy_lost: f64,
    /// Of `a`: the index of a compound's part as it was given, of a mesh's triangle or of a chain's segment. Otherwise
    /// zero.
    pub part_a: u32,
    /// Likewise of `b`.
    pub part_b: u32,
}

impl From<&Impact> for CaromImpact {
    fn from(&Impact { time, a, b, point, normal, speed, impulse, energy_lost, parts }: &Impact) -> Self {
        let [part_a, part_b] = parts;
        Self {
            time,
            a: a.0,
            b: b.0,
            point: point.into(),
            normal: normal.into(),
            speed,
            impulse,
            energy_lost,
            part_a,
            part_b,
        }
    }
}

/// Anything that happens but an impact. The fields that its kind does not use are zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromEvent {
    /// World time, in s.
    pub time: f64,
    /// Says what the other fields mean.
    pub kind: CaromEventKind,
    /// Zero.
    pub padding: u32,
    /// The first body.
    pub a: CaromBodyId,
    /// The second body.
    pub b: CaromBodyId,
    /// The joint that broke.
    pub joint: CaromJointId,
    /// The field entered or left.
    pub field: CaromFieldId,
    /// A speed in m/s, an energy in J or a force in N.
    pub value: f64,
    /// In a sensor's event, the part of `a` that senses, numbered as in `CaromImpact`.
    pub part_a: u32,
    /// In a sensor's event, the part of `b` that entered first or left last.
    pub part_b: u32,
}

impl From<&Event> for CaromEvent {
    fn from(&Event { time, kind, a, b, joint, field, value, parts: [part_a, part_b] }: &Event) -> Self {
        Self {
            time,
            kind: kind.code(),
            padding: 0,
            a: a.0,
            b: b.0,
            joint: joint.0,
            field: field.0,
            value,
            part_a,
            part_b,
        }
    }
}

/// What stops a world early. Only reported impacts and events count. Start from `carom_stop_def()`, which stops for
/// nothing.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromStopDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Stop at an impact.
    pub impact: CaromFlag,
    /// Stop at an event of these kinds: `1u << kind` for each.
    pub events: u32,
    /// Stop once no dynamic body moves.
    pub all_resting: CaromFlag,
    /// If not `CAROM_NONE`, only the impacts and events of this body count.
    pub body: CaromBodyId,
    /// If not zero, only those with a body in one of these categories count.
    pub categories: u64,
    /// Slower impacts do not count, in m/s.
    pub least_speed: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromStopDef {}

impl CaromStopDef {
    pub(super) fn decode(&self) -> Result<StopWhen> {
        let (mut known, mut events) = (0, 0);
        for kind in (0..).map_while(|code| EventKind::decode("events", code).ok()) {
            known |= 1 << kind.code();
            events |= (self.events >> kind.code() & 1) << kind as u32;
        }
        bits("events", self.events, known, "1u << CAROM_EVENT_*")?;
        Ok(StopWhen {
            impact: self.impact != 0,
            events,
            all_resting: self.all_resting != 0,
            body: Id(self.body),
            categories: self.categories,
            least_speed: self.least_speed,
        })
    }
}

/// Why a world stopped advancing.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromStop {
    /// What stopped it.
    pub reason: CaromStopReason,
    /// Zero.
    pub padding: u32,
    /// Of the match among the call's impacts (`CAROM_STOP_IMPACT`) or events (`CAROM_STOP_EVENT`); otherwise zero.
    pub index: u64,
}

impl From<Stop> for CaromStop {
    fn from(stop: Stop) -> Self {
        let (reason, index) = match stop {
            Stop::Time => (CAROM_STOP_TIME, 0),
            Stop::Impact(index) => (CAROM_STOP_IMPACT, index),
            Stop::Event(index) => (CAROM_STOP_EVENT, index),
            Stop::AllResting => (CAROM_STOP_ALL_RESTING, 0),
        };
        Self { reason, padding: 0, index: index as u64 }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_stop_def_init(def: *mut CaromStopDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Advances the world to `time`, in s, or only to the instant of the first thing that `def` matches, so that the game
/// can react there and go on. `size` is `sizeof *stop`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_advance_until(
    world: *mut CaromWorld,
    time: f64,
    def: *const CaromStopDef,
    stop: *mut CaromStop,
    size: u32,
) -> CaromStatus {
    edit(world, |world| {
        let when = read_def("def", def)?.decode()?;
        OutStruct::new("stop", stop, size)?.put(&world.advance_until(time, &when)?.into())
    })
}

/// Gives the impacts of the last call that advanced the world, in time order, and their `count`. `size` is
/// `sizeof *impacts`. With `impacts` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_impacts(
    world: *const CaromWorld,
    impacts: *mut CaromImpact,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let found = world.impacts();
        OutArray::new("impacts", impacts, size, capacity, count)?.put(found.len(), found.iter().map(Into::into))
    })
}

/// Gives the other events of the last call that advanced the world, in time order, and their `count`. An event that an
/// edit raises comes with the next such call. `size` is `sizeof *events`. With `events` null and `capacity` zero it
/// only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_events(
    world: *const CaromWorld,
    events: *mut CaromEvent,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let found = world.events();
        OutArray::new("events", events, size, capacity, count)?.put(found.len(), found.iter().map(Into::into))
    })
}
