//! The answer to all the impacts that share an instant and a body.
//!
//! The elastic answer reflects every closing contact at once, then those that this makes close, and so on (Smith et
//! al. 2012, "Reflections on simultaneous impact"). That keeps a symmetric hit symmetric and a Newton's cradle right.
//! The plastic answer stops all closing in one solve. Each contact takes its restitution's share of the first impulse
//! and the rest of the second.

use super::course::Course;
use super::plastic::Plastic;
use crate::body::Surface;
use crate::math::{Mat3, Vec3};

/// Bounds the work of one instant. Contacts that still close after it raise impacts of their own.
pub(super) const MAX_REFLECTIONS: usize = 256;
/// A contact that closes at under this share of the fastest waits for a later round. So rounding in the bodies' places
/// cannot decide which contacts are reflected together.
const SLIGHT_CLOSING: f64 = 1e-4;
/// A speed under this share of the group's fastest is rounding.
pub(super) const NOISE: f64 = 1e-13;

/// A body as an impulse sees it.
#[derive(Clone, Copy, Debug)]
pub struct ImpulseBody {
    /// Change of velocity along each axis for a unit of impulse. Zero for what cannot be moved.
    pub linear: Vec3,
    /// Change of spin for a unit of angular impulse.
    pub angular: Mat3,
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl ImpulseBody {
    /// The world itself.
    pub const FIXED: Self = Self { linear: Vec3::ZERO, angular: Mat3::ZERO, velocity: Vec3::ZERO, spin: Vec3::ZERO };

    pub(super) fn is_fixed(&self) -> bool {
        self.linear == Vec3::ZERO && self.angular == Mat3::ZERO
    }
}

/// One direction in which two bodies push on each other.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub bodies: [usize; 2],
    /// The impulse on each body for a unit of this row's, with the first's negated. Only over a pulley do they differ.
    pub linear: [Vec3; 2],
    /// Likewise the angular impulses.
    pub angular: [Vec3; 2],
    /// Whether it can pull, as a joint does.
    pub two_sided: bool,
    /// The speed that it must reach.
    pub target: f64,
    /// The impulse given so far.
    pub impulse: f64,
}

impl Row {
    #[inline]
    pub fn new(bodies: [usize; 2], linear: Vec3, angular: [Vec3; 2], two_sided: bool) -> Self {
        Self { bodies, linear: [linear; 2], angular, two_sided, target: 0.0, impulse: 0.0 }
    }

    /// Positive when parting.
    #[inline]
    pub fn speed(&self, bodies: &[ImpulseBody]) -> f64 {
        let [a, b] = [&bodies[self.bodies[0]], &bodies[self.bodies[1]]];
        self.linear[1].dot(b.velocity - a.velocity)
            + (self.linear[1] - self.linear[0]).dot(a.velocity)
            + self.angular[1].dot(b.spin)
            - self.angular[0].dot(a.spin)
    }

    #[inline]
    pub(super) fn push_side(&self, side: usize, impulse: f64, bodies: &mut [ImpulseBody]) {
        let body = &mut bodies[self.bodies[side]];
        body.velocity += body.linear * self.linear[side] * impulse;
        body.spin += body.angular * self.angular[side] * impulse;
    }

    #[inline]
    pub(super) fn push(&mut self, impulse: f64, bodies: &mut [ImpulseBody]) {
        self.impulse += impulse;
        self.push_side(0, -impulse, bodies);
        self.push_side(1, impulse, bodies);
    }

    /// How a unit of impulse on one side of `other` changes the speed of one side of this row, on the same body.
    #[inline]
    fn side_coupling(&self, side: usize, other: &Self, other_side: usize, bodies: &[ImpulseBody]) -> f64 {
        let body = &bodies[self.bodies[side]];
        self.linear[side].dot(body.linear * other.linear[other_side])
            + self.angular[side].dot(body.angular * other.angular[other_side])
    }

    /// The inverse of the effective mass.
    #[inline]
    pub(super) fn softness(&self, bodies: &[ImpulseBody]) -> f64 {
        self.side_coupling(0, self, 0, bodies) + self.side_coupling(1, self, 1, bodies)
    }

    /// How a unit of impulse on `other` changes this row's speed.
    pub(super) fn coupling(&self, other: &Self, bodies: &[ImpulseBody]) -> f64 {
        let mut sum = 0.0;
        for (side, other_side, sign) in [(0, 0, 1.0), (0, 1, -1.0), (1, 0, -1.0), (1, 1, 1.0)] {
            if self.bodies[side] == other.bodies[other_side] {
                sum += sign * self.side_coupling(side, other, other_side, bodies);
            }
        }
        sum
    }
}

/// A point where two bodies touch.
#[derive(Clone, Copy, Debug)]
pub struct ImpactContact {
    /// From each centre of mass to the point.
    pub arms: [Vec3; 2],
    pub surface: Surface,
    /// The second body's skin velocity less the first's, along the surface.
    pub belt: Vec3,
    /// Speed added to the parting.
    pub kick: f64,
    /// The two already press on each other, so it bears a blow as a joint does, and has no bounce of its own.
    pub lasting: bool,
    /// Result: the greatest speed at which it closed.
    pub approach: f64,
    /// Result: the friction impulse on the second body.
    pub drag: Vec3,
}

impl ImpactContact {
    #[inline]
    pub fn new(arms: [Vec3; 2], surface: Surface) -> Self {
        Self { arms, surface, belt: Vec3::ZERO, kick: 0.0, lasting: false, approach: 0.0, drag: Vec3::ZERO }
    }

    /// The velocity of the second body's skin relative to the first's.
    #[inline]
    pub fn relative_velocity(&self, row: &Row, bodies: &[ImpulseBody]) -> Vec3 {
        let [a, b] = [&bodies[row.bodies[0]], &bodies[row.bodies[1]]];
        (b.velocity + b.spin.cross(self.arms[1])) - (a.velocity + a.spin.cross(self.arms[0])) + self.belt
    }
}

/// The bodies, contacts and joints of one instant. Reused, so that it does not allocate.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub bodies: Vec<ImpulseBody>,
    /// One for each contact, then those of joints.
    pub rows: Vec<Row>,
    pub contacts: Vec<ImpactContact>,
    pub(super) before: Vec<ImpulseBody>,
    /// A copy to go back to.
    pub(super) saved: (Vec<ImpulseBody>, Vec<Row>),
    pub(super) plastic: Plastic,
    /// Speeds under this are rounding.
    pub(super) noise: f64,
    /// Of the rows that friction sweeps over.
    pub(super) softness: Vec<f64>,
    /// By contact, for its friction.
    pub(super) responses: Vec<Mat3>,
    pub(super) course: Course,
    chosen: Vec<usize>,
    stopping: Vec<f64>,
}

impl Group {
    pub fn clear(&mut self) {
        self.bodies.clear();
        self.rows.clear();
        self.contacts.clear();
    }

    /// Adds a contact whose `normal` points from the first body to the second. All come before any joint's rows.
    #[inline]
    pub fn add_contact(&mut self, bodies: [usize; 2], normal: Vec3, contact: ImpactContact) {
        self.rows.push(Row::new(bodies, normal, contact.arms.map(|arm| arm.cross(normal)), false));
        self.contacts.push(contact);
    }

    /// Adds a row of a joint. Between ticks its speed is not quite zero, and an impulse that kept that speed would do
    /// work, so it aims at zero.
    pub fn add_joint_row(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// Changes the bodies' velocities and fills in the results. Returns the kinetic energy lost.
    pub fn answer(&mut self) -> f64 {
        self.begin();
        self.note_approaches();
        if let ([row], [contact]) = (&mut self.rows[..], &self.contacts[..]) {
            let softness = row.softness(&self.bodies);
            if softness > 0.0 {
                row.push((1.0 + contact.surface.restitution) * contact.approach / softness, &mut self.bodies);
            }
            self.rub();
        } else if !self.press() {
            self.bounce();
            self.rub();
        }
        self.kick();
        let lost = self.work_lost() + self.shed_heat();
        for body in self.bodies.iter_mut().filter(|body| body.linear != Vec3::ZERO) {
            if body.velocity.abs().max_element() < self.noise {
                body.velocity = Vec3::ZERO;
            }
        }
        lost
    }

    pub(super) fn begin(&mut self) {
        self.before.clone_from(&self.bodies);
        self.plastic.reset();
        self.measure_noise();
    }

    fn measure_noise(&mut self) {
        let fastest = |row: &Row| {
            let part = |side: usize| {
                let body = &self.bodies[row.bodies[side]];
                body.velocity.abs().element_sum() + (row.angular[side] * body.spin).abs().element_sum()
            };
            part(0) + part(1)
        };
        self.noise = NOISE * self.rows.iter().map(fastest).fold(0.0, f64::max);
    }

    fn note_approaches(&mut self) {
        for (contact, row) in self.contacts.iter_mut().zip(&self.rows) {
            contact.approach = contact.approach.max(-row.speed(&self.bodies));
        }
    }

    pub(super) fn undo(&mut self) {
        self.bodies.clone_from(&self.before);
        self.rows.iter_mut().for_each(|row| row.impulse = 0.0);
    }

    /// Brings every row up to its target with the least change of energy.
    pub(super) fn stop_closing(&mut self) {
        self.chosen.clear();
        self.chosen.extend(0..self.rows.len());
        self.plastic.apply(&mut self.rows, &self.chosen, &mut self.bodies, self.noise, 1.0);
    }

    /// Gives the impulses along the normals.
    fn bounce(&mut self) {
        let restitutions =
            self.contacts.iter().filter(|contact| !contact.lasting).map(|contact| contact.surface.restitution);
        let (least, most) = restitutions.fold((1.0, 0.0), |(least, most), e| (e.min(least), e.max(most)));
        if least == 1.0 && most == 1.0 {
            return self.reflect();
        }
        self.stop_closing();
        if most == 0.0 {
            return;
        }
        self.stopping.clear();
        self.stopping.extend(self.rows.iter().map(|row| row.impulse));
        self.undo();
        self.reflect();
        self.saved.1.clone_from(&self.rows);
        // With unequal restitutions the blend is not sure to lose energy. With the least of them for all, it is.
        for even in [false, true] {
            self.undo();
            for index in 0..self.rows.len() {
                // No one share suits a support under unequal blows, and too much would throw its ball off.
                if least < most && !even && self.is_support(index) {
                    continue;
                }
                let own = self
                    .contacts
                    .get(index)
                    .filter(|contact| !even && !contact.lasting)
                    .map(|contact| contact.surface.restitution);
                let e = own.unwrap_or(if even { least } else { most });
                let impulse = e * self.saved.1[index].impulse + (1.0 - e) * self.stopping[index];
                self.rows[index].push(impulse, &mut self.bodies);
            }
            self.stop_closing();
            if least == most || self.work_lost() >= 0.0 {
                break;
            }
        }
    }

    /// The elastic answer.
    fn reflect(&mut self) {
        for _ in 0..MAX_REFLECTIONS {
            if !self.reflect_once() {
                break;
            }
        }
    }

    /// Gives twice the impulse that stops the closing contacts, which reflects them with the energy unchanged. Returns
    /// whether there were any.
    #[inline]
    pub(super) fn reflect_once(&mut self) -> bool {
        let contacts = self.contacts.len();
        let closing = |index: usize| -self.rows[index].speed(&self.bodies);
        let fastest = (0..contacts).filter(|&index| !self.contacts[index].lasting).map(closing).fold(0.0, f64::max);
        if fastest <= self.noise {
            return false;
        }
        let least = self.noise.max(SLIGHT_CLOSING * fastest);
        self.chosen.clear();
        self.chosen.extend((0..contacts).filter(|&index| self.contacts[index].lasting || closing(index) > least));
        self.chosen.extend(contacts..self.rows.len());
        self.note_approaches();
        self.plastic.apply(&mut self.rows, &self.chosen, &mut self.bodies, self.noise, 2.0)
    }

    fn kick(&mut self) {
        if self.contacts.iter().all(|contact| contact.kick == 0.0) {
            return;
        }
        for (contact, row) in self.contacts.iter().zip(&mut self.rows).filter(|(contact, _)| contact.kick > 0.0) {
            row.target = row.speed(&self.bodies) + contact.kick;
        }
        self.stop_closing();
    }

    /// Each impulse times the mean of its relative velocity before and after, which holds in any frame.
    pub(super) fn work_lost(&self) -> f64 {
        let mut work = 0.0;
        for row in &self.rows {
            work += row.impulse * (row.speed(&self.before) + row.speed(&self.bodies));
        }
        for (contact, row) in self.contacts.iter().zip(&self.rows).filter(|(contact, _)| contact.drag != Vec3::ZERO) {
            let velocities = [&self.before, &self.bodies].map(|bodies| contact.relative_velocity(row, bodies));
            work += contact.drag.dot(velocities[0] + velocities[1]);
        }
        0.0 - 0.5 * work
    }

    /// Takes the heat weight's share of each pair's common speed along its normal. Returns the energy that it carried.
    fn shed_heat(&mut self) -> f64 {
        if self.contacts.iter().all(|contact| contact.surface.heat == 0.0) {
            return 0.0;
        }
        let bodies = &mut self.saved.0;
        bodies.clone_from(&self.bodies);
        let softness = |row: &Row| [0, 1].map(|side| row.side_coupling(side, row, side, bodies));
        let is_hot = |&(contact, row): &(&ImpactContact, &Row)| {
            contact.surface.heat > 0.0 && row.impulse > 0.0 && softness(row).iter().all(|&softness| softness > 0.0)
        };
        let hot = || self.contacts.iter().zip(&self.rows).filter(is_hot);
        // All are worked out from one state, for symmetry, so contacts that share a body share its loss.
        let impulses = |contact: &ImpactContact, row: &Row| {
            let sharing = |body: usize| hot().filter(|(_, other)| other.bodies.contains(&body)).count();
            let share = contact.surface.heat / sharing(row.bodies[0]).max(sharing(row.bodies[1])) as f64;
            let (masses, speeds) = (softness(row).map(f64::recip), side_speeds(row, bodies));
            let common = (masses[0] * speeds[0] + masses[1] * speeds[1]) / (masses[0] + masses[1]);
            masses.map(|mass| -share * common * mass)
        };
        let mut lost = 0.0;
        for (contact, row) in hot() {
            for (side, impulse) in impulses(contact, row).into_iter().enumerate() {
                let before = side_speeds(row, &self.bodies)[side];
                row.push_side(side, impulse, &mut self.bodies);
                lost -= 0.5 * impulse * (before + side_speeds(row, &self.bodies)[side]);
            }
        }
        lost
    }
}

/// The speed of each body's point along a contact's normal.
fn side_speeds(row: &Row, bodies: &[ImpulseBody]) -> [f64; 2] {
    [0, 1].map(|side| {
        let body = &bodies[row.bodies[side]];
        row.linear[side].dot(body.velocity) + row.angular[side].dot(body.spin)
    })
}
