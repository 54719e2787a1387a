//! The faults that a player would see, gathered between frames.

use super::{model::*, sheet::Sheet};
use crate::State;
use crate::scenes::{Figures, observe::*};
use std::collections::BTreeSet;

/// At most this many bodies, evenly chosen, are watched for stalls.
const WATCHED: usize = 400;
/// Joints are looked at once in this many frames.
const JOINT_INTERVAL: usize = 5;

/// Whether a body that had nearly one velocity, of over 2 m/s, at both ends of a frame went under a quarter of the way.
fn stalled(before: &State, after: &State, dt: f64) -> bool {
    let speed = norm(before.velocity).min(norm(after.velocity));
    speed > 2.0
        && distance(before.velocity, after.velocity) < speed / 2.0
        && distance(before.position, after.position) < speed * dt / 4.0
}

pub struct Quality<'a> {
    game: &'a Game,
    dynamic: Vec<usize>,
    sheet: Option<Sheet>,
    /// Of the watched bodies, after the last frame.
    states: Vec<State>,
    /// Of every dynamic body after the last frame, if there is a sheet.
    positions: Vec<Vec3>,
    crossers: BTreeSet<usize>,
    stalls: usize,
    /// In m.
    widest_opening: f64,
}

impl<'a> Quality<'a> {
    pub fn new(game: &'a Game) -> Self {
        let (dynamic, sheet) = (game.dynamic_bodies(), game.sheet.as_ref().map(Sheet::new));
        let (states, positions, crossers) = Default::default();
        Self { game, dynamic, sheet, states, positions, crossers, stalls: 0, widest_opening: 0.0 }
    }

    /// To be called after each frame.
    pub fn watch(&mut self, world: &dyn GameWorld, frame: usize, dt: f64) {
        let watched = self.dynamic.iter().step_by(1 + self.dynamic.len() / WATCHED);
        let states: Vec<_> = watched.map(|&body| world.motion(body)).collect();
        self.stalls += self.states.iter().zip(&states).filter(|(before, after)| stalled(before, after, dt)).count();
        self.states = states;

        if let Some(sheet) = &self.sheet {
            let positions: Vec<Vec3> = self.dynamic.iter().map(|&body| world.motion(body).position.into()).collect();
            let crossers = (0..self.positions.len()).filter(|&i| sheet.is_crossed(self.positions[i], positions[i]));
            self.crossers.extend(crossers.map(|i| self.dynamic[i]));
            self.positions = positions;
        }

        if frame.is_multiple_of(JOINT_INTERVAL) {
            // A wheel is meant to travel.
            let joints = self.game.joints.iter().filter(|joint| !matches!(joint.kind, JointKind::Wheel { .. }));
            let openings = joints.map(|joint| self.opening(world, joint));
            self.widest_opening = largest(openings.chain([self.widest_opening]));
        }
    }

    fn opening(&self, world: &dyn GameWorld, joint: &Joint) -> f64 {
        let [a, b] = [joint.a, joint.b].map(|body| {
            let state = world.motion(body);
            Vec3::from(state.position) + Quat::from_array(state.rotation) * self.game.bodies[body].local(joint.point)
        });
        a.distance(b)
    }

    /// To be called after the last frame.
    pub fn figures(&self, world: &dyn GameWorld) -> Figures {
        let count = |test: &dyn Fn(usize) -> bool| self.dynamic.iter().filter(|&&body| test(body)).count() as f64;
        // Written so that a position that is not a number counts as lost.
        let is_kept = |body| world.motion(body).position[1] > self.game.floor && !self.crossers.contains(&body);
        let speeds = self.dynamic.iter().map(|&body| norm(world.motion(body).velocity));
        vec![
            ("joint_opening_mm", 1e3 * self.widest_opening),
            ("lost", count(&|body| !is_kept(body))),
            ("awake", count(&|body| world.is_awake(body))),
            ("final_mean_speed", speeds.sum::<f64>() / self.dynamic.len() as f64),
            ("freezes", world.freezes() as f64),
            ("stalls", self.stalls as f64),
        ]
    }
}
