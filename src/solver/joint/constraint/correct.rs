//! One correction of a joint constraint's impulses.

use super::{CONE, JointConstraint, LOWER, MOTOR, SPRING, UPPER};
use crate::body::State;
use crate::math::{Mat3, Vec3};
use crate::solver::joint::geometry::{MAX_ROWS, Posture};
use crate::solver::kernel::{Board, Substep};

/// A spring is stepped explicitly, which keeps its energy, while (hω)² is small beside this, and implicitly, which is
/// stable, when it is large.
const STIFF: f64 = 0.25;
/// A row's inertia may be this many times that of the heavier end before it counts as jammed.
const HEFT_MARGIN: f64 = 8.0;

impl JointConstraint {
    pub(super) fn weigh(&mut self) {
        let Posture { arms, offset, .. } = self.posture;
        self.span = arms[0].length() + offset.length() + arms[1].length();
        self.hefts = [0.0; 2];
        for inertia in self.inertias.iter().flatten() {
            let Mat3 { x_axis, y_axis, z_axis } = inertia.inverse_tensor;
            let least = x_axis.x.min(y_axis.y).min(z_axis.z);
            let turning = if least > 0.0 { 1.0 / least } else { 0.0 } + inertia.mass() * self.span * self.span;
            self.hefts = [self.hefts[0].max(HEFT_MARGIN * inertia.mass()), self.hefts[1].max(HEFT_MARGIN * turning)];
        }
    }

    /// Corrects the impulses, softly and against the errors if there is a `step`. Returns the states after.
    pub(super) fn correct(&mut self, board: &Board, mut states: [State; 2], step: Option<&Substep>) -> [State; 2] {
        let (rigid, count) = (self.rows.rigid, self.rows.count);
        let (mut speeds, mut changes) = ([0.0; MAX_ROWS], [0.0; MAX_ROWS]);
        for (speed, row) in speeds.iter_mut().zip(&self.rows.rows[..count]) {
            *speed = row.speed(&states);
        }
        let (mut given, mut biases) = ([0.0; MAX_ROWS], [0.0; MAX_ROWS]);
        if let Some(Substep { joint: soft, .. }) = step {
            let (give, reactions) = (f64::from(soft.give), self.reactions());
            biases = self.biases(soft.rate.into()).map(|bias| bias * (1.0 - give));
            for i in 0..rigid {
                speeds[i] *= 1.0 - give;
                given[i] = -give * (self.rigid[i] - reactions[i]);
            }
            if count > rigid {
                let effect = self.effect(&given);
                (rigid..count).for_each(|i| speeds[i] += self.rows.rows[i].speed(&effect));
            }
        }
        for p in 0..rigid {
            (p + 1..count).for_each(|i| speeds[i] -= self.matrix[i][p] * speeds[p]);
        }
        speeds.iter_mut().zip(biases).for_each(|(speed, bias)| *speed += bias);
        if self.joint.drive.acts() {
            changes[rigid] = self.drive(speeds[rigid], step);
        }
        if let Some(cone) = self.joint.drive.cone {
            let (row, before) = (count - 1, self.driving[CONE]);
            let speed = speeds[row] + if row > rigid { self.matrix[row][rigid] * changes[rigid] } else { 0.0 };
            self.driving[CONE] = self.stop(row, -1.0, cone, speed, before, step);
            changes[row] = before - self.driving[CONE];
        }
        for p in (0..rigid).rev() {
            let later: f64 = (p + 1..count).map(|i| self.matrix[i][p] * changes[i]).sum();
            changes[p] = -speeds[p] * self.matrix[p][p] - later;
        }
        for p in 0..rigid {
            changes[p] += given[p];
            self.rigid[p] += changes[p];
        }
        for (state, change) in states.iter_mut().zip(self.apply(board, &changes)) {
            state.velocity += change.velocity;
            state.spin += change.spin;
        }
        states
    }

    /// The most inertia that a row can have while nothing forbids its motion.
    fn heft(&self, row: usize) -> f64 {
        self.hefts[usize::from(self.rows.rows[row].linear == Vec3::ZERO)]
    }

    /// The speeds at which the rigid rows' errors are to close, with those rows eliminated.
    ///
    /// Locks can leave a row with next to no way to move. Closing its error would fling the bodies, so it is let be.
    fn biases(&self, rate: f64) -> [f64; MAX_ROWS] {
        let (mut biases, mut most) = ([0.0; MAX_ROWS], 0.0);
        for (i, bias) in biases[..self.rows.rigid].iter_mut().enumerate() {
            *bias = self.bends[i] + rate * self.rows.values[i];
            most += *bias * *bias * self.heft(i);
        }
        for p in 0..self.rows.rigid {
            let energy = biases[p] * biases[p] * self.matrix[p][p];
            biases[p] *= if energy > most { most / energy } else { 1.0 };
            (p + 1..self.rows.count).for_each(|i| biases[i] -= self.matrix[i][p] * biases[p]);
        }
        biases
    }

    /// The parts of the rigid impulses that only balance those of the drive and the cone.
    ///
    /// The joint must not give way to these. The drive is sized for a joint that holds, so it would answer that giving
    /// with a greater impulse, and on a long arm the two would grow without bound.
    fn reactions(&self) -> [f64; MAX_ROWS] {
        let mut impulses = self.impulses();
        for p in (0..self.rows.rigid).rev() {
            impulses[p] = -(p + 1..self.rows.count).map(|i| self.matrix[i][p] * impulses[i]).sum::<f64>();
        }
        impulses
    }

    /// Corrects the spring, the motor and the limits of a coordinate that moves at `speed`, and returns the change.
    fn drive(&mut self, speed: f64, step: Option<&Substep>) -> f64 {
        let (drive, row, h) = (self.joint.drive, self.rows.rigid, self.duration);
        let (inverse_mass, mut change) = (self.matrix[row][row], 0.0);
        if inverse_mass == 0.0 {
            self.driving[..CONE].fill(0.0);
            return 0.0;
        }
        if let (Some(spring), Some(_)) = (drive.spring, step) {
            // impulse = −h·(k·(stretch + θ·h·v) + c·v), where v is the speed that this leaves.
            let squared = spring.stiffness * h * h * inverse_mass;
            let resistance = h * (spring.stiffness * h * squared / (squared + STIFF) + spring.damping);
            let unsprung = speed - inverse_mass * self.driving[SPRING];
            let pull = h * spring.stiffness * (self.coordinate - spring.rest);
            let impulse = -(pull + resistance * unsprung) / (1.0 + resistance * inverse_mass);
            change += impulse - std::mem::replace(&mut self.driving[SPRING], impulse);
        }
        if let Some(motor) = drive.motor {
            let wanted = self.driving[MOTOR] - change + (motor.speed - speed) / inverse_mass;
            let impulse = wanted.max(-motor.max_force * h).min(motor.max_force * h);
            change += impulse - std::mem::replace(&mut self.driving[MOTOR], impulse);
        }
        if let Some([lower, upper]) = drive.limit {
            // Otherwise the lower limit would push against an upper one that is about to let go.
            change += std::mem::take(&mut self.driving[UPPER]);
            for (index, sign, limit) in [(LOWER, 1.0, lower), (UPPER, -1.0, upper)] {
                let impulse = self.stop(row, sign, limit, speed + inverse_mass * change, self.driving[index], step);
                change += sign * (impulse - std::mem::replace(&mut self.driving[index], impulse));
            }
        }
        change
    }

    /// The corrected `impulse` of a limit that pushes a row's value the way of `sign`.
    fn stop(&self, row: usize, sign: f64, limit: f64, speed: f64, impulse: f64, step: Option<&Substep>) -> f64 {
        let (gap, inverse_mass) = (sign * (self.rows.values[row] - limit), self.matrix[row][row]);
        let (mut excess, mut give) = (sign * speed + gap.max(0.0) / self.duration, 0.0);
        if let Some(step) = step {
            let bias = sign * self.bends[row] + f64::from(step.joint.rate) * gap.min(0.0);
            excess += bias * (self.heft(row) * inverse_mass).min(1.0);
            give = if gap < 0.0 { step.joint.give.into() } else { 0.0 };
        }
        let impulse = (1.0 - give) * (impulse - excess / inverse_mass);
        if impulse > 0.0 && inverse_mass > 0.0 { impulse } else { 0.0 }
    }
}
