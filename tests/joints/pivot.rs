use crate::rig::*;

#[test]
fn pendulum_of_any_size_and_mass_has_its_period_and_keeps_its_swing() {
    let places = [Vec3::ZERO, Vec3::splat(1e6)];
    for (radius, mass, top) in [(0.3, 1.0, places[0]), (0.001, 1e-15, places[0]), (0.3, 1e30, places[1])] {
        let mut rig = Rig::with(WorldDef::default());
        let b = rig.ball(radius, mass, top + Vec3::new(libm::sin(0.1), -libm::cos(0.1), 0.0));
        rig.join(JointDef { b, point: top, ..JointDef::default() });
        let trace = rig.trace(10.0, |rig| rig.position(b).x - top.x);
        near(period(&trace), TAU * ((1.0 + 0.4 * radius * radius) / G).sqrt() * (1.0 + 0.01 / 16.0), 1e-3);
        near(highest(&trace[460..]), libm::sin(0.1), 5e-3);
    }
}

#[test]
fn wide_swing_returns_to_its_height() {
    let mut rig = Rig::new(G);
    let b = rig.ball(0.3, 1.0, Vec3::X);
    rig.join(JointDef { b, ..JointDef::default() });
    near(highest(&rig.trace(10.0, |rig| rig.position(b).y)[480..]), 0.0, 0.02);
}

#[test]
fn each_link_of_a_hanging_chain_carries_what_is_under_it() {
    let mut rig = Rig::new(G);
    let mut a = BodyId::NONE;
    let link = |k: u32| {
        let b = rig.ball(0.2, 1.5, Vec3::NEG_Y * (0.25 + 0.5 * f64::from(k)));
        let point = Vec3::NEG_Y * (0.5 * f64::from(k));
        rig.join(JointDef { a: std::mem::replace(&mut a, b), b, point, ..JointDef::default() })
    };
    let joints: Vec<_> = (0..10).map(link).collect();
    rig.run(5.0);
    for (k, joint) in joints.into_iter().enumerate() {
        near(rig.joint(joint).force.y, (10 - k) as f64 * 1.5 * G, 1e-3);
    }
}

#[test]
fn cone_stops_the_bar_at_its_half_angle() {
    let mut rig = Rig::new(G);
    let (b, drive) = (rig.bar(), Drive { cone: Some(0.6), ..Drive::default() });
    let pivot = rig.join(JointDef { b, axis: Vec3::X, drive, ..JointDef::default() });
    // The pivot gives by a millimetre as the bar slams into the cone.
    near(lowest(&rig.trace(2.0, |rig| rig.position(b).y)), -0.5 * libm::sin(0.6), 5e-3);
    near(rig.position(b).y, -0.5 * libm::sin(0.6), 1e-3);
    near(rig.joint(pivot).torque.z, BAR_MASS * G * 0.5 * libm::cos(0.6), 2e-3);
}

/// A ball of unit inertia on a pivot through its centre.
fn top(rig: &mut Rig, drive: Drive) -> (BodyId, JointId) {
    let b = rig.ball(1.0, 2.5, Vec3::ZERO);
    (b, rig.join(JointDef { b, drive, ..JointDef::default() }))
}

#[test]
fn twist_stops_at_its_limit() {
    let mut rig = Rig::new(0.0);
    let (ball, pivot) = top(&mut rig, limit(-0.3, 0.8));
    rig.world.set_angular_velocity(ball, Vec3::Y * 5.0).unwrap();
    near(highest(&rig.trace(1.0, |rig| rig.joint(pivot).coordinate)), 0.8, 1e-3);
    near(rig.joint(pivot).speed, 0.0, 1e-4);
}

#[test]
fn twist_follows_its_motor_and_its_spring() {
    let mut rig = Rig::new(0.0);
    let (_, pivot) = top(&mut rig, motor(10.0, 0.5));
    rig.run(2.0);
    near(rig.joint(pivot).speed, 1.0, 1e-4);
    rig.world.set_drive(pivot, &spring(16.0, 0.0, 0.0)).unwrap();
    near(period(&rig.trace(8.0, |rig| rig.joint(pivot).coordinate)), TAU / 4.0, 1e-3);
}

#[test]
fn kinematic_body_carries_what_hangs_from_it() {
    let mut rig = Rig::with(WorldDef::default());
    let hook = rig.def(&ShapeDef::Sphere { radius: 0.1 }, 1.0, Vec3::ZERO);
    let hook = BodyDef { kind: BodyKind::Kinematic, velocity: Vec3::Y * 0.01, mass: MassDef::default(), ..hook };
    let (a, b) = (rig.world.add_body(&hook).unwrap(), rig.ball(0.4, 1.0, Vec3::NEG_Y));
    rig.join(JointDef { a, b, ..JointDef::default() });
    rig.run(10.0);
    near(rig.position(b).y, -0.9, 1e-3);
}
