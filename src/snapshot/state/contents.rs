//! What is in a world. This much is hashed.

use super::body::BodyForm;
use super::forms::{FieldForm, MaterialForm, MixForm, ScheduledForm};
use super::geometry::Naming;
use super::joint::JointForm;
use super::table::Table;
use crate::body::Materials;
use crate::body::PairMap;
use crate::snapshot::mirror::{Mirror, V3};
use crate::solver::Joints;
use crate::world::{World, WorldDef};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub time: f64,
    pub gravity: V3,
    pub sleep: bool,
    pub planar: bool,
    pub tick_rate: f64,
    pub substeps: u32,
    /// For restitution, friction and resistance.
    pub mixes: [MixForm; 3],
    pub materials: Table<MaterialForm>,
    /// Two materials, the lower id first, and the one that the pair behaves as. Sorted.
    pub pair_materials: Vec<([u64; 2], u64)>,
    /// The number of each one's geometry.
    pub shapes: Table<u64>,
    pub bodies: Table<BodyForm>,
    pub joints: Table<JointForm>,
    /// Each after the body that carries it.
    pub fields: Table<(u64, FieldForm)>,
    /// Pairs of bodies that collide, or do not, whatever their filters say. Like the next, sorted with the lower first.
    pub exceptions: Vec<([u64; 2], bool)>,
    /// Pairs that overlap without colliding.
    pub overlaps: Vec<([u64; 2], ())>,
    /// The next one last.
    pub schedule: Vec<ScheduledForm>,
}

impl Contents {
    pub fn of(world: &World, name: &mut Naming) -> Self {
        let World { def, bodies, solver, fields, schedule, .. } = world;
        let (materials, shapes) = (&bodies.materials, &bodies.shapes);
        let WorldDef {
            gravity,
            sleep,
            planar,
            tick_rate,
            substeps,
            restitution_mix,
            friction_mix,
            resistance_mix,
            threads: _,
            simd: _,
        } = *def;
        let Materials { slots: material_slots, items: material_items, overrides, curves: _, rules: _ } = materials;
        let Joints { slots: joint_slots, items: joint_items, loads, graph: _ } = solver.joints();
        let material_id = |index: u32| material_slots.id(index).0;
        Self {
            time: world.time(),
            gravity: gravity.to_array(),
            sleep,
            planar,
            tick_rate,
            substeps,
            mixes: [restitution_mix, friction_mix, resistance_mix].map(|mix| Mirror::of(&mix)),
            materials: Table::of(material_slots, |index| Mirror::of(&material_items[index as usize])),
            pair_materials: overrides
                .iter()
                .map(|&(pair, third)| (pair.map(material_id), material_id(third)))
                .collect(),
            shapes: Table::of(&shapes.slots, |index| name(shapes.get(index))),
            bodies: Table::of(bodies.slots(), |index| BodyForm::of(world, index)),
            joints: Table::of(joint_slots, |index| JointForm::of(&joint_items[index as usize], &loads[index as usize])),
            fields: Table::of(fields.slots(), |index| {
                let (body, field) = fields.get(index);
                (bodies.id(body).0, Mirror::of(&field))
            }),
            exceptions: pairs(world, bodies.exceptions()).collect(),
            overlaps: pairs(world, bodies.overlaps()).collect(),
            schedule: Mirror::of(&schedule.impulses.latest_first()),
        }
    }
}

/// Each pair once, by its ids.
pub fn pairs<T: Copy>(world: &World, map: &PairMap<T>) -> impl Iterator<Item = ([u64; 2], T)> {
    map.pairs().map(|(pair, value)| (pair.map(|body| world.bodies.id(body).0), value))
}
