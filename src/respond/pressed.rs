//! One blow that presses balls into their supports, as a cushion's nose presses a ball into the cloth.
//!
//! The supports are constraints. Friction at the blow changes what they bear, their own friction changes the approach,
//! and each slip turns as it goes. So the answer depends on the whole course of the blow, which is followed in steps of
//! its impulse (Keller's method). It ends when it has given back e² of the work that compressed it (Stronge's rule),
//! and so cannot add energy. For a ball and a cushion this is the model of Mathavan, Jackson and Parkin (2010).

use super::{Group, ImpulseBody};
use crate::math::Vec3;

/// The steps in which a blow without friction would be stopped. The error is in proportion to their length, and with
/// these it is under 1 % of the speed.
const STEPS: f64 = 24.0;
/// Friction may draw a blow out, or wedge it for good.
const MAX_STEPS: usize = 8 * STEPS as usize;
/// Over the contacts, in each step. Each step starts from the impulses of the last, so few are needed.
const SWEEPS: usize = 2;
/// The supports take a blow squarely if they leave it less than this share of its softness.
const SQUARE: f64 = 1e-6;
/// A blow is wedged if it parts at under this share of its approach after a step that should have freed it.
const WEDGED: f64 = 1e-6;

/// Room for following a blow.
#[derive(Clone, Debug, Default)]
pub(super) struct Course {
    /// At the start of the step.
    bodies: Vec<ImpulseBody>,
    /// By contact: the impulses of the earlier steps, along the normal and across it.
    given: Vec<(f64, Vec3)>,
}

impl Group {
    /// Gives the impulses of a lone blow that presses on supports, friction included. False, with nothing changed, if
    /// the group is anything else.
    pub(super) fn press(&mut self) -> bool {
        let Some((blow, softness)) = self.pressing_blow() else { return false };
        self.follow(blow, softness);
        self.stop_closing();
        // A slip that turns back within one step can do a little work, which matters only if nothing else is lost.
        let is_sound = self.work_lost() >= 0.0;
        if !is_sound {
            self.undo();
            self.contacts.iter_mut().for_each(|contact| contact.drag = Vec3::ZERO);
        }
        is_sound
    }

    /// Whether a contact is a lasting one between a ball and something that cannot be moved.
    pub(super) fn is_support(&self, index: usize) -> bool {
        self.contacts.get(index).is_some_and(|contact| {
            let row = &self.rows[index];
            let is_fixed = |side: usize| self.bodies[row.bodies[side]].is_fixed();
            contact.lasting && (0..2).any(|side| is_fixed(side) && contact.is_central_on(1 - side, row))
        })
    }

    /// The one contact that is not a support, if it closes and may press on one, with the softness that they leave it.
    fn pressing_blow(&self) -> Option<(usize, f64)> {
        let mut blows = (0..self.rows.len()).filter(|&index| !self.is_support(index));
        let (Some(index), None) = (blows.next(), blows.next()) else { return None };
        let (blow, row) = (self.contacts.get(index)?, &self.rows[index]);
        let (free, mut presses) = (row.softness(&self.bodies), false);
        let mut softness = free;
        for (_, support) in self.rows.iter().enumerate().filter(|&(other, _)| other != index) {
            let (coupling, own) = (support.coupling(row, &self.bodies), support.softness(&self.bodies));
            if own > 0.0 {
                // The cosine of the angle between the blow and the way off the support.
                let lift = coupling / own;
                presses |= lift < blow.surface.friction * (1.0 - lift * lift).max(0.0).sqrt();
                softness -= coupling * lift.min(0.0);
            }
        }
        let rubs = self.contacts.iter().any(|contact| contact.surface.friction > 0.0);
        (presses && rubs && !blow.lasting && blow.approach > self.noise && softness > SQUARE * free)
            .then_some((index, softness))
    }

    /// Meanwhile the rows and the contacts hold the impulses of one step.
    fn follow(&mut self, blow: usize, softness: f64) {
        let (approach, restitution) = (self.contacts[blow].approach, self.contacts[blow].surface.restitution);
        self.softness.clear();
        self.softness.extend(self.rows.iter().map(|row| row.softness(&self.bodies)));
        self.course.given.clear();
        self.course.given.resize(self.rows.len(), (0.0, Vec3::ZERO));
        let impulse = approach / (STEPS * softness);
        self.rows[blow].impulse = impulse;
        // The speed of parting, and the work that the blow has yet to give back.
        let (mut speed, mut owed) = (-approach, 0.0);
        for _ in 0..MAX_STEPS {
            self.course.bodies.clone_from(&self.bodies);
            self.take_step(blow);
            let reached = self.rows[blow].speed(&self.bodies);
            if speed < 0.0 {
                let share = if reached > 0.0 { speed / (speed - reached) } else { 1.0 };
                self.keep(share);
                owed -= restitution * restitution * 0.5 * (speed + reached.min(0.0)) * share * impulse;
                speed = reached.min(0.0);
            } else if owed <= 0.0 || reached <= WEDGED * approach {
                self.keep(0.0);
                break;
            } else if 0.5 * (speed + reached) * impulse < owed {
                self.keep(1.0);
                (speed, owed) = (reached, owed - 0.5 * (speed + reached) * impulse);
            } else {
                // Within a step the speed is linear in the impulse, so its square is linear in the work.
                let last = (speed * speed + 2.0 * (reached - speed) * owed / impulse).max(0.0).sqrt();
                self.keep((2.0 * owed / (impulse * (speed + last))).min(1.0));
                break;
            }
        }
        for ((row, contact), &given) in self.rows.iter_mut().zip(&mut self.contacts).zip(&self.course.given) {
            (row.impulse, contact.drag) = given;
        }
    }

    /// Gives the last step's impulses again, and then mends those of friction and of the supports.
    fn take_step(&mut self, blow: usize) {
        let Self { bodies, rows, contacts, .. } = self;
        for (row, contact) in rows.iter().zip(&*contacts) {
            row.push_side(0, -row.impulse, bodies);
            row.push_side(1, row.impulse, bodies);
            contact.along(row, contact.drag).push(1.0, bodies);
        }
        for _ in 0..SWEEPS {
            contacts[blow].rub(&rows[blow], bodies);
            for index in (0..rows.len()).filter(|&index| index != blow) {
                let (row, softness) = (&mut rows[index], self.softness[index]);
                if softness > 0.0 {
                    row.push((-row.speed(bodies) / softness).max(-row.impulse), bodies);
                    contacts[index].rub(row, bodies);
                }
            }
        }
    }

    /// Keeps a `share` of the step that has just been taken.
    fn keep(&mut self, share: f64) {
        if share < 1.0 {
            for (body, start) in self.bodies.iter_mut().zip(&self.course.bodies) {
                body.velocity = start.velocity + (body.velocity - start.velocity) * share;
                body.spin = start.spin + (body.spin - start.spin) * share;
            }
        }
        for ((row, contact), given) in self.rows.iter().zip(&self.contacts).zip(&mut self.course.given) {
            *given = (given.0 + row.impulse * share, given.1 + contact.drag * share);
        }
    }
}
