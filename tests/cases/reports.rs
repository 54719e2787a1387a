//! Impacts, and events of rest and contact.

use crate::support::*;

#[test]
fn an_impact_reports_its_place_normal_speed_impulse_and_loss() {
    for variant in each(ALL) {
        let mut sim = variant.space(Material::new(0.5, 0.0));
        let [a, b] = sim.add_all([ball(0.5).mass(1.0).moving(4.0 * X), ball(0.25).mass(3.0).at(2.75 * X)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.5, a, b)]);
        // The reduced mass is 0.75.
        let hit = sim.hits[0];
        exact(hit.point, 2.5 * X);
        exact(hit.normal, if a < b { X } else { -X });
        exact(hit.speed, 4.0);
        exact(hit.impulse, 1.5 * 0.75 * 4.0);
        exact(hit.energy_lost, 0.75 * 0.5 * 0.75 * 16.0);
    }
}

#[test]
fn what_heat_gives_to_the_air_counts_as_loss_and_not_as_impulse() {
    let mut sim = PLAIN.space(weights([0.0, 0.0, 1.0]));
    sim.add_all([ball(0.5).mass(1.0).moving(4.0 * X), ball(0.5).mass(1.0).at(2.0 * X)]);
    sim.run_to(1.0);
    exact(sim.hits[0].impulse, 2.0);
    exact(sim.hits[0].energy_lost, 8.0);
}

#[test]
fn reports_are_those_of_the_last_call_in_time_order() {
    let mut sim = PLAIN.stepping(0.25).earth(elastic());
    scenes::pool_break(&mut sim);
    let mut from = 0.0;
    sim.watch_to(20.0, |sim| {
        let impacts: Vec<_> = sim.impacts().iter().map(|hit| hit.time).collect();
        for times in [impacts, sim.events().iter().map(|event| event.time).collect()] {
            assert!([&[from][..], &times, &[sim.time()]].concat().is_sorted(), "{times:?}");
        }
        from = sim.time();
    });
    assert!(sim.hits.len() > 20 && sim.log.len() > 16);
}

fn kinds(sim: &Sim, wanted: [EventKind; 2]) -> Vec<EventKind> {
    sim.log.iter().map(|event| event.kind).filter(|kind| wanted.contains(kind)).collect()
}

#[test]
fn a_body_that_lands_is_kicked_and_lands_again_reports_each_change_once() {
    use EventKind::*;
    for spec in [ball(0.2), cube(0.2)] {
        println!("{spec:?}");
        let mut sim = PLAIN.earth(stone());
        let [floor, body] = sim.add_all([floor(), spec.mass(1.0).at(1.2 * Y)]);
        sim.run_to(3.0);
        let began = sim.only(ContactBegan);
        assert_eq!((began.a, began.b, sim.only(Rested).a), (floor, body, body));
        within(began.time, (2.0 / G).sqrt(), 2.0 * TICK);

        sim.apply_impulse(body, 4.0 * Y, None).unwrap();
        assert!(!sim.resting(body));
        sim.run_to(6.0);
        exact(sim.only(Woke).time, 3.0);
        within(sim.only(ContactEnded).time, 3.0, 2.0 * TICK);
        assert_eq!(kinds(&sim, [ContactBegan, ContactEnded]), [ContactBegan, ContactEnded, ContactBegan]);
        assert_eq!(kinds(&sim, [Rested, Woke]), [Rested, Woke, Rested]);
    }
}

#[test]
fn a_hit_wakes_a_sleeping_stack_at_its_time() {
    let mut sim = PLAIN.earth(stone());
    let [_, _, top] = sim.add_all([floor(), cube(0.5).at(0.5 * Y), cube(0.5).at(1.5 * Y)]);
    sim.run_to(3.0);
    assert!(sim.all_resting());
    sim.log.clear();
    sim.add(ball(0.3).mass(500.0).at(v(-1.8, 1.7, 0.0)).moving(20.0 * X));
    sim.run_to(3.5);
    let woke = sim.logged(EventKind::Woke).into_iter().find(|event| event.a == top).expect("the top cube wakes");
    within(woke.time, 3.05, 1e-3);
    at_least(sim.position(top).x, 1.0);
}

#[test]
fn with_sleep_off_a_stack_stays_with_the_solver() {
    let mut sim = Sim::new(PLAIN, stone(), WorldDef { sleep: false, ..WorldDef::default() });
    scenes::pyramid(&mut sim, 3);
    sim.run_to(5.0);
    assert_eq!(sim.statistics().held, 6);
}

#[test]
fn an_impact_is_reported_if_either_body_asks_for_one_of_its_speed() {
    let (all, none) = (Reports::ALL, Reports::NONE);
    let cases = [
        ([(none, 0.0), (none, 0.0)], 0),
        ([(Reports::IMPACTS, 0.0), (none, 0.0)], 1),
        ([(Reports::REST, 0.0), (Reports::CONTACTS, 0.0)], 0),
        ([(all, 5.0), (none, 0.0)], 0),
        ([(all, 5.0), (all, 3.0)], 1),
    ];
    for (variant, (choices, count)) in each_with(&FULL_SIZE[..2], cases) {
        let [first, second] = choices.map(|(reports, report_speed)| {
            ball(0.5).with(|def| def.behaviour = Behaviour { reports, report_speed, ..Behaviour::default() })
        });
        let mut sim = variant.space(elastic());
        let [_, struck] = sim.add_all([first.moving(4.0 * X), second.at(2.0 * X)]);
        sim.run_to(1.0);
        assert_eq!((sim.hits.len(), sim.statistics().counters.impacts), (count, 1));
        exact(sim.velocity(struck), 4.0 * X);
    }
}

#[test]
fn rest_and_contacts_are_reported_only_when_asked_for() {
    let cases = [
        (Reports::NONE, None),
        (Reports::REST, Some(EventKind::Rested)),
        (Reports::CONTACTS, Some(EventKind::ContactBegan)),
    ];
    for (reports, right) in cases {
        for spec in [ball(0.2), cube(0.2)] {
            let mut sim = PLAIN.earth(stone());
            sim.add(floor().with(|def| def.behaviour.reports = Reports::NONE));
            sim.add(spec.at(Y).with(|def| def.behaviour.reports = reports));
            sim.run_to(3.0);
            assert_eq!(sim.log.iter().map(|event| event.kind).collect::<Vec<_>>(), right.as_slice());
        }
    }
}

#[test]
fn a_crate_that_the_solver_stops_at_a_wall_reports_the_speed_that_it_had() {
    let mut sim = PLAIN.earth(Material::new(0.0, 0.0));
    let [_, wall, _] = sim.add_all([floor(), wall(-X, 3.0 * X), cube(0.5).at(0.5 * Y).moving(5.0 * X)]);
    sim.run_to(1.0);
    let began = sim.logged(EventKind::ContactBegan);
    let at_wall: Vec<_> = began.iter().filter(|event| event.a == wall).collect();
    assert_eq!(at_wall.len(), 1);
    near(at_wall[0].value, 5.0, 1e-4);
}
