//! Handing bodies to the solver between two ticks, and waking them.

use super::Instant;
use super::predict::{is_point_on_sheet, smaller_size};
use super::relation::Relation;
use super::touch::Touch;
use crate::body::{Body, Lead, Mode, Path, State};
use crate::math::tolerance::{DEEPEST, SEAM};
use crate::math::{Aabb, Vec3};
use crate::respond::Mover;
use crate::world::World;

impl World {
    /// Makes a dynamic body held. Until the tick it goes `straight`, since a parabola would overshoot into what it rests
    /// on, or else keeps its acceleration. The caller sees to a new plan.
    pub(in crate::world) fn hold(&mut self, index: u32, straight: bool) {
        self.wake_island(index);
        let body = &self.bodies[index];
        if body.is_dynamic() && body.enabled && !body.is_held() {
            let state = body.state_at(self.clock.time);
            let acceleration =
                if body.support().is_some() { self.drive(index, &state).acceleration } else { body.path.acceleration };
            self.held.push(index);
            self.hold_in(index, &state, acceleration, straight);
        }
    }

    /// Sets the path of a held body from `state` and its free `acceleration`.
    ///
    /// A straight path keeps only the acceleration along itself, which is what keeps its energy. The rest is taken to
    /// be met by the contact.
    pub(super) fn hold_in(&mut self, index: u32, state: &State, acceleration: Vec3, straight: bool) {
        let mut path = Path { acceleration, ..Path::steady(self.clock.time, state) };
        let mut extra_velocity = Vec3::ZERO;
        if straight && acceleration != Vec3::ZERO && !self.is_pushed_by_field(index) {
            let heading = state.velocity.normalize_or_zero();
            let (gain, left) = (acceleration.dot(heading), self.clock.tick_time - self.clock.time);
            path.acceleration = heading * gain;
            if state.velocity.length() < gain.abs() * left {
                // It is so slow that the line means nothing, and it waits instead.
                (path.velocity, path.acceleration, extra_velocity) = (Vec3::ZERO, Vec3::ZERO, state.velocity);
            }
        }
        self.set_chord(index, &path, Lead::steady(extra_velocity, Vec3::ZERO));
    }

    #[inline]
    pub(super) fn set_chord(&mut self, index: u32, path: &Path, lead: Lead) {
        self.set_path(index, path, self.clock.tick_time, Mode::Held(lead));
    }

    /// Gives a held body a new true state. It still gains what the solver had in store for the rest of the tick.
    pub(super) fn restart_chord(&mut self, index: u32, state: &State) {
        let Mode::Held(Lead { rates, .. }) = self.bodies[index].mode else { return };
        let [velocity, spin] = Lead { rates, ..Lead::default() }.to_come(self.clock.tick_time - self.clock.time);
        let acceleration =
            if self.is_pushed_by_field(index) { self.bodies[index].path.acceleration } else { Vec3::ZERO };
        self.set_chord(
            index,
            &Path { acceleration, ..Path::steady(self.clock.time, state) },
            Lead { velocity, spin, rates },
        );
        self.solver.keep_awake(index);
    }

    /// Cuts what a jointed body is yet to gain in this tick down to what gravity would account for.
    ///
    /// That gain suited the motion that the solver saw. Added to the motion after an impact, it is a source of energy.
    #[inline]
    pub(super) fn curb_lead(&mut self, index: u32) {
        let Some(body) = self.bodies.items.get_mut(index as usize).filter(|body| body.joints > 0) else { return };
        let Mode::Held(lead) = &mut body.mode else { return };
        let (rate, gravity) = (f64::from(lead.rates[0].length()), self.def.gravity.length());
        let kept = if rate > gravity { gravity / rate } else { 1.0 };
        let [velocity, spin] = lead.to_come(body.until - self.clock.time).map(|gain| gain * (1.0 - kept));
        let rates = lead.rates.map(|rate| rate * kept as f32);
        *lead = Lead { velocity: lead.velocity - velocity, spin: lead.spin - spin, rates };
    }

    /// Adds to a held body's velocity and spin, on its chord and in truth.
    #[inline]
    pub(super) fn push_held(&mut self, index: u32, velocity: Vec3, spin: Vec3) {
        let (body, now) = (&self.bodies[index], self.clock.time);
        let (old, mode) = (body.path.state_at(now), body.mode);
        let state = State { velocity: old.velocity + velocity, spin: old.spin + spin, ..old };
        if body.path.acceleration == Vec3::ZERO || self.is_pushed_by_field(index) {
            self.set_path(
                index,
                &Path { acceleration: body.path.acceleration, ..Path::steady(now, &state) },
                body.until,
                mode,
            );
        } else {
            // The new path starts from the true motion, from which `part_chords` may have bent the old one.
            let old = body.state_at(now);
            let state = State { velocity: old.velocity + velocity, spin: old.spin + spin, ..old };
            self.hold_in(index, &state, self.steady_acceleration(body), true);
        }
    }

    /// Bends the chords of an impact's held members so that they do not close, and leaves their true velocities alone.
    ///
    /// The impact is answered with true velocities, which keeps energy, but it is the chords that touch.
    #[inline]
    pub(super) fn part_chords(&mut self, instant: &mut Instant) {
        let is_held = |world: &Self, body: u32| world.bodies.items.get(body as usize).is_some_and(Body::is_held);
        let closes =
            |touch: &Touch| touch.bodies.iter().any(|&body| is_held(self, body)) && self.parting_speed(touch) < 0.0;
        if !instant.touches.iter().any(closes) {
            return;
        }
        let now = self.clock.time;
        for (&member, mover) in instant.members.iter().zip(&mut instant.group.movers) {
            let Some(body) = self.bodies.items.get(member as usize) else { continue };
            let fixed = if body.is_held() && !body.frozen { *mover } else { Mover::FIXED };
            *mover = Mover { velocity: body.path.velocity_at(now), spin: body.path.spin_at(now), ..fixed };
        }
        instant.group.part();
        for (at, (&member, mover)) in instant.members.iter().zip(&instant.group.movers).enumerate() {
            let Some(body @ &Body { mode: Mode::Held(lead), ref path, .. }) = self.bodies.items.get(member as usize)
            else {
                continue;
            };
            let (velocity, spin) = (mover.velocity - path.velocity_at(now), mover.spin - path.spin);
            if velocity != Vec3::ZERO || spin != Vec3::ZERO {
                let state = State { velocity: mover.velocity, spin: mover.spin, ..path.state_at(now) };
                let spin = body.to_lead_frame(state.rotation, spin);
                let path = Path { acceleration: path.acceleration, ..Path::steady(now, &state) };
                self.set_chord(
                    member,
                    &path,
                    Lead { velocity: lead.velocity - velocity, spin: lead.spin - spin, ..lead },
                );
                instant.changed[at] = true;
            }
        }
    }

    /// Frees a held ball that hits something fixed, if nothing dynamic is near it. The rest of its chord was worked
    /// out without this impact, and could add energy. It is held again if it has to be.
    #[inline]
    pub(super) fn release_lone_ball(&mut self, a: u32, b: u32) {
        let (index, other) = if self.bodies[a].is_held() { (a, b) } else { (b, a) };
        let (ball, ground) = (&self.bodies[index], &self.bodies[other]);
        let is_crowded = || self.solver.partners(index).any(|(other, _)| self.bodies[other].is_dynamic());
        if ball.is_held()
            && ball.ball
            && ball.radius > 0.0
            && ball.joints == 0
            && !ground.is_dynamic()
            && !ground.moves()
            && !is_crowded()
        {
            let state = ball.state_at(self.clock.time);
            self.solver.forget(index);
            self.record_solver_touches();
            self.bodies[index].mode = Mode::Free;
            self.launch(index, &state, None);
        }
    }

    /// Gives a held point back its clearance from sheets, of which each tick may take a rounding, and lifts it out of a
    /// fixed solid that it has sunk into. From within, it would meet that solid's faces on the wrong side.
    pub(super) fn clear_point(&mut self, index: u32) {
        let mut found = std::mem::take(&mut self.scratch.found);
        self.find_near(index, Body::NONE, 0.0, &mut found);
        for &other in &found {
            let (point, solid) = (&self.bodies[index], &self.bodies[other]);
            if self.has_steady_faces(solid)
                && !is_point_on_sheet(point, solid)
                && self.relation(index, other) == Relation::Solid
                && let clearance = Self::radius_against_faces(point, self.tolerance(point, solid))
                && let Some(touch) = self.nearest(index, other, 0.5 * clearance)
                && -touch.gap < DEEPEST * point.size
                && self.is_stopped_by(&touch)
            {
                self.bodies[index].path.centre += touch.normal * (touch.gap - clearance);
                self.refresh_track(index);
            }
        }
        self.scratch.found = found;
        let mut instant = self.take_instant();
        self.fixed_touches(index, 0.0, &mut instant);
        for touch in &instant.touches {
            if is_point_on_sheet(&self.bodies[index], &self.bodies[touch.bodies[1]]) {
                self.bodies[index].path.centre += touch.normal * touch.gap;
                self.refresh_track(index);
            }
        }
        self.scratch.instants.push(instant);
    }

    /// Clears every held point before a tick. Each is a watcher.
    pub(super) fn clear_watching_points(&mut self) {
        for at in 0..self.watchers.len() {
            let index = self.watchers[at];
            if self.bodies[index].is_held() && self.bodies[index].radius == 0.0 {
                self.clear_point(index);
            }
        }
    }

    /// Wakes the island that a body sleeps in, if it does.
    #[inline]
    pub(in crate::world) fn wake_island(&mut self, index: u32) {
        let Mode::Asleep { island } = self.bodies[index].mode else { return };
        let mut woken = std::mem::take(&mut self.scratch.woken);
        self.solver.wake(island, &mut woken);
        for body in woken.drain(..) {
            let state = self.bodies[body].state_at(self.clock.time);
            self.held.push(body);
            self.hold_in(body, &state, Vec3::ZERO, true);
            self.request_plan(body);
        }
        self.scratch.woken = woken;
    }

    /// Holds a body that has just been put somewhere, with whatever it overlaps there, so that they part gently.
    pub(super) fn part_overlaps(&mut self, index: u32) {
        self.bodies[index].placed = false;
        let mut found = std::mem::take(&mut self.scratch.found);
        self.find_near(index, Body::NONE, 0.0, &mut found);
        for &other in &found {
            let (body, neighbour) = (&self.bodies[index], &self.bodies[other]);
            if (body.is_solved() && neighbour.is_solved()) || self.relation(index, other) != Relation::Solid {
                continue;
            }
            let slight = SEAM * smaller_size(body, neighbour) + self.touch_margin(body, neighbour);
            let Some(touch) = self.nearest(index, other, slight) else { continue };
            // Solids that are stacked at rest would each find their way to the solver by an impact of no speed.
            let is_stacked = !body.ball
                && !neighbour.ball
                && touch.gap <= self.touch_margin(body, neighbour)
                && self.relative_velocity(&touch) == Vec3::ZERO
                && touch.normal.dot(self.def.gravity) != 0.0
                && (body.is_solved() || neighbour.is_solved());
            if touch.gap >= -slight && !is_stacked {
                continue;
            }
            if self.is_stopped_by(&touch) {
                self.hold(index, true);
                self.hold(other, true);
                self.request_plan(other);
            } else {
                self.begin_passing(index, other);
            }
        }
        self.scratch.found = found;
    }

    /// Replaces `found` with the enabled bodies that are in a body's box, or with all of them if it is a plane.
    pub(in crate::world) fn find_in_box(&self, index: u32, found: &mut Vec<u32>) {
        let is_plane = self.bodies[index].radius == f64::INFINITY;
        self.broad.find_sorted(
            self.level,
            if is_plane { &Aabb::EVERYTHING } else { &self.broad.boxes()[index as usize] },
            found,
        );
        found.retain(|&other| other != index);
    }

    /// Wakes whatever a body touches or is joined to, when the caller has moved or changed it.
    pub(in crate::world) fn wake_partners(&mut self, index: u32) {
        self.solver.joints.note_placed(index, &self.bodies, self.clock.time);
        let mut found = std::mem::take(&mut self.scratch.found);
        found.clear();
        found.extend(self.solver.partners(index).map(|(other, _)| other));
        found.extend(self.solver.joints.of(index).flat_map(|joint| self.solver.joints.ends(joint)).flatten());
        found.sort_unstable();
        for &other in &found {
            self.wake_island(other);
            if self.bodies[other].is_held() {
                self.solver.keep_awake(other);
            }
        }
        self.scratch.found = found;
    }

    /// Tells what rests on a body that is not dynamic that its motion or its surface has changed.
    pub(in crate::world) fn stir_riders(&mut self, index: u32) {
        self.wake_partners(index);
        self.refresh_wall(index);
        let is_plane = self.bodies[index].radius == f64::INFINITY;
        let plans_itself = !is_plane && self.bodies[index].kind == crate::body::BodyKind::Kinematic;
        let mut found = std::mem::take(&mut self.scratch.found);
        self.find_in_box(index, &mut found);
        for &other in &found {
            if self.bodies[other].support().is_some_and(|support| support.body == index) {
                self.follow_support(other);
            } else if !plans_itself {
                self.request_plan(other);
            }
        }
        self.scratch.found = found;
        self.request_plan(index);
    }
}
