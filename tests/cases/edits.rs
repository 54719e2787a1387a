//! Changing bodies in play. Each edit falls between ticks.

use crate::support::*;

/// Two weightless balls that would meet at 1 s, stopped at `EDIT`.
fn about_to_meet() -> (Sim, BodyId, BodyId) {
    let mut sim = PLAIN.space(elastic());
    let [a, b] = sim.add_all([ball(0.5).moving(4.0 * X), ball(0.5).at(5.0 * X)]);
    sim.run_to(EDIT);
    (sim, a, b)
}

const EDIT: f64 = 0.51;

/// A cube on a floor with `top` on it, both at rest. Each is 1 m tall.
pub fn settled_on_cube(top: Spec) -> (Sim, BodyId, BodyId) {
    let mut sim = PLAIN.earth(stone());
    let [_, base, top] = sim.add_all([floor(), cube(0.5).at(0.5 * Y), top.at(1.5 * Y)]);
    sim.run_to(3.01);
    assert!(sim.all_resting());
    (sim, base, top)
}

#[test]
fn a_new_position_or_velocity_moves_the_coming_impact() {
    let (mut sim, a, b) = about_to_meet();
    sim.set_position(b, 9.0 * X).unwrap();
    sim.run_to(1.5);
    sim.set_velocity(b, -4.0 * X).unwrap();
    sim.run_to(3.0);
    hits_are(&sim, &[(1.75, a, b)]);
}

#[test]
fn a_removed_body_is_not_hit_and_its_successor_has_another_id() {
    let (mut sim, a, b) = about_to_meet();
    sim.remove_body(b).unwrap();
    let c = sim.add(ball(0.5).at(9.0 * X));
    assert!(c != b && !sim.contains(b) && sim.body_count() == 2);
    sim.run_to(3.0);
    hits_are(&sim, &[(2.0, a, c)]);
}

#[test]
fn a_new_shape_changes_the_mass_and_the_time_of_impact() {
    for (spec, mass) in [(ball(1.5), 4500.0 * PI), (cube(1.5), 27_000.0)] {
        let (mut sim, a, b) = about_to_meet();
        let shape = sim.shape_id(&spec.shape);
        sim.set_shape(b, shape).unwrap();
        exact(sim.mass(b), mass);
        sim.run_to(2.0);
        hits_are(&sim, &[(0.75, a, b)]);
    }
}

#[test]
fn a_new_material_changes_the_mass_and_the_bounce() {
    let (mut sim, a, b) = about_to_meet();
    let clay = sim.material_id(Material { density: 3000.0, ..Material::new(0.0, 0.0) });
    sim.set_material(b, clay).unwrap();
    sim.run_to(2.0);
    exact(sim.velocity(a), -0.5 * X);
    exact(sim.velocity(b), 1.5 * X);
}

#[test]
fn a_new_mass_is_used_at_the_next_impact() {
    let (mut sim, a, b) = about_to_meet();
    let mass = Some(3.0 * sim.mass(a));
    sim.set_mass(b, &MassDef { mass, ..MassDef::default() }).unwrap();
    sim.run_to(2.0);
    exact(sim.velocity(a), -2.0 * X);
}

#[test]
fn a_body_answers_an_impact_as_its_new_kind() {
    let (mut sim, a, b) = about_to_meet();
    sim.set_kind(b, BodyKind::Static).unwrap();
    sim.run_to(2.0);
    exact(sim.velocity(a), -4.0 * X);

    let (mut sim, a, b) = about_to_meet();
    sim.set_kind(a, BodyKind::Kinematic).unwrap();
    sim.run_to(2.0);
    exact(sim.velocity(b), 8.0 * X);
}

#[test]
fn a_body_made_static_hangs_in_the_air_until_it_is_dynamic_again() {
    let mut sim = PLAIN.earth(elastic());
    let body = sim.add(cube(0.5).mass(7.0));
    sim.run_to(1.0);
    sim.set_kind(body, BodyKind::Static).unwrap();
    sim.run_to(2.01);
    exact(sim.position(body), -0.5 * G * Y);
    sim.set_kind(body, BodyKind::Dynamic).unwrap();
    sim.run_to(3.01);
    exact(sim.position(body), -G * Y);
    exact(sim.mass(body), 7.0);
}

#[test]
fn a_resting_body_falls_when_its_support_goes() {
    type Edit = fn(&mut Sim, BodyId) -> carom::error::Result<()>;
    let edits: [(&str, Edit); 4] = [
        ("removed", |sim, base| sim.remove_body(base)),
        ("moved", |sim, base| sim.set_position(base, v(5.0, 0.5, 0.0))),
        ("disabled", |sim, base| sim.set_enabled(base, false)),
        ("filtered", |sim, base| sim.set_filter(base, Filter { category: 1, mask: 0 })),
    ];
    for (name, edit) in edits {
        for (top, kind) in
            [ball(0.5), cube(0.5)].iter().flat_map(|top| [(top, BodyKind::Dynamic), (top, BodyKind::Static)])
        {
            println!("{top:?} on a {kind:?} base that is {name}");
            let (mut sim, base, top) = settled_on_cube(top.clone());
            sim.set_kind(base, kind).unwrap();
            sim.run_to(5.01);
            edit(&mut sim, base).unwrap();
            sim.run_to(7.0);
            within(sim.position(top), 0.5 * Y, 0.02);
        }
    }
}

#[test]
fn a_stack_follows_its_base_to_a_new_size() {
    let (mut sim, base, top) = settled_on_cube(cube(0.5));
    let slab = sim.shape_id(&cuboid(v(0.5, 0.25, 0.5)).shape);
    sim.set_shape(base, slab).unwrap();
    sim.run_to(6.0);
    within(sim.position(top), Y, 0.02);
}

#[test]
fn a_crate_held_by_friction_slides_when_the_slope_turns_to_ice() {
    let (tilt, mut sim) = (Quat::from_rotation_z(-0.3), PLAIN.earth(stone()));
    let [slope, cube] = sim.add_all([floor().swung(tilt), cube(0.5).at(0.5 * Y).swung(tilt)]);
    sim.run_to(3.0);
    assert!(sim.resting(cube));
    let ice = sim.material_id(Material::new(0.0, 0.0));
    sim.set_material(slope, ice).unwrap();
    sim.run_to(5.0);
    near(sim.velocity(cube), tilt * (2.0 * G * 0.3f64.sin() * X), 0.01);
}

#[test]
fn the_bulk_read_gives_every_pose_in_the_order_of_the_ids() {
    let mut sim = PLAIN.earth(turf(0.01));
    scenes::rubble(&mut sim, 3);
    let gone = sim.body_ids().nth(4).unwrap();
    sim.remove_body(gone).unwrap();
    sim.variant.dt = 0.11;
    sim.watch_to(3.0, |sim| {
        let mut poses = Vec::new();
        sim.for_each_pose(|pose| poses.push(pose));
        assert_eq!(poses, sim.body_ids().map(|body| sim.pose(body).unwrap()).collect::<Vec<_>>());
    });
}

#[test]
fn a_box_in_a_crowded_level_meets_its_static_neighbours_once_it_is_made_dynamic() {
    for variant in each(FULL_SIZE) {
        let mut sim = variant.earth(stone());
        let tiles = sim.add_many(scenes::lattice([9, 2, 9], 2.0, 0.0).map(|p| cube(0.5).at(p).fixed()));
        sim.run_to(0.1);
        let upper = *tiles.iter().find(|&&tile| sim.position(tile).distance(2.0 * Y) < 0.1).unwrap();
        sim.set_kind(upper, BodyKind::Dynamic).unwrap();
        sim.run_to(2.0);
        near(sim.hits[0].time, 0.1 + (2.0 / G).sqrt(), 1e-6);
        within(sim.position(upper), Y, 0.01);
    }
}
