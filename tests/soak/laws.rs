//! What must hold after every step.

use crate::scene::Scene;
use carom::body::BodyId;
use carom::math::Vec3;
use carom::math::tolerance::{DEEPEST, LEAST_SIZE, TOUCH};

/// Events in a tick for each body, and for all together: the budgets for impacts, and as many again for the plans that
/// they make void, for boxes that run out and for the steps of tumbles and fields.
const OWN_EVENTS: u64 = 2048;
const SHARED_EVENTS: u64 = 4 * 4096;
/// Once the solver has run, its floats and its springs may show as this share of the energy.
const SOLVER_ENERGY: f64 = 0.01;
/// A field's steps keep its energy to this share, when impacts cut them short.
const FIELD_ENERGY: f64 = 0.01;

pub struct Laws {
    /// At the start, with all that edits have added.
    energy: f64,
    events: u64,
}

/// Kinetic, and potential above the floor. Springs and fields start with none, and can only hide some.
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
        Self { energy: energy(scene), events: 0 }
    }

    /// Makes an edit, and counts the energy that it adds.
    pub fn allow_for(&mut self, scene: &mut Scene, edit: fn(&mut Scene)) {
        let before = energy(scene);
        edit(scene);
        self.energy += (energy(scene) - before).max(0.0);
    }

    pub fn check(&mut self, scene: &mut Scene) -> Result<(), String> {
        let vanished = scene.world.events().iter().filter(|event| event.kind == carom::world::EventKind::Vanished);
        vanished.for_each(|event| scene.bodies.retain(|&(body, _)| body != event.a));
        scene.bodies.iter().try_for_each(|&(body, side)| check_place(scene, body, side))?;
        let statistics = scene.world.statistics();
        let counters = statistics.counters;
        let events = counters.events - std::mem::replace(&mut self.events, counters.events);
        if events > OWN_EVENTS * scene.bodies.len() as u64 + SHARED_EVENTS {
            return Err(format!("one step took {events} events"));
        }
        if scene.is_driven {
            return Ok(());
        }
        let exact = 1e3 * (TOUCH + 1e3 * f64::EPSILON * scene.origin.length() / scene.unit);
        if counters.ticks + statistics.held == 0 && !scene.is_edited && scene.joints.is_empty() {
            check_balls_are_apart(scene, exact * scene.unit)?;
        }
        let allowed = if counters.ticks > 0 {
            SOLVER_ENERGY
        } else if !scene.fields.is_empty() {
            FIELD_ENERGY
        } else {
            exact
        };
        let rise = energy(scene) / self.energy - 1.0;
        if rise > allowed { Err(format!("the energy rose by {rise:.1e} of itself")) } else { Ok(()) }
    }
}

fn check_balls_are_apart(scene: &Scene, allowed: f64) -> Result<(), String> {
    let as_ball = |&(body, _): &(BodyId, f64)| {
        let shape = scene.world.shape(scene.world.info(body).unwrap().shape).unwrap();
        Some((body.index(), scene.world.pose(body).unwrap().position, shape.ball_radius()?))
    };
    let balls: Vec<_> = scene.bodies.iter().filter_map(as_ball).collect();
    for (at, &(a, p, r)) in balls.iter().enumerate() {
        if let Some((b, ..)) = balls[..at].iter().find(|&&(_, q, s)| p.distance(q) < r + s - allowed) {
            return Err(format!("balls {a} and {b} overlap"));
        }
    }
    Ok(())
}

fn check_place(scene: &Scene, body: BodyId, side: f64) -> Result<(), String> {
    let (state, info) = (scene.world.state(body).unwrap(), scene.world.info(body).unwrap());
    let place = state.position - scene.origin + state.rotation * info.centre_of_mass;
    if !((place + state.velocity + state.angular_velocity).is_finite() && state.rotation.is_normalized()) {
        return Err(format!("body {} is not finite", body.index()));
    }
    // A point lies on a wall, give or take its least size.
    let slack = DEEPEST * LEAST_SIZE;
    if place.abs().max_element() > scene.half + slack || place.x * side < -slack {
        let shape = format!("{:?}", scene.world.shape(info.shape).unwrap().def());
        return Err(format!("body {} ({shape:.9}) has passed a wall, to {:.3}", body.index(), place / scene.half));
    }
    Ok(())
}
