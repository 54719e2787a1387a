//! What a caller says about one wheel.

use super::def::{AUTO, MAX_SHARE};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_SIZE, MIN_MASS, MIN_SIZE};
use crate::math::Vec3;

/// In rad. At a right angle the centre of the turn would lie under the vehicle.
const FULLEST_LOCK: f64 = 1.5;
/// The range of the slips at which a tyre reaches its full grip.
const PEAK_SLIPS: (f64, f64) = (1e-6, 1.0);

/// A field that starts as [`AUTO`] may be left so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WheelDef {
    /// Of its centre, half way through its travel, in the chassis's frame, in m.
    pub position: Vec3,
    /// In m.
    pub radius: f64,
    /// From where it hangs, with a slack spring, to the bump stop, in m.
    pub travel: f64,
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
    /// Force for each metre by which it is more compressed than the wheel across from it, in N/m.
    pub anti_roll: f64,
    /// About its axle, in kg·m².
    pub inertia: f64,
    /// In rad. Zero if it does not steer.
    pub max_steer: f64,
    /// Its weight in the sharing of the drive. Zero if it is not driven.
    pub drive: f64,
    /// In N·m.
    pub brake_torque: f64,
    pub handbrake_torque: f64,
    /// The tyre's own coefficients, which mix with the ground's as a material's do.
    pub friction: f64,
    pub rolling_resistance: f64,
    /// The share of its grip that it keeps in a full skid.
    pub sliding_grip: f64,
    /// The slip along the wheel, as a share of its speed, at which the tyre gives all its grip.
    pub peak_slip: f64,
    /// Likewise across it: the tangent of the slip angle.
    pub peak_side_slip: f64,
}

impl Default for WheelDef {
    fn default() -> Self {
        Self {
            position: Vec3::ZERO,
            radius: AUTO,
            travel: AUTO,
            stiffness: AUTO,
            damping: AUTO,
            anti_roll: AUTO,
            inertia: AUTO,
            max_steer: AUTO,
            drive: 1.0,
            brake_torque: AUTO,
            handbrake_torque: AUTO,
            friction: 1.0,
            rolling_resistance: 0.015,
            sliding_grip: 1.0,
            peak_slip: 0.1,
            peak_side_slip: AUTO,
        }
    }
}

impl WheelDef {
    pub fn at(position: Vec3) -> Self {
        Self { position, ..Self::default() }
    }

    pub(super) fn check_position(&self, planar: bool) -> Result<()> {
        if error::vector("position", self.position, MAX_SIZE)?.z != 0.0 && planar {
            return Err(Error::invalid(format!("position has z = {}, but the world is planar", self.position.z)));
        }
        Ok(())
    }

    /// Checks one that has no [`AUTO`] left. A value comes before those that may have been worked out from it.
    pub(super) fn check_tuned(&self, planar: bool) -> Result<()> {
        const MAX_TORQUE: f64 = MAX_MASS * MAX_SIZE;
        self.check_position(planar)?;
        error::positive("radius", self.radius, MIN_SIZE, MAX_SIZE)?;
        error::positive("travel", self.travel, MIN_SIZE, MAX_SIZE)?;
        error::non_negative("stiffness", self.stiffness, MAX_MASS)?;
        error::non_negative("damping", self.damping, MAX_MASS)?;
        error::non_negative("anti_roll", self.anti_roll, MAX_MASS)?;
        error::positive("inertia", self.inertia, MIN_MASS * MIN_MASS, MAX_TORQUE * MAX_SIZE)?;
        error::non_negative("max_steer", self.max_steer, FULLEST_LOCK)?;
        error::non_negative("drive", self.drive, MAX_SHARE)?;
        error::non_negative("brake_torque", self.brake_torque, MAX_TORQUE)?;
        error::non_negative("handbrake_torque", self.handbrake_torque, MAX_TORQUE)?;
        error::non_negative("friction", self.friction, MAX_SHARE)?;
        error::non_negative("rolling_resistance", self.rolling_resistance, MAX_SHARE)?;
        error::non_negative("sliding_grip", self.sliding_grip, 1.0)?;
        error::positive("peak_slip", self.peak_slip, PEAK_SLIPS.0, PEAK_SLIPS.1)?;
        error::positive("peak_side_slip", self.peak_side_slip, PEAK_SLIPS.0, PEAK_SLIPS.1).map(drop)
    }

    /// Its inertia as a mass at its rim, in kg.
    pub(super) fn rim_mass(&self) -> f64 {
        self.inertia / (self.radius * self.radius)
    }
}

/// Says which wheel an error is about.
pub(super) fn about_wheel(index: usize) -> impl FnOnce(Error) -> Error {
    move |error| Error::new(error.kind, format!("wheels[{index}]: {error}"))
}
