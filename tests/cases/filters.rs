//! What does not collide, and surfaces that act on one side or move.

use crate::edits::settled_on_cube;
use crate::support::*;

/// Two elastic balls that meet at 0.25 s, if they collide at all.
fn pair(variant: Variant, filters: [Filter; 2]) -> (Sim, BodyId, BodyId) {
    let mut sim = variant.space(elastic());
    let [a, b] = filters.map(|filter| ball(0.5).with(|def| def.filter = filter));
    let [a, b] = sim.add_all([a.moving(4.0 * X), b.at(2.0 * X)]);
    (sim, a, b)
}

#[track_caller]
fn check_collides(mut sim: Sim, a: BodyId, collides: bool) {
    sim.run_to(1.0);
    assert_eq!(sim.hits.len(), usize::from(collides));
    exact(sim.velocity(a), if collides { ZERO } else { 4.0 * X });
}

#[test]
fn bodies_collide_only_if_each_is_in_the_others_mask() {
    let top = 1 << 63;
    let cases = [
        ([(1, top), (top, 1)], true),
        ([(1, top), (top, 2)], false),
        ([(2, !2), (2, !2)], false),
        ([(3, 4), (12, 2)], true),
    ];
    for (variant, (filters, collides)) in each_with(FULL_SIZE, cases) {
        let (sim, a, _) = pair(variant, filters.map(|(category, mask)| Filter { category, mask }));
        check_collides(sim, a, collides);
    }
}

#[test]
fn a_filter_changed_in_play_holds_for_the_coming_impact() {
    let (open, shut) = (Filter::default(), Filter { category: 1, mask: 0 });
    for (before, after) in [(open, shut), (shut, open)] {
        let (mut sim, a, b) = pair(PLAIN, [open, before]);
        sim.run_to(0.24);
        sim.set_filter(b, after).unwrap();
        check_collides(sim, a, after == open);
    }
}

#[test]
fn an_exception_for_a_pair_overrides_its_filters_until_it_is_cleared() {
    for (mask, cleared) in [(0, false), (1, false), (0, true), (1, true)] {
        let (mut sim, a, b) = pair(PLAIN, [Filter { category: 1, mask }; 2]);
        sim.set_pair_collides(a, b, Some(mask == 0)).unwrap();
        sim.run_to(0.24);
        if cleared {
            sim.set_pair_collides(b, a, None).unwrap();
        }
        check_collides(sim, a, (mask == 0) != cleared);
    }
}

#[test]
fn an_exception_ends_a_lasting_contact() {
    let (mut sim, base, top) = settled_on_cube(cube(0.5));
    sim.set_pair_collides(base, top, Some(false)).unwrap();
    sim.run_to(5.0);
    within(sim.position(top), 0.5 * Y, 0.02);
}

#[test]
fn a_disabled_body_stands_still_and_meets_nothing_until_it_is_enabled() {
    let mut sim = PLAIN.earth(elastic());
    let [ghost, ball] = sim.add_all([ball(0.5).with(|def| def.disabled = true), ball(0.5).at(2.0 * Y)]);
    sim.run_to(1.01);
    hits_are(&sim, &[]);
    assert_eq!(sim.position(ghost), ZERO);
    sim.set_enabled(ghost, true).unwrap();
    sim.set_enabled(ball, false).unwrap();
    let parked = sim.position(ball);
    sim.run_to(2.01);
    exact(sim.position(ghost), -0.5 * G * Y);
    assert_eq!(sim.position(ball), parked);
    hits_are(&sim, &[]);
}

#[test]
fn a_one_way_platform_lets_a_jumper_through_and_then_bears_it() {
    let platforms = [cuboid(v(2.0, 0.05, 2.0)).at(-0.05 * Y).fixed(), terrain(2, 2.0, |_, _| 0.0)];
    for (variant, platform) in each_with(FULL_SIZE, platforms) {
        for jumper in [ball(0.2), cube(0.2)] {
            println!("{jumper:?}");
            let mut sim = variant.earth(stone());
            let platform = platform.clone().with(|def| def.behaviour.one_way = Y);
            let [_, jumper] = sim.add_all([platform, jumper.at(v(0.3, -1.0, 0.7)).moving(7.0 * Y)]);
            sim.run_to(7.0 / G);
            exact(sim.position(jumper).y, 24.5 / G - 1.0);
            sim.run_to(4.0);
            within(sim.position(jumper).y, 0.2, 0.004);
        }
    }
}

#[test]
fn a_jumper_that_gets_only_halfway_through_a_one_way_platform_falls_back() {
    for jumper in [ball(0.2), cube(0.2)] {
        let mut sim = PLAIN.earth(stone());
        let platform = cuboid(v(2.0, 0.05, 2.0)).fixed().with(|def| def.behaviour.one_way = Y);
        let [_, jumper] = sim.add_all([platform, jumper.at(-Y).moving((2.0 * G).sqrt() * Y)]);
        sim.run_to(2.0 * (2.0 / G).sqrt());
        exact(sim.position(jumper), -Y);
    }
}

#[test]
fn a_conveyor_brings_a_crate_to_its_speed_and_a_ball_to_two_sevenths_of_it() {
    for (variant, ground) in each_with(FULL_SIZE, grounds(8.0)) {
        let mut sim = variant.earth(stone());
        let belt = ground.with(|def| def.behaviour.surface_velocity = 1.4 * X);
        let [_, cube, ball] = sim.add_all([belt, cube(0.2).at(0.2 * Y), ball(0.2).at(0.2 * Y + Z)]);
        sim.run_to(4.0);
        near(sim.velocity(cube), 1.4 * X, 1e-3);
        near(sim.velocity(ball), 0.4 * X, 1e-6);
    }
}

#[test]
fn a_conveyor_that_starts_wakes_its_load() {
    let mut sim = PLAIN.earth(stone());
    let [belt, cube] = sim.add_all([floor(), cube(0.2).at(0.2 * Y)]);
    sim.run_to(3.0);
    sim.set_behaviour(belt, &Behaviour { surface_velocity: Z, ..Behaviour::default() }).unwrap();
    sim.run_to(5.0);
    near(sim.velocity(cube), Z, 1e-3);
}
