use crate::rig::*;

#[test]
fn bad_definitions_are_refused_with_their_cause() {
    let mut rig = Rig::new(G);
    let b = rig.bar();
    let good = JointDef { b, kind: JointKind::Hinge, ..JointDef::default() };
    let bad = [
        (JointDef { a: b, ..good }, "the same body"),
        (JointDef { b: BodyId::NONE, ..good }, "both the world"),
        (JointDef { axis: Vec3::ZERO, ..good }, "axis must have a direction"),
        (JointDef { point: Vec3::NAN, ..good }, "point must be finite"),
        (JointDef { kind: JointKind::Distance, ..good }, "a rod needs a length"),
        (JointDef { kind: JointKind::Weld, drive: motor(1.0, 1.0), ..good }, "a weld cannot"),
        (JointDef { drive: limit(1.0, 0.0), ..good }, "above the upper limit"),
        (JointDef { drive: spring(-1.0, 0.0, 0.0), ..good }, "stiffness must not be negative"),
        (JointDef { drive: Drive { cone: Some(1.0), ..Drive::default() }, ..good }, "only a pivot"),
    ];
    for (def, cause) in bad {
        let message = rig.world.add_joint(&def).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
    rig.run(1.0);
    near(rig.position(b).y, -0.5 * G, 1e-9);
}

#[test]
fn joined_bodies_collide_only_if_asked() {
    for collide in [false, true] {
        let mut rig = Rig::new(0.0);
        let (a, b) = (rig.ball(0.5, 1.0, Vec3::ZERO), rig.ball(0.5, 1.0, Vec3::X * 2.0));
        let (kind, drive) = (JointKind::Slider, motor(-1.0, 10.0));
        let joint = rig.join(JointDef { a, b, kind, axis: Vec3::X, drive, collide, ..JointDef::default() });
        rig.run(3.0);
        near(rig.joint(joint).coordinate, if collide { -1.0 } else { -3.0 }, 0.02);
    }
}

#[test]
fn removing_a_body_removes_its_joints_and_drops_what_hung_from_it() {
    let mut rig = Rig::with(WorldDef::default());
    let (a, b) = (rig.ball(0.3, 1.0, Vec3::NEG_Y), rig.ball(0.3, 1.0, Vec3::NEG_Y * 2.0));
    let upper = rig.join(JointDef { b: a, ..JointDef::default() });
    let lower = rig.join(JointDef { a, b, point: Vec3::NEG_Y * 1.5, ..JointDef::default() });
    rig.run(3.0);
    assert!(rig.world.state(b).unwrap().resting);
    rig.world.remove_body(a).unwrap();
    assert!(rig.world.joint(upper).is_err() && rig.world.joint(lower).is_err());
    rig.run(1.0);
    near(rig.position(b).y, -2.0 - 0.5 * G, 0.02);
}
