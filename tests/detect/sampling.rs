//! The searches in time against dense sampling, for every pair of shapes.

use crate::kit::*;
use carom::detect::{Sweep, Toi, time_of_impact, time_of_overlap, time_of_parting};
use carom::math::Vec3;
use carom::shape::Shape;

const TOLERANCE: f64 = 1e-11;
const SAMPLES: u32 = 100;

/// Two bodies that spin and pass near each other at about `speed`, halfway through `horizon`.
fn encounter<'a>(random: &mut Random, shapes: [&'a Shape; 2], speed: f64, horizon: f64) -> [Sweep<'a>; 2] {
    shapes.map(|shape| {
        let planar = shape.is_planar();
        let halfway = Sweep {
            local_centre: random.vector(0.1, planar),
            acceleration: random.vector(speed / horizon, planar),
            spin: random.spin(6.0 / horizon, planar),
            ..moving(shape, random.pose(0.2, planar), random.vector(speed, planar))
        };
        halfway.after(-0.5 * horizon)
    })
}

/// The answer of a search that is asked again until it has one.
fn settle([a, b]: &[Sweep; 2], horizon: f64, search: impl Fn(&Sweep, &Sweep, f64) -> Toi) -> Option<f64> {
    let mut from = 0.0;
    for _ in 0..20 {
        match search(&a.after(from), &b.after(from), horizon - from) {
            Toi::Never => return None,
            Toi::At(time) => return Some(from + time),
            Toi::NotBefore(time) => from += time,
        }
    }
    panic!("the search stalled at {from} for {:?} and {:?}", a.shape.def(), b.shape.def())
}

/// Calls `check` with thick and slow, and with 1 cm thin and fast, encounters of every pair that start apart.
fn each_encounter(count: u64, mut check: impl FnMut(&[Sweep; 2], f64, &str)) {
    for (seed, planar) in rounds(count).flat_map(|seed| [(seed, false), (seed, true)]) {
        let (thin, speed, horizon) = if seed % 2 == 0 { (0.005, 300.0, 1.0 / 60.0) } else { (0.2, 3.0, 1.0) };
        let mut random = Random(seed);
        for (a, b) in pairs(&random.shapes(thin, planar)) {
            let bodies = encounter(&mut random, [a, b], speed, horizon);
            let has_thickness = a.size().min(b.size()).is_finite();
            if has_thickness && gap_at(&bodies[0], &bodies[1], 0.0) > 1e-6 {
                check(&bodies, horizon, &format!("seed {seed}, {:?} and {:?}", a.def(), b.def()));
            }
        }
    }
}

fn gaps<'a>([a, b]: &'a [Sweep; 2], until: f64) -> impl Iterator<Item = f64> + 'a {
    (0..SAMPLES).map(move |k| gap_at(a, b, until * f64::from(k) / f64::from(SAMPLES)))
}

#[test]
fn nothing_overlaps_before_the_time_of_impact_and_the_gap_is_zero_then() {
    let mut hits = 0;
    each_encounter(6, |bodies, horizon, what| {
        let impact = settle(bodies, horizon, |a, b, left| time_of_impact(a, b, left, TOLERANCE, 0.0));
        assert!(gaps(bodies, impact.unwrap_or(horizon)).all(|gap| gap > 0.0), "{impact:?} is late for {what}");
        let overlap = settle(bodies, horizon, |a, b, left| time_of_overlap(a, b, left, TOLERANCE));
        assert_eq!(impact.is_some(), overlap.is_some(), "{what}");
        for time in impact.into_iter().chain(overlap) {
            let gap = gap_at(&bodies[0], &bodies[1], time);
            assert!(gap.abs() <= TOLERANCE, "the gap is {gap} at {time} of {impact:?} and {overlap:?} for {what}");
            hits += 1;
        }
    });
    assert!(hits > 400);
}

#[test]
fn nothing_sinks_past_the_depth_before_it_is_reported() {
    let mut hits = 0;
    each_encounter(6, |bodies, horizon, what| {
        let depth = 0.02 * bodies[0].shape.size().min(bodies[1].shape.size());
        let impact = settle(bodies, horizon, |a, b, left| time_of_impact(a, b, left, TOLERANCE, depth));
        assert!(gaps(bodies, impact.unwrap_or(horizon)).all(|gap| gap > -1.1 * depth), "{impact:?} is late for {what}");
        if let Some(time) = impact {
            let gap = gap_at(&bodies[0], &bodies[1], time);
            assert!((gap + depth).abs() <= 0.101 * depth, "the gap is {gap}, not -{depth}, for {what}");
            hits += 1;
        }
    });
    assert!(hits > 200);
}

#[test]
fn a_pair_played_backwards_from_its_impact_never_sinks_unreported() {
    let mut returns = 0;
    each_encounter(6, |bodies, horizon, what| {
        let search = |a: &Sweep, b: &Sweep, left: f64| time_of_impact(a, b, left, TOLERANCE, 0.0);
        let Some(time) = settle(bodies, horizon, search) else { return };
        // Each recoils slowly under a pull towards the other, so that most meet again.
        let bounced = [0, 1].map(|k| {
            let (own, other) = (bodies[k].after(time), bodies[1 - k].after(time));
            let pull = (other.centre - own.centre).normalize_or(Vec3::X) * 0.1 / (horizon * horizon);
            Sweep { velocity: own.velocity * -0.02, spin: own.spin * -0.02, acceleration: pull, ..own }
        });
        let again = settle(&bounced, 5.0 * horizon, search);
        assert!(again != Some(0.0), "a parting pair hit at once: {what}");
        assert!(gaps(&bounced, again.unwrap_or(5.0 * horizon)).all(|gap| gap >= -TOLERANCE), "{again:?}: {what}");
        if let Some(time) = again {
            let gap = gap_at(&bounced[0], &bounced[1], time);
            assert!(gap.abs() <= TOLERANCE, "the gap is {gap} at {time} for {what}");
            returns += 1;
        }
    });
    assert!(returns > 100);
}

#[test]
fn shapes_overlap_until_the_time_of_parting_and_are_just_apart_then() {
    let mut partings = 0;
    each_encounter(4, |bodies, horizon, what| {
        let Some(time) = settle(bodies, horizon, |a, b, left| time_of_overlap(a, b, left, TOLERANCE)) else { return };
        let inside = bodies.map(|body| body.after(time));
        let parting = settle(&inside, horizon, |a, b, left| time_of_parting(a, b, left, TOLERANCE));
        let unnoticed = 1e-3 * inside[0].shape.size().min(inside[1].shape.size());
        assert!(
            gaps(&inside, parting.unwrap_or(horizon)).all(|gap| gap <= unnoticed),
            "{parting:?} is late for {what}"
        );
        if let Some(time) = parting {
            let gap = gap_at(&inside[0], &inside[1], time);
            assert!((gap - TOLERANCE).abs() <= 0.5 * TOLERANCE, "the gap is {gap} at {time} for {what}");
            partings += 1;
        }
    });
    assert!(partings > 100);
}

#[test]
fn a_pair_that_overlaps_already_may_sink_by_the_depth_and_no_more() {
    let mut hits = 0;
    each_encounter(4, |bodies, horizon, what| {
        let depth = 0.02 * bodies[0].shape.size().min(bodies[1].shape.size());
        let search = |a: &Sweep, b: &Sweep, left: f64| time_of_impact(a, b, left, TOLERANCE, depth);
        let Some(time) = settle(bodies, horizon, search) else { return };
        let sunk = bodies.map(|body| body.after(time));
        let floor = gap_at(&sunk[0], &sunk[1], 0.0) - 1.1 * depth;
        let until = match search(&sunk[0], &sunk[1], horizon) {
            Toi::Never => horizon,
            Toi::At(time) | Toi::NotBefore(time) => time,
        };
        assert!(until > 0.0 && gaps(&sunk, until).all(|gap| gap > floor), "{until} is late for {what}");
        hits += usize::from(until < horizon);
    });
    assert!(hits > 100);
}
