//! A person of 1.8 m: eleven capsules with cones, twist limits, hinges and joint friction.

use super::model::*;
use super::parts::{across, capsule};
use glam::dvec3;

/// In every joint, in N·m.
const FRICTION: f64 = 1.0;

/// Stands one at `feet` with its arms out, and returns the index of its chest.
pub fn add_ragdoll(game: &mut Game, feet: Vec3, rotation: Quat, velocity: Vec3) -> usize {
    let at = |x: f64, y: f64| feet + rotation * dvec3(x, y, 0.0);
    let body = |part: Part, centre: Vec3| Body { rotation, velocity, ..Body::new(part, centre) };
    let pivot = |cone, twist| JointKind::Pivot { cone, twist, friction: FRICTION };
    let hinge = |most| JointKind::Hinge { limit: Some([0.0, most]), friction: FRICTION };

    let pelvis = game.add(body(across(capsule(0.11, 0.07)), at(0.0, 1.02)));
    let mut limb = |parent: usize, part: Part, centre: Vec3, kind: JointKind, point: Vec3, axis: Vec3| {
        let limb = game.add(body(part, centre));
        game.joints.push(Joint { kind, a: parent, b: limb, point, axis: rotation * axis });
        limb
    };
    let chest = limb(pelvis, capsule(0.14, 0.08).into(), at(0.0, 1.34), pivot(0.5, 0.4), at(0.0, 1.13), Vec3::Y);
    limb(chest, capsule(0.09, 0.03).into(), at(0.0, 1.69), pivot(0.6, 0.7), at(0.0, 1.56), Vec3::Y);
    for side in [-1.0, 1.0] {
        let (leg, arm) = (|y: f64| at(0.1 * side, y), |x: f64| at(x * side, 1.45));
        let thigh = limb(pelvis, capsule(0.075, 0.14).into(), leg(0.71), pivot(0.9, 0.3), leg(0.93), Vec3::Y);
        limb(thigh, capsule(0.055, 0.18).into(), leg(0.25), hinge(2.2), leg(0.49), Vec3::X);
        let upper_arm = limb(chest, across(capsule(0.05, 0.1)), arm(0.32), pivot(1.4, 0.6), arm(0.17), Vec3::X);
        limb(upper_arm, across(capsule(0.04, 0.13)), arm(0.64), hinge(2.3), arm(0.47), -side * Vec3::Y);
    }
    chest
}
