//! What each kind of joint asks of its two bodies.

use super::{Drive, JointKind, JointRow};
use crate::body::{BodyId, State};
use crate::math::{Quat, Vec3};
use std::f64::consts::TAU;

/// No joint has more rows, counting its coordinate and its cone.
pub const MAX_ROWS: usize = 6;
/// A pivot's twist means less and less as its axes near opposite ways. This bounds 1 + the cosine between them.
const LEAST_ALIGNMENT: f64 = 0.01;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Joint {
    /// From each body's origin, in its frame. For the world, in the world's.
    pub anchors: [Vec3; 2],
    pub kind: JointKind,
    pub collide: bool,
    pub drive: Drive,
    /// The joint's frame in each body's. Its z is the axis, and the two agree at creation.
    pub frames: [Quat; 2],
    /// Of a distance joint at creation, in m.
    pub length: f64,
    pub bodies: [BodyId; 2],
}

/// A joint's rows at one instant: the rigid ones, then the coordinate's if anything acts on it, then the cone's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rows {
    pub rows: [JointRow; MAX_ROWS],
    /// What each row's speed is the rate of: an error, the coordinate, or the angle between the axes.
    pub values: [f64; MAX_ROWS],
    pub rigid: usize,
    pub count: usize,
}

impl Rows {
    fn push(&mut self, (row, value): (JointRow, f64)) {
        (self.rows[self.count], self.values[self.count]) = (row, value);
        self.count += 1;
    }
}

impl JointRow {
    /// For bodies in these states.
    #[inline]
    pub fn speed(&self, [a, b]: &[State; 2]) -> f64 {
        self.linear.dot(b.velocity - a.velocity) + self.angular[1].dot(b.spin) - self.angular[0].dot(a.spin)
    }

    fn about(axis: Vec3) -> Self {
        Self { angular: [axis; 2], ..Self::default() }
    }

    fn along(direction: Vec3, arms: [Vec3; 2]) -> Self {
        Self { linear: direction, angular: arms.map(|arm| arm.cross(direction)), one_sided: false }
    }
}

/// A joint in the world's frame.
#[derive(Clone, Copy, Default)]
pub struct Posture {
    /// From each centre of mass to its anchor.
    pub arms: [Vec3; 2],
    /// From the first anchor to the second.
    pub offset: Vec3,
    frames: [Quat; 2],
}

impl Joint {
    /// `centres` are the centres of mass in the bodies' own frames.
    pub fn posture(&self, centres: [Vec3; 2], states: &[State; 2]) -> Posture {
        let arms = [0, 1].map(|side| states[side].rotation * (self.anchors[side] - centres[side]));
        Posture {
            arms,
            offset: (states[1].centre - states[0].centre) + (arms[1] - arms[0]),
            frames: [0, 1].map(|side| states[side].rotation * self.frames[side]),
        }
    }

    /// The coordinate with its row. An angle is given as near to `last` as whole turns allow.
    pub fn coordinate(&self, posture: &Posture, last: f64) -> (JointRow, f64) {
        let (Posture { arms, offset, frames }, axis) = (*posture, posture.frames[0] * Vec3::Z);
        match self.kind {
            JointKind::Pivot | JointKind::Hinge => {
                let (relative, other) = (frames[0].conjugate() * frames[1], frames[1] * Vec3::Z);
                let angle = 2.0 * libm::atan2(relative.z, relative.w);
                let row = JointRow::about((axis + other) / (1.0 + axis.dot(other)).max(LEAST_ALIGNMENT));
                (row, angle + TAU * libm::round((last - angle) / TAU))
            }
            JointKind::Slider => (JointRow::along(axis, [arms[0] + offset, arms[1]]), axis.dot(offset)),
            JointKind::Distance => (JointRow::along(offset.normalize_or(axis), arms), offset.length()),
            JointKind::Weld => (JointRow::default(), 0.0),
        }
    }

    /// `last` is the coordinate a moment ago.
    pub fn rows(&self, posture: &Posture, last: f64) -> Rows {
        let (Posture { arms, offset, frames }, mut rows) = (*posture, Rows::default());
        let across = || [frames[0] * Vec3::X, frames[0] * Vec3::Y];
        let bend = || (frames[0] * Vec3::Z).cross(frames[1] * Vec3::Z);
        match self.kind {
            JointKind::Distance if self.drive.acts() => {}
            JointKind::Distance => {
                let (row, length) = self.coordinate(posture, last);
                rows.push((row, length - self.length));
            }
            JointKind::Slider => {
                for axis in across() {
                    rows.push((JointRow::along(axis, [arms[0] + offset, arms[1]]), axis.dot(offset)));
                }
            }
            _ => Vec3::AXES.into_iter().for_each(|axis| rows.push((JointRow::along(axis, arms), axis.dot(offset)))),
        }
        match self.kind {
            JointKind::Hinge => {
                let bend = bend();
                across().into_iter().for_each(|axis| rows.push((JointRow::about(axis), axis.dot(bend))));
            }
            JointKind::Slider | JointKind::Weld => {
                let turn = frames[1] * frames[0].conjugate();
                let angle = turn.xyz() * 2.0_f64.copysign(turn.w);
                Vec3::AXES.into_iter().for_each(|axis| rows.push((JointRow::about(axis), axis.dot(angle))));
            }
            _ => {}
        }
        rows.rigid = rows.count;
        if self.drive.acts() {
            rows.push(self.coordinate(posture, last));
        }
        if self.drive.cone.is_some() {
            let (bend, cosine) = (bend(), (frames[0] * Vec3::Z).dot(frames[1] * Vec3::Z));
            rows.push((JointRow::about(bend.normalize_or_zero()), libm::atan2(bend.length(), cosine)));
        }
        rows
    }
}
