//! Soft fields at work. Each pair that a field pushes apart takes its own steps, as short as its stiffness needs.
//!
//! Each call that changes a force returns the pair, whose bodies then need new paths.

use super::{Fields, Immersion};
use crate::body::Mode;
use crate::math::Vec3;
use crate::report::{Event, EventKind, Log};
use crate::respond::{FieldLaw, FieldStep};
use crate::scene::Scene;
use crate::schedule::{Due, LONGEST_LOOK, Next};
use crate::solver::MOST_PARTS;
/// Steps of one pair in a tick, enough for four passes through a field. After that it takes one calm step to the tick.
const MAX_STEPS: u32 = 128;
/// The last step is aimed this much past the field's edge, so that it is the last.
const OVERSHOOT: f64 = 1.001;
/// A body at rest is not disturbed by a change of force under this share.
const SLIGHT_CHANGE: f64 = 1e-6;
/// A field gives back only the work that was done on it. So that nothing stays sunk in it, each tick it may add this
/// share of the pair's mass times the square of the speed that would part them in a tick.
const CREEP: f64 = 0.02;

impl Fields {
    pub fn predict_immersion(&self, scene: Scene, a: u32, b: u32, end: f64) -> Next {
        let Some(law) = self.law(scene.bodies, a, b).filter(|_| self.pairs.get(a, b).is_none()) else {
            return Next::NEVER;
        };
        let (first, second, now) = (&scene.bodies[a], &scene.bodies[b], scene.clock.time);
        let (approach, tolerance) = (scene.approach(first, second), scene.tolerance(first, second));
        let time = if approach.position.length() < law.range - 2.0 * tolerance {
            Some(0.0)
        } else {
            approach.reaches_sphere(law.range, (end - now).min(LONGEST_LOOK), tolerance)
        };
        time.map_or(Next::NEVER, |time| Next { time: (now + time).min(end), partner: b, due: Due::Immerse })
    }

    /// Begins a pair's immersion, if it has a field and has none yet.
    pub fn immerse(&mut self, scene: Scene, log: &mut Log, a: u32, b: u32) -> Option<[u32; 2]> {
        let law = self.law(scene.bodies, a, b).filter(|_| self.pairs.get(a, b).is_none())?;
        let bodies = [a.min(b), a.max(b)];
        let position = offset(scene, bodies);
        let immersion = Immersion { bodies, position, stored: law.energy(position.length()), ..Immersion::VACANT };
        let index = self.free_immersions.pop().unwrap_or_else(|| {
            self.immersions.push(immersion);
            self.immersions.len() as u32 - 1
        });
        self.immersions[index as usize] = immersion;
        self.pairs.set(a, b, Some(index));
        self.record(scene, log, EventKind::FieldEntered, bodies, 0.0);
        self.push_apart(scene, index, &law)
    }

    /// Takes the step that is due.
    pub fn step(&mut self, scene: Scene, log: &mut Log) -> Option<[u32; 2]> {
        let index = self.queue.first();
        let immersion = &mut self.immersions[index as usize];
        let (bodies, tick, was_calm) = (immersion.bodies, scene.clock.tick as u32, immersion.steps >= MAX_STEPS);
        immersion.steps =
            if std::mem::replace(&mut immersion.steps_tick, tick) == tick { immersion.steps + 1 } else { 0 };
        let Some(law) = self.law(scene.bodies, bodies[0], bodies[1]) else { return Some(self.end(scene, log, index)) };
        let position = offset(scene, bodies);
        let (immersion, stored) = (&mut self.immersions[index as usize], law.energy(position.length()));
        if was_calm || law.damping > 0.0 || immersion.absorbed < 0.0 {
            let lost = immersion.stored - stored - immersion.force.dot(position - immersion.position);
            // What the field gains in any other step is the work of an edit.
            let least = if was_calm { f64::NEG_INFINITY } else { immersion.absorbed.min(0.0) };
            immersion.absorbed = (immersion.absorbed + lost).max(least);
        }
        (immersion.position, immersion.stored) = (position, stored);
        if position.length() > law.range {
            Some(self.end(scene, log, index))
        } else {
            self.push_apart(scene, index, &law)
        }
    }

    /// Chooses the force and the length of a pair's next step.
    fn push_apart(&mut self, scene: Scene, index: u32, law: &FieldLaw) -> Option<[u32; 2]> {
        let (immersion, clock, now) = (self.immersions[index as usize], scene.clock, scene.clock.time);
        let pair = immersion.bodies.map(|body| &scene.bodies[body]);
        let [first, second] = pair.map(|body| {
            let solved = if let Mode::Held(lead) = body.mode { lead.to_come(1.0)[0] } else { Vec3::ZERO };
            (body.velocities_at(now).0, body.path.acceleration + solved)
        });
        let (calm, mut softness) = (immersion.steps >= MAX_STEPS, 0.0);
        for (body, index) in pair.iter().zip(immersion.bodies) {
            // Other fields push the same bodies in a calm step, so each counts on only its share of their mass.
            softness += body.inertia.inverse_mass * if calm { self.pairs.partners(index).count() as f64 } else { 1.0 };
        }
        let acceleration = second.1 - first.1 - immersion.force * softness;
        let step = FieldStep { position: immersion.position, velocity: second.0 - first.0, acceleration, softness };
        let is_still = !pair[0].moves() && !pair[1].moves() && immersion.force != Vec3::ZERO;
        let mut duration = law.step_length(&step).min(clock.period());
        let time = if calm || is_still {
            clock.next_on_grid(1.0)
        } else if pair[0].is_held() || pair[1].is_held() {
            // The solver's steps lie on a grid, and a held body's must end with this one.
            clock.next_on_grid(((clock.period() / duration).ceil() as u32).min(MOST_PARTS).next_power_of_two().into())
        } else {
            let (from, to) = (step.position.length(), step.end(law.force(&step, duration, calm), duration).length());
            if to > law.range && from < law.range && step.position.dot(step.velocity) > 0.0 {
                duration *= (OVERSHOOT * (law.range - from) / (to - from)).clamp(OVERSHOOT - 1.0, 1.0);
            }
            (now + duration).max(now.next_up())
        };
        let is_long = calm || time - now > 2.0 * law.step_length(&step) && !is_still;
        let mut force = law.force(&step, time - now, is_long);
        for side in (0..2).filter(|&side| is_long && pair[side].is_held()) {
            // It may be up against a wall, and then nothing but the other body would take the force out of the field.
            let softness = pair[1 - side].inertia.inverse_mass;
            let acceleration = second.1 - first.1 - immersion.force * softness;
            let blocked = law.force(&FieldStep { acceleration, softness, ..step }, time - now, true);
            force = if blocked.length_squared() < force.length_squared() { blocked } else { force };
        }
        if immersion.absorbed < 0.0 && softness > 0.0 {
            // A calm step that was cut short has let the pair sink in for less work than the field stores.
            let speed = (law.range - step.position.length()) * clock.rate;
            let creep = CREEP * speed * speed / softness * (time - now) * clock.rate;
            force = step.within(force, time - now, (immersion.stored + immersion.absorbed).max(0.0) + creep);
        }
        self.set_time(index, time);
        (!is_still || force.distance(immersion.force) > SLIGHT_CHANGE * immersion.force.length()).then(|| {
            self.immersions[index as usize].force = force;
            immersion.bodies
        })
    }

    fn end(&mut self, scene: Scene, log: &mut Log, index: u32) -> [u32; 2] {
        let Immersion { bodies, absorbed, .. } = self.immersions[index as usize];
        self.set_time(index, f64::INFINITY);
        self.pairs.set(bodies[0], bodies[1], None);
        self.free_immersions.push(index);
        self.record(scene, log, EventKind::FieldLeft, bodies, absorbed.max(0.0));
        bodies
    }

    /// Ends one of a body's immersions, if it has any.
    pub fn end_one(&mut self, scene: Scene, log: &mut Log, body: u32) -> Option<[u32; 2]> {
        let (_, index) = self.pairs.partners(body).next()?;
        Some(self.end(scene, log, index))
    }

    /// Records an event for each of the pair's fields.
    fn record(&self, scene: Scene, log: &mut Log, kind: EventKind, [a, b]: [u32; 2], value: f64) {
        for (carrier, other) in [(a, b), (b, a)] {
            if let Some((field, _)) = self.field_of(scene.bodies, &scene.bodies[carrier]) {
                let event = Event { field: self.slots.id(field), value, ..Event::now(scene, kind, carrier, other) };
                log.record(scene.bodies, event);
            }
        }
    }
}

/// The second body's centre from the first's.
fn offset(scene: Scene, [a, b]: [u32; 2]) -> Vec3 {
    scene.approach(&scene.bodies[b], &scene.bodies[a]).position
}
