//! Balls in flight under gravity.

use crate::support::*;

/// B9
#[test]
fn a_dropped_ball_rises_to_its_restitution_squared() {
    let fall = (2.0 * 2.0 / G).sqrt();
    for (variant, ground) in each_with(ALL, grounds(4.0)) {
        for (e, apex) in [(0.3, 0.18), (0.5, 0.5), (0.8, 1.28), (0.95, 1.805)] {
            let mut sim = variant.earth(Material::new(e, 0.0));
            let [ground, ball] = sim.add_all([ground.clone(), ball(0.1).at(2.1 * Y)]);
            sim.run_to(fall * (1.0 + e));
            hits_are(&sim, &[(fall, ground, ball)]);
            exact(sim.position(ball) - 0.1 * Y, apex * Y);
            exact(sim.velocity(ball), ZERO);
        }
    }
}

/// B10
#[test]
fn a_bouncing_ball_comes_to_rest_after_finitely_many_events() {
    for (variant, ground) in each_with(ALL, grounds(4.0)) {
        let mut sim = variant.earth(Material::new(0.7, 0.0));
        let [_, ball] = sim.add_all([ground, ball(0.1).at(1.1 * Y)]);
        sim.watch_to(3.0, |sim| at_least(sim.position(ball).y, 0.1 - EXACT));
        assert!(sim.resting(ball));
        within(sim.position(ball), 0.1 * Y, EXACT);
        assert!((5..100).contains(&sim.hits.len()), "{} impacts", sim.hits.len());

        let events = sim.statistics().counters.events;
        sim.run_to(10.0);
        assert_eq!(sim.statistics().counters.events, events);
    }
}

/// B12
#[test]
fn a_throw_has_the_same_range_at_any_step_length() {
    for (variant, dt) in each_with(ALL, [1.0 / 7.0, 1.0 / 60.0, 1.0 / 1000.0]) {
        let mut sim = variant.stepping(dt).earth(elastic());
        sim.add_all([floor(), ball(0.1).at(0.1 * Y).moving(20.0 * (X + Y).normalize())]);
        sim.run_to(3.0);
        assert_eq!(sim.hits.len(), 1);
        exact(sim.hits[0].point, 40.7747196738 * X);
    }
}

/// B13
#[test]
fn a_point_bounces_off_a_meshs_shared_edges_and_corners() {
    let fall = (2.0 / G).sqrt();
    for (variant, target) in each_with(ALL, [v(0.5, 0.0, 0.5), v(0.3, 0.0, 0.3), 0.25 * X, 0.7 * Z, ZERO]) {
        let mut sim = variant.earth(elastic());
        let [mesh, point] = sim.add_all([terrain(4, 1.0, |_, _| 0.0), point(2.0).at(target + Y)]);
        sim.run_to(2.0 * fall);
        exact(sim.position(point), target + Y);
        hits_are(&sim, &[(fall, mesh, point)]);
    }
}

/// A1
#[test]
fn an_elastic_ball_keeps_its_energy_for_a_minute() {
    for (variant, ground) in each_with(ALL, grounds(4.0)) {
        let mut sim = variant.earth(elastic());
        sim.add_all([ground, ball(0.1).mass(1.0).at(2.1 * Y)]);
        sim.watch_to(60.0, |sim| exact(sim.energy() - 0.1 * G, 2.0 * G));
        // The first comes after one fall of 0.6386 s, and the rest two falls apart.
        assert_eq!(sim.hits.len(), 47);
    }
}

fn check_gas(mut sim: Sim) {
    let (balls, half) = scenes::gas(&mut sim, 10);
    let start = sim.energy();
    for second in 1..=60 {
        sim.run_to(second.into());
        exact(sim.energy(), start);
        balls.iter().for_each(|&ball| at_most(sim.position(ball).abs().max_element(), half - 0.5 + EXACT));
    }
    assert!(sim.hits.len() > 50_000, "only {} impacts", sim.hits.len());
    at_most(deepest_overlap(&sim, &balls, 0.5), EXACT);
}

/// A4
#[test]
fn a_gas_keeps_its_energy_and_stays_in_its_box() {
    each(&FULL_SIZE[..2]).for_each(|variant| check_gas(variant.space(elastic())));
}

/// A4
#[test]
fn a_gas_under_gravity_keeps_its_energy_and_stays_in_its_box() {
    each(&[FULL_SIZE[0], FULL_SIZE[2]]).for_each(|variant| check_gas(variant.earth(elastic())));
}

#[test]
fn a_ball_bounces_off_a_sloping_height_field_by_its_normal() {
    // The field falls at 45° along x or along z, so a ball that lands at 4 m/s leaves level.
    for (variant, downhill) in each_with(ALL, [X, -Z]) {
        let mut sim = variant.space(elastic());
        let start = v(0.3, 0.0, 0.6);
        let ground = height_field(8, 1.0, |x, z| -downhill.dot(v(x, 0.0, z)));
        let height = 2.0 + 0.1 * 2f64.sqrt() - downhill.dot(start);
        let [ground, ball] = sim.add_all([ground, ball(0.1).at(start.with_y(height)).moving(-4.0 * Y)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.5, ground, ball)]);
        exact(sim.velocity(ball), 4.0 * downhill);
    }
}
