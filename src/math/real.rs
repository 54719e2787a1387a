//! Vectors and rotations over any kind of number, so that one formula serves both doubles and SIMD lanes.
//!
//! Nothing here branches, and all of it must be inlined: lanes need that to get their instruction set.

use super::{Quat, Vec3};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

pub trait Real:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
    /// `value` as this kind of number.
    fn like(self, value: f32) -> Self;

    fn sqrt(self) -> Self;

    /// `other` wins over a NaN.
    fn max(self, other: Self) -> Self;

    /// The angle of the point (`x`, `self`), between −π and π.
    fn atan2(self, x: Self) -> Self;
}

impl Real for f64 {
    fn like(self, value: f32) -> Self {
        value.into()
    }

    fn sqrt(self) -> Self {
        self.sqrt()
    }

    fn max(self, other: Self) -> Self {
        super::greater(self, other)
    }

    fn atan2(self, x: Self) -> Self {
        libm::atan2(self, x)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Triple<T> {
    pub x: T,
    pub y: T,
    pub z: T,
}

impl<T: Real> Triple<T> {
    #[inline(always)]
    pub fn new(x: T, y: T, z: T) -> Self {
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn to_array(self) -> [T; 3] {
        [self.x, self.y, self.z]
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        let Self { x, y, z } = self;
        Self::new(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
    }

    /// The product of each component with its like.
    #[inline(always)]
    pub fn each(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y, self.z * other.z)
    }

    /// Its components along three `axes`.
    #[inline(always)]
    pub fn along(self, axes: &[Self; 3]) -> Self {
        Self::new(axes[0].dot(self), axes[1].dot(self), axes[2].dot(self))
    }

    /// The vector that has these components along three `axes`.
    #[inline(always)]
    pub fn of(self, axes: &[Self; 3]) -> Self {
        axes[0] * self.x + axes[1] * self.y + axes[2] * self.z
    }
}

macro_rules! sums {
    ($($trait:ident $method:ident $assign_trait:ident $assign:ident),*) => {$(
        impl<T: Real> $trait for Triple<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { x: self.x.$method(other.x), y: self.y.$method(other.y), z: self.z.$method(other.z) }
            }
        }

        impl<T: Real> $assign_trait for Triple<T> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        }
    )*};
}
sums!(Add add AddAssign add_assign, Sub sub SubAssign sub_assign);

impl<T: Real> Neg for Triple<T> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl<T: Mul<Scale, Output = T>, Scale: Copy> Mul<Scale> for Triple<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: Scale) -> Self {
        Self { x: self.x * scale, y: self.y * scale, z: self.z * scale }
    }
}

/// A unit quaternion.
#[derive(Clone, Copy, Debug)]
pub struct Rotor<T> {
    pub vector: Triple<T>,
    pub scalar: T,
}

impl<T: Real> Rotor<T> {
    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self { vector: -self.vector, ..self }
    }

    /// What turning adds to a vector. For a slight turn it is far more exact than a difference would be.
    #[inline(always)]
    pub fn change(self, vector: Triple<T>) -> Triple<T> {
        let across = self.vector.cross(vector + vector);
        across * self.scalar + self.vector.cross(across)
    }

    #[inline(always)]
    pub fn turn(self, vector: Triple<T>) -> Triple<T> {
        vector + self.change(vector)
    }

    /// Where it takes the x, y and z axes.
    #[inline(always)]
    pub fn axes(self) -> [Triple<T>; 3] {
        let (Triple { x, y, z }, twice, one) = (self.vector, self.vector + self.vector, self.scalar.like(1.0));
        let (square, turn) = (self.vector.each(twice), twice * self.scalar);
        let (xy, yz, zx) = (x * twice.y, y * twice.z, z * twice.x);
        [
            Triple::new(one - (square.y + square.z), xy + turn.z, zx - turn.y),
            Triple::new(xy - turn.z, one - (square.z + square.x), yz + turn.x),
            Triple::new(zx + turn.y, yz - turn.x, one - (square.x + square.y)),
        ]
    }
}

impl<T: Real> Mul for Rotor<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, first: Self) -> Self {
        Self {
            vector: first.vector * self.scalar + self.vector * first.scalar + self.vector.cross(first.vector),
            scalar: self.scalar * first.scalar - self.vector.dot(first.vector),
        }
    }
}

impl From<Vec3> for Triple<f64> {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<Triple<f64>> for Vec3 {
    fn from(Triple { x, y, z }: Triple<f64>) -> Self {
        Self { x, y, z }
    }
}

impl From<Quat> for Rotor<f64> {
    fn from(rotation: Quat) -> Self {
        Self { vector: rotation.xyz().into(), scalar: rotation.w }
    }
}
