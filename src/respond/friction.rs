//! Coulomb friction in an impact, which trades speed along the surface with spin.

use super::{Group, ImpactContact, ImpulseBody, Row};
use crate::math::{Mat3, Vec2, Vec3};
use glam::DMat2;

/// Sweeps over the contacts. A ball's one contact needs one, and a box's four a few dozen.
const MAX_SWEEPS: usize = 64;
/// Along a chain they would never settle, and the rows are met exactly afterwards. So the sweeps times the rows stay
/// under this, down to the next.
const SWEEP_WORK: usize = 1024;
const LEAST_SWEEPS: usize = 12;
/// The sweeps end when no speed changes by more than this many times the rounding.
const SETTLED: f64 = 1e3;

/// Locks may leave a contact no way to slide along one tangent. This share of its response is added to both.
const LOCKED: f64 = 1e-14;
/// The search for a lone contact's friction takes at most this many steps, and gains half as many digits again with
/// each.
const MOST_SECANTS: usize = 12;

/// A friction impulse once it has been moved against a `slip`, along which the contact has this `softness`.
#[inline]
pub(super) fn rubbed(drag: Vec3, slip: Vec3, softness: f64, limit: f64) -> Vec3 {
    let wanted = if softness > 0.0 { drag - slip / softness } else { drag };
    wanted.clamp_length_max(limit)
}

impl ImpactContact {
    /// The row for an impulse along `direction` at this contact, whose own `row` is given.
    #[inline]
    pub(super) fn along(&self, row: &Row, direction: Vec3) -> Row {
        Row::new(row.bodies, direction, self.arms.map(|arm| arm.cross(direction)), false)
    }

    /// The relative velocity that a unit of impulse along each axis gives.
    fn response(&self, row: &Row, bodies: &[ImpulseBody]) -> Mat3 {
        let answer = |way: Vec3| {
            let of = |side: usize| {
                let (body, arm) = (&bodies[row.bodies[side]], self.arms[side]);
                body.linear * way + (body.angular * arm.cross(way)).cross(arm)
            };
            of(0) + of(1)
        };
        Mat3::from_cols(answer(Vec3::X), answer(Vec3::Y), answer(Vec3::Z))
    }

    /// Moves the friction impulse against the slip as far as its limit allows. Returns the change of speed.
    fn rub(&mut self, row: &Row, response: &Mat3, bodies: &mut [ImpulseBody]) -> f64 {
        let limit = self.surface.friction * row.impulse.max(0.0);
        if limit == 0.0 && self.drag == Vec3::ZERO {
            return 0.0;
        }
        let velocity = self.relative_velocity(row, bodies);
        let slip = velocity - row.linear[1] * row.linear[1].dot(velocity);
        let softness = slip.dot(*response * slip) / slip.length_squared();
        let drag = rubbed(self.drag, slip, softness, limit);
        let change = drag - self.drag;
        self.along(row, change).push(1.0, bodies);
        self.drag = drag;
        if softness > 0.0 { change.abs().max_element() * softness } else { 0.0 }
    }

    /// Gives a lone contact the friction that ends its slip, or else that opposes what is left of it, and keeps its
    /// parting speed. Sweeps come to the same, slowly.
    ///
    /// With K the slip that a unit of friction gives, the friction is −(K + λ)⁻¹ times the slip. λ is zero if that
    /// holds, and otherwise brings it to its limit.
    fn settle(&mut self, row: &mut Row, whole: &Mat3, bodies: &mut [ImpulseBody]) {
        let answer = |way: Vec3| *whole * way;
        let (normal, (u, v)) = (row.linear[1], row.linear[1].any_orthonormal_pair());
        let along = |vector: Vec3| Vec2::new(u.dot(vector), v.dot(vector));
        let (pressed, slip) = (answer(normal), along(self.relative_velocity(row, bodies)));
        let pressure = along(pressed) / -pressed.dot(normal);
        let response =
            DMat2::from_cols(along(answer(u) + pressed * pressure.x), along(answer(v) + pressed * pressure.y));
        let drag_at = |give: f64| (response + DMat2::IDENTITY * give).inverse() * -slip;
        let spare = |drag: Vec2| self.surface.friction * (row.impulse + pressure.dot(drag)) / drag.length() - 1.0;
        let least = LOCKED * (response.x_axis.x + response.y_axis.y);
        let mut drag = drag_at(least);
        let (mut last, mut give) = ((least, spare(drag)), slip.length() / (self.surface.friction * row.impulse));
        for _ in 0..if last.1 < 0.0 { MOST_SECANTS } else { 0 } {
            drag = drag_at(give);
            let next = (give, spare(drag));
            if next.1.abs() < LOCKED || next.1 == last.1 {
                break;
            }
            (give, last) = ((give - next.1 * (give - last.0) / (next.1 - last.1)).max(least), next);
        }
        if spare(drag) > -LOCKED.sqrt() {
            self.drag = u * drag.x + v * drag.y;
            self.along(row, self.drag).push(1.0, bodies);
            row.push(pressure.dot(drag), bodies);
        }
    }

    /// Whether the normal runs through both centres, so that friction leaves the speed along it alone.
    fn is_central(&self, row: &Row) -> bool {
        (0..2).all(|side| self.is_central_on(side, row))
    }

    /// Likewise through the centre of the body on one `side`.
    pub(super) fn is_central_on(&self, side: usize, row: &Row) -> bool {
        /// The squared sine that counts as parallel.
        const PARALLEL: f64 = 1e-20;
        row.angular[side].length_squared() <= PARALLEL * self.arms[side].length_squared()
    }
}

impl Group {
    /// Adds friction to the impulses along the normals.
    pub(super) fn rub(&mut self) {
        let rubs = |(contact, row): (&ImpactContact, &Row)| contact.surface.friction > 0.0 && row.impulse > 0.0;
        if !self.contacts.iter().zip(&self.rows).any(rubs) {
            return;
        }
        if let ([row], [contact]) = (&self.rows[..], &mut self.contacts[..])
            && contact.is_central(row)
            && row.bodies.iter().all(|&body| is_even(&self.bodies[body]))
        {
            contact.rub(row, &contact.response(row, &self.bodies), &mut self.bodies);
            return;
        }
        self.responses.clear();
        self.responses
            .extend(self.contacts.iter().zip(&self.rows).map(|(contact, row)| contact.response(row, &self.bodies)));
        self.saved.0.clone_from(&self.bodies);
        self.saved.1.clone_from(&self.rows);
        let floor = self.work_lost().min(0.0);
        // Holding the parting speeds while friction acts is right for most impacts, but can add energy (Kane's
        // example). Letting friction change them cannot.
        for hold_parting in [true, false] {
            self.sweep(hold_parting);
            self.rows.iter_mut().zip(&self.saved.1).for_each(|(row, saved)| row.target = saved.target);
            self.stop_closing();
            if self.work_lost() >= floor {
                return;
            }
            self.bodies.clone_from(&self.saved.0);
            self.rows.clone_from(&self.saved.1);
            self.contacts.iter_mut().for_each(|contact| contact.drag = Vec3::ZERO);
        }
    }

    fn sweep(&mut self, hold_parting: bool) {
        for row in self.rows[..self.contacts.len()].iter_mut().filter(|row| row.impulse > 0.0) {
            row.target = row.speed(&self.bodies);
        }
        let first_pushed = if hold_parting { 0 } else { self.contacts.len() };
        if hold_parting && let ([row], [contact]) = (&mut self.rows[..], &mut self.contacts[..]) {
            contact.settle(row, &self.responses[0], &mut self.bodies);
        }
        self.softness.clear();
        self.softness.extend(self.rows[first_pushed..].iter().map(|row| row.softness(&self.bodies)));
        for _ in 0..(SWEEP_WORK / self.rows.len()).clamp(LEAST_SWEEPS, MAX_SWEEPS) {
            let mut largest: f64 = 0.0;
            for ((contact, row), response) in self.contacts.iter_mut().zip(&self.rows).zip(&self.responses) {
                largest = largest.max(contact.rub(row, response, &mut self.bodies));
            }
            for (row, &softness) in self.rows[first_pushed..].iter_mut().zip(&self.softness) {
                if softness > 0.0 {
                    let wanted = (row.target - row.speed(&self.bodies)) / softness;
                    let change = if row.two_sided { wanted } else { wanted.max(-row.impulse) };
                    row.push(change, &mut self.bodies);
                    largest = largest.max(change.abs() * softness);
                }
            }
            if largest <= SETTLED * self.noise {
                break;
            }
        }
    }
}

/// Whether a body answers alike in every direction, or in every direction of the xy plane.
fn is_even(body: &ImpulseBody) -> bool {
    let (linear, angular) = (body.linear, body.angular);
    let diagonal = Vec3::new(angular.x_axis.x, angular.y_axis.y, angular.z_axis.z);
    let flat = linear.z == 0.0 && diagonal.x == 0.0 && diagonal.y == 0.0;
    let round = linear.z == linear.x && diagonal == Vec3::splat(diagonal.x);
    linear.x == linear.y && (flat || round) && angular == glam::DMat3::from_diagonal(diagonal)
}
