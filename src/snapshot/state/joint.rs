//! One joint as a caller sees it.

use super::forms::{DriveForm, JointKindForm};
use crate::body::{Bodies, BodyId};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MIN_SIZE};
use crate::math::Quat;
use crate::snapshot::mirror::{FINITE, Mirror, V3, V4, check_unit, mirror};
use crate::snapshot::require;
use crate::solver::UNCOLOURED;
use crate::solver::graph::NONE;
use crate::solver::joint::{Joint, Loads};
use serde::{Deserialize, Serialize};

/// An anchor or a length spans at most the diagonal of the space in which points may lie.
const LONGEST: f64 = 4.0 * MAX_COORDINATE;

mirror! {
    struct LinkForm = Joint {
        bodies: [u64; 2],
        kind: JointKindForm,
        anchors: [V3; 2] = LONGEST,
        frames: [V4; 2],
        length: f64,
        drive: DriveForm,
        collide: bool,
    }
}

#[derive(Serialize, Deserialize)]
pub struct JointForm {
    link: LinkForm,
    /// At the end of the last tick. An angle counts its whole turns from this.
    coordinate: f64,
    force: V3,
    torque: V3,
}

impl JointForm {
    pub fn of(joint: &Joint, loads: &Loads) -> Self {
        let Loads { coordinate, force, torque, colour: _, rigid: _, driving: _ } = *loads;
        Self { link: Mirror::of(joint), coordinate, force: force.to_array(), torque: torque.to_array() }
    }

    /// The joint, its loads without warm starts, and the indices of its bodies.
    pub fn read(&self, bodies: &Bodies) -> Result<(Joint, Loads, [u32; 2])> {
        let joint: Joint = self.link.read("joint", FINITE)?;
        joint.drive.check(joint.kind)?;
        joint.frames.iter().try_for_each(|frame: &Quat| check_unit("a frame", frame.length_squared()))?;
        error::non_negative("length", joint.length, LONGEST)?;
        let end = |name, id| if id == BodyId::NONE { Ok(NONE) } else { bodies.slots().check(name, id) };
        let ends = [end("a", joint.bodies[0])?, end("b", joint.bodies[1])?];
        require(ends[0] != ends[1], "its two ends are the same")?;
        let loads = Loads {
            colour: UNCOLOURED,
            force: self.force.read("force", FINITE)?,
            torque: self.torque.read("torque", FINITE)?,
            coordinate: self.coordinate.read("coordinate", LONGEST / MIN_SIZE)?,
            ..Loads::default()
        };
        Ok((joint, loads, ends))
    }
}
