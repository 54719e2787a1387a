//! Overlaps that begin and end: with a sensor, with a part that is one, and of bodies that pass through each other.

use super::{Event, EventKind, Impact, World, scene};
use crate::body::{Relation, Visit};
use crate::detect::{self, Separation};
use crate::shape::Shape;

impl World {
    pub(super) fn enter(&mut self, a: u32, b: u32) {
        if !self.set_overlapping(a, b, true) || self.record_sensor(EventKind::SensorEntered, a, b) {
            return;
        }
        if let Some(touch) = self.scene().nearest(a, b, f64::INFINITY) {
            let ([a, b], speed) = (touch.bodies.map(|body| self.bodies.id(body)), -self.scene().parting_speed(&touch));
            let (time, point, normal, speed) = (self.time(), touch.point, touch.normal, speed.max(0.0));
            let impact = Impact { time, a, b, point, normal, speed, impulse: 0.0, energy_lost: 0.0, parts: [0; 2] };
            self.log.record_impact(&self.bodies, impact, point);
        }
    }

    pub(super) fn leave(&mut self, a: u32, b: u32) {
        if self.set_overlapping(a, b, false) {
            self.record_sensor(EventKind::SensorLeft, a, b);
        }
    }

    /// Lets a pair go through each other until they have parted.
    pub(super) fn begin_passing(&mut self, a: u32, b: u32) {
        self.set_overlapping(a, b, true);
        self.solver.unlink(a, b);
        self.report_contacts();
    }

    /// Returns whether that is a change.
    fn set_overlapping(&mut self, a: u32, b: u32, overlapping: bool) -> bool {
        let is_change = self.bodies.set_overlapping(a, b, overlapping);
        if is_change {
            self.schedule.void_events_with(a);
        }
        is_change
    }

    /// Records the event if one of the pair is a sensor, and returns whether it is.
    fn record_sensor(&mut self, kind: EventKind, a: u32, b: u32) -> bool {
        let pair @ [sensor, body] = if self.bodies[a].sensor { [a, b] } else { [b, a] };
        if !self.bodies[sensor].sensor {
            return false;
        }
        let (scene, mut event) = (scene!(self), Event::now(scene!(self), kind, sensor, body));
        if pair.iter().any(|&index| self.bodies.has_named_parts(&self.bodies[index]))
            && let Some(found) =
                detect::separation(&scene.placed_for(sensor, body), &scene.placed(&self.bodies[body]), f64::INFINITY)
        {
            event.parts = [0, 1].map(|side| self.part_in(pair[side], &found, side));
        }
        self.log.record(&self.bodies, event);
        if self.bodies.extras(&self.bodies[sensor]).water.is_some() {
            self.hold(body);
        }
        true
    }

    /// The part of the body that is on one `side` of a separation.
    fn part_in(&self, index: u32, found: &Separation, side: usize) -> u32 {
        let body = &self.bodies[index];
        self.bodies.part_of(body, || body.outline_at(self.time()), found.pieces[side], [found.on_a, found.on_b][side])
    }

    /// Begins and ends whichever visits between two bodies are due to.
    pub(super) fn review_visits(&mut self, a: u32, b: u32) {
        let mut due = std::mem::take(&mut self.scratch.visits);
        let has_changed = |&(visit, sensor): &(Visit, &Shape)| {
            self.scene().is_inside(&visit, sensor) != self.bodies.is_visiting(&visit)
        };
        due.extend(self.bodies.possible_visits(a, b).filter(has_changed).map(|(visit, _)| visit));
        due.drain(..).for_each(|visit| self.toggle_visit(&visit));
        self.scratch.visits = due;
    }

    fn toggle_visit(&mut self, visit: &Visit) {
        let begins = !self.bodies.is_visiting(visit);
        let sensors = self.bodies.shapes.get(self.bodies[visit.host].shape).sensors();
        let sensor = sensors.iter().find(|sensor| sensor.label(0).part == visit.part);
        let found = sensor.and_then(|sensor| self.scene().visit_gap(visit, sensor, f64::INFINITY));
        let parts = [visit.part, found.map_or(0, |found| self.part_in(visit.visitor, &found, 1))];
        let kind = if begins { EventKind::SensorEntered } else { EventKind::SensorLeft };
        self.log.record(&self.bodies, Event { parts, ..Event::now(scene!(self), kind, visit.host, visit.visitor) });
        self.bodies.set_visiting(visit, begins);
        self.schedule.void_events_with(visit.host);
        self.schedule.void_events_with(visit.visitor);
    }

    /// Ends those of a body's overlaps and visits that an edit has undone.
    pub(super) fn check_overlaps(&mut self, index: u32) {
        let mut least = 0;
        while let Some((other, ())) = { self.bodies.overlaps().partners_from(index, least).next() } {
            least = other + 1;
            let margin = self.scene().touch_margin(&self.bodies[index], &self.bodies[other]);
            if self.bodies.intended_relation(index, other) == Relation::None
                || self.scene().nearest(index, other, margin).is_none()
            {
                self.leave(index, other);
            }
        }
        let mut ended = std::mem::take(&mut self.scratch.visits);
        let goes_on =
            |visit: &Visit| self.bodies.sensor_of(visit).is_some_and(|sensor| self.scene().is_inside(visit, sensor));
        ended.extend(self.bodies.visits_of(index).filter(|visit| !goes_on(visit)));
        ended.drain(..).for_each(|visit| self.toggle_visit(&visit));
        self.scratch.visits = ended;
    }
}
