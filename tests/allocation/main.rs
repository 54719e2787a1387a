//! What the engine asks of the heap, counted for each test's own thread.

#![allow(clippy::disallowed_methods)]

#[allow(dead_code, unused_imports, reason = "shared with the cases, which use all of it")]
#[path = "../cases/support/mod.rs"]
mod support;

mod shortage;

use carom::rewind::{Prediction, TrialImpulse};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use support::*;

thread_local! {
    static CALLS: Cell<u64> = const { Cell::new(0) };
    static BYTES: Cell<isize> = const { Cell::new(0) };
    /// The most that may be held. Past it an allocation fails.
    static CEILING: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Counting;

// SAFETY: the system's allocator does all the work. The counters need no allocation and have no destructor.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if BYTES.get().saturating_add(layout.size() as isize) > CEILING.get() {
            return std::ptr::null_mut();
        }
        CALLS.set(CALLS.get() + 1);
        BYTES.set(BYTES.get() + layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Plays frames as a game does: a step, then every pose.
fn play(sim: &mut Sim, frames: u32) {
    for _ in 0..frames {
        sim.step(TICK).unwrap();
        sim.for_each_pose(|pose| assert!(pose.position.is_finite()));
    }
}

#[track_caller]
fn check_steady(mut sim: Sim, warming_seconds: u32) {
    play(&mut sim, 60 * warming_seconds);
    let (calls, work) = (CALLS.get(), sim.statistics().counters);
    assert!(calls > 0, "the allocator does not count");
    play(&mut sim, 120);
    assert_eq!(CALLS.get() - calls, 0, "allocations in 120 steady frames");
    assert_ne!(sim.statistics().counters, work, "the scene had stopped");
}

fn sleepless(material: Material, threads: u32) -> Sim {
    Sim::new(PLAIN, material, WorldDef { sleep: false, threads, ..WorldDef::default() })
}

#[test]
fn a_gas_does_not_allocate() {
    let mut sim = PLAIN.space(elastic());
    scenes::gas(&mut sim, 10);
    check_steady(sim, 20);
}

#[test]
fn a_gas_among_a_sensor_and_a_field_does_not_allocate() {
    let mut sim = PLAIN.earth(elastic());
    let (balls, _) = scenes::gas(&mut sim, 5);
    sim.add(cube(2.0).fixed().sensor());
    sim.add_field(balls[0], &Field { radius: 1.0, stiffness: 1e4, damping: 0.0 }).unwrap();
    check_steady(sim, 30);
}

#[test]
fn the_end_of_a_break_does_not_allocate() {
    let mut sim = PLAIN.earth(elastic());
    scenes::pool_break(&mut sim);
    check_steady(sim, 3);
}

#[test]
fn a_pit_does_not_allocate_on_one_thread_or_two() {
    for threads in [1, 2] {
        let mut sim = sleepless(Material::new(0.3, 0.5), threads);
        scenes::pit(&mut sim, 8, 8);
        check_steady(sim, 10);
    }
}

#[test]
fn a_pyramid_does_not_allocate() {
    let mut sim = sleepless(stone(), 1);
    scenes::pyramid(&mut sim, 10);
    check_steady(sim, 3);
}

#[test]
fn rubble_does_not_allocate() {
    let mut sim = sleepless(Material { rolling_resistance: 0.1, ..stone() }, 1);
    scenes::rubble(&mut sim, 5);
    check_steady(sim, 15);
}

#[test]
fn a_vehicle_that_circles_on_a_loose_slab_does_not_allocate_and_nor_does_rolling_it_back() {
    use carom::vehicle::{VehicleDef, VehicleInput, WheelDef};
    let mut sim = PLAIN.earth(stone());
    sim.add(floor());
    sim.add(cube(20.0).at(Vec3::Y * 20.0));
    let chassis = sim.add(cube(0.5).at(Vec3::Y * 41.0));
    let wheels = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| WheelDef::at(Vec3::new(x, -0.5, z)));
    let car = sim.add_vehicle(chassis, &VehicleDef::default(), &wheels).unwrap();
    sim.set_vehicle_input(car, &VehicleInput { throttle: 0.2, steering: 1.0, ..VehicleInput::default() }).unwrap();
    play(&mut sim, 120);
    let mut saved = carom::world::World::clone(&sim);
    let calls = CALLS.get();
    saved.copy_from(&sim);
    assert_eq!(sim.wheel_states(car).unwrap().filter(|wheel| wheel.load > 0.0).count(), 4);
    assert_eq!(CALLS.get(), calls);
    check_steady(sim, 1);
}

#[test]
fn a_net_does_not_allocate() {
    let mut sim = sleepless(stone(), 1);
    scenes::net(&mut sim, 10);
    check_steady(sim, 15);
}

#[test]
fn queries_and_a_character_do_not_allocate() {
    use carom::character::CharacterDef;
    use carom::query::{LinesDef, Query};
    let mut sim = sleepless(Material { rolling_resistance: 0.1, ..stone() }, 1);
    scenes::rubble(&mut sim, 4);
    let (walker, fallen) =
        (sim.add(capsule(0.3, 0.6).at(v(12.0, 2.0, 0.0)).kinematic()), sim.dynamic().next().unwrap());
    let brick = Query { shape: sim.shape_id(&cube(0.2).shape), ..Query::point(4.0 * Y) };
    play(&mut sim, 900);
    let (mut hits, mut contacts, mut calls) = (Vec::with_capacity(99), Vec::with_capacity(99), [0; 2]);
    for calls in &mut calls {
        let (before, mut rng) = (CALLS.get(), Rng(1));
        for frame in 0..20 {
            sim.move_character(walker, &CharacterDef::default(), v(f64::from(frame % 2) - 0.5, -9.0, 0.0), TICK)
                .unwrap();
            play(&mut sim, 1);
            for query in [
                Query::point(4.0 * Y),
                Query::ball(4.0 * Y, 0.2),
                brick,
                Query { half_extents: v(0.1, 0.2, 0.3), ..Query::point(4.0 * Y) },
            ]
            .iter()
            .cycle()
            .take(90)
            {
                assert!(sim.cast(query, rng.vector(1.0).with_y(-1.0), 50.0).unwrap().is_some());
                sim.cast_all(query, -Y, 50.0, &mut hits).unwrap();
            }
            sim.overlap(&brick, 5.0, &mut hits).unwrap();
            sim.nearest_point(&brick, 50.0).unwrap();
            sim.contacts(fallen, &brick.filter, &mut contacts).unwrap();
            sim.debug_lines(&LinesDef::default(), &mut |line| assert!(line.to.is_finite())).unwrap();
        }
        *calls = CALLS.get() - before;
    }
    assert!(calls[0] > 0 && calls[1] == 0, "allocations while cold and warm: {calls:?}");
}

#[test]
fn saving_and_restoring_do_not_allocate_once_warm() {
    let mut sim = sleepless(stone(), 1);
    scenes::rubble(&mut sim, 4);
    scenes::net(&mut sim, 4);
    let mut saved = [sim.world.clone(), sim.world.clone()];
    for copy in &mut saved {
        play(&mut sim, 90);
        copy.copy_from(&sim);
    }
    let mut spare = saved[1].clone();
    let mut shuffle = || {
        let before = CALLS.get();
        for copy in &saved {
            sim.copy_from(copy);
            spare.copy_from(&sim);
        }
        CALLS.get() - before
    };
    shuffle();
    assert_eq!(shuffle(), 0);
}

#[test]
fn predicting_and_drawing_a_shot_do_not_allocate_once_warm() {
    let mut sim = PLAIN.earth(elastic());
    let cue = scenes::pool_table(&mut sim, ball(POOL_RADIUS).at(v(-0.635, POOL_RADIUS, 0.0)))[0];
    sim.run_to(0.1);
    let mut prediction = Prediction::default();
    let mut aim = || {
        let before = CALLS.get();
        for side in [-0.2, 0.0, 0.01] {
            sim.predict(5.0, [TrialImpulse::new(cue, v(1.0, 0.0, side))], 0, &mut prediction).unwrap();
            assert!(prediction.line(cue, 1e-3).unwrap().count() > 2);
        }
        CALLS.get() - before
    };
    assert!(aim() > 0);
    aim();
    assert_eq!(aim(), 0);
}

#[test]
fn a_ball_takes_at_most_a_kibibyte() {
    // 21³ is a little over a power of two, where a vector that doubles wastes most.
    for side in [21, 25] {
        let before = BYTES.get();
        let mut sim = PLAIN.space(elastic());
        let count = scenes::gas(&mut sim, side).0.len();
        play(&mut sim, 60);
        at_most((BYTES.get() - before) as f64 / count as f64, 1024.0);
    }
}

#[test]
fn a_height_field_takes_ten_bytes_a_sample_and_its_edited_copy_shares_them() {
    let (mut sim, def) = (PLAIN.earth(stone()), height_field(1024, 1.0, |x, z| x.sin() * z.cos()).shape);
    let before = BYTES.get();
    let shape = sim.add_shape(&def).unwrap();
    let saved = sim.world.clone();
    sim.set_heights(shape, &carom::shape::Block::whole(8, 8), &[1.0; 64]).unwrap();
    at_most((BYTES.get() - before) as f64 / (1025.0 * 1025.0), 10.0);
    assert_ne!(saved.state_hash(), sim.state_hash());
}

#[test]
fn scaled_bodies_do_not_copy_their_mesh() {
    let mut sim = PLAIN.earth(stone());
    let def = BodyDef::new(sim.shape_id(&terrain(64, 1.0, |x, z| x.sin() * z.cos()).shape), sim.material_id(stone()));
    let before = BYTES.get();
    for factor in (2..102).map(f64::from) {
        sim.add_body(&BodyDef { kind: BodyKind::Static, scale: Some(v(factor, 1.0, -1.0)), ..def }).unwrap();
    }
    at_most((BYTES.get() - before) as f64 / 100.0, 2048.0);
}

#[test]
fn a_dropped_world_frees_all_that_it_took() {
    let [first, second] = [(); 2].map(|()| {
        let mut sim = PLAIN.earth(stone());
        scenes::rubble(&mut sim, 3);
        play(&mut sim, 120);
        drop(sim);
        BYTES.get()
    });
    // The first run leaves the thread's scratch space for meshes, which lasts as long as the thread.
    assert_eq!(second, first);
}
