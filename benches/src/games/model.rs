//! A game scene as plain data, and what an engine must do to play one. Metres, kilograms and seconds; y is up.

use crate::State;
pub use glam::{DQuat as Quat, DVec3 as Vec3};
use std::rc::Rc;

#[derive(Clone, Default, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vec3>,
    /// Anticlockwise from the side that bodies are on.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|i| self.vertices[i as usize]))
    }
}

/// Capsules and cylinders lie along y.
#[derive(Clone, PartialEq)]
pub enum Shape {
    Ball(f64),
    Capsule {
        radius: f64,
        half_height: f64,
    },
    Cylinder {
        radius: f64,
        half_height: f64,
    },
    /// Half extents.
    Cuboid(Vec3),
    Hull(Vec<Vec3>),
    Mesh(Mesh),
    /// In a plane, from left to right.
    Chain(Vec<Vec3>),
    /// A square of `side` by `side` samples, the first at the origin.
    HeightField {
        side: u32,
        spacing: f64,
        heights: Vec<f64>,
    },
}

/// A shape, placed in its body's frame.
#[derive(Clone, PartialEq)]
pub struct Part {
    pub shape: Shape,
    pub position: Vec3,
    pub rotation: Quat,
}

impl From<Shape> for Part {
    fn from(shape: Shape) -> Self {
        Self { shape, position: Vec3::ZERO, rotation: Quat::IDENTITY }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Static,
    Kinematic,
    Dynamic,
}

pub struct Body {
    pub parts: Rc<[Part]>,
    pub kind: Kind,
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    pub spin: Vec3,
    pub density: f64,
    pub friction: f64,
    pub restitution: f64,
}

impl Body {
    pub fn compound(parts: Rc<[Part]>, position: Vec3) -> Self {
        Self {
            parts,
            kind: Kind::Dynamic,
            position,
            rotation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
            density: 1000.0,
            friction: 0.6,
            restitution: 0.0,
        }
    }

    pub fn new(part: impl Into<Part>, position: Vec3) -> Self {
        Self::compound(Rc::new([part.into()]), position)
    }

    pub fn fixed(part: impl Into<Part>, position: Vec3) -> Self {
        Self { kind: Kind::Static, ..Self::new(part, position) }
    }

    /// A point of the world in the body's frame, as the body starts.
    pub fn local(&self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.position)
    }
}

/// A wheel's spring, in N/m.
pub const WHEEL_STIFFNESS: f64 = 30e3;
/// In N·s/m.
pub const WHEEL_DAMPING: f64 = 3e3;
/// Each way, in m.
pub const WHEEL_TRAVEL: f64 = 0.25;

/// The Box engines take a spring as a frequency and a damping ratio. These are a wheel's, which weighs 29 kg against
/// its car.
pub fn wheel_spring() -> [f32; 2] {
    const MASS: f64 = 29.0;
    let frequency = (WHEEL_STIFFNESS / MASS).sqrt();
    [(frequency / std::f64::consts::TAU) as f32, (WHEEL_DAMPING / (2.0 * MASS * frequency)) as f32]
}

/// Angles are in rad, and `friction` and `torque` in N·m.
#[derive(Clone, Copy)]
pub enum JointKind {
    /// The axis swings within `cone`, and twists by up to `twist` each way.
    Pivot {
        cone: f64,
        twist: f64,
        friction: f64,
    },
    Hinge {
        limit: Option<[f64; 2]>,
        friction: f64,
    },
    /// Body `b` is driven about the axis, which must be z, and travels along y on a spring.
    Wheel {
        speed: f64,
        torque: f64,
    },
}

/// The point and axis are in the world's frame, as the bodies start.
pub struct Joint {
    pub kind: JointKind,
    pub a: usize,
    pub b: usize,
    pub point: Vec3,
    pub axis: Vec3,
}

/// A velocity that is set before a frame.
pub struct Kick {
    pub frame: usize,
    pub body: usize,
    pub velocity: Vec3,
}

pub struct Game {
    pub frames: usize,
    pub planar: bool,
    /// A body that ends under this height is lost.
    pub floor: f64,
    /// A body whose centre crosses one of these triangles is lost.
    pub sheet: Option<Mesh>,
    /// Whether a frame includes reading every pose.
    pub reads_poses: bool,
    pub bodies: Vec<Body>,
    pub joints: Vec<Joint>,
    pub kicks: Vec<Kick>,
    /// The kinematic bodies that sway about where they start.
    pub animated: Vec<usize>,
}

impl Game {
    pub fn new(frames: usize) -> Self {
        let (bodies, joints, kicks, animated) = Default::default();
        Self { frames, planar: false, floor: -1.0, sheet: None, reads_poses: true, bodies, joints, kicks, animated }
    }

    /// Returns the body's index.
    pub fn add(&mut self, body: Body) -> usize {
        self.bodies.push(body);
        self.bodies.len() - 1
    }

    pub fn is_wheel(&self, body: usize) -> bool {
        self.joints.iter().any(|joint| joint.b == body && matches!(joint.kind, JointKind::Wheel { .. }))
    }

    pub fn dynamic_bodies(&self) -> Vec<usize> {
        (0..self.bodies.len()).filter(|&i| self.bodies[i].kind == Kind::Dynamic).collect()
    }
}

/// An engine with a [`Game`] loaded.
pub trait GameWorld {
    fn advance(&mut self, dt: f64);
    /// Copies every body's pose into floats, as a renderer would.
    fn copy_poses(&mut self);
    fn set_velocity(&mut self, body: usize, velocity: Vec3);
    /// Sends a kinematic body to a pose within `dt`.
    fn send(&mut self, body: usize, position: Vec3, rotation: Quat, dt: f64);
    fn motion(&self, body: usize) -> State;
    fn is_awake(&self, body: usize) -> bool;
    /// How often a body has run out of budget and stood still for the rest of a tick. Only Carom has such a budget.
    fn freezes(&self) -> u64 {
        0
    }
}
