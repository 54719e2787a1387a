//! A world to hang things in, and ways to measure them.

pub use carom::body::{BodyDef, BodyId, BodyKind, JointId, MassDef, Material};
pub use carom::math::{Pose, Quat, Vec3};
pub use carom::shape::ShapeDef;
pub use carom::solver::{Axis, Drive, JointDef, JointKind, JointState, Motor, Servo, Spring, Steering, Target};
pub use carom::world::{World, WorldDef};
pub use std::f64::consts::{FRAC_PI_2, TAU};

pub const G: f64 = 9.81;
pub const TICK: f64 = 1.0 / 60.0;
/// A 2 kg bar from the origin to x = 1, and its inertia about z at the origin.
pub const BAR_MASS: f64 = 2.0;
pub const BAR_INERTIA: f64 = BAR_MASS * ((1.0 + 0.01) / 12.0 + 0.25);

pub struct Rig {
    pub world: World,
}

impl Rig {
    /// Nothing sleeps in it.
    pub fn new(gravity: f64) -> Self {
        Self::with(WorldDef { gravity: Vec3::NEG_Y * gravity, sleep: false, ..WorldDef::default() })
    }

    pub fn with(def: WorldDef) -> Self {
        Self { world: World::new(&def).unwrap() }
    }

    pub fn def(&mut self, shape: &ShapeDef, mass: f64, position: Vec3) -> BodyDef {
        let (shape, material) = (self.world.add_shape(shape), self.world.add_material(&Material::default()));
        let mass = MassDef { mass: Some(mass), ..MassDef::default() };
        BodyDef { position, mass, ..BodyDef::new(shape.unwrap(), material.unwrap()) }
    }

    pub fn body(&mut self, shape: &ShapeDef, mass: f64, position: Vec3) -> BodyId {
        let def = self.def(shape, mass, position);
        self.world.add_body(&def).unwrap()
    }

    pub fn ball(&mut self, radius: f64, mass: f64, position: Vec3) -> BodyId {
        self.body(&ShapeDef::Sphere { radius }, mass, position)
    }

    pub fn cuboid(&mut self, half_extents: Vec3, mass: f64, position: Vec3) -> BodyId {
        self.body(&ShapeDef::Box { half_extents }, mass, position)
    }

    pub fn disc(&mut self, radius: f64, mass: f64, position: Vec3, axle: Vec3) -> BodyId {
        let def = self.def(&ShapeDef::Cylinder { radius, half_height: 0.1 * radius }, mass, position);
        self.world.add_body(&BodyDef { rotation: Quat::from_rotation_arc(Vec3::Y, axle), ..def }).unwrap()
    }

    pub fn bar(&mut self) -> BodyId {
        self.cuboid(Vec3::new(0.5, 0.05, 0.05), BAR_MASS, Vec3::X * 0.5)
    }

    pub fn set_motion(&mut self, body: BodyId, velocity: Vec3, spin: Vec3) {
        self.world.set_velocity(body, velocity).unwrap();
        self.world.set_angular_velocity(body, spin).unwrap();
    }

    pub fn spin(&self, body: BodyId) -> Vec3 {
        self.world.state(body).unwrap().angular_velocity
    }

    pub fn join(&mut self, def: JointDef) -> JointId {
        self.world.add_joint(&def).unwrap()
    }

    pub fn joint(&self, joint: JointId) -> JointState {
        self.world.joint(joint).unwrap()
    }

    pub fn position(&self, body: BodyId) -> Vec3 {
        self.world.pose(body).unwrap().position
    }

    pub fn run(&mut self, seconds: f64) {
        self.world.step(seconds).unwrap();
    }

    /// A value after each tick.
    pub fn trace(&mut self, seconds: f64, value: impl Fn(&Self) -> f64) -> Vec<f64> {
        let sample = |_| {
            self.run(TICK);
            value(self)
        };
        (0..(seconds / TICK).round() as usize).map(sample).collect()
    }
}

/// The mean time between the rises of a trace through zero.
pub fn period(trace: &[f64]) -> f64 {
    let rises = trace.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let times: Vec<f64> = rises.map(|(k, pair)| (k as f64 + pair[0] / (pair[0] - pair[1])) * TICK).collect();
    (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64
}

pub fn highest(trace: &[f64]) -> f64 {
    trace.iter().copied().fold(f64::NEG_INFINITY, f64::max)
}

pub fn lowest(trace: &[f64]) -> f64 {
    trace.iter().copied().fold(f64::INFINITY, f64::min)
}

pub fn spring(stiffness: f64, damping: f64, rest: f64) -> Drive {
    Drive { spring: Some(Spring { stiffness, damping, rest }), ..Drive::default() }
}

pub fn motor(speed: f64, max_force: f64) -> Drive {
    Drive { motor: Some(Motor { speed, max_force }), ..Drive::default() }
}

pub fn limit(lower: f64, upper: f64) -> Drive {
    Drive { limit: Some([lower, upper]), ..Drive::default() }
}

/// The tolerance is relative, or absolute where the right value is zero.
#[track_caller]
pub fn near(value: f64, right: f64, tolerance: f64) {
    let allowed = if right == 0.0 { tolerance } else { tolerance * right.abs() };
    assert!((value - right).abs() <= allowed, "{value} is not within {allowed:e} of {right}");
}
