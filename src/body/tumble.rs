//! The free turning of a body whose inertias differ, or on which a torque acts.
//!
//! Its spin is not constant, but its angular momentum L is, so L is the state. The path turns at a constant spin for a
//! short step. In the body's frame that takes L from L₀ to L₁ at right angles to the spin, so with the spin along
//! I⁻¹(L₀ + L₁) the energy, which changes by (L₁ − L₀)·I⁻¹(L₀ + L₁)/2, is kept as well.

use super::{Inertia, Path};
use crate::math::{Mat3, Quat, Vec3, turn};

/// The turn in one step, in radians. The pose within a step is off by about an eighth of its square.
const STEP_ANGLE: f64 = 0.05;
/// Past this turn in one step the search for the midpoint spin may not converge.
const MAX_ANGLE: f64 = 0.5;
/// Each round gains at least a factor of the step's angle.
const MAX_ROUNDS: usize = 24;
/// Spin and momentum within this sine of each other count as parallel: the body turns about a principal axis.
const PARALLEL: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tumble {
    /// At the path's start, in the world's frame, in kg·m²/s.
    pub momentum: Vec3,
    /// Its rate of change, in N·m.
    pub torque: Vec3,
    /// The world time at which its centre needs a new path. Until then each step ends at a *checkpoint*, which renews
    /// only the spin, and which nothing else needs to hear of.
    pub ends: f64,
}

impl Tumble {
    /// Whether a body with this momentum and spin keeps that spin when left alone.
    pub fn is_steady(momentum: Vec3, spin: Vec3) -> bool {
        momentum.cross(spin).length_squared() <= PARALLEL * PARALLEL * momentum.length_squared() * spin.length_squared()
    }

    /// Whether a step of this `duration` at this `spin` is surely short enough for the search for its mean spin.
    pub fn keeps_energy(spin: Vec3, duration: f64) -> bool {
        spin.length_squared() * duration * duration < 0.25 * MAX_ANGLE * MAX_ANGLE
    }

    /// How long a constant spin can stand for the true one.
    pub fn step_length(spin: Vec3) -> f64 {
        STEP_ANGLE / spin.length()
    }

    /// A bound on the spin of this and all later steps, in rad/s. Then one on how far any of those is from this step's:
    /// at once, and for each second that passes. All are infinite if a torque acts.
    ///
    /// The spin's square is a mean of the inverse inertias, weighted by each axis's share of twice the energy. By
    /// Euler's equations, where no moment exceeds the sum of the others, the spin changes at no more than its square
    /// over √3.
    pub fn spin_bounds(&self, inertia: &Inertia, path: &Path) -> (f64, [f64; 2]) {
        if self.torque != Vec3::ZERO || !inertia.wobbles() {
            return (f64::INFINITY, [f64::INFINITY; 2]);
        }
        let (own, inverse) = (path.rotation.conjugate() * self.momentum, inertia.inverse_tensor);
        let greatest = (inverse.x_axis.abs() + inverse.y_axis.abs() + inverse.z_axis.abs()).max_element();
        let fastest = (own.dot(inverse * own) * greatest).sqrt() * (1.0 + STEP_ANGLE);
        let change = if inertia.is_physical() { fastest * fastest / 3_f64.sqrt() } else { f64::INFINITY };
        (fastest, [2.0 * change * Self::step_length(path.spin), change])
    }

    /// The constant spin that carries the body through the next `duration`.
    pub fn mean_spin(&self, inertia: &Inertia, rotation: Quat, duration: f64) -> Vec3 {
        let momentum = self.momentum + self.torque * (0.5 * duration);
        if !inertia.wobbles() || momentum == Vec3::ZERO {
            return inertia.angular(rotation) * momentum;
        }
        let before = rotation.conjugate() * momentum;
        let mut spin = inertia.inverse_tensor * before;
        if spin.length() * duration <= MAX_ANGLE {
            // Newton's method on ω − I⁻¹(L₀ + L₁)/2. With θ = ω·duration, L₁ ≈ L₀ + L₀ × θ + θ × (θ × L₀)/2 gives the
            // first guess and the Jacobian.
            let inverse = inertia.inverse_tensor;
            spin += inverse * before.cross(spin * (0.5 * duration));
            let angle = spin * duration;
            let column = |axis: Vec3| {
                let (across, own) = (before.cross(axis), angle.dot(before));
                axis - inverse
                    * (across + (axis * own + angle * axis.dot(before)) * 0.5 - before * angle.dot(axis))
                    * (0.5 * duration)
            };
            let jacobian = Mat3::from_cols(column(Vec3::X), column(Vec3::Y), column(Vec3::Z)).inverse();
            let mut last = 0.0;
            for _ in 0..MAX_ROUNDS {
                let after = turn(spin * -duration) * before;
                let step = jacobian * (spin - inverse * ((before + after) * 0.5));
                spin -= step;
                // The next step would be as much less than this one as this is than the last.
                let (size, least) = (step.length_squared(), PARALLEL * PARALLEL * spin.length_squared());
                if size <= least || size * size <= least * std::mem::replace(&mut last, size) {
                    return rotation * spin;
                }
            }
        }
        // Too fast to follow. Turning about the momentum itself keeps it and the energy, and drops the wobble.
        momentum * (before.dot(inertia.inverse_tensor * before) / momentum.length_squared())
    }

    /// The rotation and true spin `elapsed` into a step that began at `first`, where the constant spin gives `rough`.
    ///
    /// Between a step's ends the constant spin strays from the true energy. A slight turn about L × ω, which is the
    /// energy's gradient, brings it back.
    pub fn state(&self, inertia: &Inertia, first: Quat, rough: Quat, elapsed: f64) -> (Quat, Vec3) {
        let momentum = self.momentum + self.torque * elapsed;
        if !inertia.wobbles() {
            return (rough, inertia.angular(rough) * momentum);
        }
        let spin_at = |rotation: Quat| rotation * (inertia.inverse_tensor * (rotation.conjugate() * momentum));
        let (mut rotation, mut spin) = (rough, spin_at(rough));
        if self.torque != Vec3::ZERO {
            return (rotation, spin);
        }
        let energy = 0.5 * momentum.dot(spin_at(first));
        for _ in 0..MAX_ROUNDS {
            let surplus = 0.5 * momentum.dot(spin) - energy;
            let gradient = spin.cross(momentum);
            if surplus.abs() <= PARALLEL * energy || surplus.abs() > STEP_ANGLE * gradient.length() {
                break;
            }
            rotation = turn(gradient * (-surplus / gradient.length_squared())) * rotation;
            spin = spin_at(rotation);
        }
        (rotation, spin)
    }
}
