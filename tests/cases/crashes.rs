//! The hits of solids are reported at any restitution, as a game needs for sound and damage. Lasting contact is not.

use crate::support::*;
use carom::world::Impact;

/// The impacts between two bodies, each with its normal turned to point from `from` to `to`.
fn hits_between(sim: &Sim, from: BodyId, to: BodyId) -> Vec<Impact> {
    let theirs = sim.hits.iter().filter(|hit| (hit.a, hit.b) == (from.min(to), from.max(to)));
    theirs.map(|&hit| Impact { normal: if hit.a == from { hit.normal } else { -hit.normal }, ..hit }).collect()
}

/// There was one impact between two bodies, at this time and with this impulse on `to`. Its point is on the plane
/// through `middle` across that impulse, and within `reach` of `middle`.
#[track_caller]
fn hit_once(sim: &Sim, [from, to]: [BodyId; 2], time: f64, impulse: Vec3, middle: Vec3, reach: f64) {
    let hits = hits_between(sim, from, to);
    assert!(hits.len() == 1, "{} impacts, not one: {:?}", hits.len(), &hits[..hits.len().min(3)]);
    let (hit, normal) = (hits[0], impulse.normalize());
    within(hit.time, time, 0.001);
    within(hit.point.dot(normal), middle.dot(normal), 0.01);
    within(hit.point, middle, reach);
    within(hit.normal, normal, 0.01);
    near(hit.impulse, impulse.length(), 0.05);
    never_froze(sim);
}

/// K22
#[test]
fn a_crate_that_slides_into_a_wall_raises_one_impact() {
    let (block, plane) = (cuboid(v(0.5, 1.0, 3.0)).at(v(2.5, 1.0, 0.0)).fixed(), wall(-X, 2.0 * X));
    let sheet = soup(&quad([v(2.0, -1.0, -3.0), v(2.0, -1.0, 3.0), v(2.0, 4.0, 3.0), v(2.0, 4.0, -3.0)]));
    // The slider, which is half a metre across, its mass and speed, the restitution and the wall.
    let members = [
        (cube(0.25), 20.0, 9.0, 0.0, &block),
        (cube(0.25), 500.0, 1.0, 0.0, &plane),
        (cube(0.25), 20.0, 40.0, 0.0, &sheet),
        (cube(0.25), 20.0, 4.0, 0.05, &block),
        (cube(0.25), 20.0, 9.0, 1.0, &plane),
        (hull_box(Vec3::splat(0.25)), 2.0, 9.0, 0.3, &sheet),
        (cylinder(0.25, 0.25), 20.0, 5.0, 0.0, &block),
        (ball(0.25), 20.0, 5.0, 0.0, &block),
    ];
    for (variant, (slider, mass, speed, restitution, wall)) in each_with(FULL_SIZE, members) {
        let mut sim = variant.earth(Material::new(restitution, 0.0));
        let [_, wall, slider] = sim.add_all([floor(), wall.clone(), slider.at(0.25 * Y).mass(mass)]);
        sim.run_to(0.1);
        sim.launch(slider, speed * X);
        let time = 0.1 + 1.75 / speed;
        sim.run_to(time + 1.0);
        hit_once(&sim, [slider, wall], time, (1.0 + restitution) * mass * speed * X, v(2.0, 0.25, 0.0), 0.36);
    }
}

#[test]
fn two_crates_that_slide_into_each_other_raise_one_impact() {
    for (variant, restitution) in each_with(FULL_SIZE, [0.0, 0.05, 0.3, 0.9, 1.0]) {
        let mut sim = variant.earth(Material::new(restitution, 0.0));
        let sliding = |x, mass, speed: f64| cube(0.25).at(v(x, 0.25, 0.0)).mass(mass).moving(speed * X);
        let [_, light, heavy] = sim.add_all([floor(), sliding(0.0, 10.0, 4.0), sliding(2.13, 30.0, -1.0)]);
        sim.run_to(1.5);
        // They close 1.63 m at 5 m/s, and their reduced mass is 7.5 kg.
        let (time, impulse) = (0.326, (1.0 + restitution) * 7.5 * 5.0 * X);
        hit_once(&sim, [light, heavy], time, impulse, v(0.25 + 4.0 * time, 0.25, 0.0), 0.36);
    }
}

#[test]
fn a_door_that_slams_on_a_post_raises_one_impact() {
    for (variant, restitution) in each_with(FULL_SIZE, [0.0, 0.3, 1.0]) {
        let mut sim = variant.earth(Material::new(restitution, 0.0));
        // It turns by 1 rad to lie along x, where its face meets the post 0.8 m from the hinge.
        let door = cuboid(v(0.5, 1.0, 0.02)).at(0.5 * X).mass(24.0).moving(-1.5 * Z).spinning(3.0 * Y);
        let post = ball(0.05).at(v(0.8, 0.0, -0.07)).fixed();
        let [door, post] = sim.add_all([door.swung(Quat::from_rotation_y(-1.0)), post]);
        sim.join(JointDef { b: door, kind: JointKind::Hinge, axis: Y, ..JointDef::default() });
        sim.run_to(1.0);
        let inertia = 24.0 * (1.0 + 0.02 * 0.02) / 3.0;
        let impulse = -(1.0 + restitution) * inertia * 3.0 / 0.8 * Z;
        hit_once(&sim, [door, post], 1.0 / 3.0, impulse, v(0.8, 0.0, -0.02), 0.02);
    }
}

/// A pyramid of 45 cubes of a tonne each that has stood for two seconds, and its cubes, the top one last.
fn standing_pile(variant: Variant, restitution: f64, sleep: bool) -> (Sim, Vec<BodyId>) {
    let mut sim = Sim::new(variant, Material::new(restitution, 0.6), WorldDef { sleep, ..WorldDef::default() });
    let cubes = scenes::pyramid(&mut sim, 9);
    sim.run_to(2.0);
    (sim, cubes)
}

#[test]
fn a_solid_that_lands_on_a_large_pile_raises_one_impact() {
    // The solid, which is half a metre tall, the height of its fall, the restitution, and whether the pile may sleep.
    let members = [
        (cube(0.25), 2.0, 0.0, true),
        (cube(0.25), 2.0, 0.0, false),
        (cube(0.25), 0.2, 0.0, false),
        (cylinder(0.25, 0.25), 10.0, 0.0, true),
        (ball(0.25), 1.0, 0.0, false),
        (cube(0.25), 2.0, 0.5, false),
    ];
    for (variant, (solid, height, restitution, sleep)) in each_with(&FULL_SIZE[..2], members) {
        let (mut sim, cubes) = standing_pile(variant, restitution, sleep);
        let summit = sim.position(cubes[44]) + 0.5 * Y;
        let solid = sim.add(solid.at(summit + (height + 0.25) * Y).mass(10.0));
        let fall = (2.0 * height / G).sqrt();
        // One that bounces is back after twice its restitution times its fall.
        sim.run_to(2.0 + fall + if restitution == 0.0 { 0.5 } else { restitution * fall });
        hit_once(&sim, [cubes[44], solid], 2.0 + fall, (1.0 + restitution) * 10.0 * G * fall * Y, summit, 0.36);
    }
}

#[test]
fn hits_on_a_pile_are_reported_once_and_in_time_order_at_any_frame_rate() {
    for restitution in each_of([0.0, 0.4]) {
        let [first, others @ ..] = [TICK, 1.0 / 240.0, 0.013, 1.0 / 7.0].map(|dt| {
            println!("in steps of {dt} s");
            let (mut sim, _) = standing_pile(PLAIN.stepping(dt), restitution, true);
            // One falls on each of the pyramid's steps, and all land within a few ticks.
            let mut rng = Rng(3);
            let steps = (0..8).flat_map(|row| [-1.0, 1.0].map(|side| (f64::from(row), side)));
            let solids = sim.add_many(steps.map(|(row, side)| {
                let place = v(side * (4.25 - 0.5 * row), row + rng.between(2.0, 2.2), 0.0);
                cube(0.1).at(place).turned(rng.rotation())
            }));
            let mut from = sim.time();
            sim.watch_to(3.0, |sim| {
                let times: Vec<_> = sim.impacts().iter().map(|hit| hit.time).collect();
                assert!([&[from][..], &times, &[sim.time()]].concat().is_sorted(), "from {from} s: {times:?}");
                from = sim.time();
            });
            for solid in solids {
                assert!(sim.hits.iter().any(|hit| hit.b == solid), "body {} landed unreported", solid.index());
            }
            for (i, hit) in sim.hits.iter().enumerate() {
                assert!(!sim.hits[..i].contains(hit), "reported twice: {hit:?}");
            }
            never_froze(&sim);
            sim.hits
        });
        assert!(others.iter().all(|hits| *hits == first), "the impacts depend on the frame rate");
    }
}

#[test]
fn lasting_contact_raises_no_impact() {
    let stack = Assembly::of((0..6).map(|i| cube(0.25).at(0.25 * f64::from(2 * i + 1) * Y)));
    let scenes = [
        ("a stack", stack, ZERO),
        ("a sliding crate", Assembly::of([cube(0.25).at(0.25 * Y).moving(v(6.0, 0.0, 2.0))]), ZERO),
        ("a spinning crate", Assembly::of([cube(0.25).at(0.25 * Y).spinning(10.0 * Y)]), ZERO),
        ("a skidding ball", Assembly::of([ball(0.1).at(0.1 * Y).moving(4.0 * X)]), ZERO),
        ("a rolling barrel", Assembly::of([models::wheel(0.3, 0.45, 4.0)]), ZERO),
        ("a car", models::car(4.0), ZERO),
        ("a crate in a lift", Assembly::of([cube(0.25).at(0.25 * Y)]), 3.0 * Y),
    ];
    for (name, scene, drift) in scenes {
        for ground in grounds(12.0) {
            for restitution in [0.0, 0.5] {
                println!("{name} on a {ground:?}, at a restitution of {restitution}");
                let def = WorldDef { sleep: false, ..WorldDef::default() };
                let mut sim = Sim::new(PLAIN, Material::new(restitution, 0.5), def);
                Assembly::of([ground.clone()]).and(scene.clone()).carried(drift).add_to(&mut sim);
                sim.run_to(2.0);
                hits_are(&sim, &[]);
                sim.dynamic().for_each(|body| at_least(sim.position(body).y, 2.0 * drift.y));
                never_froze(&sim);
            }
        }
    }
}
