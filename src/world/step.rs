//! The solver's steps: for all held bodies at a tick, and between ticks for the islands that are due.

use super::{Event, EventKind, World, scene};
use crate::body::{Body, Mode};
use crate::math::lanes::prefetch;

use crate::solver::{BODIES_IN_BATCH, Context, Held, LOOK_AHEAD};
use crate::water;
use crate::workers::Chunks;

impl World {
    pub(super) fn tick(&mut self) {
        let mut at = 0;
        while let Some(&body) = self.schedule.watchers().get(at) {
            at += 1;
            let is_in_flight = matches!(self.bodies[body].mode, Mode::Free | Mode::Tumbling(_));
            if self.schedule.plan(body).lands && is_in_flight && self.launcher().interrupt(body) {
                self.plan(body);
            }
        }
        self.schedule.finish_tick();
        let held = self.schedule.held(&self.bodies);
        self.scratch.inputs.resize(held.len(), Held::default());
        self.scratch.inputs.iter_mut().zip(held).for_each(|(input, &body)| (input.body, input.pinned) = (body, false));
        self.log.counters.ticks += u64::from(!held.is_empty());
        self.solve(true);
    }

    pub(super) fn step_early(&mut self) {
        self.schedule.take_steps(&self.bodies, &mut self.scratch.found);
        let (due, inputs) = (&self.scratch.found, &mut self.scratch.inputs);
        let price = self.solver.choose_region(scene!(self), due, self.schedule.spare(), inputs);
        self.schedule.charge(price);
        self.log
            .withdraw(|body| inputs.binary_search_by_key(&body, |input| input.body).is_ok_and(|at| !inputs[at].pinned));
        self.solve(false);
    }

    /// Steps the bodies that the inputs name, and plans whatever needs it afterwards.
    fn solve(&mut self, is_tick: bool) {
        let mut inputs = std::mem::take(&mut self.scratch.inputs);
        let mut unplanned = std::mem::take(&mut self.scratch.listed);
        unplanned.clear();
        if !inputs.is_empty() {
            let (scene, fields) = (scene!(self), &self.fields);
            self.crew.0.for_each(Chunks::new(&mut inputs, BODIES_IN_BATCH), |task, inputs| {
                for at in 0..inputs.len() {
                    inputs.get(at + LOOK_AHEAD).inspect(|coming| prefetch(scene.bodies.all(), coming.body));
                    let Held { body, pinned, .. } = inputs[at];
                    let end = if scene.bodies.any_has_field() { fields.next_step_of(body) } else { f64::INFINITY };
                    inputs[at] = Held::of(scene, body, pinned, end);
                    if scene.bodies.any_is_water() && !pinned && water::float(scene, &mut inputs[at]) {
                        inputs[at].sleeps_with = Some((task * BODIES_IN_BATCH + at) as u32);
                    }
                }
            });
            self.characters.press(scene, &mut inputs);
            self.vehicles.push(&self.bodies, &mut inputs);
            for input in inputs.iter().take_while(|_| self.bodies.any_is_water()) {
                if water::around(&self.bodies, input.body).any(|(water, _)| self.bodies[water].moves()) {
                    self.solver.keep_awake(input.body);
                }
            }
            let context = Context::new(scene, &self.broad, (self.def.substeps, self.def.sleep), self.schedule.spare());
            self.solver.step(&context, &inputs, is_tick, &self.crew.0);
            self.schedule.charge(self.solver.price());
            self.log.announce(self.solver.impacts());
            self.report_contacts();
            self.send_off(&inputs, is_tick, &mut unplanned);
            self.report_contacts();
        }
        if is_tick {
            self.schedule.take_watchers(&mut unplanned);
        }
        unplanned.sort_unstable();
        unplanned.dedup();
        let shares = std::mem::take(&mut self.scratch.shares);
        for share in &shares[..inputs.len().div_ceil(BODIES_IN_BATCH)] {
            share.refits.gains().for_each(|(body, gains)| self.planner().meet_gains(body, gains));
        }
        self.scratch.shares = shares;
        for &body in &unplanned {
            if is_tick { self.plan(body) } else { self.planner().meet_watchers(body) }
        }
        for at in 0..if inputs.is_empty() { 0 } else { self.solver.queued().len() } {
            let pair = self.solver.queued()[at];
            if !is_tick || unplanned.binary_search(&pair.a).is_err() {
                self.planner().plan_pair(pair.a, pair.b, pair.presses);
            }
        }
        let was_solved = !inputs.is_empty();
        (self.scratch.inputs, self.scratch.listed) = (inputs, unplanned);
        if was_solved {
            self.break_joints();
        }
    }

    /// Reports the contacts that the solver has begun and ended.
    ///
    /// When a ball passes between its support and the solver, the contact goes on, and neither side of that is
    /// reported.
    pub(super) fn report_contacts(&mut self) {
        for change in self.solver.drain_changes() {
            let pairs = [(change.a, change.b), (change.b, change.a)];
            match pairs.into_iter().find(|&(ball, other)| self.bodies[ball].footing == other) {
                Some((ball, _)) if change.began => _ = self.bodies.set_footing(ball, Body::NONE),
                Some(_) => {}
                None => self.log.record_contact(scene!(self), [change.a, change.b], change.began, change.speed.into()),
            }
        }
    }

    fn break_joints(&mut self) {
        for at in 0..self.solver.broken_joints().len() {
            let (joint, value) = self.solver.broken_joints()[at];
            let ([a, b], id) = (self.solver.joints().ends(joint), self.solver.joints().slots.id(joint));
            self.log.record(
                &self.bodies,
                Event { joint: id, value, ..Event::now(scene!(self), EventKind::JointBroke, a, b) },
            );
            self.unjoin(joint);
        }
    }
}
