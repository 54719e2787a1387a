//! Adding, changing and removing joints.

use crate::body::{Body, JointId};
use crate::error::Result;
use crate::solver::{Axis, Drive, JointDef, JointState};
use crate::world::World;

impl World {
    pub fn add_joint(&mut self, def: &JointDef) -> Result<JointId> {
        let id = self.solver.joints_mut().add(def, &self.bodies, self.schedule.clock().time, self.def.planar)?;
        self.note_joint(self.solver.joints().ends(id.index()), def.collide, true);
        Ok(id)
    }

    pub fn remove_joint(&mut self, id: JointId) -> Result<()> {
        self.unjoin(self.solver.joints().slots.check("joint", id)?);
        Ok(())
    }

    pub(crate) fn unjoin(&mut self, joint: u32) {
        let (ends, collide) = (self.solver.joints().ends(joint), self.solver.joints().items[joint as usize].collide);
        self.solver.joints_mut().remove(joint);
        self.note_joint(ends, collide, false);
    }

    pub fn has_joint(&self, id: JointId) -> bool {
        self.solver.joints().slots.has(id)
    }

    pub fn joint(&self, id: JointId) -> Result<JointState> {
        let joint = self.solver.joints().slots.check("joint", id)?;
        Ok(self.solver.joints().state(joint, &self.bodies, self.time()))
    }

    /// Replaces all that acts on a joint, and its breaking point.
    pub fn set_drive(&mut self, id: JointId, drive: &Drive) -> Result<()> {
        let joint = self.solver.joints().slots.check("joint", id)?;
        if self.solver.joints_mut().set_drive(joint, drive)? {
            self.hold_ends(self.solver.joints().ends(joint));
        }
        Ok(())
    }

    /// What acts on one of the [`AXES`](crate::solver::joint::AXES) of a six-axis joint.
    pub fn joint_axis(&self, id: JointId, at: usize) -> Result<Axis> {
        self.solver.joints().axis(self.solver.joints().slots.check("joint", id)?, at)
    }

    pub fn set_joint_axis(&mut self, id: JointId, at: usize, axis: &Axis) -> Result<()> {
        let joint = self.solver.joints().slots.check("joint", id)?;
        if self.solver.joints_mut().set_axis(joint, at, axis)? {
            self.hold_ends(self.solver.joints().ends(joint));
        }
        Ok(())
    }

    /// Takes up a joint that has been `made`, or else removed.
    fn note_joint(&mut self, ends: [u32; 2], collide: bool, made: bool) {
        self.bodies.note_joint(ends, collide, made);
        self.hold_ends(ends);
        if !ends.contains(&Body::NONE) {
            self.review_pair(ends[0], ends[1]);
        }
    }

    fn hold_ends(&mut self, ends: [u32; 2]) {
        ends.into_iter().filter(|&body| body != Body::NONE).for_each(|body| self.hold(body));
    }
}
