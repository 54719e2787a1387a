//! Shapes other than balls, in flight and at impacts.

use crate::support::*;
use carom::detect::{Placed, separation};

/// A rod of 2 kg along x, 1 m long.
pub fn rod() -> Spec {
    cuboid(v(0.5, 0.01, 0.01)).mass(2.0)
}

/// A ball of 0.5 kg that hits the rod squarely at `x`, at 5 m/s, after 0.02 s.
pub fn shot_at_rod(x: f64) -> Spec {
    ball(0.05).mass(0.5).at(v(x, -0.16, 0.0)).moving(5.0 * Y)
}

/// G1
#[test]
fn an_off_centre_hit_spins_a_rod() {
    for (variant, rod) in each_with(ALL, [rod(), hull_box(v(0.5, 0.01, 0.01)).mass(2.0)]) {
        let mut sim = variant.space(elastic());
        let [rod, ball] = sim.add_all([rod, shot_at_rod(0.4)]);
        sim.run_to(0.04);
        near(sim.velocity(ball), -0.780988 * Y, 1e-5);
        near(sim.velocity(rod), 1.445247 * Y, 1e-5);
        near(sim.spin(rod), 6.934412 * Z, 1e-5);
    }
}

/// G2
#[test]
fn a_cube_dropped_flat_bounces_without_spin() {
    for (variant, ground) in each_with(ALL, grounds(4.0)) {
        for cube in [cube(0.1), hull_box(Vec3::splat(0.1))] {
            let mut sim = variant.earth(Material::new(0.8, 0.0));
            let [_, cube] = sim.add_all([ground.clone(), cube.at(v(0.03, 1.1, 0.05))]);
            sim.run_to(1.8 * (2.0 / G).sqrt());
            near(sim.position(cube).y - 0.1, 0.64, 1e-4);
            within(sim.velocity(cube), ZERO, 1e-3);
            exact(sim.spin(cube), ZERO);
        }
    }
}

/// G3
#[test]
fn a_turning_flipper_strikes_a_ball_at_the_exact_time() {
    for variant in each(ALL) {
        let arm = capsule(0.005, 0.04).at(0.04 * X).turned(Quat::from_rotation_z(FRAC_PI_2));
        let flipper =
            compound([(arm, MaterialId::NONE)]).kinematic().spinning(40.0 * Z).with(|def| def.mass.centre = Some(ZERO));
        let mut sim = variant.space(Material::new(0.5, 0.0));
        let [_, ball] = sim.add_all([flipper, ball(0.0135).at(Quat::from_rotation_z(PI / 6.0) * (0.06 * X))]);
        sim.run_to(0.01);
        assert_eq!(sim.hits.len(), 1);
        near(sim.hits[0].time, 5.254e-3, 1e-3);
        near(sim.velocity(ball).length(), 3.425, 1e-3);
    }
}

/// G6
#[test]
fn an_ellipsoid_has_its_mass_and_inertia() {
    for variant in each(ALL) {
        let mut sim = variant.space(elastic());
        let body = sim.add(ellipsoid(v(0.5, 0.3, 0.2)));
        let info = sim.info(body).unwrap();
        exact(info.mass, 40.0 * PI);
        for (axis, per_kg) in [(X, 0.026), (Y, 0.058), (Z, 0.068)] {
            exact(info.inertia * axis / (info.mass * variant.scale.powi(2)), per_kg * axis);
        }
    }
}

/// G7
#[test]
fn a_box_spun_about_its_middle_axis_flips_and_keeps_its_angular_momentum() {
    for variant in each(ALL) {
        let mut sim = variant.space(elastic());
        let slab = sim.add(cuboid(v(0.5, 0.25, 0.05)).spinning(v(0.005, 5.0, 0.0)));
        let (momentum, energy) = (sim.angular_momentum(), sim.energy());
        let (mut flips, mut side) = (0, 1.0);
        sim.watch_to(60.0, |sim| {
            near(sim.angular_momentum(), momentum, 1e-6);
            near(sim.energy(), energy, 0.01);
            if side * (sim.rotation(slab) * Y).y < -0.9 {
                (flips, side) = (flips + 1, -side);
            }
        });
        // The wobble grows e-fold in 0.27 s, so a flip comes about every 5 s.
        assert!(flips >= 6, "{flips} flips");
    }
}

/// Each is 1 cm thin, and holds its own origin.
fn thin_shapes() -> Vec<Spec> {
    let plate = v(0.1, 0.005, 0.08);
    let cross = [cuboid(v(0.1, 0.005, 0.02)), capsule(0.005, 0.1)].map(|part| (part, MaterialId::NONE));
    let shapes = [ball(0.005), point(0.1), cuboid(plate), capsule(0.005, 0.1), cylinder(0.1, 0.005), ellipsoid(plate)];
    shapes.into_iter().chain([hull_box(plate), compound(cross), mesh_box(plate)]).map(|spec| spec.mass(0.1)).collect()
}

fn flung(spec: &Spec, rng: &mut Rng, from: Vec3, speed: f64) -> Spec {
    let spin = if matches!(spec.shape, ShapeDef::Point) { ZERO } else { rng.vector(30.0) };
    spec.clone().at(from).moving(-speed * from.normalize()).turned(rng.rotation()).spinning(spin)
}

/// Runs a pair that would meet within 2 ms, and lists what went wrong. No result depends on the step, so it looks every
/// 3 mm of travel around the impact: too often for 1 cm to slip through unseen.
fn faults_of_fast_pair(e: f64, pair: [Spec; 2]) -> Option<String> {
    let name = format!("{pair:?} at e = {e}");
    let mut sim = PLAIN.stepping(1e-5).space(Material::new(e, 0.0));
    let bodies = sim.add_all(pair);
    let (start, mut deepest, mut rise) = (sim.energy(), 0.0f64, 0.0f64);
    let mut look = |sim: &Sim| {
        let [a, b] = bodies.map(|body| {
            let info = sim.info(body).unwrap();
            let shape = sim.shape(info.shape).unwrap();
            Placed {
                shape: if info.kind == BodyKind::Dynamic { shape.solid() } else { shape },
                pose: sim.pose(body).unwrap(),
                sieve: Default::default(),
            }
        });
        deepest = deepest.max(separation(&a, &b, 0.0).map_or(0.0, |found| -found.gap));
        rise = rise.max(sim.energy() / start - 1.0);
    };
    sim.watch_to(0.004, &mut look);
    sim.variant.dt = 0.002;
    sim.watch_to(0.1, &mut look);
    let behind = sim.info(bodies[1]).unwrap().kind == BodyKind::Static && sim.position(bodies[0]).y < -EXACT;
    let missed = sim.hits.first().is_none_or(|hit| hit.time > 0.002 * (1.0 + EXACT));
    (missed || behind || deepest > 0.005 || rise > EXACT || !sim.energy().is_finite())
        .then(|| format!("{name}: missed {missed}, behind {behind}, {deepest:.1e} m deep, energy up by {rise:.1e}"))
}

/// G8
#[test]
fn thin_spinning_shapes_closing_at_300_metres_a_second_do_not_pass_through_each_other() {
    let (shapes, mut faults) = (thin_shapes(), Vec::new());
    for mut rng in seeds(1, 20) {
        for (i, a) in shapes.iter().enumerate() {
            // Two points have no size with which to meet.
            for b in shapes[i..].iter().filter(|b| (a.name, b.name) != ("point", "point")) {
                for e in [0.0, 1.0] {
                    let pair = [flung(a, &mut rng, -0.3 * X, 150.0), flung(b, &mut rng, 0.3 * X, 150.0)];
                    faults.extend(faults_of_fast_pair(e, pair));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{} pairs failed:\n{}", faults.len(), faults.join("\n"));
}

/// G8
#[test]
fn thin_spinning_shapes_at_300_metres_a_second_do_not_pass_through_the_ground() {
    let sheet = cuboid(v(100.0, 0.005, 100.0)).at(-0.005 * Y).fixed();
    let mut faults = Vec::new();
    for mut rng in seeds(1, 20) {
        for ground in grounds(100.0).into_iter().chain([sheet.clone()]) {
            for (shape, e) in thin_shapes().iter().flat_map(|shape| [(shape, 0.0), (shape, 1.0)]) {
                faults.extend(faults_of_fast_pair(e, [flung(shape, &mut rng, 0.6 * Y, 300.0), ground.clone()]));
            }
        }
    }
    assert!(faults.is_empty(), "{} pairs failed:\n{}", faults.len(), faults.join("\n"));
}

/// G10
#[test]
fn degenerate_points_give_a_valid_hull_or_a_clear_error() {
    let mut rng = Rng(1);
    let cube = corners(Vec3::ONE);
    let clouds: [(&str, Vec<Vec3>); 8] = [
        ("none", Vec::new()),
        ("coplanar", (0..50).map(|_| rng.vector(1.0).with_y(0.0)).collect()),
        ("nearly coplanar", (0..50).map(|_| rng.vector(1.0) * v(1.0, 1e-14, 1.0)).collect()),
        ("collinear", (0..50).map(|_| rng.between(-1.0, 1.0) * X).collect()),
        ("one point repeated", vec![Vec3::ONE; 50]),
        ("a cube repeated", cube.repeat(20)),
        ("a filled lattice", scenes::lattice([5; 3], 0.5, -1.0).collect()),
        ("1e-23 across", corners(Vec3::splat(1e-23))),
    ];
    for (name, points) in clouds {
        for turn in [Quat::IDENTITY, rng.rotation()] {
            let mut sim = PLAIN.earth(stone());
            let is_cube = cube.iter().all(|corner| points.contains(corner));
            match sim.add_shape(&ShapeDef::Hull { points: points.iter().map(|&p| turn * p).collect() }) {
                Err(error) => assert!(!is_cube && error.message.contains("point"), "{name}: {error}"),
                Ok(shape) => {
                    let material = sim.material_id(stone());
                    let body = sim.add_body(&BodyDef { position: 3.0 * Y, ..BodyDef::new(shape, material) }).unwrap();
                    assert!(sim.mass(body) > 0.0, "{name}");
                    if is_cube {
                        exact(sim.mass(body), 8000.0);
                    }
                    sim.add(floor());
                    sim.run_to(2.0);
                    within(sim.position(body), ZERO, 5.0);
                }
            }
        }
    }
}

/// An L of three unit cubes as one closed mesh, lying on its long side, with its notch over x = 1 to 2.
fn l_shaped_mesh() -> Spec {
    let outline = [(0.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0)];
    let vertices = [0.5, -0.5].iter().flat_map(|&z| outline.map(|(x, y)| v(x, y, z))).collect();
    let caps = (1..5).flat_map(|i| [[0, i, i + 1], [6, i + 7, i + 6]]);
    let sides = (0..6).map(|i| (i, (i + 1) % 6)).flat_map(|(a, b)| [[a, a + 6, b + 6], [a, b + 6, b]]);
    body("L", ShapeDef::Mesh { vertices, triangles: caps.chain(sides).collect(), materials: Vec::new() })
}

#[test]
fn a_closed_concave_mesh_has_its_true_mass_and_keeps_its_notch() {
    let mut sim = PLAIN.earth(stone());
    let [_, mesh, cube] = sim.add_all([floor(), l_shaped_mesh().at(0.2 * Y), cube(0.2).at(v(1.5, 2.0, 0.0))]);
    exact(sim.mass(mesh), 3000.0);
    exact(sim.info(mesh).unwrap().centre_of_mass, v(2.5, 2.5, 0.0) / 3.0);
    sim.run_to(5.0);
    within(sim.position(mesh), ZERO, 0.02);
    within(sim.position(cube), v(1.5, 1.2, 0.0), 0.05);
    assert!(sim.all_resting());
}
