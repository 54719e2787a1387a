//! The clock, each body's next event, and the order in which things are due.
//!
//! At one instant, events come first. Then the caller may edit the world. Arrivals and the solver's steps are *late*:
//! they run only once time is about to move on, and so see those edits.

mod budget;
mod clock;
mod impulses;
mod plan;
mod queue;
mod reach;

pub use budget::OWN_IMPACTS;
pub use clock::Clock;
pub use impulses::{Impulses, Scheduled};
pub use plan::{Due, Next, Plan};
pub use queue::Queue;

use crate::body::{Bodies, Body, BodyKind, Mode};
use crate::math::{lanes::prefetch, lesser};
use crate::refill::refill_fields;

/// The furthest that anything which moves looks ahead, in seconds. It keeps every search finite.
pub const LONGEST_LOOK: f64 = 1e5;

#[derive(Clone, Debug)]
pub struct Schedule {
    clock: Clock,
    /// By body: its next event.
    plans: Vec<Plan>,
    /// The bodies by the time of their plans, but for arrivals.
    queue: Queue,
    arrivals: Queue,
    /// Tumbling bodies, by the end of their present spin. Like the next, it may keep a time that no longer holds.
    checkpoints: Queue,
    /// Held bodies whose steps end before the tick.
    steps: Queue,
    /// Every held body, in no order. It may have repeats, and bodies that are no longer held.
    held: Vec<u32>,
    /// Bodies to plan again after the next tick, since it will change a neighbour's path.
    watchers: Vec<u32>,
    /// By held body: false if it is sure that none of those is near it. That only saves a search.
    watched: Vec<bool>,
    pub impulses: Impulses,
}

refill_fields!(Schedule { plans, queue, arrivals, checkpoints, steps, held, watchers, watched, impulses }[clock]);

/// What the schedule has next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Checkpoint,
    Plan,
    Impulse,
    Arrival,
    /// Of the islands whose steps end before the tick.
    Step,
    Tick,
}

impl Schedule {
    pub fn new(tick_rate: f64) -> Self {
        Self {
            clock: Clock::new(tick_rate),
            plans: Vec::new(),
            queue: Queue::default(),
            arrivals: Queue::default(),
            checkpoints: Queue::default(),
            steps: Queue::default(),
            held: Vec::new(),
            watchers: Vec::new(),
            watched: Vec::new(),
            impulses: Impulses::default(),
        }
    }

    #[inline]
    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    #[inline]
    pub fn move_to(&mut self, time: f64) {
        self.clock.move_to(time);
    }

    pub fn finish_tick(&mut self) {
        self.clock.finish_tick();
    }

    /// The earliest event.
    #[inline]
    pub fn next_event(&self) -> (f64, Task) {
        let mut next = (self.queue.earliest(), Task::Plan);
        if self.checkpoints.earliest() <= next.0 {
            next = (self.checkpoints.earliest(), Task::Checkpoint);
        }
        if self.impulses.earliest() < next.0 { (self.impulses.earliest(), Task::Impulse) } else { next }
    }

    /// The earliest of the late things. A tick that has no work is left out.
    #[inline]
    pub fn next_late(&self) -> (f64, Task) {
        let tick = if self.held.is_empty() && self.watchers.is_empty() { f64::INFINITY } else { self.clock.tick_time };
        let (arrival, step) = (self.arrivals.earliest(), self.steps.earliest());
        let time = lesser(arrival, lesser(step, tick));
        (
            time,
            if time == arrival {
                Task::Arrival
            } else if time == step {
                Task::Step
            } else {
                Task::Tick
            },
        )
    }

    /// Whether `time` is so little before `end` that it counts as that instant.
    pub fn is_just_before(&self, time: f64, end: f64) -> bool {
        (end - time) * self.clock.rate <= clock::SNAP
    }

    #[inline]
    pub fn plan(&self, index: u32) -> &Plan {
        &self.plans[index as usize]
    }

    /// The body whose plan is the earliest.
    #[inline]
    pub fn first(&self) -> u32 {
        self.queue.first()
    }

    pub fn first_arrival(&self) -> u32 {
        self.arrivals.first()
    }

    /// Takes a body's plan out of the queue, to see which is after it. The body must be planned again.
    #[inline]
    pub fn lift(&mut self, index: u32) {
        self.queue.set(index, f64::INFINITY);
    }

    /// As [`Queue::times`], for the plans.
    #[inline]
    pub fn times(&self, batch: usize) -> &[u64; 8] {
        self.queue.times(batch)
    }

    #[inline]
    pub fn prefetch(&self, index: u32) {
        prefetch(&self.plans, index);
        self.queue.prefetch(index);
    }

    /// Starts afresh for a new body.
    pub fn open(&mut self, index: u32, slots: usize) {
        self.plans.resize(slots, Plan::IDLE);
        self.watched.resize(slots, true);
        // Others may still hold events with the slot's last body, which only a new stamp makes void.
        let Plan { stamp, watching, .. } = self.plans[index as usize];
        self.plans[index as usize] = Plan { stamp, watching, ..Plan::IDLE };
        self.queue.set(index, f64::INFINITY);
    }

    #[inline]
    pub fn set_next(&mut self, index: u32, next: Next) {
        let partner_stamp = self.plans.get(next.partner as usize).map_or(0, |partner| partner.stamp);
        let plan = &mut self.plans[index as usize];
        let is_sent = (plan.due == Due::Arrival) | (next.due == Due::Arrival);
        (plan.time, plan.due, plan.partner, plan.partner_stamp) = (next.time, next.due, next.partner, partner_stamp);
        if is_sent {
            self.arrivals.set(index, if next.due == Due::Arrival { next.time } else { f64::INFINITY });
        }
        self.queue.set(index, if next.due == Due::Arrival { f64::INFINITY } else { next.time });
    }

    /// Has the body planned before time moves on.
    pub fn request_plan(&mut self, index: u32, body: &Body) {
        self.set_next(index, Self::fixed_plan(body).unwrap_or(Next::alone(self.clock.time, Due::Look)));
    }

    /// The plan of a body that does not search for impacts, but leaves that to its neighbours.
    #[inline]
    pub fn fixed_plan(body: &Body) -> Option<Next> {
        if !body.enabled || body.kind == BodyKind::Static {
            Some(Next::NEVER)
        } else {
            (body.radius == f64::INFINITY).then(|| Self::path_end(body))
        }
    }

    #[inline]
    pub fn path_end(body: &Body) -> Next {
        Next::alone(body.path_end(), if body.is_dynamic() { Due::PathEnd } else { Due::Arrival })
    }

    /// What a body's plan has come to: another look, if its partner has changed since.
    #[inline]
    pub fn due(&self, index: u32) -> (Due, u32) {
        let plan = self.plan(index);
        let is_void = plan.partner != Body::NONE && self.plan(plan.partner).stamp != plan.partner_stamp;
        if is_void { (Due::Look, Body::NONE) } else { (plan.due, plan.partner) }
    }

    /// Makes void the events that others have planned with this body.
    #[inline]
    pub fn void_events_with(&mut self, index: u32) {
        let stamp = &mut self.plans[index as usize].stamp;
        *stamp = stamp.wrapping_add(1);
    }

    /// Notes that a body has a new path. Its plan is then void, and the caller sees to a new one.
    #[inline]
    pub fn note_path(&mut self, index: u32, body: &Body, was_held: bool) {
        self.void_events_with(index);
        self.plans[index as usize].time = self.clock.time;
        match body.mode {
            Mode::Held(_) => {
                if !was_held {
                    self.held.push(index);
                }
                if body.until < self.clock.tick_time {
                    self.steps.set(index, body.until);
                }
            }
            Mode::Tumbling(_) => self.note_checkpoint(index, body),
            _ => {}
        }
    }

    /// Notes that a held body has a new chord, which lasts `until` a world time. It has no event unless it is planned.
    #[inline]
    pub fn note_chord(&mut self, index: u32, until: f64, is_tick: bool) {
        self.watched[index as usize] &= !is_tick;
        self.void_events_with(index);
        self.set_next(index, Next::NEVER);
        if until < self.clock.tick_time {
            self.steps.set(index, until);
        }
    }

    #[inline]
    pub fn note_checkpoint(&mut self, index: u32, body: &Body) {
        self.checkpoints.set(index, if body.until < body.path_end() { body.until } else { f64::INFINITY });
    }

    /// The body whose checkpoint is due, unless it has had another path since.
    #[inline]
    pub fn take_checkpoint(&mut self, bodies: &Bodies) -> Option<u32> {
        let index = self.checkpoints.first();
        let body = &bodies[index];
        let holds = body.until == self.clock.time && body.until < body.path_end();
        if !holds {
            self.checkpoints.set(index, f64::INFINITY);
        }
        holds.then_some(index)
    }

    /// Replaces `due` with the held bodies whose steps end now, before the tick. They come rising.
    pub fn take_steps(&mut self, bodies: &Bodies, due: &mut Vec<u32>) {
        due.clear();
        while self.steps.earliest() == self.clock.time {
            let index = self.steps.first();
            self.steps.set(index, f64::INFINITY);
            due.extend((bodies[index].is_held() && bodies[index].until == self.clock.time).then_some(index));
        }
    }

    /// Every held body, rising.
    pub fn held(&mut self, bodies: &Bodies) -> &[u32] {
        self.held.retain(|&body| bodies.tracks().mark(body).is_held());
        self.held.sort_unstable();
        self.held.dedup();
        &self.held
    }

    /// Whether a held body may have a neighbour with which the solver does not deal.
    #[inline]
    pub fn is_watched(&self, index: u32) -> bool {
        self.watched[index as usize]
    }

    /// Has the first of a pair planned again after the next tick, or taken by that tick if it `lands`.
    pub fn watch(&mut self, [index, other]: [u32; 2], lands: bool) {
        (self.watched[index as usize], self.watched[other as usize]) = (true, true);
        let plan = &mut self.plans[index as usize];
        plan.lands |= lands;
        if !std::mem::replace(&mut plan.watching, true) {
            self.watchers.push(index);
        }
    }

    /// In no order.
    pub fn watchers(&self) -> &[u32] {
        &self.watchers
    }

    /// Appends the watchers to `out`, and forgets them.
    pub fn take_watchers(&mut self, out: &mut Vec<u32>) {
        for body in self.watchers.drain(..) {
            let plan = &mut self.plans[body as usize];
            (plan.watching, plan.lands) = (false, false);
            out.push(body);
        }
    }
}
