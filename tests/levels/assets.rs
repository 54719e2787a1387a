//! Shapes that are built apart from any world, and saved.

use crate::support::files::{reseal, with_other_caches};
use crate::support::*;
use crate::{joined, props};
use carom::error::ErrorKind;
use carom::shape::{Block, Shape};
use carom::world::World;
use std::sync::Arc;

fn samples() -> Vec<Arc<Shape>> {
    let build = |spec: &Spec| Shape::new(&spec.shape, false).unwrap();
    let (table, hills) = (props::models().remove(2).0, |x: f64, z: f64| 0.1 * (x + 2.0 * z).sin());
    let field =
        build(&height_field(3, 1.0, hills)).edited(|grid| grid.set_holes(&Block::whole(2, 1), &[0, 1])).unwrap().0;
    let parts = [
        table.clone(),
        ball(0.3).at(Y).sensor(),
        cube(0.2).at(X).with(|def| (def.filter.mask, def.user_data) = (6, 9)),
    ];
    let solid = build(&table);
    solid.checked_solid().unwrap();
    let track = build(&terrain(4, 1.0, hills)).smoothed(0.5).unwrap().sided(true).unwrap();
    [solid, build(&joined(parts)), field, track, build(&capsule(0.2, 0.3))].map(Arc::new).into()
}

/// Drops a ball on it, and a body of it if it can be one.
fn played(shape: &Arc<Shape>) -> World {
    let mut sim = PLAIN.earth(stone());
    let Ok(id) = sim.add_built_shape(shape.clone()) else { return sim.world };
    let def = BodyDef::new(id, sim.material_id(stone()));
    _ = sim.add_body(&BodyDef { kind: BodyKind::Static, ..def });
    _ = sim.add_body(&BodyDef { position: v(0.1, 1.0, 0.2), ..def });
    sim.add(ball(0.2).at(v(0.3, 2.5, 0.3)));
    sim.run_to(0.8);
    sim.world
}

#[test]
fn a_loaded_asset_plays_bit_for_bit_as_the_one_that_was_saved() {
    for shape in samples() {
        let data = shape.save().unwrap();
        assert!(Shape::load(&data).unwrap().save().unwrap() == data);
        for loaded in [Shape::load(&data), Shape::load(&with_other_caches(data.clone()))] {
            assert!(played(&loaded.unwrap()).save() == played(&shape).save());
        }
    }
}

#[test]
fn a_loaded_mesh_has_its_hulls_already() {
    let data = samples()[0].save().unwrap();
    let has_hulls = |data: &[u8]| Shape::load(data).unwrap().prepared().unwrap().filling.is_some();
    assert_eq!([has_hulls(&data), has_hulls(&with_other_caches(data.clone()))], [true, false]);
}

/// The file stands for those that games have shipped, so it is never written again.
#[test]
fn an_asset_of_format_1_opens_whole() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/asset1.carom");
    if std::env::var_os("CAROM_REWRITE").is_some() && !std::fs::exists(path).unwrap() {
        std::fs::write(path, samples()[1].save().unwrap()).unwrap();
    }
    let shape = Shape::load(&std::fs::read(path).unwrap()).unwrap();
    let ShapeDef::Compound { parts } = shape.def() else { panic!("it is no compound") };
    assert!(parts[1].settings.sensor && parts[2].settings.filter.mask == Some(6) && parts[2].settings.user_data == 9);
    near(shape.mass(&|_| 1.0).unwrap().mass, 0.08 + 0.064, 0.02);
}

#[test]
fn worlds_share_an_asset_that_another_thread_built_if_it_suits_them() {
    let shape = std::thread::spawn(|| samples().remove(2)).join().unwrap();
    for mut sim in [(); 2].map(|()| PLAIN.earth(stone())) {
        let id = sim.add_built_shape(shape.clone()).unwrap();
        assert!(Arc::ptr_eq(sim.shape(id).unwrap(), &shape));
    }
    assert!(
        FLAT.earth(stone()).add_built_shape(samples().remove(4)).unwrap_err().message.contains("this one is planar")
    );
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    let (data, refusal) = (samples()[0].save().unwrap(), |data: &[u8]| Shape::load(data).map(drop).unwrap_err());
    for at in 0..data.len() {
        assert!(refusal(&data[..at]).message.contains("the asset is truncated"));
        let mut flipped = data.clone();
        flipped[at] ^= 1 << (at % 8);
        assert_eq!(refusal(&flipped).kind, ErrorKind::BadSnapshot);
    }
    assert!(refusal(&PLAIN.earth(stone()).save().unwrap()).message.contains("not an asset"));
}

#[test]
fn a_forged_asset_with_a_right_checksum_is_refused_or_plays_soundly() {
    let (samples, mut counts): (Vec<_>, _) = (samples().iter().map(|shape| shape.save().unwrap()).collect(), [0; 2]);
    for mut rng in seeds(400, 50_000) {
        let mut below = |limit: usize| rng.between(0.0, limit as f64) as usize;
        let mut data = samples[below(4)].clone();
        // The hulls and the tree are at the end.
        let at = data.len() - 9 - below((data.len() - 40).min(1500));
        data[at] = [below(40) as u8, data[at] ^ 1 << below(8)][below(2)];
        reseal(&mut data);
        let loaded = Shape::load(&data);
        counts[usize::from(loaded.is_ok())] += 1;
        if let Ok(shape) = loaded {
            played(&shape).for_each_pose(|pose| assert!(pose.position.is_finite() && pose.rotation.is_finite()));
        }
    }
    assert!(counts[0] > 20 && counts[1] > 20, "refused and loaded: {counts:?}");
}
