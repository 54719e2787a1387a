use crate::support::*;
use carom::math::{Aabb, Vec2, Vec3};
use carom::shape::{Geometry, Shape, ShapeDef};

fn sides(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().copied().cycle().skip(1))
}

fn holds(points: &[Vec2], p: Vec2) -> bool {
    sides(points)
        .filter(|(a, b)| (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
        .count()
        % 2
        == 1
}

/// Checks the pieces against the outline's area, length and inside.
fn check(shape: &Shape, points: &[Vec2], random: &mut Random) {
    assert_near(unit_mass(shape).mass, sides(points).map(|(a, b)| a.perp_dot(b) / 2.0).sum::<f64>().abs(), 1e-9);
    let mut length = 0.0;
    for triangle in triangles(shape, &Aabb::EVERYTHING) {
        let [low, high, tip] = triangle.corners;
        let (middle, step) = (((low + high) * 0.5 + tip).truncate() * 0.5, triangle.normal.truncate() * 1e-9);
        assert!(low.z == -high.z && tip.z == 0.0 && (high - low).cross(tip - low).dot(triangle.normal) > 0.0);
        assert!(holds(points, middle - step) && !holds(points, middle + step), "an edge faces outward");
        length += low.with_z(0.0).distance(tip);
    }
    assert_near(length, sides(points).map(|(a, b)| a.distance(b)).sum(), 1e-9);
    let bounds = Aabb::of_points(points.iter().map(|point| point.extend(0.0)));
    for _ in 0..200 {
        let point = bounds.min + bounds.size() * random.vector(0.0, 1.0);
        assert_eq!(pieces_holding(shape, point, 0.0), usize::from(holds(points, point.truncate())));
    }
}

#[test]
fn concave_polygons_in_either_winding_are_tiled_by_convex_pieces() {
    let mut random = Random(1);
    for count in (3..120).chain([4096]) {
        let mut points: Vec<_> =
            (0..count).map(|k| circle(f64::from(k) / f64::from(count)) * random.range(0.2, 1.0)).collect();
        for _ in 0..2 {
            check(&planar(ShapeDef::Polygon { points: points.clone() }), &points, &mut random);
            points.reverse();
        }
    }
}

#[test]
fn spiral_is_tiled_by_convex_pieces() {
    let arm = |offset: f64| (0..200).map(move |k| f64::from(k) / 40.0).map(move |t| circle(t) * (1.0 + t + offset));
    let points: Vec<_> = arm(0.0).chain(arm(0.5).rev()).collect();
    check(&planar(ShapeDef::Polygon { points: points.clone() }), &points, &mut Random(2));
}

#[test]
fn convex_polygon_with_repeated_and_collinear_points_is_one_piece() {
    let square =
        [(1.0, 0.0), (2.0, 0.0), (2.0, 0.0), (2.0, 2.0), (1.0, 2.0), (0.0, 2.0), (0.0, 0.0), (0.5, 0.0), (1.0, 0.0)];
    let shape = planar(ShapeDef::Polygon { points: square.map(|point| circle(0.1).rotate(point.into())).to_vec() });
    assert!(matches!(shape.geometry(), Geometry::Convex(_)));
    assert_eq!(triangles(&shape, &Aabb::EVERYTHING).len(), 4);
    assert_near(shape.size(), 1.0, 1e-12);
    let round = planar(ShapeDef::Polygon { points: (0..4096).map(|k| circle(f64::from(k) / 4096.0)).collect() });
    assert_eq!(piece_count(&round), 1);
}

/// Whether no two sides of distinct lattice points meet, but for neighbours at their shared corner.
fn is_simple(points: &[Vec2]) -> bool {
    let all: Vec<_> = sides(points).collect();
    let on =
        |p: Vec2, (a, b): (Vec2, Vec2)| p != a && p != b && (a - p).perp_dot(b - p) == 0.0 && (a - p).dot(b - p) < 0.0;
    let parts = |(a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let meet = |i: usize, j: usize| {
        all[i].0 == all[j].0 || on(all[i].0, all[j]) || (parts(all[i], all[j]) && parts(all[j], all[i]))
    };
    (0..all.len()).all(|i| (0..all.len()).all(|j| i == j || !meet(i, j)))
}

#[test]
fn outline_on_a_lattice_is_accepted_just_when_it_is_simple() {
    let (mut random, mut accepted) = (Random(3), 0);
    for _ in 0..20_000 {
        let mut points: Vec<_> = (0..4 + random.below(5)).map(|_| random.vector(0.0, 5.0).floor().truncate()).collect();
        points.dedup();
        if points.first() == points.last() {
            points.pop();
        }
        let shape = Shape::new(&ShapeDef::Polygon { points: points.clone() }, true);
        assert_eq!(shape.is_ok(), points.len() > 2 && is_simple(&points), "{points:?}");
        if let Ok(shape) = shape {
            check(&shape, &points, &mut random);
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn self_crossing_polygon_is_an_error_that_says_so() {
    let bow = [(0.0, 0.0), (1.0, 1.0), (1.0, 0.0), (0.0, 1.0)].map(Vec2::from).to_vec();
    let star = (0..5).map(|k| circle(f64::from(k) * 0.4)).collect();
    let scribble = Random(4).points(4096).iter().map(|point| point.truncate()).collect();
    for points in [bow, star, scribble] {
        let message = Shape::new(&ShapeDef::Polygon { points }, true).unwrap_err().message;
        assert!(message.contains("crosses itself"), "{message}");
    }
}

#[test]
fn chain_has_a_link_between_each_two_distinct_points() {
    let points = [(0.0, 0.0), (2.0, 0.0), (2.0, 0.0), (2.0, 1.0)].map(Vec2::from).to_vec();
    for (closed, ids) in [(false, vec![0, 2]), (true, vec![0, 2, 3])] {
        let links = triangles(&planar(ShapeDef::Chain { points: points.clone(), closed }), &Aabb::EVERYTHING);
        assert_eq!(links.iter().map(|link| link.id).collect::<Vec<_>>(), ids);
        assert_eq!((links[0].normal, links[1].normal), (Vec3::NEG_Y, Vec3::X));
    }
}
