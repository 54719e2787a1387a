//! A tyre's grip, solved together with its wheel's spin and brake.
//!
//! The force grows in proportion to the slip until it reaches μ·N at the peak slip, and stays within that circle. Slip
//! is the sliding speed over the rolling speed v, so the sliding speed is (peak·v/μN) times the force: a compliance
//! that vanishes as the wheel stops. The one law thus becomes rigid static friction at rest, with no special case.

use super::axis::Axis;
use super::gearbox::Pedals;
use super::sides::Side;
use super::state::Vehicle;
use super::wheel_def::WheelDef;
use crate::body::Surface;
use crate::math::Vec2;

/// The slip that anti-lock brakes hold, over the peak slip, for a wheel that steers and one that does not. Both use all
/// their grip. Deeper slip leaves less stiffness across the wheel, which makes up for the load that braking moves to
/// the front: with equal slips the vehicle would spin.
const ANTI_LOCK_SLIP: [f64; 2] = [2.5, 1.05];
/// Under this share of the vehicle's pace they let the wheels lock, and so hold it still.
const ANTI_LOCK_PACE: f64 = 0.2;
/// The grip falls to that of a skid between these slips, which anti-lock brakes stay under.
const SKID: (f64, f64) = (0.3, 1.0);
/// Slip is measured against at least this share of the vehicle's pace.
pub(super) const SLIP_PACE: f64 = 0.1;
/// Newton's steps towards the circle. What is left after them only turns the force slightly.
const NEWTON_STEPS: usize = 3;

/// A wheel's turning, as a mass at its rim.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rim {
    /// At the tick's end, in m/s.
    pub speed: f64,
    /// In 1/kg.
    pub give: f64,
    /// The most that the brakes can take in the tick, and what they and rolling resistance have given, in N·s.
    pub brake: f64,
    pub braked: f64,
}

impl Rim {
    /// Brakes a wheel in the air. `drag` is the impulse that its bearing can take.
    pub fn solve_alone(&mut self, drag: f64) -> f64 {
        let most = self.brake + drag;
        let braked = (self.braked - self.speed / self.give).clamp(-most, most);
        let change = (braked - std::mem::replace(&mut self.braked, braked)) * self.give;
        self.speed += change;
        change.abs()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tyre {
    /// Along the wheel and to its right.
    pub axes: [Axis; 2],
    /// Of the pair, after any loss to a skid or to stability control.
    friction: f64,
    rolling_resistance: f64,
    /// The sliding speeds along each axis at which it gives all its grip, in m/s.
    peaks: Vec2,
    /// The sliding speed that anti-lock brakes hold, in m/s, if they are at work.
    held_slip: Option<f64>,
}

impl Tyre {
    /// `velocity` is the hub's over the ground now, along the axes, and `rim` is the speed of the wheel's rim.
    pub fn new(
        vehicle: &Vehicle,
        def: &WheelDef,
        pedals: &Pedals,
        axes: [Axis; 2],
        &Surface { friction, rolling_resistance, .. }: &Surface,
        (velocity, rim): (Vec2, f64),
    ) -> Self {
        let pace = vehicle.layout.pace;
        let slip = (velocity - Vec2::X * rim).length() / velocity.length().max(SLIP_PACE * pace);
        let skid = ((slip - SKID.0) / (SKID.1 - SKID.0)).clamp(0.0, 1.0);
        let is_anti_lock = vehicle.def.anti_lock
            && pedals.brake > 0.0
            && pedals.handbrake * def.handbrake_torque == 0.0
            && velocity.x.abs() > ANTI_LOCK_PACE * pace;
        let held = (ANTI_LOCK_SLIP[usize::from(def.max_steer == 0.0)] * def.peak_slip).min(1.0);
        let eased = if def.max_steer > 0.0 { pedals.eased } else { 0.0 };
        Self {
            axes,
            friction: friction * (1.0 - skid * (1.0 - def.sliding_grip)) * (1.0 - eased),
            rolling_resistance,
            peaks: Vec2::new(def.peak_slip, def.peak_side_slip) * velocity.x.abs(),
            held_slip: is_anti_lock.then_some(held * velocity.x),
        }
    }

    /// `load` is the normal impulse. A light wheel between a brake and a heavy chassis would take many iterations to
    /// pass the one's force to the other, so both are solved at once: first with the brake holding, then slipping.
    #[inline]
    pub fn solve(&mut self, sides: &mut [Side], rim: &mut Rim, load: f64) -> f64 {
        let [along, across] = &self.axes;
        let (speed, limit) = (along.speed(sides), self.friction * load);
        let free = Vec2::new(along.unpushed(speed), across.unpushed(across.speed(sides)));
        let free_rim = rim.speed + (along.impulse - rim.braked) * rim.give;
        let give = Vec2::new(along.give, across.give) + if limit > 0.0 { self.peaks / limit } else { Vec2::ZERO };

        let most = rim.brake + self.rolling_resistance * load;
        let (held, [least, most]) = match self.held_slip {
            Some(slip) => (speed - slip, if slip > 0.0 { [-most, 0.0] } else { [0.0, most] }),
            None => (0.0, [-most, most]),
        };
        let mut impulse = grip(free - Vec2::X * held, give, limit);
        let needed = (held - free_rim) / rim.give + impulse.x;
        rim.braked = needed.max(least).min(most);
        let before = std::mem::replace(&mut rim.speed, held);
        if rim.braked != needed {
            let braked_rim = free_rim + rim.braked * rim.give;
            impulse = grip(free - Vec2::X * braked_rim, give + Vec2::X * rim.give, limit);
            rim.speed = braked_rim - impulse.x * rim.give;
        }
        self.axes[0].set(sides, impulse.x) + self.axes[1].set(sides, impulse.y) + (rim.speed - before).abs()
    }
}

/// The impulse within `limit` that best stops a `slip`, where a unit of it changes the slip by `give`.
///
/// It is −slip/(give + λ), for the least λ ≥ 0 that fits. Merely scaling the unlimited impulse would not do: a skidding
/// tyre's force would then follow the masses, and not oppose its slide. 1/|impulse| is nearly linear in λ.
#[inline]
fn grip(slip: Vec2, mut give: Vec2, limit: f64) -> Vec2 {
    if limit <= 0.0 {
        return Vec2::ZERO;
    }
    let mut impulse = -slip / give;
    if impulse.length_squared() <= limit * limit {
        return impulse;
    }
    for _ in 0..NEWTON_STEPS {
        let size = impulse.length();
        let way = impulse / size;
        give += (size / limit - 1.0) / way.dot(way / give);
        impulse = -slip / give;
    }
    impulse.normalize_or_zero() * limit
}
