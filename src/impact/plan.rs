//! Finding a body's next event.
//!
//! Of any two bodies, the one planned later has searched for their meeting up to the sooner of their next events. A
//! body is planned again at each of its events, so no meeting is missed. The solver's pairs are only linked here.

use super::tumbling::steady_until;
use crate::body::{Bodies, Body, BodyKind, Mode, Relation};
use crate::broad::{Broad, Wall};
use crate::field::Fields;
use crate::math::{Aabb, Vec3, lesser};
use crate::scene::Scene;
use crate::schedule::{Due, LONGEST_LOOK, Next, Schedule};
use crate::solver::Solver;

pub struct Planner<'a> {
    pub bodies: &'a Bodies,
    pub fields: &'a Fields,
    pub schedule: &'a mut Schedule,
    pub broad: &'a mut Broad,
    pub solver: &'a mut Solver,
    /// Working space.
    pub found: &'a mut Vec<u32>,
}

impl Planner<'_> {
    #[inline(always)]
    fn scene(&self) -> Scene<'_> {
        Scene { bodies: self.bodies, clock: self.schedule.clock() }
    }

    #[inline]
    pub fn plan(&mut self, index: u32) {
        let body = &self.bodies[index];
        let next = match (Schedule::fixed_plan(body), body.mode) {
            (Some(next), _) => next,
            (_, Mode::Held(_) | Mode::Asleep { .. }) => self.plan_in_box(index),
            _ => self.plan_along_path(index),
        };
        self.schedule.set_next(index, next);
    }

    /// Looks for the impact of a pair that a step has just left to the queue. `a` is held.
    pub fn plan_pair(&mut self, a: u32, b: u32, presses: bool) {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let end = lesser(self.schedule.plan(a).time, lesser(first.until, second.until));
        if first.is_held() && second.is_solved() && end > self.schedule.clock().time {
            let next = self.scene().predict_held(a, b, end, presses);
            if next.time < self.schedule.plan(a).time && self.bodies.relation(a, b) == Relation::Solid {
                self.schedule.set_next(a, next);
            }
        }
    }

    /// Plans a held body that a step has given a new box. It has met all that the old one overlapped, and `gains` are
    /// the rest.
    pub fn meet_gains(&mut self, index: u32, gains: &[u32]) {
        let (aabb, mut next) = (self.broad.boxes()[index as usize], Next::NEVER);
        self.meet_walls(index, None, &aabb, &mut next);
        gains.iter().for_each(|&other| self.meet(index, other, &mut next));
        self.schedule.set_next(index, next);
    }

    /// Goes on with the plan of a held body after an early step, for the neighbours that are not the solver's.
    pub fn meet_watchers(&mut self, index: u32) {
        let (aabb, plan) = (self.broad.boxes()[index as usize], self.schedule.plan(index));
        let (mut next, mut found) =
            (Next { time: plan.time, partner: plan.partner, due: plan.due }, std::mem::take(self.found));
        self.broad.find(&aabb, &mut found);
        found.extend(
            self.broad
                .walls()
                .iter()
                .filter(|wall| wall.may_touch(aabb.centre(), aabb.size() * 0.5))
                .map(|wall| wall.body),
        );
        let is_solved = |other: u32| {
            self.bodies[other].is_solved() && !self.needs_watching(index, other, self.bodies.relation(index, other))
        };
        found.retain(|&other| other != index && !is_solved(other));
        found.sort_unstable();
        found.iter().for_each(|&other| self.meet(index, other, &mut next));
        self.schedule.set_next(index, next);
        *self.found = found;
    }

    /// Plans a held or sleeping body, whose box outlasts its path.
    #[inline(never)]
    fn plan_in_box(&mut self, index: u32) -> Next {
        self.broad.fit_held_box(Scene { bodies: self.bodies, clock: self.schedule.clock() }, index);
        let (aabb, mut next) = (self.broad.boxes()[index as usize], Next::NEVER);
        self.meet_walls(index, None, &aabb, &mut next);
        self.meet_neighbours([index, Body::NONE], None, &aabb, &mut next);
        next
    }

    #[inline(always)]
    fn plan_along_path(&mut self, index: u32) -> Next {
        let (body, now) = (&self.bodies[index], self.schedule.clock().time);
        let mut next = Schedule::path_end(body);
        let course = self.scene().course(body, body.path.motion_at(now));
        let [_, velocity, acceleration] = course.motion;
        let travels = velocity != Vec3::ZERO || acceleration != Vec3::ZERO;
        if travels {
            let time = now + lesser(self.schedule.reach_time(index, velocity, acceleration), LONGEST_LOOK);
            next.keep_sooner(Next::alone(if time > now { time } else { now.next_up() }, Due::BoxEnd));
        }
        if let Some(support) = body.support() {
            next.keep_sooner(self.scene().support_end(index, support, next.time));
        }
        // Each search can only bring the event nearer, and a smaller box finds less and is found less.
        let mut covered = next.time;
        let mut aabb = course.box_for(self.scene(), body, covered - now);
        let first = if body.ball { Body::NONE } else { self.meet_last_partner(index, &aabb, &mut next) };
        self.meet_walls(index, Some(&course.motion), &aabb, &mut next);
        if next.time < covered {
            (covered, aabb) = (next.time, course.box_for(self.scene(), &self.bodies[index], next.time - now));
        }
        if covered > now {
            self.meet_neighbours([index, first], Some(&course.motion), &aabb, &mut next);
        }
        if next.time < covered {
            aabb = course.box_for(self.scene(), &self.bodies[index], next.time - now);
        }
        let usual = 2.0 * self.bodies.tracks()[index].radius + f64::from(self.schedule.plan(index).reach);
        self.broad.set(index, &aabb, if travels { usual } else { 0.0 });
        next
    }

    /// Searches the partner of the body's last event, which is the likeliest for the next, and returns it.
    fn meet_last_partner(&mut self, index: u32, aabb: &Aabb, next: &mut Next) -> u32 {
        let partner = self.schedule.due(index).1;
        if partner == Body::NONE
            || self.bodies[partner].radius == f64::INFINITY
            || !self.broad.boxes()[partner as usize].overlaps(aabb)
        {
            return Body::NONE;
        }
        self.meet(index, partner, next);
        partner
    }

    /// Searches the planes that reach into `aabb`. `motion` is the body's now, if it follows its own path.
    #[inline(always)]
    fn meet_walls(&mut self, index: u32, motion: Option<&[Vec3; 3]>, aabb: &Aabb, next: &mut Next) {
        let (centre, half) = (aabb.centre(), aabb.size() * 0.5);
        let grounds = self.bodies[index].support().map_or([Body::NONE; 2], |support| [support.body, support.side.body]);
        let is_near = |wall: &Wall| !grounds.contains(&wall.body) && wall.may_touch(centre, half);
        let mut at = 0;
        while let Some(skipped) = self.broad.walls()[at..].iter().position(is_near) {
            let wall = &self.broad.walls()[at + skipped];
            at += skipped + 1;
            let (ball, plane) = (&self.bodies[index], &self.bodies[wall.body]);
            let is_plain = ball.is_plain() && plane.kind == BodyKind::Static && plane.meets_all();
            match motion.filter(|_| is_plain && !self.bodies.is_overlapping(index, wall.body)) {
                Some(motion) => next.keep_sooner(self.scene().predict_wall(ball, motion, wall, next.time)),
                None => self.meet(index, wall.body, next),
            }
        }
    }

    /// Likewise the bodies whose boxes overlap it, but for one that is `done`.
    #[inline(always)]
    fn meet_neighbours(&mut self, [index, done]: [u32; 2], motion: Option<&[Vec3; 3]>, aabb: &Aabb, next: &mut Next) {
        let (body, tracks) = (&self.bodies[index], self.bodies.tracks());
        let (mark, horizon) = (tracks.mark(index), next.time - self.schedule.clock().time);
        let is_ghost = body.filter.mask == 0 && body.extras == 0;
        // Its motion, if that lets it drop the neighbours whose spheres it cannot meet.
        let culled = motion.filter(|_| !body.is_solved() && horizon < f64::INFINITY);
        let counts = !mark.is_held() && self.schedule.takes_census(index);
        // A small world is culled whole, and needs no list for that.
        let searches = !is_ghost && (counts || culled.is_none() || self.broad.has_grids());
        let is_fixed = self.broad.is_fixed(index);
        let slot = searches.then(|| self.broad.search(aabb, is_fixed));
        let candidates = slot.map_or(&[][..], |slot| self.broad.list(slot));
        if counts {
            let is_in_box = |&&other: &&u32| other != index && self.broad.reaches(other, aabb, is_fixed);
            self.schedule.note_crowd(index, candidates.iter().filter(is_in_box).count(), body.radius);
        }
        if is_ghost {
            return;
        }
        let mut found = std::mem::take(self.found);
        found.clear();
        match (culled, candidates) {
            (Some(motion), _) if !self.broad.has_grids() => {
                self.broad.cull_all(self.bodies, self.schedule, index, motion, horizon, &mut found);
            }
            (_, &[only]) if only == index => {}
            (Some(motion), _) => self.broad.cull(self.scene(), index, motion, horizon, candidates, &mut found),
            (None, _) => found.extend(candidates.iter().filter(|&&other| other != index)),
        }
        found.sort_unstable();
        for &other in &found {
            let are_plain = mark.is_plain() && tracks.mark(other).is_plain();
            if let Some(motion) = motion.filter(|_| are_plain && !self.bodies.is_overlapping(index, other)) {
                // Boxes that are apart mean no impact either, so whether they are need not be checked.
                let end = lesser(next.time, self.schedule.plan(other).time);
                next.keep_sooner(self.scene().predict_plain(index, motion, other, end));
            } else if other != done && self.broad.boxes()[other as usize].overlaps(aabb) {
                self.meet(index, other, next);
            }
        }
        *self.found = found;
    }

    /// Looks for an event between the body that is being planned and `other`.
    fn meet(&mut self, index: u32, other: u32, next: &mut Next) {
        let (pair, now) = ([&self.bodies[index], &self.bodies[other]], self.schedule.clock().time);
        let mut end = lesser(next.time, self.schedule.plan(other).time);
        let either_held = self.bodies.tracks().mark(index).is_held() || self.bodies.tracks().mark(other).is_held();
        if end <= now && !either_held {
            return;
        }
        let relation = self.bodies.relation(index, other);
        let senses = self.bodies.senses(index, other) || self.bodies.senses(other, index);
        if relation == Relation::None && !senses {
            return;
        }
        let are_solved = either_held && pair[0].is_solved() && pair[1].is_solved();
        if either_held {
            end = pair.iter().filter(|body| body.is_held()).fold(end, |end, body| lesser(end, body.until));
            self.watch(index, other, relation);
        }
        if are_solved && relation == Relation::Solid {
            let link = self.solver.link(self.bodies, index, other);
            if link.queued && end > now {
                let presses = link.solved;
                next.keep_sooner(self.scene().predict_held(index, other, end, presses));
            }
        } else if end > now && relation != Relation::None {
            next.keep_sooner(self.predict(index, other, relation, end));
        }
        if senses && end > now {
            // A tumbling body's spin holds only until its checkpoint.
            let steady = steady_until(pair);
            next.keep_sooner(self.scene().predict_visits(index, other, lesser(steady, end)));
            next.keep_sooner(if steady < end {
                Next { time: steady, partner: other, due: Due::Look }
            } else {
                Next::NEVER
            });
        }
        if self.bodies.any_has_field() && end > now {
            next.keep_sooner(self.fields.predict_immersion(self.scene(), index, other, end));
        }
    }

    /// The next impact, entry or exit of a pair that is the queue's, or the time to look for one.
    #[inline]
    fn predict(&self, a: u32, b: u32, relation: Relation, mut end: f64) -> Next {
        let (scene, pair, mut next) = (self.scene(), [&self.bodies[a], &self.bodies[b]], Next::NEVER);
        let steady = steady_until(pair);
        if steady < end {
            let horizon = scene.horizon(end);
            let clear = if self.bodies.is_overlapping(a, b) { 0.0 } else { scene.clear_time(pair, horizon) };
            let clear =
                if clear < horizon { scene.clock.time + clear } else { lesser(scene.clock.time + horizon, end) };
            if clear > steady {
                return if clear < end - f64::EPSILON * end || end == f64::INFINITY {
                    Next { time: clear, partner: b, due: Due::Look }
                } else {
                    next
                };
            }
            (end, next) = (steady, Next { time: steady, partner: b, due: Due::Look });
        }
        let found = if relation == Relation::Solid {
            scene.predict_impact(a, b, end)
        } else {
            scene.predict_overlap(a, b, end)
        };
        if found.time <= next.time { found } else { next }
    }

    /// Whether a pair of held or fixed bodies has events that the solver does not see to.
    #[inline]
    fn needs_watching(&self, a: u32, b: u32, relation: Relation) -> bool {
        relation == Relation::Overlap
            || self.bodies.outer_radius(&self.bodies[a]) + self.bodies.outer_radius(&self.bodies[b]) > 0.0
    }

    /// Sees that a pair with a held body is looked at again after the next tick, unless the solver will.
    fn watch(&mut self, index: u32, other: u32, relation: Relation) {
        let (first, second) = (&self.bodies[index], &self.bodies[other]);
        if !first.is_solved() || !second.is_solved() {
            let (free, held) = if first.is_solved() { (other, first) } else { (index, second) };
            let lands = relation == Relation::Solid && self.scene().is_landing(&self.bodies[free], held);
            self.schedule.watch([free, index ^ other ^ free], lands);
        } else if self.needs_watching(index, other, relation) {
            self.schedule.watch(if first.is_held() { [index, other] } else { [other, index] }, false);
        }
    }
}
