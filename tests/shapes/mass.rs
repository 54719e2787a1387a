use crate::models::*;
use crate::support::*;
use carom::math::{Mat3, Pose, Vec2, Vec3};
use carom::shape::{MassProperties, ShapeDef};
use parry3d_f64::mass_properties::MassProperties as Peer;
use parry3d_f64::math::Vector;
use std::f64::consts::PI;

/// The peer keeps principal axes, which it finds to about this accuracy.
const PEER_TOLERANCE: f64 = 1e-7;

fn vector(v: Vec3) -> Vector {
    Vector::from_array(v.to_array())
}

fn from_peer(peer: Peer) -> MassProperties {
    let inertia = Mat3::from_cols_array(&peer.reconstruct_inertia_matrix().to_cols_array());
    MassProperties { mass: peer.mass(), centre: Vec3::from_array(peer.local_com.to_array()), inertia }
}

#[test]
fn ellipsoid_has_its_closed_form() {
    let mass = spatial(ShapeDef::Ellipsoid { radii: Vec3::new(0.5, 0.3, 0.2) }).mass(&|_| 1000.0).unwrap();
    assert_same_mass(mass, centred(40.0 * PI, Vec3::new(0.026, 0.058, 0.068)), 1e-14);
}

#[test]
fn point_has_no_mass_of_its_own() {
    assert_eq!(unit_mass(&spatial(ShapeDef::Point)), centred(0.0, Vec3::ZERO));
}

#[test]
fn primitives_agree_with_parry() {
    let mut random = Random(1);
    for _ in 0..100 {
        let (half_extents, density) = (random.vector(0.01, 3.0), random.range(1.0, 9000.0));
        let (radius, half_height) = (half_extents.x, half_extents.y);
        let end = vector(Vec3::Y * half_height);
        for (def, peer) in [
            (ShapeDef::Sphere { radius }, Peer::from_ball(density, radius)),
            (ShapeDef::Box { half_extents }, Peer::from_cuboid(density, vector(half_extents))),
            (ShapeDef::Capsule { radius, half_height }, Peer::from_capsule(density, -end, end, radius)),
            (ShapeDef::Cylinder { radius, half_height }, Peer::from_cylinder(density, half_height, radius)),
        ] {
            assert_same_mass(spatial(def).mass(&|_| density).unwrap(), from_peer(peer), 1e-12);
        }
    }
}

#[test]
fn hulls_agree_with_parry() {
    let mut random = Random(2);
    for count in 4..100 {
        let (pose, stretch) = (random.pose(), random.vector(0.2, 2.0));
        let points: Vec<_> = random.points(count).iter().map(|&point| pose.to_world(point * stretch)).collect();
        let (vertices, triangles) =
            parry3d_f64::transformation::convex_hull(&points.iter().map(|&p| vector(p)).collect::<Vec<_>>());
        let peer = Peer::from_convex_polyhedron(1.0, &vertices, &triangles);
        assert_same_mass(unit_mass(&spatial(ShapeDef::Hull { points })), from_peer(peer), PEER_TOLERANCE);
    }
}

#[test]
fn compounds_with_a_density_for_each_part_agree_with_parry() {
    let mut random = Random(3);
    for count in 1..30 {
        let boxes: Vec<_> =
            (0..count).map(|_| (random.vector(0.1, 1.0), random.pose(), random.below(4) as u64)).collect();
        let density = |tag: u64| 500.0 + 1000.0 * tag as f64;
        let peer = boxes.iter().map(|&(half, pose, tag)| {
            let rotation = parry3d_f64::math::Rotation::from_array(pose.rotation.to_array());
            Peer::from_cuboid(density(tag), vector(half))
                .transform_by(&parry3d_f64::math::Pose::from_parts(vector(pose.position), rotation))
        });
        let parts = boxes.iter().map(|&(half, pose, tag)| part(cuboid(half), pose, tag)).collect();
        assert_same_mass(
            spatial(ShapeDef::Compound { parts }).mass(&density).unwrap(),
            from_peer(peer.sum()),
            PEER_TOLERANCE,
        );
    }
}

#[test]
fn spoilt_closed_meshes_agree_with_parry_on_the_clean_ones() {
    let mut random = Random(4);
    for _ in 0..30 {
        for model in [torus(8), cup(12), blocks(&[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 1]])] {
            let stretch = random.vector(0.5, 2.0);
            let clean = moved(&model.iter().map(|corners| corners.map(|p| p * stretch)).collect(), &random.pose());
            let ShapeDef::Mesh { vertices, triangles, .. } = mesh_def(&clean, Vec::new()) else { unreachable!() };
            let right =
                from_peer(Peer::from_trimesh(1.0, &vertices.into_iter().map(vector).collect::<Vec<_>>(), &triangles));
            let spoilt = spoilt(&clean, &mut random);
            assert_same_mass(unit_mass(&mesh(&spoilt)), right, PEER_TOLERANCE);
            let rounded = spoilt.iter().map(|corners| corners.map(single_precision)).collect();
            assert_same_mass(unit_mass(&mesh(&rounded)), right, 1e-5);
        }
    }
}

#[test]
fn box_far_from_its_origin_keeps_its_inertia() {
    let (half, far) = (Vec3::new(0.5, 0.25, 1.0), Vec3::splat(1e6));
    let (soup, right) =
        (moved(&box_soup(half), &Pose::at(far)), MassProperties { centre: far, ..unit_mass(&cuboid(half)) });
    assert_same_mass(unit_mass(&mesh(&soup)), right, 1e-9);
    assert_same_mass(unit_mass(&spatial(ShapeDef::Hull { points: soup.concat() })), right, 1e-9);
}

#[test]
fn flat_shapes_have_their_closed_forms() {
    let sizes = Vec3::new(3.0, 2.0, 0.0);
    for (def, area, moment) in [
        (ShapeDef::Sphere { radius: 2.0 }, 4.0 * PI, 2.0),
        (ShapeDef::Box { half_extents: sizes }, 24.0, 13.0 / 3.0),
        (ShapeDef::Ellipsoid { radii: sizes }, 6.0 * PI, 13.0 / 4.0),
    ] {
        assert_same_mass(unit_mass(&planar(def)), centred(area, Vec3::splat(moment)), 1e-14);
    }
}

#[test]
fn stadium_weighs_what_a_fine_polygon_of_it_does() {
    let (radius, half_height) = (0.4, 1.1);
    let cap = (0..=2000).map(|k| circle(f64::from(k) / 4000.0) * radius + Vec2::Y * half_height);
    let polygon = planar(ShapeDef::Polygon { points: cap.clone().chain(cap.map(|point| -point)).collect() });
    assert_same_mass(unit_mass(&planar(ShapeDef::Capsule { radius, half_height })), unit_mass(&polygon), 1e-6);
}

#[test]
fn flat_l_has_its_closed_form_as_a_polygon_and_as_a_compound() {
    // Three unit squares: each has 1/6 about its own centre, and they lie 2/9, 5/9 and 5/9 m² from the whole's.
    let right = MassProperties { centre: Vec3::new(5.0, 5.0, 0.0) / 6.0, ..centred(3.0, Vec3::splat(11.0 / 18.0)) };
    let points = [(0.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0)].map(Vec2::from).to_vec();
    let square =
        |(x, y)| part(planar(ShapeDef::Box { half_extents: Vec3::splat(0.5) }), Pose::at(Vec3::new(x, y, 0.0)), 0);
    let parts = [(0.5, 0.5), (1.5, 0.5), (0.5, 1.5)].map(square).to_vec();
    for def in [ShapeDef::Polygon { points }, ShapeDef::Compound { parts }] {
        assert_same_mass(unit_mass(&planar(def)), right, 1e-14);
    }
}
