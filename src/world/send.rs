//! Sending the bodies of a step on their way: their chords, their boxes, and the neighbours that those have gained.

use super::{World, scene};
use crate::body::{Body, Mode, State, Support};
use crate::broad::{Fit, Refits};
use crate::math::lanes::prefetch;
use crate::math::tolerance::SINK;
use crate::motion::chord;
use crate::solver::{BODIES_IN_BATCH, Held, LOOK_AHEAD, Move};
use crate::workers::{Chunks, Shared};

/// A held ball returns to a track that is at most this share of its radius away.
const SEATING_GAP: f64 = 1e-3;

/// What one task has found in its share of the bodies.
#[derive(Default)]
pub(super) struct Share {
    /// The slots of those that have been given a chord, each with whether it needs more than the others.
    sent: Vec<(u32, bool)>,
    pub refits: Refits,
}

impl World {
    /// Gives every body that was solved its next path, and lists those that then need more than their gains planned.
    pub(super) fn send_off(&mut self, inputs: &[Held], is_tick: bool, unplanned: &mut Vec<u32>) {
        for at in 0..self.solver.fallen_asleep().len() {
            let (island, first) = (self.solver.fallen_asleep()[at], unplanned.len());
            unplanned.extend_from_slice(self.solver.island(island));
            unplanned[first..].iter().for_each(|&body| self.launcher().stand(body, Mode::Asleep { island }));
        }
        let (mut all, count) = (std::mem::take(&mut self.scratch.shares), inputs.len().div_ceil(BODIES_IN_BATCH));
        all.resize_with(all.len().max(count), Share::default);
        let shares = &mut all[..count];
        self.set_chords(inputs, is_tick, shares);
        for &(slot, is_special) in shares.iter().flat_map(|share| &share.sent) {
            let (input, step) = (&inputs[slot as usize], &self.solver.moves()[slot as usize]);
            let end = step.end;
            if is_special {
                let step = *step;
                self.bodies.refresh_track(input.body);
                if is_tick && self.release(input, &step) {
                    unplanned.push(input.body);
                    continue;
                }
                self.log.counters.freezes += u64::from(step.lost);
                self.launcher().set_footing(input.body, Body::NONE);
            }
            self.launcher().note_chord(input.body, end, is_tick);
            // Between ticks there are no watchers, so it must search for them itself.
            unplanned.extend(self.schedule.is_watched(input.body).then_some(input.body));
        }
        self.fit_boxes(inputs, shares);
        self.scratch.shares = all;
    }

    fn set_chords(&mut self, inputs: &[Held], is_tick: bool, shares: &mut [Share]) {
        let (now, moves, chords) = (self.time(), self.solver.moves(), self.bodies.chords());
        self.crew.0.for_each(Chunks::new(shares, 1), |task, share| {
            let (sent, first) = (&mut share[0].sent, task * BODIES_IN_BATCH);
            sent.clear();
            for (slot, input) in inputs.iter().enumerate().skip(first).take(BODIES_IN_BATCH) {
                inputs.get(slot + LOOK_AHEAD).inspect(|coming| chords.prefetch(coming.body));
                prefetch(moves, (slot + LOOK_AHEAD) as u32);
                let step = &moves[slot];
                let make = |body: &Body, is_among_few: bool| {
                    let needs_care = is_among_few | step.lost | (body.footing != Body::NONE);
                    sent.push((slot as u32, needs_care | (is_tick & may_go(input, step, body))));
                    chord(body, &input.state, [step.shift, step.angle], [step.velocity, step.spin], [now, step.end])
                };
                if !input.pinned {
                    // SAFETY: no body is among the inputs twice.
                    unsafe { chords.set(input.body, step.end, step.crowd, make) };
                }
            }
        });
    }

    /// Gives a new box to each held body that has left its own, and finds what the new one overlaps that the old did
    /// not.
    fn fit_boxes(&mut self, inputs: &[Held], shares: &mut [Share]) {
        let (scene, (boxes, rooms)) = (scene!(self), self.broad.boxes_and_rooms());
        let rooms = Shared::new(rooms);
        self.crew.0.for_each(Chunks::new(shares, 1), |_, share| {
            let Share { sent, refits } = &mut share[0];
            refits.clear();
            for index in sent.iter().map(|&(slot, _)| inputs[slot as usize].body) {
                // SAFETY: no body is among the inputs twice.
                let (body, room) = (&scene.bodies[index], unsafe { rooms.item(index as usize) });
                if let Some(aabb) = Fit::of(scene, body).and_then(|fit| fit.spend(room, &boxes[index as usize])) {
                    refits.add(index, aabb);
                }
            }
        });
        shares.iter_mut().for_each(|share| self.broad.refit(&mut share.refits));
        self.crew.0.for_each(Chunks::new(shares, 1), |_, share| self.broad.find_gains(&mut share[0].refits));
        self.broad.forget_former();
    }

    /// Lets a held body go if it no longer needs the solver, and says whether it did.
    fn release(&mut self, input: &Held, step: &Move) -> bool {
        let (index, body) = (input.body, &self.bodies[input.body]);
        if !may_go(input, step, body) {
            return false;
        } else if step.loaded == 0 {
            let lands = |(other, _): (u32, _)| {
                self.bodies[other].is_held() && self.scene().is_landing(body, &self.bodies[other])
            };
            if self.solver.pairs_of(index).any(lands) {
                return false;
            }
            self.solver.forget(index);
            self.launcher().launch(index, &input.state, None);
            return true;
        }
        let Some((support, state)) = self.track_under(input) else { return false };
        if self.solver.load(index, support.body).is_some() {
            // The contact goes on, so neither its end in the solver nor its beginning on the face is reported.
            self.launcher().set_footing(index, Body::NONE);
            self.bodies.set_footing(index, support.body);
        }
        self.solver.forget(index);
        self.report_contacts();
        self.launcher().launch(index, &state, Some(support));
        true
    }

    /// The support that a held ball stays on, if that is all that it touches, with its state there.
    fn track_under(&mut self, input: &Held) -> Option<(Support, State)> {
        let (scene, size) = (scene!(self), self.bodies[input.body].size);
        let mut touches = std::mem::take(&mut self.scratch.touches);
        self.broad.fixed_touches(scene, input.body, SEATING_GAP * size, &mut self.scratch.found, &mut touches);
        let track = self.launcher().regain_track(input.body, &input.state, input.acceleration, &touches.list);
        self.scratch.touches = touches;
        track
    }
}

/// Whether a body's step leaves it with nothing near, or as a ball that only fixed things bear.
#[inline]
fn may_go(input: &Held, step: &Move, body: &Body) -> bool {
    let is_alone = if step.loaded == 0 { step.near <= u16::from(body.ball) } else { body.ball };
    is_alone & input.sleeps_with.is_none() & !step.crowded & (step.deepest < SINK * body.size)
}
