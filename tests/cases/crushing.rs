//! Light things under heavy ones, and between ones that cannot yield. The light one gives way, and the rest go on.

use crate::support::models::{HALF_TRACK, car, card, coin, glued, matchbox};
use crate::support::*;

/// K6
#[test]
fn a_car_rolls_on_over_litter() {
    let [plane, mesh, slab, _] = grounds(80.0);
    // The litter, the car's speed, the restitution and the ground.
    let members = [
        (coin(), 10.0, 0.0, &plane),
        (coin(), 3.0, 0.0, &mesh),
        (coin(), 20.0, 0.0, &slab),
        (coin(), 10.0, 0.3, &plane),
        (card(), 10.0, 0.0, &mesh),
        (matchbox(), 6.0, 0.0, &plane),
    ];
    for (litter, speed, restitution, ground) in each_of(members) {
        let mut sim = PLAIN.earth(Material::new(restitution, 0.5));
        sim.add(ground.clone());
        let (car, hinges) = car(speed).add_to(&mut sim);
        let litter = sim.add(litter.with(|def| def.position += v(1.2 * speed, 0.0, HALF_TRACK)));
        sim.watch_to(3.0, |sim| {
            for hinge in hinges.iter().map(|&hinge| sim.joint(hinge).unwrap()) {
                within(hinge.point_a, hinge.point_b, 0.02);
            }
        });
        within(sim.position(car[0]).x, 3.0 * speed, 0.1 * speed);
        at_least(sim.position(litter).y, 0.0);
        never_froze(&sim);
    }
}

/// K7
#[test]
fn a_heavy_ball_rolls_on_over_a_card() {
    let [plane, mesh, slab, _] = grounds(40.0);
    // The litter, the ball's radius, mass and speed, the restitution and the ground.
    let members = [
        (card(), 0.108, 7.0, 5.0, 0.0, &plane),
        (card(), 0.108, 7.0, 5.0, 0.3, &mesh),
        (card(), 0.108, 7.0, 5.0, 0.9, &slab),
        (card(), 0.108, 7.0, 5.0, 1.0, &plane),
        (card(), 0.108, 7.0, 1.0, 0.0, &slab),
        (card(), 0.108, 7.0, 10.0, 0.0, &mesh),
        (coin(), 0.5, 1400.0, 5.0, 0.0, &plane),
    ];
    for (litter, radius, mass, speed, restitution, ground) in each_of(members) {
        let mut sim = PLAIN.earth(Material::new(restitution, 0.5));
        let ball = ball(radius).at(radius * Y).mass(mass).rolling(speed * X);
        let [_, ball, litter] = sim.add_all([ground.clone(), ball, litter.with(|def| def.position.x = speed + 0.03)]);
        sim.run_to(3.0);
        within(sim.position(ball).x, 3.0 * speed, 0.1 * speed);
        at_least(sim.position(litter).y, 0.0);
        never_froze(&sim);
    }
}

/// K12
#[test]
fn a_ball_that_a_door_closes_on_is_not_fired_off_or_pushed_through_the_wall() {
    let sheet = soup(&quad([v(3.0, 0.0, -5.0), v(3.0, 0.0, 5.0), v(3.0, 4.0, 5.0), v(3.0, 4.0, -5.0)]));
    let (board, plane) = (cuboid(v(0.05, 2.0, 5.0)).at(v(3.05, 2.0, 0.0)).fixed(), wall(-X, 3.0 * X));
    // The door's speed, the ball's radius, the restitution and the wall.
    let members = [
        (1.0, 0.2, 0.0, &sheet),
        (0.5, 0.1, 0.0, &sheet),
        (1.0, 0.15, 0.0, &board),
        (1.0, 0.2, 0.0, &plane),
        (1.0, 0.2, 0.3, &sheet),
    ];
    for (speed, radius, restitution, wall) in each_of(members) {
        for offset in each_of([0.0, 0.01, 0.03, 0.045, 0.06, 0.1]) {
            let mut sim = PLAIN.earth(Material::new(restitution, 0.5));
            let ball = ball(radius).at(v(2.0, radius, 0.0)).mass(5.0);
            let door = cuboid(v(1.0, 1.0, 0.05)).at(v(0.0, 1.0, offset)).kinematic();
            let [.., ball, door] = sim.add_all([floor(), wall.clone(), ball, door]);
            sim.send(door, Pose::at(v(2.0, 1.0, offset)), 2.0 / speed);
            sim.watch_to(2.0 / speed + 1.0, |sim| at_most(sim.velocity(ball).length(), 5.0 + 5.0 * speed));
            at_most(sim.position(ball).x, 3.0);
            at_least(sim.position(ball).y, 0.0);
            never_froze(&sim);
        }
    }
}

#[test]
fn a_peg_in_the_seam_of_a_compound_comes_out_by_the_nearest_face() {
    let blocks = || glued([-0.2, 0.2].map(|x| cuboid(v(0.2, 0.1, 0.3)).at(x * X))).fixed();
    let pegs = [ball(0.02), capsule(0.02, 0.01), cube(0.02), glued([cube(0.02), ball(0.02).at(0.3 * Y)])];
    for (peg, depth) in each_of(pegs.into_iter().flat_map(|peg| [0.03, 0.06].map(|depth| (peg.clone(), depth)))) {
        let mut sim = PLAIN.space(Material::new(0.0, 0.5));
        sim.add(blocks());
        let peg = sim.add(peg.at((0.1 - depth) * Y));
        sim.run_to(0.5);
        at_least(sim.position(peg).y, 0.1 + 0.9 * 0.02);
        within(sim.position(peg).with_y(0.0), ZERO, 0.02);
    }
}
