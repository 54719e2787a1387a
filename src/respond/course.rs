//! Following one blow in steps of its impulse (Keller's method), while the other contacts hold.
//!
//! It ends when it has given back e² of the work that compressed it (Stronge's rule). Friction only takes energy, and
//! the other contacts do no work, so it cannot add any.

use super::friction::rubbed;
use super::{ImpactContact, ImpulseBody, Row};
use crate::math::{Mat3, Vec3, greater};

/// The steps in which a blow without friction would be stopped. The error is in proportion to their length, and with
/// these it is under 0.5 % of a ball's speed.
const STEPS: usize = 24;
/// Friction may draw a blow out, or wedge it for good.
const MAX_STEPS: usize = 8 * STEPS;
/// Over the contacts, in the first step. Each later one starts from the impulses of the last, and has one.
const FIRST_SWEEPS: usize = 4;
/// A blow is wedged if it parts at under this share of its approach after a step that should have freed it.
const WEDGED: f64 = 1e-6;

/// A contact in the course of a blow.
#[derive(Clone, Copy, Debug)]
struct Stage {
    normal: Vec3,
    friction: f64,
    /// The impulse for each unit of speed along the normal.
    mass: f64,
    /// Of the second surface relative to the first, at the start of the step.
    velocity: Vec3,
    /// What the step adds to that.
    gain: Vec3,
    /// The step's impulses, along the normal and across it.
    step: (f64, Vec3),
    /// Those of the earlier steps.
    given: (f64, Vec3),
}

/// Reused, so that it does not allocate.
#[derive(Clone, Debug, Default)]
pub(super) struct Course {
    stages: Vec<Stage>,
    /// How an impulse at each contact changes the velocity at each, row after row.
    responses: Vec<Mat3>,
}

impl Course {
    pub fn begin(&mut self, bodies: &[ImpulseBody], rows: &[Row], contacts: &[ImpactContact]) {
        self.stages.clear();
        self.responses.clear();
        for (row, contact) in rows.iter().zip(contacts) {
            let (softness, none) = (row.softness(bodies), (0.0, Vec3::ZERO));
            self.stages.push(Stage {
                normal: row.linear[1],
                friction: contact.surface.friction,
                mass: if softness > 0.0 { 1.0 / softness } else { 0.0 },
                velocity: contact.relative_velocity(row, bodies),
                gain: Vec3::ZERO,
                step: none,
                given: none,
            });
            let pushes = Vec3::AXES.map(|axis| contact.along(row, axis));
            self.responses.extend(rows.iter().zip(contacts).map(|(row, contact)| {
                let felt = Vec3::AXES.map(|axis| contact.along(row, axis));
                Mat3::from_cols_array_2d(&pushes.map(|push| felt.map(|felt| felt.coupling(&push, bodies))))
            }));
        }
    }

    /// By contact: its whole impulse along the normal, and across it.
    pub fn impulses(&self) -> impl Iterator<Item = (f64, Vec3)> {
        self.stages.iter().map(|stage| stage.given)
    }

    /// `blow` is the contact that closes, and `softness` is what it would have without friction.
    pub fn follow(&mut self, blow: usize, softness: f64, restitution: f64) {
        let normal = self.stages[blow].normal;
        let approach = -normal.dot(self.stages[blow].velocity);
        let impulse = approach / (STEPS as f64 * softness);
        self.stages[blow].step.0 = impulse;
        self.spread(blow, normal * impulse);
        (1..FIRST_SWEEPS).for_each(|_| self.sweep(blow));
        // The speed of parting, and the work that the blow has yet to give back.
        let (mut speed, mut owed) = (-approach, 0.0);
        for _ in 0..MAX_STEPS {
            self.sweep(blow);
            let reached = speed + normal.dot(self.stages[blow].gain);
            if speed < 0.0 {
                let share = if reached > 0.0 { speed / (speed - reached) } else { 1.0 };
                self.take(share);
                owed -= restitution * restitution * 0.5 * (speed + reached.min(0.0)) * share * impulse;
                speed = reached.min(0.0);
            } else if owed <= 0.0 || reached <= WEDGED * approach {
                return;
            } else if 0.5 * (speed + reached) * impulse < owed {
                self.take(1.0);
                (speed, owed) = (reached, owed - 0.5 * (speed + reached) * impulse);
            } else {
                // Within a step the speed is linear in the impulse, so its square is linear in the work.
                let last = (speed * speed + 2.0 * (reached - speed) * owed / impulse).max(0.0).sqrt();
                return self.take((2.0 * owed / (impulse * (speed + last))).min(1.0));
            }
        }
    }

    /// Mends the step's impulses, so that they suit the velocities at its end.
    #[inline]
    fn sweep(&mut self, blow: usize) {
        self.rub(blow);
        for index in (0..self.stages.len()).filter(|&index| index != blow) {
            let Stage { normal, mass, velocity, gain, step, .. } = self.stages[index];
            let change = greater(-mass * normal.dot(velocity + gain), -step.0);
            self.stages[index].step.0 += change;
            self.spread(index, normal * change);
            self.rub(index);
        }
    }

    #[inline]
    fn rub(&mut self, index: usize) {
        let Stage { normal, friction, velocity, gain, step, .. } = self.stages[index];
        let slip = (velocity + gain).reject_from_normalized(normal);
        let softness = slip.dot(self.responses[index * self.stages.len() + index] * slip) / slip.length_squared();
        let drag = rubbed(step.1, slip, softness, friction * step.0);
        self.stages[index].step.1 = drag;
        self.spread(index, drag - step.1);
    }

    /// Notes that the step's impulse at one contact has changed.
    #[inline]
    fn spread(&mut self, index: usize, change: Vec3) {
        let responses = &self.responses[index * self.stages.len()..];
        self.stages.iter_mut().zip(responses).for_each(|(stage, response)| stage.gain += *response * change);
    }

    /// Takes a `share` of the step.
    #[inline]
    fn take(&mut self, share: f64) {
        for Stage { velocity, gain, step, given, .. } in &mut self.stages {
            *velocity += *gain * share;
            *given = (given.0 + step.0 * share, given.1 + step.1 * share);
        }
    }
}
