//! Balls that press on each other.

use crate::support::*;

const RESTITUTIONS: [f64; 4] = [0.0, 0.3, 0.9, 1.0];
/// The share of a radius past which no overlap may go.
const DEEPEST: f64 = 0.25;
/// Its steps end between ticks, where overlaps are at their worst.
const OFF_BEAT: &[Variant] = &[
    Variant { name: "off the beat", dt: 1.0 / 97.0, ..PLAIN },
    Variant { name: "off the beat, reversed", dt: 1.0 / 71.0, reversed: true, ..PLAIN },
];

/// Runs to `end`, checking that each step keeps to the budget of impacts in the two ticks that it can span.
fn watch_bounded(sim: &mut Sim, end: f64, mut look: impl FnMut(&Sim)) {
    let mut before = sim.statistics().counters;
    sim.watch_to(end, |sim| {
        let (now, budget) = (sim.statistics().counters, 2 * (32 * sim.body_count() as u64 + 4096));
        assert!(now.impacts - before.impacts <= budget, "{} impacts in a step", now.impacts - before.impacts);
        assert!(now.events - before.events <= 10 * budget, "{} events in a step", now.events - before.events);
        before = now;
        look(sim);
    });
}

#[track_caller]
fn check_penned(sim: &Sim, balls: &[BodyId], radius: f64, half: f64) {
    let into_walls = |&ball: &BodyId| {
        let p = sim.position(ball);
        1.0 - p.y.min(half - p.x.abs()).min(half - p.z.abs()) / radius
    };
    let (walls, each_other) = (balls.iter().map(into_walls).fold(0.0, f64::max), deepest_overlap(sim, balls, radius));
    assert!(
        walls.max(each_other) <= DEEPEST,
        "at {} s: {walls} radii into a wall, {each_other} into a ball",
        sim.time()
    );
}

/// R10
#[test]
fn a_bullet_fired_between_ticks_does_not_sink_into_a_pile() {
    for (variant, e) in each_with(OFF_BEAT, RESTITUTIONS) {
        let mut sim = variant.earth(Material::new(e, 0.5));
        let (mut balls, half) = scenes::pit(&mut sim, 4, 6);
        watch_bounded(&mut sim, 4.0 + 0.37 * TICK, |sim| check_penned(sim, &balls, 0.5, half));
        let top = balls.iter().map(|&ball| sim.position(ball).y).fold(0.0, f64::max);
        let bullet = sim.add(ball(0.5).at(v(0.1, top + 1.1, 0.2)).moving(-100.0 * Y));
        balls.push(bullet);
        sim.variant.dt = 0.002;
        watch_bounded(&mut sim, 4.3, |sim| check_penned(sim, &balls, 0.5, half));
        sim.variant = variant;
        watch_bounded(&mut sim, 6.0, |sim| check_penned(sim, &balls, 0.5, half));
        assert!(sim.hits.iter().any(|hit| hit.b == bullet));
    }
}

/// R10
#[test]
fn a_heavy_ball_does_not_hammer_a_light_one_through_the_floor() {
    for (variant, e) in each_with(OFF_BEAT, RESTITUTIONS) {
        for (radius, drop, aside) in [(0.5, 1.0, 0.0), (0.1, 2.0, 0.0), (0.1, 0.5, 0.002)] {
            println!("radius {radius}, drop {drop}, aside {aside}");
            let mut sim = variant.earth(Material::new(e, 0.5));
            let heavy = ball(radius).mass(1000.0).at(v(aside, 3.0 * radius + drop, 0.0));
            let [_, light, heavy] = sim.add_all([floor(), ball(radius).mass(1.0).at(radius * Y), heavy]);
            watch_bounded(&mut sim, 4.0, |sim| check_penned(sim, &[light, heavy], radius, f64::INFINITY));
        }
    }
}

/// R10
#[test]
fn balls_squeezed_between_a_moving_and_a_fixed_wall_stay_between_them() {
    for (variant, e) in each_with(OFF_BEAT, RESTITUTIONS) {
        for count in [1, 3] {
            let mut sim = variant.earth(Material::new(e, 0.5));
            scenes::pen(&mut sim, 1.0);
            let balls = sim.add_many((0..count).map(|i| ball(0.1).at(v(0.3 + 0.25 * f64::from(i), 0.1, 0.0))));
            // The ram's face goes from x = 0 until the row has half a radius too little room.
            let ram = sim.add(cuboid(v(0.5, 1e5, 2.0)).at(-0.5 * X).kinematic());
            sim.move_to(ram, Pose::at((0.55 - 0.2 * f64::from(count)) * X), 1.0).unwrap();
            watch_bounded(&mut sim, 2.0, |sim| {
                for &ball in &balls {
                    let (p, face) = (sim.position(ball), sim.position(ram).x + 0.5);
                    assert!(
                        face < p.x && p.x < 1.0 && p.y > 0.0 && p.z.abs() < 1.0,
                        "at {} s a ball is at {p}",
                        sim.time()
                    );
                }
            });
        }
    }
}

/// R10
#[test]
fn a_collapsing_weightless_cluster_does_not_sink_into_itself() {
    for (variant, e) in each_with(OFF_BEAT, [0.1].into_iter().chain(RESTITUTIONS)) {
        let (mut sim, mut rng) = (variant.space(Material::new(e, 0.5)), Rng(3));
        let inward = |p: Vec3| ball(0.5).at(p + rng.vector(0.1)).moving(-2.0 * p);
        let balls = sim.add_many(scenes::lattice([5; 3], 1.5, -3.0).map(inward));
        watch_bounded(&mut sim, 3.0, |sim| at_most(deepest_overlap(sim, &balls, 0.5), DEEPEST));
        assert!(sim.hits.len() > balls.len());
    }
}

/// R11
#[test]
fn an_elastic_pit_keeps_its_energy() {
    for (side, layers) in [(20, 5), (10, 20)] {
        let mut sim = PLAIN.stepping(0.5).earth(elastic());
        let (balls, half) = scenes::pit(&mut sim, side, layers);
        let start = sim.energy();
        sim.watch_to(10.0, |sim| near(sim.energy(), start, 1e-3));
        check_penned(&sim, &balls, 0.5, half);
    }
}

/// R12
#[test]
fn balls_created_inside_each_other_part_gently() {
    for (variant, (radius, apart)) in each_with(FULL_SIZE, [(0.5, 0.5), (0.5, 0.0), (0.03, 0.03), (0.03, 0.0)]) {
        for on_floor in [true, false] {
            let variant = variant.stepping(0.01);
            let mut sim = if on_floor { variant.earth(turf(0.0)) } else { variant.space(turf(0.0)) };
            sim.add_many(on_floor.then(floor));
            let balls = sim.add_all([ball(radius).at(radius * Y), ball(radius).at(v(apart, radius, 0.0))]);
            sim.watch_to(3.0, |sim| balls.iter().for_each(|&ball| at_most(sim.velocity(ball).length(), 3.0)));
            at_most(deepest_overlap(&sim, &balls, radius), 0.02);
        }
    }
}

#[test]
fn a_pit_of_balls_settles_and_then_costs_nothing() {
    let mut sim = PLAIN.earth(Material { rolling_resistance: 0.05, ..Material::new(0.3, 0.5) });
    let (balls, half) = scenes::pit(&mut sim, 5, 6);
    sim.run_to(30.0);
    assert!(sim.all_resting(), "{:?}", sim.statistics());
    check_penned(&sim, &balls, 0.5, half);
    let before = sim.statistics().counters;
    sim.run_to(40.0);
    assert_eq!(sim.statistics().counters, before);
}
