//! W9: props and ragdolls are thrown about in a level.

mod builder;
mod castle;

use super::{model::*, parts::*, ragdoll::add_ragdoll, sheet::Sheet};
use crate::scenes::parts::Rng;
use std::f64::consts::TAU;

const THROWN: usize = 200;
/// The least distance between two places, in m.
const SPACING: f64 = 1.5;
/// A little over a ragdoll's reach with its arms out, in m.
const REACH: f64 = 0.95;

/// Whether a ragdoll could stand there, facing any way, without starting in a wall or inside the furniture.
fn is_clear(sheet: &Sheet, place: Vec3) -> bool {
    let up = |height: f64| place + height * Vec3::Y;
    let mut ways = (0..16).map(|i| Quat::from_rotation_y(TAU * f64::from(i) / 16.0) * (REACH * Vec3::X));
    !sheet.is_crossed(up(0.01), up(2.1))
        && !ways.any(|way| [0.3, 1.0, 1.65].into_iter().any(|y| sheet.is_crossed(up(y), up(y) + way)))
}

/// The centres of floor triangles of over 1 m², in random order.
fn places(mesh: &Mesh, rng: &mut Rng) -> Vec<Vec3> {
    let (sheet, mut places) = (Sheet::new(mesh), Vec::<Vec3>::new());
    for [a, b, c] in rng.shuffled(mesh.corners()) {
        let (normal, centre) = ((b - a).cross(c - a), (a + b + c) / 3.0);
        let is_floor = normal.y > (0.9 * normal.length()).max(2.0);
        if is_floor && places.iter().all(|other| other.distance(centre) > SPACING) && is_clear(&sheet, centre) {
            places.push(centre);
        }
    }
    places
}

pub fn brawl(rng: &mut Rng) -> Game {
    let mesh = castle::build(rng);
    let places = places(&mesh, rng);
    let mut game = Game { sheet: Some(mesh.clone()), ..Game::new(300) };
    game.add(Body::fixed(Shape::Mesh(mesh), Vec3::ZERO));
    let kinds = [cuboid(0.3, 0.3, 0.3), cylinder(0.25, 0.35), rock(rng, 0.3, 16), cuboid(0.4, 0.025, 0.1)];
    for (i, &place) in places[..THROWN].iter().enumerate() {
        if i % 10 == 0 {
            let rotation = Quat::from_rotation_y(rng.between(0.0, TAU));
            add_ragdoll(&mut game, place + 0.2 * Vec3::Y, rotation, rng.within(4.0));
        } else {
            let (rotation, velocity, spin) = (rng.rotation(), rng.within(6.0), rng.within(6.0));
            let prop = Body::new(rng.choice(&kinds), place + Vec3::Y);
            game.add(Body { rotation, velocity, spin, restitution: 0.2, ..prop });
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A gap would lose bodies through no fault of the engine, and so would the back of a one-sided face.
    #[test]
    fn every_line_of_sight_ends_on_the_front_of_a_triangle() {
        let rng = &mut Rng(1);
        let mesh = castle::build(rng);
        for place in places(&mesh, rng) {
            for _ in 0..20 {
                let (eye, way) = (place + Vec3::Y, rng.direction());
                let hits = mesh.corners().filter_map(|[a, b, c]| {
                    let normal = (b - a).cross(c - a);
                    let range = normal.dot(a - eye) / normal.dot(way);
                    let point = eye + range * way;
                    let inside =
                        [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).cross(point - p).dot(normal) >= 0.0);
                    (range > 0.0 && inside).then_some((range, normal.dot(way)))
                });
                let nearest = hits.min_by(|a, b| a.0.total_cmp(&b.0));
                assert!(nearest.is_some_and(|(_, facing)| facing < 0.0), "from {eye} along {way}: {nearest:?}");
            }
        }
    }
}
