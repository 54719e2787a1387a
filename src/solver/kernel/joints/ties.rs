//! Joints with one coordinate: distances, pulleys, gears and racks.

use super::drives::{AxisDrive, Coordinate};
use super::{Block, Ends, Joined, JointOutcome, Parts, SINGULAR};
use crate::solver::joint::geometry::{Jacobian, Tie, heading};
use crate::solver::kernel::wide::{Column, Lanes, Wide, Wide3};
use crate::solver::kernel::{Board, Bundle, Sources, Substep};
use fearless_simd::Simd;

const KINDS: [Parts; 3] = [Parts::PULLEY, Parts::GEAR, Parts::RACK];

#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Ties {
    joined: Joined,
    drive: AxisDrive,
    /// The row.
    linear: [[Column; 3]; 2],
    angular: [[Column; 3]; 2],
    value: Column,
    softness: Column,
    mass: Column,
    /// What the curve of the coming substep adds to its speed.
    bend: Column,
    /// How a speed across each end's part of the row lengthens it: the inverse of that part's length, over its weight.
    curvatures: [Column; 2],
    /// One in the lanes of each of the [`KINDS`]. The rest are distances.
    kinds: [Column; 3],
    /// At the step's start, from each sheave to its anchor, or the two axes.
    ways: Block,
}

impl Ties {
    #[inline]
    pub fn outcome(&self, lane: usize) -> JointOutcome {
        self.joined.outcome(lane, 1)
    }

    #[inline(always)]
    fn row<S: Simd>(&self, lanes: Lanes<S>) -> Jacobian<Wide<S>> {
        Jacobian {
            linear: [lanes.get3(&self.linear[0]), lanes.get3(&self.linear[1])],
            angular: [lanes.get3(&self.angular[0]), lanes.get3(&self.angular[1])],
        }
    }

    #[inline(always)]
    fn speed<S: Simd>(&self, lanes: Lanes<S>, ends: &Ends<S>) -> Wide<S> {
        let (Jacobian { linear, angular }, [a, b]) = (self.row(lanes), &ends.motion);
        let travel = linear[1].dot(b.velocity - a.velocity) + (linear[1] - linear[0]).dot(a.velocity);
        travel + (angular[1].dot(b.spin) - angular[0].dot(a.spin))
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, lanes: Lanes<S>, board: &Board, ends: &mut Ends<S>, impulse: Wide<S>) {
        let Jacobian { linear: [a, b], angular: [c, d] } = self.row(lanes);
        self.joined.apply(lanes, board, ends, [[a * impulse, b * impulse], [c * impulse, d * impulse]]);
    }

    /// Finds the row and the value where the bodies now stand. A slip is summed rather than measured, since the wheels
    /// may have made any number of turns.
    #[inline(always)]
    fn aim<S: Simd>(&mut self, lanes: Lanes<S>, board: &Board, ends: &Ends<S>) {
        lanes.stage(
            true,
            #[inline(always)]
            || {
                let (moved, zero) = (self.joined.moved(lanes, board), lanes.splat(0.0));
                let tie =
                    Tie { arms: moved.arms, span: moved.span, ratio: lanes.get(&self.joined.span[Joined::LEANS]) };
                let (way, mut value) = heading(tie.span);
                let (mut row, mut curvatures) = (tie.distance(way), [zero, value.inverse()]);
                for (mask, kind) in self.kinds.iter().zip(KINDS).filter(|(_, kind)| self.joined.parts.has(*kind)) {
                    let (is_kind, ways) =
                        (lanes.get(mask).above(zero), [lanes.get3(&self.ways), lanes.get3(&self.ways[4..])]);
                    let (own, own_value, own_curvatures) = if kind == Parts::PULLEY {
                        let (a, b) = (heading(ways[0] + moved.shifts[0]), heading(ways[1] + moved.shifts[1]));
                        (tie.pulley([a.0, b.0]), a.1 + tie.ratio * b.1, [a.1.inverse(), (tie.ratio * b.1).inverse()])
                    } else {
                        let axes = [moved.turns[0].turn(ways[0]), moved.turns[1].turn(ways[1])];
                        let slip = lanes.get(&self.joined.span[Joined::COUNT]);
                        (if kind == Parts::GEAR { tie.gear(axes) } else { tie.rack(axes) }, slip, [zero; 2])
                    };
                    value = is_kind.pick(own_value, value);
                    for side in 0..2 {
                        row.linear[side] = is_kind.choose3(own.linear[side], row.linear[side]);
                        row.angular[side] = is_kind.choose3(own.angular[side], row.angular[side]);
                        curvatures[side] = is_kind.pick(own_curvatures[side], curvatures[side]);
                    }
                }
                let (mut softness, mut unlocked) = (zero, zero);
                for side in 0..2 {
                    let (linear, angular, mobility) = (row.linear[side], row.angular[side], &ends.mobility[side]);
                    softness += linear.dot(linear.each(mobility.linear)) + angular.dot(mobility.turn(angular));
                    unlocked += linear.dot(linear) * lanes.get(&self.joined.ends[3 + 4 * side]);
                    lanes.set3(&mut self.linear[side], linear);
                    lanes.set3(&mut self.angular[side], angular);
                    lanes.set3(&mut self.joined.arms[side], moved.arms[side]);
                }
                lanes.set_all(&mut self.curvatures, curvatures);
                lanes.set(&mut self.value, value - lanes.get(&self.drive.settings[AxisDrive::ORIGIN]));
                lanes.set(&mut self.softness, softness);
                lanes.set(&mut self.mass, softness.inverse_above(unlocked * SINGULAR + f32::MIN_POSITIVE));
            },
        )
    }

    /// Sets the bend for the coming substep. A length grows as its ends swing, and as they move across it.
    #[inline(always)]
    fn lead<S: Simd>(&mut self, lanes: Lanes<S>, ends: &Ends<S>, step: &Substep) {
        lanes.stage(
            true,
            #[inline(always)]
            || {
                let ((bends, kept), zero) = (self.joined.look_ahead(lanes, ends, step), lanes.splat(0.0));
                let (Jacobian { linear, .. }, [a, b], arms) = (self.row(lanes), &ends.motion, &self.joined.arms);
                let first = a.velocity + a.spin.cross(lanes.get3(&arms[0]));
                let (second, curvatures) =
                    (b.velocity + b.spin.cross(lanes.get3(&arms[1])), lanes.get_all(&self.curvatures));
                let second = curvatures[0].above(zero).choose3(second, second - first);
                let mut bend = linear[1].dot(bends[1]) - linear[0].dot(bends[0]);
                for (side, velocity) in [first, second].into_iter().enumerate() {
                    let across = velocity.cross(linear[side]);
                    let (squared, turn) = (across.dot(across), curvatures[side] * step.duration);
                    bend += squared * turn / ((squared * turn * turn + 1.0).sqrt() + 1.0);
                }
                lanes.set(&mut self.bend, curvatures[1].above(zero).pick(bend, zero));
                let impulse = lanes.get(&self.joined.impulses[0]) * kept;
                lanes.set(&mut self.joined.impulses[0], impulse);
            },
        )
    }
}

impl Bundle for Ties {
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep) {
        let mut reader = self.joined.prepare(simd, sources, step);
        let others = KINDS.into_iter().fold(Parts::NONE, |all, kind| all.with(kind, true));
        if self.joined.parts.has(others) {
            self.kinds = KINDS.map(|kind| reader.mask(kind, Parts::NONE));
            reader.read(simd, others, &mut self.ways);
        }
        reader.read(simd, Parts::axis(0), &mut self.drive.settings);
        self.drive.prepare(reader.used);
        for lanes in Lanes::over(simd, self.joined.used) {
            let ends = self.joined.ends(lanes, board);
            self.aim(lanes, board, &ends);
            self.lead(lanes, &ends, step);
        }
    }

    #[inline(always)]
    fn warm_start<S: Simd>(&mut self, simd: S, board: &Board) {
        for lanes in Lanes::over(simd, self.joined.used) {
            self.apply(lanes, board, &mut self.joined.ends(lanes, board), lanes.get(&self.joined.impulses[0]));
        }
    }

    #[inline(always)]
    fn correct<S: Simd>(&mut self, simd: S, board: &Board, step: &Substep) {
        for lanes in Lanes::over(simd, self.joined.used) {
            let mut ends = self.joined.ends(lanes, board);
            if step.relaxes {
                let slip = lanes.get(&self.joined.span[Joined::COUNT]) + self.speed(lanes, &ends) * step.duration;
                lanes.set(&mut self.joined.span[Joined::COUNT], slip);
                self.aim(lanes, board, &ends);
            }
            let (speed, old) = (self.speed(lanes, &ends), lanes.get(&self.joined.impulses[0]));
            let coordinate = Coordinate {
                value: lanes.get(&self.value),
                speed: if step.relaxes { speed } else { speed + lanes.get(&self.bend) },
                softness: lanes.get(&self.softness),
                mass: lanes.get(&self.mass),
                reach: lanes.get(&self.joined.span[Joined::REACH]),
            };
            let new = self.drive.solve::<S>(lanes, &coordinate, old, step);
            lanes.set(&mut self.joined.impulses[0], new);
            self.apply(lanes, board, &mut ends, new - old);
            if step.relaxes {
                let (force, moment): (Wide3<S>, _) = (lanes.get3(&self.linear[1]), lanes.get3(&self.angular[1]));
                self.joined.add_total(lanes, 0, force * new);
                self.joined.add_total(lanes, 1, (moment - lanes.get3(&self.joined.arms[1]).cross(force)) * new);
                self.lead(lanes, &ends, step);
            }
        }
    }
}
