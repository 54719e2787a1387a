//! Seams of meshes and between flush bodies.

use crate::kit::*;
use crate::manifolds::{assert_points, only};
use carom::detect::{Against, Manifold, Placed, is_hidden, separation};
use carom::math::{Pose, Vec3};
use carom::shape::{Shape, ShapeDef};
use std::f64::consts::FRAC_PI_2;

/// Shapes whose lowest points are 0.1 under their centres, each with the turn that lays it down.
fn sliders() -> Vec<(Shape, Vec3)> {
    let ellipsoid = solid(ShapeDef::Ellipsoid { radii: v(0.2, 0.1, 0.15) });
    let upright = [ball(0.1), cuboid(0.3, 0.1, 0.2), hull_cube(0.1), cylinder(0.2, 0.1), ellipsoid];
    let lying = [capsule(0.1, 0.3), cylinder(0.1, 0.3)].map(|shape| (shape, Vec3::X * FRAC_PI_2));
    upright.into_iter().map(|shape| (shape, Vec3::ZERO)).chain(lying).collect()
}

/// A floor of closed blocks in one mesh, so that it has upright faces buried at each seam.
fn blocks() -> Shape {
    let mut triangles = terrain(0.5, |_, _| 0.0);
    let walls = triangles.iter().flat_map(|&[p, q, r]| [[p, q], [p, r]]);
    let walls: Vec<_> = walls.flat_map(|[p, q]| [[p, q, p - Vec3::Y], [q, q - Vec3::Y, p - Vec3::Y]]).collect();
    triangles.extend(walls);
    soup(&triangles)
}

#[test]
fn a_body_on_a_level_floor_gets_one_upright_manifold_wherever_it_is() {
    let mut random = Random(1);
    for (k, (floor, floor_pose)) in floors().into_iter().chain([(blocks(), Pose::IDENTITY)]).enumerate() {
        for (shape, lay) in sliders() {
            for round in rounds(150) {
                let (gap, tilt) =
                    [(0.0, 0.0), (-1e-3, 0.0), (0.01, 0.0), (-1e-3, 1e-3), (0.0, 0.02)][round as usize % 5];
                let heading = Vec3::Y * random.within(0.0, 6.0) + random.vector(tilt, false);
                let pose = posed(random.vector(1.2, false).with_y(0.1 + gap), heading).then(&posed(Vec3::ZERO, lay));
                let found = touch(&floor, floor_pose, &shape, pose, 0.05);
                let is_upright = found.len() == 1 && found[0].normal.distance(Vec3::Y) < 1e-9 && found[0].flat[0];
                assert!(is_upright, "floor {k}, round {round}, {:?} at {pose:?}: {found:?}", shape.def());
                assert_near(found[0].deepest().gap, shape.bounds(&pose).min.y, 1e-3);
            }
        }
    }
}

#[test]
fn on_rolling_ground_no_normal_is_steeper_than_the_ground_and_the_depth_is_kept() {
    let ground = soup(&terrain(0.25, |x, z| 0.1 * libm::sin(1.5 * x) * libm::cos(1.5 * z)));
    let (ground, mut random) = (Placed { shape: &ground, pose: Pose::IDENTITY, sieve: Default::default() }, Random(2));
    for (shape, lay) in sliders() {
        for round in rounds(150) {
            let angle = if round % 2 == 0 { lay + random.vector(0.1, false) } else { random.vector(3.0, false) };
            let mut body = Placed {
                shape: &shape,
                pose: posed(random.vector(1.2, false).with_y(0.6), angle),
                sieve: Default::default(),
            };
            let gap_of = |body: &Placed| separation(&ground, body, f64::INFINITY).unwrap().gap;
            for _ in 0..4 {
                body.pose.position.y -= gap_of(&body) + 1e-3;
            }
            let found = touch(ground.shape, ground.pose, &shape, body.pose, 0.03);
            let brief: Vec<_> = found.iter().map(|m| (m.normal, m.deepest().gap, m.count, m.flat)).collect();
            let what = || format!("round {round}, {:?} at {:?}: {brief:?}", shape.def(), body.pose);
            let deepest = found.iter().map(|manifold| manifold.deepest().gap).fold(f64::INFINITY, f64::min);
            assert!((deepest - gap_of(&body)).abs() < 1.5e-3, "{}", what());
            // The steepest slope is 0.15 along each axis.
            assert!(found.iter().all(|manifold| manifold.normal.y > 0.975), "{}", what());
        }
    }
}

#[test]
fn a_groove_gives_both_faces_and_a_ridge_its_edge() {
    let (ball, plank) = (ball(0.1), cuboid(0.5, 0.05, 0.3));
    let groove = soup(&terrain(0.5, |x, _| x.abs()));
    let found = touch(&groove, Pose::IDENTITY, &ball, at(0.0, 0.1 * 2f64.sqrt(), 0.1), 0.05);
    assert_eq!(found.len(), 2);
    assert!(found.iter().all(|m| m.flat[0] && m.deepest().gap.abs() < 1e-14));
    assert_near((found[0].normal + found[1].normal).distance(Vec3::Y * 2f64.sqrt()), 0.0, 1e-14);
    for slope in [0.02, 1.0] {
        let ridge = soup(&terrain(0.5, |x, _| -slope * x.abs()));
        let on_top = only(touch(&ridge, Pose::IDENTITY, &ball, at(0.0, 0.1, 0.03), 0.05));
        assert_points(&on_top, Vec3::Y, &[v(0.0, 0.0, 0.03)], 0.0);
        assert!(!on_top.flat[0]);
        let balanced = touch(&ridge, Pose::IDENTITY, &plank, at(0.0, 0.05, 0.1), 0.05)[0];
        for z in [-0.2, 0.4] {
            assert!(balanced.points().iter().any(|p| p.point.distance(v(0.0, 0.0, z)) < 1e-9), "{balanced:?}");
        }
    }
}

#[test]
fn triangles_of_different_materials_keep_their_own_manifolds() {
    let vertices = vec![v(-1.0, 0.0, -1.0), v(1.0, 0.0, -1.0), v(1.0, 0.0, 1.0), v(-1.0, 0.0, 1.0)];
    let floor = solid(ShapeDef::Mesh { vertices, triangles: vec![[0, 1, 2], [0, 2, 3]], materials: vec![7, 9] });
    let found = touch(&cube(0.2), at(0.0, 0.2, 0.0), &floor, Pose::IDENTITY, 0.01);
    let mut tags: Vec<_> = found.iter().map(|manifold| (manifold.pieces, manifold.materials)).collect();
    tags.sort_unstable();
    assert_eq!(tags, [([0, 0], [0, 7]), ([0, 1], [0, 9])]);
    assert!(found.iter().all(|manifold| manifold.normal == Vec3::NEG_Y));
}

/// The manifolds of a body with fixed cubes of half size 0.5 that none of the others hides.
fn unhidden(shape: &Shape, pose: Pose, places: &[Pose]) -> Vec<Manifold> {
    let block = cube(0.5);
    let each =
        |&place: &Pose| touch(&block, place, shape, pose, 0.1).into_iter().map(move |manifold| (manifold, place));
    let found: Vec<_> = places.iter().flat_map(each).collect();
    let all: Vec<_> = found
        .iter()
        .map(|(manifold, pose)| Against {
            manifold,
            fixed: Placed { shape: &block, pose: *pose, sieve: Default::default() },
            side: 0,
        })
        .collect();
    all.iter().filter(|edge| !all.iter().any(|by| is_hidden(edge, by, 1e-4))).map(|kept| *kept.manifold).collect()
}

#[test]
fn flush_cubes_hide_each_others_edges() {
    let places = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|(x, z)| at(x, -0.5, z));
    let mut random = Random(3);
    for (shape, lay) in sliders() {
        for gap in [0.0, -1e-3, 1e-3].repeat(100) {
            let pose = posed(random.vector(0.4, false).with_y(0.1 + gap), lay);
            let kept = unhidden(&shape, pose, &places);
            let is_level = !kept.is_empty() && kept.iter().all(|manifold| manifold.normal.distance(Vec3::Y) < 1e-9);
            assert!(is_level, "{:?} at {pose:?}: {kept:?}", shape.def());
        }
    }
}

#[test]
fn a_floor_hides_neither_a_wall_nor_a_low_step() {
    let tilted = posed(v(-0.145, 0.1 * 2f64.sqrt(), 0.0), Vec3::Z * 0.5 * FRAC_PI_2);
    for (pose, height) in [(at(-0.11, 0.1, 0.0), 0.5), (at(-0.11, 0.1, 0.0), -0.495), (tilted, 0.5)] {
        let kept = unhidden(&cube(0.1), pose, &[at(-0.5, -0.5, 0.0), at(0.5, height, 0.0)]);
        assert_eq!(kept.iter().map(|manifold| manifold.normal).collect::<Vec<_>>(), [Vec3::Y, Vec3::NEG_X]);
    }
}

#[test]
fn a_pole_across_a_ridge_has_points_at_both_of_its_ends() {
    let (slope, mut random) = (0.03, Random(7));
    let ridge = soup(&terrain(0.25, |x, _| -slope * x.abs()));
    for pole in [capsule(0.02, 0.5), cylinder(0.02, 0.5), cuboid(0.02, 0.5, 0.02)] {
        for _ in rounds(20) {
            let (place, heading) = (random.vector(0.2, false).with_y(0.021), Vec3::Y * random.within(-0.6, 0.6));
            let pose = posed(place, heading).then(&posed(Vec3::ZERO, Vec3::Z * FRAC_PI_2));
            let found = touch(&ridge, Pose::IDENTITY, &pole, pose, 0.05);
            for end in [-0.5, 0.5].map(|y| pose.to_world(Vec3::Y * y)) {
                let points = found.iter().flat_map(Manifold::points);
                let nearest = points.min_by(|a, b| a.point.distance(end).total_cmp(&b.point.distance(end))).unwrap();
                assert!(nearest.point.distance(end) < 0.1, "{:?} at {pose:?}: {found:?}", pole.def());
                assert_near(nearest.gap, 0.001 + slope * nearest.point.x.abs(), 1e-4);
            }
        }
    }
}
