//! Errors, and the checks on input that raise them.

use glam::{DQuat, DVec3};
use std::fmt;

/// What sort of mistake an [`Error`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A value is malformed or out of range, or the call does not apply to the object.
    InvalidArgument,
    /// An id names nothing in this world.
    InvalidId,
    /// A count or magnitude is past one of [`crate::limits`].
    Limit,
    /// There is too little memory. A C caller sees this as a limit.
    Memory,
    /// Snapshot bytes are truncated, corrupt or from a newer release.
    BadSnapshot,
}

/// A refused call. The world is as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// Names the argument and the cause.
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }
}

/// Says which element of the list `name` an error is about.
pub fn at(name: &str, index: usize) -> impl FnOnce(Error) -> Error {
    move |error| Error::new(error.kind, format!("{name}[{index}]: {error}"))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A number as a person would write it: plain if it is of everyday size, and otherwise with an exponent.
fn short(value: f64) -> String {
    if (1e-3..1e6).contains(&value.abs()) { format!("{value}") } else { format!("{value:e}") }
}

/// Checks that `value` is finite and no larger in size than `limit`.
#[inline]
pub fn bounded(name: &str, value: f64, limit: f64) -> Result<f64> {
    if value.abs() <= limit.min(f64::MAX) { Ok(value) } else { Err(unbounded(name, value, limit)) }
}

#[cold]
fn unbounded(name: &str, value: f64, limit: f64) -> Error {
    if value.is_nan() {
        Error::invalid(format!("{name} must be finite, but is NaN"))
    } else if value.is_infinite() {
        Error::invalid(format!("{name} must be finite, but is infinite"))
    } else {
        Error::limit(format!("{name} is {}, past the limit of {}", short(value), short(limit)))
    }
}

/// Checks that `value` lies in `0..=limit`.
#[inline]
pub fn non_negative(name: &str, value: f64, limit: f64) -> Result<f64> {
    if bounded(name, value, limit)? < 0.0 {
        return Err(Error::invalid(format!("{name} must not be negative, but is {value}")));
    }
    Ok(value)
}

/// Checks that `value` lies in `least..=limit`, where `least` is above zero.
pub fn positive(name: &str, value: f64, least: f64, limit: f64) -> Result<f64> {
    if non_negative(name, value, limit)? == 0.0 {
        Err(Error::invalid(format!("{name} must be positive, but is zero")))
    } else if value < least {
        Err(Error::limit(format!("{name} is {}, under the limit of {}", short(value), short(least))))
    } else {
        Ok(value)
    }
}

/// Checks each component with [`bounded`].
#[inline(always)]
pub fn vector(name: &str, value: DVec3, limit: f64) -> Result<DVec3> {
    /// It takes the components apart, so that the caller's can stay in registers.
    #[cold]
    #[inline(never)]
    fn refuse(name: &str, x: f64, y: f64, z: f64, limit: f64) -> Error {
        let fault = [x, y, z].into_iter().find_map(|component| bounded(name, component, limit).err());
        fault.expect("one component is out of bounds")
    }
    let (DVec3 { x, y, z }, fits) = (value, |component: f64| component.abs() <= limit.min(f64::MAX));
    if fits(x) && fits(y) && fits(z) { Ok(value) } else { Err(refuse(name, x, y, z, limit)) }
}

/// Above this, squaring a component could overflow.
const MAX_NORMALISABLE: f64 = 1e100;

/// Checks that `value` has a direction, and returns it with unit length.
pub fn direction(name: &str, value: DVec3) -> Result<DVec3> {
    let length = vector(name, value, MAX_NORMALISABLE)?.length();
    if length < 1.0 / MAX_NORMALISABLE {
        return Err(Error::invalid(format!("{name} must have a direction, but has zero length")));
    }
    Ok(value / length)
}

/// Checks that `value` can stand for a rotation, and returns it with unit length.
pub fn rotation(name: &str, value: DQuat) -> Result<DQuat> {
    for component in value.to_array() {
        bounded(name, component, MAX_NORMALISABLE)?;
    }
    let length = value.length();
    if length < 1.0 / MAX_NORMALISABLE {
        return Err(Error::invalid(format!("{name} must be a rotation, but is the zero quaternion")));
    }
    Ok(value / length)
}

/// Checks that a count is at most `limit`.
pub fn count(name: &str, value: usize, limit: usize) -> Result<usize> {
    if value > limit {
        return Err(Error::limit(format!("{name} is {value}, past the limit of {limit}")));
    }
    Ok(value)
}
