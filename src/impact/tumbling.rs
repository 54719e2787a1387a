//! Looking past a tumbling body's next checkpoint, where only bounds on its turning are known.

use crate::body::{Body, Mode};
use crate::detect::{self, Probe, first_root};
use crate::math::{Vec3, lesser};
use crate::scene::Scene;

/// A look goes on in at most this many advances, each of which is far cheaper than the plan that it saves,
const MOST_ADVANCES: usize = 8;
/// while each turns the pair by this share of the tumbler's radius,
const LEAST_ADVANCE: f64 = 0.02;
/// and while their places are known to this share of it.
const FARTHEST_STRAY: f64 = 0.25;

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
        let (turning, is_convex) =
            (Turning::of(tumbler).and(Turning::of(other)), |body: &Body| !self.bodies.shape_of(body).has_pieces());
        // How long a `gap` at `time` takes to close. It lies along a `normal` towards the tumbler, if a plane parts the
        // two.
        let closes = |time: f64, gap: f64, normal: Option<Vec3>, turning: f64| {
            let (velocity, acceleration) = (approach.velocity + approach.acceleration * time, approach.acceleration);
            match normal {
                _ if gap <= 0.0 => 0.0,
                Some(normal) => first_root(gap, normal.dot(velocity) - turning, normal.dot(acceleration)),
                None => first_root(gap, -velocity.length() - turning, -acceleration.length()),
            }
        };
        let mut time = 0.0;
        if approach.position.length() > reach {
            time = approach.reaches_sphere(reach - tolerance, horizon, 0.25 * tolerance).unwrap_or(f64::INFINITY);
        } else if !other.turns() && !other.is_dynamic() {
            let sphere =
                Probe::Ball { centre: tumbler.path.centre_at(self.clock.time), radius: tumbler.radius + tolerance };
            let travel = (approach.velocity.length() + 0.5 * approach.acceleration.length() * horizon) * horizon;
            let Some(found) = sphere.nearest(&self.placed(other), travel) else { return f64::INFINITY };
            time = closes(0.0, found.distance, is_convex(other).then_some(found.normal), 0.0);
        }
        let goes_on = |time: f64| time < horizon && turning.stray(time) < FARTHEST_STRAY * tumbler.radius;
        if !goes_on(time) {
            return time;
        }
        // Each advance is from where the present spins would take the two, less what the true ones can stray from that.
        let sweeps = [self.sweep(other), self.sweep(tumbler)];
        for _ in 0..MOST_ADVANCES {
            let [first, second] = sweeps.map(|sweep| sweep.after(time).placed());
            let (gap, normal) = detect::rough_gap(&first, &second, tumbler.radius);
            let step = closes(time, gap - tolerance - turning.stray(time), normal, turning.rim);
            time += step;
            if !goes_on(time) || step * turning.rim < LEAST_ADVANCE * tumbler.radius {
                break;
            }
        }
        time
    }
}

/// Bounds on what turning does to the points of a body, until its centre needs a new path.
#[derive(Clone, Copy)]
struct Turning {
    /// On their speed, in m/s.
    rim: f64,
    /// On how far that is from what the path's spin gives, now and then for each second, in m/s and m/s².
    astray: [f64; 2],
}

impl Turning {
    fn of(body: &Body) -> Self {
        match body.mode {
            Mode::Tumbling(tumble) => {
                let (fastest, astray) = tumble.spin_bounds(&body.inertia, &body.path);
                Self { rim: fastest * body.radius, astray: astray.map(|rate| rate * body.radius) }
            }
            _ => Self { rim: if body.turns() { body.path.spin.length() * body.radius } else { 0.0 }, astray: [0.0; 2] },
        }
    }

    fn and(self, other: Self) -> Self {
        Self { rim: self.rim + other.rim, astray: [0, 1].map(|at| self.astray[at] + other.astray[at]) }
    }

    /// How far a point can be from where the path's spin takes it after `time`. It is infinite or NaN if there is no
    /// bound.
    fn stray(&self, time: f64) -> f64 {
        (self.astray[0] + 0.5 * self.astray[1] * time) * time
    }
}
