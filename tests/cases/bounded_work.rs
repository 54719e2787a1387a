//! Inputs that would take a naive engine for ever. Work is counted, not timed.

use crate::support::*;
use carom::error::ErrorKind;
use carom::limits::MAX_STEP;

#[test]
fn ten_thousand_bodies_at_one_point_are_refused() {
    for spec in [ball(0.5), cube(0.5)] {
        let mut sim = PLAIN.earth(turf(0.0));
        let def = BodyDef::new(sim.shape_id(&spec.shape), sim.material_id(turf(0.0)));
        assert_eq!(sim.add_bodies(&vec![def; 10_000]).unwrap_err().kind, ErrorKind::Limit);
        assert_eq!(sim.body_count(), 0);

        // Added singly, as many as are accepted must also run.
        let refusal = (0..10_000).find_map(|_| sim.add_body(&def).err()).expect("a refusal");
        assert!(refusal.kind == ErrorKind::Limit && refusal.message.contains("too many bodies"), "{refusal}");
        sim.run_to(3.0 * TICK);
        sim.body_ids().for_each(|body| assert!(sim.position(body).is_finite() && sim.velocity(body).is_finite()));
        at_most(sim.statistics().counters.impacts as f64, 4.0 * (32.0 * sim.body_count() as f64 + 4096.0));
    }
}

#[test]
fn a_step_of_a_million_seconds_is_refused() {
    let mut sim = PLAIN.earth(elastic());
    sim.add_all([floor(), ball(0.1).at(Y)]);
    for refusal in [sim.step(1e6), sim.advance_to(1e6), sim.advance_until(1e6, &StopWhen::default()).map(drop)] {
        assert_eq!(refusal.unwrap_err().kind, ErrorKind::Limit);
    }
    assert_eq!(sim.time(), 0.0);
}

#[test]
fn the_longest_step_costs_little_once_everything_rests() {
    let mut sim = PLAIN.earth(elastic());
    scenes::pool_break(&mut sim);
    sim.add_all([cube(0.05).at(v(-1.2, 0.05, 0.5)).made_of(stone())]);
    sim.step(MAX_STEP).unwrap();
    assert!(sim.all_resting());
    at_most(sim.statistics().counters.events as f64, 1e5);
}

#[test]
fn a_ball_with_almost_no_room_to_rattle_runs_out_of_budget_and_stays_between_its_walls() {
    for play in [1e-6, 0.0] {
        let mut sim = PLAIN.space(elastic());
        sim.add_all(walls(X, 0.5 + play));
        let ball = sim.add(ball(0.5).moving(1000.0 * X));
        sim.watch_to(0.5, |sim| within(sim.position(ball), ZERO, 0.125));
        at_most(sim.statistics().counters.impacts as f64, 31.0 * (3.0 * 32.0 + 4096.0));
    }
}

#[test]
fn a_grain_and_a_planet_far_from_the_origin_meet_on_time() {
    let mut sim = Variant { origin: Vec3::splat(1e6), ..PLAIN }.space(elastic());
    let [planet, grain] = sim.add_all([ball(1000.0).fixed(), ball(0.001).at(2000.001 * X).moving(-1000.0 * X)]);
    sim.run_to(2.0);
    hits_are(&sim, &[(1.0, planet, grain)]);
    at_most(sim.statistics().counters.events as f64, 1e4);
}
