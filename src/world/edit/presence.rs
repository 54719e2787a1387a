//! Bringing a body into play and taking it out, and what its neighbours must be told when it changes.

use crate::body::{Body, BodyKind, Mode, State};
use crate::math::Aabb;
use crate::shape::Geometry;
use crate::world::World;
use crate::world::store::Wall;

impl World {
    /// Enables a parked body.
    pub(in crate::world) fn bring_in(&mut self, index: u32) {
        let state = self.bodies[index].state_at(self.clock.time);
        self.start_quietly(index, &state);
        self.arrive(index);
        if self.attractors.iter().any(|&(source, _)| source == index) {
            self.restart_all();
        }
    }

    /// Launches a parked body without a report that it woke, and counts it.
    fn start_quietly(&mut self, index: u32, state: &State) {
        self.launch(index, state, None);
        let body = &mut self.bodies[index];
        body.enabled = true;
        self.moving += usize::from(body.is_dynamic() && !body.resting);
    }

    /// Disables a body, and ends all that it had begun with others.
    pub(super) fn take_out(&mut self, index: u32) {
        if !self.bodies[index].enabled {
            return;
        }
        self.end_immersions(index);
        self.depart(index);
        let body = &mut self.bodies[index];
        body.enabled = false;
        self.moving -= usize::from(body.is_dynamic() && !body.resting);
        self.park(index, &self.bodies[index].state_at(self.clock.time));
        self.broad.set(index, &Aabb::EMPTY, 0.0);
        self.refresh_wall(index);
        self.check_overlaps(index);
    }

    /// Ends a body's contacts, and lets go what rests on it. Its own path stays as it is.
    pub(super) fn depart(&mut self, index: u32) {
        self.wake_island(index);
        self.wake_partners(index);
        self.solver.forget(index);
        self.record_solver_touches();
        if self.bodies[index].is_dynamic() {
            return;
        }
        let mut found = std::mem::take(&mut self.scratch.found);
        self.find_in_box(index, &mut found);
        for &other in &found {
            let rider = &self.bodies[other];
            if rider.support().is_some_and(|support| support.body == index) {
                self.launch(other, &rider.state_at(self.clock.time), None);
                self.request_plan(other);
            } else if rider.footing == index {
                self.set_footing(other, Body::NONE);
            }
        }
        self.scratch.found = found;
    }

    /// Announces an enabled body that has just been put where it is, or has changed its outline or what it meets.
    pub(super) fn arrive(&mut self, index: u32) {
        if self.bodies[index].joints > 0 {
            self.hold(index, true);
            self.wake_partners(index);
        }
        self.refresh_track(index);
        self.refresh_wall(index);
        let body = &self.bodies[index];
        let is_plane = body.radius == f64::INFINITY;
        self.broad.set(index, &if is_plane { Aabb::EVERYTHING } else { self.swept_box(body, 0.0) }, 0.0);
        let body = &mut self.bodies[index];
        body.placed = true;
        if body.is_dynamic() {
            self.spread = self.spread.union(&Aabb::around(body.path.centre, glam::DVec3::ZERO));
        } else if is_plane || body.kind == BodyKind::Static {
            // It makes no plans, so its neighbours must.
            let mut found = std::mem::take(&mut self.scratch.found);
            self.find_in_box(index, &mut found);
            for &other in &found {
                self.bodies[other].placed = true;
                self.request_plan(other);
            }
            self.scratch.found = found;
        }
        self.request_plan(index);
        self.check_overlaps(index);
        self.fields.hasten(index, self.clock.time);
    }

    /// Changes a body by `change`, which is given its state and returns the new one. Its contacts are found afresh.
    pub(super) fn rebuild(&mut self, index: u32, change: impl FnOnce(&mut Self, State) -> State) {
        let (state, was_enabled) = (self.bodies[index].state_at(self.clock.time), self.bodies[index].enabled);
        if was_enabled {
            self.depart(index);
        }
        let state = change(self, state);
        if was_enabled {
            self.bodies[index].mode = Mode::Free;
            self.launch(index, &state, None);
            self.arrive(index);
        } else {
            self.park(index, &state);
        }
    }

    /// Makes a dynamic body's contacts take up new coefficients, without ending those of a ball on a face.
    pub(super) fn renew_contacts(&mut self, index: u32) {
        let body = &self.bodies[index];
        if matches!(body.mode, Mode::Held(_) | Mode::Asleep { .. }) {
            self.rebuild(index, |_, state| state);
        } else {
            self.restart(index, &body.state_at(self.clock.time));
        }
    }

    /// Starts every dynamic body again, after a change of the forces on all of them.
    pub(in crate::world) fn restart_all(&mut self) {
        for index in 0..self.bodies.items.len() as u32 {
            let body = &self.bodies[index];
            if body.enabled && body.is_dynamic() {
                self.restart(index, &body.state_at(self.clock.time));
            }
        }
    }

    /// Keeps the list of planes true for this body.
    pub(in crate::world) fn refresh_wall(&mut self, index: u32) {
        let place = self.walls.binary_search_by_key(&index, |wall| wall.body);
        if let Ok(at) = place {
            self.walls.remove(at);
        }
        let body = &self.bodies[index];
        if let (true, Geometry::Plane(plane)) = (body.enabled, self.shapes.get(body.shape).geometry()) {
            let (Ok(at) | Err(at), normal) = (place, body.path.rotation * plane.normal);
            let offset = plane.offset + normal.dot(body.path.centre);
            self.walls.insert(at, Wall { body: index, normal, offset, moves: body.moves() });
        }
    }
}
