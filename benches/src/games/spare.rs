//! H1 to H5: game scenes that are kept for measuring. Nothing is tuned or profiled on them.

use super::{model::*, parts::*, ragdoll::add_ragdoll};
use crate::scenes::parts::Rng;
use glam::dvec3;
use std::rc::Rc;

/// A plough drives through 60 pallets, each loaded with two layers of four barrels or crates.
pub fn warehouse(rng: &mut Rng) -> Game {
    let mut game = Game::new(360);
    game.add(Body::fixed(cuboid(40.0, 1.0, 40.0), -Vec3::Y));
    for place in layers([12, 1, 5], 1.9, 0.0) {
        game.add(Body { density: 400.0, ..Body::new(cuboid(0.7, 0.06, 0.7), place.with_y(0.06)) });
        let load = rng.choice(&[cylinder(0.28, 0.33), cuboid(0.3, 0.33, 0.25)]);
        for offset in layers([2, 2, 2], 0.66, 0.45) {
            game.add(Body { density: 250.0, ..Body::new(load.clone(), place + offset) });
        }
    }
    let (rotation, velocity) = (Quat::from_rotation_y(0.5), 3.5 * Vec3::X);
    game.add(Body {
        kind: Kind::Kinematic,
        rotation,
        velocity,
        ..Body::new(cuboid(0.3, 0.8, 2.5), dvec3(-14.0, 0.85, 0.0))
    });
    game
}

/// Eight iron balls on chains of ten links each swing into a wall of 56 bricks.
pub fn demolition(_: &mut Rng) -> Game {
    let mut game = Game::new(360);
    let ground = game.add(Body::fixed(cuboid(60.0, 1.0, 60.0), -Vec3::Y));
    let (kind, rotation) = (JointKind::Hinge { limit: None, friction: 0.0 }, Quat::from_rotation_z(-1.0));
    for site in layers([1, 1, 8], 7.0, 0.0) {
        for (course, brick) in (0..8).flat_map(|course| (0..7).map(move |brick| (course, brick))) {
            let z = 0.51 * (f64::from(brick) + 0.5 * f64::from(course % 2) - 3.25);
            let place = site + dvec3(0.5, 0.125 + 0.25 * f64::from(course), z);
            game.add(Body { density: 1800.0, ..Body::new(cuboid(0.12, 0.125, 0.25), place) });
        }
        let (mut last, mut point, down) = (ground, site.with_y(5.5), rotation * -Vec3::Y);
        for link in 0..=10 {
            let (shape, half) = if link < 10 { (capsule(0.07, 0.13), 0.2) } else { (Shape::Ball(0.25), 0.25) };
            let body = game.add(Body { rotation, density: 7800.0, ..Body::new(shape, point + down * half) });
            game.joints.push(Joint { kind, a: last, b: body, point, axis: Vec3::Z });
            (last, point) = (body, point + down * (2.0 * half));
        }
    }
    game
}

/// 1,500 pebbles, beans and peas of 3 to 6 cm slide down into a dish.
pub fn gravel(rng: &mut Rng) -> Game {
    let mut game = Game::new(240);
    game.add(terrain(24, 24, 0.25, |x, z| 0.3 * (x * x + z * z)));
    let kinds = [rock(rng, 0.05, 12), rock(rng, 0.06, 10), capsule(0.025, 0.03), Shape::Ball(0.03)];
    for place in layers([15, 7, 15], 0.14, 0.9).take(1500) {
        game.add(Body { rotation: rng.rotation(), density: 2500.0, ..Body::new(rng.choice(&kinds), place) });
    }
    game
}

/// 30 ragdolls are pushed down a staircase of 24 boxes.
pub fn stairs(rng: &mut Rng) -> Game {
    let mut game = Game::new(300);
    game.add(Body::fixed(cuboid(50.0, 1.0, 50.0), -Vec3::Y));
    for step in (0..24).map(f64::from) {
        let top = 0.22 * (24.0 - step);
        game.add(Body {
            friction: 0.4,
            ..Body::fixed(cuboid(0.15, 0.5 * top, 35.0), dvec3(0.3 * step, 0.5 * top, 0.0))
        });
    }
    for place in layers([1, 1, 30], 2.1, 5.35) {
        add_ragdoll(&mut game, place, Quat::from_rotation_y(rng.between(0.0, 3.0)), rng.between(2.0, 4.0) * Vec3::X);
    }
    game
}

/// 120 tables, dumb-bells and mallets drop into a room, and one is kicked six times a second.
pub fn tavern(rng: &mut Rng) -> Game {
    let mut game = Game { bodies: bin(6.0, 12.0, 0.0), ..Game::new(480) };
    let legs = layers([2, 1, 2], 0.6, -0.3).map(|place| placed(cylinder(0.04, 0.27), place));
    let table: Rc<[Part]> = legs.chain([cuboid(0.4, 0.03, 0.4).into()]).collect();
    let weights = [-0.25, 0.25].map(|y| placed(Shape::Ball(0.1), y * Vec3::Y));
    let bell = weights.into_iter().chain([capsule(0.025, 0.2).into()]).collect();
    let mallet = [capsule(0.03, 0.3).into(), placed(rock(rng, 0.18, 16), 0.4 * Vec3::Y)].into();
    let kinds = [table, bell, mallet];
    for place in layers([7, 3, 6], 1.6, 1.0).take(120) {
        game.add(Body { rotation: rng.rotation(), density: 700.0, ..Body::compound(rng.choice(&kinds), place) });
    }
    let things = game.dynamic_bodies();
    let kick = |frame| Kick { frame, body: rng.choice(&things), velocity: rng.within(4.0) + 4.0 * Vec3::Y };
    game.kicks = (60..game.frames).step_by(10).map(kick).collect();
    game
}
