//! Being knocked by heavy bodies.
//!
//! Nothing moves a kinematic body within a step. So a character with a mass trades momentum with such a body
//! beforehand, and then keeps just ahead of it.

use super::store::MOST_PUSHES;
use super::surroundings::{Blow, Surroundings};
use crate::limits::MAX_RATE;
use crate::math::Vec3;
use arrayvec::ArrayVec;

/// A body of under this share of the character's mass bounces off it, at its exact time, and does not move it.
const LIGHTEST: f64 = 0.125;

/// The most that it leaves the point of a blow with, as a share of the speed at which they met.
const MOST_BOUNCE: f64 = 0.25;

/// A body that is already within the skin may come this share of it nearer in a move.
const CREEP: f64 = 0.01;

pub(super) struct Blows {
    /// The velocity asked for, less any of it into what comes at the character, and with the rise from blows.
    pub velocity: Vec3,
    /// The level velocity from blows.
    pub knock: Vec3,
    /// How much of that it holds back in this move, while the gap to what has struck it closes.
    pub lag: Vec3,
    /// Of the ground.
    carried: Vec3,
    /// The impulses that those bodies are owed.
    pub reactions: ArrayVec<(Blow, Vec3), MOST_PUSHES>,
}

impl Blows {
    pub fn new(velocity: Vec3, knock: Vec3, carried: Vec3) -> Self {
        Self { velocity, knock, lag: Vec3::ZERO, carried, reactions: ArrayVec::new() }
    }

    /// Loses what the `ground` takes from the knock in `dt`, and takes the blows that would come within the `horizon`.
    pub fn take(&mut self, around: &Surroundings, ground: Option<Blow>, [dt, horizon]: [f64; 2]) {
        let (def, bodies, now) = (around.def, &around.world.bodies, around.world.time());
        if def.mass == 0.0 {
            return;
        }
        self.pass_on_rise(def.up);
        if ground.is_some() {
            self.knock -= self.knock.clamp_length_max(def.push_force / def.mass * dt);
        }
        let is_heavy = |index: u32| {
            let body = &bodies[index];
            body.inertia.mass() >= LIGHTEST * def.mass
                && !bodies.reacts(body)
                && ground.is_none_or(|ground| ground.body != index)
        };
        for obstacle in around.obstacles().iter().filter(|obstacle| is_heavy(obstacle.body)) {
            let (body, position) = (&bodies[obstacle.body], around.probe.position());
            let (state, drift) = (body.state_at(now), self.carried + self.knock);
            let own = if ground.is_some() && self.velocity.dot(def.up) < 0.0 {
                self.velocity.reject_from_normalized(def.up)
            } else {
                self.velocity
            };
            let motion = (own + drift - state.velocity_at(position)) * horizon;
            let Some((blow, gap)) = around.meet_now(obstacle, position, motion) else { continue };
            if around.is_walkable(blow.normal) || around.is_walkable(-blow.normal) || self.reactions.is_full() {
                continue;
            }
            // The ground bears what would drive it down.
            let is_borne = ground.is_some() && blow.normal.dot(def.up) < 0.0;
            let way =
                if is_borne { blow.normal.reject_from_normalized(def.up).normalize_or_zero() } else { blow.normal };
            let (coming, slant) = (state.velocity_at(blow.point), way.dot(blow.normal));
            let closing = ((coming - drift).dot(blow.normal) - own.dot(blow.normal).max(0.0)) / slant;
            if (coming - self.carried).dot(blow.normal) * horizon > def.skin {
                let level = way.reject_from_normalized(def.up).normalize_or_zero();
                self.velocity -= level * self.velocity.dot(level).min(0.0);
            }
            // Its own walking only pushes, and a body that cannot reach it through its skin is no blow.
            let allowed = if gap > CREEP * def.skin { gap + 0.5 * def.skin } else { CREEP * def.skin };
            if closing * horizon * slant > allowed {
                // The ground may keep the body from turning, so the character must also outrun it unturned.
                let eases =
                    [body.inertia.ease(state.rotation, blow.point - state.centre, way), body.inertia.inverse_mass];
                let [turning, straight] = eases.map(|ease| closing / (1.0 / def.mass + ease));
                let impulse = straight.clamp(turning, turning * (1.0 + MOST_BOUNCE));
                self.knock = (self.knock + way * (impulse / def.mass)).clamp_length_max(MAX_RATE);
                self.lag += way * (gap / (slant * horizon)).min(impulse / def.mass);
                self.reactions.push((blow, way * -impulse));
            }
        }
        self.pass_on_rise(def.up);
        self.lag = self.lag.reject_from_normalized(def.up);
    }

    /// The caller keeps the speed of a rise or a fall.
    fn pass_on_rise(&mut self, up: Vec3) {
        let rise = self.knock.project_onto_normalized(up);
        (self.velocity, self.knock) = (self.velocity + rise, self.knock - rise);
    }
}
