use crate::rig::*;

/// A ball of unit inertia and 2.5 kg, on a joint whose frame is the `FRAME` of the world's.
fn mount(rig: &mut Rig, settings: &[(usize, Axis)]) -> (BodyId, JointId) {
    let (b, mut axes) = (rig.ball(1.0, 2.5, Vec3::ZERO), [Axis::LOCKED; 6]);
    settings.iter().for_each(|&(at, axis)| axes[at] = axis);
    let def = JointDef { b, kind: JointKind::SixAxis, axis: FRAME[2], across: FRAME[1], axes, ..JointDef::default() };
    (b, rig.join(def))
}

const FRAME: [Vec3; 3] = [Vec3::new(0.8, 0.0, -0.6), Vec3::new(0.36, 0.8, 0.48), Vec3::new(0.48, -0.6, 0.64)];
const INERTIAS: [f64; 6] = [2.5, 2.5, 2.5, 1.0, 1.0, 1.0];

#[test]
fn one_free_axis_keeps_only_its_own_part_of_a_motion() {
    let (velocity, spin) = (Vec3::new(0.3, -0.5, 0.2), Vec3::new(-0.4, 0.1, 0.7));
    for at in 0..6 {
        let mut rig = Rig::new(0.0);
        let (ball, joint) = mount(&mut rig, &[(at, Axis::FREE)]);
        rig.set_motion(ball, velocity, spin);
        rig.run(1.0);
        for (other, coordinate) in rig.joint(joint).coordinates.into_iter().enumerate() {
            near(coordinate, if other == at { FRAME[at % 3].dot([velocity, spin][at / 3]) } else { 0.0 }, 1e-3);
        }
    }
}

#[test]
fn each_axis_has_its_spring_its_motor_and_its_limit() {
    for (at, inertia) in INERTIAS.into_iter().enumerate() {
        let mut rig = Rig::new(0.0);
        let (_, joint) = mount(&mut rig, &[(at, spring(40.0, 0.0, 0.3).axis())]);
        let trace = rig.trace(6.0, |rig| rig.joint(joint).coordinates[at] - 0.3);
        near(period(&trace), TAU * (inertia / 40.0).sqrt(), 1e-3);
        near(highest(&trace[240..]), 0.3, 0.01);

        let mut rig = Rig::new(0.0);
        let (_, joint) = mount(&mut rig, &[]);
        rig.world.set_joint_axis(joint, at, &Axis { limit: Some([-0.7, 0.1]), ..motor(-9.0, 2.0).axis() }).unwrap();
        rig.run(0.5);
        near(rig.joint(joint).speeds[at], -1.0 / inertia, 1e-3);
        near(lowest(&rig.trace(2.0, |rig| rig.joint(joint).coordinates[at])), -0.7, 1e-3);
    }
}

#[test]
fn springs_on_all_three_ways_of_travel_sag_by_their_parts_of_the_weight() {
    let (mut rig, stiffness) = (Rig::new(G), [100.0, 300.0, 900.0]);
    let (_, joint) = mount(&mut rig, &[0, 1, 2].map(|at| (at, spring(stiffness[at], 40.0, 0.0).axis())));
    rig.run(6.0);
    (0..3).for_each(|at| near(rig.joint(joint).coordinates[at], -2.5 * G * FRAME[at].y / stiffness[at], 1e-3));
}

#[test]
fn equal_limits_hold_an_axis_away_from_zero() {
    let mut rig = Rig::new(G);
    let (ball, _) = mount(&mut rig, &[(1, Axis::locked_at(0.4)), (5, Axis::locked_at(2.0))]);
    rig.run(1.0);
    near(rig.position(ball).distance(FRAME[1] * 0.4), 0.0, 1e-3);
    near(rig.world.pose(ball).unwrap().rotation.angle_between(Quat::from_axis_angle(FRAME[2], 2.0)), 0.0, 1e-3);
    near(rig.spin(ball).length() + rig.world.state(ball).unwrap().velocity.length(), 0.0, 1e-3);
}

#[test]
fn bodies_in_any_pose_are_joined_by_their_own_frames() {
    let mut rig = Rig::new(0.0);
    let (upper, lower) = (Quat::from_rotation_y(0.7), Quat::from_rotation_y(0.7) * Quat::from_rotation_z(1.1));
    let [a, b] = [(upper, -0.5), (lower, 0.5)].map(|(rotation, x)| {
        let def = rig.def(&ShapeDef::Box { half_extents: Vec3::new(0.5, 0.1, 0.1) }, 1.0, rotation * Vec3::X * x);
        rig.world.add_body(&BodyDef { rotation, ..def }).unwrap()
    });
    let frames = Some([Pose::at(Vec3::X * 0.5), Pose::at(Vec3::X * -0.5)]);
    let drive = Drive { limit: Some([0.2, 2.0]), ..motor(-1.0, 10.0) };
    let elbow = rig.join(JointDef { a, b, kind: JointKind::Hinge, frames, drive, ..JointDef::default() });
    near(rig.joint(elbow).coordinate, 1.1, 1e-12);
    rig.run(2.0);
    let [first, second] = [a, b].map(|body| rig.world.pose(body).unwrap().rotation * Vec3::X);
    near(first.angle_between(second), 0.2, 1e-3);
}

#[test]
fn frames_that_start_far_apart_draw_together_without_a_fling() {
    let mut rig = Rig::new(0.0);
    let (a, b) = (rig.bar(), rig.ball(0.2, 1.0, Vec3::new(3.0, 4.0, -2.0)));
    let frames = Some([Pose::at(Vec3::X * 0.5), Pose::at(Vec3::Y * 0.3)]);
    let pivot = rig.join(JointDef { a, b, frames, ..JointDef::default() });
    rig.run(2.0);
    near(rig.joint(pivot).point_a.distance(rig.joint(pivot).point_b), 0.0, 1e-3);
    near(rig.world.statistics().kinetic_energy, 0.0, 0.5);
}

#[test]
fn a_heavy_tip_on_light_links_gains_no_energy_as_it_rings() {
    for kind in [JointKind::Weld, JointKind::Hinge, JointKind::Pivot] {
        for (count, tip) in [(2, 10.0), (2, 500.0), (3, 50.0), (6, 500.0)] {
            let (mut rig, mut a) = (Rig::new(0.0), BodyId::NONE);
            for at in 0..count {
                let point = Vec3::X * f64::from(at);
                let b = rig.ball(0.25, if at + 1 == count { tip } else { 1.0 }, point + 0.5 * Vec3::X);
                rig.join(JointDef { a, b, kind, point, axis: Vec3::Z, ..JointDef::default() });
                a = b;
            }
            rig.world.set_velocity(a, Vec3::new(0.0, 2.0, 1.0)).unwrap();
            for _ in 0..240 {
                rig.run(1.0 / 60.0);
                assert!(rig.world.statistics().kinetic_energy < 1.01 * 2.5 * tip, "{kind:?}, {count}, {tip} kg");
            }
        }
    }
}

#[test]
fn a_link_that_is_put_far_from_its_chain_comes_back_and_gains_no_energy() {
    // A heavy tip gives the chain short substeps.
    let members = [(JointKind::Hinge, 40.0, 500.0), (JointKind::Pivot, 300.0, 500.0), (JointKind::Weld, 70.0, 1.0)];
    for (kind, distance, tip) in members {
        let mut rig = Rig::new(0.0);
        let links = [(0.5, 1.0), (1.5, 1.0), (2.5, tip)].map(|(x, mass)| rig.ball(0.25, mass, Vec3::X * x));
        let joints = [(BodyId::NONE, 0), (links[0], 1), (links[1], 2)].map(|(a, at)| {
            rig.join(JointDef {
                a,
                b: links[at],
                kind,
                point: Vec3::X * at as f64,
                axis: Vec3::Z,
                ..JointDef::default()
            })
        });
        rig.world.set_position(links[0], Vec3::new(-0.8, 0.6, 0.01) * distance).unwrap();
        rig.run(30.0);
        for joint in joints {
            near(rig.joint(joint).point_a.distance(rig.joint(joint).point_b), 0.0, 1e-2);
        }
        near(rig.world.statistics().kinetic_energy, 0.0, 0.5);
        assert_eq!(rig.world.statistics().counters.freezes, 0);
    }
}
