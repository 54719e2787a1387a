//! Giving the wheels' forces to a step of the solver.

use super::state::Push;
use super::store::Vehicles;
use crate::body::Bodies;

use crate::solver::Held;

impl Vehicles {
    /// Adds the wheels' forces to those of the `held` bodies, which are in rising order. Each chassis is tied to the
    /// bodies that it bears on: either would move if the other slept and its force were gone.
    pub fn push(&self, bodies: &Bodies, held: &mut [Held]) {
        if self.is_empty() {
            return;
        }
        let mut any_bears = false;
        for (slot, own) in (0..).zip(held.iter_mut()) {
            let (vehicle, bears) = (self.of_chassis(own.body), self.wheels_on(own.body) > 0);
            own.sleeps_with = own.sleeps_with.or((vehicle.is_some() || bears).then_some(slot));
            any_bears |= bears;
            if let Some(Push { force, torque }) = vehicle.map(|vehicle| self[vehicle].running.push) {
                own.add(bodies, force, torque);
            }
        }
        let slot_of = |held: &[Held], body: u32| held.binary_search_by_key(&body, |own| own.body).ok();
        for vehicle in self.all().iter().take_while(|_| any_bears) {
            for contact in vehicle.wheels.iter().filter_map(|wheel| wheel.contact.as_ref()) {
                for (&body, push) in contact.bodies.iter().zip(&contact.pushes) {
                    let Some(slot) = slot_of(held, body) else { continue };
                    held[slot].add(bodies, push.force, push.torque);
                    slot_of(held, vehicle.chassis).inspect(|&chassis| tie(held, [chassis, slot]));
                }
            }
        }
    }
}

/// A union-find whose parents are the slots that the bodies sleep with.
fn tie(held: &mut [Held], slots: [usize; 2]) {
    let roots = slots.map(|mut slot| {
        while let Some(parent) = held[slot].sleeps_with.filter(|&parent| parent as usize != slot) {
            slot = parent as usize;
        }
        slot
    });
    let lowest = roots[0].min(roots[1]) as u32;
    roots.into_iter().chain(slots).for_each(|slot| held[slot].sleeps_with = Some(lowest));
}
