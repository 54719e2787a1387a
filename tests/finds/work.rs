//! Small scenes whose steps took no end of work.

use crate::kit::{TICK, ball, cube, floored, solid, world};
use carom::body::{Behaviour, BodyDef, BodyKind, Forces, MassDef, Material};
use carom::math::{Quat, Vec3};
use carom::shape::ShapeDef;
use carom::world::{EventKind, World, WorldDef};

#[test]
fn a_sensor_at_any_spin_takes_few_events_a_tick() {
    // The first stays in the floor. The corners of the second dip into it four times a turn.
    for (height, angular_velocity) in [(-0.1, Vec3::Y * 1e8), (0.1, Vec3::Z * 1e8)] {
        let mut world = floored(world());
        let def = BodyDef { position: Vec3::Y * height, angular_velocity, sensor: true, ..cube(&mut world, 0.5) };
        world.add_body(&def).unwrap();
        world.step(TICK).unwrap();
        assert!(world.events().iter().any(|event| event.kind == EventKind::SensorEntered));
        assert!(world.statistics().counters.events < 200);
    }
}

#[test]
fn a_slight_slip_ends_however_long_the_ticks_are() {
    // Friction ends this slip in 20 ns, which is under a ten-millionth of the tick.
    let (slip, slowing) = (20e-9 * 3.5 * 0.5 * 9.81, 5.0 / 7.0);
    let mut world = floored(World::new(&WorldDef { tick_rate: 1.0, ..WorldDef::default() }).unwrap());
    let def = BodyDef { velocity: Vec3::X * slip, ..ball(&mut world, 0.5) };
    let body = world.add_body(&def).unwrap();
    world.step(1e-3).unwrap();
    assert!(world.statistics().counters.events < 20);
    assert!((world.state(body).unwrap().velocity.x / slip - slowing).abs() < 1e-6);
}

#[test]
fn a_plane_that_sweeps_through_a_sensor_between_two_values_of_the_clock_takes_few_events() {
    for (spin, distance) in [(1e9, 3.0), (1e3, 1e6)] {
        let mut world = world();
        world.step(1000.0).unwrap();
        let plane = solid(&mut world, &ShapeDef::Plane { normal: Vec3::Y, offset: 0.0 });
        world.add_body(&BodyDef { kind: BodyKind::Kinematic, angular_velocity: Vec3::Z * spin, ..plane }).unwrap();
        let def = BodyDef { position: Vec3::ONE * distance, sensor: true, ..ball(&mut world, 0.5) };
        world.add_body(&def).unwrap();
        world.step(TICK).unwrap();
        assert!(world.events().iter().any(|event| event.kind == EventKind::SensorEntered));
        assert!(world.statistics().counters.events < 1000);
    }
}

/// The most events in any of the next ticks.
fn busiest_tick(world: &mut World, ticks: usize) -> u64 {
    let events = |world: &World| world.statistics().counters.events;
    let in_one_tick = |_| {
        let before = events(world);
        world.step(TICK).unwrap();
        events(world) - before
    };
    (0..ticks).map(in_one_tick).max().unwrap()
}

#[test]
fn boxes_that_spin_past_each_other_at_any_rate_take_few_searches() {
    // The corners pass a millimetre from the other's face, so nothing ends the search.
    for spin in [1e5, 1e7, 1e9] {
        let mut world = World::new(&WorldDef { gravity: Vec3::ZERO, ..WorldDef::default() }).unwrap();
        let def = cube(&mut world, 0.5);
        world.add_body(&BodyDef { position: Vec3::new(1.208, 0.0, 0.0), ..def }).unwrap();
        world.add_body(&BodyDef { angular_velocity: Vec3::Z * spin, ..def }).unwrap();
        assert!(busiest_tick(&mut world, 4) < 200);
    }
}

#[test]
fn boxes_that_spin_on_both_sides_of_a_still_one_take_few_searches() {
    let mut world = World::new(&WorldDef { gravity: Vec3::ZERO, ..WorldDef::default() }).unwrap();
    let def = cube(&mut world, 0.5);
    world.add_body(&def).unwrap();
    for side in [-1.0, 1.0] {
        world.add_body(&BodyDef { position: Vec3::X * 1.208 * side, angular_velocity: Vec3::Z * 1e9, ..def }).unwrap();
    }
    assert!(busiest_tick(&mut world, 2) < 300);
    // Nothing touches, so only a spent budget of searches can have given the solver work.
    assert!(world.statistics().counters.ticks > 0);
}

#[test]
fn a_mesh_with_a_sliver_that_strikes_its_like_takes_few_events() {
    let mut world = world();
    // Three boxes, the first with a spike. The last is a nanometre thick.
    let k = 62.0 / 37.0;
    let mut vertices = vec![];
    let mut triangles = vec![];
    #[rustfmt::skip]
    let faces = [
        
        [0, 2, 3],
        [0, 3, 1],
        [4, 5, 7],
        [4, 7, 6],
        [0, 1, 5],
        [0, 5, 4],
        [2, 6, 7],
        [2, 7, 3],
        [0, 4, 6],
        [0, 6, 2],
        [1, 3, 7],
        [1, 7, 5],
    ];
    for (low, side) in [
        (Vec3::new(1.5, -k, -k), Vec3::new(k, k, 0.5)),
        (Vec3::splat(-k), Vec3::splat(k)),
        (Vec3::new(-k, -56.0 / 37.0, -k), Vec3::new(k, k, 1e-9)),
    ] {
        let first = vertices.len() as u32;
        vertices.extend((0..8).map(|c| low + side * Vec3::new((c & 1) as f64, (c >> 1 & 1) as f64, (c >> 2) as f64)));
        triangles.extend(faces.map(|f: [u32; 3]| f.map(|c| c + first)));
    }
    vertices.push(Vec3::splat(-k));
    triangles.remove(2);
    triangles.extend([[4, 5, 24], [5, 7, 24], [7, 4, 24]]);
    let def = solid(&mut world, &ShapeDef::Mesh { vertices, triangles, materials: vec![] });
    let def = BodyDef {
        material: world.add_material(&Material { elastic: 0.5, inelastic: 0.5, ..Material::default() }).unwrap(),
        ..def
    };
    world
        .add_body(&BodyDef {
            position: Vec3::Y * 4.0,
            velocity: Vec3::Y * -60.0,
            rotation: Quat::from_xyzw(1e-9, 1e-9, 1e7, 65.0 / 37.0),
            ..def
        })
        .unwrap();
    world.add_body(&BodyDef { kind: BodyKind::Static, ..def }).unwrap();
    assert!(busiest_tick(&mut world, 6) < 200);
    assert!(world.statistics().counters.impacts > 0);
}

#[test]
fn a_point_that_a_moving_sheet_squeezes_takes_few_events() {
    let mut world = floored(world());
    let material = world.add_material(&Material { elastic: 1.0, inelastic: 0.0, ..Material::default() }).unwrap();
    let vertices = vec![Vec3::new(-2.0, 0.0, -2.0), Vec3::new(2.0, 0.0, -2.0), Vec3::new(0.0, 0.0, 2.0)];
    let sheet = solid(&mut world, &ShapeDef::Mesh { vertices, triangles: vec![[0, 1, 2]], materials: vec![] });
    let floor = world.body_ids().next().unwrap();
    world.set_material(floor, material).unwrap();
    let (kind, position, velocity) = (BodyKind::Kinematic, Vec3::Y * -0.4, Vec3::Y * -10.0);
    world.add_body(&BodyDef { kind, material, position, velocity, ..sheet }).unwrap();
    let (point, mass) = (solid(&mut world, &ShapeDef::Point), MassDef { mass: Some(1.0), ..MassDef::default() });
    world.add_body(&BodyDef { position: Vec3::new(0.1, -0.45, 0.0), mass, material, ..point }).unwrap();
    assert!(busiest_tick(&mut world, 2) < 200);
    // It rattled between the two before the solver took it.
    let counters = world.statistics().counters;
    assert!(counters.impacts > 8 && counters.ticks > 0, "{counters:?}");
}

#[test]
fn a_ball_with_drag_on_a_belt_that_barely_moves_takes_few_events() {
    let mut world = world();
    let floor = solid(&mut world, &ShapeDef::Plane { normal: Vec3::Y, offset: -0.5 });
    let behaviour = Behaviour { surface_velocity: Vec3::X * 1e-7, ..Behaviour::default() };
    world.add_body(&BodyDef { kind: BodyKind::Static, behaviour, ..floor }).unwrap();
    let forces = Forces { linear_drag: 1.5, angular_drag: 1.5, ..Forces::default() };
    let def = BodyDef { forces, ..ball(&mut world, 0.5) };
    world.add_body(&def).unwrap();
    world.step(1e-3).unwrap();
    assert!(busiest_tick(&mut world, 3) < 10 && world.statistics().counters.events < 30);
}

#[test]
fn balls_whose_brief_slides_are_past_the_budget_roll_on_by_way_of_the_solver() {
    let (mut world, speed) = (floored(world()), 1.0);
    // A slip of 0.1 mm/s ends in 6 µs.
    let angular_velocity = Vec3::NEG_Z * ((speed - 1e-4) / 0.5);
    let def = BodyDef { velocity: Vec3::X * speed, angular_velocity, ..ball(&mut world, 0.5) };
    let defs: Vec<_> = (0..2100).map(|row| BodyDef { position: Vec3::Z * (2.0 * f64::from(row)), ..def }).collect();
    let balls = world.add_bodies(&defs).unwrap();
    world.step(0.5 * TICK).unwrap();
    assert_eq!(world.statistics().held, 2100 - 2048);
    world.step(2.0 * TICK).unwrap();
    assert_eq!(world.statistics().supported, 2100);
    assert!(balls.iter().all(|&ball| (world.state(ball).unwrap().velocity.x - speed).abs() < 1e-3));
}
