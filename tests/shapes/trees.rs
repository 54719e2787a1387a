//! Searches through trees of boxes, against looking at everything.

use crate::models::*;
use crate::support::*;
use carom::math::{Aabb, Mat3, Vec3};
use carom::shape::{Bvh, Piece, Shape, ShapeDef, Slabs, box_distance, box_entry};

fn crowds(random: &mut Random) -> [Shape; 4] {
    let scattered = (0..2000).map(|_| (random.vector(-2.0, 2.0), random.points(3)));
    let soup = scattered.map(|(centre, ways)| [0, 1, 2].map(|k| centre + ways[k] * 0.1)).collect();
    let parts = (0..200).map(|_| part(cuboid(random.vector(0.02, 0.3)), random.pose(), 0)).collect();
    let points = (0..500).map(|_| random.direction()).collect();
    [mesh(&soup), mesh(&torus(20)), spatial(ShapeDef::Compound { parts }), spatial(ShapeDef::Hull { points })]
}

fn boxes(shape: &Shape, region: &Aabb) -> Vec<(u32, Aabb)> {
    let mut all = Vec::new();
    shape.pieces(region, &mut |piece| all.push((piece.id, piece.convex.bounds(&piece.pose))));
    all
}

#[test]
fn region_finds_just_the_pieces_and_triangles_that_meet_it_in_one_order() {
    let mut random = Random(1);
    for (shape, count) in crowds(&mut random).iter().zip([2000, 1600, 200, 1]) {
        let (pieces, surface) = (boxes(shape, &Aabb::EVERYTHING), triangles(shape, &Aabb::EVERYTHING));
        assert_eq!(pieces.len(), count);
        assert_eq!(surface.iter().map(|t| t.id).collect::<std::collections::BTreeSet<_>>().len(), surface.len());
        for _ in 0..200 {
            let region = random.region();
            assert!(boxes(shape, &region).iter().eq(pieces.iter().filter(|piece| piece.1.overlaps(&region))));
            // A turned part may leave out a triangle whose box meets the region but which does not itself.
            let found = triangles(shape, &region);
            let mut right = surface.iter().filter(|t| t.bounds().overlaps(&region));
            assert!(found.iter().all(|t| right.any(|other| other == t)));
            for triangle in &surface {
                let [a, b, c] = triangle.corners;
                let enters = [a, b, c, (a + b + c) / 3.0].iter().any(|&p| region.overlaps(&Aabb::of_points([p])));
                assert!(!enters || found.contains(triangle));
            }
        }
    }
}

#[test]
fn search_finds_the_first_and_the_nearest_piece_after_few_visits() {
    let mut random = Random(2);
    for shape in &crowds(&mut random)[..3] {
        let (all, mut visits) = (boxes(shape, &Aabb::EVERYTHING), 0);
        for trial in 0..200 {
            let start = Aabb::around(random.direction() * 4.0, Vec3::splat(0.1 * f64::from(trial % 2)));
            let (entry, distance) = (box_entry(start, random.vector(-1.0, 1.0) - start.centre()), box_distance(start));
            for cost in [&entry as &dyn Fn(&Aabb) -> f64, &distance] {
                let mut least = f64::INFINITY;
                shape.search(f64::INFINITY, cost, &mut |piece: &Piece| {
                    visits += 1;
                    least = least.min(cost(&piece.convex.bounds(&piece.pose)));
                    least
                });
                assert_eq!(least, all.iter().map(|piece| cost(&piece.1)).fold(f64::INFINITY, f64::min));
            }
        }
        assert!(visits < 400 * all.len() / 10, "{visits}");
    }
}

#[test]
fn ray_enters_a_box_at_its_face_even_along_an_edge() {
    let (cube, point) = (Aabb { min: Vec3::ZERO, max: Vec3::ONE }, |x, y, z| Aabb::of_points([Vec3::new(x, y, z)]));
    for motion in [Vec3::X * 2.0, -(Vec3::NEG_X * 2.0)] {
        assert_near(box_entry(point(-3.0, 0.0, 1.0), motion)(&cube), 1.5, 1e-14);
        assert_near(box_entry(point(-3.0, 1.4, 0.5).padded(0.5), motion)(&cube), 1.25, 1e-14);
        assert_eq!(box_entry(point(0.5, 0.5, 0.5), motion)(&cube), 0.0);
        assert_eq!(box_entry(point(-3.0, 1.1, 0.5), motion)(&cube), f64::INFINITY);
        assert_eq!(box_entry(point(2.0, 0.5, 0.5), motion)(&cube), f64::INFINITY);
    }
    assert_eq!(box_distance(point(4.0, 5.0, 0.5))(&cube), 5.0);
}

#[test]
fn tree_holds_items_that_coincide_or_spread_over_every_scale() {
    let same = vec![Vec3::ONE; 10_000];
    let spread = std::iter::successors(Some(Vec3::X * 1e9), |&point| Some(point / 3.0)).take(700).collect();
    for points in [same, spread, Vec::new()] {
        let tree = Bvh::new((0..).zip(points.iter().map(|&point| Aabb::of_points([point]))));
        let (mut met, mut searched) = (0, 0);
        tree.overlapping(&Aabb::EVERYTHING, |_| met += 1);
        tree.search(f64::INFINITY, box_distance(Aabb::of_points([Vec3::ZERO])), |_| {
            searched += 1;
            f64::INFINITY
        });
        assert_eq!((met, searched), (points.len(), points.len()));
    }
}

#[test]
fn a_turned_box_finds_every_point_in_it_and_few_others() {
    let mut random = Random(3);
    let points: Vec<_> = (0..3000).map(|_| random.vector(-2.0, 2.0)).collect();
    let tree = Bvh::new((0..).zip(points.iter().map(|&point| Aabb::of_points([point]))));
    for _ in 0..100 {
        let axes = Mat3::from_quat(random.pose().rotation);
        let slabs = Slabs { centre: random.vector(-1.0, 1.0), axes, half: random.vector(0.05, 1.5) };
        let mut found = vec![false; points.len()];
        tree.crossing(&Aabb::EVERYTHING, Some(&slabs), |id| found[id as usize] = true);
        for (point, found) in points.iter().zip(found) {
            let beyond = ((axes.transpose() * (point - slabs.centre)).abs() - slabs.half).max_element();
            assert!(found == (beyond <= 0.0) || (0.0..1e-4).contains(&beyond), "{beyond}");
        }
    }
}
