//! When two solid bodies next hit each other.

use super::support::SAME_SURFACE;
use crate::body::{Body, OnImpact};
use crate::detect::{self, Approach, Sweep, Toi};
use crate::math::tolerance::{self, DEEPEST, SEAM, SINK};
use crate::math::{Aabb, Pose, Vec3, lesser};
use crate::shape::{Geometry, Triangle};
use crate::world::World;
use crate::world::store::{Due, Next, Wall};

/// The overlap, as a share of the smaller size, at which a held pair freezes. It leaves room for more sinking.
pub(super) const CRUSHED: f64 = DEEPEST - 2.0 * SINK;

impl World {
    /// The gap within which two bodies touch now.
    #[inline]
    pub(in crate::world) fn tolerance(&self, a: &Body, b: &Body) -> f64 {
        let magnitude = |body: &Body| {
            let radius = if body.radius.is_finite() { body.radius } else { 0.0 };
            self.magnitude(body.path.centre, body.path.velocity_at(self.clock.time), radius)
        };
        tolerance::touching(smaller_size(a, b), magnitude(a) + magnitude(b))
    }

    /// The length whose rounding a body's place has. The clock's rounding moves it by its speed times the time.
    #[inline]
    fn magnitude(&self, centre: Vec3, velocity: Vec3, radius: f64) -> f64 {
        centre.abs().max_element() + velocity.abs().max_element() * self.clock.time + radius
    }

    /// The first impact by the world time `end` of a plain ball that has this `motion` now with the plain ball `b`, from
    /// their tracks. It is the one that [`Self::predict_impact`] finds.
    #[inline(always)]
    pub(super) fn predict_plain(&self, a: u32, &[p, v, acceleration]: &[Vec3; 3], b: u32, end: f64) -> Next {
        // With no end, neither ball moves.
        if end <= self.clock.time || end == f64::INFINITY {
            return Next::NEVER;
        }
        let ([q, u, other], first, second) = (self.motion(b), &self.tracks[a], &self.tracks[b]);
        let magnitude = self.magnitude(first.centre, v, first.radius) + self.magnitude(second.centre, u, second.radius);
        let tolerance = tolerance::touching(lesser(first.radius, second.radius), magnitude);
        let approach = Approach { position: p - q, velocity: v - u, acceleration: acceleration - other };
        self.impact_after(
            approach.reaches_sphere(first.radius + second.radius, end - self.clock.time, tolerance),
            b,
            end,
        )
    }

    /// The first impact by the world time `end` of a plain ball with a plane that stands still.
    #[inline(always)]
    pub(super) fn predict_wall(&self, ball: &Body, motion: &[Vec3; 3], wall: &Wall, end: f64) -> Next {
        if end <= self.clock.time || end == f64::INFINITY {
            return Next::NEVER;
        }
        let ([position, velocity, acceleration], origin) = (*motion, self.bodies[wall.body].path.centre);
        let magnitude = self.magnitude(ball.path.centre, velocity, ball.radius) + origin.abs().max_element();
        let (level, tolerance) = (wall.offset + ball.radius, tolerance::touching(ball.size, magnitude));
        let approach = Approach { position, velocity, acceleration };
        self.impact_after(approach.reaches_plane(wall.normal, level, end - self.clock.time, tolerance), wall.body, end)
    }

    #[inline(always)]
    fn impact_after(&self, time: Option<f64>, partner: u32, end: f64) -> Next {
        time.map_or(Next::NEVER, |time| Next { time: lesser(self.clock.time + time, end), partner, due: Due::Impact })
    }

    /// A ball's motion relative to another body's centre.
    #[inline]
    pub(super) fn approach(&self, ball: &Body, other: &Body) -> Approach {
        let now = self.clock.time;
        Approach {
            position: ball.path.centre_at(now) - other.path.centre_at(now),
            velocity: ball.path.velocity_at(now) - other.path.velocity_at(now),
            acceleration: ball.path.acceleration - other.path.acceleration,
        }
    }

    /// The pose of a body that does not turn, and a ball's motion in its frame.
    #[inline]
    pub(super) fn approach_in_frame(&self, ball: &Body, other: &Body) -> (Pose, Approach) {
        let (pose, approach) = (other.outline_at(self.clock.time), self.approach(ball, other));
        let is_upright = pose.rotation == glam::DQuat::IDENTITY;
        let local = if is_upright { approach } else { approach.map(|v| pose.rotation.conjugate() * v) };
        (pose, local.seen_from(-other.inertia.centre))
    }

    pub(in crate::world) fn sweep<'a>(&'a self, body: &'a Body) -> Sweep<'a> {
        let (now, path) = (self.clock.time, &body.path);
        Sweep {
            shape: self.shape_of(body),
            local_centre: body.inertia.centre,
            centre: path.centre_at(now),
            velocity: path.velocity_at(now),
            acceleration: path.acceleration,
            rotation: if body.ball { path.rotation } else { path.rotation_at(now) },
            spin: if body.ball { Vec3::ZERO } else { path.spin },
        }
    }

    /// The first impact of a pair by the world time `end`.
    #[inline]
    pub(super) fn predict_impact(&self, a: u32, b: u32, end: f64) -> Next {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        // Nothing could come of it but to freeze them again, and to find it again.
        if [first, second].iter().all(|body| body.frozen || !body.is_dynamic()) {
            return Next::NEVER;
        }
        let mut depth = 0.0;
        if first.is_solved() && second.is_solved() && !is_point_on_sheet(first, second) {
            let Some(allowed) = self.allowed_sinking(a, b, end) else { return Next::NEVER };
            depth = allowed;
        }
        self.predict_depth(a, b, end, depth, Due::Impact)
    }

    /// When a pair that the solver has taken gets too deep all the same.
    pub(super) fn predict_crush(&self, a: u32, b: u32) -> Next {
        let size = smaller_size(&self.bodies[a], &self.bodies[b]);
        let overlap = self.nearest(a, b, 0.0).map_or(0.0, |touch| -touch.gap);
        let depth = (CRUSHED * size - overlap).max(SINK * size);
        self.predict_depth(a, b, self.clock.tick_time, depth, Due::Crush)
    }

    /// How much further a pair that the solver answers for may sink without an event: nothing if it will bounce.
    /// `None` if there can be no event by `end`.
    #[inline]
    fn allowed_sinking(&self, a: u32, b: u32, end: f64) -> Option<f64> {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let (sink, period) = (SINK * smaller_size(first, second), self.clock.period());
        let rim = |body: &Body| if body.turns() { body.path.spin.length() * body.radius } else { 0.0 };
        let approach = self.approach(first, second);
        let fastest = approach.velocity.length() + approach.acceleration.length() * period + rim(first) + rim(second);
        let reacts = |body: &Body| {
            let behaviour = &self.bodies.extras(body).behaviour;
            behaviour.kick > 0.0 || behaviour.on_impact == OnImpact::Vanish
        };
        if (first.extras != 0 || second.extras != 0) && (reacts(first) || reacts(second)) {
            return Some(0.0);
        }
        if fastest * period <= sink {
            return None;
        }
        let restitution = self.materials.surface(first.material, second.material).restitution;
        let bounces = |speed: f64| restitution * speed * period > sink;
        if bounces(fastest) && self.nearest(a, b, sink).is_none_or(|touch| bounces(-self.parting_speed(&touch))) {
            return Some(0.0);
        }
        if (first.extras != 0 || second.extras != 0) && (self.is_pushed_by_field(a) || self.is_pushed_by_field(b)) {
            // Each step of a field plans the pair again, and it may not sink that much anew each time.
            return Some(self.nearest(a, b, 0.0).map_or(sink, |touch| (sink + touch.gap).max(0.0)));
        }
        (fastest * (end - self.clock.time) > sink).then_some(sink)
    }

    /// When the pair touches, or with a `depth` when it overlaps by that much more than it does now.
    #[inline]
    fn predict_depth(&self, a: u32, b: u32, end: f64, depth: f64, due: Due) -> Next {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        if end == f64::INFINITY && !first.moves() && !second.moves() {
            return Next::NEVER;
        }
        let (horizon, tolerance) = (self.horizon(end), self.tolerance(first, second));
        let (ball, other) = if first.is_round() && first.is_dynamic() { (first, second) } else { (second, first) };
        let exact = |time: Option<f64>| time.map_or(Toi::Never, Toi::At);
        let toi = if ball.ball && other.ball {
            let (approach, radius) = (self.approach(ball, other), ball.radius + other.radius);
            let radius = if depth > 0.0 { radius.min(approach.position.length()) - depth } else { radius };
            if radius > 0.0 { exact(approach.reaches_sphere(radius, horizon, tolerance)) } else { Toi::Never }
        } else if let Some((normal, offset)) = self.steady_plane(other).filter(|_| ball.ball) {
            let (approach, level) = (self.approach(ball, other), offset + ball.radius);
            let level = if depth > 0.0 { level.min(normal.dot(approach.position)) - depth } else { level };
            exact(approach.reaches_plane(normal, level, horizon, tolerance))
        } else if ball.is_round() && depth == 0.0 && self.has_steady_faces(other) {
            exact(self.reaches_faces(ball, other, horizon, tolerance))
        } else if spheres_miss(&self.approach(first, second), first.radius + second.radius + tolerance, horizon) {
            Toi::Never
        } else {
            detect::time_of_impact(&self.sweep(first), &self.sweep(second), horizon, tolerance, depth)
        };
        self.next_from(toi, b, due, horizon, end)
    }

    /// The event for the result of a search that went `horizon` ahead, where it was wanted until `end`.
    #[inline]
    pub(super) fn next_from(&self, toi: Toi, partner: u32, due: Due, horizon: f64, end: f64) -> Next {
        let now = self.clock.time;
        match toi {
            Toi::At(time) => Next { time: (now + time).min(end), partner, due },
            Toi::NotBefore(time) => Next { time: (now + time).max(now.next_up()).min(end), partner, due: Due::Search },
            Toi::Never if horizon < end - now => Next::alone(now + horizon, Due::Look),
            Toi::Never => Next::NEVER,
        }
    }

    /// The normal of a plane that does not turn, and its offset from the body's centre.
    #[inline]
    pub(super) fn steady_plane(&self, body: &Body) -> Option<(Vec3, f64)> {
        match self.shapes.get(body.shape).geometry() {
            Geometry::Plane(plane) if !body.path.turns() => Some((body.path.rotation * plane.normal, plane.offset)),
            _ => None,
        }
    }

    /// Whether balls meet this body triangle by triangle.
    #[inline]
    pub(super) fn has_steady_faces(&self, body: &Body) -> bool {
        !body.is_dynamic() && !body.path.turns() && self.shape_of(body).is_faceted()
    }

    /// The radius with which a ball meets triangles. A point keeps a little away, or it could not tell their sides apart.
    #[inline]
    pub(super) fn radius_against_faces(ball: &Body, tolerance: f64) -> f64 {
        ball.radius.max(8.0 * tolerance)
    }

    fn reaches_faces(&self, ball: &Body, other: &Body, horizon: f64, tolerance: f64) -> Option<f64> {
        let (pose, approach) = self.approach_in_frame(ball, other);
        let radius = Self::radius_against_faces(ball, tolerance);
        // A supported ball cannot hit what lies at or under its own face, so it feels no seam.
        let floor = ball.support().and_then(|support| {
            let normal = pose.rotation.conjugate() * support.normal;
            let is_fixed = normal.dot(approach.velocity).abs() + normal.dot(approach.acceleration).abs()
                <= (1.0 - SAME_SURFACE) * (ball.size + approach.velocity.abs().max_element());
            is_fixed.then(|| (normal, normal.dot(approach.position) - ball.radius + SEAM * ball.size))
        });
        let is_under = |triangle: &Triangle| {
            floor.is_some_and(|(normal, level)| triangle.corners.iter().all(|&corner| normal.dot(corner) <= level))
        };
        let course = Aabb::of_parabola(approach.position, approach.velocity, approach.acceleration, horizon);
        let mut first: Option<f64> = None;
        self.shape_of(other).triangles(&course.padded(radius + tolerance), &mut |triangle| {
            if !is_under(triangle) {
                // The search must run a little past a hit to see that it is no graze, so the horizon stays as it is.
                let reaches = |radius| approach.reaches_triangle(triangle, radius, horizon, tolerance);
                // A point that skims one face comes that near the plane of a slightly steeper one before it is over it.
                let time = reaches(radius).or_else(|| (radius > ball.radius).then(|| reaches(0.5 * radius))?);
                first = time.filter(|&time| first.is_none_or(|first| time < first)).or(first);
            }
        });
        first
    }
}

/// Whether two centres surely stay over `reach` apart. In a pile most pairs do, and this spares finding their rotations.
#[inline]
fn spheres_miss(&Approach { position, velocity, acceleration }: &Approach, reach: f64, horizon: f64) -> bool {
    let time = (-position.dot(velocity) / velocity.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, horizon);
    let reach = reach + 0.5 * acceleration.abs().element_sum() * horizon * horizon;
    (position + velocity * time).length_squared() > reach * reach
}

/// The size that scales a pair's tolerances.
#[inline]
pub(in crate::world) fn smaller_size(a: &Body, b: &Body) -> f64 {
    match lesser(a.size, b.size) {
        f64::INFINITY => tolerance::LEAST_SIZE,
        size => size,
    }
}

/// Whether one body is a point and the other a mesh, a chain or a fixed sheet. A little sinking would take one through the other, so
/// such a pair is always predicted exactly.
#[inline]
pub(super) fn is_point_on_sheet(a: &Body, b: &Body) -> bool {
    let is_sheet = |body: &Body| {
        let is_thin = body.size == f64::INFINITY || body.size < tolerance::LEAST_SIZE;
        is_thin && !body.is_dynamic() && !body.ball && body.radius < f64::INFINITY
    };
    (a.radius == 0.0 && is_sheet(b)) || (b.radius == 0.0 && is_sheet(a))
}
