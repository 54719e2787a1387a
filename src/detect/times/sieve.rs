//! The first test of candidate pairs, in SIMD lanes: can their bounding spheres meet in time?

use crate::detect::Approach;
use fearless_simd::{Level, dispatch, prelude::*};

/// Candidates tested in one go. A multiple of every lane count.
pub const BATCH: usize = 8;

/// Leaves room for the rounding of the test, relative to the lengths in it.
const SLACK: f64 = 1e-7;

/// A batch of candidates, laid out for lanes.
#[derive(Clone, Debug, Default)]
pub struct Sieve {
    position: [[f64; BATCH]; 3],
    velocity: [[f64; BATCH]; 3],
    acceleration_squared: [f64; BATCH],
    radius: [f64; BATCH],
}

impl Sieve {
    /// Puts a pair in lane `at`. `radius` is the sum of its two.
    #[inline(always)]
    pub fn set(&mut self, at: usize, approach: &Approach, radius: f64) {
        for axis in 0..3 {
            self.position[axis][at] = approach.position[axis];
            self.velocity[axis][at] = approach.velocity[axis];
        }
        self.acceleration_squared[at] = approach.acceleration.length_squared();
        self.radius[at] = radius;
    }

    /// A bit for each of the first `count` lanes whose spheres may overlap at some time in `0..=horizon`.
    #[inline]
    pub fn sift(&self, level: Level, count: usize, horizon: f64) -> u64 {
        dispatch!(level, simd => self.sift_lanes(simd, count, horizon)) & ((1 << count) - 1)
    }

    /// Takes the nearest pass of the straight line, and allows for all that acceleration could add.
    #[inline(always)]
    fn sift_lanes<S: Simd>(&self, simd: S, count: usize, horizon: f64) -> u64 {
        let lanes = S::f64s::LEN;
        let (zero, end) = (S::f64s::splat(simd, 0.0), S::f64s::splat(simd, horizon));
        let mut kept = 0;
        for first in (0..count).step_by(lanes) {
            macro_rules! load {
                ($values:expr) => {
                    S::f64s::from_slice(simd, &$values[first..first + lanes])
                };
            }
            let (x, y, z) = (load!(self.position[0]), load!(self.position[1]), load!(self.position[2]));
            let (u, v, w) = (load!(self.velocity[0]), load!(self.velocity[1]), load!(self.velocity[2]));
            let t = -(x * u + y * v + z * w) / (u * u + v * v + w * w);
            // A pair at relative rest gives NaN, which the first comparison turns into zero.
            let t = t.simd_gt(zero).select(t, zero);
            let t = t.simd_lt(end).select(t, end);
            let (dx, dy, dz) = (x + u * t, y + v * t, z + w * t);
            let bend = load!(self.acceleration_squared).sqrt() * (0.5 * horizon * horizon);
            let reach = (load!(self.radius) + bend) * (1.0 + SLACK) + (x.abs() + y.abs() + z.abs()) * SLACK;
            kept |= (dx * dx + dy * dy + dz * dz).simd_le(reach * reach).to_bitmask() << first;
        }
        kept
    }
}
