//! Seeded random scenes that mix every shape, material, joint and edit, at every scale.
//!
//! `CAROM_SOAK=N` runs until there have been N impacts, instead of the quick slice. `CAROM_SEED=S` starts from seed S, so
//! processes that start far apart share a run. `CAROM_SEED=S CAROM_SOAK=0` plays that scene alone.

#![allow(clippy::disallowed_methods)]

mod edits;
mod finds;
mod laws;
mod links;
#[path = "../cases/support/random.rs"]
#[allow(dead_code)]
mod random;
mod scene;
mod shapes;

use carom::math::{Quat, Vec3};
use laws::Laws;
use random::Rng;
use scene::Scene;
use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::time::Instant;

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

#[test]
fn random_scenes_keep_the_laws() {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<f64>().expect("a number") as u64);
    let (wanted, first) = (setting("CAROM_SOAK"), setting("CAROM_SEED").unwrap_or(0));
    let (mut all, mut kinds, mut faults) = (Tally::default(), BTreeMap::<_, Tally>::new(), Vec::new());
    while wanted.map_or(all.scenes < QUICK, |wanted| all.scenes == 0 || all.impacts < wanted) {
        let (seed, start) = (first + all.scenes, Instant::now());
        let mut scene = Scene::new(seed);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(&mut scene)));
        if let Err(fault) = outcome.unwrap_or_else(|_| Err("a panic".into())) {
            println!("seed {seed}, {fault} ({scene})");
            faults.push(seed);
        }
        let (impacts, seconds) = (scene.world.statistics().counters.impacts, start.elapsed().as_secs_f64());
        for tally in [&mut all, kinds.entry(scene.kind()).or_default()] {
            (tally.scenes, tally.impacts) = (tally.scenes + 1, tally.impacts + impacts);
            tally.seconds += seconds;
        }
    }
    for (kind, Tally { scenes, impacts, seconds }) in kinds.into_iter().chain([("all", all)]) {
        println!("{kind:>16}: {scenes:6} scenes {impacts:10} impacts {seconds:7.1} s");
    }
    assert!(faults.is_empty(), "these seeds failed: {faults:?}");
}
