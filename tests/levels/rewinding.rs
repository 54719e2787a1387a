//! A level with every one of these features predicts, rolls back and saves.

use crate::support::files::with_other_caches;
use crate::support::*;
use crate::{joined, props};
use carom::character::CharacterDef;
use carom::query::BlastDef;
use carom::rewind::Prediction;
use carom::shape::Block;
use carom::world::World;

struct Level {
    world: World,
    ground: ShapeId,
    hero: BodyId,
}

impl Level {
    fn new() -> Self {
        let mut sim = PLAIN.earth(Material { density: 500.0, ..stone() });
        let guard = joined([cube(0.3), ball(1.5).sensor(), cube(0.1).at(Y).with(|def| def.filter.category = 2)]);
        let [ground, lake, hero, ..] = sim.add_all([
            Spec { one_sided: true, ..height_field(12, 1.0, |x, _| if x > 2.5 { -2.0 } else { 0.0 }) },
            cuboid(v(2.0, 1.0, 6.0)).at(v(4.5, -1.5, 0.0)).fixed().sensor(),
            capsule(0.3, 0.6).at(v(-3.0, 1.11, 0.0)).kinematic(),
            cuboid(v(1.0, 0.1, 1.0)).at(v(-3.0, 0.1, 0.0)),
            cube(0.4).at(v(-1.3, 0.4, 0.0)).mass(20.0),
            cuboid(v(0.5, 0.2, 0.5)).at(v(4.5, 0.3, 0.0)),
            guard.at(v(-1.0, 0.3, 3.0)),
            ball(0.2).at(v(-4.0, 0.2, 3.7)).rolling(2.0 * X),
            props::models().remove(2).0.at(v(0.0, 1.5, -3.0)).with(|def| def.scale = Some(v(-1.5, 1.0, 2.0))),
        ]);
        sim.set_water(lake, Some(Water { flow: 0.2 * Z, ..Water::default() })).unwrap();
        Self { ground: sim.info(ground).unwrap().shape, world: sim.world, hero }
    }

    /// What a game does before a frame's step.
    fn edit(&mut self, frame: u32) {
        let (world, block) = (&mut self.world, Block { column: 5, row: 2, columns: 2, rows: 2 });
        match frame {
            50 => world.explode(&BlastDef {
                position: v(-2.0, 0.5, 1.5),
                radius: 4.0,
                strength: 300.0,
                ..BlastDef::default()
            }),
            70 => world.set_heights(self.ground, &block, &[0.3; 4]),
            90 => world.set_holes(self.ground, &block, &[1, 0, 0, 1]),
            _ => Ok(()),
        }
        .unwrap();
        world.move_character(self.hero, &CharacterDef { mass: 80.0, ..CharacterDef::default() }, X - Y, TICK).unwrap();
    }
}

#[test]
fn a_level_goes_on_the_same_through_snapshots_copies_and_predictions() {
    let [mut level, mut loaded, mut rolled] = [(); 3].map(|()| Level::new());
    let (mut prediction, mut saved, mut visits) = (Prediction::default(), level.world.clone(), 0);
    for frame in 0..200 {
        saved.copy_from(&rolled.world);
        rolled.edit(50 + frame % 3 * 20);
        rolled.world.step(0.05).unwrap();
        rolled.world.copy_from(&saved);
        [&mut level, &mut loaded, &mut rolled].into_iter().for_each(|level| level.edit(frame));
        loaded.world = World::load(&loaded.world.save().unwrap()).unwrap();
        level.world.predict(TICK, [], 0, &mut prediction).unwrap();
        [&mut level, &mut loaded, &mut rolled].into_iter().for_each(|level| level.world.step(TICK).unwrap());
        assert_eq!((prediction.impacts(), prediction.events()), (level.world.impacts(), level.world.events()));
        for other in [&loaded.world, &rolled.world] {
            assert_eq!(
                (other.impacts(), other.events()),
                (level.world.impacts(), level.world.events()),
                "frame {frame}"
            );
            assert_eq!(other.first_difference(&level.world), None, "frame {frame}");
            assert!(other.save() == level.world.save(), "frame {frame}");
        }
        visits += level
            .world
            .events()
            .iter()
            .filter(|event| event.kind == EventKind::SensorEntered && event.parts[0] == 1)
            .count();
    }
    assert!(visits >= 2);
}

#[test]
fn with_other_caches_a_level_keeps_its_state_and_makes_up_no_visit() {
    let mut level = Level::new();
    for frame in 0..100 {
        level.edit(frame);
        level.world.step(TICK).unwrap();
    }
    let mut loaded = World::load(&with_other_caches(level.world.save().unwrap())).unwrap();
    let crossings = [&mut level.world, &mut loaded].map(|world| {
        world.step(0.1).unwrap();
        world
            .events()
            .iter()
            .filter(|event| matches!(event.kind, EventKind::SensorEntered | EventKind::SensorLeft))
            .count()
    });
    assert_eq!(crossings[0], crossings[1]);
    for body in level.world.body_ids() {
        within(loaded.pose(body).unwrap().position, level.world.pose(body).unwrap().position, 0.02);
    }
}

#[test]
fn the_hash_tells_each_of_these_settings_apart() {
    let Level { world, ground, hero } = Level::new();
    let lake = world.body_ids().nth(1).unwrap();
    let changed = |edit: &dyn Fn(&mut World) -> carom::error::Result<()>| {
        let mut copy = world.clone();
        edit(&mut copy).unwrap();
        copy.state_hash()
    };
    let hashes = std::collections::BTreeSet::from([
        world.state_hash(),
        changed(&|world| world.set_scale(hero, Vec3::splat(1.1))),
        changed(&|world| world.set_water(lake, Some(Water::default()))),
        changed(&|world| world.set_holes(ground, &Block::whole(1, 1), &[1])),
        changed(&|world| world.set_heights(ground, &Block::whole(1, 1), &[1.0])),
    ]);
    assert_eq!(hashes.len(), 5);
}
