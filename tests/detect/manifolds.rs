//! Points of contact between convex shapes.

use crate::kit::*;
use carom::detect::{Manifold, Placed, manifolds_ahead, separation};
use carom::math::{Pose, Vec3};
use carom::shape::ShapeDef;
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};

#[track_caller]
pub fn only(found: Vec<Manifold>) -> Manifold {
    assert_eq!(found.len(), 1, "{found:?}");
    found[0]
}

/// The manifold has these points and no others, each with this gap.
#[track_caller]
pub fn assert_points(manifold: &Manifold, normal: Vec3, points: &[Vec3], gap: f64) {
    assert!(manifold.normal.distance(normal) < 1e-13 && manifold.points().len() == points.len(), "{manifold:?}");
    for right in points {
        let is_it = |p: &carom::detect::ManifoldPoint| p.point.distance(*right) < 1e-9 && (p.gap - gap).abs() < 1e-13;
        assert!(manifold.points().iter().any(is_it), "{right} is not in {manifold:?}");
    }
}

#[test]
fn a_flat_landing_gives_all_four_corners_on_every_floor_in_any_frame() {
    let mut random = Random(1);
    for ((floor, floor_pose), shape) in floors().iter().flat_map(|floor| [(floor, cube(0.1)), (floor, hull_cube(0.1))])
    {
        for gap in [0.0, 1e-10, -1e-10].repeat(20) {
            let frame = random.pose(2.0, false);
            let pose = posed(random.vector(1.0, false).with_y(0.1 + gap), Vec3::Y * random.within(0.0, 3.0));
            let manifold = only(touch(floor, frame.then(floor_pose), &shape, frame.then(&pose), 1e-8));
            let corner = |(x, z)| frame.to_world(pose.to_world(v(x, -0.1 - 0.5 * gap, z)));
            let corners = [(0.1, 0.1), (0.1, -0.1), (-0.1, 0.1), (-0.1, -0.1)].map(corner);
            assert_points(&manifold, frame.rotation * Vec3::Y, &corners, gap);
            assert_eq!(manifold.flat, [true, true]);
        }
    }
}

#[test]
fn a_cylinder_or_capsule_on_its_side_touches_along_a_line_however_it_is_rolled() {
    let mut random = Random(2);
    for (floor, floor_pose) in floors() {
        for shape in [cylinder(0.1, 0.3), capsule(0.1, 0.3)] {
            for _ in 0..40 {
                let lying = posed(random.vector(1.0, false).with_y(0.1), Vec3::X * FRAC_PI_2);
                let pose = lying.then(&posed(Vec3::ZERO, Vec3::Y * random.within(0.0, 6.0)));
                let ends = [-0.3, 0.3].map(|z| pose.position + v(0.0, -0.1, z));
                assert_points(&only(touch(&floor, floor_pose, &shape, pose, 0.02)), Vec3::Y, &ends, 0.0);
            }
        }
    }
}

#[test]
fn a_cylinder_on_its_cap_keeps_one_ring_of_points_as_it_trembles() {
    let (shape, mut random) = (cylinder(0.2, 0.3), Random(3));
    for (floor, floor_pose) in &floors()[..3] {
        let mut ring = || {
            let pose = posed(v(0.0, 0.3, 0.0), random.vector(1e-5, false));
            only(touch(floor, *floor_pose, &shape, pose, 0.02))
        };
        let first = ring();
        assert_near(first.points().iter().map(|p| p.point).sum::<Vec3>().length(), 0.0, 1e-4);
        assert!(first.count == 4 && first.points().iter().all(|p| (p.point.length() - 0.2).abs() < 1e-4));
        let ids =
            |manifold: Manifold| manifold.points().iter().map(|p| p.id).collect::<std::collections::BTreeSet<_>>();
        assert!((0..20).all(|_| ids(ring()) == ids(first)));
    }
}

#[test]
fn trembling_stacked_cubes_keep_their_face_and_their_ids() {
    let (shape, mut random) = (cube(0.5), Random(4));
    for shift in [0.0, 0.5] {
        let mut ids = || {
            let pose = posed(v(shift, 1.0, 0.0) + random.vector(2e-4, false), random.vector(2e-4, false));
            let manifold = only(touch(&shape, Pose::IDENTITY, &shape, pose, 0.05));
            assert_eq!((manifold.normal, manifold.count), (Vec3::Y, 4));
            manifold.points.map(|p| p.id)
        };
        let first = ids();
        assert!((0..200).all(|_| ids() == first));
    }
}

#[test]
fn crossed_edges_touch_at_one_point_and_parallel_ones_at_two() {
    for shape in [cube(0.5), hull_cube(0.5)] {
        let (under, gap) = (posed(Vec3::ZERO, Vec3::Z * FRAC_PI_4), -0.01);
        let height = 0.5 * (SQRT_2 + gap);
        let crossed = only(touch(&shape, under, &shape, posed(v(0.1, 2.0 * height, 0.2), Vec3::X * FRAC_PI_4), 0.0));
        assert_points(&crossed, Vec3::Y, &[v(0.0, height, 0.2)], gap);
        assert_eq!(crossed.flat, [false, false]);
        let lying = posed(v(0.0, 0.5 * SQRT_2 + 0.1, 0.3), Vec3::X * FRAC_PI_2);
        let along = only(touch(&shape, under, &capsule(0.1, 0.5), lying, 1e-8));
        assert_points(&along, Vec3::Y, &[-0.2, 0.5].map(|z| v(0.0, 0.5 * SQRT_2, z)), 0.0);
    }
}

#[test]
fn parallel_capsules_and_cylinders_touch_at_both_ends_of_their_overlap() {
    let shapes = [capsule(0.1, 0.5), cylinder(0.1, 0.5)];
    let across = v(0.6, 0.0, 0.8);
    for (a, b) in shapes.iter().flat_map(|a| shapes.iter().map(move |b| (a, b))) {
        let manifold = only(touch(a, Pose::IDENTITY, b, Pose::at(across * 0.2 + Vec3::Y * 0.3), 1e-8));
        assert_points(&manifold, across, &[-0.2, 0.5].map(|y| (across * 0.1).with_y(y)), 0.0);
    }
}

#[test]
fn a_ball_is_on_a_flat_face_only_within_its_edges() {
    let (ball, block) = (ball(0.1), cube(0.5));
    for shape in [block, hull_cube(0.5), cylinder(0.5, 0.5)] {
        let flat_at = |x: f64| only(touch(&shape, Pose::IDENTITY, &ball, at(x, 0.6, 0.0), 0.01)).flat;
        assert_eq!([0.0, 0.4999, 0.5001].map(flat_at), [[true, false], [true, false], [false, false]]);
    }
    assert_eq!(only(touch(&ball, at(0.0, 0.1, 0.0), &ground(), Pose::IDENTITY, 0.01)).flat, [false, true]);
    assert_eq!(only(touch(&ball, at(0.0, 0.2, 0.0), &ball, Pose::IDENTITY, 0.01)).flat, [false, false]);
}

#[test]
fn every_pair_has_a_manifold_as_deep_as_its_separation() {
    let point = [false, true].map(|planar| carom::shape::Shape::new(&ShapeDef::Point, planar).unwrap());
    for (seed, planar) in rounds(60).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut random = Random(seed);
        for (a, b) in pairs(&random.shapes(0.25, planar)) {
            let mut pose = || if seed % 2 == 0 { random.pose(0.8, planar) } else { random.square_pose(planar) };
            let (a, mut b) = (
                Placed { shape: a, pose: pose(), sieve: Default::default() },
                Placed { shape: b, pose: pose(), sieve: Default::default() },
            );
            // Bring them to a gap such as an impact, a resting body or a speculative contact has.
            let (gap, margin) = [(0.0, 1e-8), (-0.003, 0.05), (0.03, 0.05)][seed as usize / 2 % 3];
            let first = separation(&a, &b, f64::INFINITY).unwrap();
            b.pose.position += first.normal * (gap - first.gap);
            let right = separation(&a, &b, f64::INFINITY).unwrap().gap;
            let found = touch(a.shape, a.pose, b.shape, b.pose, margin);
            let what = || format!("seed {seed}: {right} and {found:?} for {:?} and {:?}", a.shape.def(), b.shape.def());
            let has_thickness = a.shape.size().min(b.shape.size()).is_finite();
            if (right - gap).abs() > 1e-9 || !has_thickness {
                continue;
            }
            let deepest = found.iter().map(|manifold| manifold.deepest().gap).fold(f64::INFINITY, f64::min);
            assert!((deepest - right).abs() <= (0.3 * margin).min(0.003) + 0.1 * gap.abs(), "{}", what());
            for (manifold, p) in found.iter().flat_map(|m| m.points().iter().map(move |p| (m, p))) {
                assert!(p.gap <= margin && (!planar || (manifold.count <= 2 && p.point.z == 0.0)), "{}", what());
                for (placed, sign) in [(&a, -0.5), (&b, 0.5)] {
                    let surface = Pose::at(p.point + manifold.normal * (sign * p.gap));
                    let spot = Placed { shape: &point[usize::from(planar)], pose: surface, sieve: Default::default() };
                    let off = separation(placed, &spot, f64::INFINITY).unwrap().gap;
                    // A point within the slack of both sides of a sharp corner can be several slacks past its tip.
                    assert!(off <= 1e-7 + 0.4 * margin, "a point is {off} off in {}", what());
                }
            }
        }
    }
}

#[test]
fn a_remembered_normal_changes_no_depth_however_stale_it_is() {
    for seed in rounds(40) {
        let mut random = Random(seed);
        let shapes: Vec<_> = random.convex_defs(0.25, false).into_iter().map(solid).collect();
        for (a, b) in pairs(&shapes) {
            let (a, mut b) = (
                Placed { shape: a, pose: random.pose(0.8, false), sieve: Default::default() },
                Placed { shape: b, pose: random.pose(0.8, false), sieve: Default::default() },
            );
            let (first, gap) = (separation(&a, &b, f64::INFINITY).unwrap(), [-0.003, 0.03, 0.2][seed as usize % 3]);
            b.pose.position += first.normal * (gap - first.gap);
            let right = separation(&a, &b, f64::INFINITY).unwrap().gap;
            for staleness in [0.0, 0.02, 0.3, 10.0].into_iter().filter(|_| (right - gap).abs() < 1e-9) {
                let (guess, mut found) = ((first.normal + random.vector(staleness, false)).normalize(), Vec::new());
                let clear = manifolds_ahead(&a, &b, 0.05, (None, Some(guess)), &mut found);
                if gap > 0.05 {
                    assert!(found.is_empty() && (0.05..=gap + 1e-9).contains(&clear.gap), "seed {seed}: {}", clear.gap);
                } else {
                    let deepest = only(found).deepest().gap;
                    assert!((deepest - gap).abs() <= 0.003 + 0.1 * gap.abs(), "seed {seed}: {deepest}, not {gap}");
                }
            }
        }
    }
}
