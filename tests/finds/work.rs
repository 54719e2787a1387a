//! Small scenes whose steps took no end of work.

use crate::kit::{TICK, ball, cube, floored, world};
use carom::body::BodyDef;
use carom::math::Vec3;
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
