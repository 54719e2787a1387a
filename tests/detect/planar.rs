//! Contacts in planar worlds.

use crate::kit::*;
use crate::manifolds::{assert_points, only};
use carom::detect::{Against, Placed, is_hidden};
use carom::math::{Pose, Vec2, Vec3};
use carom::shape::{Shape, ShapeDef};
use std::f64::consts::FRAC_PI_2;

/// Each kind of level line at y = 0. The last is a comb, whose back is cut into several convex parts.
fn lines() -> Vec<Shape> {
    let along = |k: i32| f64::from(k) * 0.25;
    let teeth = (-8..=8).map(|k| Vec2::new(along(k), if k % 2 == 0 { -1.0 } else { -0.3 }));
    let comb = teeth.chain([Vec2::new(2.0, 0.0), Vec2::new(-2.0, 0.0)]).collect();
    vec![
        flat(ShapeDef::Plane { normal: Vec3::Y, offset: 0.0 }),
        flat(ShapeDef::Chain { points: (-8..=8).map(|k| Vec2::new(along(k), 0.0)).collect(), closed: false }),
        flat(ShapeDef::Polygon { points: comb }),
    ]
}

#[test]
fn flat_shapes_rest_on_a_line_by_their_two_ends_and_round_ones_by_one_point() {
    let bodies = [
        (ShapeDef::Box { half_extents: v(0.1, 0.3, 1.0) }, &[-0.3, 0.3][..]),
        (ShapeDef::Capsule { radius: 0.1, half_height: 0.3 }, &[-0.3, 0.3]),
        (ShapeDef::Sphere { radius: 0.1 }, &[0.0]),
        (ShapeDef::Ellipsoid { radii: v(0.1, 0.13, 1.0) }, &[0.0]),
    ];
    let mut random = Random(1);
    for (line, (def, offsets)) in lines().iter().flat_map(|line| bodies.iter().map(move |body| (line, body))) {
        for gap in [0.0, -1e-3, 0.01].repeat(30) {
            let pose = posed(v(random.within(-1.5, 1.5), 0.1 + gap, 0.0), Vec3::Z * FRAC_PI_2);
            let points: Vec<_> = offsets.iter().map(|x| v(pose.position.x + x, 0.5 * gap, 0.0)).collect();
            assert_points(&only(touch(line, Pose::IDENTITY, &flat(def.clone()), pose, 0.05)), Vec3::Y, &points, gap);
        }
    }
}

#[test]
fn a_thin_ellipse_also_offers_a_point_of_its_outline_on_each_side_within_the_margin() {
    let radii = v(0.3, 0.02, 1.0);
    let (ellipse, pose) = (flat(ShapeDef::Ellipsoid { radii }), Pose::at(v(0.1, 0.02, 0.0)));
    for line in lines() {
        assert_eq!(only(touch(&line, Pose::IDENTITY, &ellipse, pose, 1e-3)).count, 1);
        let found = only(touch(&line, Pose::IDENTITY, &ellipse, pose, 0.02));
        let [lowest, first, second] = found.points() else { panic!("{found:?}") };
        assert_near(lowest.gap, 0.0, 1e-12);
        assert_near(first.point.x + second.point.x, 0.2, 1e-9);
        for point in [first, second] {
            assert!((point.point.x - 0.1).abs() > 0.15, "{found:?}");
            assert_near(((point.point.with_y(point.gap) - pose.position) / radii).length(), 1.0, 1e-9);
        }
    }
}

#[test]
fn crossed_stadiums_part_within_the_plane() {
    let stadium = flat(ShapeDef::Capsule { radius: 0.1, half_height: 0.5 });
    let found = only(touch(&stadium, Pose::IDENTITY, &stadium, posed(v(0.45, 0.0, 0.0), Vec3::Z * FRAC_PI_2), 0.0));
    assert_near(found.normal.distance(Vec3::X), 0.0, 1e-14);
    assert_near(found.deepest().gap, -0.25, 1e-14);
}

#[test]
fn a_wall_that_crosses_a_floor_at_its_joint_does_not_hide_it() {
    let line = |way: Vec2| flat(ShapeDef::Chain { points: vec![way, Vec2::ZERO, -way], closed: false });
    let square = flat(ShapeDef::Box { half_extents: Vec3::splat(0.1) });
    for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let (lines, pose) = ([line(Vec2::X), line(Vec2::Y)], at(0.1 * x, 0.1 * y, 0.0));
        let found = lines.each_ref().map(|line| only(touch(line, Pose::IDENTITY, &square, pose, 0.05)));
        let [floor, wall] = [0, 1].map(|k| Against {
            manifold: &found[k],
            fixed: Placed { shape: &lines[k], pose: Pose::IDENTITY, sieve: Default::default() },
            side: 0,
        });
        assert!(!is_hidden(&floor, &wall, 1e-4) && !is_hidden(&wall, &floor, 1e-4), "{found:?}");
    }
}
