//! Buoyancy, and drag in water.

use crate::joined;
use crate::support::*;

fn of_density(spec: Spec, density: f64) -> Spec {
    spec.made_of(Material { density, ..stone() })
}

fn fill(sim: &mut Sim, vessel: Spec, water: Water) -> BodyId {
    let body = sim.add(vessel.sensor());
    sim.set_water(body, Some(water)).unwrap();
    body
}

/// Its surface is at y = 0.
fn pool() -> Spec {
    cuboid(v(10.0, 5.0, 10.0)).at(-5.0 * Y).fixed()
}

#[test]
fn a_box_floats_at_the_depth_of_its_density_and_sleeps() {
    for (variant, vessel) in each_with(&[PLAIN, FULL_SIZE[1], FULL_SIZE[2], FLAT], [floor(), pool()]) {
        for (size, density) in each_of([(1.0, 100.0), (1.0, 500.0), (1.0, 900.0), (0.05, 300.0), (3.0, 700.0)]) {
            let mut sim = variant.earth(stone());
            fill(&mut sim, vessel.clone(), Water::default());
            let raft = sim.add(of_density(cuboid(v(1.0, 0.25, 0.8) * size), density).at(size * Y));
            sim.run_to(30.0);
            near(0.25 * size - sim.position(raft).y, 0.5 * size * density / 1000.0, 0.01);
            near(sim.submerged_share(raft).unwrap(), density / 1000.0, 0.01);
            assert!(sim.resting(raft));
        }
    }
}

#[test]
fn every_shape_displaces_its_own_weight() {
    let lying = Quat::from_rotation_z(FRAC_PI_2);
    // A cap of a ball of height h has the share h² (3r - h) / 4r³.
    let slab = v(0.6, 0.2, 0.5);
    for (spec, density, height) in each_of([
        (ball(0.5), 156.25, 0.25),
        (ellipsoid(v(0.8, 0.2, 0.6)), 156.25, 0.1),
        (capsule(0.3, 0.6).turned(lying), 500.0, 0.0),
        (cylinder(0.8, 0.2), 250.0, 0.1),
        (hull_box(slab), 250.0, 0.1),
        (mesh_box(slab), 750.0, -0.1),
        (joined([-1.0, 1.0].map(|x| cuboid(slab).at(x * X))), 250.0, 0.1),
    ]) {
        let mut sim = PLAIN.earth(stone());
        fill(&mut sim, pool(), Water::default());
        let body = sim.add(of_density(spec, density).at(0.7 * Y));
        sim.run_to(30.0);
        within(sim.position(body).y, height, 0.002);
    }
}

#[test]
fn a_tilted_raft_rights_itself_and_a_tall_post_falls_over() {
    for half in each_of([v(1.0, 0.2, 1.0), v(0.15, 1.0, 0.3)]) {
        let mut sim = PLAIN.earth(stone());
        fill(&mut sim, floor(), Water::default());
        let body = sim.add(of_density(cuboid(half), 500.0).turned(Quat::from_rotation_z(0.3)));
        sim.run_to(30.0);
        within((sim.rotation(body) * Vec3::AXES[half.min_position()]).y.abs(), 1.0, 1e-3);
    }
}

#[test]
fn without_drag_a_box_bobs_at_its_closed_form_period_and_gains_no_energy() {
    let mut sim = PLAIN.earth(stone());
    fill(&mut sim, floor(), Water { linear_drag: 0.0, angular_drag: 0.0, ..Water::default() });
    let raft = sim.add(of_density(cuboid(v(2.0, 0.5, 2.0)), 500.0).at(0.2 * Y));
    let period = TAU * (0.5 / G).sqrt();
    for swings in [0.5, 1.0, 5.25, 10.0] {
        sim.watch_to(swings * period, |sim| at_most(sim.position(raft).y.abs(), 0.201));
        within(sim.position(raft).y, 0.2 * (TAU * swings).cos(), 0.02);
    }
}

/// Drag is the rate times the displaced mass, so the speed is (ρ / ρw - 1) g / rate.
#[test]
fn a_stone_sinks_at_its_terminal_speed_and_goes_with_the_current() {
    for variant in each(FULL_SIZE) {
        let mut sim = variant.earth(stone());
        fill(&mut sim, floor(), Water { linear_drag: 4.0, flow: 1.5 * X, ..Water::default() });
        let stone = sim.add(of_density(ball(0.5), 2000.0).at(2.0 * Y));
        sim.run_to(8.0);
        near(sim.velocity(stone), v(1.5, -G / 4.0, 0.0), 0.01);
    }
}

#[test]
fn a_sleeping_raft_follows_its_water_up_and_falls_when_that_is_drained() {
    let mut sim = PLAIN.earth(stone());
    let lake = fill(&mut sim, pool().kinematic(), Water::default());
    let raft = sim.add(of_density(cuboid(v(1.0, 0.25, 1.0)), 500.0));
    sim.run_to(5.0);
    assert!(sim.resting(raft));
    sim.send(lake, Pose::at(-3.0 * Y), 7.0);
    sim.run_to(25.0);
    within(sim.position(raft).y, 2.0, 0.003);
    sim.set_water(lake, None).unwrap();
    sim.run_to(26.0);
    near(sim.velocity(raft).y, -G, 0.02);
}

#[test]
fn a_raft_floats_level_across_two_pools_that_adjoin() {
    let mut sim = PLAIN.earth(stone());
    for x in [-10.0, 10.0] {
        fill(&mut sim, pool().at(v(x, -5.0, 0.0)), Water::default());
    }
    let raft = sim.add(of_density(cuboid(v(1.0, 0.25, 1.0)), 400.0).at(v(0.3, 0.5, 0.0)));
    sim.run_to(20.0);
    within(sim.position(raft).y, 0.05, 0.002);
    same_rotation(sim.rotation(raft), Quat::IDENTITY, 0.005);
}

#[test]
fn only_a_fixed_sensor_with_flat_sides_holds_water() {
    let mut sim = PLAIN.earth(stone());
    let [solid, round, good] = sim.add_all([pool(), ball(1.0).fixed().sensor(), pool().sensor()]);
    for (body, density, words) in [(solid, 1.0, "sensor"), (round, 1.0, "a plane, a box"), (good, f64::NAN, "density")]
    {
        assert!(sim.set_water(body, Some(Water { density, ..Water::default() })).unwrap_err().message.contains(words));
        assert_eq!(sim.water(body), Ok(None));
    }
}
