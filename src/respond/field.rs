//! One step of a soft field's push.
//!
//! The force is constant for the step, so both bodies stay on parabolas. It is the discrete gradient of the stored
//! energy: chosen so that its work over the step is exactly what the field gives up, however stiff the field is.

use crate::math::Vec3;

/// A step covers this many radians of the spring's oscillation, which gets its period right to 0.1 %.
const STEP_ANGLE: f64 = 0.1;
/// False position converges in a handful of rounds; this only bounds it.
const MAX_ROUNDS: usize = 40;
/// Relative error of the force at which the search ends.
const PRECISION: f64 = 1e-13;

/// The spring between two bodies.
#[derive(Clone, Copy, Debug)]
pub struct FieldLaw {
    /// The distance between centres at which the push begins, in m.
    pub range: f64,
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
}

/// The second body's motion relative to the first's.
#[derive(Clone, Copy, Debug)]
pub struct FieldStep {
    pub position: Vec3,
    pub velocity: Vec3,
    /// From everything but this field.
    pub acceleration: Vec3,
    /// The sum of the inverse masses.
    pub softness: f64,
}

impl FieldStep {
    /// Where the second body is after `duration` under `force`.
    pub fn end(&self, force: Vec3, duration: f64) -> Vec3 {
        self.position + (self.velocity + (self.acceleration + force * self.softness) * (0.5 * duration)) * duration
    }

    /// The `force`, or as much of it as does no more than this `work` in `duration`, in J.
    pub fn within(&self, force: Vec3, duration: f64, work: f64) -> Vec3 {
        let (direction, push) = force.normalize_and_length();
        let (drift, give) =
            (direction.dot(self.end(Vec3::ZERO, duration) - self.position), self.softness * duration * duration);
        let root = (drift * drift + 2.0 * give * work).sqrt();
        let most = if drift > 0.0 { 2.0 * work / (root + drift) } else { (root - drift) / give };
        direction * push.min(most)
    }
}

impl FieldLaw {
    /// The longest step that follows the motion closely.
    pub fn step_length(&self, step: &FieldStep) -> f64 {
        let rate = (self.stiffness * step.softness).sqrt().max(step.velocity.length() / self.range);
        STEP_ANGLE / rate.max(0.5 * self.damping * step.softness)
    }

    pub fn energy(&self, distance: f64) -> f64 {
        let depth = (self.range - distance).max(0.0);
        0.5 * self.stiffness * depth * depth
    }

    /// The force on the second body for the next `duration`.
    ///
    /// With `calm` the spring acts as at the step's end, which damps a motion too quick for the step to follow.
    pub fn force(&self, step: &FieldStep, duration: f64, calm: bool) -> Vec3 {
        // The force lies along the sum of the first and last positions, and so keeps angular momentum.
        let middle = step.position + step.end(Vec3::ZERO, duration);
        let outward = middle.try_normalize().filter(|&outward| outward.dot(step.position) > 0.0);
        let direction = outward.or(step.position.try_normalize()).unwrap_or(Vec3::X);
        let first = step.position.length();
        let wanted = |push: f64| {
            let end = step.end(direction * push, duration);
            let last = if outward.is_some() { end.length() } else { end.dot(direction) };
            let depths = [first, last].map(|distance| (self.range - distance).max(0.0));
            let inside = if depths[0] * depths[1] > 0.0 || first == last {
                1.0
            } else {
                (depths[0] - depths[1]) / (last - first)
            };
            let depth = if calm { depths[1] } else { 0.5 * (depths[0] + depths[1]) * inside };
            let slant = if outward.is_some() { (step.position + end).length() / (first + last) } else { 1.0 };
            (self.stiffness * depth + self.damping * (depths[1] - depths[0]) / duration).max(0.0) * slant
        };
        direction * fixed_point(wanted)
    }
}

/// The x ≥ 0 with `wanted(x) = x`, for a function that falls, by false position with the Illinois rule.
fn fixed_point(wanted: impl Fn(f64) -> f64) -> f64 {
    let most = wanted(0.0);
    let (mut old, mut new) = ((0.0, -most), (most, most - wanted(most)));
    for _ in 0..MAX_ROUNDS {
        if new.1.abs() <= PRECISION * new.0 || (old.1 < 0.0) == (new.1 < 0.0) {
            break;
        }
        let x = (old.0 * new.1 - new.0 * old.1) / (new.1 - old.1);
        let next = (x, x - wanted(x));
        old = if (next.1 < 0.0) == (new.1 < 0.0) { (old.0, 0.5 * old.1) } else { new };
        new = next;
    }
    new.0
}
