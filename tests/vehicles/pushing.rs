use crate::rig::*;
use carom::solver::{JointDef, JointKind};

/// A car on a slab, 0.2 m thick and 40 m long, that lies on a floor of this friction.
fn on_slab(slab_mass: f64, friction: f64) -> (Rig, BodyId) {
    let mut rig = Spec { friction, lift: 0.2, ..Spec::default() }.build();
    let slab = rig.block(Vec3::new(20.0, 0.1, 2.0), Vec3::Y * 0.1, |def| def.mass = mass(slab_mass));
    (rig, slab)
}

#[test]
fn driving_pushes_a_slab_on_ice_back_with_equal_and_opposite_momentum() {
    for slab_mass in [100.0, 1500.0, 30_000.0] {
        let (mut rig, slab) = on_slab(slab_mass, 0.0);
        rig.run(1.0);
        rig.drive(THROTTLE, 1.0);
        let momentum = 1500.0 * rig.body().velocity.x;
        assert!(rig.state().speed > 3.0);
        near(-slab_mass * rig.world.state(slab).unwrap().velocity.x, momentum, 1e-3);
        rig.drive(BRAKE, 3.0);
        near(rig.body().velocity.length(), 0.0, 0.01);
    }
}

#[test]
fn vehicle_and_a_free_body_keep_their_momentum() {
    let mut rig = Spec { lift: 0.1, ..Spec::default() }.build();
    rig.world.remove_body(rig.floor).unwrap();
    rig.world.set_gravity(Vec3::ZERO).unwrap();
    let raft = rig.block(Vec3::new(4.0, 0.1, 3.0), Vec3::new(0.5, -0.1, 0.3), |def| def.mass = mass(700.0));
    rig.world.set_velocity(raft, Vec3::Y).unwrap();
    let before = rig.world.statistics();
    rig.drive(THROTTLE, 0.5);
    assert!(rig.body().velocity.y > 0.3);
    near(rig.world.statistics().momentum.distance(before.momentum), 0.0, 1e-6);
    near(rig.world.statistics().angular_momentum.distance(before.angular_momentum), 0.0, 5.0);
}

#[test]
fn vehicle_has_its_sag_on_a_slab_of_any_mass_and_they_sleep_and_wake_together() {
    for slab_mass in [1.0, 20.0, 100.0, 5000.0] {
        let (mut rig, slab) = on_slab(slab_mass, 0.5);
        rig.drive(HANDBRAKE, 10.0);
        rig.wheels().iter().for_each(|wheel| near(wheel.compression, 0.13, 0.02));
        assert!(rig.body().resting && rig.world.state(slab).unwrap().resting, "{slab_mass}: {:?}", rig.body());
        rig.world.remove_body(rig.floor).unwrap();
        rig.run(1.0);
        assert!(rig.body().velocity.y < -0.8 * G, "{slab_mass}: {:?}", rig.body());
    }
}

#[test]
fn weight_on_a_sprung_platform_sinks_it_by_that_weight() {
    for platform_mass in [40.0, 2000.0] {
        let mut rig = Spec { lift: 2.0, ..Spec::default() }.build();
        let b = rig.block(Vec3::new(3.0, 0.1, 2.0), Vec3::Y * 1.9, |def| def.mass = mass(platform_mass));
        let spring = Some(carom::solver::Spring { stiffness: 1e5, damping: 1e4, rest: 0.0 });
        let drive = carom::solver::Drive { spring, ..Default::default() };
        let joint =
            JointDef { b, kind: JointKind::Slider, point: Vec3::Y * 1.9, axis: Vec3::Y, drive, ..JointDef::default() };
        rig.world.add_joint(&joint).unwrap();
        rig.run(15.0);
        near(1.9 - rig.world.pose(b).unwrap().position.y, (1500.0 + platform_mass) * G / 1e5, 0.02);
    }
}

#[test]
fn seesaw_tips_towards_the_vehicle() {
    for side in [-1.0, 1.0] {
        let mut rig = Spec { lift: 0.6, ..Spec::default() }.build();
        let point = Vec3::new(-2.0 * side, 0.5, 0.0);
        let b = rig.block(Vec3::new(6.0, 0.1, 2.0), point, |def| def.mass = mass(200.0));
        rig.world
            .add_joint(&JointDef { b, kind: JointKind::Hinge, point, axis: Vec3::Z, ..JointDef::default() })
            .unwrap();
        rig.drive(BRAKE, 8.0);
        near((rig.world.pose(b).unwrap().rotation * Vec3::X).y, -side * 0.4 / 6.0, 0.03);
        assert!(rig.body().resting);
    }
}

#[test]
fn light_things_under_the_wheels_are_not_thrown_faster_than_the_tread_moves() {
    let shapes = [ShapeDef::Box { half_extents: Vec3::new(0.2, 0.04, 0.2) }, ShapeDef::Sphere { radius: 0.04 }];
    for (shape, weight) in shapes.iter().flat_map(|shape| [0.001, 0.5, 10.0, 80.0].map(|weight| (shape, weight))) {
        for speed in [1.0, 5.0, 20.0] {
            let mut rig = Spec { speed, ..Spec::default() }.build();
            let def =
                BodyDef { position: Vec3::new(3.0, 0.04, 0.8), mass: mass(weight), ..body(&mut rig.world, shape, 0.5) };
            let (thing, mut was_met) = (rig.world.add_body(&def).unwrap(), false);
            rig.drive_by(6.0, |rig| {
                let state = rig.world.state(thing).unwrap();
                let is_calm = state.velocity.length() < 2.0 * speed + 3.0 && state.position.y > 0.02;
                assert!(is_calm && rig.uprightness() > 0.99, "{weight} kg at {speed} m/s: {state:?}");
                was_met |= rig.wheels().iter().any(|wheel| wheel.ground == thing);
                rig.cruise(speed)
            });
            assert!(was_met && rig.body().position.x > 5.0 * speed, "{weight} kg at {speed} m/s: {:?}", rig.body());
        }
    }
}

#[test]
fn weight_passes_through_a_light_sheet_to_the_body_under_it() {
    let mut rig = Spec { friction: 0.0, lift: 0.3, ..Spec::default() }.build();
    let raft = rig.block(Vec3::new(20.0, 0.1, 3.0), Vec3::Y * 0.1, |def| def.mass = mass(1000.0));
    rig.block(Vec3::new(10.0, 0.05, 2.0), Vec3::Y * 0.25, |def| def.mass = mass(20.0));
    rig.run(1.0);
    rig.drive(VehicleInput { throttle: 0.4, ..COAST }, 1.5);
    assert!(rig.world.state(raft).unwrap().velocity.x < -1.0);
    near(rig.world.statistics().momentum.x, 0.0, 10.0);
}

#[test]
fn vehicle_crosses_a_bridge_of_hinged_planks() {
    [15.0, 60.0, 400.0].into_iter().for_each(cross_bridge);
}

fn cross_bridge(plank_mass: f64) {
    // On wheels of the usual size, its nose would dig into the sagging planks.
    let wheel = WheelDef { radius: RADIUS + 0.4, ..WheelDef::default() };
    let mut rig = Spec { lift: 5.4, speed: 4.0, wheel, ..Spec::default() }.build();
    for x in [-17.0, 33.0] {
        rig.block(Vec3::new(20.0, 0.5, 2.0), Vec3::new(x, 4.5, 0.0), |def| def.kind = BodyKind::Static);
    }
    let mut planks = vec![BodyId::NONE];
    for x in (0..10).map(|k| 3.5 + f64::from(k)) {
        planks.push(rig.block(Vec3::new(0.48, 0.05, 1.5), Vec3::new(x, 4.95, 0.0), |def| def.mass = mass(plank_mass)));
    }
    planks.push(BodyId::NONE);
    for (pair, x) in planks.windows(2).zip(3..) {
        let (point, kind) = (Vec3::new(f64::from(x), 4.95, 0.0), JointKind::Hinge);
        rig.world
            .add_joint(&JointDef { a: pair[0], b: pair[1], kind, point, axis: Vec3::Z, ..JointDef::default() })
            .unwrap();
    }
    rig.drive_by(6.0, |rig| {
        let plank = rig.world.state(planks[5]).unwrap();
        assert!(plank.velocity.length() < 5.0 && rig.uprightness() > 0.9, "{plank_mass} kg: {plank:?}");
        rig.cruise(4.0)
    });
    assert!(rig.body().position.x > 20.0, "{:?}", rig.body());
    near(rig.body().position.y, 5.4 + HEIGHT, 0.01);
}

#[test]
fn vehicle_on_another_sags_that_by_its_weight_and_is_carried_along() {
    let mut rig = Spec { mass: 6000.0, scale: 2.0, ..Spec::default() }.build();
    let small = Spec { mass: 1000.0, ..Spec::default() };
    let (chassis, car) = small.add_car(&mut rig.world, Vec3::Y * 2.0 * (HEIGHT + 0.25), &small.wheels());
    rig.world.set_vehicle_input(car, &HANDBRAKE).unwrap();
    rig.run(10.0);
    rig.wheels().iter().for_each(|wheel| near(wheel.compression, 0.26 * 7.0 / 6.0, 0.01));
    assert!(rig.body().resting);
    rig.drive(VehicleInput { throttle: 0.3, ..COAST }, 5.0);
    assert!(rig.body().position.x > 10.0);
    near(rig.world.pose(chassis).unwrap().position.x - rig.body().position.x, 0.0, 0.1);
}

#[test]
fn towed_trailer_shares_the_pull_by_its_mass() {
    let def = VehicleDef { engine_torque: 200.0, torque_curve: [1.0; 9], final_drive: 4.0, ..VehicleDef::default() };
    let spec = Spec { def, wheel: WheelDef { inertia: 0.1, ..WheelDef::default() }, ..Spec::default() }.lossless();
    let mut rig = spec.build();
    let wheels = [-0.8, 0.8].map(|z| WheelDef { position: Vec3::new(0.0, -0.25, z), radius: RADIUS, ..spec.wheel });
    let (b, _) = Spec { mass: 1000.0, ..spec }.add_car(&mut rig.world, Vec3::NEG_X * 4.5, &wheels);
    rig.world
        .add_joint(&JointDef { a: rig.chassis, b, point: Vec3::new(-2.2, HEIGHT, 0.0), ..JointDef::default() })
        .unwrap();
    rig.drive(THROTTLE, 3.0);
    near(rig.state().speed, 3.0 * 200.0 * 3.2 * 4.0 / RADIUS / 2500.0, 0.02);
}
