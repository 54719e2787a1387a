//! Writing the log, and matching it against what stops the call.

use super::predict::smaller_size;
use crate::body::{Body, BodyId, FieldId, JointId, Reports};
use crate::limits::MAX_REPORTS;
use crate::math::Vec3;
use crate::math::tolerance::SINK;
use crate::world::{Event, EventKind, Impact, Stop, StopWhen, World};

impl World {
    pub(super) fn open_log(&mut self, when: &StopWhen) {
        self.log.impacts.clear();
        self.log.events.clear();
        self.log.vanished.clear();
        (self.log.running, self.log.stop) = (Some(*when), None);
        for index in 0..self.log.pending.len() {
            self.record(self.log.pending[index]);
        }
        self.log.pending.clear();
    }

    fn asks_for(&self, body: u32, reports: Reports) -> bool {
        self.bodies.extras(&self.bodies[body]).behaviour.reports.has(reports)
    }

    /// Whether a report about these bodies concerns the running call's stop.
    fn concerns(&self, when: &StopWhen, bodies: [BodyId; 2]) -> bool {
        let in_category = |id: &BodyId| id.0 != 0 && self.bodies[id.index()].filter.category & when.categories != 0;
        (when.body.0 == 0 || bodies.contains(&when.body)) && (when.categories == 0 || bodies.iter().any(in_category))
    }

    /// Counts an impact and reports it if either body asks. Its bodies may come in either order.
    #[inline]
    pub(super) fn record_impact(&mut self, mut impact: Impact) {
        self.counters.impacts += 1;
        let asks = |id: BodyId| {
            let behaviour = &self.bodies.extras(&self.bodies[id.index()]).behaviour;
            behaviour.reports.has(Reports::IMPACTS) && impact.speed >= behaviour.report_speed
        };
        if !asks(impact.a) && !asks(impact.b) {
            return;
        }
        if self.log.impacts.len() == MAX_REPORTS {
            self.counters.dropped_reports += 1;
            return;
        }
        if impact.a > impact.b {
            (impact.a, impact.b, impact.normal) = (impact.b, impact.a, 0.0 - impact.normal);
        }
        if let Some(when) = &self.log.running
            && when.impact
            && impact.speed >= when.least_speed
            && self.concerns(when, [impact.a, impact.b])
        {
            self.log.stop.get_or_insert(Stop::Impact(self.log.impacts.len()));
        }
        self.log.impacts.push(impact);
    }

    /// An event at the present time. Either body may be [`Body::NONE`].
    pub(in crate::world) fn event(&self, kind: EventKind, a: u32, b: u32) -> Event {
        let id = |body: u32| if body == Body::NONE { BodyId::NONE } else { self.bodies.slots.id(body) };
        Event {
            time: self.clock.time,
            kind,
            a: id(a),
            b: id(b),
            joint: JointId::NONE,
            field: FieldId::NONE,
            value: 0.0,
        }
    }

    pub(in crate::world) fn record(&mut self, event: Event) {
        let list = if self.log.running.is_some() { &self.log.events } else { &self.log.pending };
        if list.len() == MAX_REPORTS {
            self.counters.dropped_reports += 1;
            return;
        }
        let Some(when) = &self.log.running else { return self.log.pending.push(event) };
        if when.events >> event.kind as u32 & 1 != 0 && self.concerns(when, [event.a, event.b]) {
            self.log.stop.get_or_insert(Stop::Event(self.log.events.len()));
        }
        self.log.events.push(event);
    }

    /// `by_solver` says that the solver stops the pair, so that no impact tells how fast they met.
    pub(in crate::world) fn record_contact(&mut self, a: u32, b: u32, began: bool, by_solver: bool) {
        if self.asks_for(a, Reports::CONTACTS) || self.asks_for(b, Reports::CONTACTS) {
            let kind = if began { EventKind::ContactBegan } else { EventKind::ContactEnded };
            let value = if began && by_solver { self.meeting_speed(a, b) } else { 0.0 };
            self.record(Event { value, ..self.event(kind, a.min(b), a.max(b)) });
        }
    }

    /// How fast two bodies approach at their nearest points. Zero if they are too slow to be worth finding those.
    fn meeting_speed(&self, a: u32, b: u32) -> f64 {
        let (now, pair) = (self.clock.time, [&self.bodies[a], &self.bodies[b]]);
        let [first, second] = pair.map(|body| body.velocities_at(now));
        let rim = |body: &Body, spin: Vec3| if body.turns() { spin.length() * body.radius } else { 0.0 };
        let fastest = first.0.distance(second.0) + rim(pair[0], first.1) + rim(pair[1], second.1);
        let (reach, size) = (fastest * self.clock.period(), smaller_size(pair[0], pair[1]));
        let Some(touch) = (reach > SINK * size).then(|| self.nearest(a, b, reach + size)).flatten() else { return 0.0 };
        let [from, to] = self.arms(&touch);
        touch.normal.dot(first.0 + first.1.cross(from) - second.0 - second.1.cross(to)).max(0.0)
    }

    pub(in crate::world) fn record_rest(&mut self, body: u32, resting: bool) {
        if self.asks_for(body, Reports::REST) {
            self.record(self.event(if resting { EventKind::Rested } else { EventKind::Woke }, body, Body::NONE));
        }
    }

    /// Reports the contacts that the solver has begun and ended.
    ///
    /// When a ball passes between its support and the solver, the contact goes on, and neither side of that is reported.
    pub(in crate::world) fn record_solver_touches(&mut self) {
        let mut touches = std::mem::take(&mut self.scratch.changed_touches);
        touches.extend(self.solver.drain_touches());
        for touch in touches.drain(..) {
            let pairs = [(touch.a, touch.b), (touch.b, touch.a)];
            match pairs.into_iter().find(|&(ball, other)| self.bodies[ball].footing == other) {
                Some((ball, _)) if touch.began => self.bodies[ball].footing = Body::NONE,
                Some(_) => {}
                None => self.record_contact(touch.a, touch.b, touch.began, true),
            }
        }
        self.scratch.changed_touches = touches;
    }

    /// Reports a change of the body that a ball stands on.
    #[inline]
    pub(in crate::world) fn set_footing(&mut self, ball: u32, footing: u32) {
        let before = std::mem::replace(&mut self.bodies[ball].footing, footing);
        if before != footing {
            for (other, began) in [(before, false), (footing, true)].into_iter().filter(|end| end.0 != Body::NONE) {
                self.record_contact(ball, other, began, false);
            }
        }
    }
}
