//! A file of each format opens whole. The files stand for players' saved games, and must never change.

use crate::everything::Scene;
use crate::support::*;
use crate::{HEADER, data_file, is_rewriting, state_end, with_other_caches};
use carom::world::{BodyInfo, World};

#[test]
fn a_version_1_file_opens_whole() {
    check_file("version1.carom", 1, &scene_at(0.75));
}

#[test]
fn a_version_2_file_opens_whole() {
    let (name, scene) = ("version2.carom", scene_at(1.1));
    if is_rewriting() && !data_file(name).exists() {
        std::fs::write(data_file(name), scene.space.save().unwrap()).unwrap();
    }
    check_file(name, 2, &scene);
}

fn scene_at(time: f64) -> Scene {
    let mut scene = Scene::new(WorldDef::default(), 6);
    scene.play(60.0, time, |_| {});
    scene
}

/// `scene` is the one in the file, as this release plays it.
fn check_file(name: &str, format: u32, scene: &Scene) {
    let data = std::fs::read(data_file(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(data[..8] == *b"CAROMSNP" && data[8..12] == format.to_le_bytes());
    for data in [data.clone(), with_other_caches(data)] {
        let world = World::load(&data).unwrap();
        check_settings(&world, scene);
        check_states(&world, &data[HEADER..state_end(&data)]);
        check_nothing_is_made_up(world.clone());
        check_courses(world);
    }
}

fn find(world: &World, wanted: fn(&BodyInfo) -> bool) -> BodyId {
    world.body_ids().find(|&body| wanted(&world.info(body).unwrap())).unwrap()
}

fn check_settings(world: &World, scene: &Scene) {
    assert!(world.time() == scene.space.time() && world.def() == &WorldDef::default());
    assert!(world.body_ids().eq(scene.space.body_ids()) && !world.contains(scene.pile[1]));
    for body in world.body_ids() {
        let [found, built] = [world, &scene.space].map(|world| world.info(body).unwrap());
        assert!((found.mass - built.mass).abs() <= 1e-9 * built.mass && found.inertia.abs_diff_eq(built.inertia, 1e-9));
        let (mass, inertia, centre_of_mass) = (built.mass, built.inertia, built.centre_of_mass);
        assert_eq!(BodyInfo { mass, inertia, centre_of_mass, ..found }, built);
        assert_eq!(world.material(found.material), scene.space.material(built.material));
    }
    let joint = |world: &World, index: u64| world.joint(JointId::from_bits(index << 32 | 0xc)).unwrap();
    assert!((0..4).all(|index| joint(world, index).drive == joint(&scene.space, index).drive));
    assert_eq!(world.field(FieldId::from_bits(0xd)).unwrap().1, Field { radius: 1.5, stiffness: 20.0, damping: 0.5 });
}

/// The release that wrote the file may have moved the bodies otherwise, so their states are sought in its own bytes.
/// Each is thirteen doubles and then whether the body rests, and they come by rising id.
fn check_states(world: &World, mut section: &[u8]) {
    const LENGTH: usize = 13 * 8 + 1;
    for body in world.body_ids() {
        let state = world.state(body).unwrap();
        let (p, q, u, w) = (state.position, state.rotation, state.velocity, state.angular_velocity);
        let numbers = [p.x, p.y, p.z, q.x, q.y, q.z, q.w, u.x, u.y, u.z, w.x, w.y, w.z];
        let is_state = |bytes: &[u8]| {
            let saved = bytes.chunks_exact(8).map(|number| f64::from_le_bytes(number.try_into().unwrap()));
            saved.zip(numbers).all(|(saved, loaded)| (saved - loaded).abs() <= 1e-12)
                && bytes[LENGTH - 1] == u8::from(state.resting)
        };
        let at = section.windows(LENGTH).position(is_state).unwrap_or_else(|| panic!("{state:?} was not saved"));
        section = &section[at + LENGTH..];
    }
}

fn check_nothing_is_made_up(mut world: World) {
    let dynamic_near = |x: f64| -> Vec<BodyId> {
        let is_near = |&body: &BodyId| (world.pose(body).unwrap().position.x - x).abs() < 1.0;
        world.body_ids().filter(is_near).filter(|&body| world.info(body).unwrap().kind == BodyKind::Dynamic).collect()
    };
    // Two stacked cubes, the ball on the lift and a rolling ball. Nothing lands on them, and they leave nothing.
    let (sleepers, rider) = (dynamic_near(-20.0), dynamic_near(-10.0));
    let steady = [sleepers[0], sleepers[1], rider[0], find(&world, |info| info.forces.linear_drag > 0.0)];
    let (start, asleep) = (world.time(), [0, 1].map(|k| world.state(sleepers[k]).unwrap()));
    assert!(asleep.iter().all(|state| state.resting), "{asleep:?}");

    use EventKind::*;
    // The first call runs a tick, and so the first step of every held body.
    world.step(1e-6).unwrap();
    assert!(world.events().is_empty() && world.impacts().is_empty(), "{:?} {:?}", world.events(), world.impacts());
    for frame in 1..=6 {
        world.advance_to(start + f64::from(frame) * TICK).unwrap();
        for event in world.events() {
            let is_steady = steady.contains(&event.a) || steady.contains(&event.b);
            assert!(!(is_steady && [ContactBegan, ContactEnded, Rested, Woke].contains(&event.kind)), "{event:?}");
        }
        assert_eq!([0, 1].map(|k| world.state(sleepers[k]).unwrap()), asleep);
    }

    // The contacts that began before the save still get their ends, and the upper cube still lies on the lower.
    world.remove_body(sleepers[0]).unwrap();
    world.step(TICK).unwrap();
    let count = |kind: EventKind, body: BodyId| {
        world.events().iter().filter(|event| event.kind == kind && [event.a, event.b].contains(&body)).count()
    };
    assert_eq!((count(ContactEnded, sleepers[0]), count(Woke, sleepers[1])), (2, 1));
}

/// The lift goes on to its target, and a ball that passes through everything goes on falling.
fn check_courses(mut world: World) {
    let lift = find(&world, |info| info.kind == BodyKind::Kinematic);
    let ghost = find(&world, |info| info.behaviour.on_impact == OnImpact::PassThrough);
    let start = world.time();
    for (time, lift_height) in [(start, 0.1 + 0.6 * start), (2.0, 1.0)] {
        world.advance_to(time).unwrap();
        let fallen = v(20.75, 3.0 - 0.5 * G * time * time, 0.75);
        assert!(world.pose(ghost).unwrap().position.distance(fallen) < 1e-9);
        assert!(world.pose(lift).unwrap().position.distance(v(-10.0, lift_height, 0.0)) < 1e-9);
    }
}
