//! The boxes of a small world, laid out so that all are tested at once.

use crate::math::Aabb;

/// Up to this many boxes, testing them all is quicker than keeping grids.
pub const FEW: usize = 32;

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
    pub fn find(&self, region: &Aabb, found: &mut Vec<u32>) {
        const BITS: [u32; FEW] = {
            let (mut bits, mut body) = ([0; FEW], 0);
            while body < FEW {
                (bits[body], body) = (1 << body, body + 1);
            }
            bits
        };
        let ([x, y, z], [u, v, w]) = (region.max.as_vec3().to_array(), (-region.min).as_vec3().to_array());
        let [low_x, low_y, low_z, high_x, high_y, high_z] = &self.0;
        let mut near = 0;
        for (at, bit) in BITS.iter().enumerate() {
            let lows = (low_x[at] <= x) & (low_y[at] <= y) & (low_z[at] <= z);
            near |= if lows & (high_x[at] <= u) & (high_y[at] <= v) & (high_z[at] <= w) { *bit } else { 0 };
        }
        while near != 0 {
            found.push(near.trailing_zeros());
            near &= near - 1;
        }
    }
}
