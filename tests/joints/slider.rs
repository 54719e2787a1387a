use crate::rig::*;

/// The bar on a rail that rises at 30° and passes well clear of its centre.
fn carriage(rig: &mut Rig, drive: Drive) -> (BodyId, JointId) {
    let (b, axis) = (rig.bar(), Vec3::new(0.75_f64.sqrt(), 0.5, 0.0));
    (b, rig.join(JointDef { b, kind: JointKind::Slider, axis, drive, ..JointDef::default() }))
}

#[test]
fn carriage_runs_down_the_rail_at_half_of_gravity_without_turning() {
    for planar in [false, true] {
        let mut rig = Rig::with(WorldDef { planar, ..WorldDef::default() });
        let (bar, slider) = carriage(&mut rig, Drive::default());
        rig.run(2.0);
        near(rig.joint(slider).speed, -G, 1e-4);
        near(rig.joint(slider).coordinate, -G, 3e-3);
        near(rig.world.pose(bar).unwrap().rotation.z, 0.0, 1e-3);
    }
}

#[test]
fn limit_stops_the_carriage_and_takes_its_weight() {
    let mut rig = Rig::new(G);
    let (_, slider) = carriage(&mut rig, limit(-1.0, 1.0));
    near(lowest(&rig.trace(2.0, |rig| rig.joint(slider).coordinate)), -1.0, 1e-3);
    near(rig.joint(slider).force.y, BAR_MASS * G, 1e-3);
}

#[test]
fn motor_lifts_with_what_its_force_has_over_the_weight() {
    for force in [5.0, 15.0] {
        let mut rig = Rig::new(G);
        let (_, slider) = carriage(&mut rig, motor(100.0, force));
        rig.run(1.0);
        near(rig.joint(slider).speed, force / BAR_MASS - 0.5 * G, 1e-3);
    }
}

#[test]
fn damped_spring_decays_at_its_rate_and_settles_at_weight_over_stiffness() {
    let mut rig = Rig::new(G);
    let (_, slider) = carriage(&mut rig, spring(50.0, 4.0, 0.0));
    let (sag, rate, frequency) = (0.5 * BAR_MASS * G / 50.0, 4.0 / (2.0 * BAR_MASS), 24.0_f64.sqrt());
    let trace = rig.trace(12.0, |rig| rig.joint(slider).coordinate + sag);
    near(period(&trace[..300]), TAU / frequency, 5e-3);
    near(lowest(&trace), -sag * libm::exp(-rate * 0.5 * TAU / frequency), 0.01);
    near(rig.joint(slider).coordinate, -sag, 1e-3);
}

#[test]
fn spring_of_any_stiffness_is_stable() {
    for stiffness in [1e5, 1e8, 1e30] {
        let mut rig = Rig::new(G);
        let (_, slider) = carriage(&mut rig, spring(stiffness, 0.0, 0.1));
        rig.run(2.0);
        near(rig.joint(slider).coordinate, 0.1 - 0.5 * BAR_MASS * G / stiffness, 1e-3);
    }
}
