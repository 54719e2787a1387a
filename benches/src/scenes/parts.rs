//! Building blocks, and the scenes that accuracy and speed runs share.

use super::observe::norm;
use crate::*;

pub const POOL_RADIUS: f64 = 0.028575;
pub const ELASTIC: Material = material(0.0, 1.0);

pub const fn material(friction: f64, restitution: f64) -> Material {
    Material { friction, restitution, rolling: 0.0 }
}

/// SplitMix64.
pub struct Rng(pub u64);

impl Rng {
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Adds a draw from [-limit, limit] to x, y and z in turn.
    pub fn around(&mut self, centre: V3, limit: f64) -> V3 {
        centre.map(|c| c + limit * (2.0 * self.unit() - 1.0))
    }
}

pub fn ball_volume(r: f64) -> f64 {
    4.0 / 3.0 * std::f64::consts::PI * r.powi(3)
}

pub fn body(shape: Shape, position: V3, material: Material) -> Body {
    let fixed = matches!(shape, Shape::Wall { .. } | Shape::Mesh { .. });
    let (velocity, spin) = ([0.0; 3], [0.0; 3]);
    Body { shape, material, density: 1000.0, position, velocity, spin, fixed, striker: false }
}

/// A ball moving along x; it is a striker if it moves towards +x.
pub fn ball(r: f64, mass: f64, position: V3, vx: f64, material: Material) -> Body {
    Body {
        density: mass / ball_volume(r),
        velocity: [vx, 0.0, 0.0],
        striker: vx > 0.0,
        ..body(Shape::Ball(r), position, material)
    }
}

pub fn floor(half_size: f64, material: Material) -> Body {
    body(Shape::Wall { axis: 1, sign: 1.0, half_size }, [0.0; 3], material)
}

/// Two facing walls, `half_gap` either side of the origin.
pub fn walls(axis: usize, half_gap: f64, half_size: f64, material: Material) -> [Body; 2] {
    [1.0, -1.0].map(|sign| {
        let mut position = [0.0; 3];
        position[axis] = -sign * half_gap;
        body(Shape::Wall { axis, sign, half_size }, position, material)
    })
}

/// Centred in x and z, lowest layer at `y0`; x is the outer loop and z the inner.
pub fn lattice([nx, ny, nz]: [usize; 3], pitch: f64, y0: f64) -> impl Iterator<Item = V3> {
    let centred = move |i: usize, n: usize| (i as f64 - (n - 1) as f64 / 2.0) * pitch;
    (0..nx * ny * nz).map(move |i| [centred(i / (ny * nz), nx), y0 + (i / nz % ny) as f64 * pitch, centred(i % nz, nz)])
}

/// `n` x `n` squares centred on the origin, facing up.
pub fn terrain(n: u32, pitch: f64, height: fn(f64, f64) -> f64, material: Material) -> Body {
    let side = n as usize + 1;
    let vertices = lattice([side, 1, side], pitch, 0.0).map(|[x, _, z]| [x, height(x, z), z]).collect();
    let triangles = (0..n * n)
        .map(|cell| cell / n * (n + 1) + cell % n)
        .flat_map(|v| [[v, v + 1, v + n + 2], [v, v + n + 2, v + n + 1]])
        .collect();
    body(Shape::Mesh { vertices, triangles }, [0.0; 3], material)
}

pub fn gas(n: usize) -> Scene {
    let pitch = (ball_volume(0.5) / 0.1).cbrt();
    let half = pitch * n as f64 / 2.0;
    let mut rng = Rng(1);
    let bodies = lattice([n; 3], pitch, pitch / 2.0 - half)
        .map(|p| Body { velocity: rng.around([0.0; 3], 5.0), ..body(Shape::Ball(0.5), p, ELASTIC) })
        .chain((0..3).flat_map(|axis| walls(axis, half, half + 2.0, ELASTIC)))
        .collect();
    Scene { bodies, ..Scene::default() }
}

const CLOTH: Material = Material { friction: 0.2, restitution: 0.0, rolling: 0.01 };

/// The cue ball is body 0 and the rack is bodies 1 to 15.
pub fn pool_table(sleep: bool) -> Scene {
    let (r, pitch) = (POOL_RADIUS, 2.0 * POOL_RADIUS + 1e-4);
    let (resin, cushion) = (material(0.05, 0.95), material(0.2, 0.8));
    let mut bodies = vec![ball(r, 0.17, [-0.635, r, 0.002], 8.0, resin)];
    for row in 0..5 {
        for i in 0..=row {
            let x = 0.635 + row as f64 * pitch * 0.75f64.sqrt();
            bodies.push(ball(r, 0.17, [x, r, (i as f64 - row as f64 / 2.0) * pitch], 0.0, resin));
        }
    }
    bodies.push(floor(4.0, CLOTH));
    bodies.extend(walls(0, 1.27, 4.0, cushion));
    bodies.extend(walls(2, 0.635, 4.0, cushion));
    Scene { gravity: G, sleep, bodies, ..Scene::default() }
}

/// Plays the table's first `seconds` frame by frame, calling `watch` with the time after each step.
pub fn play_pool<E: Engine>(engine: &mut E, hz: f64, seconds: f64, mut watch: impl FnMut(f64, &E)) {
    let spin_loss = 2.5 * CLOTH.rolling * G / (POOL_RADIUS * hz);
    for frame in 1..=(seconds * hz).round() as usize {
        engine.step_to(frame as f64 / hz, 1.0 / hz);
        watch(frame as f64 / hz, engine);
        if E::HAS_ROLLING_RESISTANCE {
            continue;
        }
        for i in 0..16 {
            let State { position, spin, .. } = engine.state(i);
            let rate = norm(spin);
            if rate > 0.0 && position[1] < POOL_RADIUS + 1e-3 {
                engine.set_spin(i, spin.map(|w| w * (1.0 - spin_loss / rate).max(0.0)));
            }
        }
    }
}
