//! Snapshots that have been cut, corrupted or forged.

use crate::everything::Scene;
use crate::support::*;
use crate::{CHECKSUM, HEADER, refusal, reseal, state_end, with_other_caches};
use carom::snapshot::FORMAT_VERSION;
use carom::world::World;

fn samples() -> [Vec<u8>; 2] {
    let mut scene = Scene::new(WorldDef::default(), 6);
    scene.play(144.0, 0.91, |_| {});
    [scene.space, scene.plane].map(|world| world.save().unwrap())
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    let [_, data] = samples();
    for at in 0..data.len() {
        assert!(refusal(&data[..at]).contains("truncated"));
        let mut flipped = data.clone();
        flipped[at] ^= 1 << (at % 8);
        assert!(refusal(&flipped).contains("checksum") || at < HEADER);
    }
}

#[test]
fn foreign_newer_and_oversized_data_are_each_named() {
    let [_, data] = samples();
    let changed = |at: usize, bytes: &[u8]| {
        let mut data = data.clone();
        data[at..at + bytes.len()].copy_from_slice(bytes);
        reseal(&mut data);
        refusal(&data)
    };
    assert!(refusal(b"PK\x03\x04").contains("not a snapshot"));
    assert!(changed(8, &(FORMAT_VERSION + 1).to_le_bytes()).contains("newer release"));
    assert!(changed(8, &[0]).contains("its format version is 0"));
    // Format 1 ends where the list of parts begins.
    assert!(changed(8, &[1]).contains("left over"));
    assert!(changed(16, &[0xff; 16]).contains("oversized"));
    assert!(refusal(&[&data[..], &[0]].concat()).contains("oversized"));
    // The first list claims 2⁶³ items.
    assert!(changed(HEADER, &[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f]).contains("cannot be read"));
}

#[test]
fn a_crowd_forged_into_one_place_is_refused() {
    let mut sim = PLAIN.space(elastic());
    let places: Vec<_> = (0..1000).map(|k| 1000.123 + f64::from(k)).collect();
    sim.add_many(places.iter().map(|&x| ball(0.25).at(x * X)));
    let mut data = sim.save().unwrap();
    for at in 0..data.len() - 8 {
        let number = f64::from_le_bytes(data[at..at + 8].try_into().unwrap());
        if places.binary_search_by(|place| place.total_cmp(&number)).is_ok() {
            data[at..at + 8].fill(0);
        }
    }
    assert!(refusal(&with_other_caches(data)).contains("too many of its bodies overlap"));
}

#[test]
fn no_byte_of_a_cache_can_make_a_wild_index_or_load() {
    let mut sim = PLAIN.earth(stone());
    let [_, roller, ..] = sim.add_all([floor(), ball(0.5).at(v(3.0, 0.5, 0.0)).rolling(X), cube(0.5).at(0.5 * Y)]);
    sim.add_field(roller, &Field { radius: 3.0, stiffness: 1.0, damping: 0.0 }).unwrap();
    sim.run_to(0.11);
    let sample = sim.save().unwrap();
    let cache = state_end(&sample);
    let outcomes = (cache..sample.len() - CHECKSUM).flat_map(|at| [(at, 50), (at, 0x78)]).map(|(at, byte)| {
        let mut data = sample.clone();
        data[at] = byte;
        reseal(&mut data);
        World::load(&data).and_then(|mut world| world.step(0.05))
    });
    let refusals: Vec<_> = outcomes.filter_map(Result::err).collect();
    assert!(refusals.iter().any(|error| error.message.contains("stands on no body")));
}

fn forge(data: &mut [u8], rng: &mut Rng) {
    const NUMBERS: [f64; 10] = [0.0, -1.0, 1.0, 1e-300, 1e-9, 9e8, -9e11, 9e17, f64::INFINITY, f64::NAN];
    let mut below = |limit: usize| rng.between(0.0, limit as f64) as usize;
    let at = HEADER + below(data.len() - HEADER - CHECKSUM);
    match below(5) {
        0 => data[at] ^= 1 << below(8),
        1 => data[at] = below(40) as u8,
        2 => data[at] = data[at].wrapping_add([1, u8::MAX][below(2)]),
        3 => data[at..at + 4].copy_from_slice(&(NUMBERS[below(NUMBERS.len())] as f32).to_le_bytes()),
        _ => data[at..at + 8].copy_from_slice(&NUMBERS[below(NUMBERS.len())].to_le_bytes()),
    }
}

#[test]
fn a_forged_world_with_a_right_checksum_is_refused_or_plays_soundly() {
    let (samples, mut counts) = (samples(), [0; 2]);
    for mut rng in seeds(500, 50_000) {
        let mut data = samples[usize::from(rng.between(0.0, 4.0) < 1.0)].clone();
        (0..rng.between(1.0, 3.0) as u32).for_each(|_| forge(&mut data, &mut rng));
        reseal(&mut data);
        for data in [data.clone(), with_other_caches(data)] {
            let loaded = World::load(&data);
            counts[usize::from(loaded.is_ok())] += 1;
            let Ok(mut world) = loaded else { continue };
            world.step(4.0 / world.def().tick_rate).unwrap();
            world.for_each_pose(|pose| assert!(pose.position.is_finite() && pose.rotation.is_finite()));
            for body in world.body_ids().collect::<Vec<_>>() {
                world.remove_body(body).unwrap();
            }
            world.step(TICK).unwrap();
        }
    }
    assert!(counts[0] > 50 && counts[1] > 50, "refused and loaded: {counts:?}");
}
