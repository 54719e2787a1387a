//! A ball that goes over something round.

use super::*;

const SIZE: f64 = 0.02;

#[test]
fn a_ball_leaves_an_edge_or_a_dome_where_its_weight_no_longer_turns_it() {
    let lying = Quat::from_rotation_x(0.5 * PI);
    // Each has its top at the origin, and is given with the radius of that.
    let humps = [
        (cube(0.5).at(v(-0.5, -0.5, 0.0)), 0.0),
        (strip([-1.0, 0.0].map(|x| [v(x, 0.0, -1.0), v(x, 0.0, 1.0)])), 0.0),
        (ball(0.3).at(-0.3 * Y), 0.3),
        (capsule(0.05, 1.0).at(-0.05 * Y).turned(lying), 0.05),
        (cylinder(0.1, 1.0).at(-0.1 * Y).turned(lying), 0.1),
    ];
    for (variant, (hump, radius)) in each_with(ALL, humps) {
        // The friction, and the kinetic energy over that of the centre's motion.
        for (friction, inertia) in each_of([(0.0, 1.0), (1e4, 1.4)]) {
            let (mut sim, reach, speed) = (variant.earth(Material::new(0.0, friction)), radius + SIZE, 0.1);
            sim.add(hump.clone().fixed());
            let marble =
                sim.add(ball(SIZE).at(v(if radius > 0.0 { 0.0 } else { -0.01 }, SIZE, 0.0)).rolling(speed * X));
            let before = sim.energy();
            sim.run_to(2.0);
            let cosine = (2.0 + inertia * speed * speed / (G * reach)) / (2.0 + inertia);
            near(sim.velocity(marble).x, (G * reach * cosine).sqrt() * cosine, 0.01);
            at_most(sim.energy(), before + 1e-9 * sim.kinetic_energy());
            never_ticked(&sim);
        }
    }
}

#[test]
fn on_a_tilted_table_it_rolls_round_a_post() {
    for post in each_of([cylinder(0.03, 0.1), capsule(0.03, 0.1)]) {
        let gravity = v(1.0, -G, 0.0);
        let mut sim = Sim::new(PLAIN, Material::new(0.0, 0.0), WorldDef { gravity, ..WorldDef::default() });
        sim.add_all([floor(), post.fixed()]);
        let (reach, start) = (0.03 + SIZE, 0.1_f64);
        let marble = sim.add(ball(SIZE).at(v(-reach * start.cos(), SIZE, reach * start.sin())));
        sim.run_to(3.0);
        let cosine = 2.0 / 3.0 * start.cos();
        near(sim.velocity(marble).z, (reach * cosine).sqrt() * cosine, 0.01);
        never_ticked(&sim);
    }
}
