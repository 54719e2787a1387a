//! Ordinary things that stand, fall over and come to rest.

use crate::support::*;

/// K13
#[test]
fn an_aligned_tower_of_toy_blocks_stands() {
    let [plane, mesh, slab, _] = grounds(2.0);
    // The block, half its height, the count and the ground.
    let members = [
        (cube(0.025), 0.025, 14, &plane),
        (cube(0.025), 0.025, 8, &mesh),
        (cube(0.008), 0.008, 10, &slab),
        (cube(0.06), 0.06, 16, &plane),
        (hull_box(Vec3::splat(0.025)), 0.025, 12, &slab),
        (cylinder(0.02, 0.01), 0.01, 12, &plane),
        (cuboid(v(0.024, 0.004, 0.012)), 0.004, 14, &plane),
    ];
    for (variant, (block, half, count, ground)) in each_with(&FULL_SIZE[..2], members) {
        let mut sim = variant.earth(Material::default());
        let place = |i: usize| half * (2 * i + 1) as f64 * Y;
        sim.add(ground.clone());
        let blocks = sim.add_many((0..count).map(|i| block.clone().at(place(i))));
        sim.run_to(10.0);
        within(sim.position(blocks[count - 1]).y, place(count - 1).y, 0.5 * half);
        never_froze(&sim);
    }
}

/// K14
#[test]
fn coins_dropped_on_each_other_come_to_rest() {
    let [plane, mesh, slab, _] = grounds(16.0);
    // A coin's radius and half thickness, the restitution and the ground.
    let members = [
        (0.012, 0.001, 0.0, &plane),
        (0.009, 0.0007, 0.0, &mesh),
        (0.015, 0.0015, 0.0, &slab),
        (0.012, 0.001, 0.3, &plane),
    ];
    for (radius, half, restitution, ground) in each_of(members) {
        for mut rng in seeds(2, 20) {
            let metal = Material { density: 8000.0, rolling_resistance: 0.02, ..Material::new(restitution, 0.5) };
            let mut sim = PLAIN.earth(metal);
            sim.add(ground.clone());
            let coins = sim.add_many((1..=10).map(|i| {
                let place = rng.vector(radius / 4.0).with_y(2.5 * radius * f64::from(i));
                cylinder(radius, half).at(place).turned(rng.rotation())
            }));
            sim.run_to(15.0);
            assert!(sim.all_resting(), "{} still move", coins.iter().filter(|&&coin| !sim.resting(coin)).count());
            coins.iter().for_each(|&coin| at_least(sim.position(coin).y, 0.0));
            never_froze(&sim);
        }
    }
}

#[test]
fn flat_things_that_lean_on_each_others_corners_lie_still_and_do_not_sink() {
    for half in each_of([v(0.044, 0.00015, 0.031), v(0.15, 0.001, 0.1), v(1.2, 0.006, 0.6)]) {
        for mut rng in seeds(4, 40) {
            let mut sim = PLAIN.earth(Material::default());
            sim.add(grounds(16.0)[0].clone());
            let lower = sim.add(cuboid(half).at(half.y * Y));
            let (place, turn) = (v(rng.between(-0.5, 0.5) * half.x, 3.5 * half.y, 1.9 * half.z), rng.between(0.3, 1.2));
            sim.add(cuboid(half).at(place).turned(Quat::from_rotation_y(turn)));
            sim.run_to(2.0);
            assert!(sim.all_resting());
            let mut contacts = Vec::new();
            sim.contacts(lower, &Default::default(), &mut contacts).unwrap();
            contacts.iter().for_each(|contact| at_least(contact.gap, -0.2 * half.y));
        }
    }
}

/// K19
#[test]
fn a_ragdoll_with_its_feet_in_the_floor_comes_out_on_top_and_sleeps() {
    let [plane, _, slab, field] = grounds(8.0);
    let (coarse, fine) = (terrain(2, 20.0, |_, _| 0.0), terrain(40, 0.3, |_, _| 0.0));
    // The depth of its soles, its heading and the ground.
    let members = [
        (0.12, 0.0, &coarse),
        (0.03, 1.0, &coarse),
        (0.08, 2.0, &fine),
        (0.12, 3.0, &field),
        (0.12, 4.0, &slab),
        (0.2, 5.0, &plane),
    ];
    for (depth, heading, ground) in each_of(members) {
        let mut sim = PLAIN.earth(stone());
        sim.add(ground.clone());
        let doll = models::ragdoll().placed(v(3.0, -0.015 - depth, 1.0), Quat::from_rotation_y(heading));
        let (bones, _) = doll.clone().carried(v(0.3, 0.0, -0.5)).add_to(&mut sim);
        sim.run_to(15.0);
        for (bone, spec) in bones.into_iter().zip(doll.bodies) {
            let ShapeDef::Capsule { half_height, .. } = spec.shape else { unreachable!("bones are capsules") };
            at_least(sim.position(bone).y - half_height * (sim.rotation(bone) * Y).y.abs(), 0.0);
        }
        assert!(sim.all_resting(), "some bones are awake");
        never_froze(&sim);
    }
}

#[test]
fn heaps_of_ragdolls_sleep_whether_friction_or_a_weak_motor_holds_their_hinges() {
    for (seed, braked) in each_of([(1, false), (2, true), (3, true), (4, false)]) {
        let (mut sim, mut rng) = (PLAIN.earth(Material::new(0.0, 0.6)), Rng(seed));
        sim.add(terrain(40, 0.5, |x, z| 0.3 * (0.8 * x).sin() * (0.7 * z).cos()));
        let mut doll = models::ragdoll();
        for (_, joint) in doll.joints.iter_mut().filter(|(_, joint)| braked && joint.kind == JointKind::Hinge) {
            (joint.drive.friction, joint.drive.motor) = (0.0, Some(Motor { speed: 0.0, max_force: 1.0 }));
        }
        for k in 0..12 {
            let place = v(3.0 * f64::from(k % 4) - 4.5, 2.5 + 4.0 * f64::from(k / 4), 0.0);
            doll.clone().placed(place, rng.rotation()).add_to(&mut sim);
        }
        sim.run_to(10.0);
        assert!(sim.all_resting(), "some bones are awake");
        never_froze(&sim);
    }
}

/// One closed mesh, with a shell for each box.
fn mesh_of(boxes: Vec<Spec>) -> Spec {
    let (mut all_vertices, mut all_triangles) = (Vec::new(), Vec::new());
    for Spec { shape, def, .. } in boxes {
        let ShapeDef::Box { half_extents } = shape else { unreachable!("the parts are boxes") };
        let ShapeDef::Mesh { vertices, triangles, .. } = mesh_box(half_extents).shape else { unreachable!() };
        let first = all_vertices.len() as u32;
        all_triangles.extend(triangles.into_iter().map(|corners| corners.map(|corner| first + corner)));
        all_vertices.extend(vertices.into_iter().map(|vertex| def.position + vertex));
    }
    body("closed mesh", ShapeDef::Mesh { vertices: all_vertices, triangles: all_triangles, materials: Vec::new() })
}

/// K20
#[test]
fn a_chair_with_a_sliver_topples_like_any_other() {
    let [plane, mesh, slab, _] = grounds(4.0);
    let label = |half: f64| Spec { name: "label", ..cuboid(v(0.05, half, 0.03)).at((0.02 + half) * Y) };
    let pad = |half: f64| Spec { name: "pad", ..cuboid(v(0.02, half, 0.02)).at(v(-0.19, -0.44 - half, 0.19)) };
    // The sliver, on the seat or under a foot, the tilt in degrees, and the ground. The chair can right itself from 23°
    // to the side, and from 15° backwards.
    let members = [
        (label(1e-5), 30.0 * Z, &plane),
        (label(1e-4), -35.0 * Z, &mesh),
        (label(3e-6), -25.0 * X, &slab),
        (pad(1e-5), 30.0 * Z, &plane),
    ];
    for (sliver, degrees, ground) in each_of(members) {
        let boxes = [models::chair_boxes(), vec![sliver]].concat();
        for chair in each_of([mesh_of(boxes.clone()), models::glued(boxes)]) {
            let mut sim = PLAIN.earth(Material::default());
            let tilt = Quat::from_scaled_axis(degrees * PI / 180.0);
            let [_, chair] = sim.add_all([ground.clone(), chair.at(0.3 * Y + tilt * (0.44 * Y)).turned(tilt)]);
            for time in [3.0, 20.0] {
                sim.run_to(time);
                within((sim.rotation(chair) * Y).angle_between(Y).to_degrees(), 90.0, 15.0);
            }
            assert!(sim.resting(chair), "the chair is awake");
            never_froze(&sim);
        }
    }
}

/// Whether a body that had nearly one velocity, of over 2 m/s, at both ends of a tick all but stood still in it.
fn has_stalled([from, before]: [Vec3; 2], [to, after]: [Vec3; 2]) -> bool {
    let speed = before.length().min(after.length());
    speed > 2.0 && before.distance(after) < speed / 2.0 && from.distance(to) < speed * TICK / 4.0
}

/// K23
#[test]
fn nothing_stands_still_in_mid_air_when_towers_are_shot_down() {
    // The shot's speed and mass, and the restitution.
    let members = [(25.0, 10.0, 0.3), (15.0, 10.0, 0.0), (60.0, 10.0, 0.3), (25.0, 100.0, 0.6)];
    for (speed, mass, restitution) in each_of(members) {
        let mut sim = FLAT.earth(Material::new(restitution, 0.6));
        sim.add(floor());
        let storey = |foot: Vec3| {
            let post = |x| cuboid(v(0.1, 1.0, 1.0)).at(foot + v(x, 1.0, 0.0));
            [post(-0.8), post(0.8), cuboid(v(1.1, 0.1, 1.0)).at(foot + 2.1 * Y)]
        };
        let feet = [10.0, 13.0, 16.0].into_iter().flat_map(|x| (0..6).map(move |i| v(x, 2.2 * f64::from(i), 0.0)));
        let planks = sim.add_many(feet.flat_map(storey).map(|plank| plank.mass(2.0)));
        sim.run_to(2.0);
        let roof = planks[17];
        within(sim.position(roof).y, 13.1, 0.1);

        sim.add(ball(0.4).at(3.0 * Y).moving(v(speed, 3.0, 0.0)).mass(mass));
        let motions = |sim: &Sim| planks.iter().map(|&p| [sim.position(p), sim.velocity(p)]).collect::<Vec<_>>();
        let mut last = motions(&sim);
        sim.watch_to(8.0, |sim| {
            let now = motions(sim);
            // One that is knocked back and then on again goes nowhere too.
            let is_knocked_back = |k: usize| {
                let mut hits = sim.impacts().iter().filter(|hit| hit.a == planks[k] || hit.b == planks[k]);
                hits.any(|hit| hit.impulse > sim.mass(planks[k]) * last[k][1].length())
            };
            let stalled = (0..planks.len()).find(|&k| has_stalled(last[k], now[k]) && !is_knocked_back(k));
            assert!(stalled.is_none(), "plank {stalled:?} stalled at {} s", sim.time());
            last = now;
        });
        at_most(sim.position(roof).y, 12.0);
        planks.iter().for_each(|&plank| at_least(sim.position(plank).y, 0.0));
        never_froze(&sim);
    }
}
