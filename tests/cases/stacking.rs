//! Shapes other than balls in lasting contact.

use crate::support::*;

/// Puts `spec`, given as on level ground, on a slope that falls towards +x. Returns it, and the slope's rotation.
pub fn on_slope(sim: &mut Sim, ground: Spec, spec: Spec, degrees: f64) -> (BodyId, Quat) {
    let tilt = Quat::from_rotation_z(-degrees.to_radians());
    (sim.add_all([ground.swung(tilt), spec.swung(tilt)])[1], tilt)
}

/// G4
#[test]
fn friction_holds_a_cube_on_a_slope_of_twenty_degrees() {
    for (variant, ground) in each_with(FULL_SIZE, grounds(8.0)) {
        for half in [0.5, 0.1] {
            let mut sim = variant.earth(Material::new(0.0, 0.5));
            let (cube, _) = on_slope(&mut sim, ground.clone(), cube(half).at(half * Y), 20.0);
            let start = sim.position(cube);
            sim.watch_to(10.0, |sim| within(sim.position(cube), start, 1e-3));
        }
    }
}

/// G4
#[test]
fn a_cube_slides_down_a_slope_of_thirty_degrees() {
    for (variant, ground) in each_with(ALL, grounds(8.0)) {
        let mut sim = variant.earth(Material::new(0.0, 0.5));
        let (cube, tilt) = on_slope(&mut sim, ground, cube(0.5).at(0.5 * Y), 30.0);
        sim.run_to(3.0);
        near(sim.velocity(cube) / 3.0, tilt * (0.6571 * X), 0.01);
    }
}

/// G5
#[test]
fn a_cylinder_rolls_straight_down_a_slope_without_bumps() {
    for (variant, ground) in each_with(FULL_SIZE, grounds(8.0)) {
        for (radius, half_length) in [(0.5, 0.5), (0.2, 0.6)] {
            let mut sim = variant.earth(Material::new(0.0, 0.5));
            let lying = cylinder(radius, half_length).at(radius * Y).turned(Quat::from_rotation_x(FRAC_PI_2));
            let (roller, tilt) = on_slope(&mut sim, ground.clone(), lying, 30.0);
            sim.watch_to(2.0, |sim| {
                let on_slope = tilt.conjugate() * sim.position(roller);
                within(on_slope.y, radius, 1e-3);
                within(on_slope.z, 0.0, 0.01);
            });
            near(sim.velocity(roller) / 2.0, tilt * (3.27 * X), 0.01);
            near(sim.spin(roller) / 2.0, -3.27 / radius * Z, 0.01);
        }
    }
}

/// G9
#[test]
fn nothing_snags_on_the_joins_between_flush_cubes() {
    // The first lane runs along a join as well as across them.
    for (variant, slider) in each_with(FULL_SIZE, [ball(0.1), cube(0.1)]) {
        for velocity in [5.0 * X, v(4.8, 0.0, 1.4)] {
            let mut sim = variant.earth(Material::new(0.5, 0.0));
            sim.add_many(scenes::lattice([12, 1, 8], 1.0, -0.5).map(|p| cube(0.5).at(p).fixed()));
            let slider = sim.add(slider.clone().at(v(-5.3, 0.1, 0.0)).moving(velocity));
            sim.watch_to(2.0, |sim| within(sim.position(slider).y, 0.1, 1e-3));
            near(sim.velocity(slider), velocity, 1e-3);
        }
    }
}

/// Cubes of half size 0.5 stand where they were put, but for 1 cm of sinking at each contact, and fall asleep.
fn check_stack_stands(variant: Variant, masses: &[f64]) {
    let mut sim = variant.earth(stone());
    sim.add(floor());
    let cubes = sim.add_many(masses.iter().enumerate().map(|(i, &mass)| cube(0.5).mass(mass).at((0.5 + i as f64) * Y)));
    sim.run_to(60.0);
    for (i, &cube) in cubes.iter().enumerate() {
        within(sim.position(cube).with_y(0.0), ZERO, 0.05);
        within(sim.position(cube).y, 0.5 + i as f64, 0.01 * (i + 1) as f64);
    }
    assert!(sim.all_resting(), "{:?}", sim.statistics());
}

/// G11
#[test]
fn twenty_stacked_cubes_stand_and_sleep() {
    each(FULL_SIZE).for_each(|variant| check_stack_stands(variant, &[1000.0; 20]));
}

/// G11
#[test]
fn a_light_cube_bears_one_a_hundred_times_heavier() {
    each(FULL_SIZE).for_each(|variant| check_stack_stands(variant, &[1.0, 100.0]));
}

#[test]
fn a_sliding_cube_stops_after_the_distance_that_friction_allows() {
    for (variant, ground) in each_with(FULL_SIZE, grounds(8.0)) {
        let mut sim = variant.earth(Material::new(0.0, 0.3));
        let [_, cube] = sim.add_all([ground, cube(0.25).at(0.25 * Y).moving(v(3.0, 0.0, 4.0))]);
        sim.run_to(4.0);
        near(sim.position(cube).with_y(0.0), 25.0 / (2.0 * 0.3 * G) * v(0.6, 0.0, 0.8), 0.01);
        assert!(sim.resting(cube));
    }
}

#[test]
fn every_solid_dropped_askew_settles_on_the_ground() {
    // Each with the least and the greatest height at which its centre can lie still.
    let half = v(0.3, 0.2, 0.25);
    let solids = [
        (cuboid(half), 0.2, 0.3),
        (hull_box(half), 0.2, 0.3),
        (mesh_box(half), 0.2, 0.3),
        (capsule(0.2, 0.3), 0.2, 0.2),
        (cylinder(0.3, 0.2), 0.2, 0.3),
        (ellipsoid(half), 0.2, 0.2),
    ];
    let mut rng = Rng(2);
    for (variant, ground) in each_with(&[PLAIN], grounds(16.0)) {
        for (solid, lowest, highest) in solids.clone() {
            println!("{solid:?}");
            let mut sim = variant.earth(Material::new(0.3, 0.6));
            let damped = solid.at(Y).turned(rng.rotation()).with(|def| def.forces.angular_drag = 2.0);
            let [_, solid] = sim.add_all([ground.clone(), damped]);
            sim.run_to(20.0);
            assert!(sim.resting(solid), "{:?}", sim.state(solid));
            within(sim.position(solid).y, (lowest + highest) / 2.0, (highest - lowest) / 2.0 + 0.005);
        }
    }
}

#[test]
fn a_hammer_that_is_dropped_in_a_valley_falls_asleep() {
    for x in [-1.0, 0.3, 2.0] {
        let mut sim = PLAIN.earth(Material { rolling_resistance: 0.2, ..Material::new(0.3, 0.8) });
        let iron = sim.material_id(Material { density: 7800.0, ..Material::new(0.3, 0.6) });
        let parts = [(capsule(0.03, 0.3), MaterialId::NONE), (cuboid(v(0.12, 0.05, 0.05)).at(Y * 0.35), iron)];
        let valley = height_field(12, 1.0, |x, z| 0.02 * (x * x + z * z));
        let [_, hammer] = sim.add_all([valley, compound(parts).at(v(x, 2.0, 0.5)).spinning(v(2.0, 0.0, 1.0))]);
        sim.run_to(8.0);
        assert!(sim.resting(hammer), "{:?}", sim.state(hammer));
    }
}
