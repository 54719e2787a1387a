//! Looking past a tumbling body's next checkpoint, where only bounds on its turning are known.

use crate::body::{Body, Mode};
use crate::detect::{self, Probe, first_root};
use crate::math::{Vec3, lesser};
use crate::scene::Scene;
use crate::shape::Geometry;

/// The world time until which both bodies' present spins hold, if a checkpoint is what ends either.
#[inline]
pub fn steady_until(pair: [&Body; 2]) -> f64 {
    let until = |body: &Body| if body.until < body.path_end() { body.until } else { f64::INFINITY };
    lesser(until(pair[0]), until(pair[1]))
}

impl Scene<'_> {
    /// A time, in seconds from now, for which a pair with a tumbling body surely stays apart, however that turns. It is
    /// infinite if they do so for all of the `horizon`.
    pub fn clear_time(&self, [first, second]: [&Body; 2], horizon: f64) -> f64 {
        let (tumbler, other) = if first.until < first.path_end() { (first, second) } else { (second, first) };
        let (approach, tolerance) = (self.approach(tumbler, other), self.touch_margin(tumbler, other));
        let reach = tumbler.radius + other.radius + 2.0 * tolerance;
        if approach.position.length() > reach {
            return approach.reaches_sphere(reach - tolerance, horizon, 0.25 * tolerance).unwrap_or(f64::INFINITY);
        }
        let (speed, rate, placed) = (approach.velocity.length(), approach.acceleration.length(), self.placed(other));
        let is_convex =
            |body: &Body| matches!(self.bodies.shape_of(body).geometry(), Geometry::Convex(_) | Geometry::Plane(_));
        // When a `gap` could close. It lies along a `normal` towards the tumbler, if a plane parts the two.
        let closes = |gap: f64, normal: Option<Vec3>, turning: f64| match normal {
            _ if gap <= 0.0 => 0.0,
            Some(normal) => first_root(gap, normal.dot(approach.velocity) - turning, normal.dot(approach.acceleration)),
            None => first_root(gap, -speed - turning, -rate),
        };
        if !other.turns() && !other.is_dynamic() {
            let centre = tumbler.path.centre_at(self.clock.time);
            let sphere = Probe::Ball { centre, radius: tumbler.radius + tolerance };
            let Some(found) = sphere.nearest(&placed, (speed + 0.5 * rate * horizon) * horizon) else {
                return f64::INFINITY;
            };
            let clear = closes(found.distance, is_convex(other).then_some(found.normal), 0.0);
            if clear > tumbler.until - self.clock.time {
                return clear;
            }
        }
        let (turning, within) = (fastest_rim(tumbler) + fastest_rim(other), tumbler.radius);
        match detect::separation(&placed, &self.placed(tumbler), within) {
            _ if turning == f64::INFINITY => 0.0,
            Some(found) => {
                closes(found.gap - tolerance, (is_convex(tumbler) && is_convex(other)).then_some(found.normal), turning)
            }
            None => closes(within - tolerance, None, turning),
        }
    }
}

/// The most speed that turning can give a point of a body, until its centre needs a new path, in m/s.
fn fastest_rim(body: &Body) -> f64 {
    match body.mode {
        Mode::Tumbling(tumble) => tumble.fastest_spin(&body.inertia, &body.path) * body.radius,
        _ if body.turns() => body.path.spin.length() * body.radius,
        _ => 0.0,
    }
}
