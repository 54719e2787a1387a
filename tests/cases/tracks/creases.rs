//! Curves that are made of flat facets.

use super::integration::Marble;
use super::*;

/// The corners of a straight wall, half a circle and a straight wall again, on the floor.
fn arch(facets: u32, radius: f64) -> Vec<Vec3> {
    let corner = |i: u32| Quat::from_rotation_y(-PI * f64::from(i) / f64::from(facets)) * (-radius * Z);
    [v(-1.0, 0.0, -radius)].into_iter().chain((0..=facets).map(corner)).chain([v(-30.0, 0.0, radius)]).collect()
}

fn inward(side: &[Vec3]) -> Vec3 {
    (side[1] - side[0]).cross(Y).normalize()
}

fn add_wall(sim: &mut Sim, corners: &[Vec3], of_boxes: bool) {
    if !of_boxes {
        sim.add(strip(corners.iter().map(|&corner| [corner - 0.05 * Y, corner + 0.4 * Y])));
        return;
    }
    for side in corners.windows(2) {
        let (along, middle) = (side[1] - side[0], side[0].midpoint(side[1]) - 0.01 * inward(side) + 0.19 * Y);
        let rotation = Quat::from_rotation_y(-along.z.atan2(along.x));
        sim.add(cuboid(v(0.5 * along.length(), 0.2, 0.01)).at(middle).turned(rotation).fixed());
    }
}

/// T1
#[test]
fn without_friction_each_crease_of_an_arch_keeps_its_cosine_of_the_speed() {
    let members = [(256, 8.0, 0.25, false), (12, 1.0, 0.4, true), (1500, 30.0, 0.3, false), (64, 200.0, 0.1, true)];
    for (variant, (facets, speed, radius, of_boxes)) in each_with(FULL_SIZE, members) {
        let (mut sim, size) = (variant.earth(Material::new(0.0, 0.0)), 0.0135);
        sim.add(floor());
        add_wall(&mut sim, &arch(facets, radius), of_boxes);
        let marble = sim.add(ball(size).at(v(-0.1, size, size - radius)).moving(speed * X));
        sim.run_to(2.0 * (0.1 + PI * radius) / speed);
        let crease = PI / f64::from(facets);
        let kept = crease.cos().powi(facets as i32 - 1) * (0.5 * crease).cos().powi(2);
        near(sim.velocity(marble), -kept * speed * X, 1e-6);
        within(sim.position(marble).z, radius - size, 1e-6);
        never_ticked(&sim);
    }
}

/// T1
#[test]
fn a_disc_keeps_the_same_along_a_chain() {
    for (variant, facets) in each_with(PLANAR, [7, 90, 700]) {
        let mut sim = variant.space(Material::new(0.0, 0.0));
        let points = arch(facets, 0.5).iter().map(|corner| carom::math::Vec2::new(corner.x, corner.z)).collect();
        sim.add(body("chain", ShapeDef::Chain { points, closed: false }).fixed());
        let disc = sim.add(ball(0.02).at(v(-0.1, -0.48, 0.0)).moving(12.0 * X));
        sim.run_to(0.4);
        let crease = PI / f64::from(facets);
        near(sim.velocity(disc).x, -12.0 * crease.cos().powi(facets as i32 - 1) * (0.5 * crease).cos().powi(2), 1e-6);
        never_ticked(&sim);
    }
}

/// T2, T3
#[test]
fn with_friction_a_ball_rubs_on_both_floor_and_wall() {
    // The facets, the speed, the arch's radius, the ball's, and the friction.
    let members = [
        (32, 1.0, 0.25, 0.0135, 0.2),
        (32, 4.0, 0.25, 0.0135, 0.2),
        (20, 2.5, 0.4, 0.021, 0.1),
        (80, 3.0, 0.3, 0.03, 0.35),
    ];
    for (facets, speed, radius, size, friction) in each_of(members) {
        let (corners, duration) = (arch(facets, radius), 2.0 * (0.1 + PI * radius) / speed);
        let start = Marble { centre: v(-0.1, size, size - radius), velocity: speed * X, spin: -speed / size * Z };
        let walls: Vec<_> = corners.windows(2).map(|side| (inward(side), side[0])).chain([(Y, ZERO)]).collect();
        let right = start.after(duration, [size, friction], -G * Y, &walls);
        for (variant, of_boxes) in each_with(FULL_SIZE, [false, true]) {
            let mut sim = variant.earth(Material::new(0.0, friction));
            sim.add(floor());
            add_wall(&mut sim, &corners, of_boxes);
            let marble = sim.add(start.spec(size));
            sim.run_to(duration);
            within(sim.position(marble), right.centre, 0.02 * radius);
            never_ticked(&sim);
        }
    }
}

#[test]
fn beside_a_smooth_wall_a_ball_goes_as_it_does_on_a_far_finer_one_with_a_few_events_a_facet() {
    // The facets, the speed, and the friction. The floor holds the ball in some, and lets it skid in others.
    for (facets, speed, friction) in each_of([(32, 1.0, 0.2), (48, 4.0, 0.2), (100, 2.5, 0.6)]) {
        let (radius, size) = (0.4, 0.021);
        let duration = 2.0 * (0.1 + PI * radius) / speed;
        let start = Marble { centre: v(-0.1, size, size - radius), velocity: speed * X, spin: -speed / size * Z };
        let walls: Vec<_> =
            arch(800, radius).windows(2).map(|side| (inward(side), side[0])).chain([(Y, ZERO)]).collect();
        let right = start.after(duration, [size, friction], -G * Y, &walls);
        for variant in each(FULL_SIZE) {
            let mut sim = variant.earth(Material::new(0.0, friction));
            sim.add(floor());
            sim.add(
                strip(arch(facets, radius).into_iter().map(|corner| [corner - 0.05 * Y, corner + 0.4 * Y])).smooth(0.2),
            );
            let marble = sim.add(start.spec(size));
            sim.run_to(duration);
            within(sim.position(marble), right.centre, 0.02 * speed * duration);
            assert!(sim.statistics().counters.events < 6 * u64::from(facets) + 200);
            never_ticked(&sim);
        }
    }
}

#[test]
fn a_fast_ball_crosses_the_shallow_crease_between_a_smooth_ramp_and_a_floor() {
    for (variant, (facets, speed)) in each_with(FULL_SIZE, [(48, 0.8), (24, 0.85), (96, 0.6)]) {
        let (mut sim, size, crease) = (variant.earth(Material::new(0.0, 0.5)), 0.021, TAU / f64::from(facets));
        let row = |i: u32| {
            [-1.0, 1.0]
                .map(|z| 0.12 * v((crease * f64::from(i)).sin(), 1.0 - (crease * f64::from(i)).cos(), 0.0) + z * Z)
        };
        sim.add_all([floor(), strip((0..=facets / 2).map(row)).smooth(0.3)]);
        // It turns back before the ramp is too steep to roll on.
        let marble = sim.add(ball(size).at(v(-0.1, size, 0.0)).rolling(v(speed, 0.0, 0.02 * speed)));
        sim.run_to(1.0);
        // The one sharp crease is of half the angle between facets, and is crossed twice.
        let kept = (2.0 / 7.0 + 5.0 / 7.0 * (0.5 * crease).cos()).powi(2);
        near(sim.velocity(marble).x, -speed * kept, 0.01);
        never_ticked(&sim);
    }
}

/// T4
#[test]
fn a_ball_rolls_round_a_loop_of_any_fineness() {
    for (variant, (facets, speed, radius)) in
        each_with(FULL_SIZE, [(192, 5.5, 0.4), (256, 5.5, 0.4), (1000, 4.0, 0.2), (96, 14.0, 1.0)])
    {
        let (mut sim, (track, depth), size) = (variant.earth(Material::default()), hoop(facets, radius), 0.021);
        sim.add(track);
        let marble = sim.add(ball(size).at((size - depth) * Y).rolling(speed * X));
        let (crease, mut lap, mut squared) = (TAU / f64::from(facets), 0.0, speed * speed);
        for i in (0..facets).map(f64::from) {
            let rise = (radius - size) * ((crease * i).cos() - (crease * (i + 1.0)).cos());
            squared = squared * (2.0 / 7.0 + 5.0 / 7.0 * crease.cos()).powi(2) - G * rise / 0.7;
            lap += crease * (radius - size) / squared.sqrt();
        }
        sim.run_to(lap);
        within(sim.position(marble), (size - depth) * Y, 0.05 * radius);
        near(sim.velocity(marble).length_squared(), squared, 0.02);
        never_ticked(&sim);
    }
}

/// T5
#[test]
fn a_marble_in_a_bowl_loses_half_as_much_on_a_mesh_that_is_twice_as_fine() {
    for (variant, (radius, size)) in each_with(FULL_SIZE, [(0.3, 0.008), (1.0, 0.05)]) {
        let lost = [64, 128, 256].map(|facets| {
            let mut sim = variant.earth(Material::default());
            sim.add(bowl(facets, radius));
            sim.add(circling_marble(facets, radius, size));
            let (before, moving) = (sim.energy(), sim.kinetic_energy());
            sim.run_to(2.0 * radius.sqrt());
            never_ticked(&sim);
            (before - sim.energy()) / moving
        });
        lost.windows(2).for_each(|pair| within(pair[1] / pair[0], 0.5, 0.08));
    }
}
