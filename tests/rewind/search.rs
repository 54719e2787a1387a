//! Many shots at once give what each gives alone.

use crate::support::*;
use carom::rewind::{SearchDef, TrialImpulse};
use std::sync::Mutex;

#[test]
fn each_shot_ends_as_it_does_when_played_alone_on_any_number_of_threads() {
    let mut sim = PLAIN.earth(elastic());
    let balls = scenes::pool_table(&mut sim, ball(POOL_RADIUS).at(v(-0.635, POOL_RADIUS, 0.0)));
    sim.run_to(0.25);
    let shots: Vec<_> = (0..24).map(|k| TrialImpulse::new(balls[0], v(0.8, 0.0, 0.01 * f64::from(k)))).collect();
    let alone = shots.iter().map(|shot| {
        let mut world = sim.world.clone();
        world.apply_impulse(shot.body, shot.impulse, None).unwrap();
        let stop = world.advance_until(60.0, &StopWhen { all_resting: true, ..StopWhen::default() }).unwrap();
        assert_eq!(stop, Stop::AllResting);
        let positions: Vec<_> = balls.iter().map(|&ball| world.pose(ball).unwrap().position).collect();
        Some((world.time() - 0.25, positions, world.impacts().to_vec(), world.events().to_vec()))
    });
    let alone: Vec<_> = alone.collect();
    for threads in [0, 2, 5] {
        let ends = Mutex::new(vec![None; shots.len()]);
        let searched = sim.search_shots(&SearchDef { threads, ..SearchDef::default() }, &shots, &balls, |shot, end| {
            let end = (end.duration, end.positions().collect(), end.impacts.to_vec(), end.events.to_vec());
            assert!(ends.lock().unwrap()[shot].replace(end).is_none());
        });
        assert!(searched.is_ok() && ends.into_inner().unwrap() == alone, "on {threads} threads");
    }
}

#[test]
fn one_bad_shot_stops_a_search_before_any_is_played() {
    let mut sim = PLAIN.space(elastic());
    let cue = sim.add(ball(0.5).mass(1.0));
    let shots = [X, X, 1e12 * X].map(|impulse| TrialImpulse::new(cue, impulse));
    let error = sim.search_shots(&SearchDef::default(), &shots, &[], |_, _| panic!("played")).unwrap_err();
    assert!(error.message.starts_with("shots[2]: the velocity after the impulse"), "{error}");
}
