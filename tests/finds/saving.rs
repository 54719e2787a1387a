//! Worlds that could be saved but not loaded, and snapshots that broke the reader.

use crate::kit::{TICK, ball, floored, planar, world};
use carom::body::{BodyDef, Forces, Locks};
use carom::math::Vec3;
use carom::shape::ShapeDef;
use carom::world::World;
use xxhash_rust::xxh3::xxh3_64;

/// Checks that the world loads from its snapshot, and goes on the same.
fn assert_reloads(mut world: World) {
    let mut loaded = World::load(&world.save().unwrap()).unwrap();
    world.step(TICK).unwrap();
    loaded.step(TICK).unwrap();
    assert_eq!(loaded.state_hash(), world.state_hash());
}

#[test]
fn a_disc_with_a_lock_that_the_plane_already_gives_reloads() {
    let mut world = planar();
    let forces = Forces { torque: Vec3::Z, ..Forces::default() };
    let def = BodyDef { locks: Locks(0b001_000), forces, ..ball(&mut world, 0.5) };
    world.add_body(&def).unwrap();
    world.step(0.5 * TICK).unwrap();
    assert_reloads(world);
}

#[test]
fn the_unused_size_of_a_planar_shape_may_not_be_nan() {
    let sizes = Vec3::new(1.0, 1.0, f64::NAN);
    for shape in [ShapeDef::Box { half_extents: sizes }, ShapeDef::Ellipsoid { radii: sizes }] {
        assert!(planar().add_shape(&shape).unwrap_err().message.contains("NaN"));
    }
}

#[test]
fn a_snapshot_in_which_a_ball_stands_on_no_body_is_refused() {
    let mut world = floored(world());
    let def = ball(&mut world, 0.5);
    world.add_body(&def).unwrap();
    world.step(3.0 * TICK).unwrap();
    let saved = world.save().unwrap();
    let end = saved.len() - size_of::<u64>();
    // The floor's index is zero, and is stored twice: as the ball's support, and as its footing.
    let refusals = (0..end).filter(|&at| saved[at] == 0).filter_map(|at| {
        let mut data = saved[..end].to_vec();
        data[at] = 33;
        data.extend(xxh3_64(&data).to_le_bytes());
        World::load(&data).err()
    });
    assert_eq!(refusals.filter(|error| error.message.contains("stands on no body")).count(), 2);
}

#[test]
fn a_body_cannot_shrink_until_its_attraction_is_past_the_limit() {
    let mut world = world();
    let def = BodyDef { attraction: 1e8, ..ball(&mut world, 1.0) };
    let (body, speck) = (world.add_body(&def).unwrap(), ball(&mut world, 0.01).shape);
    assert!(world.set_shape(body, speck).unwrap_err().message.contains("the pull at the body's surface"));
    assert!(world.add_body(&BodyDef { shape: speck, ..def }).is_err());
    assert_eq!(World::load(&world.save().unwrap()).unwrap().attraction(body).unwrap(), 1e8);
}

#[test]
fn a_world_whose_cache_has_a_number_past_the_limits_loads_from_its_state() {
    let mut world = world();
    let def = BodyDef { velocity: Vec3::X * 0.123, ..ball(&mut world, 0.5) };
    let body = world.add_body(&def).unwrap();
    let mut data = world.save().unwrap();
    // The speed stands last in the cache, as that of the ball's path.
    let at = data.windows(8).rposition(|bytes| bytes == 0.123_f64.to_le_bytes()).unwrap();
    data[at..at + 8].copy_from_slice(&1e19_f64.to_le_bytes());
    let end = data.len() - 8;
    let checksum = xxh3_64(&data[..end]);
    data[end..].copy_from_slice(&checksum.to_le_bytes());
    assert_eq!(World::load(&data).unwrap().state(body).unwrap().velocity, def.velocity);
}

#[test]
fn gravity_cannot_grow_until_a_scaled_body_is_past_the_limit() {
    let mut world = world();
    let mut def = ball(&mut world, 1.0);
    def.forces.gravity_scale = 1e7;
    world.add_body(&def).unwrap();
    assert!(world.set_gravity(Vec3::Y * -1e3).unwrap_err().message.contains("gravity_scale"));
    assert_reloads(world);
}
