//! One wheel within a tick's solve, on the ground or in the air.

use super::cast::Footing;
use super::gearbox::Pedals;
use super::patch::Patch;
use super::sides::Side;
use super::state::{Push, Vehicle, Wheel};
use super::tyre::Rim;
use super::wheel_def::WheelDef;
use crate::limits::{MAX_MASS, MAX_RATE};
use crate::scene::Scene;
use std::f64::consts::TAU;

/// In the air a wheel slows as it would under this share of its spring's greatest force.
const BEARING: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    patch: Option<Patch>,
    pub rim: Rim,
    /// Its share of the drive.
    pub drive: f64,
    /// From the differential's clutch, in N·s.
    pub coupling: f64,
    /// By which that clutch lets its rim run ahead of the others' mean, in m/s.
    pub lead: f64,
    /// What its bearing can take in the air, in N·s.
    drag: f64,
}

impl Corner {
    pub fn new(
        scene: Scene,
        vehicle: &Vehicle,
        wheel: &Wheel,
        pedals: &Pedals,
        footing: Option<Footing>,
        sides: &[Side],
    ) -> Self {
        let (def, period) = (&wheel.def, scene.clock.period());
        let torque = pedals.brake * def.brake_torque + pedals.handbrake * def.handbrake_torque;
        let mut rim = Rim {
            speed: wheel.spin.unwrap_or(0.0) * def.radius,
            give: 1.0 / def.rim_mass(),
            brake: torque / def.radius * period,
            braked: 0.0,
        };
        Self {
            patch: footing.map(|footing| Patch::new(scene, vehicle, wheel, pedals, footing, sides, &mut rim)),
            rim,
            drive: vehicle.drive_share(wheel),
            coupling: wheel.coupling * period,
            lead: 0.0,
            drag: def.rolling_resistance * BEARING * def.stiffness * def.travel * period,
        }
    }

    /// Applies the forces that the wheel had in the last tick.
    pub fn warm_start(&mut self, wheel: &Wheel, sides: &mut [Side], period: f64) {
        let (Some(patch), Some(contact)) = (&mut self.patch, &wheel.contact) else { return };
        patch.suspension.axis.set(sides, contact.load * period);
        for (axis, force) in patch.tyre.axes.iter_mut().zip(contact.traction.to_array()) {
            axis.set(sides, force * period);
        }
        self.rim.speed -= contact.traction.x * period * self.rim.give;
    }

    pub fn mean_compression(&self, def: &WheelDef, period: f64) -> f64 {
        self.patch.as_ref().map_or(0.0, |patch| patch.suspension.mean_compression(def, period))
    }

    /// Forward over the ground now, if it has any under it, in m/s.
    pub fn hub_speed(&self) -> Option<f64> {
        self.patch.as_ref().map(|patch| patch.hub_speed)
    }

    /// Forward over the ground at the tick's end, if it bears on any, in m/s.
    pub fn road_speed(&self, sides: &[Side]) -> Option<f64> {
        let patch = self.patch.as_ref().filter(|patch| patch.suspension.axis.impulse > 0.0)?;
        Some(patch.tyre.axes[0].speed(sides))
    }

    /// Solves its suspension. Like the next, it returns by how much it has changed the speeds.
    pub fn bear(&mut self, sides: &mut [Side], def: &WheelDef, bar: (f64, f64), period: f64) -> f64 {
        self.patch.as_mut().map_or(0.0, |patch| patch.suspension.solve(sides, def, bar, period))
    }

    pub fn grip(&mut self, sides: &mut [Side]) -> f64 {
        match &mut self.patch {
            Some(patch) => patch.tyre.solve(sides, &mut self.rim, patch.suspension.axis.impulse),
            None => self.rim.solve_alone(self.drag),
        }
    }

    /// Keeps the result in `wheel`, and adds its force to the `chassis`'s.
    pub fn finish(&self, scene: Scene, wheel: &mut Wheel, sides: &[Side], chassis: &mut Push) {
        let (period, def) = (scene.clock.period(), wheel.def);
        // Only settings at the far ends of their limits can overflow. The wheel then does nothing for the tick.
        let sound = |value: f64, limit: f64| if value.is_finite() { value.clamp(-limit, limit) } else { 0.0 };
        wheel.contact = self.patch.and_then(|patch| patch.contact(scene, sides, chassis));
        wheel.angle = (wheel.angle + wheel.spin.unwrap_or(0.0) * period) % TAU;
        if wheel.spin.is_some() || self.patch.is_some() || self.rim.speed != 0.0 {
            wheel.spin = Some(sound(self.rim.speed / def.radius, MAX_RATE));
        }
        wheel.coupling = sound(self.coupling / period, MAX_MASS);
        let compression = self.patch.map_or([0.0; 2], |patch| patch.suspension.compressions(patch.parting, period));
        wheel.compression = compression.map(|compression| sound(compression, MAX_RATE));
    }
}
