//! Scenes C1 to C4: casts into S6's rubble once it has settled, and across S2's asteroids.

use super::{
    Figures,
    observe::*,
    parts::Rng,
    speed::{asteroid_scene, rubble_scene},
    timing::timed,
};
use crate::*;

const SETTLING_FRAMES: f64 = 600.0;
/// Longer than the way from any origin to the ground, in m.
const LENGTH: f64 = 150.0;

/// An origin and a unit direction. Every other cast looks down from above the pile, and the rest look across it from
/// the height of an eye. Each is aimed at a point under the ground.
fn aim(rng: &mut Rng, index: usize) -> (V3, V3) {
    let ([x, y, z], bearing) = (rng.around([0.0; 3], 1.0), std::f64::consts::TAU * rng.unit());
    let origin = if index.is_multiple_of(2) {
        [30.0 * x, 15.0 + 5.0 * y, 30.0 * z]
    } else {
        [45.0 * bearing.cos(), 2.5, 45.0 * bearing.sin()]
    };
    let [x, _, z] = rng.around([0.0; 3], 25.0);
    towards(origin, [x, -1.0, z])
}

fn towards(origin: V3, target: V3) -> (V3, V3) {
    (origin, [0, 1, 2].map(|axis| (target[axis] - origin[axis]) / distance(origin, target)))
}

pub fn into_rubble<E: Engine>(s: &Settings, radius: f64, count: usize) -> Figures {
    let (mut engine, mut rng) = (E::new(&rubble_scene(), s), Rng(1));
    (0..s.or("settle", SETTLING_FRAMES) as usize).for_each(|_| engine.step(1.0 / 60.0));
    measure(engine, s, count, radius, LENGTH, |_, index| aim(&mut rng, index))
}

/// One ray a frame, from anywhere in the field to any asteroid.
pub fn across_asteroids<E: Engine>(s: &Settings) -> Figures {
    let (scene, mut rng) = (asteroid_scene(46), Rng(2));
    measure(E::new(&scene, s), s, 1, 0.0, 3000.0, |engine, _| {
        let target = engine.state((rng.unit() * scene.bodies.len() as f64) as usize).position;
        towards(rng.around([0.0; 3], 675.0), target)
    })
}

/// Each frame is a step, which is not timed, and `count` casts, which are.
fn measure<E: Engine>(
    mut engine: E,
    s: &Settings,
    count: usize,
    radius: f64,
    length: f64,
    mut aim: impl FnMut(&E, usize) -> (V3, V3),
) -> Figures {
    let (frames, count) = (s.or("frames", 30.0), s.or("casts", count as f64) as usize);
    let (mut times, mut misses, mut travelled) = (Vec::new(), 0.0, 0.0);
    for _ in 0..frames as usize {
        engine.step(1.0 / 60.0);
        let casts: Vec<_> = (0..count).map(|index| aim(&engine, index)).collect();
        times.push(timed(|| {
            for &(origin, direction) in &casts {
                match engine.cast(origin, direction, radius, length) {
                    Some(distance) => travelled += distance,
                    None => misses += 1.0,
                }
            }
        }));
    }
    let (wall, cpu): (Vec<_>, Vec<_>) = times.into_iter().unzip();
    vec![
        ("cpu_mean_ms", cpu.iter().sum::<f64>() / frames),
        ("cpu_first_ms", cpu[0]),
        ("cpu_worst_after_first_ms", largest(cpu[1..].iter().copied())),
        ("wall_mean_ms", wall.iter().sum::<f64>() / frames),
        ("wall_first_ms", wall[0]),
        ("wall_worst_after_first_ms", largest(wall[1..].iter().copied())),
        ("misses", misses),
        ("mean_distance_m", travelled / (frames * count as f64 - misses)),
    ]
}
