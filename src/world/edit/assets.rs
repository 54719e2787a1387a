//! Materials, shapes and the settings of the whole world.

use crate::body::{Curves, Material, MaterialId, ShapeId};
use crate::error::{self, Error, Result};
use crate::limits::MAX_RATE;
use crate::math::Vec3;
use crate::shape::{Shape, ShapeDef};
use crate::workers::Workers;
use crate::world::{Crew, World, WorldDef};
use std::sync::Arc;

impl World {
    pub fn set_gravity(&mut self, gravity: Vec3) -> Result<()> {
        WorldDef { gravity, ..self.def }.check()?;
        if gravity != self.def.gravity {
            let scales = self
                .bodies
                .slots()
                .indices()
                .map(|index| self.bodies.extras(&self.bodies[index]).forces.gravity_scale.abs());
            error::vector(
                "the acceleration from a body's gravity_scale",
                gravity * scales.fold(0.0, f64::max),
                MAX_RATE,
            )?;
            self.def.gravity = gravity;
            self.bodies.set_gravity(gravity);
            self.restart_all();
        }
        Ok(())
    }

    pub fn set_threads(&mut self, threads: u32) -> Result<()> {
        WorldDef { threads, ..self.def }.check()?;
        if threads != self.def.threads {
            (self.def.threads, self.crew) = (threads, Crew(Workers::new(threads)));
        }
        Ok(())
    }

    pub fn add_material(&mut self, material: &Material) -> Result<MaterialId> {
        self.add_varying_material(material, &Curves::default())
    }

    /// One whose `curves` take the place of its restitution or friction.
    pub fn add_varying_material(&mut self, material: &Material, curves: &Curves) -> Result<MaterialId> {
        self.bodies.materials.add(material, curves)
    }

    pub fn material_curves(&self, id: MaterialId) -> Result<Option<&Curves>> {
        Ok(self.bodies.materials.curves_of(self.bodies.materials.slots.check("material", id)?))
    }

    /// With its weights normalised.
    pub fn material(&self, id: MaterialId) -> Result<Material> {
        Ok(self.bodies.materials.items[self.bodies.materials.slots.check("material", id)? as usize])
    }

    /// Makes the pair behave as `material`, unmixed, or mix again if there is none.
    pub fn set_pair_material(&mut self, a: MaterialId, b: MaterialId, material: Option<MaterialId>) -> Result<()> {
        let slots = &self.bodies.materials.slots;
        let (a, b) = (slots.check("a", a)?, slots.check("b", b)?);
        let material = material.map(|material| slots.check("material", material)).transpose()?;
        self.bodies.materials.set_pair(a, b, material);
        for index in 0..self.bodies.all().len() as u32 {
            let body = &self.bodies[index];
            let has_parts = || !self.bodies.shape_of(body).materials().is_empty();
            if body.enabled && body.is_dynamic() && ([a, b].contains(&body.material) || has_parts()) {
                self.renew_contacts(index);
            }
        }
        Ok(())
    }

    pub fn add_shape(&mut self, def: &ShapeDef) -> Result<ShapeId> {
        self.add_built_shape(Arc::new(Shape::new(def, self.def.planar)?))
    }

    /// Shares a shape that was built elsewhere. The time that it takes does not depend on the shape's size.
    pub fn add_built_shape(&mut self, shape: Arc<Shape>) -> Result<ShapeId> {
        self.bodies.shapes.slots.check_room(1)?;
        shape.check_dimensions(self.def.planar)?;
        for &tag in shape.materials() {
            self.bodies.materials.slots.check("a material of the shape", MaterialId::from_bits(tag))?;
        }
        let id = self.bodies.shapes.slots.insert(&mut self.bodies.shapes.items, Some(shape));
        self.bodies.shapes.users.resize(self.bodies.shapes.items.len(), 0);
        Ok(id)
    }

    pub fn shape(&self, id: ShapeId) -> Result<&Arc<Shape>> {
        Ok(self.bodies.shapes.get(self.bodies.shapes.slots.check("shape", id)?))
    }

    /// Frees a shape that no body has.
    pub fn remove_shape(&mut self, id: ShapeId) -> Result<()> {
        let index = self.unused_shape(id)?;
        self.bodies.shapes.items[index as usize] = None;
        self.bodies.shapes.slots.release(index);
        Ok(())
    }

    /// Makes smooth the creases of up to `angle` radians in a mesh, a height field or a chain that no body has yet.
    pub fn set_smooth_angle(&mut self, id: ShapeId, angle: f64) -> Result<()> {
        let index = self.unused_shape(id)?;
        self.bodies.shapes.items[index as usize] = Some(Arc::new(self.bodies.shapes.get(index).smoothed(angle)?));
        Ok(())
    }

    /// Makes such a surface stop only what is in front of it, or stop everything.
    pub fn set_one_sided(&mut self, id: ShapeId, one_sided: bool) -> Result<()> {
        let index = self.unused_shape(id)?;
        self.bodies.shapes.items[index as usize] = Some(Arc::new(self.bodies.shapes.get(index).sided(one_sided)?));
        Ok(())
    }

    fn unused_shape(&self, id: ShapeId) -> Result<u32> {
        let index = self.bodies.shapes.slots.check("shape", id)?;
        match self.bodies.shapes.users[index as usize] {
            0 => Ok(index),
            users => Err(Error::invalid(format!("shape is still in use, by {users} of the world's bodies"))),
        }
    }
}
