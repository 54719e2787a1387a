//! Fast bodies that pass close to an edge. Each scene is played at several phases of the tick.

use crate::support::*;

/// K1
#[test]
fn a_post_deflects_only_a_body_that_touches_it() {
    let [plane, mesh, slab, _] = grounds(20.0);
    let (square, round, hollow) = (cuboid(v(0.1, 1.0, 0.1)), cylinder(0.1, 1.0), mesh_box(v(0.1, 1.0, 0.1)));
    // The slider, half its height and width, its speed, the clearance, the restitution, the post and the ground.
    let members = [
        (cube(0.25), 0.25, 10.0, 0.05, 0.0, &square, &plane),
        (cube(0.25), 0.25, 30.0, 0.01, 0.0, &square, &mesh),
        (cube(0.25), 0.25, 10.0, 0.02, 0.5, &round, &slab),
        (cube(0.05), 0.05, 10.0, 0.003, 0.0, &square, &plane),
        (hull_box(Vec3::splat(0.25)), 0.25, 7.0, 0.01, 0.0, &hollow, &plane),
        (cylinder(0.25, 0.25), 0.25, 15.0, 0.01, 0.0, &square, &plane),
        (ball(0.25), 0.25, 15.0, 0.001, 0.0, &hollow, &mesh),
    ];
    for (slider, half, speed, clearance, restitution, post, ground) in each_of(members) {
        for phase in each_of(0..10) {
            let [alone, missed, hit] = [9.0, 0.1 + half + clearance, 0.1 + 0.8 * half].map(|z| {
                let mut sim = PLAIN.earth(Material::new(restitution, 0.5));
                let post = post.clone().at(v(2.0 + f64::from(phase) * speed * TICK / 10.0, 1.0, z)).fixed();
                let [.., slider] = sim.add_all([ground.clone(), post, slider.clone().at(half * Y).moving(speed * X)]);
                sim.run_to(0.5);
                never_froze(&sim);
                sim.velocity(slider)
            });
            within(missed, alone, 0.01);
            at_least(hit.distance(alone), 0.1 * speed);
        }
    }
}

/// K2
#[test]
fn a_wheel_hops_off_a_thin_strip_by_the_lean_of_its_edge() {
    let [plane, mesh, slab, _] = grounds(48.0);
    let wheel = |radius, speed| models::wheel(radius, 0.3, speed);
    // The wheel, its radius and speed, the strip's height and the ground.
    let members = [
        (wheel(0.33, 10.0), 0.33, 10.0, 0.002, &plane),
        (wheel(0.33, 5.0), 0.33, 5.0, 0.005, &slab),
        (wheel(0.33, 20.0), 0.33, 20.0, 0.002, &plane),
        (wheel(0.15, 10.0), 0.15, 10.0, 0.001, &mesh),
        (wheel(0.6, 10.0), 0.6, 10.0, 0.01, &plane),
        (ball(0.33).at(0.33 * Y).rolling(10.0 * X), 0.33, 10.0, 0.002, &mesh),
    ];
    for (wheel, radius, speed, height, ground) in each_of(members) {
        for phase in each_of(0..5) {
            let mut sim = PLAIN.earth(Material::default());
            let place = v(5.0 + f64::from(phase) * speed * TICK / 5.0, height / 2.0, 0.0);
            let strip = cuboid(v(0.05, height / 2.0, 3.0)).at(place).fixed();
            let [.., wheel] = sim.add_all([ground.clone(), strip, wheel.clone()]);
            let mut hop = 0.0f64;
            sim.watch_to(2.0, |sim| hop = hop.max(sim.position(wheel).y - radius));
            // The edge leans the normal by √(2·height / radius), and the wheel leaves at that angle.
            let right = speed * speed * height / (radius * G);
            within(hop, right, 0.5 * right + 2.0 * height);
            never_froze(&sim);
        }
    }
}

/// K21
#[test]
fn a_body_pressed_against_a_smooth_wall_of_tiles_falls_freely() {
    let (hero, gravity) = (cuboid(v(0.3, 0.5, 0.3)), 10.0);
    // The body, which is 0.6 m wide, its first height, the speed of its push, half a tile's height and the frame rate.
    let members = [
        (hero.clone(), 35.5, 4.0, 0.5, 60),
        (hero.clone(), 35.13, 12.0, 0.5, 60),
        (hero.clone(), 35.5, 1.0, 0.125, 144),
        (hero, 35.9, 4.0, 0.25, 30),
        (capsule(0.3, 0.3), 35.5, 4.0, 0.5, 60),
        (ball(0.3), 35.5, 4.0, 0.5, 50),
    ];
    for (variant, (hero, top, push, half, rate)) in each_with(&[FLAT, PLAIN], members) {
        let def = WorldDef { gravity: -gravity * Y, ..WorldDef::default() };
        let mut sim = Sim::new(variant, Material::new(0.0, 0.0), def);
        let tile = |i| cuboid(v(0.5, half, 0.5)).at(v(-0.5, half * f64::from(2 * i + 1), 0.0)).fixed();
        sim.add_many((0..(20.0 / half) as i32).map(tile));
        let upright = if variant.planar { Locks(0b100_000) } else { Locks(0b111_000) };
        let hero = sim.add(hero.at(v(0.3, top, 0.0)).mass(60.0).with(|def| def.locks = upright));
        for _ in 0..3 * rate / 2 {
            sim.launch(hero, v(-push, sim.velocity(hero).y, 0.0));
            sim.step(1.0 / f64::from(rate)).unwrap();
        }
        within(-sim.velocity(hero).y, 1.5 * gravity, 0.015 * gravity);
        within(sim.position(hero).x, 0.3, 0.02);
        never_froze(&sim);
    }
}

#[test]
fn a_point_that_is_shot_along_a_seam_bounces_off_the_wall() {
    let tile = |[y, z]: [f64; 2]| cube(0.5).at(v(2.5, y, z));
    let tiles = [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]].map(tile);
    let walls = [tiles.to_vec(), vec![models::glued(tiles)]];
    let kinds: [fn(Spec) -> Spec; 2] = [Spec::fixed, |tile| tile.mass(1e12)];
    for wall in
        each_of(walls.iter().flat_map(|wall| kinds.map(|kind| wall.iter().cloned().map(kind).collect::<Vec<_>>())))
    {
        for start in each_of([ZERO, 0.2 * Y, 0.2 * Z]) {
            let mut sim = PLAIN.space(elastic());
            sim.add_many(wall.clone());
            let shot = sim.add(point(1.0).at(start).moving(100.0 * X));
            sim.run_to(0.1);
            near(sim.velocity(shot), -100.0 * X, 1e-6);
        }
    }
}
