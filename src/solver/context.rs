//! What the world gives the solver for one step, and what it gets back.

use crate::body::{Bodies, Body, Crowd, Inertia, Locks, State};
use crate::broad::Broad;
use crate::limits::MAX_RATE;
use crate::math::{Aabb, Vec3};
use crate::scene::Scene;
use crate::schedule::Clock;

pub struct Context<'a> {
    pub bodies: &'a Bodies,
    pub clock: &'a Clock,
    /// Each body's box in the broad phase.
    pub boxes: &'a [Aabb],
    /// Between ticks, in s. Contacts are looked for this far ahead, however short the step turns out.
    pub period: f64,
    /// The way of gravity, or zero.
    pub down: glam::Vec3,
    /// The least number of substeps in a tick.
    pub substeps: u32,
    pub sleep: bool,
    /// What is left of the shared budget, which pays for very short steps.
    pub spare: usize,
    pub level: fearless_simd::Level,
}

impl<'a> Context<'a> {
    pub fn new(
        Scene { bodies, clock }: Scene<'a>,
        broad: &'a Broad,
        (substeps, sleep): (u32, bool),
        spare: usize,
    ) -> Self {
        let (down, period) = (bodies.gravity().normalize_or_zero().as_vec3(), clock.period());
        Self { bodies, clock, boxes: broad.boxes(), period, down, substeps, sleep, spare, level: broad.level() }
    }

    /// The state of a body that is not in the step: on its path, with its mean velocity over the next `duration`.
    pub(super) fn state_on_path(&self, body: &Body, duration: f64) -> State {
        State {
            velocity: body.path.velocity_at(self.clock.time + 0.5 * duration),
            ..body.path.state_at(self.clock.time)
        }
    }

    /// How hard their weight could press two bodies together along a unit `normal`, in m/s².
    #[inline(always)]
    pub(super) fn pressing(&self, [a, b]: [&super::body::SolverBody; 2], normal: glam::Vec3) -> f64 {
        f64::from(if a.fall > b.fall { a.fall } else { b.fall } * normal.dot(self.down).abs())
            * (self.clock.rate * self.clock.rate)
    }

    /// A pinned body keeps its mass, by which loads are measured, but is locked.
    #[inline]
    pub(super) fn inertia(&self, held: &Held) -> Inertia {
        let inertia = self.bodies[held.body].inertia;
        if held.pinned { Inertia { locks: Locks::ALL, isotropic: true, ..inertia } } else { inertia }
    }
}

/// A held body as its step starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub body: u32,
    /// It borders the part of a pile that is stepped early, and stays on its chord.
    pub pinned: bool,
    /// Its true state.
    pub state: State,
    /// From gravity and all forces, in m/s².
    pub acceleration: Vec3,
    pub torque: Vec3,
    pub linear_drag: f64,
    pub angular_drag: f64,
    /// The world time at which a field will change those forces. Its step should end by then.
    pub forces_end: f64,
    /// Set if wheels, water or a character act on it: the slot of a body that it sleeps and wakes with, which may be
    /// its own. It stays held, and may sleep though no constraint acts on it.
    pub sleeps_with: Option<u32>,
}

impl Held {
    #[inline]
    pub fn of(scene: Scene, body: u32, pinned: bool, forces_end: f64) -> Self {
        if pinned {
            let state = scene.bodies[body].path.state_at(scene.clock.time);
            return Self { body, pinned, state, forces_end: f64::INFINITY, ..Self::default() };
        }
        let state = scene.bodies[body].state_at(scene.clock.time);
        let crate::scene::Drive { acceleration, torque, linear_drag, angular_drag, .. } = scene.drive(body, &state);
        Self { body, pinned, state, acceleration, torque, linear_drag, angular_drag, forces_end, sleeps_with: None }
    }

    /// Adds a force and a torque, within the limit on acceleration that a caller's own have.
    pub fn add(&mut self, bodies: &Bodies, force: Vec3, torque: Vec3) {
        let inertia = &bodies[self.body].inertia;
        if !self.pinned {
            let spin_rate = (inertia.angular(self.state.rotation) * torque).abs().max_element();
            self.acceleration += (force * inertia.linear()).map(|rate| rate.clamp(-MAX_RATE, MAX_RATE));
            self.torque += torque * inertia.locks.angular() * (MAX_RATE / spin_rate).min(1.0);
        }
    }
}

/// What its step does to a held body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Move {
    /// The world time at which the step ends.
    pub end: f64,
    /// Added to its centre.
    pub shift: Vec3,
    /// Its rotation becomes `turn(angle) * rotation`.
    pub angle: Vec3,
    /// The true velocity and spin at the end.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Its greatest overlap at the start, in m.
    pub deepest: f64,
    /// Its manifolds in the solve.
    pub near: u16,
    /// Those that carried impulse.
    pub loaded: u16,
    pub crowd: Crowd,
    /// It has a joint, or a loaded or overlapping contact with a dynamic body.
    pub crowded: bool,
    /// Its island's solve has diverged, so it only drifts with the island.
    pub lost: bool,
}

/// A lasting contact that began or ended. `a` is the lower index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContactChange {
    pub a: u32,
    pub b: u32,
    pub began: bool,
    /// At which they met, in m/s, if that was a hit. Otherwise zero.
    pub speed: f32,
}

/// A pair that is the queue's for this step, along the new chords. `a` is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queued {
    pub a: u32,
    pub b: u32,
    /// The solver has another part of the pair.
    pub presses: bool,
}
