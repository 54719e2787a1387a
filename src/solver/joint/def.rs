//! What a caller says about a joint, and what it reads back.

use crate::body::BodyId;
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_MASS, MAX_RATE};
use crate::math::Vec3;
use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JointKind {
    /// Keeps two points together, and lets the bodies turn freely about them.
    #[default]
    Pivot,
    /// A pivot that turns about one axis only.
    Hinge,
    /// Lets the bodies move along one axis, without turning.
    Slider,
    /// Acts along the line between two points: a rod, a rope or a spring.
    Distance,
    /// Lets nothing move.
    Weld,
}

/// Drives a joint's coordinate at a steady rate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motor {
    /// In m/s or rad/s.
    pub speed: f64,
    /// In N or N·m.
    pub max_force: f64,
}

/// Pulls a joint's coordinate towards `rest`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    /// In N/m or N·m/rad.
    pub stiffness: f64,
    /// In N·s/m or N·m·s/rad.
    pub damping: f64,
    /// In m or rad.
    pub rest: f64,
}

/// The settings of a joint that can change in play.
///
/// The limit, motor and spring act on the joint's *coordinate*: a hinge's angle or a pivot's twist (in rad, of `b`
/// relative to `a` about the axis, zero at creation), a slider's travel (in m, zero at creation), or a distance joint's
/// length (in m).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drive {
    /// The least and greatest coordinate. A rope is `[0, length]`. A distance joint with no limit, motor or spring is a
    /// rod of its first length.
    pub limit: Option<[f64; 2]>,
    /// For a pivot, the greatest angle between the two bodies' copies of the axis, in rad.
    pub cone: Option<f64>,
    pub motor: Option<Motor>,
    pub spring: Option<Spring>,
    /// The joint breaks when it carries more than this, in N.
    pub break_force: Option<f64>,
    /// Likewise, in N·m.
    pub break_torque: Option<f64>,
}

impl Drive {
    /// Checks the values, and that they apply to a joint of this kind.
    pub fn check(&self, kind: JointKind) -> Result<()> {
        if kind == JointKind::Weld && self.acts() {
            return Err(Error::invalid("a weld cannot have a limit, a motor or a spring"));
        }
        if let Some([lower, upper]) = self.limit {
            if error::bounded("the lower limit", lower, MAX_COORDINATE)?
                > error::bounded("the upper limit", upper, MAX_COORDINATE)?
            {
                return Err(Error::invalid(format!("the lower limit {lower} is above the upper limit {upper}")));
            }
            if kind == JointKind::Distance {
                error::non_negative("the lower limit of a length", lower, MAX_COORDINATE)?;
            }
        }
        if let Some(cone) = self.cone {
            if kind != JointKind::Pivot {
                return Err(Error::invalid("only a pivot can have a cone"));
            }
            error::non_negative("cone", cone, PI)?;
        }
        if let Some(motor) = self.motor {
            error::bounded("the motor's speed", motor.speed, MAX_RATE)?;
            error::non_negative("the motor's max_force", motor.max_force, MAX_MASS)?;
        }
        if let Some(spring) = self.spring {
            error::non_negative("the spring's stiffness", spring.stiffness, MAX_MASS)?;
            error::non_negative("the spring's damping", spring.damping, MAX_MASS)?;
            error::bounded("the spring's rest", spring.rest, MAX_COORDINATE)?;
            if kind == JointKind::Distance {
                error::non_negative("the spring's rest length", spring.rest, MAX_COORDINATE)?;
            }
        }
        error::non_negative("break_force", self.break_force.unwrap_or(0.0), MAX_MASS)?;
        error::non_negative("break_torque", self.break_torque.unwrap_or(0.0), MAX_MASS).map(drop)
    }

    /// Whether anything acts on the coordinate.
    pub fn acts(&self) -> bool {
        self.limit.is_some() || self.motor.is_some() || self.spring.is_some()
    }
}

/// Everything that a new joint starts with. Points and the axis are in the world's frame, as the bodies stand now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointDef {
    /// Either body may be [`BodyId::NONE`], which is the world.
    pub a: BodyId,
    pub b: BodyId,
    pub kind: JointKind,
    /// Where the bodies are joined, in m. For a distance joint, the end on `a`.
    pub point: Vec3,
    /// For a distance joint, the end on `b`.
    pub point_b: Vec3,
    /// Of a hinge, a slider, or a pivot's cone and twist. Hinges and pivots of a planar world always use +z.
    pub axis: Vec3,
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
    /// See [`Drive`]. Zero for a weld.
    pub coordinate: f64,
    /// The coordinate's rate of change.
    pub speed: f64,
    /// What the joint put on `b` in the last tick, in N.
    pub force: Vec3,
    /// Likewise, about `point_b`, in N·m.
    pub torque: Vec3,
    /// The joint's point on each body, in the world's frame, in m.
    pub point_a: Vec3,
    pub point_b: Vec3,
    pub drive: Drive,
}

/// One rigid constraint of a joint at an instant. Its speed is `linear·(v_b − v_a) + angular[1]·ω_b − angular[0]·ω_a`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JointRow {
    pub linear: Vec3,
    pub angular: [Vec3; 2],
    /// The speed is kept at or above zero, as by a limit that is reached, rather than at zero.
    pub one_sided: bool,
}
