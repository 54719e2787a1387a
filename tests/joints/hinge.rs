use crate::rig::*;

fn door(rig: &mut Rig, drive: Drive) -> (BodyId, JointId) {
    let b = rig.bar();
    (b, rig.join(JointDef { b, kind: JointKind::Hinge, axis: Vec3::Z, drive, ..JointDef::default() }))
}

#[test]
fn bar_released_level_swings_with_the_period_of_a_right_angle_and_keeps_its_height() {
    for planar in [false, true] {
        let mut rig = Rig::with(WorldDef { planar, ..WorldDef::default() });
        let (_, hinge) = door(&mut rig, Drive::default());
        let trace = rig.trace(10.0, |rig| rig.joint(hinge).coordinate + FRAC_PI_2);
        // 2·K(sin 45°)/π, by which a swing of 90° is slower than a small one.
        near(period(&trace), 1.180_340_6 * TAU * (BAR_INERTIA / (BAR_MASS * G * 0.5)).sqrt(), 5e-3);
        near(highest(&trace[480..]), FRAC_PI_2, 0.01);
    }
}

#[test]
fn limit_holds_the_bar_with_the_torque_of_its_weight() {
    let mut rig = Rig::new(G);
    let (_, hinge) = door(&mut rig, limit(-0.5, 0.2));
    near(lowest(&rig.trace(2.0, |rig| rig.joint(hinge).coordinate)), -0.5, 2e-3);
    near(rig.joint(hinge).torque.z, BAR_MASS * G * 0.5 * libm::cos(0.5), 1e-3);
    near(rig.joint(hinge).force.y, BAR_MASS * G, 1e-3);
}

#[test]
fn motor_speeds_up_at_its_torque_over_the_inertia_and_counts_whole_turns() {
    let mut rig = Rig::new(0.0);
    let (_, hinge) = door(&mut rig, motor(6.0, 2.0));
    rig.run(1.0);
    near(rig.joint(hinge).speed, 2.0 / BAR_INERTIA, 1e-3);
    rig.run(4.0);
    near(rig.joint(hinge).speed, 6.0, 1e-4);
    near(rig.joint(hinge).coordinate, 6.0 * (5.0 - 0.5 * 6.0 * BAR_INERTIA / 2.0), 2e-3);
}

#[test]
fn spring_swings_about_its_rest_angle_without_loss() {
    let mut rig = Rig::new(0.0);
    let (_, hinge) = door(&mut rig, spring(20.0, 0.0, 0.4));
    let trace = rig.trace(10.0, |rig| rig.joint(hinge).coordinate - 0.4);
    near(period(&trace), TAU * (BAR_INERTIA / 20.0).sqrt(), 1e-3);
    near(highest(&trace[480..]), 0.4, 0.01);
}

#[test]
fn upright_hinge_carries_the_weight_and_its_moment() {
    let mut rig = Rig::new(G);
    let b = rig.bar();
    let hinge = rig.join(JointDef { b, kind: JointKind::Hinge, axis: Vec3::Y, ..JointDef::default() });
    rig.run(2.0);
    near(rig.position(b).y, 0.0, 1e-3);
    near(rig.joint(hinge).torque.z, BAR_MASS * G * 0.5, 1e-3);
}

#[test]
fn motor_between_two_free_wheels_turns_them_against_each_other() {
    let mut rig = Rig::new(0.0);
    let (a, b) = (rig.ball(0.5, 3.0, Vec3::ZERO), rig.ball(0.5, 1.0, Vec3::Y * 0.2));
    rig.join(JointDef { a, b, kind: JointKind::Hinge, drive: motor(4.0, 100.0), ..JointDef::default() });
    rig.run(1.0);
    near(rig.world.state(a).unwrap().angular_velocity.y, -1.0, 1e-4);
    near(rig.world.state(b).unwrap().angular_velocity.y, 3.0, 1e-4);
}

#[test]
fn running_motor_keeps_a_slow_door_awake_and_a_stopped_one_lets_it_sleep() {
    let mut rig = Rig::with(WorldDef { gravity: Vec3::ZERO, ..WorldDef::default() });
    let (bar, hinge) = door(&mut rig, motor(1e-3, 10.0));
    rig.run(3.0);
    near(rig.joint(hinge).coordinate, 3e-3, 0.01);
    rig.world.set_drive(hinge, &motor(0.0, 10.0)).unwrap();
    rig.run(1.0);
    assert!(rig.world.state(bar).unwrap().resting);
}
