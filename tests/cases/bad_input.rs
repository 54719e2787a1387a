//! A bad call names its cause and changes nothing.

use crate::support::*;
use carom::error::{ErrorKind, Result};
use carom::world::World;

const NAN: f64 = f64::NAN;
const INFINITE: Vec3 = Vec3::splat(f64::INFINITY);

/// What the bad calls are aimed at.
#[derive(Clone, Copy)]
struct Ids {
    ball: BodyId,
    floor: BodyId,
    lift: BodyId,
    stale: BodyId,
    plane: ShapeId,
    point: ShapeId,
    /// A valid body, clear of the others.
    def: BodyDef,
}

/// A scene in full swing, between two ticks.
fn busy() -> (Sim, Ids) {
    let mut sim = PLAIN.earth(turf(0.01));
    scenes::pyramid(&mut sim, 3);
    let [ball, floor, lift, stale] = sim.add_all([
        ball(0.3).at(v(-4.0, 2.0, 0.1)).moving(6.0 * X),
        wall(-X, 9.0 * X),
        cube(0.5).at(5.0 * Z).kinematic(),
        cube(0.1).at(9.0 * Z),
    ]);
    sim.remove_body(stale).unwrap();
    sim.run_to(0.31);
    let [info, plane] = [ball, floor].map(|body| sim.info(body).unwrap());
    let def = BodyDef { position: 20.0 * Y, ..BodyDef::new(info.shape, info.material) };
    let point = sim.shape_id(&ShapeDef::Point);
    (sim, Ids { ball, floor, lift, stale, plane: plane.shape, point, def })
}

type Call = fn(&mut World, Ids) -> Result<()>;

/// Each call must fail with a message that holds its words, and the world must then go on as if it had not been made.
fn check_refused(calls: &[(&str, Call)]) {
    let ((mut sim, ids), (mut untouched, _)) = (busy(), busy());
    let mut faults = Vec::new();
    for (index, (words, call)) in calls.iter().enumerate() {
        match call(&mut sim, ids) {
            Err(error) if words.split(' ').all(|word| error.message.contains(word)) => {}
            other => faults.push(format!("call {index} should have named `{words}`, but gave {other:?}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!((sim.def(), sim.time(), sim.statistics()), (untouched.def(), untouched.time(), untouched.statistics()));
    assert_eq!(sim.add_body(&ids.def), untouched.add_body(&ids.def));
    sim.run_to(3.0);
    untouched.run_to(3.0);
    same_bits(&sim, &untouched);
}

#[test]
fn bad_times_and_settings_are_refused() {
    check_refused(&[
        ("NaN", |w, _| w.step(NAN)),
        ("negative", |w, _| w.step(-1.0)),
        ("infinite", |w, _| w.step(f64::INFINITY)),
        ("time", |w, _| w.advance_to(0.1)),
        ("time NaN", |w, _| w.advance_to(NAN)),
        ("stale", |w, i| w.advance_until(1.0, &StopWhen { body: i.stale, ..StopWhen::default() }).map(drop)),
        ("gravity infinite", |w, _| w.set_gravity(INFINITE)),
        ("threads", |w, _| w.set_threads(0)),
        ("threads limit", |w, _| w.set_threads(u32::MAX)),
        ("tick_rate", |_, _| World::new(&WorldDef { tick_rate: 0.0, ..WorldDef::default() }).map(drop)),
        ("gravity planar", |_, _| World::new(&WorldDef { planar: true, gravity: Z, ..WorldDef::default() }).map(drop)),
    ]);
}

#[test]
fn bad_materials_and_shapes_are_refused() {
    fn mesh(triangle: [u32; 3], materials: Vec<u64>) -> ShapeDef {
        ShapeDef::Mesh { vertices: vec![X, Y, Z], triangles: vec![triangle], materials }
    }
    check_refused(&[
        ("sum zero", |w, _| w.add_material(&weights([0.0; 3])).map(drop)),
        ("heat negative", |w, _| w.add_material(&weights([1.0, 0.0, -0.5])).map(drop)),
        ("friction NaN", |w, _| w.add_material(&Material::new(0.5, NAN)).map(drop)),
        ("density", |w, _| w.add_material(&Material { density: 0.0, ..stone() }).map(drop)),
        ("material", |w, i| w.set_pair_material(i.def.material, MaterialId::NONE, None)),
        ("radius negative", |w, _| w.add_shape(&ball(-1.0).shape).map(drop)),
        ("half_extents NaN", |w, _| w.add_shape(&cube(NAN).shape).map(drop)),
        ("normal", |w, _| w.add_shape(&wall(ZERO, ZERO).shape).map(drop)),
        ("triangle 3", |w, _| w.add_shape(&mesh([0, 1, 3], Vec::new())).map(drop)),
        ("material", |w, i| w.add_shape(&mesh([0, 1, 2], vec![i.ball.0])).map(drop)),
        ("planar", |w, _| w.add_shape(&ShapeDef::Polygon { points: vec![Vec2::ZERO, Vec2::X, Vec2::Y] }).map(drop)),
        ("in use", |w, i| w.remove_shape(i.def.shape)),
    ]);
}

#[test]
fn bad_bodies_are_refused() {
    fn add(world: &mut World, def: BodyDef) -> Result<()> {
        world.add_body(&def).map(drop)
    }
    check_refused(&[
        ("shape zero", |w, i| add(w, BodyDef { shape: ShapeId::NONE, ..i.def })),
        ("material shape", |w, i| add(w, BodyDef { material: Id(i.def.shape.0), ..i.def })),
        ("position NaN", |w, i| add(w, BodyDef { position: Vec3::NAN, ..i.def })),
        ("position limit", |w, i| add(w, BodyDef { position: 1e300 * X, ..i.def })),
        ("velocity infinite", |w, i| add(w, BodyDef { velocity: INFINITE, ..i.def })),
        ("rotation zero", |w, i| add(w, BodyDef { rotation: Quat::from_array([0.0; 4]), ..i.def })),
        ("mass negative", |w, i| add(w, BodyDef { mass: MassDef { mass: Some(-1.0), ..i.def.mass }, ..i.def })),
        ("inertia", |w, i| add(w, BodyDef { mass: MassDef { inertia: Some(-Mat3::IDENTITY), ..i.def.mass }, ..i.def })),
        ("plane", |w, i| add(w, BodyDef { shape: i.plane, ..i.def })),
        ("mass point", |w, i| add(w, BodyDef { shape: i.point, ..i.def })),
        ("static", |w, i| add(w, BodyDef { kind: BodyKind::Static, velocity: X, ..i.def })),
        ("1 position", |w, i| w.add_bodies(&[i.def, BodyDef { position: INFINITE, ..i.def }]).map(drop)),
    ]);
}

#[test]
fn bad_edits_are_refused() {
    check_refused(&[
        ("stale", |w, i| w.set_velocity(i.stale, X)),
        ("stale", |w, i| w.remove_body(i.stale)),
        ("stale", |w, i| w.set_pair_collides(i.ball, i.stale, Some(false))),
        ("position NaN", |w, i| w.set_position(i.ball, Vec3::NAN)),
        ("rotation NaN", |w, i| w.set_pose(i.ball, Pose { position: X, rotation: Quat::NAN })),
        ("velocity limit", |w, i| w.set_velocity(i.ball, 1e100 * X)),
        ("angular_velocity", |w, i| w.set_angular_velocity(i.ball, INFINITE)),
        ("impulse NaN", |w, i| w.apply_impulse(i.ball, Vec3::NAN, None)),
        ("point", |w, i| w.apply_impulse(i.ball, X, Some(INFINITE))),
        ("dynamic", |w, i| w.apply_impulse(i.floor, X, None)),
        ("time", |w, i| w.schedule_impulse(i.ball, 0.1, X, ZERO)),
        ("kinematic", |w, i| w.move_to(i.ball, Pose::IDENTITY, 1.0)),
        ("time", |w, i| w.move_to(i.lift, Pose::IDENTITY, 0.1)),
        ("linear_drag negative", |w, i| w.set_forces(i.ball, &Forces { linear_drag: -1.0, ..Forces::default() })),
        ("kick", |w, i| w.set_behaviour(i.ball, &Behaviour { kick: NAN, ..Behaviour::default() })),
        ("locks", |w, i| w.set_locks(i.ball, Locks(0xff))),
        ("mass zero", |w, i| w.set_mass(i.ball, &MassDef { mass: Some(0.0), ..MassDef::default() })),
        ("plane", |w, i| w.set_shape(i.ball, i.plane)),
        ("plane", |w, i| w.set_kind(i.floor, BodyKind::Dynamic)),
        ("strength NaN", |w, i| w.set_attraction(i.ball, NAN)),
        ("stiffness", |w, i| w.add_field(i.ball, &Field { radius: 1.0, stiffness: -1.0, damping: 0.0 }).map(drop)),
        ("field zero", |w, _| w.remove_field(FieldId::NONE)),
        ("stale", |w, i| w.add_joint(&JointDef { a: i.ball, b: i.stale, ..JointDef::default() }).map(drop)),
    ]);
}

#[test]
fn a_planar_world_refuses_what_leaves_its_plane() {
    let mut sim = FLAT.earth(stone());
    let disc = sim.add(ball(0.5));
    let crossed = [Vec2::ZERO, Vec2::ONE, Vec2::X, Vec2::Y].into();
    let refusals = [
        (sim.set_velocity(disc, Z), "planar"),
        (sim.set_angular_velocity(disc, X), "planar"),
        (sim.set_rotation(disc, Quat::from_rotation_x(1.0)), "planar"),
        (sim.add_shape(&cylinder(1.0, 1.0).shape).map(drop), "planar"),
        (sim.add_shape(&ShapeDef::Polygon { points: crossed }).map(drop), "cross"),
    ];
    for (refusal, word) in refusals {
        let error = refusal.unwrap_err();
        assert!(error.kind == ErrorKind::InvalidArgument && error.message.contains(word), "{error}");
    }
}
