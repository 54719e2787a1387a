//! Figures read from a running scene.

use super::parts::ball_volume;
use crate::*;

pub fn norm(v: V3) -> f64 {
    v.iter().map(|x| x * x).sum::<f64>().sqrt()
}

pub fn distance(a: V3, b: V3) -> f64 {
    norm([0, 1, 2].map(|i| a[i] - b[i]))
}

/// Like `f64::max` over all values, but a NaN is kept.
pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, |a, b| if b > a || b.is_nan() { b } else { a })
}

/// Each moving body's definition and present state.
pub fn moving<'a>(scene: &'a Scene, engine: &'a impl Engine) -> impl Iterator<Item = (&'a Body, State)> {
    scene.bodies.iter().enumerate().filter(|(_, b)| !b.fixed).map(|(i, b)| (b, engine.state(i)))
}

/// Kinetic energy of the scene's balls, spin included.
pub fn kinetic_energy(scene: &Scene, engine: &impl Engine) -> f64 {
    moving(scene, engine)
        .map(|(body, state)| {
            let Shape::Ball(r) = body.shape else { return 0.0 };
            let (size, inertia) =
                if scene.planar { (std::f64::consts::PI * r * r, 0.5) } else { (ball_volume(r), 0.4) };
            let mass = body.density * size;
            0.5 * mass * (norm(state.velocity).powi(2) + inertia * (r * norm(state.spin)).powi(2))
        })
        .sum()
}

/// Kinetic and potential energy of the balls of a scene that is not planar.
pub fn total_energy(scene: &Scene, engine: &impl Engine) -> f64 {
    let potential = moving(scene, engine).map(|(body, state)| {
        let Shape::Ball(r) = body.shape else { return 0.0 };
        body.density * ball_volume(r) * scene.gravity * state.position[1]
    });
    kinetic_energy(scene, engine) + potential.sum::<f64>()
}

/// How many centres lie behind one of the scene's walls.
pub fn escaped(scene: &Scene, engine: &impl Engine) -> f64 {
    let walls: Vec<_> = (scene.bodies.iter())
        .filter_map(|b| match b.shape {
            Shape::Wall { axis, sign, .. } => Some((axis, sign, b.position[axis])),
            _ => None,
        })
        .collect();
    moving(scene, engine)
        .filter(|(_, s)| !walls.iter().all(|&(axis, sign, at)| sign * (s.position[axis] - at) >= 0.0))
        .count() as f64
}
