//! Numbers and vectors with one lane for each constraint.
//!
//! Constraints are stored sixteen to a bundle whatever the processor, and a kernel walks a bundle in as many goes as
//! its registers need. Lanes never mix, so every width gives the same bits. Everything here must be inlined into the
//! function that enables the instruction set, which is why the kernels do no arithmetic in closures. A stage that is
//! too large to be copied into each of its callers enables it again for itself: see [`Lanes::stage`].

use crate::math::{Real, Rotor, Triple};
use fearless_simd::{Simd, f32x4, f32x8, prelude::*};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

pub const LANES: usize = 16;

/// One number for each constraint of a bundle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Column(pub [f32; LANES]);

/// Eight numbers of one body or constraint, which load as one and are transposed into lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Row(pub [f32; 8]);

impl Row {
    pub const ZERO: Self = Self([0.0; 8]);

    /// Two vectors, each followed by a number.
    #[inline]
    pub fn new(low: glam::Vec3, third: f32, high: glam::Vec3, last: f32) -> Self {
        Self([low.x, low.y, low.z, third, high.x, high.y, high.z, last])
    }

    #[inline]
    pub fn join([a, b, c, d]: [f32; 4], [e, f, g, h]: [f32; 4]) -> Self {
        Self([a, b, c, d, e, f, g, h])
    }

    /// Adds to the two vectors.
    #[inline]
    pub fn add(&mut self, low: glam::Vec3, high: glam::Vec3) {
        *self = Self::new(self.low() + low, self.0[3], self.high() + high, self.0[7]);
    }

    #[inline]
    pub fn low(&self) -> glam::Vec3 {
        glam::Vec3::from_slice(&self.0)
    }

    #[inline]
    pub fn high(&self) -> glam::Vec3 {
        glam::Vec3::from_slice(&self.0[4..])
    }
}

#[derive(Clone, Copy)]
pub struct Wide<S: Simd>(S::f32s);

#[derive(Clone, Copy)]
pub struct Mask<S: Simd>(S::mask32s);

pub type Wide3<S> = Triple<Wide<S>>;

/// The lanes of a bundle that one go covers.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd> {
    pub simd: S,
    first: usize,
}

impl<S: Simd> Lanes<S> {
    const WIDTH: usize = <S::f32s as SimdBase<S>>::LEN;

    /// The goes that cover the first `used` lanes.
    #[inline(always)]
    pub fn over(simd: S, used: u8) -> impl Iterator<Item = Self> {
        let goes = usize::from(used).div_ceil(Self::WIDTH).min(LANES / Self::WIDTH);
        (0..goes).map(move |go| Self { simd, first: go * Self::WIDTH })
    }

    /// Runs a stage of a kernel, which must be marked `#[inline(always)]`. If it `is_large`, it is compiled once for
    /// all of its callers.
    #[inline(always)]
    pub fn stage<T>(self, is_large: bool, work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        fn apart<S: Simd, T>(simd: S, work: impl FnOnce() -> T) -> T {
            simd.vectorize(work)
        }
        if is_large { apart(self.simd, work) } else { work() }
    }

    #[inline(always)]
    pub fn splat(self, value: f32) -> Wide<S> {
        Wide(S::f32s::splat(self.simd, value))
    }

    #[inline(always)]
    pub fn get(self, column: &Column) -> Wide<S> {
        Wide(S::f32s::from_slice(self.simd, &column.0[self.first..][..Self::WIDTH]))
    }

    #[inline(always)]
    pub fn set(self, column: &mut Column, value: Wide<S>) {
        value.0.store_slice(&mut column.0[self.first..][..Self::WIDTH]);
    }

    #[inline(always)]
    pub fn get_all<const N: usize>(self, columns: &[Column; N]) -> [Wide<S>; N] {
        let mut values = [self.splat(0.0); N];
        for (value, column) in values.iter_mut().zip(columns) {
            *value = self.get(column);
        }
        values
    }

    #[inline(always)]
    pub fn set_all<const N: usize>(self, columns: &mut [Column; N], values: [Wide<S>; N]) {
        // By reference, since an array that is iterated by value goes through memory.
        for (column, value) in columns.iter_mut().zip(&values) {
            self.set(column, *value);
        }
    }

    /// From the first three columns.
    #[inline(always)]
    pub fn get3(self, columns: &[Column]) -> Wide3<S> {
        Wide3::new(self.get(&columns[0]), self.get(&columns[1]), self.get(&columns[2]))
    }

    /// From the first four.
    #[inline(always)]
    pub fn get_rotor(self, columns: &[Column]) -> Rotor<Wide<S>> {
        Rotor { vector: self.get3(columns), scalar: self.get(&columns[3]) }
    }

    #[inline(always)]
    pub fn set3(self, columns: &mut [Column], value: Wide3<S>) {
        self.set(&mut columns[0], value.x);
        self.set(&mut columns[1], value.y);
        self.set(&mut columns[2], value.z);
    }

    /// The eight numbers of each lane's row. Three rounds that part even items from odd ones transpose them.
    #[inline(always)]
    pub fn gather(self, row: impl Fn(usize) -> Row) -> [Wide<S>; 8] {
        let mut v = [self.splat(0.0).0; 8];
        if Self::WIDTH == 8 {
            for (k, v) in v.iter_mut().enumerate() {
                let (lane, at) = (self.first + k % 4, k / 4 * 4);
                *v = self.join(
                    f32x4::from_slice(self.simd, &row(lane).0[at..][..4]),
                    f32x4::from_slice(self.simd, &row(lane + 4).0[at..][..4]),
                );
            }
            return Self::wrap(self.turn_halves(v));
        }
        for (k, v) in v.iter_mut().enumerate() {
            let lane = self.first + k * Self::WIDTH / 8;
            *v = match Self::WIDTH {
                16 => {
                    let low = f32x8::load_array(self.simd, row(lane).0);
                    let both = self.simd.combine_f32x8(low, f32x8::load_array(self.simd, row(lane + 1).0));
                    S::f32s::from_slice(self.simd, both.as_slice())
                }
                width => S::f32s::from_slice(self.simd, &row(lane).0[k * width % 8..][..width]),
            };
        }
        Self::wrap(Self::part(Self::part(Self::part(v))))
    }

    #[inline(always)]
    fn wrap(v: [S::f32s; 8]) -> [Wide<S>; 8] {
        [Wide(v[0]), Wide(v[1]), Wide(v[2]), Wide(v[3]), Wide(v[4]), Wide(v[5]), Wide(v[6]), Wide(v[7])]
    }

    /// The reverse of [`Self::gather`].
    #[inline(always)]
    pub fn scatter(self, v: [Wide<S>; 8], mut put: impl FnMut(usize, Row)) {
        let v = [v[0].0, v[1].0, v[2].0, v[3].0, v[4].0, v[5].0, v[6].0, v[7].0];
        let v = if Self::WIDTH == 8 { self.turn_halves(v) } else { Self::merge(Self::merge(Self::merge(v))) };
        for lane in 0..Self::WIDTH {
            let (mut row, at) = (Row::ZERO, lane * 8 / Self::WIDTH);
            if Self::WIDTH == 8 {
                row.0[..4].copy_from_slice(&v[lane % 4].as_slice()[lane / 4 * 4..][..4]);
                row.0[4..].copy_from_slice(&v[4 + lane % 4].as_slice()[lane / 4 * 4..][..4]);
            } else if Self::WIDTH > 8 {
                row.0.copy_from_slice(&v[at].as_slice()[lane * 8 % Self::WIDTH..][..8]);
            } else {
                v[at].store_slice(&mut row.0[..4]);
                v[at + 1].store_slice(&mut row.0[4..]);
            }
            put(self.first + lane, row);
        }
    }

    /// In registers of eight, transposes each block of four halves. Moving numbers between halves would cost three
    /// times as much, so that is left to the loads and stores.
    #[inline(always)]
    fn turn_halves(self, mut v: [S::f32s; 8]) -> [S::f32s; 8] {
        for _ in 0..2 {
            let (a, b, c, d) = (
                self.zip_halves(v[0], v[2]),
                self.zip_halves(v[1], v[3]),
                self.zip_halves(v[4], v[6]),
                self.zip_halves(v[5], v[7]),
            );
            v = [a.0, a.1, b.0, b.1, c.0, c.1, d.0, d.1];
        }
        v
    }

    #[inline(always)]
    fn zip_halves(self, a: S::f32s, b: S::f32s) -> (S::f32s, S::f32s) {
        let (a, b) =
            (f32x8::from_slice(self.simd, a.as_slice()).split(), f32x8::from_slice(self.simd, b.as_slice()).split());
        (self.join(a.0.zip_low(b.0), a.1.zip_low(b.1)), self.join(a.0.zip_high(b.0), a.1.zip_high(b.1)))
    }

    #[inline(always)]
    fn join(self, low: f32x4<S>, high: f32x4<S>) -> S::f32s {
        S::f32s::from_slice(self.simd, low.combine(high).as_slice())
    }

    #[inline(always)]
    fn part(v: [S::f32s; 8]) -> [S::f32s; 8] {
        let (a, b) = (v[0].deinterleave(v[1]), v[2].deinterleave(v[3]));
        let (c, d) = (v[4].deinterleave(v[5]), v[6].deinterleave(v[7]));
        [a.0, b.0, c.0, d.0, a.1, b.1, c.1, d.1]
    }

    #[inline(always)]
    fn merge(v: [S::f32s; 8]) -> [S::f32s; 8] {
        let (a, b) = (v[0].interleave(v[4]), v[1].interleave(v[5]));
        let (c, d) = (v[2].interleave(v[6]), v[3].interleave(v[7]));
        [a.0, a.1, b.0, b.1, c.0, c.1, d.0, d.1]
    }
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident),*) => {$(
        impl<S: Simd> $trait for Wide<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($trait::$method(self.0, other.0))
            }
        }

        impl<S: Simd> $trait<f32> for Wide<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                Self($trait::$method(self.0, other))
            }
        }
    )*};
}
arithmetic!(Add add, Sub sub, Mul mul, Div div);

impl<S: Simd> AddAssign for Wide<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Simd> SubAssign for Wide<S> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<S: Simd> Neg for Wide<S> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<S: Simd> Real for Wide<S> {
    #[inline(always)]
    fn like(self, value: f32) -> Self {
        self.like(value)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        self.sqrt()
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.max(other)
    }

    /// The angle is folded to within an eighth of a half turn, where a Padé fraction is as exact as a float.
    #[inline(always)]
    fn atan2(self, x: Self) -> Self {
        let (zero, rise, run) = (self.like(0.0), self.abs(), x.abs());
        let (low, high) = (rise.min(run), rise.max(run));
        let is_steep = low.above(high * (SQRT_2 - 1.0));
        let tangent =
            is_steep.pick(low - high, low) / is_steep.pick(low + high, high).max(self.like(f32::MIN_POSITIVE));
        let square = tangent * tangent;
        let fraction = ((square * 64.0 + 735.0) * square + 945.0) / ((square * 225.0 + 1050.0) * square + 945.0);
        let angle = tangent * fraction + is_steep.pick(self.like(FRAC_PI_4), zero);
        let angle = rise.above(run).pick(self.like(FRAC_PI_2) - angle, angle);
        let angle = zero.above(x).pick(self.like(PI) - angle, angle);
        zero.above(self).pick(-angle, angle)
    }
}

impl<S: Simd> Wide<S> {
    /// `value` in every lane.
    #[inline(always)]
    pub fn like(self, value: f32) -> Self {
        Self(S::f32s::splat(self.0.token(), value))
    }

    #[inline(always)]
    pub fn above(self, other: Self) -> Mask<S> {
        Mask(self.0.simd_gt(other.0))
    }

    /// By comparison, since the processors' own instructions disagree on signed zeros. `other` wins over a NaN.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.above(other).pick(self, other)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        other.above(self).pick(self, other)
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Within `bound` either way.
    #[inline(always)]
    pub fn clamp(self, bound: Self) -> Self {
        self.max(-bound).min(bound)
    }

    /// To the nearest whole number, up to 2²². A float as large as the one that is added has no fraction.
    #[inline(always)]
    pub fn round(self) -> Self {
        (self + 12_582_912.0) - 12_582_912.0
    }

    /// The reciprocal where this is above `least`, and zero elsewhere.
    #[inline(always)]
    pub fn inverse_above(self, least: Self) -> Self {
        self.above(least).pick(self.like(1.0) / self, self.like(0.0))
    }

    /// The reciprocal where it is positive and finite, and zero elsewhere.
    #[inline(always)]
    pub fn inverse(self) -> Self {
        self.inverse_above(self.like(f32::MIN_POSITIVE))
    }

    /// The factor, at most one, that brings a vector of this squared length within `limit`.
    #[inline(always)]
    pub fn shrink_to(self, limit: Self) -> Self {
        let length = self.sqrt();
        length.above(limit).pick(limit / length, self.like(1.0))
    }
}

impl<S: Simd> Mask<S> {
    /// How many lanes go together depends on the processor. So this may only skip work that would change nothing.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any_true()
    }

    #[inline(always)]
    pub fn choose3(self, yes: Wide3<S>, no: Wide3<S>) -> Wide3<S> {
        Wide3::new(self.pick(yes.x, no.x), self.pick(yes.y, no.y), self.pick(yes.z, no.z))
    }

    #[inline(always)]
    pub fn pick(self, yes: Wide<S>, no: Wide<S>) -> Wide<S> {
        Wide(self.0.select(yes.0, no.0))
    }

    #[inline(always)]
    pub fn pick3(self, yes: Wide3<S>, no: Wide<S>) -> Wide3<S> {
        Wide3::new(self.pick(yes.x, no), self.pick(yes.y, no), self.pick(yes.z, no))
    }
}

impl<S: Simd> Wide3<S> {
    /// Splits the numbers of gathered rows as [`Row::new`] joins them.
    #[inline(always)]
    pub fn split([x, y, z, third, u, v, w, last]: [Wide<S>; 8]) -> (Self, Wide<S>, Self, Wide<S>) {
        (Self::new(x, y, z), third, Self::new(u, v, w), last)
    }

    /// Its cross products with the x, y and z axes.
    #[inline(always)]
    pub fn crossings(self) -> [Self; 3] {
        let (Self { x, y, z }, zero) = (self, self.x.like(0.0));
        [Self::new(zero, z, -y), Self::new(-z, zero, x), Self::new(y, -x, zero)]
    }
}
