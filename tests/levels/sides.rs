//! Surfaces that stop only what is in front of them.

use crate::ray;
use crate::support::*;
use carom::character::CharacterDef;

/// Level, at y = 0, and facing up.
fn sheets() -> [Spec; 2] {
    let squares = scenes::lattice([8, 1, 8], 1.0, 0.0).map(|middle| middle - v(0.5, 0.0, 0.5));
    let tiles: Vec<_> = squares.flat_map(|low| quad([low, low + Z, low + X + Z, low + X])).collect();
    [soup(&tiles), height_field(8, 1.0, |_, _| 0.0)].map(|spec| Spec { one_sided: true, ..spec })
}

fn solids() -> [Spec; 4] {
    [ball(0.25), cube(0.25), cylinder(0.3, 0.25), hull_box(v(0.6, 0.25, 0.7))]
}

#[test]
fn what_is_thrown_up_through_one_lands_on_top() {
    for (variant, sheet) in each_with(FULL_SIZE, sheets()) {
        for solid in each_of(solids()) {
            let mut sim = variant.earth(stone());
            let [sheet, body] = sim.add_all([sheet.clone(), solid.at(v(0.1, -1.0, 0.2)).moving(8.0 * Y)]);
            sim.run_to(4.0);
            assert_eq!([sim.hits[0].a, sim.hits[0].b], [sheet.min(body), sheet.max(body)]);
            near(sim.hits[0].time, (8.0 + (64.0 - 2.5 * G).sqrt()) / G, 1e-3);
            within(sim.position(body), v(0.1, 0.25, 0.2), 0.01);
        }
    }
}

#[test]
fn what_starts_mostly_under_one_comes_out_on_top() {
    for (variant, sheet) in each_with(FULL_SIZE, sheets()) {
        for (solid, depth) in each_of(solids().into_iter().flat_map(|solid| [(solid.clone(), 0.15), (solid, -0.1)])) {
            let mut sim = variant.earth(stone());
            let [_, body] = sim.add_all([sheet.clone(), solid.at(v(0.1, -depth, 0.2))]);
            sim.run_to(3.0);
            within(sim.position(body).y, 0.25, 0.01);
        }
    }
}

#[test]
fn a_character_whose_middle_starts_under_one_comes_out_on_top() {
    for sheet in each_of(sheets()) {
        let mut sim = PLAIN.earth(stone());
        let [sheet, hero] = sim.add_all([sheet, capsule(0.3, 0.6).at(v(0.1, -0.5, 0.2)).kinematic()]);
        let grounds = [(); 30].map(|()| {
            let moved = sim.move_character(hero, &CharacterDef::default(), -Y, TICK).unwrap();
            sim.step(TICK).unwrap();
            moved.ground
        });
        assert_eq!(grounds[29], sheet);
        within(sim.position(hero), v(0.1, 0.91, 0.2), 1e-3);
    }
}

#[test]
fn a_cast_meets_only_the_front_even_in_a_mirror() {
    for (sheet, scale) in
        each_of(sheets().into_iter().flat_map(|sheet| [(sheet.clone(), Vec3::ONE), (sheet, v(-1.0, 1.0, 1.0))]))
    {
        let mut sim = PLAIN.earth(stone());
        let place = sheet.def.position * scale;
        sim.add(sheet.at(place).with(|def| def.scale = Some(scale)));
        exact(ray(&sim, v(0.1, 2.0, 0.2), -Y).unwrap().distance, 2.0);
        assert_eq!(ray(&sim, v(0.1, -2.0, 0.2), Y), None);
    }
}

#[test]
fn a_chain_faces_to_its_right() {
    for solid in each_of([ball(0.25), cube(0.25)]) {
        let mut sim = FLAT.earth(stone());
        let chain =
            body("chain", ShapeDef::Chain { points: vec![Vec2::X * 3.0, Vec2::ZERO, Vec2::X * -3.0], closed: false });
        let [_, body] =
            sim.add_all([Spec { one_sided: true, ..chain.fixed() }, solid.at(v(0.1, -1.0, 0.0)).moving(8.0 * Y)]);
        sim.run_to(4.0);
        within(sim.position(body), v(0.1, 0.25, 0.0), 0.01);
    }
}
