//! Changing what a body is, and what it meets.

use crate::body::{Behaviour, Body, BodyId, BodyKind, Filter, Locks, MassDef, MaterialId, ShapeId, State};
use crate::error::{Error, Result};
use crate::math::Vec3;
use crate::world::World;

/// What a body's mass and size follow from.
struct Fitting {
    /// Its shape is the registered one.
    body: Body,
    scale: Option<Vec3>,
    given: MassDef,
    locks: Locks,
}

impl World {
    /// That of a body which has vanished can be read for as long as the reports of that call can.
    pub fn user_data(&self, id: BodyId) -> Result<u64> {
        match self.log.user_data_of_removed(id) {
            Some(user_data) => Ok(user_data),
            None => Ok(self.bodies[self.bodies.slots().check("body", id)?].user_data),
        }
    }

    pub fn set_user_data(&mut self, id: BodyId, user_data: u64) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        self.bodies.set_user_data(index, user_data);
        Ok(())
    }

    /// A disabled body stands still and meets nothing. It keeps its velocity for when it is enabled again.
    pub fn set_enabled(&mut self, id: BodyId, enabled: bool) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        if !enabled {
            self.take_out(index);
        } else if !self.bodies[index].enabled {
            self.check_crowding(&Body { enabled, ..self.bodies[index] }, index)?;
            self.bring_in(index);
        }
        Ok(())
    }

    pub fn set_filter(&mut self, id: BodyId, filter: Filter) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        if filter != self.bodies[index].filter {
            self.check_crowding(&Body { filter, ..self.bodies[index] }, index)?;
            self.change_relations(index, |world| world.bodies.set_filter(index, filter));
        }
        Ok(())
    }

    pub fn set_behaviour(&mut self, id: BodyId, behaviour: &Behaviour) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        self.check_behaviour(behaviour)?;
        let old = self.bodies.extras(&self.bodies[index]).behaviour;
        let set = |world: &mut Self| world.bodies.edit_extras(index, |extras| extras.behaviour = *behaviour);
        if (Behaviour { reports: old.reports, report_speed: old.report_speed, ..*behaviour }) == old {
            set(self);
        } else {
            self.change_relations(index, set);
        }
        Ok(())
    }

    /// Makes two bodies collide, or not, whatever their filters and joints say. `None` leaves it to those again.
    pub fn set_pair_collides(&mut self, a: BodyId, b: BodyId, collides: Option<bool>) -> Result<()> {
        let (a, b) = (self.bodies.slots().check("a", a)?, self.bodies.slots().check("b", b)?);
        if a == b {
            return Err(Error::invalid("a and b are the same body"));
        }
        if collides != self.bodies.exceptions().get(a, b) {
            self.bodies.set_exception(a, b, collides);
            self.review_pair(a, b);
        }
        Ok(())
    }

    /// Takes up a change in whether two bodies collide.
    pub(super) fn review_pair(&mut self, a: u32, b: u32) {
        self.wake_island(a);
        self.wake_island(b);
        for index in [a, b] {
            if self.bodies[index].is_held() {
                self.hold(index);
            }
        }
        self.solver.unlink(a, b);
        self.report_contacts();
        for (index, other) in [(a, b), (b, a)] {
            self.bodies.set_placed(index, true);
            let body = &self.bodies[index];
            if body.support().is_some_and(|support| support.is_on(other)) {
                let state = body.state_at(self.time());
                self.launcher().launch(index, &state, None);
            }
            self.schedule.void_events_with(index);
            self.request_plan(index);
        }
        self.check_overlaps(a);
    }

    /// Makes a change that leaves a body's motion alone but may alter how any other meets it.
    fn change_relations(&mut self, index: u32, change: impl FnOnce(&mut Self)) {
        let body = &self.bodies[index];
        if body.enabled && body.kind == BodyKind::Kinematic {
            // Its path is kept, with any target that it has.
            self.depart(index);
            change(self);
            self.arrive(index);
        } else {
            self.rebuild(index, |world, state| {
                change(world);
                state
            });
        }
    }

    pub fn set_shape(&mut self, id: BodyId, shape: ShapeId) -> Result<()> {
        let shape = self.bodies.shapes.slots.check("shape", shape)?;
        self.refit(id, |new| new.body.shape = shape)
    }

    /// Multiplies each coordinate of its shape. The mass properties that were not given follow it.
    pub fn set_scale(&mut self, id: BodyId, scale: Vec3) -> Result<()> {
        self.refit(id, |new| new.scale = Some(scale))
    }

    /// Unless the mass was given, it follows the new density.
    pub fn set_material(&mut self, id: BodyId, material: MaterialId) -> Result<()> {
        let material = self.bodies.materials.slots.check("material", material)?;
        self.refit(id, |new| new.body.material = material)
    }

    pub fn set_mass(&mut self, id: BodyId, mass: &MassDef) -> Result<()> {
        self.refit(id, |new| new.given = *mass)
    }

    /// Keeps a centre and an inertia that were given. `None` takes the mass from the density.
    pub fn set_mass_only(&mut self, id: BodyId, mass: Option<f64>) -> Result<()> {
        self.refit(id, |new| new.given.mass = mass)
    }

    pub fn set_locks(&mut self, id: BodyId, locks: Locks) -> Result<()> {
        self.refit(id, |new| new.locks = locks)
    }

    pub fn set_kind(&mut self, id: BodyId, kind: BodyKind) -> Result<()> {
        self.refit(id, |new| new.body.kind = kind)
    }

    /// Changes what a body's mass and size follow from. Its origin, and the motion of each of its points, stay.
    fn refit(&mut self, id: BodyId, change: impl FnOnce(&mut Fitting)) -> Result<()> {
        let (index, shapes) = (self.bodies.slots().check("body", id)?, &self.bodies.shapes);
        let old = &self.bodies[index];
        let mut new = Fitting {
            body: Body { shape: shapes.original(old.shape), ..*old },
            scale: shapes.scale(old.shape),
            given: self.bodies.given_mass(index),
            locks: self.own_locks(old),
        };
        change(&mut new);
        self.with_scales(|world| world.take_fitting(index, new))
    }

    fn take_fitting(&mut self, index: u32, Fitting { body: mut new, scale, given, locks }: Fitting) -> Result<()> {
        let (old, state) = (self.bodies[index], self.bodies[index].state_at(self.time()));
        new.shape = self.bodies.shapes.scaled(new.shape, scale, new.is_dynamic())?;
        self.fit(&mut new, &given, locks)?;
        let extras = self.bodies.extras(&old);
        self.check_forces(&new, &extras.forces)?;
        if extras.water.is_some() {
            self.check_vessel(&new)?;
        }
        let attraction = self.bodies.attraction(index);
        if new.radius == f64::INFINITY && (extras.field.is_some() || attraction.is_some()) {
            return Err(Error::invalid("shape is a plane, which cannot carry the body's field or attraction"));
        }
        Self::check_attraction(&new, "attraction", attraction.unwrap_or(0.0))?;
        if new.kind != old.kind {
            self.check_crowding(&new, index)?;
            self.take_out(index);
        }
        let centre = state.centre + state.rotation * (new.inertia.centre - old.inertia.centre);
        let moves = if new.kind == BodyKind::Static { Vec3::ZERO } else { Vec3::ONE };
        let velocity = state.velocity_at(centre) * new.inertia.locks.linear() * moves;
        let state = State { centre, velocity, spin: state.spin * new.inertia.locks.angular() * moves, ..state };
        self.rebuild(index, |world, _| {
            world.bodies.refit(index, &new);
            world.bodies.note_given_mass(index, &given);
            state
        });
        if new.kind != old.kind && old.enabled {
            self.bring_in(index);
        }
        Ok(())
    }
}
