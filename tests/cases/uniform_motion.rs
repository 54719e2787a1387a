//! Scenes that move steadily as a whole, which no experiment inside them can tell.

use crate::support::*;

/// K5
#[test]
fn books_dropped_in_a_moving_lift_lie_on_its_floor() {
    let (slab, sheet) = (cuboid(v(20.0, 0.05, 20.0)).at(-0.05 * Y), terrain(8, 5.0, |_, _| 0.0));
    let (book, phone) = (v(0.1, 0.015, 0.07), v(0.07, 0.004, 0.035));
    // The lift's velocity and floor, the books' half extents, and how many times they are dropped.
    let members = [
        (3.0 * Y, &slab, book, 10),
        (-6.0 * Y, &slab, book, 3),
        (10.0 * Y, &sheet, book, 3),
        (30.0 * X, &floor(), book, 3),
        (v(-5.0, 4.0, 2.0), &sheet, phone, 3),
        (3.0 * Y, &slab, Vec3::splat(0.03), 3),
    ];
    for (velocity, ground, half, drops) in each_of(members) {
        for mut rng in seeds(drops, 30) {
            let mut sim = PLAIN.earth(Material::default());
            let lift = sim.add(ground.clone().kinematic().moving(velocity));
            let book = |i| cuboid(half).at((1.0 + 2.1 * f64::from(i) * half.length()) * Y).turned(rng.rotation());
            let books = sim.add_many((0..5).map(book).map(|book| book.moving(velocity)));
            sim.run_to(3.0);
            for book in books {
                at_least(sim.position(book).y, 3.0 * velocity.y);
                within(sim.position(book), sim.position(lift), 2.0);
            }
            never_froze(&sim);
        }
    }
}

/// Scenes that are not chaotic, each with its name and restitution. The ground is added to them.
fn calm_scenes() -> Vec<(&'static str, f64, Assembly)> {
    let board = cuboid(v(0.1, 1.0, 3.0)).at(1.1 * X).fixed();
    let tilted = cube(0.25).at(0.5 * Y).turned(Quat::from_rotation_z(0.3));
    let mut pendulum = Assembly::of([cube(0.05).at(v(0.0, 2.0, 1.0)).fixed(), cube(0.1).at(v(0.6, 1.2, 0.0))]);
    let hinge = JointDef { kind: JointKind::Hinge, point: 2.0 * Y, axis: Z, ..JointDef::default() };
    pendulum.joints.push(([0, 1], hinge));
    vec![
        ("a sliding crate", 0.0, Assembly::of([cube(0.25).at(0.25 * Y).moving(v(3.0, 0.0, 1.0))])),
        ("a crate that lands on an edge", 0.0, Assembly::of([tilted])),
        ("a bouncing ball", 0.6, Assembly::of([ball(0.1).at(Y).moving(X)])),
        ("a puck and a wall", 0.5, Assembly::of([board, cylinder(0.038, 0.0127).at(0.0127 * Y).moving(5.0 * X)])),
        ("a stack", 0.0, Assembly::of((0..5).map(|i| cube(0.1).at(0.1 * f64::from(2 * i + 1) * Y)))),
        ("a pendulum", 0.0, pendulum),
        ("a car", 0.0, models::car(3.0)),
    ]
}

#[test]
fn a_scene_in_uniform_motion_behaves_as_at_rest() {
    for (name, restitution, scene) in calm_scenes() {
        for ground in each_of(grounds(12.0).into_iter().take(3)) {
            // The bodies' places in the scene's own frame after each step, and their last velocities.
            let play = |drift: Vec3| {
                println!("{name}, carried at {drift}");
                let mut sim = PLAIN.earth(Material::new(restitution, 0.5));
                let (bodies, _) = Assembly::of([ground.clone()]).and(scene.clone()).carried(drift).add_to(&mut sim);
                let mut places = Vec::new();
                sim.watch_to(2.0, |sim| places.extend(bodies.iter().map(|&b| sim.position(b) - sim.time() * drift)));
                never_froze(&sim);
                (places, bodies.iter().map(|&body| sim.velocity(body) - drift).collect::<Vec<_>>())
            };
            let (right_places, right_velocities) = play(ZERO);
            for drift in [3.0 * Y, -8.0 * Y, 30.0 * X, v(-7.0, 2.0, 11.0)] {
                let (places, velocities) = play(drift);
                places.into_iter().zip(&right_places).for_each(|(got, &right)| within(got, right, 0.005));
                velocities.into_iter().zip(&right_velocities).for_each(|(got, &right)| within(got, right, 0.02));
            }
        }
    }
}
