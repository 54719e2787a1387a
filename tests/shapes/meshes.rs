use crate::models::*;
use crate::support::*;
use carom::math::{Aabb, Vec2, Vec3};
use carom::shape::ShapeDef;

#[test]
fn repeats_and_triangles_without_area_are_dropped_and_the_rest_keep_their_indices() {
    let (a, b, c, d) = (Vec3::ZERO, Vec3::X, Vec3::Z, Vec3::ONE);
    let soup = vec![[a, a, b], [a, b, c], [c, b, -a], [a, d * 0.3, d], [b, c, d], [b, c, a]];
    let found = triangles(&spatial(mesh_def(&soup, (10..16).collect())), &Aabb::EVERYTHING);
    assert_eq!(
        found.iter().map(|t| (t.id, t.material, t.corners)).collect::<Vec<_>>(),
        [(1, 11, soup[1]), (4, 14, soup[4])]
    );
}

#[test]
fn every_reference_triangle_is_kept_unmoved_with_a_true_normal() {
    let lines = include_str!("../data/ball_triangle.jsonl").lines();
    let read =
        |line| serde_json::from_value(serde_json::from_str::<serde_json::Value>(line).unwrap()["triangle"].take());
    let sliver = [[0.0; 3], [5.2, 0.0, 0.0], [2.0, 1e-9, 1e-9]];
    for corners in lines.map(|line| read(line).unwrap()).chain([sliver]) {
        let corners @ [a, b, c] = corners.map(Vec3::from_array);
        let [found] = triangles(&mesh(&vec![corners]), &Aabb::EVERYTHING)[..] else {
            panic!("{corners:?} was dropped")
        };
        assert_eq!(found.corners, corners);
        assert!(found.normal.dot(b - a).abs().max(found.normal.dot(c - a).abs()) < 1e-9);
        assert_near(found.normal.dot((b - a).cross(c - a).normalize()), 1.0, 1e-12);
    }
}

#[test]
fn height_field_lies_on_its_samples_and_faces_up() {
    let (spacing, height) = (Vec2::new(0.5, 2.0), |x: f64, z: f64| x * x - 0.3 * z);
    let heights =
        (0..3).flat_map(|row| (0..5).map(move |column| height(f64::from(column) * 0.5, f64::from(row) * 2.0)));
    let shape = spatial(ShapeDef::HeightField {
        columns: 5,
        rows: 3,
        spacing,
        heights: heights.collect(),
        materials: (0..8).collect(),
    });
    let mut covered = 0.0;
    for triangle in triangles(&shape, &Aabb::EVERYTHING) {
        let [a, b, c] = triangle.corners;
        let middle = (a + b + c) / 3.0;
        assert!(triangle.normal.y > 0.0 && triangle.corners.iter().all(|p| p.y == height(p.x, p.z)));
        assert_eq!(triangle.material, (middle.z / 2.0) as u64 * 4 + (middle.x / 0.5) as u64);
        covered += (b - a).cross(c - a).y / 2.0;
    }
    assert_eq!(covered, 2.0 * 4.0);
    assert_eq!(shape.materials(), [1, 2, 3, 4, 5, 6, 7]);
}
