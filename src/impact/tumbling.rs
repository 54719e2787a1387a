//! Looking past a tumbling body's next checkpoint, where only its bounding sphere is known.

use crate::body::Body;
use crate::detect::{Probe, first_root};
use crate::math::lesser;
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
        if other.turns() || other.ball || other.is_dynamic() {
            return 0.0;
        }
        let (speed, rate) = (approach.velocity.length(), approach.acceleration.length());
        let sphere =
            Probe::Ball { centre: tumbler.path.centre_at(self.clock.time), radius: tumbler.radius + tolerance };
        let placed = self.placed(other);
        let Some(found) = sphere.nearest(&placed, (speed + 0.5 * rate * horizon) * horizon) else {
            return f64::INFINITY;
        };
        if found.distance <= 0.0 {
            0.0
        } else if matches!(placed.shape.geometry(), Geometry::Convex(_) | Geometry::Plane(_)) {
            first_root(found.distance, found.normal.dot(approach.velocity), found.normal.dot(approach.acceleration))
        } else {
            first_root(found.distance, -speed, -rate)
        }
    }
}
