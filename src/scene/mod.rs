//! The bodies at the present instant: where they are, what pushes them, and where they touch. It changes nothing.

mod bounds;
mod facets;
mod forces;
mod rail;
mod support;
mod touch;

pub use bounds::Course;
pub use forces::{Drive, attracting_core, mean_decay};
pub use rail::{RAIL_MARGIN, Rail};
pub use support::{SAME_DIRECTION, SAME_SURFACE};
pub use touch::{Touch, Touches};

use crate::body::{Bodies, Body, smaller_size};
use crate::detect::{Approach, Placed, Sweep};
use crate::math::{Pose, Vec3, tolerance};
use crate::schedule::Clock;
use crate::shape::{Geometry, Sieve};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub bodies: &'a Bodies,
    pub clock: &'a Clock,
}

impl<'a> Scene<'a> {
    /// The gap within which two bodies touch now.
    #[inline]
    pub fn tolerance(&self, a: &Body, b: &Body) -> f64 {
        let magnitude = |body: &Body| {
            let radius = if body.radius.is_finite() { body.radius } else { 0.0 };
            self.magnitude(body.path.centre, body.path.velocity_at(self.clock.time), radius)
        };
        tolerance::touching(smaller_size(a, b), magnitude(a) + magnitude(b))
    }

    /// The length whose rounding a body's place has. The clock's rounding moves it by its speed times the time.
    #[inline]
    pub fn magnitude(&self, centre: Vec3, velocity: Vec3, radius: f64) -> f64 {
        centre.abs().max_element() + velocity.abs().max_element() * self.clock.time + radius
    }

    /// A ball's motion relative to another body's centre.
    #[inline]
    pub fn approach(&self, ball: &Body, other: &Body) -> Approach {
        let now = self.clock.time;
        Approach {
            position: ball.path.centre_at(now) - other.path.centre_at(now),
            velocity: ball.path.velocity_at(now) - other.path.velocity_at(now),
            acceleration: ball.path.acceleration - other.path.acceleration,
        }
    }

    /// The pose of a body that does not turn, and a ball's motion in its frame.
    #[inline]
    pub fn approach_in_frame(&self, ball: &Body, other: &Body) -> (Pose, Approach) {
        let (pose, approach) = (other.outline_at(self.clock.time), self.approach(ball, other));
        let is_upright = pose.rotation == glam::DQuat::IDENTITY;
        let local = if is_upright { approach } else { approach.map(|v| pose.rotation.conjugate() * v) };
        (pose, local.seen_from(-other.inertia.centre))
    }

    pub fn sweep(&self, body: &Body) -> Sweep<'a> {
        let (now, path) = (self.clock.time, &body.path);
        Sweep {
            shape: self.bodies.shape_of(body),
            sieve: Sieve::All,
            local_centre: body.inertia.centre,
            centre: path.centre_at(now),
            velocity: path.velocity_at(now),
            acceleration: path.acceleration,
            rotation: if body.ball { path.rotation } else { path.rotation_at(now) },
            spin: if body.ball { Vec3::ZERO } else { path.spin },
        }
    }

    /// Those of a pair, with only the pieces that meet.
    #[inline]
    pub fn sweeps(&self, a: u32, b: u32) -> [Sweep<'a>; 2] {
        [Sweep { sieve: self.bodies.sieve(a, b), ..self.sweep(&self.bodies[a]) }, self.sweep(&self.bodies[b])]
    }

    /// The normal of a plane that does not turn, and its offset from the body's centre.
    #[inline]
    pub fn steady_plane(&self, body: &Body) -> Option<(Vec3, f64)> {
        match self.bodies.shapes.get(body.shape).geometry() {
            Geometry::Plane(plane) if !body.path.turns() => Some((body.path.rotation * plane.normal, plane.offset)),
            _ => None,
        }
    }

    /// Whether balls meet this body triangle by triangle.
    #[inline]
    pub fn has_steady_faces(&self, body: &Body) -> bool {
        !body.is_dynamic() && !body.path.turns() && self.bodies.shape_of(body).is_faceted()
    }

    /// The radius with which a ball meets triangles. A point keeps a little away, or it could not tell their sides
    /// apart.
    #[inline]
    pub fn radius_against_faces(ball: &Body, tolerance: f64) -> f64 {
        ball.radius.max(8.0 * tolerance)
    }

    pub fn placed(&self, body: &Body) -> Placed<'a> {
        Placed::new(self.bodies.shape_of(body), body.outline_at(self.clock.time))
    }

    /// With only the pieces that meet the `other` body.
    #[inline]
    pub fn placed_for(&self, index: u32, other: u32) -> Placed<'a> {
        Placed { sieve: self.bodies.sieve(index, other), ..self.placed(&self.bodies[index]) }
    }

    /// The velocity of a body's skin along a surface with this normal, beyond that of the body.
    #[inline(always)]
    pub fn belt(&self, body: &Body, normal: Vec3) -> Vec3 {
        if body.extras == 0 {
            return Vec3::ZERO;
        }
        match self.bodies.extras(body).behaviour.surface_velocity {
            Vec3::ZERO => Vec3::ZERO,
            velocity => (body.path.rotation_at(self.clock.time) * velocity).reject_from_normalized(normal),
        }
    }

    /// The true pose of a body's origin.
    #[inline]
    pub fn pose_of(&self, body: &Body) -> Pose {
        let (now, is_tumbling) = (self.clock.time, matches!(body.mode, crate::body::Mode::Tumbling(_)));
        body.pose(
            body.path.centre_at(now),
            if is_tumbling { body.state_at(now).rotation } else { body.rotation_at(now) },
        )
    }
}
