//! A joint at one instant, in doubles: for the caller to read, and for an impact to be answered with.

use super::def::{AXES, SWING_X, TWIST};
use super::geometry::{Angles, Jacobian, Tie, heading};
use super::{Joint, JointKind};
use crate::body::{Bodies, State};
use crate::math::{Quat, Rotor, Triple, Vec3};
use std::f64::consts::TAU;

/// One coordinate of a joint. Its speed is `linear[1]·v_b + angular[1]·ω_b − linear[0]·v_a − angular[0]·ω_a`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JointRow {
    pub linear: [Vec3; 2],
    pub angular: [Vec3; 2],
    /// In m or rad.
    pub value: f64,
}

impl JointRow {
    fn new(Jacobian { linear, angular }: Jacobian<f64>, value: f64) -> Self {
        Self { linear: linear.map(Vec3::from), angular: angular.map(Vec3::from), value }
    }

    fn about(axis: Triple<f64>, value: f64) -> Self {
        Self { linear: [Vec3::ZERO; 2], angular: [axis.into(); 2], value }
    }

    pub fn reversed(self) -> Self {
        Self { linear: self.linear.map(|way| -way), angular: self.angular.map(|way| -way), value: -self.value }
    }
}

pub struct Posture {
    pub states: [State; 2],
    /// From each centre of mass to its anchor.
    pub arms: [Vec3; 2],
    /// From the first anchor to the second.
    pub span: Vec3,
    pub frames: [Quat; 2],
}

/// Each end's centre of mass in its own frame, and its state.
pub fn situation(ends: [u32; 2], bodies: &Bodies, time: f64) -> ([Vec3; 2], [State; 2]) {
    let ends = ends.map(|body| bodies.get(body));
    (
        ends.map(|body| body.map_or(Vec3::ZERO, |body| body.inertia.centre)),
        ends.map(|body| body.map_or_else(State::default, |body| body.state_at(time))),
    )
}

impl Posture {
    pub fn new(joint: &Joint, (centres, states): ([Vec3; 2], [State; 2])) -> Self {
        let arms = [0, 1].map(|side| states[side].rotation * (joint.anchors[side] - centres[side]));
        let span = (states[1].centre - states[0].centre) + (arms[1] - arms[0]);
        Self { states, arms, span, frames: [0, 1].map(|side| states[side].rotation * joint.frames[side]) }
    }

    pub fn point(&self, side: usize) -> Vec3 {
        self.states[side].centre + self.arms[side]
    }

    pub fn relative(&self) -> Quat {
        self.frames[0].conjugate() * self.frames[1]
    }

    pub fn speed(&self, row: &JointRow) -> f64 {
        let part = |side: usize| {
            row.linear[side].dot(self.states[side].velocity) + row.angular[side].dot(self.states[side].spin)
        };
        part(1) - part(0)
    }

    /// The rows of the joint's axes, and that of the gap to its cone. `counted` is a gear's slip, or near the twist.
    pub fn rows(&self, joint: &Joint, counted: f64) -> ([JointRow; AXES], Option<JointRow>) {
        let mut rows = [JointRow::default(); AXES];
        if joint.kind.is_tie() {
            rows[0] = self.tie(joint, counted);
            return (rows, None);
        }
        let axes = Rotor::from(self.frames[0]).axes();
        let angles = Angles::new(self.relative().into(), &axes);
        for (at, axis) in axes.map(Vec3::from).into_iter().enumerate() {
            let angular = [self.arms[0] + self.span, self.arms[1]].map(|arm| arm.cross(axis));
            rows[at] = JointRow { linear: [axis; 2], angular, value: axis.dot(self.span) };
            rows[SWING_X + at] = JointRow::about(angles.rows[at], angles.values[at]);
        }
        rows[TWIST].value += TAU * libm::round((counted - rows[TWIST].value) / TAU);
        (rows, joint.cone().map(|cone| angles.cone(cone)).map(|(axis, gap)| JointRow::about(axis, gap)))
    }

    fn tie(&self, joint: &Joint, slip: f64) -> JointRow {
        let tie = Tie { arms: self.arms.map(Triple::from), span: self.span.into(), ratio: joint.ratio };
        let axes = self.frames.map(|frame| (frame * Vec3::Z).into());
        match joint.kind {
            JointKind::Gear => JointRow::new(tie.gear(axes), slip),
            JointKind::Rack => JointRow::new(tie.rack(axes), slip),
            JointKind::Pulley => {
                let [a, b] = [0, 1].map(|side| heading((self.point(side) - joint.sheaves[side]).into()));
                JointRow::new(tie.pulley([a.0, b.0]), a.1 + joint.ratio * b.1)
            }
            _ => JointRow::new(tie.distance(heading(tie.span).0), self.span.length()),
        }
    }
}
