//! Kinematic bodies that a game animates, and what they carry and push.

use crate::support::*;

/// Where a body that starts as `spec` says is after `time`, if it keeps its velocity and spin.
fn pose_after(spec: &Spec, time: f64) -> Pose {
    let BodyDef { position, rotation, velocity, angular_velocity, .. } = spec.def;
    Pose { position: position + time * velocity, rotation: Quat::from_scaled_axis(time * angular_velocity) * rotation }
}

/// K8
#[test]
fn a_lift_moved_frame_by_frame_keeps_its_load_on_its_floor() {
    let loads = [(ball(0.25), 0.0), (cube(0.25), 0.3), (cylinder(0.3, 0.25), 0.9)];
    for velocity in each_of([-3.0 * Y, 3.0 * Y, -10.0 * Y, v(4.0, -2.0, 1.0)]) {
        for rate in each_of([60, 50, 144, 24, 240]) {
            for (load, restitution) in each_of(loads.clone()) {
                let mut sim = PLAIN.stepping(1.0).earth(Material::new(restitution, 0.5));
                let spec = cuboid(v(2.0, 0.05, 2.0)).at(-0.05 * Y).kinematic().moving(velocity);
                let [lift, load] = sim.add_all([spec.clone(), load.at(0.25 * Y).moving(velocity)]);
                sim.run_to(1.0);
                for frame in 1..=3 * rate {
                    let arrival = sim.time() + 1.0 / f64::from(rate);
                    sim.send(lift, pose_after(&spec, arrival), arrival);
                    // This differs from the arrival by rounding.
                    sim.run_to(1.0 + f64::from(frame) / f64::from(rate));
                    within(sim.position(load) - sim.position(lift), 0.3 * Y, 0.002);
                }
                never_froze(&sim);
            }
        }
    }
}

#[test]
fn a_body_moved_frame_by_frame_acts_as_one_with_that_velocity() {
    let (deck, blade) = (cuboid(v(3.0, 0.1, 3.0)).at(0.1 * Y), cuboid(v(0.1, 0.2, 1.0)).at(0.25 * Y));
    // What happens, the kinematic body, the dynamic one and the restitution.
    let members = [
        ("a crate is dragged", deck.clone().moving(2.0 * X), cube(0.2).at(0.4 * Y), 0.0),
        ("a crate is turned", deck.clone().spinning(Y), cube(0.2).at(v(1.0, 0.4, 0.0)), 0.0),
        ("a ball bounces in a lift", deck.moving(2.0 * Y), ball(0.1).at(1.5 * Y), 0.5),
        ("a crate is pushed", blade.clone().moving(1.5 * X), cube(0.25).at(v(0.87, 0.25, 0.0)), 0.0),
        ("a ball is batted", blade.moving(4.0 * X), ball(0.25).at(v(1.37, 0.25, 0.0)), 0.8),
    ];
    for (_, driver, load, restitution) in each_of(members) {
        let stage = |driver: Spec| {
            let mut sim = PLAIN.stepping(1.0).earth(Material::new(restitution, 0.5));
            let [_, driver, load] = sim.add_all([floor(), driver.kinematic(), load.clone()]);
            (sim, driver, load)
        };
        // The frame rate, and the share by which a frame's length varies.
        for (rate, jitter) in each_of([(60.0, 0.0), (24.0, 0.0), (50.0, 0.0), (144.0, 0.0), (500.0, 0.0), (60.0, 0.5)])
        {
            let (mut steady, _, right) = stage(driver.clone());
            let (mut sim, animated, load) = stage(driver.clone().moving(ZERO).spinning(ZERO));
            let mut rng = Rng(1);
            while sim.time() < 2.0 {
                let arrival = sim.time() + (1.0 + rng.between(-jitter, jitter)) / rate;
                sim.send(animated, pose_after(&driver, arrival), arrival);
                sim.run_to(arrival);
                steady.run_to(arrival);
                within(sim.position(load), steady.position(right), 0.002);
            }
            within(sim.velocity(load), steady.velocity(right), 0.01);
            at_least(sim.velocity(load).length(), 0.5);
            never_froze(&sim);
            never_froze(&steady);
        }
    }
}

/// K9
#[test]
fn a_ram_that_stops_between_ticks_moves_a_crate_only_if_it_reaches_it() {
    // The target, which is a metre across, its mass, the ram's speed, and how far short it stops.
    let members = [
        (cube(0.5), 10_000.0, 5.0, 0.01),
        (cube(0.5), 10.0, 1.0, 0.002),
        (cube(0.5), 100.0, 20.0, 0.01),
        (cylinder(0.5, 0.5), 100.0, 5.0, 0.02),
        (ball(0.5), 100.0, 5.0, 0.001),
    ];
    for (variant, (target, mass, speed, gap)) in each_with(FULL_SIZE, members) {
        for arrival in each_of([0.2, 0.204, 0.208, 0.212]) {
            let shift = |gap: f64| {
                let mut sim = variant.earth(Material::default());
                let target = target.clone().at(v(0.6 + gap, 0.5, 0.0)).mass(mass);
                let ram = cuboid(v(0.1, 0.2, 0.2)).at(v(-speed * arrival, 0.5, 0.0)).kinematic();
                let [_, target, ram] = sim.add_all([floor(), target, ram]);
                sim.send(ram, Pose::at(0.5 * Y), arrival);
                sim.run_to(2.0);
                never_froze(&sim);
                sim.position(target).x - 0.6 - gap
            };
            within(shift(gap), 0.0, 1e-4);
            // Once touched, it has the ram's speed, and slides for v² / 2μg, or for as long as there is time.
            at_least(shift(-gap), 0.5 * speed * speed / G);
        }
    }
}

/// K10
#[test]
fn an_animated_bone_that_turns_dynamic_keeps_the_speed_of_its_animation() {
    let members = [
        (capsule(0.1, 0.2), 4.0 * X, ZERO),
        (capsule(0.1, 0.2), v(-1.0, 7.0, 2.0), 5.0 * Z),
        (cube(0.1), 0.05 * Z, v(1.0, -2.0, 3.0)),
        (ball(0.1), 40.0 * X, 20.0 * Y),
    ];
    for (variant, (bone, velocity, spin)) in each_with(FULL_SIZE, members) {
        for rate in each_of([60.0, 30.0, 50.0, 144.0]) {
            let mut sim = variant.earth(Material::default());
            let animation = bone.clone().moving(velocity).spinning(spin);
            let bone = sim.add(bone.clone().kinematic());
            for _ in 0..30 {
                let arrival = sim.time() + 1.0 / rate;
                sim.send(bone, pose_after(&animation, arrival), arrival);
                sim.step(1.0 / rate).unwrap();
            }
            sim.set_kind(bone, BodyKind::Dynamic).unwrap();
            within(sim.velocity(bone), velocity, 1e-6);
            within(sim.spin(bone), spin, 1e-6);
            never_froze(&sim);
        }
    }
}

/// K11
#[test]
fn a_load_that_needs_under_half_of_its_grip_stays_on_a_turntable() {
    let (disc, sheet) = (cylinder(3.0, 0.1).at(-0.1 * Y), terrain(6, 2.0, |_, _| 0.0));
    let slab = cuboid(v(5.0, 0.1, 5.0)).at(-0.1 * Y);
    // The table, its spin, the load, which is 0.1 m tall, and its distance from the axis.
    let members = [
        (&disc, 1.5, cuboid(v(0.2, 0.05, 0.2)), 2.0),
        (&disc, -3.0, cuboid(v(0.1, 0.05, 0.1)), 0.5),
        (&slab, 0.5, cylinder(0.2, 0.05), 4.0),
        (&sheet, 1.5, hull_box(v(0.2, 0.05, 0.2)), 1.5),
    ];
    for (table, spin, load, radius) in each_of(members) {
        let mut sim = PLAIN.earth(Material::new(0.0, 1.0));
        let load = load.at(v(radius, 0.05, 0.0)).moving(-radius * spin * Z).spinning(spin * Y);
        let [_, load] = sim.add_all([table.clone().kinematic().spinning(spin * Y), load]);
        sim.run_to(60.0);
        within(sim.position(load).with_y(0.0).length(), radius, 0.02);
        near(sim.spin(load), spin * Y, 0.02);
        never_froze(&sim);
    }
}
