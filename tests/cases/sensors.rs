//! Entering and leaving sensors.

use crate::support::*;

/// Each is 0.2 thick along x, with its near face at x = 4.
fn gates() -> Vec<Spec> {
    let half = v(0.1, 1.0, 1.0);
    let disc = cylinder(1.0, 0.1).turned(Quat::from_rotation_z(FRAC_PI_2));
    let cross = compound([v(0.1, 1.0, 0.2), v(0.1, 0.2, 1.0)].map(|half| (cuboid(half), MaterialId::NONE)));
    let shapes =
        [cuboid(half), ball(0.1), capsule(0.1, 1.0), disc, ellipsoid(half), hull_box(half), cross, mesh_box(half)];
    shapes.map(|spec| spec.at(4.1 * X).fixed().sensor()).into()
}

#[track_caller]
fn check_one_visit(sim: &Sim, [sensor, body]: [BodyId; 2], times: [f64; 2], tolerance: f64) {
    for (kind, time) in [EventKind::SensorEntered, EventKind::SensorLeft].into_iter().zip(times) {
        let event = sim.only(kind);
        assert_eq!((event.a, event.b), (sensor, body));
        near(event.time, time, tolerance);
    }
}

/// Q1
#[test]
fn a_fast_ball_enters_and_leaves_a_thin_sensor_within_one_step() {
    for variant in each(ALL) {
        let mut sim = variant.space(elastic());
        let pair = sim.add_all([gates().remove(0), ball(0.25).moving(100.0 * X)]);
        sim.run_to(2.0 * TICK);
        sim.run_to(3.0 * TICK);
        check_one_visit(&sim, pair, [0.0375, 0.0445], EXACT);
        exact(sim.velocity(pair[1]), 100.0 * X);
        hits_are(&sim, &[]);
    }
}

#[test]
fn sensors_of_every_shape_time_visitors_of_every_shape() {
    for (variant, gate) in each_with(FULL_SIZE, gates()) {
        for visitor in [ball(0.25), cube(0.25), capsule(0.25, 0.3), cube(0.25).kinematic()] {
            println!("{visitor:?}");
            let mut sim = variant.space(elastic());
            let pair = sim.add_all([gate.clone(), visitor.moving(100.0 * X)]);
            sim.run_to(0.1);
            check_one_visit(&sim, pair, [0.0375, 0.0445], 1e-6);
        }
    }
}

#[test]
fn a_plane_sensor_times_a_throw_out_of_it_and_back() {
    let mut sim = PLAIN.earth(elastic());
    sim.add_all([floor().sensor(), ball(0.25).at(-0.75 * Y).moving(7.0 * Y)]);
    sim.run_to(2.0);
    let root = (49.0 - 2.0 * G).sqrt();
    let entries = sim.logged(EventKind::SensorEntered);
    assert_eq!((entries.len(), entries[0].time), (2, 0.0));
    near(sim.only(EventKind::SensorLeft).time, (7.0 - root) / G, 1e-6);
    exact(entries[1].time, (7.0 + root) / G);
}

#[test]
fn a_moving_sensor_finds_a_resting_ball_and_does_not_wake_it() {
    let mut sim = PLAIN.earth(turf(0.01));
    let sensor = cube(0.25).at(v(-3.0, 0.3, 0.0)).kinematic().sensor().moving(2.0 * X);
    let [sensor, ball, _] = sim.add_all([sensor, ball(0.25).at(0.25 * Y), floor()]);
    sim.run_to(3.0);
    check_one_visit(&sim, [sensor, ball], [1.25, 1.75], 1e-6);
    assert_eq!(sim.logged(EventKind::Woke), []);
}

#[test]
fn a_visit_ends_when_either_body_is_removed_disabled_or_moved_away() {
    type Edit = fn(&mut Sim, BodyId) -> carom::error::Result<()>;
    let edits: [Edit; 4] = [
        |sim, body| sim.remove_body(body),
        |sim, body| sim.set_enabled(body, false),
        |sim, body| sim.set_position(body, 50.0 * Y),
        |sim, body| sim.set_filter(body, Filter { category: 1, mask: 0 }),
    ];
    for (edit, side) in edits.into_iter().flat_map(|edit| [(edit, 0), (edit, 1)]) {
        let mut sim = PLAIN.space(elastic());
        let pair = sim.add_all([cube(1.0).fixed().sensor(), ball(0.5).at(-2.0 * X).moving(X)]);
        sim.run_to(1.01);
        edit(&mut sim, pair[side]).unwrap();
        sim.run_to(5.0);
        check_one_visit(&sim, pair, [0.5, 1.01], EXACT);
    }
}

#[test]
fn a_bounce_inside_a_sensor_is_one_visit() {
    let mut sim = PLAIN.space(elastic());
    let [sensor, ball, _] =
        sim.add_all([cube(1.0).fixed().sensor(), ball(0.5).at(-2.0 * X).moving(X), wall(-X, 0.75 * X)]);
    sim.run_to(6.0);
    check_one_visit(&sim, [sensor, ball], [0.5, 4.0], 1e-6);
}

#[test]
fn removing_some_of_a_crowd_ends_only_their_visits_and_their_impulses() {
    let (mut sim, mut rng) = (PLAIN.space(elastic()), Rng(1));
    sim.add(cube(100.0).fixed().sensor());
    let balls = sim.add_many(scenes::lattice([30, 1, 30], 1.0, 0.0).map(|p| ball(0.1).at(p).mass(2.0)));
    balls.iter().for_each(|&ball| sim.schedule_impulse(ball, rng.between(0.5, 1.0), Y, ZERO).unwrap());
    sim.run_to(0.1);
    let (gone, kept): (Vec<BodyId>, Vec<BodyId>) = balls.iter().partition(|_| rng.between(0.0, 1.0) < 0.5);
    gone.iter().rev().for_each(|&ball| sim.remove_body(ball).unwrap());
    let heirs = sim.add_many((0..gone.len()).map(|k| ball(0.1).at(v(k as f64, -200.0, 0.0))));
    sim.run_to(1.5);
    assert!(sim.logged(EventKind::SensorLeft).iter().map(|event| event.b).eq(gone.into_iter().rev()));
    kept.into_iter().for_each(|ball| exact(sim.velocity(ball), 0.5 * Y));
    heirs.into_iter().for_each(|ball| exact(sim.velocity(ball), ZERO));
}
