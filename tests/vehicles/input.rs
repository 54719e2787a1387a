use crate::rig::*;
use carom::body::Id;
use carom::error::Result;
use carom::vehicle::AUTO;

#[track_caller]
fn refuses<T: std::fmt::Debug>(rig: &mut Rig, words: &str, call: impl FnOnce(&mut Rig) -> Result<T>) {
    let before = rig.world.save().unwrap();
    let message = call(rig).unwrap_err().message;
    assert!(message.contains(words), "`{message}` does not say `{words}`");
    assert!(rig.world.save().unwrap() == before);
}

type Field<T> = (&'static str, fn(&mut T) -> &mut f64);

const WHEEL_FIELDS: [Field<WheelDef>; 15] = [
    ("radius", |def| &mut def.radius),
    ("travel", |def| &mut def.travel),
    ("stiffness", |def| &mut def.stiffness),
    ("damping", |def| &mut def.damping),
    ("anti_roll", |def| &mut def.anti_roll),
    ("inertia", |def| &mut def.inertia),
    ("max_steer", |def| &mut def.max_steer),
    ("drive", |def| &mut def.drive),
    ("brake_torque", |def| &mut def.brake_torque),
    ("handbrake_torque", |def| &mut def.handbrake_torque),
    ("friction", |def| &mut def.friction),
    ("rolling_resistance", |def| &mut def.rolling_resistance),
    ("sliding_grip", |def| &mut def.sliding_grip),
    ("peak_slip", |def| &mut def.peak_slip),
    ("peak_side_slip", |def| &mut def.peak_side_slip),
];

const VEHICLE_FIELDS: [Field<VehicleDef>; 12] = [
    ("engine_torque", |def| &mut def.engine_torque),
    ("torque_curve", |def| &mut def.torque_curve[1]),
    ("idle_speed", |def| &mut def.idle_speed),
    ("max_engine_speed", |def| &mut def.max_engine_speed),
    ("engine_braking", |def| &mut def.engine_braking),
    ("gear_ratios", |def| &mut def.gear_ratios[0]),
    ("reverse_ratio", |def| &mut def.reverse_ratio),
    ("final_drive", |def| &mut def.final_drive),
    ("top_speed", |def| &mut def.top_speed),
    ("shift_point", |def| &mut def.shift_point),
    ("shift_time", |def| &mut def.shift_time),
    ("differential_lock", |def| &mut def.differential_lock),
];

#[test]
fn bad_number_in_a_definition_is_refused_by_name() {
    let mut rig = Spec::default().build();
    for bad in [f64::NAN, f64::INFINITY, -2.0, 1e300] {
        for (name, field) in WHEEL_FIELDS {
            let mut def = Spec::default().wheels()[2];
            *field(&mut def) = bad;
            refuses(&mut rig, &format!("wheels[2]: {name} "), |rig| rig.world.set_wheel_def(rig.car, 2, &def));
        }
        for (name, field) in VEHICLE_FIELDS {
            let mut def = VehicleDef::default();
            *field(&mut def) = bad;
            refuses(&mut rig, name, |rig| rig.world.set_vehicle_def(rig.car, &def));
        }
    }
}

#[test]
fn bad_chassis_wheels_axes_input_gear_and_ids_are_refused() {
    let (mut rig, wheels, def) = (Spec::default().build(), Spec::default().wheels(), VehicleDef::default());
    let spare = rig.block(Vec3::ONE, Vec3::splat(9.0), |_| {});
    refuses(&mut rig, "chassis must be a dynamic body", |rig| rig.world.add_vehicle(rig.floor, &def, &wheels));
    refuses(&mut rig, "chassis has a vehicle already", |rig| rig.world.add_vehicle(rig.chassis, &def, &wheels));
    refuses(&mut rig, "chassis is the id of a vehicle", |rig| rig.world.add_vehicle(Id(rig.car.0), &def, &wheels));
    refuses(&mut rig, "needs at least one", |rig| rig.world.add_vehicle(spare, &def, &[]));
    refuses(&mut rig, "past the limit of 256", |rig| rig.world.add_vehicle(spare, &def, &[wheels[0]; 257]));
    refuses(&mut rig, "wheels[0]: position", |rig| rig.world.add_vehicle(spare, &def, &[WheelDef::at(Vec3::NAN)]));
    for (words, def) in [
        ("right angles", VehicleDef { up: Vec3::ONE, ..def }),
        ("forward must have a direction", VehicleDef { forward: Vec3::ZERO, ..def }),
        ("gear_ratios", VehicleDef { gear_ratios: [0.0; 12], ..def }),
        ("gear_ratios", VehicleDef { gear_ratios: [1.0; 12], ..def }),
        ("idle_speed must be under", VehicleDef { idle_speed: 700.0, ..def }),
    ] {
        refuses(&mut rig, words, |rig| rig.world.add_vehicle(spare, &def, &wheels));
    }
    for (words, input) in [
        ("throttle must be from -1 to 1, but is 2", VehicleInput { throttle: 2.0, ..COAST }),
        ("brake must be from 0 to 1", VehicleInput { brake: -0.1, ..COAST }),
        ("steering must be from -1 to 1, but is NaN", VehicleInput { steering: f64::NAN, ..COAST }),
    ] {
        refuses(&mut rig, words, |rig| rig.world.set_vehicle_input(rig.car, &input));
    }
    refuses(&mut rig, "gear must be from -1 to 6, but is 7", |rig| rig.world.set_vehicle_gear(rig.car, 7));
    refuses(&mut rig, "wheel is 4, but the vehicle has only 4", |rig| rig.world.wheel_def(rig.car, 4));
    refuses(&mut rig, "vehicle is the id of a body", |rig| rig.world.remove_vehicle(Id(rig.chassis.0)));

    let mut flat = Spec::planar().build();
    refuses(&mut flat, "world is planar", |rig| rig.world.set_wheel_def(rig.car, 0, &wheels[0]));
    refuses(&mut flat, "world is planar", |rig| {
        rig.world.set_vehicle_def(rig.car, &VehicleDef { forward: Vec3::Z, ..def })
    });
}

#[test]
fn definitions_can_be_read_and_set_again_and_springs_tuned_to_a_new_mass() {
    let mut rig = Spec::default().build();
    rig.run(2.0);
    let (before, wheel) = (rig.world.state_hash(), rig.world.wheel_def(rig.car, 0).unwrap());
    near(wheel.stiffness, 375.0 * G / 0.13, 1e-6);
    rig.world.set_vehicle_def(rig.car, &rig.world.vehicle_def(rig.car).unwrap()).unwrap();
    rig.world.set_wheel_def(rig.car, 0, &wheel).unwrap();
    assert_eq!(rig.world.state_hash(), before);

    rig.world.set_mass_only(rig.chassis, Some(2400.0)).unwrap();
    rig.run(6.0);
    near(rig.wheels()[0].compression, 0.13 * 1.6, 0.003);
    for at in 0..4 {
        let def = WheelDef { stiffness: AUTO, ..rig.world.wheel_def(rig.car, at).unwrap() };
        rig.world.set_wheel_def(rig.car, at, &def).unwrap();
    }
    rig.run(6.0);
    near(rig.body().position.y, HEIGHT, 0.003);
}

#[test]
fn extreme_settings_are_refused_or_leave_every_number_finite() {
    const EXTREMES: [f64; 8] = [0.0, 1e-30, 1e-6, 1e-2, 1.0, 1e3, 1e9, 1e30];
    let (mut seed, mut driven) = (1_u64, 0);
    let mut pick = |count: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % count
    };
    for _ in 0..1500 {
        let spec = Spec { mass: [1e-9, 1500.0, 1e15][pick(3)], speed: [0.0, 30.0, 1e4][pick(3)], ..Spec::default() };
        let mut rig = Spec { lift: 0.2, ..spec }.build();
        rig.block(Vec3::new(9.0, 0.1, 0.9), Vec3::new(0.0, 0.1, 1.0), |def| def.mass = mass([1e-6, 1e3][pick(2)]));
        for _ in 0..6 {
            let (at, mut def) = (pick(4), rig.world.vehicle_def(rig.car).unwrap());
            let mut wheel = rig.world.wheel_def(rig.car, at).unwrap();
            *WHEEL_FIELDS[pick(WHEEL_FIELDS.len())].1(&mut wheel) = EXTREMES[pick(EXTREMES.len())];
            *VEHICLE_FIELDS[pick(VEHICLE_FIELDS.len())].1(&mut def) = EXTREMES[pick(EXTREMES.len())];
            driven += [rig.world.set_wheel_def(rig.car, at, &wheel), rig.world.set_vehicle_def(rig.car, &def)]
                .iter()
                .flatten()
                .count();
            rig.drive(VehicleInput { steering: 1.0, ..[THROTTLE, BRAKE, HANDBRAKE][pick(3)] }, 0.05);
        }
        let read = format!("{:?} {:?} {:?}", rig.body(), rig.state(), rig.wheels());
        assert!(!read.contains("NaN") && !read.contains("inf"), "{read}");
        if let Ok(bytes) = rig.world.save() {
            World::load(&bytes).unwrap();
        }
    }
    assert!(driven > 5000);
}
