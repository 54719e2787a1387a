//! A closed room with the things of a game in it, at their real sizes. None overlap at the start.

use super::ride::Ride;
use crate::support::models::{self, glued};
use crate::support::*;

/// Half the room's width, and its height, in m.
pub const HALF: f64 = 6.0;
pub const HEIGHT: f64 = 10.0;

pub struct Scene {
    pub kind: &'static str,
    /// The ground, and then the walls with the ceiling.
    pub room: [Spec; 2],
    pub ride: Ride,
    pub contents: Assembly,
    pub material: Material,
    /// Frames in a second.
    pub rate: f64,
    /// What is added to every velocity for the run in motion.
    pub drift: Vec3,
}

impl std::fmt::Display for Scene {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { kind, room: [ground, walls], ride, rate, drift, .. } = self;
        write!(f, "{kind}, {} bodies, ground {ground:?}, walls {walls:?}, ", self.contents.bodies.len())?;
        write!(f, "{ride:.2?}, restitution {:.2}, {rate} Hz, drift {drift:.1}", self.material.elastic)
    }
}

impl Scene {
    /// Consecutive seeds take the kinds in turn, and platforms take the rides in turn.
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng(seed);
        let (kind, ground, contents) = match seed % 4 {
            0 => ("ragdolls", if rng.chance(0.5) { hills(rng) } else { level(rng, 4) }, ragdolls(rng)),
            1 => ("litter", level(rng, 4), litter(rng).and(heavy_things(rng))),
            2 => ("compounds", hills(rng), dropped(rng, furniture)),
            // A height field's origin is at its corner, off the axis of a ride.
            _ => ("platforms", level(rng, 3), dropped(rng, cargo)),
        };
        let ride = match (kind, seed / 4 % 3) {
            ("platforms", 0) => Ride::Steady(rng.vector(2.0)),
            ("platforms", 1) => Ride::Turning(rng.between(-0.6, 0.6)),
            ("platforms", _) => Ride::Animated(rng.vector(1.5), rng.between(-0.5, 0.5)),
            _ => Ride::Still,
        };
        // Without resistance, whatever is round would roll for ever.
        let surface = Material::new(rng.between(-0.4, 0.4).max(0.0), rng.between(0.4, 0.8));
        Self {
            kind,
            room: [ground, walls(rng)],
            ride,
            contents,
            material: Material { rolling_resistance: 0.15, ..surface },
            rate: [60.0, 60.0, 30.0, 50.0, 144.0][rng.below(5)],
            drift: rng.vector(1.0).normalize() * rng.magnitude(1.0, 30.0),
        }
    }
}

/// One of the first `sorts` of level ground.
fn level(rng: &mut Rng, sorts: usize) -> Spec {
    grounds(HALF + 1.0)[rng.below(sorts)].clone()
}

/// Ground that stays within 0.15 m of y = 0.
fn hills(rng: &mut Rng) -> Spec {
    let (cells, height, wave) = (20 + rng.below(40) as u32, rng.between(0.03, 0.15), rng.between(0.7, 2.0));
    let shape = |x: f64, z: f64| height * (wave * x).sin() * (0.85 * wave * z).cos();
    let pitch = 2.0 * (HALF + 1.0) / f64::from(cells);
    if rng.chance(0.7) { terrain(cells, pitch, shape) } else { height_field(cells, pitch, shape) }
}

/// Four walls and a ceiling, which cross at their edges: boards, or sheets with no thickness.
fn walls(rng: &mut Rng) -> Spec {
    let faces = [(X, HALF), (-X, HALF), (Z, HALF), (-Z, HALF), (Y, HEIGHT)];
    let reach = HEIGHT + 1.0;
    if rng.chance(0.5) {
        let board = |(out, far): (Vec3, f64)| cuboid(reach - (reach - 0.1) * out.abs()).at((far + 0.1) * out);
        return glued(faces.map(board));
    }
    let sheet = |(out, far): (Vec3, f64)| {
        let (along, across) = (reach * v(out.y, out.z, out.x), reach * v(out.z, out.x, out.y));
        quad([along + across, along - across, -along - across, across - along].map(|corner| far * out + corner))
    };
    soup(faces.map(sheet).as_flattened())
}

/// Up to three, thrown so that they fall on each other and on a crate.
fn ragdolls(rng: &mut Rng) -> Assembly {
    let low = Assembly::of([cube(0.25).at(rng.vector(0.5).with_y(0.45)).mass(20.0)]);
    (0..=rng.below(3)).fold(low, |all, i| {
        let (middle, turn) = (rng.vector(0.3).with_y(1.8 + 2.1 * i as f64), rng.rotation());
        all.and(models::ragdoll().placed(middle - turn * Y, turn).carried(rng.vector(2.0)))
    })
}

/// A row along x, in the way of a car's wheels. Some pieces fall on the others.
fn litter(rng: &mut Rng) -> Assembly {
    let mut pieces = Vec::new();
    for i in 0..6 + rng.below(8) {
        for layer in 0..1 + usize::from(rng.chance(0.2)) {
            let piece = [models::coin, models::card, models::matchbox][rng.below(3)]();
            let place = v(0.15 * i as f64, 0.1 * layer as f64, models::HALF_TRACK + rng.between(-0.03, 0.03));
            pieces.push(piece.swung(Quat::from_rotation_y(rng.between(0.0, TAU))).with(|def| def.position += place));
        }
    }
    Assembly::of(pieces)
}

/// What comes over the litter: a car, a heavy ball, or crates that drop or slide.
fn heavy_things(rng: &mut Rng) -> Assembly {
    let (speed, start) = (rng.between(4.0, 10.0), v(-1.0, 0.0, models::HALF_TRACK));
    match rng.below(4) {
        0 => models::car(speed).placed(-3.0 * X, Quat::IDENTITY),
        1 => {
            let radius = rng.between(0.1, 0.4);
            let mass = 7.0 * (radius / 0.108).powi(3);
            Assembly::of([ball(radius).at(start + radius * Y).mass(mass).rolling(speed * X)])
        }
        2 => Assembly::of([cube(0.3).at(start + 0.3 * Y).mass(rng.magnitude(10.0, 300.0)).moving(speed * X)]),
        _ => Assembly::of([0.3, 1.4].map(|x| {
            let place = v(x, rng.between(0.7, 2.0), models::HALF_TRACK);
            cube(0.3).at(place).turned(rng.rotation()).mass(rng.magnitude(10.0, 300.0))
        })),
    }
}

/// Up to sixteen things, each within 0.55 m of its origin, that tumble down in four columns.
fn dropped(rng: &mut Rng, thing: fn(&mut Rng) -> Spec) -> Assembly {
    Assembly::of(scenes::lattice([2, 2 + rng.below(3), 2], 1.15, 0.9).map(|place| {
        let toss = rng.vector(1.0) - 0.7 * place.with_y(0.0);
        thing(rng).at(place).turned(rng.rotation()).moving(toss).spinning(rng.vector(3.0))
    }))
}

/// A chair, a stool, a dumbbell or a mallet.
fn furniture(rng: &mut Rng) -> Spec {
    match rng.below(5) {
        0 | 1 => glued(models::chair_boxes()),
        2 => {
            let leg = |i| capsule(0.02, 0.2).at(Quat::from_rotation_y(TAU / 3.0 * f64::from(i)) * v(0.14, -0.22, 0.0));
            glued((0..3).map(leg).chain([cylinder(0.18, 0.02)]))
        }
        3 => glued([capsule(0.02, 0.2), ball(0.08).at(0.2 * Y), ball(0.08).at(-0.2 * Y)]),
        _ => glued([cylinder(0.02, 0.3), cuboid(v(0.1, 0.05, 0.05)).at(0.3 * Y)]),
    }
}

/// A crate, a barrel, a book, a ball, a rock or a piece of furniture.
fn cargo(rng: &mut Rng) -> Spec {
    match rng.below(6) {
        0 => cube(rng.between(0.1, 0.3)),
        1 => cylinder(0.25, 0.35),
        2 => cuboid(v(0.1, 0.015, 0.07)),
        3 => ball(rng.between(0.05, 0.3)),
        4 => models::rock(rng, 0.3, 16),
        _ => furniture(rng),
    }
}
