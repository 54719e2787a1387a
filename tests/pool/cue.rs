//! A cue's stroke, against closed forms.

use crate::support::*;
use crate::table::{BALL_MASS, cloth};
use carom::cue::Cue;
use carom::rewind::{SearchDef, TrialImpulse};
use std::sync::Mutex;

fn in_space() -> (Sim, BodyId) {
    let mut sim = PLAIN.space(elastic());
    let ball = sim.add(ball(POOL_RADIUS).mass(BALL_MASS));
    (sim, ball)
}

/// With no rolling resistance.
fn on_cloth() -> (Sim, BodyId) {
    let mut sim = PLAIN.earth(Material::new(cloth().elastic, cloth().friction));
    let [_, ball] = sim.add_all([floor(), ball(POOL_RADIUS).at(POOL_RADIUS * Y).mass(BALL_MASS)]);
    sim.run_to(0.1);
    (sim, ball)
}

/// For a tip that grips at `offset` radii, with no end mass.
fn ball_speed(cue: &Cue, offset: f64) -> f64 {
    (1.0 + cue.restitution) * cue.speed / (1.0 + BALL_MASS / cue.mass + 2.5 * offset * offset)
}

#[test]
fn a_stroke_gives_the_speed_and_spin_of_two_bodies_that_collide() {
    for (mass, restitution, offset) in
        each_of([(0.54, 0.75, (0.0, 0.0)), (0.17, 1.0, (0.0, 0.4)), (2.0, 0.0, (0.3, -0.35))])
    {
        let (mut sim, ball) = in_space();
        let cue = Cue { speed: 3.0, mass, restitution, offset: offset.into(), end_mass: 0.0, ..Cue::default() };
        assert!(!sim.strike(ball, &cue).unwrap().miscue);
        let speed = ball_speed(&cue, cue.offset.length());
        exact(sim.velocity(ball), speed * X);
        // The player's right is z.
        exact(sim.spin(ball) * POOL_RADIUS, 2.5 * speed * v(0.0, offset.0, -offset.1));
    }
}

/// Across the shaft the tip and the point that it grips keep one speed, and share no momentum.
#[test]
fn side_squirts_the_ball_the_other_way() {
    for (side, end_mass) in each_of([(0.5, 0.007), (-0.25, 0.007), (0.4, 0.02)]) {
        let (mut sim, ball) = in_space();
        let stroke = sim.strike(ball, &Cue { offset: Vec2::new(side, 0.0), end_mass, ..Cue::default() }).unwrap();
        let depth = 1.0 - side * side;
        let right = (2.5 * side * depth.sqrt() / (1.0 + BALL_MASS / end_mass + 2.5 * depth)).atan();
        exact(stroke.squirt, right);
        exact(sim.velocity(ball).normalize(), v(right.cos(), 0.0, -right.sin()));
    }
}

#[test]
fn a_tip_slides_off_outside_its_cone_of_friction() {
    for friction in each_of([0.2_f64, 0.7]) {
        let ((mut sim, ball), limit) = (in_space(), friction.atan().sin());
        let cue = |side: f64, end_mass| Cue { offset: Vec2::new(side, 0.0), friction, end_mass, ..Cue::default() };
        assert!(!sim.stroke(ball, &cue(limit - 1e-6, 0.0)).unwrap().miscue);
        assert!(sim.stroke(ball, &cue(limit + 1e-6, 0.0)).unwrap().miscue);

        // The impulse lies on the cone, and the tip rebounds along the normal.
        let (cue, normal, squirt) = (cue(0.8, 0.007), v(0.6, 0.0, -0.8), 0.8_f64.asin() - friction.atan());
        let stroke = sim.strike(ball, &cue).unwrap();
        assert!(stroke.miscue);
        exact(sim.velocity(ball).normalize(), v(squirt.cos(), 0.0, -squirt.sin()));
        let tip = cue.speed * X - stroke.impulse / v(cue.mass, cue.end_mass, cue.end_mass);
        exact((sim.velocity(ball) - tip).dot(normal), cue.restitution * cue.speed * normal.x);
    }
}

#[test]
fn no_stroke_gains_energy_or_pulls() {
    for mut rng in seeds(5000, 100_000) {
        let mut sim = PLAIN.space(elastic());
        let ball = sim.add(ball(0.1).mass(rng.between(0.01, 2.0)).moving(rng.vector(1.0)).spinning(rng.vector(50.0)));
        let (offset, end_mass) = (rng.vector(0.7).truncate(), rng.between(0.001, 0.5));
        let (restitution, friction) = (rng.between(0.0, 2.0).min(1.0), rng.between(0.0, 1.5));
        let cue = Cue { speed: rng.between(0.0, 3.0), offset, end_mass, restitution, friction, ..Cue::default() };
        let before = sim.energy() + 0.5 * cue.mass * cue.speed * cue.speed;
        let stroke = sim.strike(ball, &cue).unwrap();
        let masses = v(cue.mass, end_mass, end_mass);
        let tip = cue.speed * X - stroke.impulse / masses;
        at_most(sim.energy() + 0.5 * (masses * tip).dot(tip), before * (1.0 + EXACT));
        at_most(stroke.impulse.dot(stroke.point), 0.0);
    }
}

#[test]
fn a_stroke_at_two_fifths_above_the_centre_rolls_at_once() {
    let (mut sim, ball) = on_cloth();
    let cue = Cue { direction: v(3.0, 7.0, 4.0), offset: Vec2::new(0.0, 0.4), end_mass: 0.0, ..Cue::default() };
    sim.strike(ball, &cue).unwrap();
    sim.run_to(2.0);
    exact(sim.velocity(ball), ball_speed(&cue, 0.4) * v(0.6, 0.0, 0.8));
    assert!(sim.hits.is_empty());
}

#[test]
fn a_steep_stroke_jumps_by_the_restitution_of_the_cloth() {
    let (mut sim, ball) = on_cloth();
    let cue = Cue { speed: 3.0, elevation: 0.8, ..Cue::default() };
    sim.strike(ball, &cue).unwrap();
    let rise = cloth().elastic * ball_speed(&cue, 0.0) * cue.elevation.sin();
    sim.run_to(0.1 + rise / G);
    exact(sim.position(ball).y, POOL_RADIUS + rise * rise / (2.0 * G));
}

/// Coriolis's rule: the cloth cannot change the angular momentum about the point on which the ball stands.
#[test]
fn a_masse_ends_along_the_line_from_its_foot_to_where_the_cue_points() {
    for (elevation, offset) in
        each_of([(1.3, (0.4, -0.3)), (0.5, (-0.4, 0.0)), (0.05, (0.3, 0.2)), (FRAC_PI_2, (0.0, -0.5))])
    {
        let (mut sim, ball) = on_cloth();
        let cue = Cue { speed: 2.0, elevation, offset: offset.into(), end_mass: 0.0, ..Cue::default() };
        sim.strike(ball, &cue).unwrap();
        let mut watch = EnergyWatch::new(&sim, POOL_RADIUS);
        sim.watch_to(4.0, |sim| watch.look(sim));
        let heading = v(elevation.cos() + offset.1, 0.0, offset.0 * elevation.sin());
        near(sim.velocity(ball), 5.0 / 7.0 * ball_speed(&cue, cue.offset.length()) * heading, 1e-6);
        exact(sim.position(ball).y, POOL_RADIUS);
    }
}

#[test]
fn a_planar_stroke_stays_in_the_plane() {
    let mut sim = FLAT.space(elastic());
    let disc = sim.add(ball(0.1).mass(BALL_MASS));
    let cue = Cue { direction: Y, offset: Vec2::new(0.3, 0.0), end_mass: 0.0, ..Cue::default() };
    assert!(sim.strike(disc, &Cue { elevation: 0.1, ..cue }).unwrap_err().to_string().contains("planar"));
    sim.strike(disc, &cue).unwrap();
    let speed = 1.75 / (1.0 + BALL_MASS / cue.mass + 2.0 * 0.09);
    exact(sim.velocity(disc), speed * Y);
    exact(sim.spin(disc), 2.0 * 0.3 * speed / 0.1 * Z);
}

#[test]
fn a_search_of_strokes_ends_where_each_stroke_does() {
    let (sim, balls) = crate::table::lay(&[ZERO, v(0.3, 0.0, 0.02)]);
    let cues = [0.0, 0.3, 0.9].map(|elevation| Cue { elevation, offset: Vec2::new(0.2, -0.3), ..Cue::default() });
    let strokes = cues.map(|cue| sim.stroke(balls[0], &cue).unwrap());
    let trials =
        strokes.map(|stroke| TrialImpulse { body: balls[0], impulse: stroke.impulse, point: Some(stroke.point) });
    let ends = Mutex::new(vec![Vec::new(); cues.len()]);
    sim.search_shots(&SearchDef::default(), &trials, &balls, |shot, end| {
        ends.lock().unwrap()[shot].extend(end.positions())
    })
    .unwrap();
    for (cue, end) in cues.iter().zip(ends.into_inner().unwrap()) {
        let mut world = sim.world.clone();
        world.strike(balls[0], cue).unwrap();
        world.advance_to(60.0).unwrap();
        assert!(balls.iter().map(|&ball| world.state(ball).unwrap().position).eq(end));
    }
}

#[test]
fn a_bad_stroke_is_named_and_changes_nothing() {
    let (mut sim, ball) = on_cloth();
    let [block, post] = sim.add_all([cube(0.1).at(5.0 * Y), crate::support::ball(0.1).at(9.0 * Y).fixed()]);
    let (good, before) = (Cue::default(), sim.state_hash());
    for (words, body, cue) in [
        ("sphere", block, good),
        ("not dynamic", post, good),
        ("direction", ball, Cue { direction: ZERO, ..good }),
        ("upright", ball, Cue { direction: -Y, ..good }),
        ("speed", ball, Cue { speed: -1.0, ..good }),
        ("velocity after", ball, Cue { speed: 1e9, ..good }),
        ("elevation", ball, Cue { elevation: 45.0, ..good }),
        ("misses", ball, Cue { offset: Vec2::new(0.8, 0.8), ..good }),
        ("offset", ball, Cue { offset: Vec2::NAN, ..good }),
        ("mass", ball, Cue { mass: 0.0, ..good }),
        ("end_mass", ball, Cue { end_mass: f64::INFINITY, ..good }),
        ("restitution", ball, Cue { restitution: 1.1, ..good }),
        ("friction", ball, Cue { friction: f64::NAN, ..good }),
    ] {
        let message = sim.strike(body, &cue).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(sim.state_hash(), before);
}
