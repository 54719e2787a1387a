//! The tracks of a small world, kept by columns, so that all of them are culled without a search or a shuffle.

use crate::body::Body;

use crate::detect::{BATCH, Spheres};
use fearless_simd::{f64x8, prelude::*};

/// The most bodies in a small world.
pub const FEW: usize = 32;
/// A start time, a centre, a velocity, a radius and an acceleration.
const FIELDS: usize = 11;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Columns {
    batches: [[[f64; BATCH]; FIELDS]; FEW / BATCH],
    /// A bit for each body that has a bounding sphere, and for each that is held.
    pub bounded: u64,
    pub held: u64,
}

impl Columns {
    /// Copies a body, if it is among the first [`FEW`].
    #[inline]
    pub fn set(&mut self, index: u32, body: &Body, radius: f64) {
        let Some(batch) = self.batches.get_mut(index as usize / BATCH) else { return };
        let (p, v, a) = (body.path.centre, body.path.velocity, body.path.acceleration);
        let values = [body.path.start, p.x, p.y, p.z, v.x, v.y, v.z, radius, a.x, a.y, a.z];
        for (column, value) in batch.iter_mut().zip(values) {
            column[index as usize % BATCH] = value;
        }
        self.bounded = self.bounded & !(1 << index) | u64::from(radius < f64::INFINITY) << index;
        self.held = self.held & !(1 << index) | u64::from(body.is_held()) << index;
    }

    /// How many batches have any bounding sphere in or after them.
    #[inline]
    pub fn count(&self) -> usize {
        ((u64::BITS - self.bounded.leading_zeros()) as usize).div_ceil(BATCH)
    }

    #[inline(always)]
    pub fn spheres<S: Simd>(&self, simd: S, batch: usize, time: f64) -> Spheres<S> {
        let [track @ .., a, b, c] = &self.batches[batch];
        let mut columns = [f64x8::splat(simd, 0.0); BATCH];
        for (column, values) in columns.iter_mut().zip(track) {
            *column = f64x8::from_slice(simd, values);
        }
        Spheres::from_columns(simd, time, columns, [a, b, c])
    }
}
