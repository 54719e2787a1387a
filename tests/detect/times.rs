//! Times of impact, overlap and parting that have closed forms.

use crate::kit::*;
use carom::detect::{Sweep, Toi, time_of_impact, time_of_overlap, time_of_parting};
use carom::math::{Pose, Vec3};
use carom::shape::{Shape, ShapeDef};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_6, SQRT_2};

const TOLERANCE: f64 = 1e-10;

fn exact(a: &Sweep, b: &Sweep, horizon: f64) -> Toi {
    time_of_impact(a, b, horizon, TOLERANCE, 0.0)
}

/// Shapes that reach 0.1 up and down.
fn bodies() -> [Shape; 6] {
    let ellipsoid = solid(ShapeDef::Ellipsoid { radii: v(0.3, 0.1, 0.2) });
    [ball(0.1), cube(0.1), hull_cube(0.1), capsule(0.04, 0.06), cylinder(0.2, 0.1), ellipsoid]
}

fn thrown(shape: &Shape, gap: f64, velocity: Vec3) -> Sweep<'_> {
    Sweep { acceleration: GRAVITY, ..moving(shape, at(0.03, 0.1 + gap, 0.07), velocity) }
}

#[test]
fn a_head_on_impact_is_exact_for_every_pair_in_any_frame() {
    let (shapes, mut random) = (bodies(), Random(1));
    for (a, b) in shapes.iter().flat_map(|a| shapes.iter().map(move |b| (a, b))) {
        let frame = random.pose(3.0, false);
        let up = frame.rotation * Vec3::Y;
        let (a, b) = (moving(a, frame, up * 100.0), moving(b, frame.then(&at(0.0, 3.2, 0.0)), up * -200.0));
        assert_at(exact(&a, &b, 1.0), 0.01, 1e-14);
        assert_eq!(exact(&a, &b, 0.0099), Toi::Never);
    }
}

#[test]
fn a_dropped_body_lands_and_after_a_bounce_lands_again_on_time() {
    for (floor, pose) in floors() {
        let floor = still(&floor, pose);
        for shape in bodies() {
            assert_at(exact(&thrown(&shape, 1.0, Vec3::ZERO), &floor, 2.0), (2.0 / 9.81f64).sqrt(), 1e-12);
            for (speed, gap) in [(3.0, 0.0), (3.0, -5e-11), (0.01, 0.0), (1e-4, 0.0), (0.5, -1e-3)] {
                let back = (speed + f64::sqrt(speed * speed + 2.0 * 9.81 * gap)) / 9.81;
                assert_at(exact(&floor, &thrown(&shape, gap, v(0.3, speed, 0.0)), 2.0), back, 1e-12 / speed);
            }
        }
    }
}

#[test]
fn a_touching_body_hits_now_if_it_closes_or_presses() {
    for (floor, pose) in floors() {
        let floor = still(&floor, pose);
        for shape in bodies() {
            let resting = thrown(&shape, 0.0, Vec3::ZERO);
            assert_eq!(exact(&resting, &floor, 1.0), Toi::At(0.0));
            assert_eq!(exact(&Sweep { velocity: Vec3::X * 5.0, ..resting }, &floor, 0.1), Toi::At(0.0));
            let weightless = Sweep { acceleration: Vec3::ZERO, ..resting };
            assert_eq!(exact(&Sweep { velocity: v(1.0, -1e-3, 0.0), ..weightless }, &floor, 1.0), Toi::At(0.0));
            assert_eq!(exact(&weightless, &floor, 1.0), Toi::Never);
            assert_eq!(exact(&Sweep { acceleration: -GRAVITY, ..resting }, &floor, 1.0), Toi::Never);
        }
    }
}

#[test]
fn a_hop_within_the_tolerance_ends_a_thousandth_of_the_size_deep() {
    let (cube, ground) = (cube(0.1), ground());
    let Toi::At(time) = exact(&thrown(&cube, 0.0, Vec3::Y * 1e-5), &still(&ground, Pose::IDENTITY), 1.0) else {
        panic!("it fell through")
    };
    assert_near(0.5 * 9.81 * time * time, 1e-4, 1e-5);
}

#[test]
fn sliding_over_seams_and_onto_flush_cubes_hits_nothing() {
    let block = cube(0.5);
    for shape in bodies() {
        for gap in [0.0, 5e-11, -5e-11, 1e-9] {
            let sliding = moving(&shape, at(-1.5, 0.1 + gap, 0.07), v(5.0, 0.0, 0.3));
            for (floor, pose) in floors() {
                assert_eq!(exact(&sliding, &still(&floor, pose), 0.6), Toi::Never, "{gap} {:?}", shape.def());
            }
            let next = still(&block, at(0.0, -0.5, 0.0));
            assert_eq!(exact(&sliding, &next, 0.6), Toi::Never, "{gap} {:?}", shape.def());
            assert_eq!(time_of_impact(&sliding, &next, 0.6, TOLERANCE, 0.002), Toi::Never);
        }
    }
}

#[test]
fn spin_about_an_axis_of_symmetry_costs_no_steps() {
    let spheroid = solid(ShapeDef::Ellipsoid { radii: v(0.1, 0.3, 0.1) });
    for (floor, pose) in floors() {
        for shape in [&cylinder(0.1, 0.3), &capsule(0.1, 0.3), &spheroid] {
            let lying = posed(v(0.0, 0.1 + 1e-8, 0.0), Vec3::X * FRAC_PI_2);
            let rolling = Sweep { spin: Vec3::Z * 1e5, ..moving(shape, lying, Vec3::X * 0.1) };
            assert_eq!(exact(&rolling, &still(&floor, pose), 10.0), Toi::Never);
        }
    }
}

#[test]
fn a_flipper_meets_a_ball_when_their_angle_says() {
    let (flipper, ball) = (capsule(0.005, 0.04), ball(0.0135));
    let turning = Sweep { local_centre: Vec3::Y * -0.04, spin: Vec3::Z * 40.0, ..still(&flipper, Pose::IDENTITY) };
    let (sin, cos) = libm::sincos(FRAC_PI_6);
    let right = (FRAC_PI_6 - libm::asin(0.0185 / 0.06)) / 40.0;
    assert_at(time_of_impact(&turning, &still(&ball, at(-0.06 * sin, 0.06 * cos, 0.0)), 1.0, 5e-12, 0.0), right, 1e-13);
}

#[test]
fn a_turning_cube_strikes_with_its_edge_and_a_tilting_floor_strikes_a_ball() {
    let (cube, ball) = (cube(0.1), ball(0.1));
    for (floor, pose) in floors() {
        let turning = Sweep { spin: Vec3::Z * 7.0, ..still(&cube, at(0.1, 0.12, 0.1)) };
        let right = (libm::asin(1.2 / SQRT_2) - 0.5 * FRAC_PI_2) / 7.0;
        assert_at(exact(&turning, &still(&floor, pose), 1.0), right, 1e-11);
        let tilting = Sweep { local_centre: -pose.position, spin: Vec3::Z * 2.0, ..still(&floor, Pose::IDENTITY) };
        let right = (libm::atan(0.5) - libm::asin(0.1 / 1.25f64.sqrt())) / 2.0;
        assert_at(exact(&tilting, &still(&ball, at(1.0, 0.5, 0.2)), 1.0), right, 1e-11);
    }
}

#[test]
fn a_depth_is_measured_from_the_overlap_at_the_start() {
    for (floor, pose) in floors() {
        for shape in bodies() {
            for gap in [0.5, 0.0, -0.004] {
                let falling = moving(&shape, at(0.03, 0.1 + gap, 0.07), Vec3::NEG_Y);
                let sink = |horizon: f64| time_of_impact(&falling, &still(&floor, pose), horizon, TOLERANCE, 0.002);
                assert_at(sink(1.0), gap.max(0.0) + 0.002, 2e-4);
                assert_eq!(sink(gap.max(0.0) + 0.0015), Toi::Never);
            }
        }
    }
}

#[test]
fn a_point_cannot_pass_through_a_mesh() {
    let (point, floor) = (solid(ShapeDef::Point), messy_floor());
    for depth in [0.0, 2e-5] {
        let falling = moving(&point, at(0.25, 1.0, 0.1), Vec3::Y * -100.0);
        assert_at(time_of_impact(&falling, &still(&floor, Pose::IDENTITY), 1.0, 1e-12, depth), 0.01, 1e-13);
    }
}

#[test]
fn a_fast_body_enters_and_leaves_a_thin_sensor_on_time() {
    let slab = cuboid(1.0, 0.1, 1.0);
    for (sensor, thickness) in [(&slab, 0.2), (&messy_floor(), 0.0)] {
        let sensor = still(sensor, at(0.0, 4.0 + 0.5 * thickness, 0.0));
        for shape in bodies() {
            let body = moving(&shape, at(0.03, 0.0, 0.07), Vec3::Y * 100.0);
            assert_at(time_of_overlap(&body, &sensor, 1.0, TOLERANCE), 0.039, 1e-13);
            let (inside, stay) = (body.after(0.039), (0.2 + thickness) / 100.0);
            assert_eq!(time_of_overlap(&inside, &sensor, 1.0, TOLERANCE), Toi::At(0.0));
            assert_at(time_of_parting(&inside, &sensor, 1.0, TOLERANCE), stay, 2e-12);
            assert_eq!(time_of_parting(&inside, &sensor, 0.9 * stay, TOLERANCE), Toi::Never);
            assert_eq!(time_of_parting(&body, &sensor, 1.0, TOLERANCE), Toi::At(0.0));
        }
    }
}

#[test]
fn a_body_that_jumps_out_of_a_sensor_and_falls_back_is_seen_to_leave() {
    let (water, ball) = (ground(), ball(0.1));
    let right = (5.0 - (25.0 - 2.0 * 9.81 * 1.2f64).sqrt()) / 9.81;
    let jumping = thrown(&ball, -1.2, Vec3::Y * 5.0);
    assert_at(time_of_parting(&jumping, &still(&water, Pose::IDENTITY), 10.0, TOLERANCE), right, 1e-9);
}

#[test]
fn landings_are_on_time_at_any_size_and_far_from_the_origin() {
    let mut random = Random(2);
    for (size, floor_size, far) in
        [(1e-3, 1e3, 0.0), (1e-6, 1e-5, 0.0), (1e3, 1e4, 0.0), (0.1, 10.0, 1e6), (1e-3, 1.0, 1e6)]
    {
        let corners = [v(-1.0, 0.0, -1.0), v(1.0, 0.0, -1.0), v(0.0, 0.0, 1.0)].map(|corner| corner * floor_size);
        let floors = [
            (ground(), 0.0),
            (soup(&[corners]), 0.0),
            (cube(floor_size), floor_size),
            (cylinder(floor_size, size), size),
        ];
        let ellipsoid = solid(ShapeDef::Ellipsoid { radii: v(1.0, 1.5, 2.0) * size });
        let shapes = [ball(size), cube(size), hull_cube(size), capsule(size, size), cylinder(size, size), ellipsoid];
        let tolerance = carom::math::tolerance::touching(size, far + floor_size);
        for ((floor, top), shape) in floors.iter().flat_map(|floor| shapes.iter().map(move |shape| (floor, shape))) {
            for tilt in [0.0, 1e-12, 1e-9, 1e-6, 1e-3, 3.0].repeat(3) {
                let (frame, pose) = (random.pose(far, false), posed(Vec3::Y * 5.0 * size, random.vector(tilt, false)));
                let floor = still(floor, frame.then(&at(0.0, -top, 0.0)));
                let falling = moving(shape, frame.then(&pose), frame.rotation * Vec3::Y * -size);
                let (found, right) =
                    (time_of_impact(&falling, &floor, 9.0, tolerance, 0.0), shape.bounds(&pose).min.y / size);
                let is_on_time = matches!(found, Toi::At(time) if (time - right).abs() * size <= tolerance);
                assert!(
                    is_on_time,
                    "{found:?}, not {right}, at tilt {tilt}: {:?} on {:?}",
                    shape.def(),
                    floor.shape.def()
                );
            }
        }
    }
}
