//! What ordinary games ask of an engine. Sleep is on, and every setting is the engine's default.

mod landing;
mod level;
mod model;
mod parts;
mod planar;
mod play;
mod quality;
mod ragdoll;
mod scenes;
mod sheet;
mod spare;

pub(crate) use landing::landing;
pub use model::*;

use crate::scenes::{Figures, parts::Rng};
use crate::{Engine, Settings};

/// The scene of that name, which is the same for every engine and in every run.
fn build(name: &str) -> Option<Game> {
    let scene = match name {
        "W1" => scenes::ragdolls,
        "W2" => scenes::rocks,
        "W3" => scenes::chairs,
        "W4" => scenes::drum,
        "W5" => scenes::cars,
        "W6" => scenes::debris,
        "W7" => scenes::bridges,
        "W8" => scenes::town,
        "W9" => level::brawl,
        "W10" => scenes::yard,
        "H1" => spare::warehouse,
        "H2" => spare::demolition,
        "H3" => spare::gravel,
        "H4" => spare::stairs,
        "H5" => spare::tavern,
        "P3" => planar::tumbler,
        "P4" => planar::bridge,
        "P5" => planar::car,
        "P6" => planar::towers,
        "E2" => scenes::bones,
        _ => return None,
    };
    Some(scene(&mut Rng(1)))
}

/// `None` if no game scene has that name.
pub(crate) fn run<E: Engine>(name: &str, s: &Settings) -> Option<Figures> {
    Some(play::play::<E>(&build(name)?, s))
}

#[cfg(test)]
mod tests {
    #[test]
    fn scenes_have_their_counts_of_bodies_and_joints() {
        let counts = [(1100, 1000), (1000, 0), (200, 0), (1000, 0), (150, 120), (700, 0), (870, 750), (4000, 0)];
        for (i, right) in counts.into_iter().chain([(400, 200), (23, 10)]).enumerate() {
            let game = super::build(&format!("W{}", i + 1)).unwrap();
            assert_eq!((game.dynamic_bodies().len(), game.joints.len()), right, "W{}", i + 1);
        }
    }
}
