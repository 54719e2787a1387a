//! Bad definitions.

use crate::models::*;
use crate::support::*;
use carom::limits::{MAX_HULL_POINTS, MAX_NESTING, MAX_PARTS};
use carom::math::{Pose, Quat, Vec2, Vec3};
use carom::shape::{Shape, ShapeDef, ShapeDef::*};

#[track_caller]
fn refused(def: ShapeDef, planar: bool, cause: &str) {
    let message = Shape::new(&def, planar).map(drop).unwrap_err().message;
    assert!(message.contains(cause), "\"{message}\" should say \"{cause}\"");
}

fn field(columns: u32, rows: u32, spacing: f64, heights: Vec<f64>, materials: Vec<u64>) -> ShapeDef {
    HeightField { columns, rows, spacing: Vec2::splat(spacing), heights, materials }
}

#[test]
fn bad_sizes_are_refused_by_name() {
    let causes = [
        (f64::NAN, "NaN"),
        (f64::INFINITY, "infinite"),
        (-1.0, "negative"),
        (0.0, "zero"),
        (1e-23, "under the limit"),
        (1e30, "past the limit"),
    ];
    for (bad, cause) in causes {
        for (def, name) in [
            (Sphere { radius: bad }, "radius"),
            (Box { half_extents: Vec3::ONE.with_z(bad) }, "half_extents"),
            (Capsule { radius: bad, half_height: 1.0 }, "radius"),
            (Cylinder { radius: 1.0, half_height: bad }, "half_height"),
            (Ellipsoid { radii: Vec3::ONE.with_y(bad) }, "radii"),
            (field(2, 2, bad, vec![0.0; 4], vec![]), "spacing"),
        ] {
            refused(def.clone(), false, name);
            refused(def, false, cause);
        }
    }
    refused(Capsule { radius: 1.0, half_height: -1.0 }, false, "half_height");
    refused(Plane { normal: Vec3::ZERO, offset: 0.0 }, false, "normal");
    refused(Plane { normal: Vec3::Y, offset: f64::NAN }, false, "offset");
}

#[test]
fn bad_coordinates_are_refused_by_index() {
    for bad in [f64::NAN, f64::NEG_INFINITY, 1e300] {
        let points = vec![Vec3::ZERO, Vec3::X, Vec3::Y.with_x(bad), Vec3::Z];
        let flat: Vec<_> = points.iter().map(|point| point.truncate()).collect();
        refused(Hull { points: points.clone() }, false, "points[2]");
        refused(Mesh { vertices: points, triangles: vec![[0, 1, 3]], materials: vec![] }, false, "vertices[2]");
        refused(field(2, 2, 1.0, vec![0.0, 0.0, bad, 0.0], vec![]), false, "heights[2]");
        refused(Polygon { points: flat.clone() }, true, "points[2]");
        refused(Chain { points: flat, closed: false }, true, "points[2]");
    }
}

#[test]
fn bad_counts_and_indices_are_refused() {
    refused(Hull { points: vec![] }, false, "at least 4");
    refused(Hull { points: vec![Vec3::ZERO; MAX_HULL_POINTS + 1] }, false, "past the limit");
    refused(
        Mesh { vertices: Vec3::AXES.to_vec(), triangles: vec![[0, 1, 3]], materials: vec![] },
        false,
        "out of range",
    );
    refused(mesh_def(&vec![Vec3::AXES], vec![1, 2]), false, "materials");
    refused(mesh_def(&vec![], vec![]), false, "at least one triangle");
    refused(mesh_def(&vec![[Vec3::X; 3]], vec![]), false, "at least one triangle");
    refused(field(1, 4, 1.0, vec![0.0; 4], vec![]), false, "at least 2");
    refused(field(2, 3, 1.0, vec![0.0; 4], vec![]), false, "samples");
    refused(field(2, 2, 1.0, vec![0.0; 4], vec![1, 2]), false, "materials");
    refused(field(u32::MAX, u32::MAX, 1.0, vec![], vec![]), false, "past the limit");
    refused(Polygon { points: vec![Vec2::X, Vec2::Y] }, true, "at least 3");
    refused(Polygon { points: vec![Vec2::ZERO; MAX_PARTS + 1] }, true, "past the limit");
    for scale in [Vec2::X, Vec2::ZERO, Vec2::splat(1e-23)] {
        refused(
            Polygon { points: [Vec2::ZERO, Vec2::X, Vec2::Y].map(|point| point * scale).to_vec() },
            true,
            "needs area",
        );
    }
    for count in 0..3 {
        refused(Chain { points: vec![Vec2::X; count], closed: true }, true, "2 distinct");
    }
}

#[test]
fn shapes_of_the_wrong_dimension_are_refused() {
    refused(Cylinder { radius: 1.0, half_height: 1.0 }, true, "planar");
    refused(Hull { points: Random(1).points(9) }, true, "planar");
    refused(mesh_def(&vec![Vec3::AXES], vec![]), true, "planar");
    refused(field(2, 2, 1.0, vec![0.0; 4], vec![]), true, "planar");
    refused(Plane { normal: Vec3::ONE, offset: 0.0 }, true, "planar");
    refused(Polygon { points: vec![Vec2::ZERO, Vec2::X, Vec2::Y] }, false, "planar");
    refused(Chain { points: vec![Vec2::X, Vec2::Y], closed: false }, false, "planar");
    refused(Compound { parts: vec![part(cuboid(Vec3::ONE), Pose::IDENTITY, 0)] }, true, "planar");
    for pose in [Pose::at(Vec3::Z), Pose { position: Vec3::ZERO, rotation: Quat::from_rotation_x(0.1) }] {
        refused(Compound { parts: vec![part(planar(Sphere { radius: 1.0 }), pose, 0)] }, true, "planar");
    }
}

#[test]
fn bad_parts_are_refused_by_index() {
    let ball = || spatial(Sphere { radius: 1.0 });
    for (shape, pose, cause) in [
        (spatial(Point), Pose::IDENTITY, "part 1: a point"),
        (spatial(Plane { normal: Vec3::Y, offset: 0.0 }), Pose::IDENTITY, "part 1: a plane"),
        (mesh(&vec![Vec3::AXES]), Pose::IDENTITY, "part 1: the mesh is flat"),
        (ball(), Pose::at(Vec3::NAN), "part 1: position"),
        (ball(), Pose { position: Vec3::ZERO, rotation: Quat::from_array([0.0; 4]) }, "part 1: rotation"),
    ] {
        refused(Compound { parts: vec![part(ball(), Pose::IDENTITY, 0), part(shape, pose, 0)] }, false, cause);
    }
    refused(Compound { parts: vec![] }, false, "at least one");
}

#[test]
fn compounds_cannot_multiply_or_nest_without_end() {
    let of = |shape: Shape, count: usize| Compound { parts: vec![part(shape, Pose::IDENTITY, 0); count] };
    refused(of(cuboid(Vec3::ONE), MAX_PARTS + 1), false, "number of parts");
    refused(of(spatial(of(cuboid(Vec3::ONE), MAX_PARTS)), MAX_PARTS), false, "convex pieces");
    let deepest = (0..MAX_NESTING).fold(cuboid(Vec3::ONE), |shape, _| spatial(of(shape, 1)));
    refused(of(deepest, 1), false, "depth");
}
