//! Symmetric 3 × 3 systems in lanes.

use super::wide::{Wide, Wide3};
use fearless_simd::Simd;

/// A positive definite matrix as L·D·Lᵀ, which stays sound in floats where its inverse would not.
pub struct Factors<S: Simd> {
    /// L's yx, zx and zy, and the inverse of D.
    lower: Wide3<S>,
    diagonal: Wide3<S>,
}

impl<S: Simd> Factors<S> {
    /// Of a matrix with `extra` added to its diagonal.
    #[inline(always)]
    pub fn new([x, y, z]: &[Wide3<S>; 3], extra: Wide<S>) -> Self {
        let first = (x.x + extra).inverse();
        let (yx, zx) = (y.x * first, z.x * first);
        let (second, zy) = ((y.y + extra - yx * y.x).inverse(), z.y - zx * y.x);
        let third = (z.z + extra - zx * z.x - zy * second * zy).inverse();
        Self { lower: Wide3::new(yx, zx, zy * second), diagonal: Wide3::new(first, second, third) }
    }

    #[inline(always)]
    pub fn solve(&self, right: Wide3<S>) -> Wide3<S> {
        let Self { lower, diagonal } = self;
        let y = right.y - lower.x * right.x;
        let z = (right.z - lower.y * right.x - lower.z * y) * diagonal.z;
        let y = y * diagonal.y - lower.z * z;
        Wide3::new(right.x * diagonal.x - lower.x * y - lower.y * z, y, z)
    }
}
