//! Queries that hold up a capsule or a box with no shape registered.

use crate::support::*;
use carom::query::Query;

#[test]
fn they_find_what_a_registered_shape_of_the_same_measures_finds() {
    for (variant, mut rng) in [PLAIN, FLAT].into_iter().zip(seeds(2, 2)) {
        let (mut sim, mut found) = (variant.space(stone()), 0);
        let place = move |rng: &mut Rng| match variant.planar {
            true => (rng.vector(3.0).with_z(0.0), Quat::from_rotation_z(rng.between(0.0, TAU))),
            false => (rng.vector(3.0), rng.rotation()),
        };
        for spec in [ball(0.5), cube(0.5), capsule(0.2, 1.0)].into_iter().cycle().take(12) {
            let (position, rotation) = place(&mut rng);
            sim.add(spec.at(position).turned(rotation).fixed());
        }
        for _ in 0..100 {
            let (size, (position, rotation), way) = (rng.vector(0.4) + 0.5, place(&mut rng), place(&mut rng).0);
            let at = Query { position, rotation, ..Query::default() };
            for (direct, spec) in [
                (Query { half_extents: size, ..at }, cuboid(size)),
                (Query { radius: size.x, half_height: size.y, ..at }, capsule(size.x, size.y)),
            ] {
                let registered = Query { shape: sim.shape_id(&spec.shape), ..at };
                let [ours, right] = [direct, registered].map(|query| {
                    let mut hits = Vec::new();
                    sim.overlap(&query, 0.1, &mut hits).unwrap();
                    hits.extend(sim.cast(&query, way, 9.0).unwrap());
                    hits
                });
                assert!(ours.iter().map(|hit| hit.body).eq(right.iter().map(|hit| hit.body)));
                ours.iter().zip(&right).for_each(|(ours, right)| within(ours.distance, right.distance, 1e-7));
                found += ours.len();
            }
        }
        assert!(found > 100);
    }
}

#[test]
fn a_box_reaches_a_floor_with_its_corner_and_mixed_measures_are_refused() {
    let mut sim = PLAIN.space(stone());
    sim.add(floor());
    let tilted = Query { half_extents: Vec3::ONE, rotation: Quat::from_rotation_z(PI / 4.0), ..Query::point(5.0 * Y) };
    exact(sim.cast(&tilted, -Y, 9.0).unwrap().unwrap().distance, 5.0 - 2.0_f64.sqrt());
    for (bad, words) in
        [(Query { radius: 1.0, ..tilted }, "must be zero"), (Query { half_extents: X, ..tilted }, "half_extents")]
    {
        assert!(sim.cast(&bad, -Y, 9.0).unwrap_err().message.contains(words));
    }
}
