//! A blow that presses a ball into its support.

use crate::mathavan::{Cushion, MEASURED, once_rolling};
use crate::support::*;
use crate::table::{self, at_impact, behave_as};
use carom::world::Impact;

/// A cloth, and a cushion whose nose is at x = 0, for balls of the default material.
fn rail(variant: Variant, cushion: Cushion, radius: f64) -> Sim {
    let mut sim = variant.earth(Material::new(0.95, 0.05));
    let cloth = Material::new(0.5, cushion.cloth_friction);
    let rubber = Material::new(cushion.restitution, cushion.friction);
    behave_as(&mut sim, Material::new(0.95, 0.05), [cloth, rubber]);
    let profile = [(0.0, 2.0 * cushion.nose), (2.0, 2.0 * cushion.nose + 0.1), (2.0, 2.0 * cushion.nose - 0.01)];
    let points = [-300.0, 300.0].into_iter().flat_map(|z| profile.map(|(x, y)| v(x, y, z) * radius)).collect();
    sim.add_all([floor().made_of(cloth), body("cushion", ShapeDef::Hull { points }).fixed().made_of(rubber)]);
    sim
}

/// A ball on the cloth that is all but touching the nose. `rim` is its spin times its radius.
fn at_nose(cushion: Cushion, radius: f64, velocity: Vec3, rim: Vec3) -> Spec {
    let reach = (1.0 - (2.0 * cushion.nose - 1.0).powi(2)).sqrt();
    ball(radius).at(v(-reach - 1e-6, 1.0, 0.0) * radius).moving(velocity).spinning(rim / radius)
}

/// The velocity and rim of a ball at `angle` degrees from the normal, with `follow` and `side` as shares of its speed.
fn shot(speed: f64, angle: f64, follow: f64, side: f64) -> (Vec3, Vec3) {
    let velocity = speed * v(angle.to_radians().cos(), 0.0, angle.to_radians().sin());
    (velocity, follow * Y.cross(velocity) + side * speed * Y)
}

/// Leaves out the landing of a ball that rounding has put a hair above the floor.
fn blows(sim: &Sim) -> Vec<Impact> {
    sim.hits.iter().filter(|hit| hit.speed > 1e-4).copied().collect()
}

fn run_to_blow(sim: &mut Sim) {
    while blows(sim).is_empty() {
        assert!(sim.run_until(1.0, at_impact()) != Stop::Time, "there is no blow");
    }
}

#[test]
fn the_integration_gives_the_published_rebound() {
    let (velocity, rim) = shot(1.0, 0.0, 1.0, 0.0);
    within(MEASURED.rebound(velocity, rim).0, -0.91 * X, 0.002);
}

#[test]
fn a_ball_leaves_a_cushion_as_the_model_says() {
    let (mut rng, mut worst) = (Rng(7), [0.0_f64; 2]);
    for case in 0..400 {
        let (nose, restitution) = (rng.between(0.6, 0.75), rng.between(0.6, 1.0));
        // Any more friction could lift the ball.
        let friction = rng.between(0.0, 2.0 * nose - 1.0);
        let drawn = Cushion { nose, restitution, friction, cloth_friction: rng.between(0.1, 0.4) };
        let (cushion, variant) = (if case % 2 == 0 { MEASURED } else { drawn }, ALL[case % ALL.len()]);
        let (radius, speed) = (rng.between(0.01, 0.11), rng.between(0.2, 10.0));
        let follow = if case % 3 == 0 { 1.0 } else { rng.between(-1.5, 1.5) };
        let (velocity, rim) = shot(speed, rng.between(-80.0, 80.0), follow, rng.between(-1.5, 1.5));
        println!("case {case}: {cushion:?}, {velocity}, {rim}");

        let mut sim = rail(variant, cushion, radius);
        let ball = sim.add(at_nose(cushion, radius, velocity, rim));
        let before = sim.kinetic_energy();
        run_to_blow(&mut sim);
        let right = cushion.rebound(velocity, rim);
        let errors = [sim.velocity(ball) - right.0, sim.spin(ball) * radius - right.1].map(|e| e.length() / speed);
        worst = [worst[0].max(errors[0]), worst[1].max(errors[1])];
        within(sim.velocity(ball).y, 0.0, EXACT * speed);
        assert_eq!(blows(&sim).len(), 1, "the cloth has no impact of its own");
        within(blows(&sim)[0].energy_lost, before - sim.kinetic_energy(), 1e-4 * before);
    }
    println!("the worst errors of velocity and of rim, as shares of the speed: {worst:?}");
    at_most(worst[0], 0.01);
    at_most(worst[1], 0.02);
}

/// T7.
#[test]
fn a_bank_shot_rolls_away_as_the_model_says() {
    let banks = [(0.0, 0.0), (30.0, 0.0), (45.0, 0.0), (0.0, 1.0), (45.0, -1.0), (70.0, 0.5)];
    for (variant, (angle, side)) in each_with(ALL, banks) {
        for speed in [0.3, 1.0, 4.0] {
            let (mut sim, (velocity, rim)) = (rail(variant, MEASURED, POOL_RADIUS), shot(speed, angle, 1.0, side));
            let ball =
                sim.add(at_nose(MEASURED, POOL_RADIUS, velocity, rim).with(|def| def.position -= 0.05 * velocity));
            sim.watch_to(1.5, |sim| within(sim.position(ball).y, POOL_RADIUS, 1e-9));
            within(sim.velocity(ball), once_rolling(MEASURED.rebound(velocity, rim)), 0.005 * speed);
        }
    }
}

#[test]
fn no_blow_on_a_supported_ball_gains_energy() {
    for mut rng in seeds(2000, 50_000) {
        let mut coefficient = |most: f64| [0.0, most, rng.between(0.0, most), 1e-3][rng.between(0.0, 4.0) as usize];
        let (restitution, friction, cloth_friction) = (1.0 - coefficient(1.0), coefficient(2.0), coefficient(2.0));
        let cushion = Cushion { nose: rng.between(0.3, 0.999), restitution, friction, cloth_friction };
        let (velocity, _) = shot(rng.between(0.1, 20.0), rng.between(-88.0, 88.0), 0.0, 0.0);
        let mut sim = rail(PLAIN, cushion, POOL_RADIUS);
        sim.add(at_nose(cushion, POOL_RADIUS, velocity, rng.vector(3.0 * velocity.length())));
        let mut watch = EnergyWatch::new(&sim, POOL_RADIUS);
        run_to_blow(&mut sim);
        watch.look(&sim);
        assert!(sim.hits.iter().all(|hit| hit.energy_lost >= -1e-12), "{:?}", sim.hits);
    }
}

#[test]
fn without_friction_a_nose_is_as_a_wall() {
    for (variant, nose) in each_with(ALL, [0.55, 0.7, 0.9]) {
        let cushion = Cushion { nose, restitution: 0.8, friction: 0.0, cloth_friction: 0.0 };
        let mut sim = rail(variant, cushion, POOL_RADIUS);
        let ball = sim.add(at_nose(cushion, POOL_RADIUS, v(3.0, 0.0, 1.0), ZERO));
        sim.run_to(0.1);
        exact(sim.velocity(ball), v(-2.4, 0.0, 1.0));
    }
}

/// The small ball cannot sink, so along the normal it has the mass m / cos²θ.
#[test]
fn the_floor_bears_a_small_ball_that_a_large_one_strikes() {
    let (small, large, masses, e) = (0.03, 0.06, [1.0, 3.0], 0.9);
    let (sine, cosine) = (1.0 / 3.0, (8.0_f64 / 9.0).sqrt());
    // A trace of friction has the blow followed in steps.
    for (variant, friction) in each_with(ALL, [0.0, 1e-9]) {
        let mut sim = variant.earth(Material::new(e, friction));
        let striker = ball(large).at(v(-0.2, large, 0.0)).moving(4.0 * X).mass(masses[1]);
        let [_, struck, striker] = sim.add_all([floor(), ball(small).at(small * Y).mass(masses[0]), striker]);
        run_to_blow(&mut sim);
        let impulse = (1.0 + e) * 4.0 * cosine / (cosine * cosine / masses[0] + 1.0 / masses[1]);
        near(sim.velocity(struck), impulse * cosine / masses[0] * X, 1e-7);
        near(sim.velocity(striker), 4.0 * X + impulse / masses[1] * v(-cosine, sine, 0.0), 1e-7);
    }
}

#[test]
fn a_ball_frozen_to_a_cushion_does_not_hop_when_it_is_struck() {
    for (variant, angle) in each_with(ALL, [0.0_f64, 30.0, 60.0]) {
        let cushion = Cushion { restitution: 0.7, ..MEASURED };
        let (mut sim, (velocity, _)) = (rail(variant, cushion, POOL_RADIUS), shot(6.0, angle, 0.0, 0.0));
        let place = v(-0.84_f64.sqrt(), 1.0, 0.0) * POOL_RADIUS;
        let [frozen, _] =
            sim.add_all([ball(POOL_RADIUS).at(place), ball(POOL_RADIUS).at(place - 0.01 * velocity).moving(velocity)]);
        let mut watch = EnergyWatch::new(&sim, POOL_RADIUS);
        sim.watch_to(0.3, |sim| {
            watch.look(sim);
            within(sim.position(frozen).y, POOL_RADIUS, 1e-4);
        });
        assert!(!sim.hits.is_empty());
    }
}

#[test]
fn backspin_on_a_wall_does_not_bounce_a_ball_off_the_floor() {
    for variant in each(ALL) {
        let mut sim = variant.earth(Material::new(0.9, 0.3));
        let spun = ball(0.1).at(v(-0.2, 0.1, 0.0)).moving(5.0 * X).spinning(100.0 * Z);
        let [.., ball] = sim.add_all([floor(), wall(-X, ZERO), spun]);
        sim.watch_to(0.5, |sim| within(sim.position(ball).y, 0.1, 1e-9));
        assert_eq!(blows(&sim).len(), 1);
    }
}

#[test]
fn a_rolling_ball_does_not_hop_off_the_advised_cushion() {
    for (speed, angle) in each_of([1.0, 5.0, 10.0].into_iter().flat_map(|s| [0.0, 30.0, 60.0].map(|a| (s, a)))) {
        let (mut sim, (velocity, rim)) = (rail(PLAIN, table::CUSHION, POOL_RADIUS), shot(speed, angle, 1.0, 0.0));
        let ball = sim.add(at_nose(table::CUSHION, POOL_RADIUS, velocity, rim));
        sim.watch_to(0.5, |sim| within(sim.position(ball).y, POOL_RADIUS, 1e-9));
        assert!(sim.velocity(ball).x < 0.0);
    }
}
