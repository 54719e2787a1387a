//! What bodies that lie still add to a step.

use super::{Figures, observe::*, parts::*, timing::timed};
use crate::*;

const MOVING: usize = 16;
/// Long enough for every engine to put the still balls to sleep.
const SETTLING_FRAMES: usize = 120;

/// `count` balls lie on a floor, 1 m apart, and a few bounce along the edge of them. No poses are read.
pub fn resting<E: Engine>(s: &Settings, count: usize) -> Figures {
    let side = (count as f64).sqrt().ceil() as usize;
    let still =
        (0..count).map(|i| body(Shape::Ball(0.25), [(i / side) as f64, 0.25, (i % side) as f64], material(0.5, 0.3)));
    let bouncing = (0..MOVING).map(|i| body(Shape::Ball(0.25), [-1.0, 0.5 + 0.1 * i as f64, i as f64], ELASTIC));
    let bodies = still.chain(bouncing).chain([floor(400.0, ELASTIC)]).collect();
    let scene = Scene { gravity: G, sleep: true, bodies, ..Scene::default() };
    let mut engine = E::new(&scene, s);
    let mut play = |frames: usize| (0..frames).for_each(|_| engine.step(1.0 / 60.0));
    play(SETTLING_FRAMES);
    let frames = s.or("frames", 60_000.0);
    let (wall, cpu) = timed(|| play(frames as usize));
    let still = moving(&scene, &engine).filter(|(_, state)| norm(state.velocity) == 0.0).count();
    vec![("cpu_mean_ms", cpu / frames), ("wall_mean_ms", wall / frames), ("still", still as f64)]
}
