//! Targets for an orientation, and soft welds.

use crate::rig::*;

fn aimed(rotation: Quat, stiffness: f64, damping: f64, max_force: f64) -> Drive {
    let target = Target { rotation, spin: Vec3::ZERO, servo: Servo { stiffness, damping, max_force } };
    Drive { target: Some(target), ..Drive::default() }
}

/// A ball of unit inertia on a joint through its centre, whose frame is the world's.
fn top(rig: &mut Rig, kind: JointKind, drive: Drive) -> (BodyId, JointId) {
    let b = rig.ball(1.0, 2.5, Vec3::ZERO);
    (b, rig.join(JointDef { b, kind, axis: Vec3::Z, drive, ..JointDef::default() }))
}

#[test]
fn target_swings_a_body_about_it_with_the_period_of_its_spring() {
    let skew = Vec3::new(2.0, -1.0, 2.0) / 3.0;
    for (kind, axis, angle) in
        [(JointKind::Pivot, skew, 0.5), (JointKind::Weld, skew, 2.5), (JointKind::Hinge, Vec3::Z, 1.0)]
    {
        let (mut rig, target) = (Rig::new(G), Quat::from_axis_angle(axis, angle));
        let (_, joint) = top(&mut rig, kind, aimed(target, 25.0, 0.0, 1e9));
        let trace = rig.trace(8.0, |rig| carom::math::turn_between(target, rig.joint(joint).rotation).dot(axis));
        near(period(&trace), TAU / 5.0, 1e-3);
        near(highest(&trace[380..]), angle, 0.01);
    }
}

#[test]
fn stiff_target_is_a_motor_that_turns_the_short_way_with_its_greatest_torque() {
    let (mut rig, axis) = (Rig::new(0.0), Vec3::new(0.6, 0.8, 0.0));
    let target = Quat::from_axis_angle(axis, 4.0);
    let (ball, joint) = top(&mut rig, JointKind::Pivot, aimed(target, 1e12, 3e11, 6.0));
    rig.run(0.25);
    near(rig.spin(ball).distance(axis * -1.5), 0.0, 1e-3);
    rig.run(5.0);
    near(rig.joint(joint).rotation.angle_between(target), 0.0, 1e-3);
}

#[test]
fn target_that_moves_is_followed_without_lag_if_its_spin_is_given() {
    for (is_given, lag) in [(true, 0.0), (false, 2.0 * 40.0 / 400.0)] {
        let mut rig = Rig::new(0.0);
        let (_, joint) = top(&mut rig, JointKind::Pivot, Drive::default());
        for frame in 0..120 {
            let mut drive = aimed(Quat::from_rotation_x(2.0 * (f64::from(frame) + 0.5) * TICK), 400.0, 40.0, 1e9);
            drive.target.iter_mut().for_each(|target| target.spin.x = if is_given { 2.0 } else { 0.0 });
            rig.world.set_drive(joint, &drive).unwrap();
            rig.run(TICK);
        }
        near(rig.joint(joint).rotation.angle_between(Quat::from_rotation_x(4.0)) - lag, 0.0, 0.01);
    }
}

#[test]
fn soft_weld_sags_by_the_weight_and_the_moment_over_its_stiffnesses() {
    for planar in [false, true] {
        let mut rig = Rig::with(WorldDef { planar, sleep: false, ..WorldDef::default() });
        let hold = Some(Servo { stiffness: 400.0, damping: 40.0, max_force: 1e9 });
        let (b, drive) = (rig.bar(), Drive { hold, ..aimed(Quat::IDENTITY, 200.0, 20.0, 1e9) });
        let weld = rig.join(JointDef { b, kind: JointKind::Weld, drive, ..JointDef::default() });
        rig.run(5.0);
        let (state, weight) = (rig.joint(weld), BAR_MASS * G);
        near(state.point_b.y, -weight / 400.0, 1e-3);
        near(-200.0 * state.coordinates[5], weight * 0.5 * libm::cos(state.coordinates[5]), 1e-3);
    }
}

#[test]
fn grab_pulls_with_no_more_than_its_force() {
    let mut rig = Rig::new(0.0);
    let (b, way) = (rig.ball(0.2, 4.0, Vec3::ZERO), Vec3::new(0.6, 0.0, -0.8));
    let drive = Drive { hold: Some(Servo { stiffness: 1e6, damping: 1e5, max_force: 12.0 }), ..Drive::default() };
    rig.join(JointDef { b, frames: Some([Pose::at(way * 20.0), Pose::IDENTITY]), drive, ..JointDef::default() });
    rig.run(1.0);
    near(rig.world.state(b).unwrap().velocity.distance(way * 3.0), 0.0, 1e-3);
}
