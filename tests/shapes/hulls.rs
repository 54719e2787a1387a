use crate::support::*;
use carom::math::{Aabb, Pose, Vec3};
use carom::shape::{Edge, Geometry, Polytope, Shape, ShapeDef};
use std::collections::BTreeMap;

fn polytope(shape: &Shape) -> &Polytope {
    let Geometry::Convex(convex) = shape.geometry() else { panic!("not convex") };
    convex.core.polytope().unwrap()
}

/// Builds the hull, checks everything that makes it one, and gives its numbers of vertices, edges and faces.
#[track_caller]
fn checked_hull(points: &[Vec3]) -> [usize; 3] {
    let shape = spatial(ShapeDef::Hull { points: points.to_vec() });
    check(polytope(&shape), points)
}

#[track_caller]
fn check(hull: &Polytope, points: &[Vec3]) -> [usize; 3] {
    let (vertices, edges, faces) = (hull.vertices(), hull.edges(), hull.faces());
    let slack = 4e-6 * Aabb::of_points(points.iter().copied()).size().max_element();
    assert_eq!(vertices.len() + faces.len(), edges.len() + 2, "Euler's formula");
    let ways = |&Edge { vertices: [a, b], faces: [left, right] }: &Edge| [([a, b], left), ([b, a], right)];
    let faces_by_way: BTreeMap<_, _> = edges.iter().flat_map(ways).collect();
    for (index, face) in faces.iter().enumerate() {
        let (corners, at) = (hull.face_vertices(index), |v: u32| vertices[v as usize]);
        assert!(corners.len() >= 3 && (face.normal.length() - 1.0).abs() < 1e-14);
        assert!(face.normal.dot(hull.centre()) < face.offset);
        for k in 0..corners.len() {
            let [a, b, c] = [k, k + 1, k + 2].map(|k| corners[k % corners.len()]);
            assert_eq!(faces_by_way.get(&[a, b]), Some(&(index as u32)), "each side of a face is an edge");
            assert!(
                hull.neighbours(a as usize).contains(&b) && hull.vertex_faces(a as usize).contains(&(index as u32))
            );
            assert!((face.normal.dot(at(a)) - face.offset).abs() <= slack, "a face is flat");
            assert!(
                corners.len() == 3 || (at(b) - at(a)).cross(at(c) - at(b)).dot(face.normal) > 0.0,
                "a face is convex"
            );
        }
    }
    let mut random = Random(1);
    let normals = faces.iter().step_by(faces.len().div_ceil(100)).map(|face| (face.normal, face.offset));
    for (normal, offset) in normals {
        assert!(points.iter().all(|&point| normal.dot(point) <= offset + slack), "every point is inside");
        // Directions a hair off a face's normal are where a climb could stall.
        for direction in [random.direction(), normal + random.direction() * 1e-4, -normal] {
            let most = |points: &[Vec3]| points.iter().map(|point| point.dot(direction)).fold(f64::MIN, f64::max);
            assert!(most(vertices) >= most(points) - slack, "no corner is lost");
            for found in [hull.support(direction), hull.support_from(random.below(vertices.len()), direction)] {
                assert!(vertices[found].dot(direction) >= most(vertices) - 1e-3 * slack, "the support is the farthest");
            }
        }
    }
    [vertices.len(), edges.len(), faces.len()]
}

fn lattice(side: usize) -> Vec<Vec3> {
    (0..side * side * side)
        .map(|k| Vec3::from_array([k % side, k / side % side, k / side / side].map(|x| x as f64)))
        .collect()
}

fn prism(sides: usize) -> Vec<Vec3> {
    (0..sides).flat_map(|k| [-1.0, 1.0].map(|z| circle(k as f64 / sides as f64).extend(z))).collect()
}

#[test]
fn box_has_its_faces_and_vertices_in_the_documented_order() {
    let half = Vec3::new(1.0, 2.0, 3.0);
    let shape = cuboid(half);
    let hull = polytope(&shape);
    assert_eq!(check(hull, hull.vertices()), [8, 12, 6]);
    for axis in 0..3 {
        assert_eq!(
            (hull.faces()[2 * axis].normal, hull.faces()[2 * axis + 1].normal),
            (Vec3::AXES[axis], -Vec3::AXES[axis])
        );
        assert_eq!(hull.vertices()[1 << axis], 2.0 * half * Vec3::AXES[axis] - half);
    }
}

#[test]
fn random_clouds_of_any_size_and_aspect_give_valid_hulls() {
    let mut random = Random(2);
    for trial in 0..600 {
        let stretch =
            Vec3::from_array([0; 3].map(|_| [1.0, 1.0, 1e-2, 1e-4][random.below(4)])) * [1.0, 1e3, 1e7][trial % 3];
        let (pose, count) = (random.pose(), 8 + random.below(200));
        checked_hull(&random.points(count).iter().map(|&point| pose.to_world(point * stretch)).collect::<Vec<_>>());
    }
}

#[test]
fn repeated_collinear_and_coplanar_points_of_a_cube_give_six_faces() {
    let mut random = Random(3);
    assert_eq!(checked_hull(&[lattice(7), lattice(7)].concat()), [8, 12, 6]);
    for _ in 0..200 {
        let pose = random.pose();
        let turned: Vec<_> = lattice(2 + random.below(6)).iter().map(|&point| pose.to_world(point)).collect();
        assert_eq!(checked_hull(&turned), [8, 12, 6]);
        assert_eq!(checked_hull(&turned.into_iter().map(single_precision).collect::<Vec<_>>()), [8, 12, 6]);
    }
}

#[test]
fn noise_of_any_size_on_flat_faces_gives_valid_hulls() {
    let mut random = Random(4);
    for trial in 0..600 {
        let (noise, pose) = ([1e-12, 1e-7, 3e-7, 1e-6, 3e-6, 1e-5][trial % 6], random.pose());
        let points = if trial % 12 < 6 { lattice(3 + random.below(4)) } else { prism(3 + random.below(100)) };
        checked_hull(&points.iter().map(|&p| pose.to_world(p) + random.vector(-noise, noise)).collect::<Vec<_>>());
    }
}

#[test]
fn random_points_of_a_lattice_give_valid_hulls() {
    let mut random = Random(5);
    for _ in 0..1000 {
        let (all, count) = (lattice(3 + random.below(4)), 4 + random.below(40));
        let points: Vec<_> = (0..count).map(|_| all[random.below(all.len())]).collect();
        match Shape::new(&ShapeDef::Hull { points: points.clone() }, false) {
            Ok(shape) => _ = check(polytope(&shape), &points),
            Err(_) => {
                let ways = || points.iter().map(|&point| point - points[0]);
                assert!(ways().all(|a| ways().all(|b| ways().all(|c| a.cross(b).dot(c) == 0.0))));
            }
        }
    }
}

#[test]
fn prism_in_single_precision_keeps_its_caps_and_sides_whole() {
    let mut random = Random(6);
    for sides in [3, 5, 16, 64, 500] {
        let pose = Pose { position: Vec3::ZERO, ..random.pose() };
        let points: Vec<_> = prism(sides).iter().map(|&point| single_precision(pose.to_world(point))).collect();
        assert_eq!(checked_hull(&points), [2 * sides, 3 * sides, sides + 2]);
    }
}

#[test]
fn most_points_allowed_on_a_sphere_give_a_valid_hull() {
    let mut random = Random(7);
    let [vertices, ..] = checked_hull(&(0..65_536).map(|_| random.direction()).collect::<Vec<_>>());
    assert!(vertices > 65_000);
}

#[test]
fn most_points_allowed_on_a_cylinder_or_a_cone_give_a_valid_hull() {
    let pose = Random(8).pose();
    let cone: Vec<_> = (0..65_535).map(|k| circle(f64::from(k) / 65_535.0).extend(0.0)).chain([Vec3::Z]).collect();
    for points in [prism(32_768), cone] {
        checked_hull(&points);
        checked_hull(&points.iter().map(|&point| pose.to_world(point)).collect::<Vec<_>>());
    }
}

#[test]
fn size_of_a_hull_is_half_its_thickness() {
    let pose = Random(9).pose();
    let points = lattice(2).iter().map(|&point| pose.to_world(point * Vec3::new(3.0, 0.01, 1.0))).collect();
    assert_near(spatial(ShapeDef::Hull { points }).size(), 0.005, 1e-8);
}

#[test]
fn points_without_volume_are_refused_by_name() {
    let mut random = Random(10);
    let (cloud, pose) = (random.points(1000), random.pose());
    for (squash, cause) in
        [(Vec3::new(1.0, 1.0, 0.0), "coplanar"), (Vec3::X, "collinear"), (Vec3::ZERO, "all the same")]
    {
        for pose in [Pose::IDENTITY, pose] {
            let points = cloud.iter().map(|&point| pose.to_world(point * squash)).collect();
            let message = Shape::new(&ShapeDef::Hull { points }, false).unwrap_err().message;
            assert!(message.contains(cause), "{message}");
        }
    }
    let points = cloud.iter().map(|&point| point * 1e-23).collect();
    assert!(Shape::new(&ShapeDef::Hull { points }, false).unwrap_err().message.contains("under the limit"));
}
