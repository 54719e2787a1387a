//! The tagged parts that follow the core of a snapshot's state.

use crate::support::*;
use crate::{HEADER, refusal, reseal, state_end, with_other_caches};
use carom::world::World;

const IMPACTS_AHEAD: u32 = 1;
const CURVES: u32 = 7;
/// No release has a part with this tag.
const UNKNOWN: u32 = 1 << 30;

/// A tag, whether a reader must know it, and the contents.
type Part<'a> = (u32, bool, &'a [u8]);

/// Two balls that drift apart. Their snapshot has no parts.
fn sample() -> (Vec<u8>, [BodyId; 2]) {
    let mut sim = PLAIN.space(elastic());
    let balls = sim.add_all([ball(0.5), ball(0.5).at(2.0 * X).moving(X)]);
    sim.run_to(0.5);
    (sim.save().unwrap(), balls)
}

/// Puts the bytes `list` in place of a snapshot's empty list of parts.
fn with_list(data: &[u8], list: &[u8]) -> Vec<u8> {
    let end = state_end(data);
    assert_eq!(data[end - 1], 0, "the list is not empty");
    let mut data = [&data[..end - 1], list, &data[end..]].concat();
    data[16..24].copy_from_slice(&((end - 1 - HEADER + list.len()) as u64).to_le_bytes());
    reseal(&mut data);
    data
}

fn with_parts(data: &[u8], parts: &[Part]) -> Vec<u8> {
    with_list(data, &postcard::to_stdvec(parts).unwrap())
}

/// The contents of a part that has an impact of two bodies at each of the `times`.
fn impacts_ahead([a, b]: [BodyId; 2], times: &[f64]) -> Vec<u8> {
    let (point, normal, [speed, impulse, energy_lost]) = (ZERO.to_array(), X.to_array(), [3.0_f64, 2.0, 1.0]);
    let impacts: Vec<_> =
        times.iter().map(|&time| (time, a.0, b.0, point, normal, speed, impulse, energy_lost)).collect();
    postcard::to_stdvec(&impacts).unwrap()
}

#[test]
fn an_unknown_part_is_skipped_unless_it_is_needed() {
    let (data, _) = sample();
    let optional = with_parts(&data, &[(UNKNOWN, false, &[0xff; 300]), (UNKNOWN + 1, false, &[])]);
    assert!(World::load(&optional).unwrap().save().unwrap() == data);
    World::load(&with_other_caches(optional)).unwrap();

    let message = refusal(&with_parts(&data, &[(UNKNOWN, false, &[]), (UNKNOWN + 1, true, &[])]));
    assert!(message.contains("newer release") && message.contains(&(UNKNOWN + 1).to_string()), "{message}");
}

#[test]
fn curves_that_no_caller_could_give_are_refused() {
    let (data, _) = sample();
    let with_curves = |curves: &[(u32, [f64; 2])]| {
        let forms: Vec<_> = curves.iter().map(|&(index, point)| (index, vec![point], Vec::<[f64; 2]>::new())).collect();
        with_parts(&data, &[(CURVES, true, &postcard::to_stdvec(&forms).unwrap())])
    };
    let good = (0, [2.0, 1.0]);
    assert!(World::load(&with_curves(&[good])).unwrap().save().unwrap() == with_curves(&[good]));
    for (words, curves) in [
        ("out of order", &[good, good][..]),
        ("no material", &[(u32::MAX, [2.0, 1.0])]),
        ("NaN", &[(0, [f64::NAN, 1.0])]),
        ("own value", &[(0, [2.0, 0.5])]),
    ] {
        let message = refusal(&with_curves(curves));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn parts_that_repeat_or_are_out_of_order_are_refused() {
    let (data, balls) = sample();
    let ahead = impacts_ahead(balls, &[0.51]);
    let known: Part = (IMPACTS_AHEAD, false, &ahead);
    let unknown: Part = (UNKNOWN, false, &[]);
    World::load(&with_parts(&data, &[known, unknown])).unwrap();
    for parts in [[known, known], [unknown, unknown], [unknown, known]] {
        assert!(refusal(&with_parts(&data, &parts)).contains("out of order"));
    }
}

#[test]
fn a_part_or_a_list_of_parts_that_is_cut_short_or_runs_on_is_refused() {
    let (data, balls) = sample();
    let ahead = impacts_ahead(balls, &[0.51]);
    for length in 0..ahead.len() {
        assert!(refusal(&with_parts(&data, &[(IMPACTS_AHEAD, false, &ahead[..length])])).contains("cannot be read"));
    }
    let longer = [&ahead[..], &[0]].concat();
    assert!(refusal(&with_parts(&data, &[(IMPACTS_AHEAD, false, &longer)])).contains("left over"));

    let parts: &[Part] = &[(UNKNOWN, false, &ahead)];
    let list = postcard::to_stdvec(parts).unwrap();
    for length in 0..list.len() {
        assert!(refusal(&with_list(&data, &list[..length])).contains("cannot be read"));
    }
    assert!(refusal(&with_list(&data, &[0, 0])).contains("left over"));
}

#[test]
fn impacts_that_lie_ahead_are_saved_and_reported_at_their_times() {
    let (data, balls) = sample();
    let data = with_parts(&data, &[(IMPACTS_AHEAD, false, &impacts_ahead(balls, &[0.51, 0.505]))]);
    let mut world = World::load(&data).unwrap();
    assert!(world.save().unwrap() == data);
    for (end, time) in [(0.507, 0.505), (0.6, 0.51)] {
        world.advance_to(end).unwrap();
        let hits: Vec<_> = world.impacts().iter().map(|hit| (hit.time, [hit.a, hit.b], hit.impulse)).collect();
        assert_eq!(hits, [(time, balls, 2.0)]);
    }

    // Without the cache the steps that they lay in are taken again, and would report them twice.
    let mut world = World::load(&with_other_caches(data)).unwrap();
    world.advance_to(0.6).unwrap();
    assert!(world.impacts().is_empty());
}

#[test]
fn an_impact_that_cannot_lie_ahead_is_refused() {
    let (data, balls) = sample();
    let (past, far, unsorted) =
        (impacts_ahead(balls, &[0.49]), impacts_ahead(balls, &[1.0]), impacts_ahead(balls, &[0.505, 0.51]));
    let of_no_body = impacts_ahead([balls[0], BodyId::from_bits(9 << 32 | 0xb)], &[0.51]);
    for ahead in [past, far, unsorted, of_no_body] {
        assert!(refusal(&with_parts(&data, &[(IMPACTS_AHEAD, false, &ahead)])).contains("cannot lie ahead"));
    }
}
