use crate::models::*;
use crate::support::*;
use carom::math::{Aabb, Pose, Vec3};
use carom::shape::{Geometry, ShapeDef};

#[test]
fn nested_parts_are_placed_by_both_poses_and_keep_their_own_materials() {
    let mut random = Random(1);
    let (inner, outer) = ([random.pose(), random.pose()], random.pose());
    let parts =
        vec![part(cuboid(Vec3::ONE), inner[0], 5), part(spatial(ShapeDef::Sphere { radius: 0.1 }), inner[1], 0)];
    let shape = spatial(ShapeDef::Compound { parts: vec![part(spatial(ShapeDef::Compound { parts }), outer, 3)] });
    let Geometry::Compound(compound) = shape.geometry() else { panic!("not a compound") };
    for ((found, pose), material) in compound.parts().iter().zip(inner).zip([5, 3]) {
        assert!(found.pose.to_world(Vec3::ONE).distance(outer.to_world(pose.to_world(Vec3::ONE))) < 1e-12);
        assert_eq!(found.material, material);
    }
    assert_eq!((compound.parts().len(), shape.materials(), shape.is_faceted()), (2, &[3, 5][..], false));
    // Each part's size counts by the square of its bounding radius.
    assert!((shape.size() - (1.0 * 3.0 + 0.1 * 0.01) / 3.01).abs() < 1e-12);
    assert_near(shape.mass(&|tag| tag as f64).unwrap().mass, 8.0 * 5.0 + 0.004 * std::f64::consts::PI, 1e-14);
}

#[test]
fn closed_mesh_as_a_part_has_its_true_mass_and_its_hollow() {
    let shape = spatial(ShapeDef::Compound { parts: vec![part(mesh(&torus(12)), Pose::IDENTITY, 0)] });
    assert_same_mass(unit_mass(&shape), unit_mass(&mesh(&torus(12))), 1e-12);
    assert_eq!(
        (pieces_holding(&shape, Vec3::ZERO, 0.0), pieces_holding(&shape, Vec3::new(0.9, 0.03, 0.2), 0.0)),
        (0, 1)
    );
}

#[test]
fn triangles_of_turned_boxes_face_outward_and_enclose_their_volume() {
    let mut random = Random(2);
    let parts = (1..4).map(|tag| part(cuboid(Vec3::new(1.0, 2.0, 0.5)), random.pose(), tag)).collect();
    let mut volumes = [0.0; 3];
    for triangle in triangles(&spatial(ShapeDef::Compound { parts }), &Aabb::EVERYTHING) {
        let [a, b, c] = triangle.corners;
        assert!((b - a).cross(c - a).normalize().distance(triangle.normal) < 1e-12);
        volumes[triangle.material as usize - 1] += a.dot(b.cross(c)) / 6.0;
    }
    volumes.into_iter().for_each(|volume| assert_near(volume, 8.0, 1e-12));
}
