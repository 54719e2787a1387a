//! The table of the pool game, with the materials that the manual advises.

use crate::mathavan::Cushion;
use crate::support::*;

pub const BALL_MASS: f64 = 0.17;
pub const CUSHION: Cushion = Cushion { nose: 0.635, restitution: 0.9, friction: 0.14, cloth_friction: 0.2 };
/// From the centre to the noses.
pub const HALF: Vec3 = v(0.99, 0.0, 0.495);
pub const DEPTH: f64 = 0.046;
const POCKET_RADIUS: f64 = 0.062;
/// From a pocket to where its cushions' noses end.
const CORNER_JAW: f64 = 0.084;
const SIDE_JAW: f64 = 0.066;
/// How far a cushion's foot lies behind its nose.
const UNDERCUT: f64 = 0.015;
const HEIGHT: f64 = 2.0;

pub fn at_impact() -> StopWhen {
    StopWhen { impact: true, ..StopWhen::default() }
}

/// Between pool balls, as measured.
pub fn ball_friction(slip: f64) -> f64 {
    0.009951 + 0.108 * (-1.088 * slip).exp()
}

pub fn resin(sim: &mut Sim, restitution: f64) -> MaterialId {
    let slips = [0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0];
    let curves = Curves { friction: slips.map(|slip| [slip, ball_friction(slip)]).into(), ..Curves::default() };
    sim.add_varying_material(&Material::new(restitution, 0.5), &curves).unwrap()
}

pub fn cloth() -> Material {
    Material { rolling_resistance: 0.014, spin_resistance: Some(0.03), ..Material::new(0.5, CUSHION.cloth_friction) }
}

/// Lets each of `others` decide its pair with `own`.
pub fn behave_as<const N: usize>(sim: &mut Sim, own: Material, others: [Material; N]) {
    for other in others {
        let (own, other) = (sim.material_id(own), sim.material_id(other));
        sim.set_pair_material(own, other, Some(other)).unwrap();
    }
}

/// Adds a body and gives it a material that is already registered.
pub fn add_of(sim: &mut Sim, spec: Spec, material: MaterialId) -> BodyId {
    let body = sim.add(spec);
    sim.set_material(body, material).unwrap();
    body
}

/// A table with a ball at each of `places`. A ball touches a pocket's sensor when its centre is over the edge.
pub fn lay(places: &[Vec3]) -> (Sim, Vec<BodyId>) {
    let mut sim = PLAIN.earth(cloth());
    let (resin, rubber) = (resin(&mut sim, 0.95), Material::new(CUSHION.restitution, CUSHION.friction));
    for other in [cloth(), rubber] {
        let other = sim.material_id(other);
        sim.set_pair_material(resin, other, Some(other)).unwrap();
    }
    sim.add(floor());
    let (x, z, end, top) = (HALF.x, HALF.z, HALF.x - CORNER_JAW, HALF.z - CORNER_JAW);
    let long = [(SIDE_JAW, z), (end, z), (end + DEPTH, z + DEPTH), (SIDE_JAW - 0.012, z + DEPTH)];
    let short = [(x, -top), (x, top), (x + DEPTH, top + DEPTH), (x + DEPTH, -top - DEPTH)];
    for cushion in 0..6 {
        let mirror = v(if cushion & 1 == 0 { 1.0 } else { -1.0 }, 1.0, if cushion & 2 == 0 { 1.0 } else { -1.0 });
        let outline = if cushion < 4 { long } else { short }.map(|(x, z)| v(x, 0.0, z) * mirror);
        let (along, out) = ((outline[1] - outline[0]).normalize(), if cushion < 4 { Z } else { X } * mirror);
        let feet = [along + out, out - along, -2.0 * along, 2.0 * along];
        let corners =
            |k: usize| [feet[k] * UNDERCUT, 2.0 * POOL_RADIUS * CUSHION.nose * Y, HEIGHT * Y].map(|to| outline[k] + to);
        sim.add(body("cushion", ShapeDef::Hull { points: (0..4).flat_map(corners).collect() }).fixed().made_of(rubber));
    }
    for (along, across) in [-1.0, 0.0, 1.0].into_iter().flat_map(|along| [(along, -1.0), (along, 1.0)]) {
        let centre = v(along * (x + 0.018), 0.0, across * (z + if along == 0.0 { DEPTH } else { 0.018 }));
        sim.add(capsule(POCKET_RADIUS - POOL_RADIUS, HEIGHT).at(centre).fixed().sensor());
    }
    let place = |&place: &Vec3| add_of(&mut sim, ball(POOL_RADIUS).at(place + POOL_RADIUS * Y).mass(BALL_MASS), resin);
    let balls = places.iter().map(place).collect();
    (sim, balls)
}
