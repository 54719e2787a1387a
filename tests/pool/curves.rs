//! Friction and restitution that vary with speed.

use crate::support::*;
use crate::table::{add_of, at_impact, ball_friction, cloth, resin};
use carom::world::World;

/// From 0.9 at 1 m/s to 0.5 at 5 m/s.
fn fading(sim: &mut Sim) -> MaterialId {
    let curves = Curves { restitution: vec![[1.0, 0.9], [5.0, 0.5]], ..Curves::default() };
    sim.add_varying_material(&Material::new(0.0, 0.0), &curves).unwrap()
}

/// From 0.5 at rest to 0.1 at a slip of 4 m/s.
fn slippery(sim: &mut Sim) -> MaterialId {
    let curves = Curves { friction: vec![[0.0, 0.5], [4.0, 0.1]], ..Curves::default() };
    sim.add_varying_material(&Material::new(0.0, 2.0), &curves).unwrap()
}

#[test]
fn throw_on_a_half_ball_stun_shot_is_as_measured() {
    for (speed, degrees) in each_of([(0.45, 4.7), (1.3, 3.6), (3.1, 1.7)]) {
        let mut sim = PLAIN.earth(cloth());
        let (resin, wool) = (resin(&mut sim, 0.95), sim.material_id(cloth()));
        sim.set_pair_material(resin, wool, Some(wool)).unwrap();
        sim.add(floor());
        let (normal, pool_ball) = (v(0.75_f64.sqrt(), 0.0, 0.5), ball(POOL_RADIUS).at(POOL_RADIUS * Y));
        add_of(&mut sim, pool_ball.clone().with(|def| def.position.x = -1e-6).moving(speed * X), resin);
        let object = add_of(&mut sim, pool_ball.with(|def| def.position += 2.0 * POOL_RADIUS * normal), resin);
        sim.run_to(0.3);
        let throw = sim.velocity(object).angle_between(normal);
        println!("throw: {}°", throw.to_degrees());
        within(throw.to_degrees(), degrees, 0.2);
        // Friction is at its limit, unless less would stop the slip.
        near(throw.tan(), ball_friction(0.5 * speed).min(30_f64.to_radians().tan() / (3.5 * 1.95)), 0.03);
    }
}

#[test]
fn a_bounce_has_the_restitution_of_its_approach() {
    for (speed, right) in each_of([(0.5, 0.9), (1.0, 0.9), (2.0, 0.8), (4.5, 0.55), (30.0, 0.5)]) {
        for shape in [ball(0.1), cube(0.1), capsule(0.05, 0.05)] {
            let mut sim = PLAIN.space(elastic());
            let material = fading(&mut sim);
            add_of(&mut sim, floor(), material);
            let body = add_of(&mut sim, shape.at(0.2 * Y).moving(v(7.0, -speed, 0.0)), material);
            sim.run_to(1.0);
            exact(sim.velocity(body), v(7.0, right * speed, 0.0));
        }
    }
}

#[test]
fn each_curve_is_read_and_then_mixed_unless_the_pair_has_a_material() {
    let rebound = |prepare: fn(&mut Sim, [MaterialId; 2])| {
        let mut sim = PLAIN.space(Material::new(0.2, 0.0));
        let pair = [fading(&mut sim), sim.material_id(Material::new(0.2, 0.0))];
        prepare(&mut sim, pair);
        sim.add(floor());
        let body = add_of(&mut sim, ball(0.1).at(Y).moving(-3.0 * Y), pair[0]);
        sim.run_to(1.0);
        sim.velocity(body).y / 3.0
    };
    exact(rebound(|_, _| {}), 0.5 * (0.7 + 0.2));
    exact(rebound(|sim, [a, b]| sim.set_pair_material(a, b, Some(a)).unwrap()), 0.7);
    exact(rebound(|sim, [a, b]| sim.set_pair_material(a, b, Some(b)).unwrap()), 0.2);

    let mut sim = PLAIN.space(stone());
    let ([own, other], third) = ([stone(), elastic()].map(|material| sim.material_id(material)), fading(&mut sim));
    sim.set_pair_material(own, other, Some(third)).unwrap();
    let [_, body] = sim.add_all([floor().made_of(elastic()), cube(0.1).at(Y).moving(-3.0 * Y)]);
    sim.run_to(1.0);
    exact(sim.velocity(body).y, 2.1);
}

#[test]
fn slip_counts_spin_and_belts_and_sliding_has_the_friction_of_rest() {
    // Each slips at 3 m/s, where the friction is 0.2.
    for (along, spin, belt) in each_of([(3.0, 0.0, 0.0), (1.0, 20.0, 0.0), (1.0, 0.0, -2.0)]) {
        let mut sim = PLAIN.space(stone());
        let material = slippery(&mut sim);
        add_of(&mut sim, floor().with(|def| def.behaviour.surface_velocity = belt * X), material);
        let body = add_of(&mut sim, ball(0.1).at(Y).moving(v(along, -1.0, 0.0)).spinning(spin * Z), material);
        sim.run_until(2.0, at_impact());
        exact(sim.velocity(body), (along - 0.2) * X);
    }
    for shape in [ball(0.1), cube(0.1)] {
        let mut sim = PLAIN.earth(stone());
        let material = slippery(&mut sim);
        add_of(&mut sim, floor(), material);
        let body = add_of(&mut sim, shape.at(0.1 * Y).moving(8.0 * X), material);
        sim.run_to(0.25);
        near(sim.velocity(body).x, 8.0 - 0.5 * G * 0.25, 1e-3);
    }
}

/// The far pair of a row lies at rest, and meets at the speed that is passed on to it.
#[test]
fn a_row_of_touching_balls_is_read_at_the_speed_of_the_blow() {
    let play = |choose: fn(&mut Sim) -> MaterialId| {
        let mut sim = PLAIN.space(elastic());
        let material = choose(&mut sim);
        let specs = [ball(0.5).at(-2.0 * X).moving(4.0 * X), ball(0.5), ball(0.5).at(X)];
        let balls = specs.map(|spec| add_of(&mut sim, spec, material));
        sim.run_to(1.0);
        Vec3::from_array(balls.map(|ball| sim.velocity(ball).x))
    };
    let (elastic, plastic) = (v(0.0, 0.0, 4.0), Vec3::splat(4.0 / 3.0));
    exact(play(fading), 0.6 * elastic + 0.4 * plastic);
}

/// A dull crate that lands on a pile is the solver's.
#[test]
fn the_solver_reads_the_curves_for_a_hit() {
    let land = |curves: Curves, material: Material| {
        let mut sim = PLAIN.earth(stone());
        let (own, third) =
            (sim.material_id(Material::new(0.0, 0.61)), sim.add_varying_material(&material, &curves).unwrap());
        let rock = sim.material_id(stone());
        sim.set_pair_material(own, rock, Some(third)).unwrap();
        sim.add(floor());
        let places = (0..49).map(|k| v(f64::from(k % 7 - 3), 0.5, f64::from(k / 7 - 3)));
        sim.add_many(places.map(|place| cube(0.5).at(place).mass(1000.0)));
        sim.run_to(0.1);
        let body =
            add_of(&mut sim, cuboid(v(0.2, 0.05, 0.2)).at(v(-0.2, 1.25, 0.0)).moving(v(3.0, -3.5, 0.0)).mass(1.0), own);
        sim.run_to(0.1 + 5.0 * TICK);
        let hit = *sim.hits.iter().find(|hit| hit.b == body).expect("it lands");
        (sim.velocity(body) + G * (sim.time() - hit.time) * Y, hit.speed)
    };
    let curves = Curves { restitution: vec![[1.0, 0.0], [3.0, 0.2]], friction: vec![[0.0, 0.9], [2.0, 0.1]] };
    let ((varying, speed), (constant, _)) = (land(curves, stone()), land(Curves::default(), Material::new(0.2, 0.1)));
    within(varying, constant, 1e-3);
    within(varying, v(3.0 - 0.1 * 1.2 * speed, 0.2 * speed, 0.0), 0.2);
}

#[test]
fn curves_are_saved_copied_and_hashed() {
    let drop_ball = |top: f64| {
        let mut sim = PLAIN.earth(stone());
        sim.add(floor());
        let curves = Curves { restitution: vec![[0.0, 0.9], [5.0, top]], friction: vec![[1.0, 0.3], [2.0, 0.1]] };
        let material = sim.add_varying_material(&weights([1.0, 1.0, 1.0]), &curves).unwrap();
        add_of(&mut sim, ball(0.1).at(Y).moving(2.0 * X), material);
        (sim.world, material, curves)
    };
    let (mut world, material, curves) = drop_ball(0.5);
    assert_ne!(world.state_hash(), drop_ball(0.6).0.state_hash());
    let (loaded, mut copy) = (World::load(&world.save().unwrap()).unwrap(), PLAIN.space(stone()).world);
    copy.copy_from(&world);
    world.step(2.0).unwrap();
    for mut other in [loaded, copy] {
        assert_eq!(other.material_curves(material).unwrap(), Some(&curves));
        other.step(2.0).unwrap();
        assert_eq!(other.state_hash(), world.state_hash());
    }
}

#[test]
fn a_bad_curve_is_named_and_changes_nothing() {
    let mut sim = PLAIN.space(stone());
    let before = sim.state_hash();
    for (words, restitution, friction) in [
        ("value of point 1 of the restitution curve", vec![[0.0, 1.0], [1.0, 1.1]], vec![]),
        ("speed of point 1 of the friction curve must be above", vec![], vec![[1.0, 0.1], [1.0, 0.2]]),
        ("speed of point 0", vec![], vec![[-1.0, 0.1]]),
        ("NaN", vec![], vec![[0.0, f64::NAN]]),
        ("limit of 32", vec![], (0..33).map(|k| [f64::from(k), 0.1]).collect()),
    ] {
        let message = sim.add_varying_material(&stone(), &Curves { restitution, friction }).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(sim.state_hash(), before);
}
