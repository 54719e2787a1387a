//! Seeded random scenes. `random_scenes` mix every shape, material, joint and edit, at every scale. `ordinary_scenes`
//! are what games are made of, with default settings, and each is played at rest and in uniform motion.
//!
//! `CAROM_SOAK=N` runs until there have been N impacts, instead of the quick slice. `CAROM_SEED=S` starts from seed S,
//! so processes that start far apart share a run. `CAROM_SEED=S CAROM_SOAK=0` plays that scene alone. Both apply to
//! either sort, so name the one that you want. Ordinary scenes have far fewer impacts, and need a smaller N:
//!
//! ```sh
//! CAROM_SOAK=1e5 cargo test --release --test soak -- --nocapture ordinary_scenes
//! CAROM_SEED=42 CAROM_SOAK=0 cargo test --test soak -- --nocapture ordinary_scenes
//! ```

#![allow(clippy::disallowed_methods)]

mod edits;
mod finds;
mod laws;
mod links;
mod ordinary;
mod scene;
mod shapes;
#[allow(dead_code, unused_imports, reason = "shared with the cases, which use all of it")]
#[path = "../cases/support/mod.rs"]
mod support;

use laws::Laws;
use scene::Scene;
use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::time::Instant;
use support::Rng;

/// Scenes in the quick slice.
const QUICK: u64 = 50;
const FRAMES: usize = 120;

impl Rng {
    fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    /// Spread evenly over the orders of magnitude.
    fn magnitude(&mut self, low: f64, high: f64) -> f64 {
        self.between(low.ln(), high.ln()).exp()
    }
}

/// What the scenes of one kind came to.
#[derive(Clone, Copy, Default)]
struct Tally {
    scenes: u64,
    impacts: u64,
    seconds: f64,
}

/// Returns the first law that the scene breaks.
fn play(scene: &mut Scene) -> Result<(), String> {
    let mut laws = Laws::new(scene);
    for frame in 0..FRAMES {
        if scene.is_edited && scene.rng.chance(0.2) {
            laws.allow_for(scene, edits::edit);
        }
        scene.world.step(1.0 / 60.0).unwrap();
        laws.check(scene).map_err(|fault| format!("frame {frame}: {fault}"))?;
    }
    Ok(())
}

/// What playing one seed came to.
struct Outcome {
    kind: &'static str,
    impacts: u64,
    /// The first law that was broken, and a description of the scene.
    fault: Option<String>,
}

/// Counts a panic as a broken law, so that its seed is named and the run goes on.
fn guarded(play: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(play)).unwrap_or_else(|_| Err("a panic".into()))
}

/// Plays the seeds that the environment asks for, or else `quick` of them.
fn soak(quick: u64, play_seed: impl Fn(u64) -> Outcome) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<f64>().expect("a number") as u64);
    let (wanted, first) = (setting("CAROM_SOAK"), setting("CAROM_SEED").unwrap_or(0));
    let (mut all, mut kinds, mut faults) = (Tally::default(), BTreeMap::<_, Tally>::new(), Vec::new());
    while wanted.map_or(all.scenes < quick, |wanted| all.scenes == 0 || all.impacts < wanted) {
        let (seed, start) = (first + all.scenes, Instant::now());
        let Outcome { kind, impacts, fault } = play_seed(seed);
        if let Some(fault) = fault {
            println!("seed {seed}, {fault}");
            faults.push(seed);
        }
        let seconds = start.elapsed().as_secs_f64();
        for tally in [&mut all, kinds.entry(kind).or_default()] {
            (tally.scenes, tally.impacts) = (tally.scenes + 1, tally.impacts + impacts);
            tally.seconds += seconds;
        }
    }
    for (kind, Tally { scenes, impacts, seconds }) in kinds.into_iter().chain([("all", all)]) {
        println!("{kind:>16}: {scenes:6} scenes {impacts:10} impacts {seconds:7.1} s");
    }
    assert!(faults.is_empty(), "these seeds failed: {faults:?}");
}

#[test]
fn random_scenes_keep_the_laws() {
    soak(QUICK, |seed| {
        let mut scene = Scene::new(seed);
        let fault = guarded(|| play(&mut scene)).err().map(|fault| format!("{fault} ({scene})"));
        Outcome { kind: scene.kind(), impacts: scene.world.statistics().counters.impacts, fault }
    });
}

#[test]
fn fast_thin_and_tiny_bodies_stay_in_their_room() {
    let kinds: [(&str, &[u64]); 6] = [
        ("a rod that spins about its own axis", &[594, 655, 1463, 23266]),
        ("a shot into a corner between slabs", &[415, 1856]),
        ("a shot at a wall that another hides", &[12073, 23655, 24431]),
        ("a point that skims, creeps or is knocked along a face", &[222, 411, 363, 2914, 12891]),
        ("a landing in a stiff field", &[11520, 14598]),
        ("a box that whirls in a pile", &[25075]),
    ];
    for (kind, seeds) in kinds {
        seeds.iter().for_each(|&seed| assert_eq!(play(&mut Scene::new(seed)), Ok(()), "{kind}, seed {seed}"));
    }
}

#[test]
fn linkages_and_fields_gain_no_energy() {
    for seed in [1964, 11888, 26657, 40269, 50247, 50624, 61495] {
        assert_eq!(play(&mut Scene::new(seed)), Ok(()), "seed {seed}");
    }
}

#[test]
fn ordinary_scenes_keep_the_laws_at_rest_and_in_uniform_motion() {
    soak(ordinary::QUICK, ordinary::play_seed);
}

/// In one a card rocks from corner to corner as it lands on a mesh. In the other a heavy ball crushes a coin.
#[test]
fn litter_stays_on_its_ground_without_the_last_resort() {
    assert_eq!([1921, 137].map(|seed| ordinary::play_seed(seed).fault), [None, None]);
}

#[test]
fn crate_that_leans_on_a_book_comes_to_rest() {
    assert_eq!(ordinary::play_seed(143).fault, None);
}

#[test]
fn card_that_a_heavy_ball_crushes_stays_on_moving_ground() {
    assert_eq!(ordinary::play_seed(5021).fault, None);
}

#[test]
fn litter_and_furniture_come_to_rest_apart() {
    let kinds: [(&str, &[u64]); 5] = [
        ("a matchbox on a card's corner", &[110189, 4049]),
        ("a tilted card that is crushed", &[3029, 4333]),
        ("a matchbox that is pinched under a crate", &[501293]),
        ("a blow on furniture in a pile", &[270142, 5506]),
        ("a rock that overhangs a crate on a platform", &[250019]),
    ];
    for (kind, seeds) in kinds {
        seeds.iter().for_each(|&seed| assert_eq!(ordinary::play_seed(seed).fault, None, "{kind}, seed {seed}"));
    }
}
