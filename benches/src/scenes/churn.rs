//! E1: adding and removing bodies.

use super::{Figures, parts::*, timing::timed};
use crate::*;

const ROUNDS: usize = 8;

/// In each round 10,000 crates are added one by one, take a step that is not timed, and are removed one by one.
pub fn crates<E: Engine>(s: &Settings) -> Figures {
    let stone = material(0.6, 0.0);
    let scene = Scene { gravity: G, sleep: true, bodies: vec![floor(100.0, stone)], ..Scene::default() };
    let crates: Vec<_> = lattice([50, 4, 50], 2.0, 1.0).map(|p| body(Shape::Cuboid([0.5; 3]), p, stone)).collect();
    let (mut engine, mut sums, mut left) = (E::new(&scene, s), [[0.0; 2]; 2], 0);
    for _ in 0..ROUNDS {
        let adding = timed(|| engine.add_alike(&crates, &scene, s));
        engine.step(1.0 / 60.0);
        let removing = timed(|| left += engine.remove_from(scene.bodies.len()) - scene.bodies.len());
        for (sum, (wall, cpu)) in sums.iter_mut().zip([adding, removing]) {
            *sum = [sum[0] + wall / ROUNDS as f64, sum[1] + cpu / ROUNDS as f64];
        }
    }
    let [adding, removing] = sums;
    vec![
        ("cpu_mean_ms", adding[1] + removing[1]),
        ("wall_mean_ms", adding[0] + removing[0]),
        ("cpu_adding_ms", adding[1]),
        ("left", left as f64),
    ]
}
