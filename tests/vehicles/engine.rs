use crate::rig::*;

/// An engine of 200 N·m at every speed, with a final drive of 4.
fn plain() -> Spec {
    let def = VehicleDef { engine_torque: 200.0, torque_curve: [1.0; 9], final_drive: 4.0, ..VehicleDef::default() };
    let wheel = WheelDef { inertia: 1.0, ..WheelDef::default() };
    Spec { def: VehicleDef { manual: true, shift_time: 0.0, ..def }, wheel, friction: 1.0, ..Spec::default() }
        .lossless()
}

#[test]
fn acceleration_is_the_geared_torque_over_the_mass_of_chassis_and_wheels() {
    for (gear, ratio, throttle) in [(1, 3.2, 1.0), (3, 1.5, 1.0), (2, 2.1, 0.4), (-1, -3.2, 1.0)] {
        let mut rig = plain().build();
        rig.world.set_vehicle_gear(rig.car, gear).unwrap();
        rig.drive(VehicleInput { throttle, ..COAST }, 2.0);
        let rate = throttle * 200.0 * ratio * 4.0 / RADIUS / (1500.0 + 4.0 / (RADIUS * RADIUS));
        near(rig.state().speed, 2.0 * rate, 0.01);
        let spin = rig.wheels().iter().map(|wheel| wheel.spin).sum::<f64>() / 4.0;
        near(rig.state().engine_speed, (spin * ratio * 4.0).max(90.0), 1e-6);
    }
}

#[test]
fn each_gear_ends_at_the_engines_greatest_speed() {
    let mut rig = plain().build();
    for (gear, ratio) in [(1, 3.2), (2, 2.1), (4, 1.15)] {
        rig.world.set_vehicle_gear(rig.car, gear).unwrap();
        rig.drive(THROTTLE, 30.0);
        near(rig.state().speed, 680.0 / (ratio * 4.0) * RADIUS, 0.002);
    }
}

#[test]
fn automatic_gearbox_goes_up_through_every_gear_to_the_top_speed_and_down_again() {
    for spec in Spec::builds().chain([Spec::planar()]) {
        let top_speed = 45.0 * spec.scale.sqrt();
        let (mut rig, mut gears) = (Spec { def: VehicleDef { top_speed, ..spec.def }, ..spec }.build(), Vec::new());
        rig.drive_by(50.0, |rig| {
            gears.push(rig.state().gear);
            THROTTLE
        });
        gears.dedup();
        assert_eq!(gears, [1, 2, 3, 4, 5, 6]);
        near(rig.state().speed, top_speed, 0.01);
        near(rig.body().position.z / rig.body().position.x, 0.0, 1e-3);
        rig.drive(BRAKE, 15.0);
        assert_eq!((rig.state().gear, rig.state().engine_speed), (1, 90.0));
    }
}

#[test]
fn throttle_against_the_motion_brakes_and_then_reverses() {
    let mut rig = Spec { speed: 20.0, ..Spec::default() }.build();
    rig.drive(VehicleInput { throttle: -1.0, ..COAST }, 2.0);
    near(20.0 - rig.state().speed, 2.0 * 0.5_f64.sqrt() * G, 0.02);
    assert!(rig.state().gear > 0);
    rig.run(3.0);
    assert!(rig.state().gear == -1 && rig.state().speed < -5.0);
}

#[test]
fn engine_in_neutral_revs_and_moves_nothing() {
    let mut rig = plain().build();
    rig.world.set_vehicle_gear(rig.car, 0).unwrap();
    rig.drive(THROTTLE, 2.0);
    assert_eq!(rig.state().engine_speed, 680.0);
    near(rig.body().position.x, 0.0, 1e-6);
    rig.drive(COAST, 2.0);
    assert!(rig.state().engine_speed == 90.0 && rig.body().resting);
}

#[test]
fn shift_cuts_the_drive_for_its_time() {
    let mut rig = Spec { def: VehicleDef { shift_time: 0.5, ..plain().def }, ..plain() }.build();
    rig.drive(THROTTLE, 1.0);
    let before = rig.state().speed;
    rig.world.set_vehicle_gear(rig.car, 2).unwrap();
    rig.run(0.45);
    assert!(rig.state().shifting);
    near(rig.state().speed, before, 0.02);
    rig.run(0.55);
    assert!(!rig.state().shifting && rig.state().speed > before + 1.0);
}

#[test]
fn drive_on_ice_is_limited_by_grip_and_traction_control_stops_the_wheelspin() {
    for traction_control in [false, true] {
        let mut rig = Spec { friction: 0.01, def: VehicleDef { traction_control, ..plain().def }, ..plain() }.build();
        rig.drive(THROTTLE, 5.0);
        near(rig.state().speed, 0.1 * G * 5.0, 0.02);
        assert_eq!(rig.wheels()[0].slip < 0.25, traction_control);
    }
}

#[test]
fn back_wheels_alone_pull_by_the_load_that_they_gain() {
    let spec = Spec { friction: 0.09, ..plain() };
    let mut wheels = spec.wheels();
    wheels[..2].iter_mut().for_each(|wheel| (wheel.drive, wheel.inertia) = (0.0, 0.01));
    let mut rig = spec.build_with(&wheels);
    rig.drive(THROTTLE, 5.0);
    near(rig.state().speed, 5.0 * 0.3 * G * 0.5 / (1.0 - 0.3 * HEIGHT / WHEELBASE), 0.02);
}

#[test]
fn open_differential_is_helpless_with_one_wheel_on_ice_and_a_limited_slip_one_is_not() {
    for differential_lock in [0.0, 0.25, 0.5] {
        let spec = Spec { def: VehicleDef { differential_lock, ..plain().def }, ..plain() };
        let mut wheels = spec.wheels();
        (wheels[0].drive, wheels[1].drive, wheels[2].friction) = (0.0, 0.0, 0.0);
        let mut rig = spec.build_with(&wheels);
        rig.drive(THROTTLE, 1.0);
        let before = rig.state().speed;
        rig.run(1.0);
        let rate = differential_lock * 200.0 * 3.2 * 4.0 / RADIUS / (1500.0 + 4.0 / (RADIUS * RADIUS));
        near(rig.state().speed - before, rate, 0.03);
    }
}

#[test]
fn open_differential_lets_the_outer_wheel_turn_faster_by_its_longer_way() {
    let mut rig = Spec { def: VehicleDef { differential_lock: 0.0, ..plain().def }, ..plain() }.build();
    rig.drive_by(8.0, |rig| VehicleInput { steering: 1.0, ..rig.cruise(1.0) });
    let (wheels, radius) = (rig.wheels(), WHEELBASE / libm::tan(0.6));
    near(wheels[2].spin / wheels[3].spin, (radius + 0.5 * TRACK) / (radius - 0.5 * TRACK), 0.01);
}

#[test]
fn locked_differential_turns_both_wheels_alike_in_a_turn() {
    let mut rig = Spec { def: VehicleDef { differential_lock: 100.0, ..plain().def }, ..plain() }.build();
    rig.drive(VehicleInput { steering: 0.5, throttle: 0.3, ..COAST }, 4.0);
    near(rig.wheels()[2].spin, rig.wheels()[3].spin, 0.005);
}

#[test]
fn wheels_roll_smoothly_between_ticks_by_the_distance_over_their_radius() {
    let mut rig = Spec { speed: 2.0, ..plain() }.build();
    for frame in 1..100 {
        rig.world.advance_to(f64::from(frame) / 144.0).unwrap();
        let (wheel, rolled) = (rig.wheels()[0], 2.0 * rig.world.time() / RADIUS);
        near(wheel.angle, rolled, 1e-4);
        near(wheel.pose.rotation.angle_between(turn(Vec3::NEG_Z * rolled)), 0.0, 1e-3);
    }
}
