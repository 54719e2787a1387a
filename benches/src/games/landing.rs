//! K24: how the cost of a landing grows with the fineness of the terrain.

use super::{model::*, parts::cuboid};
use crate::scenes::{Figures, parts::Rng, timing::timed};
use crate::{Engine, Settings};
use glam::dvec3;

/// The cost can differ tenfold from one draw of the bumps to the next, so one field would say little.
const FIELDS: u64 = 4;
/// In the one second that is played.
const FRAMES: f64 = 60.0;

/// A crate of 1 m falls 1.5 m on a field 10 m wide. The bumps shrink with the cells, so that the slopes stay the same.
fn scene(side: u32, seed: u64) -> Game {
    let (mut rng, spacing) = (Rng(seed), 10.0 / f64::from(side));
    let heights = (0..side * side).map(|_| rng.between(0.0, 0.01 * spacing)).collect();
    let field = Body::fixed(Shape::HeightField { side, spacing, heights }, dvec3(-5.0, 0.0, -5.0));
    let bodies = [field, Body::new(cuboid(0.5, 0.5, 0.5), 2.0 * Vec3::Y)];
    let bodies = bodies.map(|body| Body { friction: 0.5, restitution: 0.2, ..body }).into();
    Game { bodies, ..Game::new(FRAMES as usize) }
}

/// Plays the second in one call on each of several fields of `side` by `side` samples, and takes the mean.
pub fn landing<E: Engine>(s: &Settings, side: u32) -> Figures {
    let (mut wall, mut cpu, mut lowest) = (0.0, 0.0, f64::INFINITY);
    for seed in 1..=FIELDS {
        let mut world = E::load_game(&scene(side, seed), s);
        let (w, c) = timed(|| world.advance(1.0));
        (wall, cpu, lowest) = (wall + w, cpu + c, lowest.min(world.motion(1).position[1]));
    }
    let frames = FRAMES * FIELDS as f64;
    vec![("cpu_mean_ms", cpu / frames), ("wall_mean_ms", wall / frames), ("lowest_final_height_m", lowest)]
}
