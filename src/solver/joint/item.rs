//! One joint: where it sits on its bodies, and what it asks of each axis.

use super::def::{AXES, SWING_X, SWING_Y, TWIST};
use super::{Axis, Drive, JointKind};
use crate::body::BodyId;
use crate::math::{Quat, Vec3};
use crate::solver::kernel::Parts;
use std::sync::Arc;

/// A step reads only the first cache line of a plain pivot.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub struct Joint {
    /// From each body's origin, in its frame. For the world, in the world's.
    pub anchors: [Vec3; 2],
    /// What the kernel must solve. This, the next four and `strengths` follow from the rest: see [`Self::refresh`].
    pub(super) parts: Parts,
    /// Something in it seeks a speed other than zero.
    pub(super) is_driven: bool,
    /// It has a spring or a motor of any sort.
    pub(super) is_powered: bool,
    /// It has friction, or a motor that may act as a brake.
    pub(super) rubs: bool,
    pub(super) is_fragile: bool,
    pub kind: JointKind,
    pub collide: bool,
    /// The greatest force and the greatest torque of its motors, in N and N·m.
    pub(super) strengths: [f32; 2],
    /// The joint's frame in each body's. Its z is the axis.
    pub frames: [Quat; 2],
    pub drive: Drive,
    /// At creation: the length of a distance joint or a pulley, in m, or a wheel's lean from square to its strut, in
    /// rad.
    pub first: f64,
    /// Zero for the kinds that have none, as are the sheaves.
    pub ratio: f64,
    pub sheaves: [Vec3; 2],
    /// Of a six-axis joint.
    pub axes: Option<Arc<[Axis; AXES]>>,
    pub bodies: [BodyId; 2],
}

impl Joint {
    /// The axis of its coordinate, if it has one. A tie's one row counts as the first axis.
    pub fn main_axis(&self) -> Option<usize> {
        match self.kind {
            JointKind::Pivot | JointKind::Hinge => Some(TWIST),
            JointKind::Slider => Some(2),
            JointKind::Wheel => Some(1),
            JointKind::Weld | JointKind::SixAxis => None,
            JointKind::Distance | JointKind::Gear | JointKind::Rack | JointKind::Pulley => Some(0),
        }
    }

    /// What acts on one axis. Steering is left out, since its motor's speed depends on how the wheel stands.
    pub fn axis(&self, axis: usize) -> Axis {
        let (drive, locked_unless) = (&self.drive, |is_free: bool| if is_free { Axis::FREE } else { Axis::LOCKED });
        match (self.kind, axis) {
            (JointKind::SixAxis, _) => self.axes.as_ref().map_or(Axis::LOCKED, |axes| axes[axis]),
            (JointKind::Pivot | JointKind::Weld, ..SWING_X) => locked_unless(drive.hold.is_some()),
            (JointKind::Weld, _) => locked_unless(drive.target.is_some()),
            (JointKind::Pivot, TWIST) => Axis { friction: 0.0, ..drive.axis() },
            (JointKind::Pivot, _) => Axis::FREE,
            (JointKind::Hinge, TWIST) | (JointKind::Slider, 2) => drive.axis(),
            (JointKind::Wheel, 1) => Axis { limit: drive.limit, spring: drive.spring, ..Axis::FREE },
            (JointKind::Wheel, SWING_X) => Axis::locked_at(self.first),
            (JointKind::Wheel, SWING_Y) => locked_unless(drive.steering.is_some()),
            (JointKind::Wheel, TWIST) => Axis { motor: drive.motor, friction: drive.friction, ..Axis::FREE },
            (JointKind::Hinge | JointKind::Slider | JointKind::Wheel, _) => Axis::LOCKED,
            (_, 1..) => Axis::FREE,
            _ if drive.acts() => drive.axis(),
            (JointKind::Pulley, _) => Axis { limit: Some([0.0, self.first]), ..drive.axis() },
            _ => Axis::locked_at(self.first),
        }
    }

    /// The half angles of its cone about x and y.
    pub fn cone(&self) -> Option<[f64; 2]> {
        self.drive.cone.map(|cone| [cone, self.drive.cone_y.unwrap_or(cone)])
    }

    /// Whether its twist counts whole turns, or its slip is summed.
    #[inline]
    pub(super) fn counts(&self) -> bool {
        match self.kind {
            JointKind::Pivot => self.parts.has(Parts::TURNS),
            JointKind::Hinge | JointKind::SixAxis | JointKind::Wheel | JointKind::Gear | JointKind::Rack => true,
            JointKind::Slider | JointKind::Distance | JointKind::Weld | JointKind::Pulley => false,
        }
    }

    /// Works out what follows from its settings, once they have changed.
    pub fn refresh(&mut self) {
        let (drive, mut parts) = (&self.drive, Parts::NONE);
        self.is_driven = drive.target.is_some_and(|target| target.spin != Vec3::ZERO);
        self.is_powered = drive.target.is_some() || drive.hold.is_some() || drive.steering.is_some();
        self.is_fragile = drive.break_force.is_some() || drive.break_torque.is_some();
        self.strengths = [0.0, drive.steering.map_or(0.0, |steering| steering.max_torque as f32)];
        for at in 0..AXES {
            let axis = self.axis(at);
            let strength = &mut self.strengths[usize::from(at >= SWING_X || self.kind == JointKind::Gear)];
            *strength = strength.max(axis.motor.map_or(0.0, |motor| motor.max_force as f32));
            let is_steered = at == SWING_Y && drive.steering.is_some();
            let is_plain = axis == Axis::FREE || (axis.lock() == Some(0.0) && !self.kind.is_tie());
            parts = parts.with(Parts::locked(at), axis.lock().is_some()).with(Parts::axis(at), is_steered || !is_plain);
            self.is_driven |= axis.motor.is_some_and(|motor| motor.speed != 0.0 && motor.max_force > 0.0);
            self.is_powered |= self.is_driven || axis.spring.is_some();
        }
        self.rubs =
            self.strengths != [0.0; 2] || drive.friction > 0.0 || (0..AXES).any(|at| self.axis(at).friction > 0.0);
        let has_ball_friction = drive.friction > 0.0 && matches!(self.kind, JointKind::Pivot | JointKind::SixAxis);
        self.parts = match self.kind {
            JointKind::Distance => parts.with(Parts::DISTANCE, true),
            JointKind::Pulley => parts.with(Parts::PULLEY, true),
            JointKind::Gear => parts.with(Parts::GEAR, true),
            JointKind::Rack => parts.with(Parts::RACK, true),
            _ => {
                parts = parts.with(Parts::CONE, drive.cone.is_some()).with(Parts::TARGET, drive.target.is_some());
                parts = parts.with(Parts::HOLD, drive.hold.is_some()).with(Parts::FRICTION, has_ball_friction);
                let slides = (0..SWING_X).any(|at| self.axis(at).lock() != Some(0.0));
                parts
                    .with(Parts::TURNS, parts != Parts::POINT || self.kind != JointKind::Pivot)
                    .with(Parts::SLIDES, slides)
            }
        };
    }
}
