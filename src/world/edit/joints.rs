//! Adding, changing and removing joints.

use crate::body::JointId;
use crate::error::{self, Result};
use crate::solver::{Drive, JointDef, JointState};
use crate::world::World;

impl World {
    pub fn add_joint(&mut self, def: &JointDef) -> Result<JointId> {
        for id in [def.a, def.b].into_iter().filter(|&id| self.contains(id)) {
            let joints = usize::from(self.bodies[id.index()].joints);
            error::count("the number of joints on one body", joints + 1, u16::MAX.into())?;
        }
        let id = self.solver.joints.add(def, &self.bodies, self.clock.time, self.def.planar)?;
        let ends = self.solver.joints.ends(id.index());
        for body in ends.into_iter().flatten() {
            self.bodies[body].joints += 1;
        }
        self.stir_ends(ends);
        if let [Some(a), Some(b)] = ends {
            self.review_pair(a, b);
        }
        Ok(id)
    }

    pub fn remove_joint(&mut self, id: JointId) -> Result<()> {
        let joint = self.solver.joints.slots.check("joint", id)?;
        self.unjoin(joint);
        Ok(())
    }

    pub(in crate::world) fn unjoin(&mut self, joint: u32) {
        let ends = self.solver.joints.ends(joint);
        self.stir_ends(ends);
        self.solver.joints.remove(joint);
        for body in ends.into_iter().flatten() {
            self.bodies[body].joints -= 1;
        }
        if let [Some(a), Some(b)] = ends {
            self.review_pair(a, b);
        }
    }

    pub fn joint(&self, id: JointId) -> Result<JointState> {
        let joint = self.solver.joints.slots.check("joint", id)?;
        Ok(self.solver.joints.state(joint, &self.bodies, self.clock.time))
    }

    /// Replaces a joint's limits, motor, spring and breaking point.
    pub fn set_drive(&mut self, id: JointId, drive: &Drive) -> Result<()> {
        let joint = self.solver.joints.slots.check("joint", id)?;
        let is_same = self.joint(id)?.drive == *drive;
        self.solver.joints.set_drive(joint, drive)?;
        if !is_same {
            self.stir_ends(self.solver.joints.ends(joint));
        }
        Ok(())
    }

    /// Makes a joint's dynamic bodies held and awake.
    fn stir_ends(&mut self, ends: [Option<u32>; 2]) {
        for body in ends.into_iter().flatten() {
            let was_held = self.bodies[body].is_held();
            self.hold(body, true);
            if self.bodies[body].is_held() {
                self.solver.keep_awake(body);
                if !was_held {
                    self.request_plan(body);
                }
            }
        }
    }
}
