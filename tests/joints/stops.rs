//! Limits, cones and friction.

use crate::rig::*;

/// K18
#[test]
fn stop_does_not_give_way_to_its_own_motor_or_spring() {
    for (mass, size, force) in [(0.05, 1.0, 2.0), (0.005, 0.5, 50.0), (400.0, 30.0, 1e7)] {
        let kinds = [JointKind::Hinge, JointKind::Slider, JointKind::Pivot];
        for (kind, push) in
            kinds.into_iter().flat_map(|kind| [(kind, motor(10.0, force)), (kind, spring(force, 0.0, 3.0))])
        {
            let mut rig = Rig::new(0.0);
            let b = rig.cuboid(Vec3::new(0.04, 0.01, 0.006) * size, mass, Vec3::X * (0.04 * size));
            let drive = Drive { limit: Some([0.0, 1.0]), cone: (kind == JointKind::Pivot).then_some(0.3), ..push };
            let joint = rig.join(JointDef { b, kind, drive, ..JointDef::default() });
            println!("{kind:?}, {mass} kg, {drive:?}");
            near(highest(&rig.trace(3.0, |rig| rig.joint(joint).coordinate)), 1.0, 0.01);
            near(rig.joint(joint).coordinate, 1.0, 1e-3);
        }
    }
}

#[test]
fn elliptic_cone_stops_a_swing_on_its_ellipse() {
    for way in [0.0, 0.4, FRAC_PI_2, 2.5, 4.0] {
        let mut rig = Rig::new(0.0);
        let (b, drive) =
            (rig.ball(1.0, 2.5, Vec3::ZERO), Drive { cone: Some(0.3), cone_y: Some(0.9), ..Drive::default() });
        let pivot = rig.join(JointDef { b, axis: Vec3::Z, across: Vec3::Y, drive, ..JointDef::default() });
        rig.set_motion(b, Vec3::ZERO, Vec3::new(libm::cos(way), libm::sin(way), 0.0) * 3.0);
        // The angle vector of the turn that takes z to where the axis now points.
        let share = |rig: &Rig| {
            let axis = rig.world.pose(b).unwrap().rotation * Vec3::Z;
            let swing = Vec3::Z.cross(axis).normalize_or_zero() * libm::acos(axis.z);
            let read = rig.joint(pivot).coordinates;
            near(swing.distance(Vec3::new(read[3], read[4], 0.0)), 0.0, 1e-6);
            libm::hypot(swing.x / 0.3, swing.y / 0.9)
        };
        near(highest(&rig.trace(1.0, share)), 1.0, 0.01);
    }
}

#[test]
fn pivot_friction_slows_a_spin_about_any_axis_at_its_torque() {
    for axis in [Vec3::X, Vec3::Y, Vec3::new(1.0, -2.0, 2.0) / 3.0] {
        let mut rig = Rig::new(0.0);
        let (b, drive) = (rig.ball(1.0, 2.5, Vec3::ZERO), Drive { friction: 2.0, ..Drive::default() });
        let pivot = rig.join(JointDef { b, drive, ..JointDef::default() });
        rig.set_motion(b, Vec3::ZERO, axis * 3.0);
        rig.run(1.0);
        near(rig.spin(b).distance(axis), 0.0, 1e-3);
        near(rig.joint(pivot).torque.dot(axis), -2.0, 1e-3);
        rig.run(1.0);
        near(rig.spin(b).length(), 0.0, 1e-5);
    }
}

#[test]
fn friction_holds_a_level_bar_just_over_its_moment_and_slows_its_fall_just_under() {
    for (kind, planar) in [(JointKind::Pivot, false), (JointKind::Pivot, true), (JointKind::Hinge, false)] {
        for share in [1.02, 0.9] {
            let mut rig = Rig::with(WorldDef { planar, sleep: false, ..WorldDef::default() });
            let (b, moment) = (rig.bar(), BAR_MASS * G * 0.5);
            let drive = Drive { friction: share * moment, ..Drive::default() };
            rig.join(JointDef {
                b,
                kind,
                axis: if kind == JointKind::Pivot { Vec3::X } else { Vec3::Z },
                drive,
                ..JointDef::default()
            });
            rig.run(if share > 1.0 { 20.0 } else { 0.2 });
            if share > 1.0 {
                near(rig.position(b).y, 0.0, 1e-3);
            } else {
                near(rig.spin(b).z, -0.2 * 0.1 * moment / BAR_INERTIA, 0.01);
            }
        }
    }
}

#[test]
fn motor_speeds_up_with_what_friction_leaves_it() {
    for (friction, right) in [(1.0, 2.0 / BAR_MASS), (4.0, 0.0)] {
        let mut rig = Rig::new(0.0);
        let (b, drive) = (rig.bar(), Drive { friction, ..motor(50.0, 3.0) });
        let slider = rig.join(JointDef { b, kind: JointKind::Slider, drive, ..JointDef::default() });
        rig.run(1.0);
        near(rig.joint(slider).speed, right, 1e-4);
    }
}
