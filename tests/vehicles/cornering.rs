use crate::rig::*;

/// The speed, and the radius of the circle that the centre of mass is on.
fn circle(rig: &Rig) -> (f64, f64) {
    let BodyState { velocity, angular_velocity, .. } = rig.body();
    (velocity.length(), velocity.length() / angular_velocity.y.abs())
}

#[test]
fn slow_turn_has_the_radius_that_the_steering_angle_gives() {
    for (spec, steering) in Spec::builds().flat_map(|spec| [0.3, -1.0].map(|steering| (spec, steering))) {
        let mut rig = spec.build();
        rig.drive_by(10.0, |rig| VehicleInput { steering, ..rig.cruise(spec.scale.sqrt()) });
        let to_back_axle = WHEELBASE / libm::tan(0.6 * steering);
        near(circle(&rig).1, libm::hypot(to_back_axle, 0.5 * WHEELBASE) * spec.scale, 0.02);
        assert!(rig.body().angular_velocity.y * steering < 0.0, "steering to the right turns clockwise from above");
    }
}

#[test]
fn faster_turn_is_wider_by_the_difference_of_the_tyres_slip_angles() {
    for speed in [10.0, 20.0, 40.0] {
        let def = VehicleDef { differential_lock: 0.0, ..VehicleDef::default() };
        let mut rig = Spec { speed, def, friction: 1.0, ..Spec::default() }.lossless().build();
        // Each tyre slips by its peak slip times the share of its grip that it uses, which here is 0.4.
        let radius = speed * speed / (0.4 * G);
        let steering = (WHEELBASE / radius + (0.12 - 0.07) * 0.4) / 0.6;
        rig.drive_by(15.0, |rig| VehicleInput { steering, ..rig.cruise(speed) });
        near(circle(&rig).1, radius, 0.03);
    }
}

/// The greatest speed at which a driver who slowly speeds up stays within 2 % of a circle.
fn fastest_round(spec: &Spec, radius: f64) -> f64 {
    let (limit, time) = ((spec.friction.sqrt() * G * radius).sqrt(), spec.scale.sqrt());
    let (mut rig, mut fastest, mut is_on) = (Spec { speed: 0.7 * limit, ..*spec }.build(), 0.0_f64, true);
    let mut trim = 0.0;
    rig.drive_by(200.0 * time, |rig| {
        let BodyState { position, velocity, .. } = rig.body();
        let offset = (position - Vec3::Z * radius).with_y(0.0);
        let (wide, widening) = (offset.length() - radius, velocity.dot(offset.normalize()));
        is_on &= wide < 0.02 * radius || rig.world.time() < 20.0 * time;
        fastest = if is_on { fastest.max(velocity.length()) } else { fastest };
        let error = (wide + 2.0 * time * widening) / spec.scale;
        trim += 0.002 * error * TICK / time;
        let steering = ((WHEELBASE * spec.scale / radius + 0.01 * error + trim) / 0.6).clamp(-1.0, 1.0);
        VehicleInput { steering, ..rig.cruise(limit * (0.7 + 0.002 * rig.world.time() / time)) }
    });
    assert!(!is_on, "no tyre can hold 110 % of the limit");
    fastest
}

#[test]
fn greatest_speed_round_a_circle_is_the_root_of_grip_times_radius() {
    for spec in Spec::builds() {
        for (radius, friction) in [(15.0, 0.5), (30.0, 1.0), (100.0, 1.0), (50.0, 0.09)] {
            let radius = radius * spec.scale;
            near(fastest_round(&Spec { friction, ..spec }, radius), (friction.sqrt() * G * radius).sqrt(), 0.03);
        }
    }
}

#[test]
fn blow_at_80_metres_a_second_dies_away() {
    for spec in Spec::builds() {
        let mut rig = Spec { speed: 80.0, def: VehicleDef { top_speed: 100.0, ..spec.def }, ..spec }.lossless().build();
        rig.run(1.0);
        let point = rig.body().position + Vec3::new(-2.0, 0.2, 0.0) * spec.scale;
        rig.world.apply_impulse(rig.chassis, Vec3::Z * 0.3 * spec.mass * spec.scale.sqrt(), Some(point)).unwrap();
        rig.run(15.0);
        near(rig.body().angular_velocity.length(), 0.0, 1e-4);
        near(rig.state().speed, 80.0, 0.01);
        near(rig.body().position.y, HEIGHT * spec.scale, 1e-3);
    }
}

#[test]
fn default_car_neither_spins_nor_rolls_over_whatever_the_steering_throttle_and_brake() {
    for (speed, steering) in [10.0, 30.0, 80.0].into_iter().flat_map(|speed| [0.02, 0.2, 1.0].map(|turn| (speed, turn)))
    {
        for (pedals, front_drive) in [(COAST, 1.0), (THROTTLE, 1.0), (THROTTLE, 0.0), (BRAKE, 1.0)] {
            let mut wheels = Spec::default().wheels();
            wheels[..2].iter_mut().for_each(|wheel| wheel.drive = front_drive);
            let mut rig = Spec { speed, ..Spec::default() }.build_with(&wheels);
            rig.drive_by(6.0, |rig| {
                let BodyState { rotation, velocity, .. } = rig.body();
                let sideways = velocity.dot(rotation * Vec3::Z).abs() / velocity.length().max(5.0);
                assert!(sideways < 0.4 && rig.uprightness() > 0.99, "{speed} m/s, {steering}, {pedals:?}: {sideways}");
                VehicleInput { steering: if rig.world.time() < 3.0 { steering } else { -steering }, ..pedals }
            });
        }
    }
}

#[test]
fn handbrake_swings_the_tail_round() {
    let mut rig = Spec { speed: 20.0, ..Spec::default() }.build();
    rig.drive(VehicleInput { steering: 0.5, ..HANDBRAKE }, 2.0);
    assert!((rig.body().rotation * Vec3::X).x < 0.0, "{:?}", rig.body());
}

#[test]
fn wheels_behind_the_fixed_ones_steer_the_other_way() {
    let mut wheels = Spec::default().wheels();
    wheels.iter_mut().zip([0.0, 0.0, 0.5, 0.5]).for_each(|(wheel, angle)| wheel.max_steer = angle);
    let mut rig = Spec::default().build_with(&wheels);
    rig.drive_by(8.0, |rig| VehicleInput { steering: 1.0, ..rig.cruise(1.0) });
    assert!(rig.wheels()[2].steer < 0.0 && rig.body().angular_velocity.y < 0.0);
    near(circle(&rig).1, libm::hypot(WHEELBASE / libm::tan(0.5), 0.5 * WHEELBASE), 0.02);
}

#[test]
fn vehicle_drives_alike_along_any_axes() {
    let (spec, input) = (Spec::default(), VehicleInput { steering: 0.3, ..THROTTLE });
    let (mut plain, mut turned) = (spec.build(), spec.build());
    // The same car, modelled with y forward and z up.
    let to_model = Quat::from_xyzw(0.5, 0.5, 0.5, 0.5);
    turned.world.remove_body(turned.chassis).unwrap();
    turned.chassis = turned.block(Vec3::new(0.85, 2.0, 0.25), Vec3::Y * HEIGHT, |def| {
        (def.mass, def.rotation) = (mass(1500.0), to_model.conjugate());
    });
    let wheels: Vec<_> = spec.wheels().iter().map(|wheel| WheelDef::at(to_model * wheel.position)).collect();
    let def = VehicleDef { forward: Vec3::Y, up: Vec3::Z, ..spec.def };
    turned.car = turned.world.add_vehicle(turned.chassis, &def, &wheels).unwrap();
    plain.drive(input, 3.0);
    turned.drive(input, 3.0);
    near(plain.body().position.distance(turned.body().position), 0.0, 1e-3);
}
