//! Finding a body's neighbours, and dropping those that it cannot meet, with few reads of memory.

use crate::detect::BATCH;
use crate::math::lanes::each_lane;
use crate::math::tolerance::{self, SEAM};
use crate::math::{Aabb, Vec3};
use crate::world::World;
use crate::world::store::Wall;
use fearless_simd::{dispatch, f64x8, prelude::*, u64x8};

/// A foreseen box is widened by this share of the body's reach, so that a guess that is nearly right still holds.
const GUESS_SLACK: f64 = 0.01;

/// Searches of the broad phase, kept to answer others that lie within them.
///
/// An event needs a body's neighbours twice: those that touch it now, and those along its next path. One search along a
/// guess of that path serves both. A wrong guess costs time and changes no result.
#[derive(Default)]
pub(super) struct Nearby {
    /// One for each side of an impact.
    regions: [Option<Aabb>; 2],
    /// Those of the regions, and then that of the last search that neither held.
    bodies: [Vec<u32>; 3],
}

impl Nearby {
    #[inline]
    pub fn forget(&mut self) {
        self.regions = [None; 2];
    }

    #[inline]
    pub fn list(&self, slot: usize) -> &[u32] {
        &self.bodies[slot]
    }
}

impl World {
    /// Searches where a ball in flight would go with `velocity`, and keeps the result in `slot`. It must be forgotten
    /// before the box of any body that it lacks is changed.
    #[inline]
    pub(super) fn foresee(&mut self, slot: usize, index: u32, velocity: Vec3) {
        let body = &self.bodies[index];
        if !self.broad.has_grids() || !body.ball || body.is_solved() {
            return;
        }
        let (centre, acceleration) = (body.path.centre_at(self.clock.time), body.path.acceleration);
        let (duration, reach) = (self.reach_time(index, velocity, acceleration), self.plans[index as usize].reach);
        let course = Aabb::of_parabola(centre, velocity, acceleration, duration);
        let region = course.padded(self.tracks[index].radius + GUESS_SLACK * f64::from(reach));
        let nearby = &mut self.scratch.nearby;
        self.broad.find_roughly(self.level, &region, &mut nearby.bodies[slot]);
        nearby.regions[slot] = Some(region);
        nearby.bodies[slot].iter().for_each(|&other| self.tracks.prefetch(other));
    }

    /// The slot of a list of the bodies whose boxes overlap `aabb`, and some whose boxes do not, in no fixed order.
    #[inline]
    pub(super) fn find_roughly(&mut self, aabb: &Aabb) -> usize {
        let nearby = &mut self.scratch.nearby;
        let known = nearby.regions.iter().position(|region| region.as_ref().is_some_and(|known| known.contains(aabb)));
        known.unwrap_or_else(|| {
            self.broad.find_roughly(self.level, aabb, &mut nearby.bodies[2]);
            2
        })
    }

    /// The centre, velocity and acceleration of a body now.
    #[inline(always)]
    pub(super) fn motion(&self, index: u32) -> [Vec3; 3] {
        self.tracks.motion(index, self.clock.time, self.def.gravity, &self.bodies)
    }

    /// Appends those of the `candidates` that are held, or whose bounding spheres may meet that of the body `index`
    /// within `horizon`. `motion` is its own.
    #[inline(always)]
    pub(super) fn sift(&self, index: u32, motion: &[Vec3; 3], horizon: f64, candidates: &[u32], kept: &mut Vec<u32>) {
        let (now, radius) = (self.clock.time, self.tracks[index].radius);
        dispatch!(self.level, simd => for batch in candidates.chunks(BATCH) {
            let (spheres, held) = self.tracks.spheres(simd, batch, now, &self.def.gravity, &self.bodies);
            keep(batch, spheres.may_meet(simd, motion, radius, f64x8::splat(simd, horizon)) | held, [index; 2], kept);
        });
    }

    /// Likewise for all the bodies of a world without grids, each up to its own next event. They come rising.
    #[inline(always)]
    pub(super) fn sift_all(&self, index: u32, motion: &[Vec3; 3], horizon: f64, kept: &mut Vec<u32>) {
        let (now, radius, few) = (self.clock.time, self.tracks[index].radius, &*self.tracks.few);
        let mut lanes = few.held;
        dispatch!(self.level, simd => for batch in 0..few.count() {
            let theirs = u64x8::from_slice(simd, self.queue.times(batch)).bitcast::<f64x8<_>>() - now;
            let own = f64x8::splat(simd, horizon);
            let horizons = theirs.simd_lt(own).select(theirs, own);
            lanes |= few.spheres(simd, batch, now).may_meet(simd, motion, radius, horizons) << (batch * BATCH);
        });
        keep_all(lanes & few.bounded, [index; 2], kept);
    }

    /// Replaces `found` with the bodies that may be within `margin` of this one, planes included, rising. Leaves out
    /// `known`, which may be [`Body::NONE`](crate::body::Body::NONE).
    #[inline]
    pub(super) fn find_near(&mut self, index: u32, known: u32, margin: f64, found: &mut Vec<u32>) {
        let (body, now) = (&self.bodies[index], self.clock.time);
        let course = self.course(body, body.path.motion_at(now));
        let (centre, own_box) =
            (course.motion[0], |world: &Self| course.box_for(world, &world.bodies[index], 0.0).padded(margin));
        let radius = self.tracks[index].radius;
        let slack = radius + margin + tolerance::touching(radius, centre.abs().max_element());
        found.clear();
        if self.broad.has_grids() {
            let slot = self.find_roughly(&own_box(self));
            let candidates = self.scratch.nearby.list(slot);
            if !candidates.iter().all(|&other| other == index || other == known) {
                dispatch!(self.level, simd => for batch in candidates.chunks(BATCH) {
                    let (spheres, _) = self.tracks.spheres(simd, batch, now, &self.def.gravity, &self.bodies);
                    keep(batch, spheres.overlap(centre, slack, 1.0 + SEAM), [index, known], found);
                });
            }
        } else {
            let (few, mut lanes) = (&*self.tracks.few, 0);
            dispatch!(self.level, simd => for batch in 0..few.count() {
                lanes |= few.spheres(simd, batch, now).overlap(centre, slack, 1.0 + SEAM) << (batch * BATCH);
            });
            keep_all(lanes & few.bounded, [index, known], found);
        }
        if !found.is_empty() {
            let aabb = own_box(self);
            found.retain(|&other| self.broad.boxes()[other as usize].overlaps(&aabb));
        }
        let is_near = |wall: &&Wall| wall.is_within(centre, slack + course.margin) && wall.body != known;
        self.walls.iter().filter(is_near).for_each(|wall| found.push(wall.body));
        found.sort_unstable();
    }
}

/// Appends the members of a batch whose bits are set, but for `unwanted`.
#[inline(always)]
fn keep(batch: &[u32], lanes: u64, unwanted: [u32; 2], kept: &mut Vec<u32>) {
    for body in each_lane(lanes & ((1 << batch.len()) - 1)).map(|lane| batch[lane]) {
        if body != unwanted[0] && body != unwanted[1] {
            kept.push(body);
        }
    }
}

/// Likewise where each bit stands for the body with its number.
#[inline(always)]
fn keep_all(lanes: u64, unwanted: [u32; 2], kept: &mut Vec<u32>) {
    let bit = |body: u32| 1_u64.unbounded_shl(body);
    each_lane(lanes & !bit(unwanted[0]) & !bit(unwanted[1])).for_each(|body| kept.push(body as u32));
}
