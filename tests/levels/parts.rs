//! The parts of compounds: their names, their filters, and those that sense.

use crate::support::*;
use crate::{joined, ray};
use carom::query::{Query, QueryFilter};

fn in_category(spec: Spec, category: u64) -> Spec {
    spec.with(|def| def.filter.category = category)
}

/// Five parts, whose near faces are at x = -0.5. Part `k` is at z = 2k. The first has two pieces, and the second
/// senses.
fn rack() -> Spec {
    let pair = joined([-0.25, 0.25].map(|y| cuboid(v(0.5, 0.25, 0.5)).at(y * Y)));
    let parts = [pair, cube(0.5).sensor(), in_category(ball(0.5), 2), mesh_box(Vec3::splat(0.5)), capsule(0.5, 0.2)];
    joined((0..).zip(parts).map(|(k, part)| part.at(2.0 * f64::from(k) * Z)))
}

#[test]
fn an_impact_names_the_parts_as_they_were_given() {
    for (variant, shot) in each_with(FULL_SIZE, [ball(0.1), cube(0.1), point(1.0)]) {
        for (part, target) in [0, 2, 3, 4].into_iter().flat_map(|part| [(part, rack()), (part, rack().fixed())]) {
            let mut sim = variant.space(elastic());
            let [rack, _] =
                sim.add_all([target, shot.clone().at(v(-2.0, 0.05, 2.0 * f64::from(part))).moving(10.0 * X)]);
            sim.run_to(0.16);
            assert_eq!(sim.hits[0].parts, if sim.hits[0].a == rack { [part, 0] } else { [0, part] });
        }
    }
}

#[test]
fn an_impact_names_the_triangle_of_a_mesh_or_a_height_field() {
    let tiles: Vec<_> =
        (0..4).map(f64::from).flat_map(|x| quad([x * X, x * X + Z, x * X + X + Z, x * X + X])).collect();
    let field = height_field(4, 1.0, |_, _| 0.0).at(ZERO);
    for (ground, faller) in
        each_of([soup(&tiles), field].into_iter().flat_map(|ground| [(ground.clone(), ball(0.1)), (ground, cube(0.1))]))
    {
        for (place, triangle) in [(v(0.25, 1.0, 0.75), 0), (v(2.75, 1.0, 0.25), 5), (v(3.25, 1.0, 0.75), 6)] {
            let mut sim = PLAIN.earth(stone());
            sim.add(ground.clone());
            let (seen, body) = (ray(&sim, place, -Y).unwrap(), sim.add(faller.clone().at(place)));
            sim.run_to(2.0);
            let mut contacts = Vec::new();
            sim.contacts(body, &QueryFilter::default(), &mut contacts).unwrap();
            assert_eq!([sim.hits[0].parts[0], contacts[0].parts[1], seen.part], [triangle; 3]);
        }
    }
}

#[test]
fn what_a_part_filters_out_passes_through_it_alone() {
    for (variant, shot) in each_with(FULL_SIZE, [ball(0.1), cube(0.1), joined([cube(0.1), ball(0.1).at(-0.2 * X)])]) {
        let mut sim = variant.space(elastic());
        let screen = joined([in_category(cube(0.5), 2), cube(0.5).at(2.0 * X)]).fixed();
        let [screen, shot] = sim.add_all([screen, shot.at(-2.0 * X).moving(10.0 * X).with(|def| def.filter.mask = 1)]);
        sim.run_to(1.0);
        hits_are(&sim, &[(0.34, screen, shot)]);
    }
}

#[test]
fn a_body_rests_on_the_parts_that_meet_the_ground() {
    for (variant, ground) in each_with(FULL_SIZE, grounds(4.0)) {
        let mut sim = variant.earth(stone());
        let keel = cube(0.25).at(-0.5 * Y).with(|def| def.filter.mask = 2);
        let [_, body] = sim.add_all([ground, joined([cuboid(v(1.0, 0.25, 1.0)), keel]).at(Y)]);
        sim.run_to(3.0);
        within(sim.position(body).y, 0.25, 0.005);
        assert!(sim.resting(body));
    }
}

#[test]
fn a_part_that_senses_weighs_nothing_and_times_each_visit() {
    for (variant, visitor) in each_with(ALL, [ball(0.25), cube(0.25), capsule(0.25, 0.3).kinematic()]) {
        let mut sim = variant.space(elastic());
        let gates = [4.1, 8.1].map(|x| cuboid(v(0.1, 1.0, 1.0)).at(v(x, 3.0, 0.0)).sensor());
        let host = joined([cube(0.5)].into_iter().chain(gates)).moving(-40.0 * X);
        let pair = sim.add_all([host, visitor.at(3.0 * Y).moving(60.0 * X)]);
        exact(sim.mass(pair[0]), 1000.0);
        exact(sim.info(pair[0]).unwrap().centre_of_mass, ZERO);
        sim.run_to(0.2);
        hits_are(&sim, &[]);
        for (kind, first) in [(EventKind::SensorEntered, 0.0375), (EventKind::SensorLeft, 0.0445)] {
            let events = sim.logged(kind);
            assert_eq!(
                events.iter().map(|event| ([event.a, event.b], event.parts[0])).collect::<Vec<_>>(),
                [(pair, 1), (pair, 2)]
            );
            near(events[0].time, first, 1e-6);
            near(events[1].time, first + 0.04, 1e-6);
        }
    }
}

#[test]
fn a_foot_that_senses_finds_the_ground_before_its_body_lands_and_until_it_is_removed() {
    for ground in each_of(grounds(4.0)) {
        let mut sim = PLAIN.earth(stone());
        let [ground, body] = sim.add_all([ground, joined([cube(0.5), ball(0.2).at(-0.5 * Y).sensor()]).at(1.7 * Y)]);
        sim.run_to(3.0);
        near(sim.only(EventKind::SensorEntered).time, (2.0 / G).sqrt(), 1e-6);
        assert!(sim.resting(body) && sim.logged(EventKind::SensorLeft).is_empty());
        sim.remove_body(ground).unwrap();
        sim.run_to(3.1);
        assert_eq!(sim.only(EventKind::SensorLeft).time, 3.0);
    }
}

#[test]
fn queries_name_parts_and_heed_their_filters() {
    let mut sim = PLAIN.space(elastic());
    sim.add(rack());
    let seen = |filter: QueryFilter| -> Vec<u32> {
        let cast =
            |k: u32| sim.cast(&Query { filter, ..Query::point(v(-5.0, 0.1, 2.0 * f64::from(k))) }, X, 9.0).unwrap();
        (0..5).filter_map(|k| Some(cast(k)?.part)).collect()
    };
    let all = QueryFilter::default();
    assert_eq!(seen(all), [0, 2, 3, 4]);
    assert_eq!(seen(QueryFilter { sensors: true, ..all }), [0, 1, 2, 3, 4]);
    assert_eq!(seen(QueryFilter { categories: 1, ..all }), [0, 3, 4]);
    assert_eq!(seen(QueryFilter { categories: 2, ..all }), [2]);
    let nearest = sim.nearest_point(&Query::point(v(0.0, 0.0, 2.2)), 9.0).unwrap().unwrap();
    assert_eq!(nearest.part, 2);
    exact(nearest.distance, 1.3);
}
