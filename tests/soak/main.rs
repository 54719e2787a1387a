//! Seeded random scenes that mix every shape, material, joint and edit, at every scale.
//!
//! `CAROM_SOAK=N` runs until there have been N impacts, instead of the quick slice. `CAROM_SEED=S` starts from seed S.

#![allow(clippy::disallowed_methods)]

mod edits;
mod laws;
#[path = "../cases/support/random.rs"]
#[allow(dead_code)]
mod random;
mod scene;

use carom::math::{Quat, Vec3};
use laws::Laws;
use random::Rng;
use scene::Scene;
use std::f64::consts::PI;

/// Scenes in the quick slice.
const QUICK: u64 = 150;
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

/// Plays one scene. Returns its impacts, or the first law that it broke.
fn play(seed: u64) -> Result<u64, String> {
    let mut scene = Scene::new(seed);
    let mut laws = Laws::new(&scene);
    for frame in 0..FRAMES {
        if scene.is_edited && scene.rng.chance(0.2) {
            edits::edit(&mut scene);
            laws = Laws::new(&scene);
        }
        scene.world.step(1.0 / 60.0).unwrap();
        laws.check(&scene).map_err(|fault| format!("seed {seed}, frame {frame}: {fault} ({scene})"))?;
    }
    Ok(scene.world.statistics().counters.impacts)
}

#[test]
fn random_scenes_keep_the_laws() {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<f64>().expect("a number") as u64);
    let (wanted, first) = (setting("CAROM_SOAK"), setting("CAROM_SEED").unwrap_or(0));
    let (mut impacts, mut scenes, mut faults) = (0, 0, Vec::new());
    while wanted.map_or(scenes < QUICK, |wanted| scenes == 0 || impacts < wanted) {
        let seed = first + scenes;
        match std::panic::catch_unwind(|| play(seed)).unwrap_or_else(|_| Err(format!("seed {seed} panicked"))) {
            Ok(count) => impacts += count,
            Err(fault) => {
                println!("{fault}");
                faults.push(seed);
            }
        }
        scenes += 1;
    }
    println!("{scenes} scenes, {impacts} impacts");
    assert!(faults.is_empty(), "these seeds failed: {faults:?}");
}
