//! A body at the tick, boiled down to two cache lines, of which most pairs need only the first.

use super::Scene;
use crate::body::{Body, OnImpact, State};
use crate::math::tolerance::LEAST_SIZE;
use crate::math::{Quat, Vec3};
use crate::shape::ShapeDef;
use glam::Vec3 as Vec32;

/// The range of inverse masses, in 1/kg, whose sums are normal floats.
const INVERSE_MASSES: (f64, f64) = (1e-37, 1e37);

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Mover {
    pub centre: Vec3,
    pub radius: f64,
    pub velocity: Vec32,
    /// At least [`LEAST_SIZE`].
    pub size: f32,
    /// Zero if it is not dynamic.
    pub inverse_mass: f32,
    /// Its acceleration times the tick's length squared, in m.
    pub fall: f32,
    pub material: u32,
    /// A ball that treats what it meets in no special way.
    pub plain: bool,
    pub frozen: bool,
    pub jointed: bool,
    /// Its turns must be composed properly.
    pub turner: bool,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Attitude {
    pub rotation: Quat,
    pub spin: Vec32,
    /// A unit axis about which turning leaves its outline as it is, or zero.
    axis: Vec32,
    /// From the centre to the farthest point; zero for a ball, whose outline no turn changes.
    pub radius: f32,
    /// It kicks, vanishes, conveys or is one-way.
    pub special: bool,
    /// Its centre of mass is its origin.
    pub centred: bool,
    /// Some of its surface is curved.
    pub round: bool,
    /// It is round, and rolling raises or lowers its centre.
    pub rocks: bool,
}

impl Attitude {
    /// The part of a turn that moves the outline.
    #[inline]
    pub fn felt(&self, angle: Vec32) -> Vec32 {
        if self.radius == 0.0 { Vec32::ZERO } else { angle - self.axis * self.axis.dot(angle) }
    }

    /// The rotation as collisions see it.
    #[inline]
    pub fn frame(&self) -> Quat {
        if self.radius == 0.0 { Quat::IDENTITY } else { self.rotation }
    }
}

/// The state of a body that is not held: on its path, with its mean velocity over the tick.
pub fn state_on_path(scene: &Scene, body: &Body) -> State {
    State { velocity: body.path.velocity_at(scene.time + 0.5 * scene.duration), ..body.path.state_at(scene.time) }
}

/// As if it had no joint and no acceleration.
#[inline]
pub fn describe(scene: &Scene, body: &Body, state: &State) -> (Mover, Attitude) {
    let (behaviour, centre) = (&scene.bodies.extras(body).behaviour, body.inertia.centre);
    let special = body.extras != 0
        && (behaviour.on_impact != OnImpact::Bounce
            || behaviour.kick != 0.0
            || behaviour.one_way != Vec3::ZERO
            || behaviour.surface_velocity != Vec3::ZERO);
    let inverse_mass = body.inertia.inverse_mass.clamp(INVERSE_MASSES.0, INVERSE_MASSES.1) as f32;
    let mover = Mover {
        centre: state.centre,
        radius: body.radius,
        velocity: state.velocity.as_vec3(),
        size: body.size.max(LEAST_SIZE) as f32,
        inverse_mass: if body.is_dynamic() { inverse_mass } else { 0.0 },
        fall: 0.0,
        material: body.material,
        plain: body.ball && body.radius > 0.0 && !special,
        frozen: body.frozen,
        jointed: false,
        turner: !body.ball,
    };
    let (rotation, spin, centred) = (state.rotation, state.spin.as_vec3(), centre == Vec3::ZERO);
    let mut attitude = Attitude { rotation, spin, special, centred, round: true, ..Attitude::default() };
    if !body.ball {
        let shape = scene.solid(body);
        attitude.radius = body.radius as f32;
        match shape.def() {
            ShapeDef::Sphere { .. } | ShapeDef::Point if centred => attitude.radius = 0.0,
            ShapeDef::Capsule { .. } | ShapeDef::Cylinder { .. } if centre.x == 0.0 && centre.z == 0.0 => {
                attitude.axis = (rotation * Vec3::Y).as_vec3();
            }
            _ => {
                attitude.round = body.is_dynamic() && !shape.is_faceted();
                attitude.rocks = attitude.round;
            }
        }
    }
    (mover, attitude)
}
