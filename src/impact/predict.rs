//! When two bodies next hit each other.

use crate::body::{Body, Crowd, Support, moving_size};
use crate::broad::Wall;
use crate::detect::{self, Approach, Toi};
use crate::handover::{self, Facts, Meeting, Owner, PILE_SINK, Side};
use crate::math::tolerance::{self, SEAM, SINK};
use crate::math::{Aabb, Vec3, lesser};
use crate::scene::{RAIL_MARGIN, SAME_SURFACE, Scene};
use crate::schedule::{Due, LONGEST_LOOK, Next, OWN_IMPACTS};
use crate::shape::{Sieve, Triangle};

/// From this many impacts in a tick, a held body is only kept out of what is not dynamic. So a heavy body cannot use up
/// the steps that keep a light one on its ground.
const GROUND_ONLY: u16 = 2 * OWN_IMPACTS;
/// From this many it is only kept out of what stands still, and that by the last resort.
pub const LAST_RESORT: u16 = 3 * OWN_IMPACTS;
/// A pair that turns in one place has no box that runs out. It is searched this far ahead at a time, in seconds.
const TURNING_LOOK: f64 = 1.0;
/// Newton's method goes back from a depth to the touch in this many steps. A flat face needs one.
const STEPS_BACK: usize = 3;

impl Scene<'_> {
    /// How far ahead one search goes, in seconds, when it is wanted until the world time `end`.
    #[inline]
    pub fn horizon(&self, end: f64) -> f64 {
        if end == f64::INFINITY { TURNING_LOOK } else { (end - self.clock.time).min(LONGEST_LOOK) }
    }

    /// The first impact by the world time `end` of a plain ball that has this `motion` now with the plain ball `b`,
    /// from their tracks. It is the one that [`Self::predict_impact`] finds.
    #[inline(always)]
    pub fn predict_plain(&self, a: u32, &[p, v, acceleration]: &[Vec3; 3], b: u32, end: f64) -> Next {
        // With no end, neither ball moves.
        if end <= self.clock.time || end == f64::INFINITY {
            return Next::NEVER;
        }
        let ([q, u, other], first, second) =
            (self.bodies.motion(b, self.clock.time), &self.bodies.tracks()[a], &self.bodies.tracks()[b]);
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
    pub fn predict_wall(&self, ball: &Body, motion: &[Vec3; 3], wall: &Wall, end: f64) -> Next {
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

    /// The first impact by the world time `end` of a pair with a free or supported body.
    #[inline]
    pub fn predict_impact(&self, a: u32, b: u32, end: f64) -> Next {
        let runs_on = |ball: u32, ground: u32| {
            self.bodies[ball].support().is_some_and(|support| support.is_on(ground))
                && !self.has_steady_faces(&self.bodies[ground])
        };
        // A ball's path strays a little into the round thing that it runs on.
        let depth = if runs_on(a, b) || runs_on(b, a) {
            RAIL_MARGIN * moving_size(&self.bodies[a], &self.bodies[b])
        } else {
            0.0
        };
        self.predict_depth(a, b, end, depth)
    }

    /// The facts of a pair that has yet to meet, with a bound for its speed.
    #[inline]
    pub fn facts_ahead(&self, first: &Body, second: &Body) -> Facts {
        let (approach, period) = (self.approach(first, second), self.clock.period());
        let rim = |body: &Body| if body.turns() { body.path.spin.length() * body.radius } else { 0.0 };
        let speed = approach.velocity.length() + approach.acceleration.length() * period + rim(first) + rim(second);
        Facts {
            sides: [first, second].map(|body| Side::of(body, self.clock.impacts_of(body))),
            meeting: Meeting::Ahead { radius: lesser(first.radius, second.radius) },
            speed,
            pressing: 0.0,
            restitution: self.bodies.materials.restitution_up_to([first.material, second.material], speed),
            reacts: (first.extras != 0 || second.extras != 0)
                && (self.bodies.reacts(first) || self.bodies.reacts(second)),
            size: moving_size(first, second),
            period,
        }
    }

    /// Whether a dynamic solid is about to land on a pile, so that the solver should have it from the next tick.
    pub fn is_landing(&self, solid: &Body, other: &Body) -> bool {
        let will_meet = || {
            let approach = self.approach(solid, other);
            !spheres_miss(&approach, solid.radius + other.radius, 2.0 * self.clock.period())
        };
        other.is_in_pile() && !solid.ball && !solid.resting && will_meet() && {
            let mut facts = self.facts_ahead(solid, other);
            facts.sides[0].role = handover::Role::Free;
            handover::owner(&facts) == Owner::Solver
        }
    }

    /// The first impact by `end` of a pair that the solver has left to the queue for this step: one that will bounce,
    /// or that it did not see coming. `presses` says that the solver has another part of the pair.
    pub fn predict_held(&self, a: u32, b: u32, end: f64, presses: bool) -> Next {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let facts = self.facts_ahead(first, second);
        let [one, other] = facts.sides;
        let stands = |body: &Body| !body.is_dynamic() && !body.moves();
        let most = if first.is_dynamic() && second.is_dynamic() { GROUND_ONLY } else { LAST_RESORT };
        if one.impacts.max(other.impacts) >= most && !stands(first) && !stands(second) {
            return Next::NEVER;
        }
        // A point has no depth in a sheet. The solver holds it a little way off.
        let thickness = lesser(facts.size, lesser(first.radius, second.radius));
        let depth = thickness * if one.crowd.min(other.crowd) == Crowd::Pile { PILE_SINK } else { SINK };
        // Steps leave solids that press a little out of true, and the queue cannot afford to mend that.
        let is_lax = (presses || one.is_spent() || other.is_spent()) && !(one.ball || other.ball);
        let deep = if is_lax { PILE_SINK * thickness } else { depth };
        let bounces = |speed: f64| handover::owner(&Facts { speed, ..facts }) == Owner::Queue;
        if !bounces(facts.speed) {
            let is_too_slow = facts.speed * (end - self.clock.time) <= deep;
            return if is_too_slow { Next::NEVER } else { self.predict_depth(a, b, end, deep) };
        }
        let is_apart = || self.nearest(a, b, depth).is_none_or(|touch| bounces(-self.parting_speed(&touch)));
        if !presses && is_apart() {
            return self.predict_depth(a, b, end, 0.0);
        }
        // What the pair rests on would be found at once, so the search is for a depth, which only the blow reaches.
        let mut next = self.predict_depth(a, b, end + (end - self.clock.time), depth);
        if next.due == Due::Impact {
            next.time = self.back_to_touch(a, b, next.time);
        }
        if next.time <= end { next } else { Next::NEVER }
    }

    /// When the point of a pair that closes fastest at the world time `time`, and overlaps by then, touched.
    fn back_to_touch(&self, a: u32, b: u32, time: f64) -> f64 {
        let (sweeps, mut wait) = (self.sweeps(a, b), time - self.clock.time);
        for _ in 0..STEPS_BACK {
            let Some((gap, speed)) = detect::fastest_closing(&sweeps[0].after(wait), &sweeps[1].after(wait)) else {
                break;
            };
            wait = (wait + gap / speed).clamp(0.0, time - self.clock.time);
            if gap.abs() <= self.tolerance(&self.bodies[a], &self.bodies[b]) {
                break;
            }
        }
        self.clock.time + wait
    }

    /// When the pair touches, or with a `depth` when it overlaps by that much more than it does now.
    #[inline]
    fn predict_depth(&self, a: u32, b: u32, end: f64, depth: f64) -> Next {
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
            let sieve = if std::ptr::eq(ball, first) { self.bodies.sieve(b, a) } else { self.bodies.sieve(a, b) };
            exact(self.reaches_faces(ball, (other, sieve), horizon, tolerance))
        } else if spheres_miss(&self.approach(first, second), first.radius + second.radius + tolerance, horizon) {
            Toi::Never
        } else {
            let sweeps = self.sweeps(a, b);
            detect::time_of_impact(&sweeps[0], &sweeps[1], horizon, tolerance, depth)
        };
        self.next_from(toi, b, Due::Impact, horizon, end)
    }

    /// The event for the result of a search that went `horizon` ahead, where it was wanted until `end`.
    #[inline]
    pub fn next_from(&self, toi: Toi, partner: u32, due: Due, horizon: f64, end: f64) -> Next {
        let now = self.clock.time;
        match toi {
            Toi::At(time) => Next { time: (now + time).min(end), partner, due },
            Toi::NotBefore(time) => Next { time: (now + time).max(now.next_up()).min(end), partner, due: Due::Search },
            Toi::Never if horizon < end - now => Next::alone(now + horizon, Due::Look),
            Toi::Never => Next::NEVER,
        }
    }

    fn reaches_faces(&self, ball: &Body, (other, sieve): (&Body, Sieve), horizon: f64, tolerance: f64) -> Option<f64> {
        let (pose, approach) = self.approach_in_frame(ball, other);
        // A held point must stay far enough off for the solver's floats to tell its side.
        let least = if ball.is_held() && ball.radius == 0.0 { 0.25 * SINK * ball.size } else { 0.0 };
        let mut radius = Self::radius_against_faces(ball, tolerance).max(least);
        // A supported ball cannot hit what lies at or under its own face, so it feels no seam.
        let mut floors = [None; 2];
        for (floor, (hold, flat)) in floors.iter_mut().zip(ball.support().into_iter().flat_map(Support::footings)) {
            let normal = pose.rotation.conjugate() * hold.normal;
            let is_fixed = normal.dot(approach.velocity).abs() + normal.dot(approach.acceleration).abs()
                <= (1.0 - SAME_SURFACE) * (ball.size + approach.velocity.abs().max_element());
            // Round an edge the path soon leaves that plane, and strays a little into the edge.
            let drop = normal.dot(approach.at(horizon) - approach.position).abs();
            let is_fixed = is_fixed && (flat || drop < SEAM * ball.size);
            *floor = is_fixed.then(|| (normal, normal.dot(approach.position) - ball.radius + SEAM * ball.size));
            if !is_fixed && !flat && std::ptr::eq(&self.bodies[hold.body], other) {
                radius = radius.min(ball.radius * (1.0 - SEAM)).max(0.5 * radius);
            }
        }
        let is_under = |triangle: &Triangle| {
            floors
                .iter()
                .flatten()
                .any(|&(normal, level)| triangle.corners.iter().all(|&corner| normal.dot(corner) <= level))
        };
        let course = Aabb::of_parabola(approach.position, approach.velocity, approach.acceleration, horizon);
        // A point could creep through a face on many paths that are each too short to show that it falls.
        let look = if ball.radius == 0.0 { horizon.max(self.clock.period()) } else { horizon };
        let mut first: Option<f64> = None;
        let shape = self.bodies.shape_of(other);
        shape.triangles(&course.padded(radius + tolerance), &mut |triangle| {
            // It is the solver that takes a ball through the back of a one-sided surface.
            let is_passing = ball.is_held() && shape.is_behind(triangle.id, approach.position);
            if !is_under(triangle) && !is_passing && sieve.passes_triangle(shape, triangle.id) {
                // The search must run a little past a hit to see that it is no graze, so the first hit does not end it.
                let reaches =
                    |radius| approach.reaches_triangle(triangle, radius, look, tolerance).filter(|&t| t <= horizon);
                // A point that skims one face comes that near the plane of a slightly steeper one before it is over it.
                // At a corner it may be nearer still.
                let height = || triangle.normal.dot(approach.position - triangle.corners[0]).abs();
                let time =
                    reaches(radius).or_else(|| (radius > ball.radius).then(|| reaches(0.5 * radius.min(height())))?);
                first = time.filter(|&time| first.is_none_or(|first| time < first)).or(first);
            }
        });
        first
    }
}

/// Whether two centres surely stay over `reach` apart. In a pile most pairs do, and this spares finding their
/// rotations.
#[inline]
fn spheres_miss(&Approach { position, velocity, acceleration }: &Approach, reach: f64, horizon: f64) -> bool {
    let time = (-position.dot(velocity) / velocity.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, horizon);
    let reach = reach + 0.5 * acceleration.abs().element_sum() * horizon * horizon;
    (position + velocity * time).length_squared() > reach * reach
}
