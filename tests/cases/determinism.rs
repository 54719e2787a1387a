//! One result for every frame rate, thread count and SIMD level.

use crate::support::*;
use carom::math::lanes::Simd;

/// A name, a restitution, and what adds the bodies.
type Scene = (&'static str, f64, fn(&mut Sim));

/// Each is large enough to fill SIMD lanes, and the pit to be shared between threads.
const SCENES: [Scene; 6] = [
    ("gas", 1.0, |sim| drop(scenes::gas(sim, 6))),
    ("break", 0.5, |sim| drop(scenes::pool_break(sim))),
    ("pit", 0.3, |sim| drop(scenes::pit(sim, 14, 6))),
    ("pyramid", 0.0, |sim| drop(scenes::pyramid(sim, 16))),
    ("rubble", 0.2, |sim| scenes::rubble(sim, 5)),
    ("net", 0.0, |sim| scenes::net(sim, 20)),
];

/// Plays frames by `advance_to`.
fn play(sim: &mut Sim, hz: u32, seconds: u32) {
    sim.variant.dt = f64::INFINITY;
    (1..=hz * seconds).for_each(|frame| sim.run_to(f64::from(frame) / f64::from(hz)));
}

/// Runs each scene with each pair of settings and frame rate, and compares it with the defaults at 60 Hz.
fn check_same_bits(others: &[(WorldDef, u32)]) {
    for (name, restitution, build) in SCENES {
        let run = |&(def, hz): &(WorldDef, u32)| {
            println!("{name} at {hz} Hz on {} threads with {:?}", def.threads, def.simd);
            let mut sim = Sim::new(PLAIN, Material::new(restitution, 0.5), def);
            build(&mut sim);
            play(&mut sim, hz, 2);
            sim
        };
        let usual = run(&(WorldDef::default(), 60));
        others.iter().for_each(|other| same_bits(&usual, &run(other)));
    }
}

/// A8
#[test]
fn a_break_has_the_same_bits_at_any_frame_rate() {
    let [first, others @ ..] = [30, 60, 144, 1].map(|hz| {
        let mut sim = PLAIN.earth(elastic());
        scenes::pool_break(&mut sim);
        play(&mut sim, hz, 10);
        sim
    });
    assert!(first.hits.len() > 20);
    others.iter().for_each(|other| same_bits(&first, other));
}

#[test]
fn every_scene_has_the_same_bits_at_any_frame_rate() {
    check_same_bits(&[1, 144].map(|hz| (WorldDef::default(), hz)));
}

#[test]
fn every_scene_has_the_same_bits_on_any_number_of_threads() {
    check_same_bits(&[2, 4].map(|threads| (WorldDef { threads, ..WorldDef::default() }, 60)));
}

#[test]
fn every_scene_has_the_same_bits_at_each_simd_level() {
    let levels = [Simd::Sse2, Simd::Avx2, Simd::Avx512, Simd::Neon].into_iter().filter(|simd| simd.level().is_ok());
    check_same_bits(&levels.map(|simd| (WorldDef { simd, ..WorldDef::default() }, 60)).collect::<Vec<_>>());
}

#[test]
fn repeated_steps_stay_on_the_grid_of_ticks() {
    let mut sim = PLAIN.earth(elastic());
    (0..36_000).for_each(|_| sim.step(TICK).unwrap());
    assert_eq!(sim.time(), 600.0);
}
