//! Planar worlds.

use crate::impacts::{check_crossing_hit, check_head_on_hit, check_oblique_hit};
use crate::stacking::on_slope;
use crate::support::*;

fn outline(points: &[(f64, f64)]) -> Vec<Vec2> {
    points.iter().map(|&point| point.into()).collect()
}

/// J6
#[test]
fn discs_collide_as_balls_do() {
    check_head_on_hit(PLANAR);
    check_crossing_hit(PLANAR);
    check_oblique_hit(PLANAR);
}

/// J6
#[test]
fn a_disc_rolls_down_a_slope_at_two_thirds_of_a_sliders_rate() {
    let points = outline(&[(-1.0, 0.0), (1.0, 0.0), (2.5, 0.0), (9.0, 0.0)]);
    let chain = body("chain", ShapeDef::Chain { points, closed: false }).fixed();
    for (variant, ground) in each_with(PLANAR, [floor(), cuboid(v(9.0, 0.5, 0.5)).at(-0.5 * Y).fixed(), chain]) {
        let mut sim = variant.earth(Material::new(0.0, 0.5));
        let (disc, tilt) = on_slope(&mut sim, ground, ball(0.25).at(0.25 * Y), 30.0);
        sim.run_to(2.0);
        near(sim.velocity(disc) / 2.0, tilt * (3.27 * X), 0.01);
        near(sim.spin(disc) / 2.0, -3.27 / 0.25 * Z, 0.01);
    }
}

#[test]
fn a_disc_lands_inside_a_concave_polygon_of_either_winding() {
    let mut cup =
        outline(&[(-1.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.7, 1.0), (0.7, 0.3), (-0.7, 0.3), (-0.7, 1.0), (-1.0, 1.0)]);
    for variant in each(PLANAR) {
        cup.reverse();
        let mut sim = variant.earth(stone());
        let [_, cup, disc] =
            sim.add_all([floor(), body("cup", ShapeDef::Polygon { points: cup.clone() }), ball(0.2).at(2.0 * Y)]);
        exact(sim.mass(cup), 1000.0 * (2.0 - 1.4 * 0.7));
        sim.run_to(3.0);
        within(sim.position(disc).y, 0.5, 0.02);
        within(sim.position(cup), ZERO, 0.02);
    }
}

#[test]
fn a_planar_heap_stays_exactly_in_its_plane() {
    let (mut sim, mut rng) = (FLAT.earth(Material::new(0.3, 0.5)), Rng(4));
    sim.add(floor());
    sim.add_all(walls(X, 4.0));
    let wedge = body("wedge", ShapeDef::Polygon { points: outline(&[(-0.4, -0.3), (0.4, -0.3), (0.0, 0.4)]) });
    let shapes = [ball(0.4), cube(0.35), capsule(0.2, 0.3), ellipsoid(v(0.5, 0.3, 0.3)), wedge];
    let place = |(p, spec): (Vec3, &Spec)| spec.clone().at(p).turned(Quat::from_rotation_z(rng.between(0.0, TAU)));
    let bodies = sim.add_many(scenes::lattice([6, 6, 1], 1.2, 1.0).zip(shapes.iter().cycle()).map(place));
    sim.watch_to(5.0, |sim| {
        for &body in &bodies {
            let (p, q, spin) = (sim.position(body), sim.rotation(body), sim.spin(body));
            assert_eq!([p.z, sim.velocity(body).z, q.x, q.y, spin.x, spin.y], [0.0; 6]);
            assert!(p.y > 0.1 && p.x.abs() < 3.9, "a body is at {p}");
        }
    });
}
