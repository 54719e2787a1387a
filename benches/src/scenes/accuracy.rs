//! Scenes A1 to A9.

use super::{
    Figures,
    observe::*,
    parts::{self, *},
};
use crate::*;

fn weightless(bodies: Vec<Body>) -> Scene {
    Scene { bodies, ..Scene::default() }
}

/// Runs the scene, calling `watch` with the time after every step.
fn watched<E: Engine>(scene: &Scene, s: &Settings, seconds: f64, mut watch: impl FnMut(f64, &E)) -> E {
    let hz = s.or("hz", 60.0);
    let mut engine = E::new(scene, s);
    for frame in 1..=(seconds * hz).round() as usize {
        engine.step(1.0 / hz);
        watch(frame as f64 / hz, &engine);
    }
    engine
}

fn after<E: Engine>(scene: &Scene, s: &Settings, seconds: f64) -> E {
    watched(scene, s, seconds, |_, _| {})
}

pub fn bounce<E: Engine>(s: &Settings) -> Figures {
    let ball = Body { striker: true, ..body(Shape::Ball(0.1), [0.0, 2.1, 0.0], ELASTIC) };
    let scene = Scene { gravity: G, ..weightless(vec![ball, floor(10.0, ELASTIC)]) };
    let ratio = |e: &E| {
        let ball = e.state(0);
        (G * (ball.position[1] - 0.1) + 0.5 * norm(ball.velocity).powi(2)) / (G * 2.0)
    };
    let mut worst = 0.0;
    let end = watched(&scene, s, 60.0, |_, e| worst = largest([worst, (ratio(e) - 1.0).abs()]));
    vec![("energy_ratio", ratio(&end)), ("worst_energy_error", worst)]
}

pub fn cradle<E: Engine>(s: &Settings) -> Figures {
    let mut bodies = vec![ball(0.5, 1.0, [-2.0, 0.0, 0.0], 2.0, ELASTIC)];
    bodies.extend((0..5).map(|i| ball(0.5, 1.0, [i as f64, 0.0, 0.0], 0.0, ELASTIC)));
    let end: E = after(&weightless(bodies), s, 3.0);
    let v: Vec<_> = (0..6).map(|i| end.state(i).velocity[0]).collect();
    let error = largest(v.iter().zip([0.0, 0.0, 0.0, 0.0, 0.0, 2.0]).map(|(v, right)| (v - right).abs()));
    ["v0", "v1", "v2", "v3", "v4", "v5"].into_iter().zip(v).chain([("worst_error", error)]).collect()
}

/// `drift` is added to both balls' x velocity, and taken off again before judging.
pub fn cut<E: Engine>(s: &Settings, drift: f64) -> Figures {
    let r = POOL_RADIUS;
    let shots = s.or("shots", 20.0);
    let (mut angle, mut speed, mut misses) = (0.0, 0.0, 0.0);
    for k in 0..shots as usize {
        let cue = ball(r, 0.17, [-0.5 - 0.1 * k as f64 / shots, 0.0, r], 4.0 + drift, ELASTIC);
        let end: E = after(&weightless(vec![cue, ball(r, 0.17, [0.0; 3], drift, ELASTIC)]), s, 0.25);
        let [x, y, z] = end.state(1).velocity;
        let v = [x - drift, y, z];
        if norm(v) < 1e-3 {
            misses += 1.0;
            continue;
        }
        angle = largest([angle, ((-z).atan2(v[0]).to_degrees() - 30.0).abs()]);
        speed = largest([speed, (norm(v) / 12f64.sqrt() - 1.0).abs()]);
    }
    vec![("worst_angle_deg", angle), ("misses", misses), ("worst_speed_error", speed)]
}

pub fn gas<E: Engine>(s: &Settings) -> Figures {
    let scene = parts::gas(10);
    let start = kinetic_energy(&scene, &E::new(&scene, s));
    let end: E = after(&scene, s, 60.0);
    vec![("energy_ratio", kinetic_energy(&scene, &end) / start), ("escaped", escaped(&scene, &end))]
}

pub fn bullets<E: Engine>(s: &Settings) -> Figures {
    let half_gap = |k: usize| 5.0 + 0.05 * k as f64;
    let mass = 1000.0 * ball_volume(0.01);
    let bodies = (0..100)
        .flat_map(|k| [-1.0, 1.0].map(|x| ball(0.01, mass, [x * half_gap(k), 0.0, k as f64], -300.0 * x, ELASTIC)))
        .collect();
    let end: E = after(&weightless(bodies), s, 0.1);
    let (mut passed, mut rebounded, mut error) = (0, 0, 0.0);
    for k in 0..100 {
        let (a, b) = (end.state(2 * k), end.state(2 * k + 1));
        let (x, z) = (30.02 - half_gap(k), k as f64);
        passed += u32::from(a.position[0] > b.position[0]);
        rebounded += u32::from(a.velocity[0] < -297.0 && b.velocity[0] > 297.0);
        error = largest([error, distance(a.position, [-x, 0.0, z]), distance(b.position, [x, 0.0, z])]);
    }
    vec![("passed", passed.into()), ("rebounded", rebounded.into()), ("worst_position_error_m", error)]
}

pub fn rattle<E: Engine>(s: &Settings) -> Figures {
    let mut bodies = vec![ball(0.05, 1000.0 * ball_volume(0.05), [0.0; 3], 100.0, ELASTIC)];
    bodies.extend(walls(0, 0.15, 4.0, ELASTIC));
    let scene = weightless(bodies);
    let (mut rightwards, mut reversals, mut error) = (true, 0.0, 0.0);
    let end = watched(&scene, s, 1.0, |t, e: &E| {
        let ball = e.state(0);
        if ball.velocity[0].abs() > 1e-3 && (ball.velocity[0] > 0.0) != rightwards {
            rightwards = !rightwards;
            reversals += 1.0;
        }
        let exact = 0.1 - ((100.0 * t + 0.1) % 0.4 - 0.2).abs();
        error = largest([error, (ball.position[0] - exact).abs()]);
    });
    vec![
        ("reversals_seen", reversals),
        ("speed", norm(end.state(0).velocity)),
        ("worst_position_error_m", error),
        ("escaped", escaped(&scene, &end)),
    ]
}

pub fn tap<E: Engine>(s: &Settings) -> Figures {
    let bodies = [(-0.1, 0.2), (0.0, 0.0)].map(|(x, v)| ball(POOL_RADIUS, 0.17, [x, 0.0, 0.0], v, ELASTIC));
    let end: E = after(&weightless(bodies.into()), s, 1.0);
    vec![("v_cue", end.state(0).velocity[0]), ("v_object", end.state(1).velocity[0])]
}

pub fn frame_rate<E: Engine>(s: &Settings) -> Figures {
    let scene = pool_table(false);
    let ends = [30.0, 60.0, 144.0].map(|hz| {
        let mut engine = E::new(&scene, s);
        play_pool(&mut engine, hz, 10.0, |_, _| {});
        engine
    });
    let apart = |a: &E, b: &E| largest((0..16).map(|i| distance(a.state(i).position, b.state(i).position)));
    vec![
        ("largest_difference_m", largest([(0, 1), (0, 2), (1, 2)].map(|(a, b)| apart(&ends[a], &ends[b])))),
        ("escaped", ends.iter().map(|e| escaped(&scene, e)).sum()),
    ]
}

pub fn seams<E: Engine>(s: &Settings) -> Figures {
    let (r, green) = (0.02135, material(0.5, 0.5));
    let (vz, vx) = 17f64.to_radians().sin_cos();
    let ball = Body {
        velocity: [3.0 * vx, 0.0, 3.0 * vz],
        spin: [3.0 * vz / r, 0.0, -3.0 * vx / r],
        striker: true,
        ..body(Shape::Ball(r), [-7.4, r, -2.2], green)
    };
    let scene = Scene { gravity: G, ..weightless(vec![ball, terrain(80, 0.25, |_, _| 0.0, green)]) };
    let mut top = 0.0;
    let end = watched(&scene, s, 5.0, |_, e: &E| top = largest([top, e.state(0).position[1] - r])).state(0);
    let [vx, _, vz] = end.velocity;
    vec![
        ("largest_height_mm", top * 1e3),
        ("final_height_mm", (end.position[1] - r) * 1e3),
        ("heading_change_deg", vz.atan2(vx).to_degrees() - 17.0),
        ("speed_change_pct", (vx.hypot(vz) / 3.0 - 1.0) * 100.0),
    ]
}
