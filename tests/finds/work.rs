//! Small scenes whose steps took no end of work.

use crate::kit::{TICK, ball, cube, floored, solid, world};
use carom::body::{BodyDef, BodyKind};
use carom::math::Vec3;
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
