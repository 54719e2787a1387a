//! Going back to a copy, and telling two worlds apart.

use crate::everything::{END, Scene};
use crate::support::*;
use carom::world::World;

fn play(world: &mut World, frames: std::ops::RangeInclusive<u32>) {
    frames.for_each(|frame| world.advance_to(f64::from(frame) * TICK).unwrap());
}

fn pushed_crates() -> (Sim, Vec<BodyId>) {
    let mut sim = PLAIN.earth(stone());
    sim.add_all([floor(), cuboid(v(0.5, 1.0, 3.0)).at(v(-4.0, 1.0, 0.0)).kinematic().moving(X)]);
    let crates = sim.add_many(scenes::lattice([5, 2, 2], 1.01, 0.5).map(|place| cube(0.5).at(place)));
    (sim, crates)
}

/// Q7.
#[test]
fn a_restored_pile_ends_as_the_one_that_never_stopped() {
    let (mut unbroken, _) = pushed_crates();
    play(&mut unbroken, 1..=360);

    let (mut sim, crates) = pushed_crates();
    play(&mut sim, 1..=90);
    let (saved, data) = (sim.world.clone(), sim.save().unwrap());
    sim.remove_body(crates[0]).unwrap();
    sim.remove_body(crates[7]).unwrap();
    let added = sim.add_many((0..40).map(|k| ball(0.3).at(v(0.0, 3.0 + f64::from(k), 0.1))));
    play(&mut sim, 91..=150);
    assert_ne!(sim.state_hash(), saved.state_hash());

    for source in [saved, World::load(&data).unwrap()] {
        sim.copy_from(&source);
        assert!(crates.iter().all(|&id| sim.contains(id)) && !added.iter().any(|&id| sim.contains(id)));
        play(&mut sim, 91..=360);
        assert_eq!(sim.state_hash(), unbroken.state_hash());
    }
    assert!(sim.position(crates[0]).x > 1.0, "the pusher moved nothing");
}

#[test]
fn a_world_that_is_swapped_with_a_stale_copy_every_frame_ends_the_same() {
    let [mut unbroken, mut scene] = [(); 2].map(|()| Scene::new(WorldDef::default(), 40));
    unbroken.play(30.0, END, |_| {});
    let mut spare = scene.plane.clone();
    scene.play(30.0, END, |scene| {
        for world in [&mut scene.space, &mut scene.plane] {
            spare.copy_from(world);
            assert_eq!((spare.impacts(), spare.events()), (world.impacts(), world.events()));
            std::mem::swap(world, &mut spare);
        }
    });
    assert!(scene.space.save() == unbroken.space.save() && scene.plane.save() == unbroken.plane.save());
}

#[test]
fn a_copy_shares_shapes_and_keeps_its_own_threads() {
    let (sim, crates) = pushed_crates();
    let mut copy = World::new(&WorldDef { threads: 3, ..WorldDef::default() }).unwrap();
    copy.copy_from(&sim);
    let shape = sim.info(crates[0]).unwrap().shape;
    assert!(std::sync::Arc::ptr_eq(copy.shape(shape).unwrap(), sim.shape(shape).unwrap()));
    assert_eq!((copy.def().threads, copy.state_hash()), (3, sim.state_hash()));
}

#[test]
fn the_first_difference_is_the_lowest_body_that_changed() {
    let (sim, crates) = pushed_crates();
    assert_eq!(sim.first_difference(&sim.world.clone()), None);
    let changes: [fn(&mut World, BodyId) -> carom::error::Result<()>; 5] = [
        |world, body| world.set_velocity(body, 1e-300 * X),
        |world, body| world.set_user_data(body, 1),
        |world, body| world.set_forces(body, &Forces { linear_drag: 0.1, ..Forces::default() }),
        |world, body| world.set_enabled(body, false),
        |world, body| world.remove_body(body),
    ];
    for change in changes {
        let mut other = sim.world.clone();
        [crates[9], crates[4]].into_iter().for_each(|body| change(&mut other, body).unwrap());
        assert_eq!([sim.first_difference(&other), other.first_difference(&sim)], [Some(crates[4]); 2]);
        assert_ne!(sim.state_hash(), other.state_hash());
    }
}

#[test]
fn the_hash_sees_one_vertex_of_a_mesh_but_not_the_sign_of_a_zero() {
    let hash = |height: f64, zero: f64| {
        let mut sim = PLAIN.earth(stone());
        sim.add_all([
            terrain(4, 1.0, |x, z| if (x, z) == (0.0, 0.0) { height } else { 0.0 }),
            ball(0.5).at(v(0.0, 2.0, 0.0)),
        ]);
        sim.set_gravity(v(zero, -1.0, 0.0)).unwrap();
        sim.state_hash()
    };
    assert_ne!(hash(0.1, 0.0), hash(0.2, 0.0));
    assert_eq!(hash(0.1, 0.0), hash(0.1, -0.0));
}
