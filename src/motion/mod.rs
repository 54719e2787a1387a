//! Giving a body its next path: in flight, on a track, or on a chord.

mod chord;
mod crease;
mod flight;
mod glide;
mod settle;
mod track;

pub use chord::chord;

use crate::body::{Bodies, Body, Mode, Path, State};
use crate::report::Log;
use crate::scene::Scene;
use crate::schedule::{Next, Schedule};

/// Changes paths, and tells the schedule and the log. The body's plan is then void, and the caller sees to a new one.
pub struct Launcher<'a> {
    pub bodies: &'a mut Bodies,
    pub schedule: &'a mut Schedule,
    pub log: &'a mut Log,
}

impl Launcher<'_> {
    #[inline(always)]
    pub fn scene(&self) -> Scene<'_> {
        Scene { bodies: self.bodies, clock: self.schedule.clock() }
    }

    #[inline]
    pub fn set_path(&mut self, index: u32, path: &Path, until: f64, mode: Mode) {
        match (mode, self.bodies[index].support().map_or(Body::NONE, |old| old.side.body)) {
            (Mode::Supported(support), side) => self.set_footings(index, side, [support.body, support.side.body]),
            (Mode::Held(_), Body::NONE) => {}
            (Mode::Held(_), side) => self.set_footings(index, side, [self.bodies[index].footing, Body::NONE]),
            (_, side) => self.set_footings(index, side, [Body::NONE; 2]),
        }
        let was_held = self.bodies[index].is_held();
        if self.bodies.set_path(index, path, until, mode) {
            self.log.record_rest(Scene { bodies: self.bodies, clock: self.schedule.clock() }, index);
        }
        self.schedule.note_path(index, &self.bodies[index], was_held);
        self.record_path(index);
    }

    #[inline]
    fn record_path(&mut self, index: u32) {
        if let Some(recording) = &mut self.log.recording {
            recording.note(index, &self.bodies[index], self.schedule.clock().time);
        }
    }

    /// Reports a change of the body that a ball stands on.
    #[inline]
    pub fn set_footing(&mut self, ball: u32, footing: u32) {
        self.set_footings(ball, Body::NONE, [footing, Body::NONE]);
    }

    /// Likewise of that and of the `side` that it has leant on.
    #[inline(always)]
    fn set_footings(&mut self, ball: u32, side: u32, after: [u32; 2]) {
        let before = [self.bodies.set_footing(ball, after[0]), side];
        if before != after {
            let scene = Scene { bodies: self.bodies, clock: self.schedule.clock() };
            for (own, others, began) in [(before, after, false), (after, before, true)] {
                let each = &own[..if own[0] == own[1] { 1 } else { 2 }];
                for &other in each.iter().filter(|&other| *other != Body::NONE && !others.contains(other)) {
                    self.log.record_contact(scene, [ball, other], began, 0.0);
                }
            }
        }
    }

    /// Stands a body still where it is, in `mode`.
    pub fn stand(&mut self, index: u32, mode: Mode) {
        let now = self.schedule.clock().time;
        self.set_path(index, &Path::still(now, &self.bodies[index].state_at(now)), f64::INFINITY, mode);
    }

    /// Stands a disabled body still. It keeps its velocities for when it is enabled.
    pub fn park(&mut self, index: u32, state: &State) {
        let mode = Mode::Parked { velocity: state.velocity, spin: state.spin };
        self.set_path(index, &Path::still(self.schedule.clock().time, state), f64::INFINITY, mode);
        self.schedule.set_next(index, Next::NEVER);
    }
}
