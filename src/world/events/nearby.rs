//! Finding a body's neighbours, and dropping those that it cannot meet, with few reads of memory.

use crate::body::Body;
use crate::detect::{Approach, BATCH, Sieve};
use crate::math::tolerance::{self, SEAM};
use crate::math::{Aabb, Vec3};
use crate::world::World;

/// A foreseen box is widened by this share of the body's reach, so that a guess that is nearly right still holds.
const GUESS_SLACK: f64 = 0.01;

/// A search of the broad phase, kept to answer others that lie within it.
///
/// An event needs a body's neighbours twice: those that touch it now, and those along its next path. One search along a
/// guess of that path serves both. A wrong guess costs time and changes no result.
#[derive(Default)]
pub(super) struct Nearby {
    region: Option<Aabb>,
    bodies: Vec<u32>,
}

impl Nearby {
    #[inline]
    pub fn forget(&mut self) {
        self.region = None;
    }
}

impl World {
    /// Searches where a ball in flight would go with `velocity`, and keeps the result in `slot`. It must be forgotten
    /// before the box of any body that it lacks is changed.
    #[inline]
    pub(super) fn foresee(&mut self, slot: usize, index: u32, velocity: Vec3) {
        let body = &self.bodies[index];
        if !body.ball || body.is_held() || !self.broad.has_grids() {
            return;
        }
        let (centre, acceleration) = (body.path.centre_at(self.clock.time), body.path.acceleration);
        let (duration, reach) = (self.reach_time(index, velocity, acceleration), self.plans[index as usize].reach);
        let course = Aabb::of_parabola(centre, velocity, acceleration, duration.min(f64::MAX));
        let region = course.padded(self.tracks[index].radius + GUESS_SLACK * f64::from(reach));
        let nearby = &mut self.scratch.nearby[slot];
        self.broad.find_roughly(self.level, &region, &mut nearby.bodies);
        nearby.region = Some(region);
        nearby.bodies.iter().for_each(|&other| self.tracks.prefetch(other));
    }

    /// Replaces `found` with the bodies whose boxes overlap `aabb`, and some whose boxes do not, in no fixed order.
    #[inline]
    pub(super) fn find_roughly(&self, aabb: &Aabb, found: &mut Vec<u32>) {
        match self.scratch.nearby.iter().find(|nearby| nearby.region.is_some_and(|region| region.contains(aabb))) {
            Some(nearby) => found.clone_from(&nearby.bodies),
            None => {
                self.broad.find_roughly(self.level, aabb, found);
                found.iter().for_each(|&other| self.tracks.prefetch(other));
            }
        }
    }

    /// The centre, velocity and acceleration of a body now.
    #[inline(always)]
    pub(super) fn motion(&self, index: u32) -> [Vec3; 3] {
        self.tracks.motion(index, self.clock.time, self.def.gravity, &self.bodies)
    }

    /// Drops the neighbours that are not held and whose bounding spheres stay clear of the body's for `horizon`.
    #[inline]
    pub(super) fn sift(&self, index: u32, horizon: f64, found: &mut Vec<u32>) {
        let ([centre, velocity, acceleration], radius) = (self.motion(index), self.tracks[index].radius);
        let (mut sieve, mut kept) = (Sieve::default(), 0);
        for first in (0..found.len()).step_by(BATCH) {
            let (count, mut held) = (BATCH.min(found.len() - first), 0);
            for (lane, &other) in found[first..first + count].iter().enumerate() {
                let [p, v, a] = self.motion(other);
                let approach =
                    Approach { position: p - centre, velocity: v - velocity, acceleration: a - acceleration };
                sieve.set(lane, &approach, self.tracks[other].radius + radius);
                held |= u64::from(self.tracks.mark(other).is_held()) << lane;
            }
            let mut lanes = sieve.sift(self.level, count, horizon) | held;
            while lanes != 0 {
                found[kept] = found[first + lanes.trailing_zeros() as usize];
                (kept, lanes) = (kept + 1, lanes & (lanes - 1));
            }
        }
        found.truncate(kept);
    }

    /// Replaces `found` with the bodies that may be within `margin` of this one, planes included, rising. Leaves out
    /// `known`, which may be [`Body::NONE`].
    #[inline]
    pub(super) fn find_near(&self, index: u32, known: u32, margin: f64, found: &mut Vec<u32>) {
        let body: &Body = &self.bodies[index];
        let aabb = self.swept_box(body, 0.0).padded(margin);
        self.find_roughly(&aabb, found);
        let (centre, radius) = (self.motion(index)[0], self.tracks[index].radius);
        let slack = radius + margin + tolerance::touching(radius, centre.abs().max_element());
        let mut kept = 0;
        for at in 0..found.len() {
            let (other, reach) = (found[at], (self.tracks[found[at]].radius + slack) * (1.0 + SEAM));
            found[kept] = other;
            let is_near = self.motion(other)[0].distance_squared(centre) <= reach * reach;
            kept += usize::from(is_near & (other != index) & (other != known));
        }
        found.truncate(kept);
        found.retain(|&other| self.broad.boxes()[other as usize].overlaps(&aabb));
        let (centre, half) = (aabb.centre(), aabb.size() * 0.5);
        let walls = self.walls.iter().filter(|wall| wall.may_touch(centre, half) && wall.body != known);
        found.extend(walls.map(|wall| wall.body));
        found.sort_unstable();
    }
}
