//! How far ahead a body looks. That adapts to the number of neighbours that it finds.

use super::Schedule;
use crate::math::Vec3;
/// A body that finds more neighbours than this on average halves its reach. One whose box runs out with fewer than
/// [`SPARSE`] doubles it. The band is wide, so that like bodies keep like boxes and share a grid.
const DENSE: f32 = 24.0;
const SPARSE: f32 = 1.0;
/// The weight of the latest count in the running mean.
const RECENT: f32 = 0.375;
/// A body counts its neighbours in one plan out of this many.
const CENSUS: u8 = 8;
/// The least reach, in radii, and the greatest, in metres.
const LEAST_REACH: f64 = 0.5;
const GREATEST_REACH: f32 = 1e12;
/// Most boxes of one body in a tick, however fast it is.
const MAX_BOXES: f64 = 1024.0;

impl Schedule {
    /// How long a body that is not held takes to cover its reach along any axis.
    #[inline]
    pub fn reach_time(&self, index: u32, velocity: Vec3, acceleration: Vec3) -> f64 {
        let (reach, speed) = (f64::from(self.plans[index as usize].reach), velocity.abs().max_element());
        let time = match acceleration.abs().max_element() {
            0.0 => reach / speed,
            rate => 2.0 * reach / (speed + (speed * speed + 2.0 * rate * reach).sqrt()),
        };
        if time * self.clock.rate * MAX_BOXES > 1.0 { time } else { self.clock.period() / MAX_BOXES }
    }

    /// Counts a plan, and says whether it is one that counts its neighbours. That takes reading their boxes.
    #[inline]
    pub fn takes_census(&mut self, index: u32) -> bool {
        let plan = &mut self.plans[index as usize];
        plan.looks = plan.looks.wrapping_add(1);
        plan.looks.wrapping_add(index as u8).is_multiple_of(CENSUS) || plan.crowd < SPARSE
    }

    #[inline]
    pub fn widen_reach(&mut self, index: u32) {
        let plan = &mut self.plans[index as usize];
        if plan.crowd < SPARSE && plan.reach < GREATEST_REACH {
            plan.reach *= 2.0;
        }
    }

    /// Gives a body its first reach, in m.
    pub fn start_reach(&mut self, index: u32, reach: f32) {
        self.set_reach(index, reach, (DENSE * SPARSE).sqrt(), self.plan(index).looks);
    }

    pub fn set_reach(&mut self, index: u32, reach: f32, crowd: f32, looks: u8) {
        let plan = &mut self.plans[index as usize];
        (plan.reach, plan.crowd, plan.looks) = (reach, crowd, looks);
    }

    /// Notes how many `neighbours` a body of this `radius` has in its box.
    pub fn note_crowd(&mut self, index: u32, neighbours: usize, radius: f64) {
        let plan = &mut self.plans[index as usize];
        plan.crowd += RECENT * (neighbours as f32 - plan.crowd);
        if plan.crowd > DENSE && f64::from(plan.reach) > 2.0 * LEAST_REACH * radius {
            (plan.reach, plan.crowd) = ((0.5 * plan.reach).max(f32::MIN_POSITIVE), 0.5 * DENSE);
        }
    }
}
