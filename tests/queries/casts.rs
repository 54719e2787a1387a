//! Casts, overlaps and nearest points with known answers.

use crate::support::*;
use carom::query::{Hit, Query, QueryFilter};

const FAR: f64 = f64::INFINITY;

fn cast(sim: &Sim, origin: Vec3, radius: f64, direction: Vec3) -> Option<Hit> {
    sim.cast(&Query::ball(origin, radius), direction, FAR).unwrap()
}

fn shape_query(sim: &mut Sim, spec: Spec) -> Query {
    Query { shape: sim.shape_id(&spec.shape), rotation: spec.def.rotation, ..Query::point(spec.def.position) }
}

/// Q2.
#[test]
fn a_ball_cast_down_stops_at_the_same_height_on_boxes_of_any_size() {
    for half in [5.0, 50.0, 500.0, 5e5] {
        for spec in [cube(half), hull_box(Vec3::splat(half)), mesh_box(Vec3::splat(half)), cylinder(half, half)] {
            let mut sim = PLAIN.space(elastic());
            sim.add(spec.at(-half * Y).fixed());
            let hit = cast(&sim, v(0.3, 2.0, -1.1), 0.5166, -Y).unwrap();
            exact(hit.distance, 1.4834);
            exact(hit.normal, Y);
            within(hit.point, v(0.3, 0.0, -1.1), 1e-8);
        }
    }
}

/// Q3.
#[test]
fn a_short_cast_does_not_hit_a_distant_sliver() {
    let mut rng = Rng(3);
    for _ in 0..200 {
        let (mut sim, turn) = (PLAIN.space(elastic()), rng.rotation());
        sim.add(soup(&[[-2.6 * X, 2.6 * X, 2e-4 * Z]]).turned(turn));
        let query = Query::ball(turn * v(rng.between(-2.6, 2.6), 2.4, 0.0), 0.2);
        assert_eq!(sim.cast(&query, rng.vector(1.0), 0.1).unwrap(), None);
        exact(sim.cast(&query, turn * -Y, FAR).unwrap().unwrap().distance, 2.2);
    }
}

#[test]
fn every_solid_is_met_at_its_surface_at_any_scale_and_from_far_away() {
    let half = Vec3::splat(0.5);
    for (scale, away) in [(1e-4, 3.0), (1.0, 3.0), (1e6, 3.0), (1e-3, 1e7), (1.0, 1e6)] {
        let solids = [ball(0.5), cube(0.5), capsule(0.5, 1.0), cylinder(0.5, 1.0), ellipsoid(v(0.5, 0.2, 0.9))];
        for spec in solids.into_iter().chain([hull_box(half), mesh_box(half), wall(X, 0.5 * X)]) {
            let mut sim = Variant { scale, ..PLAIN }.space(elastic());
            sim.add(spec.clone().fixed());
            let origin = X * away * scale;
            let brick = Query { position: origin, ..shape_query(&mut sim, cube(0.25)) };
            for (query, size) in [(Query::point(origin), 0.0), (Query::ball(origin, 0.25 * scale), 0.25), (brick, 0.25)]
            {
                let hit = sim.cast(&query, -X, FAR).unwrap().unwrap_or_else(|| panic!("{spec:?} {scale} {query:?}"));
                within(hit.distance / scale, away - 0.5 - size, 1e-9 + 1e-14 * away);
                within(hit.normal, X, 1e-6);
            }
        }
    }
}

#[test]
fn a_ball_meets_a_box_s_edge_and_corner_where_pythagoras_says() {
    let mut sim = PLAIN.space(elastic());
    sim.add(cube(1.0).fixed());
    let edge = cast(&sim, v(1.3, 5.0, 0.0), 0.5, -Y).unwrap();
    exact(edge.distance, 3.6);
    within(edge.normal, v(0.6, 0.8, 0.0), 1e-8);
    exact(cast(&sim, v(1.2, 5.0, 1.3), 0.7, -Y).unwrap().distance, 3.4);
    assert_eq!(cast(&sim, v(1.4, 5.0, 1.4), 0.5, -Y), None);
}

#[test]
fn a_start_inside_hits_at_once_and_a_start_on_the_surface_only_inwards() {
    for spec in [ball(1.0), cube(1.0), capsule(1.0, 1.0), cylinder(1.0, 1.0), hull_box(Vec3::ONE), wall(X, X)] {
        let mut sim = PLAIN.space(elastic());
        sim.add(spec.fixed());
        for radius in [0.0, 0.25] {
            assert_eq!(cast(&sim, 0.9 * X, radius, X).unwrap().distance, 0.0);
            within(cast(&sim, (1.0 + radius) * X, radius, -X).unwrap().distance, 0.0, 1e-12);
            assert_eq!(cast(&sim, (1.0 + radius) * X, radius, X), None);
        }
    }
}

#[test]
fn what_stands_on_a_floor_slides_over_its_seams_to_the_wall() {
    let tiles = scenes::lattice([9, 1, 3], 1.0, -0.5).map(|p| cube(0.5).at(p).fixed()).collect();
    for ground in grounds(8.0).map(|ground| vec![ground]).into_iter().chain([tiles]) {
        for spec in [ball(0.3), cube(0.3), capsule(0.1, 0.2), cylinder(0.3, 0.3)] {
            let mut sim = PLAIN.space(elastic());
            sim.add_many(ground.clone());
            let (end, query) = (sim.add(wall(-X, 4.0 * X)), shape_query(&mut sim, spec.clone().at(v(-3.0, 0.3, 0.1))));
            assert_eq!(sim.cast(&query, X, FAR).unwrap().unwrap().body, end, "{spec:?} on {:?}", ground[0]);
        }
    }
}

#[test]
fn no_ray_slips_between_the_triangles_of_a_mesh() {
    let (mut sim, mut rng) = (PLAIN.space(elastic()), Rng(5));
    let (pose, height) =
        (Pose { position: v(100.0, -7.0, 31.0), rotation: rng.rotation() }, |x: f64, z: f64| 0.1 * (x + z).sin());
    sim.add(terrain(16, 0.3, height).at(pose.position).turned(pose.rotation));
    let corner = |p: Vec3| pose.to_world(p.with_y(height(p.x, p.z)));
    for p in scenes::lattice([13, 1, 13], 0.3, 0.0) {
        for target in
            [corner(p), corner(p).midpoint(corner(p + 0.3 * X)), corner(p).midpoint(corner(p + v(0.3, 0.0, 0.3)))]
        {
            let origin = target + pose.rotation * (rng.vector(20.0).with_y(30.0));
            exact(cast(&sim, origin, 0.0, target - origin).unwrap().distance, origin.distance(target));
        }
    }
}

#[test]
fn a_hit_names_the_triangle_and_its_material() {
    let mut sim = PLAIN.space(elastic());
    let (own, sand) = (sim.material_id(elastic()), sim.material_id(stone()));
    let (vertices, triangles) = (vec![ZERO, X, X + Z, Z], vec![[0, 1, 2], [0, 2, 3]]);
    sim.add(body("mesh", ShapeDef::Mesh { vertices, triangles, materials: vec![0, sand.0] }).fixed());
    let found = [v(0.8, 1.0, 0.1), v(0.1, 1.0, 0.8)].map(|origin| cast(&sim, origin, 0.0, -Y).unwrap());
    assert_eq!(found.map(|hit| (hit.piece, hit.material)), [(0, own), (1, sand)]);
    exact(cast(&sim, v(0.1, -1.0, 0.8), 0.0, Y).unwrap().normal, -Y);
}

#[test]
fn a_planar_ray_enters_a_concave_polygon_s_notch_and_meets_a_chain_end_on() {
    let mut sim = FLAT.space(elastic());
    let points = [(0.0, 0.0), (3.0, 0.0), (3.0, 2.0), (2.0, 2.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0)];
    sim.add(body("cup", ShapeDef::Polygon { points: points.map(Vec2::from).to_vec() }).fixed());
    sim.add(
        body("chain", ShapeDef::Chain { points: vec![Vec2::new(5.0, 7.0), Vec2::new(6.0, 7.0)], closed: false })
            .fixed(),
    );
    exact(cast(&sim, v(1.5, 5.0, 0.0), 0.0, -Y).unwrap().distance, 4.0);
    exact(cast(&sim, v(1.5, 5.0, 0.0), 0.4, -Y).unwrap().distance, 3.6);
    exact(cast(&sim, v(1.5, 5.0, 0.0), 1.3, -Y).unwrap().distance, 1.8);
    exact(cast(&sim, v(0.0, 7.0, 0.0), 0.0, X).unwrap().distance, 5.0);
}

#[test]
fn the_filter_chooses_by_category_body_and_sensor() {
    let mut sim = PLAIN.space(elastic());
    let specs = [
        ball(0.5).sensor(),
        ball(0.5).with(|def| def.disabled = true),
        ball(0.5),
        ball(0.5).with(|def| def.filter.category = 6),
    ];
    let ids = sim.add_many(specs.into_iter().zip(1..).map(|(spec, k)| spec.at(X * 2.0 * f64::from(k))));
    let usual = QueryFilter::default();
    for (filter, first) in [
        (usual, 2),
        (QueryFilter { sensors: true, ..usual }, 0),
        (QueryFilter { ignore: ids[2], ..usual }, 3),
        (QueryFilter { categories: 12, ..usual }, 3),
    ] {
        let (query, mut hits) = (Query { filter, ..Query::default() }, Vec::new());
        assert_eq!(sim.cast(&query, X, FAR).unwrap().unwrap().body, ids[first]);
        assert_eq!(sim.nearest_point(&query, FAR).unwrap().unwrap().body, ids[first]);
        sim.overlap(&query, 100.0, &mut hits).unwrap();
        assert_eq!(hits[0].body, ids[first]);
    }
}

#[test]
fn casts_see_every_edit_and_step_at_once_however_many_came_before() {
    let mut sim = PLAIN.space(elastic());
    sim.add_many(scenes::lattice([5, 4, 5], 2.0, 10.0).map(|p| ball(0.5).at(p)));
    let (target, larger) = (sim.add(ball(0.5).at(5.0 * X)), sim.shape_id(&cube(1.0).shape));
    let expect = |sim: &Sim, right: Option<f64>| {
        for _ in 0..2000 {
            assert_eq!(cast(sim, ZERO, 0.0, X).map(|hit| hit.distance), right);
        }
    };
    expect(&sim, Some(4.5));
    sim.set_position(target, 7.0 * X).unwrap();
    expect(&sim, Some(6.5));
    sim.set_velocity(target, X).unwrap();
    expect(&sim, Some(6.5));
    for time in [0.5, 1.0] {
        sim.advance_to(time).unwrap();
        expect(&sim, Some(6.5 + time));
    }
    sim.set_shape(target, larger).unwrap();
    expect(&sim, Some(7.0));
    sim.set_enabled(target, false).unwrap();
    expect(&sim, None);
    sim.set_enabled(target, true).unwrap();
    expect(&sim, Some(7.0));
    sim.set_filter(target, Filter { category: 0, mask: 0 }).unwrap();
    expect(&sim, None);
    let added = sim.add(ball(0.5).at(2.0 * X).fixed());
    expect(&sim, Some(1.5));
    sim.remove_body(added).unwrap();
    expect(&sim, None);
}

#[test]
fn threads_that_share_a_world_get_the_answers_of_one() {
    let (mut sim, mut rng) = (PLAIN.earth(stone()), Rng(1));
    scenes::rubble(&mut sim, 5);
    sim.run_to(1.0);
    let rays: Vec<_> = (0..3000).map(|_| (rng.vector(6.0) + 6.0 * Y, rng.vector(1.0), 30.0)).collect();
    let answers = |world: &carom::world::World| {
        let mut hits = Vec::new();
        world.cast_batch(&Query::ball(ZERO, 0.1), rays.iter().copied(), |hit| hits.push(hit)).unwrap();
        hits
    };
    let alone = answers(&sim.world.clone());
    assert!(alone.iter().flatten().count() > 1000);
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| assert!(answers(&sim.world) == alone))));
}
