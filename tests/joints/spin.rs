//! Fast spin on joints: K15 to K17.

use crate::rig::*;

/// K15
#[test]
fn free_joined_bodies_keep_their_energy_and_angular_momentum() {
    let kinds = [JointKind::Pivot, JointKind::Hinge, JointKind::Weld, JointKind::Distance];
    for (kind, spin, size, planar) in kinds.into_iter().flat_map(|kind| {
        [(5.0, 4.0, false), (20.0, 1.0, false), (20.0, 1.0, true), (70.0, 0.1, false)].map(|(a, b, c)| (kind, a, b, c))
    }) {
        let mut rig = Rig::with(WorldDef { gravity: Vec3::ZERO, planar, ..WorldDef::default() });
        let [a, b] = [-0.25, 0.25].map(|x| {
            let bar = rig.cuboid(Vec3::new(0.2, 0.05, 0.05) * size, 4.0, Vec3::X * (x * size));
            rig.set_motion(bar, Vec3::Y * (x * size * spin), Vec3::Z * spin);
            bar
        });
        let point = Vec3::X * if kind == JointKind::Distance { -0.05 * size } else { 0.0 };
        rig.join(JointDef { a, b, kind, point, point_b: -point, axis: Vec3::Z, ..JointDef::default() });
        let before = rig.world.statistics();
        rig.run(30.0);
        let after = rig.world.statistics();
        println!("{kind:?} at {spin} rad/s");
        near(after.kinetic_energy, before.kinetic_energy, 0.01);
        near(after.angular_momentum.z, before.angular_momentum.z, 0.005);
    }
}

#[test]
fn welded_bodies_that_tumble_keep_their_angular_momentum_and_gain_no_energy() {
    for spin in [Vec3::new(1.0, 6.0, 0.5), Vec3::new(12.0, -9.0, 15.0)] {
        let mut rig = Rig::new(0.0);
        let parts = [(Vec3::new(0.3, 0.04, 0.06), Vec3::X * -0.2), (Vec3::new(0.05, 0.25, 0.1), Vec3::X * 0.2)];
        let [a, b] = parts.map(|(half, place)| {
            let part = rig.cuboid(half, 3.0, place);
            rig.set_motion(part, spin.cross(place), spin);
            part
        });
        rig.join(JointDef { a, b, kind: JointKind::Weld, ..JointDef::default() });
        let before = rig.world.statistics();
        let energies = rig.trace(10.0, |rig| rig.world.statistics().kinetic_energy / before.kinetic_energy);
        assert!(
            highest(&energies) < 1.01 && lowest(&energies) > 0.9,
            "{} to {}",
            lowest(&energies),
            highest(&energies)
        );
        let momentum = rig.world.statistics().angular_momentum;
        near(momentum.distance(before.angular_momentum) / momentum.length(), 0.0, 0.02);
    }
}

/// K16
#[test]
fn gyroscope_precesses_at_its_torque_over_its_momentum_and_does_not_droop() {
    for (radius, arm, spin) in [(0.1, 0.05, 100.0), (0.1, 0.05, 400.0), (0.03, 0.02, 600.0), (0.5, 0.3, 60.0)] {
        let mut rig = Rig::new(G);
        let top = rig.disc(radius, 1.0, Vec3::X * arm, Vec3::X);
        rig.set_motion(top, Vec3::ZERO, Vec3::X * spin);
        rig.join(JointDef { b: top, ..JointDef::default() });
        let rate = G * arm / (0.5 * radius * radius * spin);
        rig.run(1.0);
        near(libm::atan2(-rig.position(top).z, rig.position(top).x), rate, 0.05);
        near(lowest(&rig.trace(5.0, |rig| rig.position(top).y / arm)), 0.0, libm::sin(3_f64.to_radians()));
    }
}

/// K17
#[test]
fn hinge_counts_its_turns_at_any_spin_and_at_any_instant() {
    for (spin, dt) in [(250.0, TICK), (-250.0, 0.0071), (900.0, 0.0071), (5000.0, TICK)] {
        let mut rig = Rig::new(G);
        let wheel = rig.disc(0.3, 2.0, Vec3::ZERO, Vec3::Y);
        rig.set_motion(wheel, Vec3::ZERO, Vec3::Y * spin);
        let hinge = rig.join(JointDef { b: wheel, kind: JointKind::Hinge, ..JointDef::default() });
        for _ in 0..300 {
            rig.run(dt);
            near(rig.joint(hinge).coordinate - spin * rig.world.time(), 0.0, 1e-3 * spin.abs());
        }
    }
}

#[test]
fn arm_on_a_turning_kinematic_hub_is_flung_out_level() {
    let mut rig = Rig::new(0.0);
    let hub = rig.def(&ShapeDef::Sphere { radius: 0.1 }, 1.0, Vec3::ZERO);
    let hub = BodyDef { kind: BodyKind::Kinematic, angular_velocity: Vec3::Y * 6.0, mass: MassDef::default(), ..hub };
    let (a, b) = (rig.world.add_body(&hub).unwrap(), rig.ball(0.2, 3.0, Vec3::X * 2.0));
    let weld = rig.join(JointDef { a, b, kind: JointKind::Weld, point: Vec3::X, ..JointDef::default() });
    rig.run(3.0);
    near(rig.position(b).distance(2.0 * Vec3::new(libm::cos(18.0), 0.0, -libm::sin(18.0))), 0.0, 2e-3);
    near(rig.joint(weld).force.length(), 3.0 * 36.0 * 2.0, 5e-3);
}
