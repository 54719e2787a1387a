//! The character mover. It sends a kinematic body to where a walker would be at the end of the next step.
//!
//! The ground is found afresh in each move. What is kept is how the character presses on others, and has been knocked.

mod blows;
mod loads;
mod store;
mod surroundings;
mod walk;

pub use store::{Characters, Gait, Load};

use crate::body::{BodyId, BodyKind};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MAX_SIZE, MAX_STEP, MIN_MASS, MIN_SIZE};
use crate::math::{Aabb, Pose, Vec3, turn};
use crate::query::with_buffer;
use crate::world::World;
use blows::Blows;
use std::cell::Cell;
use surroundings::{Obstacle, Surroundings};
use walk::Walker;

/// A character with a mass looks out for bodies that come at up to this speed, in m/s.
const FASTEST_BLOW: f64 = 100.0;
/// The steepest slope that can be allowed, in radians: 89°. Nearer the vertical a level step would rise without bound.
const STEEPEST: f64 = 1.5534;

/// One that stands still makes no move under this share of the skin, so that what it touches can sleep.
const FIDGET: f64 = 1e-5;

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
    /// The most that it pushes dynamic bodies with, or resists being knocked along the ground with, in N.
    pub push_force: f64,
    /// In kg. With zero it weighs nothing, and nothing knocks it.
    pub mass: f64,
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
            mass: 0.0,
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
    /// The body that presses into it where it has no room to give way, if any.
    pub crushed_by: BodyId,
    /// The last body that knocked it in this move, if any.
    pub struck_by: BodyId,
    /// The level velocity that blows have left it with, beyond the one asked for.
    pub knock: Vec3,
}

impl World {
    /// Sends a solid kinematic body as far along `velocity` as it can walk in the next `dt` seconds. The
    /// velocity is relative to the ground, and includes any fall or jump.
    pub fn move_character(&mut self, id: BodyId, def: &CharacterDef, velocity: Vec3, dt: f64) -> Result<CharacterMove> {
        let (index, def) = (self.check_character(id)?, self.check_character_def(def)?);
        self.def.check_vector("velocity", velocity, MAX_RATE)?;
        let end = self.schedule.clock().snapped(self.time() + error::positive("dt", dt, f64::MIN_POSITIVE, MAX_STEP)?);
        if end <= self.time() {
            return Err(Error::invalid(format!("dt is {dt:e}, which is too short to move the world's time")));
        }
        let (pose, radius) = (self.scene().pose_of(&self.bodies[index]), self.bodies[index].radius);
        let knock = self.characters.get(index).filter(|_| def.mass > 0.0).map_or(Vec3::ZERO, |gait| gait.knock);
        let (moved, footing, pushes, lifted, blows) = with_buffer(&OBSTACLES, |obstacles| {
            let mut around = Surroundings::new(self, index, &def, obstacles);
            let (ground, carry, turn) = around.ride(pose.position, end);
            // The solver looks as far as its next tick, and must find the character out of the way until then.
            let horizon = self.schedule.clock().tick_from(end) - self.time();
            let travel = (velocity.length() + knock.length()) * dt / libm::cos(def.max_slope) + carry.length();
            let lookout = if def.mass > 0.0 { FASTEST_BLOW * horizon } else { 0.0 };
            let reach = travel + lookout + def.step_height + def.snap_distance + 2.0 * (radius + def.skin);
            around.gather(&Aabb::around(pose.position, Vec3::splat(reach + radius)), end, ground);
            let mut blows = Blows::new(velocity, knock, carry / dt);
            blows.take(&around, ground, [dt, horizon]);
            let mut walker = Walker::new(around, pose.position, &blows, dt);
            walker.walk(ground, carry, dt);
            let mut moved = CharacterMove { ground_velocity: carry / dt, turn, ..walker.outcome() };
            let motion = moved.position.distance(pose.position) + turn.abs() * radius;
            if walker.ground.is_some() && moved.velocity == Vec3::ZERO && motion <= FIDGET * def.skin {
                (moved.position, moved.turn) = (pose.position, 0.0);
            }
            (moved, walker.ground, walker.pushes, walker.lifted, blows)
        });
        self.move_to(id, Pose { position: moved.position, rotation: turn(def.up * moved.turn) * pose.rotation }, end)?;
        for &(blow, impulse) in &blows.reactions {
            // A blow that would spin a speck past the limits is left out.
            _ = self.apply_impulse(self.bodies.id(blow.body), impulse, Some(blow.point));
        }
        if let Some((body, impulse)) = lifted {
            _ = self.apply_impulse(self.bodies.id(body), impulse, None);
        }
        let gait = Gait { mass: def.mass, times: [self.time(), end], knock: moved.knock, ..Gait::default() };
        self.bear(index, gait, &def, (footing, &pushes), velocity + moved.knock + moved.ground_velocity);
        let struck_by = blows.reactions.last().map_or(BodyId::NONE, |(blow, _)| self.bodies.id(blow.body));
        Ok(CharacterMove { struck_by, ..moved })
    }

    fn check_character(&self, id: BodyId) -> Result<u32> {
        let index = self.bodies.slots().check("body", id)?;
        let body = &self.bodies[index];
        if body.kind != BodyKind::Kinematic || !body.enabled {
            return Err(Error::invalid("body must be kinematic and enabled to be a character"));
        } else if body.size == f64::INFINITY || body.radius == 0.0 || !self.bodies.has_solids(body) {
            return Err(Error::invalid(
                "body must have a convex solid, such as a capsule, or a compound to be a character",
            ));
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
        if def.mass != 0.0 {
            error::positive("mass", def.mass, MIN_MASS, MAX_MASS)?;
        }
        Ok(CharacterDef { up: error::direction("up", self.def.check_vector("up", def.up, f64::MAX)?)?, ..*def })
    }
}
