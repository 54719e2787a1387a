//! What a caller says about a joint, and what it reads back.

use super::{Axis, Drive};
use crate::body::BodyId;
use crate::math::{Pose, Quat, Vec3};

/// A joint's axes: travel along the x, y and z of its frame on `a`, the swings about that x and y, and the twist about
/// z.
pub const AXES: usize = 6;
pub const SWING_X: usize = 3;
pub const SWING_Y: usize = 4;
pub const TWIST: usize = 5;

/// Angles and travel are those of `b` relative to `a`, and are zero where the joint's two frames agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JointKind {
    /// Keeps two points together, and lets the bodies turn freely about them. Its coordinate is the twist.
    #[default]
    Pivot,
    /// A pivot that turns about its axis only. Its coordinate is that angle.
    Hinge,
    /// Lets the bodies move along its axis, without turning. Its coordinate is that travel.
    Slider,
    /// Its coordinate is the length between two points. With no limit, motor or spring it is a rod of its first length.
    Distance,
    /// Lets nothing move.
    Weld,
    /// Each of its axes is free, locked, limited, sprung or driven. It has no one coordinate.
    SixAxis,
    /// Lets `b` spin about its axis, and travel and steer along and about the strut, which is the frame's y. Its
    /// coordinate is that travel.
    Wheel,
    /// Turns `b` back by `ratio` for each turn of `a`, as seen from the line between their axles. Its coordinate is how
    /// far `b` has slipped from that, in rad. With no limit, motor or spring it does not slip.
    Gear,
    /// Moves `b` along `axis_b` by `ratio` metres for each radian that `a` turns. Its coordinate is likewise, in m.
    Rack,
    /// Its coordinate is the length from `a` to the first sheave, plus `ratio` times that from `b` to the second. With
    /// no limit, motor or spring it is a rope of its first length.
    Pulley,
}

impl JointKind {
    /// Whether it acts on its one coordinate alone, and so is a *tie*. The other kinds act on the axes of a frame.
    pub fn is_tie(self) -> bool {
        matches!(self, Self::Distance | Self::Gear | Self::Rack | Self::Pulley)
    }
}

/// Everything that a new joint starts with. Points and directions are in the world's frame, as the bodies stand now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointDef {
    /// Either body may be [`BodyId::NONE`], which is the world.
    pub a: BodyId,
    pub b: BodyId,
    pub kind: JointKind,
    /// Where the bodies are joined, in m. For a tie, its end on `a`.
    pub point: Vec3,
    /// For a tie, its end on `b`.
    pub point_b: Vec3,
    /// The z of the joint's frame. In a planar world it is +z for every kind but a slider.
    pub axis: Vec3,
    /// The frame's y, or zero for any. A wheel's is its strut, and the others' is made square to the axis.
    pub across: Vec3,
    /// The axle of a gear's `b`, or the way that a rack moves.
    pub axis_b: Vec3,
    /// The joint's frame in each body's own, in place of the five above. The bodies may then stand in any pose.
    pub frames: Option<[Pose; 2]>,
    /// Of a gear, a rack or a pulley.
    pub ratio: f64,
    /// The fixed points over which a pulley's rope runs, in m.
    pub sheaves: [Vec3; 2],
    /// Of a six-axis joint.
    pub axes: [Axis; AXES],
    pub drive: Drive,
    /// Whether the two bodies still collide with each other.
    pub collide: bool,
}

impl Default for JointDef {
    fn default() -> Self {
        Self {
            a: BodyId::NONE,
            b: BodyId::NONE,
            kind: JointKind::Pivot,
            point: Vec3::ZERO,
            point_b: Vec3::ZERO,
            axis: Vec3::Y,
            across: Vec3::ZERO,
            axis_b: Vec3::Y,
            frames: None,
            ratio: 1.0,
            sheaves: [Vec3::ZERO; 2],
            axes: [Axis::LOCKED; AXES],
            drive: Drive::default(),
            collide: false,
        }
    }
}

/// A joint as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JointState {
    pub a: BodyId,
    pub b: BodyId,
    pub kind: JointKind,
    /// See [`JointKind`]. Zero for a weld or a six-axis joint.
    pub coordinate: f64,
    /// The coordinate's rate of change.
    pub speed: f64,
    /// Those of each of its [`AXES`]. Zero for a tie.
    pub coordinates: [f64; AXES],
    pub speeds: [f64; AXES],
    /// Of its frame on `b`, as its frame on `a` sees it.
    pub rotation: Quat,
    /// What the joint put on `b` in the last tick, in N.
    pub force: Vec3,
    /// Likewise, about `point_b`, in N·m.
    pub torque: Vec3,
    /// The joint's point on each body, in the world's frame, in m.
    pub point_a: Vec3,
    pub point_b: Vec3,
    pub drive: Drive,
}
