//! The boxes of new bodies.

use super::Broad;
use crate::body::Bodies;
use crate::math::{Aabb, Vec3, tolerance};

use crate::schedule::Schedule;
/// The first reach is the mean spacing of the bodies, kept within these multiples of the radius.
const FIRST_REACH: (f64, f64) = (2.0, 64.0);
/// A pass over all the bodies pays when more than one in this many is new.
const NEWCOMER_SHARE: usize = 16;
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
}

fn reach_for(bodies: &Bodies, index: u32, spacing: f64) -> f32 {
    let radius = bodies.tracks()[index].radius.max(tolerance::LEAST_SIZE);
    spacing.clamp(FIRST_REACH.0 * radius, FIRST_REACH.1 * radius) as f32
}
