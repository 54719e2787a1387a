//! The first test of candidate pairs, in SIMD lanes: can their bounding spheres meet in time?

use crate::math::Vec3;
use fearless_simd::{f64x8, prelude::*};

/// Candidates tested in one go.
pub const BATCH: usize = 8;

/// Leaves room for the rounding of the test, relative to the lengths in it.
const SLACK: f64 = 1e-7;

/// A batch of spheres at one instant.
pub struct Spheres<S: Simd> {
    centre: [f64x8<S>; 3],
    velocity: [f64x8<S>; 3],
    acceleration: [f64x8<S>; 3],
    radius: f64x8<S>,
}

impl<S: Simd> Spheres<S> {
    /// Where some paths are at `time`. A row is a start time, a centre, a velocity and a radius.
    #[inline(always)]
    pub fn from_rows(simd: S, time: f64, rows: [f64x8<S>; BATCH], [a, b, c]: &[[f64; BATCH]; 3]) -> Self {
        Self::from_columns(simd, time, shuffled(shuffled(shuffled(rows))), [a, b, c])
    }

    /// Likewise from the columns of those rows.
    #[inline(always)]
    pub fn from_columns(simd: S, time: f64, columns: [f64x8<S>; BATCH], acceleration: [&[f64; BATCH]; 3]) -> Self {
        let ([start, x, y, z, u, v, w, radius], [a, b, c]) = (columns, acceleration);
        let [a, b, c] = [f64x8::from_slice(simd, a), f64x8::from_slice(simd, b), f64x8::from_slice(simd, c)];
        let t = f64x8::splat(simd, time) - start;
        let half = t * 0.5;
        Self {
            centre: [x + (u + a * half) * t, y + (v + b * half) * t, z + (w + c * half) * t],
            velocity: [u + a * t, v + b * t, w + c * t],
            acceleration: [a, b, c],
            radius,
        }
    }

    /// A bit for each that overlaps the given sphere once the sum of their radii is multiplied by `stretch`.
    #[inline(always)]
    pub fn overlap(&self, centre: Vec3, radius: f64, stretch: f64) -> u64 {
        let (offset, reach) = (less(&self.centre, centre), (self.radius + radius) * stretch);
        dot(&offset, &offset).simd_le(reach * reach).to_bitmask()
    }

    /// A bit for each that may overlap, at some time up to its `horizon`, a sphere with this centre, velocity and
    /// acceleration.
    ///
    /// It takes the nearest pass of the relative path's chord, from which the path strays by at most a·horizon²/8.
    #[inline(always)]
    pub fn may_meet(
        &self,
        simd: S,
        &[centre, velocity, acceleration]: &[Vec3; 3],
        radius: f64,
        horizon: f64x8<S>,
    ) -> u64 {
        let (p, a) = (less(&self.centre, centre), less(&self.acceleration, acceleration));
        let (v, zero) = (along(&less(&self.velocity, velocity), &a, horizon * 0.5), f64x8::splat(simd, 0.0));
        let t = -dot(&p, &v) / dot(&v, &v);
        // A pair at relative rest gives NaN, which the first comparison turns into zero.
        let t = t.simd_gt(zero).select(t, zero);
        let nearest = along(&p, &v, t.simd_lt(horizon).select(t, horizon));
        let bend = dot(&a, &a).sqrt() * (horizon * horizon * 0.125);
        let reach = (self.radius + radius + bend) * (1.0 + SLACK) + (p[0].abs() + p[1].abs() + p[2].abs()) * SLACK;
        dot(&nearest, &nearest).simd_le(reach * reach).to_bitmask()
    }
}

/// Three of these turn eight rows into eight columns.
#[inline(always)]
fn shuffled<S: Simd>([a, b, c, d, e, f, g, h]: [f64x8<S>; BATCH]) -> [f64x8<S>; BATCH] {
    let (ae, bf, cg, dh) = (a.interleave(e), b.interleave(f), c.interleave(g), d.interleave(h));
    [ae.0, ae.1, bf.0, bf.1, cg.0, cg.1, dh.0, dh.1]
}

#[inline(always)]
fn less<S: Simd>(&[x, y, z]: &[f64x8<S>; 3], other: Vec3) -> [f64x8<S>; 3] {
    [x - other.x, y - other.y, z - other.z]
}

#[inline(always)]
fn along<S: Simd>(from: &[f64x8<S>; 3], rate: &[f64x8<S>; 3], t: f64x8<S>) -> [f64x8<S>; 3] {
    [from[0] + rate[0] * t, from[1] + rate[1] * t, from[2] + rate[2] * t]
}

#[inline(always)]
fn dot<S: Simd>(a: &[f64x8<S>; 3], b: &[f64x8<S>; 3]) -> f64x8<S> {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
