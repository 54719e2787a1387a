//! The commonest impact, which needs no group: a ball's one touch with another ball or with something fixed.

use super::Instant;
use super::predict::smaller_size;
use super::touch::Touch;
use crate::body::Body;
use crate::math::tolerance::TOUCH;
use crate::respond::{Ball, Bounce};
use crate::world::{Impact, World};

impl World {
    /// A ball, or a body that is fixed and does not turn, as a bounce sees it now.
    #[inline(always)]
    pub(super) fn as_ball(&self, body: &Body) -> Ball {
        if !body.is_dynamic() {
            return Ball { velocity: body.path.velocity_at(self.clock.time), ..Ball::default() };
        }
        let (inertia, (velocity, spin)) = (&body.inertia, body.velocities_at(self.clock.time));
        let (inverse_mass, inverse_inertia) = (inertia.inverse_mass, inertia.inverse_tensor.x_axis.x);
        Ball { inverse_mass, inverse_inertia, radius: body.radius, velocity, spin }
    }

    /// The answer to these touches if nothing else shares their instant, where it has a closed form.
    #[inline(always)]
    pub(super) fn bounce_alone(&self, touches: &[Touch]) -> Option<Bounce> {
        let [touch] = touches else { return None };
        let (first, second) = (&self.bodies[touch.bodies[0]], &self.bodies[touch.bodies[1]]);
        let suits = |body: &Body| {
            body.extras == 0 && body.joints == 0 && if body.is_dynamic() { body.ball } else { !body.path.turns() }
        };
        if !suits(first) || !suits(second) || (self.def.planar && touch.normal.z != 0.0) {
            return None;
        }
        let surface = self.impact_surface(touch);
        (surface.heat == 0.0).then(|| Bounce::of([self.as_ball(first), self.as_ball(second)], touch.normal, &surface))
    }

    /// Sends the instant's pair on its way, as [`Self::settle`] does a group.
    #[inline(always)]
    pub(super) fn settle_bounce(&mut self, bounce: &Bounce, instant: &mut Instant) {
        let touch = &instant.touches[0];
        self.report_bounce(touch, bounce);
        let pending = self.pending_gain(&instant.members);
        let changed = touch.bodies.map(|body| self.bodies[body].is_dynamic());
        for side in (0..2).filter(|&side| changed[side]) {
            let ball = &bounce.balls[side];
            self.send_off(touch.bodies[side], ball.velocity, ball.spin, &instant.touches);
        }
        if self.needs_solver(touch, true) {
            self.hold_pair(touch.bodies);
        }
        instant.changed.clear();
        instant.changed.extend(changed);
        if touch.bodies.iter().any(|&body| self.bodies[body].is_held()) && self.parting_speed(touch) < 0.0 {
            self.fill_group(instant);
            self.part_chords(instant);
        }
        self.limit_pending_gain(instant, pending + bounce.energy_lost);
    }

    #[inline]
    pub(super) fn report_bounce(&mut self, touch: &Touch, &Bounce { approach, impulse, energy_lost, .. }: &Bounce) {
        if approach > TOUCH * smaller_size(&self.bodies[touch.bodies[0]], &self.bodies[touch.bodies[1]]) {
            let (a, b) = (self.bodies.slots.id(touch.bodies[0]), self.bodies.slots.id(touch.bodies[1]));
            let (time, point, normal) = (self.clock.time, touch.point, touch.normal);
            self.record_impact(Impact { time, a, b, point, normal, speed: approach, impulse, energy_lost });
        }
    }
}
