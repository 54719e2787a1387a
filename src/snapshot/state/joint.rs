//! One joint as a caller sees it: a form in the core, and for some joints one more in a tagged part.

use crate::body::{Bodies, BodyId};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MAX_RATE, MIN_SIZE};
use crate::math::Quat;
use crate::snapshot::mirror::{FINITE, Mirror, V2, V3, V4, check_unit, mirror};
use crate::snapshot::require;
use crate::solver::graph::NONE;
use crate::solver::joint::{AXES, Joint, Loads};
use crate::solver::{Axis, Drive, JointKind, Joints, Motor, Servo, Spring, Steering, Target};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// An anchor spans at most the diagonal of the space in which points may lie.
const LONGEST: f64 = 4.0 * MAX_COORDINATE;

mirror! {
    enum JointKindForm = JointKind { Pivot, Hinge, Slider, Distance, Weld, SixAxis, Wheel, Gear, Rack, Pulley }

    struct MotorForm = Motor {
        speed: f64,
        max_force: f64,
    }
    struct SpringForm = Spring {
        stiffness: f64,
        damping: f64,
        rest: f64,
    }
    struct ServoForm = Servo {
        stiffness: f64,
        damping: f64,
        max_force: f64,
    }
    struct TargetForm = Target {
        rotation: V4,
        spin: V3,
        servo: ServoForm,
    }
    struct SteeringForm = Steering {
        angle: f64,
        max_torque: f64,
    }
    struct AxisForm = Axis {
        limit: Option<V2>,
        motor: Option<MotorForm>,
        spring: Option<SpringForm>,
        friction: f64,
    }
}

#[derive(Serialize, Deserialize)]
pub struct JointForm {
    bodies: [u64; 2],
    kind: JointKindForm,
    anchors: [V3; 2],
    frames: [V4; 2],
    first: f64,
    limit: Option<V2>,
    cone: Option<f64>,
    motor: Option<MotorForm>,
    spring: Option<SpringForm>,
    break_force: Option<f64>,
    break_torque: Option<f64>,
    collide: bool,
    /// At the end of its step. An angle counts its whole turns from this.
    count: f64,
    force: V3,
    torque: V3,
}

/// The rest of a joint's settings.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct JointExtras {
    cone_y: Option<f64>,
    friction: f64,
    target: Option<TargetForm>,
    hold: Option<ServoForm>,
    steering: Option<SteeringForm>,
    ratio: f64,
    sheaves: [V3; 2],
    axes: Option<[AxisForm; AXES]>,
}

impl JointExtras {
    /// By rising index, those that are not the defaults.
    pub fn all(joints: &Joints) -> Vec<(u32, Self)> {
        let all = joints.slots.indices().map(|index| (index, Self::of(&joints.items[index as usize])));
        all.filter(|(_, extras)| *extras != Self::default()).collect()
    }

    fn of(Joint { drive, ratio, sheaves, axes, .. }: &Joint) -> Self {
        Self {
            cone_y: drive.cone_y,
            friction: drive.friction,
            target: Mirror::of(&drive.target),
            hold: Mirror::of(&drive.hold),
            steering: Mirror::of(&drive.steering),
            ratio: *ratio,
            sheaves: Mirror::of(sheaves),
            axes: axes.as_deref().map(Mirror::of),
        }
    }
}

impl JointForm {
    pub fn of(joint: &Joint, loads: &Loads) -> Self {
        let Drive { limit, cone, motor, spring, break_force, break_torque, .. } = joint.drive;
        Self {
            bodies: Mirror::of(&joint.bodies),
            kind: Mirror::of(&joint.kind),
            anchors: Mirror::of(&joint.anchors),
            frames: Mirror::of(&joint.frames),
            first: joint.first,
            limit,
            cone,
            motor: Mirror::of(&motor),
            spring: Mirror::of(&spring),
            break_force,
            break_torque,
            collide: joint.collide,
            count: loads.count,
            force: loads.force.to_array(),
            torque: loads.torque.to_array(),
        }
    }

    /// The joint, its loads without warm starts, and the indices of its bodies.
    pub fn read(&self, extras: &JointExtras, bodies: &Bodies) -> Result<(Joint, Loads, [u32; 2])> {
        let mut joint = Joint::default();
        (joint.bodies, joint.kind) = (self.bodies.read("bodies", FINITE)?, self.kind.read("kind", FINITE)?);
        (joint.anchors, joint.frames) = (self.anchors.read("anchors", LONGEST)?, self.frames.read("frames", FINITE)?);
        (joint.first, joint.collide) = (self.first.read("length", LONGEST * MAX_RATE)?, self.collide);
        (joint.ratio, joint.sheaves) = (extras.ratio.read("ratio", FINITE)?, extras.sheaves.read("sheaves", FINITE)?);
        joint.axes = extras.axes.map(|axes| axes.read("axes", FINITE)).transpose()?.map(Arc::new);
        joint.drive = Drive {
            limit: self.limit,
            cone: self.cone,
            cone_y: extras.cone_y,
            motor: self.motor.read("motor", FINITE)?,
            spring: self.spring.read("spring", FINITE)?,
            friction: extras.friction,
            target: extras.target.read("target", FINITE)?,
            hold: extras.hold.read("hold", FINITE)?,
            steering: extras.steering.read("steering", FINITE)?,
            break_force: self.break_force,
            break_torque: self.break_torque,
        };
        joint.check(bodies.is_planar())?;
        joint.frames.iter().try_for_each(|frame: &Quat| check_unit("a frame", frame.length_squared()))?;
        require(joint.axes.is_some() == (joint.kind == JointKind::SixAxis), "its axes do not fit its kind")?;
        if joint.kind != JointKind::Wheel {
            error::non_negative("length", joint.first, f64::MAX)?;
        }
        joint.refresh();
        let end = |name, id| if id == BodyId::NONE { Ok(NONE) } else { bodies.slots().check(name, id) };
        let ends = [end("a", joint.bodies[0])?, end("b", joint.bodies[1])?];
        require(ends[0] != ends[1], "its two ends are the same")?;
        let loads = Loads {
            force: self.force.read("force", FINITE)?,
            torque: self.torque.read("torque", FINITE)?,
            count: self.count.read("coordinate", LONGEST / MIN_SIZE)?,
            ..Loads::default()
        };
        Ok((joint, loads, ends))
    }
}
