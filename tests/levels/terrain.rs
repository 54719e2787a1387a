//! Height fields, with holes and with edits in play.

use crate::ray;
use crate::support::*;
use carom::query::Query;
use carom::shape::Block;

/// A level field of 8 by 8 cells about the origin.
fn level(sim: &mut Sim) -> ShapeId {
    let body = sim.add(height_field(8, 1.0, |_, _| 0.0));
    sim.info(body).unwrap().shape
}

#[test]
fn an_edited_field_answers_queries_as_the_mesh_of_its_heights_does() {
    for mut rng in seeds(3, 100) {
        let side = rng.between(2.0, 40.0) as u32;
        let (mut ours, mut right) = (PLAIN.space(stone()), PLAIN.space(stone()));
        let field = ours.add(height_field(side, 0.5, |_, _| 0.0).at(ZERO));
        let (shape, mut heights) = (ours.info(field).unwrap().shape, vec![0.0; (side * side + 2 * side + 1) as usize]);
        for _ in 0..10 {
            let [column, row] = [(); 2].map(|()| rng.between(0.0, f64::from(side + 1)) as u32);
            let [columns, rows] = [column, row].map(|first| 1 + rng.between(0.0, f64::from(side + 1 - first)) as u32);
            let new: Vec<_> = (0..columns * rows).map(|_| rng.between(-1.0, 1.0)).collect();
            ours.set_heights(shape, &Block { column, row, columns, rows }, &new).unwrap();
            (0..).zip(new).for_each(|(k, height): (u32, _)| {
                heights[((row + k / columns) * (side + 1) + column + k % columns) as usize] = height
            });
        }
        let half = 0.25 * f64::from(side);
        let sample =
            |x: f64, z: f64| heights[(2.0 * (z + half)) as usize * (side as usize + 1) + (2.0 * (x + half)) as usize];
        right.add(terrain(side, 0.5, sample).at(v(half, 0.0, half)));
        for k in 0..300 {
            let query = Query::ball(
                v(half, 0.0, half) + rng.vector(half + 1.0).with_y(rng.between(1.3, 3.0)),
                0.2 * f64::from(k % 2),
            );
            let way = rng.vector(1.0) - 0.5 * Y;
            let [found, wanted] = [&ours, &right].map(|sim| {
                [sim.cast(&query, way, 99.0), sim.nearest_point(&query, 99.0)]
                    .map(|hit| hit.unwrap().map_or(-1.0, |hit| hit.distance))
            });
            (0..2).for_each(|at| near(found[at], wanted[at], 1e-6));
        }
    }
}

#[test]
fn what_sleeps_over_a_new_hole_falls_and_its_neighbour_sleeps_on() {
    for solid in each_of([ball(0.2), cube(0.2)]) {
        let mut sim = PLAIN.earth(stone());
        let shape = level(&mut sim);
        let [over, apart] = sim.add_all([v(0.5, 0.2, 0.5), v(-3.5, 0.2, -3.5)].map(|place| solid.clone().at(place)));
        sim.run_to(2.0);
        let cell = Block { column: 4, row: 4, columns: 1, rows: 1 };
        sim.set_holes(shape, &cell, &[1]).unwrap();
        sim.watch_to(3.0, |sim| assert!(sim.resting(apart)));
        near(sim.position(over).y, 0.2 - 0.5 * G, 0.01);
        assert_eq!(ray(&sim, v(0.1, 1.0, 0.9), -Y), None);
        sim.set_holes(shape, &cell, &[0]).unwrap();
        exact(ray(&sim, v(0.1, 1.0, 0.9), -Y).unwrap().distance, 1.0);
    }
}

#[test]
fn what_lies_on_ground_that_rises_or_falls_stays_on_it() {
    for (solid, height) in each_of(
        [ball(0.2), cube(0.2), cylinder(0.3, 0.2)].into_iter().flat_map(|solid| [(solid.clone(), 2.0), (solid, -1.0)]),
    ) {
        let mut sim = PLAIN.earth(stone());
        let shape = level(&mut sim);
        let body = sim.add(solid.at(v(0.3, 0.2, 0.4)));
        sim.run_to(2.0);
        let before = sim.world.clone();
        sim.set_heights(shape, &Block { column: 3, row: 3, columns: 4, rows: 4 }, &[height; 16]).unwrap();
        sim.run_to(5.0);
        within(sim.position(body), v(0.3, height + 0.2, 0.4), 0.01);
        exact(before.cast(&Query::point(v(1.5, 5.0, 1.5)), -Y, 9.0).unwrap().unwrap().distance, 5.0);
    }
}

#[test]
fn a_ball_in_flight_meets_ground_that_has_risen_at_the_exact_time() {
    let mut sim = PLAIN.earth(elastic());
    let shape = level(&mut sim);
    sim.add(ball(0.5).at(v(0.3, 10.5, 0.4)));
    sim.run_to(0.3);
    sim.set_heights(shape, &Block::whole(9, 9), &[6.0; 81]).unwrap();
    sim.run_to(1.0);
    exact(sim.hits[0].time, (8.0 / G).sqrt());
}

#[test]
fn a_bad_edit_is_named_and_changes_nothing() {
    let mut sim = PLAIN.earth(stone());
    let (shape, other, all) = (level(&mut sim), sim.shape_id(&ShapeDef::Point), Block::whole(9, 9));
    let hash = sim.state_hash();
    for (result, words) in [
        (sim.set_heights(shape, &Block { column: 1, ..all }, &[0.0; 81]), "not within"),
        (sim.set_heights(shape, &Block { row: u32::MAX, ..all }, &[0.0; 81]), "not within"),
        (sim.set_heights(shape, &all, &[0.0; 80]), "but has 80"),
        (sim.set_heights(shape, &Block::whole(2, 1), &[1.0, f64::NAN]), "heights[1]"),
        (sim.set_holes(shape, &all, &[0; 81]), "8 × 8"),
        (sim.set_heights(other, &all, &[0.0; 81]), "not a height field"),
    ] {
        let message = result.unwrap_err().message;
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(sim.state_hash(), hash);
}
