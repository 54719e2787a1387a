use crate::rig::*;

/// A slope of 20°, with the car facing `heading` radians from straight up it.
fn slope(heading: f64) -> Quat {
    turn(Vec3::Z * 20_f64.to_radians()) * turn(Vec3::Y * heading)
}

fn asleep() -> Rig {
    let mut rig = Spec::default().build();
    rig.run(2.0);
    assert!(rig.body().resting);
    rig
}

#[test]
fn parked_vehicle_stays_on_a_slope_of_20_degrees_and_sleeps() {
    for spec in Spec::builds() {
        for (heading, input) in [(0.0, HANDBRAKE), (3.2, HANDBRAKE), (1.6, BRAKE), (0.8, BRAKE)] {
            let mut rig = Spec { tilt: slope(heading), lift: 0.1 * spec.scale, ..spec }.build();
            let start = rig.body().position;
            rig.drive(input, 6.0);
            assert!(rig.body().resting && rig.body().position.distance(start) < 0.25 * spec.scale, "{:?}", rig.body());
            let held: Vec2 = rig.wheels().iter().map(|wheel| wheel.traction).sum();
            near(held.length(), spec.mass * G * libm::sin(20_f64.to_radians()), 0.01);
        }
    }
}

#[test]
fn parked_vehicle_does_not_creep_even_awake_and_laden() {
    for (spec, laden) in Spec::builds().flat_map(|spec| [(spec, false), (spec, true)]) {
        let (world, tilt) = (WorldDef { sleep: false, ..spec.world }, slope(0.7));
        let mut rig = Spec { world, tilt, ..spec }.build();
        if laden {
            let place = tilt * Vec3::Y * (HEIGHT + 0.35) * spec.scale;
            rig.block(Vec3::new(0.6, 0.1, 0.6) * spec.scale, place, |def| {
                (def.mass, def.rotation) = (mass(0.3 * spec.mass), tilt);
            });
        }
        rig.drive(HANDBRAKE, 15.0);
        let start = rig.body().position;
        rig.run(60.0);
        near(rig.body().position.distance(start), 0.0, 1e-4 * spec.scale);
    }
}

#[test]
fn unbraked_vehicle_rolls_down_a_slope_and_a_braked_one_slides_down_ice() {
    let (sin, cos) = libm::sincos(20_f64.to_radians());
    let spec = Spec { tilt: slope(0.0), wheel: WheelDef { inertia: 1.0, ..WheelDef::default() }, ..Spec::default() };
    let rolling = G * sin * 1500.0 / (1500.0 + 4.0 / (RADIUS * RADIUS));
    for (friction, input, rate) in [(0.5, COAST, rolling), (0.04, BRAKE, G * (sin - 0.2 * cos))] {
        let mut rig = Spec { friction, ..spec }.lossless().build();
        rig.drive(input, 4.0);
        near(rig.state().speed, -4.0 * rate, 0.01);
    }
}

#[test]
fn sleeping_vehicle_takes_no_ticks_and_the_same_input_leaves_it_asleep() {
    let mut rig = asleep();
    let before = rig.world.statistics().counters;
    rig.drive(COAST, 1000.0);
    assert_eq!(rig.world.statistics().counters, before);
    assert_eq!(rig.state().wheels_on_ground, 4);
}

#[test]
fn input_wakes_a_vehicle() {
    let mut rig = asleep();
    rig.drive(VehicleInput { steering: 1.0, ..COAST }, 0.1);
    assert!(rig.wheels()[0].steer > 0.4);
    rig.run(2.0);
    assert!(rig.body().resting);
    rig.drive(THROTTLE, 1.0);
    assert!(rig.state().speed > 2.0);
}

#[test]
fn blow_wakes_a_vehicle_and_gives_it_momentum() {
    let mut rig = Spec::default().lossless().build();
    rig.run(2.004);
    assert!(rig.body().resting);
    let mut def = body(&mut rig.world, &ShapeDef::Sphere { radius: 0.1 }, 0.0);
    (def.position, def.velocity, def.mass) = (Vec3::new(-2.2, HEIGHT, 0.0), Vec3::X * 100.0, mass(15.0));
    def.behaviour.on_impact = carom::body::OnImpact::Vanish;
    rig.world.add_body(&def).unwrap();
    rig.run(3.0);
    // The wheels take 2.5 % of it as they spin up.
    near(rig.state().speed, 1500.0 / 1515.0 / 1.025, 0.01);
}

#[test]
fn vehicle_falls_when_its_ground_is_removed_disabled_moved_or_filtered_out() {
    let changes: [fn(&mut World, BodyId) -> carom::error::Result<()>; 4] = [
        World::remove_body,
        |world, floor| world.set_enabled(floor, false),
        |world, floor| world.set_position(floor, Vec3::NEG_Y * 100.0),
        |world, floor| world.set_filter(floor, carom::body::Filter { category: 1, mask: 0 }),
    ];
    for change in changes {
        let mut rig = asleep();
        change(&mut rig.world, rig.floor).unwrap();
        rig.run(1.0);
        near(rig.body().velocity.y, -G, 1e-3);
        assert_eq!(rig.wheels()[0].ground, BodyId::NONE);
    }
}

#[test]
fn platform_that_starts_to_move_wakes_the_vehicle_and_carries_it() {
    let mut rig = Spec { lift: 1.0, ..Spec::default() }.build();
    let platform = rig.block(Vec3::new(4.0, 0.5, 4.0), Vec3::Y * 0.5, |def| def.kind = BodyKind::Kinematic);
    rig.drive(HANDBRAKE, 2.0);
    assert!(rig.body().resting);
    let velocity = Vec3::new(0.3, 0.2, -0.1);
    rig.world.set_velocity(platform, velocity).unwrap();
    rig.run(20.0);
    near(rig.body().position.distance(Vec3::Y * (1.0 + HEIGHT) + velocity * 20.0), 0.0, 0.02);
    near(rig.state().speed, 0.0, 1e-4);
}

#[test]
fn disabled_chassis_waits_and_then_drives_on() {
    let mut rig = Spec { speed: 10.0, ..Spec::default() }.lossless().build();
    rig.run(1.0);
    rig.world.set_enabled(rig.chassis, false).unwrap();
    rig.drive(VehicleInput { steering: 0.5, ..COAST }, 1.0);
    assert_eq!(rig.state().wheels_on_ground, 0);
    rig.world.set_enabled(rig.chassis, true).unwrap();
    rig.drive(COAST, 1.0);
    near(rig.body().position.distance(Vec3::new(20.0, HEIGHT, 0.0)), 0.0, 1e-3);
}

#[test]
fn chassis_that_is_put_elsewhere_or_made_kinematic_and_back_stands_on_its_wheels() {
    let mut rig = asleep();
    rig.world.set_position(rig.chassis, Vec3::new(50.0, 2.0, 0.0)).unwrap();
    rig.run(4.0);
    near(rig.body().position.y, HEIGHT, 0.003);
    rig.world.set_kind(rig.chassis, BodyKind::Kinematic).unwrap();
    rig.drive(THROTTLE, 1.0);
    near(rig.body().position.x, 50.0, 1e-4);
    rig.world.set_kind(rig.chassis, BodyKind::Dynamic).unwrap();
    rig.run(1.0);
    assert!(rig.state().speed > 3.0);
}

#[test]
fn chassis_lies_on_the_floor_once_its_vehicle_is_removed_and_a_vehicle_goes_with_its_chassis() {
    let mut rig = asleep();
    rig.world.remove_vehicle(rig.car).unwrap();
    rig.run(2.0);
    near(rig.body().position.y, 0.25, 0.01);

    let mut rig = asleep();
    rig.world.remove_body(rig.chassis).unwrap();
    rig.run(1.0);
    assert!(rig.world.vehicle_state(rig.car).unwrap_err().message.contains("that vehicle was removed"));
    assert_eq!(rig.world.vehicle_ids().count(), 0);
}

#[test]
fn vehicle_on_its_roof_cannot_drive_and_sleeps_once_its_wheels_stop() {
    let mut rig = Spec::default().build();
    rig.world.set_rotation(rig.chassis, Quat::from_xyzw(1.0, 0.0, 0.0, 0.0)).unwrap();
    rig.drive(THROTTLE, 2.0);
    assert!(rig.wheels()[0].spin > 10.0);
    rig.drive(COAST, 15.0);
    near(rig.body().position.distance(Vec3::Y * 0.25), 0.0, 0.01);
    assert!(rig.body().resting);
}
