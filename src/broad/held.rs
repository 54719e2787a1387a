//! The boxes of held bodies, which outlast their chords.

use super::Broad;
use crate::body::{Body, Mode};
use crate::math::{Aabb, Vec3, greater, lesser};
use crate::scene::Scene;

/// A held body's box reaches this share of its size beyond it: half the gap at which the solver takes a pair.
const SOLVER_MARGIN: f64 = 0.05;
/// It is then widened by this share of its radius, and by its travel in this many ticks, so that it lasts.
const HELD_SLACK: f64 = 0.1;
const HELD_LEAD: f64 = 1.5;
/// While a body uses up its room, the box that it wants shrinks by under this many times as much.
const SHRINKING: f64 = 10.0;

/// What a held body needs of its box: that it covers its chord, and the tick after at its true velocity.
pub struct Fit<'a> {
    scene: Scene<'a>,
    body: &'a Body,
    /// Of that tick: how far its centre goes, and how far its turning moves its outline, in m.
    travel: Vec3,
    swing: f64,
    /// A bound on how far its chord moves the sides of its least box, in m.
    moved: f64,
}

impl<'a> Fit<'a> {
    /// `None` if the body is not held.
    #[inline]
    pub fn of(scene: Scene<'a>, body: &'a Body) -> Option<Self> {
        let Mode::Held(lead) = &body.mode else { return None };
        let (period, left) = (scene.clock.period(), body.until - scene.clock.time);
        let [spin, ahead] = if body.ball { [0.0; 2] } else { [body.path.spin.length(), lead.spin.length()] };
        let (travel, swing) = ((body.path.velocity + lead.velocity) * period, lesser((spin + ahead) * period, 1.0));
        let moved = (body.path.velocity.abs().max_element() + 2.0 * spin * body.radius) * left;
        Some(Self { scene, body, travel, swing: swing * body.radius, moved })
    }

    /// The box that must replace the `present` one, if any. `room` is how far the body may move before that needs
    /// another look, in m. It only saves work, so zero is always right.
    #[inline]
    pub fn spend(&self, room: &mut f32, present: &Aabb) -> Option<Aabb> {
        let stir = self.moved + self.travel.abs().max_element() + self.swing;
        if stir < f64::from(*room) {
            *room = ((f64::from(*room) - self.moved) as f32).next_down();
            return None;
        }
        let Self { scene, body, travel, swing, .. } = *self;
        let (chord, period) = (scene.swept_box(body, body.until - scene.clock.time), scene.clock.period());
        // Its forces may or may not be met by its contacts.
        let needed = stretched(&stretched(&chord, travel), scene.bodies.gravity() * (period * period))
            .padded(SOLVER_MARGIN * body.size + swing);
        let wanted = stretched(&needed, travel * HELD_LEAD).padded(HELD_SLACK * body.radius);
        // A box that was stretched for a fall would keep finding too much after the landing.
        let to_loose = greater(body.radius, body.size) - (present.size() - wanted.size()).max_element();
        let slack = (needed.min - present.min).min(present.max - needed.max).min_element();
        let spare = lesser(0.9 * slack, to_loose / SHRINKING);
        // A field makes its box in other ways.
        *room = if spare > stir && !scene.bodies.any_has_field() { spare as f32 } else { 0.0 };
        (slack < 0.0 || to_loose < 0.0).then_some(wanted)
    }
}

/// Some bodies whose boxes change in one tick.
#[derive(Default)]
pub struct Refits {
    /// Each with its new box, and then with where its gains end.
    bodies: Vec<(u32, Aabb, usize)>,
    gains: Vec<u32>,
    found: Vec<u32>,
}

impl Refits {
    pub fn clear(&mut self) {
        self.bodies.clear();
        self.gains.clear();
    }

    pub fn add(&mut self, body: u32, aabb: Aabb) {
        self.bodies.push((body, aabb, 0));
    }

    /// Each body with the neighbours that it has gained, rising. A pair of two such bodies comes once.
    pub fn gains(&self) -> impl Iterator<Item = (u32, &[u32])> {
        let mut first = 0;
        self.bodies.iter().map(move |&(body, _, end)| (body, &self.gains[std::mem::replace(&mut first, end)..end]))
    }
}

/// The boxes that bodies had before this tick's refits.
#[derive(Clone, Debug, Default)]
pub struct Former {
    /// By body, the place of its box among them, or [`Body::NONE`].
    places: Vec<u32>,
    boxes: Vec<(u32, Aabb)>,
}

impl Broad {
    /// Makes sure that a held body's box fits it.
    pub fn fit_held_box(&mut self, scene: Scene, index: u32) {
        let (room, present) = (&mut self.rooms[index as usize], &self.boxes[index as usize]);
        *room = 0.0;
        if let Some(aabb) = Fit::of(scene, &scene.bodies[index]).and_then(|fit| fit.spend(room, present)) {
            self.set(index, &aabb, 0.0);
        }
    }

    /// By body, its box and its room in that.
    pub fn boxes_and_rooms(&mut self) -> (&[Aabb], &mut [f32]) {
        (&self.boxes, &mut self.rooms)
    }

    /// Sets the new boxes, and remembers the old until [`Self::forget_former`].
    pub fn refit(&mut self, refits: &mut Refits) {
        self.former.places.resize(self.boxes.len(), Body::NONE);
        for &(body, aabb, _) in &refits.bodies {
            self.former.places[body as usize] = self.former.boxes.len() as u32;
            self.former.boxes.push((body, self.boxes[body as usize]));
            self.set(body, &aabb, 0.0);
        }
    }

    pub fn find_gains(&self, Refits { bodies, gains, found }: &mut Refits) {
        let former =
            |body: u32| self.former.boxes.get(self.former.places[body as usize] as usize).map(|(_, aabb)| aabb);
        for (body, aabb, end) in bodies {
            let (first, before) = (gains.len(), former(*body).unwrap_or(aabb));
            self.find(aabb, found);
            gains.extend(found.iter().filter(|&&other| match former(other) {
                Some(theirs) => (other > *body) & !theirs.overlaps(before),
                None => !self.boxes[other as usize].overlaps(before),
            }));
            gains[first..].sort_unstable();
            *end = gains.len();
        }
    }

    pub fn forget_former(&mut self) {
        self.former.boxes.drain(..).for_each(|(body, _)| self.former.places[body as usize] = Body::NONE);
    }
}

#[inline]
fn stretched(aabb: &Aabb, by: Vec3) -> Aabb {
    Aabb { min: aabb.min + by.min(Vec3::ZERO), max: aabb.max + by.max(Vec3::ZERO) }
}
