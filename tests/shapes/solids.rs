//! Meshes as dynamic bodies.

use crate::models::*;
use crate::support::*;
use carom::math::{Aabb, Pose, Vec2, Vec3};
use carom::shape::{Geometry, Shape, ShapeDef};

fn grid(size: [i32; 3], keep: impl Fn([i32; 3]) -> bool) -> Vec<[i32; 3]> {
    let all = (0..size[0]).flat_map(|x| (0..size[1]).flat_map(move |y| (0..size[2]).map(move |z| [x, y, z])));
    all.filter(|&cell| keep(cell)).collect()
}

#[test]
fn convex_mesh_becomes_one_hull() {
    let ball: Vec<_> = (0..=24).map(|k| circle(f64::from(k) / 48.0 - 0.25)).collect();
    for soup in [box_soup(Vec3::new(1.0, 0.01, 3.0)), turned(&ball, 48)] {
        let shape = mesh(&spoilt(&moved(&soup, &Random(1).pose()), &mut Random(2)));
        assert!(matches!(shape.solid().geometry(), Geometry::Convex(_)));
        assert_eq!(unit_mass(shape.solid()), unit_mass(&shape));
    }
}

#[test]
fn blocky_shapes_are_covered_exactly_by_few_hulls() {
    let mut random = Random(3);
    let ell = grid([2, 2, 1], |[x, y, _]| x == 0 || y == 0);
    let table = grid([5, 4, 4], |[x, y, z]| y == 3 || (x % 4 == 0 && z % 3 == 0));
    let crate_ = grid([5, 4, 5], |[x, y, z]| y == 0 || x % 4 == 0 || z % 4 == 0);
    let sealed = grid([4; 3], |cell| cell.iter().any(|x| x % 3 == 0));
    for (cells, fewest) in [(ell, 2), (table, 5), (crate_, 5), (sealed, 6)] {
        for pose in [Pose::IDENTITY, random.pose(), random.pose()] {
            let shape = mesh(&spoilt(&moved(&blocks(&cells), &pose), &mut random));
            assert_near(unit_mass(&shape).mass, cells.len() as f64, 1e-9);
            for _ in 0..3000 {
                let point = random.vector(0.0, 5.0);
                let inside = cells.contains(&point.to_array().map(|x| x as i32));
                assert_eq!(
                    pieces_holding(shape.solid(), pose.to_world(point), 0.0),
                    usize::from(inside),
                    "{fewest} {point}"
                );
            }
            assert!(piece_count(shape.solid()) <= 2 * fewest, "{} for {fewest}", piece_count(shape.solid()));
        }
    }
}

#[test]
fn random_blocks_are_covered_whole() {
    let mut random = Random(4);
    for _ in 0..10 {
        // A walk that never turns back, so that no two cubes meet at an edge alone.
        let mut cells = vec![[0; 3]];
        for _ in 0..40 {
            let mut next = cells[cells.len() - 1];
            next[random.below(3)] += 1;
            cells.push(next);
        }
        let pose = random.pose();
        let shape = mesh(&moved(&blocks(&cells), &pose));
        assert!(piece_count(shape.solid()) <= 64);
        for cell in cells.iter().cycle().take(2000) {
            let point = Vec3::from_array(cell.map(f64::from)) + random.vector(0.0, 1.0);
            assert!(pieces_holding(shape.solid(), pose.to_world(point), 1e-4) >= 1);
        }
    }
}

/// Checks a shape that is turned about y against its signed distance in the plane of (radius, height).
fn check_turned(soup: &Soup, distance: impl Fn(Vec2) -> f64, most_filled: f64) {
    let mut random = Random(5);
    for pose in [Pose::IDENTITY, random.pose()] {
        let shape = mesh(&moved(soup, &pose));
        assert!(piece_count(shape.solid()) <= 64);
        for _ in 0..50_000 {
            let point = random.vector(-1.4, 1.4) + Vec3::Y * 0.8;
            let outside = distance(Vec2::new(point.with_y(0.0).length(), point.y));
            let held = pieces_holding(shape.solid(), pose.to_world(point), 1e-5) > 0;
            assert!(if held { outside < most_filled } else { outside > -0.005 }, "{point} is {outside} outside");
        }
    }
}

#[test]
fn torus_keeps_its_hole() {
    check_turned(&torus(40), |point| point.distance(Vec2::X) - 0.3, 0.03);
}

#[test]
fn cup_keeps_its_hollow() {
    let outer = |p: Vec2| (p.x - 1.0).max(-p.y).max(p.y - 2.0);
    check_turned(&cup(64), |p| outer(p).max((0.9 - p.x).min(p.y - 0.1)), 0.03);
}

#[test]
fn bowl_keeps_its_hollow() {
    let arc = |radius: f64| (0..=16).map(move |k| circle(f64::from(k) / 64.0 - 0.25) * radius + Vec2::Y);
    let bowl = turned(&arc(1.0).chain(arc(0.9).rev()).collect::<Vec<_>>(), 64);
    check_turned(&bowl, |p| ((p.distance(Vec2::Y) - 0.95).abs() - 0.05).max(p.y - 1.0), 0.06);
}

#[test]
fn shells_are_solid_and_hollow_by_turns_from_the_outside_in() {
    let shells: Soup = [3.0, 2.0, 1.0].iter().flat_map(|&half| box_soup(Vec3::splat(half))).collect();
    let shape = mesh(&shells);
    assert_near(unit_mass(&shape).mass, 216.0 - 64.0 + 8.0, 1e-12);
    let holding = [0.5, 1.5, 2.5].map(|x| pieces_holding(shape.solid(), Vec3::new(x, 0.1, 0.2), 0.0));
    assert_eq!(holding, [1, 0, 1]);
}

#[test]
fn shells_that_cross_or_touch_weigh_as_their_union() {
    let cube = box_soup(Vec3::ONE);
    for offset in [Vec3::new(0.5, 0.7, 0.9), Vec3::new(2.0, 2.0, 0.0), Vec3::new(2.0, 0.5, 0.5), Vec3::splat(5.0)] {
        let shape = mesh(&[cube.clone(), moved(&cube, &Pose::at(offset))].concat());
        let shared = (2.0 - offset).max(Vec3::ZERO).element_product();
        assert_near(unit_mass(&shape).mass, 16.0 - shared, if shared > 0.0 { 0.005 } else { 1e-12 });
        assert_eq!(piece_count(shape.solid()), 2);
    }
}

#[test]
fn boxes_that_share_a_face_but_not_its_indices_are_each_solid() {
    let soup = blocks(&[[0; 3]]);
    let indices: Vec<_> = soup.iter().map(|corners| corners.map(|p| p.dot(Vec3::new(1.0, 2.0, 4.0)) as u32)).collect();
    let corner = |k: u32| Vec3::from_array([(k & 1) + k / 8, k >> 1 & 1, k >> 2 & 1].map(f64::from));
    let triangles =
        [0, 8].iter().flat_map(|first| indices.iter().map(move |corners| corners.map(|k| first + k))).collect();
    let shape = spatial(ShapeDef::Mesh { vertices: (0..16).map(corner).collect(), triangles, materials: vec![] });
    assert_near(unit_mass(&shape).mass, 2.0, 1e-12);
    assert_eq!(piece_count(shape.solid()), 2);
}

#[test]
fn lumpy_rock_is_covered_whole_by_pieces_that_are_not_thin() {
    let mut random = Random(6);
    let ball: Vec<_> = (0..=32).map(|k| circle(f64::from(k) / 64.0 - 0.25)).collect();
    for _ in 0..4 {
        let waves = [0; 5].map(|_| random.direction() * random.range(0.4, 1.5));
        let radius = |way: Vec3| 1.0 + waves.iter().map(|wave| 0.07 * circle(wave.dot(way)).x).sum::<f64>();
        let shape = mesh(&turned(&ball, 64).iter().map(|corners| corners.map(|way| way * radius(way))).collect());
        assert!(piece_count(shape.solid()) <= 64 && shape.solid().size() > 0.005);
        for _ in 0..3000 {
            let way = random.direction();
            assert!(pieces_holding(shape.solid(), way * radius(way) * random.range(0.0, 0.97), 1e-5) > 0);
            assert_eq!(pieces_holding(shape.solid(), way * (radius(way) + 0.12), 0.0), 0);
        }
    }
}

#[test]
fn each_hull_takes_the_material_of_its_triangles() {
    let cube = box_soup(Vec3::ONE);
    let shape = spatial(mesh_def(
        &[cube.clone(), moved(&cube, &Pose::at(Vec3::X * 5.0))].concat(),
        [[7; 12], [9; 12]].concat(),
    ));
    for (x, material) in [(0.0, 7), (5.0, 9)] {
        let mut found = Vec::new();
        shape.solid().pieces(&Aabb::around(Vec3::X * x, Vec3::ZERO), &mut |piece| found.push(piece.material));
        assert_eq!(found, [material]);
    }
}

#[test]
fn surfaces_without_an_inside_say_why_they_have_no_mass() {
    let (a, b, c, d) = (Vec3::ZERO, Vec3::X, Vec3::new(1.0, 1.0, 0.0), Vec3::Y);
    let heights =
        ShapeDef::HeightField { columns: 2, rows: 2, spacing: Vec2::ONE, heights: vec![0.0; 4], materials: vec![] };
    for (shape, cause) in [
        (mesh(&vec![[a, b, c], [a, c, d]]), "use a thin box"),
        (mesh(&vec![[a, b, c], [a, c, d], [b, a, d], [b, d, c]]), "is flat"),
        (mesh(&torus(257)), "past the limit"),
        (spatial(ShapeDef::Plane { normal: Vec3::Y, offset: 0.0 }), "plane"),
        (spatial(heights), "height field"),
        (planar(ShapeDef::Chain { points: vec![Vec2::ZERO, Vec2::X, Vec2::Y], closed: true }), "chain"),
    ] {
        let message = shape.mass(&|_| 1.0).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
        assert!(std::ptr::eq(shape.solid(), &shape));
    }
}

#[test]
fn tangled_mesh_is_flat_or_has_a_usable_mass_and_solid() {
    let (mut random, mut solids) = (Random(7), 0);
    for _ in 0..2000 {
        let (ring, scale, noise) =
            (3 + random.below(7) as u32, [1.0, 1e-5, 1e8][random.below(3)], [0.0, 1e-9, 0.3][random.below(3)]);
        let vertices =
            (0..ring + 2).map(|_| (random.vector(0.0, 3.0).floor() + random.vector(-noise, noise)) * scale).collect();
        let triangles = (0..ring).flat_map(|k| [ring, ring + 1].map(|tip| [k, (k + 1) % ring, tip])).collect();
        let Ok(shape) = Shape::new(&ShapeDef::Mesh { vertices, triangles, materials: vec![] }, false) else { continue };
        match shape.mass(&|_| 1.0) {
            Ok(mass) => {
                let axis = random.direction();
                assert!(mass.mass > 0.0 && axis.dot(mass.inertia * axis) > 0.0 && shape.solid().size().is_finite());
                solids += 1;
            }
            Err(error) => assert!(error.message.contains("is flat"), "{error}"),
        }
    }
    assert!(solids > 1000);
}
