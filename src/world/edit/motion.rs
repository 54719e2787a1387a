//! Moving and pushing a body.

use crate::body::{Body, BodyId, BodyKind, Forces, Mode, Path, State};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_MASS, MAX_OBJECTS, MAX_RATE, MAX_SIZE};
use crate::math::{Pose, Quat, Vec3, turn_between};
use crate::schedule::Scheduled;
use crate::world::World;

impl World {
    /// A body's index and its state now.
    #[inline(always)]
    pub(super) fn find(&self, id: BodyId) -> Result<(u32, State)> {
        let index = self.bodies.slots().check("body", id)?;
        Ok((index, self.bodies[index].state_at(self.time())))
    }

    pub(super) fn find_dynamic(&self, id: BodyId) -> Result<(u32, State)> {
        let (index, state) = self.find(id)?;
        if !self.bodies[index].is_dynamic() {
            return Err(Error::invalid("body is not dynamic, so an impulse cannot move it"));
        }
        Ok((index, state))
    }

    /// Puts a body somewhere at once. It hits nothing on the way, and keeps its velocity.
    pub fn set_pose(&mut self, id: BodyId, pose: Pose) -> Result<()> {
        let (index, state) = self.placed(id, pose)?;
        self.check_crowding(&Body { path: Path::still(self.time(), &state), ..self.bodies[index] }, index)?;
        self.rebuild(index, |_, _| state);
        Ok(())
    }

    /// Checks a pose, and returns the body's index and the state that it would have there.
    pub(super) fn placed(&self, id: BodyId, pose: Pose) -> Result<(u32, State)> {
        let ((index, state), pose) = (self.find(id)?, self.check_pose(&pose)?);
        Ok((
            index,
            State { centre: pose.to_world(self.bodies[index].inertia.centre), rotation: pose.rotation, ..state },
        ))
    }

    pub fn set_position(&mut self, id: BodyId, position: Vec3) -> Result<()> {
        self.set_pose(id, Pose { position, ..self.pose(id)? })
    }

    pub fn set_rotation(&mut self, id: BodyId, rotation: Quat) -> Result<()> {
        self.set_pose(id, Pose { rotation, ..self.pose(id)? })
    }

    pub fn set_velocity(&mut self, id: BodyId, velocity: Vec3) -> Result<()> {
        let (index, state) = self.find(id)?;
        self.set_velocities(index, State { velocity, ..state })
    }

    pub fn set_angular_velocity(&mut self, id: BodyId, spin: Vec3) -> Result<()> {
        let (index, state) = self.find(id)?;
        self.set_velocities(index, State { spin, ..state })
    }

    #[inline(always)]
    pub(super) fn set_velocities(&mut self, index: u32, state: State) -> Result<()> {
        let (velocity, spin) = self.check_velocities(&self.bodies[index], state.velocity, state.spin)?;
        self.restart(index, &State { velocity, spin, ..state });
        self.fields.hasten(index, self.time());
        Ok(())
    }

    /// `point` is in the world. Without one the impulse acts through the centre of mass.
    pub fn apply_impulse(&mut self, id: BodyId, impulse: Vec3, point: Option<Vec3>) -> Result<()> {
        let (index, state) = self.struck(id, impulse, point)?;
        self.set_velocities(index, state)
    }

    /// Checks an impulse, and returns the body's index and the state that it would have.
    pub(crate) fn struck(&self, id: BodyId, impulse: Vec3, point: Option<Vec3>) -> Result<(u32, State)> {
        let (index, state) = self.find_dynamic(id)?;
        self.def.check_vector("impulse", impulse, MAX_MASS)?;
        let point = point.map(|point| self.def.check_vector("point", point, MAX_COORDINATE)).transpose()?;
        let offset = point.map_or(Vec3::ZERO, |point| point - state.centre);
        Ok((index, self.pushed(index, state, impulse, offset.cross(impulse))?))
    }

    pub fn apply_angular_impulse(&mut self, id: BodyId, impulse: Vec3) -> Result<()> {
        let (index, state) = self.find_dynamic(id)?;
        self.def.check_axial("impulse", impulse, MAX_MASS)?;
        self.set_velocities(index, self.pushed(index, state, Vec3::ZERO, impulse)?)
    }

    /// The state after an impulse and an angular one.
    pub(super) fn pushed(&self, index: u32, state: State, linear: Vec3, angular: Vec3) -> Result<State> {
        let inertia = &self.bodies[index].inertia;
        let velocity =
            error::vector("the velocity after the impulse", state.velocity + inertia.linear() * linear, MAX_RATE)?;
        let spin = state.spin + inertia.angular(state.rotation) * angular;
        Ok(State { velocity, spin: error::vector("the spin after the impulse", spin, MAX_RATE)?, ..state })
    }

    /// Orders an impulse for the world time `time`, at `offset` from the centre of mass along the world's axes.
    pub fn schedule_impulse(&mut self, id: BodyId, time: f64, impulse: Vec3, offset: Vec3) -> Result<()> {
        let (index, state) = self.find_dynamic(id)?;
        let time = self.check_future("time", time)?;
        self.def.check_vector("impulse", impulse, MAX_MASS)?;
        self.def.check_vector("offset", offset, MAX_SIZE)?;
        self.pushed(index, state, impulse, offset.cross(impulse))?;
        error::count("the number of scheduled impulses", self.schedule.impulses.count() + 1, MAX_OBJECTS)?;
        self.schedule.impulses.add(Scheduled { time, body: id, impulse, offset });
        Ok(())
    }

    /// Gives the earliest scheduled impulse, unless it would now take its body past the limits.
    pub(crate) fn apply_scheduled(&mut self) {
        let Some(Scheduled { body, impulse, offset, .. }) = self.schedule.impulses.take_earliest() else { return };
        let (index, state) = (body.index(), self.bodies[body.index()].state_at(self.time()));
        if let Ok(state) = self.pushed(index, state, impulse, offset.cross(impulse)) {
            self.restart(index, &state);
            self.fields.hasten(index, self.time());
        }
    }

    /// Checks a world time that must not be in the past, and returns it on the tick that it stands for.
    fn check_future(&self, name: &str, time: f64) -> Result<f64> {
        let (snapped, now) = (self.schedule.clock().snapped(error::bounded(name, time, MAX_COORDINATE)?), self.time());
        if time.max(snapped) < now {
            return Err(Error::invalid(format!("{name} is {time}, which is before the world's time of {now}")));
        }
        Ok(snapped.max(now))
    }

    /// Sends a kinematic body to `target` at a steady speed and spin. It stops there at the world time `arrival_time`.
    pub fn move_to(&mut self, id: BodyId, target: Pose, arrival_time: f64) -> Result<()> {
        let (path, arrival) = self.heading_for(id, target, arrival_time)?;
        let before = self.bodies[id.index()].path;
        self.launcher().set_path(id.index(), &path, arrival, Mode::Free);
        self.stir_riders(id.index(), &before);
        Ok(())
    }

    /// Checks a target, and returns the path that leads there and the time of its end.
    pub(super) fn heading_for(&self, id: BodyId, target: Pose, arrival_time: f64) -> Result<(Path, f64)> {
        let (index, state) = self.find(id)?;
        let (target, body) = (self.check_pose(&target)?, &self.bodies[index]);
        if body.kind != BodyKind::Kinematic || !body.enabled {
            return Err(Error::invalid("body must be kinematic and enabled to be sent to a target"));
        }
        let (arrival, now) = (self.check_future("arrival_time", arrival_time)?, self.time());
        if arrival == now {
            return Err(Error::invalid(format!("arrival_time must be after the world's time of {now}")));
        }
        let (shift, angle) = (target.position - state.centre, turn_between(state.rotation, target.rotation));
        let (velocity, spin) = self.check_velocities(body, shift / (arrival - now), angle / (arrival - now))?;
        Ok((Path::steady(now, &State { velocity, spin, ..state }), arrival))
    }

    pub fn forces(&self, id: BodyId) -> Result<Forces> {
        Ok(self.bodies.extras(&self.bodies[self.bodies.slots().check("body", id)?]).forces)
    }

    pub fn set_forces(&mut self, id: BodyId, forces: &Forces) -> Result<()> {
        let (index, state) = self.find(id)?;
        self.check_forces(&self.bodies[index], forces)?;
        if *forces != self.bodies.extras(&self.bodies[index]).forces {
            self.bodies.edit_extras(index, |extras| extras.forces = *forces);
            self.restart(index, &state);
        }
        Ok(())
    }

    /// Wakes a body's island, and starts its wait for sleep again.
    pub fn wake(&mut self, id: BodyId) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        self.wake_island(index);
        if self.bodies[index].is_held() {
            self.solver.keep_awake(index);
        }
        Ok(())
    }
}
