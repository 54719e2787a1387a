//! One scene gives one hash, here and in every other language and build.
//!
//! After a change to the engine's results: `CAROM_REWRITE=1 cargo test --test rewind golden`.

use crate::everything::{END, FULL_PILE, Scene};
use crate::support::*;
use carom::math::lanes::Simd;

/// Both worlds' state hashes, and the checksums of their snapshots, which also cover the caches.
fn hash(settings: WorldDef, rate: f64) -> String {
    let mut scene = Scene::new(settings, FULL_PILE);
    scene.play(rate, END, |_| {});
    let hashes = [scene.space, scene.plane]
        .map(|world| world.state_hash() ^ u64::from_le_bytes(*world.save().unwrap().last_chunk().unwrap()));
    format!("{:016x}\n", hashes[0] ^ hashes[1])
}

#[test]
fn every_frame_rate_thread_count_and_simd_level_gives_the_golden_hash() {
    let (file, plain) = (crate::data_file("golden.txt"), WorldDef::default());
    if crate::is_rewriting() {
        std::fs::write(&file, hash(plain, 60.0)).unwrap();
    }
    let golden = std::fs::read_to_string(file).unwrap();
    for rate in [60.0, 2.0, 30.0, 144.0] {
        assert_eq!(hash(plain, rate), golden, "at {rate} Hz; see tests/data/README.md");
    }
    for threads in [2, 4] {
        assert_eq!(hash(WorldDef { threads, ..plain }, 60.0), golden, "on {threads} threads");
    }
    for simd in [Simd::Sse2, Simd::Avx2, Simd::Avx512, Simd::Neon].into_iter().filter(|simd| simd.level().is_ok()) {
        assert_eq!(hash(WorldDef { simd, ..plain }, 60.0), golden, "with {simd:?}");
    }
}

#[test]
fn the_scene_raises_every_kind_of_event_and_has_bodies_in_every_mode() {
    let (mut scene, mut kinds, mut modes) = (Scene::new(WorldDef::default(), FULL_PILE), 0_u32, [0; 4]);
    scene.play(60.0, END, |scene| {
        kinds = scene.space.events().iter().fold(kinds, |kinds, event| kinds | 1 << event.kind as u32);
        let all = scene.space.statistics();
        modes = [modes[0] | all.free, modes[1] | all.supported, modes[2] | all.held, modes[3] | all.resting];
    });
    assert_eq!(kinds, (2 << EventKind::Vanished as u32) - 1, "{kinds:b}");
    assert!(!modes.contains(&0), "{modes:?}");
}
