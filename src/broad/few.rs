//! The boxes of a small world, laid out so that all are tested at once.

use crate::body::FEW;
use crate::math::Aabb;
use crate::math::lanes::each_lane;
use fearless_simd::{Level, dispatch, f32x16, mask32x16, prelude::*};

/// For each axis the lower ends, and then for each the upper ends negated, as floats. Rounding keeps the order of
/// numbers, so no overlap is lost by it.
#[derive(Clone, Copy, Debug)]
pub struct Few([[f32; FEW]; 6]);

impl Default for Few {
    fn default() -> Self {
        Self([[f32::NAN; FEW]; 6])
    }
}

impl Few {
    /// A box that is empty or infinite is never found.
    #[inline]
    pub fn set(&mut self, body: usize, aabb: &Aabb) {
        for axis in 0..3 {
            self.0[axis][body] = if aabb.max.x.is_finite() { aabb.min[axis] as f32 } else { f32::NAN };
            self.0[3 + axis][body] = -aabb.max[axis] as f32;
        }
    }

    /// Appends the bodies whose boxes overlap `region`, or do so to a float's rounding.
    #[inline]
    pub fn find(&self, level: Level, region: &Aabb, found: &mut Vec<u32>) {
        let near = dispatch!(level, simd => self.overlapping(simd, region));
        each_lane(near).for_each(|body| found.push(body as u32));
    }

    #[inline(always)]
    fn overlapping<S: Simd>(&self, simd: S, region: &Aabb) -> u64 {
        let ([x, y, z], [u, v, w]) = (region.max.as_vec3().to_array(), (-region.min).as_vec3().to_array());
        let mut near = 0;
        for first in (0..FEW).step_by(f32x16::<S>::LEN) {
            let mut lanes = mask32x16::splat(simd, true);
            for (ends, limit) in self.0.iter().zip([x, y, z, u, v, w]) {
                lanes &= f32x16::from_slice(simd, &ends[first..][..f32x16::<S>::LEN]).simd_le(limit);
            }
            near |= lanes.to_bitmask() << first;
        }
        near
    }
}
