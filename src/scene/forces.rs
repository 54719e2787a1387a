//! What accelerates a body, apart from its contacts.

use super::Scene;
use crate::body::{Body, State};
use crate::math::Vec3;
/// An orbit is planned again after it has turned by at most this many radians. Its radius is then off by about a
/// quarter of the square of this.
const ORBIT_ANGLE: f64 = 0.02;
/// Most steps of an orbit in one tick.
const MAX_ORBIT_STEPS: f64 = 64.0;

/// Constant stand-ins for the forces on a body.
pub struct Drive {
    /// Drag aside.
    pub acceleration: Vec3,
    /// In N·m, drag aside.
    pub torque: Vec3,
    /// In 1/s.
    pub linear_drag: f64,
    pub angular_drag: f64,
    /// The world time until which they serve.
    pub until: f64,
}

/// The mean of exp(−rate·t) over `duration`. A rate of change times this gives the exact change under drag.
#[inline]
pub fn mean_decay(rate: f64, duration: f64) -> f64 {
    // The product of a rate that is not zero may still underflow.
    if rate == 0.0 || rate * duration == 0.0 { 1.0 } else { -libm::expm1(-rate * duration) / (rate * duration) }
}

/// The radius inside which a source's pull falls to zero at its centre, as in a uniform ball.
pub fn attracting_core(source: &Body) -> f64 {
    if source.size.is_finite() { source.size } else { source.radius }
}

impl Scene<'_> {
    /// The forces on a dynamic body that is in `state` now. A held body's serve for the whole of the next tick.
    #[inline(always)]
    pub fn drive(&self, index: u32, state: &State) -> Drive {
        let body = &self.bodies[index];
        let acceleration = self.bodies.steady_acceleration(body);
        let plain =
            Drive { acceleration, torque: Vec3::ZERO, linear_drag: 0.0, angular_drag: 0.0, until: f64::INFINITY };
        if body.extras == 0 && self.bodies.attractors().is_empty() {
            plain
        } else {
            self.varying_drive(index, state, plain)
        }
    }

    #[inline(never)]
    fn varying_drive(&self, index: u32, state: &State, mut drive: Drive) -> Drive {
        let body = &self.bodies[index];
        let extras = self.bodies.extras(body);
        let forces = &extras.forces;
        drive.acceleration += extras.field_force * body.inertia.linear();
        drive.torque = forces.torque * body.inertia.locks.angular();
        (drive.linear_drag, drive.angular_drag) = (forces.linear_drag, forces.angular_drag);
        if drive.linear_drag > 0.0 || drive.angular_drag > 0.0 {
            drive.until = self.clock.next_on_grid(1.0);
        }
        let sources =
            || self.bodies.attractors().iter().filter(|&&(source, _)| source != index && self.bodies[source].enabled);
        if forces.gravity_scale == 0.0 || sources().next().is_none() {
            return drive;
        }
        let pull = |&(source, strength): &(u32, f64), point: Vec3, time: f64| {
            let source = &self.bodies[source];
            let offset = source.path.centre_at(time) - point;
            let distance = offset.length().max(attracting_core(source));
            (offset, strength * forces.gravity_scale / (distance * distance * distance))
        };
        let now = self.clock.time;
        let rate = sources().map(|source| pull(source, state.centre, now).1.abs()).sum::<f64>().sqrt();
        let wanted = if body.is_held() { 1.0 } else { (rate * self.clock.period() / ORBIT_ANGLE).ceil() };
        drive.until = self.clock.next_on_grid((wanted.clamp(1.0, MAX_ORBIT_STEPS) as u32).next_power_of_two().into());
        // Taking the pull where half a step's drift leads is the leapfrog method, which keeps an orbit closed.
        let half = 0.5 * (drive.until - now);
        for source in sources() {
            let (offset, scale) = pull(source, state.centre + state.velocity * half, now + half);
            drive.acceleration += offset * scale * body.inertia.locks.linear();
        }
        drive
    }
}
