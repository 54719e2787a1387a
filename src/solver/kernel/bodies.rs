//! The bodies as the kernels see them: rows of floats, measured from the tick's start.

use super::wide::{LANES, Lanes, Row, Wide, Wide3};
use crate::math::Rotor;
use crate::workers::Shared;
use fearless_simd::{Level, Simd};

/// The rows of the held bodies by slot, followed by those of a still body that stands for all the others.
/// After those come the stand-ins for moving bodies that are joined to held ones.
pub struct Board<'a> {
    pub level: Level,
    pub planar: bool,
    /// Velocity, radius, spin, and radius over squared radius of gyration. The two numbers serve balls only.
    motion: Shared<'a, Row>,
    /// The sum of those over time: the shift, and the turn as a plain sum of angles.
    travel: Shared<'a, Row>,
    /// The shift, then w, x, y, z of the turn as a true rotation. Not kept for balls without joints.
    turned: Shared<'a, Row>,
    /// xx, xy, xz, yy, yz, zz of the inverse inertia over the inverse mass; then 1 if the body may move along x; then
    /// the same for y plus twice that for z.
    inertia: &'a [Row],
    /// Likewise, as it has turned with a joined body.
    turned_inertia: Shared<'a, Row>,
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
    pub rows: [Wide3<S>; 3],
}

impl<S: Simd> Mobility<S> {
    #[inline(always)]
    fn new(numbers: [Wide<S>; 8], share: Wide<S>) -> Self {
        let ([x, y, z], [.., open_x, open_yz], one) = (symmetric(numbers), numbers, share.like(1.0));
        let open_z = open_yz.above(one).pick(one, share.like(0.0));
        Self {
            linear: Wide3::new(open_x, open_yz - (open_z + open_z), open_z) * share,
            rows: [x * share, y * share, z * share],
        }
    }

    /// The change of spin from an angular impulse.
    #[inline(always)]
    pub fn turn(&self, torque: Wide3<S>) -> Wide3<S> {
        Wide3::new(self.rows[0].dot(torque), self.rows[1].dot(torque), self.rows[2].dot(torque))
    }
}

impl<'a> Board<'a> {
    /// # Safety
    /// Every slot passed to the board must be within the slices, but `turned_inertia` need hold only those of joints.
    /// Tasks that use the board
    /// at the same time must have no slot in common but the `still` one, unless they all only read.
    pub unsafe fn new(
        (level, planar): (Level, bool),
        rows: [&'a mut [Row]; 4],
        inertia: &'a [Row],
        still: u32,
    ) -> Self {
        let [motion, travel, turned, turned_inertia] = rows.map(Shared::new);
        Self { level, planar, motion, travel, turned, inertia, turned_inertia, still }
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

    /// The shift and the rotation.
    #[inline(always)]
    pub(super) fn turned<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES]) -> (Wide3<S>, Rotor<Wide<S>>) {
        let (shift, scalar, vector, _) = Wide3::split(lanes.gather(|k| Self::read(&self.turned, slots[k])));
        (shift, Rotor { vector, scalar })
    }

    #[inline(always)]
    pub(super) fn set_turned<S: Simd>(
        &self,
        lanes: Lanes<S>,
        slots: &[u32; LANES],
        shift: Wide3<S>,
        turn: Rotor<Wide<S>>,
    ) {
        let (Rotor { vector: v, scalar: w }, mut discard) = (turn, Row::ZERO);
        let numbers = [shift.x, shift.y, shift.z, w, v.x, v.y, v.z, w];
        lanes.scatter(numbers, |k, row| self.write(&self.turned, slots[k], row, &mut discard));
    }

    #[inline(always)]
    pub(super) fn turned_inertia<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES]) -> [Wide<S>; 8] {
        lanes.gather(|k| Self::read(&self.turned_inertia, slots[k]))
    }

    #[inline(always)]
    pub(super) fn set_turned_inertia<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES], numbers: [Wide<S>; 8]) {
        let mut discard = Row::ZERO;
        lanes.scatter(numbers, |k, row| self.write(&self.turned_inertia, slots[k], row, &mut discard));
    }

    /// As joints see it.
    #[inline(always)]
    pub(super) fn turned_mobility<S: Simd>(
        &self,
        lanes: Lanes<S>,
        slots: &[u32; LANES],
        share: Wide<S>,
    ) -> Mobility<S> {
        Mobility::new(self.turned_inertia(lanes, slots), share)
    }

    /// As contacts see it.
    #[inline(always)]
    pub(super) fn mobility<S: Simd>(&self, lanes: Lanes<S>, slots: &[u32; LANES], share: Wide<S>) -> Mobility<S> {
        // SAFETY: by the promise made to `new`, the slots are in range.
        Mobility::new(lanes.gather(|k| unsafe { *self.inertia.get_unchecked(slots[k] as usize) }), share)
    }

    /// Applies a substep of forces. A row of `forces` has the velocity gained, the share of it that drag leaves, and
    /// the same two for spin.
    pub fn accelerate(&self, slots: &[u32], forces: &[Row]) {
        let mut discard = Row::ZERO;
        for &slot in slots {
            self.write(
                &self.motion,
                slot,
                accelerated(Self::read(&self.motion, slot), &forces[slot as usize]),
                &mut discard,
            );
        }
    }

    /// Likewise, and keeps the result in `unpushed`. If it `repeats`, it then gives each body all that constraints have
    /// added since the last call, which is their warm start unless they have turned.
    pub fn accelerate_and_note(&self, slots: &[u32], forces: &[Row], unpushed: &Shared<Row>, repeats: bool) {
        let mut discard = Row::ZERO;
        for &slot in slots {
            let (row, before) = (Self::read(&self.motion, slot), Self::read(unpushed, slot));
            let mut next = accelerated(row, &forces[slot as usize]);
            self.write(unpushed, slot, next, &mut discard);
            if repeats {
                next.add(row.low() - before.low(), row.high() - before.high());
            }
            self.write(&self.motion, slot, next, &mut discard);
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

#[inline(always)]
fn accelerated(row: Row, force: &Row) -> Row {
    Row::new(row.low() * force.0[3] + force.low(), row.0[3], row.high() * force.0[7] + force.high(), row.0[7])
}

/// The matrix in a row of inertia.
#[inline(always)]
pub(super) fn symmetric<S: Simd>([xx, xy, xz, yy, yz, zz, ..]: [Wide<S>; 8]) -> [Wide3<S>; 3] {
    [Wide3::new(xx, xy, xz), Wide3::new(xy, yy, yz), Wide3::new(xz, yz, zz)]
}
