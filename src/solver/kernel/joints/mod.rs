//! Joints in lanes. [`Frames`] solves those that act on the axes of a frame, and [`Ties`] those with one coordinate.
//!
//! Both find their rows anew after each substep's movement, and look ahead along the curve that each coordinate is
//! about to follow. Aiming along the chord of a swing rather than its tangent keeps the swing's energy.

mod aim;
mod drives;
mod frames;
mod parts;
mod solve;
mod ties;

pub use frames::Frames;
pub use parts::{NO_LIMIT, Parts, WarmStart};
pub use ties::Ties;

use super::bodies::{Board, Mobility, Motion};
use super::wide::{Column, LANES, Lanes, Row, Wide, Wide3};
use super::{Sources, Substep};
use crate::math::Rotor;
use fearless_simd::Simd;
use glam::Vec3 as Vec32;

/// An inverse mass under this share of what the bodies have without joints or locks is rounding.
const SINGULAR: f32 = 2e-6;
/// A joint whose arm swings by more than this in a substep, in rad, starts the next one cold. On the turned arm its
/// last impulse would spin the body further, and so call for a greater one. A cold correction can only take energy.
const WILD_TURN: f32 = 0.5;

/// A row for each lane, by columns.
type Block = [Column; 8];

/// What a step came to in one lane. Impulses are over the pair's reduced mass.
pub struct JointOutcome {
    /// Those of the last substep.
    pub last: WarmStart,
    /// The sums on the second body. The angular one is about its anchor.
    pub impulse: Vec32,
    pub angular_impulse: Vec32,
    /// The twist, or a gear's slip.
    pub count: f32,
}

/// What every bundle of joints has.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
struct Joined {
    used: u8,
    /// Those that any lane has.
    parts: Parts,
    slots: [[u32; LANES]; 2],
    /// The three rows that [`Parts`] describes.
    ends: Block,
    span: Block,
    impulses: Block,
    /// From each body's centre to where the impulses act.
    arms: [[Column; 3]; 2],
    totals: [[Column; 3]; 2],
}

/// The two bodies of each lane.
struct Ends<S: Simd> {
    mobility: [Mobility<S>; 2],
    motion: [Motion<S>; 2],
}

/// How the bodies have moved since the step began.
struct Moved<S: Simd> {
    turns: [Rotor<Wide<S>>; 2],
    /// From each centre to its anchor, and from the first anchor to the second.
    arms: [Wide3<S>; 2],
    span: Wide3<S>,
    /// How far each anchor has gone.
    shifts: [Wide3<S>; 2],
}

/// The rows of a bundle's joints that are still to be read.
struct Reader<'a> {
    used: u8,
    parts: [Parts; LANES],
    rows: [&'a [Row]; LANES],
}

impl Reader<'_> {
    /// Reads the next row of each lane that has any of `parts`. The other lanes get zeros.
    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, parts: Parts, block: &mut Block) {
        let mut next = [&Row::ZERO; LANES];
        for ((next, rows), own) in next.iter_mut().zip(&mut self.rows).zip(self.parts) {
            if own.has(parts) {
                (*next, *rows) = (&rows[0], &rows[1..]);
            }
        }
        for lanes in Lanes::over(simd, self.used) {
            lanes.set_all(block, lanes.gather(|k| *next[k]));
        }
    }

    /// One in each lane that has `part` but not `unless`, and zero in the others.
    #[inline(always)]
    fn mask(&self, part: Parts, unless: Parts) -> Column {
        Column(self.parts.map(|parts| f32::from(u8::from(parts.has(part) & !parts.has(unless)))))
    }
}

impl Joined {
    const REACH: usize = 3;
    const LEANS: usize = 4;
    const COUNT: usize = 6;

    #[inline(always)]
    fn prepare<'a, S: Simd>(&mut self, simd: S, sources: &Sources<'a>, step: &Substep) -> Reader<'a> {
        (self.slots, self.used, self.parts) = (sources.slots, sources.used, Parts::NONE);
        let mut reader = Reader { used: self.used, parts: [Parts::NONE; LANES], rows: sources.rows };
        for (lane, rows) in sources.rows[..self.used.into()].iter().enumerate() {
            (reader.parts[lane], reader.rows[lane]) = (Parts::from_float(rows[1].0[7]), &rows[3..]);
            self.parts = self.parts.with(reader.parts[lane], true);
            if let stand_in @ 1.. = rows[2].0[7].to_bits() {
                self.slots[usize::from(self.slots[1][lane] > self.slots[0][lane])][lane] = stand_in;
            }
        }
        for lanes in Lanes::over(simd, self.used) {
            lanes.set_all(&mut self.ends, lanes.gather(|k| sources.rows[k][0]));
            lanes.set_all(&mut self.span, lanes.gather(|k| sources.rows[k][1]));
            let reach = lanes.get(&self.span[Self::REACH]).sqrt();
            lanes.set(&mut self.span[Self::REACH], reach);
            for (column, load) in self.impulses[..7].iter_mut().zip(lanes.gather(|k| sources.rows[k][2])) {
                lanes.set(column, load * step.duration);
            }
            for column in self.totals.as_flattened_mut() {
                lanes.set(column, lanes.splat(0.0));
            }
        }
        reader
    }

    #[inline(always)]
    fn ends<S: Simd>(&self, lanes: Lanes<S>, board: &Board) -> Ends<S> {
        let [a, b] = &self.slots;
        Ends {
            mobility: [
                board.turned_mobility(lanes, a, lanes.get(&self.ends[3])),
                board.turned_mobility(lanes, b, lanes.get(&self.ends[7])),
            ],
            motion: [board.motion(lanes, a), board.motion(lanes, b)],
        }
    }

    #[inline(always)]
    fn moved<S: Simd>(&self, lanes: Lanes<S>, board: &Board) -> Moved<S> {
        let (a, b) = (board.turned(lanes, &self.slots[0]), board.turned(lanes, &self.slots[1]));
        let first = [lanes.get3(&self.ends), lanes.get3(&self.ends[4..])];
        let swung = [a.1.change(first[0]), b.1.change(first[1])];
        Moved {
            turns: [a.1, b.1],
            arms: [first[0] + swung[0], first[1] + swung[1]],
            span: lanes.get3(&self.span) + ((b.0 - a.0) + (swung[1] - swung[0])),
            shifts: [a.0 + swung[0], b.0 + swung[1]],
        }
    }

    /// Gives the second body an impulse and an angular impulse, and the first the opposites of its own.
    #[inline(always)]
    fn apply<S: Simd>(
        &self,
        lanes: Lanes<S>,
        board: &Board,
        ends: &mut Ends<S>,
        [linear, angular]: [[Wide3<S>; 2]; 2],
    ) {
        ends.motion[0].velocity -= linear[0].each(ends.mobility[0].linear);
        ends.motion[0].spin -= ends.mobility[0].turn(angular[0]);
        ends.motion[1].velocity += linear[1].each(ends.mobility[1].linear);
        ends.motion[1].spin += ends.mobility[1].turn(angular[1]);
        board.set_motion(lanes, &self.slots[0], ends.motion[0]);
        board.set_motion(lanes, &self.slots[1], ends.motion[1]);
    }

    #[inline(always)]
    fn add_total<S: Simd>(&mut self, lanes: Lanes<S>, which: usize, impulse: Wide3<S>) {
        let total = lanes.get3(&self.totals[which]) + impulse;
        lanes.set3(&mut self.totals[which], total);
    }

    /// For each anchor, its mean velocity over the next substep less that which it has. Last, the share of its impulses
    /// that the joint keeps for then.
    #[inline(always)]
    fn look_ahead<S: Simd>(&self, lanes: Lanes<S>, ends: &Ends<S>, step: &Substep) -> ([Wide3<S>; 2], Wide<S>) {
        let ([a, b], arms) = (&ends.motion, [lanes.get3(&self.arms[0]), lanes.get3(&self.arms[1])]);
        let swings = [a.spin.cross(arms[0]), b.spin.cross(arms[1])];
        // A wheel on its axle has no arm to swing.
        let (most, radius) = (WILD_TURN * step.rate, a.radius.max(b.radius) * 0.5);
        let reach = (arms[0].dot(arms[0]) + arms[1].dot(arms[1])).max(radius * radius);
        let is_wild = (swings[0].dot(swings[0]) + swings[1].dot(swings[1])).above(reach * (most * most));
        let bends = [bend(a.spin * step.duration, swings[0]), bend(b.spin * step.duration, swings[1])];
        (bends, is_wild.pick(lanes.splat(0.0), lanes.splat(1.0)))
    }

    #[inline]
    fn outcome(&self, lane: usize, impulses: usize) -> JointOutcome {
        let vector = |columns: &[Column; 3]| Vec32::from_array(columns.each_ref().map(|column| column.0[lane]));
        let mut last = WarmStart::default();
        last.iter_mut().zip(&self.impulses[..impulses]).for_each(|(last, column)| *last = column.0[lane]);
        let (impulse, angular_impulse) = (vector(&self.totals[0]), vector(&self.totals[1]));
        JointOutcome { last, impulse, angular_impulse, count: self.span[Self::COUNT].0[lane] }
    }
}

/// The velocity along the chord of a turn by `angle`, less the `swing` along its tangent. The divisor is right to the
/// fourth order, and bounds it at any spin.
#[inline(always)]
fn bend<S: Simd>(angle: Wide3<S>, swing: Wide3<S>) -> Wide3<S> {
    let squared = angle.dot(angle);
    (angle.cross(swing) * 6.0 - swing * (squared + squared)) * (squared.like(1.0) / (squared + 12.0))
}
