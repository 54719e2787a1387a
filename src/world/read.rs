//! Reading a world. A read changes nothing.

use super::{BodyInfo, BodyState, Event, Impact, Statistics, World, WorldDef};
use crate::body::{Body, BodyId, Locks, Mode};
use crate::error::Result;
use crate::math::{Pose, Vec3};

/// Bodies ahead of a bulk read that are being fetched. The processor's own guess stops at each page.
const READ_AHEAD: u32 = 32;

impl World {
    pub fn def(&self) -> &WorldDef {
        &self.def
    }

    /// In seconds since the world was made.
    #[inline]
    pub fn time(&self) -> f64 {
        self.schedule.clock().time
    }

    /// Those of the last call that advanced the world, in time order.
    pub fn impacts(&self) -> &[Impact] {
        self.log.impacts()
    }

    /// Those of the last call that advanced the world, and of the edits before it, in time order.
    pub fn events(&self) -> &[Event] {
        self.log.events()
    }

    pub fn contains(&self, id: BodyId) -> bool {
        self.bodies.slots().has(id)
    }

    pub fn body_count(&self) -> usize {
        self.bodies.slots().count()
    }

    /// Rising.
    pub fn body_ids(&self) -> impl Iterator<Item = BodyId> + '_ {
        self.bodies.slots().indices().map(|index| self.bodies.id(index))
    }

    #[inline]
    fn body(&self, id: BodyId) -> Result<&Body> {
        Ok(&self.bodies[self.bodies.slots().check("body", id)?])
    }

    pub fn state(&self, id: BodyId) -> Result<BodyState> {
        Ok(BodyState::of(self.body(id)?, self.time()))
    }

    #[inline]
    pub fn pose(&self, id: BodyId) -> Result<Pose> {
        Ok(self.scene().pose_of(self.body(id)?))
    }

    /// Visits the pose of every body, in the order of [`Self::body_ids`].
    #[inline]
    pub fn for_each_pose(&self, mut visit: impl FnMut(Pose)) {
        let (now, tracks) = (self.time(), self.bodies.tracks());
        for index in 0..self.bodies.all().len() as u32 {
            tracks.prefetch(index + READ_AHEAD);
            let mark = tracks.mark(index);
            if mark.is_upright() {
                visit(Pose::at(self.bodies.motion(index, now)[0]));
            } else if mark.is_used() {
                visit(self.scene().pose_of(&self.bodies[index]));
            }
        }
    }

    pub fn info(&self, id: BodyId) -> Result<BodyInfo> {
        Ok(self.info_of(self.body(id)?))
    }

    pub(crate) fn info_of(&self, body: &Body) -> BodyInfo {
        let extras = self.bodies.extras(body);
        BodyInfo {
            shape: self.bodies.shapes.slots.id(self.bodies.shapes.original(body.shape)),
            scale: self.bodies.shapes.scale(body.shape).unwrap_or(Vec3::ONE),
            material: self.bodies.materials.slots.id(body.material),
            kind: body.kind,
            mass: body.inertia.mass(),
            centre_of_mass: body.inertia.centre,
            inertia: body.inertia.tensor(),
            locks: self.own_locks(body),
            forces: extras.forces,
            filter: body.filter,
            behaviour: extras.behaviour,
            sensor: body.sensor,
            enabled: body.enabled,
            user_data: body.user_data,
        }
    }

    /// A body's locks without those that a planar world gives to all.
    pub(super) fn own_locks(&self, body: &Body) -> Locks {
        Locks(body.inertia.locks.0 & if self.def.planar { !Locks::PLANAR.0 } else { Locks::ALL.0 })
    }

    pub fn statistics(&self) -> Statistics {
        let mut all =
            Statistics { counters: self.log.counters, bodies: self.body_count() as u64, ..Statistics::default() };
        for body in self.bodies.all().iter().filter(|body| body.enabled && body.is_dynamic()) {
            *match body.mode {
                _ if body.resting => &mut all.resting,
                Mode::Supported(_) => &mut all.supported,
                Mode::Held(_) => &mut all.held,
                _ => &mut all.free,
            } += 1;
            let (state, mass) = (body.state_at(self.time()), body.inertia.mass());
            all.kinetic_energy += body.inertia.kinetic_energy(&state);
            all.potential_energy -= mass * self.bodies.steady_acceleration(body).dot(state.centre);
            all.momentum += state.velocity * mass;
            all.angular_momentum +=
                state.centre.cross(state.velocity * mass) + body.inertia.angular_momentum(state.rotation, state.spin);
        }
        all
    }
}

impl BodyState {
    /// A body at a world time that its path covers.
    pub(crate) fn of(body: &Body, time: f64) -> Self {
        let state = body.state_at(time);
        let Pose { position, rotation } = body.pose(state.centre, state.rotation);
        Self { position, rotation, velocity: state.velocity, angular_velocity: state.spin, resting: body.resting }
    }
}
