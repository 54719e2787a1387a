//! A ball between two surfaces.

use super::integration::Marble;
use super::*;

const SIZE: f64 = 0.01;

/// Ways to make a track along x that touches a ball at the origin from below, `lean` radians to either side.
fn tracks(lean: f64) -> Vec<[Spec; 2]> {
    let (sin, cos) = lean.sin_cos();
    let across = Quat::from_rotation_z(0.5 * PI);
    let kinds: [&dyn Fn(f64) -> Spec; 5] = [
        &|side| wall(v(0.0, cos, side * sin), -SIZE * v(0.0, cos, side * sin)),
        &|side| {
            strip(
                (-3..60)
                    .map(|i| v(0.1 * f64::from(i), -SIZE / cos, 0.0))
                    .map(|low| [low, low + v(0.0, sin, -side * cos)]),
            )
        },
        &|side| cuboid(v(9.0, 0.1, 0.1)).at(v(0.0, -SIZE * cos - 0.1, side * (SIZE * sin + 0.1))).fixed(),
        &|side| capsule(0.002, 9.0).at(-(SIZE + 0.002) * v(0.0, cos, side * sin)).turned(across).fixed(),
        &|side| cylinder(0.004, 9.0).at(-(SIZE + 0.004) * v(0.0, cos, side * sin)).turned(across).fixed(),
    ];
    kinds.into_iter().map(|kind| [-1.0, 1.0].map(kind)).collect()
}

fn on_slope(variant: Variant, material: Material, slope: f64) -> Sim {
    Sim::new(variant, material, WorldDef { gravity: G * v(slope.sin(), -slope.cos(), 0.0), ..WorldDef::default() })
}

#[test]
fn a_ball_rolls_down_a_groove_or_two_rails_on_a_smaller_radius_or_else_skids() {
    // The lean, the friction and the slope.
    for (lean, friction, slope) in
        each_of([(0.7, 0.8, 0.2), (1.2, 0.8, 0.1), (0.03, 0.5, 0.1), (0.7, 0.02, 0.5), (0.5, 0.0, 0.3)])
    {
        for (variant, track) in each_with(ALL, tracks(lean)) {
            let mut sim = on_slope(variant, Material::new(0.0, friction), slope);
            sim.add_all(track);
            let marble = sim.add(ball(SIZE));
            sim.run_to(1.0);
            let rolling = slope.sin() / (1.0 + 0.4 / lean.cos().powi(2));
            let skidding = slope.sin() - friction * slope.cos() / lean.cos();
            near(sim.position(marble), 0.5 * G * rolling.max(skidding) * X, 1e-5);
            never_ticked(&sim);
        }
    }
}

#[test]
fn resistance_stops_it_there_and_holds_it_on_a_gentle_slope() {
    for (variant, track) in each_with(ALL, tracks(0.6)) {
        let (mut sim, cos) = (on_slope(variant, turf(0.05), 0.01), 0.6_f64.cos());
        let banks = sim.add_all(track);
        let marble = sim.add(ball(SIZE).moving(0.5 * X).spinning(-0.5 / (SIZE * cos) * Z));
        sim.run_to(4.0);
        let braking = G * (0.05 * 0.01_f64.cos() / (cos * cos) - 0.01_f64.sin()) / (1.0 + 0.4 / (cos * cos));
        near(sim.position(marble), 0.125 / braking * X, 1e-5);
        assert!(sim.resting(marble));
        never_ticked(&sim);

        // It has touched each bank once, and falls when one is taken away.
        assert_eq!((sim.logged(EventKind::ContactBegan).len(), sim.logged(EventKind::ContactEnded).len()), (2, 0));
        sim.remove_body(banks[1]).unwrap();
        sim.run_to(4.5);
        at_most(sim.position(marble).y, -0.1 * SIZE);
    }
}

#[test]
fn with_any_spin_in_any_groove_it_moves_as_short_steps_say() {
    for mut rng in seeds(12, 200) {
        let normals = [rng.between(0.2, 1.4), -rng.between(0.2, 1.0)].map(|lean: f64| v(0.0, lean.cos(), lean.sin()));
        let (friction, slope) = (rng.between(0.02, 0.4), rng.between(-0.2, 0.2));
        let start = Marble { centre: ZERO, velocity: rng.between(-1.0, 1.0) * X, spin: rng.vector(100.0) };
        let (mut sim, walls) = (on_slope(PLAIN, Material::new(0.0, friction), slope), normals.map(|n| (n, -SIZE * n)));
        let right = start.after(0.5, [SIZE, friction], sim.def().gravity, &walls);
        sim.add_all(walls.map(|(normal, point)| wall(normal, point)));
        let marble = sim.add(start.spec(SIZE));
        sim.run_to(0.5);
        within(sim.position(marble), right.centre, 3e-3);
        within(sim.velocity(marble), right.velocity, 0.01);
        within(sim.spin(marble) * SIZE, right.spin * SIZE, 0.02);
        never_ticked(&sim);
    }
}

#[test]
fn a_track_that_moves_steadily_carries_it_alike() {
    for track in each_of(tracks(0.7)) {
        let (mut sim, drift) = (on_slope(PLAIN, Material::default(), 0.2), v(1.0, -2.0, 3.0));
        sim.add_all(track.map(|bank| bank.kinematic().moving(drift)));
        let marble = sim.add(ball(SIZE).moving(drift));
        sim.run_to(1.0);
        near(sim.position(marble) - drift, 0.5 * G * 0.2_f64.sin() / (1.0 + 0.4 / 0.7_f64.cos().powi(2)) * X, 1e-6);
        never_ticked(&sim);
    }
}

#[test]
fn a_ball_that_is_dropped_in_never_gains_energy_and_goes_on_alike_from_a_snapshot() {
    for (mut rng, track) in seeds(10, 200).zip(tracks(0.8).into_iter().cycle()) {
        let mut sim = on_slope(PLAIN, Material::new(rng.between(0.0, 0.5), rng.between(0.0, 0.6)), 0.05);
        sim.add_all(track);
        sim.add(ball(SIZE).at(rng.vector(0.002) + 0.01 * Y).moving(0.3 * X).spinning(rng.vector(20.0)));
        let mut watch = EnergyWatch::new(&sim, SIZE);
        sim.watch_to(1.0, |sim| watch.look(sim));
        let mut copy = carom::world::World::load(&sim.save().unwrap()).unwrap();
        sim.run_to(2.0);
        copy.advance_to(2.0).unwrap();
        assert_eq!(copy.state_hash(), sim.state_hash());
        never_ticked(&sim);
    }
}
