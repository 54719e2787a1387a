use crate::rig::*;

/// How far it goes over the floor, with this input, before it stops.
fn stopping_distance(spec: &Spec, input: VehicleInput) -> f64 {
    let (mut rig, mut farthest) = (spec.build(), 0.0_f64);
    rig.drive_by(60.0, |rig| {
        farthest = farthest.max((rig.body().position - spec.drift * rig.world.time()).x);
        input
    });
    near(rig.state().speed, 0.0, 1e-3);
    farthest
}

#[test]
fn braking_distance_is_the_square_of_the_speed_over_twice_the_grip() {
    for spec in Spec::builds().chain([Spec::planar()]) {
        for (speed, friction, anti_lock) in
            [(15.0, 0.5, true), (30.0, 1.0, true), (80.0, 0.5, true), (15.0, 1.0, false), (40.0, 0.04, false)]
        {
            let (speed, def) = (speed * spec.scale.sqrt(), VehicleDef { anti_lock, ..spec.def });
            let distance = stopping_distance(&Spec { speed, friction, def, ..spec }, BRAKE);
            near(distance, speed * speed / (2.0 * friction.sqrt() * G), 0.03);
        }
    }
}

#[test]
fn braking_distance_is_the_same_at_any_tick_rate_and_on_a_floor_in_uniform_motion() {
    for (tick_rate, drift) in [(30.0, Vec3::ZERO), (240.0, Vec3::ZERO), (60.0, Vec3::new(-100.0, 7.0, 40.0))] {
        let spec = Spec { world: WorldDef { tick_rate, ..WorldDef::default() }, drift, speed: 25.0, ..Spec::default() };
        near(stopping_distance(&spec, BRAKE), 625.0 / (2.0 * 0.5_f64.sqrt() * G), 0.02);
    }
}

#[test]
fn weak_brakes_slow_the_chassis_and_the_wheels_by_their_torque() {
    let wheel = WheelDef { brake_torque: 600.0, inertia: 2.0, ..WheelDef::default() };
    let spec = Spec { wheel, speed: 30.0, ..Spec::default() }.lossless();
    let rate = 4.0 * 300.0 / RADIUS / (1500.0 + 4.0 * 2.0 / (RADIUS * RADIUS));
    near(stopping_distance(&spec, VehicleInput { brake: 0.5, ..COAST }), 900.0 / (2.0 * rate), 0.005);
}

#[test]
fn coasting_ends_where_rolling_resistance_has_taken_the_energy() {
    let wheel = WheelDef { rolling_resistance: 0.03, inertia: 1.0, ..WheelDef::default() };
    let rate = 0.03 * 1500.0 * G / (1500.0 + 4.0 / (RADIUS * RADIUS));
    near(stopping_distance(&Spec { wheel, speed: 1.5, ..Spec::default() }, COAST), 2.25 / (2.0 * rate), 0.01);
}

#[test]
fn braking_moves_load_to_the_front_by_the_height_over_the_wheelbase() {
    let mut rig = Spec { speed: 40.0, ..Spec::default() }.build();
    rig.drive(BRAKE, 3.0);
    let (wheels, centre) = (rig.wheels(), rig.body().position);
    let (back, front) = (centre.x - wheels[2].point.x, wheels[0].point.x - centre.x);
    near(2.0 * wheels[0].load, 1500.0 * G * (back + 0.5_f64.sqrt() * centre.y) / (back + front), 0.005);
}

#[test]
fn locked_wheels_skid_straight_on_but_anti_lock_brakes_still_steer() {
    let swerve = |anti_lock| {
        let mut rig =
            Spec { speed: 25.0, def: VehicleDef { anti_lock, ..Default::default() }, ..Spec::default() }.build();
        rig.drive(VehicleInput { steering: 0.3, ..BRAKE }, 1.5);
        (rig.body().position.z, rig.wheels()[0])
    };
    let ((locked, wheel), (rolling, _)) = (swerve(false), swerve(true));
    near(locked, 0.0, 0.2);
    near(wheel.slip, -1.0, 1e-9);
    assert!(rolling > 1.0, "{rolling}");
}

#[test]
fn skidding_tyre_keeps_only_its_sliding_grip() {
    let (def, wheel) = (VehicleDef::default(), WheelDef { sliding_grip: 0.7, ..WheelDef::default() });
    for (anti_lock, grip) in [(false, 0.7), (true, 1.0)] {
        let spec = Spec { def: VehicleDef { anti_lock, ..def }, wheel, friction: 1.0, speed: 40.0, ..Spec::default() };
        near(stopping_distance(&spec, BRAKE), 1600.0 / (2.0 * grip * G), 0.02);
    }
}

#[test]
fn handbrake_locks_only_the_back_wheels_at_speed() {
    let mut rig = Spec { speed: 20.0, ..Spec::default() }.build();
    rig.drive(HANDBRAKE, 0.5);
    let wheels = rig.wheels();
    near(wheels[0].spin * RADIUS, rig.state().speed, 0.02);
    assert_eq!([wheels[2].spin, wheels[3].spin], [0.0; 2]);
    near(wheels[2].slip_speed, rig.state().speed, 0.01);
}
