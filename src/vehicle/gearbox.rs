//! The driver's pedals, the choice of gear, and the engine's speed and torque.

use super::def::VehicleDef;
use super::state::Vehicle;

/// Under this share of its pace, a vehicle has stopped for the purpose of going into reverse or out of it.
const STOPPED: f64 = 0.1;
/// Under this share the handbrake also applies the brakes. The back wheels alone could not hold on a steep slope.
const PARKING: f64 = 0.5;
/// An automatic gearbox shifts down once the lower gear would be under this share of the speed at which it shifts up.
const SHIFT_DOWN: f64 = 0.75;
/// The limiter fades the torque out over this last share of the engine's speed.
const LIMITER: f64 = 0.02;
/// An engine that drives nothing goes from rest to its greatest speed, or back, in this time, in s.
const REVVING: f64 = 0.6;

/// What the input comes to. Each is from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pedals {
    pub throttle: f64,
    pub brake: f64,
    pub handbrake: f64,
    /// The share of their grip that stability control takes from the steering wheels.
    pub eased: f64,
}

impl VehicleDef {
    /// Turns of the engine for one of the wheels: negative in reverse, and zero in neutral.
    pub(super) fn ratio(&self, gear: i32) -> f64 {
        self.final_drive
            * match gear {
                ..0 => -self.reverse_ratio,
                0 => 0.0,
                _ => self.gear_ratios[gear as usize - 1],
            }
    }

    /// At full throttle and this engine `speed`, in N·m.
    pub(super) fn torque(&self, speed: f64) -> f64 {
        let share = (speed.max(self.idle_speed) / self.max_engine_speed).min(1.0);
        let steps = self.torque_curve.len() - 1;
        let place = share * steps as f64;
        let below = (place as usize).min(steps - 1);
        let [low, high] = [self.torque_curve[below], self.torque_curve[below + 1]];
        self.engine_torque * (low + (high - low) * (place - below as f64)) * ((1.0 - share) / LIMITER).min(1.0)
    }

    /// With which it drags off the throttle, in N·m.
    pub(super) fn drag(&self, speed: f64) -> f64 {
        let share = (speed - self.idle_speed) / (self.max_engine_speed - self.idle_speed);
        self.engine_braking * self.engine_torque * share.clamp(0.0, 1.0)
    }
}

impl Vehicle {
    /// Reads the input and changes gear. `speed` is forward over the ground, if any wheel is on it.
    pub(super) fn shift(&mut self, speed: Option<f64>, period: f64) -> Pedals {
        let (input, pace) = (self.running.input, self.layout.pace);
        let mut pedals =
            Pedals { throttle: input.throttle.abs(), brake: input.brake, handbrake: input.handbrake, eased: 0.0 };
        self.running.shift_left = (self.running.shift_left - period).max(0.0);
        let is_against = speed.is_some_and(|speed| speed * input.throttle < 0.0 && speed.abs() > STOPPED * pace);
        if if self.def.manual { input.throttle < 0.0 } else { is_against } {
            (pedals.throttle, pedals.brake) = (0.0, pedals.brake.max(pedals.throttle));
        }
        if pedals.throttle == 0.0 && speed.is_some_and(|speed| speed.abs() < PARKING * pace) {
            pedals.brake = pedals.brake.max(pedals.handbrake);
        }
        if !self.def.manual {
            if pedals.throttle > 0.0 && input.throttle * f64::from(self.running.gear) <= 0.0 {
                (self.running.gear, self.running.shift_left) = (input.throttle.signum() as i32, 0.0);
            }
            if let Some(speed) = speed.filter(|_| self.running.gear > 0 && self.running.shift_left == 0.0) {
                self.set_gear(self.gear_for(speed));
            }
        }
        pedals
    }

    /// Goes by the speed over the ground, so that wheelspin and locked brakes do not shift it.
    fn gear_for(&self, speed: f64) -> i32 {
        let (def, mut gear) = (&self.def, self.running.gear);
        let share =
            |gear| speed / self.layout.drive_radius * def.ratio(gear) / (def.shift_point * def.max_engine_speed);
        while gear < def.ratios().len() as i32 && share(gear) > 1.0 {
            gear += 1;
        }
        while gear > 1 && share(gear - 1) < SHIFT_DOWN {
            gear -= 1;
        }
        gear
    }

    /// `gear` must have been checked.
    pub fn set_gear(&mut self, gear: i32) {
        if std::mem::replace(&mut self.running.gear, gear) != gear {
            self.running.shift_left = self.def.shift_time;
        }
    }

    /// Radians of the engine for a metre of the driven rims. Zero while it drives nothing.
    pub(super) fn gearing(&self) -> f64 {
        let is_engaged = self.running.shift_left == 0.0 && self.layout.drive > 0.0;
        if is_engaged { self.def.ratio(self.running.gear) / self.layout.drive_radius } else { 0.0 }
    }

    /// Sets the engine's speed from the mean speed of the driven rims. The clutch slips to keep it from stalling.
    pub(super) fn rev(&mut self, rims: f64, throttle: f64, period: f64) {
        let (def, now) = (&self.def, self.running.engine_speed);
        let is_free = self.running.gear == 0 || self.layout.drive == 0.0;
        let wanted = if is_free {
            def.idle_speed + throttle * (def.max_engine_speed - def.idle_speed)
        } else {
            (rims * def.ratio(self.running.gear) / self.layout.drive_radius).clamp(def.idle_speed, def.max_engine_speed)
        };
        let most = def.max_engine_speed * period / REVVING;
        let is_there = self.gearing() != 0.0 || (wanted - now).abs() <= most;
        self.running.engine_speed = if is_there { wanted } else { now + most.copysign(wanted - now) };
    }
}
