//! Bundles whose contacts are all single points without a torque. They do half the arithmetic and read half the
//! columns.

use super::Faces;
use crate::solver::kernel::{Board, Lanes, PUSH_WEIGHT, Substep};
use fearless_simd::Simd;

impl Faces {
    #[inline(always)]
    pub(super) fn warm_start_spots<S: Simd, const FLAT: bool>(&self, simd: S, board: &Board) {
        for lanes in Lanes::over(simd, self.used) {
            let mut contact = self.contact::<S, FLAT>(lanes, board);
            contact.push(contact.world(lanes.get3(&self.force)));
            board.set_motion(lanes, &self.slots[0], contact.motion[0]);
            board.set_motion(lanes, &self.slots[1], contact.motion[1]);
        }
    }

    #[inline(always)]
    pub(super) fn correct_spots<S: Simd, const RELAX: bool, const FLAT: bool>(
        &mut self,
        simd: S,
        board: &Board,
        step: &Substep,
    ) {
        for lanes in Lanes::over(simd, self.used) {
            let mut contact = self.contact::<S, FLAT>(lanes, board);
            let [a, b] = &contact.motion;
            let mut speeds = contact.relative((a.velocity, a.spin), (b.velocity, b.spin)).0;
            if RELAX {
                let shift =
                    contact.relative(board.travel(lanes, &self.slots[0]), board.travel(lanes, &self.slots[1])).0;
                lanes.set(&mut self.points[0].gap, lanes.get(&self.first_gaps[0]) + shift.x);
            }
            let spring = self.spring(lanes, step);
            let (pressure, added) = self.points[0].press::<S, RELAX>(lanes, speeds.x, &spring);
            let (total, mut impulse) = (
                lanes.get(&self.total) + if RELAX { pressure } else { pressure * PUSH_WEIGHT },
                contact.axes[0] * added,
            );
            lanes.set(&mut self.total, total);
            lanes.set(&mut self.force[0], pressure);
            if RELAX {
                speeds.y += lanes.get(&self.press_slip[0]) * added;
                speeds.z += lanes.get(&self.press_slip[1]) * added;
                let (along, athwart) = self.grip(lanes, speeds, pressure);
                impulse += contact.axes[1] * along + contact.axes[2] * athwart;
            }
            contact.push(impulse);
            board.set_motion(lanes, &self.slots[0], contact.motion[0]);
            board.set_motion(lanes, &self.slots[1], contact.motion[1]);
        }
    }
}
