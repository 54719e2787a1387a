//! Forces, drag, locks and impulses.

use crate::support::*;

#[test]
fn gravity_its_scale_an_acceleration_and_a_force_add_up() {
    for (variant, spec) in each_with(&SQUARE[..1], [ball(0.5), cube(0.5), point(1.0)]) {
        let forces = Forces { gravity_scale: -0.5, acceleration: 2.0 * X, force: 12.0 * Z, ..Forces::default() };
        let mut sim = variant.earth(elastic());
        let body = sim.add(spec.mass(4.0).moving(X).with(|def| def.forces = forces));
        let acceleration = v(2.0, 0.5 * G, 3.0);
        sim.run_to(2.0);
        exact(sim.velocity(body), X + 2.0 * acceleration);
        exact(sim.position(body), 2.0 * X + 2.0 * acceleration);
    }
}

#[test]
fn a_change_of_force_or_gravity_acts_from_that_instant() {
    let mut sim = PLAIN.space(elastic());
    let ball = sim.add(ball(0.5).mass(2.0));
    sim.run_to(0.123);
    sim.set_forces(ball, &Forces { force: 6.0 * X, ..Forces::default() }).unwrap();
    sim.run_to(1.123);
    sim.set_forces(ball, &Forces::default()).unwrap();
    sim.set_gravity(4.0 * Z).unwrap();
    sim.run_to(2.123);
    exact(sim.velocity(ball), v(3.0, 0.0, 4.0));
    exact(sim.position(ball), v(4.5, 0.0, 2.0));
}

#[test]
fn a_force_moves_a_resting_ball() {
    let mut sim = PLAIN.earth(turf(0.0));
    let [_, ball] = sim.add_all([floor(), ball(0.1).mass(1.0).at(0.1 * Y)]);
    sim.run_to(1.0);
    sim.set_forces(ball, &Forces { force: 1.4 * X, ..Forces::default() }).unwrap();
    sim.run_to(2.0);
    exact(sim.velocity(ball), X);
}

#[test]
fn drag_decays_speed_and_spin_exponentially() {
    for (variant, spec) in each_with(ALL, [ball(0.5), cube(0.5)]) {
        let mut sim = variant.space(elastic());
        let dragged = spec.with(|def| (def.forces.linear_drag, def.forces.angular_drag) = (0.5, 1.5));
        let body = sim.add(dragged.moving(10.0 * X).spinning(4.0 * Y));
        sim.run_to(2.0);
        near(sim.velocity(body), 10.0 * (-1f64).exp() * X, 1e-3);
        near(sim.position(body), 20.0 * (1.0 - (-1f64).exp()) * X, 1e-3);
        near(sim.spin(body), 4.0 * (-3f64).exp() * Y, 1e-3);
    }
}

#[test]
fn a_falling_body_reaches_its_terminal_speed_at_any_drag() {
    for drag in [2.0, 50.0, 1e4] {
        let mut sim = PLAIN.earth(elastic());
        let ball = sim.add(ball(0.5).with(|def| def.forces.linear_drag = drag));
        sim.run_to(10.0);
        near(sim.velocity(ball), -G / drag * Y, 1e-3);
    }
}

#[test]
fn a_torque_spins_a_body_up_by_its_inertia() {
    for (spec, inertia) in [(ball(0.5), 0.1 * 6.0), (cuboid(v(1.0, 0.5, 0.2)), 6.0 * 1.25 / 3.0)] {
        let mut sim = PLAIN.space(elastic());
        let body = sim.add(spec.mass(6.0).with(|def| def.forces.torque = 0.9 * Z));
        sim.run_to(2.0);
        near(sim.spin(body), 1.8 / inertia * Z, 1e-6);
        same_rotation(sim.rotation(body), Quat::from_rotation_z(1.8 / inertia), 1e-3);
    }
}

#[test]
fn an_impulse_at_a_point_gives_speed_and_spin() {
    // The box is turned so that its own x axis, about which its inertia is 0.58, lies along z.
    let slab = cuboid(v(1.0, 0.5, 0.2)).turned(Quat::from_rotation_y(FRAC_PI_2));
    for (spec, inertia) in [(ball(0.5), 0.6), (slab, 0.58)] {
        let mut sim = PLAIN.space(elastic());
        let body = sim.add(spec.mass(6.0).at(5.0 * Y));
        sim.apply_impulse(body, 3.0 * X, Some(5.25 * Y)).unwrap();
        exact(sim.velocity(body), 0.5 * X);
        exact(sim.spin(body), -0.75 / inertia * Z);
        sim.apply_impulse(body, 3.0 * X, None).unwrap();
        sim.apply_angular_impulse(body, 1.75 * Z).unwrap();
        sim.run_to(1.0);
        exact(sim.position(body), X + 5.0 * Y);
        exact(sim.spin(body), Z / inertia);
    }
}

#[test]
fn a_ball_struck_two_fifths_of_its_radius_above_centre_rolls_at_once() {
    let mut sim = PLAIN.earth(turf(0.0));
    let [_, ball] = sim.add_all([floor(), ball(0.1).mass(1.0).at(0.1 * Y)]);
    sim.run_to(0.51);
    sim.apply_impulse(ball, 2.0 * X, Some(0.14 * Y)).unwrap();
    sim.run_to(1.51);
    exact(sim.position(ball), v(2.0, 0.1, 0.0));
}

#[test]
fn a_body_turns_about_its_given_centre_of_mass() {
    let mut sim = PLAIN.space(elastic());
    let mass =
        MassDef { mass: Some(2.0), centre: Some(0.25 * X), inertia: Some(Mat3::from_diagonal(Vec3::splat(0.5))) };
    let body = sim.add(cube(0.5).with(|def| def.mass = mass));
    sim.apply_angular_impulse(body, 0.5 * PI * Z).unwrap();
    sim.run_to(1.0);
    exact(sim.position(body), 0.5 * X);
    exact(sim.velocity(body), ZERO);
}

#[test]
fn a_locked_axis_ignores_gravity_and_impulses() {
    for spec in [ball(0.5), cube(0.5)] {
        // It may only move along x and z, and turn about y.
        let mut sim = PLAIN.earth(elastic());
        let body = sim.add(spec.mass(2.0).with(|def| def.locks = Locks(0b101_010)));
        sim.apply_impulse(body, v(2.0, 4.0, 6.0), None).unwrap();
        sim.apply_angular_impulse(body, Vec3::ONE).unwrap();
        sim.run_to(1.0);
        exact(sim.position(body), v(1.0, 0.0, 3.0));
        exact(sim.spin(body), Y / sim.info(body).unwrap().inertia.y_axis.y);
    }
}

#[test]
fn a_bead_on_a_wire_answers_an_oblique_hit_with_twice_its_mass() {
    // The normal is at 45° to the wire, so the impulse is 2·3 / (1 + ½).
    let normal = (X + Y).normalize();
    let mut sim = PLAIN.space(elastic());
    let bead = ball(0.5).mass(1.0).with(|def| def.locks = Locks(0b000_110));
    let [bead, ball] = sim.add_all([bead, ball(0.5).mass(1.0).at(-2.0 * normal).moving(3.0 * normal)]);
    sim.run_to(1.0);
    near(sim.velocity(ball), -normal, 1e-6);
    near(sim.velocity(bead), 4.0 * normal.x * X, 1e-6);
}

#[test]
fn a_tilted_box_that_cannot_turn_stands_on_its_edge_until_it_is_unlocked() {
    let (tilt, mut sim) = (Quat::from_rotation_z(0.3), PLAIN.earth(stone()));
    let [_, body] = sim.add_all([floor(), cube(0.5).at(Y).turned(tilt).with(|def| def.locks = Locks(0b111_000))]);
    sim.run_to(3.0);
    same_rotation(sim.rotation(body), tilt, EXACT);
    within(sim.position(body).y, 0.5 * (0.3f64.sin() + 0.3f64.cos()), 0.01);
    sim.set_locks(body, Locks::default()).unwrap();
    sim.run_to(6.0);
    within(sim.position(body).y, 0.5, 0.01);
}
