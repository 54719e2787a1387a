//! The bodies as the kernels see them: rows of floats, measured from the tick's start.

use super::wide::{LANES, Lanes, Row, Wide, Wide3};
use crate::workers::Shared;
use fearless_simd::{Level, Simd};

/// The rows of the held bodies by slot, followed by those of a still body that stands for all the others.
pub struct Board<'a> {
    pub level: Level,
    /// Velocity, radius, spin, and radius over squared radius of gyration. The two numbers serve balls only.
    motion: Shared<'a, Row>,
    /// The sum of those over time: the shift, and the turn as a plain sum of angles.
    travel: Shared<'a, Row>,
    /// The shift, then w, x, y, z of the turn as a true rotation. Kept for [`Turners`] only.
    turned: Shared<'a, Row>,
    /// xx, xy, xz, yy, yz, zz of the inverse inertia over the inverse mass; then 1 if the body may move along x; then
    /// the same for y plus twice that for z.
    inertia: &'a [Row],
    still: u32,
}

/// A body's velocity and spin, with the other two numbers of its row.
#[derive(Clone, Copy)]
pub struct Motion<S: Simd> {
    pub velocity: Wide3<S>,
    pub radius: Wide<S>,
    pub spin: Wide3<S>,
    pub leverage: Wide<S>,
}

/// How a body answers an impulse of one constraint.
#[derive(Clone, Copy)]
pub struct Mobility<S: Simd> {
    pub linear: Wide3<S>,
    rows: [Wide3<S>; 3],
}

impl<S: Simd> Mobility<S> {
    /// The change of spin from an angular impulse.
    #[inline(always)]
    pub fn turn(&self, torque: Wide3<S>) -> Wide3<S> {
        Wide3::new(self.rows[0].dot(torque), self.rows[1].dot(torque), self.rows[2].dot(torque))
    }
}

impl<'a> Board<'a> {
    /// # Safety
    /// The slices must be of one length, and every slot passed to the board must be under it. Tasks that use the board
    /// at the same time must have no slot in common but the last, unless they all only read.
    pub unsafe fn new(level: Level, [motion, travel, turned]: [&'a mut [Row]; 3], inertia: &'a [Row]) -> Self {
        let (motion, travel, turned) = (Shared::new(motion), Shared::new(travel), Shared::new(turned));
        Self { level, motion, travel, turned, inertia, still: inertia.len() as u32 - 1 }
    }

    #[inline(always)]
    fn read(rows: &Shared<Row>, slot: u32) -> Row {
        // SAFETY: by the promise made to `new`, the slot is in range and no other task is writing it.
        unsafe { *rows.address(slot as usize) }
    }

    /// Leaves the still body's row alone, since every task reads it.
    #[inline(always)]
    fn write(&self, rows: &Shared<Row>, slot: u32, row: Row, discard: &mut Row) {
        let target = if slot == self.still { discard } else { rows.address(slot as usize) };
        // SAFETY: by the promise made to `new`, the slot is in range and no other task is using it.
        unsafe { *target = row };
    }

    #[inline(always)]
    pub(super) fn motion<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES]) -> Motion<S> {
        let (velocity, radius, spin, leverage) = Wide3::split(lanes.gather(|k| Self::read(&self.motion, slots[k])));
        Motion { velocity, radius, spin, leverage }
    }

    #[inline(always)]
    pub(super) fn set_motion<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES], motion: Motion<S>) {
        let (Motion { velocity: v, radius, spin: w, leverage }, mut discard) = (motion, Row::ZERO);
        let numbers = [v.x, v.y, v.z, radius, w.x, w.y, w.z, leverage];
        lanes.scatter(numbers, |k, row| self.write(&self.motion, slots[k], row, &mut discard));
    }

    /// The shift and the summed angle.
    #[inline(always)]
    pub(super) fn travel<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES]) -> (Wide3<S>, Wide3<S>) {
        let (shift, _, angle, _) = Wide3::split(lanes.gather(|k| Self::read(&self.travel, slots[k])));
        (shift, angle)
    }

    /// The shift, and the scalar and vector parts of the rotation.
    #[inline(always)]
    pub(super) fn turned<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES]) -> (Wide3<S>, Wide<S>, Wide3<S>) {
        let (shift, scalar, vector, _) = Wide3::split(lanes.gather(|k| Self::read(&self.turned, slots[k])));
        (shift, scalar, vector)
    }

    #[inline(always)]
    pub(super) fn mobility<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES], share: Wide<S>) -> Mobility<S> {
        // SAFETY: by the promise made to `new`, the slots are in range.
        let numbers = lanes.gather(|k| unsafe { *self.inertia.get_unchecked(slots[k] as usize) });
        let [xx, xy, xz, yy, yz, zz, open_x, open_yz] = numbers;
        let (xx, xy, xz, yy, yz, zz) = (xx * share, xy * share, xz * share, yy * share, yz * share, zz * share);
        let open_z = open_yz.above(lanes.splat(1.0)).pick(lanes.splat(1.0), lanes.splat(0.0));
        Mobility {
            linear: Wide3::new(open_x, open_yz - (open_z + open_z), open_z) * share,
            rows: [Wide3::new(xx, xy, xz), Wide3::new(xy, yy, yz), Wide3::new(xz, yz, zz)],
        }
    }

    /// One body's rows of motion and of true turning.
    #[inline]
    pub fn body(&self, slot: u32) -> (Row, Row) {
        (Self::read(&self.motion, slot), Self::read(&self.turned, slot))
    }

    /// Changes one body's velocity and spin.
    #[inline]
    pub fn nudge(&self, slot: u32, velocity: glam::Vec3, spin: glam::Vec3) {
        let (row, mut discard) = (Self::read(&self.motion, slot), Row::ZERO);
        let row = Row::new(row.low() + velocity, row.0[3], row.high() + spin, row.0[7]);
        self.write(&self.motion, slot, row, &mut discard);
    }

    /// Applies a substep of forces. A row of `forces` has the velocity gained, the share of it that drag leaves, and
    /// the same two for spin.
    pub fn accelerate(&self, slots: &[u32], forces: &[Row]) {
        let mut discard = Row::ZERO;
        for &slot in slots {
            let (row, force) = (Self::read(&self.motion, slot), &forces[slot as usize]);
            let (velocity, spin) = (row.low() * force.0[3] + force.low(), row.high() * force.0[7] + force.high());
            self.write(&self.motion, slot, Row::new(velocity, row.0[3], spin, row.0[7]), &mut discard);
        }
    }

    /// Moves bodies on by a substep.
    pub fn advance(&self, slots: &[u32], duration: f32) {
        let mut discard = Row::ZERO;
        for &slot in slots {
            let (motion, travel) = (Self::read(&self.motion, slot), Self::read(&self.travel, slot));
            let travel = Row(std::array::from_fn(|k| travel.0[k] + motion.0[k] * duration));
            self.write(&self.travel, slot, travel, &mut discard);
        }
    }
}

/// Bodies whose turns are composed properly: all but balls without joints, to which only the sum matters.
#[derive(Clone, Copy, Debug)]
pub struct Turners {
    pub slots: [u32; LANES],
    pub used: u8,
}

impl Turners {
    /// Moves the bodies on by a substep.
    pub fn advance(all: &[Self], board: &Board, duration: f32) {
        dispatch!(board.level, simd => for turners in all {
            for lanes in Lanes::over(simd, turners.used) {
                turners.turn(lanes, board, duration);
            }
        });
    }

    #[inline(always)]
    fn turn<S: Simd>(&self, lanes: Lanes<S>, board: &Board, duration: f32) {
        let motion = board.motion(lanes, &self.slots);
        let (shift, scalar, vector) = board.turned(lanes, &self.slots);
        // With x the half angle, tan x ≈ x(15 − x²)/(15 − 6x²). The cap keeps the squares finite at any spin.
        let half = motion.spin * (0.5 * duration);
        let x2 = half.dot(half).min(lanes.splat(9.0));
        let (cos, sin) = (lanes.splat(15.0) - x2 * 6.0, half * (lanes.splat(15.0) - x2));
        let (w, v) = (cos * scalar - sin.dot(vector), vector * cos + sin * scalar + sin.cross(vector));
        let scale = (w * w + v.dot(v)).sqrt().inverse();
        let (shift, w, v, mut discard) = (shift + motion.velocity * duration, w * scale, v * scale, Row::ZERO);
        let numbers = [shift.x, shift.y, shift.z, w, v.x, v.y, v.z, w];
        lanes.scatter(numbers, |k, row| board.write(&board.turned, self.slots[k], row, &mut discard));
    }
}
