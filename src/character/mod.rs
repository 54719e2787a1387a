//! The character mover. It sends a kinematic body to where a walker would be at the end of the next step.
//!
//! It keeps nothing between calls: the ground is found afresh each time, so snapshots need nothing more.

mod surroundings;
mod walk;

use crate::body::{BodyId, BodyKind};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MAX_SIZE, MAX_STEP, MIN_SIZE};
use crate::math::{Aabb, Pose, Vec3, turn};
use crate::query::with_buffer;
use crate::shape::Geometry;
use crate::world::World;
use std::cell::Cell;
use surroundings::{Blow, Obstacle, Surroundings};
use walk::Walker;

/// The steepest slope that can be allowed, in radians: 89°. Nearer the vertical a level step would rise without bound.
const STEEPEST: f64 = 1.5534;

thread_local! {
    static OBSTACLES: Cell<Vec<Obstacle>> = const { Cell::new(Vec::new()) };
}

/// How a character gets about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CharacterDef {
    pub up: Vec3,
    /// The steepest ground that it stands on, in radians.
    pub max_slope: f64,
    /// The highest step that it walks up, in m.
    pub step_height: f64,
    /// The deepest step that it walks down without leaving the ground, in m.
    pub snap_distance: f64,
    /// The gap that it keeps from everything, in m.
    pub skin: f64,
    /// The most that it pushes a dynamic body with, in N.
    pub push_force: f64,
}

impl Default for CharacterDef {
    fn default() -> Self {
        Self {
            up: Vec3::Y,
            max_slope: std::f64::consts::FRAC_PI_4,
            step_height: 0.3,
            snap_distance: 0.3,
            skin: 0.01,
            push_force: 500.0,
        }
    }
}

/// How a character will be at the end of its move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CharacterMove {
    pub position: Vec3,
    /// The one asked for, less what walls, the ground and ceilings stopped.
    pub velocity: Vec3,
    /// What it stands on; none in the air, or on a slope that is too steep.
    pub ground: BodyId,
    pub ground_normal: Vec3,
    /// At which the ground that it started on carried it.
    pub ground_velocity: Vec3,
    /// By which that ground turned it about `up`, in radians.
    pub turn: f64,
    /// The last body that stopped or deflected its level motion, if any.
    pub wall: BodyId,
    pub wall_normal: Vec3,
    /// The body that stopped its rise, if any.
    pub ceiling: BodyId,
}

impl World {
    /// Sends a kinematic body of a convex shape as far along `velocity` as it can walk in the next `dt` seconds. The
    /// velocity is relative to the ground, and includes any fall or jump.
    pub fn move_character(&mut self, id: BodyId, def: &CharacterDef, velocity: Vec3, dt: f64) -> Result<CharacterMove> {
        let (index, def) = (self.check_character(id)?, self.check_character_def(def)?);
        self.def.check_vector("velocity", velocity, MAX_RATE)?;
        let end = self.schedule.clock().snapped(self.time() + error::positive("dt", dt, f64::MIN_POSITIVE, MAX_STEP)?);
        if end <= self.time() {
            return Err(Error::invalid(format!("dt is {dt:e}, which is too short to move the world's time")));
        }
        let pose = self.scene().pose_of(&self.bodies[index]);
        let (moved, pushes) = with_buffer(&OBSTACLES, |obstacles| {
            let mut around = Surroundings::new(self, index, &def, obstacles);
            let (ground, carry, turn) = around.ride(pose.position, end);
            let travel = velocity.length() * dt / libm::cos(def.max_slope) + carry.length();
            let reach = travel + def.step_height + def.snap_distance + 2.0 * (self.bodies[index].radius + def.skin);
            around.gather(&Aabb::around(pose.position, Vec3::splat(reach + self.bodies[index].radius)), end, ground);
            let mut walker = Walker::new(around, pose.position, velocity);
            walker.walk(ground, carry, dt);
            (CharacterMove { ground_velocity: carry / dt, turn, ..walker.outcome() }, walker.pushes)
        });
        self.move_to(id, Pose { position: moved.position, rotation: turn(def.up * moved.turn) * pose.rotation }, end)?;
        for blow in pushes {
            self.push(&blow, velocity + moved.ground_velocity, &def, dt);
        }
        Ok(moved)
    }

    fn check_character(&self, id: BodyId) -> Result<u32> {
        let index = self.bodies.slots().check("body", id)?;
        let body = &self.bodies[index];
        if body.kind != BodyKind::Kinematic || !body.enabled {
            return Err(Error::invalid("body must be kinematic and enabled to be a character"));
        } else if !matches!(self.bodies.shape_of(body).geometry(), Geometry::Convex(_)) || body.radius == 0.0 {
            return Err(Error::invalid("body must have a convex solid, such as a capsule, to be a character"));
        }
        Ok(index)
    }

    /// A copy whose `up` has unit length.
    fn check_character_def(&self, def: &CharacterDef) -> Result<CharacterDef> {
        error::non_negative("max_slope", def.max_slope, STEEPEST)?;
        error::non_negative("step_height", def.step_height, MAX_SIZE)?;
        error::non_negative("snap_distance", def.snap_distance, MAX_SIZE)?;
        error::positive("skin", def.skin, MIN_SIZE, MAX_SIZE)?;
        error::non_negative("push_force", def.push_force, MAX_MASS)?;
        Ok(CharacterDef { up: error::direction("up", self.def.check_vector("up", def.up, f64::MAX)?)?, ..*def })
    }

    /// Brings the point that was walked into up to the character's speed, as far as its strength allows.
    fn push(&mut self, blow: &Blow, velocity: Vec3, def: &CharacterDef, dt: f64) {
        let (body, way) = (&self.bodies[blow.body], -blow.normal.reject_from_normalized(def.up).normalize_or_zero());
        let state = body.state_at(self.time());
        let lever = (blow.point - state.centre).cross(way);
        let ease = way.dot(body.inertia.linear() * way) + lever.dot(body.inertia.angular(state.rotation) * lever);
        let impulse = ((velocity - state.velocity_at(blow.point)).dot(way) / ease).min(def.push_force * dt);
        if ease > 0.0 && impulse > 0.0 {
            // A push that would spin a speck past the limits is left out.
            _ = self.apply_impulse(self.bodies.id(blow.body), way * impulse, Some(blow.point));
        }
    }
}
