//! One body as a caller sees it.

use super::forms::{BehaviourForm, BodyKindForm, FilterForm, ForcesForm, MassForm, PoseForm};
use crate::body::{Behaviour, BodyDef, BodyKind, Forces, Id, MassDef};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MAX_MASS, MAX_RATE, MIN_MASS};
use crate::math::Pose;
use crate::snapshot::mirror::{FINITE, Mirror, V3};
use crate::world::{BodyInfo, BodyState, World};
use serde::{Deserialize, Serialize};

/// The engine keeps a mass as its inverse, so one that was given at a limit may come back past it by this share.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct BodyForm {
    shape: u64,
    material: u64,
    kind: BodyKindForm,
    pose: PoseForm,
    velocity: V3,
    angular_velocity: V3,
    pub resting: bool,
    /// The world time at which a kinematic body reaches its target and stops.
    pub arrival: Option<f64>,
    /// The parts that the caller gave.
    mass: MassForm,
    locks: u8,
    filter: FilterForm,
    /// `None` for the defaults, as is the next.
    forces: Option<ForcesForm>,
    behaviour: Option<BehaviourForm>,
    pub attraction: Option<f64>,
    sensor: bool,
    pub enabled: bool,
    user_data: u64,
}

impl BodyForm {
    pub fn of(world: &World, index: u32) -> Self {
        let body = &world.bodies[index];
        let BodyState { position, rotation, velocity, angular_velocity, resting } = BodyState::of(body, world.time());
        let BodyInfo {
            shape,
            material,
            kind,
            locks,
            forces,
            filter,
            behaviour,
            sensor,
            enabled,
            user_data,
            mass: _,
            centre_of_mass: _,
            inertia: _,
            // A tagged part has it.
            scale: _,
        } = world.info_of(body);
        Self {
            shape: shape.0,
            material: material.0,
            kind: Mirror::of(&kind),
            pose: Mirror::of(&Pose { position, rotation }),
            velocity: velocity.to_array(),
            angular_velocity: angular_velocity.to_array(),
            resting,
            arrival: (kind == BodyKind::Kinematic && body.until.is_finite()).then_some(body.until),
            mass: Mirror::of(&world.bodies.given_mass(index)),
            locks: locks.0,
            filter: Mirror::of(&filter),
            forces: (forces != Forces::default()).then(|| Mirror::of(&forces)),
            behaviour: (behaviour != Behaviour::default()).then(|| Mirror::of(&behaviour)),
            attraction: world.bodies.attraction(index),
            sensor,
            enabled,
            user_data,
        }
    }

    /// Checks that it has not moved past what a caller may set.
    pub fn check_motion(&self) -> Result<()> {
        error::vector("position", self.pose.position.into(), MAX_COORDINATE)?;
        error::vector("velocity", self.velocity.into(), MAX_RATE)?;
        error::vector("angular_velocity", self.angular_velocity.into(), MAX_RATE).map(drop)
    }

    /// The definition of a disabled body like this one. Adding it checks it.
    pub fn def(&self) -> Result<BodyDef> {
        let Pose { position, rotation } = self.pose.read("pose", FINITE)?;
        let given: MassDef = self.mass.read("mass", FINITE)?;
        let mended =
            |mass: f64| Some(mass.clamp(MIN_MASS, MAX_MASS)).filter(|near| (near - mass).abs() <= ROUNDING * near);
        Ok(BodyDef {
            shape: Id(self.shape),
            scale: None,
            material: Id(self.material),
            kind: self.kind.read("kind", FINITE)?,
            position,
            rotation,
            velocity: self.velocity.read("velocity", FINITE)?,
            angular_velocity: self.angular_velocity.read("angular_velocity", FINITE)?,
            mass: MassDef { mass: given.mass.and_then(mended).or(given.mass), ..given },
            locks: self.locks.read("locks", FINITE)?,
            forces: self.forces.map_or(Ok(Forces::default()), |form| form.read("forces", FINITE))?,
            // It is given apart, since adding a body that attracts restarts all the others.
            attraction: 0.0,
            filter: self.filter.read("filter", FINITE)?,
            behaviour: self.behaviour.map_or(Ok(Behaviour::default()), |form| form.read("behaviour", FINITE))?,
            sensor: self.sensor,
            disabled: true,
            user_data: self.user_data,
        })
    }
}
