//! The box that covers a body along its path.

use super::Scene;
use crate::body::Body;
use crate::math::tolerance::{self, SEAM};
use crate::math::{Aabb, Vec3, greater, lesser};

/// What a body's boxes from now on have in common.
pub struct Course {
    /// Its centre, velocity and acceleration.
    pub motion: [Vec3; 3],
    /// The radius of its field, or of the parts that sense.
    field: f64,
    /// Covers seams and rounding.
    pub margin: f64,
}

impl Course {
    /// As [`Scene::swept_box`].
    #[inline(always)]
    pub fn box_for(&self, scene: Scene, body: &Body, duration: f64) -> Aabb {
        let [centre, velocity, acceleration] = self.motion;
        let track = Aabb::of_parabola(centre, velocity, acceleration, duration);
        // A field meets a dynamic body at its bounding sphere, and past a checkpoint a body may have turned any way.
        if body.ball
            || self.field >= body.radius
            || (scene.bodies.any_has_field() && body.is_dynamic())
            || (body.until < body.path_end() && scene.clock.time + duration > body.until)
        {
            return track.padded(greater(body.radius, self.field) + self.margin);
        }
        let field = if self.field > 0.0 { track.padded(self.field) } else { Aabb::EMPTY };
        scene.swept_outline(body, centre, &track, duration).union(&field).padded(self.margin)
    }
}

impl Scene<'_> {
    /// A box that holds the body and its field from now until `duration` has passed. That is finite, or the body still.
    #[inline]
    pub fn swept_box(&self, body: &Body, duration: f64) -> Aabb {
        self.course(body, body.path.motion_at(self.clock.time)).box_for(*self, body, duration)
    }

    /// `motion` is the body's now.
    #[inline(always)]
    pub fn course(&self, body: &Body, motion: [Vec3; 3]) -> Course {
        let magnitude = motion[0].abs().max_element() + motion[1].abs().max_element() * self.clock.time;
        let size = lesser(body.size, greater(body.radius, tolerance::LEAST_SIZE));
        let field = self.bodies.outer_radius(body);
        Course { motion, field, margin: SEAM * size + tolerance::touching(0.0, magnitude) }
    }

    /// Holds a body that is no ball while its centre stays in `track`.
    fn swept_outline(&self, body: &Body, centre: Vec3, track: &Aabb, duration: f64) -> Aabb {
        let outline = self.bodies.shape_of(body).bounds(&body.outline_at(self.clock.time));
        let (path, sphere) = (&body.path, track.padded(body.radius));
        let swing = if path.turns() { (path.spin.length() * duration).min(2.0) * body.radius } else { 0.0 };
        let min = (outline.min - centre + track.min - swing).max(sphere.min);
        let max = (outline.max - centre + track.max + swing).min(sphere.max);
        Aabb { min, max }
    }
}
