use crate::rig::*;
use carom::world::EventKind;

/// Hangs a body by a joint for a second, and says whether the joint broke, which must come with one event.
fn breaks(rig: &mut Rig, def: JointDef) -> bool {
    let joint = rig.join(def);
    rig.run(1.0);
    let events = rig.world.events().iter().filter(|event| event.kind == EventKind::JointBroke && event.joint == joint);
    let broke = rig.world.joint(joint).is_err();
    assert_eq!(events.count(), usize::from(broke));
    assert_eq!(rig.position(def.b).y < -4.0, broke);
    broke
}

#[test]
fn every_kind_breaks_under_a_weight_just_over_its_force_and_holds_one_just_under() {
    use JointKind::*;
    for kind in [Pivot, Hinge, Slider, Distance, Weld] {
        for share in [0.95, 1.05] {
            let mut rig = Rig::new(G);
            let b = rig.ball(0.4, 3.0, Vec3::NEG_Y);
            let drive = Drive { break_force: Some(share * 3.0 * G), ..Drive::default() };
            let def = JointDef { b, kind, point_b: Vec3::NEG_Y, axis: Vec3::X, drive, ..JointDef::default() };
            assert_eq!(breaks(&mut rig, def), share < 1.0, "{kind:?}");
        }
    }
}

#[test]
fn cantilever_breaks_at_its_moment() {
    for kind in [JointKind::Weld, JointKind::Hinge] {
        for share in [0.95, 1.05] {
            let mut rig = Rig::new(G);
            let (b, break_torque) = (rig.bar(), Some(share * BAR_MASS * G * 0.5));
            let def = JointDef { b, kind, drive: Drive { break_torque, ..Drive::default() }, ..JointDef::default() };
            assert_eq!(breaks(&mut rig, def), share < 1.0, "{kind:?}");
        }
    }
}
