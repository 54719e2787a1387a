//! Models as artists export them: open, with shells that cross, and with loose sheets.

use crate::support::*;

type Tiles = Vec<[Vec3; 3]>;

/// The sides of a box. They are numbered -x, +x, -y, +y, -z, +z, and those that are `hidden` are left out.
fn block(centre: Vec3, half: Vec3, hidden: &[usize]) -> Tiles {
    let ShapeDef::Mesh { vertices, triangles, .. } = mesh_box(half).shape else { unreachable!() };
    let shown = triangles.iter().enumerate().filter(|(at, _)| !hidden.contains(&(at / 2)));
    shown.map(|(_, corners)| corners.map(|corner| centre + vertices[corner as usize])).collect()
}

/// A prism of 12 sides along y, without its ends. Its section is 3 r².
fn tube(foot: Vec3, radius: f64, height: f64) -> Tiles {
    let rim = |k: u32| foot + Quat::from_rotation_y(TAU * f64::from(k % 12) / 12.0) * X * radius;
    (0..12).flat_map(|k| quad([rim(k), rim(k + 1), rim(k + 1) + height * Y, rim(k) + height * Y])).collect()
}

/// Each with the volume that it looks to have.
pub fn models() -> Vec<(Spec, f64)> {
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(|(x, z)| v(x, 0.0, z));
    let legs = corners.map(|corner| block(0.3 * corner - 0.2 * Y, v(0.05, 0.2, 0.05), &[3])).concat();
    let wheels = corners.map(|corner| block(corner * v(0.25, 0.0, 0.2) - 0.15 * Y, v(0.1, 0.1, 0.05), &[])).concat();
    let decal = quad([v(-0.1, -0.1, 0.301), v(0.1, -0.1, 0.301), v(0.1, 0.1, 0.301), v(-0.1, 0.1, 0.301)]).to_vec();
    let cross =
        [v(0.4, 0.15, 0.15), v(0.15, 0.4, 0.15), v(0.15, 0.15, 0.4)].map(|half| block(ZERO, half, &[])).concat();
    [
        ("crate without a bottom", block(ZERO, v(0.4, 0.2, 0.3), &[2]), 0.192),
        ("barrel without ends", tube(-0.3 * Y, 0.3, 0.6), 0.162),
        ("table whose legs have no tops", [block(0.05 * Y, v(0.4, 0.05, 0.4), &[]), legs].concat(), 0.064 + 0.016),
        ("van whose wheels are sunk in it", [block(ZERO, v(0.4, 0.15, 0.2), &[2]), wheels].concat(), 0.096 + 0.012),
        ("box with a decal", [block(ZERO, Vec3::splat(0.3), &[]), decal].concat(), 0.216),
        ("three beams that cross", cross, 3.0 * 0.072 - 2.0 * 0.027),
    ]
    .into_iter()
    .map(|(name, tiles, volume)| (Spec { name, ..soup(&tiles).with(|def| def.kind = BodyKind::Dynamic) }, volume))
    .collect()
}

/// C5, C6
#[test]
fn a_model_weighs_what_it_looks_like_however_it_was_placed_and_rounded() {
    for (model, volume) in each_of(models()) {
        for mut rng in seeds(3, 50) {
            let (mut model, pose) = (model.clone(), Pose { position: rng.vector(2.0), rotation: rng.rotation() });
            let ShapeDef::Mesh { vertices, .. } = &mut model.shape else { unreachable!() };
            vertices.iter_mut().for_each(|vertex| *vertex = pose.to_world(*vertex).map(|x| f64::from(x as f32)));
            let mut sim = PLAIN.space(stone());
            let body = sim.add(model);
            near(sim.mass(body), 1000.0 * volume, 0.02);
        }
    }
}

#[test]
fn twenty_of_a_model_settle_and_sleep_in_a_pile() {
    for (model, _) in each_of(models()) {
        for mut rng in seeds(1, 10) {
            let mut sim = PLAIN.earth(stone());
            scenes::pen(&mut sim, 1.5);
            let def = BodyDef::new(sim.shape_id(&model.shape), sim.material_id(stone()));
            for position in scenes::lattice([2, 5, 2], 1.3, 0.7) {
                sim.add_body(&BodyDef { position, rotation: rng.rotation(), ..def }).unwrap();
            }
            sim.run_to(15.0);
            assert!(sim.all_resting());
            sim.dynamic().for_each(|body| at_least(sim.position(body).y, 0.0));
            never_froze(&sim);
        }
    }
}

#[test]
fn a_lone_quad_is_refused_with_advice() {
    let mut sim = PLAIN.space(stone());
    let def = BodyDef::new(sim.shape_id(&soup(&quad([ZERO, X, X + Y, Y])).shape), sim.material_id(stone()));
    let message = sim.add_body(&def).unwrap_err().message;
    assert!(message.contains("no volume") && message.contains("use a thin box"), "{message}");
}
