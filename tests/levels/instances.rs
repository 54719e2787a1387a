//! Bodies that scale a shared shape.

use crate::support::*;
use crate::{joined, ray};

const SCALES: [Vec3; 4] = [v(2.0, 2.0, 2.0), v(0.5, 3.0, 1.5), v(-1.0, 1.0, 1.0), v(-2.0, -0.5, -1.5)];

fn stretched(spec: Spec, scale: Vec3) -> Spec {
    spec.with(|def| def.scale = Some(scale))
}

/// A shape that has been given with this scale in its measures.
fn remade(spec: &Spec, scale: Vec3) -> Spec {
    let mut copy = spec.clone();
    match &mut copy.shape {
        ShapeDef::Sphere { radius } => copy.shape = ShapeDef::Ellipsoid { radii: *radius * scale.abs() },
        ShapeDef::Box { half_extents: size } | ShapeDef::Ellipsoid { radii: size } => *size *= scale.abs(),
        ShapeDef::Hull { points } | ShapeDef::Mesh { vertices: points, .. } => {
            points.iter_mut().for_each(|point| *point *= scale)
        }
        _ => unreachable!(),
    }
    copy
}

#[test]
fn a_scaled_solid_weighs_and_lies_as_one_that_was_made_so() {
    let mut rng = Rng(1);
    let half = v(0.3, 0.4, 0.5);
    for spec in each_of([ball(0.4), cuboid(half), ellipsoid(half), models::rock(&mut rng, 0.5, 20), mesh_box(half)]) {
        for scale in each_of(SCALES) {
            let turn = rng.rotation();
            let [ours, right] = [stretched(spec.clone(), scale), remade(&spec, scale)].map(|spec| {
                let mut sim = PLAIN.space(elastic());
                let body = sim.add(spec.turned(turn));
                (sim.info(body).unwrap(), sim)
            });
            exact(ours.0.mass, right.0.mass);
            within(ours.0.centre_of_mass, right.0.centre_of_mass, EXACT);
            assert!(ours.0.inertia.abs_diff_eq(right.0.inertia, EXACT * right.0.mass));
            for _ in 0..20 {
                let origin = rng.vector(1.0).normalize() * 5.0;
                let [found, wanted] = [&ours.1, &right.1].map(|sim| ray(sim, origin, -origin).unwrap());
                near(found.distance, wanted.distance, 1e-7);
                within(found.normal, wanted.normal, 1e-6);
            }
        }
    }
}

/// A point is in the scaled shape just if the point that it comes from is in the shape.
#[test]
fn round_solids_and_turned_parts_stretch_as_their_points_do() {
    let mut rng = Rng(2);
    let parts = [cuboid(v(0.5, 0.1, 0.2)), capsule(0.1, 0.4), cylinder(0.2, 0.3), ellipsoid(v(0.5, 0.1, 0.3))];
    let tangle = joined(parts.clone().map(|part| part.at(rng.vector(0.05)).turned(rng.rotation())));
    for spec in each_of(parts.into_iter().chain([tangle])) {
        for scale in each_of(SCALES) {
            let [plain, scaled] = [spec.clone(), stretched(spec.clone(), scale)].map(|spec| {
                let mut sim = PLAIN.space(elastic());
                let body = sim.add(spec);
                (sim.mass(body), sim)
            });
            near(scaled.0, plain.0 * scale.element_product().abs(), EXACT);
            for _ in 0..50 {
                let origin = rng.vector(1.0).normalize() * 3.0;
                let (wanted, found) =
                    (ray(&plain.1, origin, -origin).unwrap(), ray(&scaled.1, origin * scale, -origin * scale).unwrap());
                within(found.point / scale, wanted.point, 2e-3);
            }
        }
    }
}

#[test]
fn balls_and_boxes_meet_scaled_ground_as_they_meet_its_copy() {
    let hills = |x: f64, z: f64| 0.3 * x.sin() * (0.7 * z).cos() + 0.05 * x;
    for (ground, scale) in each_of(SCALES.map(|scale| (terrain(16, 1.0, hills), scale))) {
        let field = height_field(16, 1.0, hills);
        let field = stretched(field.clone().at(field.def.position * scale), scale);
        let times = [remade(&ground, scale), stretched(ground, scale), field].map(|ground| {
            let (mut sim, mut rng) = (PLAIN.earth(stone()), Rng(3));
            sim.add(ground);
            let fallers = scenes::lattice([3, 1, 3], 2.0, 4.0).zip([ball(0.2), cube(0.2)].into_iter().cycle());
            let bodies =
                sim.add_many(fallers.map(|(place, spec)| spec.at(place + rng.vector(0.3)).turned(rng.rotation())));
            sim.run_to(1.2);
            bodies.iter().map(|&body| sim.hits.iter().find(|hit| hit.b == body).unwrap().time).collect::<Vec<_>>()
        });
        for found in &times[1..] {
            found.iter().zip(&times[0]).for_each(|(&found, &right)| near(found, right, 1e-7));
        }
    }
}

#[test]
fn flat_shapes_scale_in_the_plane() {
    let wedge = body("wedge", ShapeDef::Polygon { points: vec![Vec2::ZERO, Vec2::X, Vec2::Y] });
    for (spec, area) in
        each_of([(wedge, 0.5), (ball(0.5), PI / 4.0), (cube(0.5), 1.0), (capsule(0.5, 0.5), 1.0 + PI / 4.0)])
    {
        let mut sim = FLAT.earth(stone());
        let [_, body] = sim.add_all([floor(), stretched(spec, v(-3.0, 0.5, 0.0)).at(Y)]);
        near(sim.mass(body), 1500.0 * area, 1e-6);
        sim.run_to(5.0);
        assert!(sim.resting(body) && (-0.01..0.51).contains(&sim.position(body).y), "{}", sim.position(body));
    }
}

#[test]
fn a_scale_changes_in_play_and_a_bad_one_changes_nothing() {
    let mut sim = PLAIN.earth(stone());
    let [_, body] = sim.add_all([floor(), cube(0.5).at(0.5 * Y)]);
    sim.run_to(2.0);
    let hash = sim.state_hash();
    for bad in [0.0, f64::NAN, f64::INFINITY, 1e-9, 1e9] {
        assert!(sim.set_scale(body, v(1.0, bad, 1.0)).unwrap_err().message.contains("scale"));
        assert_eq!(sim.state_hash(), hash);
    }
    sim.set_scale(body, v(1.0, 0.5, 1.0)).unwrap();
    sim.run_to(4.0);
    exact(sim.mass(body), 500.0);
    within(sim.position(body).y, 0.25, 0.005);
    let shape = sim.info(body).unwrap().shape;
    assert!(sim.remove_shape(shape).unwrap_err().message.contains("in use"));
}
