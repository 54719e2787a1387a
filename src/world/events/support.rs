//! Balls on flat faces: their paths there, and passing from one face to the next.

use super::forces::{Drive, mean_decay};
use super::touch::Touch;
use crate::body::{Body, Mode, Path, Phase, State, Support};
use crate::math::tolerance::{SEAM, SEAM_ANGLE, TOUCH};
use crate::math::{Aabb, Vec3, lesser};
use crate::respond::{LONGEST_STRETCH, Roller};
use crate::shape::Triangle;
use crate::world::World;
use crate::world::store::{Due, Next, Wall};

/// Unit normals whose dot product is above this are one direction, to rounding.
pub(super) const SAME_DIRECTION: f64 = 1.0 - 1e-14;
/// Likewise to within a seam.
pub(super) const SAME_SURFACE: f64 = 1.0 - 0.5 * SEAM_ANGLE * SEAM_ANGLE;
/// Most paths of a ball in one tick, as its slip turns, unless ticks are long.
const MAX_GLIDES: f64 = 1e7;

impl World {
    /// Whether a body can support balls: it is not dynamic, and its flat faces move steadily.
    pub(super) fn can_support(&self, body: &Body) -> bool {
        !body.is_dynamic() && !body.path.turns() && body.path.acceleration == Vec3::ZERO
    }

    /// Whether a ball in `state` neither leaves its support nor presses into it.
    pub(super) fn stays_on(&self, support: &Support, state: &State, size: f64) -> bool {
        let velocity = state.velocity - self.bodies[support.body].path.velocity;
        support.normal.dot(velocity).abs() <= TOUCH * (size + velocity.abs().max_element())
    }

    /// Makes `path` that of a ball on `support`, and returns its end. `None`, with no change, if nothing presses it there.
    #[inline]
    pub(super) fn glide(&self, index: u32, path: &mut Path, drive: &Drive, support: Support) -> Option<(f64, Support)> {
        let (ball, ground, normal) = (&self.bodies[index], &self.bodies[support.body], support.normal);
        let now = self.clock.time;
        let (mut acceleration, mut spin_rate) =
            (drive.acceleration, drive.torque * ball.inertia.inverse_tensor.x_axis.x);
        if drive.until < f64::INFINITY {
            acceleration -= path.velocity * (drive.linear_drag * mean_decay(drive.linear_drag, drive.until - now));
            spin_rate -= path.spin * (drive.angular_drag * mean_decay(drive.angular_drag, drive.until - now));
        }
        if normal.dot(acceleration) >= 0.0 || !self.can_support(ground) {
            return None;
        }
        let skin = ground.path.velocity + self.belt(ground, normal) - self.belt(ball, normal);
        let roller = Roller {
            normal,
            radius: ball.radius,
            turnability: ball.radius * ball.radius * ball.inertia.inverse_tensor.x_axis.x / ball.inertia.inverse_mass,
            surface: self.materials.surface(ball.material, support.material),
            velocity: (path.velocity - skin).reject_from_normalized(normal),
            spin: path.spin,
            acceleration,
            spin_rate,
            time_rounding: 4.0 * f64::EPSILON * now,
        };
        let glide = roller.glide();
        (path.velocity, path.acceleration) = (skin + glide.velocity, glide.acceleration);
        (path.spin, path.spin_rate) = (glide.spin, glide.spin_rate);
        let mut until = now + glide.duration;
        if glide.duration < LONGEST_STRETCH || until == now {
            let shortest = (self.clock.period() / MAX_GLIDES).min(LONGEST_STRETCH);
            until = (now + glide.duration.max(shortest)).max(now.next_up());
        }
        if glide.phase != Phase::Stopped || path.velocity != Vec3::ZERO || !self.attractors.is_empty() {
            until = lesser(until, drive.until);
        }
        Some((until, Support { phase: glide.phase, ..support }))
    }

    /// The velocity of a body's skin along a surface with this normal, beyond that of the body.
    #[inline(always)]
    pub(super) fn belt(&self, body: &Body, normal: Vec3) -> Vec3 {
        if body.extras == 0 {
            return Vec3::ZERO;
        }
        match self.bodies.extras(body).behaviour.surface_velocity {
            Vec3::ZERO => Vec3::ZERO,
            velocity => (body.path.rotation_at(self.clock.time) * velocity).reject_from_normalized(normal),
        }
    }

    /// When a supported ball leaves the faces that are under it now, if that is before `end`.
    #[inline(always)]
    pub(super) fn support_end(&self, index: u32, support: &Support, end: f64) -> Next {
        let (ball, ground) = (&self.bodies[index], &self.bodies[support.body]);
        if ground.radius == f64::INFINITY { Next::NEVER } else { self.faces_end(ball, ground, support, end) }
    }

    fn faces_end(&self, ball: &Body, ground: &Body, support: &Support, end: f64) -> Next {
        let now = self.clock.time;
        let (pose, approach) = self.approach_in_frame(ball, ground);
        // Whether it is leaving now must not depend on how far the caller looks.
        let a_while = self.clock.period().min(ball.until - now);
        let horizon = (end - now).clamp(a_while, super::plan::LONGEST_LOOK);
        let normal = pose.rotation.conjugate() * support.normal;
        let foot = approach.position - normal * ball.radius;
        let (tight, wide) = (self.touch_margin(ball, ground), SEAM * ball.size);
        let carries = |triangle: &Triangle| {
            triangle.normal.dot(normal).abs() >= SAME_DIRECTION
                && normal.dot(foot - triangle.corners[0]).abs() <= wide.max(tight)
                && self.material_of(ground, triangle.material) == support.material
        };
        // A crack narrower than a seam is crossed, but a rim is left at its exact time: so the widened faces count only
        // where the true ones do not, and only if they carry the ball well past the width that was added.
        let mut longest = [0.0_f64; 2];
        let region = Aabb::around(foot, Vec3::splat(2.0 * wide.max(tight)));
        self.shape_of(ground).triangles(&region, &mut |triangle| {
            if carries(triangle) {
                for (longest, margin) in longest.iter_mut().zip([tight, wide]) {
                    *longest = longest.max(approach.stays_over(triangle, margin, horizon).unwrap_or(0.0));
                }
            }
        });
        let (speed, rate) = (approach.velocity.length(), approach.acceleration.length());
        let carried =
            |time: f64, least: f64| time > 0.0 && (time >= a_while || (speed + 0.5 * rate * time) * time > least);
        let stay = if carried(longest[0], 4.0 * tight) {
            longest[0]
        } else if carried(longest[1], 4.0 * wide) {
            longest[1]
        } else {
            return Next::alone(now, Due::Unseat);
        };
        if stay < horizon { Next::alone((now + stay).max(now.next_up()), Due::Look) } else { Next::NEVER }
    }

    /// The support that a touch offers to the ball on its `side`, if it is with a flat face that can carry one.
    #[inline]
    pub(super) fn offered_support(&self, touch: &Touch, side: usize) -> Option<Support> {
        let (ball, ground) = (touch.bodies[side], touch.bodies[1 - side]);
        (touch.flat && self.bodies[ball].ball && self.can_support(&self.bodies[ground])).then(|| Support {
            body: ground,
            material: touch.materials[1 - side],
            normal: if side == 0 { -touch.normal } else { touch.normal },
            phase: Phase::Sliding,
        })
    }

    /// Puts a plain ball on the plane that it has been placed on, if there is one. An impact of no speed would do the same.
    pub(super) fn seat_if_lying(&mut self, index: u32) {
        let ball = &self.bodies[index];
        if !ball.is_plain() || ball.mode != Mode::Free || ball.path.start != self.clock.time {
            return;
        }
        let lies_on = |wall: &Wall| {
            let (plane, path) = (&self.bodies[wall.body], &ball.path);
            let presses = wall.normal.dot(path.velocity) == 0.0 && wall.normal.dot(path.acceleration) < 0.0;
            if !presses || wall.moves || !plane.meets_all() || self.inside.get(index, wall.body).is_some() {
                return None;
            }
            let touch =
                self.nearest(index, wall.body, 0.0).filter(|touch| -touch.gap <= self.tolerance(ball, plane))?;
            self.offered_support(&touch, 0)
        };
        if let Some(support) = self.walls.iter().find_map(lies_on) {
            self.launch(index, &ball.state_at(self.clock.time), Some(support));
        }
    }

    /// Puts a ball on a face that is `gap` away, exactly if it can pay for being lifted.
    pub(super) fn seat(&mut self, index: u32, state: State, support: Support, gap: f64) {
        let is_within_seam = gap.abs() < 0.5 * SEAM * self.bodies[index].size;
        let unpaid =
            if is_within_seam { state } else { State { centre: state.centre - support.normal * gap, ..state } };
        self.launch(index, &self.lifted(index, state, &support, gap).unwrap_or(unpaid), Some(support));
    }

    /// A ball's state once it is moved by `gap` onto a face. Lifting it is paid for from its speed: `None` if it cannot be.
    #[inline]
    fn lifted(&self, index: u32, mut state: State, support: &Support, gap: f64) -> Option<State> {
        let (ball, ground) = (&self.bodies[index], &self.bodies[support.body]);
        if gap == 0.0 || gap.abs() <= self.touch_margin(ball, ground) {
            return Some(state);
        }
        state.centre -= support.normal * gap;
        let cost = gap * self.steady_acceleration(ball).dot(support.normal) * ball.inertia.mass();
        if cost <= 0.0 || ground.moves() {
            return Some(state);
        }
        let left = 1.0 - cost / ball.inertia.kinetic_energy(&state);
        (left > 0.0).then(|| State { velocity: state.velocity * left.sqrt(), spin: state.spin * left.sqrt(), ..state })
    }

    /// Finds a supported ball the face that continues its own, or lets it fall.
    pub(super) fn reseat(&mut self, index: u32) {
        let ball = &self.bodies[index];
        let Some(old) = ball.support().copied() else { return };
        let (state, size) = (ball.state_at(self.clock.time), ball.size);
        let mut instant = self.take_instant();
        self.fixed_touches(index, SEAM * size, &mut instant);
        let mut seated = false;
        for touch in &instant.touches {
            let Some(support) = self.offered_support(touch, 0) else { continue };
            let speeds = [old, support].map(|support| support.normal.dot(self.bodies[support.body].path.velocity));
            if support.normal.dot(old.normal) >= SAME_SURFACE && (speeds[0] - speeds[1]).abs() <= TOUCH * size {
                self.seat(index, state, support, touch.gap);
                seated = self.is_carried(index);
                if seated {
                    break;
                }
            }
        }
        self.scratch.instants.push(instant);
        if !seated {
            self.launch(index, &state, None);
        }
    }

    /// Whether a ball is on a support that it is not just leaving.
    fn is_carried(&self, index: u32) -> bool {
        let now = self.clock.time;
        self.bodies[index].support().is_some_and(|support| self.support_end(index, support, now).due != Due::Unseat)
    }

    /// Starts a supported ball again after a change of its support's motion. It stays on if that was along the face.
    pub(super) fn follow_support(&mut self, index: u32) {
        let ball = &self.bodies[index];
        let state = ball.state_at(self.clock.time);
        let support = ball.support().copied().filter(|support| self.stays_on(support, &state, ball.size));
        self.launch(index, &state, support);
        self.request_plan(index);
    }
}
