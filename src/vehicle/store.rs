//! All of a world's vehicles, and which bodies they bear on.

use super::state::{Vehicle, Wheel};
use crate::body::{Body, Slots, VehicleId};
use crate::refill::Refill;

/// What one body is to the vehicles.
#[derive(Clone, Copy, Debug, Default)]
struct Role {
    /// The vehicle whose chassis it is.
    chassis_of: Option<u32>,
    /// How many wheels bear on it.
    wheels: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Vehicles {
    slots: Slots<6>,
    /// A freed slot keeps a vehicle without wheels.
    items: Vec<Vehicle>,
    /// By body, as far as has been needed.
    roles: Vec<Role>,
}

impl Refill for Vehicles {
    fn refill(&mut self, Self { slots, items, roles }: &Self) {
        self.slots.refill(slots);
        self.items.resize_with(items.len(), Vehicle::default);
        self.items.iter_mut().zip(items).for_each(|(vehicle, source)| vehicle.refill(source));
        self.roles.refill(roles);
    }
}

impl Vehicles {
    pub fn slots(&self) -> &Slots<6> {
        &self.slots
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.slots.count() == 0
    }

    /// By index. Those in freed slots have no wheels.
    pub fn all(&self) -> &[Vehicle] {
        &self.items
    }

    /// The vehicle whose chassis a body is.
    #[inline]
    pub fn of_chassis(&self, body: u32) -> Option<u32> {
        self.roles.get(body as usize)?.chassis_of
    }

    /// How many wheels bear on a body.
    #[inline]
    pub fn wheels_on(&self, body: u32) -> u32 {
        self.roles.get(body as usize).map_or(0, |role| role.wheels)
    }

    /// Makes room for this many bodies, so that driving onto a new one does not allocate.
    pub fn cover(&mut self, bodies: usize) {
        self.roles.resize(self.roles.len().max(bodies), Role::default());
    }

    /// Its bodies must be [covered](Self::cover), here and in the calls below.
    pub fn add(&mut self, vehicle: Vehicle) -> VehicleId {
        let id = self.slots.insert(&mut self.items, Vehicle::default());
        self.set(id.index(), vehicle);
        id
    }

    /// Replaces a vehicle with one on the same chassis, or fills a slot that has been [restored](Self::restore_slots).
    pub fn set(&mut self, index: u32, vehicle: Vehicle) {
        self.roles[vehicle.chassis as usize].chassis_of = Some(index);
        self.edit(index, |own| *own = vehicle);
    }

    pub fn remove(&mut self, index: u32) {
        self.roles[self.items[index as usize].chassis as usize].chassis_of = None;
        self.edit(index, |vehicle| *vehicle = Vehicle::default());
        self.slots.release(index);
    }

    pub fn restore_slots(&mut self, slots: Slots<6>) {
        self.items.resize_with(slots.generations.len(), Vehicle::default);
        self.slots = slots;
    }

    /// Changes anything but a vehicle's chassis and definitions, and keeps the counts of wheels true.
    pub fn edit(&mut self, index: u32, change: impl FnOnce(&mut Vehicle)) {
        let Self { items, roles, .. } = self;
        let vehicle = &mut items[index as usize];
        vehicle.wheels.iter().flat_map(Wheel::bodies).for_each(|body| roles[body as usize].wheels -= 1);
        change(vehicle);
        vehicle.wheels.iter().flat_map(Wheel::bodies).for_each(|body| roles[body as usize].wheels += 1);
    }

    /// The first vehicle from the index `from` on that has a wheel on a body which `is_wanted`.
    pub fn next_on(&self, from: u32, is_wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let bears = |index: &u32| self[*index].wheels.iter().flat_map(Wheel::bodies).any(&is_wanted);
        (from..self.items.len() as u32).find(bears)
    }

    /// Takes a vehicle's wheels off a body.
    pub fn lift_off(&mut self, index: u32, body: u32) {
        self.edit(index, |vehicle| {
            for wheel in &mut vehicle.wheels {
                match &mut wheel.contact {
                    Some(contact) if contact.bodies[0] == body => wheel.contact = None,
                    Some(contact) if contact.bodies[1] == body => contact.bodies[1] = Body::NONE,
                    _ => {}
                }
            }
        });
    }
}

impl std::ops::Index<u32> for Vehicles {
    type Output = Vehicle;

    #[inline]
    fn index(&self, index: u32) -> &Vehicle {
        &self.items[index as usize]
    }
}
