//! What acts on a joint beside its locks: limits, motors, springs and friction.

use super::JointKind;
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_MASS, MAX_RATE};
use crate::math::{Quat, Vec3};
use std::f64::consts::{FRAC_PI_2, PI};

/// Drives a coordinate at a steady rate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motor {
    /// In m/s or rad/s.
    pub speed: f64,
    /// In N or N·m.
    pub max_force: f64,
}

/// Pulls a coordinate towards `rest`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    /// In N/m or N·m/rad.
    pub stiffness: f64,
    /// In N·s/m or N·m·s/rad.
    pub damping: f64,
    /// In m or rad.
    pub rest: f64,
}

/// A spring that acts alike in every direction, with a bound on its strength. A very stiff one is a motor, which closes
/// its error at the rate stiffness / damping.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Servo {
    /// In N/m or N·m/rad.
    pub stiffness: f64,
    /// In N·s/m or N·m·s/rad.
    pub damping: f64,
    /// In N or N·m.
    pub max_force: f64,
}

/// Turns a joint towards an orientation, the shortest way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Target {
    /// Of the joint's frame on `b`, as its frame on `a` sees it.
    pub rotation: Quat,
    /// The relative spin that the damping seeks, likewise, in rad/s.
    pub spin: Vec3,
    pub servo: Servo,
}

/// Turns a wheel about its strut.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// By the right-hand rule, in rad.
    pub angle: f64,
    /// In N·m.
    pub max_torque: f64,
}

/// What acts on one coordinate. With nothing it is free, and with limits that are equal it is locked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Axis {
    /// The least and greatest coordinate.
    pub limit: Option<[f64; 2]>,
    pub motor: Option<Motor>,
    pub spring: Option<Spring>,
    /// The greatest force or torque with which it resists moving, in N or N·m.
    pub friction: f64,
}

impl Axis {
    pub const FREE: Self = Self { limit: None, motor: None, spring: None, friction: 0.0 };
    pub const LOCKED: Self = Self::locked_at(0.0);

    pub const fn locked_at(coordinate: f64) -> Self {
        Self { limit: Some([coordinate; 2]), ..Self::FREE }
    }

    /// The coordinate at which it is locked, if it is.
    pub fn lock(&self) -> Option<f64> {
        self.limit.filter(|[lower, upper]| lower == upper).map(|[lower, _]| lower)
    }

    pub fn check(&self) -> Result<()> {
        if let Some([lower, upper]) = self.limit
            && error::bounded("the lower limit", lower, MAX_COORDINATE)?
                > error::bounded("the upper limit", upper, MAX_COORDINATE)?
        {
            return Err(Error::invalid(format!("the lower limit {lower} is above the upper limit {upper}")));
        }
        if let Some(motor) = self.motor {
            error::bounded("the motor's speed", motor.speed, MAX_RATE)?;
            error::non_negative("the motor's max_force", motor.max_force, MAX_MASS)?;
        }
        if let Some(spring) = self.spring {
            error::non_negative("the spring's stiffness", spring.stiffness, MAX_MASS)?;
            error::non_negative("the spring's damping", spring.damping, MAX_MASS)?;
            error::bounded("the spring's rest", spring.rest, MAX_COORDINATE)?;
        }
        error::non_negative("friction", self.friction, MAX_MASS).map(drop)
    }
}

/// The settings of a joint that can change in play.
///
/// The limit, motor, spring and friction act on the joint's *coordinate*, which [`JointKind`] names. A wheel's motor
/// and friction act about its axle instead, and the friction of a pivot or a six-axis joint about every axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drive {
    /// The least and greatest coordinate. A rope is `[0, length]`.
    pub limit: Option<[f64; 2]>,
    /// The greatest angle between the two bodies' copies of the axis, in rad.
    pub cone: Option<f64>,
    /// Makes the cone elliptic. It bounds the swing about the frame's y, and `cone` that about its x.
    pub cone_y: Option<f64>,
    pub motor: Option<Motor>,
    pub spring: Option<Spring>,
    /// The greatest force or torque with which the joint resists moving, in N or N·m.
    pub friction: f64,
    /// On a weld it takes the place of the lock on turning.
    pub target: Option<Target>,
    /// Takes the place of the lock that keeps the two points of a weld or a pivot together.
    pub hold: Option<Servo>,
    /// Without it a wheel is locked straight.
    pub steering: Option<Steering>,
    /// The joint breaks when it carries more than this, in N.
    pub break_force: Option<f64>,
    /// Likewise, in N·m.
    pub break_torque: Option<f64>,
}

impl Drive {
    /// What it puts on the coordinate.
    pub fn axis(&self) -> Axis {
        Axis { limit: self.limit, motor: self.motor, spring: self.spring, friction: self.friction }
    }

    /// Whether it has a limit, a motor or a spring.
    pub fn acts(&self) -> bool {
        self.limit.is_some() || self.motor.is_some() || self.spring.is_some()
    }

    /// Checks the values, and that they apply to a joint of this kind.
    pub fn check(&self, kind: JointKind) -> Result<()> {
        self.check_kind(kind)?;
        self.axis().check()?;
        if matches!(kind, JointKind::Distance | JointKind::Pulley) {
            let (lower, rest) = (self.limit.unwrap_or_default()[0], self.spring.unwrap_or_default().rest);
            error::non_negative("the lower limit of a length", lower, MAX_COORDINATE)?;
            error::non_negative("the spring's rest length", rest, MAX_COORDINATE)?;
        }
        error::non_negative("cone", self.cone.unwrap_or(0.0), PI)?;
        error::non_negative("cone_y", self.cone_y.unwrap_or(0.0), PI)?;
        if let Some(target) = self.target {
            error::rotation("the target's rotation", target.rotation)?;
            error::vector("the target's spin", target.spin, MAX_RATE)?;
            target.servo.check(["the target's stiffness", "the target's damping", "the target's max_torque"])?;
        }
        if let Some(hold) = self.hold {
            hold.check(["the hold's stiffness", "the hold's damping", "the hold's max_force"])?;
        }
        if let Some(steering) = self.steering {
            error::bounded("the steering's angle", steering.angle, FRAC_PI_2)?;
            error::non_negative("the steering's max_torque", steering.max_torque, MAX_MASS)?;
        }
        error::non_negative("break_force", self.break_force.unwrap_or(0.0), MAX_MASS)?;
        error::non_negative("break_torque", self.break_torque.unwrap_or(0.0), MAX_MASS).map(drop)
    }

    fn check_kind(&self, kind: JointKind) -> Result<()> {
        use JointKind::{Hinge, Pivot, SixAxis, Weld, Wheel};
        let fault = if kind == Weld && self.acts() {
            "a weld cannot have a limit, a motor or a spring"
        } else if kind == Weld && self.friction != 0.0 {
            "a weld cannot have friction"
        } else if kind == SixAxis && self.acts() {
            "a six-axis joint has its limits, motors and springs on its axes, and not in its drive"
        } else if self.cone.is_some() && !matches!(kind, Pivot | SixAxis) {
            "only a pivot or a six-axis joint can have a cone"
        } else if self.cone_y.is_some() && self.cone.is_none() {
            "cone_y needs a cone, which gives the other half angle"
        } else if self.target.is_some() && !matches!(kind, Pivot | Hinge | Weld | SixAxis) {
            "only a pivot, a hinge, a weld or a six-axis joint can have a target"
        } else if self.hold.is_some() && !matches!(kind, Pivot | Weld) {
            "only a pivot or a weld can have a hold"
        } else if self.steering.is_some() && kind != Wheel {
            "only a wheel can have steering"
        } else {
            return Ok(());
        };
        Err(Error::invalid(fault))
    }
}

impl Servo {
    fn check(&self, names: [&str; 3]) -> Result<()> {
        let mut values = names.into_iter().zip([self.stiffness, self.damping, self.max_force]);
        values.try_for_each(|(name, value)| error::non_negative(name, value, MAX_MASS).map(drop))
    }
}
