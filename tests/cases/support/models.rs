//! Things that games are full of, at their real sizes.

use super::*;

/// A person of 1.8 m who stands at the origin with arms out along x. It is eleven capsules, with cones, twist limits,
/// hinges, and 1 N·m of friction in each joint.
pub fn ragdoll() -> Assembly {
    let across = |radius, half_height| capsule(radius, half_height).turned(Quat::from_rotation_z(FRAC_PI_2));
    let joint = |kind, point, axis, cone, limit| {
        let drive = Drive { limit: Some(limit), cone, friction: 1.0, ..Drive::default() };
        JointDef { kind, point, axis, drive, ..JointDef::default() }
    };
    let pivot = |point, axis, cone, twist: f64| joint(JointKind::Pivot, point, axis, Some(cone), [-twist, twist]);
    let hinge = |point, axis, bend| joint(JointKind::Hinge, point, axis, None, [0.0, bend]);

    let (mut doll, pelvis) = (Assembly::of([across(0.11, 0.07).at(1.02 * Y)]), 0);
    let mut attach = |parent, bone, def| {
        let index = doll.bodies.len();
        doll.bodies.push(bone);
        doll.joints.push(([parent, index], def));
        index
    };
    let chest = attach(pelvis, capsule(0.14, 0.08).at(1.34 * Y), pivot(1.13 * Y, Y, 0.5, 0.4));
    attach(chest, capsule(0.09, 0.03).at(1.69 * Y), pivot(1.56 * Y, Y, 0.6, 0.7));
    for side in [-1.0, 1.0] {
        let at = |x: f64, y| v(side * x, y, 0.0);
        let thigh = attach(pelvis, capsule(0.075, 0.14).at(at(0.1, 0.71)), pivot(at(0.1, 0.93), Y, 0.9, 0.3));
        attach(thigh, capsule(0.055, 0.18).at(at(0.1, 0.25)), hinge(at(0.1, 0.49), X, 2.2));
        let arm = attach(chest, across(0.05, 0.1).at(at(0.32, 1.45)), pivot(at(0.17, 1.45), X, 1.4, 0.6));
        attach(arm, across(0.04, 0.13).at(at(0.64, 1.45)), hinge(at(0.47, 1.45), -side * Y, 2.3));
    }
    doll
}

/// A cylinder that rolls along x on y = 0.
pub fn wheel(radius: f64, half_width: f64, speed: f64) -> Spec {
    let upright = cylinder(radius, half_width).at(radius * Y).turned(Quat::from_rotation_x(FRAC_PI_2));
    upright.moving(speed * X).spinning(-speed / radius * Z)
}

/// How far a car's wheels are to each side of its middle.
pub const HALF_TRACK: f64 = 0.95;

/// A car of 1,280 kg without springs, which coasts along x from the origin: its body, then four hinged wheels.
pub fn car(speed: f64) -> Assembly {
    let mut car = Assembly::of([cuboid(v(2.0, 0.3, 0.8)).at(0.6 * Y).mass(1200.0).moving(speed * X)]);
    for point in [-1.4, 1.4].into_iter().flat_map(|x| [-HALF_TRACK, HALF_TRACK].map(|z| v(x, 0.33, z))) {
        let axle = JointDef { kind: JointKind::Hinge, point, axis: Z, ..JointDef::default() };
        car.joints.push(([0, car.bodies.len()], axle));
        car.bodies.push(wheel(0.33, 0.11, speed).at(point).mass(20.0));
    }
    car
}

/// It lies on y = 0, as do the card and the matchbox.
pub fn coin() -> Spec {
    Spec { name: "coin", ..cylinder(0.012, 0.001).at(0.001 * Y).mass(0.005) }
}

pub fn card() -> Spec {
    Spec { name: "card", ..cuboid(v(0.044, 0.00015, 0.031)).at(0.00015 * Y).mass(0.002) }
}

pub fn matchbox() -> Spec {
    Spec { name: "matchbox", ..cuboid(v(0.025, 0.003, 0.018)).at(0.003 * Y).mass(0.01) }
}

/// A chair's seat, back and legs. The origin is in the seat, and the feet are 0.44 m under it.
pub fn chair_boxes() -> Vec<Spec> {
    let leg = |(x, z)| cuboid(v(0.02, 0.21, 0.02)).at(v(x, -0.23, z));
    let legs = [(-0.19, -0.19), (-0.19, 0.19), (0.19, -0.19), (0.19, 0.19)].map(leg);
    [cuboid(v(0.22, 0.02, 0.22)), cuboid(v(0.22, 0.2, 0.02)).at(v(0.0, 0.22, -0.2))].into_iter().chain(legs).collect()
}

/// A compound of one material.
pub fn glued(parts: impl IntoIterator<Item = Spec>) -> Spec {
    compound(parts.into_iter().map(|part| (part, MaterialId::NONE)))
}

/// A hull of random points on a flattened ball.
pub fn rock(rng: &mut Rng, radius: f64, corners: usize) -> Spec {
    let points = (0..corners).map(|_| rng.vector(1.0).normalize() * v(1.0, 0.7, 1.0) * radius).collect();
    body("rock", ShapeDef::Hull { points })
}
