//! The event loop.

use crate::body::Body;
use crate::error::{self, Error, Result};
use crate::limits::MAX_STEP;
use crate::math::{lanes::prefetch, lesser};
use crate::world::store::Due;
use crate::world::{Stop, StopWhen, World};

impl World {
    /// Advances by `dt` seconds.
    pub fn step(&mut self, dt: f64) -> Result<()> {
        error::non_negative("dt", dt, MAX_STEP)?;
        self.run(self.clock.time + dt, &StopWhen::default());
        Ok(())
    }

    /// Advances to the world time `time`.
    pub fn advance_to(&mut self, time: f64) -> Result<()> {
        self.advance_until(time, &StopWhen::default()).map(drop)
    }

    /// Advances to `time`, or to the first moment that `when` describes.
    pub fn advance_until(&mut self, time: f64, when: &StopWhen) -> Result<Stop> {
        let now = self.clock.time;
        if self.clock.snapped(error::bounded("time", time, f64::MAX)?) < now && time < now {
            return Err(Error::invalid(format!("time is {time}, which is before the world's time of {now}")));
        }
        error::bounded("the time to advance by", time - now, MAX_STEP)?;
        self.check_stop(when)?;
        Ok(self.run(time, when))
    }

    pub(in crate::world) fn check_stop(&self, when: &StopWhen) -> Result<()> {
        error::non_negative("least_speed", when.least_speed, f64::MAX)?;
        if when.body.0 != 0 {
            self.bodies.slots.check("body", when.body)?;
        }
        Ok(())
    }

    pub(in crate::world) fn run(&mut self, time: f64, when: &StopWhen) -> Stop {
        let end = self.clock.snapped(time);
        self.lookup.forget();
        self.open_log(when);
        // A call that moves no time does nothing, so that it cannot change the order of edits and events.
        let moves = end > self.clock.time;
        if moves {
            self.file_newcomers();
        }
        let stop = loop {
            if let Some(stop) = self.log.stop {
                break stop;
            } else if when.all_resting && self.moving == 0 && self.schedule.is_empty() {
                break Stop::AllResting;
            } else if !moves {
                break Stop::Time;
            } else if !self.take_next(end) {
                self.clock.move_to(end);
                break Stop::Time;
            }
        };
        self.log.running = None;
        stop
    }

    /// Answers the earliest thing that is due by `end`, if there is one. A tick at `end` waits for the caller's changes.
    #[inline]
    fn take_next(&mut self, end: f64) -> bool {
        let (body_time, field_time) = (self.queue.earliest(), self.fields.queue.earliest());
        let impulse_time = self.schedule.last().map_or(f64::INFINITY, |scheduled| scheduled.time);
        let time = lesser(body_time, lesser(field_time, impulse_time));
        let tick_time = self.clock.tick_time;
        if tick_time < lesser(time, end) && !(self.held.is_empty() && self.watchers.is_empty()) {
            self.clock.move_to(tick_time);
            self.tick();
            return true;
        }
        if time > end {
            return false;
        }
        self.clock.move_to(time);
        self.counters.events += 1;
        if time == body_time {
            self.answer(self.queue.first());
        } else if time == field_time {
            self.step_immersion(self.fields.queue.first());
        } else {
            self.apply_scheduled();
        }
        true
    }

    /// Starts to fetch what an event of this body will read.
    #[inline]
    fn prefetch(&self, body: u32) {
        prefetch(&self.plans, body);
        prefetch(&self.bodies.items, body);
        prefetch(&self.bodies.slots.generations, body);
        self.tracks.prefetch(body);
        self.broad.prefetch(body);
        self.queue.prefetch(body);
    }

    /// Carries out a body's plan, and makes the next.
    fn answer(&mut self, body: u32) {
        let plan = self.plans[body as usize];
        if self.broad.has_grids() {
            self.prefetch(plan.partner);
            self.queue.set(body, f64::INFINITY);
            self.prefetch(self.queue.first());
        }
        let is_void = plan.partner != Body::NONE && self.plans[plan.partner as usize].stamp != plan.partner_stamp;
        match if is_void { Due::Look } else { plan.due } {
            Due::Look => {}
            Due::Search => return self.resume_search(body, plan.partner),
            Due::BoxEnd => self.widen_reach(body),
            Due::PathEnd => self.continue_path(body),
            Due::Unseat => self.reseat(body),
            Due::Impact => return self.impact(body, plan.partner),
            Due::Crush => return self.relieve(body, plan.partner),
            Due::Enter => self.enter(body, plan.partner),
            Due::Leave => self.leave(body, plan.partner),
            Due::Immerse => self.immerse(body, plan.partner),
        }
        self.plan(body);
    }
}
