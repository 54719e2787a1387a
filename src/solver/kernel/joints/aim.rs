//! Finds a frame joint's rows and values where its bodies now stand, and eliminates its locks from its response.

use super::drives::AxisDrive;
use super::frames::{Frames, HOLD, TARGET};
use super::{Ends, Joined, Moved, NO_LIMIT, Parts, SINGULAR};
use crate::math::{Real, Rotor};
use crate::solver::joint::geometry::Angles;
use crate::solver::kernel::Board;
use crate::solver::kernel::wide::{Lanes, Wide, Wide3};
use fearless_simd::Simd;
use std::f32::consts::TAU;

/// The lower triangle of a response.
pub(super) type Response<S> = [[Wide<S>; 6]; 6];

/// Runs a block for each of the three axes. Unlike a loop, it is sure to be unrolled, which keeps arrays in registers.
macro_rules! each_axis {
    ($axis:ident in $first:literal $second:literal $third:literal $body:block) => {{
        {
            let $axis: usize = $first;
            $body
        }
        {
            let $axis: usize = $second;
            $body
        }
        {
            let $axis: usize = $third;
            $body
        }
    }};
}
pub(super) use each_axis;

/// The speeds from the `first` on that a unit of torque along `row` gives.
#[inline(always)]
pub(super) fn answer_to<S: Simd>(response: &Response<S>, row: Wide3<S>, first: usize) -> [Wide<S>; 6] {
    let mut answer = [row.x.like(0.0); 6];
    for (i, speed) in answer.iter_mut().enumerate().skip(first) {
        *speed = row.dot(Wide3::new(entry(response, i, 3), entry(response, i, 4), entry(response, i, 5)));
    }
    answer
}

#[inline(always)]
pub(super) fn entry<S: Simd>(response: &Response<S>, i: usize, j: usize) -> Wide<S> {
    response[i.max(j)][i.min(j)]
}

/// The last three of six.
#[inline(always)]
pub(super) fn turning<S: Simd>(six: &[Wide<S>; 6]) -> Wide3<S> {
    Wide3::new(six[3], six[4], six[5])
}

impl Frames {
    /// The bodies have moved for `elapsed` since it was last aimed.
    #[inline(always)]
    pub(super) fn aim<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &mut self,
        lanes: Lanes<S>,
        board: &Board,
        ends: &Ends<S>,
        elapsed: f32,
    ) {
        lanes.stage(
            TURNS,
            #[inline(always)]
            || {
                let (moved, leans) = (self.joined.moved(lanes, board), lanes.get3(&self.joined.span[Joined::LEANS..]));
                // The gap of a joint that is torn far open would make an arm that no substep could follow.
                let mut most = lanes.get(&self.joined.span[Joined::REACH]);
                if SLIDES {
                    most = most.max(lanes.get(&self.slides) * NO_LIMIT);
                }
                let gap = Wide3::new(moved.span.x.clamp(most), moved.span.y.clamp(most), moved.span.z.clamp(most));
                let arms = [moved.arms[0] + gap * leans.x, moved.arms[1] - gap * leans.y];
                lanes.set3(&mut self.joined.arms[0], arms[0]);
                lanes.set3(&mut self.joined.arms[1], arms[1]);
                lanes.set3(&mut self.values, moved.span);
                if TURNS {
                    self.measure::<S, SLIDES>(lanes, &moved, (ends.motion[1].spin - ends.motion[0].spin) * elapsed);
                }
                self.factor::<S, TURNS, SLIDES>(lanes, ends, arms);
            },
        )
    }

    /// Finds the response at the ends of these `arms`, and eliminates the locks from it.
    #[inline(always)]
    fn factor<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &mut self,
        lanes: Lanes<S>,
        ends: &Ends<S>,
        arms: [Wide3<S>; 2],
    ) {
        let mut response = self.respond::<S, TURNS, SLIDES>(lanes, ends, arms);
        let (count, zero) = (if TURNS { 6 } else { 3 }, lanes.splat(0.0));
        let least = (response[0][0] + response[1][1] + response[2][2]) * SINGULAR + f32::MIN_POSITIVE;
        let least_turning = (response[3][3] + response[4][4] + response[5][5]) * SINGULAR + f32::MIN_POSITIVE;
        each_axis!(axis in 0 1 2 {
            let mut answer = [zero; 6];
            for (i, speed) in answer.iter_mut().enumerate().take(count) {
                *speed = entry(&response, i, axis);
            }
            let mass = answer[axis].inverse_above(least);
            let mass = if SLIDES { mass * lanes.get(&self.locked[axis]) } else { mass };
            self.eliminate(lanes, &mut response, axis, (&answer, mass), [if SLIDES { 0 } else { axis }, count]);
        });
        if TURNS {
            let first = if SLIDES { 0 } else { 3 };
            each_axis!(axis in 3 4 5 {
                if self.has(Parts::locked(axis)) {
                    let row = lanes.get3(&self.rows[axis - 3]);
                    let answer = answer_to(&response, row, first);
                    let mass = row.dot(turning(&answer)).inverse_above(least_turning) * lanes.get(&self.locked[axis]);
                    self.eliminate(lanes, &mut response, axis, (&answer, mass), [first, 6]);
                }
            });
            #[expect(clippy::needless_range_loop, reason = "only plain ranges are unrolled")]
            for i in first..6 {
                for j in first..i + 1 {
                    lanes.set(&mut self.response[i][j], response[i][j]);
                }
            }
            lanes.set_all(&mut self.least, [least, least_turning]);
        }
    }

    /// Takes a lock out of the part of a response from `first` to `end`, and keeps its answer and mass.
    #[inline(always)]
    fn eliminate<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        response: &mut Response<S>,
        axis: usize,
        (answer, mass): (&[Wide<S>; 6], Wide<S>),
        [first, end]: [usize; 2],
    ) {
        lanes.set(&mut self.masses[axis], mass);
        for i in first..end {
            lanes.set(&mut self.answers[axis][i], answer[i]);
            let factor = answer[i] * mass;
            for j in first..i + 1 {
                response[i][j] -= factor * answer[j];
            }
        }
    }

    /// The response of the two bodies when nothing joins them.
    #[inline(always)]
    fn respond<S: Simd, const TURNS: bool, const SLIDES: bool>(
        &self,
        lanes: Lanes<S>,
        ends: &Ends<S>,
        [a, b]: [Wide3<S>; 2],
    ) -> Response<S> {
        let (zero, one, [first, second]) = (lanes.splat(0.0), lanes.splat(1.0), &ends.mobility);
        let (linear, mut response) = (first.linear + second.linear, [[zero; 6]; 6]);
        let world = [Wide3::new(one, zero, zero), Wide3::new(zero, one, zero), Wide3::new(zero, zero, one)];
        let axes = if SLIDES { self.axes(lanes) } else { world };
        let moments = [a.crossings(), b.crossings()];
        each_axis!(axis in 0 1 2 {
            let spins = if SLIDES {
                [first.turn(a.cross(axes[axis])), second.turn(b.cross(axes[axis]))]
            } else {
                [first.turn(moments[0][axis]), second.turn(moments[1][axis])]
            };
            let velocity = linear.each(axes[axis]) + (spins[0].cross(a) + spins[1].cross(b));
            let (velocity, spin) = (if SLIDES { velocity.along(&axes) } else { velocity }, spins[0] + spins[1]);
            for i in 0..3 {
                response[i][axis] = velocity.to_array()[i];
                if TURNS {
                    response[3 + i][axis] = spin.to_array()[i];
                    response[3 + i][3 + axis] = (first.rows[axis] + second.rows[axis]).to_array()[i];
                }
            }
        });
        response
    }

    /// Sets the axes, the rows of turning and every value. The one body has `turned` so far against the other.
    #[inline(always)]
    fn measure<S: Simd, const SLIDES: bool>(&mut self, lanes: Lanes<S>, moved: &Moved<S>, turned: Wide3<S>) {
        lanes.stage(
            true,
            #[inline(always)]
            || {
                let (first, second) = (
                    moved.turns[0] * lanes.get_rotor(&self.frames),
                    moved.turns[1] * lanes.get_rotor(&self.frames[4..]),
                );
                let (axes, relative) = (first.axes(), first.inverse() * second);
                let angles = Angles::new(relative, &axes);
                let near = lanes.get(&self.joined.span[Joined::COUNT]) + angles.rows[2].dot(turned);
                let twist = angles.values[2] + ((near - angles.values[2]) * (1.0 / TAU)).round() * TAU;
                lanes.set(&mut self.joined.span[Joined::COUNT], twist);
                lanes.set3(&mut self.values[3..], Wide3::new(angles.values[0], angles.values[1], twist));
                for (column, row) in self.rows.iter_mut().zip(angles.rows) {
                    lanes.set3(column, row);
                }
                if SLIDES {
                    let (zero, one) = (lanes.splat(0.0), lanes.splat(1.0));
                    let world = [Wide3::new(one, zero, zero), Wide3::new(zero, one, zero), Wide3::new(zero, zero, one)];
                    each_axis!(axis in 0 1 2 {
                        let way = lanes.get(&self.slides).above(zero).choose3(axes[axis], world[axis]);
                        lanes.set3(&mut self.axes[axis], way);
                        lanes.set(&mut self.values[axis], way.dot(moved.span));
                    });
                    if self.has(Parts::HOLD) {
                        lanes.set3(&mut self.servos[HOLD].error, lanes.get3(&self.values));
                    }
                }
                for axis in if SLIDES { 0 } else { 3 }..6 {
                    if self.has(Parts::axis(axis)) {
                        let value =
                            lanes.get(&self.values[axis]) - lanes.get(&self.drives[axis].settings[AxisDrive::ORIGIN]);
                        lanes.set(&mut self.values[axis], value);
                    }
                }
                if self.has(Parts::CONE) {
                    let (row, gap) = angles.cone([lanes.get(&self.cone[0]), lanes.get(&self.cone[1])]);
                    lanes.set3(&mut self.rows[3], row);
                    lanes.set(&mut self.cone[2], gap);
                }
                if self.has(Parts::TARGET) {
                    let error = angle_vector(relative * lanes.get_rotor(&self.target).inverse());
                    lanes.set3(&mut self.servos[TARGET].error, error.of(&axes));
                    lanes.set3(&mut self.target_spin, lanes.get3(&self.target[4..]).of(&axes));
                }
            },
        )
    }
}

/// Of the shorter way round.
#[inline(always)]
fn angle_vector<S: Simd>(Rotor { vector, scalar }: Rotor<Wide<S>>) -> Wide3<S> {
    let sine = vector.dot(vector).sqrt();
    let scale = sine.atan2(scalar.abs()) * sine.inverse() * 2.0;
    vector * scalar.like(0.0).above(scalar).pick(-scale, scale)
}
