//! Balls on flat faces: their paths there, and passing from one face to the next.

use super::Launcher;
use crate::body::{Mode, Path, Phase, State, Support};
use crate::broad::Wall;
use crate::math::tolerance::{SEAM, TOUCH};
use crate::math::{Vec3, lesser};
use crate::respond::{LONGEST_STRETCH, Roller};
use crate::scene::{Drive, SAME_SURFACE, Touch, mean_decay};
/// Most paths of a ball in one tick, as its slip turns, unless ticks are long.
const MAX_GLIDES: f64 = 1e7;

impl Launcher<'_> {
    /// Makes `path` that of a ball on `support`, and returns its end. `None`, with no change, if nothing presses it there.
    #[inline]
    pub fn glide(&self, index: u32, path: &mut Path, drive: &Drive, support: Support) -> Option<(f64, Support)> {
        let (ball, ground, normal) = (&self.bodies[index], &self.bodies[support.body], support.normal);
        let now = self.schedule.clock().time;
        let (mut acceleration, mut spin_rate) =
            (drive.acceleration, drive.torque * ball.inertia.inverse_tensor.x_axis.x);
        if drive.until < f64::INFINITY {
            acceleration -= path.velocity * (drive.linear_drag * mean_decay(drive.linear_drag, drive.until - now));
            spin_rate -= path.spin * (drive.angular_drag * mean_decay(drive.angular_drag, drive.until - now));
        }
        if normal.dot(acceleration) >= 0.0 || !self.scene().can_support(ground) {
            return None;
        }
        let skin = ground.path.velocity + self.scene().belt(ground, normal) - self.scene().belt(ball, normal);
        let roller = Roller {
            normal,
            radius: ball.radius,
            turnability: ball.radius * ball.radius * ball.inertia.inverse_tensor.x_axis.x / ball.inertia.inverse_mass,
            surface: self.bodies.materials.surface(ball.material, support.material),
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
            let shortest = (self.schedule.clock().period() / MAX_GLIDES).min(LONGEST_STRETCH);
            until = (now + glide.duration.max(shortest)).max(now.next_up());
        }
        if glide.phase != Phase::Stopped || path.velocity != Vec3::ZERO || !self.bodies.attractors().is_empty() {
            until = lesser(until, drive.until);
        }
        Some((until, Support { phase: glide.phase, ..support }))
    }

    /// Puts a plain ball on the plane that it has been placed on, if there is one. An impact of no speed would do the
    /// same.
    pub fn seat_if_lying(&mut self, index: u32, walls: &[Wall]) {
        let ball = &self.bodies[index];
        if !ball.is_plain() || ball.mode != Mode::Free || ball.path.start != self.schedule.clock().time {
            return;
        }
        let lies_on = |wall: &Wall| {
            let (plane, path) = (&self.bodies[wall.body], &ball.path);
            let presses = wall.normal.dot(path.velocity) == 0.0 && wall.normal.dot(path.acceleration) < 0.0;
            if !presses || wall.moves || !plane.meets_all() || self.bodies.is_overlapping(index, wall.body) {
                return None;
            }
            let touch = self
                .scene()
                .nearest(index, wall.body, 0.0)
                .filter(|touch| -touch.gap <= self.scene().tolerance(ball, plane))?;
            self.scene().offered_support(&touch, 0)
        };
        if let Some(support) = walls.iter().find_map(lies_on) {
            self.launch(index, &ball.state_at(self.schedule.clock().time), Some(support));
        }
    }

    /// Puts a ball on a face that is `gap` away, exactly if it can pay for being lifted.
    pub fn seat(&mut self, index: u32, state: State, support: Support, gap: f64) {
        let is_within_seam = gap.abs() < 0.5 * SEAM * self.bodies[index].size;
        let unpaid =
            if is_within_seam { state } else { State { centre: state.centre - support.normal * gap, ..state } };
        self.launch(index, &self.lifted(index, state, &support, gap).unwrap_or(unpaid), Some(support));
    }

    /// A ball's state once it is moved by `gap` onto a face. Lifting it is paid for from its speed: `None` if it cannot
    /// be.
    #[inline]
    fn lifted(&self, index: u32, mut state: State, support: &Support, gap: f64) -> Option<State> {
        let (ball, ground) = (&self.bodies[index], &self.bodies[support.body]);
        if gap == 0.0 || gap.abs() <= self.scene().touch_margin(ball, ground) {
            return Some(state);
        }
        state.centre -= support.normal * gap;
        let cost = gap * self.bodies.steady_acceleration(ball).dot(support.normal) * ball.inertia.mass();
        if cost <= 0.0 || ground.moves() {
            return Some(state);
        }
        let left = 1.0 - cost / ball.inertia.kinetic_energy(&state);
        (left > 0.0).then(|| State { velocity: state.velocity * left.sqrt(), spin: state.spin * left.sqrt(), ..state })
    }

    /// Moves a ball onto whichever of these touches with its own surface it closes on fastest, if any is a face.
    pub fn cross_crease(&mut self, touches: &[Touch]) -> bool {
        let offers = touches.iter().filter_map(|touch| {
            let side = self.scene().own_support_side(touch)?;
            Some((
                self.scene().parting_speed(touch),
                touch.bodies[side],
                self.scene().offered_support(touch, side)?,
                touch.gap,
            ))
        });
        let best = offers.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|offer| offer.0 < 0.0);
        let Some((_, ball, support, gap)) = best else { return false };
        self.seat(ball, self.bodies[ball].state_at(self.schedule.clock().time), support, gap);
        true
    }

    /// Puts a supported ball on whichever of its `touches` continues its own face, or lets it fall.
    pub fn reseat(&mut self, index: u32, touches: &[Touch]) {
        let ball = &self.bodies[index];
        let Some(old) = ball.support().copied() else { return };
        let (state, size) = (ball.state_at(self.schedule.clock().time), ball.size);
        for touch in touches {
            let Some(support) = self.scene().offered_support(touch, 0) else { continue };
            let speeds = [old, support].map(|support| support.normal.dot(self.bodies[support.body].path.velocity));
            if support.normal.dot(old.normal) >= SAME_SURFACE && (speeds[0] - speeds[1]).abs() <= TOUCH * size {
                self.seat(index, state, support, touch.gap);
                if self.scene().is_carried(index) {
                    return;
                }
            }
        }
        self.launch(index, &state, None);
    }
}
