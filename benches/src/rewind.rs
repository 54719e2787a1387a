//! What copies and shot search cost, beside the stepping that they stand in for. Only Carom has these.

use crate::engines::carom::Carom;
use crate::scenes::parts::pool_table;
use crate::scenes::timing::timed;
use crate::{Engine, Settings};
use carom::body::{BodyDef, BodyKind, Material};
use carom::math::Vec3;
use carom::rewind::{SearchDef, TrialImpulse};
use carom::shape::ShapeDef;
use carom::world::{World, WorldDef};
use std::hint::black_box;

/// Each figure is the best of this many rounds.
const ROUNDS: usize = 5;
const FRAMES: usize = 60;
const SHOTS: usize = 2000;
/// S3 plays this many seconds.
const BREAK_TIME: f64 = 10.0;

fn best_wall_ms(mut round: impl FnMut()) -> f64 {
    (0..ROUNDS).map(|_| timed(&mut round).0).fold(f64::INFINITY, f64::min)
}

/// 1,000 bodies that have settled in a pen, and are kept awake.
fn pile(shape: &ShapeDef) -> World {
    let mut world = World::new(&WorldDef { sleep: false, ..WorldDef::default() }).unwrap();
    let material = world.add_material(&Material::new(0.0, 0.6)).unwrap();
    for (normal, offset) in [(Vec3::Y, 0.0), (Vec3::X, -6.0), (-Vec3::X, -6.0), (Vec3::Z, -6.0), (-Vec3::Z, -6.0)] {
        let wall = world.add_shape(&ShapeDef::Plane { normal, offset }).unwrap();
        world.add_body(&BodyDef { kind: BodyKind::Static, ..BodyDef::new(wall, material) }).unwrap();
    }
    let def = BodyDef::new(world.add_shape(shape).unwrap(), material);
    for i in 0..1000 {
        let cell = Vec3::from_array([i % 10, i / 100, i / 10 % 10].map(f64::from));
        let position = cell * 1.1 + Vec3::new(-5.0, 0.6, -5.0) + Vec3::new(0.03, 0.0, 0.02) * cell.y;
        world.add_body(&BodyDef { position, ..def }).unwrap();
    }
    world.advance_to(3.0).unwrap();
    world
}

/// Prints a table of times for two piles. A game saves after each step, into one of a ring of copies.
pub fn copies() {
    println!("| 1,000 awake, in ms | step | save | restore | state hash | to bytes | from bytes | bytes |");
    println!("|---|---|---|---|---|---|---|---|");
    let cube = ShapeDef::Box { half_extents: Vec3::splat(0.5) };
    for (name, shape) in [("balls", ShapeDef::Sphere { radius: 0.5 }), ("cubes", cube)] {
        let mut world = pile(&shape);
        let (mut ring, data) = (vec![world.clone(); 8], world.save().unwrap());
        let each = |work: &mut dyn FnMut(usize)| best_wall_ms(|| (0..FRAMES).for_each(&mut *work)) / FRAMES as f64;
        let times = [
            each(&mut |_| world.step(1.0 / 60.0).unwrap()),
            each(&mut |frame| ring[frame % 8].copy_from(&world)),
            each(&mut |frame| world.copy_from(&ring[frame % 8])),
            each(&mut |_| _ = black_box(world.state_hash())),
            each(&mut |_| _ = black_box(world.save())),
            each(&mut |_| _ = black_box(World::load(&data))),
        ];
        println!("| {name} | {} | {} |", times.map(|ms| format!("{ms:.3}")).join(" | "), data.len());
    }
}

/// S3's table with the cue ball at rest, the impulse that makes its break, and its native rate in breaks a second.
pub struct Break {
    pub table: World,
    pub shot: TrialImpulse,
    pub native_rate: f64,
}

/// Prints the rows of a table for S3 as it is measured, and for the same break as a search.
pub fn search() -> Break {
    let (scene, settings) = (pool_table(true), Settings::parse("default"));
    let round = || {
        let fresh = (0..SHOTS).map(|_| Carom::new(&scene, &settings));
        fresh.map(|mut engine| timed(|| engine.step(BREAK_TIME)).1).sum::<f64>()
    };
    let native_rate = 1e3 * SHOTS as f64 / (0..ROUNDS).map(|_| round()).fold(f64::INFINITY, f64::min);
    println!("\n| S3's break | a second | of native |\n|---|---|---|\n| native | {native_rate:.0} | 1.00 |");

    let mut table = Carom::new(&scene, &settings).world;
    let balls: Vec<_> = table.body_ids().take(16).collect();
    let shot =
        TrialImpulse::new(balls[0], table.state(balls[0]).unwrap().velocity * table.info(balls[0]).unwrap().mass);
    table.set_velocity(balls[0], Vec3::ZERO).unwrap();
    for threads in [1, 2] {
        let def = SearchDef { threads, max_duration: BREAK_TIME, ..SearchDef::default() };
        let ms = best_wall_ms(|| {
            table
                .search_shots(&def, &[shot; SHOTS], &balls, |_, end| _ = black_box(end.positions().sum::<Vec3>()))
                .unwrap();
        });
        let rate = 1e3 * SHOTS as f64 / ms;
        println!("| search from Rust, threads = {threads} | {rate:.0} | {:.2} |", rate / native_rate);
    }
    Break { table, shot, native_rate }
}
