//! Joints that act on the six axes of a frame.
//!
//! The bodies' answer to an impulse and a torque at the joint is a symmetric 6 × 6 matrix, the *response*. Each locked
//! row is eliminated from it in turn. What is left is the answer of a joint that holds, such as a door's about its
//! hinge, so a lone joint's drives are met in one correction, and its locks in the same one.

use super::drives::{AxisDrive, ServoDrive};
use super::{Block, Ends, Joined, JointOutcome, Parts};
use crate::solver::cache::fetch;
use crate::solver::kernel::wide::{Column, Lanes, Wide3};
use crate::solver::kernel::{Board, Bundle, Sources, Substep};
use fearless_simd::Simd;

/// Among the servos.
pub(super) const TARGET: usize = 0;
pub(super) const HOLD: usize = 1;
pub(super) const FRICTION: usize = 2;
pub(super) const SERVOS: [Parts; 3] = [Parts::TARGET, Parts::HOLD, Parts::FRICTION];
/// Among the impulses, and the rows of turning.
pub(super) const CONE: usize = 6;
/// A lock may meet this many times the heavier body's mass before it counts as jammed.
const HEFT_MARGIN: f32 = 8.0;
/// Arms whose squares sum to under this share of the reach squared are too short to take all of a gap.
const HUB: f32 = 0.01;

/// Sets of six are an impulse along `axes` and then a torque in the world's frame, or the speeds that go with them.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Frames {
    pub(super) joined: Joined,
    /// The most mass against which a lock closes its error. Where locks jam it, doing more would fling the bodies.
    pub(super) heft: Column,
    /// By axis: one where it is locked, and its value from its origin.
    pub(super) locked: [Column; 6],
    pub(super) values: [Column; 6],
    /// What the curve of the coming substep adds to the six speeds.
    pub(super) bends: [Column; 6],
    /// By locked axis: its mass, and the six speeds that a unit of its impulse gives, with those before it eliminated.
    pub(super) masses: [Column; 6],
    pub(super) answers: [[Column; 6]; 6],
    /// The sum of all the rows' impulses, as six.
    pub(super) sum: [Column; 6],
    /// The rows of the three angles and of the cone.
    pub(super) rows: [[Column; 3]; 4],
    /// The lower triangle of the response, with the locks eliminated.
    pub(super) response: [[Column; 6]; 6],
    /// The least softness that is no rounding, of travel and of turning.
    pub(super) least: [Column; 2],
    pub(super) frames: Block,
    /// By axis, and for the cone: one where it has a drive.
    pub(super) driven: [Column; 7],
    pub(super) drives: [AxisDrive; 6],
    /// The half angles, and the gap.
    pub(super) cone: Block,
    pub(super) servos: [ServoDrive; 3],
    /// The target's rotation and spin, and that spin in the world's frame.
    pub(super) target: Block,
    pub(super) target_spin: [Column; 3],
    /// One where it slides. Elsewhere the axes of travel are the world's.
    pub(super) slides: Column,
    pub(super) axes: [[Column; 3]; 3],
}

/// Calls a method whose constants say whether any lane turns, and whether any slides. The lanes come out the
/// same either way: it only skips work.
macro_rules! by_parts {
    ($bundle:ident.$method:ident  ($($argument:expr),*)) => {
        if $bundle.joined.parts.has(Parts::SLIDES) {
            $bundle.$method::<_, true, true>($($argument),*)
        } else if $bundle.joined.parts.has(Parts::TURNS) {
            $bundle.$method::<_, true, false>($($argument),*)
        } else {
            $bundle.$method::<_, false, false>($($argument),*)
        }
    };
}

impl Frames {
    #[inline]
    pub fn outcome(&self, lane: usize) -> JointOutcome {
        if !self.joined.parts.has(Parts::TURNS) {
            return self.joined.outcome(lane, 3);
        }
        let mut outcome = self.joined.outcome(lane, CONE + 1);
        let loads = outcome.last[Parts::SERVO_LOADS..].chunks_mut(3);
        for ((loads, servo), _) in loads.zip(&self.servos).zip(SERVOS).filter(|(_, part)| self.has(*part)) {
            loads.iter_mut().zip(&servo.block).for_each(|(load, column)| *load = column.0[lane]);
        }
        outcome
    }

    #[inline(always)]
    pub(super) fn has(&self, parts: Parts) -> bool {
        self.joined.parts.has(parts)
    }

    #[inline(always)]
    pub(super) fn axes<S: Simd>(&self, lanes: Lanes<S>) -> [Wide3<S>; 3] {
        [lanes.get3(&self.axes[0]), lanes.get3(&self.axes[1]), lanes.get3(&self.axes[2])]
    }

    /// Applies an impulse along the axes, and a torque.
    #[inline(always)]
    pub(super) fn apply<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &self,
        lanes: Lanes<S>,
        board: &Board,
        ends: &mut Ends<S>,
        [impulse, torque]: [Wide3<S>; 2],
    ) {
        let (impulse, arms) = (if SLIDES { impulse.of(&self.axes(lanes)) } else { impulse }, &self.joined.arms);
        let moments = [lanes.get3(&arms[0]).cross(impulse), lanes.get3(&arms[1]).cross(impulse)];
        let angular = if TURNS { [moments[0] + torque, moments[1] + torque] } else { moments };
        self.joined.apply(lanes, board, ends, [[impulse, impulse], angular]);
    }

    /// The sum of the rows' impulses. With nothing but three locks, it is those.
    #[inline(always)]
    pub(super) fn sum<S: Simd, const TURNS: bool>(&self, lanes: Lanes<S>) -> [Wide3<S>; 2] {
        let first = lanes.get3(if TURNS { &self.sum } else { &self.joined.impulses });
        [first, if TURNS { lanes.get3(&self.sum[3..]) } else { first }]
    }

    /// Sums the impulses along the rows as they now lie, and sets the bends for the coming substep.
    #[inline(always)]
    fn lead<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &mut self,
        lanes: Lanes<S>,
        ends: &Ends<S>,
        step: &Substep,
    ) {
        lanes.stage(
            TURNS,
            #[inline(always)]
            || {
                let ([a, b], (bends, kept)) = (&ends.motion, self.joined.look_ahead(lanes, ends, step));
                let (mut bend, mut impulse) = (bends[1] - bends[0], lanes.get3(&self.joined.impulses));
                if SLIDES {
                    // The axes turn under what slides along them.
                    let sliding = self.velocity(lanes, ends) * lanes.get(&self.slides);
                    let turn = a.spin * step.duration;
                    bend = (bend - turn.cross(sliding) * (turn.dot(turn) + 1.0).inverse()).along(&self.axes(lanes));
                    if self.has(Parts::HOLD) {
                        impulse += lanes.get3(&self.servos[HOLD].block);
                    }
                }
                lanes.set3(&mut self.bends, bend);
                if step.relaxes {
                    self.joined.add_total(lanes, 0, if SLIDES { impulse.of(&self.axes(lanes)) } else { impulse });
                }
                if TURNS {
                    // Two turns do not commute.
                    let (first, second) = (a.spin * step.duration, b.spin * step.duration);
                    let scale = (first.dot(first) + second.dot(second) + 12.0).inverse() * 6.0;
                    lanes.set3(&mut self.bends[3..], b.spin.cross(first) * scale);
                    let rows = [lanes.get3(&self.rows[0]), lanes.get3(&self.rows[1]), lanes.get3(&self.rows[2])];
                    let mut torque = lanes.get3(&self.joined.impulses[3..]).of(&rows);
                    if self.has(Parts::CONE) {
                        torque += lanes.get3(&self.rows[3]) * lanes.get(&self.joined.impulses[CONE]);
                    }
                    for servo in [TARGET, FRICTION] {
                        if self.has(SERVOS[servo]) {
                            torque += lanes.get3(&self.servos[servo].block);
                        }
                    }
                    if step.relaxes {
                        self.joined.add_total(lanes, 1, torque);
                    }
                    lanes.set3(&mut self.sum, impulse * kept);
                    lanes.set3(&mut self.sum[3..], torque * kept);
                }
                if lanes.splat(1.0).above(kept).any() {
                    let servos = self.servos.iter_mut().flat_map(|servo| &mut servo.block[..3]);
                    for column in self.joined.impulses[..=CONE].iter_mut().chain(servos) {
                        lanes.set(column, lanes.get(column) * kept);
                    }
                }
            },
        )
    }

    /// Of the second body against the first, where the impulses act.
    #[inline(always)]
    pub(super) fn velocity<S: Simd>(&self, lanes: Lanes<S>, ends: &Ends<S>) -> Wide3<S> {
        let ([a, b], arms) = (&ends.motion, &self.joined.arms);
        (b.velocity - a.velocity) + (b.spin.cross(lanes.get3(&arms[1])) - a.spin.cross(lanes.get3(&arms[0])))
    }

    #[inline(always)]
    fn begin<S: Simd, const TURNS: bool, const SLIDES: bool>(&mut self, simd: S, board: &Board, step: &Substep) {
        for lanes in Lanes::over(simd, self.joined.used) {
            let (ends, zero) = (self.joined.ends(lanes, board), lanes.splat(0.0));
            let share = lanes.get(&self.joined.ends[3]).min(lanes.get(&self.joined.ends[7]));
            lanes.set(&mut self.heft, share.above(zero).pick(share, lanes.splat(1.0)).inverse() * HEFT_MARGIN);
            // The impulses act at one point, which keeps angular momentum. The gap is added to the longer arm, and not
            // to the hub of a wheel. What slides has it all on the first.
            let (reach, leans) =
                (lanes.get(&self.joined.span[Joined::REACH]), lanes.get3(&self.joined.span[Joined::LEANS..]));
            let scale = (leans.x + leans.y).max(reach * reach * HUB).inverse();
            lanes.set3(&mut self.joined.span[Joined::LEANS..], Wide3::new(leans.x * scale, leans.y * scale, leans.z));
            for (servo, part) in self.servos.iter_mut().zip(SERVOS) {
                if TURNS && self.joined.parts.has(part) {
                    servo.prepare(lanes, step);
                }
            }
            self.aim::<S, TURNS, SLIDES>(lanes, board, &ends, 0.0);
            self.lead::<S, TURNS, SLIDES>(lanes, &ends, step);
        }
    }

    #[inline(always)]
    fn start<S: Simd, const TURNS: bool, const SLIDES: bool>(&mut self, simd: S, board: &Board) {
        for lanes in Lanes::over(simd, self.joined.used) {
            let (ends, sum) = (&mut self.joined.ends(lanes, board), self.sum::<S, TURNS>(lanes));
            self.apply::<S, TURNS, SLIDES>(lanes, board, ends, sum);
        }
    }

    #[inline(always)]
    fn pass<S: Simd, const TURNS: bool, const SLIDES: bool>(&mut self, simd: S, board: &Board, step: &Substep) {
        for lanes in Lanes::over(simd, self.joined.used) {
            let mut ends = self.joined.ends(lanes, board);
            if step.relaxes {
                self.aim::<S, TURNS, SLIDES>(lanes, board, &ends, step.duration);
            }
            let change = self.solve::<S, TURNS, SLIDES>(lanes, &ends, step);
            self.apply::<S, TURNS, SLIDES>(lanes, board, &mut ends, change);
            if step.relaxes {
                self.lead::<S, TURNS, SLIDES>(lanes, &ends, step);
            }
        }
    }
}

impl Bundle for Frames {
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep) {
        let mut reader = self.joined.prepare(simd, sources, step);
        if self.has(Parts::TURNS) {
            reader.read(simd, Parts::TURNS, &mut self.frames);
            self.slides = reader.mask(Parts::SLIDES, Parts::NONE);
            for axis in 0..6 {
                self.locked[axis] = reader.mask(Parts::locked(axis), Parts::NONE);
                if self.has(Parts::axis(axis)) {
                    self.driven[axis] = reader.mask(Parts::axis(axis), Parts::locked(axis));
                    reader.read(simd, Parts::axis(axis), &mut self.drives[axis].settings);
                    self.drives[axis].prepare(reader.used);
                }
            }
            if self.has(Parts::CONE) {
                self.driven[CONE] = reader.mask(Parts::CONE, Parts::NONE);
                reader.read(simd, Parts::CONE, &mut self.cone);
            }
            for (servo, part) in SERVOS.into_iter().enumerate() {
                if self.has(part) {
                    reader.read(simd, part, &mut self.servos[servo].block);
                    if servo == TARGET {
                        reader.read(simd, part, &mut self.target);
                    }
                }
            }
        }
        by_parts!(self.begin(simd, board, step));
    }

    /// It is far too large for the processor to foresee which parts are used.
    #[inline(always)]
    fn prefetch(&self) {
        let Self { joined, heft, values, bends, masses, answers: [x, y, z, ..], .. } = self;
        fetch(&joined.used);
        joined.slots.iter().for_each(fetch);
        let used = [
            &joined.ends[..],
            &joined.span[..6],
            &joined.impulses[..3],
            joined.arms.as_flattened(),
            &joined.totals[0],
            &values[..3],
            &bends[..3],
            &masses[..3],
            &x[..3],
            &y[1..3],
            &z[2..3],
            std::slice::from_ref(heft),
        ];
        for columns in used {
            columns.iter().for_each(fetch);
        }
    }

    #[inline(always)]
    fn warm_start<S: Simd>(&mut self, simd: S, board: &Board) {
        by_parts!(self.start(simd, board));
    }

    #[inline(always)]
    fn correct<S: Simd>(&mut self, simd: S, board: &Board, step: &Substep) {
        by_parts!(self.pass(simd, board, step));
    }
}
