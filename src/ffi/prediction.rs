//! Seeing what is about to happen.

use super::body::CaromBodyState;
use super::event::{CaromEvent, CaromImpact};
use super::guard::{CaromWorld, guard, read};
use super::pointer::{self, Out};
use super::sized::{OutArray, OutStruct};
use super::status::{CAROM_ERROR_BROKEN, CAROM_ERROR_BUSY, CaromStatus, Failure, Outcome};
use super::value::{CaromBodyId, CaromFlag, CaromVec3};
use crate::body::Id;
use crate::limits::MAX_OBJECTS;
use crate::rewind::{Prediction, TrialImpulse};
use std::sync::{RwLock, TryLockError};

/// The impacts and paths of a stretch of a world's future. It does not depend on the world that filled it, and keeps
/// its memory from one use to the next. It takes one writer or many readers at a time.
pub struct CaromPrediction {
    prediction: RwLock<Prediction>,
}

/// An impulse to try, as `carom_body_apply_impulse` or `carom_body_apply_impulse_at` would give it. In a planar world
/// each z is zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromTrialImpulse {
    /// A dynamic body.
    pub body: CaromBodyId,
    /// In N s.
    pub impulse: CaromVec3,
    /// In the world's frame, in m.
    pub point: CaromVec3,
    /// Whether it acts at `point`, rather than through the centre of mass.
    pub at_point: CaromFlag,
    /// Zero.
    pub padding: u32,
}

impl From<CaromTrialImpulse> for TrialImpulse {
    fn from(CaromTrialImpulse { body, impulse, point, at_point, padding: _ }: CaromTrialImpulse) -> Self {
        Self { body: Id(body), impulse: impulse.into(), point: (at_point != 0).then(|| point.into()) }
    }
}

#[cold]
fn unavailable<T>(error: TryLockError<T>) -> Failure {
    match error {
        TryLockError::WouldBlock => {
            Failure::new(CAROM_ERROR_BUSY, "prediction is in use by another call: it takes one writer or many readers")
        }
        TryLockError::Poisoned(_) => Failure::new(CAROM_ERROR_BROKEN, "prediction was broken by an internal fault"),
    }
}

/// The whole body of an exported function that reads `prediction`.
unsafe fn consult(prediction: *const CaromPrediction, body: impl FnOnce(&Prediction) -> Outcome) -> CaromStatus {
    guard(|| body(&*pointer::reference("prediction", prediction)?.prediction.try_read().map_err(unavailable)?))
}

/// Makes an empty prediction, for `carom_world_predict` to fill. End it with `carom_prediction_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_create(prediction: *mut *mut CaromPrediction) -> CaromStatus {
    guard(|| {
        Out::new("prediction", prediction)?
            .put(Box::into_raw(Box::new(CaromPrediction { prediction: RwLock::default() })))
    })
}

/// Frees a prediction. Does nothing if `prediction` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_destroy(prediction: *mut CaromPrediction) -> CaromStatus {
    guard(|| {
        if prediction.is_null() {
            return Ok(());
        }
        let lock = &pointer::reference("prediction", prediction)?.prediction;
        if let Err(error @ TryLockError::WouldBlock) = lock.try_write() {
            return Err(unavailable(error));
        }
        // SAFETY: `carom_prediction_create` made it from a box, and no call holds its lock.
        drop(unsafe { Box::from_raw(prediction) });
        Ok(())
    })
}

/// Fills `prediction` with what `impulses` and then a step of `duration` seconds would bring about, bit for bit,
/// without changing the world. Unless `max_impacts` is zero, it ends at the instant of that many reported impacts.
/// It allocates nothing once `prediction` has held as much.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_predict(
    world: *const CaromWorld,
    duration: f64,
    impulses: *const CaromTrialImpulse,
    impulse_count: u64,
    max_impacts: u32,
    prediction: *mut CaromPrediction,
) -> CaromStatus {
    read(world, |world| {
        let impulses = pointer::slice("impulses", impulses, impulse_count, MAX_OBJECTS)?.iter().map(|&one| one.into());
        let mut target = pointer::reference("prediction", prediction)?.prediction.try_write().map_err(unavailable)?;
        Ok(world.predict(duration, impulses, max_impacts as usize, &mut target)?)
    })
}

/// Gives the world time at which the prediction starts, in s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_get_start_time(
    prediction: *const CaromPrediction,
    time: *mut f64,
) -> CaromStatus {
    consult(prediction, |prediction| Out::new("time", time)?.put(prediction.start_time()))
}

/// Gives how far the prediction reaches, in s: as far as was asked, or to its last impact if their number ended it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_get_duration(
    prediction: *const CaromPrediction,
    duration: *mut f64,
) -> CaromStatus {
    consult(prediction, |prediction| Out::new("duration", duration)?.put(prediction.duration()))
}

/// Gives the predicted impacts, in time order and with world times, and their `count`. `size` is `sizeof *impacts`.
/// With `impacts` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_get_impacts(
    prediction: *const CaromPrediction,
    impacts: *mut CaromImpact,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    consult(prediction, |prediction| {
        let found = prediction.impacts();
        OutArray::new("impacts", impacts, size, capacity, count)?.put(found.len(), found.iter().map(Into::into))
    })
}

/// Gives the other predicted events, in time order and with world times, and their `count`. `size` is
/// `sizeof *events`. With `events` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_get_events(
    prediction: *const CaromPrediction,
    events: *mut CaromEvent,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    consult(prediction, |prediction| {
        let found = prediction.events();
        OutArray::new("events", events, size, capacity, count)?.put(found.len(), found.iter().map(Into::into))
    })
}

/// Gives a body as it will be `time` seconds after the prediction's start, from zero to its duration. One that has
/// vanished stays where it did. `size` is `sizeof *state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_get_state(
    prediction: *const CaromPrediction,
    body: CaromBodyId,
    time: f64,
    state: *mut CaromBodyState,
    size: u32,
) -> CaromStatus {
    consult(prediction, |prediction| {
        OutStruct::new("state", state, size)?.put(&prediction.state_at(Id(body), time)?.into())
    })
}

/// Gives an aim line: the corners of a line that stays within `tolerance` metres of the course of the body's origin,
/// and their `count`. Every impact is a corner, exactly. With `points` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_prediction_get_line(
    prediction: *const CaromPrediction,
    body: CaromBodyId,
    tolerance: f64,
    points: *mut CaromVec3,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    consult(prediction, |prediction| {
        let (out, line) = (OutArray::plain("points", points, capacity, count)?, prediction.line(Id(body), tolerance)?);
        out.put(line.clone().count(), line.map(Into::into))
    })
}
