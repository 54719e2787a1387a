//! A character among things that move.

use crate::support::*;
use crate::walker::*;

fn deck() -> Spec {
    block([-4.0, -0.2], [4.0, 0.0]).kinematic()
}

#[test]
fn it_rides_a_platform_that_moves_any_way_and_walks_relative_to_it() {
    for variant in settings() {
        for velocity in [3.0 * X, 20.0 * Y, v(-2.0, -20.0, 0.0)] {
            let (mut walker, _) = Walker::among(variant, ZERO, [deck().moving(velocity)]);
            let time = walker.tread(X, 2.0);
            within(walker.feet(), (velocity + X) * time, 1e-6);
            within(variant.own_vector(walker.last.ground_velocity), velocity, 1e-6);
        }
    }
}

#[test]
fn it_goes_round_with_a_turntable_without_drifting_outwards() {
    for variant in each(FULL_SIZE) {
        let (mut walker, _) = Walker::among(variant, 3.0 * X, [deck().spinning(2.0 * Y)]);
        let turned = Quat::from_rotation_y(2.0 * walker.tread(ZERO, 10.0));
        within(walker.feet(), turned * X * 3.0, 1e-6);
        same_rotation(walker.sim.rotation(walker.body), turned, 1e-6);
        near(walker.last.turn, 2.0 * variant.dt, 1e-6);
    }
}

#[test]
fn a_conveyor_carries_it_until_a_wall_holds_it_back() {
    for variant in settings() {
        let belt = block([-9.0, -1.0], [9.0, 0.0]).with(|def| def.behaviour.surface_velocity = 2.0 * X);
        let (mut walker, _) = Walker::among(variant, ZERO, [belt, wall(-X, 3.0 * X)]);
        let time = walker.tread(ZERO, 1.0);
        within(walker.feet(), 2.0 * time * X, 1e-6);
        walker.tread(ZERO, 1.0);
        within(walker.feet(), (3.0 - RADIUS - SKIN) * X, 1e-6);
    }
}

#[test]
fn a_moving_wall_sweeps_it_along() {
    for variant in settings() {
        let (mut walker, _) =
            Walker::among(variant, ZERO, [floor(), block([-2.0, 0.0], [-1.0, 3.0]).kinematic().moving(X)]);
        let time = walker.tread(ZERO, 3.0);
        within(walker.feet(), (time - 1.0 + RADIUS + SKIN) * X, 0.5 * SKIN);
    }
}

/// Friction holds the crates back with 118 N and 1,180 N, against a push of 500 N.
#[test]
fn it_pushes_a_crate_that_it_is_strong_enough_for() {
    for variant in each(&[PLAIN, FLAT]) {
        for (mass, moves) in [(20.0, true), (200.0, false)] {
            let (mut walker, ids) = Walker::among(variant, ZERO, [floor(), cube(0.5).at(v(1.0, 0.5, 0.0)).mass(mass)]);
            walker.tread(X, 4.0);
            let place = walker.sim.position(ids[1]);
            assert!(if moves { place.x > 4.0 } else { place.x < 1.01 }, "{mass} kg went to {place}");
            within(place.x - walker.feet().x, 0.5 + RADIUS + SKIN, 0.05);
        }
    }
}

#[test]
fn it_does_not_crush_a_crate_against_a_wall() {
    let (mut walker, ids) =
        Walker::among(PLAIN, ZERO, [floor(), wall(-X, 2.0 * X), cube(0.5).at(v(1.0, 0.5, 0.0)).mass(20.0)]);
    walker.tread(2.0 * X, 3.0);
    within(walker.sim.position(ids[2]), v(1.5, 0.5, 0.0), 0.02);
    within(walker.feet().x, 1.0 - RADIUS - SKIN, 0.03);
}

#[test]
fn a_thrown_ball_bounces_off_it_without_shifting_it() {
    let thrown = ball(0.1).at(v(-5.0, 1.0, 0.0)).moving(300.0 * X).made_of(elastic());
    let (mut walker, ids) = Walker::among(PLAIN, ZERO, [floor(), thrown]);
    walker.tread(ZERO, 0.1);
    near(walker.sim.velocity(ids[1]).x, -150.0, 1e-3);
    within(walker.feet(), ZERO, 1e-9);
}

#[test]
fn a_clone_of_the_world_walks_on_as_the_world_does() {
    let scene = [deck().moving(0.3 * Y).spinning(0.2 * Y), cube(0.4).at(v(1.5, 0.4, 0.0)).mass(10.0)];
    let (mut walker, _) = Walker::among(PLAIN, ZERO, scene);
    walker.walk(X, 1.0);
    let (saved, last) = (walker.sim.world.clone(), walker.last);
    walker.walk(X, 1.0);
    let first = walker.last;
    (walker.sim.world, walker.last) = (saved, last);
    walker.walk(X, 1.0);
    assert_eq!(walker.last, first);
}
