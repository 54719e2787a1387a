//! What is predicted is what is then played.

use crate::everything::Scene;
use crate::support::*;
use carom::error::ErrorKind;
use carom::rewind::{Prediction, TrialImpulse};
use carom::world::World;

fn predict(world: &World, duration: f64, impulses: &[TrialImpulse], max_impacts: usize) -> Prediction {
    let mut prediction = Prediction::default();
    world.predict(duration, impulses.iter().copied(), max_impacts, &mut prediction).unwrap();
    prediction
}

/// Predicts, then plays frame by frame, and compares every report and every body's state.
fn check_played(world: &mut World, duration: f64, impulses: &[TrialImpulse], rate: f64) -> Prediction {
    let (before, start) = (world.save().unwrap(), world.time());
    let prediction = predict(world, duration, impulses, 0);
    assert!(world.save().unwrap() == before, "predicting changed the world");
    for trial in impulses {
        world.apply_impulse(trial.body, trial.impulse, trial.point).unwrap();
    }
    let (mut impacts, mut events) = (Vec::new(), Vec::new());
    for frame in 1..=(duration * rate).round() as u32 {
        let time = f64::from(frame) / rate;
        world.advance_to(start + time).unwrap();
        impacts.extend_from_slice(world.impacts());
        events.extend_from_slice(world.events());
        for body in world.body_ids() {
            assert_eq!(prediction.state_at(body, time), world.state(body), "{body:?} after {time} s");
        }
    }
    assert_eq!((prediction.impacts(), prediction.events()), (&impacts[..], &events[..]));
    prediction
}

/// Q6.
#[test]
fn a_predicted_break_is_played_bit_for_bit() {
    let mut sim = PLAIN.earth(elastic());
    let cue = scenes::pool_table(&mut sim, ball(POOL_RADIUS).at(v(-0.635, POOL_RADIUS, 0.002)))[0];
    sim.run_to(0.37);
    let point = Some(sim.position(cue) + v(-POOL_RADIUS, 0.01, 0.005));
    let prediction = check_played(&mut sim, 10.0, &[TrialImpulse { body: cue, impulse: 1.36 * X, point }], 144.0);
    assert!(prediction.impacts().len() > 30);
}

/// Q6.
#[test]
fn a_predicted_putt_past_a_turning_windmill_is_played_bit_for_bit() {
    let mut outcomes = Vec::new();
    for wait in [0.2, 0.5, 0.8, 1.1, 1.4] {
        let mut sim = PLAIN.earth(turf(0.05));
        sim.add(terrain(8, 1.0, |_, _| 0.0));
        let sails = sim.add(cuboid(v(0.02, 0.5, 0.15)).at(0.51 * Y).kinematic().spinning(2.0 * X));
        let putt = sim.add(ball(0.03).at(v(-1.0, 0.03, 0.0)).mass(0.045));
        sim.run_to(wait);
        let prediction = check_played(&mut sim, 4.0, &[TrialImpulse::new(putt, 0.11 * X)], 60.0);
        outcomes.push(prediction.impacts().iter().any(|hit| hit.a == sails));
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false), "hits: {outcomes:?}");
}

#[test]
fn piles_joints_and_fields_are_predicted_bit_for_bit_on_ticks_and_between_them() {
    for rate in [60.0, 144.0] {
        let mut scene = Scene::new(WorldDef::default(), 12);
        check_played(&mut scene.space, 1.5, &[], rate);
        check_played(&mut scene.plane, 1.5, &[], rate);
    }
}

#[test]
fn a_count_of_impacts_ends_a_prediction_at_the_last() {
    let mut sim = PLAIN.earth(elastic());
    sim.add_all([floor(), ball(0.5).at(2.5 * Y)]);
    let (prediction, fall) = (predict(&sim, 100.0, &[], 3), (4.0 / G).sqrt());
    assert_eq!(prediction.impacts().len(), 3);
    assert!((prediction.duration() - 5.0 * fall).abs() < 1e-9);
    assert_eq!(predict(&sim, 1.0, &[], 3).duration(), 1.0);
}

#[test]
fn an_aim_line_keeps_within_its_tolerance_of_the_parabolas_and_turns_at_the_bounce() {
    let mut sim = PLAIN.earth(elastic());
    let [ground, shot] = sim.add_all([floor(), ball(0.5).at(2.5 * Y).moving(X)]);
    let (prediction, fall) = (predict(&sim, 1.2, &[], 0), (4.0 / G).sqrt());
    let height = |x: f64| 2.5 - 0.5 * G * x.min(2.0 * fall - x).powi(2);
    let line: Vec<_> = prediction.line(shot, 1e-3).unwrap().collect();
    assert!(line.iter().all(|point| (point.y - height(point.x)).abs() < 1e-9));
    let strays = line.windows(2).map(|ends| ends[0].midpoint(ends[1])).map(|middle| height(middle.x) - middle.y);
    assert!((0.5e-3..=1e-3).contains(&strays.fold(0.0, f64::max)));
    assert!(line.iter().any(|point| point.distance(v(fall, 0.5, 0.0)) < 1e-9));
    assert!(line[0] == 2.5 * Y && (line[line.len() - 1].x - 1.2).abs() < 1e-9);
    assert_eq!(prediction.line(ground, 1e-3).unwrap().count(), 1);
}

#[test]
fn a_body_that_vanishes_stays_where_it_did() {
    let mut sim = PLAIN.space(elastic());
    let bullet = ball(0.5).moving(X).with(|def| def.behaviour.on_impact = OnImpact::Vanish);
    let [bullet, _] = sim.add_all([bullet, ball(0.5).at(3.0 * X).fixed()]);
    assert!(predict(&sim, 5.0, &[], 0).state_at(bullet, 4.0).unwrap().position.distance(2.0 * X) < 1e-9);
}

#[test]
fn a_prediction_with_too_many_paths_keeps_its_impacts_and_says_where_its_paths_end() {
    let mut sim = PLAIN.space(elastic());
    let shuttle = sim.add(ball(0.5).moving(1000.0 * X));
    sim.add_many(walls(X, 1.0));
    let prediction = predict(&sim, 1100.0, &[], 0);
    assert_eq!(prediction.impacts().len(), 1_100_000);
    assert!(prediction.state_at(shuttle, 1000.0).unwrap().position.x.abs() < 1e-3);
    assert_eq!(prediction.state_at(shuttle, 1100.0).unwrap_err().kind, ErrorKind::Limit);
}
