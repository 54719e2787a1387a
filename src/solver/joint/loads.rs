//! What a joint remembers from one step to the next.

use super::{Joint, Strain};
use crate::limits::MAX_RATE;
use crate::math::Vec3;
use crate::solver::kernel::{JointOutcome, WarmStart};
use crate::solver::pace::Pace;
use crate::solver::schedule::UNCOLOURED;
use std::f64::consts::TAU;

/// A plain pivot uses only the first cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Loads {
    /// The mean force on the second body in the last tick, in N, and the torque about its anchor, in N·m.
    pub force: Vec3,
    pub torque: Vec3,
    pub colour: u8,
    pub strain: Strain,
    /// Forces and torques over the pair's reduced mass, so that any mass fits a float.
    pub warm: WarmStart,
    /// The twist with its whole turns, or a gear's slip, at the world time `until`, and its rate in the step that ends
    /// then.
    pub count: f64,
    pub rate: f64,
    pub until: f64,
}

impl Default for Loads {
    fn default() -> Self {
        let (force, torque, strain, warm) = Default::default();
        Self { force, torque, colour: UNCOLOURED, strain, warm, count: 0.0, rate: 0.0, until: 0.0 }
    }
}

impl Loads {
    /// A greater load is no warm start, but the wreck of a solve. It would pass the limit on speed within a tick.
    pub fn most(period: f64) -> f64 {
        MAX_RATE / period
    }

    /// The count at a world time within the joint's step, or after it. Zero if the joint keeps none.
    #[inline]
    pub fn counted(&self, joint: &Joint, time: f64) -> f64 {
        if joint.counts() { self.count - self.rate * (self.until - time).max(0.0) } else { 0.0 }
    }

    /// The whole turns of a count, in rad. The kernels' floats get only the rest.
    #[inline]
    pub(super) fn turns(joint: &Joint, counted: f64) -> f64 {
        if counted.abs() < TAU || joint.kind.is_tie() { 0.0 } else { TAU * libm::round(counted / TAU) }
    }

    /// Takes in a step of a joint whose bodies have this reduced `mass`, and which uses the first `LOADS` of its warm
    /// start.
    #[inline]
    pub(in crate::solver) fn add_step<const LOADS: usize>(
        &mut self,
        outcome: &JointOutcome,
        mass: f64,
        pace: &Pace,
        period: f64,
    ) {
        let (kept, scale) = ((1.0 - pace.duration / period).max(0.0), mass / period);
        let (force, torque) = (
            self.force * kept + outcome.impulse.as_dvec3() * scale,
            self.torque * kept + outcome.angular_impulse.as_dvec3() * scale,
        );
        (self.force, self.torque) = if (force + torque).is_finite() { (force, torque) } else { Default::default() };
        let [old, last] = [&self.warm, &outcome.last].map(|all| std::array::from_fn::<_, LOADS, _>(|at| all[at]));
        let (warm, most) = (pace.warm_start(old, last), Self::most(period) as f32);
        let is_sound = warm.iter().fold(true, |is_sound, load| is_sound & (load.abs() < 0.5 * most));
        self.warm[..LOADS].copy_from_slice(&if is_sound { warm } else { [0.0; LOADS] });
    }

    /// Takes in the `count` with which a step ended, less the whole turns with which it began.
    #[inline]
    pub(in crate::solver) fn add_count(&mut self, joint: &Joint, count: f32, pace: &Pace) {
        if joint.counts() {
            let first = self.counted(joint, pace.end - pace.duration);
            let last = Self::turns(joint, first) + f64::from(count);
            let rate = Some((last - first) / pace.duration).filter(|rate| rate.abs() < 2.0 * MAX_RATE);
            (self.count, self.rate, self.until) = (rate.map_or(first, |_| last), rate.unwrap_or(0.0), pace.end);
        }
    }

    #[inline]
    pub(in crate::solver) fn breaks(&self, joint: &Joint) -> bool {
        let exceeds = |load: Vec3, limit: Option<f64>| limit.is_some_and(|limit| load.length() > limit);
        exceeds(self.force, joint.drive.break_force) || exceeds(self.torque, joint.drive.break_torque)
    }
}
