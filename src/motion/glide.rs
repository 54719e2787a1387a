//! Balls on flat faces: their paths there, and passing from one face to the next.

use super::Launcher;
use crate::body::{Body, Foothold, Mode, Path, Phase, State, Support, Surface};
use crate::broad::Wall;
use crate::math::tolerance::{SEAM, TOUCH};
use crate::math::{Vec3, lesser};
use crate::respond::{Glide, LONGEST_STRETCH, Roller};
use crate::scene::{Drive, Rail, SAME_SURFACE, Touch, mean_decay};

/// Most paths of a ball in one tick, as its slip turns, unless ticks are long.
const MAX_GLIDES: f64 = 1e7;

/// What acts on a ball but its support.
pub(super) struct Forces {
    pub acceleration: Vec3,
    pub spin_rate: Vec3,
}

impl Launcher<'_> {
    /// Makes `path` that of a ball on `support`, and returns its end, with the part of the support that it stays on.
    /// `None`, with no change, if nothing presses it there.
    #[inline]
    pub fn glide(&self, index: u32, path: &mut Path, drive: &Drive, support: Support) -> Option<(f64, Support)> {
        let (ball, ground, now) = (&self.bodies[index], &self.bodies[support.body], self.schedule.clock().time);
        let mut forces =
            Forces { acceleration: drive.acceleration, spin_rate: drive.torque * ball.inertia.inverse_tensor.x_axis.x };
        if drive.until < f64::INFINITY {
            forces.acceleration -=
                path.velocity * (drive.linear_drag * mean_decay(drive.linear_drag, drive.until - now));
            forces.spin_rate -= path.spin * (drive.angular_drag * mean_decay(drive.angular_drag, drive.until - now));
        }
        let (glide, support) = if !support.is_one_face() || self.scene().smooth_mesh(ground).is_some() {
            self.follow(index, path, &forces, support)?
        } else if self.scene().can_support(ground) {
            let Path { centre, rotation, velocity, spin, .. } = *path;
            (
                self.roll(
                    index,
                    &State { centre, rotation, velocity, spin },
                    &forces,
                    &Rail::flat(support.main(), 0.0),
                )?,
                support,
            )
        } else {
            return None;
        };
        (path.velocity, path.acceleration) = (glide.velocity, glide.acceleration);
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

    /// The coefficients of a ball on a foothold, and the velocity at which it would not slip there without spin.
    #[inline(always)]
    pub(super) fn skin(&self, ball: &Body, hold: &Foothold) -> (Surface, Vec3) {
        let (scene, ground) = (self.scene(), &self.bodies[hold.body]);
        let skin = ground.path.velocity + scene.belt(ground, hold.normal) - scene.belt(ball, hold.normal);
        (self.bodies.materials.surface(ball.material, hold.material), skin)
    }

    /// The next stretch of a ball on one rail, if it is pressed there.
    #[inline(always)]
    pub(super) fn roll(&self, index: u32, state: &State, forces: &Forces, rail: &Rail) -> Option<Glide> {
        let (ball, normal) = (&self.bodies[index], rail.hold.normal);
        let velocity = state.velocity - self.bodies[rail.hold.body].path.velocity;
        let acceleration = forces.acceleration - normal * rail.extra_load(velocity);
        if normal.dot(acceleration) >= 0.0 {
            return None;
        }
        let (surface, skin) = self.skin(ball, &rail.hold);
        let roller = Roller {
            normal,
            radius: ball.radius,
            turnability: ball.turnability(),
            surface,
            velocity: (state.velocity - skin).reject_from_normalized(normal),
            spin: state.spin,
            acceleration,
            spin_rate: forces.spin_rate,
            time_rounding: 4.0 * f64::EPSILON * self.schedule.clock().time,
        };
        let glide = roller.glide();
        Some(Glide {
            velocity: skin + glide.velocity,
            acceleration: glide.acceleration - normal * rail.fall(velocity),
            ..glide
        })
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
        self.launch(
            index,
            &self.lifted(index, state, -support.normal * gap, support.body).unwrap_or(unpaid),
            Some(support),
        );
    }

    /// A ball's state once a `shift` has moved it onto the `ground`. Lifting it is paid for from its speed: `None` if
    /// it cannot be.
    #[inline]
    pub(super) fn lifted(&self, index: u32, mut state: State, shift: Vec3, ground: u32) -> Option<State> {
        let (ball, ground) = (&self.bodies[index], &self.bodies[ground]);
        if shift == Vec3::ZERO || shift.length() <= self.scene().touch_margin(ball, ground) {
            return Some(state);
        }
        state.centre += shift;
        let cost = -self.bodies.steady_acceleration(ball).dot(shift) * ball.inertia.mass();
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
        let state = self.bodies[ball].state_at(self.schedule.clock().time);
        match self.bodies[ball]
            .support()
            .and_then(|old| old.footings().find(|(hold, _)| hold.normal.dot(support.normal) < SAME_SURFACE))
        {
            Some(other) if self.bodies[ball].support().is_some_and(|old| old.side.body != Body::NONE) => {
                self.launch(ball, &state, Some(Support::on(&[(support.main(), true), other], support.phase)));
            }
            _ => self.seat(ball, state, support, gap),
        }
        true
    }

    /// Puts a supported ball on whichever of its `touches` continues its own face, or else on what it stays on.
    pub fn reseat(&mut self, index: u32, touches: &[Touch]) {
        let ball = &self.bodies[index];
        let Some(old) = ball.support().copied() else { return };
        let (state, size) = (ball.state_at(self.schedule.clock().time), ball.size);
        let is_smooth = self.scene().smooth_mesh(&self.bodies[old.body]).is_some();
        for touch in touches.iter().filter(|_| old.is_one_face() && !is_smooth) {
            let Some(support) = self.scene().offered_support(touch, 0) else { continue };
            let speeds = [old, support].map(|support| support.normal.dot(self.bodies[support.body].path.velocity));
            if support.normal.dot(old.normal) >= SAME_SURFACE && (speeds[0] - speeds[1]).abs() <= TOUCH * size {
                self.seat(index, state, support, touch.gap);
                if self.scene().is_carried(index) {
                    return;
                }
            }
        }
        self.settle(index, state, touches.iter(), false);
        if !self.scene().is_carried(index) {
            self.launch(index, &state, None);
        }
    }
}
