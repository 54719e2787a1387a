//! Plays a game scene, and times its frames.

use super::{model::Game, quality::Quality};
use crate::scenes::{Figures, timing::timed};
use crate::{Engine, Settings};

const DT: f64 = 1.0 / 60.0;

/// The mean, and the third-longest, so that two hiccups of the machine do not count.
fn mean_and_worst(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times.iter().sum::<f64>() / times.len() as f64, times[times.len().saturating_sub(3)])
}

pub fn play<E: Engine>(game: &Game, s: &Settings) -> Figures {
    let (mut world, mut quality) = (E::load_game(game, s), Quality::new(game));
    let (mut wall, mut cpu) = (Vec::new(), Vec::new());
    for frame in 0..s.or("frames", game.frames as f64) as usize {
        // The kicks come round again in a run that is longer than the scene.
        for kick in game.kicks.iter().filter(|kick| kick.frame == frame % game.frames) {
            world.set_velocity(kick.body, kick.velocity);
        }
        let (w, c) = timed(|| {
            world.advance(DT);
            if game.reads_poses {
                world.copy_poses();
            }
        });
        wall.push(w);
        cpu.push(c);
        quality.watch(&*world, frame, DT);
    }
    let ((cpu_mean, cpu_worst), (wall_mean, wall_worst)) = (mean_and_worst(cpu), mean_and_worst(wall));
    let mut figures = vec![
        ("cpu_mean_ms", cpu_mean),
        ("cpu_worst_ms", cpu_worst),
        ("wall_mean_ms", wall_mean),
        ("wall_worst_ms", wall_worst),
    ];
    figures.extend(quality.figures(&*world));
    figures
}
