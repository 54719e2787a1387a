//! One correction of a frame joint's impulses: its locks in turn, then its drives, and then what those ask of the
//! locks.

use super::aim::{Response, answer_to, each_axis, entry, turning};
use super::drives::Coordinate;
use super::frames::{CONE, FRICTION, Frames, HOLD, SERVOS, TARGET};
use super::{Ends, Joined, Parts};
use crate::solver::kernel::Substep;
use crate::solver::kernel::wide::{Lanes, Wide, Wide3};
use fearless_simd::Simd;
use std::ops::Range;

/// No greater error of an angle is pushed out any faster, in rad.
const ANGLE_REACH: f32 = 0.5;
/// Past this twist in a substep, in rad, a push against a tilt would come round to add to it.
const FASTEST_TWIST: f32 = 2.5;

/// Friction keeps this share of each correction for its next warm start. It meets only its own bodies' inertia, so with
/// a heavier limb beyond them it would wind up too far, and swing that to and fro for ever.
const FRICTION_KEPT: f32 = 0.2;

/// The six speeds, and the six impulses that the correction has added so far.
struct Progress<S: Simd> {
    speeds: [Wide<S>; 6],
    added: [Wide<S>; 6],
}

impl<S: Simd> Progress<S> {
    #[inline(always)]
    fn speed_up(&mut self, answer: &[Wide<S>; 6], impulse: Wide<S>, range: Range<usize>) {
        for i in range {
            self.speeds[i] += answer[i] * impulse;
        }
    }

    #[inline(always)]
    fn add_torque(&mut self, torque: Wide3<S>) {
        for (added, part) in self.added[3..].iter_mut().zip(torque.to_array()) {
            *added += part;
        }
    }
}

#[inline(always)]
fn dot<S: Simd>(a: &[Wide<S>; 6], b: &[Wide<S>; 6], range: Range<usize>) -> Wide<S> {
    let mut sum = a[0].like(0.0);
    for i in range {
        sum += a[i] * b[i];
    }
    sum
}

#[inline(always)]
fn six<S: Simd>([a, b]: [Wide3<S>; 2]) -> [Wide<S>; 6] {
    [a.x, a.y, a.z, b.x, b.y, b.z]
}

impl Frames {
    /// Returns the impulse along the axes, and the torque, that it adds.
    #[inline(always)]
    pub(super) fn solve<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &mut self,
        lanes: Lanes<S>,
        ends: &Ends<S>,
        step: &Substep,
    ) -> [Wide3<S>; 2] {
        lanes.stage(
            TURNS,
            #[inline(always)]
            || self.correct_rows::<S, TURNS, SLIDES>(lanes, ends, step),
        )
    }

    #[inline(always)]
    fn correct_rows<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &mut self,
        lanes: Lanes<S>,
        ends: &Ends<S>,
        step: &Substep,
    ) -> [Wide3<S>; 2] {
        let (velocity, mut spin) = (self.velocity(lanes, ends), ends.motion[1].spin - ends.motion[0].spin);
        let mut velocity = if SLIDES { velocity.along(&self.axes(lanes)) } else { velocity };
        if !step.relaxes {
            (velocity, spin) = (velocity + lanes.get3(&self.bends), spin + lanes.get3(&self.bends[3..]));
        }
        let (zero, end, sum) = (lanes.splat(0.0), if TURNS { 6 } else { 3 }, six(self.sum::<S, TURNS>(lanes)));
        let mut progress = Progress { speeds: six([velocity, spin]), added: [zero; 6] };
        // The speeds that are left to follow once the locks on travel are met.
        let rest = if SLIDES { 0 } else { 3 };
        let fastest = lanes.splat(FASTEST_TWIST * FASTEST_TWIST * step.rate * step.rate);
        let reaches = [
            lanes.get(&self.joined.span[Joined::REACH]),
            spin.dot(spin).above(fastest).pick(zero, lanes.splat(ANGLE_REACH)),
        ];

        // Each lock's own impulse, along its row as the locks before it leave that.
        let mut own = [zero; 6];
        // The speeds as they would be if the locks so far were rigid. Each lock is soft about that, so that their order
        // and the choice of axes make no difference.
        let mut firm = Progress { ..progress };
        each_axis!(axis in 0 1 2 {
            let (answer, first) = (lanes.get_all(&self.answers[axis]), if SLIDES { 0 } else { axis });
            let (speed, borne) = (firm.speeds[axis], dot(&answer, &sum, first..end));
            let [rigid, soft] = self.lock(lanes, axis, [speed, borne, reaches[0]], step);
            own[axis] = soft;
            firm.speed_up(&answer, rigid, first..end);
            progress.speed_up(&answer, own[axis], first..end);
        });
        if TURNS {
            each_axis!(axis in 3 4 5 {
                if self.has(Parts::locked(axis)) {
                    let (answer, row) = (lanes.get_all(&self.answers[axis]), lanes.get3(&self.rows[axis - 3]));
                    let (speed, borne) = (row.dot(turning(&firm.speeds)), dot(&answer, &sum, rest..6));
                    let [rigid, soft] = self.lock(lanes, axis, [speed, borne, reaches[1]], step);
                    own[axis] = soft;
                    firm.speed_up(&answer, rigid, 3..6);
                    progress.speed_up(&answer, own[axis], rest..6);
                }
            });
            self.drive::<S, SLIDES>(lanes, &mut progress, step);
            each_axis!(axis in 5 4 3 {
                if self.has(Parts::locked(axis)) {
                    let impulse = self.settle(lanes, axis, own[axis], &progress.added, rest..6);
                    progress.add_torque(lanes.get3(&self.rows[axis - 3]) * impulse);
                }
            });
        }
        each_axis!(axis in 2 1 0 {
            let impulse = self.settle(lanes, axis, own[axis], &progress.added, if SLIDES { 0 } else { axis + 1 }..end);
            progress.added[axis] += impulse;
        });
        [Wide3::new(progress.added[0], progress.added[1], progress.added[2]), turning(&progress.added)]
    }

    /// The impulses that a rigid lock and a soft one add against a `speed`. `borne` is the speed that the joint's
    /// impulses give its row.
    ///
    /// A soft lock gives way in proportion to that. So it does not give to what only balances the joint's own drives,
    /// which are sized for a joint that holds.
    #[inline(always)]
    fn lock<S: Simd>(
        &self,
        lanes: Lanes<S>,
        axis: usize,
        [speed, borne, reach]: [Wide<S>; 3],
        step: &Substep,
    ) -> [Wide<S>; 2] {
        let (mass, soft) = (lanes.get(&self.masses[axis]), &step.joint);
        if step.relaxes {
            return [-speed * mass; 2];
        }
        let excess = speed + lanes.get(&self.values[axis]).clamp(reach) * soft.rate;
        let rigid = -excess * if axis < 3 { mass.min(lanes.get(&self.heft)) } else { mass };
        [rigid, rigid * soft.firmness - borne * soft.give * mass]
    }

    /// Adds to a lock its `own` impulse and that which balances the impulses `added` after it. Returns their sum.
    #[inline(always)]
    fn settle<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        axis: usize,
        own: Wide<S>,
        added: &[Wide<S>; 6],
        range: Range<usize>,
    ) -> Wide<S> {
        let impulse = own - dot(&lanes.get_all(&self.answers[axis]), added, range) * lanes.get(&self.masses[axis]);
        let column = &mut self.joined.impulses[axis];
        lanes.set(column, lanes.get(column) + impulse);
        impulse
    }

    /// Corrects the servos, the drives of the axes and the cone. Limits come last, and so have the last word.
    #[inline(always)]
    fn drive<S: Simd, const SLIDES: bool>(&mut self, lanes: Lanes<S>, progress: &mut Progress<S>, step: &Substep) {
        lanes.stage(
            true,
            #[inline(always)]
            || {
                let (zero, first) = (lanes.splat(0.0), if SLIDES { 0 } else { 3 });
                let mut response = [[zero; 6]; 6];
                #[expect(clippy::needless_range_loop, reason = "only plain ranges are unrolled")]
                for i in first..6 {
                    for j in first..i + 1 {
                        response[i][j] = lanes.get(&self.response[i][j]);
                    }
                }
                self.serve::<S, SLIDES>(lanes, &response, progress, step);
                each_axis!(axis in 0 1 2 {
                    if SLIDES && self.has(Parts::axis(axis)) {
                        let answer = column(&response, axis);
                        let impulse = self.correct_drive::<S>(lanes, axis, [progress.speeds[axis], answer[axis]], step);
                        progress.speed_up(&answer, impulse, 0..6);
                        progress.added[axis] += impulse;
                    }
                });
                for axis in 3..=CONE {
                    if self.has(if axis == CONE { Parts::CONE } else { Parts::axis(axis) }) {
                        let row = lanes.get3(&self.rows[axis - 3]);
                        let answer = answer_to(&response, row, first);
                        let (speed, softness) = (row.dot(turning(&progress.speeds)), row.dot(turning(&answer)));
                        let impulse = self.correct_drive::<S>(lanes, axis, [speed, softness], step);
                        progress.speed_up(&answer, impulse, first..6);
                        progress.add_torque(row * impulse);
                    }
                }
            },
        )
    }

    /// Corrects the drive of an axis, or the cone, and returns the change.
    #[inline(always)]
    fn correct_drive<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        axis: usize,
        [speed, softness]: [Wide<S>; 2],
        step: &Substep,
    ) -> Wide<S> {
        let (old, zero) = (lanes.get(&self.joined.impulses[axis]), lanes.splat(0.0));
        let coordinate = Coordinate {
            value: lanes.get(if axis == CONE { &self.cone[2] } else { &self.values[axis] }),
            speed,
            softness: softness.max(zero),
            mass: softness.inverse_above(lanes.get(&self.least[usize::from(axis >= 3)])),
            reach: if axis < 3 { lanes.get(&self.joined.span[Joined::REACH]) } else { lanes.splat(ANGLE_REACH) },
        };
        let new = if axis == CONE {
            coordinate.stop(coordinate.value, softness * old - speed, lanes.splat(1.0), step).max(zero)
        } else {
            self.drives[axis].solve::<S>(lanes, &coordinate, old, step)
        };
        let new = lanes.get(&self.driven[axis]).above(zero).pick(new, old);
        lanes.set(&mut self.joined.impulses[axis], new);
        new - old
    }

    #[inline(always)]
    fn serve<S: Simd, const SLIDES: bool>(
        &mut self,
        lanes: Lanes<S>,
        response: &Response<S>,
        progress: &mut Progress<S>,
        step: &Substep,
    ) {
        if SLIDES && self.has(Parts::HOLD) {
            let (softness, [x, y, z, ..]) = (block(response, 0), progress.speeds);
            let change = self.servos[HOLD].solve::<S>(lanes, &softness, Wide3::new(x, y, z), &[], step);
            for (axis, impulse) in change.to_array().into_iter().enumerate() {
                progress.speed_up(&column(response, axis), impulse, 0..6);
                progress.added[axis] += impulse;
            }
        }
        // As a contact's, its friction needs no push. Its warm start and one correction a substep are enough.
        let due = Parts::TARGET.with(Parts::FRICTION, step.relaxes);
        if !self.has(due) {
            return;
        }
        let (softness, first) = (block(response, 3), if SLIDES { 0 } else { 3 });
        let (mut idle, mut count) = (softness, 0);
        for axis in 3..6 {
            if self.has(Parts::locked(axis)) {
                let row = lanes.get3(&self.rows[axis - 3]);
                (idle[count], count) =
                    (row * (lanes.get(&self.locked[axis]) * row.dot(row).sqrt().inverse()), count + 1);
            }
        }
        for servo in [TARGET, FRICTION] {
            if self.has(SERVOS[servo]) && due.has(SERVOS[servo]) {
                let spin = turning(&progress.speeds);
                let spin = if servo == TARGET { spin - lanes.get3(&self.target_spin) } else { spin };
                let torque = self.servos[servo].solve::<S>(lanes, &softness, spin, &idle[..count], step);
                progress.speed_up(&answer_to(response, torque, first), lanes.splat(1.0), first..6);
                progress.add_torque(torque);
                if servo == FRICTION {
                    let kept = lanes.get3(&self.servos[servo].block) - torque * (1.0 - FRICTION_KEPT);
                    lanes.set3(&mut self.servos[servo].block, kept);
                }
            }
        }
    }
}

#[inline(always)]
fn column<S: Simd>(response: &Response<S>, j: usize) -> [Wide<S>; 6] {
    let mut column = response[5];
    for (i, value) in column.iter_mut().enumerate() {
        *value = entry(response, i, j);
    }
    column
}

/// The 3 × 3 block on the diagonal that starts at `at`.
#[inline(always)]
fn block<S: Simd>(response: &Response<S>, at: usize) -> [Wide3<S>; 3] {
    let [x, y, z] = [&response[at], &response[at + 1], &response[at + 2]];
    [Wide3::new(x[at], y[at], z[at]), Wide3::new(y[at], y[at + 1], z[at + 1]), Wide3::new(z[at], z[at + 1], z[at + 2])]
}
