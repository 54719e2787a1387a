//! Random shots on a whole table.

use crate::support::*;
use crate::table::{DEPTH, HALF, lay};
use carom::cue::Cue;
use carom::rewind::{Prediction, TrialImpulse};

/// No shot lasts this long, in s.
const LONGEST: f64 = 60.0;

/// The cue ball first. A quarter are racks, and in the others some balls lie frozen to a cushion or to each other.
fn layout(rng: &mut Rng) -> Vec<Vec3> {
    if rng.between(0.0, 4.0) < 1.0 {
        let pitch = 2.0 * POOL_RADIUS + if rng.between(0.0, 2.0) < 1.0 { 0.0 } else { 1e-4 };
        let rows = (0..5).flat_map(|row| (0..=row).map(move |k| (f64::from(row), f64::from(k))));
        let rack = rows.map(|(row, k)| v(0.5 * HALF.x + row * pitch * 0.75_f64.sqrt(), 0.0, (k - row / 2.0) * pitch));
        return [v(-0.5 * HALF.x, 0.0, rng.between(-0.4, 0.4))].into_iter().chain(rack).collect();
    }
    let (count, mut places) = (rng.between(2.0, 17.0) as usize, Vec::<Vec3>::new());
    let reach = POOL_RADIUS * (1.0 - (2.0 * crate::table::CUSHION.nose - 1.0).powi(2)).sqrt();
    while places.len() < count {
        let free = rng.vector(1.0) * (HALF - 2.5 * POOL_RADIUS).with_y(0.0);
        let place = match (rng.between(0.0, 8.0) as u32, places.last()) {
            (0, _) if (0.12..0.85).contains(&free.x.abs()) => free.with_z((HALF.z - reach).copysign(free.z)),
            (1, Some(&last)) if (last.abs() + 5.0 * POOL_RADIUS).with_y(0.0).cmple(HALF).all() => {
                last + 2.0 * POOL_RADIUS * free.normalize()
            }
            _ => free,
        };
        if places.iter().all(|other| other.distance(place) > 2.0 * POOL_RADIUS - 1e-15) {
            places.push(place);
        }
    }
    places
}

/// Most are aimed near a ball, some miscue, and some are steep.
fn swing(rng: &mut Rng, places: &[Vec3]) -> Cue {
    let target = if rng.between(0.0, 4.0) < 1.0 { rng.vector(1.0) } else { places[1] + rng.vector(2.0 * POOL_RADIUS) };
    let (steepest, offset) = (if rng.between(0.0, 5.0) < 1.0 { 1.4 } else { 0.1 }, rng.vector(0.5).truncate());
    let elevation = rng.between(0.0, steepest);
    let speed = rng.between(0.1, if elevation > 0.1 { 4.0 } else { 8.0 });
    Cue { direction: target - places[0], speed, elevation, offset, ..Cue::default() }
}

#[test]
fn random_shots_lose_no_ball_gain_no_energy_and_are_predicted_exactly() {
    let at_pockets = StopWhen { events: 1 << EventKind::SensorEntered as u32, ..StopWhen::default() };
    let (mut prediction, mut totals) = (Prediction::default(), [0; 3]);
    for mut rng in seeds(200, 10_000) {
        let places = layout(&mut rng);
        let ((mut sim, mut balls), cue) = (lay(&places), swing(&mut rng, &places));
        sim.run_to(rng.between(0.0, 0.1));
        let stroke = sim.stroke(balls[0], &cue).unwrap();
        let trial = TrialImpulse { body: balls[0], impulse: stroke.impulse, point: Some(stroke.point) };
        // A prediction takes no ball off the table, so one is made as far as each pot.
        let (mut trials, mut struck) = (vec![trial], false);
        let mut watch = None;
        while !struck || !balls.iter().all(|&ball| sim.resting(ball)) {
            let (start, seen) = (sim.time(), sim.hits.len());
            assert!(start < LONGEST, "the balls do not come to rest");
            let span = rng.between(0.2, 2.0);
            sim.predict(span, trials.drain(..), 0, &mut prediction).unwrap();
            if !std::mem::replace(&mut struck, true) {
                sim.strike(balls[0], &cue).unwrap();
            }
            let watch = watch.get_or_insert_with(|| EnergyWatch::new(&sim, POOL_RADIUS));
            let (mut stop, logged) = (Stop::Time, sim.log.len());
            while stop == Stop::Time && sim.time() < start + span {
                stop = sim.run_until((sim.time() + TICK).min(start + span), at_pockets);
                watch.look(&sim);
                for place in balls.iter().map(|&ball| sim.position(ball)) {
                    let is_in = place.x.abs() < HALF.x + DEPTH && place.z.abs() < HALF.z + DEPTH;
                    assert!(is_in && place.y > 0.97 * POOL_RADIUS, "a ball is lost at {place}");
                }
            }
            let foreseen = prediction.impacts().iter().take_while(|hit| hit.time <= sim.time());
            assert!(foreseen.eq(&sim.hits[seen..]), "the impacts differ from those predicted");
            if stop == Stop::Time {
                balls
                    .iter()
                    .for_each(|&ball| assert_eq!(prediction.state_at(ball, span).unwrap(), sim.state(ball).unwrap()));
            }
            for pot in sim.log[logged..].to_vec().iter().filter(|event| event.kind == EventKind::SensorEntered) {
                assert!(prediction.events().contains(pot), "a pot was not predicted");
                sim.remove_body(pot.b).unwrap();
                balls.retain(|&ball| ball != pot.b);
                (*watch, totals[0]) = (EnergyWatch::new(&sim, POOL_RADIUS), totals[0] + 1);
            }
        }
        never_froze(&sim);
        totals = [totals[0], totals[1] + sim.hits.len(), totals[2] + usize::from(stroke.miscue)];
    }
    println!("pots, impacts and miscues: {totals:?}");
    assert!(totals.iter().all(|&total| total > 0));
}
