//! Work that only Carom is timed on, each kind beside a plainer one.

use super::{Figures, parts::Rng, timing::timed};
use crate::Settings;
use carom::body::{BodyDef, BodyKind, Material};
use carom::character::CharacterDef;
use carom::math::{Pose, Quat, Vec2, Vec3};
use carom::shape::{PartDef, ShapeDef};
use carom::world::{World, WorldDef};
use glam::dvec3;
use std::f64::consts::TAU;

const DT: f64 = 1.0 / 60.0;

/// `None` if no chore has that name.
pub fn run(name: &str, s: &Settings) -> Option<Figures> {
    Some(match name {
        "capsules" => walk(s, &ShapeDef::Capsule { radius: 0.35, half_height: 0.55 }),
        "cylinders" => walk(s, &ShapeDef::Cylinder { radius: 0.35, half_height: 0.9 }),
        "rings" => pile(s, false),
        "meshes" => pile(s, true),
        "loose" => remove(s, false),
        "tied" => remove(s, true),
        _ => return None,
    })
}

fn plain(s: &Settings) -> WorldDef {
    WorldDef { simd: crate::engines::carom::simd(s), ..WorldDef::default() }
}

fn add(world: &mut World, shape: &ShapeDef, kind: BodyKind, position: Vec3) -> BodyDef {
    let (shape, material) = (world.add_shape(shape).unwrap(), world.add_material(&Material::new(0.0, 0.6)).unwrap());
    BodyDef { kind, position, ..BodyDef::new(shape, material) }
}

fn add_static(world: &mut World, shape: &ShapeDef, position: Vec3) {
    let def = add(world, shape, BodyKind::Static, position);
    world.add_body(&def).unwrap();
}

fn play(s: &Settings, world: &mut World, mut edit: impl FnMut(&mut World)) -> Figures {
    let frames = s.or("frames", 300.0);
    let frame = |_| {
        timed(|| {
            edit(world);
            world.step(DT).unwrap();
        })
    };
    let (wall, cpu): (Vec<_>, Vec<_>) = (0..frames as usize).map(frame).unzip();
    vec![
        ("cpu_mean_ms", cpu.iter().sum::<f64>() / frames),
        ("wall_mean_ms", wall.iter().sum::<f64>() / frames),
        ("cpu_worst_ms", cpu.iter().copied().fold(0.0, f64::max)),
    ]
}

/// 50 characters walk in circles over a height field with crates on it.
fn walk(s: &Settings, shape: &ShapeDef) -> Figures {
    let (mut world, mut rng) = (World::new(&plain(s)).unwrap(), Rng(1));
    let heights = (0..101 * 101).map(|i| 0.3 * (0.5 * f64::from(i % 101)).sin() * (0.4 * f64::from(i / 101)).cos());
    let (heights, materials) = (heights.collect(), Vec::new());
    let ground = ShapeDef::HeightField { columns: 101, rows: 101, spacing: Vec2::splat(0.6), heights, materials };
    add_static(&mut world, &ground, dvec3(-30.0, 0.0, -30.0));
    for _ in 0..200 {
        add_static(&mut world, &ShapeDef::Box { half_extents: Vec3::splat(0.5) }, rng.within(25.0).with_y(0.0));
    }
    let def = add(&mut world, shape, BodyKind::Kinematic, Vec3::ZERO);
    let mut place = || BodyDef { position: rng.within(22.0).with_y(1.6), ..def };
    let mut walkers: Vec<_> = (0..50).map(|_| (world.add_body(&place()).unwrap(), 0.0)).collect();
    play(s, &mut world, |world| {
        for (i, (walker, fall)) in walkers.iter_mut().enumerate() {
            let (sin, cos) = (i as f64 + world.time()).sin_cos();
            let velocity = dvec3(4.0 * cos, *fall - 9.81 * DT, 4.0 * sin);
            *fall = world.move_character(*walker, &CharacterDef::default(), velocity, DT).unwrap().velocity.y.min(0.0);
        }
    })
}

/// Twenty rings drop into a heap. Each is a mesh of 576 triangles, or a compound of twelve capsules.
fn pile(s: &Settings, as_meshes: bool) -> Figures {
    const ROUND: u32 = 24;
    const TUBE: u32 = 12;
    let (mut world, mut rng) = (World::new(&plain(s)).unwrap(), Rng(1));
    add_static(&mut world, &ShapeDef::Box { half_extents: dvec3(20.0, 1.0, 20.0) }, -Vec3::Y);
    let about = |share: f64| Quat::from_rotation_z(TAU * share);
    let ring = if as_meshes {
        let vertex = |i: u32| {
            let (sin, cos) = (TAU * f64::from(i % TUBE) / f64::from(TUBE)).sin_cos();
            about(f64::from(i / TUBE) / f64::from(ROUND)) * dvec3(0.4 + 0.12 * cos, 0.0, 0.12 * sin)
        };
        let at = |i: u32, round: u32, tube: u32| (i / TUBE + round) % ROUND * TUBE + (i + tube) % TUBE;
        let quad = |i| [[i, at(i, 1, 0), at(i, 1, 1)], [i, at(i, 1, 1), at(i, 0, 1)]];
        let (vertices, triangles) =
            ((0..ROUND * TUBE).map(vertex).collect(), (0..ROUND * TUBE).flat_map(quad).collect());
        ShapeDef::Mesh { vertices, triangles, materials: Vec::new() }
    } else {
        let link = world.add_shape(&ShapeDef::Capsule { radius: 0.12, half_height: 0.1 }).unwrap();
        let part = |i: u32| {
            let rotation = about(f64::from(i) / 12.0);
            let pose = Pose { position: rotation * (0.39 * Vec3::X), rotation };
            PartDef { shape: world.shape(link).unwrap().clone(), pose, material: 0, settings: Default::default() }
        };
        ShapeDef::Compound { parts: (0..12).map(part).collect() }
    };
    let def = add(&mut world, &ring, BodyKind::Dynamic, Vec3::ZERO);
    for level in 0..20 {
        let position = rng.within(0.6).with_y(0.6 + 1.1 * f64::from(level));
        world.add_body(&BodyDef { position, rotation: rng.rotation(), ..def }).unwrap();
    }
    play(s, &mut world, |_| {})
}

/// 40,000 balls are removed one by one. If they are `tied`, each lies in a sensor and has an impulse to come.
fn remove(s: &Settings, tied: bool) -> Figures {
    let mut world = World::new(&WorldDef { gravity: Vec3::ZERO, ..plain(s) }).unwrap();
    let zone = add(&mut world, &ShapeDef::Box { half_extents: Vec3::splat(500.0) }, BodyKind::Static, Vec3::ZERO);
    world.add_body(&BodyDef { sensor: true, disabled: !tied, ..zone }).unwrap();
    let (def, mut rng) = (add(&mut world, &ShapeDef::Sphere { radius: 0.1 }, BodyKind::Dynamic, Vec3::ZERO), Rng(1));
    let places = super::parts::lattice([100, 4, 100], 1.0, 0.0);
    let balls: Vec<_> = places.map(|p| world.add_body(&BodyDef { position: p.into(), ..def }).unwrap()).collect();
    for &ball in balls.iter().filter(|_| tied) {
        world.schedule_impulse(ball, rng.between(100.0, 200.0), Vec3::X, Vec3::ZERO).unwrap();
    }
    world.step(DT).unwrap();
    let (wall, cpu) = timed(|| balls.iter().for_each(|&ball| world.remove_body(ball).unwrap()));
    vec![("cpu_mean_ms", cpu), ("wall_mean_ms", wall)]
}
