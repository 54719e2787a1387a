//! The forces that a character puts on dynamic bodies: its weight, and its pushes.
//!
//! They are steady, and not an impulse each frame, so the frame rate does not change what they move.

use super::store::MOST_PUSHES;
use super::surroundings::Blow;
use super::{CharacterDef, Gait, Load};
use crate::body::{BodyId, Mode};
use crate::math::Vec3;
use crate::world::World;

/// It bears on the ground with at most this many times its weight, as that stops it.
const HEAVIEST: f64 = 10.0;
/// A change of under this share of its weight does not wake the ground.
const UNCHANGED: f64 = 0.01;

impl World {
    /// Gives a character a new `gait`, with the loads on the `ground` that it will stand on and on what it `pushes`.
    pub(super) fn bear(
        &mut self,
        index: u32,
        mut gait: Gait,
        def: &CharacterDef,
        (ground, pushes): (Option<Blow>, &[Blow]),
        velocity: Vec3,
    ) {
        let before = self.characters.get(index).unwrap_or_default();
        gait.stands = ground.is_some();
        gait.weight = ground.and_then(|ground| self.weight_on(&ground, def, &before, velocity));
        let force = def.push_force / pushes.len().min(MOST_PUSHES) as f64;
        for (load, blow) in gait.pushes.iter_mut().zip(pushes) {
            let way = (-blow.normal).reject_from_normalized(def.up).try_normalize();
            *load = way.map(|way| Load { force, speed: velocity.dot(way), ..self.load_at(blow, way) });
        }
        self.characters.set(index, Some(gait));

        let is_steady = before.weight.zip(gait.weight).is_some_and(|(old, new)| {
            (old.body, old.arm) == (new.body, new.arm) && (new.force - old.force).abs() <= UNCHANGED * new.force
        });
        for load in before.weight.iter().chain(&gait.weight) {
            self.lean_on(load.body, !is_steady);
        }
        for load in gait.pushes.iter().flatten() {
            if before.pushes.iter().flatten().all(|old| old.body != load.body) {
                self.hold(load.body.index());
            }
            self.lean_on(load.body, true);
        }
    }

    /// One of no force, at the speed of its point.
    fn load_at(&self, blow: &Blow, way: Vec3) -> Load {
        let state = self.bodies[blow.body].state_at(self.time());
        let (arm, speed) =
            (state.rotation.conjugate() * (blow.point - state.centre), state.velocity_at(blow.point).dot(way));
        Load { body: self.bodies.id(blow.body), arm, way, force: 0.0, speed }
    }

    /// The force with which the character, and the point of the `ground` under it, fall together.
    ///
    /// What else accelerates that point is taken to be as it was in the last move. So ground that is held up soon bears
    /// the whole weight, and ground that falls bears none.
    fn weight_on(&mut self, ground: &Blow, def: &CharacterDef, before: &Gait, velocity: Vec3) -> Option<Load> {
        let (body, now, down) = (&self.bodies[ground.body], self.time(), -def.up);
        if def.mass == 0.0 || !body.is_dynamic() {
            return None;
        }
        let (mut load, rotation, gravity) =
            (self.load_at(ground, down), body.rotation_at(now), self.def.gravity.dot(down));
        let ease = body.inertia.ease(rotation, rotation * load.arm, down);
        let (together, mut others) = (1.0 / (1.0 / def.mass + ease), 0.0);
        if let Some(old) = before.weight.filter(|old| old.body == load.body && before.times[0] < now) {
            others = (load.speed - old.speed) / (now - before.times[0]) - old.force * ease;
            load.arm = if old.arm.distance(load.arm) < def.skin { old.arm } else { load.arm };
        } else if let closing = velocity.dot(down) - load.speed
            && (closing > 0.0 && !before.stands)
            && self.apply_impulse(load.body, down * (closing * together), Some(ground.point)).is_ok()
        {
            load.speed += closing * together * ease;
        }
        Some(Load { force: ((gravity - others) * together).min(HEAVIEST * def.mass * gravity).max(0.0), ..load })
    }

    /// Sees that the solver has a body under a load, and wakes it if the load `is_new`.
    fn lean_on(&mut self, id: BodyId, is_new: bool) {
        if !self.contains(id) {
            return;
        }
        if !matches!(self.bodies[id.index()].mode, Mode::Held(_) | Mode::Asleep { .. }) {
            self.hold(id.index());
        } else if is_new {
            self.wake_island(id.index());
            self.solver.keep_awake(id.index());
        }
    }

    /// Takes a body's loads off, if it is a character that the caller has moved or changed.
    pub(crate) fn lift_character(&mut self, index: u32) {
        if let Some(gait) = self.characters.get(index) {
            self.characters.set(index, Some(Gait { weight: None, pushes: Default::default(), ..gait }));
            gait.loads().for_each(|load| self.lean_on(load.body, true));
        }
    }
}
