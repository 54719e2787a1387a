//! Building a world from its contents, through the checks that a caller's own input meets.

use super::contents::Contents;
use super::joint::JointExtras;
use super::{BodyExtras, State, geometry};
use crate::body::{BodyDef, Id, Material, MaterialId, Slots};
use crate::error::{self, Result};
use crate::limits::{MAX_OBJECTS, MAX_SNAPSHOT_TICKS};
use crate::math::Aabb;
use crate::memory;
use crate::schedule::Scheduled;
use crate::shape::Shape;
use crate::snapshot::mirror::{FINITE, Mirror};
use crate::snapshot::{about, require};
use crate::solver::joint::{Joint, Loads};
use crate::world::{World, WorldDef};
use std::sync::Arc;

/// How far from one a material's weights may sum, having been divided by their sum.
const ROUNDING: f64 = 8.0 * f64::EPSILON;

impl State {
    /// A world with all of the contents, in which every body is disabled as yet. `size` is the snapshot's, in bytes.
    pub fn build(&self, size: usize) -> Result<Box<World>> {
        let contents = &self.core.contents;
        let mut world = contents.empty_world()?;
        contents.add_materials(&mut world)?;
        super::CurvesForm::add_all(self.parts.curves()?, &mut world.bodies.materials)?;
        let geometries = geometry::build(&self.core.geometries, &self.parts, Vec::new(), contents.planar, size)?;
        memory::need("the snapshot's bodies", size, memory::LOADED_BYTE)?;
        contents.add_shapes(&mut world, &geometries)?;
        contents.add_bodies(&mut world, &self.parts.body_extras()?)?;
        let mut enabled = vec![false; world.bodies.all().len()];
        contents.bodies.indexed().for_each(|(index, form)| enabled[index as usize] = form.enabled);
        self.parts.visits()?.iter().try_for_each(|visit| visit.install(&mut world, &enabled))?;
        contents.add_joints(&mut world, &self.parts.joint_extras()?)?;
        contents.add_fields(&mut world)?;
        contents.add_pairs(&mut world)?;
        contents.add_schedule(&mut world)?;
        if let Some(vehicles) = self.parts.vehicles()? {
            super::vehicle::add_all(&vehicles, &enabled, &mut world)?;
        }
        Ok(world)
    }
}

impl Contents {
    /// It is boxed here, so that no copy lies on the stack while shapes are built.
    #[inline(never)]
    fn empty_world(&self) -> Result<Box<World>> {
        let mix = |at: usize| self.mixes[at].read("mixes", FINITE);
        let mut world = Box::new(World::new(&WorldDef {
            gravity: self.gravity.read("gravity", FINITE)?,
            sleep: self.sleep,
            planar: self.planar,
            tick_rate: self.tick_rate,
            substeps: self.substeps,
            restitution_mix: mix(0)?,
            friction_mix: mix(1)?,
            resistance_mix: mix(2)?,
            ..WorldDef::default()
        })?);
        world.schedule.move_to(error::non_negative("time", self.time, MAX_SNAPSHOT_TICKS / self.tick_rate)? + 0.0);
        Ok(world)
    }

    fn add_materials(&self, world: &mut World) -> Result<()> {
        let materials = &mut world.bodies.materials;
        require(self.materials.spare_ids.is_empty(), "a material has been removed, which cannot be done")?;
        materials.slots = self.materials.slots("materials")?;
        for (index, form) in self.materials.indexed() {
            let material = form.read("material", FINITE).and_then(check_material);
            materials.items.push(material.map_err(about("material", index))?);
        }
        for (pair, third) in read_pairs_or_twins(&materials.slots, &self.pair_materials)? {
            materials.overrides.push((pair, materials.slots.check("the material of a pair", Id(third))?));
        }
        Ok(())
    }

    fn add_shapes(&self, world: &mut World, geometries: &[Arc<Shape>]) -> Result<()> {
        let shapes = &mut world.bodies.shapes;
        shapes.slots = self.shapes.slots("shapes")?;
        shapes.items.resize(shapes.slots.generations.len(), None);
        shapes.users.resize(shapes.items.len(), 0);
        for &tag in geometries.iter().flat_map(|shape| shape.materials()) {
            world.bodies.materials.slots.check("a material of a shape", MaterialId::from_bits(tag))?;
        }
        for (index, &place) in self.shapes.indexed() {
            shapes.items[index as usize] = Some(geometry::pick(geometries, place).map_err(about("shape", index))?);
        }
        Ok(())
    }

    fn add_bodies(&self, world: &mut World, extras: &[(u32, BodyExtras)]) -> Result<()> {
        let slots = self.bodies.slots("bodies")?;
        let count = slots.generations.len();
        world.bodies.make_vacancies(&slots)?;
        for index in 0..count as u32 {
            world.schedule.open(index, count);
            world.broad.set(index, &Aabb::EMPTY, 0.0);
        }
        let mut extras = extras.iter().peekable();
        for (index, form) in self.bodies.indexed() {
            let own = extras.next_if(|(owner, _)| *owner == index).map_or_else(BodyExtras::default, |(_, own)| *own);
            let added =
                form.def().and_then(|def| world.add_body(&BodyDef { scale: own.scale(), ..def })).and_then(|_| {
                    own.install(world, index, form.enabled)?;
                    let Some(strength) = form.attraction else { return Ok(()) };
                    World::check_attraction(&world.bodies[index], "attraction", strength)?;
                    world.bodies.set_attraction(index, strength);
                    require(strength != 0.0, "its attraction is zero")
                });
            added.map_err(about("body", index))?;
        }
        require(extras.next().is_none(), "there are settings for a body that it does not have")
    }

    fn add_joints(&self, world: &mut World, extras: &[(u32, JointExtras)]) -> Result<()> {
        let joints = world.solver.joints_mut();
        joints.slots = self.joints.slots("joints")?;
        joints.items.resize(joints.slots.generations.len(), Joint::default());
        joints.loads.resize(joints.items.len(), Loads::default());
        let mut extras = extras.iter().peekable();
        for (index, form) in self.joints.indexed() {
            let own = extras.next_if(|(owner, _)| *owner == index).map_or_else(JointExtras::default, |(_, own)| *own);
            let (joint, loads, ends) = form.read(&own, &world.bodies).map_err(about("joint", index))?;

            joints.graph.insert(index, ends);
            let has_room = |end: &u32| world.bodies.get(*end).is_none_or(|body| body.joints < u16::MAX);
            require(ends.iter().all(has_room), "a body has too many joints")?;
            world.bodies.note_joint(ends, joint.collide, true);
            (joints.items[index as usize], joints.loads[index as usize]) = (joint, loads);
        }
        require(extras.next().is_none(), "there are settings for a joint that it does not have")
    }

    fn add_fields(&self, world: &mut World) -> Result<()> {
        world.fields.restore_slots(self.fields.slots("fields")?);
        for (index, (body, form)) in self.fields.indexed() {
            let checked =
                form.read("field", FINITE).and_then(|field| Ok((world.check_field(Id(*body), &field)?, field)));
            let (body, field) = checked.map_err(about("field", index))?;
            world.fields.set(&mut world.bodies, index, body, &field);
        }
        Ok(())
    }

    fn add_pairs(&self, world: &mut World) -> Result<()> {
        let slots = world.bodies.slots();
        world.bodies.restore_pairs(read_pairs(slots, &self.exceptions)?, read_pairs(slots, &self.overlaps)?);
        let mut disabled = self.bodies.indexed().filter(|(_, form)| !form.enabled);
        require(
            disabled.all(|(body, _)| world.bodies.overlaps().partners(body).next().is_none()),
            "a disabled body overlaps another",
        )
    }

    fn add_schedule(&self, world: &mut World) -> Result<()> {
        error::count("the number of scheduled impulses", self.schedule.len(), MAX_OBJECTS)?;
        let impulses: Vec<Scheduled> = self.schedule.read("a scheduled impulse", FINITE)?;
        let mut earliest = world.time();
        for &Scheduled { time, body, impulse, offset } in impulses.iter().rev() {
            require(time >= std::mem::replace(&mut earliest, time), "the scheduled impulses are out of order")?;
            world.bodies.slots().check("the body of a scheduled impulse", body)?;
            world.def.check_vector("impulse", impulse, FINITE)?;
            world.def.check_vector("offset", offset, FINITE)?;
        }
        impulses.into_iter().rev().for_each(|impulse| world.schedule.impulses.add(impulse));
        Ok(())
    }
}

/// Keeps the stored bits, which dividing by the sum again could change.
fn check_material(material: Material) -> Result<Material> {
    material.normalised()?;
    let sum = material.elastic + material.inelastic + material.heat;
    require((sum - 1.0).abs() <= ROUNDING && material.elastic <= 1.0, "its weights do not sum to one")?;
    Ok(material)
}

/// The indices of pairs of different objects.
pub fn read_pairs<T: Copy, const KIND: u8>(slots: &Slots<KIND>, pairs: &[([u64; 2], T)]) -> Result<Vec<([u32; 2], T)>> {
    require(pairs.iter().all(|([a, b], _)| a != b), "a body is paired with itself")?;
    read_pairs_or_twins(slots, pairs)
}

fn read_pairs_or_twins<T: Copy, const KIND: u8>(
    slots: &Slots<KIND>,
    pairs: &[([u64; 2], T)],
) -> Result<Vec<([u32; 2], T)>> {
    let is_sorted = pairs.is_sorted_by(|a, b| a.0 < b.0) && pairs.iter().all(|([a, b], _)| a <= b);
    require(is_sorted, "a list of pairs is out of order")?;
    let index = |id| slots.check("one of a pair", Id(id));
    pairs.iter().map(|&([a, b], value)| Ok(([index(a)?, index(b)?], value))).collect()
}
