//! Stored forms of the engine's values. A form is a type of its own, so a change to the engine cannot change the bytes
//! unnoticed: it fails to compile here instead.

use crate::body::{Id, Locks, Reports};
use crate::error::{self, Error, Result};
use crate::math::{Mat3, Quat, Vec2, Vec3};

pub type V2 = [f64; 2];
pub type V3 = [f64; 3];
/// x, y, z, w.
pub type V4 = [f64; 4];
/// By columns.
pub type M3 = [V3; 3];
pub type F3 = [f32; 3];

/// The limit of a number that has no tighter one, or that is checked later. Its cube is still finite.
pub const FINITE: f64 = 1e100;
/// The limit of a number that may be infinite.
pub const ANY: f64 = f64::INFINITY;
/// How far the squared length of a stored direction or rotation may be from one. Some are kept in floats.
const UNIT: f64 = 1e-4;

pub trait Mirror<T>: Sized {
    fn of(value: &T) -> Self;

    /// The value, once each of its numbers is found to be no larger in size than `limit`.
    fn read(&self, name: &str, limit: f64) -> Result<T>;
}

pub fn check_unit(name: &str, length_squared: f64) -> Result<()> {
    if (length_squared - 1.0).abs() <= UNIT {
        Ok(())
    } else {
        Err(Error::invalid(format!("{name} is not of unit length")))
    }
}

impl Mirror<f64> for f64 {
    fn of(value: &f64) -> Self {
        *value
    }

    #[inline]
    fn read(&self, name: &str, limit: f64) -> Result<f64> {
        if self.abs() <= limit { Ok(*self) } else { error::bounded(name, *self, limit) }
    }
}

impl Mirror<f32> for f32 {
    fn of(value: &f32) -> Self {
        *value
    }

    #[inline]
    fn read(&self, name: &str, limit: f64) -> Result<f32> {
        f64::from(*self).read(name, limit).map(|_: f64| *self)
    }
}

impl<T, Form: Mirror<T>> Mirror<Option<T>> for Option<Form> {
    fn of(value: &Option<T>) -> Self {
        value.as_ref().map(Form::of)
    }

    fn read(&self, name: &str, limit: f64) -> Result<Option<T>> {
        self.as_ref().map(|form| form.read(name, limit)).transpose()
    }
}

impl<T, Form: Mirror<T>> Mirror<Vec<T>> for Vec<Form> {
    fn of(values: &Vec<T>) -> Self {
        values.iter().map(Form::of).collect()
    }

    fn read(&self, name: &str, limit: f64) -> Result<Vec<T>> {
        self.iter().map(|form| form.read(name, limit)).collect()
    }
}

impl<T: Copy + Default, Form: Mirror<T>, const N: usize> Mirror<[T; N]> for [Form; N] {
    fn of(values: &[T; N]) -> Self {
        values.each_ref().map(Form::of)
    }

    fn read(&self, name: &str, limit: f64) -> Result<[T; N]> {
        let mut values = [T::default(); N];
        for (value, form) in values.iter_mut().zip(self) {
            *value = form.read(name, limit)?;
        }
        Ok(values)
    }
}

impl<const KIND: u8> Mirror<Id<KIND>> for u64 {
    fn of(id: &Id<KIND>) -> Self {
        id.0
    }

    fn read(&self, _: &str, _: f64) -> Result<Id<KIND>> {
        Ok(Id(*self))
    }
}

/// For forms whose every value is a value.
macro_rules! plain {
    ($($form:ty = $engine:ty, $of:expr, $read:expr;)*) => {$(
        impl Mirror<$engine> for $form {
            fn of(value: &$engine) -> Self {
                $of(*value)
            }

            fn read(&self, _: &str, _: f64) -> Result<$engine> {
                Ok($read(*self))
            }
        }
    )*};
}

plain! {
    bool = bool, bool::from, bool::from;
    u8 = u8, u8::from, u8::from;
    u16 = u16, u16::from, u16::from;
    i32 = i32, i32::from, i32::from;
    u32 = u32, u32::from, u32::from;
    u64 = u64, u64::from, u64::from;
    u8 = Locks, |locks: Locks| locks.0, Locks;
    u8 = Reports, |reports: Reports| reports.0, Reports;
}

/// For vectors and the like, which are stored as arrays.
macro_rules! numbers {
    ($($form:ty = $engine:ty, $to:ident, $from:expr;)*) => {$(
        impl Mirror<$engine> for $form {
            fn of(value: &$engine) -> Self {
                value.$to()
            }

            fn read(&self, name: &str, limit: f64) -> Result<$engine> {
                <$form as Mirror<$form>>::read(self, name, limit).map($from)
            }
        }
    )*};
}

numbers! {
    V2 = Vec2, to_array, Vec2::from_array;
    V3 = Vec3, to_array, Vec3::from_array;
    V4 = Quat, to_array, Quat::from_array;
    M3 = Mat3, to_cols_array_2d, |columns| Mat3::from_cols_array_2d(&columns);
    F3 = glam::Vec3, to_array, glam::Vec3::from_array;
    [f32; 4] = glam::Quat, to_array, glam::Quat::from_array;
}

/// Declares the form of a struct, or of an enum without fields, and its [`Mirror`]. Every field or variant must be
/// listed, in the order of the bytes. `= limit` after a field's form replaces the limit that it is read with.
/// A field in square brackets before the braces is stored elsewhere, and is read as its default.
macro_rules! mirror {
    () => {};
    (
        struct $form:ident = $engine:ident $([$apart:ident])? { $($field:ident: $kind:ty $(= $limit:expr)?,)* }
        $($rest:tt)*
    ) => {
        #[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $form {
            $(pub $field: $kind,)*
        }

        impl Mirror<$engine> for $form {
            fn of($engine { $($field,)* $($apart: _)? }: &$engine) -> Self {
                Self { $($field: Mirror::of($field),)* }
            }

            fn read(&self, _: &str, limit: f64) -> crate::error::Result<$engine> {
                Ok($engine {
                    $($field: self.$field.read(stringify!($field), [$($limit,)? limit][0])?,)*
                    $($apart: Default::default())?
                })
            }
        }

        mirror!($($rest)*);
    };
    (enum $form:ident = $engine:ident { $($variant:ident),* $(,)? } $($rest:tt)*) => {
        #[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum $form {
            $($variant,)*
        }

        impl Mirror<$engine> for $form {
            fn of(value: &$engine) -> Self {
                match value {
                    $($engine::$variant => Self::$variant,)*
                }
            }

            fn read(&self, _: &str, _: f64) -> crate::error::Result<$engine> {
                Ok(match self {
                    $(Self::$variant => $engine::$variant,)*
                })
            }
        }

        mirror!($($rest)*);
    };
}

pub(super) use mirror;
