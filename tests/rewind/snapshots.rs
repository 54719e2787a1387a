//! Worlds through bytes and back.

use crate::everything::{EDIT_TIME, END, Scene};
use crate::support::*;
use crate::with_other_caches;
use carom::world::World;

#[track_caller]
fn reloaded(world: &World) -> World {
    let data = world.save().unwrap();
    let loaded = World::load(&data).unwrap_or_else(|error| panic!("at {} s: {error}", world.time()));
    assert!(loaded.save().unwrap() == data && loaded.state_hash() == world.state_hash(), "at {} s", world.time());
    loaded
}

/// Advances a world, and a copy that goes through bytes at each of its first impacts and events.
fn check_reloaded_at_every_stop(world: &mut World, end: f64, stops: usize) {
    let when = StopWhen { impact: true, events: u32::MAX, ..StopWhen::default() };
    let mut copy = reloaded(world);
    for _ in 0..stops {
        assert_eq!(copy.advance_until(end, &when), world.advance_until(end, &when));
        assert_eq!((copy.impacts(), copy.events()), (world.impacts(), world.events()));
        copy = reloaded(&copy);
        if world.time() == end {
            break;
        }
    }
    [&mut copy, &mut *world].into_iter().for_each(|world| world.advance_to(end).unwrap());
    assert_eq!(copy.first_difference(world), None);
    assert!(copy.save() == world.save());
}

#[test]
fn a_world_that_is_reloaded_every_frame_ends_the_same() {
    let [mut unbroken, mut scene] = [(); 2].map(|()| Scene::new(WorldDef::default(), 50));
    unbroken.play(60.0, END, |_| {});
    scene.play(144.0, END, |scene| (scene.space, scene.plane) = (reloaded(&scene.space), reloaded(&scene.plane)));
    assert_eq!(scene.space.first_difference(&unbroken.space), None);
    assert!(scene.space.save() == unbroken.space.save() && scene.plane.save() == unbroken.plane.save());
}

#[test]
fn a_world_can_be_saved_straight_after_edits_and_at_the_instant_of_any_event() {
    let mut scene = Scene::new(WorldDef::default(), 12);
    check_reloaded_at_every_stop(&mut scene.space, EDIT_TIME, 200);
    check_reloaded_at_every_stop(&mut scene.plane, EDIT_TIME, 200);
    scene.edit();
    check_reloaded_at_every_stop(&mut scene.space, END, 200);
    check_reloaded_at_every_stop(&mut scene.plane, END, 200);
}

#[test]
fn a_world_can_be_saved_after_any_random_edit() {
    // The last tears a pivot, whose load is then too great to save.
    for mut rng in seeds(4, 200).chain([Rng(151)]) {
        let mut world = Scene::new(WorldDef::default(), 12).space;
        let mut copy = reloaded(&world);
        for _ in 0..100 {
            let bodies: Vec<_> = world.body_ids().collect();
            let [a, b] = [(); 2].map(|()| bodies[rng.between(0.0, bodies.len() as f64) as usize]);
            let (choice, vector, other) = (rng.between(0.0, 16.0) as u32, rng.vector(2.0), world.info(b).unwrap());
            let edit = |world: &mut World| match choice {
                0 => world.remove_body(a),
                1 => world
                    .add_body(&BodyDef { position: vector + Y, ..BodyDef::new(other.shape, other.material) })
                    .map(drop),
                2 => world.set_enabled(a, vector.x > 0.0),
                3 => world.set_kind(a, other.kind),
                4 => world.set_shape(a, other.shape),
                5 => world.set_velocity(a, vector),
                6 => world.set_position(a, world.pose(b)?.position + 0.2 * vector),
                7 => {
                    world.add_joint(&JointDef { a, b, point: world.pose(a)?.position, ..JointDef::default() }).map(drop)
                }
                8 => world.add_field(a, &Field { radius: 1.0, stiffness: 100.0, damping: 1.0 }).map(drop),
                9 => world.set_pair_collides(a, b, Some(vector.x > 0.0)),
                10 => world.set_mass(a, &MassDef { mass: Some(3.0), centre: Some(0.05 * vector), inertia: None }),
                11 => world.set_behaviour(a, &other.behaviour),
                _ => world.step(0.05 * vector.x.abs()),
            };
            assert_eq!(edit(&mut copy), edit(&mut world));
            assert!(copy.save() == world.save(), "after edit {choice} at {} s", world.time());
            copy = reloaded(&copy);
        }
    }
}

#[test]
fn a_body_that_has_strayed_past_the_limits_is_refused_when_saving_not_when_loading() {
    let mut sim = PLAIN.space(elastic());
    sim.add(ball(1e3).at(0.99e12 * X).moving(1e9 * X));
    reloaded(&sim);
    sim.step(20.0).unwrap();
    assert!(sim.save().unwrap_err().message.starts_with("body 0xb: position is 1.0"));
}

#[test]
fn a_drag_too_small_to_multiply_does_nothing() {
    let mut sim = PLAIN.space(elastic());
    let shot = sim.add(ball(0.5).moving(X).with(|def| def.forces.linear_drag = 5e-324));
    sim.step(1.0).unwrap();
    assert!(reloaded(&sim).pose(shot).unwrap().position.distance(X) < 1e-9);
}

#[test]
fn a_squeezed_ball_and_masses_at_their_limits_survive() {
    let mut sim = PLAIN.space(elastic());
    sim.add_all([wall(X, ZERO), ball(0.5).at(0.6 * X), cube(1.0).at(2.2 * X).kinematic().moving(-X)]);
    sim.add_all([ball(1.0).at(v(9.0, 9.0, 0.0)).mass(1e36), ball(1.0).at(v(9.0, -9.0, 0.0)).mass(1e-18)]);
    check_reloaded_at_every_stop(&mut sim, 0.25, 200);
    // It rattled in the closing gap before the solver took it.
    let counters = sim.statistics().counters;
    assert!(counters.impacts > 8 && counters.ticks > 0, "{counters:?}");
}

#[test]
fn with_other_caches_a_world_keeps_its_state_and_goes_on_much_the_same() {
    let mut scene = Scene::new(WorldDef::default(), 12);
    scene.play(60.0, 1.1, |_| {});
    for mut world in [scene.space, scene.plane] {
        let mut loaded = World::load(&with_other_caches(world.save().unwrap())).unwrap();
        assert!(loaded.time() == world.time() && loaded.body_ids().eq(world.body_ids()));
        for (wait, tolerance) in [(0.0, 1e-12), (0.1, 0.05)] {
            [&mut world, &mut loaded].into_iter().for_each(|world| world.step(wait).unwrap());
            for body in world.body_ids() {
                let [before, after] = [&world, &loaded].map(|world| world.state(body).unwrap());
                assert!(before.position.distance(after.position) <= tolerance, "{before:?} became {after:?}");
                assert!(wait > 0.0 || before.velocity.distance(after.velocity) <= tolerance, "{before:?} {after:?}");
            }
        }
    }
}

#[test]
fn with_other_caches_every_begin_still_has_its_end() {
    let (mut scene, mut log) = (Scene::new(WorldDef::default(), 12), Vec::new());
    scene.play(60.0, 1.1, |scene| log.extend_from_slice(scene.space.events()));
    let mut world = World::load(&with_other_caches(scene.space.save().unwrap())).unwrap();
    world.step(1.0).unwrap();
    log.extend_from_slice(world.events());
    world.body_ids().collect::<Vec<_>>().into_iter().rev().for_each(|body| world.remove_body(body).unwrap());
    world.step(TICK).unwrap();
    log.extend_from_slice(world.events());
    use EventKind::*;
    for (begin, end) in [(ContactBegan, ContactEnded), (SensorEntered, SensorLeft), (FieldEntered, FieldLeft)] {
        let mut open = std::collections::BTreeSet::new();
        for event in log.iter().filter(|event| [begin, end].contains(&event.kind)) {
            let pair = (event.a, event.b);
            assert!(if event.kind == begin { open.insert(pair) } else { open.remove(&pair) }, "{event:?}");
        }
        assert!(open.is_empty(), "{begin:?} {open:?}");
    }
}
