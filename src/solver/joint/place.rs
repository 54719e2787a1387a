//! From a caller's definition to a joint that sits on its bodies.

use super::posture::Posture;
use super::{Joint, JointDef, JointKind};
use crate::body::State;
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MIN_SIZE};
use crate::math::{Mat3, Pose, Quat, Vec3};
use std::sync::Arc;

/// The greatest ratio of a gear or a pulley, and the inverse of the least. Floats lose the slower side beyond it.
const MOST_RATIO: f64 = 1e4;
/// Two directions within this sine of each other do not give a frame.
const PARALLEL: f64 = 1e-3;
/// A frame in a planar world may be off by this, in rad, as one that has been rounded to floats is.
const ROUNDING: f64 = 1e-5;

impl Joint {
    /// `situation` has each end's centre of mass in its own frame, and its state.
    pub(super) fn new(def: &JointDef, situation: ([Vec3; 2], [State; 2]), planar: bool) -> Result<Self> {
        let (frames, lean) = match def.frames {
            Some(frames) => ([own_frame(def, frames, 0, planar)?, own_frame(def, frames, 1, planar)?], 0.0),
            None => {
                let ((centres, states), (frames, lean)) = (situation, world_frames(def, planar)?);
                let own = |side: usize| {
                    let (Pose { position, rotation }, back) = (frames[side], states[side].rotation.conjugate());
                    Pose {
                        position: back * (position - states[side].centre) + centres[side],
                        rotation: back * rotation,
                    }
                };
                ([own(0), own(1)], lean)
            }
        };
        let mut joint = Self {
            anchors: frames.map(|frame| frame.position),
            frames: frames.map(|frame| frame.rotation),
            kind: def.kind,
            collide: def.collide,
            drive: def.drive,
            first: lean,
            ratio: if def.kind.is_tie() && def.kind != JointKind::Distance { def.ratio } else { 0.0 },
            sheaves: if def.kind == JointKind::Pulley { def.sheaves } else { [Vec3::ZERO; 2] },
            axes: (def.kind == JointKind::SixAxis).then(|| Arc::new(def.axes)),
            bodies: [def.a, def.b],
            ..Self::default()
        };
        joint.check(planar)?;
        let posture = Posture::new(&joint, situation);
        if def.kind.is_tie() {
            joint.first = posture.rows(&joint, 0.0).0[0].value;
        }
        let (length, axles) = (posture.span.length(), posture.frames.map(|frame| frame * Vec3::Z));
        let is_apart = |axle: &Vec3| axle.cross(posture.span).length() >= MIN_SIZE.max(PARALLEL * length);
        if def.kind == JointKind::Distance && !def.drive.acts() && length < MIN_SIZE {
            return Err(Error::invalid("a rod needs a length, but point and point_b are the same: use a pivot"));
        } else if def.kind == JointKind::Gear && !axles.iter().all(is_apart) {
            return Err(Error::invalid("gears must be side by side, but one's point lies on the other's axle"));
        }
        joint.refresh();
        Ok(joint)
    }

    /// Checks the settings that do not depend on where its bodies stand.
    pub fn check(&self, planar: bool) -> Result<()> {
        self.drive.check(self.kind)?;
        self.axes.iter().flat_map(|axes| axes.iter()).try_for_each(|axis| axis.check())?;
        match self.kind {
            JointKind::Gear => {
                _ = error::positive("the size of ratio", self.ratio.abs(), 1.0 / MOST_RATIO, MOST_RATIO)?
            }
            JointKind::Rack => _ = error::positive("the size of ratio", self.ratio.abs(), MIN_SIZE, MOST_RATIO)?,
            JointKind::Pulley => _ = error::positive("ratio", self.ratio, 1.0 / MOST_RATIO, MOST_RATIO)?,
            _ => {}
        }
        self.sheaves.into_iter().try_for_each(|sheave| point("a sheave", sheave, planar).map(drop))
    }
}

fn in_plane(name: &str, value: Vec3, planar: bool) -> Result<Vec3> {
    if planar && value.z != 0.0 {
        return Err(Error::invalid(format!("{name} has z = {}, but the world is planar", value.z)));
    }
    Ok(value)
}

fn point(name: &str, value: Vec3, planar: bool) -> Result<Vec3> {
    in_plane(name, error::vector(name, value, MAX_COORDINATE)?, planar)
}

/// Whether a body travels along the z of the joint's frame on this side.
fn travels(kind: JointKind, side: usize) -> bool {
    kind == JointKind::Slider || (kind == JointKind::Rack && side == 1)
}

fn own_frame(def: &JointDef, frames: [Pose; 2], side: usize, planar: bool) -> Result<Pose> {
    let name = ["frame_a", "frame_b"][side];
    let rotation = error::rotation(name, frames[side].rotation)?;
    let (axis, travels) = (rotation * Vec3::Z, travels(def.kind, side));
    if planar && if travels { axis.z.abs() } else { axis.distance(Vec3::Z) } > ROUNDING {
        let wanted = if travels { "lie in the plane" } else { "be +z" };
        return Err(Error::invalid(format!("the world is planar, so the z axis of {name} must {wanted}")));
    }
    Ok(Pose { position: point(name, frames[side].position, planar)?, rotation })
}

/// The joint's frame on each body, in the world's, and a wheel's lean.
fn world_frames(def: &JointDef, planar: bool) -> Result<([Pose; 2], f64)> {
    let position = point("point", def.point, planar)?;
    let direction = |name: &str, value: Vec3, side: usize| match def.kind {
        _ if travels(def.kind, side) => in_plane(name, error::direction(name, value)?, planar),
        JointKind::Distance | JointKind::Pulley => Ok(Vec3::Y),
        JointKind::Weld if def.across == Vec3::ZERO => Ok(Vec3::Z),
        _ if planar => Ok(Vec3::Z),
        _ => error::direction(name, value),
    };
    let axis = direction("axis", def.axis, 0)?;
    let any = |position: Vec3, axis: Vec3| Pose { position, rotation: Quat::from_rotation_arc(Vec3::Z, axis) };
    if def.kind.is_tie() {
        let second = any(point("point_b", def.point_b, planar)?, direction("axis_b", def.axis_b, 1)?);
        return Ok(([any(position, axis), second], 0.0));
    } else if def.across == Vec3::ZERO && def.kind != JointKind::Wheel {
        return Ok(([any(position, axis); 2], 0.0));
    }
    let name = if def.kind == JointKind::Wheel { "strut" } else { "across" };
    let across = in_plane(name, error::direction(name, def.across)?, planar)?;
    if across.cross(axis).length() < PARALLEL {
        return Err(Error::invalid(format!("{name} lies along the joint's axis, but must point across it")));
    }
    let x = across.cross(axis).normalize();
    let frame = |y: Vec3, z: Vec3| Pose { position, rotation: Quat::from_mat3(&Mat3::from_cols(x, y, z)).normalize() };
    let square = frame(axis.cross(x), axis);
    if def.kind != JointKind::Wheel {
        return Ok(([square; 2], 0.0));
    }
    Ok(([frame(across, x.cross(across)), square], libm::asin(-across.dot(axis))))
}
