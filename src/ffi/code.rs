//! Enums and sets of bits, which cross the boundary as integers.

use crate::error::{Error, Result};

/// An engine enum whose variants have `CAROM_*` constants.
pub(super) trait Coded: Sized {
    fn code(self) -> u32;
    /// `name` is the argument's, for the error.
    fn decode(name: &str, code: u32) -> Result<Self>;
}

/// Implements [`Coded`] from a table: `coded!(Enum, "CAROM_PREFIX_*", Variant = CAROM_PREFIX_VARIANT, ...)`.
macro_rules! coded {
    ($enum:ty, $family:literal, $($variant:ident = $constant:ident),+ $(,)?) => {
        impl $crate::ffi::code::Coded for $enum {
            fn code(self) -> u32 {
                match self {
                    $(Self::$variant => $constant,)+
                }
            }

            fn decode(name: &str, code: u32) -> $crate::error::Result<Self> {
                match code {
                    $($constant => Ok(Self::$variant),)+
                    _ => Err($crate::ffi::code::unknown(name, code, $family)),
                }
            }
        }
    };
}
pub(super) use coded;

/// The error for a code that is none of the constants `family`.
pub(super) fn unknown(name: &str, code: u32, family: &str) -> Error {
    Error::invalid(format!("{name} is {code}, which is none of {family}"))
}

/// Checks that `value` has no bit outside `known`, which are those of the constants `family`.
pub(super) fn bits(name: &str, value: u32, known: u32, family: &str) -> Result<u32> {
    if value & !known != 0 {
        return Err(Error::invalid(format!("{name} is {value:#x}, which has bits that are none of {family}")));
    }
    Ok(value)
}
