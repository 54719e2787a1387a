//! The boxes of new bodies and of held ones.

use super::Broad;
use crate::body::{Bodies, Mode};
use crate::math::{Aabb, Vec3, tolerance};
use crate::scene::Scene;
use crate::schedule::Schedule;
/// The first reach is the mean spacing of the bodies, kept within these multiples of the radius.
const FIRST_REACH: (f64, f64) = (2.0, 64.0);
/// A pass over all the bodies pays when more than one in this many is new.
const NEWCOMER_SHARE: usize = 16;
/// A held body's box reaches this share of its size beyond it: half the gap at which the solver takes a pair.
const SOLVER_MARGIN: f64 = 0.05;
/// It is then widened by this share of its radius, and by its travel in this many ticks, so that it lasts.
const HELD_SLACK: f64 = 0.1;
const HELD_LEAD: f64 = 1.5;
/// Among this many bodies a long look costs little, and saves events.
const SPARSE_WORLD: usize = 24;

impl Broad {
    /// Makes room for a body that has just been added, and is not in play yet.
    pub fn admit(&mut self, index: u32) {
        self.newcomers += 1;
        self.set(index, &Aabb::EMPTY, 0.0);
    }

    pub fn spread(&self) -> &Aabb {
        &self.spread
    }

    /// Notes where dynamic bodies have been put.
    pub fn spread_to(&mut self, places: &Aabb) {
        self.spread = self.spread.union(places);
    }

    /// How far ahead a new body looks, in m.
    pub fn first_reach(&self, bodies: &Bodies, index: u32) -> f32 {
        reach_for(bodies, index, self.spacing(bodies))
    }

    /// Moves the boxes of new bodies to the grids that their first plans will use. Otherwise each of those plans would
    /// search the fine cells that suit the others' present boxes. This changes no result.
    pub fn file_newcomers(&mut self, bodies: &Bodies, schedule: &Schedule) {
        if std::mem::take(&mut self.newcomers) * NEWCOMER_SHARE <= self.boxes.len() {
            return;
        }
        let spacing = self.spacing(bodies);
        for index in 0..self.boxes.len() as u32 {
            if schedule.plan(index).reach == 0.0 && !bodies.tracks().mark(index).is_held() && bodies[index].moves() {
                let usual = 2.0 * bodies.tracks()[index].radius + f64::from(reach_for(bodies, index, spacing));
                self.set(index, &{ self.boxes[index as usize] }, usual);
            }
        }
    }

    /// The side of the cube, square or segment that each body would have if they filled their spread evenly.
    fn spacing(&self, bodies: &Bodies) -> f64 {
        if self.boxes.len() <= SPARSE_WORLD {
            return f64::INFINITY;
        }
        let (size, count) = (self.spread.size().max(Vec3::ZERO), bodies.slots().count() as f64);
        let widest_area = (size * Vec3::new(size.y, size.z, size.x)).max_element();
        libm::cbrt(size.element_product() / count).max((widest_area / count).sqrt()).max(size.max_element() / count)
    }

    /// Makes sure that a held body's box covers its chord, and the tick after at its true velocity, which the solver may
    /// need to look at. Returns whether the box changed.
    #[inline]
    pub fn fit_held_box(&mut self, scene: Scene, index: u32) -> bool {
        let (body, period) = (&scene.bodies[index], scene.clock.period());
        let lead = if let Mode::Held(lead) = &body.mode { [lead.velocity, lead.spin] } else { [Vec3::ZERO; 2] };
        let velocity = body.path.velocity + lead[0];
        let swing = if body.ball {
            0.0
        } else {
            ((body.path.spin.length() + lead[1].length()) * period).min(1.0) * body.radius
        };
        let chord = scene.swept_box(body, body.until - scene.clock.time);
        let travel = velocity * period;
        // Its forces may or may not be met by its contacts.
        let needed = stretched(&stretched(&chord, travel), scene.bodies.gravity() * (period * period))
            .padded(SOLVER_MARGIN * body.size + swing);
        let wanted = stretched(&needed, velocity * (HELD_LEAD * period)).padded(HELD_SLACK * body.radius);
        let present = &self.boxes()[index as usize];
        // A box that was stretched for a fall would keep finding too much after the landing.
        let is_loose = (present.size() - wanted.size()).max_element() > body.radius.max(body.size);
        if present.contains(&needed) && !is_loose {
            return false;
        }
        self.set(index, &wanted, 0.0);
        true
    }
}

fn reach_for(bodies: &Bodies, index: u32, spacing: f64) -> f32 {
    let radius = bodies.tracks()[index].radius.max(tolerance::LEAST_SIZE);
    spacing.clamp(FIRST_REACH.0 * radius, FIRST_REACH.1 * radius) as f32
}

#[inline]
fn stretched(aabb: &Aabb, by: Vec3) -> Aabb {
    Aabb { min: aabb.min + by.min(Vec3::ZERO), max: aabb.max + by.max(Vec3::ZERO) }
}
