//! Scenes S1 to S7, and the planar P1 and P2. Only frames are timed.

use super::{
    Figures,
    observe::*,
    parts::{self, *},
    timing::*,
};
use crate::*;

fn elastic<E: Engine>(scene: Scene, s: &Settings, frames: usize) -> Figures {
    let mut trial = Trial::<E>::new(&scene, s);
    let start = kinetic_energy(&scene, &trial.engine);
    let mut figures = trial.measure(s, frames, |_| {});
    let deflected = moving(&scene, &trial.engine).filter(|(b, s)| distance(b.velocity, s.velocity) > 1e-3).count();
    figures.extend([
        ("energy_error", (kinetic_energy(&scene, &trial.engine) / start - 1.0).abs()),
        ("escaped", escaped(&scene, &trial.engine)),
        ("deflected", deflected as f64),
    ]);
    figures
}

pub fn gas<E: Engine>(s: &Settings, n: usize, frames: usize) -> Figures {
    elastic::<E>(parts::gas(n), s, frames)
}

/// 10,000 discs that cover a tenth of their box, as S1's balls fill a tenth of theirs.
pub fn planar_gas<E: Engine>(s: &Settings) -> Figures {
    const N: usize = 100;
    let pitch = (std::f64::consts::PI * 0.25 / 0.1).sqrt();
    let (half, mut rng) = (pitch * N as f64 / 2.0, Rng(1));
    let bodies = lattice([N, N, 1], pitch, pitch / 2.0 - half)
        .map(|p| {
            let [vx, vy, _] = rng.around([0.0; 3], 5.0);
            Body { velocity: [vx, vy, 0.0], ..body(Shape::Ball(0.5), p, ELASTIC) }
        })
        .chain((0..2).flat_map(|axis| walls(axis, half, half + 2.0, ELASTIC)))
        .collect();
    elastic::<E>(Scene { planar: true, bodies, ..Scene::default() }, s, 600)
}

/// `n` cubed asteroids, at the same density for any `n`.
pub fn asteroid_scene(n: usize) -> Scene {
    let mut rng = Rng(1);
    let bodies = lattice([n; 3], 30.0, -15.0 * (n - 1) as f64)
        .map(|p| {
            let position = rng.around(p, 10.0);
            let shape = Shape::Ball(0.5 + 4.5 * rng.unit().powi(3));
            Body { velocity: rng.around([0.0; 3], 10.0), ..body(shape, position, ELASTIC) }
        })
        .collect();
    Scene { bodies, ..Scene::default() }
}

pub fn asteroids<E: Engine>(s: &Settings, n: usize) -> Figures {
    elastic::<E>(asteroid_scene(n), s, 300)
}

pub fn pool_break<E: Engine>(s: &Settings) -> Figures {
    let (scene, hz) = (pool_table(s.flag("sleep", true)), s.or("hz", 60.0));
    let (mut breaks, mut wall, mut cpu) = (0.0, 0.0, 0.0);
    while cpu < 300.0 {
        let mut engine = E::new(&scene, s);
        let (w, c) =
            timed(|| if E::NEEDS_FRAMES { play_pool(&mut engine, hz, 10.0, |_, _| {}) } else { engine.step(10.0) });
        (breaks, wall, cpu) = (breaks + 1.0, wall + w, cpu + c);
    }
    // An untimed break, to see whether the rack really scatters.
    let mut engine = E::new(&scene, s);
    let start = kinetic_energy(&scene, &engine);
    let (mut after_impact, mut last, mut rise) = (f64::NAN, total_energy(&scene, &engine), 0.0);
    play_pool(&mut engine, hz, 10.0, |time, e| {
        if time < 0.2 + 0.5 / hz {
            after_impact = kinetic_energy(&scene, e) / start;
        }
        let now = total_energy(&scene, e);
        (rise, last) = (largest([rise, (now - last) / start]), now);
    });
    let scattered = moving(&scene, &engine).skip(1).filter(|(b, s)| distance(b.position, s.position) > 0.1).count();
    vec![
        ("cpu_mean_ms", cpu / breaks),
        ("wall_mean_ms", wall / breaks),
        ("breaks_per_cpu_s", 1e3 * breaks / cpu),
        ("energy_ratio_at_0.2s", after_impact),
        ("worst_energy_rise", rise),
        ("rack_balls_moved_10cm", scattered as f64),
        ("final_top_speed", largest(moving(&scene, &engine).map(|(_, s)| norm(s.velocity)))),
        ("escaped", escaped(&scene, &engine)),
    ]
}

fn rms_speed(scene: &Scene, engine: &impl Engine) -> f64 {
    let squares: Vec<_> = moving(scene, engine).map(|(_, s)| norm(s.velocity).powi(2)).collect();
    (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()
}

pub fn ball_pit<E: Engine>(s: &Settings) -> Figures {
    let (mut rng, plastic) = (Rng(1), material(0.5, 0.3));
    let bodies = lattice([20, 25, 20], 1.2, 1.0)
        .map(|p| body(Shape::Ball(0.5), rng.around(p, 0.05), plastic))
        .chain([floor(15.0, plastic)])
        .chain([0, 2].into_iter().flat_map(|axis| walls(axis, 12.5, 40.0, plastic)))
        .collect();
    let scene = Scene { gravity: G, bodies, ..Scene::default() };
    let mut trial = Trial::<E>::new(&scene, s);
    let mut figures = trial.measure(s, 600, |_| {});
    let p: Vec<_> = moving(&scene, &trial.engine).map(|(_, s)| s.position).collect();
    let overlap = largest((1..p.len()).map(|i| largest(p[..i].iter().map(|q| 1.0 - distance(p[i], *q)))));
    figures.extend([
        ("escaped", escaped(&scene, &trial.engine)),
        ("final_rms_speed", rms_speed(&scene, &trial.engine)),
        ("final_worst_overlap_mm", overlap * 1e3),
        ("final_mean_height_m", p.iter().map(|p| p[1]).sum::<f64>() / p.len() as f64),
    ]);
    figures
}

pub fn pyramid<E: Engine>(s: &Settings, planar: bool) -> Figures {
    let (base, stone) = (s.or("base", 60.0) as usize, material(0.6, 0.0));
    let bodies: Vec<_> = (0..base)
        .flat_map(|row| lattice([base - row, 1, 1], 1.0, 0.5 + row as f64))
        .map(|p| body(Shape::Cuboid([0.5; 3]), p, stone))
        .chain([floor(100.0, stone)])
        .collect();
    let top = bodies.len() - 2;
    let scene = Scene { gravity: G, planar, bodies, ..Scene::default() };
    let mut trial = Trial::<E>::new(&scene, s);
    let mut figures = trial.measure(s, 600, |_| {});
    let (from, to) = (scene.bodies[top].position, trial.engine.state(top).position);
    figures.extend([
        ("top_moved_m", distance(from, to)),
        ("top_sank_m", from[1] - to[1]),
        ("worst_cube_moved_m", largest(moving(&scene, &trial.engine).map(|(b, s)| distance(b.position, s.position)))),
        ("final_rms_speed", rms_speed(&scene, &trial.engine)),
    ]);
    figures
}

fn ground_height(x: f64, z: f64) -> f64 {
    0.5 * (0.3 * x).sin() * (0.3 * z).cos()
}

pub fn rubble_scene() -> Scene {
    let stone = material(0.6, 0.0);
    let shapes = [Shape::Cuboid([0.5; 3]), Shape::Capsule { radius: 0.3, half_segment: 0.5 }, Shape::Ball(0.5)];
    let bodies = (lattice([16; 3], 2.0, 3.0).zip(shapes.iter().cycle()))
        .map(|(p, shape)| body(shape.clone(), p, stone))
        .chain([terrain(100, 1.0, ground_height, stone)])
        .collect();
    Scene { gravity: G, bodies, ..Scene::default() }
}

pub fn rubble<E: Engine>(s: &Settings) -> Figures {
    let scene = rubble_scene();
    let mut trial = Trial::<E>::new(&scene, s);
    let mut figures = trial.measure(s, 600, |_| {});
    let (mut off_edge, mut under) = (0.0, 0.0);
    for (_, State { position: [x, y, z], .. }) in moving(&scene, &trial.engine) {
        if x.abs().max(z.abs()) > 50.0 {
            off_edge += 1.0;
        } else if y < ground_height(x, z) {
            under += 1.0;
        }
    }
    figures.extend([
        ("off_edge", off_edge),
        ("under_mesh", under),
        ("final_rms_speed", rms_speed(&scene, &trial.engine)),
    ]);
    figures
}

fn to_world(state: &State, v: V3) -> V3 {
    let cross = |a: V3, b: V3| [1, 2, 0].map(|i| a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);
    let [x, y, z, w] = state.rotation;
    let t = cross([x, y, z], v);
    let u = cross([x, y, z], t);
    [0, 1, 2].map(|i| state.position[i] + v[i] + 2.0 * (w * t[i] + u[i]))
}

/// The balls are 1 m apart, whatever their `radius`.
pub fn net<E: Engine>(s: &Settings, radius: f64) -> Figures {
    const N: usize = 60;
    let bodies = (lattice([N, 1, N], 1.0, 0.0).enumerate())
        .map(|(i, p)| Body { fixed: i < N, ..body(Shape::Ball(radius), p, Material::default()) })
        .collect();
    let mut joints = Vec::new();
    for b in N..N * N {
        joints.push(Joint { a: b - N, b, anchor: [0.5, 0.0, 0.0] });
        if b % N > 0 {
            joints.push(Joint { a: b - 1, b, anchor: [0.0, 0.0, 0.5] });
        }
    }
    let scene = Scene { gravity: G, no_collisions: true, bodies, joints, ..Scene::default() };
    let widest = |e: &E| {
        largest(
            scene
                .joints
                .iter()
                .map(|j| distance(to_world(&e.state(j.a), j.anchor), to_world(&e.state(j.b), j.anchor.map(|x| -x)))),
        )
    };
    let (mut trial, mut frame, mut worst) = (Trial::<E>::new(&scene, s), 0, 0.0);
    let mut figures = trial.measure(s, 600, |e| {
        frame += 1;
        if frame % 5 == 0 {
            worst = largest([worst, widest(e)]);
        }
    });
    figures.extend([("worst_joint_gap_m", worst), ("final_joint_gap_m", widest(&trial.engine))]);
    figures
}
