//! A tick: the solver moves the held bodies, and those that no longer need it are released.

use super::relation::Relation;
use super::support::SAME_SURFACE;
use crate::body::{Body, Lead, Mode, Path, State, Support};
use crate::math::lanes::prefetch;
use crate::math::tolerance::SINK;
use crate::solver::{BODIES_IN_BATCH, Held, LOOK_AHEAD, Move, Scene};
use crate::workers::Chunks;
use crate::world::store::Next;
use crate::world::{Event, EventKind, World};

/// A held ball returns to a face that is at most this share of its radius below it.
const SEATING_GAP: f64 = 1e-3;

impl World {
    pub(super) fn tick(&mut self) {
        let mut inputs = std::mem::take(&mut self.scratch.inputs);
        let mut unplanned = std::mem::take(&mut self.scratch.unplanned);
        self.clear_watching_points();
        self.solve(&mut inputs);
        self.clock.finish_tick();
        if !inputs.is_empty() {
            self.counters.ticks += 1;
            self.scratch.suspects.clear();
            self.scratch.suspects.extend_from_slice(self.solver.suspects());
            self.record_solver_touches();
            self.apply_moves(&inputs, &mut unplanned);
            self.record_solver_touches();
        }
        for body in self.watchers.drain(..) {
            self.plans[body as usize].watching = false;
            unplanned.push(body);
        }
        unplanned.sort_unstable();
        unplanned.dedup();
        unplanned.drain(..).for_each(|body| self.plan_with(body, true));
        if !inputs.is_empty() {
            self.predict_suspects();
            self.break_joints();
        }
        (self.scratch.inputs, self.scratch.unplanned) = (inputs, unplanned);
    }

    /// Runs the solver on the bodies that are held now, which it lists in `inputs`.
    fn solve(&mut self, inputs: &mut Vec<Held>) {
        let tracks = &self.tracks;
        self.held.retain(|&body| tracks.mark(body).is_held());
        self.held.sort_unstable();
        self.held.dedup();
        inputs.resize(self.held.len(), Held::default());
        self.crew.0.for_each(Chunks::new(inputs, BODIES_IN_BATCH), |task, inputs| {
            for (at, input) in (task * BODIES_IN_BATCH..).zip(inputs) {
                self.held.get(at + LOOK_AHEAD).inspect(|&&coming| prefetch(&self.bodies.items, coming));
                *input = self.input(self.held[at]);
            }
        });
        if inputs.is_empty() {
            return;
        }
        let scene = Scene {
            bodies: &self.bodies,
            shapes: &self.shapes.items,
            materials: &self.materials,
            boxes: self.broad.boxes(),
            time: self.clock.time,
            duration: self.clock.period(),
            substeps: self.def.substeps,
            sleep: self.def.sleep,
            level: self.level,
        };
        self.solver.solve(&scene, inputs, &self.crew.0);
    }

    #[inline]
    fn input(&self, body: u32) -> Held {
        let state = self.bodies[body].state_at(self.clock.time);
        let drive = self.drive(body, &state);
        let (linear_drag, angular_drag) = (drive.linear_drag, drive.angular_drag);
        let acceleration = drive.acceleration - self.sudden_push(&self.bodies[body]);
        Held { body, state, acceleration, torque: drive.torque, linear_drag, angular_drag }
    }

    /// Sends every body that was solved on its way, and lists those that then need a plan.
    fn apply_moves(&mut self, inputs: &[Held], unplanned: &mut Vec<u32>) {
        let mut slowed = std::mem::take(&mut self.scratch.slowed);
        self.slow_gaining_clusters(inputs, &mut slowed);
        self.put_to_sleep(unplanned);
        let mut replacements = slowed.iter().peekable();
        for (at, input) in inputs.iter().enumerate() {
            if let Some(coming) = inputs.get(at + LOOK_AHEAD) {
                prefetch(&self.bodies.items, coming.body);
                prefetch(inputs, (at + 2 * LOOK_AHEAD) as u32);
                prefetch(self.solver.moves(), (at + LOOK_AHEAD) as u32);
            }
            let step =
                replacements.next_if(|(place, _)| *place == at).map_or(self.solver.moves()[at], |&(_, step)| step);
            if self.bodies[input.body].is_held() && !self.apply_move(input, step) {
                unplanned.push(input.body);
            }
        }
        self.scratch.slowed = slowed;
    }

    fn put_to_sleep(&mut self, unplanned: &mut Vec<u32>) {
        for at in 0..self.solver.fallen_asleep().len() {
            let (island, first) = (self.solver.fallen_asleep()[at], unplanned.len());
            unplanned.extend_from_slice(self.solver.island(island));
            for &body in &unplanned[first..] {
                let path = Path::still(self.clock.time, &self.bodies[body].path.state_at(self.clock.time));
                self.set_path(body, &path, f64::INFINITY, Mode::Asleep { island });
            }
        }
    }

    /// Sets a held body's next chord, or releases it. Returns whether it can do without being planned.
    #[inline]
    fn apply_move(&mut self, input: &Held, step: Move) -> bool {
        let (index, body) = (input.body, &self.bodies[input.body]);
        if !step.crowded && step.deepest < SINK * body.size {
            if step.loaded == 0 && step.near <= u16::from(body.ball) {
                self.solver.forget(index);
                self.launch(index, &input.state, None);
                return false;
            }
            if body.ball && step.loaded > 0 && self.return_to_support(input) {
                return false;
            }
        }
        let rate = self.clock.rate;
        let path = Path::steady(
            self.clock.time,
            &State { velocity: step.shift * rate, spin: step.angle * rate, ..input.state },
        );
        let body = &self.bodies[index];
        let end = if body.inertia.wobbles() { path.rotation_at(self.clock.tick_time) } else { path.rotation };
        let spun = body.to_lead_frame(end, step.spin) - body.to_lead_frame(path.rotation, input.state.spin);
        let rates = [step.velocity - input.state.velocity, spun].map(|gain| (gain * rate).as_vec3());
        let lead = Lead {
            velocity: step.velocity - path.velocity,
            spin: body.to_lead_frame(end, step.spin - path.spin),
            rates,
        };
        self.set_footing(index, Body::NONE);
        self.set_chord(index, &Path { acceleration: self.sudden_push(&self.bodies[index]), ..path }, lead);
        self.set_next(index, Next::NEVER);
        !self.fit_held_box(index)
    }

    /// Puts a held ball back on closed-form paths if one flat face is all that it touches. Returns whether it did.
    fn return_to_support(&mut self, input: &Held) -> bool {
        let Some((support, gap)) = self.sole_support(input) else { return false };
        let index = input.body;
        if self.solver.partners(index).any(|partner| partner == (support.body, true)) {
            self.set_footing(index, Body::NONE);
            self.bodies[index].footing = support.body;
        }
        self.solver.forget(index);
        self.record_solver_touches();
        self.bodies[index].mode = Mode::Free;
        self.seat(index, input.state, support, gap);
        true
    }

    fn sole_support(&mut self, input: &Held) -> Option<(Support, f64)> {
        let size = self.bodies[input.body].size;
        let mut instant = self.take_instant();
        self.fixed_touches(input.body, SINK * size, &mut instant);
        let sole = instant.touches.first().and_then(|first| {
            let is_one_face = instant.touches.iter().all(|touch| touch.normal.dot(first.normal) >= SAME_SURFACE);
            let support = self.offered_support(first, 0).filter(|_| is_one_face && first.gap <= SEATING_GAP * size)?;
            Some((support, first.gap))
        });
        self.scratch.instants.push(instant);
        sole.filter(|(support, _)| {
            let speed = support.normal.dot(input.state.velocity - self.bodies[support.body].path.velocity);
            speed.abs() < -0.5 * support.normal.dot(input.acceleration) * self.clock.period()
        })
    }

    /// Searches the pairs that the solver left to the queue or may have failed to keep apart.
    fn predict_suspects(&mut self) {
        for at in 0..self.scratch.suspects.len() {
            let suspect = self.scratch.suspects[at];
            let (a, b) = (suspect.a, suspect.b);
            if self.bodies[a].is_held() && self.bodies[b].is_solved() && self.relation(a, b) == Relation::Solid {
                let next = if suspect.solved {
                    self.predict_crush(a, b)
                } else {
                    self.predict_impact(a, b, self.clock.tick_time)
                };
                if next.time < self.plans[a as usize].time {
                    self.set_next(a, next);
                }
            }
        }
    }

    fn break_joints(&mut self) {
        for at in 0..self.solver.broken_joints().len() {
            let (joint, value) = self.solver.broken_joints()[at];
            let [a, b] = self.solver.joints.ends(joint).map(|end| end.unwrap_or(Body::NONE));
            self.record(Event {
                joint: self.solver.joints.slots.id(joint),
                value,
                ..self.event(EventKind::JointBroke, a, b)
            });
            self.unjoin(joint);
        }
    }
}
