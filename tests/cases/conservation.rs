//! Laws that hold in random scenes.

use crate::support::*;

/// The least half thickness of anything in a swarm.
const SIZE: f64 = 0.2;

/// 27 bodies within 3 m of the origin, moving towards it, of random masses and materials without heat.
fn swarm(sim: &mut Sim, rng: &mut Rng, only_balls: bool, speed: f64) -> Vec<BodyId> {
    let random_body = |place: Vec3| {
        let size = Vec3::splat(0.35) + rng.vector(0.15);
        let shapes = [ball(size.x), cuboid(size), capsule(size.x, size.y), cylinder(size.x, size.y), ellipsoid(size)];
        let spec = shapes[if only_balls { 0 } else { rng.between(0.0, 5.0) as usize }].clone();
        let material = Material::new(rng.between(-0.2, 1.2).clamp(0.0, 1.0), rng.between(-0.3, 1.0).max(0.0));
        let spec = spec.made_of(material).mass(rng.between(1.0, 20.0)).at(place).turned(rng.rotation());
        spec.moving(speed * (rng.vector(0.3) - place / 2.1)).spinning(rng.vector(5.0))
    };
    sim.add_many(scenes::lattice([3; 3], 2.1, -2.1).map(random_body))
}

fn check_momentum(only_balls: bool) {
    for mut rng in seeds(10, 500) {
        let mut sim = PLAIN.stepping(0.1).space(elastic());
        swarm(&mut sim, &mut rng, only_balls, 5.0);
        let (linear, angular) = (sim.momentum(), sim.angular_momentum());
        let total: f64 = sim.dynamic().map(|body| sim.mass(body) * sim.velocity(body).length()).sum();
        sim.watch_to(3.0, |sim| {
            // The solver's changes are floats, and it moves bodies a little to part them.
            let solved = sim.statistics().counters.ticks + sim.statistics().held > 0;
            within(sim.momentum(), linear, total * if solved { 1e-6 } else { EXACT });
            within(sim.angular_momentum(), angular, total * if solved { 1e-2 } else { 1e-6 });
        });
        at_least(sim.hits.len() as f64, 10.0);
    }
}

#[test]
fn colliding_balls_keep_their_momentum() {
    check_momentum(true);
}

#[test]
fn colliding_solids_keep_their_momentum() {
    check_momentum(false);
}

fn check_energy(only_balls: bool) {
    for (mut rng, gravity) in seeds(10, 500).zip([false, true].into_iter().cycle()) {
        let mut sim = if gravity { PLAIN.earth(turf(0.0)) } else { PLAIN.space(turf(0.0)) };
        swarm(&mut sim, &mut rng, only_balls, 5.0);
        scenes::room(&mut sim, 3.5);
        let mut energy = EnergyWatch::new(&sim, SIZE);
        sim.watch_to(4.0, |sim| energy.look(sim));
        sim.hits.iter().for_each(|hit| at_least(hit.speed, 0.0));
    }
}

#[test]
fn colliding_balls_never_gain_energy() {
    check_energy(true);
}

#[test]
fn colliding_solids_never_gain_energy() {
    check_energy(false);
}

fn check_containment(only_balls: bool) {
    let half = Vec3::splat(3.5);
    for (mut rng, speed) in seeds(9, 300).zip([3.0, 30.0, 300.0].into_iter().cycle()) {
        let mut sim = PLAIN.stepping(0.007).earth(turf(0.0));
        // A mesh has no thickness, so nothing but its impacts keeps the bodies in.
        sim.add(mesh_box(half).fixed());
        let bodies = swarm(&mut sim, &mut rng, only_balls, speed);
        sim.watch_to(2.0, |sim| {
            bodies.iter().for_each(|&body| at_most(sim.position(body).abs().max_element(), half.x - 0.5 * SIZE));
            at_most(deepest_overlap(sim, &bodies, SIZE), 0.5);
        });
    }
}

#[test]
fn no_ball_passes_through_another_or_out_of_a_mesh_room() {
    check_containment(true);
}

#[test]
fn no_solid_passes_through_another_or_out_of_a_mesh_room() {
    check_containment(false);
}

#[test]
fn the_statistics_are_the_sums_over_the_bodies() {
    let mut sim = PLAIN.earth(turf(0.0));
    swarm(&mut sim, &mut Rng(1), false, 5.0);
    scenes::room(&mut sim, 3.5);
    sim.variant.dt = 0.21;
    sim.watch_to(2.0, |sim| {
        let totals = sim.statistics();
        exact(totals.kinetic_energy, sim.kinetic_energy());
        exact(totals.potential_energy, sim.energy() - sim.kinetic_energy());
        exact(totals.momentum, sim.momentum());
        exact(totals.angular_momentum, sim.angular_momentum());
        assert_eq!((totals.bodies, totals.free + totals.supported + totals.held + totals.resting), (33, 27));
    });
}
