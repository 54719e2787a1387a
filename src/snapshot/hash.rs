//! Telling whether, and where, two worlds differ.

use super::state::{
    BodyExtras, BodyForm, Contents, CurvesForm, GeometryForm, JointExtras, ShapeExtras, VehicleForm, VisitForm,
};
use crate::body::BodyId;
use crate::shape::Shape;
use crate::world::World;
use postcard::ser_flavors::Flavor;
use serde::Serialize;
use std::sync::Arc;
use xxhash_rust::xxh3::Xxh3Default;

impl World {
    /// A hash of what a caller can observe: the time, the settings, and every material, shape, body, joint, field
    /// and vehicle with its id. Threads, SIMD, the lengths of past steps, reports and statistics have no part in it.
    pub fn state_hash(&self) -> u64 {
        let materials = &self.bodies.materials;
        let (contents, extras) = (Contents::of(self, &mut digest), JointExtras::all(self.solver.joints()));
        let whole = match VehicleForm::table(self) {
            vehicles if materials.has_curves() => hash(&(contents, extras, vehicles, CurvesForm::all(materials))),
            Some(vehicles) => hash(&(contents, extras, vehicles)),
            None if extras.is_empty() => hash(&contents),
            None => hash(&(contents, extras)),
        };
        let (bodies, visits) = (BodyExtras::all(self), VisitForm::all(self));
        if bodies.is_empty() && visits.is_empty() { whole } else { hash(&(whole, bodies, visits)) }
    }

    /// The body with the lowest id that only one of the worlds has, or whose state, settings or vehicle differ between
    /// them.
    pub fn first_difference(&self, other: &Self) -> Option<BodyId> {
        let differs = |id: &BodyId| {
            let vehicle = |world: &Self| world.vehicles.of_chassis(id.index()).map(|at| VehicleForm::of(world, at));
            !(self.contains(*id) && other.contains(*id))
                || vehicle(self) != vehicle(other)
                || BodyExtras::of(self, id.index()) != BodyExtras::of(other, id.index())
                || !self.bodies.visits_of(id.index()).eq(other.bodies.visits_of(id.index()))
                || BodyForm::of(self, id.index()) != BodyForm::of(other, id.index())
        };
        [self.body_ids().find(differs), other.body_ids().find(|&id| !self.contains(id))].into_iter().flatten().min()
    }
}

/// A shape's hash. It is kept with the shape, so that a large mesh is read only once.
fn digest(shape: &Arc<Shape>) -> u64 {
    *shape.digest.get_or_init(|| {
        let whole = match (GeometryForm::of(&shape.whole_def(), &mut digest), shape.smooth_angle()) {
            (form, 0.0) => hash(&form),
            smooth => hash(&smooth),
        };
        ShapeExtras::of(shape).map_or(whole, |extras| hash(&(whole, extras)))
    })
}

fn hash(value: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(value, Hasher(Xxh3Default::new())).expect("every form has a known length")
}

/// Takes a form's bytes, and reads −0 as 0. Processors differ on which of the two is the larger.
struct Hasher(Xxh3Default);

impl Flavor for Hasher {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    /// A double comes in one piece, and no integer is written with a zero in front of other bytes.
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(if bytes == (-0.0_f64).to_le_bytes() { &[0; size_of::<f64>()] } else { bytes });
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0.digest())
    }
}
