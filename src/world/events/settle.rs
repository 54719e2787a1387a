//! What moves each body after an impact: its own forces, a support, or the solver.

use super::Instant;
use super::predict::smaller_size;
use super::touch::Touch;
use crate::body::{Body, Mode, State, Support, Surface};
use crate::math::tolerance::{SINK, TOUCH};
use crate::math::{Vec3, lesser};
use crate::respond::{Ball, Bounce};
use crate::world::World;

/// A bounce is too small to follow if its way out lasts less than a tick. However hard the pair is pressed, it is
/// judged as under at most this acceleration, in m/s², so that no brisk bounce is swallowed.
const STANDARD_GRAVITY: f64 = 9.81;
/// With a restitution of one nothing ever ends the bouncing, so only a way out shorter than this is dropped, in seconds.
const ELASTIC_WINDOW: f64 = 1e-4;
/// A body's impacts in one tick from which a slow one hands its pair to the solver, for a ball and for other shapes.
const CHATTER: [u16; 2] = [8, 4];
/// Likewise for an impact at any speed that loses energy.
const HAMMERING: u16 = 24;

impl World {
    /// How fast the pair's paths bend towards each other at a touch.
    #[inline]
    fn closing_acceleration(&self, touch: &Touch, accelerations: [Vec3; 2]) -> f64 {
        let closing = touch.normal.dot(accelerations[0] - accelerations[1]);
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        if closing <= 0.0 || touch.flat || !(first.ball && second.ball) {
            return closing;
        }
        // Two balls that slide past each other part by their curvature.
        let across = self.relative_velocity(touch).reject_from_normalized(touch.normal);
        closing - across.length_squared() / (first.radius + second.radius)
    }

    /// Whether a pair that parts at `speed` and is pressed together at `closing` is back too soon to follow.
    #[inline]
    fn is_lasting(&self, speed: f64, closing: f64, elastic: bool) -> bool {
        closing > 0.0
            && speed < lesser(closing, STANDARD_GRAVITY) * if elastic { ELASTIC_WINDOW } else { self.clock.period() }
    }

    /// The coefficients for an impact. A landing too slow to bounce has no restitution.
    #[inline]
    pub(super) fn impact_surface(&self, touch: &Touch) -> Surface {
        let mut surface = self.materials.surface(touch.materials[0], touch.materials[1]);
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        if first.is_solved() != second.is_solved() && surface.restitution > 0.0 {
            let falling = |body: &Body| {
                if body.support().is_some() { self.steady_acceleration(body) } else { body.path.acceleration }
            };
            let closing = self.closing_acceleration(touch, [falling(first), falling(second)]);
            let elastic = surface.restitution == 1.0 && !first.is_held() && !second.is_held();
            // A contact that is not closing yet may be by the time that the impact has spread.
            let speed = -self.parting_speed(touch);
            if (speed > TOUCH * smaller_size(first, second) || !elastic)
                && speed > 0.0
                && self.is_lasting(surface.restitution * speed, closing, elastic)
            {
                surface.restitution = 0.0;
            }
        }
        surface
    }

    /// Gives each member that the impact changed its next path, and notes which they are.
    #[inline]
    pub(super) fn settle(&mut self, instant: &mut Instant) {
        instant.members.iter().for_each(|&member| self.curb_lead(member));
        instant.changed.clear();
        instant.changed.resize(instant.members.len(), false);
        let pushed = instant.group.rows.iter().filter(|row| row.impulse != 0.0).flat_map(|row| row.movers);
        for at in pushed.chain([0, 1]) {
            instant.changed[at] = self.bodies.items.get(instant.members[at] as usize).is_some_and(Body::is_dynamic);
        }
        for at in 0..instant.members.len() {
            if instant.changed[at] {
                let mover = &instant.group.movers[at];
                self.send_off(instant.members[at], mover.velocity, mover.spin, &instant.touches);
            }
        }
        for (touch, row) in instant.touches.iter().zip(&instant.group.rows) {
            if (row.movers.iter().any(|&at| instant.changed[at]))
                && self.needs_solver(touch, row.impulse > 0.0 || row.movers == [0, 1])
            {
                self.hold_pair(touch.bodies);
                for at in row.movers {
                    instant.changed[at] = self.bodies[instant.members[at]].is_dynamic();
                }
            }
        }
        if instant.touches.is_empty() && self.is_chattering(instant.members[0], instant.members[1]) {
            // The search keeps finding a touch that is not there to answer.
            self.hold_pair([instant.members[0], instant.members[1]]);
        }
    }

    /// Gives a body the `velocity` and `spin` with which it leaves an impact at `touches`.
    #[inline]
    pub(super) fn send_off(&mut self, index: u32, mut velocity: Vec3, mut spin: Vec3, touches: &[Touch]) {
        self.count_impact(index);
        let (body, now) = (&self.bodies[index], self.clock.time);
        if body.is_held() {
            let before = body.velocities_at(now);
            return self.push_held(index, velocity - before.0, spin - before.1);
        }
        let own = body.support().map(|support| self.support_touch(index, support));
        if let Some(touch) = &own {
            (velocity, spin) = self.land(touch, velocity, spin);
        }
        let body = &self.bodies[index];
        let state = State { velocity, spin, ..body.state_at(now) };
        if !body.ball || !(own.is_some() || touches.iter().any(|touch| touch.flat)) {
            return self.launch(index, &state, None);
        }
        match self.choose_support(index, &state, touches, own.as_ref()) {
            Some((support, gap)) => self.seat(index, state, support, gap),
            None => self.launch(index, &state, None),
        }
    }

    /// Answers the impact of a ball with its own support, into which friction at a level hit may have driven it.
    /// Returns its velocity and spin afterwards.
    #[inline]
    fn land(&mut self, touch: &Touch, velocity: Vec3, spin: Vec3) -> (Vec3, Vec3) {
        let (ground, ball) = (&self.bodies[touch.bodies[0]], &self.bodies[touch.bodies[1]]);
        let speed = touch.normal.dot(ground.path.velocity - velocity);
        if speed <= 0.0 {
            return (velocity, spin);
        }
        let mut surface = self.materials.surface(touch.materials[0], touch.materials[1]);
        let load = -touch.normal.dot(self.steady_acceleration(ball));
        let stays = self.is_lasting(surface.restitution * speed, load, surface.restitution == 1.0);
        if stays {
            surface.restitution = 0.0;
        }
        let skin = ground.path.velocity + self.belt(ground, touch.normal) - self.belt(ball, touch.normal);
        let sides = [Ball { velocity: skin, ..Ball::default() }, Ball { velocity, spin, ..self.as_ball(ball) }];
        let bounce = Bounce::of(sides, touch.normal, &surface);
        if !stays {
            self.report_bounce(touch, &bounce);
        }
        (bounce.balls[1].velocity, bounce.balls[1].spin)
    }

    /// Of the faces that a ball in `state` touches, the one that it is most surely staying on, with its gap.
    #[inline]
    fn choose_support(
        &self,
        index: u32,
        state: &State,
        touches: &[Touch],
        own: Option<&Touch>,
    ) -> Option<(Support, f64)> {
        let acceleration = self.drive(index, state).acceleration;
        let (mut best, mut best_speed) = (None, f64::INFINITY);
        for touch in touches.iter().chain(own).filter(|touch| touch.flat && touch.bodies.contains(&index)) {
            let side = usize::from(touch.bodies[1] == index);
            let normal = if side == 0 { -touch.normal } else { touch.normal };
            let speed = normal.dot(state.velocity - self.bodies[touch.bodies[1 - side]].path.velocity);
            let load = -normal.dot(acceleration);
            let lasts = [false, true].map(|elastic| self.is_lasting(speed, load, elastic));
            let stays = if lasts[0] == lasts[1] { lasts[0] } else { lasts[usize::from(self.is_elastic(touch))] };
            if stays
                && speed - load * ELASTIC_WINDOW < best_speed
                && let Some(support) = self.offered_support(touch, side)
            {
                (best, best_speed) = (Some((support, touch.gap)), speed - load * ELASTIC_WINDOW);
            }
        }
        best
    }

    #[inline]
    fn is_elastic(&self, touch: &Touch) -> bool {
        self.materials.surface(touch.materials[0], touch.materials[1]).restitution == 1.0
    }

    #[inline]
    fn is_chattering(&self, a: u32, b: u32) -> bool {
        [a, b].iter().any(|&body| self.impacts_of(body) >= CHATTER[usize::from(!self.bodies[body].ball)])
    }

    /// Whether a touch, on the bodies' new paths, is one that events cannot keep up with.
    #[inline]
    pub(super) fn needs_solver(&self, touch: &Touch, was_hit: bool) -> bool {
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        if first.is_solved() && second.is_solved() {
            return false;
        }
        let chatters = was_hit && self.is_chattering(touch.bodies[0], touch.bodies[1]);
        let one_held = first.is_held() || second.is_held();
        let closing = self.closing_acceleration(touch, [first.path.acceleration, second.path.acceleration]);
        if (closing <= 0.0 && !chatters && !one_held) || (!chatters && self.own_support_side(touch).is_some()) {
            return false;
        }
        let (speed, size) = (self.parting_speed(touch), smaller_size(first, second));
        let is_slow = speed * self.clock.period() < SINK * size;
        let elastic = !one_held && self.is_elastic(touch);
        let rattles = !elastic || speed <= TOUCH * size || !(first.ball || second.ball);
        let is_hammered = touch.bodies.iter().any(|&body| self.impacts_of(body) >= HAMMERING);
        // What presses two balls on a face together is their spin, which soon dies. So their bounces are followed for as
        // long as they are too few to chatter.
        let patience = if first.support().is_some() && second.support().is_some() { CHATTER[0].into() } else { 1.0 };
        let is_pressed =
            closing > TOUCH * size && speed > -TOUCH * size && self.is_lasting(speed * patience, closing, elastic);
        is_pressed
            || (was_hit && is_slow && one_held)
            || (chatters && ((is_slow && rattles) || (is_hammered && !elastic)))
    }

    /// Hands a pair to the solver. Two bodies in flight keep their parabolas until the tick.
    pub(super) fn hold_pair(&mut self, pair: [u32; 2]) {
        let in_flight = |&body: &u32| {
            self.bodies[body].is_dynamic() && matches!(self.bodies[body].mode, Mode::Free | Mode::Tumbling(_))
        };
        let straight = !pair.iter().all(in_flight);
        pair.into_iter().for_each(|body| self.hold(body, straight));
    }
}
