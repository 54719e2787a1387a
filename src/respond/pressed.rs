//! One blow that presses balls into their supports, as a cushion's nose presses a ball into the cloth.
//!
//! The supports are constraints. Friction at the blow changes what they bear, their own friction changes the approach,
//! and each slip turns as it goes. So the answer depends on the whole [course](super::course) of the blow. For a ball
//! and a cushion this is the model of Mathavan, Jackson and Parkin (2010).

use super::Group;
use crate::math::Vec3;

/// The supports take a blow squarely if they leave it less than this share of its softness.
const SQUARE: f64 = 1e-6;

impl Group {
    /// Gives the impulses of a lone blow that presses on supports, friction included. False, with nothing changed, if
    /// the group is anything else.
    pub(super) fn press(&mut self) -> bool {
        let Some((blow, softness)) = self.pressing_blow() else { return false };
        let Self { bodies, rows, contacts, course, .. } = self;
        course.begin(bodies, rows, contacts);
        course.follow(blow, softness, contacts[blow].surface.restitution);
        for ((row, contact), (impulse, drag)) in rows.iter_mut().zip(contacts).zip(course.impulses()) {
            row.push(impulse, bodies);
            contact.along(row, drag).push(1.0, bodies);
            contact.drag = drag;
        }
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
}
