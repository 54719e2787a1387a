//! Soft fields at work. Each pair that a field pushes apart takes its own steps, as short as its stiffness needs.

use super::plan::LONGEST_LOOK;
use super::relation::Relation;
use crate::body::{Body, Lead, Mode, Path};
use crate::math::Vec3;
use crate::math::tolerance::DEEPEST;
use crate::respond::{FieldLaw, FieldStep};
use crate::world::store::{Due, Immersion, Next};
use crate::world::{Event, EventKind, Field, World};

/// Steps of one pair in a tick, enough for four passes through a field. After that it takes one calm step to the tick.
const MAX_STEPS: u32 = 128;
/// The last step is aimed this much past the field's edge, so that it is the last.
const OVERSHOOT: f64 = 1.001;
/// A body at rest is not disturbed by a change of force under this share.
const SLIGHT_CHANGE: f64 = 1e-6;
/// A held body's chord may stray from its true motion until that is worth this share of its energy and the spring's.
const STRAY_WORK: f64 = 1e-3;

impl World {
    #[inline]
    fn field_of(&self, body: &Body) -> Option<(u32, Field)> {
        let index = if body.extras == 0 { None } else { self.bodies.extras(body).field }?;
        Some((index, self.fields.items[index as usize].1))
    }

    /// Zero if it has none.
    #[inline]
    pub(in crate::world) fn field_radius(&self, body: &Body) -> f64 {
        self.field_of(body).map_or(0.0, |(_, field)| field.radius)
    }

    #[inline]
    pub(super) fn is_pushed_by_field(&self, index: u32) -> bool {
        self.bodies.extras(&self.bodies[index]).field_force != Vec3::ZERO
    }

    /// The part of the fields' push on a held body that bends its chord, rather than being given to the solver.
    ///
    /// The solver can balance a steady push against contacts and joints, but holds it for a whole tick. So it gets only
    /// as much as moves the body a little in that time.
    #[inline]
    pub(super) fn sudden_push(&self, body: &Body) -> Vec3 {
        match self.bodies.extras(body).field_force {
            Vec3::ZERO => Vec3::ZERO,
            force => {
                let push = force * body.inertia.linear();
                push - push.clamp_length_max(DEEPEST * body.size * self.clock.rate * self.clock.rate)
            }
        }
    }

    /// The spring between two bodies, if they have one.
    fn field_law(&self, a: u32, b: u32) -> Option<FieldLaw> {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let alone = |field: Field, other: &Body| {
            let Field { radius, stiffness, damping } = field;
            other.is_dynamic().then_some(FieldLaw { range: radius + other.radius, stiffness, damping })
        };
        let law = match (self.field_of(first), self.field_of(second)) {
            (None, None) => None,
            (Some((_, field)), None) => alone(field, second),
            (None, Some((_, field))) => alone(field, first),
            (Some((_, p)), Some((_, q))) => {
                // In series each takes a share of the overlap, and damps by the square of its share.
                let share = q.stiffness / (p.stiffness + q.stiffness);
                let damping = p.damping * share * share + q.damping * (1.0 - share) * (1.0 - share);
                Some(FieldLaw { range: p.radius + q.radius, stiffness: p.stiffness * share, damping })
            }
        };
        law.filter(|_| !first.sensor && !second.sensor && self.intended_relation(a, b) != Relation::None)
    }

    pub(super) fn predict_immersion(&self, a: u32, b: u32, end: f64) -> Next {
        let Some(law) = self.field_law(a, b).filter(|_| self.fields.pairs.get(a, b).is_none()) else {
            return Next::NEVER;
        };
        let (first, second, now) = (&self.bodies[a], &self.bodies[b], self.clock.time);
        let (approach, tolerance) = (self.approach(first, second), self.tolerance(first, second));
        let time = if approach.position.length() < law.range - 2.0 * tolerance {
            Some(0.0)
        } else {
            approach.reaches_sphere(law.range, (end - now).min(LONGEST_LOOK), tolerance)
        };
        time.map_or(Next::NEVER, |time| Next { time: (now + time).min(end), partner: b, due: Due::Immerse })
    }

    pub(super) fn immerse(&mut self, a: u32, b: u32) {
        let Some(law) = self.field_law(a, b).filter(|_| self.fields.pairs.get(a, b).is_none()) else { return };
        let bodies = [a.min(b), a.max(b)];
        let position = self.approach(&self.bodies[bodies[1]], &self.bodies[bodies[0]]).position;
        let stored = law.energy(position.length());
        let immersion = Immersion {
            bodies,
            time: 0.0,
            force: Vec3::ZERO,
            position,
            stored,
            absorbed: 0.0,
            steps_tick: 0,
            steps: 0,
        };
        let index = self.fields.free_immersions.pop().unwrap_or_else(|| {
            self.fields.immersions.push(immersion);
            self.fields.immersions.len() as u32 - 1
        });
        self.fields.immersions[index as usize] = immersion;
        self.fields.pairs.set(a, b, Some(index));
        self.record_fields(EventKind::FieldEntered, bodies, 0.0);
        self.push_apart(index, &law);
    }

    pub(super) fn step_immersion(&mut self, index: u32) {
        let immersion = &mut self.fields.immersions[index as usize];
        let (bodies, tick) = (immersion.bodies, self.clock.tick as u32);
        immersion.steps =
            if std::mem::replace(&mut immersion.steps_tick, tick) == tick { immersion.steps + 1 } else { 0 };
        let Some(law) = self.field_law(bodies[0], bodies[1]) else { return self.end_immersion(index) };
        let position = self.approach(&self.bodies[bodies[1]], &self.bodies[bodies[0]]).position;
        let (immersion, stored) = (&mut self.fields.immersions[index as usize], law.energy(position.length()));
        if law.damping > 0.0 {
            immersion.absorbed += immersion.stored - stored - immersion.force.dot(position - immersion.position);
        }
        (immersion.position, immersion.stored) = (position, stored);
        if position.length() > law.range { self.end_immersion(index) } else { self.push_apart(index, &law) }
    }

    /// Chooses the force and the length of a pair's next step.
    fn push_apart(&mut self, index: u32, law: &FieldLaw) {
        let (immersion, now) = (self.fields.immersions[index as usize], self.clock.time);
        let pair = immersion.bodies.map(|body| &self.bodies[body]);
        if pair.iter().any(|body| body.frozen) {
            // The push waits with the frozen body, and so must the other.
            self.fields.set_time(index, self.clock.tick_time.max(now).next_up());
            return self.freeze_pair(immersion.bodies[0], immersion.bodies[1]);
        }
        immersion.bodies.into_iter().for_each(|body| self.straighten_chord(body, &immersion, law));
        let pair = immersion.bodies.map(|body| &self.bodies[body]);
        let [first, second] = pair.map(|body| {
            let solved = if let Mode::Held(lead) = body.mode { lead.to_come(1.0)[0] } else { Vec3::ZERO };
            (body.state_at(now).velocity, body.path.acceleration + solved)
        });
        let softness = pair[0].inertia.inverse_mass + pair[1].inertia.inverse_mass;
        let acceleration = second.1 - first.1 - immersion.force * softness;
        let mut step = FieldStep { position: immersion.position, velocity: second.0 - first.0, acceleration, softness };
        let (to_tick, calm) = (self.clock.next_on_grid(1.0) - now, immersion.steps >= MAX_STEPS);
        let is_still = !pair[0].moves() && !pair[1].moves() && immersion.force != Vec3::ZERO;
        let takes_ticks = calm || is_still;
        let mut duration = if takes_ticks { to_tick } else { law.step_length(&step).min(self.clock.period()) };
        if calm {
            // Other fields push the same bodies in the same step, so each counts on only its share of their mass.
            let sharing = immersion.bodies.map(|body| self.fields.pairs.partners(body).count() as f64);
            step.softness = pair[0].inertia.inverse_mass * sharing[0] + pair[1].inertia.inverse_mass * sharing[1];
            step.acceleration = second.1 - first.1 - immersion.force * step.softness;
        }
        let mut force = law.force(&step, duration, calm);
        let (from, to) = (step.position.length(), step.end(force, duration).length());
        if to > law.range && from < law.range && step.position.dot(step.velocity) > 0.0 && !takes_ticks {
            duration *= (OVERSHOOT * (law.range - from) / (to - from)).clamp(OVERSHOOT - 1.0, 1.0);
            force = law.force(&step, duration, calm);
        }
        let time = if takes_ticks { self.clock.next_on_grid(1.0) } else { (now + duration).max(now.next_up()) };
        self.fields.set_time(index, time);
        if !is_still || force.distance(immersion.force) > SLIGHT_CHANGE * immersion.force.length() {
            self.fields.immersions[index as usize].force = force;
            immersion.bodies.into_iter().for_each(|body| self.sum_field_forces(body));
        }
    }

    /// Puts a held body on its true parabola, if a field is about to do much work on the difference.
    ///
    /// The spring is wound by the chord, but works on the true motion. Any gap between the two is energy from nowhere.
    fn straighten_chord(&mut self, index: u32, immersion: &Immersion, law: &FieldLaw) {
        let (body, now) = (&self.bodies[index], self.clock.time);
        let Mode::Held(lead) = body.mode else { return };
        let (mut state, left) = (body.state_at(now), self.clock.tick_time - now);
        // What the solver has in store beyond a fall would become a gain once the field has turned the body round.
        let rate = lead.rates[0] - lead.rates[0].clamp_length_max(self.def.gravity.length() as f32);
        let stray = (state.velocity + rate.as_dvec3() * left - body.path.velocity_at(now)) * left;
        let outward = immersion.position.normalize_or_zero();
        let depth = stray.dot(outward).abs().max(rate.as_dvec3().dot(outward).abs() * left * left);
        let error = depth * (immersion.force.length() + 0.5 * law.stiffness * depth);
        if error > STRAY_WORK * (immersion.stored + body.inertia.kinetic_energy(&state)) {
            state.velocity += rate.as_dvec3() * left;
            let acceleration = body.path.acceleration + (lead.rates[0] - rate).as_dvec3();
            let (spin, rates) = (lead.to_come(left)[1], [glam::Vec3::ZERO, lead.rates[1]]);
            let path = Path { acceleration, ..Path::steady(now, &state) };
            self.set_chord(index, &path, Lead { velocity: Vec3::ZERO, spin, rates });
            self.solver.keep_awake(index);
            self.request_plan(index);
        }
    }

    pub(in crate::world) fn end_immersion(&mut self, index: u32) {
        let Immersion { bodies, absorbed, .. } = self.fields.immersions[index as usize];
        self.fields.set_time(index, f64::INFINITY);
        self.fields.pairs.set(bodies[0], bodies[1], None);
        self.fields.free_immersions.push(index);
        self.record_fields(EventKind::FieldLeft, bodies, absorbed.max(0.0));
        bodies.into_iter().for_each(|body| self.sum_field_forces(body));
    }

    /// Ends all of a body's immersions. Those that still apply begin again when it is planned.
    pub(in crate::world) fn end_immersions(&mut self, body: u32) {
        while let Some((_, immersion)) = { self.fields.pairs.partners(body).next() } {
            self.end_immersion(immersion);
        }
    }

    /// Records an event for each of the pair's fields.
    pub(in crate::world) fn record_fields(&mut self, kind: EventKind, [a, b]: [u32; 2], value: f64) {
        for (carrier, other) in [(a, b), (b, a)] {
            if let Some((field, _)) = self.field_of(&self.bodies[carrier]) {
                self.record(Event { field: self.fields.slots.id(field), value, ..self.event(kind, carrier, other) });
            }
        }
    }

    /// Gives a body the path that the present forces of its immersions call for.
    fn sum_field_forces(&mut self, index: u32) {
        if !self.bodies[index].is_dynamic() {
            return;
        }
        let forces = self.fields.pairs.partners(index).map(|(other, immersion)| {
            self.fields.immersions[immersion as usize].force * if other < index { 1.0 } else { -1.0 }
        });
        let (force, now) = (forces.sum::<Vec3>(), self.clock.time);
        let change = force - self.bodies.extras(&self.bodies[index]).field_force;
        self.bodies.edit_extras(index, |extras| extras.field_force = force);
        self.wake_island(index);
        let body = &self.bodies[index];
        if !body.is_held() {
            self.restart(index, &body.state_at(now));
        } else if !body.frozen {
            // The solver takes the force from the next tick on. Until then the change bends the chord.
            let acceleration = body.path.acceleration + change * body.inertia.linear();
            let path = Path { acceleration, ..Path::steady(now, &body.path.state_at(now)) };
            self.set_path(index, &path, body.until, body.mode);
            self.request_plan(index);
        }
    }
}
