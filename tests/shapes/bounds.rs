//! Support points, boxes, spheres and sizes.

use crate::models::*;
use crate::support::*;
use carom::math::tolerance::LEAST_SIZE;
use carom::math::{Aabb, Pose, Vec2, Vec3};
use carom::shape::{Geometry, Plane, Shape, ShapeDef};

/// The farthest point of any piece.
fn support(shape: &Shape, pose: &Pose, direction: Vec3) -> Vec3 {
    let mut points = Vec::new();
    shape.pieces(&Aabb::EVERYTHING, &mut |piece| {
        let pose = pose.then(&piece.pose);
        points.push(pose.to_world(piece.convex.support(pose.rotation.conjugate() * direction)));
    });
    points.into_iter().max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction))).unwrap()
}

const SIZES: Vec3 = Vec3::new(0.5, 0.3, 0.2);

/// How far a shape reaches along a unit direction.
type Reach = fn(Vec3) -> f64;

/// Each with its size.
fn primitives() -> Vec<(Shape, f64, Reach)> {
    let (radius, half_height) = (0.4, 0.25);
    vec![
        (spatial(ShapeDef::Point), LEAST_SIZE, |_| 0.0),
        (spatial(ShapeDef::Sphere { radius }), 0.4, |_| 0.4),
        (cuboid(SIZES), 0.2, |d| d.abs().dot(SIZES)),
        (spatial(ShapeDef::Capsule { radius, half_height }), 0.4, |d| 0.4 + 0.25 * d.y.abs()),
        (spatial(ShapeDef::Cylinder { radius, half_height }), 0.25, |d| {
            0.4 * d.with_y(0.0).length() + 0.25 * d.y.abs()
        }),
        (spatial(ShapeDef::Ellipsoid { radii: SIZES }), 0.2, |d| (d * SIZES).length()),
        (planar(ShapeDef::Box { half_extents: SIZES }), 0.3, |d| d.abs().dot(SIZES.with_z(0.0))),
        (planar(ShapeDef::Ellipsoid { radii: SIZES }), 0.3, |d| (d * SIZES.with_z(0.0)).length()),
    ]
}

#[test]
fn primitives_reach_as_far_as_their_closed_forms() {
    let mut random = Random(1);
    for (shape, size, reach) in primitives() {
        assert_eq!(shape.size(), size);
        for direction in (0..200).map(|_| random.direction()).chain(Vec3::AXES) {
            assert_near(support(&shape, &Pose::IDENTITY, direction * 7.0).dot(direction), reach(direction), 1e-14);
        }
        assert!(support(&shape, &Pose::IDENTITY, Vec3::ZERO).is_finite());
    }
}

#[test]
fn bounds_hold_every_shape_and_are_tight_on_convex_ones() {
    let mut random = Random(2);
    let mut shapes: Vec<_> = primitives().into_iter().map(|primitive| primitive.0).collect();
    for count in [5, 300] {
        shapes.push(spatial(ShapeDef::Hull { points: (0..count).map(|_| random.direction() + 1.0).collect() }));
        let parts = (0..count).map(|_| part(cuboid(SIZES), random.pose(), 0)).collect();
        shapes.push(spatial(ShapeDef::Compound { parts }));
    }
    shapes
        .extend([mesh(&cup(8)), planar(ShapeDef::Chain { points: vec![Vec2::X, Vec2::Y, Vec2::ONE], closed: false })]);
    for shape in &shapes {
        for _ in 0..50 {
            let (pose, centre) = (random.pose(), random.vector(-1.0, 1.0));
            let tips = Vec3::AXES.iter().flat_map(|&axis| [axis, -axis]).map(|axis| support(shape, &pose, axis));
            let (least, bounds) = (Aabb::of_points(tips), shape.bounds(&pose));
            assert!(bounds.padded(1e-12).contains(&least));
            if matches!(shape.geometry(), Geometry::Convex(_)) && !shape.is_planar() {
                assert!(least.padded(1e-12).contains(&bounds));
            }
            for direction in [-centre, random.direction()] {
                assert!(
                    support(shape, &Pose::IDENTITY, direction).distance(centre) <= shape.radius_about(centre) + 1e-12
                );
            }
        }
    }
}

#[test]
fn plane_with_a_long_normal_is_the_same_half_space() {
    let shape = spatial(ShapeDef::Plane { normal: Vec3::Y * 4.0, offset: 2.0 });
    assert!(matches!(shape.geometry(), Geometry::Plane(plane) if *plane == Plane { normal: Vec3::Y, offset: 0.5 }));
    assert_eq!((shape.bounds(&Pose::IDENTITY), shape.radius_about(Vec3::ZERO)), (Aabb::EVERYTHING, f64::INFINITY));
}
