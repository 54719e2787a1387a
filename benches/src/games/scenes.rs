//! The game scenes but for W9, which is in `level`.

use super::{model::*, parts::*, ragdoll::add_ragdoll};
use crate::scenes::parts::Rng;
use glam::dvec3;
use std::f64::consts::TAU;
use std::rc::Rc;

/// 100 ragdolls fall in four layers on uneven ground.
pub fn ragdolls(rng: &mut Rng) -> Game {
    let mut game = Game::new(300);
    game.add(terrain(80, 80, 0.5, |x, z| 0.3 * (0.8 * x).sin() * (0.7 * z).cos()));
    for place in layers([5, 4, 5], 2.6, 2.0) {
        let rotation = rng.rotation();
        add_ragdoll(&mut game, place - rotation * Vec3::Y, rotation, rng.within(2.0));
    }
    game
}

/// 1,000 hulls of 24 corners are poured into a bin.
pub fn rocks(rng: &mut Rng) -> Game {
    let mut game = Game { bodies: bin(3.0, 14.0, 0.0), ..Game::new(300) };
    let kinds: Vec<_> = (0..8).map(|_| rock(rng, 0.3, 24)).collect();
    for place in layers([8, 16, 8], 0.7, 0.5).take(1000) {
        game.add(Body { rotation: rng.rotation(), restitution: 0.1, ..Body::new(rng.choice(&kinds), place) });
    }
    game
}

/// 200 chairs of six boxes fall on a fine mesh.
pub fn chairs(rng: &mut Rng) -> Game {
    let mut game = Game::new(300);
    game.add(terrain(120, 120, 0.2, |x, z| 0.1 * (2.0 * x).sin() * (1.7 * z).cos()));
    let (seat, back) = (cuboid(0.22, 0.02, 0.22).into(), placed(cuboid(0.22, 0.2, 0.02), dvec3(0.0, 0.22, -0.2)));
    let legs = layers([2, 1, 2], 0.38, -0.23).map(|place| placed(cuboid(0.02, 0.21, 0.02), place));
    let chair: Rc<[Part]> = [seat, back].into_iter().chain(legs).collect();
    for place in layers([7, 5, 6], 1.15, 1.0).take(200) {
        game.add(Body { rotation: rng.rotation(), density: 600.0, ..Body::compound(chair.clone(), place) });
    }
    game
}

/// A kinematic drum with four paddles tumbles 1,000 small cubes.
pub fn drum(rng: &mut Rng) -> Game {
    let mut game = Game { floor: -2.2, ..Game::new(300) };
    let ring = |count: u32, shape: Shape, radius: f64| {
        let turns = (0..count).map(move |i| Quat::from_rotation_z(TAU * f64::from(i) / f64::from(count)));
        turns.map(move |rotation| Part { shape: shape.clone(), position: rotation * (-radius * Vec3::Y), rotation })
    };
    let (staves, paddles) = (ring(24, cuboid(0.3, 0.1, 1.2), 2.1), ring(4, cuboid(0.04, 0.2, 1.0), 1.8));
    let ends = [-1.1, 1.1].map(|z| placed(cuboid(2.3, 2.3, 0.1), z * Vec3::Z));
    let parts = staves.chain(paddles).chain(ends).collect();
    game.add(Body { kind: Kind::Kinematic, spin: Vec3::Z, ..Body::compound(parts, Vec3::ZERO) });
    for place in layers([10; 3], 0.19, -1.0) {
        game.add(Body::new(cuboid(0.07, 0.07, 0.07), place + rng.within(0.01)));
    }
    game
}

/// 30 cars on sprung, driven wheels cross rolling ground at 25 m/s.
pub fn cars(rng: &mut Rng) -> Game {
    let mut game = Game::new(300);
    game.add(Body { friction: 1.0, ..terrain(160, 100, 2.0, |x, z| 0.3 * (0.12 * x).sin() * (0.05 * z).cos()) });
    let (velocity, radius) = (25.0 * Vec3::X, 0.33);
    let speed = -velocity.x / radius;
    for lane in 0..30 {
        let place = dvec3(rng.between(-110.0, -90.0), 1.2, 5.0 * f64::from(lane) - 72.0);
        let car = game.add(Body { velocity, density: 310.0, ..Body::new(cuboid(2.0, 0.3, 0.8), place) });
        for (x, z) in [(-1.4, -0.9), (-1.4, 0.9), (1.4, -0.9), (1.4, 0.9)] {
            let point = place + dvec3(x, -0.45, z);
            let tyre = Body { density: 200.0, friction: 1.0, ..Body::new(Shape::Ball(radius), point) };
            let wheel = game.add(Body { velocity, spin: speed * Vec3::Z, ..tyre });
            let kind = JointKind::Wheel { speed, torque: 300.0 };
            game.joints.push(Joint { kind, a: car, b: wheel, point, axis: Vec3::Z });
        }
    }
    game
}

/// A blast throws 700 spinning, bouncy planks, bricks and shards round a hall.
pub fn debris(rng: &mut Rng) -> Game {
    let mut game = Game { bodies: bin(8.0, 40.0, 0.3), ..Game::new(300) };
    let kinds = [cuboid(0.25, 0.02, 0.06), cuboid(0.1, 0.035, 0.05), rock(rng, 0.12, 8), capsule(0.03, 0.2)];
    for place in layers([10, 7, 10], 0.55, 0.5) {
        let (rotation, velocity, spin) = (rng.rotation(), rng.within(3.0) + 3.0 * place, rng.within(15.0));
        game.add(Body { rotation, velocity, spin, restitution: 0.3, ..Body::new(rng.choice(&kinds), place) });
    }
    game
}

/// Crates drop on 30 sagging bridges of 24 hinged planks.
pub fn bridges(rng: &mut Rng) -> Game {
    let mut game = Game { floor: -11.0, ..Game::new(300) };
    let ground = game.add(Body::fixed(cuboid(60.0, 1.0, 60.0), -11.0 * Vec3::Y));
    let kind = JointKind::Hinge { limit: None, friction: 0.0 };
    let hinge = |a, b, point| Joint { kind, a, b, point, axis: Vec3::Z };
    for lane in 0..30 {
        let z = 3.0 * f64::from(lane) - 45.0;
        let (mut last, mut end) = (ground, dvec3(-4.6, 0.0, z));
        for i in 0..24 {
            let rotation = Quat::from_rotation_z((f64::from(i) - 11.5) * 0.03);
            let half = rotation * (0.2 * Vec3::X);
            let plank = game.add(Body { rotation, density: 600.0, ..Body::new(cuboid(0.18, 0.03, 0.7), end + half) });
            game.joints.push(hinge(last, plank, end));
            (last, end) = (plank, end + 2.0 * half);
        }
        game.joints.push(hinge(last, ground, end));
        for i in 0..5 {
            let place = dvec3(1.5 * f64::from(i) - 3.0, 1.0 + rng.unit(), z);
            let rotation = Quat::from_rotation_y(rng.unit());
            game.add(Body { rotation, density: 300.0, ..Body::new(cuboid(0.25, 0.25, 0.25), place) });
        }
    }
    game
}

/// Among 40,000 static boxes and 4,000 props at rest, one prop is kicked each frame.
pub fn town(rng: &mut Rng) -> Game {
    let mut game = Game { reads_poses: false, ..Game::new(600) };
    game.add(Body::fixed(cuboid(600.0, 1.0, 600.0), -Vec3::Y));
    let houses: Vec<_> = (0..20).map(|_| cuboid(rng.between(0.5, 1.2), 2.0, rng.between(0.5, 1.2))).collect();
    for place in layers([200, 1, 200], 5.0, 2.0) {
        game.add(Body { rotation: Quat::from_rotation_y(rng.unit()), ..Body::fixed(rng.choice(&houses), place) });
    }
    // Each with the height at which it rests.
    let kinds =
        [(cuboid(0.3, 0.3, 0.3).into(), 0.3), (cylinder(0.3, 0.45).into(), 0.45), (across(capsule(0.15, 0.3)), 0.15)];
    // An odd count puts the props at the crossroads.
    for place in rng.shuffled(layers([181, 1, 181], 5.0, 0.0)).into_iter().take(4000) {
        let (part, y): (Part, f64) = rng.choice(&kinds);
        game.add(Body { density: 300.0, ..Body::new(part, place.with_y(y)) });
    }
    let props = game.dynamic_bodies();
    let kick = |frame| Kick { frame, body: rng.choice(&props), velocity: rng.within(4.0) + 5.0 * Vec3::Y };
    game.kicks = (0..game.frames).map(kick).collect();
    game
}

/// A small scene: one ragdoll is kicked about among twelve crates for half a minute.
pub fn yard(rng: &mut Rng) -> Game {
    let mut game = Game { bodies: bin(3.0, 20.0, 0.0), ..Game::new(1800) };
    for place in layers([3, 2, 2], 0.5, 0.25) {
        game.add(Body { density: 100.0, ..Body::new(cuboid(0.25, 0.25, 0.25), place + 1.5 * Vec3::Z) });
    }
    let chest = add_ragdoll(&mut game, dvec3(0.0, 0.05, -1.0), Quat::from_rotation_y(0.3), Vec3::ZERO);
    let kick = |frame| Kick { frame, body: chest, velocity: rng.within(15.0) + 20.0 * Vec3::Y };
    game.kicks = (0..game.frames).step_by(60).map(kick).collect();
    game
}

/// The 1,600 bones of 100 animated figures are sent to new poses each frame, and touch nothing.
pub fn bones(_: &mut Rng) -> Game {
    let mut game = Game::new(300);
    game.add(Body::fixed(cuboid(50.0, 1.0, 50.0), -Vec3::Y));
    for figure in layers([10, 1, 10], 3.0, 0.0) {
        for bone in layers([2, 8, 1], 0.2, 0.4) {
            let body = game.add(Body { kind: Kind::Kinematic, ..Body::new(capsule(0.05, 0.1), figure + bone) });
            game.animated.push(body);
        }
    }
    game.add(Body::new(cuboid(0.3, 0.3, 0.3), dvec3(20.0, 0.3, 0.0)));
    game
}
