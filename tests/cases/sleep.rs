//! What has settled sleeps, and what is merely slow does not.

use crate::stacking::on_slope;
use crate::support::*;

/// Runs for 10 s, by when every body must be asleep, with its origin above `lowest`.
fn falls_asleep(sim: &mut Sim, lowest: f64) {
    sim.run_to(10.0);
    assert!(sim.all_resting(), "{} bodies are awake", sim.dynamic().filter(|&body| !sim.resting(body)).count());
    sim.dynamic().for_each(|body| at_least(sim.position(body).y, lowest));
    never_froze(sim);
}

#[test]
fn a_pile_of_rocks_is_asleep_within_ten_seconds() {
    let side = |normal: Vec3| cuboid(v(3.5, 7.0, 3.5) - 2.5 * normal.abs()).at(7.0 * Y - 2.5 * normal).fixed();
    for ground in each_of([cuboid(v(3.5, 1.0, 3.5)).at(-Y).fixed(), terrain(10, 0.4, |x, z| 0.05 * (x * z).abs())]) {
        for mut rng in seeds(1, 10) {
            let mut sim = PLAIN.earth(stone());
            sim.add(ground.clone());
            sim.add_all([X, -X, Z, -Z].map(side));
            let kinds = [(); 8].map(|()| models::rock(&mut rng, 0.3, 24).made_of(Material::new(0.1, 0.6)));
            let places = scenes::lattice([4, 16, 4], 0.7, 0.5).zip(kinds.iter().cycle());
            sim.add_many(places.map(|(place, rock)| rock.clone().at(place).turned(rng.rotation())));
            falls_asleep(&mut sim, 0.0);
        }
    }
}

#[test]
fn a_pile_of_chairs_on_a_fine_mesh_is_asleep_within_ten_seconds() {
    let chair = models::glued(models::chair_boxes()).made_of(Material { density: 600.0, ..stone() });
    for mut rng in seeds(2, 10) {
        let mut sim = PLAIN.earth(stone());
        sim.add(terrain(70, 0.2, |x, z| 0.1 * (2.0 * x).sin() * (1.7 * z).cos()));
        sim.add_many(scenes::lattice([3, 4, 3], 1.15, 1.0).map(|p| chair.clone().at(p).turned(rng.rotation())));
        falls_asleep(&mut sim, -0.1);
    }
}

#[test]
fn nothing_sleeps_at_the_top_of_a_slow_swing() {
    // The bob, its inertia over its mass, the distance from its centre to the hinge, and the amplitude in radians. The
    // last is all but balanced, and takes 18 s to swing to and fro.
    let members = [
        (ball(0.1), 0.004, 2.0, 0.02),
        (ball(0.5), 0.1, 25.0, 0.01),
        (cube(0.5), 1.0 / 6.0, 10.0, 0.005),
        (cube(0.5), 1.0 / 6.0, 0.002, 0.3),
    ];
    for (variant, (bob, gyration, length, amplitude)) in each_with(FULL_SIZE, members) {
        let mut sim = variant.earth(stone());
        let bob = sim.add(bob.at(-length * Y).swung(Quat::from_rotation_z(amplitude)));
        sim.join(JointDef { b: bob, kind: JointKind::Hinge, axis: Z, ..JointDef::default() });
        let period = TAU * ((length * length + gyration) / (G * length)).sqrt();
        for (swings, side) in [(0.5, -1.0), (1.0, 1.0), (1.5, -1.0)] {
            sim.watch_to(swings * period, |sim| assert!(!sim.resting(bob), "asleep at {} s", sim.time()));
            near(sim.position(bob).x, side * length * f64::sin(amplitude), 0.1);
        }
        never_froze(&sim);
    }
}

#[test]
fn nothing_sleeps_at_the_start_of_a_slow_slide() {
    let [plane, mesh, slab, _] = grounds(4.0);
    // The slider, which is a metre tall, the friction, the acceleration that the slope is chosen to give, and the
    // ground.
    let members = [
        (cube(0.5), 0.0, 0.01, &plane),
        (cube(0.5), 0.3, 0.03, &slab),
        (hull_box(v(1.0, 0.5, 1.0)), 0.5, 0.05, &mesh),
        (cylinder(0.8, 0.5), 0.1, 0.02, &plane),
        (ball(0.5), 0.0, 0.005, &mesh),
    ];
    for (variant, (slider, friction, acceleration, ground)) in each_with(FULL_SIZE, members) {
        let mut sim = variant.earth(Material::new(0.0, friction));
        // From a = g (sin θ − μ cos θ).
        let slope = f64::atan(friction) + (acceleration / (G * f64::hypot(1.0, friction))).asin();
        let (slider, tilt) = on_slope(&mut sim, ground.clone(), slider.at(0.5 * Y), slope.to_degrees());
        let [early, late] = [1.0, 5.0].map(|time| {
            sim.watch_to(time, |sim| assert!(!sim.resting(slider), "asleep at {} s", sim.time()));
            sim.velocity(slider).dot(tilt * X)
        });
        near(late - early, 4.0 * acceleration, 0.05);
        never_froze(&sim);
    }
}

#[test]
fn crates_that_are_put_down_at_rest_sleep_within_a_second() {
    for (variant, ground) in each_with(FULL_SIZE, grounds(4.0)) {
        let mut sim = variant.earth(stone());
        sim.add_all([ground, cube(0.3).at(0.3 * Y), cylinder(0.3, 0.45).at(v(1.0, 0.45, 0.0))]);
        sim.run_to(1.0);
        assert!(sim.all_resting());
    }
}
