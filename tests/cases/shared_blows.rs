//! Blows that land in several places at once, to within rounding.

use crate::support::*;

/// K3
#[test]
fn a_puck_that_hits_a_wall_squarely_comes_straight_back_and_stays_down() {
    let [plane, mesh, slab, _] = grounds(16.0);
    let (board, sheer) = (cuboid(v(0.1, 1.0, 3.0)).at(1.1 * X).fixed(), wall(-X, X));
    let puck = cylinder(0.038, 0.0127);
    // The slider, half its height, the restitution, the wall and the ice.
    let members = [
        (puck.clone(), 0.0127, 0.5, &board, &plane),
        (puck.clone(), 0.0127, 0.9, &sheer, &mesh),
        (puck, 0.0127, 1.0, &board, &slab),
        (cylinder(0.14, 0.057), 0.057, 0.2, &board, &plane),
        (cuboid(v(0.05, 0.02, 0.05)), 0.02, 0.5, &board, &mesh),
        (hull_box(Vec3::splat(0.25)), 0.25, 0.7, &sheer, &plane),
        (capsule(0.03, 0.1).turned(Quat::from_rotation_x(FRAC_PI_2)), 0.03, 0.5, &board, &plane),
    ];
    for (variant, (puck, height, restitution, wall, ice)) in each_with(FULL_SIZE, members) {
        for speed in each_of([2.0, 3.3, 10.0]) {
            let mut sim = variant.earth(Material::new(restitution, 0.0));
            let [.., puck] = sim.add_all([ice.clone(), wall.clone(), puck.clone().at(height * Y)]);
            sim.run_to(1.0);
            sim.launch(puck, speed * X);
            let mut hop = 0.0f64;
            sim.watch_to(2.0, |sim| hop = hop.max(sim.position(puck).y - height));
            within(-sim.velocity(puck) / speed, restitution * X, 0.02);
            at_most(hop, 0.001);
            never_froze(&sim);
        }
    }
}

/// K4
#[test]
fn a_rack_rounded_to_floats_breaks_like_the_exact_one() {
    // The balls' radius, the rows, the distance to the first, the speed, the restitution, and whether there is a table.
    let members = [
        (POOL_RADIUS, 5, 0.635, 8.0, 1.0, false),
        (POOL_RADIUS, 5, 0.635, 8.0, 0.95, true),
        (POOL_RADIUS, 2, 0.635, 1.0, 1.0, false),
        (0.02625, 5, 2.1, 3.0, 1.0, true),
        (0.02625, 6, 0.9, 12.0, 0.9, false),
        (0.5, 4, 10.3, 20.0, 1.0, false),
    ];
    for (variant, (radius, rows, apex, speed, restitution, on_table)) in each_with(FULL_SIZE, members) {
        let broken = |round: fn(f64) -> f64| {
            let material = Material::new(restitution, 0.0);
            let mut sim = if on_table { variant.earth(material) } else { variant.space(material) };
            if on_table {
                sim.add(wall(Y, -radius * Y));
            }
            let places = (0..rows).flat_map(|row| (0..=row).map(move |i| (f64::from(row), f64::from(2 * i - row))));
            let place = |(row, across)| v(round(apex + row * 3f64.sqrt() * radius), 0.0, round(across * radius));
            let rack = sim.add_many(places.map(|cell| ball(radius).at(place(cell))));
            sim.add(ball(radius).moving(speed * X));
            sim.run_to((apex + 0.065) / speed);
            never_froze(&sim);
            rack.iter().map(|&ball| sim.velocity(ball)).collect::<Vec<_>>()
        };
        let (right, rounded) = (broken(|x| x), broken(|x| f64::from(x as f32)));
        // The rack is heavier than the cue ball, so it takes most of that one's momentum at least.
        at_least(right.iter().sum::<Vec3>().x, 0.9 * speed);
        rounded.into_iter().zip(right).for_each(|(got, right)| within(got, right, 0.001 * speed));
    }
}
