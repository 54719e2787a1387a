//! Running the vehicles before the solver's tick, and telling them when their ground changes.

use super::{World, scene};
use crate::body::Mode;
use crate::vehicle::Road;

impl World {
    /// Runs the vehicles that are awake, and have not run at the tick that is due. Returns whether it has woken or held
    /// any body. Those must be planned before the tick, and may be more vehicles.
    pub(super) fn drive_vehicles(&mut self) -> bool {
        if self.vehicles.is_empty() {
            return false;
        }
        self.vehicles.cover(self.bodies.all().len());
        let (mut due, mut any_bears) = (std::mem::take(&mut self.scratch.due_vehicles), false);
        for &body in self.schedule.held(&self.bodies) {
            due.extend(self.vehicles.of_chassis(body));
            any_bears |= self.vehicles.wheels_on(body) > 0;
        }
        due.retain(|&index| self.vehicles[index].running.next_tick <= self.schedule.clock().tick);
        for &index in &due {
            let road = Road { scene: scene!(self), broad: &self.broad, solver: &self.solver };
            if self.vehicles.tick(index, &road, &mut self.scratch.workshop) {
                self.solver.keep_awake(self.vehicles[index].chassis);
            }
        }
        let mut has_stirred = any_bears && self.wake_vehicles(|world, body| world.bodies[body].is_held());
        for index in due.drain(..) {
            for wheel in 0..self.vehicles[index].wheels.len() {
                for body in self.vehicles[index].wheels[wheel].bodies() {
                    if self.bodies[body].is_dynamic() && !self.bodies[body].is_held() {
                        self.hold(body);
                        has_stirred = true;
                    }
                }
            }
        }
        self.scratch.due_vehicles = due;
        has_stirred
    }

    /// Wakes the vehicles that have a wheel on a body which `is_wanted`. Returns whether any was asleep.
    fn wake_vehicles(&mut self, is_wanted: impl Fn(&Self, u32) -> bool) -> bool {
        let (mut from, mut any) = (0, false);
        while let Some(index) = self.vehicles.next_on(from, |body| is_wanted(self, body)) {
            let chassis = self.vehicles[index].chassis;
            any |= matches!(self.bodies[chassis].mode, Mode::Asleep { .. });
            self.wake_island(chassis);
            from = index + 1;
        }
        any
    }

    /// Wakes the vehicles on a body that has changed.
    pub(super) fn stir_vehicles(&mut self, ground: u32) {
        if self.vehicles.wheels_on(ground) > 0 {
            self.wake_vehicles(|_, body| body == ground);
        }
    }

    /// Takes all wheels off a body that is leaving play, and its own off the ground if it is a chassis.
    pub(super) fn lift_wheels(&mut self, body: u32) {
        let mut from = 0;
        while self.vehicles.wheels_on(body) > 0
            && let Some(index) = self.vehicles.next_on(from, |ground| ground == body)
        {
            self.vehicles.lift_off(index, body);
            from = index + 1;
        }
        if let Some(index) = self.vehicles.of_chassis(body) {
            self.vehicles.edit(index, |vehicle| {
                vehicle.running.push = Default::default();
                vehicle.wheels.iter_mut().for_each(|wheel| wheel.contact = None);
            });
        }
    }
}
