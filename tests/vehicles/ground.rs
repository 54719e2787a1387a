use crate::rig::*;
use carom::body::Filter;

impl Rig {
    fn replace_floor(&mut self, shape: &ShapeDef, position: Vec3) {
        self.world.remove_body(self.floor).unwrap();
        let def = BodyDef { kind: BodyKind::Static, position, ..body(&mut self.world, shape, 0.5) };
        self.floor = self.world.add_body(&def).unwrap();
    }
}

/// 400 m along x and 40 m across, to be put at [`CORNER`].
fn field(height: impl Fn(f64, f64) -> f64) -> ShapeDef {
    let heights = (0..41 * 401).map(|at| height(f64::from(at % 401) + CORNER.x, f64::from(at / 401) + CORNER.z));
    ShapeDef::HeightField { columns: 401, rows: 41, spacing: Vec2::ONE, heights: heights.collect(), materials: vec![] }
}

const CORNER: Vec3 = Vec3::new(-10.0, 0.0, -20.2);

#[test]
fn seams_of_a_flat_mesh_height_field_or_chain_are_not_felt_at_80_metres_a_second() {
    let vertices = (0..402).map(|at| Vec3::new(f64::from(at / 2) * 2.0, 0.0, f64::from(at % 2) * 40.0)).collect();
    let mesh =
        ShapeDef::Mesh { vertices, triangles: (0..400).map(|at| [at, at + 1, at + 2]).collect(), materials: vec![] };
    let chain = ShapeDef::Chain { points: (0..400).map(|at| Vec2::X * f64::from(at)).collect(), closed: false };
    for (spec, shape) in [(Spec::default(), field(|_, _| 0.0)), (Spec::default(), mesh), (Spec::planar(), chain)] {
        for rays in [false, true] {
            let mut rig = Spec { speed: 80.0, def: VehicleDef { rays, ..spec.def }, ..spec }.lossless().build();
            rig.replace_floor(&shape, if spec.world.planar { CORNER.with_z(0.0) } else { CORNER });
            rig.run(4.0);
            near(rig.body().position.distance(Vec3::new(320.0, HEIGHT, 0.0)), 0.0, 1e-3);
        }
    }
}

#[test]
fn rough_ground_never_gives_a_coasting_vehicle_energy() {
    let rough = field(|x, z| 0.08 * libm::sin(0.9 * x) * libm::cos(0.7 * z) * (0.1 * x).clamp(0.0, 1.0));
    for speed in [5.0, 20.0, 80.0] {
        let mut rig = Spec { speed, ..Spec::default() }.lossless().build();
        rig.replace_floor(&rough, CORNER);
        rig.drive_by(4.0, |rig| {
            // The springs hold half of the weight times their sag at the start.
            let energy = 0.5 * rig.body().velocity.length_squared() + G * (rig.body().position.y - HEIGHT);
            assert!(energy <= 0.5 * speed * speed + 0.065 * G && rig.uprightness() > 0.97, "{speed}: {:?}", rig.body());
            COAST
        });
        assert!(rig.state().speed > 0.8 * speed);
    }
}

#[test]
fn jump_is_a_parabola_and_the_vehicle_drives_on() {
    let mut rig = Spec { speed: 20.0, ..Spec::default() }.lossless().build();
    rig.replace_floor(&field(|x, _| if x < 30.5 { 0.005 * (x - 10.0).max(0.0) * (x - 10.0) } else { 0.0 }), CORNER);
    while rig.body().position.x < 33.0 {
        rig.run(TICK);
    }
    let launch = rig.body();
    assert!(launch.velocity.y > 2.0 && rig.state().wheels_on_ground == 0);
    rig.run(0.5);
    near(rig.body().position.distance(launch.position + launch.velocity * 0.5 - Vec3::Y * G / 8.0), 0.0, 1e-6);
    rig.run(5.0);
    assert!(rig.uprightness() > 0.999 && rig.state().speed > 15.0, "{:?}", rig.body());
}

#[test]
fn kerb_is_climbed_at_any_speed_without_a_leap() {
    for speed in [2.0, 10.0, 23.0, 80.0] {
        for start in [5.0, 5.1, 5.2, 5.3] {
            let mut rig = Spec { speed, ..Spec::default() }.build();
            rig.block(Vec3::new(500.0, 0.1, 5.0), Vec3::X * (500.0 + start), |def| def.kind = BodyKind::Static);
            rig.drive_by(6.0, |rig| {
                assert!(rig.body().position.y < HEIGHT + 0.2, "{speed}: {:?}", rig.body());
                rig.cruise(speed)
            });
            near(rig.body().position.y, HEIGHT + 0.1, 0.01);
        }
    }
}

#[test]
fn wall_beside_the_wheels_is_not_climbed() {
    let mut rig = Spec { speed: 10.0, ..Spec::default() }.lossless().build();
    // It is within the wheels' radius, and clear of the chassis.
    rig.replace_floor(&field(|_, z| if z > 1.0 { 30.0 } else { 0.0 }), CORNER + Vec3::Z * 0.15);
    rig.run(3.0);
    near(rig.body().position.distance(Vec3::new(30.0, HEIGHT, 0.0)), 0.0, 1e-3);
}

#[test]
fn grip_is_that_of_the_material_under_the_wheel() {
    let mut rig = Spec { speed: 20.0, ..Spec::default() }.build();
    let ice = rig.world.add_material(&Material::new(0.0, 0.01)).unwrap();
    let mut shape = field(|_, _| 0.0);
    if let ShapeDef::HeightField { materials, .. } = &mut shape {
        *materials = vec![ice.0; 40 * 400];
    }
    rig.replace_floor(&shape, CORNER);
    rig.drive(BRAKE, 5.0);
    near(20.0 - rig.state().speed, 5.0 * 0.1 * G, 0.01);
    assert_eq!((rig.wheels()[0].material, rig.wheels()[0].ground), (ice, rig.floor));
}

#[test]
fn wheels_pass_through_sensors_filtered_bodies_and_the_open_side_of_one_way_ones() {
    let changes: [fn(&mut BodyDef); 4] = [
        |def| def.sensor = true,
        |def| def.filter = Filter { category: 2, mask: u64::MAX },
        |def| def.filter = Filter { category: 1, mask: 0 },
        |def| def.behaviour.one_way = Vec3::NEG_Y,
    ];
    for change in changes {
        let mut rig = Spec { def: VehicleDef { mask: 1, ..VehicleDef::default() }, ..Spec::default() }.build();
        rig.block(Vec3::new(5.0, 0.1, 5.0), Vec3::ZERO, |def| {
            def.kind = BodyKind::Static;
            change(def);
        });
        rig.run(2.0);
        near(rig.body().position.y, HEIGHT, 1e-4);
    }
}

#[test]
fn uniform_motion_of_the_floor_changes_nothing() {
    let drift = Vec3::new(60.0, -8.0, -25.0);
    let [still, moving] = [Vec3::ZERO, drift].map(|drift| {
        let mut rig = Spec { drift, ..Spec::default() }.build();
        rig.drive(VehicleInput { steering: 0.2, ..THROTTLE }, 5.0);
        rig.body().position - drift * 5.0
    });
    near(still.distance(moving), 0.0, 1e-3);
}

#[test]
fn conveyor_carries_a_braked_vehicle() {
    let mut rig = Spec::default().build();
    let behaviour = carom::body::Behaviour { surface_velocity: Vec3::new(2.0, 0.0, 1.0), ..Default::default() };
    rig.world.set_behaviour(rig.floor, &behaviour).unwrap();
    rig.drive(BRAKE, 5.0);
    near(rig.body().velocity.distance(behaviour.surface_velocity), 0.0, 1e-3);
    near(rig.state().speed, 0.0, 1e-3);
}

#[test]
fn parked_vehicle_keeps_its_place_on_a_turntable() {
    let mut rig = Spec { lift: 1.0, ..Spec::default() }.build();
    let table = rig.block(Vec3::new(20.0, 0.5, 20.0), Vec3::new(0.0, 0.5, 6.0), |def| {
        (def.kind, def.angular_velocity) = (BodyKind::Kinematic, Vec3::Y * 0.5);
    });
    let place = |rig: &Rig| rig.world.pose(table).unwrap().to_local(rig.body().position);
    rig.drive(BRAKE, 5.0);
    let before = place(&rig);
    rig.run(30.0);
    near(place(&rig).distance(before), 0.0, 0.02);
}
