//! Soft fields and point gravity.

use crate::support::*;

/// A ball of 1 kg and radius 0.1 that reaches a static field of radius 1 after `ENTRY` seconds.
fn shot_into_field(variant: Variant, speed: f64, stiffness: f64, damping: f64) -> (Sim, [BodyId; 2], FieldId) {
    let mut sim = variant.space(elastic());
    let bodies = sim.add_all([ball(0.2).fixed(), ball(0.1).mass(1.0).at(-(1.1 + speed * ENTRY) * X).moving(speed * X)]);
    let field = sim.add_field(bodies[0], &Field { radius: variant.scale, stiffness, damping }).unwrap();
    (sim, bodies, field)
}

/// Between two ticks.
const ENTRY: f64 = 0.107;

/// J4
#[test]
fn a_field_is_a_spring_at_any_stiffness_and_speed() {
    for (variant, (speed, stiffness, depth, stay)) in
        each_with(ALL, [(2.0, 100.0, 0.2, PI / 10.0), (300.0, 1e6, 0.3, PI / 1000.0)])
    {
        let (mut sim, [core, ball], field) = shot_into_field(variant, speed, stiffness, 0.0);
        sim.run_to(ENTRY + stay / 2.0);
        near(sim.position(ball).x + 1.1, depth, 0.01);
        sim.run_to(1.0);
        near(sim.velocity(ball), -speed * X, 0.01);
        let (entered, left) = (sim.only(EventKind::FieldEntered), sim.only(EventKind::FieldLeft));
        exact(entered.time, ENTRY);
        near(left.time - entered.time, stay, 0.01);
        assert_eq!([entered, left].map(|event| (event.a, event.b, event.field)), [(core, ball, field); 2]);
        hits_are(&sim, &[]);
    }
}

#[test]
fn a_damped_field_reports_the_energy_that_it_absorbed() {
    let (mut sim, [_, ball], _) = shot_into_field(PLAIN, 2.0, 100.0, 1.0);
    sim.run_to(1.0);
    // With a damping ratio ζ of 0.05, half a swing leaves exp(−πζ / √(1 − ζ²)) of the speed.
    near(sim.velocity(ball), -2.0 * (-PI * 0.05 / 0.9975f64.sqrt()).exp() * X, 0.01);
    near(sim.only(EventKind::FieldLeft).value, 2.0 - sim.energy(), 0.01);
}

#[test]
fn a_ball_too_fast_for_a_field_hits_its_core() {
    let (mut sim, [core, ball], _) = shot_into_field(PLAIN, 10.0, 100.0, 0.0);
    sim.run_to(1.0);
    // Reaching the core compresses the field by 0.8 m, which takes 32 J of the 50.
    assert_eq!(sim.hits.iter().map(|hit| (hit.a, hit.b)).collect::<Vec<_>>(), [(core, ball)]);
    near(sim.hits[0].speed, 6.0, 0.01);
    near(sim.velocity(ball), -10.0 * X, 0.01);
}

#[test]
fn a_field_changed_in_play_acts_with_its_new_radius_and_stiffness() {
    let (mut sim, [core, _], field) = shot_into_field(PLAIN, 2.0, 100.0, 0.0);
    sim.run_to(0.05);
    let changed = Field { radius: 0.8, stiffness: 400.0, damping: 0.0 };
    sim.set_field(field, &changed).unwrap();
    assert_eq!(sim.field(field).unwrap(), (core, changed));
    sim.run_to(1.0);
    exact(sim.only(EventKind::FieldEntered).time, ENTRY + 0.1);
    near(sim.only(EventKind::FieldLeft).time - (ENTRY + 0.1), PI / 20.0, 0.01);
}

#[test]
fn removing_a_field_ends_the_stay_of_what_is_in_it() {
    let (mut sim, [_, ball], field) = shot_into_field(PLAIN, 2.0, 100.0, 0.0);
    sim.run_to(0.2);
    let velocity = sim.velocity(ball);
    sim.remove_field(field).unwrap();
    sim.run_to(0.3);
    exact(sim.only(EventKind::FieldLeft).time, 0.2);
    near(sim.velocity(ball), velocity, 0.01);
}

/// J5
#[test]
fn two_free_fields_keep_momentum_and_gain_no_energy() {
    for (variant, damping) in each_with(FULL_SIZE, [0.0, 4.0]) {
        let mut sim = variant.space(elastic());
        let [a, b] = sim
            .add_all([ball(0.1).mass(1.0).at(v(-2.0, 0.3, 0.0)).moving(3.0 * X), ball(0.1).mass(3.0).moving(-0.5 * X)]);
        sim.add_field(a, &Field { radius: 0.6, stiffness: 300.0, damping }).unwrap();
        sim.add_field(b, &Field { radius: 0.9, stiffness: 150.0, damping }).unwrap();
        let (momentum, start) = (sim.momentum(), sim.energy());
        let mut lowest = start;
        sim.watch_to(2.0, |sim| {
            exact(sim.momentum(), momentum);
            // In series the two springs have a stiffness of 100.
            let depth = (1.5 - sim.position(a).distance(sim.position(b))).max(0.0);
            let energy = sim.energy() + 50.0 * depth * depth;
            at_most(energy, lowest + 0.01 * start);
            lowest = lowest.min(energy);
        });
        at_most(sim.velocity(a).x, 0.0);
        if damping == 0.0 { near(sim.energy(), start, 0.01) } else { at_most(sim.energy(), 0.9 * start) }
    }
}

/// A ship 10 m from a static planet, where a circular orbit has a speed of 10 m/s.
fn orbit(variant: Variant, speed: f64) -> (Sim, BodyId, BodyId) {
    let mut sim = variant.space(elastic());
    let [planet, ship] = sim.add_all([ball(1.0).fixed(), ball(0.1).at(10.0 * X).moving(speed * Y)]);
    sim.set_attraction(planet, 1000.0 * variant.scale.powi(3)).unwrap();
    (sim, planet, ship)
}

#[test]
fn a_circular_orbit_holds_its_radius_for_a_hundred_turns() {
    for variant in each(ALL).chain(each(&[FLAT])) {
        let (mut sim, _, ship) = orbit(variant, 10.0);
        sim.run_to(PI);
        near(sim.position(ship), -10.0 * X, 0.01);
        sim.watch_to(100.0 * TAU, |sim| near(sim.position(ship).length(), 10.0, 1e-3));
    }
}

#[test]
fn an_eccentric_orbit_follows_keplers_laws() {
    let (mut sim, _, ship) = orbit(PLAIN, 12.0);
    let semi_major: f64 = 1.0 / (2.0 / 10.0 - 144.0 / 1000.0);
    let half_period = PI * (semi_major.powi(3) / 1000.0).sqrt();
    sim.run_to(half_period);
    near(sim.position(ship), (10.0 - 2.0 * semi_major) * X, 0.01);
    sim.run_to(2.0 * half_period);
    near(sim.position(ship), 10.0 * X, 0.01);
}

#[test]
fn a_ship_goes_straight_on_once_the_attraction_is_cleared() {
    let (mut sim, planet, ship) = orbit(PLAIN, 10.0);
    assert_eq!(sim.attraction(planet).unwrap(), 1000.0);
    sim.run_to(1.0);
    sim.set_attraction(planet, 0.0).unwrap();
    let velocity = sim.velocity(ship);
    sim.run_to(3.0);
    near(sim.velocity(ship), velocity, 1e-3);
}

#[test]
fn a_ball_dropped_on_a_planet_stays_on_its_surface() {
    let mut sim = PLAIN.space(turf(0.05));
    let up = v(0.6, 0.0, 0.8);
    let [planet, rock] = sim.add_all([ball(10.0).fixed(), ball(0.5).at(12.0 * up)]);
    sim.set_attraction(planet, 1000.0).unwrap();
    sim.run_to(10.0);
    within(sim.position(rock), 10.5 * up, 0.01);
    assert!(sim.resting(rock));
}

#[test]
fn a_stiff_field_returns_a_jointed_body_at_the_speed_that_it_had() {
    let mut sim = PLAIN.space(elastic());
    let [core, ball] = sim.add_all([ball(0.1).fixed(), ball(0.1).mass(1.0).at(-3.0 * X).moving(100.0 * X)]);
    sim.add_field(core, &Field { radius: 1.0, stiffness: 1e6, damping: 0.0 }).unwrap();
    sim.join(JointDef { b: ball, kind: JointKind::Slider, point: -3.0 * X, axis: X, ..JointDef::default() });
    sim.run_to(0.2);
    near(sim.velocity(ball), -100.0 * X, 0.01);
}
