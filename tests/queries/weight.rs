//! A character's weight and strength, and what strikes, lifts or crushes it.

use crate::support::*;
use crate::walker::*;
use carom::query::{BlastDef, QueryFilter};

fn rates() -> impl Iterator<Item = Variant> {
    each_of([30.0, 60.0, 144.0, 500.0]).map(|rate| PLAIN.stepping(1.0 / rate))
}

fn heavy(variant: Variant, feet: Vec3, scene: impl IntoIterator<Item = Spec>) -> (Walker, Vec<BodyId>) {
    let (mut walker, ids) = Walker::among(variant, feet, scene);
    walker.def.mass = 80.0;
    (walker, ids)
}

/// C1
#[test]
fn it_lands_on_a_rising_one_way_lift_and_rides_it() {
    for (variant, speed) in settings().flat_map(|variant| [0.5, 3.0, 12.0].map(|speed| (variant, speed))) {
        for drop in [0.05, 0.4, 1.03, 1.37, 1.9] {
            let lift =
                block([-1.0, -0.2], [1.0, 0.0]).kinematic().moving(speed * Y).with(|def| def.behaviour.one_way = Y);
            let (mut walker, _) = Walker::among(variant, drop * Y, [lift]);
            let time = walker.walk(ZERO, 2.0);
            within(walker.feet(), speed * time * Y, 0.02);
        }
    }
}

/// C2
#[test]
fn a_light_hat_does_not_stop_its_jump() {
    for (variant, mass) in settings().flat_map(|variant| [0.1, 2.0].map(|mass| (variant, mass))) {
        let (mut walker, _) = Walker::among(variant, ZERO, [floor(), cube(0.2).at(2.02 * Y).mass(mass)]);
        walker.walk(ZERO, 0.3);
        walker.jump(7.0);
        let mut apex = 0.0_f64;
        walker.watch(ZERO, 1.0, |walker| apex = apex.max(walker.feet().y));
        // It shares its momentum, and counts for as much as it can lift.
        let speed = 7.0 * 500.0 / (500.0 + mass * G);
        near(apex, speed * speed / (2.0 * G), 0.02);
    }
}

/// C3. Friction holds the crates back with 589 N and 59 kN.
#[test]
fn it_cannot_shift_what_its_force_cannot_at_any_frame_rate() {
    for (variant, mass) in rates().flat_map(|variant| [(variant, 100.0), (variant, 1e4)]) {
        for (start, speed) in [(1.5, 5.0), (1.513, 9.0), (1.071, 1.0)] {
            let (mut walker, ids) =
                Walker::among(variant, ZERO, [floor(), cuboid(v(0.7, 0.4, 0.7)).at(v(start, 0.4, 0.0)).mass(mass)]);
            walker.tread(speed * X, 1.5);
            within(walker.sim.position(ids[1]).x, start, 0.005);
        }
    }
}

#[test]
fn its_push_accelerates_a_sledge_by_its_force_at_any_frame_rate() {
    for variant in rates() {
        let sledge = cuboid(v(1.0, 0.6, 1.0)).at(v(1.32, 0.6, 0.0)).mass(1000.0).made_of(Material::new(0.0, 0.0));
        let (mut walker, ids) = Walker::among(variant, ZERO, [floor(), sledge]);
        let time = walker.tread(4.0 * X, 2.0);
        near(walker.sim.velocity(ids[1]).x, 0.5 * time, 0.05);
    }
}

/// C4
#[test]
fn crushed_from_above_or_aside_it_says_so_and_stays_in_the_level() {
    let sheet = soup(&quad([v(2.0, -1.0, -9.0), v(2.0, 9.0, -9.0), v(2.0, 9.0, 9.0), v(2.0, -1.0, 9.0)]));
    for (variant, ground) in each_with(FULL_SIZE, grounds(8.0)) {
        for (press, travel) in [(block([-9.0, 3.0], [9.0, 5.0]), -2.9 * Y), (block([-3.0, 0.0], [-1.0, 4.0]), 2.9 * X)]
        {
            for seconds in [0.5, 3.0] {
                let (mut walker, ids) =
                    Walker::among(variant, 0.5 * X, [ground.clone(), sheet.clone(), press.clone().kinematic()]);
                walker.sim.send(ids[2], Pose::at(press.def.position + travel), seconds);
                let mut crushed = false;
                walker.watch(ZERO, seconds + 1.0, |walker| {
                    assert!(walker.feet().y > -0.05 && walker.feet().x < 2.0 - RADIUS + 0.05, "{}", walker.feet());
                    crushed |= walker.last.crushed_by == ids[2];
                });
                assert!(crushed);
            }
        }
    }
}

#[test]
fn with_a_mass_it_weighs_on_what_it_stands_on() {
    for variant in rates() {
        let (mut walker, ids) = heavy(variant, 0.2 * Y, [floor(), cuboid(v(1.0, 0.1, 1.0)).at(0.1 * Y).mass(20.0)]);
        walker.tread(ZERO, 3.0);
        let mut contacts = Vec::new();
        walker.sim.contacts(ids[0], &QueryFilter::default(), &mut contacts).unwrap();
        near(contacts.iter().map(|contact| contact.force).sum(), 100.0 * G, 0.01);
        assert!(walker.sim.resting(ids[1]));
    }
}

#[test]
fn it_sinks_a_raft_by_its_own_weight_of_water() {
    for variant in rates() {
        let raft = cuboid(v(1.0, 0.2, 1.0)).mass(400.0).at(0.1 * Y);
        let (mut walker, ids) = heavy(variant, 0.3 * Y, [floor().sensor(), raft]);
        walker.sim.set_water(ids[0], Some(Water::default())).unwrap();
        walker.walk(ZERO, 12.0);
        near(0.2 - walker.sim.position(ids[1]).y, 480.0 / 4000.0, 0.01);
        within(walker.feet().y, 0.28, 0.01);
    }
}

#[test]
fn it_tips_a_seesaw_just_if_it_outweighs_the_other_end() {
    for (variant, (load, tips)) in rates().flat_map(|variant| [(variant, (60.0, true)), (variant, (100.0, false))]) {
        let (plank, ballast) =
            (cuboid(v(3.0, 0.05, 0.5)).at(0.4 * Y).mass(30.0), cube(0.2).at(v(-2.0, 0.65, 0.0)).mass(load));
        let (mut walker, ids) = heavy(variant, v(2.0, 0.45, 0.0), [floor(), plank, ballast]);
        walker.sim.join(JointDef { b: ids[1], kind: JointKind::Hinge, point: 0.4 * Y, axis: Z, ..JointDef::default() });
        walker.walk(ZERO, 4.0);
        let slope = (walker.sim.rotation(ids[1]) * X).y;
        within(slope, if tips { -0.117 } else { 0.117 }, 0.005);
        assert_eq!(walker.last.ground, ids[1]);
    }
}

#[test]
fn a_car_knocks_it_along_and_keeps_its_share_of_the_momentum() {
    for (variant, speed) in rates().flat_map(|variant| [3.0, 15.0, 40.0].map(|speed| (variant, speed))) {
        let car = cuboid(v(2.0, 0.6, 0.9))
            .at(v(-5.0, 0.6, 0.0))
            .mass(1200.0)
            .moving(speed * X)
            .made_of(Material::new(0.0, 0.0));
        let (mut walker, ids) = heavy(variant, ZERO, [floor(), car]);
        let mut struck = false;
        walker.watch(ZERO, 2.69 / speed + 0.1, |walker| struck |= walker.last.struck_by == ids[1]);
        near(walker.sim.velocity(ids[1]).x, speed * 1200.0 / 1280.0, 0.03);
        assert!(struck && walker.feet().x > walker.sim.position(ids[1]).x + 2.25, "{}", walker.feet());
    }
}

#[test]
fn a_blast_knocks_it_until_its_strength_stops_it() {
    for variant in rates() {
        let (mut walker, _) = heavy(variant, ZERO, [floor()]);
        walker.tread(ZERO, 0.2);
        walker
            .sim
            .explode(&BlastDef {
                position: v(-500.0, 0.91, 0.0),
                radius: 1000.0,
                strength: 800.0,
                ..BlastDef::default()
            })
            .unwrap();
        let speed = 400.0 * (0.72 + PI * 0.09) / 80.0;
        walker.tread(ZERO, 2.0);
        near(walker.feet().x, speed * speed / (2.0 * 500.0 / 80.0), 0.07);
        assert_eq!(walker.last.knock, ZERO);
    }
}
