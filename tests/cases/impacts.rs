//! Weightless balls: when they hit, and how they part.

use crate::support::*;

/// B1
pub fn check_head_on_hit(variants: &[Variant]) {
    let cases = [
        ([1.0, 0.0, 0.0], 0.0, 20.0),
        ([0.0, 1.0, 0.0], 10.0, 10.0),
        ([0.0, 0.0, 1.0], 0.0, 0.0),
        ([1.0, 2.0, 3.0], 10.0 / 3.0, 20.0 / 3.0),
        ([0.01, 0.02, 0.03], 10.0 / 3.0, 20.0 / 3.0),
    ];
    for (variant, (material, first, second)) in each_with(variants, cases) {
        let mut sim = variant.space(weights(material));
        let [a, b] = sim.add_all([ball(30.0).at(-100.0 * X).moving(20.0 * X), ball(30.0)]);
        sim.run_to(3.0);
        hits_are(&sim, &[(2.0, a, b)]);
        exact(sim.velocity(a), first * X);
        exact(sim.velocity(b), second * X);
        exact(sim.position(b), second * X);
    }
}

/// B2
pub fn check_crossing_hit(variants: &[Variant]) {
    let cases = [(1.0, ZERO, v(20.0, -10.0, 0.0)), (0.0, 10.0 * X, v(10.0, -10.0, 0.0))];
    for (variant, (e, first, second)) in each_with(variants, cases) {
        let mut sim = variant.space(Material::new(e, 0.0));
        let [a, b] =
            sim.add_all([ball(30.0).at(-100.0 * X).moving(20.0 * X), ball(30.0).at(20.0 * Y).moving(-10.0 * Y)]);
        sim.run_to(3.0);
        hits_are(&sim, &[(2.0, a, b)]);
        exact(sim.velocity(a), first);
        exact(sim.velocity(b), second);
    }
}

/// B3
pub fn check_oblique_hit(variants: &[Variant]) {
    for variant in each(variants) {
        let mut sim = variant.space(elastic());
        let [a, b] = sim
            .add_all([ball(30.0).at(v(-96.0, 18.0, 0.0)).moving(20.0 * X), ball(30.0).at(20.0 * Y).moving(-10.0 * Y)]);
        sim.run_to(3.0);
        hits_are(&sim, &[(1.9269511015, a, b)]);
        exact(sim.velocity(a), v(4.4133194816, 4.6844721480, 0.0));
        exact(sim.velocity(b), v(15.5866805184, -14.6844721480, 0.0));
    }
}

/// B1
#[test]
fn material_weights_set_the_speeds_after_a_head_on_hit() {
    check_head_on_hit(ALL);
}

/// B2
#[test]
fn a_hit_leaves_the_tangential_speeds_alone() {
    check_crossing_hit(ALL);
}

/// B3
#[test]
fn an_oblique_hit_is_the_same_in_any_frame() {
    check_oblique_hit(ALL);
    let turned: Vec<_> =
        seeds(20, 20).map(|mut rng| Variant { name: "random", turn: rng.rotation(), ..PLAIN }).collect();
    check_oblique_hit(&turned);
}

/// B4
#[test]
fn the_earliest_impact_in_a_step_comes_first() {
    for variant in each(ALL) {
        let mut sim = variant.stepping(1.0).space(elastic());
        let [a, b, c] = sim.add_all([ball(0.5).moving(10.0 * X), ball(0.5).at(3.0 * X), ball(0.5).at(8.0 * X)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.2, a, b), (0.6, b, c)]);
    }
}

/// B4
#[test]
fn a_rebound_hits_what_lay_behind_within_the_same_step() {
    for variant in each(ALL) {
        let mut sim = variant.stepping(1.0).space(elastic());
        let [a, b, c] =
            sim.add_all([ball(0.5).moving(10.0 * X), ball(0.5).at(3.0 * X).fixed(), ball(0.5).at(-3.0 * X)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.2, a, b), (0.6, a, c)]);
    }
}

/// B5
#[test]
fn unequal_masses_share_speed_by_their_ratio() {
    for (variant, (mass, first, second)) in
        each_with(ALL, [(3.0, -2.0, 2.0), (1.0 / 3.0, 2.0, 6.0), (9999.0, -3.9992, 8e-4)])
    {
        let mut sim = variant.space(elastic());
        let [a, b] = sim.add_all([ball(0.5).mass(1.0).moving(4.0 * X), ball(0.25).mass(mass).at(2.0 * X)]);
        sim.run_to(1.0);
        exact(sim.velocity(a), first * X);
        exact(sim.velocity(b), second * X);
    }
}

/// B6
#[test]
fn a_symmetric_hit_on_two_balls_stays_symmetric() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let specs = [ball(0.5).at(-2.0 * X).moving(X), ball(0.5).at(0.5 * Z), ball(0.5).at(-0.5 * Z)];
    let leaving = |side: f64| 0.6928203230 * v(0.75f64.sqrt(), 0.0, 0.5 * side);
    let right = [-0.2 * X, leaving(1.0), leaving(-1.0)];
    for (variant, order) in each_with(ALL, orders) {
        let mut sim = variant.space(elastic());
        let balls = sim.add_all(order.map(|i| specs[i].clone()));
        sim.run_to(2.0);
        for (ball, i) in balls.into_iter().zip(order) {
            exact(sim.velocity(ball), right[i]);
        }
    }
}

/// B7
#[test]
fn a_ball_between_a_wall_and_a_heavy_ball_counts_the_digits_of_pi() {
    for (variant, (mass, count)) in each_with(SQUARE, [(1.0, 3), (100.0, 31), (10_000.0, 314)]) {
        let mut sim = variant.space(elastic());
        sim.add_all([wall(X, ZERO), ball(0.5).mass(1.0).at(1.5 * X), ball(0.5).mass(mass).at(3.0 * X).moving(-X)]);
        sim.run_to(30.0);
        assert_eq!(sim.hits.len(), count);
        exact(sim.energy(), 0.5 * mass);
    }
}

/// B8
#[test]
fn a_ball_aimed_into_a_corner_comes_straight_back() {
    for ((variant, side), axes) in each_with(ALL, grounds(4.0)).flat_map(|pair| [(pair.clone(), 2), (pair, 3)]) {
        let normals = &[X, Y, Z][..axes];
        let out = normals.iter().sum::<Vec3>().normalize();
        let mut sim = variant.space(elastic());
        sim.add_many(normals.iter().map(|&normal| side.clone().swung(Quat::from_rotation_arc(Y, normal))));
        let ball = sim.add(ball(POOL_RADIUS).at(out).moving(-2.0 * out));
        sim.watch_to(1.0, |sim| {
            normals.iter().for_each(|&n| at_least(sim.position(ball).dot(n), POOL_RADIUS * (1.0 - EXACT)))
        });
        exact(sim.velocity(ball), 2.0 * out);
    }
}

/// B8
#[test]
fn a_ball_fired_into_a_wall_that_it_touches_rebounds_at_once() {
    for (variant, side) in each_with(ALL, grounds(4.0)) {
        let mut sim = variant.space(elastic());
        let [side, ball] = sim.add_all([side, ball(POOL_RADIUS).at(POOL_RADIUS * Y).moving(-2.0 * Y)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.0, side, ball)]);
        exact(sim.velocity(ball), 2.0 * Y);
        exact(sim.position(ball), (2.0 + POOL_RADIUS) * Y);
    }
}

/// B11
#[test]
fn a_creeping_ball_is_still_reflected() {
    let speed = 1e-3 * 0.5f64.sqrt();
    for (variant, side) in each_with(ALL, grounds(4.0)) {
        let mut sim = variant.space(elastic());
        let [_, ball] = sim.add_all([side, ball(0.5).at(0.501 * Y).moving(speed * (X - Y))]);
        sim.run_to(3.0);
        exact(sim.velocity(ball), speed * (X + Y));
    }
}

/// B13
#[test]
fn a_point_swaps_velocities_with_a_ball_of_its_mass() {
    for variant in each(ALL) {
        let mut sim = variant.space(elastic());
        let [a, b] = sim.add_all([point(2.0).at(-5.0 * X).moving(4.0 * X), ball(1.0).mass(2.0)]);
        sim.run_to(2.0);
        hits_are(&sim, &[(1.0, a, b)]);
        exact(sim.velocity(a), ZERO);
        exact(sim.velocity(b), 4.0 * X);
    }
}

/// A2
#[test]
fn a_cradle_passes_the_strikers_speed_to_its_last_ball() {
    for (variant, count) in each_with(ALL, [5, 2, 12]) {
        let mut sim = variant.space(elastic());
        let row = (0..count).map(|i| ball(0.5).at(i as f64 * X));
        let balls = sim.add_many([ball(0.5).at(-2.0 * X).moving(2.0 * X)].into_iter().chain(row));
        sim.run_to(3.0);
        balls[..count].iter().for_each(|&ball| exact(sim.velocity(ball), ZERO));
        exact(sim.velocity(balls[count]), 2.0 * X);
    }
}

/// A3, and A3m with both balls moving
#[test]
fn a_half_ball_hit_sends_the_object_ball_off_at_thirty_degrees() {
    for (variant, drift) in each_with(ALL, [ZERO, -2.0 * X]) {
        for shot in 0..20 {
            let mut sim = variant.space(elastic());
            let cue = ball(POOL_RADIUS).at(v(-0.5 - 0.005 * f64::from(shot), 0.0, POOL_RADIUS)).moving(4.0 * X + drift);
            let [_, object] = sim.add_all([cue, ball(POOL_RADIUS).moving(drift)]);
            sim.run_to(0.25);
            let leaving = sim.velocity(object) - drift;
            within((-leaving.z).atan2(leaving.x).to_degrees(), 30.0, 1e-6);
            exact(leaving.length(), 12f64.sqrt());
        }
    }
}

/// A5
#[test]
fn small_fast_balls_meet_head_on_and_rebound() {
    let half_gap = |pair: usize| 5.0 + 0.05 * pair as f64;
    for variant in each(ALL) {
        let mut sim = variant.space(elastic());
        let shot =
            |pair, side: f64| ball(0.01).at(v(side * half_gap(pair), 0.0, pair as f64)).moving(-300.0 * side * X);
        let balls = sim.add_many((0..100).flat_map(|pair| [shot(pair, -1.0), shot(pair, 1.0)]));
        sim.run_to(0.1);
        assert_eq!(sim.hits.len(), 100);
        for (i, &ball) in balls.iter().enumerate() {
            let (pair, side) = (i / 2, [-1.0, 1.0][i % 2]);
            within(sim.position(ball), v(side * (30.02 - half_gap(pair)), 0.0, pair as f64), 1e-6);
            exact(sim.velocity(ball), 300.0 * side * X);
        }
    }
}

/// A6
#[test]
fn a_ball_rattles_between_walls_many_times_a_step() {
    for variant in each(ALL) {
        let mut sim = variant.space(elastic());
        let ball = sim.add(ball(0.05).moving(100.0 * X));
        sim.add_all(walls(X, 0.15));
        sim.watch_to(1.0, |sim| {
            within(sim.position(ball), (0.1 - ((100.0 * sim.time() + 0.1) % 0.4 - 0.2).abs()) * X, 1e-6);
        });
        assert_eq!(sim.hits.len(), 500);
    }
}

/// A7
#[test]
fn a_slow_tap_swaps_velocities() {
    for (variant, speed) in each_with(ALL, [0.2, 0.01]) {
        let mut sim = variant.space(elastic());
        let [a, b] = sim.add_all([ball(POOL_RADIUS).at(-0.1 * X).moving(speed * X), ball(POOL_RADIUS)]);
        sim.run_to(0.2 / speed);
        exact(sim.velocity(a), ZERO);
        exact(sim.velocity(b), speed * X);
    }
}

#[test]
fn friction_at_an_impact_trades_speed_for_spin() {
    // The normal impulse is 3 a kilogram. Stopping the slip of 7 m/s takes 2/7 of it, if friction can give that much.
    for (variant, (friction, taken)) in each_with(ALL, [(0.1, 0.3), (1.0, 2.0)]) {
        let mut sim = variant.space(Material::new(0.5, friction));
        let [_, ball] = sim.add_all([floor(), ball(0.1).at(Y).moving(v(7.0, -2.0, 0.0))]);
        sim.run_to(1.0);
        exact(sim.velocity(ball), v(7.0 - taken, 1.0, 0.0));
        exact(sim.spin(ball), -2.5 * taken / 0.1 * Z);
    }
}
