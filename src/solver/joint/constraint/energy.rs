//! What a joint constraint tells the ledger: the energy and the motion that it may rightly have given its bodies.

use super::{JointConstraint, MOTOR, SPRING};
use crate::body::State;
use crate::math::Vec3;
use crate::solver::joint::{JointKind, Loads, Spring};

/// A drive's work is estimated from its coordinate's travel, and may have been this many times more.
const WORK_MARGIN: f64 = 2.0;
/// A spring whose energy grows by this factor between two solves has been stretched by more than rounding.
const STRETCHED: f64 = 1.01;
/// Substeps do not follow a body that turns by more than this in each, in rad.
const ROUGH_TURN: f64 = 0.1;

impl JointConstraint {
    /// Starts the tick's account from what the last one left in `loads`.
    pub(super) fn open_account(&mut self, loads: &Loads) {
        // A pivot's coordinate is not kept until something acts on it.
        let is_kept = self.joint.kind != JointKind::Pivot || loads.driving[SPRING] != 0.0;
        self.first_stored = self.stored(if is_kept { loads.coordinate } else { self.coordinate });
        let unpaid = self.joint.drive.spring.map_or(0.0, |_| loads.rigid[Loads::UNPAID]);
        self.first_stored = (self.first_stored - unpaid).max(0.0);
        self.is_rough = unpaid > 0.0 || self.stored(self.coordinate) > STRETCHED * self.first_stored;
        self.first_energy =
            self.joint.drive.spring.map_or(0.0, |_| self.stored(self.coordinate) + self.first_kinetic());
    }

    /// The most energy that the spring and the motor can rightly have given in the tick, in J.
    pub fn supply(&self) -> f64 {
        let released = self.first_stored - self.paid();
        let sprung = if self.is_rough { released } else { WORK_MARGIN * self.work[SPRING] };
        sprung.min(WORK_MARGIN * self.first_energy) + WORK_MARGIN * self.work[MOTOR]
    }

    /// The speed of an anchor on a body that is not held, in m/s. `None` if there is no such body that moves.
    pub fn carried(&self) -> Option<f64> {
        let side = (0..2).find(|&side| self.inertias[side].is_none())?;
        let State { velocity, spin, .. } = self.first[side];
        let speed = velocity.length() + spin.length() * self.posture.arms[side].length();
        (velocity != Vec3::ZERO || spin != Vec3::ZERO).then_some(speed)
    }

    /// How far the joint may rightly move a body in the tick by closing its errors, in m.
    pub fn span(&self) -> f64 {
        self.span
    }

    /// Adds a substep in which the coordinate moved at `speed`, and that left the ends in these states.
    pub(super) fn count_work(&mut self, speed: f64, states: &[State; 2]) {
        let wanted = self.joint.drive.motor.map_or(0.0, |motor| motor.speed);
        self.work[SPRING] += (self.driving[SPRING] * speed).max(0.0);
        self.work[MOTOR] += (self.driving[MOTOR] * speed).min(self.driving[MOTOR] * wanted).max(0.0);
        self.is_rough |= states.iter().any(|state| state.spin.length() * self.duration > ROUGH_TURN);
    }

    /// The part of the spring's energy that is paid for, in J. In a rough tick it gains no more than its ends had.
    pub(super) fn paid(&self) -> f64 {
        let stored = self.stored(self.coordinate);
        if !self.is_rough || stored == 0.0 {
            return stored;
        }
        stored.min(self.first_stored + self.first_kinetic())
    }

    /// That of the held ends as the tick starts, in J.
    fn first_kinetic(&self) -> f64 {
        let ends = self.inertias.iter().zip(&self.first);
        ends.filter_map(|(inertia, state)| Some(inertia.as_ref()?.kinetic_energy(state))).sum()
    }

    /// The spring's energy at a coordinate, in J.
    pub(super) fn stored(&self, coordinate: f64) -> f64 {
        let energy = |spring: Spring| 0.5 * spring.stiffness * (coordinate - spring.rest) * (coordinate - spring.rest);
        self.joint.drive.spring.map_or(0.0, energy)
    }
}
