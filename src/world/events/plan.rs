//! Finding a body's next event.
//!
//! Of any two bodies, the one planned later has searched for their meeting up to the sooner of their next events. A body
//! is planned again at each of its events, so no meeting is missed.

use super::predict::is_point_on_sheet;
use super::relation::Relation;
use crate::body::{Body, BodyKind, Mode};
use crate::math::{Aabb, Vec3, lesser};
use crate::world::World;
use crate::world::store::{Due, Next, Wall};

/// The furthest that anything which moves looks ahead, in seconds. It keeps every search finite.
pub(super) const LONGEST_LOOK: f64 = 1e5;

impl World {
    /// Has the body planned before time moves on.
    pub(in crate::world) fn request_plan(&mut self, index: u32) {
        let body = &self.bodies[index];
        self.set_next(index, Self::fixed_plan(body).unwrap_or(Next::alone(self.clock.time, Due::Look)));
    }

    /// The plan of a body that does not search for impacts, but leaves that to its neighbours.
    #[inline]
    fn fixed_plan(body: &Body) -> Option<Next> {
        if !body.enabled || body.kind == BodyKind::Static {
            Some(Next::NEVER)
        } else {
            (body.radius == f64::INFINITY).then_some(Next::alone(body.until, Due::PathEnd))
        }
    }

    #[inline]
    pub(in crate::world) fn set_next(&mut self, index: u32, next: Next) {
        let partner_stamp = self.plans.get(next.partner as usize).map_or(0, |partner| partner.stamp);
        let plan = &mut self.plans[index as usize];
        (plan.time, plan.due, plan.partner, plan.partner_stamp) = (next.time, next.due, next.partner, partner_stamp);
        self.queue.set(index, next.time);
    }

    #[inline]
    pub(super) fn plan(&mut self, index: u32) {
        self.plan_with(index, false);
    }

    /// With `solved`, the pairs that the solver has just dealt with are left to it.
    pub(super) fn plan_with(&mut self, index: u32, solved: bool) {
        if let Some(next) = Self::fixed_plan(&self.bodies[index]) {
            return self.set_next(index, next);
        }
        self.start_reach(index);
        let is_placed = self.bodies[index].placed;
        if is_placed {
            self.seat_if_lying(index);
            self.foresee(0, index, self.bodies[index].path.velocity_at(self.clock.time));
            self.part_overlaps(index);
        }
        let next = match self.bodies[index].mode {
            Mode::Held(_) | Mode::Asleep { .. } => self.plan_in_box(index, solved),
            _ => self.plan_along_path(index),
        };
        if is_placed {
            self.scratch.nearby.forget();
        }
        self.set_next(index, next);
    }

    /// Plans a held or sleeping body, whose box outlasts its path.
    #[inline(never)]
    fn plan_in_box(&mut self, index: u32, solved: bool) -> Next {
        if self.bodies[index].is_held() {
            if self.bodies[index].radius == 0.0 {
                self.clear_point(index);
                self.watch(index);
            }
            self.fit_held_box(index);
        }
        let (aabb, mut next) = (self.broad.boxes()[index as usize], Next::NEVER);
        self.meet_walls(index, None, &aabb, solved, &mut next);
        self.meet_neighbours(index, None, &aabb, solved, &mut next);
        next
    }

    #[inline(always)]
    fn plan_along_path(&mut self, index: u32) -> Next {
        let (body, now) = (&self.bodies[index], self.clock.time);
        let mut next = Next::alone(body.until, Due::PathEnd);
        let course = self.course(body, body.path.motion_at(now));
        let [_, velocity, acceleration] = course.motion;
        let travels = velocity != Vec3::ZERO || acceleration != Vec3::ZERO;
        if travels {
            let time = now + lesser(self.reach_time(index, velocity, acceleration), LONGEST_LOOK);
            next.keep_sooner(Next::alone(if time > now { time } else { now.next_up() }, Due::BoxEnd));
        }
        if let Some(support) = body.support() {
            next.keep_sooner(self.support_end(index, support, next.time));
        }
        // Each search can only bring the event nearer, and a smaller box finds less and is found less.
        let mut covered = next.time;
        let mut aabb = course.box_for(self, body, covered - now);
        self.meet_walls(index, Some(&course.motion), &aabb, false, &mut next);
        if next.time < covered {
            (covered, aabb) = (next.time, course.box_for(self, &self.bodies[index], next.time - now));
        }
        if covered > now {
            self.meet_neighbours(index, Some(&course.motion), &aabb, false, &mut next);
        }
        if next.time < covered {
            aabb = course.box_for(self, &self.bodies[index], next.time - now);
        }
        let usual = 2.0 * self.tracks[index].radius + f64::from(self.plans[index as usize].reach);
        self.broad.set(index, &aabb, if travels { usual } else { 0.0 });
        next
    }

    /// Searches the planes that reach into `aabb`. `motion` is the body's now, if it follows its own path.
    #[inline(always)]
    fn meet_walls(&mut self, index: u32, motion: Option<&[Vec3; 3]>, aabb: &Aabb, solved: bool, next: &mut Next) {
        let (centre, half) = (aabb.centre(), aabb.size() * 0.5);
        let ground = self.bodies[index].support().map_or(Body::NONE, |support| support.body);
        let is_near = |wall: &Wall| wall.body != ground && wall.may_touch(centre, half);
        let mut at = 0;
        while let Some(skipped) = self.walls[at..].iter().position(is_near) {
            let wall = &self.walls[at + skipped];
            at += skipped + 1;
            let (ball, plane) = (&self.bodies[index], &self.bodies[wall.body]);
            let is_plain = ball.is_plain() && plane.kind == BodyKind::Static && plane.meets_all();
            match motion.filter(|_| is_plain && self.inside.get(index, wall.body).is_none()) {
                Some(motion) => next.keep_sooner(self.predict_wall(ball, motion, wall, next.time)),
                None => self.meet(index, wall.body, solved, next),
            }
        }
    }

    /// Likewise the bodies whose boxes overlap it.
    #[inline(always)]
    fn meet_neighbours(&mut self, index: u32, motion: Option<&[Vec3; 3]>, aabb: &Aabb, solved: bool, next: &mut Next) {
        let (body, mark) = (&self.bodies[index], self.tracks.mark(index));
        let (is_ghost, horizon) = (body.filter.mask == 0 && body.extras == 0, next.time - self.clock.time);
        // Its motion, if that lets it drop the neighbours whose spheres it cannot meet.
        let sifted = motion.filter(|_| !body.is_solved() && horizon < f64::INFINITY);
        let counts = !mark.is_held() && self.takes_census(index);
        // A small world is sifted whole, and needs no list for that.
        let searches = !is_ghost && (counts || sifted.is_none() || self.broad.has_grids());
        let slot = searches.then(|| self.find_roughly(aabb));
        if counts {
            self.note_crowd(index, aabb, slot);
        }
        if is_ghost {
            return;
        }
        let mut found = std::mem::take(&mut self.scratch.found);
        found.clear();
        match (sifted, slot.map_or(&[][..], |slot| self.scratch.nearby.list(slot))) {
            (Some(motion), _) if !self.broad.has_grids() => self.sift_all(index, motion, horizon, &mut found),
            (_, &[only]) if only == index => {}
            (Some(motion), candidates) => self.sift(index, motion, horizon, candidates, &mut found),
            (None, candidates) => found.extend(candidates.iter().filter(|&&other| other != index)),
        }
        found.sort_unstable();
        for &other in &found {
            let are_plain = mark.is_plain() && self.tracks.mark(other).is_plain();
            if let Some(motion) = motion.filter(|_| are_plain && self.inside.get(index, other).is_none()) {
                // Boxes that are apart mean no impact either, so whether they are need not be checked.
                let end = lesser(next.time, self.plans[other as usize].time);
                next.keep_sooner(self.predict_plain(index, motion, other, end));
            } else if self.broad.boxes()[other as usize].overlaps(aabb) {
                self.meet(index, other, solved, next);
            }
        }
        self.scratch.found = found;
    }

    /// Looks for an event between the body that is being planned and `other`.
    fn meet(&mut self, index: u32, other: u32, solved: bool, next: &mut Next) {
        let mut end = next.time.min(self.plans[other as usize].time);
        let either_held = self.tracks.mark(index).is_held() || self.tracks.mark(other).is_held();
        if end <= self.clock.time && !either_held {
            return;
        }
        let relation = self.relation(index, other);
        if relation == Relation::None {
            return;
        }
        let mut collides = relation == Relation::Solid;
        if either_held {
            end = end.min(self.clock.tick_time);
            collides &= self.share_with_solver(index, other, relation, solved);
        }
        if end <= self.clock.time {
            return;
        }
        if collides {
            next.keep_sooner(self.predict_impact(index, other, end));
        } else if relation == Relation::Overlap {
            next.keep_sooner(self.predict_overlap(index, other, end));
        }
        if self.fields.slots.count() > 0 {
            next.keep_sooner(self.predict_immersion(index, other, end));
        }
    }

    /// Sees that a pair with a held body is looked at again after the next tick, by the solver or by a watcher.
    /// Returns whether an impact before then still has to be searched for.
    fn share_with_solver(&mut self, index: u32, other: u32, relation: Relation, solved: bool) -> bool {
        let (first, second) = (&self.bodies[index], &self.bodies[other]);
        let held = if first.is_held() { index } else { other };
        if !first.is_solved() || !second.is_solved() {
            self.watch(if first.is_solved() { other } else { index });
            return true;
        }
        let is_exact = is_point_on_sheet(first, second);
        if relation == Relation::Overlap || is_exact || self.field_radius(first) + self.field_radius(second) > 0.0 {
            self.watch(held);
        }
        relation == Relation::Solid && (self.solver.link(index, other) || !solved || is_exact)
    }

    fn watch(&mut self, index: u32) {
        if !std::mem::replace(&mut self.plans[index as usize].watching, true) {
            self.watchers.push(index);
        }
    }
}
