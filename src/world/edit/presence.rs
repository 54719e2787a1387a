//! Bringing a body into play and taking it out, and what its neighbours must be told when it changes.

use crate::body::{Body, BodyKind, Mode, State};
use crate::math::Aabb;
use crate::water;
use crate::world::World;

impl World {
    /// Enables a parked body.
    pub(crate) fn bring_in(&mut self, index: u32) {
        let state = self.bodies[index].state_at(self.time());
        // It is launched first, so that it is not reported to have woken.
        self.launcher().launch(index, &state, None);
        self.bodies.set_enabled(index, true);
        self.arrive(index);
        if self.bodies.attraction(index).is_some() {
            self.restart_all();
        }
    }

    /// Disables a body, and ends all that it had begun with others.
    pub(super) fn take_out(&mut self, index: u32) {
        if !self.bodies[index].enabled {
            return;
        }
        self.end_immersions(index);
        self.depart(index);
        self.lift_wheels(index);
        self.characters.set(index, None);
        self.bodies.set_enabled(index, false);
        let state = self.bodies[index].state_at(self.time());
        self.launcher().park(index, &state);
        self.broad.set(index, &Aabb::EMPTY, 0.0);
        self.broad.refresh_kind(&self.bodies, index);
        self.check_overlaps(index);
    }

    /// Ends a body's contacts, and lets go what rests on it. Its own path stays as it is.
    pub(super) fn depart(&mut self, index: u32) {
        self.wake_island(index);
        self.wake_partners(index);
        self.stir_vehicles(index);
        self.stir_swimmers(index);
        self.lift_character(index);
        self.solver.forget(index);
        self.log.withdraw(|body| body == index);
        self.report_contacts();
        if self.bodies[index].is_dynamic() {
            return;
        }
        self.each_in_box(index, |world, other| {
            let rider = &world.bodies[other];
            if rider.support().is_some_and(|support| support.is_on(index)) {
                let state = rider.state_at(world.time());
                world.launcher().launch(other, &state, None);
                world.request_plan(other);
            } else if rider.footing == index {
                world.launcher().set_footing(other, Body::NONE);
            }
        });
    }

    /// Announces an enabled body that has just been put where it is, or has changed its outline or what it meets.
    pub(super) fn arrive(&mut self, index: u32) {
        if self.bodies[index].joints > 0 {
            self.hold(index);
            self.wake_partners(index);
        }
        if self.vehicles.of_chassis(index).is_some() || water::around(&self.bodies, index).next().is_some() {
            self.hold(index);
        }
        self.lookup.forget();
        self.bodies.refresh_track(index);
        self.bodies.set_placed(index, true);
        self.schedule.void_events_with(index);
        self.broad.refresh_kind(&self.bodies, index);
        let body = &self.bodies[index];
        let is_plane = body.radius == f64::INFINITY;
        self.broad.set(index, &if is_plane { Aabb::EVERYTHING } else { self.scene().swept_box(body, 0.0) }, 0.0);
        if body.is_dynamic() {
            self.broad.spread_to(&Aabb::around(body.path.centre, glam::DVec3::ZERO));
        } else if is_plane || body.kind == BodyKind::Static {
            // It makes no plans, so its neighbours must.
            self.each_in_box(index, |world, other| {
                world.bodies.set_placed(other, true);
                world.request_plan(other);
            });
        }
        self.request_plan(index);
        self.check_overlaps(index);
        self.fields.hasten(index, self.time());
    }

    /// Changes a body by `change`, which is given its state and returns the new one. Its contacts are found afresh.
    pub(super) fn rebuild(&mut self, index: u32, change: impl FnOnce(&mut Self, State) -> State) {
        let (state, was_enabled) = (self.bodies[index].state_at(self.time()), self.bodies[index].enabled);
        if was_enabled {
            self.depart(index);
        }
        let state = change(self, state);
        if was_enabled {
            self.launcher().launch(index, &state, None);
            self.arrive(index);
        } else {
            self.launcher().park(index, &state);
        }
    }

    /// Makes a dynamic body's contacts take up new coefficients, without ending those of a ball on a face.
    pub(super) fn renew_contacts(&mut self, index: u32) {
        let body = &self.bodies[index];
        if matches!(body.mode, Mode::Held(_) | Mode::Asleep { .. }) {
            self.rebuild(index, |_, state| state);
        } else {
            self.restart(index, &body.state_at(self.time()));
        }
    }

    /// Starts every dynamic body again, after a change of the forces on all of them.
    pub(crate) fn restart_all(&mut self) {
        for index in 0..self.bodies.all().len() as u32 {
            let body = &self.bodies[index];
            if body.enabled && body.is_dynamic() {
                self.restart(index, &body.state_at(self.time()));
            }
        }
    }
}
