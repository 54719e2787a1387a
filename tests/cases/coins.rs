//! Thin curved solids, whose lowest point runs across them as they tilt.

use crate::support::*;
use carom::math::tolerance::{DEEPEST, SINK};

/// Half the thickness of every solid here, which is less than a body falls in a tick.
const THIN: f64 = 0.002;

fn lens() -> Spec {
    ellipsoid(v(0.03, THIN, 0.03))
}

fn thin_solids() -> [Spec; 5] {
    let (seed, spindle) = (ellipsoid(v(THIN, 0.03, 0.012)), ellipsoid(v(THIN, THIN, 0.02)));
    [cylinder(0.03, THIN), cylinder(THIN, 0.015), lens(), seed, spindle]
}

/// Every sort of ground, and a box no thicker than the solids.
fn all_grounds() -> impl Iterator<Item = Spec> {
    grounds(4.0).into_iter().chain([cuboid(v(4.0, THIN, 4.0)).at(-THIN * Y).fixed()])
}

/// How far a body's lowest point is under y = 0.
fn depth(sim: &Sim, body: BodyId, shape: &ShapeDef) -> f64 {
    let up = sim.rotation(body).conjugate() * Y;
    let reach = match *shape {
        ShapeDef::Ellipsoid { radii } => (radii * up).length(),
        ShapeDef::Cylinder { radius, half_height } => radius * up.with_y(0.0).length() + half_height * up.y.abs(),
        _ => unreachable!("only curved solids are measured"),
    };
    reach - sim.position(body).y
}

/// Runs for 5 s, in which the body must not sink too far, and by when it must sleep on the ground.
fn settles(sim: &mut Sim, body: BodyId, shape: &ShapeDef) {
    sim.watch_to(5.0, |sim| at_most(depth(sim, body, shape), 1.2 * DEEPEST * THIN));
    assert!(sim.all_resting(), "{:?}", sim.state(body));
    within(depth(sim, body, shape), 0.0, 5.0 * SINK * THIN);
}

#[test]
fn thin_solids_dropped_spinning_stay_on_the_ground_and_sleep() {
    for mut rng in seeds(1, 10) {
        for (variant, ground) in each_with(&[PLAIN], all_grounds()) {
            for solid in thin_solids() {
                for (restitution, spin) in [(0.0, 5.0), (0.4, 30.0), (0.0, 100.0)] {
                    println!("{:?} at {spin} rad/s", solid.shape);
                    let mut sim =
                        variant.earth(Material { rolling_resistance: 0.1, ..Material::new(restitution, 0.5) });
                    let spinning = solid.clone().turned(rng.rotation()).spinning(rng.rotation() * X * spin);
                    let [_, body] = sim.add_all([ground.clone(), spinning.at(0.05 * Y)]);
                    settles(&mut sim, body, &solid.shape);
                }
            }
        }
    }
}

#[test]
fn a_thin_ellipse_dropped_spinning_stays_on_the_ground_and_sleeps() {
    for (variant, spin) in each_with(&[FLAT], [5.0, 30.0, 100.0]) {
        for ground in [floor(), cuboid(v(4.0, THIN, 1.0)).at(-THIN * Y).fixed()] {
            let mut sim = variant.earth(stone());
            let [_, body] = sim.add_all([ground, lens().at(0.05 * Y).spinning(spin * Z)]);
            settles(&mut sim, body, &lens().shape);
        }
    }
}

#[test]
fn a_tilted_coin_or_lens_is_pressed_flat_by_a_heavier_block() {
    for (variant, ground) in each_with(&[PLAIN], all_grounds()) {
        for solid in [cylinder(0.03, THIN), lens()] {
            let mut sim = variant.earth(stone());
            let tilted = solid.clone().mass(0.01).at(0.012 * Y).turned(Quat::from_rotation_x(0.3));
            let upright = |def: &mut BodyDef| def.locks = Locks(0b111_000);
            let [_, body, block] =
                sim.add_all([ground.clone(), tilted, cube(0.02).mass(0.05).at(0.045 * Y).with(upright)]);
            settles(&mut sim, body, &solid.shape);
            within(sim.position(block).y, 2.0 * THIN + 0.02, DEEPEST * THIN);
        }
    }
}

#[test]
fn a_lens_whose_middle_is_past_a_table_s_edge_falls_off() {
    for (variant, table) in each_with(&[PLAIN], [cube(0.5), mesh_box(Vec3::splat(0.5))]) {
        let mut sim = variant.earth(stone());
        let [_, body] = sim.add_all([table.at(v(-0.5, -0.5, 0.0)).fixed(), lens().at(v(0.005, THIN, 0.1))]);
        sim.run_to(1.0);
        at_most(sim.position(body).y, -1.0);
    }
}
