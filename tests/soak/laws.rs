//! What must hold after every step.

use crate::scene::Scene;
use carom::body::BodyId;
use carom::math::Vec3;
use carom::math::tolerance::{DEEPEST, TOUCH};

/// Events in a tick for each body, and for all together: the budgets for impacts, and as many again for the plans that
/// they make void, for boxes that run out and for the steps of tumbles and fields.
const OWN_EVENTS: u64 = 2048;
const SHARED_EVENTS: u64 = 4 * 4096;
/// Once the solver has run, its floats and its springs may show as this share of the energy in the most violent scenes.
const SOLVER_ENERGY: f64 = 0.1;
/// A field's steps keep its energy to this share, when impacts cut them short.
const FIELD_ENERGY: f64 = 0.01;

pub struct Laws {
    /// At the start, or at the last edit, above the floor.
    energy: f64,
    events: u64,
}

/// Kinetic, and potential above the floor.
fn energy(scene: &Scene) -> f64 {
    let floor = scene.origin - scene.half * Vec3::Y;
    let of = |&(body, _): &(BodyId, f64)| {
        let (state, info) = (scene.world.state(body).unwrap(), scene.world.info(body).unwrap());
        let spin = state.rotation.conjugate() * state.angular_velocity;
        let height = state.position - floor + state.rotation * info.centre_of_mass;
        info.mass * (0.5 * state.velocity.length_squared() - scene.world.def().gravity.dot(height))
            + 0.5 * spin.dot(info.inertia * spin)
    };
    scene.bodies.iter().map(of).sum()
}

impl Laws {
    pub fn new(scene: &Scene) -> Self {
        Self { energy: energy(scene), events: scene.world.statistics().counters.events }
    }

    pub fn check(&mut self, scene: &Scene) -> Result<(), String> {
        for &(body, side) in &scene.bodies {
            let (state, info) = (scene.world.state(body).unwrap(), scene.world.info(body).unwrap());
            let place = state.position - scene.origin + state.rotation * info.centre_of_mass;
            if !((place + state.velocity + state.angular_velocity).is_finite() && state.rotation.is_normalized()) {
                return Err(format!("body {} is not finite", body.index()));
            }
            // A point lies on a wall, give or take its least size.
            let slack = DEEPEST * carom::math::tolerance::LEAST_SIZE;
            if place.abs().max_element() > scene.half + slack || place.x * side < -slack {
                let shape = format!("{:?}", scene.world.shape(info.shape).unwrap().def());
                return Err(format!(
                    "body {} ({shape:.9}) has passed a wall, to {:.2}",
                    body.index(),
                    place / scene.half
                ));
            }
        }
        let counters = scene.world.statistics().counters;
        let events = counters.events - std::mem::replace(&mut self.events, counters.events);
        if events > OWN_EVENTS * scene.bodies.len() as u64 + SHARED_EVENTS {
            return Err(format!("one step took {events} events"));
        }
        // Edits put bodies inside each other and in fields, which is a source of energy.
        if scene.is_edited {
            return Ok(());
        }
        let rounding = TOUCH + 1e3 * f64::EPSILON * scene.origin.length() / scene.unit;
        let allowed = if counters.ticks > 0 {
            SOLVER_ENERGY
        } else if scene.fields > 0 {
            FIELD_ENERGY
        } else {
            1e3 * rounding
        };
        let rise = energy(scene) / self.energy - 1.0;
        if rise > allowed { Err(format!("the energy rose by {rise:.1e} of itself")) } else { Ok(()) }
    }
}
