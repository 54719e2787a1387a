//! P3 to P6: game scenes in a plane. A ball is a disc, and a cuboid a rectangle.

use super::{model::*, parts::*};
use crate::scenes::parts::Rng;
use glam::dvec3;

fn flat(frames: usize, floor: f64) -> Game {
    Game { planar: true, floor, ..Game::new(frames) }
}

fn rectangle(x: f64, y: f64) -> Shape {
    cuboid(x, y, 0.0)
}

/// A hollow square turns 900 small squares over.
pub fn tumbler(_: &mut Rng) -> Game {
    let mut game = flat(300, -15.0);
    let walls = [-10.0, 10.0]
        .into_iter()
        .flat_map(|out| [placed(rectangle(0.5, 10.5), out * Vec3::X), placed(rectangle(9.5, 0.5), out * Vec3::Y)]);
    game.add(Body { kind: Kind::Kinematic, spin: 0.44 * Vec3::Z, ..Body::compound(walls.collect(), Vec3::ZERO) });
    for place in layers([30, 30, 1], 0.45, -8.5) {
        game.add(Body::new(rectangle(0.15, 0.15), place));
    }
    game
}

/// 40 discs and crates drop on each of six bridges of 60 hinged planks.
pub fn bridge(rng: &mut Rng) -> Game {
    let mut game = flat(300, -21.0);
    let ground = game.add(Body::fixed(rectangle(200.0, 1.0), -21.0 * Vec3::Y));
    let kind = JointKind::Hinge { limit: None, friction: 0.0 };
    let hinge = |a, b, point| Joint { kind, a, b, point, axis: Vec3::Z };
    for middle in layers([6, 1, 1], 40.0, 0.0) {
        let (mut last, mut end) = (ground, middle - 14.5 * Vec3::X);
        for i in 0..60 {
            let rotation = Quat::from_rotation_z((f64::from(i) - 29.5) * 0.015);
            let half = rotation * (0.25 * Vec3::X);
            let plank = game.add(Body { rotation, ..Body::new(rectangle(0.25, 0.06), end + half) });
            game.joints.push(hinge(last, plank, end));
            (last, end) = (plank, end + 2.0 * half);
        }
        game.joints.push(hinge(last, ground, end));
        for place in layers([20, 2, 1], 0.9, 0.0) {
            let shape = rng.choice(&[Shape::Ball(0.25), rectangle(0.25, 0.2)]);
            game.add(Body { density: 200.0, ..Body::new(shape, middle + place) });
        }
    }
    game
}

/// Twenty cars on sprung, driven wheels follow each other over hills.
pub fn car(rng: &mut Rng) -> Game {
    let mut game = flat(600, -3.0);
    let height = |x: f64| 0.8 * (0.15 * x).sin() + 0.15 * (0.9 * x).sin();
    let points = layers([801, 1, 1], 1.0, 0.0).map(|point| point.with_y(height(point.x)));
    game.add(Body { friction: 1.0, ..Body::fixed(Shape::Chain(points.collect()), Vec3::ZERO) });
    let (velocity, radius) = (10.0 * Vec3::X, 0.35);
    for place in layers([20, 1, 1], 25.0, 0.0) {
        let place = place.with_y(height(place.x) + rng.between(1.2, 1.4));
        let car = game.add(Body { velocity, density: 250.0, ..Body::new(rectangle(1.6, 0.3), place) });
        for x in [-1.2, 1.2] {
            let (point, speed) = (place + dvec3(x, -0.5, 0.0), -velocity.x / radius);
            let tyre = Body { density: 80.0, friction: 1.0, ..Body::new(Shape::Ball(radius), point) };
            let wheel = game.add(Body { velocity, spin: speed * Vec3::Z, ..tyre });
            let kind = JointKind::Wheel { speed, torque: 400.0 };
            game.joints.push(Joint { kind, a: car, b: wheel, point, axis: Vec3::Z });
        }
    }
    game
}

/// Heavy discs knock over twenty towers of ten storeys, each of two posts and a beam.
pub fn towers(rng: &mut Rng) -> Game {
    let mut game = flat(360, -1.0);
    game.add(Body::fixed(rectangle(300.0, 1.0), -Vec3::Y));
    for foot in layers([20, 1, 1], 14.0, 0.0) {
        for floor in layers([1, 10, 1], 1.0, 0.0) {
            for x in [-0.6, 0.6] {
                game.add(Body { density: 600.0, ..Body::new(rectangle(0.15, 0.4), foot + floor + dvec3(x, 0.4, 0.0)) });
            }
            game.add(Body { density: 600.0, ..Body::new(rectangle(0.9, 0.1), foot + floor + 0.9 * Vec3::Y) });
        }
        let body = game.add(Body { density: 3000.0, ..Body::new(Shape::Ball(0.4), foot + dvec3(-5.0, 0.4, 0.0)) });
        game.kicks.push(Kick { frame: rng.between(20.0, 200.0) as usize, body, velocity: dvec3(14.0, 6.0, 0.0) });
    }
    game
}
