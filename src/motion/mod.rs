//! Giving a body its next path: in flight, on a face, or on a chord.

mod chord;
mod flight;
mod glide;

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
        match mode {
            Mode::Supported(support) => self.set_footing(index, support.body),
            Mode::Held(_) => {}
            _ => self.set_footing(index, Body::NONE),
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
        let before = self.bodies.set_footing(ball, footing);
        if before != footing {
            let scene = Scene { bodies: self.bodies, clock: self.schedule.clock() };
            for (other, began) in [(before, false), (footing, true)].into_iter().filter(|end| end.0 != Body::NONE) {
                self.log.record_contact(scene, [ball, other], began, 0.0);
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
