//! Large work on a small heap is refused. An estimate that is too low ends this program, as it would a game.

use crate::support::*;
use crate::{BYTES, CEILING};
use carom::error::{ErrorKind, Result};
use carom::shape::Shape;
use carom::world::World;
use std::sync::Arc;

/// Tries `work` with a little more memory each time, until it is not refused.
#[track_caller]
fn starved<T>(mut work: impl FnMut() -> Result<T>) -> T {
    let mut room = 1 << 20;
    loop {
        CEILING.set(BYTES.get() + room);
        let result = work();
        CEILING.set(isize::MAX);
        match result {
            Ok(_) if room == 1 << 20 => panic!("the work is too small to be refused"),
            Ok(value) => return value,
            Err(error) => assert!(error.kind == ErrorKind::Memory && error.message.contains("memory"), "{error}"),
        }
        room += room / 16;
    }
}

/// Hills of `side`² vertices. If they are `torn`, no two triangles share one.
fn hills(side: u32, torn: bool) -> ShapeDef {
    let vertex = |at: u32| {
        let (x, z) = (f64::from(at % side), f64::from(at / side));
        v(x, 4.0 * (0.3 * x).sin() * (0.2 * z).cos(), z)
    };
    let cells = (0..side * (side - 1)).filter(|at| at % side != side - 1);
    let mut triangles: Vec<_> =
        cells.flat_map(|at| [[at, at + side, at + 1], [at + 1, at + side, at + side + 1]]).collect();
    let mut vertices: Vec<_> = (0..side * side).map(vertex).collect();
    if torn {
        let lifted =
            |(at, corners): (u32, &[u32; 3])| corners.map(|corner| vertex(corner) + f64::from(at % 7) * 0.01 * Y);
        vertices = (0..).zip(&triangles).flat_map(lifted).collect();
        triangles = (0..triangles.len() as u32).map(|at| [3 * at, 3 * at + 1, 3 * at + 2]).collect();
    }
    ShapeDef::Mesh { vertices, triangles, materials: Vec::new() }
}

fn large_shapes() -> Vec<(ShapeDef, bool)> {
    let wave = |at: u32| 0.1 * f64::from(at).sin();
    let spiral = |at: u32| {
        let (y, angle) = (f64::from(at) / 2100.0 - 1.0, 2.4 * f64::from(at));
        y * Y + (1.0 - y * y).sqrt() * v(angle.cos(), 0.0, angle.sin())
    };
    let (heights, spacing) = ((0..400 * 400).map(wave).collect(), Vec2::ONE);
    vec![
        (hills(92, false), false),
        (hills(66, true), false),
        (ShapeDef::HeightField { columns: 400, rows: 400, spacing, heights, materials: Vec::new() }, false),
        (
            ShapeDef::Chain { points: (0..33_000).map(|at| Vec2::new(at.into(), wave(at))).collect(), closed: false },
            true,
        ),
        (ShapeDef::Hull { points: (0..4200).map(spiral).collect() }, false),
    ]
}

#[test]
fn a_shape_is_built_saved_and_loaded_or_refused() {
    for (def, planar) in large_shapes() {
        let mut shape = Arc::new(starved(|| Shape::new(&def, planar)));
        if !matches!(def, ShapeDef::Hull { .. }) {
            shape = Arc::new(starved(|| shape.smoothed(0.3)));
        }
        let data = starved(|| shape.save());
        assert_eq!(starved(|| Shape::load(&data)).save().unwrap(), data);
    }
}

#[test]
fn a_mesh_that_was_refused_as_a_solid_is_one_once_there_is_room() {
    for side in [12, 60] {
        let shape = Shape::new(&hills(side, false), false).unwrap();
        assert!(starved(|| shape.mass(&|_| 1.0)).mass > 0.0);
    }
}

#[test]
fn a_crowd_is_added_saved_and_loaded_whole_or_not_at_all() {
    for each in [ball(0.5), cube(0.5)] {
        let mut sim = PLAIN.earth(stone());
        let [ground, first] = [sim.add(floor()), sim.add(each.at(-9.0 * X + 0.5 * Y))];
        let (shape, material) = (sim.info(first).unwrap().shape, sim.info(ground).unwrap().material);
        let place = |at: u32| v((at % 33).into(), f64::from(at / (33 * 33)) + 0.5, (at / 33 % 33).into());
        let defs: Vec<_> =
            (0..4 * 33 * 33).map(|at| BodyDef { shape, material, position: place(at), ..BodyDef::default() }).collect();
        starved(|| sim.add_bodies(&defs));
        assert_eq!(sim.body_count(), defs.len() + 2);
        sim.step(2.0 * TICK).unwrap();
        let data = starved(|| sim.save());
        assert_eq!(starved(|| World::load(&data)).state_hash(), sim.state_hash());
    }
}
