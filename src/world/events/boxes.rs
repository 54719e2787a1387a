//! The box that covers a body until its next event, and how far ahead that should be.

use crate::body::Body;
use crate::math::tolerance::{self, SEAM};
use crate::math::{Aabb, Vec3, greater, lesser};
use crate::world::World;

/// A body that finds more neighbours than this on average halves its reach. One whose box runs out with fewer than
/// [`SPARSE`] doubles it. The band is wide, so that like bodies keep like boxes and share a grid.
const DENSE: f32 = 24.0;
const SPARSE: f32 = 1.0;
/// The weight of the latest count in the running mean.
const RECENT: f32 = 0.375;
/// A body counts its neighbours in one plan out of this many.
const CENSUS: u8 = 8;
/// The first reach is the mean spacing of the bodies, kept within these multiples of the radius.
const FIRST_REACH: (f64, f64) = (2.0, 64.0);
/// A pass over all the bodies pays when more than one in this many is new.
const NEWCOMER_SHARE: usize = 16;
/// The least reach, in radii, and the greatest, in metres.
const LEAST_REACH: f64 = 0.5;
const GREATEST_REACH: f32 = 1e12;
/// Most boxes of one body in a tick, however fast it is.
const MAX_BOXES: f64 = 1024.0;
/// A held body's box reaches this share of its size beyond it: half the gap at which the solver takes a pair.
const SOLVER_MARGIN: f64 = 0.05;
/// It is then widened by this share of its radius, and by its travel in this many ticks, so that it lasts.
const HELD_SLACK: f64 = 0.1;
const HELD_LEAD: f64 = 2.0;

/// What a body's boxes from now on have in common.
pub(super) struct Course {
    /// Its centre, velocity and acceleration.
    pub motion: [Vec3; 3],
    field: f64,
    /// Covers seams and rounding.
    pub margin: f64,
}

impl Course {
    /// As [`World::swept_box`].
    #[inline(always)]
    pub fn box_for(&self, world: &World, body: &Body, duration: f64) -> Aabb {
        let [centre, velocity, acceleration] = self.motion;
        let track = Aabb::of_parabola(centre, velocity, acceleration, duration);
        // A field meets a dynamic body at its bounding sphere.
        if body.ball || self.field >= body.radius || (world.fields.slots.count() > 0 && body.is_dynamic()) {
            return track.padded(greater(body.radius, self.field) + self.margin);
        }
        let field = if self.field > 0.0 { track.padded(self.field) } else { Aabb::EMPTY };
        world.swept_outline(body, centre, &track, duration).union(&field).padded(self.margin)
    }
}

impl World {
    /// How long a body that is not held takes to cover its reach along any axis.
    #[inline]
    pub(super) fn reach_time(&self, index: u32, velocity: Vec3, acceleration: Vec3) -> f64 {
        let (reach, speed) = (f64::from(self.plans[index as usize].reach), velocity.abs().max_element());
        let time = match acceleration.abs().max_element() {
            0.0 => reach / speed,
            rate => 2.0 * reach / (speed + (speed * speed + 2.0 * rate * reach).sqrt()),
        };
        if time * self.clock.rate * MAX_BOXES > 1.0 { time } else { self.clock.period() / MAX_BOXES }
    }

    /// Gives a body its first reach, if it has none.
    #[inline]
    pub(super) fn start_reach(&mut self, index: u32) {
        if self.plans[index as usize].reach == 0.0 {
            let reach = self.first_reach(index, self.first_spacing());
            (self.plans[index as usize].reach, self.plans[index as usize].crowd) = (reach, (DENSE * SPARSE).sqrt());
        }
    }

    fn first_reach(&self, index: u32, spacing: f64) -> f32 {
        let radius = self.tracks[index].radius.max(tolerance::LEAST_SIZE);
        // Among a few bodies a long look costs little, and saves events.
        let spacing = if self.plans.len() <= DENSE as usize { f64::INFINITY } else { spacing };
        spacing.clamp(FIRST_REACH.0 * radius, FIRST_REACH.1 * radius) as f32
    }

    /// Moves the boxes of new bodies to the grids that their first plans will use. Otherwise each of those plans would
    /// search the fine cells that suit the others' present boxes. This changes no result.
    pub(super) fn file_newcomers(&mut self) {
        if std::mem::take(&mut self.scratch.newcomers) * NEWCOMER_SHARE <= self.plans.len() {
            return;
        }
        let spacing = self.first_spacing();
        for index in 0..self.plans.len() as u32 {
            if self.plans[index as usize].reach == 0.0
                && !self.tracks.mark(index).is_held()
                && self.bodies[index].moves()
            {
                let usual = 2.0 * self.tracks[index].radius + f64::from(self.first_reach(index, spacing));
                self.broad.set(index, &{ self.broad.boxes()[index as usize] }, usual);
            }
        }
    }

    /// The side of the cube, square or segment that each body would have if they filled their spread evenly.
    fn first_spacing(&self) -> f64 {
        let (size, count) = (self.spread.size().max(Vec3::ZERO), self.bodies.slots.count() as f64);
        let widest_area = (size * Vec3::new(size.y, size.z, size.x)).max_element();
        libm::cbrt(size.element_product() / count).max((widest_area / count).sqrt()).max(size.max_element() / count)
    }

    /// Counts a plan, and says whether it is one that counts its neighbours. That takes reading their boxes.
    #[inline]
    pub(super) fn takes_census(&mut self, index: u32) -> bool {
        let plan = &mut self.plans[index as usize];
        plan.looks = plan.looks.wrapping_add(1);
        plan.looks.wrapping_add(index as u8).is_multiple_of(CENSUS) || plan.crowd < SPARSE
    }

    /// Notes how many of the nearby bodies in `slot` are really in a plan's box.
    pub(super) fn note_crowd(&mut self, index: u32, aabb: &Aabb, slot: Option<usize>) {
        let plan = &mut self.plans[index as usize];
        let found = slot.map_or(&[][..], |slot| self.scratch.nearby.list(slot));
        let neighbours =
            found.iter().filter(|&&other| other != index && self.broad.boxes()[other as usize].overlaps(aabb));
        plan.crowd += RECENT * (neighbours.count() as f32 - plan.crowd);
        if plan.crowd > DENSE && f64::from(plan.reach) > 2.0 * LEAST_REACH * self.bodies[index].radius {
            (plan.reach, plan.crowd) = ((0.5 * plan.reach).max(f32::MIN_POSITIVE), 0.5 * DENSE);
        }
    }

    #[inline]
    pub(super) fn widen_reach(&mut self, index: u32) {
        let plan = &mut self.plans[index as usize];
        if plan.crowd < SPARSE && plan.reach < GREATEST_REACH {
            plan.reach *= 2.0;
        }
    }

    /// A box that holds the body and its field from now until `duration` has passed. That is finite, or the body still.
    #[inline]
    pub(in crate::world) fn swept_box(&self, body: &Body, duration: f64) -> Aabb {
        self.course(body, body.path.motion_at(self.clock.time)).box_for(self, body, duration)
    }

    /// `motion` is the body's now.
    #[inline(always)]
    pub(super) fn course(&self, body: &Body, motion: [Vec3; 3]) -> Course {
        let magnitude = motion[0].abs().max_element() + motion[1].abs().max_element() * self.clock.time;
        let size = lesser(body.size, greater(body.radius, tolerance::LEAST_SIZE));
        let field = if body.extras == 0 { 0.0 } else { self.field_radius(body) };
        Course { motion, field, margin: SEAM * size + tolerance::touching(0.0, magnitude) }
    }

    /// Holds a body that is no ball while its centre stays in `track`.
    fn swept_outline(&self, body: &Body, centre: Vec3, track: &Aabb, duration: f64) -> Aabb {
        let outline = self.shape_of(body).bounds(&body.outline_at(self.clock.time));
        let (path, sphere) = (&body.path, track.padded(body.radius));
        let swing = if path.turns() { (path.spin.length() * duration).min(2.0) * body.radius } else { 0.0 };
        let min = (outline.min - centre + track.min - swing).max(sphere.min);
        let max = (outline.max - centre + track.max + swing).min(sphere.max);
        Aabb { min, max }
    }

    /// Makes sure that a held body's box covers its chord, and the tick after at its true velocity, which the solver may
    /// need to look at. Returns whether the box changed.
    #[inline]
    pub(super) fn fit_held_box(&mut self, index: u32) -> bool {
        let (body, period) = (&self.bodies[index], self.clock.period());
        let (velocity, spin) = body.velocities_at(body.until);
        let swing = if body.ball { 0.0 } else { (spin.abs().element_sum() * period).min(1.0) * body.radius };
        let chord = self.swept_box(body, self.clock.tick_time - self.clock.time);
        let travel = (velocity + self.def.gravity * period) * period;
        let needed = stretched(&chord, travel).padded(SOLVER_MARGIN * body.size + swing);
        let wanted = stretched(&needed, velocity * (HELD_LEAD * period)).padded(HELD_SLACK * body.radius);
        let present = &self.broad.boxes()[index as usize];
        // A box that was stretched for a fall would keep finding too much after the landing.
        let is_loose = (present.size() - wanted.size()).max_element() > body.radius.max(body.size);
        if present.contains(&needed) && !is_loose {
            return false;
        }
        self.broad.set(index, &wanted, 0.0);
        true
    }
}

#[inline]
fn stretched(aabb: &Aabb, by: Vec3) -> Aabb {
    Aabb { min: aabb.min + by.min(Vec3::ZERO), max: aabb.max + by.max(Vec3::ZERO) }
}
