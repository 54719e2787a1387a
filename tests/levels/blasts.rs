//! Explosions.

use crate::joined;
use crate::support::*;
use carom::query::BlastDef;

/// It is so far from the origin that its rays are parallel there, where its push has fallen to 100 N·s/m².
const FAR: BlastDef = BlastDef {
    position: v(-500.0, 0.0, 0.0),
    radius: 1000.0,
    strength: 200.0,
    categories: u64::MAX,
    shelters: u64::MAX,
};

fn impulse_on(variant: Variant, target: Spec, others: &[Spec], blast: &BlastDef) -> Vec3 {
    let mut sim = variant.space(stone());
    let body = sim.add(target);
    sim.add_many(others.iter().cloned());
    sim.explode(blast).unwrap();
    sim.velocity(body) * sim.mass(body)
}

#[test]
fn the_push_is_the_pressure_times_the_area_that_faces_the_blast() {
    let (plate, corner_on) = (cuboid(v(0.05, 1.0, 0.5)), Quat::from_rotation_y(PI / 4.0));
    for (spec, area) in each_of([
        (plate.clone(), 2.0),
        (plate.clone().turned(Quat::from_rotation_y(FRAC_PI_2)), 0.2),
        (cube(0.5).turned(corner_on), 2.0_f64.sqrt()),
        (ball(0.5), PI / 4.0),
        (cylinder(0.5, 1.0), 2.0),
        (capsule(0.5, 0.5), 1.0 + PI / 4.0),
        (ellipsoid(v(0.2, 1.0, 0.5)), PI / 2.0),
        (mesh_box(v(0.1, 1.0, 0.5)), 2.0),
        (joined([plate.clone(), plate.at(X)]), 2.0),
    ]) {
        near(impulse_on(PLAIN, spec, &[], &FAR), 100.0 * area * X, 0.02);
    }
    for (spec, width) in each_of([(cuboid(v(0.1, 1.0, 1.0)), 2.0), (ball(0.5), 1.0)]) {
        near(impulse_on(FLAT, spec, &[], &FAR), 100.0 * width * X, 0.02);
    }
}

#[test]
fn the_push_falls_evenly_to_nothing_at_the_radius() {
    let blast = BlastDef { radius: 10.0, strength: 1e4, ..BlastDef::default() };
    for distance in [2.0, 5.0, 9.0, 10.5] {
        let found = impulse_on(PLAIN, cube(0.05).at((distance + 0.05) * Z), &[], &blast);
        near(found, 100.0 * (1.0 - distance / 10.0_f64).max(0.0) * Z, 0.01);
    }
}

#[test]
fn a_wall_shelters_what_is_behind_it_and_half_a_body_is_set_spinning() {
    let (plate, wall) = (cuboid(v(0.05, 1.0, 1.0)), cuboid(v(0.1, 5.0, 5.0)).at(-2.0 * X).fixed());
    exact(impulse_on(PLAIN, plate.clone(), std::slice::from_ref(&wall), &FAR), ZERO);
    near(
        impulse_on(PLAIN, plate.clone(), std::slice::from_ref(&wall), &BlastDef { shelters: 2, ..FAR }),
        400.0 * X,
        0.01,
    );
    exact(impulse_on(PLAIN, plate.clone(), &[], &BlastDef { categories: 2, ..FAR }), ZERO);
    let (mut sim, mut blown) = (PLAIN.space(stone()), Vec::new());
    sim.add_all([plate, wall.at(v(-2.0, -5.0, 0.0))]);
    sim.blast(&FAR, &mut blown).unwrap();
    near(blown[0].impulse, 200.0 * X, 0.05);
    near(blown[0].angular_impulse, -100.0 * Z, 0.1);
}

#[test]
fn a_charge_on_the_ground_scatters_sleeping_crates_evenly() {
    for ground in each_of(grounds(8.0)) {
        let mut sim = PLAIN.earth(stone());
        sim.add(ground);
        let ways = [X, Z, -X, -Z];
        let crates = sim.add_all(ways.map(|way| cube(0.25).at(2.0 * way + 0.25 * Y)));
        sim.run_to(2.0);
        sim.explode(&BlastDef { radius: 6.0, strength: 4000.0, ..BlastDef::default() }).unwrap();
        for (body, way) in crates.into_iter().zip(ways) {
            near(sim.velocity(body).dot(way), 4000.0 * 0.25 * (1.0 - 1.78 / 6.0) / 125.0, 0.05);
        }
    }
}
