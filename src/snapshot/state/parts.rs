//! The optional parts of the state, by which the format grows without a new version.
//!
//! A part is written only when it has something to say, so a missing one stands for the defaults. Its form never
//! changes once it is released: more goes in a new part. A reader skips a part that it does not know, unless that is
//! needed.

use super::body_extras::{BodyExtras, VisitForm};
use super::curves::CurvesForm;
use super::forms::ImpactForm;
use super::joint::JointExtras;
use super::shape_extras::ShapeExtras;
use super::table::Table;
use super::vehicle::VehicleForm;
use crate::error::Result;
use crate::report::Impact;
use crate::shape::Shape;
use crate::snapshot::envelope::{Kind, SNAPSHOT};
use crate::snapshot::mirror::{FINITE, Mirror};
use crate::world::World;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::sync::Arc;

/// The impacts that lie ahead within the solver's present steps, latest first.
const IMPACTS_AHEAD: u32 = 1;
/// The settings of joints that the core has no place for, by rising index.
const JOINT_EXTRAS: u32 = 3;
/// The table of vehicles, as a list of one.
const VEHICLES: u32 = 6;
/// The curves of materials, by rising index.
const CURVES: u32 = 7;
/// The places of the geometries that are smooth, rising, each with its angle.
const SMOOTH_ANGLES: u32 = 8;
/// The places of the geometries that have settings which the core has no place for, rising, each with those.
const SHAPE_EXTRAS: u32 = 9;
/// Likewise for bodies, by rising index.
const BODY_EXTRAS: u32 = 10;
/// The bodies that are in parts that sense.
const VISITS: u32 = 11;
/// The parts that the pending events name, and then those of the impacts ahead.
const REPORTED_PARTS: u32 = 12;
const KNOWN_TAGS: [u32; 9] =
    [IMPACTS_AHEAD, JOINT_EXTRAS, VEHICLES, CURVES, SMOOTH_ANGLES, SHAPE_EXTRAS, BODY_EXTRAS, VISITS, REPORTED_PARTS];

#[derive(Serialize, Deserialize)]
struct Part {
    tag: u32,
    /// The world would be another without it, so a release that does not know the tag must refuse the snapshot.
    needed: bool,
    bytes: Vec<u8>,
}

/// By rising tag.
#[derive(Default, Serialize, Deserialize)]
pub struct Parts(Vec<Part>);

impl Parts {
    pub fn of(world: &World, shapes: &[Arc<Shape>]) -> Self {
        let mut parts = Self::default();
        parts.add_list::<ImpactForm>(IMPACTS_AHEAD, false, Mirror::of(world.log.unreported().1));
        parts.add_list(JOINT_EXTRAS, true, JointExtras::all(world.solver.joints()));
        parts.add_list(VEHICLES, true, VehicleForm::table(world).into_iter().collect());
        parts.add_list(CURVES, true, CurvesForm::all(&world.bodies.materials));
        parts.add_shapes(shapes);
        parts.add_list(BODY_EXTRAS, true, BodyExtras::all(world));
        parts.add_list(VISITS, true, VisitForm::all(world));
        let (events, impacts) = world.log.unreported();
        let named: Vec<_> = events.iter().map(|event| event.parts).chain(impacts.iter().map(|hit| hit.parts)).collect();
        if named.iter().any(|&own| own != [0; 2]) {
            parts.add_list(REPORTED_PARTS, false, named);
        }
        parts
    }

    /// Adds the parts that tell of the geometries, which are by place.
    pub fn add_shapes(&mut self, shapes: &[Arc<Shape>]) {
        let angles = (0_u64..).zip(shapes.iter().map(|shape| shape.smooth_angle()));
        self.add_list(SMOOTH_ANGLES, true, angles.filter(|&(_, angle)| angle > 0.0).collect());
        let extras = (0_u64..).zip(shapes).filter_map(|(place, shape)| Some((place, ShapeExtras::of(shape)?)));
        self.add_list(SHAPE_EXTRAS, true, extras.collect());
    }

    fn add_list<Form: Serialize>(&mut self, tag: u32, needed: bool, list: Vec<Form>) {
        if !list.is_empty() {
            self.0.push(Part {
                tag,
                needed,
                bytes: postcard::to_stdvec(&list).expect("every form has a known length"),
            });
        }
    }

    fn list<Form: DeserializeOwned>(&self, tag: u32) -> Result<Vec<Form>> {
        self.0.iter().find(|part| part.tag == tag).map_or(Ok(Vec::new()), |part| SNAPSHOT.decode("state", &part.bytes))
    }

    pub fn check(&self, kind: &Kind) -> Result<()> {
        let fault = match self.0.iter().find(|part| part.needed && !KNOWN_TAGS.contains(&part.tag)) {
            Some(Part { tag, .. }) => format!("from a newer release: it needs a part with the unknown tag {tag}"),
            None if self.0.is_sorted_by(|a, b| a.tag < b.tag) => return Ok(()),
            None => "corrupt: its parts are out of order".into(),
        };
        Err(kind.bad(fault))
    }

    pub fn joint_extras(&self) -> Result<Vec<(u32, JointExtras)>> {
        self.list(JOINT_EXTRAS)
    }

    pub fn vehicles(&self) -> Result<Option<Table<VehicleForm>>> {
        let mut tables = self.list(VEHICLES)?;
        crate::snapshot::require(tables.len() <= 1, "it has two tables of vehicles")?;
        Ok(tables.pop())
    }

    pub fn curves(&self) -> Result<Vec<CurvesForm>> {
        self.list(CURVES)
    }

    pub fn smooth_angles(&self) -> Result<Vec<(u64, f64)>> {
        self.list(SMOOTH_ANGLES)
    }

    pub fn shape_extras(&self) -> Result<Vec<(u64, ShapeExtras)>> {
        self.list(SHAPE_EXTRAS)
    }

    pub fn body_extras(&self) -> Result<Vec<(u32, BodyExtras)>> {
        self.list(BODY_EXTRAS)
    }

    pub fn visits(&self) -> Result<Vec<VisitForm>> {
        self.list(VISITS)
    }

    pub fn reported_parts(&self) -> Result<Vec<[u32; 2]>> {
        self.list(REPORTED_PARTS)
    }

    pub fn impacts_ahead(&self) -> Result<Vec<Impact>> {
        self.list::<ImpactForm>(IMPACTS_AHEAD)?.read("an impact", FINITE)
    }
}
