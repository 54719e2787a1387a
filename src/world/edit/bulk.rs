//! Changing many bodies or joints at once: all of them, or none.
//!
//! Every change is checked before the first is made. Each then does what the calls for one body or joint would.

use super::crowding::Arrivals;
use crate::body::{Body, BodyId, Forces, JointId, Path, State};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_STEP};
use crate::math::{Pose, Quat, Vec3};
use crate::solver::Drive;
use crate::world::World;

/// What to do to one body, in this order. What is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyChange {
    pub position: Option<Vec3>,
    pub rotation: Option<Quat>,
    pub velocity: Option<Vec3>,
    pub spin: Option<Vec3>,
    pub force: Option<Vec3>,
    pub torque: Option<Vec3>,
    /// Through the centre of mass. One of zero does nothing, so any body takes it.
    pub impulse: Option<Vec3>,
    pub angular_impulse: Option<Vec3>,
}

/// What to change in the parts that a joint's drive has already.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DriveChange {
    pub motor_speed: Option<f64>,
    pub motor_max_force: Option<f64>,
    pub spring_rest: Option<f64>,
    pub steering_angle: Option<f64>,
    pub target_rotation: Option<Quat>,
    pub target_spin: Option<Vec3>,
}

impl BodyChange {
    #[inline(always)]
    fn pose(&self, body: &Body, now: f64) -> Option<Pose> {
        (self.position.is_some() || self.rotation.is_some()).then(|| {
            let state = body.state_at(now);
            let old = body.pose(state.centre, state.rotation);
            Pose { position: self.position.unwrap_or(old.position), rotation: self.rotation.unwrap_or(old.rotation) }
        })
    }

    #[inline(always)]
    fn forces(&self, old: impl FnOnce() -> Forces) -> Option<Forces> {
        let old = (self.force.is_some() || self.torque.is_some()).then(old)?;
        Some(Forces { force: self.force.unwrap_or(old.force), torque: self.torque.unwrap_or(old.torque), ..old })
    }

    #[inline(always)]
    fn impulses(&self) -> [Option<&Vec3>; 2] {
        [&self.impulse, &self.angular_impulse].map(|impulse| impulse.as_ref().filter(|&&it| it != Vec3::ZERO))
    }
}

impl DriveChange {
    fn applied_to(&self, mut drive: Drive) -> Result<Drive> {
        fn set<P, T>(part: &mut Option<P>, name: &str, value: Option<T>, put: impl FnOnce(&mut P, T)) -> Result<()> {
            let Some(value) = value else { return Ok(()) };
            let missing = || Error::invalid(format!("the joint has no {name} to change: give it one first"));
            part.as_mut().map(|part| put(part, value)).ok_or_else(missing)
        }
        if let (Some(_), Some(_)) = (self.motor_speed, self.motor_max_force) {
            drive.motor.get_or_insert_default();
        }
        set(&mut drive.motor, "motor", self.motor_speed, |motor, speed| motor.speed = speed)?;
        set(&mut drive.motor, "motor", self.motor_max_force, |motor, force| motor.max_force = force)?;
        set(&mut drive.spring, "spring", self.spring_rest, |spring, rest| spring.rest = rest)?;
        set(&mut drive.steering, "steering", self.steering_angle, |steering, angle| steering.angle = angle)?;
        set(&mut drive.target, "target", self.target_rotation, |target, rotation| target.rotation = rotation)?;
        set(&mut drive.target, "target", self.target_spin, |target, spin| target.spin = spin)?;
        Ok(drive)
    }
}

impl World {
    /// Checks the `change` for each of `bodies`, by its place among them. [`BodyId::NONE`] is passed over.
    ///
    /// With a `travel_time`, in s, each pose is a target for a kinematic body to reach by then.
    pub fn check_body_changes(
        &mut self,
        bodies: impl Iterator<Item = BodyId>,
        change: impl Fn(usize) -> BodyChange,
        travel_time: f64,
    ) -> Result<()> {
        error::non_negative("travel_time", travel_time, MAX_STEP)?;
        let mut arrivals = Arrivals::default();
        for (at, id) in bodies.enumerate().filter(|(_, id)| *id != BodyId::NONE) {
            self.check_change(id, &change(at), travel_time, &mut arrivals).map_err(error::at("bodies", at))?;
        }
        arrivals.check()
    }

    /// Makes changes that [`Self::check_body_changes`] has passed.
    pub fn change_bodies(
        &mut self,
        bodies: impl Iterator<Item = BodyId>,
        change: impl Fn(usize) -> BodyChange,
        travel_time: f64,
    ) {
        for (at, id) in bodies.enumerate().filter(|(_, id)| *id != BodyId::NONE) {
            // Only a body that is listed twice can now pass a limit. The rest of its change is then left out.
            _ = self.change_body(id, &change(at), travel_time);
        }
    }

    #[inline(always)]
    fn check_change(&mut self, id: BodyId, change: &BodyChange, travel: f64, arrivals: &mut Arrivals) -> Result<()> {
        let (index, now) = (self.bodies.slots().check("body", id)?, self.time());
        let mut rotation = None;
        match change.pose(&self.bodies[index], now) {
            Some(target) if travel > 0.0 => _ = self.heading_for(id, target, now + travel)?,
            Some(pose) => {
                let (_, state) = self.placed(id, pose)?;
                let body = Body { path: Path::still(now, &state), ..self.bodies[index] };
                self.check_crowding(&body, index)?;
                arrivals.add(&body);
                rotation = Some(state.rotation);
            }
            None if travel > 0.0 => {
                return Err(Error::invalid("a travel_time needs a position or a rotation to go to"));
            }
            None => {}
        }
        let body = &self.bodies[index];
        let [velocity, spin] = [&change.velocity, &change.spin].map(|it| it.as_ref().unwrap_or(&Vec3::ZERO));
        self.check_velocities(body, *velocity, *spin)?;
        if let Some(forces) = change.forces(|| self.bodies.extras(body).forces) {
            self.check_forces(body, &forces)?;
        }
        let [linear, angular] = change.impulses();
        if linear.is_some() || angular.is_some() {
            let (_, old) = self.find_dynamic(id)?;
            let (velocity, spin) = (change.velocity.unwrap_or(old.velocity), change.spin.unwrap_or(old.spin));
            let state = State { velocity, spin, rotation: rotation.unwrap_or(old.rotation), ..old };
            let linear = self.def.check_vector("impulse", *linear.unwrap_or(&Vec3::ZERO), MAX_MASS)?;
            let angular = self.def.check_axial("angular_impulse", *angular.unwrap_or(&Vec3::ZERO), MAX_MASS)?;
            self.pushed(index, state, linear, angular)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn change_body(&mut self, id: BodyId, change: &BodyChange, travel: f64) -> Result<()> {
        let (index, now) = (id.index(), self.time());
        match change.pose(&self.bodies[index], now) {
            Some(target) if travel > 0.0 => self.move_to(id, target, now + travel)?,
            Some(pose) => {
                let (_, state) = self.placed(id, pose)?;
                self.rebuild(index, |_, _| state);
            }
            None => {}
        }
        change.velocity.as_ref().map_or(Ok(()), |&velocity| self.set_velocity(id, velocity))?;
        change.spin.as_ref().map_or(Ok(()), |&spin| self.set_angular_velocity(id, spin))?;
        if let Some(forces) = change.forces(|| self.bodies.extras(&self.bodies[index]).forces) {
            self.set_forces(id, &forces)?;
        }
        let [linear, angular] = change.impulses();
        linear.map_or(Ok(()), |&impulse| self.apply_impulse(id, impulse, None))?;
        angular.map_or(Ok(()), |&impulse| self.apply_angular_impulse(id, impulse))
    }

    /// Checks the `change` for each of `joints`, by its place among them. [`JointId::NONE`] is passed over.
    pub fn check_drive_changes(
        &self,
        joints: impl Iterator<Item = JointId>,
        change: impl Fn(usize) -> DriveChange,
    ) -> Result<()> {
        joints.enumerate().filter(|(_, id)| *id != JointId::NONE).try_for_each(|(at, id)| {
            let check = || {
                let joint = &self.solver.joints().items[self.solver.joints().slots.check("joint", id)? as usize];
                change(at).applied_to(joint.drive)?.check(joint.kind)
            };
            check().map_err(error::at("joints", at))
        })
    }

    /// Makes changes that [`Self::check_drive_changes`] has passed.
    pub fn change_drives(&mut self, joints: impl Iterator<Item = JointId>, change: impl Fn(usize) -> DriveChange) {
        for (at, id) in joints.enumerate().filter(|(_, id)| *id != JointId::NONE) {
            // It fails only if the caller's numbers have changed meanwhile.
            _ = self.change_drive(id, &change(at));
        }
    }

    pub fn change_drive(&mut self, id: JointId, change: &DriveChange) -> Result<()> {
        let joint = self.solver.joints().slots.check("joint", id)?;
        self.set_drive(id, &change.applied_to(self.solver.joints().items[joint as usize].drive)?)
    }
}
