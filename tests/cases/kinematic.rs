//! Bodies that move as they are told.

use crate::support::*;

#[test]
fn a_kinematic_body_strikes_at_the_exact_time_and_is_not_slowed() {
    let plate = soup(&quad([Y + Z, Y - Z, -Y - Z, Z - Y].map(|corner| corner + 0.5 * X)));
    for (variant, bat) in each_with(ALL, [ball(0.5), cube(0.5), wall(X, 0.5 * X), plate]) {
        let mut sim = variant.space(Material::new(0.5, 0.0));
        let [bat, ball] = sim.add_all([bat.kinematic().moving(4.0 * X), ball(0.25).at(2.0 * X)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.3125, bat, ball)]);
        exact(sim.velocity(ball), 6.0 * X);
        exact(sim.velocity(bat), 4.0 * X);
    }
}

#[test]
fn a_kinematic_body_ignores_gravity_and_static_bodies() {
    let mut sim = PLAIN.earth(elastic());
    let [_, body] = sim.add_all([floor(), cube(0.5).at(Y).kinematic().moving(-Y).spinning(v(1.0, 2.0, 0.0))]);
    sim.run_to(3.0);
    exact(sim.position(body), -2.0 * Y);
    same_rotation(sim.rotation(body), Quat::from_scaled_axis(v(3.0, 6.0, 0.0)), EXACT);
    hits_are(&sim, &[]);
}

#[test]
fn a_body_sent_to_a_pose_arrives_on_time_and_stops_there() {
    for dt in [TICK, 0.37, 5.0] {
        let mut sim = PLAIN.stepping(dt).space(elastic());
        let body = sim.add(cube(0.5).kinematic());
        let target = Pose { position: v(2.0, 4.0, 0.0), rotation: Quat::from_rotation_y(1.0) };
        sim.run_to(0.11);
        sim.move_to(body, target, 2.11).unwrap();
        sim.run_to(1.11);
        exact(sim.position(body), v(1.0, 2.0, 0.0));
        exact(sim.spin(body), 0.5 * Y);
        sim.run_to(5.0);
        exact(sim.position(body), target.position);
        same_rotation(sim.rotation(body), target.rotation, EXACT);
        assert_eq!((sim.velocity(body), sim.spin(body)), (ZERO, ZERO));
    }
}

#[test]
fn a_body_sent_to_a_pose_hits_what_lies_before_it_and_nothing_beyond() {
    let mut sim = PLAIN.stepping(2.0).space(elastic());
    let [ram, near_ball, far_ball] =
        sim.add_all([cube(0.5).kinematic(), ball(0.1).at(v(1.6, 0.3, 0.0)), ball(0.1).at(v(2.7, -0.3, 0.0))]);
    sim.move_to(ram, Pose::at(2.0 * X), 1.0).unwrap();
    sim.run_to(2.0);
    hits_are(&sim, &[(0.5, ram, near_ball)]);
    exact(sim.velocity(near_ball), 4.0 * X);
    exact(sim.velocity(far_ball), ZERO);
}

/// A kinematic slab whose top is at y = 0, on which `rider`, 0.4 m tall, has come to rest at x = 1.
fn platform_with(rider: Spec) -> (Sim, BodyId, BodyId) {
    let mut sim = PLAIN.earth(stone());
    let [platform, rider] =
        sim.add_all([cuboid(v(3.0, 0.1, 3.0)).at(-0.1 * Y).kinematic(), rider.at(v(1.0, 0.2, 0.0))]);
    sim.run_to(2.0);
    assert!(sim.resting(rider));
    (sim, platform, rider)
}

#[test]
fn a_lift_carries_what_rests_on_it_up_and_down() {
    for rider in [ball(0.2), cube(0.2)] {
        let (mut sim, lift, rider) = platform_with(rider);
        for (height, arrival) in [(1.0, 4.0), (-1.0, 8.0)] {
            sim.move_to(lift, Pose::at((height - 0.1) * Y), arrival).unwrap();
            sim.run_to(arrival + 1.0);
            within(sim.position(rider), v(1.0, height + 0.2, 0.0), 0.005);
        }
    }
}

#[test]
fn a_platform_that_starts_to_move_drags_a_crate_along() {
    let (mut sim, platform, rider) = platform_with(cube(0.2));
    sim.set_velocity(platform, X).unwrap();
    sim.run_to(5.0);
    near(sim.velocity(rider), X, 1e-3);
    // The crate slips by v² / 2μg before it has caught up.
    within(sim.position(rider).x, 4.0 - 1.0 / (1.2 * G), 0.01);
}

#[test]
fn a_turntable_carries_a_crate_round() {
    let (mut sim, table, rider) = platform_with(cube(0.2));
    sim.set_angular_velocity(table, 0.5 * Y).unwrap();
    sim.run_to(2.0 + TAU);
    within(sim.position(rider), v(-1.0, 0.2, 0.0), 0.05);
    near(sim.spin(rider), 0.5 * Y, 0.01);
}
