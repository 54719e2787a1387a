//! Facets that stand for a smooth surface.

use super::*;
use carom::math::Vec2;
use carom::world::World;

const SIZE: f64 = 0.02;

#[test]
fn a_smooth_loop_of_few_facets_needs_the_speed_that_a_round_one_does_and_takes_none() {
    // The friction, and the kinetic energy over that of the centre's motion.
    for (variant, (friction, inertia)) in each_with(ALL, [(0.0, 1.0), (2.0, 1.4)]) {
        for (facets, share) in each_of([(24, 1.04), (24, 0.95), (24, 3.0), (100, 1.02)]) {
            let (mut sim, (track, depth)) = (variant.earth(Material::new(0.3, friction)), hoop(facets, 0.4));
            sim.add(track.smooth(0.3));
            let least = (G * (depth - SIZE) * (1.0 + 4.0 / inertia)).sqrt();
            let marble = sim.add(ball(SIZE).at((SIZE - depth) * Y).rolling(share * least * X));
            let (before, moving, mut nearest) = (sim.energy(), sim.kinetic_energy(), f64::INFINITY);
            sim.watch_to(2.0, |sim| nearest = nearest.min(sim.position(marble).length()));
            assert_eq!(nearest > 0.999 * (depth - SIZE), share > 1.0);
            if share > 1.0 {
                within(sim.energy(), before, 1e-9 * moving);
                assert_eq!(sim.statistics().counters.impacts, 0);
                never_ticked(&sim);
            }
        }
    }
}

#[test]
fn friction_feels_the_force_that_turns_a_ball() {
    for (variant, (facets, friction)) in each_with(PLANAR, [(24, 0.05), (60, 0.05), (24, 0.02)]) {
        let mut sim = variant.space(Material::new(0.0, friction));
        let crease = TAU / f64::from(facets);
        let points = (0..facets).map(|i| Vec2::from_angle(crease * (f64::from(i) - 0.5))).collect();
        sim.add(body("ring", ShapeDef::Chain { points, closed: true }).fixed().smooth(0.3));
        let puck = sim.add(ball(1e-3).at(((0.5 * crease).cos() - 1e-3) * X).moving(3.0 * Y));
        sim.run_to(2.5);
        // Until it rolls, on a circle of unit radius, v′ = −μv².
        near(sim.velocity(puck).length(), 3.0 / (1.0 + friction * 3.0 * 2.5), 0.02);
        never_ticked(&sim);
    }
}

#[test]
fn a_ball_keeps_its_energy_over_smooth_hills_and_in_a_smooth_bowl() {
    let hills = |x: f64, z: f64| 0.1 * (1.5 * x).cos() + 0.05 * z * z;
    let courses = [
        (bowl(32, 0.3), circling_marble(32, 0.3, SIZE)),
        (terrain(48, 0.25, hills), ball(SIZE).at(v(0.05, 0.125, 0.1)).rolling(0.6 * X)),
        (height_field(48, 0.25, hills), ball(SIZE).at(v(0.05, 0.125, 0.1)).rolling(0.6 * X)),
    ];
    for (variant, (course, marble)) in each_with(FULL_SIZE, courses) {
        let mut sim = variant.earth(Material::new(0.0, 1.0));
        sim.add(course.smooth(0.4));
        sim.add(marble);
        sim.run_to(0.5);
        let (before, moving, impacts) = (sim.energy(), sim.kinetic_energy(), sim.statistics().counters.impacts);
        sim.run_to(3.5);
        within(sim.energy(), before - 0.005 * moving, 0.005001 * moving);
        assert_eq!(sim.statistics().counters.impacts, impacts);
        never_ticked(&sim);
    }
}

#[test]
fn a_sharper_crease_and_a_ball_that_comes_from_the_air_are_impacts_still() {
    let mut sim = PLAIN.earth(Material::new(0.5, 0.0));
    sim.add(strip([v(-9.0, 0.0, 0.0), ZERO, v(9.0, 9.0 * 0.4_f64.tan(), 0.0)].map(|at| [at - Z, at + Z])).smooth(0.3));
    sim.add_all([
        ball(SIZE).at(v(-1.0, SIZE, 0.5)).moving(5.0 * X),
        ball(SIZE).at(v(-8.0, SIZE + 0.05, 0.0)).moving(9.0 * X),
    ]);
    sim.advance_to(0.2).unwrap();
    let speeds: Vec<_> = sim.impacts().iter().map(|impact| impact.speed).collect();
    exact(speeds[0], (2.0 * G * 0.05).sqrt());
    exact(speeds[1], 5.0 * 0.4_f64.sin());
}

#[test]
fn the_angle_is_checked_hashed_and_saved() {
    let mut sim = PLAIN.earth(Material::default());
    let (track, depth) = hoop(24, 0.4);
    let (mesh, sphere) = (sim.shape_id(&track.shape), sim.shape_id(&ShapeDef::Sphere { radius: SIZE }));
    let sharp = sim.state_hash();
    for (shape, angle, cause) in [
        (mesh, -0.1, "smooth_angle"),
        (mesh, 30.0, "smooth_angle"),
        (mesh, f64::NAN, "smooth_angle"),
        (sphere, 0.1, "only a mesh"),
    ] {
        assert!(sim.set_smooth_angle(shape, angle).unwrap_err().message.contains(cause));
    }
    assert_eq!(sim.state_hash(), sharp);
    sim.set_smooth_angle(mesh, 0.2).unwrap();
    assert_ne!(sim.state_hash(), sharp);

    let track = sim.add(track.smooth(0.3));
    let shape = sim.info(track).unwrap().shape;
    assert!(sim.set_smooth_angle(shape, 0.0).unwrap_err().message.contains("in use"));
    sim.add(ball(SIZE).at((SIZE - depth) * Y).rolling(5.0 * X));
    sim.run_to(0.3);
    let mut copy = World::load(&sim.save().unwrap()).unwrap();
    sim.run_to(2.0);
    copy.advance_to(2.0).unwrap();
    assert_eq!((copy.state_hash(), copy.shape(shape).unwrap().smooth_angle()), (sim.state_hash(), 0.3));
}
