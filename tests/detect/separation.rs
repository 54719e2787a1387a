//! Distances and depths.

use crate::kit::*;
use carom::detect::{Placed, Separation, separation};
use carom::math::{Pose, Vec3};
use carom::shape::{Geometry, Shape, ShapeDef};
use parry3d_f64::{math as peer, query, shape::SharedShape};

fn between(a: &Shape, pose_a: Pose, b: &Shape, pose_b: Pose) -> Separation {
    separation(
        &Placed { shape: a, pose: pose_a, sieve: Default::default() },
        &Placed { shape: b, pose: pose_b, sieve: Default::default() },
        f64::INFINITY,
    )
    .unwrap()
}

fn peer_shape(def: &ShapeDef) -> Option<SharedShape> {
    let vector = |p: &Vec3| peer::Vector::from_array(p.to_array());
    match def {
        ShapeDef::Sphere { radius } => Some(SharedShape::ball(*radius)),
        ShapeDef::Capsule { radius, half_height } => Some(SharedShape::capsule_y(*half_height, *radius)),
        ShapeDef::Cylinder { radius, half_height } => Some(SharedShape::cylinder(*half_height, *radius)),
        ShapeDef::Box { half_extents: half } => Some(SharedShape::cuboid(half.x, half.y, half.z)),
        ShapeDef::Hull { points } => SharedShape::convex_hull(&points.iter().map(vector).collect::<Vec<_>>()),
        _ => None,
    }
}

fn peer_pose(pose: Pose) -> peer::Pose {
    let rotation = peer::Rotation::from_array(pose.rotation.to_array());
    peer::Pose::from_parts(peer::Vector::from_array(pose.position.to_array()), rotation)
}

#[test]
fn distances_and_depths_agree_with_parry() {
    let mut overlaps = 0;
    for seed in rounds(30) {
        let mut random = Random(seed);
        let defs = random.convex_defs(0.25, false);
        let shapes: Vec<_> = defs.iter().filter_map(|def| Some((solid(def.clone()), peer_shape(def)?))).collect();
        for ((a, peer_a), (b, peer_b)) in shapes.iter().flat_map(|a| shapes.iter().map(move |b| (a, b))) {
            let (p, q) = (random.pose(0.6, false), random.pose(0.6, false));
            let right = query::contact(&peer_pose(p), &**peer_a, &peer_pose(q), &**peer_b, 10.0).unwrap().unwrap().dist;
            let Separation { gap: found, on_a, on_b, .. } = between(a, p, b, q);
            for (shape, pose, point) in [(peer_a, p, on_a), (peer_b, q, on_b)] {
                assert!(
                    shape.distance_to_point(&peer_pose(pose), peer::Vector::from_array(point.to_array()), true) < 1e-6,
                    "seed {seed}"
                );
            }
            // The peer's search stops early on curved shapes.
            let is_curved = !(a.is_faceted() && b.is_faceted());
            let tolerance = if is_curved { 1e-3 } else { 1e-7 };
            assert!(
                (found - right).abs() < tolerance,
                "seed {seed}: {found} and {right} for {:?} and {:?}",
                a.def(),
                b.def()
            );
            overlaps += usize::from(right < 0.0);
        }
    }
    assert!(overlaps > 200);
}

/// The gap on an axis, from the support functions alone.
fn gap_along(a: &Shape, p: Pose, b: &Shape, q: Pose, normal: Vec3) -> f64 {
    let height = |shape: &Shape, pose: Pose, direction: Vec3| {
        let Geometry::Convex(convex) = shape.geometry() else { unreachable!() };
        pose.to_world(convex.support(pose.rotation.conjugate() * direction)).dot(direction)
    };
    -height(a, p, normal) - height(b, q, -normal)
}

#[test]
fn no_axis_parts_convex_shapes_better_than_the_normal_and_the_points_lie_on_them() {
    for (seed, planar) in rounds(60).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut random = Random(seed);
        let mut defs = random.convex_defs(0.25, planar);
        defs.extend([ShapeDef::Point, ShapeDef::Box { half_extents: Vec3::splat(0.25) }]);
        let shapes: Vec<_> = defs.iter().map(|def| Shape::new(def, planar).unwrap()).collect();
        let point = Shape::new(&ShapeDef::Point, planar).unwrap();
        for (a, b) in pairs(&shapes) {
            let mut pose = || if seed % 2 == 0 { random.pose(0.6, planar) } else { random.square_pose(planar) };
            let (p, q) = (pose(), pose());
            let found = between(a, p, b, q);
            let what = || format!("seed {seed}: {found:?} for {:?} at {p:?} and {:?} at {q:?}", a.def(), b.def());
            assert!((found.normal.length() - 1.0).abs() < 1e-12 && (!planar || found.normal.z == 0.0), "{}", what());
            assert!((gap_along(a, p, b, q, found.normal) - found.gap).abs() < 1e-11, "{}", what());
            // Deep in a curved shape many axes are nearly as good, and the search settles for one of them.
            let is_curved = [a, b]
                .iter()
                .any(|shape| matches!(shape.def(), ShapeDef::Cylinder { .. } | ShapeDef::Ellipsoid { .. }));
            let share = if found.gap > -0.1 { 1e-5 } else { 0.02 };
            let tolerance = 1e-9 + if is_curved { share * (-found.gap).max(0.0) } else { 0.0 };
            for spread in [1e-6, 1e-4, 1e-2, 1.0, 10.0].repeat(4) {
                let other = (found.normal + random.vector(spread, planar)).normalize();
                assert!(gap_along(a, p, b, q, other) < found.gap + tolerance, "{other} beats {}", what());
            }
            for (shape, pose, witness) in [(a, p, found.on_a), (b, q, found.on_b)] {
                let off = between(shape, pose, &point, Pose::at(witness)).gap;
                assert!(off.abs() < 1e-5 + 10.0 * tolerance, "a point is {off} off in {}", what());
            }
        }
    }
}

#[test]
fn a_point_on_an_ellipsoids_normal_is_that_far_from_it() {
    let (radii, mut random) = (v(0.5, 0.3, 0.2), Random(1));
    let (ellipsoid, probe) = (solid(ShapeDef::Ellipsoid { radii }), ball(0.1));
    for distance in [-0.02, 0.0, 1e-9, 0.1, 3.0].repeat(40) {
        let (unit, pose) = (random.vector(1.0, false).normalize(), random.pose(1.0, false));
        let (surface, normal) = (pose.to_world(unit * radii), pose.rotation * (unit / radii).normalize());
        let found = between(&ellipsoid, pose, &probe, Pose::at(surface + normal * distance));
        assert_near(found.gap, distance - 0.1, 1e-13);
        assert_near(found.normal.distance(normal) + found.on_a.distance(surface), 0.0, 1e-11);
    }
}

#[test]
fn shapes_with_one_centre_get_a_valid_normal() {
    for planar in [false, true] {
        let mut shapes = Random(3).shapes(0.2, planar);
        shapes.insert(0, Shape::new(&ShapeDef::Point, planar).unwrap());
        for (a, b) in pairs(&shapes) {
            let mut normals = vec![between(a, Pose::IDENTITY, b, Pose::IDENTITY).normal];
            normals.extend(touch(a, Pose::IDENTITY, b, Pose::IDENTITY, 1.0).iter().map(|manifold| manifold.normal));
            assert!(normals.len() > 1, "{:?} and {:?}", a.def(), b.def());
            assert!(normals.iter().all(|n| (n.length() - 1.0).abs() < 1e-12 && (!planar || n.z == 0.0)));
        }
    }
}

#[test]
fn a_gap_past_the_limit_and_two_planes_give_nothing() {
    let (cube, floor, ground) = (cube(0.5), messy_floor(), ground());
    let above = Placed { shape: &cube, pose: at(0.1, 2.5, 0.2), sieve: Default::default() };
    let [floor, ground] =
        [&floor, &ground].map(|shape| Placed { shape, pose: Pose::IDENTITY, sieve: Default::default() });
    assert_near(separation(&floor, &above, 2.1).unwrap().gap, 2.0, 1e-14);
    assert_eq!(separation(&floor, &above, 1.9), None);
    assert_eq!(separation(&ground, &ground, f64::INFINITY), None);
    assert!(touch(ground.shape, ground.pose, ground.shape, ground.pose, 1.0).is_empty());
}
