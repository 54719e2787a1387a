//! Adding and removing bodies.

use super::crowding::Arrivals;
use crate::body::{Behaviour, Body, BodyDef, BodyId, BodyKind, Path, State};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_RATE};
use crate::math::{Pose, Vec3};
use crate::memory;
use crate::world::World;

/// How far a planar body's rotation may be from one about z, in its x and y components. It may have come from floats.
const TILT: f64 = 1e-6;

impl World {
    pub fn add_body(&mut self, def: &BodyDef) -> Result<BodyId> {
        self.with_scales(|world| world.add_one(def))
    }

    /// Adds all of the bodies, or none.
    pub fn add_bodies(&mut self, defs: &[BodyDef]) -> Result<Vec<BodyId>> {
        self.with_scales(|world| world.add_all(defs))
    }

    /// Makes an `edit` that may scale shapes, and then frees the copies that it has left without a body.
    pub(super) fn with_scales<T>(&mut self, edit: impl FnOnce(&mut Self) -> T) -> T {
        let result = edit(self);
        self.bodies.shapes.prune();
        result
    }

    fn add_one(&mut self, def: &BodyDef) -> Result<BodyId> {
        self.bodies.slots().check_room(1)?;
        let body = self.make_body(def)?;
        self.check_crowding(&body, Body::NONE)?;
        let id = self.insert(body, def);
        self.start_attracting(&[id], std::slice::from_ref(def));
        Ok(id)
    }

    fn add_all(&mut self, defs: &[BodyDef]) -> Result<Vec<BodyId>> {
        self.bodies.slots().check_room(defs.len())?;
        // The lists that grow are copied as they do.
        let moved = if self.bodies.has_spare_room(defs.len()) { 0 } else { self.bodies.all().len() };
        memory::need("adding the bodies", defs.len() + moved, memory::ADDED_BODY)?;
        let mut arrivals = Arrivals::default();
        for (at, def) in defs.iter().enumerate() {
            let checked = self.make_body(def).and_then(|body| {
                arrivals.add(&body);
                self.check_crowding(&body, Body::NONE)
            });
            checked.map_err(|error| Error::new(error.kind, format!("body {at}: {}", error.message)))?;
        }
        arrivals.check()?;
        self.bodies.reserve(defs.len());
        let added = defs.iter().map(|def| self.make_body(def).map(|body| self.insert(body, def)));
        let ids = added.collect::<Result<Vec<_>>>()?;
        self.start_attracting(&ids, defs);
        Ok(ids)
    }

    pub(crate) fn check_pose(&self, pose: &Pose) -> Result<Pose> {
        let position = self.def.check_vector("position", pose.position, MAX_COORDINATE)?;
        let mut rotation = error::rotation("rotation", pose.rotation)?;
        if self.def.planar {
            if rotation.x.abs().max(rotation.y.abs()) > TILT {
                return Err(Error::invalid("rotation is not about z, but the world is planar"));
            }
            (rotation.x, rotation.y) = (0.0, 0.0);
        }
        Ok(Pose { position, rotation })
    }

    /// Checks velocities for `body`, and returns them without what its locks forbid.
    #[inline(always)]
    pub(super) fn check_velocities(&self, body: &Body, velocity: Vec3, spin: Vec3) -> Result<(Vec3, Vec3)> {
        self.def.check_vector("velocity", velocity, MAX_RATE)?;
        self.def.check_axial("angular_velocity", spin, MAX_RATE)?;
        if body.kind == BodyKind::Static && (velocity != Vec3::ZERO || spin != Vec3::ZERO) {
            return Err(Error::invalid("a static body cannot have a velocity or spin; make it kinematic"));
        }
        Ok((velocity * body.inertia.locks.linear(), spin * body.inertia.locks.angular()))
    }

    pub(super) fn check_behaviour(&self, behaviour: &Behaviour) -> Result<()> {
        behaviour.check()?;
        self.def.check_vector("one_way", behaviour.one_way, MAX_RATE)?;
        self.def.check_vector("surface_velocity", behaviour.surface_velocity, MAX_RATE).map(drop)
    }

    /// The body that a definition describes, not yet enabled.
    fn make_body(&mut self, def: &BodyDef) -> Result<Body> {
        let shape = self.bodies.shapes.slots.check("shape", def.shape)?;
        let mut body = Body {
            shape: self.bodies.shapes.scaled(shape, def.scale, def.kind == BodyKind::Dynamic)?,
            material: self.bodies.materials.slots.check("material", def.material)?,
            filter: def.filter,
            kind: def.kind,
            sensor: def.sensor,
            enabled: !def.disabled,
            user_data: def.user_data,
            ..Body::vacant()
        };
        let pose = self.check_pose(&Pose { position: def.position, rotation: def.rotation })?;
        self.fit(&mut body, &def.mass, def.locks)?;
        let (velocity, spin) = self.check_velocities(&body, def.velocity, def.angular_velocity)?;
        self.check_forces(&body, &def.forces)?;
        self.check_behaviour(&def.behaviour)?;
        Self::check_attraction(&body, "attraction", def.attraction)?;
        let state = State { centre: pose.to_world(body.inertia.centre), rotation: pose.rotation, velocity, spin };
        body.path = Path::steady(self.time(), &state);
        Ok(body)
    }

    fn insert(&mut self, body: Body, def: &BodyDef) -> BodyId {
        let id = self.bodies.insert(body);
        let (index, state) = (id.index(), body.path.state_at(self.time()));
        self.bodies.note_given_mass(index, &def.mass);
        if (def.forces, def.behaviour) != Default::default() {
            self.bodies.edit_extras(index, |extras| (extras.forces, extras.behaviour) = (def.forces, def.behaviour));
        }
        self.schedule.open(index, self.bodies.all().len());
        self.broad.admit(index);
        self.launcher().park(index, &state);
        if body.enabled {
            self.bring_in(index);
        }
        id
    }

    /// Removes a body with its joints, its field, and the vehicle whose chassis it is.
    pub fn remove_body(&mut self, id: BodyId) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        self.remove(index);
        Ok(())
    }

    pub(crate) fn remove(&mut self, index: u32) {
        self.take_out(index);
        while let Some((joint, _)) = { self.solver.joints().around(index).next() } {
            self.unjoin(joint);
        }
        self.vehicles.of_chassis(index).inspect(|&vehicle| self.vehicles.remove(vehicle));
        self.fields.remove(&mut self.bodies, index);
        while let Some((other, _)) = { self.bodies.exceptions().partners(index).next() } {
            self.bodies.set_exception(index, other, None);
        }
        if self.bodies.set_attraction(index, 0.0) {
            self.restart_all();
        }
        let id = self.bodies.id(index);
        self.log.note_removed(id, self.bodies[index].user_data);
        self.schedule.impulses.cancel(index);
        self.bodies.remove(index);
    }
}
