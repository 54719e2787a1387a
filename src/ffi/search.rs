//! Playing many trial shots in one call.

use super::event::{CaromEvent, CaromImpact, CaromStop, CaromStopDef, CaromStopReason};
use super::guard::{CaromWorld, guard, read};
use super::pointer;
use super::prediction::CaromTrialImpulse;
use super::sized::{Def, OutRows, init_def, read_optional_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromVec3};
use crate::body::Id;
use crate::limits::MAX_OBJECTS;
use crate::rewind::SearchDef;

/// How to play the shots of a search, and how much to keep of each. Start from `carom_search_def()`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromSearchDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// How many threads play shots, the caller's included. Results do not depend on it. Default 0: the world's own.
    pub threads: u32,
    /// A shot that has not come to rest after this many seconds ends there. Default 60.
    pub max_duration: f64,
    /// How many of each shot's first impacts to keep. Default 0.
    pub first_impacts: u32,
    /// How many of each shot's first events to keep. Default 0.
    pub first_events: u32,
    /// The kinds of event that are kept and counted: `1u << kind` for each. Default 0, which is every kind.
    pub events: u32,
    /// Zero.
    pub padding: u32,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromSearchDef {}

impl Default for CaromSearchDef {
    fn default() -> Self {
        let SearchDef { max_duration, threads, stop: _ } = SearchDef::default();
        let size = size_of::<Self>() as u32;
        Self { size, threads, max_duration, first_impacts: 0, first_events: 0, events: 0, padding: 0 }
    }
}

/// How one shot of a search ended.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromShotOutcome {
    /// From the shot to its end, in s.
    pub duration: f64,
    /// `CAROM_STOP_ALL_RESTING`, `CAROM_STOP_TIME` if it ran out of time, or what else stopped it.
    pub reason: CaromStopReason,
    /// How many impacts it had, kept or not.
    pub impact_count: u32,
    /// How many events of the chosen kinds it had, kept or not.
    pub event_count: u32,
    /// Zero.
    pub padding: u32,
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_search_def_init(def: *mut CaromSearchDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Plays each of `shots` on its own copy of the world until all is at rest or `stop` matches, across threads and
/// without changing the world. `def` and `stop` may be null, for the defaults.
///
/// Each result has one row for each shot, and may be null if it is not wanted. A row of `outcomes` has one element; of
/// `positions`, one for each of `bodies`; of `impacts` and `events`, as many as `def` says, with zeros after the last
/// that happened. Their times are world times. Each `*_size` is that of one element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_search_shots(
    world: *const CaromWorld,
    def: *const CaromSearchDef,
    stop: *const CaromStopDef,
    shots: *const CaromTrialImpulse,
    shot_count: u64,
    bodies: *const CaromBodyId,
    body_count: u64,
    positions: *mut CaromVec3,
    outcomes: *mut CaromShotOutcome,
    outcome_size: u32,
    impacts: *mut CaromImpact,
    impact_size: u32,
    events: *mut CaromEvent,
    event_size: u32,
) -> CaromStatus {
    read(world, |world| {
        let (def, stop) = (read_optional_def("def", def)?, read_optional_def("stop", stop)?.decode()?);
        let kinds = CaromStopDef { events: def.events, ..CaromStopDef::default() }.decode()?.events;
        let shots = pointer::vector("shots", shots, shot_count, MAX_OBJECTS)?;
        let bodies: Vec<_> =
            pointer::slice("bodies", bodies, body_count, MAX_OBJECTS)?.iter().map(|&id| Id(id)).collect();
        let positions = OutRows::new("positions", positions, size_of::<CaromVec3>() as u32, shot_count, body_count)?;
        let outcomes = OutRows::new("outcomes", outcomes, outcome_size, shot_count, 1)?;
        let impacts = OutRows::new("impacts", impacts, impact_size, shot_count, def.first_impacts.into())?;
        let events = OutRows::new("events", events, event_size, shot_count, def.first_events.into())?;
        let def = SearchDef { max_duration: def.max_duration, threads: def.threads, stop };
        Ok(world.search_shots(&def, &shots, &bodies, |shot, end| {
            let chosen = end.events.iter().filter(|event| kinds == 0 || kinds >> event.kind as u32 & 1 != 0);
            let outcome = CaromShotOutcome {
                duration: end.duration,
                reason: CaromStop::from(end.stop).reason,
                impact_count: end.impacts.len() as u32,
                event_count: chosen.clone().count() as u32,
                padding: 0,
            };
            // SAFETY: each shot is visited once, so no two threads write one row.
            unsafe {
                outcomes.put(shot, [outcome]);
                positions.put(shot, end.positions().map(Into::into));
                impacts.put(shot, end.impacts.iter().map(Into::into));
                events.put(shot, chosen.map(Into::into));
            }
        })?)
    })
}
