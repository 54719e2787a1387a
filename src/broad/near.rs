//! Finding a body's neighbours, and dropping those that it cannot meet, with few reads of memory.

use super::{Broad, Wall};
use crate::body::{Bodies, Body, Relation};
use crate::detect::BATCH;
use crate::math::lanes::each_lane;
use crate::math::tolerance::{self, SEAM};
use crate::math::{Aabb, Vec3};
use crate::scene::{Scene, Touches};
use crate::schedule::Schedule;
use fearless_simd::{dispatch, f64x8, prelude::*, u64x8};
/// A foreseen box is widened by this share of the body's reach, so that a guess that is nearly right still holds.
const GUESS_SLACK: f64 = 0.01;

/// Searches of the broad phase, kept to answer others that lie within them.
///
/// An event needs a body's neighbours twice: those that touch it now, and those along its next path. One search along a
/// guess of that path serves both. A wrong guess costs time and changes no result.
#[derive(Clone, Debug, Default)]
pub struct Nearby {
    /// One for each side of an impact.
    regions: [Option<Aabb>; 2],
    /// Those of the regions, and then that of the last search that neither held.
    bodies: [Vec<u32>; 3],
}

impl Broad {
    /// Drops the searches that [`Self::foresee`] has kept.
    #[inline]
    pub fn forget_foreseen(&mut self) {
        self.nearby.regions = [None; 2];
    }

    #[inline]
    pub fn list(&self, slot: usize) -> &[u32] {
        &self.nearby.bodies[slot]
    }

    /// Searches where a ball in flight would go with `velocity`, and keeps the result in `slot`. It must be forgotten
    /// before the box of any body that it lacks is changed.
    #[inline]
    pub fn foresee(&mut self, bodies: &Bodies, schedule: &Schedule, slot: usize, index: u32, velocity: Vec3) {
        let body = &bodies[index];
        if !self.has_grids() || !body.ball || body.is_solved() {
            return;
        }
        let (centre, acceleration) = (body.path.centre_at(schedule.clock().time), body.path.acceleration);
        let (duration, reach) = (schedule.reach_time(index, velocity, acceleration), schedule.plan(index).reach);
        let course = Aabb::of_parabola(centre, velocity, acceleration, duration);
        let region = course.padded(bodies.tracks()[index].radius + GUESS_SLACK * f64::from(reach));
        self.search_into(slot, &region, false);
        self.nearby.regions[slot] = Some(region);
        self.list(slot).iter().for_each(|&other| bodies.tracks().prefetch(other));
    }

    #[inline]
    fn search_into(&mut self, slot: usize, region: &Aabb, for_fixed: bool) {
        let mut found = std::mem::take(&mut self.nearby.bodies[slot]);
        self.find_roughly(region, for_fixed, &mut found);
        self.nearby.bodies[slot] = found;
    }

    /// The slot of a list of the bodies that [reach](Self::reaches) into `aabb`, and some that do not, in no fixed
    /// order.
    #[inline]
    pub fn search(&mut self, aabb: &Aabb, for_fixed: bool) -> usize {
        let regions = &self.nearby.regions;
        let known = regions.iter().position(|region| region.as_ref().is_some_and(|known| known.contains(aabb)));
        known.unwrap_or_else(|| {
            self.search_into(2, aabb, for_fixed);
            2
        })
    }

    /// Appends those of the `candidates` that are held, or whose bounding spheres may meet that of the body `index`
    /// within `horizon`. `motion` is its own.
    #[inline(always)]
    pub fn cull(
        &self,
        scene: Scene,
        index: u32,
        motion: &[Vec3; 3],
        horizon: f64,
        candidates: &[u32],
        kept: &mut Vec<u32>,
    ) {
        let (now, radius) = (scene.clock.time, scene.bodies.tracks()[index].radius);
        dispatch!(self.level, simd => for batch in candidates.chunks(BATCH) {
            let (spheres, held) = scene.bodies.spheres(simd, batch, now);
            keep(batch, spheres.may_meet(simd, motion, radius, f64x8::splat(simd, horizon)) | held, [index; 2], kept);
        });
    }

    /// Likewise for all the bodies of a world without grids, each up to its own next event. They come rising.
    #[inline(always)]
    pub fn cull_all(
        &self,
        bodies: &Bodies,
        schedule: &Schedule,
        index: u32,
        motion: &[Vec3; 3],
        horizon: f64,
        kept: &mut Vec<u32>,
    ) {
        let (now, radius, few) = (schedule.clock().time, bodies.tracks()[index].radius, &*bodies.tracks().few);
        let mut lanes = few.held;
        dispatch!(self.level, simd => for batch in 0..few.count() {
            let theirs = u64x8::from_slice(simd, schedule.times(batch)).bitcast::<f64x8<_>>() - now;
            let own = f64x8::splat(simd, horizon);
            let horizons = theirs.simd_lt(own).select(theirs, own);
            lanes |= few.spheres(simd, batch, now).may_meet(simd, motion, radius, horizons) << (batch * BATCH);
        });
        keep_all(lanes & few.bounded, [index; 2], kept);
    }

    /// Replaces `found` with the bodies that may be within `margin` of this one, planes included, rising. Leaves out
    /// `known`, which may be [`Body::NONE`](crate::body::Body::NONE).
    #[inline]
    pub fn find_near(&mut self, scene: Scene, index: u32, known: u32, margin: f64, found: &mut Vec<u32>) {
        let (body, now) = (&scene.bodies[index], scene.clock.time);
        let course = scene.course(body, body.path.motion_at(now));
        let (centre, own_box) = (course.motion[0], || course.box_for(scene, body, 0.0).padded(margin));
        let radius = scene.bodies.tracks()[index].radius;
        let slack = radius + margin + tolerance::touching(radius, centre.abs().max_element());
        found.clear();
        if self.has_grids() {
            let slot = self.search(&own_box(), false);
            let candidates = self.list(slot);
            if !candidates.iter().all(|&other| other == index || other == known) {
                dispatch!(self.level, simd => for batch in candidates.chunks(BATCH) {
                    let (spheres, _) = scene.bodies.spheres(simd, batch, now);
                    keep(batch, spheres.overlap(centre, slack, 1.0 + SEAM), [index, known], found);
                });
            }
        } else {
            let (few, mut lanes) = (&*scene.bodies.tracks().few, 0);
            dispatch!(self.level, simd => for batch in 0..few.count() {
                lanes |= few.spheres(simd, batch, now).overlap(centre, slack, 1.0 + SEAM) << (batch * BATCH);
            });
            keep_all(lanes & few.bounded, [index, known], found);
        }
        if !found.is_empty() {
            let aabb = own_box();
            found.retain(|&other| self.boxes()[other as usize].overlaps(&aabb));
        }
        let is_near = |wall: &&Wall| wall.is_within(centre, slack + course.margin) && wall.body != known;
        self.walls.iter().filter(is_near).for_each(|wall| found.push(wall.body));
        found.sort_unstable();
    }

    /// Replaces `found` with the enabled bodies that are in a body's box, or with all of them if it is a plane. If it
    /// is fixed, others that are fixed are left out.
    pub fn find_in_box(&self, bodies: &Bodies, index: u32, found: &mut Vec<u32>) {
        let is_plane = bodies[index].radius == f64::INFINITY;
        self.find_for(
            if is_plane { &Aabb::EVERYTHING } else { &self.boxes()[index as usize] },
            self.is_fixed(index),
            found,
        );
        found.retain(|&other| other != index);
        found.sort_unstable();
    }

    /// Sets `touches` to a ball's with bodies that are not dynamic, the ball first in each.
    pub fn fixed_touches(&mut self, scene: Scene, ball: u32, margin: f64, found: &mut Vec<u32>, touches: &mut Touches) {
        self.find_near(scene, ball, Body::NONE, margin, found);
        touches.list.clear();
        for &other in found.iter() {
            if !scene.bodies[other].is_dynamic() && scene.bodies.relation(ball, other) == Relation::Solid {
                scene.add_touches(ball, other, margin, touches);
            }
        }
        touches.list.retain(|touch| scene.is_stopped_by(touch));
        scene.drop_hidden_touches(ball, &mut touches.list);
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
