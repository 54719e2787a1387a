//! Scenes that several tests share. They are the benchmark's, at any size.

use super::*;

/// Centred in x and z, with its lowest layer at `y0`.
pub fn lattice([nx, ny, nz]: [usize; 3], pitch: f64, y0: f64) -> impl Iterator<Item = Vec3> {
    let centred = move |i: usize, n: usize| (i as f64 - (n - 1) as f64 / 2.0) * pitch;
    (0..nx * ny * nz)
        .map(move |i| v(centred(i / (ny * nz), nx), y0 + (i / nz % ny) as f64 * pitch, centred(i % nz, nz)))
}

/// Six walls around the origin.
pub fn room(sim: &mut Sim, half: f64) {
    sim.add_many([X, Y, Z].into_iter().flat_map(|axis| walls(axis, half)));
}

/// A floor and four walls.
pub fn pen(sim: &mut Sim, half: f64) {
    sim.add_many([floor()].into_iter().chain(walls(X, half)).chain(walls(Z, half)));
}

/// `n` cubed balls of radius 0.5 that fill a tenth of a room. Returns them, and the room's half size.
pub fn gas(sim: &mut Sim, n: usize) -> (Vec<BodyId>, f64) {
    let pitch = (PI / 6.0 / 0.1).cbrt();
    let (half, mut rng) = (pitch * n as f64 / 2.0, Rng(1));
    let balls =
        sim.add_many(lattice([n; 3], pitch, pitch / 2.0 - half).map(|p| ball(0.5).at(p).moving(rng.vector(5.0))));
    room(sim, half);
    (balls, half)
}

/// Balls of radius 0.5 about to fall into a square pen. Returns them, and the pen's half size.
pub fn pit(sim: &mut Sim, side: usize, layers: usize) -> (Vec<BodyId>, f64) {
    let (half, mut rng) = (0.6 * side as f64 + 0.5, Rng(1));
    let balls = sim.add_many(lattice([side, layers, side], 1.2, 1.0).map(|p| ball(0.5).at(p + rng.vector(0.05))));
    pen(sim, half);
    (balls, half)
}

pub fn pyramid(sim: &mut Sim, base: usize) -> Vec<BodyId> {
    sim.add(floor());
    sim.add_many((0..base).flat_map(|row| lattice([base - row, 1, 1], 1.0, 0.5 + row as f64)).map(|p| cube(0.5).at(p)))
}

/// Boxes, capsules and balls about to fall on a rolling mesh.
pub fn rubble(sim: &mut Sim, n: usize) {
    let shapes = [cube(0.5), capsule(0.3, 0.5), ball(0.5)];
    sim.add_many(lattice([n; 3], 2.0, 3.0).zip(shapes.iter().cycle()).map(|(p, spec)| spec.clone().at(p)));
    sim.add(terrain(40, 1.0, |x, z| 0.5 * (0.3 * x).sin() * (0.3 * z).cos()));
}

/// `n` by `n` jointed balls that collide with nothing, about to swing from one edge.
pub fn net(sim: &mut Sim, n: usize) {
    let knot = |(i, p)| if i < n { ball(0.4).at(p).fixed() } else { ball(0.4).at(p) }.with(|def| def.filter.mask = 0);
    let knots = sim.add_many(lattice([n, 1, n], 1.0, 0.0).enumerate().map(knot));
    for i in n..n * n {
        for other in [Some(i - n), (i % n > 0).then(|| i - 1)].into_iter().flatten() {
            let (a, b) = (knots[other], knots[i]);
            let point = sim.position(a).midpoint(sim.position(b));
            sim.join(JointDef { a, b, kind: JointKind::Pivot, point, ..JointDef::default() });
        }
    }
}

/// Half the size of the pool table's bed.
pub const TABLE: Vec3 = v(1.27, 0.0, 0.635);

/// A racked table. Returns the balls, the cue ball first. `cue` is given its mass and material here.
pub fn pool_table(sim: &mut Sim, cue: Spec) -> Vec<BodyId> {
    let (resin, cushion) = (Material::new(0.95, 0.05), Material::new(0.8, 0.2));
    let cloth = Material { rolling_resistance: 0.01, ..Material::new(0.0, 0.2) };
    for other in [cushion, cloth] {
        let (resin, other) = (sim.material_id(resin), sim.material_id(other));
        sim.set_pair_material(resin, other, Some(other)).unwrap();
    }
    let pitch = 2.0 * POOL_RADIUS + 1e-4;
    let places = (0..5).flat_map(|row| (0..=row).map(move |i| (f64::from(row), f64::from(i))));
    let rack = places.map(|(row, i)| v(0.635 + row * pitch * 0.75f64.sqrt(), POOL_RADIUS, (i - row / 2.0) * pitch));
    let balls = [cue].into_iter().chain(rack.map(|p| ball(POOL_RADIUS).at(p)));
    let balls = sim.add_many(balls.map(|spec| spec.mass(0.17).made_of(resin)));
    sim.add(floor().made_of(cloth));
    sim.add_many(walls(X, TABLE.x).into_iter().chain(walls(Z, TABLE.z)).map(|spec| spec.made_of(cushion)));
    balls
}

/// The benchmark's break.
pub fn pool_break(sim: &mut Sim) -> Vec<BodyId> {
    pool_table(sim, ball(POOL_RADIUS).at(v(-0.635, POOL_RADIUS, 0.002)).moving(8.0 * X))
}
