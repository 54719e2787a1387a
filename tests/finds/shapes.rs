//! Shapes that were weighed wrongly.

use crate::kit::{solid, world};
use carom::math::Vec3;
use carom::shape::ShapeDef;

/// A clump a few metres across, and last a tip 200 km away.
const NEEDLE: [[f64; 3]; 15] = [
    [-3.6822498173849523, -0.9594594594594594, -0.9594594594594594],
    [-3.8378378378378377, -0.9594594594594594, -0.9594594594594594],
    [-3.6822498173849523, 1.3108108108108107, 1.3108108108108107],
    [1.9189189189189189, 0.5, 1.3108108108108107],
    [1.9189189189189189, 0.5, 0.5],
    [1.9189189189189189, 0.5, 5e-7],
    [1.9189189189189189, -0.9594594594594594, -0.9594594594594594],
    [-1.7114682249817383, -0.9594594594594594, -0.9594594594594594],
    [-3.6822498173849523, 1.0, 0.25],
    [0.1918918918918919, 0.0, 0.0],
    [1.9189189189189189, 0.0, 0.0],
    [-9.594594594594595, 0.0, 0.0],
    [0.0, 0.0, 0.0],
    [-0.05186267348429511, -6.341822963541467e-31, -0.9594594594594594],
    [-191891.8918918919, -50000.0, -50000.0],
];

#[test]
fn a_needle_has_the_inertia_of_a_cone() {
    let (mut world, points) = (world(), NEEDLE.map(Vec3::from_array).to_vec());
    let tip = points[points.len() - 1];
    let def = solid(&mut world, &ShapeDef::Hull { points });
    let body = world.add_body(&def).unwrap();
    let found = world.info(body).unwrap();
    let moment = 3.0 / 80.0 * found.mass * tip.truncate().length_squared();
    assert!((found.inertia.z_axis.z / moment - 1.0).abs() < 0.02, "{found:?}");
}

#[test]
fn a_needle_too_slender_for_doubles_keeps_a_moment_above_rounding() {
    for length in [1e3, 1e5, 1e7, 1e9] {
        let (mut world, tip, k) = (world(), [0.0, length, length], -71.0 / 37.0);
        #[rustfmt::skip]
        let points = [
            [k, k, 0.0], [1.0, 0.0, 0.0], tip, [1e-18, 0.0, 0.0], [0.0; 3], [0.1, 0.0, 0.0],
            [1.0, 0.0, 0.1], [1.0, 2.0, 0.25], [0.25; 3], [0.25, 0.25, 1.0], [0.25, 0.1, 0.0],
        ];
        let def = solid(&mut world, &ShapeDef::Hull { points: points.map(Vec3::from_array).to_vec() });
        let body = world.add_body(&def).unwrap();
        let inertia = world.info(body).unwrap().inertia;
        let about = |axis: Vec3| axis.normalize().dot(inertia * axis.normalize());
        assert!(about(tip.into()) > 1e-13 * about(Vec3::X), "{inertia} at {length} m");
    }
}

#[test]
fn a_needle_of_any_length_has_the_mass_of_a_cone() {
    // Its mass is that of a slice across the clump times a third of its length, so they grow together.
    let for_each_metre = [1e6, 1e9].map(|length| {
        #[rustfmt::skip]
        let points = [
            [1e-6, 0.0, 0.5], [0.0, 0.0, 1.0], [0.0, 0.0, 0.25], [length; 3], [1e-18, 0.0, 0.0], [0.0; 3],
            [0.0, 0.0, 2.0], [0.0, -5.0, -0.5], [1.0, 1.0, 0.0], [0.0, 0.0, -5.0], [0.0, -5.0, -5.0], [-5.0; 3],
            [1.5, 0.0, 0.0],
        ];
        let (mut world, points) = (world(), points.map(Vec3::from_array).to_vec());
        let def = solid(&mut world, &ShapeDef::Hull { points });
        let body = world.add_body(&def).unwrap();
        world.info(body).unwrap().mass / length
    });
    assert!((for_each_metre[1] / for_each_metre[0] - 1.0).abs() < 1e-3, "{for_each_metre:?}");
}
