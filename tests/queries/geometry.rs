//! Geometry without a world.

use crate::support::*;
use carom::detect::*;
use carom::math::real_roots;
use carom::respond::{Party, answer_impact};
use carom::shape::Shape;

const ENDLESS: f64 = f64::INFINITY;

fn points<const N: usize>(pairs: [(i32, i32); N]) -> [Vec2; N] {
    pairs.map(|(x, y)| Vec2::new(x.into(), y.into()))
}

/// J7.
#[test]
fn segments_share_a_point_a_stretch_or_nothing() {
    let cases: [(_, _, &[Vec2]); 12] = [
        ([(0, 0), (4, 4)], [(0, 4), (4, 0)], &points([(2, 2)])),
        ([(1, -3), (1, 5)], [(0, 0), (4, 8)], &points([(1, 2)])),
        ([(0, 0), (4, 4)], [(1, 0), (5, 4)], &[]),
        ([(0, 0), (4, 4)], [(3, 0), (3, 2)], &[]),
        ([(0, 0), (4, 4)], [(6, 6), (2, 2)], &points([(2, 2), (4, 4)])),
        ([(0, 0), (0, 9)], [(0, 5), (0, 2)], &points([(0, 2), (0, 5)])),
        ([(0, 0), (1, 1)], [(2, 2), (3, 3)], &[]),
        ([(0, 0), (2, 2)], [(2, 2), (3, 3)], &points([(2, 2)])),
        ([(0, 0), (4, 0)], [(1, 0), (1, 7)], &points([(1, 0)])),
        ([(1, 1), (1, 1)], [(0, 0), (3, 3)], &points([(1, 1)])),
        ([(1, 2), (1, 2)], [(0, 0), (3, 3)], &[]),
        ([(1, 2), (1, 2)], [(1, 2), (1, 2)], &points([(1, 2)])),
    ];
    for (a, b, right) in cases {
        let (a, b) = (points(a), points(b));
        assert_eq!(&intersect_segments(a, b).unwrap()[..], right, "{a:?} {b:?}");
        assert!(intersect_segments([a[1], a[0]], b).unwrap().iter().rev().eq(right));
        let swapped = intersect_segments(b, a).unwrap();
        assert!(swapped.len() == right.len() && swapped.iter().all(|point| right.contains(point)));
    }
    let above = Vec2::new(0.5, 0.5f64.next_up());
    assert!(intersect_segments(points([(-9, -9), (12, 12)]), [above, Vec2::Y]).unwrap().is_empty());
}

/// J7.
#[test]
fn polygons_cross_nest_or_lie_apart_in_either_winding() {
    let cup = points([(0, 0), (9, 0), (9, 6), (6, 6), (6, 3), (3, 3), (3, 6), (0, 6)]);
    let bar_crossings = points([(0, 4), (0, 5), (3, 4), (3, 5), (6, 4), (6, 5), (9, 4), (9, 5)]);
    let cases: [(_, _, &[Vec2]); 5] = [
        ([(-1, 4), (10, 4), (10, 5), (-1, 5)], Overlap::Crossing, &bar_crossings),
        ([(4, 4), (5, 4), (5, 5), (4, 5)], Overlap::Apart, &[]),
        ([(1, 3), (2, 3), (2, 5), (1, 5)], Overlap::SecondInside, &[]),
        ([(-1, -1), (10, -1), (10, 7), (-1, 7)], Overlap::FirstInside, &[]),
        ([(9, 6), (10, 6), (10, 7), (9, 7)], Overlap::Crossing, &points([(9, 6)])),
    ];
    for (other, overlap, crossings) in cases {
        let (mut a, mut b) = (cup, points(other));
        for turn in 0..4 {
            let found = intersect_polygons(&a, &b).unwrap();
            assert!(found.0 == overlap && found.1.len() == crossings.len(), "{other:?}: {found:?}");
            assert!(found.1.iter().zip(crossings).all(|(point, right)| point.distance(*right) < 1e-12));
            if turn % 2 == 0 { a.reverse() } else { b.reverse() }
        }
    }
    let error = intersect_polygons(&points([(0, 0), (2, 2), (2, 0), (0, 2)]), &cup).unwrap_err();
    assert!(error.message.starts_with("a: ") && error.message.contains("crosses itself"), "{error}");
}

#[test]
fn a_ball_touches_a_plane_within_its_radius_and_the_tolerance() {
    use PlaneSide::*;
    for (height, side) in [(1.61, InFront), (1.6, Touching), (1.0, Touching), (0.4, Touching), (0.39, Behind)] {
        assert_eq!(side_of_plane(v(7.0, height, 0.0), 0.5, 3.0 * Y, 1.0, 0.1).unwrap(), (side, height - 1.0));
    }
}

#[test]
fn a_polynomial_made_from_its_roots_gives_them_back_at_any_scale() {
    for mut rng in seeds(300, 100_000) {
        let (scale, degree) = (10f64.powf(rng.between(-40.0, 40.0)), rng.between(1.0, 5.0) as usize);
        let mut right: Vec<_> = (0..degree)
            .map(|k| rng.between(-1.0, 1.0).signum() * rng.between(1.0, 2.0) * scale * 30f64.powi(k as i32))
            .collect();
        let mut c = [10f64.powf(rng.between(-50.0, 50.0)), 0.0, 0.0, 0.0, 0.0];
        for root in &right {
            c = std::array::from_fn(|k| if k > 0 { c[k - 1] } else { 0.0 } - root * c[k]);
        }
        right.sort_by(f64::total_cmp);
        for from in [-ENDLESS, 0.0] {
            right.retain(|&root| root >= from);
            let found = real_roots(&c, from, ENDLESS).unwrap();
            assert_eq!(found.len(), right.len(), "{c:?}");
            found.iter().zip(&right).for_each(|(&root, &right)| exact(root, right));
        }
    }
}

#[test]
fn repeated_roots_come_once_and_the_interval_is_closed() {
    let roots = |c: &[f64], from, to| real_roots(c, from, to).unwrap().to_vec();
    assert_eq!(roots(&[1.0, -2.0, 1.0], -ENDLESS, ENDLESS), [1.0]);
    assert_eq!(roots(&[0.0, 0.0, 0.0, 0.0, 3.0], -ENDLESS, ENDLESS), [0.0]);
    let [low, high] = roots(&[1.0, 0.0, -2.0, 0.0, 1.0], -ENDLESS, ENDLESS)[..] else { panic!("not two roots") };
    exact(v(low, high, 0.0), Y - X);
    assert_eq!(roots(&[6.0, -5.0, 1.0], 2.0, 3.0), [2.0, 3.0]);
    assert_eq!(roots(&[1.0, 0.0, 1.0], -ENDLESS, ENDLESS), []);
    assert_eq!(roots(&[5.0], -ENDLESS, ENDLESS), []);
    exact(roots(&[-1.0, 0.0, 0.0, 0.0, 1e-300], 0.0, ENDLESS)[0], 1e75);
    for (c, from) in [([0.0, 0.0], 0.0), ([f64::NAN, 1.0], 0.0), ([1.0, 1.0], f64::NAN), ([1.0, 1.0], 2.0)] {
        assert!(real_roots(&c, from, 1.0).is_err());
    }
}

/// G3's flipper and ball.
#[test]
fn a_turning_rod_reaches_a_ball_when_the_angle_left_is_that_of_their_radii() {
    let [rod, round] = [capsule(0.005, 0.08), ball(0.0135)].map(|spec| Shape::new(&spec.shape, false).unwrap());
    let rod = Moving { spin: 40.0 * Z, ..Moving::still(&rod, Pose::IDENTITY) };
    let round = Moving::still(&round, Pose::at(Quat::from_rotation_z(PI / 6.0) * Y * 0.06));
    exact(distance(&rod, &round).unwrap().gap, 0.03 - 0.0185);
    let (time, touch) = first_impact(&rod, &round, 1.0).unwrap().unwrap();
    near(time, (PI / 6.0 - (0.0185f64 / 0.06).asin()) / 40.0, 1e-8);
    within(touch.gap, 0.0, 1e-10);
    assert!(first_impact(&rod, &round, 0.005).unwrap().is_none());
}

/// B1.
#[test]
fn one_impact_is_answered_by_the_materials_weights() {
    let party =
        |mass, speed: f64, mix| Party { mass, velocity: speed * X, material: weights(mix), curves: Default::default() };
    for (mix, right) in
        [([1.0, 0.0, 0.0], [0.0, 20.0]), ([0.0, 0.0, 1.0], [0.0, 0.0]), ([1.0, 2.0, 3.0], [10.0 / 3.0, 20.0 / 3.0])]
    {
        let (after, _, lost) = answer_impact(&party(1.0, 20.0, mix), &party(1.0, 0.0, mix), X).unwrap();
        (0..2).for_each(|side| exact(after[side], right[side] * X));
        exact(lost, 200.0 - 0.5 * (right[0] * right[0] + right[1] * right[1]));
    }
    let (light, fixed) = (party(2.0, 3.0, [1.0, 1.0, 0.0]), party(f64::INFINITY, 0.0, [1.0, 1.0, 0.0]));
    exact(answer_impact(&light, &fixed, X).unwrap().0[0], -1.5 * X);
    assert_eq!(answer_impact(&light, &fixed, -X).unwrap(), ([3.0 * X, ZERO], 0.0, 0.0));
    assert!(answer_impact(&fixed, &fixed, X).is_err());
}
