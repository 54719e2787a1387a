//! Adding, driving, changing, reading and removing vehicles.

use crate::body::{BodyId, VehicleId};
use crate::error::{Error, Result};
use crate::vehicle::{Running, Vehicle, VehicleDef, VehicleInput, VehicleState, Wheel, WheelDef, WheelState, tune};
use crate::world::World;

impl World {
    /// Puts wheels under a dynamic body. It starts in first gear.
    pub fn add_vehicle(&mut self, chassis: BodyId, def: &VehicleDef, wheels: &[WheelDef]) -> Result<VehicleId> {
        let index = self.bodies.slots().check("chassis", chassis)?;
        self.vehicles.slots().check_room(1)?;
        if self.vehicles.of_chassis(index).is_some() {
            return Err(Error::invalid("chassis has a vehicle already"));
        }
        let mut wheels = wheels.to_vec();
        let def = tune(&self.bodies, &self.bodies[index], def, &mut wheels)?;
        let motion = self.bodies[index].velocities_at(self.time()).into();
        let running = Running { gear: 1, engine_speed: def.idle_speed, motion, ..Running::default() };
        let vehicle =
            Vehicle::new(index, &def, running, wheels.into_iter().map(Wheel::new).collect(), self.def.planar)?;
        self.vehicles.cover(self.bodies.all().len());
        let id = self.vehicles.add(vehicle);
        self.hold(index);
        Ok(id)
    }

    /// Its chassis stays, as a plain body.
    pub fn remove_vehicle(&mut self, id: VehicleId) -> Result<()> {
        let chassis = self.vehicle(id)?.chassis;
        self.hold(chassis);
        self.vehicles.remove(id.index());
        Ok(())
    }

    fn vehicle(&self, id: VehicleId) -> Result<&Vehicle> {
        Ok(&self.vehicles[self.vehicles.slots().check("vehicle", id)?])
    }

    /// Rising.
    pub fn vehicle_ids(&self) -> impl Iterator<Item = VehicleId> + '_ {
        self.vehicles.slots().indices().map(|index| self.vehicles.slots().id(index))
    }

    pub fn vehicle_state(&self, id: VehicleId) -> Result<VehicleState> {
        Ok(self.vehicle(id)?.state(self.scene()))
    }

    /// In the order in which the wheels were given.
    pub fn wheel_states(&self, id: VehicleId) -> Result<impl ExactSizeIterator<Item = WheelState> + '_> {
        Ok(self.vehicle(id)?.wheel_states(self.scene()))
    }

    /// With the values that were worked out, as is the next.
    pub fn vehicle_def(&self, id: VehicleId) -> Result<VehicleDef> {
        Ok(self.vehicle(id)?.def)
    }

    pub fn wheel_def(&self, id: VehicleId, wheel: usize) -> Result<WheelDef> {
        let wheels = &self.vehicle(id)?.wheels;
        let refuse = || Error::invalid(format!("wheel is {wheel}, but the vehicle has only {}", wheels.len()));
        wheels.get(wheel).map(|wheel| wheel.def).ok_or_else(refuse)
    }

    /// It acts from the next tick. Only a change wakes the vehicle.
    pub fn set_vehicle_input(&mut self, id: VehicleId, input: &VehicleInput) -> Result<()> {
        let before = self.vehicle(id)?.running.input;
        input.check()?;
        if *input != before {
            self.vehicles.edit(id.index(), |vehicle| vehicle.running.input = *input);
            self.wake_vehicle(id);
        }
        Ok(())
    }

    /// `gear` is −1 for reverse, 0 for neutral, or a forward gear counted from 1.
    pub fn set_vehicle_gear(&mut self, id: VehicleId, gear: i32) -> Result<()> {
        let vehicle = self.vehicle(id)?;
        if vehicle.def.check_gear(gear)? != vehicle.running.gear {
            self.vehicles.edit(id.index(), |vehicle| vehicle.set_gear(gear));
            self.wake_vehicle(id);
        }
        Ok(())
    }

    pub fn set_vehicle_def(&mut self, id: VehicleId, def: &VehicleDef) -> Result<()> {
        self.retune(id, def, |_| {})
    }

    pub fn set_wheel_def(&mut self, id: VehicleId, wheel: usize, def: &WheelDef) -> Result<()> {
        self.wheel_def(id, wheel)?;
        self.retune(id, &self.vehicle_def(id)?, |wheels| wheels[wheel] = *def)
    }

    /// Changes the definitions, and keeps the motion.
    fn retune(&mut self, id: VehicleId, def: &VehicleDef, change: impl FnOnce(&mut [WheelDef])) -> Result<()> {
        let old = self.vehicle(id)?;
        let mut defs: Vec<_> = old.wheels.iter().map(|wheel| wheel.def).collect();
        change(&mut defs);
        let def = tune(&self.bodies, &self.bodies[old.chassis], def, &mut defs)?;
        let wheels: Vec<_> = old.wheels.iter().zip(defs).map(|(wheel, def)| Wheel { def, ..*wheel }).collect();
        if def != old.def || wheels != old.wheels {
            let running = Running { gear: old.running.gear.min(def.ratios().len() as i32), ..old.running };
            self.vehicles.set(id.index(), Vehicle::new(old.chassis, &def, running, wheels, self.def.planar)?);
            self.wake_vehicle(id);
        }
        Ok(())
    }

    fn wake_vehicle(&mut self, id: VehicleId) {
        let chassis = self.vehicles[id.index()].chassis;
        self.wake_island(chassis);
        self.solver.keep_awake(chassis);
    }
}
