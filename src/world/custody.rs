//! Telling a body's neighbours of a change: waking them, holding them, and ending their steps.

use super::{World, scene};
use crate::body::{Body, BodyKind, Mode, Path, Relation, State, smaller_size};
use crate::math::Vec3;
use crate::math::tolerance::SEAM;
use crate::motion::Launcher;

impl World {
    /// Gives a body a new state, in whatever mode it is, and asks for a new plan. Its pose is the one that it has.
    #[inline]
    pub(super) fn restart(&mut self, index: u32, state: &State) {
        self.wake_island(index);
        let body @ &Body { path, .. } = &self.bodies[index];
        if !body.enabled {
            return self.launcher().park(index, state);
        } else if body.is_held() {
            self.launcher().redirect(index, state.velocity, state.spin);
            self.solver.keep_awake(index);
        } else {
            self.launcher().relaunch(index, state);
            if !self.bodies[index].is_dynamic() {
                self.stir_riders(index, &path);
            }
        }
        self.request_plan(index);
    }

    /// Makes a dynamic body held and awake, with a step due at once.
    pub(crate) fn hold(&mut self, index: u32) {
        self.wake_island(index);
        self.solver.keep_awake(index);
        if self.launcher().interrupt(index) {
            self.request_plan(index);
        }
    }

    /// Wakes the island that a body sleeps in, if it does.
    #[inline]
    pub(crate) fn wake_island(&mut self, index: u32) {
        let Mode::Asleep { island } = self.bodies[index].mode else { return };
        let mut woken = std::mem::take(&mut self.scratch.woken);
        self.solver.wake(island, &mut woken);
        for body in woken.drain(..) {
            self.launcher().coast(body);
            self.request_plan(body);
        }
        self.scratch.woken = woken;
    }

    /// Visits, rising, whatever the solver has a body touching or joined to.
    fn each_partner(&mut self, index: u32, mut visit: impl FnMut(&mut Self, u32)) {
        let mut partners = std::mem::take(&mut self.scratch.listed);
        partners.clear();
        partners.extend(self.solver.partners(index).filter(|&other| other != Body::NONE));
        partners.sort_unstable();
        partners.iter().for_each(|&other| visit(self, other));
        self.scratch.listed = partners;
    }

    /// Ends the steps of whatever a body touches or is joined to, when the caller has moved or changed it.
    pub(super) fn wake_partners(&mut self, index: u32) {
        self.each_partner(index, |world, other| {
            if matches!(world.bodies[other].mode, Mode::Held(_) | Mode::Asleep { .. }) {
                world.hold(other);
            }
        });
    }

    /// Holds whatever floats in a body, if that is water.
    pub(super) fn stir_swimmers(&mut self, index: u32) {
        let mut least = 0;
        while self.bodies.extras(&self.bodies[index]).water.is_some()
            && let Some((other, ())) = { self.bodies.overlaps().partners_from(index, least).next() }
        {
            least = other + 1;
            self.hold(other);
        }
    }

    /// Visits, rising, the enabled bodies that are in a body's box, or all of them if it is a plane.
    pub(super) fn each_in_box(&mut self, index: u32, mut visit: impl FnMut(&mut Self, u32)) {
        let mut found = std::mem::take(&mut self.scratch.listed);
        self.broad.find_in_box(&self.bodies, index, &mut found);
        found.iter().for_each(|&other| visit(self, other));
        self.scratch.listed = found;
    }

    /// Tells what is near a body that is not dynamic that it has left the path `before`.
    pub(super) fn stir_riders(&mut self, index: u32, before: &Path) {
        let (now, period) = (self.time(), self.schedule.clock().period());
        let Body { path, kind, radius, .. } = self.bodies[index];
        let sped = path.velocity_at(now).distance(before.velocity_at(now))
            + path.acceleration.distance(before.acceleration) * period;
        let spun = path.spin.distance(before.spin);
        if sped + spun > 0.0 {
            self.stir_vehicles(index);
            self.stir_swimmers(index);
            self.solver.doubt(index);
            self.each_partner(index, |world, other| {
                let rider = &world.bodies[other];
                let change = sped + spun * (rider.path.centre.distance(path.centre) + rider.radius);
                let is_rounding = change * period < SEAM * rider.size;
                let is_wrong = rider.is_held() && !is_rounding && !world.scene().tolerates(rider, change);
                let is_jolted = matches!(rider.mode, Mode::Asleep { .. }) && !(is_rounding && path.is_still());
                if is_wrong || is_jolted {
                    world.hold(other);
                }
            });
        }
        self.broad.refresh_kind(&self.bodies, index);
        let plans_itself = radius < f64::INFINITY && kind == BodyKind::Kinematic;
        self.each_in_box(index, |world, other| {
            let rider = &world.bodies[other];
            if rider.support().is_some_and(|support| support.is_on(index)) {
                let state = rider.state_at(now);
                world.launcher().relaunch(other, &state);
                world.request_plan(other);
            } else if !plans_itself {
                world.request_plan(other);
            }
        });
        self.request_plan(index);
    }

    /// Seats a body that has just been put somewhere, or holds it with whatever it overlaps, so that they part gently.
    pub(super) fn settle_in(&mut self, index: u32) {
        let Self { bodies, schedule, broad, log, .. } = self;
        Launcher { bodies, schedule, log }.seat_if_lying(index, broad.walls());
        broad.foresee(bodies, schedule, 0, index, bodies[index].path.velocity_at(schedule.clock().time));
        bodies.set_placed(index, false);
        let mut found = std::mem::take(&mut self.scratch.found);
        self.broad.find_near(scene!(self), index, Body::NONE, 0.0, &mut found);
        for &other in &found {
            let (scene, body, neighbour) = (self.scene(), &self.bodies[index], &self.bodies[other]);
            if (body.is_solved() && neighbour.is_solved()) || self.bodies.relation(index, other) != Relation::Solid {
                continue;
            }
            let slight = SEAM * smaller_size(body, neighbour) + scene.touch_margin(body, neighbour);
            let Some(touch) = scene.nearest(index, other, slight) else { continue };
            // Solids that are stacked at rest would each find their way to the solver by an impact of no speed.
            let is_stacked = !body.ball
                && !neighbour.ball
                && scene.relative_velocity(&touch) == Vec3::ZERO
                && touch.normal.dot(self.def.gravity) != 0.0
                && (body.is_solved() || neighbour.is_solved());
            if touch.gap >= -slight && !is_stacked {
                continue;
            } else if scene.is_stopped_by(&touch) {
                self.hold(index);
                self.hold(other);
            } else {
                self.begin_passing(index, other);
            }
        }
        self.scratch.found = found;
    }

    /// Gives the bodies of a pair, if there is one, the paths that the present forces of their fields call for.
    pub(super) fn feel_fields(&mut self, pair: Option<[u32; 2]>) {
        for index in pair.into_iter().flatten() {
            let (body, force) = (&self.bodies[index], self.fields.force_on(index));
            if body.is_dynamic() {
                let change = (force - self.bodies.extras(body).field_force) * body.inertia.linear();
                self.wake_island(index);
                self.bodies.edit_extras(index, |extras| extras.field_force = force);
                if self.bodies[index].is_held() {
                    self.launcher().accelerate(index, change);
                    self.request_plan(index);
                } else {
                    self.restart(index, &self.bodies[index].state_at(self.time()));
                }
            }
        }
    }

    /// Ends all of a body's immersions. Those that still apply begin again when it is planned.
    pub(super) fn end_immersions(&mut self, body: u32) {
        while let pair @ Some(_) = self.fields.end_one(scene!(self), &mut self.log, body) {
            self.feel_fields(pair);
        }
    }
}
