//! The engine's pull on the driven wheels, and the differential between them.
//!
//! An open differential gives each wheel a fixed share of the force, and turns at the mean of their speeds under those
//! shares. A limited-slip one also has a clutch between each wheel and that mean, which presses as hard as the engine
//! is asked to pull. All is in speeds and forces at the rims, so wheels of unequal size do not fight.
//!
//! Short of a full lock, the clutches allow each wheel the speed that its own way over the ground needs, as those of an
//! active differential do. A plain one would fight every turn, and cost the front tyres about 3 % of their grip.

use super::corner::Corner;
use super::gearbox::Pedals;
use super::state::Vehicle;
use crate::math::Vec2;

/// Traction control lets the wheels slip by this many times their peak slip, so that they use all their grip,
const TRACTION_SLIP: f64 = 1.2;
/// and by this share of the vehicle's pace more, so that it can start.
const TRACTION_PACE: f64 = 0.05;

pub(super) struct Drivetrain {
    /// 1 or −1: the way in which it pushes. The rest are measured that way.
    sign: f64,
    /// The most that it gives in the tick, and what it has given, in N·s.
    most: f64,
    impulse: f64,
    /// The mean speed of the rims at which it gives no more, in m/s.
    fastest: f64,
    /// Under traction control, the slip that is allowed at a standstill, in m/s.
    slack: Option<f64>,
    lock: f64,
    /// The change of the mean speed for a unit of impulse, in 1/kg.
    give: f64,
}

/// The speed at which the differential turns, in m/s.
pub(super) fn mean_speed(corners: &[Corner]) -> f64 {
    corners.iter().map(|corner| corner.drive * corner.rim.speed).sum()
}

impl Drivetrain {
    /// Starts with the whole of its pull on the wheels, which is right unless they spin.
    pub fn new(vehicle: &Vehicle, pedals: &Pedals, corners: &mut [Corner], period: f64) -> Self {
        let (def, gearing) = (&vehicle.def, vehicle.gearing());
        let engine_speed = gearing * mean_speed(corners);
        let torque = pedals.throttle * def.torque(engine_speed) - (1.0 - pedals.throttle) * def.drag(engine_speed);
        let (most, pulls) = ((torque * gearing).abs() * period, torque > 0.0);
        let drivetrain = Self {
            sign: (torque * gearing).signum(),
            most,
            impulse: most,
            fastest: if pulls { def.max_engine_speed / gearing.abs() } else { 0.0 },
            slack: (pulls && def.traction_control).then_some(TRACTION_PACE * vehicle.layout.pace),
            lock: def.differential_lock * most,
            give: corners.iter().map(|corner| corner.drive * corner.drive * corner.rim.give).sum(),
        };
        let hubs = corners.iter().filter_map(|corner| Some(Vec2::new(corner.hub_speed()?, 1.0) * corner.drive));
        let hubs = Some(hubs.sum::<Vec2>()).filter(|sums| sums.y > 0.0 && def.differential_lock < 1.0);
        for corner in corners.iter_mut() {
            corner.lead = corner.hub_speed().zip(hubs).map_or(0.0, |(own, sums)| own - sums.x / sums.y);
            let most = drivetrain.lock * corner.drive;
            corner.coupling = corner.coupling.max(-most).min(most);
            corner.rim.speed += corner.coupling * corner.rim.give;
        }
        share_out(corners, drivetrain.sign * most - corners.iter().map(|corner| corner.coupling).sum::<f64>());
        drivetrain
    }

    /// `road` is the mean speed of the hubs over the ground and their mean peak slip, if a driven wheel is on it.
    pub fn solve(&mut self, corners: &mut [Corner], road: Option<(f64, f64)>) -> f64 {
        if self.most == 0.0 || self.give == 0.0 {
            return 0.0;
        }
        // The clutches move force between the wheels. What that takes from all of them is given out with the engine's.
        let (mut mean, mut taken, mut change) = (mean_speed(corners), 0.0, 0.0);
        for corner in corners.iter_mut().filter(|corner| corner.drive > 0.0 && corner.drive < 1.0) {
            let (own, most) = (corner.drive * corner.rim.give, self.lock * corner.drive);
            let (ahead, give) =
                (corner.rim.speed - taken * own - mean - corner.lead, corner.rim.give - 2.0 * own + self.give);
            let coupling = (corner.coupling - ahead / give).max(-most).min(most);
            let step = coupling - std::mem::replace(&mut corner.coupling, coupling);
            corner.rim.speed += step * corner.rim.give;
            (mean, taken, change) = (mean + step * (own - self.give), taken + step, change + (step * give).abs());
        }
        let gripping = self.slack.zip(road).map_or(f64::INFINITY, |(slack, (speed, peak_slip))| {
            self.sign * speed + TRACTION_SLIP * peak_slip * speed.abs() + slack
        });
        let impulse =
            (self.impulse + (self.fastest.min(gripping) - self.sign * mean) / self.give).max(0.0).min(self.most);
        let step = impulse - std::mem::replace(&mut self.impulse, impulse);
        share_out(corners, self.sign * step - taken);
        change + step.abs() * self.give
    }
}

fn share_out(corners: &mut [Corner], impulse: f64) {
    corners.iter_mut().for_each(|corner| corner.rim.speed += impulse * corner.drive * corner.rim.give);
}
