//! Every kind of joint and of drive, through snapshots and on every processor.

use crate::rig::*;
use carom::math::lanes::Simd;

/// A chain with one of each, which swings from the world.
fn machine(def: WorldDef) -> (World, Vec<JointId>) {
    let (mut rig, none) = (Rig::with(def), Drive::default());
    let servo = Servo { stiffness: 30.0, damping: 2.0, max_force: 40.0 };
    let target = Some(Target { rotation: Quat::from_rotation_y(0.4), spin: Vec3::X, servo });
    let links = [
        (JointKind::Hinge, Drive { friction: 0.5, ..motor(9.0, 5.0) }),
        (JointKind::Pivot, Drive { cone: Some(0.3), cone_y: Some(0.8), friction: 0.2, target, ..limit(-0.2, 0.4) }),
        (JointKind::SixAxis, Drive { cone: Some(0.5), ..none }),
        (
            JointKind::Wheel,
            Drive { steering: Some(Steering { angle: 0.3, max_torque: 9.0 }), ..spring(900.0, 9.0, 0.0) },
        ),
        (JointKind::Weld, Drive { hold: Some(Servo { stiffness: 900.0, max_force: 1e3, ..servo }), target, ..none }),
        (JointKind::Slider, limit(-0.2, 0.2)),
        (JointKind::Distance, none),
        (JointKind::Pulley, none),
        (JointKind::Gear, none),
        (JointKind::Rack, none),
    ];
    let (mut a, mut joints) = (BodyId::NONE, Vec::new());
    for ((kind, drive), x) in links.into_iter().zip((0..).map(f64::from)) {
        let (point, point_b) = (Vec3::X * (x - 0.6), Vec3::X * x);
        let (b, sheaves) = (rig.cuboid(Vec3::new(0.3, 0.1, 0.2), 1.0, point_b), [point + Vec3::Y, point_b + Vec3::Y]);
        let axes = [
            Axis::LOCKED,
            limit(0.0, 0.1).axis(),
            Axis::locked_at(0.1),
            Axis::FREE,
            Axis::FREE,
            motor(1.0, 1.0).axis(),
        ];
        let (axis, across, ratio) = (Vec3::Z, Vec3::new(0.0, 1.0, 0.2), 1.5);
        joints.push(rig.join(JointDef {
            a,
            b,
            kind,
            point,
            point_b,
            axis,
            across,
            ratio,
            sheaves,
            axes,
            drive,
            ..JointDef::default()
        }));
        a = b;
    }
    (rig.world, joints)
}

#[test]
fn snapshot_within_a_step_keeps_every_setting_and_goes_on_bit_for_bit() {
    let (mut world, joints) = machine(WorldDef::default());
    world.step(0.7129).unwrap();
    let mut loaded = World::load(&world.save().unwrap()).unwrap();
    for &joint in &joints {
        assert_eq!(loaded.joint(joint).unwrap(), world.joint(joint).unwrap());
    }
    for world in [&mut world, &mut loaded] {
        world.step(1.0).unwrap();
    }
    assert_eq!(loaded.state_hash(), world.state_hash());
    loaded.set_joint_axis(joints[2], 0, &Axis::FREE).unwrap();
    assert_ne!(loaded.state_hash(), world.state_hash());
}

#[test]
fn every_frame_rate_thread_count_and_simd_level_gives_one_hash() {
    let hash = |def: WorldDef, frames: u32| {
        let mut world = machine(def).0;
        (1..=frames).for_each(|frame| world.advance_to(2.0 * f64::from(frame) / f64::from(frames)).unwrap());
        world.state_hash()
    };
    let right = hash(WorldDef::default(), 1);
    assert_eq!(hash(WorldDef { threads: 2, ..WorldDef::default() }, 287), right);
    for simd in [Simd::Sse2, Simd::Avx2, Simd::Avx512, Simd::Neon].into_iter().filter(|simd| simd.level().is_ok()) {
        assert_eq!(hash(WorldDef { simd, ..WorldDef::default() }, 60), right, "{simd:?}");
    }
}
