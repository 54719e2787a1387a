//! Gears, racks and pulleys.

use crate::rig::*;

/// A ball of this `inertia` on a hinge with `base`.
fn shaft(rig: &mut Rig, base: BodyId, point: Vec3, axis: Vec3, inertia: f64, drive: Drive) -> (BodyId, JointId) {
    let b = rig.ball(0.25, inertia / 0.025, point);
    (b, rig.join(JointDef { a: base, b, kind: JointKind::Hinge, point, axis, drive, ..JointDef::default() }))
}

fn mesh(rig: &mut Rig, [a, b]: [BodyId; 2], [axis, axis_b]: [Vec3; 2], ratio: f64, drive: Drive) -> JointId {
    let (point, point_b) = (rig.position(a), rig.position(b));
    rig.join(JointDef {
        a,
        b,
        kind: JointKind::Gear,
        point,
        point_b,
        axis,
        axis_b,
        ratio,
        drive,
        ..JointDef::default()
    })
}

#[test]
fn a_motor_turns_a_heavy_load_steadily_through_light_parts() {
    for inertia in [0.2, 2.0, 10.0] {
        for is_geared in [false, true] {
            let mut rig = Rig::new(0.0);
            let (hub, _) = shaft(&mut rig, BodyId::NONE, Vec3::ZERO, Vec3::Z, 0.025, motor(2.0, 1e3));
            let (load, right) = if is_geared {
                let (load, _) = shaft(&mut rig, BodyId::NONE, Vec3::X, Vec3::Z, inertia, Drive::default());
                mesh(&mut rig, [hub, load], [Vec3::Z; 2], 0.5, Drive::default());
                (load, -1.0)
            } else {
                let b = rig.ball(1.0, inertia / 0.4, Vec3::ZERO);
                rig.join(JointDef { a: hub, b, kind: JointKind::Weld, ..JointDef::default() });
                (b, 2.0)
            };
            rig.run(1.5);
            for _ in 0..30 {
                rig.run(1.0 / 60.0);
                near(rig.world.state(load).unwrap().angular_velocity.z, right, 0.01);
            }
        }
    }
}

#[test]
fn gear_adds_its_inertia_times_the_ratio_squared_and_keeps_its_phase() {
    let members = [(2.0, Vec3::Z, false), (0.25, Vec3::Z, true), (-1.0, Vec3::Z, false), (1.5, Vec3::Y, false)];
    for (ratio, axis_b, planar) in members {
        let mut rig = Rig::with(WorldDef { planar, ..WorldDef::default() });
        let (a, first) = shaft(&mut rig, BodyId::NONE, Vec3::ZERO, Vec3::Z, 0.5, motor(30.0, 3.0));
        let (b, second) = shaft(&mut rig, BodyId::NONE, Vec3::X, axis_b, 0.2, Drive::default());
        mesh(&mut rig, [a, b], [Vec3::Z, axis_b], ratio, Drive::default());
        rig.run(1.0);
        near(rig.joint(first).speed, 3.0 / ((0.5 + 0.2 * ratio * ratio) * if planar { 1.25 } else { 1.0 }), 2e-3);
        rig.run(60.0);
        near(rig.joint(second).coordinate + ratio * rig.joint(first).coordinate, 0.0, 0.01);
    }
}

#[test]
fn gears_on_a_free_base_keep_their_ratio_against_it_and_its_angular_momentum() {
    let mut rig = Rig::new(0.0);
    let base = rig.cuboid(Vec3::new(1.0, 0.3, 0.1), 20.0, Vec3::ZERO);
    let (a, first) = shaft(&mut rig, base, Vec3::X * -0.5, Vec3::Z, 0.5, motor(8.0, 10.0));
    let (b, second) = shaft(&mut rig, base, Vec3::X * 0.6, Vec3::Z, 0.2, Drive::default());
    mesh(&mut rig, [a, b], [Vec3::Z; 2], 0.5, Drive::default());
    rig.run(5.0);
    near(rig.joint(second).coordinate, -0.5 * rig.joint(first).coordinate, 1e-3);
    assert!(rig.spin(base).z < -0.1);
    near(rig.world.statistics().angular_momentum.z, 0.0, 1e-3);
}

#[test]
fn gear_with_a_limit_has_that_much_play() {
    let mut rig = Rig::new(0.0);
    let (a, first) = shaft(&mut rig, BodyId::NONE, Vec3::ZERO, Vec3::Z, 0.5, motor(1.0, 1e3));
    let (b, second) = shaft(&mut rig, BodyId::NONE, Vec3::X, Vec3::Z, 0.2, Drive { friction: 1.0, ..Drive::default() });
    let gear = mesh(&mut rig, [a, b], [Vec3::Z; 2], 2.0, limit(-0.4, 0.4));
    rig.run(1.0);
    near(rig.joint(gear).coordinate, 0.4, 1e-3);
    near(rig.joint(second).coordinate, 0.4 - 2.0 * rig.joint(first).coordinate, 1e-3);
}

#[test]
fn rack_falls_as_if_it_had_the_inertia_of_its_pinion_over_the_radius_squared() {
    for radius in [0.3, -0.1] {
        let mut rig = Rig::new(G);
        let (a, hinge) = shaft(&mut rig, BodyId::NONE, Vec3::ZERO, Vec3::Z, 0.09, Drive::default());
        let b = rig.cuboid(Vec3::new(0.05, 1.0, 0.05), 3.0, Vec3::X * 0.35);
        let slider = rig.join(JointDef { b, kind: JointKind::Slider, point: Vec3::X * 0.35, ..JointDef::default() });
        rig.join(JointDef { a, b, kind: JointKind::Rack, axis: Vec3::Z, ratio: radius, ..JointDef::default() });
        rig.run(1.0);
        near(rig.joint(slider).speed, -3.0 * G / (3.0 + 0.09 / (radius * radius)), 2e-3);
        near(rig.joint(hinge).coordinate * radius, rig.joint(slider).coordinate, 1e-3);
    }
}

/// Two balls that hang 10 m under their sheaves.
fn hoist(rig: &mut Rig, masses: [f64; 2], ratio: f64) -> ([BodyId; 2], JointId) {
    let (points, sheaves) = ([Vec3::NEG_X, Vec3::X], [Vec3::new(-1.0, 10.0, 0.0), Vec3::new(1.0, 10.0, 0.0)]);
    let ([a, b], [point, point_b]) = ([0, 1].map(|side| rig.ball(0.2, masses[side], points[side])), points);
    (
        [a, b],
        rig.join(JointDef { a, b, kind: JointKind::Pulley, point, point_b, sheaves, ratio, ..JointDef::default() }),
    )
}

#[test]
fn pulley_is_atwoods_machine() {
    for (masses, ratio) in [([3.0, 1.0], 1.0), ([1.0, 3.0], 2.0), ([0.01, 40.0], 4.0)] {
        let mut rig = Rig::new(G);
        let ([_, b], rope) = hoist(&mut rig, masses, ratio);
        rig.run(0.5);
        let tension = G * (1.0 + ratio) / (1.0 / masses[0] + ratio * ratio / masses[1]);
        near(rig.joint(rope).force.y, ratio * tension, 2e-3);
        near(rig.world.state(b).unwrap().velocity.y, 0.5 * (ratio * tension / masses[1] - G), 2e-3);
        near(rig.joint(rope).coordinate, 10.0 * (1.0 + ratio), 1e-4);
    }
}

#[test]
fn rope_of_a_pulley_goes_slack_and_keeps_the_energy_of_a_swing() {
    let mut rig = Rig::new(G);
    let ([a, b], _) = hoist(&mut rig, [2.0, 2.0], 1.0);
    rig.set_motion(a, Vec3::Y * 5.0, Vec3::ZERO);
    rig.run(0.25);
    near(rig.world.state(b).unwrap().velocity.y, -0.25 * G, 1e-4);

    let mut rig = Rig::new(G);
    let ([a, b], _) = hoist(&mut rig, [2.0, 2.0], 1.0);
    rig.set_motion(a, Vec3::Z * 2.0, Vec3::ZERO);
    rig.run(6.0);
    near(rig.world.statistics().kinetic_energy + 2.0 * G * (rig.position(a).y + rig.position(b).y), 4.0, 0.02);
}

#[test]
fn blow_on_one_weight_of_a_pulley_is_answered_with_both() {
    let mut rig = Rig::new(0.0);
    let ([a, b], _) = hoist(&mut rig, [1.0, 8.0], 2.0);
    let hammer = rig.ball(0.2, 3.0, Vec3::new(-1.0, 1.0, 0.0));
    rig.set_motion(hammer, Vec3::NEG_Y * 4.0, Vec3::ZERO);
    rig.run(0.2);
    // The first weight answers as 1 + 8 / 2² kg.
    near(rig.world.impacts()[0].impulse, 6.0, 1e-6);
    near(rig.world.state(a).unwrap().velocity.y, -2.0, 1e-4);
    near(rig.world.state(b).unwrap().velocity.y, 1.0, 1e-4);
}
