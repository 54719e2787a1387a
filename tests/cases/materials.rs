//! Which coefficients a pair of surfaces has.

use crate::support::*;

/// Each rule, with what it makes of 0.2 and 0.8.
const RULES: [(Mix, f64); 5] =
    [(Mix::Mean, 0.5), (Mix::Min, 0.2), (Mix::Max, 0.8), (Mix::Product, 0.16), (Mix::GeometricMean, 0.4)];

/// The restitution between a ball of the world's own material and what lies at y = 0 under `place`.
fn rebound(sim: &mut Sim, place: Vec3) -> f64 {
    let ball = sim.add(ball(0.1).at(place + Y).moving(-4.0 * Y));
    sim.run_to(sim.time() + 0.5);
    let speed = sim.velocity(ball).y;
    sim.remove_body(ball).unwrap();
    speed / 4.0
}

#[test]
fn restitution_mixes_by_the_worlds_rule() {
    for (variant, (restitution_mix, right)) in each_with(FULL_SIZE, RULES) {
        let mut sim = Sim::new(
            variant,
            Material::new(0.2, 0.0),
            WorldDef { gravity: ZERO, restitution_mix, ..WorldDef::default() },
        );
        sim.add(floor().made_of(Material::new(0.8, 0.0)));
        exact(rebound(&mut sim, ZERO), right);
    }
}

#[test]
fn friction_mixes_by_the_worlds_rule() {
    for (variant, (friction_mix, right)) in each_with(FULL_SIZE, RULES) {
        let mut sim = Sim::new(variant, Material::new(0.5, 0.2), WorldDef { friction_mix, ..WorldDef::default() });
        let [_, ball] = sim.add_all([floor().made_of(Material::new(0.5, 0.8)), ball(0.1).at(0.1 * Y).moving(10.0 * X)]);
        sim.run_to(0.1);
        exact(sim.velocity(ball), (10.0 - right * G * 0.1) * X);
    }
}

#[test]
fn rolling_resistance_mixes_by_the_worlds_rule() {
    let sticky = |rolling_resistance| Material { rolling_resistance, ..Material::new(0.5, 2.0) };
    for (variant, (resistance_mix, right)) in each_with(FULL_SIZE, RULES) {
        let mut sim = Sim::new(variant, sticky(0.2), WorldDef { resistance_mix, ..WorldDef::default() });
        let [_, ball] = sim.add_all([floor().made_of(sticky(0.8)), ball(0.1).at(0.1 * Y).rolling(10.0 * X)]);
        sim.run_to(0.1);
        near(sim.velocity(ball), (10.0 - 5.0 / 7.0 * right * G * 0.1) * X, 1e-6);
    }
}

#[test]
fn by_default_a_pair_has_the_mean_weights_the_geometric_mean_friction_and_the_larger_resistance() {
    let def = WorldDef::default();
    assert_eq!([def.restitution_mix, def.friction_mix, def.resistance_mix], [Mix::Mean, Mix::GeometricMean, Mix::Max]);

    // The weights mix to (0.5, 0.25, 0.25), and the common speed is 2.
    let mut sim = PLAIN.space(elastic());
    let [a, b] = sim.add_all([ball(0.5).moving(4.0 * X), ball(0.5).at(2.0 * X).made_of(weights([0.0, 7.0, 7.0]))]);
    sim.run_to(1.0);
    exact(sim.velocity(a), 0.5 * X);
    exact(sim.velocity(b), 2.5 * X);
}

#[test]
fn heat_does_not_slow_a_moving_wall() {
    let mut sim = PLAIN.space(weights([0.5, 0.0, 0.5]));
    let [_, ball] = sim.add_all([cube(1.0).kinematic().moving(2.0 * X), ball(0.5).at(2.0 * X)]);
    sim.run_to(1.0);
    exact(sim.velocity(ball), 3.0 * X);
}

#[test]
fn a_pair_material_replaces_the_mix_for_that_pair_until_it_is_cleared() {
    let materials = [0.2, 0.8, 0.4, 0.9].map(|e| Material::new(e, 0.0));
    let mut sim = PLAIN.space(materials[0]);
    sim.add_all([
        cube(1.0).at(-Y).fixed().made_of(materials[1]),
        cube(1.0).at(5.0 * X - Y).fixed().made_of(materials[2]),
    ]);
    let [own, first, _, special] = materials.map(|material| sim.material_id(material));
    sim.set_pair_material(first, own, Some(special)).unwrap();
    exact(rebound(&mut sim, ZERO), 0.9);
    exact(rebound(&mut sim, 5.0 * X), 0.3);
    sim.set_pair_material(own, first, None).unwrap();
    exact(rebound(&mut sim, ZERO), 0.5);
}

/// Level ground from x = 0 to 3 and z = 0 to 1, in three unit squares of the given materials.
fn tiled_grounds(tiles: [MaterialId; 3]) -> [Spec; 3] {
    let square = |x: f64| quad([ZERO, Z, X + Z, X].map(|corner| corner + x * X));
    let mut mesh = soup(&[0.0, 1.0, 2.0].map(square).concat());
    if let ShapeDef::Mesh { materials, .. } = &mut mesh.shape {
        *materials = tiles.iter().flat_map(|tile| [tile.0; 2]).collect();
    }
    let materials = tiles.map(|tile| tile.0).into();
    let field = ShapeDef::HeightField { columns: 4, rows: 2, spacing: Vec2::ONE, heights: vec![0.0; 8], materials };
    let parts = (0..3).map(|i| (cube(0.5).at(v(0.5 + i as f64, -0.5, 0.5)), tiles[i]));
    [mesh, body("height field", field).fixed(), compound(parts).fixed()]
}

#[test]
fn each_triangle_cell_and_part_bounces_with_its_own_material() {
    for (variant, sort) in each_with(ALL, 0..3) {
        let mut sim = variant.space(elastic());
        let [dull, lively] = [0.2, 0.6].map(|e| sim.material_id(Material::new(e, 0.0)));
        sim.add(tiled_grounds([dull, MaterialId::NONE, lively])[sort].clone().made_of(Material::new(0.4, 0.0)));
        for (x, right) in [(0.3, 0.6), (1.3, 0.7), (2.3, 0.8)] {
            exact(rebound(&mut sim, v(x, 0.0, 0.6)), right);
        }
    }
}

#[test]
fn a_rolling_ball_slows_only_while_it_is_on_the_rough_tile() {
    for (variant, sort) in each_with(ALL, 0..3) {
        let mut sim = variant.earth(turf(0.0));
        let rough = sim.material_id(turf(0.14));
        sim.add(tiled_grounds([MaterialId::NONE, rough, MaterialId::NONE])[sort].clone());
        let ball = sim.add(ball(0.02).at(v(0.5, 0.02, 0.6)).rolling(2.0 * X));
        sim.run_to(1.2);
        near(sim.velocity(ball), (4.0 - 2.0 * 0.981f64).sqrt() * X, 1e-6);
    }
}

#[test]
fn a_compound_weighs_each_part_by_its_own_density() {
    let mut sim = PLAIN.space(elastic());
    let lead = sim.material_id(Material { density: 3000.0, ..elastic() });
    let body = sim.add(compound([(cube(0.5).at(-X), MaterialId::NONE), (cube(0.5).at(X), lead)]));
    exact(sim.mass(body), 4000.0);
    exact(sim.info(body).unwrap().centre_of_mass, 0.5 * X);
}
