//! Plays a game scene, and times its frames.

use super::{model::*, quality::Quality};
use crate::scenes::{Figures, timing::*};
use crate::{Engine, Settings};

const DT: f64 = 1.0 / 60.0;

/// The mean, and the third-longest, so that two hiccups of the machine do not count.
fn mean_and_worst(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times.iter().sum::<f64>() / times.len() as f64, times[times.len().saturating_sub(3)])
}

pub fn play<E: Engine>(game: &Game, s: &Settings) -> Figures {
    let (mut quality, mib_before) = (Quality::new(game), status_mib("RssAnon:"));
    let mut world = E::load_game(game, s);
    let (mut wall, mut cpu) = (Vec::new(), Vec::new());
    for frame in 0..s.or("frames", game.frames as f64) as usize {
        // The kicks come round again in a run that is longer than the scene.
        for kick in game.kicks.iter().filter(|kick| kick.frame == frame % game.frames) {
            world.set_velocity(kick.body, kick.velocity);
        }
        let sway = |&body: &usize| {
            let swing = (4.0 * DT * frame as f64 + (body / 16) as f64).sin();
            (body, game.bodies[body].position + 0.4 * swing * Vec3::Z, Quat::from_rotation_x(swing))
        };
        let targets: Vec<_> = game.animated.iter().map(sway).collect();
        let (w, c) = timed(|| {
            targets.iter().for_each(|&(body, position, rotation)| world.send(body, position, rotation, DT));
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
        // The pages of the program itself are left out.
        ("engine_mib", status_mib("VmHWM:") - status_mib("RssFile:") - mib_before),
    ];
    figures.extend(quality.figures(&*world));
    figures
}
