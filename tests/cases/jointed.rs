//! Pendulums, and impacts on jointed bodies.

use crate::solids::{rod, shot_at_rod};
use crate::support::*;

/// J1
#[test]
fn a_pendulum_keeps_its_period_and_amplitude() {
    let amplitude = 5f64.to_radians();
    for (variant, kind) in each_with(FULL_SIZE, [JointKind::Pivot, JointKind::Hinge]) {
        let mut sim = variant.stepping(variant.dt.min(TICK)).earth(elastic());
        let bob = sim.add(ball(0.01).at(Quat::from_rotation_z(amplitude) * -Y));
        sim.join(JointDef { a: BodyId::NONE, b: bob, kind, point: ZERO, axis: Z, ..JointDef::default() });

        let (mut crossings, mut last, mut late_swing) = (Vec::new(), (0.0, amplitude), 0.0f64);
        sim.watch_to(11.1, |sim| {
            let (time, angle) = (sim.time(), sim.position(bob).x.atan2(-sim.position(bob).y));
            if last.1 > 0.0 && angle <= 0.0 {
                crossings.push(last.0 + (time - last.0) * last.1 / (last.1 - angle));
            }
            if time > 10.0 {
                late_swing = late_swing.max(angle.abs());
            }
            last = (time, angle);
        });
        assert_eq!(crossings.len(), 6);
        near((crossings[5] - crossings[0]) / 5.0, 2.0071, 0.002);
        near(late_swing, amplitude, 0.05);
    }
}

/// J2
#[test]
fn a_hinged_rod_answers_a_hit_with_its_inertia_about_the_hinge() {
    for (variant, to_world) in each_with(ALL, [true, false]) {
        let mut sim = variant.space(elastic());
        let [rod, ball, post] = sim.add_all([rod(), shot_at_rod(0.3), cube(0.01).at(-0.6 * X).fixed()]);
        let a = if to_world { BodyId::NONE } else { post };
        sim.join(JointDef { a, b: rod, kind: JointKind::Hinge, point: -0.5 * X, axis: Z, ..JointDef::default() });
        for time in [0.021, 0.1] {
            sim.run_to(time);
            near(sim.velocity(ball), -1.756976 * Y, 0.01);
            near(sim.spin(rod), 4.053780 * Z, 0.01);
        }
    }
}

/// J3
#[test]
fn a_cradle_on_strings_passes_the_swing_to_its_last_ball() {
    // Ropes, and then rods.
    for (variant, limit) in each_with(FULL_SIZE, [Some([0.0, 0.5]), None]) {
        let mut sim = variant.earth(elastic());
        let hook = |i: usize| 0.05 * i as f64 * X;
        let hanging = |i| hook(i) + Quat::from_rotation_z(if i == 0 { -PI / 6.0 } else { 0.0 }) * (-0.5 * Y);
        let balls = sim.add_many((0..5).map(|i| ball(0.025).at(hanging(i))));
        for (i, &b) in balls.iter().enumerate() {
            let (kind, drive) = (JointKind::Distance, Drive { limit, ..Drive::default() });
            sim.join(JointDef {
                a: BodyId::NONE,
                b,
                kind,
                point: hook(i),
                point_b: hanging(i),
                drive,
                ..JointDef::default()
            });
        }
        // A quarter of the period, which at 30° is 1.74 % over that of a small swing; then a tick more.
        sim.run_to(1.0174 * FRAC_PI_2 * (0.5 / G).sqrt() + TICK);
        near(sim.velocity(balls[4]).length(), 1.146, 0.02);
        balls[..4].iter().for_each(|&ball| at_most(sim.velocity(ball).length(), 0.03));
    }
}

#[test]
fn a_powered_ragdoll_follows_a_moving_pose_and_then_falls_limp_and_sleeps() {
    use carom::solver::{Servo, Target};
    for (rate, dt) in [(4.0, TICK), (8.0, TICK), (4.0, 1.0 / 144.0), (4.0, 1.0 / 30.0)] {
        let mut sim = PLAIN.earth(Material::new(0.0, 0.6));
        sim.add(floor().at(-0.2 * Y));
        let (bones, joints) = models::ragdoll().add_to(&mut sim);
        let root =
            JointDef { b: bones[0], kind: JointKind::Weld, point: sim.position(bones[0]), ..JointDef::default() };
        let root = sim.add_joint(&root).unwrap();
        let drives: Vec<_> = joints.iter().map(|&joint| sim.joint(joint).unwrap().drive).collect();
        // A pivot swings about a line across its axis, and a hinge bends. Each has an angle vector and its rate.
        let pose = |at: usize, time: f64| {
            let way = if drives[at].cone.is_some() { v(0.2, 0.05, 0.05) } else { 0.6 * Z };
            (way * (1.0 - libm::cos(rate * time)), way * (rate * libm::sin(rate * time)))
        };
        let (frames, mut error) = ((3.0 / dt) as usize, 0.0);
        for _ in 0..frames {
            for (at, &joint) in joints.iter().enumerate() {
                let (angle, spin) = pose(at, sim.time() + 0.5 * dt);
                let servo = Servo { stiffness: 2000.0, damping: 100.0, max_force: 300.0 };
                let target = Some(Target { rotation: carom::math::turn(angle), spin, servo });
                sim.set_drive(joint, &Drive { target, ..drives[at] }).unwrap();
            }
            sim.step(dt).unwrap();
            for (at, &joint) in joints.iter().enumerate() {
                error += sim.joint(joint).unwrap().rotation.angle_between(carom::math::turn(pose(at, sim.time()).0));
            }
        }
        let degrees = (error / (frames * joints.len()) as f64).to_degrees();
        println!("{degrees:.2} degrees at {rate} rad/s");
        at_most(degrees, 1.5);
        sim.remove_joint(root).unwrap();
        joints.iter().zip(&drives).for_each(|(&joint, drive)| sim.set_drive(joint, drive).unwrap());
        sim.step(10.0).unwrap();
        assert!(sim.state(bones[0]).unwrap().resting);
    }
}

#[test]
fn ragdolls_that_land_on_each_other_keep_their_limbs_on() {
    for mut rng in seeds(3, 10) {
        let mut sim = PLAIN.earth(stone());
        sim.add(terrain(60, 0.5, |x, z| 0.3 * (0.8 * x).sin() * (0.7 * z).cos()));
        let mut anchors = Vec::new();
        for place in scenes::lattice([4, 4, 4], 2.6, 3.0) {
            let doll = models::ragdoll().placed(place, rng.rotation()).carried(rng.vector(2.0));
            let (bones, _) = doll.clone().add_to(&mut sim);
            let anchor = |bone: usize, point| (bones[bone], sim.pose(bones[bone]).unwrap().to_local(point));
            anchors.extend(doll.joints.iter().map(|(ends, joint)| ends.map(|bone| anchor(bone, joint.point))));
        }
        // No joint opens by as much as a forearm is thick, and a half.
        sim.watch_to(2.2, |sim| {
            for ends in &anchors {
                let [a, b] = ends.map(|(bone, point)| sim.pose(bone).unwrap().to_world(point));
                within(a, b, 0.12);
            }
        });
    }
}
