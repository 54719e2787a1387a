//! The loop.

use super::{Stop, StopWhen, World, scene};
use crate::body::{Body, Mode};
use crate::error::{self, Error, Result};
use crate::limits::MAX_STEP;
use crate::math::{lanes::prefetch, lesser, tolerance::SEAM};
use crate::schedule::{Due, Task};

impl World {
    /// Advances by `dt` seconds.
    pub fn step(&mut self, dt: f64) -> Result<()> {
        error::non_negative("dt", dt, MAX_STEP)?;
        self.run(self.schedule.clock().time + dt, &StopWhen::default());
        Ok(())
    }

    /// Advances to the world time `time`.
    pub fn advance_to(&mut self, time: f64) -> Result<()> {
        self.advance_until(time, &StopWhen::default()).map(drop)
    }

    /// Advances to `time`, or to the first moment that `when` describes.
    pub fn advance_until(&mut self, time: f64, when: &StopWhen) -> Result<Stop> {
        let now = self.schedule.clock().time;
        if self.schedule.clock().snapped(error::bounded("time", time, f64::MAX)?) < now && time < now {
            return Err(Error::invalid(format!("time is {time}, which is before the world's time of {now}")));
        }
        error::bounded("the time to advance by", time - now, MAX_STEP)?;
        self.check_stop(when)?;
        Ok(self.run(time, when))
    }

    pub(crate) fn check_stop(&self, when: &StopWhen) -> Result<()> {
        error::non_negative("least_speed", when.least_speed, f64::MAX)?;
        if when.body.0 != 0 {
            self.bodies.slots().check("body", when.body)?;
        }
        Ok(())
    }

    pub(crate) fn run(&mut self, time: f64, when: &StopWhen) -> Stop {
        let (start, end) = (self.time(), self.schedule.clock().snapped(time));
        self.lookup.forget();
        self.log.open(&self.bodies, when);
        // A call that moves no time does nothing, so that it cannot change the order of edits and events.
        let moves = end > start;
        if moves {
            self.broad.file_newcomers(&self.bodies, &self.schedule);
        }
        let stop = loop {
            if let Some(stop) = self.log.stop() {
                break stop;
            } else if when.all_resting && !self.bodies.any_moves() && self.schedule.impulses.count() == 0 {
                break Stop::AllResting;
            } else if !moves {
                break Stop::Time;
            } else if !self.take_next(start, end) {
                self.schedule.move_to(end);
                break Stop::Time;
            }
        };
        self.log.close();
        stop
    }

    /// Does the earliest thing that is due in a call from `start` to `end`, if there is one. What is late at `end`
    /// waits for the caller's changes.
    #[inline]
    fn take_next(&mut self, start: f64, end: f64) -> bool {
        let ((own, task), (late, late_task)) = (self.schedule.next_event(), self.schedule.next_late());
        let (field, announced) = (self.fields.earliest(), self.log.next_announced());
        let time = lesser(own, lesser(field, announced));
        if late < lesser(time, end) {
            self.schedule.move_to(late);
            self.log.recording.iter_mut().for_each(|recording| recording.late = Some(late));
            match late_task {
                Task::Arrival => self.arrive_at_target(late > start && self.schedule.is_just_before(late, end), end),
                Task::Step => self.step_early(),
                _ if self.drive_vehicles() => {}
                _ => self.tick(),
            }
            return true;
        }
        if time > end {
            return false;
        }
        self.schedule.move_to(time);
        match task {
            Task::Checkpoint if time == own => {
                if let Some(body) = self.schedule.take_checkpoint(&self.bodies) {
                    self.launcher().pass_checkpoint(body);
                }
                return true;
            }
            _ if time == announced => {
                self.log.record_announced(&self.bodies);
                return true;
            }
            Task::Plan if time == own => self.carry_out(self.schedule.first()),
            _ if time == field => {
                let pair = self.fields.step(scene!(self), &mut self.log);
                self.feel_fields(pair);
            }
            _ => self.apply_scheduled(),
        }
        self.log.counters.events += 1;
        true
    }

    /// Starts to fetch what an event of this body will read.
    #[inline]
    fn prefetch(&self, body: u32) {
        prefetch(self.bodies.all(), body);
        prefetch(&self.bodies.slots().generations, body);
        self.bodies.tracks().prefetch(body);
        self.broad.prefetch(body);
        self.schedule.prefetch(body);
    }

    /// Carries out a body's plan, and makes the next.
    fn carry_out(&mut self, body: u32) {
        if self.broad.has_grids() {
            self.prefetch(self.schedule.plan(body).partner);
            self.schedule.lift(body);
            self.prefetch(self.schedule.first());
        }
        let (due, partner) = self.schedule.due(body);
        match due {
            Due::Look | Due::Arrival => {}
            Due::Search => return self.resume_search(body, partner),
            Due::BoxEnd => self.schedule.widen_reach(body),
            Due::PathEnd => self.continue_path(body),
            Due::Unseat => self.reseat(body),
            Due::Impact => return self.impact(body, partner),
            Due::Enter => self.enter(body, partner),
            Due::Leave => self.leave(body, partner),
            Due::Visit => self.review_visits(body, partner),
            Due::Immerse => {
                let pair = self.fields.immerse(scene!(self), &mut self.log, body, partner);
                self.feel_fields(pair);
            }
        }
        self.plan(body);
    }

    #[inline]
    pub(super) fn plan(&mut self, index: u32) {
        let body = &self.bodies[index];
        let searches = crate::schedule::Schedule::fixed_plan(body).is_none();
        if searches && self.schedule.plan(index).reach == 0.0 {
            self.schedule.start_reach(index, self.broad.first_reach(&self.bodies, index));
        }
        if searches && body.placed {
            self.settle_in(index);
            self.planner().plan(index);
            self.broad.forget_foreseen();
        } else {
            self.planner().plan(index);
        }
    }

    /// Has the body planned before time moves on.
    pub(crate) fn request_plan(&mut self, index: u32) {
        self.schedule.request_plan(index, &self.bodies[index]);
    }

    /// Starts the next path of a dynamic body whose own has ended.
    fn continue_path(&mut self, index: u32) {
        let body = &self.bodies[index];
        let (state, support) = (body.state_at(self.time()), body.support().copied());
        if support.is_some() && !self.schedule.spend_path(body.path.start) {
            self.launcher().restart_step(index, &state);
        } else if let Some(support) = support.filter(|support| support.holds().any(|hold| hold.is_on_facet())) {
            if !self.launcher().cross_facets(index, &state, &support) {
                self.find_seat(index);
            }
        } else {
            self.launcher().launch(index, &state, support);
        }
    }

    /// Finds a supported ball what continues its own face, or lets it fall.
    fn reseat(&mut self, index: u32) {
        let body = &self.bodies[index];
        if !self.schedule.spend_path(body.path.start) {
            let state = body.state_at(self.time());
            return self.launcher().restart_step(index, &state);
        }
        self.find_seat(index);
    }

    fn find_seat(&mut self, index: u32) {
        let (mut touches, margin) = (std::mem::take(&mut self.scratch.touches), SEAM * self.bodies[index].size);
        self.broad.fixed_touches(scene!(self), index, margin, &mut self.scratch.found, &mut touches);
        self.launcher().reseat(index, &touches.list);
        self.scratch.touches = touches;
    }

    /// Stops the kinematic body that has reached its target, unless that `counts_as_end`, the end of the call.
    fn arrive_at_target(&mut self, counts_as_end: bool, end: f64) {
        let index = self.schedule.first_arrival();
        let Body { path, .. } = self.bodies[index];
        if counts_as_end {
            self.launcher().set_path(index, &path, end, Mode::Free);
        } else {
            self.launcher().stand(index, Mode::Free);
        }
        self.stir_riders(index, &path);
    }
}
