//! Stopping at an event, and what a body can do at the moment of impact.

use crate::support::*;
use carom::error::ErrorKind;

const ON_IMPACT: StopWhen =
    StopWhen { impact: true, events: 0, all_resting: false, body: BodyId::NONE, categories: 0, least_speed: 0.0 };

fn on_event(kind: EventKind) -> StopWhen {
    StopWhen { events: 1 << kind as u32, ..StopWhen::default() }
}

/// Q4
#[test]
fn removing_a_ball_at_its_first_event_ends_all_that_it_began() {
    use EventKind::*;
    for (variant, (sensors, begins, ends)) in
        each_with(FULL_SIZE, [(false, ContactBegan, ContactEnded), (true, SensorEntered, SensorLeft)])
    {
        let mut sim = variant.earth(stone());
        let [left, right] = [-0.6, 0.6].map(|x| cube(0.5).at(x * X).fixed().with(|def| def.sensor = sensors));
        let [_, _, ball] = sim.add_all([left, right, ball(0.5).at(2.0 * Y)]);
        let Stop::Event(index) = sim.run_until(2.0, on_event(begins)) else { panic!("nothing began") };
        assert_eq!(sim.events()[index].kind, begins);
        sim.remove_body(ball).unwrap();
        sim.run_to(3.0);

        let [mut begun, mut ended] =
            [begins, ends].map(|kind| sim.logged(kind).iter().map(|e| (e.a, e.b)).collect::<Vec<_>>());
        begun.sort();
        ended.sort();
        assert_eq!(begun, ended);
        assert_eq!(sim.state(ball).unwrap_err().kind, ErrorKind::InvalidId);
        assert_eq!(sim.remove_body(ball).unwrap_err().kind, ErrorKind::InvalidId);
    }
}

/// Q5
#[test]
fn a_bullet_that_vanishes_hits_only_the_first_target() {
    for (variant, target) in each_with(ALL, [ball(0.25), cube(0.25)]) {
        let mut sim = variant.space(elastic());
        let bullet = ball(0.05).mass(9.0).moving(600.0 * X).with(|def| def.behaviour.on_impact = OnImpact::Vanish);
        let [bullet, first, second] = sim.add_all([bullet, target.clone().at(0.9 * X).fixed(), target.at(2.0 * X)]);
        let behind = sim.add(ball(0.25).at(-X));
        sim.run_to(0.1);
        hits_are(&sim, &[(0.001, bullet, first)]);
        assert!(!sim.contains(bullet));
        assert_eq!([second, behind].map(|body| sim.velocity(body)), [ZERO; 2]);
        let vanished = sim.only(EventKind::Vanished);
        assert_eq!((vanished.a, vanished.b, vanished.time), (bullet, first, sim.hits[0].time));
    }
}

#[test]
fn a_bullet_that_vanishes_still_gives_its_impulse() {
    let mut sim = PLAIN.space(elastic());
    let bullet = ball(0.05).mass(1.0).moving(100.0 * X).with(|def| def.behaviour.on_impact = OnImpact::Vanish);
    let [_, target] = sim.add_all([bullet, ball(0.5).mass(9.0).at(2.0 * X)]);
    sim.run_to(0.1);
    exact(sim.velocity(target), 20.0 * X);
}

#[test]
fn a_body_that_passes_through_reports_each_target_once_and_moves_none() {
    for (variant, target) in each_with(ALL, [ball(0.25), cube(0.25), cube(0.25).fixed()]) {
        let mut sim = variant.space(elastic());
        let ghost = ball(0.25).moving(10.0 * X).with(|def| def.behaviour.on_impact = OnImpact::PassThrough);
        let [ghost, first, second] = sim.add_all([ghost, target.clone().at(1.5 * X), target.at(3.5 * X)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.1, ghost, first), (0.3, ghost, second)]);
        exact(sim.position(ghost), 10.0 * X);
        assert_eq!((sim.velocity(first), sim.hits[0].impulse), (ZERO, 0.0));
        exact(sim.hits[0].speed, 10.0);
    }
}

#[test]
fn a_bumper_adds_its_kick_to_the_parting_speed() {
    for (variant, bumper) in each_with(FULL_SIZE, [ball(0.5), cylinder(0.5, 1.0)]) {
        let mut sim = variant.space(Material::new(0.5, 0.0));
        let [_, ball] = sim
            .add_all([bumper.fixed().with(|def| def.behaviour.kick = 3.0), ball(0.1).mass(2.0).at(X).moving(-2.0 * X)]);
        sim.run_to(1.0);
        near(sim.velocity(ball), 4.0 * X, 1e-6);
        near(sim.hits[0].energy_lost, -12.0, 1e-6);
    }
}

#[test]
fn scheduled_impulses_act_at_their_times_within_a_step() {
    for dt in [1.0, TICK] {
        let mut sim = PLAIN.stepping(dt).space(elastic());
        let [ball, gone] = sim.add_all([ball(0.5).mass(2.0), ball(0.5).at(9.0 * Z)]);
        sim.schedule_impulse(ball, 0.777, 4.0 * Y, 0.1 * X).unwrap();
        sim.schedule_impulse(ball, 0.123, 2.0 * X, ZERO).unwrap();
        sim.schedule_impulse(gone, 0.5, 1e3 * X, ZERO).unwrap();
        sim.remove_body(gone).unwrap();
        let successor = sim.add(cube(0.5).at(9.0 * Z));
        sim.run_to(1.0);
        exact(sim.position(ball), v(0.877, 0.446, 0.0));
        exact(sim.spin(ball), 2.0 * Z);
        assert_eq!(sim.velocity(successor), ZERO);
    }
}

/// A hits B at 8 m/s after 0.25 s; C hits D, which is in category 2, at 2 m/s after 0.5 s; E hits F at 10 m/s after 0.75 s.
fn three_hits() -> (Sim, Vec<BodyId>) {
    let mut sim = PLAIN.space(elastic());
    let lanes = [(8.0, 3.0, 1), (2.0, 2.0, 2), (10.0, 8.5, 1)].into_iter().zip([ZERO, 3.0 * Z, 6.0 * Z]);
    let balls = sim.add_many(lanes.flat_map(|((speed, x, category), lane)| {
        [ball(0.5).at(lane).moving(speed * X), ball(0.5).at(lane + x * X).with(|def| def.filter.category = category)]
    }));
    (sim, balls)
}

#[test]
fn advancing_stops_at_the_first_impact_that_matches() {
    let last = three_hits().1[5];
    let cases = [
        (ON_IMPACT, 0),
        (StopWhen { categories: 2, ..ON_IMPACT }, 1),
        (StopWhen { body: last, ..ON_IMPACT }, 2),
        (StopWhen { least_speed: 9.0, ..ON_IMPACT }, 2),
    ];
    for (when, index) in cases {
        let (mut sim, balls) = three_hits();
        assert_eq!(sim.run_until(2.0, when), Stop::Impact(index));
        exact(sim.time(), 0.25 * (index + 1) as f64);
        exact(sim.velocity(balls[2 * index]), ZERO);
    }
    let (mut sim, _) = three_hits();
    assert_eq!((sim.run_until(0.2, ON_IMPACT), sim.time()), (Stop::Time, 0.2));
}

#[test]
fn advancing_stops_when_the_last_ball_does() {
    let mut sim = PLAIN.earth(turf(0.014));
    sim.add_all([floor(), ball(0.1).at(0.1 * Y).rolling(0.2 * X), ball(0.1).at(0.1 * Y + Z).rolling(0.5 * X)]);
    assert_eq!(sim.run_until(100.0, StopWhen { all_resting: true, ..StopWhen::default() }), Stop::AllResting);
    near(sim.time(), 0.5 / 0.0981, 1e-6);
}

#[test]
fn advancing_stops_at_a_sensor() {
    let mut sim = PLAIN.space(elastic());
    let [_, ball] = sim.add_all([cube(1.0).fixed().sensor(), ball(0.5).at(-2.0 * X).moving(7.0 * X)]);
    assert!(matches!(sim.run_until(9.0, on_event(EventKind::SensorEntered)), Stop::Event(_)));
    exact(sim.position(ball), -1.5 * X);
}

#[test]
fn stopping_at_every_impact_changes_nothing() {
    let [mut stopped, mut straight] = [(); 2].map(|()| PLAIN.earth(elastic()));
    scenes::pool_break(&mut stopped);
    scenes::pool_break(&mut straight);
    let stops = (0..10_000).take_while(|_| stopped.run_until(10.0, ON_IMPACT) != Stop::Time).count();
    straight.run_until(10.0, StopWhen::default());
    assert!(stops > 20);
    same_bits(&stopped, &straight);
}
