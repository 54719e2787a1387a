//! A body at the tick, boiled down to three cache lines, of which most pairs need only the first.

use super::Context;
use super::kernel::Row;
use crate::body::{Bodies, Body, Crowd, OnImpact, State};
use crate::handover::{Role, Side};
use crate::math::tolerance::TOUCH;
use crate::math::{Mat3, Quat, Vec3};
use crate::shape::{Core, Geometry};
use glam::Vec3 as Vec32;

/// The least size of a dynamic body that the solver heeds, in m. Its floats could not keep a thinner one out of a wall.
const THINNEST: f64 = 1e-5;

/// A body counts for no more pieces than this, so that it never makes a pile by itself.
const MOST_PIECES: usize = 8;

/// The range of inverse masses, in 1/kg, whose sums are normal floats.
const INVERSE_MASSES: (f64, f64) = (1e-37, 1e37);

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct SolverBody {
    pub centre: Vec3,
    pub radius: f64,
    pub velocity: Vec32,
    /// Zero if it is not dynamic.
    pub inverse_mass: f32,
    /// At least [`THINNEST`]. Infinite if it is not dynamic.
    pub size: f32,
    /// Its acceleration times the tick's length squared, in m.
    pub fall: f32,
    pub material: u32,
    /// A ball that treats what it meets in no special way.
    pub plain: bool,
    pub ball: bool,
    pub crowd: Crowd,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Fresh,
    /// It has had its share of bounces in this tick.
    Spent,
    Pinned,
}

impl SolverBody {
    #[inline(always)]
    pub fn side(&self) -> Side {
        let role = if self.inverse_mass == 0.0 { Role::Fixed } else { Role::Held };
        Side {
            role,
            ball: self.ball,
            crowd: self.crowd,
            impacts: if self.standing == Standing::Fresh { 0 } else { u16::MAX },
        }
    }
}

/// How a body's outline answers a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// None of the others. Only a dynamic body rocks.
    #[default]
    Faceted,
    /// These three have their centre of mass on their axis, and so roll evenly.
    Ball,
    Capsule,
    Cylinder,
    /// Some of its surface is curved, and rolling raises or lowers its centre.
    Rocking,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Attitude {
    pub rotation: Quat,
    /// That of a capsule or a cylinder, about which its outline feels no turn. Zero for the other forms.
    pub axis: Vec32,
    /// The most that a turn of one radian moves the outline: zero for a ball, and for a capsule the reach of its
    /// segment.
    pub radius: f32,
    pub spin: Vec32,
    pub form: Form,
    /// It kicks, vanishes, conveys or is one-way.
    pub special: bool,
    /// Its centre of mass is its origin.
    pub centred: bool,
    /// How many convex ones it has, up to [`MOST_PIECES`].
    pub pieces: u8,
    /// For lanes: its velocity, its inverse mass, the spin that its outline feels, and `radius`.
    pub motion: Row,
    /// Likewise [`Self::frame`], and four zeros.
    pub turn: Row,
}

impl Attitude {
    /// The part of a turn that moves the outline.
    #[inline]
    pub fn felt(&self, angle: Vec32) -> Vec32 {
        (angle - self.axis * self.axis.dot(angle)) * f32::from(u8::from(self.form != Form::Ball))
    }

    #[inline]
    pub fn felt_spin(&self) -> Vec32 {
        self.motion.high()
    }

    /// The rotation as collisions see it.
    #[inline]
    pub fn frame(&self) -> Quat {
        *std::hint::select_unpredictable(self.radius == 0.0, &Quat::IDENTITY, &self.rotation)
    }
}

/// `acceleration` is the body's, in m/s².
#[inline(always)]
pub fn describe(context: &Context, body: &Body, state: &State, acceleration: Vec3) -> (SolverBody, Attitude) {
    let side = Side::of(body, context.clock.impacts_of(body));
    let (behaviour, centre) = (&context.bodies.extras(body).behaviour, body.inertia.centre);
    let special = body.extras != 0
        && (behaviour.on_impact != OnImpact::Bounce
            || behaviour.kick != 0.0
            || behaviour.one_way != Vec3::ZERO
            || behaviour.surface_velocity != Vec3::ZERO);
    let inverse_mass = body.inertia.inverse_mass.clamp(INVERSE_MASSES.0, INVERSE_MASSES.1) as f32;
    let solver_body = SolverBody {
        centre: state.centre,
        radius: body.radius,
        velocity: state.velocity.as_vec3(),
        size: if body.is_dynamic() { body.size.max(THINNEST) as f32 } else { f32::INFINITY },
        inverse_mass: if body.is_dynamic() { inverse_mass } else { 0.0 },
        fall: (acceleration.length() * context.period * context.period) as f32,
        material: body.material,
        plain: body.ball && body.radius > 0.0 && !special,
        ball: body.ball,
        crowd: side.crowd,
        standing: if side.is_spent() { Standing::Spent } else { Standing::Fresh },
    };
    let (rotation, spin, centred) = (state.rotation, state.spin.as_vec3(), centre == Vec3::ZERO);
    let (form, radius, axis) = if body.ball { (Form::Ball, 0.0, Vec32::ZERO) } else { form(context, body, rotation) };
    let pieces = pieces(context.bodies, body) as u8;
    let mut attitude =
        Attitude { rotation, axis, radius: radius as f32, spin, form, special, centred, pieces, ..Attitude::default() };
    attitude.motion = Row::new(solver_body.velocity, solver_body.inverse_mass, attitude.felt(spin), attitude.radius);
    attitude.turn = Row::join(attitude.frame().as_quat().to_array(), [0.0; 4]);
    (solver_body, attitude)
}

/// How many convex pieces a body counts for.
#[inline]
pub fn pieces(bodies: &Bodies, body: &Body) -> usize {
    match (!body.ball).then(|| bodies.shape_of(body).geometry()) {
        Some(Geometry::Compound(compound)) => compound.parts().len().min(MOST_PIECES),
        _ => 1,
    }
}

/// With the radius and the axis of its attitude.
#[inline]
fn form(context: &Context, body: &Body, rotation: Quat) -> (Form, f64, Vec32) {
    let shape = context.bodies.shape_of(body);
    if shape.is_faceted() {
        return (Form::Faceted, body.radius, Vec32::ZERO);
    }
    let round = shape.sole_piece().and_then(|piece| {
        let is_placed = matches!(shape.geometry(), Geometry::Compound(_));
        let centre = if is_placed { piece.pose.to_local(body.inertia.centre) } else { body.inertia.centre };
        let is_nil = |offset: Vec3| offset.abs().max_element() <= TOUCH * body.size;
        let axis =
            || Mat3::from_quat(if is_placed { rotation * piece.pose.rotation } else { rotation }).y_axis.as_vec3();
        let on_axis = is_nil(centre.with_y(0.0));
        match piece.convex.core {
            Core::Point if is_nil(centre) => Some((Form::Ball, 0.0, Vec32::ZERO)),
            Core::Segment { half_height } if on_axis => Some((Form::Capsule, half_height + centre.y.abs(), axis())),
            Core::Cylinder { .. } if on_axis => Some((Form::Cylinder, body.radius, axis())),
            _ => None,
        }
    });
    round.unwrap_or((if body.is_dynamic() { Form::Rocking } else { Form::Faceted }, body.radius, Vec32::ZERO))
}
