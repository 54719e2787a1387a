use crate::rig::*;

const RADIUS: f64 = 0.3;
const WHEEL_MASS: f64 = 20.0;
const CAR_MASS: f64 = 800.0;
const STIFFNESS: f64 = 3e4;

fn wheel_def(a: BodyId, b: BodyId, point: Vec3, drive: Drive) -> JointDef {
    JointDef { a, b, kind: JointKind::Wheel, point, axis: Vec3::Z, across: Vec3::Y, drive, ..JointDef::default() }
}

struct Car {
    rig: Rig,
    chassis: BodyId,
    /// The front ones first.
    joints: Vec<JointId>,
}

impl Car {
    /// With balls for wheels, at rest on its springs.
    fn new(planar: bool) -> Self {
        let mut rig = Rig::with(WorldDef { planar, ..WorldDef::default() });
        let floor = rig.def(&ShapeDef::Plane { normal: Vec3::Y, offset: 0.0 }, 1.0, Vec3::ZERO);
        rig.world.add_body(&BodyDef { kind: BodyKind::Static, mass: MassDef::default(), ..floor }).unwrap();
        let chassis = rig.cuboid(Vec3::new(1.8, 0.15, 0.7), CAR_MASS, Vec3::Y * 0.5);
        let sides: &[f64] = if planar { &[0.0] } else { &[-0.8, 0.8] };
        let hubs = [1.25, -1.25].into_iter().flat_map(|x| sides.iter().map(move |&z| Vec3::new(x, RADIUS, z)));
        let joints = hubs.map(|hub| {
            let wheel = rig.ball(RADIUS, WHEEL_MASS, hub);
            rig.join(wheel_def(chassis, wheel, hub, spring(STIFFNESS, 3e3, 0.0)))
        });
        let mut car = Self { joints: joints.collect(), rig, chassis };
        car.rig.run(3.0);
        car
    }

    fn set(&mut self, wheels: std::ops::Range<usize>, change: impl Fn(&mut Drive)) {
        for &joint in &self.joints[wheels] {
            let mut drive = self.rig.joint(joint).drive;
            change(&mut drive);
            self.rig.world.set_drive(joint, &drive).unwrap();
        }
    }

    fn velocity(&self) -> Vec3 {
        self.rig.world.state(self.chassis).unwrap().velocity
    }
}

#[test]
fn car_sags_on_its_springs_speeds_up_by_its_motors_and_slows_by_its_brakes() {
    for planar in [false, true] {
        let mut car = Car::new(planar);
        let (count, wheels) = (car.joints.len() as f64, 0..car.joints.len());
        near(car.rig.joint(car.joints[0]).coordinate, CAR_MASS * G / (count * STIFFNESS), 5e-3);
        assert!(car.rig.world.state(car.chassis).unwrap().resting);

        // What rolls counts for its inertia too.
        let mass = CAR_MASS + count * WHEEL_MASS * if planar { 1.5 } else { 1.4 };
        car.set(wheels.clone(), |drive| drive.motor = Some(Motor { speed: -200.0, max_force: 100.0 }));
        car.rig.run(4.0);
        near(car.velocity().x, 4.0 * count * 100.0 / RADIUS / mass, 0.01);
        car.set(wheels, |drive| (drive.motor, drive.friction) = (None, 150.0));
        car.rig.run(2.0);
        near(car.velocity().x, (400.0 - 300.0) * count / RADIUS / mass, 0.03);
        car.rig.run(4.0);
        assert!(car.rig.world.state(car.chassis).unwrap().resting);
    }
}

#[test]
fn car_that_is_steered_slowly_goes_round_the_circle_of_its_wheels() {
    let (mut car, radius) = (Car::new(false), 8.0);
    for (at, side) in [(0, -0.8), (1, 0.8)] {
        let steering = Some(Steering { angle: libm::atan2(2.5, radius + side), max_torque: 1e4 });
        car.set(at..at + 1, |drive| drive.steering = steering);
    }
    car.set(2..3, |drive| drive.motor = Some(Motor { speed: -6.0, max_force: 200.0 }));
    car.rig.run(8.0);
    near(car.rig.joint(car.joints[0]).coordinates[4], libm::atan2(2.5, radius - 0.8), 1e-3);
    near(car.velocity().length() / car.rig.spin(car.chassis).y, libm::hypot(radius, 1.25), 0.01);
}

#[test]
fn wheel_travels_along_a_leaning_strut_to_its_limit_and_keeps_its_axle() {
    let (mut rig, strut) = (Rig::new(G), Vec3::new(0.36, 0.8, 0.48));
    let wheel = rig.disc(RADIUS, WHEEL_MASS, Vec3::ZERO, Vec3::Z);
    let drive = Drive { limit: Some([-0.25, 0.25]), ..motor(40.0, 1e3) };
    let joint = rig.join(JointDef { across: strut, ..wheel_def(BodyId::NONE, wheel, Vec3::ZERO, drive) });
    rig.run(0.2);
    near(rig.joint(joint).speed, -0.2 * 0.8 * G, 1e-3);
    rig.run(1.0);
    near(rig.position(wheel).distance(strut * -0.25), 0.0, 1e-3);
    near(rig.spin(wheel).distance(Vec3::Z * 40.0), 0.0, 0.01);
}

#[test]
fn steering_turns_with_no_more_than_its_torque() {
    let mut rig = Rig::new(0.0);
    let (wheel, steering) = (rig.ball(1.0, 2.5, Vec3::ZERO), Some(Steering { angle: -1.0, max_torque: 2.0 }));
    rig.join(wheel_def(BodyId::NONE, wheel, Vec3::ZERO, Drive { steering, ..Drive::default() }));
    rig.run(0.5);
    near(rig.spin(wheel).y, -1.0, 1e-3);
}
