use crate::rig::*;

#[test]
fn cantilever_stays_level_under_its_weight_and_moment() {
    let mut rig = Rig::new(G);
    let b = rig.bar();
    let weld = rig.join(JointDef { b, kind: JointKind::Weld, ..JointDef::default() });
    rig.run(2.0);
    near(rig.position(b).y, 0.0, 1e-3);
    near(rig.joint(weld).force.y, BAR_MASS * G, 1e-3);
    near(rig.joint(weld).torque.z, BAR_MASS * G * 0.5, 1e-3);
}

#[test]
fn welded_balls_turn_as_one_with_their_angular_momentum() {
    let mut rig = Rig::new(0.0);
    let (a, b) = (rig.ball(0.5, 1.0, Vec3::NEG_X), rig.ball(0.5, 1.0, Vec3::X));
    rig.world.set_velocity(a, Vec3::NEG_Y).unwrap();
    rig.world.set_velocity(b, Vec3::Y).unwrap();
    rig.join(JointDef { a, b, kind: JointKind::Weld, ..JointDef::default() });
    rig.run(5.0);
    for ball in [a, b] {
        near(rig.world.state(ball).unwrap().angular_velocity.z, 1.0 / 1.1, 1e-3);
    }
}
