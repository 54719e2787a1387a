//! Small copies of what the search for impacts reads most, so that it touches few cache lines.

use super::Body;
use super::columns::Columns;
use crate::detect::{BATCH, Spheres};
use crate::math::{Quat, Vec3};
use fearless_simd::{f64x8, prelude::*};

/// A body's path in one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Track {
    pub start: f64,
    pub centre: Vec3,
    pub velocity: Vec3,
    /// Holds the body and its field.
    pub radius: f64,
}

impl Track {
    #[inline(always)]
    pub(super) fn of(Body { path, .. }: &Body, radius: f64) -> Self {
        Self { start: path.start, centre: path.centre, velocity: path.velocity, radius }
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S) -> f64x8<S> {
        let Self { start, centre: p, velocity: v, radius } = *self;
        f64x8::from_slice(simd, &[start, p.x, p.y, p.z, v.x, v.y, v.z, radius])
    }
}

/// What else is often asked about a body, as bits. Zero for a freed slot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark(u8);

impl Mark {
    const USED: u8 = 1;
    /// Its path's acceleration is gravity, or something else that only the body has. With neither bit it is zero.
    const FALLS: u8 = 2;
    const BENDS: u8 = 4;
    const HELD: u8 = 8;
    const UPRIGHT: u8 = 16;
    const PLAIN: u8 = 32;

    /// `bend` is the bit for its acceleration, if it has any.
    #[inline(always)]
    pub(super) fn of(body: &Body, bend: u8) -> Self {
        let upright = body.path.rotation == Quat::IDENTITY && !body.path.turns() && body.inertia.centre == Vec3::ZERO;
        let bits = [(body.is_held(), Self::HELD), (upright, Self::UPRIGHT), (body.is_plain(), Self::PLAIN)];
        Self(bits.iter().fold(Self::USED | bend, |all, &(is, bit)| all | (u8::from(is) * bit)))
    }

    #[inline]
    pub fn is_used(self) -> bool {
        self.0 & Self::USED != 0
    }

    #[inline]
    pub fn is_held(self) -> bool {
        self.0 & Self::HELD != 0
    }

    /// Its pose is its centre with no rotation, and stays so.
    #[inline]
    pub fn is_upright(self) -> bool {
        self.0 & Self::UPRIGHT != 0
    }

    /// It was [plain](Body::is_plain) at the last change of its path, and still is.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.0 & Self::PLAIN != 0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tracks {
    pub(super) tracks: Vec<Track>,
    pub(super) marks: Vec<Mark>,
    /// Boxed, so that a world is cheap to move.
    pub few: Box<Columns>,
}

impl crate::refill::Refill for Tracks {
    fn refill(&mut self, source: &Self) {
        self.tracks.clone_from(&source.tracks);
        self.marks.clone_from(&source.marks);
        *self.few = *source.few;
    }
}

impl Tracks {
    pub fn resize(&mut self, count: usize) {
        self.tracks.resize(count, Track::default());
        self.marks.resize(count, Mark::default());
    }

    /// Copies a body. `radius` holds it and its field.
    #[inline]
    pub fn set(&mut self, index: u32, body: &Body, radius: f64, gravity: Vec3) {
        self.tracks[index as usize] = Track::of(body, radius);
        self.few.set(index, body, radius);
        let bend = match body.path.acceleration {
            Vec3::ZERO => 0,
            acceleration if acceleration == gravity => Mark::FALLS,
            _ => Mark::BENDS,
        };
        self.marks[index as usize] = Mark::of(body, bend);
    }

    pub fn free(&mut self, index: u32) {
        self.marks[index as usize] = Mark::default();
    }

    /// For when a body gains a setting without a change of its path.
    pub fn distrust_plain(&mut self, index: u32) {
        self.marks[index as usize].0 &= !Mark::PLAIN;
    }

    /// Makes every track look up its acceleration, for when gravity changes.
    pub fn distrust_gravity(&mut self) {
        self.marks.iter_mut().for_each(|mark| mark.0 |= Mark::BENDS);
    }

    #[inline]
    pub fn prefetch(&self, index: u32) {
        crate::math::lanes::prefetch(&self.tracks, index);
    }

    #[inline]
    pub fn mark(&self, index: u32) -> Mark {
        self.marks[index as usize]
    }

    /// The centre, velocity and acceleration at `time`. The body is read only if the track cannot tell.
    #[inline(always)]
    pub fn motion(&self, index: u32, time: f64, gravity: Vec3, bodies: &[Body]) -> [Vec3; 3] {
        let (track, mark) = (&self[index], self.mark(index).0);
        let t = time - track.start;
        if mark & (Mark::FALLS | Mark::BENDS) == 0 {
            return [track.centre + track.velocity * t, track.velocity, Vec3::ZERO];
        }
        let acceleration = if mark & Mark::BENDS == 0 { gravity } else { bodies[index as usize].path.acceleration };
        [
            track.centre + (track.velocity + acceleration * (0.5 * t)) * t,
            track.velocity + acceleration * t,
            acceleration,
        ]
    }

    /// The bounding spheres of one to [`BATCH`] bodies at `time`, and a bit for each body that is held. The last body
    /// fills the spare lanes.
    #[inline(always)]
    pub fn spheres<S: Simd>(
        &self,
        simd: S,
        batch: &[u32],
        time: f64,
        gravity: &Vec3,
        bodies: &[Body],
    ) -> (Spheres<S>, u64) {
        let (mut rows, mut marks) = ([f64x8::splat(simd, 0.0); BATCH], 0);
        for (lane, row) in rows.iter_mut().enumerate() {
            let index = batch[lane.min(batch.len() - 1)];
            (*row, marks) = (self[index].row(simd), marks | self.mark(index).0);
        }
        let (mut accelerations, mut held) = ([[0.0; BATCH]; 3], 0);
        if marks & (Mark::FALLS | Mark::BENDS | Mark::HELD) != 0 {
            for (lane, &index) in batch.iter().enumerate().take(BATCH) {
                let mark = self.mark(index);
                held |= u64::from(mark.is_held()) << lane;
                if mark.0 & (Mark::FALLS | Mark::BENDS) != 0 {
                    let acceleration =
                        if mark.0 & Mark::BENDS == 0 { gravity } else { &bodies[index as usize].path.acceleration };
                    (0..3).for_each(|axis| accelerations[axis][lane] = acceleration[axis]);
                }
            }
        }
        (Spheres::from_rows(simd, time, rows, &accelerations), held)
    }
}

impl std::ops::Index<u32> for Tracks {
    type Output = Track;

    #[inline]
    fn index(&self, index: u32) -> &Track {
        &self.tracks[index as usize]
    }
}
