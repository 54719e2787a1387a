use crate::rig::*;

/// A 2 kg ball tied to the origin.
fn bob(rig: &mut Rig, at: Vec3, drive: Drive) -> (BodyId, JointId) {
    let b = rig.ball(0.1, 2.0, at);
    (b, rig.join(JointDef { b, kind: JointKind::Distance, point_b: at, drive, ..JointDef::default() }))
}

#[test]
fn whirled_rod_keeps_its_speed_and_pulls_with_m_v_squared_over_r() {
    let mut rig = Rig::new(0.0);
    let (ball, rod) = bob(&mut rig, Vec3::X * 2.0, Drive::default());
    rig.world.set_velocity(ball, Vec3::Z * 10.0).unwrap();
    rig.run(10.0);
    near(rig.world.state(ball).unwrap().velocity.length(), 10.0, 1e-3);
    near(rig.joint(rod).force.length(), 2.0 * 100.0 / 2.0, 3e-3);
    near(rig.joint(rod).coordinate, 2.0, 1e-3);
}

#[test]
fn rope_lets_a_ball_fall_until_it_is_taut() {
    let mut rig = Rig::new(G);
    let (ball, rope) = bob(&mut rig, Vec3::NEG_Y * 0.5, limit(0.0, 3.0));
    rig.run(0.5);
    near(rig.world.state(ball).unwrap().velocity.y, -0.5 * G, 1e-5);
    near(rig.joint(rope).force.length(), 0.0, 1e-9);
    near(highest(&rig.trace(2.0, |rig| rig.joint(rope).coordinate)), 3.0, 1e-3);
    near(rig.joint(rope).force.y, 2.0 * G, 1e-3);
}

#[test]
fn lower_limit_props_a_ball_up() {
    let mut rig = Rig::new(G);
    let (ball, _) = bob(&mut rig, Vec3::Y * 2.0, limit(1.0, 3.0));
    rig.run(1.0);
    near(rig.position(ball).y, 1.0, 1e-3);
}

#[test]
fn spring_between_two_balls_has_the_period_of_their_reduced_mass() {
    let mut rig = Rig::new(0.0);
    let (a, b) = (rig.ball(0.1, 1.0, Vec3::ZERO), rig.ball(0.1, 3.0, Vec3::X * 1.3));
    let (kind, drive) = (JointKind::Distance, spring(30.0, 0.0, 1.0));
    let joint = rig.join(JointDef { a, b, kind, point_b: Vec3::X * 1.3, drive, ..JointDef::default() });
    let trace = rig.trace(10.0, |rig| rig.joint(joint).coordinate - 1.0);
    near(period(&trace), TAU * (0.75_f64 / 30.0).sqrt(), 1e-3);
    near(highest(&trace[480..]), 0.3, 0.01);
    near(rig.position(a).x + 3.0 * rig.position(b).x, 3.9, 1e-4);
}

#[test]
fn winch_reels_in_at_its_speed() {
    let mut rig = Rig::new(G);
    let (ball, winch) = bob(&mut rig, Vec3::NEG_Y * 3.0, motor(-0.5, 1e4));
    rig.run(2.0);
    near(rig.position(ball).y, -2.0, 1e-3);
    near(rig.joint(winch).force.y, 2.0 * G, 1e-3);
}
