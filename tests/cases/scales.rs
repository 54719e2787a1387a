//! Lasting contacts at the ends of the range of sizes, masses and places.

use crate::support::*;

#[test]
fn five_cubes_of_any_size_and_mass_stand_and_sleep_anywhere() {
    for (half, mass, far) in [(1e-3, 1e-15, 0.0), (0.01, 1.0, 0.0), (0.1, 1.0, 1e6), (1e3, 1e35, 1e6)] {
        let mut sim = PLAIN.earth(stone());
        sim.add(floor());
        let place = |i: u32| v(far + 0.1 * half * f64::from(i % 2), half * f64::from(1 + 2 * i), far);
        let cubes = sim.add_many((0..5).map(|i| cube(half).mass(mass).at(place(i))));
        sim.run_to(5.0);
        // The five contacts carry fifteen weights in all, and each weight may sink one by 2 % of the size.
        within(sim.position(cubes[4]), place(4), 15.0 * 0.02 * half);
        assert!(sim.all_resting(), "half size {half}");
    }
}

#[test]
fn a_light_cube_bears_a_heavy_one_set_off_centre() {
    for ratio in [3.9, 15.0, 100.0, 1000.0] {
        let mut sim = PLAIN.earth(stone());
        let place = v(0.1, 1.5, 0.0);
        let [_, _, top] = sim.add_all([floor(), cube(0.5).mass(1.0).at(0.5 * Y), cube(0.5).mass(ratio).at(place)]);
        sim.run_to(10.0);
        within(sim.position(top), place, 0.01);
        assert!(sim.all_resting(), "ratio {ratio}");
    }
}

#[test]
fn a_heavy_pair_does_not_change_how_another_stack_is_solved() {
    let sinking = |ratio: f64| {
        let mut sim = PLAIN.earth(stone());
        sim.add(floor());
        let stack = sim.add_many((0..5).map(|i| cube(0.5).at((0.5 + f64::from(i)) * Y)));
        sim.add_all([cube(0.5).mass(1.0).at(v(9.0, 0.5, 0.0)), cube(0.5).mass(ratio).at(v(9.0, 1.5, 0.0))]);
        sim.run_to(3.0);
        4.5 - sim.position(stack[4]).y
    };
    // With the pair's 32 substeps the stack would sink a sixtieth as far.
    near(sinking(100.0), sinking(1.0), 0.01);
}

#[test]
fn a_crate_that_starts_to_slide_very_slowly_does_not_fall_asleep() {
    let mut sim = PLAIN.earth(Material::new(0.0, 0.0));
    let (crate_, tilt) = crate::stacking::on_slope(&mut sim, floor(), cube(0.5).at(0.5 * Y), 0.1);
    sim.run_to(5.0);
    near(sim.velocity(crate_), tilt * (5.0 * G * libm::sin(0.1_f64.to_radians()) * X), 0.01);
}
