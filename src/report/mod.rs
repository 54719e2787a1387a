//! The lists of impacts and events, what stops a call, and the counters.

mod entry;
mod recording;

pub use entry::{Counters, Event, EventKind, Impact, Stop, StopWhen};
pub use recording::{Leg, Recording};

use crate::body::{Bodies, Body, BodyId, FieldId, JointId, Reports};
use crate::limits::MAX_REPORTS;
use crate::math::Vec3;
use crate::refill::{Refill, refill_fields};
use crate::scene::Scene;
use crate::shape::Geometry;

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub counters: Counters,
    /// Takes each new path, while its world plays out a prediction.
    pub recording: Option<Recording>,
    impacts: Vec<Impact>,
    events: Vec<Event>,
    /// Events that edits have raised since the last call. The next one reports them first.
    pending: Vec<Event>,
    /// The impacts that lie ahead within steps that have been solved, latest first.
    announced: Vec<Impact>,
    /// The user data of the bodies that vanished, in order of id.
    vanished: Vec<(BodyId, u64)>,
    /// What stops the call that is running. `None` between calls.
    running: Option<StopWhen>,
    /// The first report that matched it.
    stop: Option<Stop>,
}

// The future depends on no more than this.
refill_fields!(Log { pending, announced }[counters](recording, impacts, events, vanished, running, stop));

fn asks_for(bodies: &Bodies, body: u32, reports: Reports) -> bool {
    bodies.extras(&bodies[body]).behaviour.reports.has(reports)
}

impl StopWhen {
    fn concerns(&self, bodies: &Bodies, pair: [BodyId; 2]) -> bool {
        let in_category = |id: &BodyId| id.0 != 0 && bodies[id.index()].filter.category & self.categories != 0;
        (self.body.0 == 0 || pair.contains(&self.body)) && (self.categories == 0 || pair.iter().any(in_category))
    }
}

impl Event {
    /// One at the present time. Either body may be [`Body::NONE`], or one that has just been removed.
    pub fn now(scene: Scene, kind: EventKind, a: u32, b: u32) -> Self {
        let id = |body: u32| if body == Body::NONE { BodyId::NONE } else { scene.bodies.slots().last_id(body) };
        let time = scene.clock.time;
        Self { time, kind, a: id(a), b: id(b), joint: JointId::NONE, field: FieldId::NONE, value: 0.0, parts: [0; 2] }
    }
}

impl Log {
    pub fn impacts(&self) -> &[Impact] {
        &self.impacts
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    #[inline]
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// What is yet to be reported: the events that edits have raised, and the impacts that lie ahead.
    pub fn unreported(&self) -> (&Vec<Event>, &Vec<Impact>) {
        (&self.pending, &self.announced)
    }

    /// Forgets everything, and takes these instead.
    pub fn restore(&mut self, counters: Counters, pending: Vec<Event>, announced: Vec<Impact>) {
        *self = Self { counters, pending, announced, ..Self::default() };
    }

    /// Takes the last call's reports from another world.
    pub fn copy_reports(&mut self, source: &Self) {
        self.impacts.refill(&source.impacts);
        self.events.refill(&source.events);
        self.vanished.refill(&source.vanished);
    }

    /// Starts the lists of a call.
    pub fn open(&mut self, bodies: &Bodies, when: &StopWhen) {
        self.impacts.clear();
        self.events.clear();
        self.vanished.clear();
        (self.running, self.stop) = (Some(*when), None);
        for index in 0..self.pending.len() {
            self.record(bodies, self.pending[index]);
        }
        self.pending.clear();
    }

    pub fn close(&mut self) {
        self.running = None;
    }

    /// Counts an impact and reports it if either body asks, with its parts. Its bodies may come in either order. The
    /// point of a face is its middle, which may lie between the parts, so `witness` is one at which they touch.
    #[inline]
    pub fn record_impact(&mut self, bodies: &Bodies, mut impact: Impact, witness: Vec3) {
        self.counters.impacts += 1;
        let asks = |id: BodyId| {
            let behaviour = &bodies.extras(&bodies[id.index()]).behaviour;
            behaviour.reports.has(Reports::IMPACTS) && impact.speed >= behaviour.report_speed
        };
        if !asks(impact.a) && !asks(impact.b) {
            return;
        }
        if self.impacts.len() == MAX_REPORTS {
            self.counters.dropped_reports += 1;
            return;
        }
        if impact.a > impact.b {
            (impact.a, impact.b, impact.normal) = (impact.b, impact.a, 0.0 - impact.normal);
        }
        let [a, b] = [impact.a.index(), impact.b.index()];
        impact.parts = [(a, b), (b, a)].map(|(own, other)| {
            let body = &bodies[own];
            if !bodies.has_named_parts(body) {
                return 0;
            }
            let is_surface = matches!(bodies.shapes.get(body.shape).geometry(), Geometry::Mesh(_));
            let point = if is_surface { impact.point } else { witness };
            bodies.part_at(body, body.outline_at(impact.time), bodies.sieve(own, other), point)
        });
        if let Some(when) = &self.running
            && when.impact
            && impact.speed >= when.least_speed
            && when.concerns(bodies, [impact.a, impact.b])
        {
            self.stop.get_or_insert(Stop::Impact(self.impacts.len()));
        }
        self.impacts.push(impact);
    }

    /// Keeps impacts for when their times come.
    pub fn announce(&mut self, impacts: &[Impact]) {
        if !impacts.is_empty() {
            self.announced.extend_from_slice(impacts);
            let order = |impact: &Impact| (impact.time.to_bits(), impact.a, impact.b, impact.impulse.to_bits());
            self.announced.sort_unstable_by_key(|impact| std::cmp::Reverse(order(impact)));
        }
    }

    /// Drops the announced impacts of the bodies that `has_changed` picks.
    pub fn withdraw(&mut self, has_changed: impl Fn(u32) -> bool) {
        self.announced.retain(|impact| !has_changed(impact.a.index()) && !has_changed(impact.b.index()));
    }

    /// Infinite if there is none.
    #[inline]
    pub fn next_announced(&self) -> f64 {
        self.announced.last().map_or(f64::INFINITY, |impact| impact.time)
    }

    pub fn record_announced(&mut self, bodies: &Bodies) {
        if let Some(impact) = self.announced.pop() {
            self.record_impact(bodies, impact, impact.point);
        }
    }

    pub fn record(&mut self, bodies: &Bodies, event: Event) {
        let list = if self.running.is_some() { &self.events } else { &self.pending };
        if list.len() == MAX_REPORTS {
            self.counters.dropped_reports += 1;
            return;
        }
        let Some(when) = &self.running else { return self.pending.push(event) };
        if when.events >> event.kind as u32 & 1 != 0 && when.concerns(bodies, [event.a, event.b]) {
            self.stop.get_or_insert(Stop::Event(self.events.len()));
        }
        self.events.push(event);
    }

    /// `speed` is that at which they met, if it was the solver that stopped them.
    pub fn record_contact(&mut self, scene: Scene, [a, b]: [u32; 2], began: bool, speed: f64) {
        if asks_for(scene.bodies, a, Reports::CONTACTS) || asks_for(scene.bodies, b, Reports::CONTACTS) {
            let kind = if began { EventKind::ContactBegan } else { EventKind::ContactEnded };
            self.record(scene.bodies, Event { value: speed, ..Event::now(scene, kind, a.min(b), a.max(b)) });
        }
    }

    /// Reports that a body has just come to rest, or begun to move.
    pub fn record_rest(&mut self, scene: Scene, body: u32) {
        if asks_for(scene.bodies, body, Reports::REST) {
            let kind = if scene.bodies[body].resting { EventKind::Rested } else { EventKind::Woke };
            self.record(scene.bodies, Event::now(scene, kind, body, Body::NONE));
        }
    }

    /// Keeps the user data of a body that is removed within a call, for as long as that call's reports.
    pub fn note_removed(&mut self, id: BodyId, user_data: u64) {
        if self.running.is_some() {
            self.vanished.insert(self.vanished.partition_point(|&(other, _)| other < id), (id, user_data));
        }
    }

    pub fn user_data_of_removed(&self, id: BodyId) -> Option<u64> {
        self.vanished.binary_search_by_key(&id, |&(body, _)| body).ok().map(|at| self.vanished[at].1)
    }
}
