//! What a caller says about a vehicle as a whole.

use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MAX_SIZE};
use crate::math::Vec3;

/// Stands for a value that is to be worked out from the chassis and the wheels' positions.
pub const AUTO: f64 = -1.0;

/// The range of a gear's ratio, of the final drive's, and of the engine's greatest speed in rad/s.
pub(super) const RATIOS: (f64, f64) = (1e-9, 1e9);
/// The limiter holds the engine just under its greatest speed, so a later shift would never come.
const LATEST_SHIFT: f64 = 0.95;
/// Far above any share that has a meaning.
pub(super) const MAX_SHARE: f64 = 1e3;
/// In s.
pub(super) const LONGEST_SHIFT: f64 = 60.0;
/// How far the cosine between forward and up may be from zero. They may have come from floats.
const SQUARE: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VehicleDef {
    /// In the chassis's frame, at right angles.
    pub forward: Vec3,
    pub up: Vec3,
    /// The wheels meet only bodies whose category shares a bit with this, and that the chassis would collide with.
    pub mask: u64,
    /// Casts a ray for each wheel, and not a ball.
    pub rays: bool,
    /// Only the caller changes gear.
    pub manual: bool,
    pub anti_lock: bool,
    pub traction_control: bool,
    pub stability_control: bool,
    /// In N·m, or [`AUTO`].
    pub engine_torque: f64,
    /// Shares of that, at even steps from no speed to the greatest.
    pub torque_curve: [f64; 9],
    /// In rad/s.
    pub idle_speed: f64,
    pub max_engine_speed: f64,
    /// The share of its torque with which the engine drags at its greatest speed, off the throttle.
    pub engine_braking: f64,
    /// Turns of the engine for one of the gearbox, falling from first gear. Zeros follow the last.
    pub gear_ratios: [f64; 12],
    pub reverse_ratio: f64,
    /// Turns of the gearbox for one of the wheels, or [`AUTO`].
    pub final_drive: f64,
    /// In m/s. Above zero, it is spent on choosing the final drive at which top gear ends there.
    pub top_speed: f64,
    /// The share of the engine's greatest speed at which an automatic gearbox shifts up.
    pub shift_point: f64,
    /// For which a shift cuts the drive, in s, or [`AUTO`].
    pub shift_time: f64,
    /// The share of a wheel's drive that the differential can move to slower wheels. Zero is open, and from one it
    /// also resists the difference that a turn needs.
    pub differential_lock: f64,
}

impl Default for VehicleDef {
    fn default() -> Self {
        Self {
            forward: Vec3::X,
            up: Vec3::Y,
            mask: u64::MAX,
            rays: false,
            manual: false,
            anti_lock: true,
            traction_control: true,
            stability_control: true,
            engine_torque: AUTO,
            torque_curve: [0.7, 0.75, 0.85, 0.93, 0.98, 1.0, 0.98, 0.92, 0.8],
            idle_speed: 90.0,
            max_engine_speed: 680.0,
            engine_braking: 0.15,
            gear_ratios: [3.2, 2.1, 1.5, 1.15, 0.92, 0.75, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            reverse_ratio: 3.2,
            final_drive: AUTO,
            top_speed: 0.0,
            shift_point: 0.88,
            shift_time: AUTO,
            differential_lock: 0.4,
        }
    }
}

impl VehicleDef {
    /// Those of the forward gears.
    pub fn ratios(&self) -> &[f64] {
        &self.gear_ratios[..self.gear_ratios.iter().take_while(|&&ratio| ratio != 0.0).count()]
    }

    /// Checks all that does not depend on an [`AUTO`] value, and gives the axes unit length.
    pub(super) fn normalised(&self, planar: bool) -> Result<Self> {
        let (forward, up) = (unit("forward", self.forward)?, unit("up", self.up)?);
        if forward.dot(up).abs() > SQUARE {
            return Err(Error::invalid("forward and up must be at right angles"));
        } else if planar && (forward.z != 0.0 || up.z != 0.0) {
            return Err(Error::invalid("forward and up must have z = 0, since the world is planar"));
        }
        for share in self.torque_curve {
            error::non_negative("torque_curve", share, MAX_SHARE)?;
        }
        error::positive("max_engine_speed", self.max_engine_speed, RATIOS.0, RATIOS.1)?;
        if error::non_negative("idle_speed", self.idle_speed, MAX_RATE)? >= self.max_engine_speed {
            return Err(Error::invalid("idle_speed must be under max_engine_speed"));
        }
        error::non_negative("engine_braking", self.engine_braking, MAX_SHARE)?;
        self.check_gears()?;
        error::non_negative("top_speed", self.top_speed, MAX_RATE)?;
        error::positive("shift_point", self.shift_point, 0.0, LATEST_SHIFT)?;
        error::non_negative("differential_lock", self.differential_lock, MAX_SHARE)?;
        Ok(Self { forward, up, ..*self })
    }

    fn check_gears(&self) -> Result<()> {
        let ratios = self.ratios();
        for &ratio in ratios {
            error::positive("gear_ratios", ratio, RATIOS.0, RATIOS.1)?;
        }
        let is_ended = self.gear_ratios[ratios.len()..].iter().all(|&ratio| ratio == 0.0);
        if ratios.is_empty() || !is_ended || !ratios.is_sorted_by(|a, b| a > b) {
            return Err(Error::invalid("gear_ratios must have at least one ratio, fall, and then be zeros"));
        }
        error::positive("reverse_ratio", self.reverse_ratio, RATIOS.0, RATIOS.1).map(drop)
    }

    /// Checks the values that could have been [`AUTO`].
    pub(super) fn check_tuned(&self) -> Result<()> {
        error::non_negative("engine_torque", self.engine_torque, MAX_MASS * MAX_SIZE)?;
        error::positive("final_drive", self.final_drive, RATIOS.0, RATIOS.1)?;
        error::non_negative("shift_time", self.shift_time, LONGEST_SHIFT).map(drop)
    }

    /// `gear` is −1 for reverse, 0 for neutral, or a forward gear counted from 1.
    pub fn check_gear(&self, gear: i32) -> Result<i32> {
        let top = self.ratios().len() as i32;
        if !(-1..=top).contains(&gear) {
            return Err(Error::invalid(format!("gear must be from -1 to {top}, but is {gear}")));
        }
        Ok(gear)
    }
}

/// Keeps the bits of a vector that has unit length already, so that a definition can be read and set again.
fn unit(name: &str, vector: Vec3) -> Result<Vec3> {
    let scaled = error::direction(name, vector)?;
    Ok(if scaled.abs_diff_eq(vector, 4.0 * f64::EPSILON) { vector } else { scaled })
}

/// What the driver does. It lasts until it is changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VehicleInput {
    /// From −1 to 1. Under zero it brakes, and with an automatic gearbox then reverses.
    pub throttle: f64,
    /// From 0 to 1, as is the next.
    pub brake: f64,
    pub handbrake: f64,
    /// From −1 for full left to 1 for full right.
    pub steering: f64,
}

impl VehicleInput {
    pub fn check(&self) -> Result<()> {
        let Self { throttle, brake, handbrake, steering } = *self;
        for (name, value, least) in [
            ("throttle", throttle, -1.0),
            ("brake", brake, 0.0),
            ("handbrake", handbrake, 0.0),
            ("steering", steering, -1.0),
        ] {
            if !(least..=1.0).contains(&value) {
                return Err(Error::invalid(format!("{name} must be from {least} to 1, but is {value}")));
            }
        }
        Ok(())
    }
}
