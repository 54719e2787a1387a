//! An edit of a held body acts at its instant, not at a tick.

use crate::support::*;

/// An edit counts as prompt if its effect is no more than this early or late, in s. It is a sixteenth of a tick.
const PROMPT: f64 = 0.001;

/// Times spread over one tick.
fn instants() -> impl Iterator<Item = f64> {
    each_of([0.1, 0.35, 0.6, 0.9].map(|phase| 1.0 + phase * TICK))
}

#[test]
fn a_velocity_set_between_ticks_acts_at_that_instant() {
    // The slider, which is half a metre tall, and its velocity before and after. One that is still has gone to sleep.
    let members = [
        (cube(0.25), X, 4.0 * X),
        (cube(0.25), ZERO, 3.0 * Z),
        (cylinder(0.3, 0.25), 2.0 * X, -2.0 * X),
        (hull_box(Vec3::splat(0.25)), 3.0 * X, ZERO),
    ];
    for (variant, (slider, before, after)) in each_with(FULL_SIZE, members) {
        for time in instants() {
            let mut sim = variant.earth(Material::new(0.0, 0.0));
            let [_, slider] = sim.add_all([floor(), slider.clone().at(0.25 * Y).moving(before)]);
            sim.run_to(time);
            sim.launch(slider, after);
            for wait in [0.004, 0.5] {
                sim.run_to(time + wait);
                within(sim.position(slider).with_y(0.0), time * before + wait * after, PROMPT * before.distance(after));
            }
            never_froze(&sim);
        }
    }
}

#[test]
fn a_crate_shoved_between_ticks_shares_its_momentum_with_its_neighbour_at_that_instant() {
    for variant in each(FULL_SIZE) {
        for time in instants() {
            let mut sim = variant.earth(Material::new(0.0, 0.0));
            let [_, shoved, neighbour] =
                sim.add_all([floor(), cube(0.25).at(0.25 * Y).moving(X), cube(0.25).at(v(0.5, 0.25, 0.0)).moving(X)]);
            sim.run_to(time);
            sim.launch(shoved, 5.0 * X);
            sim.run_to(time + 0.5);
            // They go on together at 3 m/s.
            within(sim.position(shoved).x, time + 1.5, PROMPT * 4.0);
            within(sim.position(neighbour).x, time + 2.0, PROMPT * 4.0);
            never_froze(&sim);
        }
    }
}

#[test]
fn a_lift_that_starts_between_ticks_raises_its_load_from_that_instant() {
    for (variant, (load, speed)) in
        each_with(FULL_SIZE, [(cube(0.25), 3.0), (cylinder(0.3, 0.25), 6.0), (ball(0.25), 3.0)])
    {
        for time in instants() {
            let mut sim = variant.earth(stone());
            let [lift, load] =
                sim.add_all([cuboid(v(2.0, 0.1, 2.0)).at(-0.1 * Y).kinematic(), load.clone().at(0.25 * Y)]);
            sim.run_to(time);
            sim.launch(lift, speed * Y);
            for wait in [0.004, 0.02, 0.5] {
                sim.run_to(time + wait);
                within(sim.position(load).y, 0.25 + wait * speed, PROMPT * speed);
            }
            never_froze(&sim);
        }
    }
}

/// A cube on a joint along y, whose mass and inertia about that axis are both 6, driven by `motor`.
fn motorised(variant: Variant, kind: JointKind, motor: Option<Motor>) -> (Sim, JointId) {
    let mut sim = variant.space(stone());
    let b = sim.add(cube(1.5f64.sqrt()).mass(6.0));
    let joint =
        sim.join(JointDef { b, kind, axis: Y, drive: Drive { motor, ..Drive::default() }, ..JointDef::default() });
    (sim, joint)
}

fn set_motor(sim: &mut Sim, joint: JointId, motor: Option<Motor>) {
    sim.set_drive(joint, &Drive { motor, ..Drive::default() }).unwrap();
}

#[test]
fn a_strong_motor_changes_speed_at_the_instant_that_it_is_told_to() {
    let strong = |speed| Some(Motor { speed, max_force: 1e7 });
    for (variant, kind) in each_with(FULL_SIZE, [JointKind::Hinge, JointKind::Slider]) {
        for (before, after) in each_of([(0.0, 5.0), (1.0, -4.0), (2.0, 0.0)]) {
            for time in instants() {
                let (mut sim, joint) = motorised(variant, kind, strong(before));
                sim.run_to(time);
                let start = sim.joint(joint).unwrap().coordinate;
                set_motor(&mut sim, joint, strong(after));
                sim.run_to(time + 0.2);
                within(sim.joint(joint).unwrap().coordinate - start, 0.2 * after, PROMPT * f64::abs(after - before));
                never_froze(&sim);
            }
        }
    }
}

#[test]
fn a_weak_motor_gives_its_force_for_just_as_long_as_it_is_on() {
    for (variant, kind) in each_with(FULL_SIZE, [JointKind::Hinge, JointKind::Slider]) {
        for duration in each_of([0.005, 0.023, 0.11]) {
            for time in instants() {
                let (mut sim, joint) = motorised(variant, kind, None);
                sim.run_to(time);
                set_motor(&mut sim, joint, Some(Motor { speed: 100.0, max_force: 120.0 }));
                sim.run_to(time + duration);
                set_motor(&mut sim, joint, None);
                sim.run_to(time + duration + 0.1);
                within(sim.joint(joint).unwrap().speed, 20.0 * duration, 20.0 * PROMPT);
                never_froze(&sim);
            }
        }
    }
}
