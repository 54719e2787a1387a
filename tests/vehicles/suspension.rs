use crate::rig::*;
use std::f64::consts::TAU;

#[test]
fn sag_is_the_weight_over_the_springs() {
    for spec in Spec::builds().chain([Spec::planar()]) {
        for (share, tick_rate, rays) in [(0.2, 60.0, false), (0.8, 60.0, true), (0.5, 30.0, false), (0.3, 240.0, true)]
        {
            let (travel, count) = (0.26 * spec.scale, spec.wheels().len() as f64);
            let stiffness = spec.mass * G / (count * share * travel);
            let (world, def) = (WorldDef { tick_rate, ..spec.world }, VehicleDef { rays, ..spec.def });
            let mut rig = Spec { world, def, wheel: WheelDef { stiffness, ..spec.wheel }, ..spec }.build();
            rig.run(6.0);
            near(HEIGHT * spec.scale + 0.5 * travel - rig.body().position.y, share * travel, 0.003);
            for wheel in rig.wheels() {
                near(wheel.compression, share * travel, 0.003);
                near(wheel.load, spec.mass * G / count, 0.003);
                near(wheel.point.y, 0.0, 1e-4 * spec.scale);
            }
        }
    }
}

#[test]
fn default_springs_carry_an_off_centre_mass_level_and_share_it_by_the_lever_rule() {
    let spec = Spec::default();
    let mut rig = spec.build();
    rig.world.remove_vehicle(rig.car).unwrap();
    rig.world.set_mass(rig.chassis, &MassDef { centre: Some(Vec3::X * 0.52), ..mass(1500.0) }).unwrap();
    rig.car = rig.world.add_vehicle(rig.chassis, &spec.def, &spec.wheels()).unwrap();
    rig.run(3.0);
    for (wheel, share) in rig.wheels().iter().zip([0.35, 0.35, 0.15, 0.15]) {
        near(wheel.load, share * 1500.0 * G, 1e-3);
        near(wheel.pose.position.y, RADIUS, 1e-3);
    }
    near(rig.body().position.y, HEIGHT, 1e-3);
}

#[test]
fn any_number_of_wheels_share_the_weight() {
    for axles in [2, 3, 9, 32] {
        let at =
            |k: usize| Vec3::new(WHEELBASE * ((k / 2) as f64 / (axles - 1) as f64 - 0.5), -0.25, (k % 2) as f64 - 0.5);
        let wheels: Vec<_> = (0..2 * axles).map(|k| WheelDef::at(at(k))).collect();
        let mut rig = Spec { lift: 0.1, ..Spec::default() }.build_with(&wheels);
        rig.run(4.0);
        rig.wheels().iter().for_each(|wheel| near(wheel.load, 1500.0 * G / wheels.len() as f64, 0.01));
        rig.drive(THROTTLE, 2.0);
        assert!(rig.state().speed > 0.5 * G * 2.0);
    }
}

#[test]
fn undamped_chassis_bounces_with_the_period_of_its_springs_and_keeps_its_height() {
    let wheel = WheelDef { stiffness: 30_000.0, damping: 0.0, ..WheelDef::default() };
    let mut rig = Spec { wheel, lift: 0.05, ..Spec::default() }.build();
    let (mut tops, mut rose) = (Vec::new(), false);
    rig.drive_by(20.0, |rig| {
        if std::mem::replace(&mut rose, rig.body().velocity.y > 0.0) && !rose {
            tops.push((rig.world.time(), rig.body().position.y));
        }
        COAST
    });
    let (time, height) = tops[tops.len() - 1];
    near(time / tops.len() as f64, TAU * (1500.0_f64 / 120_000.0).sqrt(), 0.005);
    near(height - HEIGHT, 0.05, 0.02);
}

#[test]
fn cargo_sags_the_springs_by_its_own_weight() {
    let mut rig = Spec { wheel: WheelDef { stiffness: 60_000.0, ..WheelDef::default() }, ..Spec::default() }.build();
    rig.block(Vec3::new(0.6, 0.2, 0.6), Vec3::Y * (HEIGHT + 0.45), |def| def.mass = mass(1500.0));
    rig.run(8.0);
    rig.wheels().iter().for_each(|wheel| near(wheel.compression, 3000.0 * G / 240_000.0, 0.01));
    assert!(rig.body().resting);
}

#[test]
fn bump_stops_carry_what_the_springs_cannot() {
    for spec in Spec::builds() {
        let mut rig = Spec { wheel: WheelDef { stiffness: 0.1 * spec.mass, ..spec.wheel }, ..spec }.build();
        rig.run(4.0);
        near(rig.body().position.y, (HEIGHT - 0.13) * spec.scale, 1e-3);
        near(rig.wheels().iter().map(|wheel| wheel.load).sum(), spec.mass * G, 1e-3);
        assert!(rig.body().resting);
    }
}

#[test]
fn dropped_vehicle_falls_freely_and_bounces_no_higher_than_a_tenth_of_its_fall() {
    for (spec, fall) in Spec::builds().flat_map(|spec| [3.0, 20.0].map(|fall| (spec, fall * spec.scale))) {
        let mut rig = Spec { lift: fall, ..spec }.build();
        let time = (2.0 * fall / G).sqrt();
        rig.run(0.5 * time);
        near(rig.body().velocity.y, -0.5 * G * time, 1e-6);
        assert_eq!(rig.state().wheels_on_ground, 0);
        rig.run(0.5 * time + TICK);
        rig.drive_by(6.0, |rig| {
            assert!(rig.body().position.y < HEIGHT * spec.scale + 0.1 * fall, "{:?}", rig.body());
            COAST
        });
        near(rig.body().position.y, HEIGHT * spec.scale, 0.003);
    }
}

#[test]
fn anti_roll_bars_add_twice_their_stiffness_against_roll() {
    for anti_roll in [0.0, 15_000.0, 90_000.0] {
        // Without grip the tyres hold nothing sideways, so only the springs answer the torque.
        let wheel = WheelDef { stiffness: 30_000.0, anti_roll, friction: 0.0, ..WheelDef::default() };
        let mut rig = Spec { wheel, ..Spec::default() }.build();
        let forces = carom::body::Forces { torque: Vec3::X * 1000.0, ..Default::default() };
        rig.world.set_forces(rig.chassis, &forces).unwrap();
        rig.run(4.0);
        // A leaning chassis also carries its weight to one side of its contacts.
        let against_roll = (30_000.0 + 2.0 * anti_roll) * TRACK * TRACK - 1500.0 * G * 0.25;
        near((rig.body().rotation * Vec3::Y).z, 1000.0 / against_roll, 0.01);
    }
}
