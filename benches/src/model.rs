//! What a scene is, and what an engine must do to run one.

use crate::Settings;
use crate::games::{Game, GameWorld};

pub type V3 = [f64; 3];
pub const G: f64 = 9.81;

#[derive(Clone, PartialEq)]
pub enum Shape {
    Ball(f64),
    /// Half extents.
    Cuboid(V3),
    /// Along y.
    Capsule {
        radius: f64,
        half_segment: f64,
    },
    /// A face through the body's position, whose normal is `sign` along `axis`.
    Wall {
        axis: usize,
        sign: f64,
        half_size: f64,
    },
    Mesh {
        vertices: Vec<V3>,
        triangles: Vec<[u32; 3]>,
    },
}

/// Pairs take the larger friction and the smaller restitution.
#[derive(Clone, Copy, Default)]
pub struct Material {
    pub friction: f64,
    pub restitution: f64,
    /// Resisting torque / (normal force * radius).
    pub rolling: f64,
}

#[derive(Clone)]
pub struct Body {
    pub shape: Shape,
    pub material: Material,
    pub density: f64,
    pub position: V3,
    pub velocity: V3,
    pub spin: V3,
    pub fixed: bool,
    /// The body a designer would single out for continuous collision.
    pub striker: bool,
}

impl Body {
    /// Replaces a wall by a box 2 m thick.
    pub fn boxed(&self) -> Body {
        let mut body = self.clone();
        if let Shape::Wall { axis, sign, half_size } = self.shape {
            let mut half = [half_size; 3];
            half[axis] = 1.0;
            body.position[axis] -= sign;
            body.shape = Shape::Cuboid(half);
        }
        body
    }
}

/// A ball joint: `anchor` on body `a`, and `-anchor` on body `b`.
pub struct Joint {
    pub a: usize,
    pub b: usize,
    pub anchor: V3,
}

#[derive(Default)]
pub struct Scene {
    pub gravity: f64,
    pub sleep: bool,
    /// Everything lies in the xy plane: a ball is a disc, and a cuboid a rectangle.
    pub planar: bool,
    pub no_collisions: bool,
    /// The meshes' creases of up to this angle, in rad, stand for smooth curves. Only Carom can be told so.
    pub smooth_angle: f64,
    pub bodies: Vec<Body>,
    pub joints: Vec<Joint>,
}

pub struct State {
    pub position: V3,
    /// x, y, z, w.
    pub rotation: [f64; 4],
    pub velocity: V3,
    pub spin: V3,
}

pub trait Engine {
    const NAME: &str;
    /// If false, the harness applies [`Material::rolling`] through `set_spin`.
    const HAS_ROLLING_RESISTANCE: bool;
    /// If false, one step may be of any length.
    const NEEDS_FRAMES: bool = true;
    fn new(scene: &Scene, settings: &Settings) -> Self;
    fn load_game(_game: &Game, _settings: &Settings) -> Box<dyn GameWorld> {
        panic!("the game scenes are not for {}", Self::NAME)
    }
    fn step(&mut self, dt: f64);
    /// A step of `dt` that ends at `time`.
    fn step_to(&mut self, _time: f64, dt: f64) {
        self.step(dt);
    }
    /// Whatever it takes after a step to have every pose in memory. A stepping engine has them already.
    fn read_poses(&mut self) {}
    fn state(&self, body: usize) -> State;
    /// How far a ball, or with a radius of zero a ray, goes along the unit `direction` before its first hit. The hit's
    /// normal is worked out too.
    fn cast(&self, _origin: V3, _direction: V3, _radius: f64, _length: f64) -> Option<f64> {
        panic!("the cast scenes are not for {}", Self::NAME)
    }
    /// Adds bodies of one shape and material, with a call for each.
    fn add_alike(&mut self, _bodies: &[Body], _scene: &Scene, _settings: &Settings) {
        panic!("adding bodies is not timed for {}", Self::NAME)
    }
    /// Removes the bodies from this index on, with a call for each. Returns how many the engine then has.
    fn remove_from(&mut self, _first: usize) -> usize {
        panic!("removing bodies is not timed for {}", Self::NAME)
    }
    /// Must not keep the body awake.
    fn set_spin(&mut self, body: usize, spin: V3);
}
