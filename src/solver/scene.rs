//! What the world gives the solver for one tick, and what it gets back.

use crate::body::{Bodies, Body, Materials, State};
use crate::math::{Aabb, Vec3};
use crate::shape::Shape;
use std::sync::Arc;

pub struct Scene<'a> {
    pub bodies: &'a Bodies,
    /// By `Body::shape`.
    pub shapes: &'a [Option<Arc<Shape>>],
    pub materials: &'a Materials,
    /// Each body's box in the broad phase.
    pub boxes: &'a [Aabb],
    pub time: f64,
    /// To the next tick, in s.
    pub duration: f64,
    /// The least number of substeps.
    pub substeps: u32,
    pub sleep: bool,
    pub level: fearless_simd::Level,
}

impl Scene<'_> {
    /// The shape that `body` collides as.
    pub(super) fn solid(&self, body: &Body) -> &Shape {
        self.shape(body.shape, body.is_dynamic())
    }

    #[inline]
    pub(super) fn shape(&self, index: u32, is_dynamic: bool) -> &Shape {
        let shape = self.shapes[index as usize].as_deref().expect("a shape outlives the bodies that use it");
        if is_dynamic { shape.solid() } else { shape }
    }
}

/// A held body at the tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub body: u32,
    /// Its true state.
    pub state: State,
    /// From gravity and all forces, in m/s².
    pub acceleration: Vec3,
    pub torque: Vec3,
    pub linear_drag: f64,
    pub angular_drag: f64,
}

/// What the tick does to a held body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Move {
    /// Added to its centre.
    pub shift: Vec3,
    /// Its rotation becomes `turn(angle) * rotation`.
    pub angle: Vec3,
    /// The true velocity and spin at the tick's end.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Its manifolds in the solve.
    pub near: u16,
    /// Those that carried impulse.
    pub loaded: u16,
    /// Loaded contacts join it to more than a few bodies, or to one that has more than a few of them.
    pub piled: bool,
    /// Its greatest overlap at the tick's start, in m.
    pub deepest: f64,
    /// It has a joint, or a loaded or overlapping contact with a dynamic body.
    pub crowded: bool,
    /// It has a loaded contact with a conveyor or a moving kinematic body.
    pub driven: bool,
}

impl Move {
    /// The largest group that is no pile, and the most loaded contacts that any of its bodies may have.
    pub const FEW_BODIES: usize = 8;
    pub const FEW_CONTACTS: u16 = 3;
}

/// A lasting contact that began or ended. `a` is the lower index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub a: u32,
    pub b: u32,
    pub began: bool,
}

/// A pair for which the world must predict an impact along the new chords. `a` is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub a: u32,
    pub b: u32,
    /// The solver did its best for the pair, so only a deep overlap counts.
    pub solved: bool,
}
