//! Balls that slide, roll and stop on flat surfaces.

use crate::support::*;

fn cloth() -> Material {
    Material::new(0.5, 0.2)
}

/// R1
#[test]
fn a_sliding_ball_ends_rolling_at_five_sevenths_of_its_speed() {
    let (r, grips) = (0.0285, 2.0 * 4.0 / (7.0 * 0.2 * G));
    near(grips, 0.5824960, 1e-6);
    for (variant, ground) in each_with(ALL, grounds(8.0)) {
        let mut sim = variant.earth(cloth());
        let [_, ball] = sim.add_all([ground, ball(r).at(r * Y).moving(4.0 * X)]);
        sim.run_to(0.99 * grips);
        near(sim.velocity(ball), (4.0 - 0.2 * G * sim.time()) * X, 1e-6);
        sim.run_to(grips);
        near(sim.position(ball), v(1.997129, r, 0.0), 1e-6);
        for time in [grips * (1.0 + 1e-6), 2.0] {
            sim.run_to(time);
            near(sim.velocity(ball), 20.0 / 7.0 * X, 1e-6);
            near(sim.spin(ball), -20.0 / 7.0 / r * Z, 1e-6);
        }
    }
}

/// R2
#[test]
fn rolling_resistance_stops_a_ball_exactly_and_once() {
    for (variant, ground) in each_with(ALL, grounds(24.0)) {
        for (speed, distance) in [(0.25, 0.3185524975), (2.0, 20.38735984)] {
            let mut sim = variant.earth(turf(0.014));
            let [_, ball] = sim.add_all([ground.clone(), ball(0.0285).at(0.0285 * Y).rolling(speed * X)]);
            sim.run_to(1.0);
            near(speed - sim.velocity(ball).x, 0.0981, 1e-6);
            sim.run_to(speed / 0.0981 + 0.1);
            let stopped = sim.bits();
            sim.run_to(speed / 0.0981 + 2.0);
            near(sim.position(ball), v(distance, 0.0285, 0.0), 1e-6);
            assert_eq!((sim.velocity(ball), sim.spin(ball), sim.resting(ball)), (ZERO, ZERO, true));
            assert_eq!(sim.bits(), stopped);
            let rest = sim.only(EventKind::Rested);
            assert_eq!(rest.a, ball);
            near(rest.time, speed / 0.0981, 1e-6);
        }
    }
}

/// R3
#[test]
fn backspin_brings_a_ball_back() {
    for (variant, ground) in each_with(ALL, grounds(4.0)) {
        let mut sim = variant.earth(cloth());
        let [_, ball] = sim.add_all([ground, ball(0.0285).at(0.0285 * Y).moving(2.0 * X).spinning(6.0 / 0.0285 * Z)]);
        sim.run_to(2.0);
        exact(sim.velocity(ball), -2.0 / 7.0 * X);
        exact(sim.spin(ball), 2.0 / 7.0 / 0.0285 * Z);
    }
}

#[test]
fn spin_across_the_path_curves_a_ball_onto_a_new_line() {
    // Angular momentum about the point of contact is kept: v = (5 v + 2 r ω × n) / 7.
    for variant in each(ALL) {
        let mut sim = variant.earth(cloth());
        let [_, ball] = sim.add_all([floor(), ball(0.05).at(0.05 * Y).moving(1.4 * X).spinning(70.0 * X)]);
        sim.run_to(2.0);
        exact(sim.velocity(ball), v(1.0, 0.0, 1.0));
    }
}

/// A ball released on `ground`, tilted by `angle` to fall towards +x. Returns it, and the way downhill.
fn release_on_slope(sim: &mut Sim, ground: Spec, angle: f64) -> (BodyId, Vec3) {
    let tilt = Quat::from_rotation_z(-angle);
    (sim.add_all([ground.swung(tilt), ball(0.1).at(tilt * (0.1 * Y))])[1], tilt * X)
}

/// R4
#[test]
fn a_ball_rolls_down_a_slope_at_five_sevenths_of_a_sliders_rate() {
    for (variant, ground) in each_with(ALL, grounds(8.0)) {
        let mut sim = variant.earth(turf(0.0));
        let (ball, downhill) = release_on_slope(&mut sim, ground, PI / 6.0);
        let start = sim.position(ball);
        sim.run_to(2.0);
        near(sim.velocity(ball) / 2.0, 3.503571 * downhill, 1e-6);
        near((sim.position(ball) - start) / 2.0, 3.503571 * downhill, 1e-6);
    }
}

/// R4
#[test]
fn rolling_resistance_holds_a_ball_on_a_gentle_slope() {
    for (variant, ground) in each_with(ALL, grounds(8.0)) {
        let mut sim = variant.earth(turf(0.014));
        let (ball, _) = release_on_slope(&mut sim, ground, 0.01f64.atan());
        let start = sim.position(ball);
        sim.run_to(10.0);
        within(sim.position(ball), start, EXACT);
        assert!(sim.resting(ball));
    }
}

#[test]
fn a_ball_rolled_up_a_steeper_slope_turns_round_without_resting() {
    let angle = 0.02f64.atan();
    let [up, down] = [1.0, -1.0].map(|sign| 5.0 / 7.0 * G * (angle.sin() + sign * 0.014 * angle.cos()));
    for variant in each(ALL) {
        let tilt = Quat::from_rotation_z(angle);
        let mut sim = variant.earth(turf(0.014));
        let [_, ball] = sim.add_all([floor().swung(tilt), ball(0.1).at(0.1 * Y).rolling(0.5 * X).swung(tilt)]);
        sim.run_to(0.5 / up + 3.0);
        near(sim.velocity(ball), tilt * (-3.0 * down * X), 1e-6);
        assert_eq!(sim.logged(EventKind::Rested), []);
    }
}

#[test]
fn a_ball_slips_down_a_slope_too_steep_for_its_friction() {
    for variant in each(ALL) {
        let mut sim = variant.earth(Material::new(0.5, 0.1));
        let (ball, downhill) = release_on_slope(&mut sim, floor(), PI / 4.0);
        sim.run_to(1.0);
        let pressing = G * 0.5f64.sqrt();
        near(sim.velocity(ball), 0.9 * pressing * downhill, 1e-6);
        near(sim.spin(ball), -2.5 * 0.1 * pressing / 0.1 * Z, 1e-6);
    }
}

/// A level strip from x = −0.5 to 6.5, as a modelling tool might export it, in cells 0.25 m square.
fn untidy_strip() -> Vec<Vec<[Vec3; 3]>> {
    let mut rng = Rng(5);
    let cell = |corner: Vec3| {
        // Cutting a cell where its neighbours are not cut makes T-junctions; a cut near its side makes slivers.
        let [cut_x, cut_z] = [(); 2].map(|()| [1e-6, 0.1, 0.125, 0.25][rng.between(0.0, 4.0) as usize]);
        let mut triangles = Vec::new();
        for (x0, x1) in [(0.0, cut_x), (cut_x, 0.25)] {
            for (z0, z1) in [(0.0, cut_z), (cut_z, 0.25)] {
                for [a, b, c] in quad([(x0, z0), (x0, z1), (x1, z1), (x1, z0)].map(|(x, z)| corner + v(x, 0.0, z))) {
                    let triangle = if rng.between(0.0, 1.0) < 0.5 { [a, b, c] } else { [a, c, b] };
                    triangles.extend(vec![triangle; if rng.between(0.0, 1.0) < 0.1 { 2 } else { 1 }]);
                }
            }
        }
        triangles
    };
    scenes::lattice([28, 1, 4], 0.25, 0.0).map(|centre| centre + v(2.875, 0.0, -0.125)).map(cell).collect()
}

fn check_level_roll(ground: &[Spec]) {
    // The first heading runs exactly along a seam.
    for (variant, heading) in each_with(FULL_SIZE, [0.0, 0.03, -0.07]) {
        let velocity = Quat::from_rotation_y(heading) * (3.0 * X);
        let mut sim = variant.earth(turf(0.0));
        sim.add_many(ground.to_vec());
        let ball = sim.add(ball(0.021).at(0.021 * Y).rolling(velocity));
        sim.watch_to(2.0, |sim| within(sim.position(ball), 0.021 * Y + velocity * sim.time(), 1e-6));
    }
}

/// R5
#[test]
fn a_ball_does_not_feel_the_faults_of_an_untidy_mesh() {
    check_level_roll(&[soup(&untidy_strip().concat())]);
}

/// R5
#[test]
fn a_ball_does_not_feel_the_joins_between_flush_meshes() {
    check_level_roll(&untidy_strip().iter().map(|cell| soup(cell)).collect::<Vec<_>>());
}

/// R7
#[test]
fn a_ball_comes_to_rest_on_a_moving_platform() {
    for (variant, relative) in each_with(ALL, [0.1 * X, -0.1 * X, 0.1 * Z]) {
        let mut sim = variant.earth(turf(0.014));
        let platform = cuboid(v(2.0, 0.1, 2.0)).at(-0.1 * Y).kinematic().moving(0.2 * X);
        let [_, ball] =
            sim.add_all([platform, ball(0.0285).at(0.0285 * Y).rolling(relative).moving(0.2 * X + relative)]);
        sim.run_to(3.0);
        within(sim.only(EventKind::Rested).time, 1.02, TICK);
        assert!(sim.resting(ball));
        exact(sim.velocity(ball), 0.2 * X);
    }
}

/// R8
#[test]
fn a_cradle_on_a_floor_passes_the_speed_to_its_last_ball() {
    for (variant, ground) in each_with(ALL, grounds(8.0)) {
        let mut sim = variant.earth(elastic());
        sim.add(ground);
        let at = |place: f64| ball(POOL_RADIUS).mass(0.17).at(POOL_RADIUS * v(2.0 * place, 1.0, 0.0));
        let balls = sim.add_all([at(-2.0).moving(2.0 * X), at(0.0), at(1.0), at(2.0), at(3.0), at(4.0)]);
        sim.run_to(3.0);
        balls[..5].iter().for_each(|&ball| exact(sim.velocity(ball), ZERO));
        exact(sim.velocity(balls[5]), 2.0 * X);
    }
}

/// R9
#[test]
fn every_random_break_ends_at_rest_on_the_table() {
    for mut rng in seeds(40, 3000) {
        let start = v(-0.635, POOL_RADIUS, rng.between(-0.4, 0.4));
        let aim = (v(0.635, POOL_RADIUS, rng.between(-0.03, 0.03)) - start).normalize();
        let cue = ball(POOL_RADIUS).at(start).moving(rng.between(2.0, 12.0) * aim).spinning(rng.vector(150.0));
        let mut sim = PLAIN.stepping(0.1).earth(elastic());
        let balls = scenes::pool_table(&mut sim, cue);
        let mut energy = EnergyWatch::new(&sim, POOL_RADIUS);
        sim.watch_to(40.0, |sim| energy.look(sim));
        assert!(sim.all_resting());
        for ball in balls {
            let position = sim.position(ball);
            within(position.y, POOL_RADIUS, 0.02 * POOL_RADIUS);
            assert!(
                (position.abs() + 0.98 * POOL_RADIUS).with_y(0.0).cmple(scenes::TABLE).all(),
                "a ball is at {position}"
            );
        }
    }
}

/// A9
#[test]
fn a_ball_crosses_a_meshs_seams_without_a_hop() {
    let r = 0.02135;
    for (variant, degrees) in each_with(FULL_SIZE, [17.0f64, 0.0, 45.0]) {
        let velocity = 3.0 * v(degrees.to_radians().cos(), 0.0, degrees.to_radians().sin());
        for ground in [terrain(80, 0.25, |_, _| 0.0), height_field(80, 0.25, |_, _| 0.0)] {
            let mut sim = variant.earth(turf(0.0));
            let [_, ball] = sim.add_all([ground, ball(r).at(v(-7.4, r, -2.2)).rolling(velocity)]);
            sim.watch_to(5.0, |sim| {
                within(sim.position(ball).y, r, 1e-6);
                near(sim.velocity(ball), velocity, 1e-6);
            });
        }
    }
}

#[test]
fn a_rolling_ball_turns_by_its_distance_over_its_radius() {
    // One ball rolls steadily, and one slows to a stop after 1.27 m.
    for (variant, (resistance, distance)) in each_with(ALL, [(0.0, 3.0), (0.014, 0.25 / (2.0 * 0.0981))]) {
        let first = Quat::from_scaled_axis(v(0.3, 1.0, -0.5));
        let mut sim = variant.earth(turf(resistance));
        let [_, ball] = sim.add_all([floor(), ball(0.1).at(0.1 * Y).turned(first).rolling(0.5 * X)]);
        sim.run_to(6.0);
        same_rotation(sim.rotation(ball), Quat::from_rotation_z(-distance / 0.1) * first, 1e-6);
    }
}

#[test]
fn spin_about_the_normal_dies_at_a_steady_rate() {
    // The torque is μ m g r and the inertia 0.4 m r². Without a figure of its own, μ is the rolling resistance.
    for (variant, (given, resistance)) in each_with(ALL, [(Some(0.02), 0.02), (None, 0.01)]) {
        let rate = 2.5 * resistance * G / 0.05;
        let mut sim = variant.earth(Material { spin_resistance: given, ..turf(0.01) });
        let [_, ball] = sim.add_all([floor(), ball(0.05).at(0.05 * Y).spinning(20.0 * Y)]);
        sim.run_to(1.0);
        near(sim.spin(ball), (20.0 - rate) * Y, 1e-6);
        assert!(!sim.resting(ball));
        sim.run_to(5.0);
        near(sim.only(EventKind::Rested).time, 20.0 / rate, 1e-6);
        assert_eq!(sim.spin(ball), ZERO);
        exact(sim.position(ball), 0.05 * Y);
    }
}
