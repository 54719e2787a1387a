//! What is about to happen. A copy of the world plays it, so playing it again gives the same bits.

use super::trial::TrialImpulse;
use crate::body::{Body, BodyId, Slots};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_LINE_POINTS, MAX_PREDICTED_PATHS, MAX_REPORTS, MAX_SIZE, MAX_STEP, MIN_SIZE};
use crate::math::Vec3;
use crate::refill::Refill;
use crate::report::{Leg, Recording};
use crate::schedule::Clock;
use crate::world::{BodyState, Event, Impact, Stop, StopWhen, World};

/// A time may pass the duration by this share of it, as one that has been through a float does.
const OVERRUN: f64 = 1e-6;

/// The impacts and paths of a stretch of a world's future. It keeps its memory from one use to the next.
pub struct Prediction {
    sandbox: Option<Box<World>>,
    /// The world's clock at the start.
    clock: Clock,
    duration: f64,
    /// The world time at the end.
    end: f64,
    impacts: Vec<Impact>,
    events: Vec<Event>,
    /// The bodies at the start, after the trial impulses.
    slots: Slots<3>,
    bodies: Vec<Body>,
    recording: Recording,
    /// Each leg's body and its place in the recording, sorted.
    order: Vec<(u32, u32)>,
}

impl Default for Prediction {
    fn default() -> Self {
        Self {
            sandbox: None,
            clock: Clock::new(1.0),
            duration: 0.0,
            end: 0.0,
            impacts: Vec::new(),
            events: Vec::new(),
            slots: Slots::default(),
            bodies: Vec::new(),
            recording: Recording::default(),
            order: Vec::new(),
        }
    }
}

impl World {
    /// Fills `prediction` with what `impulses` and then a step of `duration` seconds would bring about.
    ///
    /// Unless `max_impacts` is zero, it ends at the instant of that many reported impacts. A failure leaves
    /// `prediction` as it was.
    pub fn predict(
        &self,
        duration: f64,
        impulses: impl IntoIterator<Item = TrialImpulse>,
        max_impacts: usize,
        prediction: &mut Prediction,
    ) -> Result<()> {
        error::non_negative("duration", duration, MAX_STEP)?;
        let mut world = prediction.sandbox.take().unwrap_or_else(|| Box::new(self.sandbox()));
        world.copy_state(self);
        let mut impulses = impulses.into_iter().enumerate();
        let struck =
            impulses.try_for_each(|(index, impulse)| impulse.apply(&mut world).map_err(error::at("impulses", index)));
        if struck.is_ok() {
            prediction.begin(&world);
            prediction.play(&mut world, duration, max_impacts);
        }
        prediction.sandbox = Some(world);
        struck
    }
}

impl Prediction {
    fn begin(&mut self, world: &World) {
        self.clock = *world.schedule.clock();
        self.slots.refill(world.bodies.slots());
        self.bodies.clear();
        self.bodies.extend_from_slice(world.bodies.all());
        self.impacts.clear();
        self.events.clear();
        self.recording.legs.clear();
        (self.recording.cut, self.recording.late) = (None, None);
    }

    fn play(&mut self, world: &mut World, duration: f64, max_impacts: usize) {
        let when = StopWhen { impact: max_impacts > 0, ..StopWhen::default() };
        let wanted = if when.impact { max_impacts.min(MAX_REPORTS) } else { MAX_REPORTS };
        world.log.recording = Some(std::mem::take(&mut self.recording));
        self.duration = loop {
            let stop = world.run(self.clock.time + duration, &when);
            self.impacts.extend(world.impacts().iter().take(wanted - self.impacts.len()));
            self.events.extend(world.events().iter().take(MAX_REPORTS - self.events.len()));
            if stop == Stop::Time {
                break duration;
            } else if self.impacts.len() == wanted {
                break world.time() - self.clock.time;
            }
        };
        (self.recording, self.end) = (world.log.recording.take().unwrap_or_default(), world.time());
        self.order.clear();
        self.order.extend(self.recording.legs.iter().map(|leg| leg.body).zip(0..));
        self.order.sort_unstable();
    }

    /// The world time at which it starts, in s.
    pub fn start_time(&self) -> f64 {
        self.clock.time
    }

    /// How far it reaches, in s: as far as was asked, or to its last impact if their number ended it.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// In time order, with world times.
    pub fn impacts(&self) -> &[Impact] {
        &self.impacts
    }

    /// In time order, with world times.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A body as it will be `time` seconds after the start. One that has vanished stays where it did.
    pub fn state_at(&self, id: BodyId, time: f64) -> Result<BodyState> {
        let index = self.slots.check("body", id)?;
        if error::non_negative("time", time, f64::MAX)? > self.duration * (1.0 + OVERRUN) {
            return Err(Error::invalid(format!("time is {time}, past the prediction's duration of {}", self.duration)));
        }
        let mut now = self.end;
        if time < self.duration {
            now = self.clock.snapped(self.clock.time + time).clamp(self.clock.time, self.end);
        }
        self.check_known(now)?;
        let legs = self.legs_of(index);
        let begun = legs.partition_point(|&(_, leg)| self.recording.legs[leg as usize].from <= now);
        let leg = begun.checked_sub(1).map(|last| &self.recording.legs[legs[last].1 as usize]);
        Ok(BodyState::of(&self.body_on(index, leg), now))
    }

    /// The corners of a line that stays within `tolerance` metres of the course of a body's origin.
    ///
    /// Every impact is a corner, exactly. A body that never moves gives one point.
    pub fn line(&self, id: BodyId, tolerance: f64) -> Result<impl Iterator<Item = Vec3> + Clone> {
        let index = self.slots.check("body", id)?;
        error::positive("tolerance", tolerance, MIN_SIZE, MAX_SIZE)?;
        self.check_known(self.end)?;
        let points: f64 = self.stretches(index).map(|(body, from, to)| chords(&body, from, to, tolerance)).sum();
        if points >= MAX_LINE_POINTS as f64 {
            return Err(Error::limit(format!("tolerance {tolerance} needs over {MAX_LINE_POINTS} points, the limit")));
        }
        let first = BodyState::of(&self.bodies[index as usize], self.clock.time).position;
        let corners = self.stretches(index).flat_map(move |(body, from, to)| {
            let count = chords(&body, from, to, tolerance);
            let time = move |left: u32| to - (to - from) * (f64::from(left) / count);
            (0..count as u32).rev().map(move |left| BodyState::of(&body, time(left)).position)
        });
        let mut last = first;
        Ok([first].into_iter().chain(corners.filter(move |&point| std::mem::replace(&mut last, point) != point)))
    }

    fn check_known(&self, time: f64) -> Result<()> {
        match self.recording.cut {
            Some(cut) if time >= cut => Err(Error::limit(format!(
                "the prediction keeps {MAX_PREDICTED_PATHS} paths, the limit, and they reach only {} s",
                cut - self.clock.time
            ))),
            _ => Ok(()),
        }
    }

    fn legs_of(&self, index: u32) -> &[(u32, u32)] {
        let [first, end] = [index, index + 1].map(|body| self.order.partition_point(|leg| leg.0 < body));
        &self.order[first..end]
    }

    /// A body on one of its legs, or else on the path that it had at the start.
    fn body_on(&self, index: u32, leg: Option<&Leg>) -> Body {
        let first = self.bodies[index as usize];
        leg.map_or(first, |&Leg { path, until, mode, resting, .. }| Body { path, until, mode, resting, ..first })
    }

    /// A body on each of its paths, with the world times at which it takes and leaves that.
    fn stretches(&self, index: u32) -> impl Iterator<Item = (Body, f64, f64)> + Clone {
        let legs = self.legs_of(index).iter().map(|&(_, leg)| &self.recording.legs[leg as usize]);
        let ends = legs.clone().map(|leg| leg.from).chain([self.end]);
        let paths = [None].into_iter().chain(legs.map(Some)).zip(ends);
        paths.map(move |(leg, to)| (self.body_on(index, leg), leg.map_or(self.clock.time, |leg| leg.from), to))
    }
}

/// How many chords of equal time keep within `tolerance` of a body's origin. One of time τ strays by at most a τ²/8.
fn chords(body: &Body, from: f64, to: f64, tolerance: f64) -> f64 {
    if to <= from {
        return 0.0;
    }
    let whirl = body.path.spin.length_squared() * body.inertia.centre.length();
    ((to - from) * ((body.path.acceleration.length() + whirl) / (8.0 * tolerance)).sqrt()).ceil().max(1.0)
}
