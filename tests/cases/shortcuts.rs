//! The quick ways that common cases take give what the general ways do.

use crate::support::*;
use carom::body::Surface;
use carom::math::{Mat3, roots};
use carom::respond::{Ball, Bounce, Group, ImpactContact, ImpulseBody};

fn random_ball(rng: &mut Rng, is_fixed: bool) -> Ball {
    let (velocity, radius, inverse_mass) = (rng.vector(5.0), rng.between(0.01, 2.0), rng.between(0.01, 10.0));
    if is_fixed {
        return Ball { velocity, ..Ball::default() };
    }
    let inverse_inertia = rng.between(1.5, 5.0) * inverse_mass / (radius * radius);
    Ball { inverse_mass, inverse_inertia, radius, velocity, spin: rng.vector(10.0 / radius) }
}

fn kinetic_energy(ball: &Ball) -> f64 {
    0.5 * (ball.velocity.length_squared() / ball.inverse_mass + ball.spin.length_squared() / ball.inverse_inertia)
}

#[test]
fn a_lone_bounce_is_what_a_group_of_one_contact_gives() {
    for mut rng in seeds(2000, 200_000) {
        let has_wall = rng.between(0.0, 1.0) < 0.3;
        let (balls, normal) = ([has_wall, false].map(|is_fixed| random_ball(&mut rng, is_fixed)), rng.rotation() * X);
        let (restitution, friction) = (rng.between(-0.2, 1.2).clamp(0.0, 1.0), rng.between(-0.3, 1.5).max(0.0));
        let surface = Surface { restitution, friction, ..Surface::default() };
        let mut group = Group::default();
        group.bodies.extend(balls.map(|ball| ImpulseBody {
            linear: Vec3::splat(ball.inverse_mass),
            angular: Mat3::IDENTITY * ball.inverse_inertia,
            velocity: ball.velocity,
            spin: ball.spin,
        }));
        group.add_contact(
            [0, 1],
            normal,
            ImpactContact::new([normal * balls[0].radius, -normal * balls[1].radius], surface),
        );
        let (lost, bounce) = (group.answer(), Bounce::of(balls, normal, &surface));
        for (ball, mover) in bounce.balls.iter().zip(&group.bodies) {
            within(ball.velocity, mover.velocity, 1e-11);
            within(ball.spin * ball.radius, mover.spin * ball.radius, 1e-11);
        }
        within(bounce.impulse, group.rows[0].impulse, 1e-10);
        within(bounce.energy_lost, lost, 1e-9);
        if !has_wall {
            let [before, after] = [balls, bounce.balls].map(|balls| balls.iter().map(kinetic_energy).sum::<f64>());
            within(bounce.energy_lost, before - after, 1e-9);
        }
    }
}

#[test]
fn a_quartic_is_not_dismissed_if_it_falls_through_zero() {
    const SAMPLES: u32 = 400;
    let mut falls = 0;
    for mut rng in seeds(3000, 300_000) {
        let (mut terms, horizon) = ([(); 5].map(|()| rng.between(-1.0, 1.0)), rng.between(0.1, 3.0));
        terms[0] = 0.3 * terms[0].abs();
        let times = (0..=SAMPLES).map(|sample| horizon * f64::from(sample) / f64::from(SAMPLES));
        let sampled = times.into_iter().find(|&time| roots::evaluate(&terms, time) < -1e-6);
        let found = roots::first_fall(&terms, horizon, 1e-9, |_| true);
        if let Some(time) = found {
            within(roots::evaluate(&terms, time), 0.0, 1e-12);
        }
        if let Some(time) = sampled {
            at_most(found.expect("a fall"), time);
            falls += 1;
        }
    }
    assert!(falls > 1000);
}
