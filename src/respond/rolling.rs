//! A ball on a flat face: sliding, rolling and stopping as paths of constant acceleration.
//!
//! Everything is per unit of mass, in the frame of the face's skin. With n the normal, r the radius and q = m r²/I (5/2
//! for a solid ball), the slip is s = v − r ω × n. A friction force f changes it at the rate (1 + q) f.

use crate::body::{Phase, Surface};
use crate::math::{Vec3, greater, lesser};

/// On a slope the slip turns as it shrinks. The path is planned again after this angle, in radians.
pub(super) const STEP_ANGLE: f64 = 0.02;
/// What would end within this time has ended, in seconds. It absorbs the rounding of a phase's last instant.
pub(super) const INSTANT: f64 = 1e-9;
/// The most that a glide may be stretched to, in seconds. Any longer, it would overshoot its end by more than an
/// instant, and the next would overshoot back, for ever.
pub const LONGEST_STRETCH: f64 = 2.0 * INSTANT;
/// A component under this share of its vector is rounding.
pub(super) const NOISE: f64 = 1e-12;

/// A ball on a face, at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Roller {
    /// From the face to the ball.
    pub normal: Vec3,
    pub radius: f64,
    /// m r²/I. Zero for a point, which only slides.
    pub turnability: f64,
    pub surface: Surface,
    /// Relative to the face's skin, and along it.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// From all forces but the face's. It presses the ball on the face.
    pub acceleration: Vec3,
    /// Likewise from all torques.
    pub spin_rate: Vec3,
    /// The rounding of the world's clock, in seconds.
    pub time_rounding: f64,
}

/// The next stretch of a ball's motion.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub phase: Phase,
    /// The ball's, with what was rounding taken out.
    pub velocity: Vec3,
    pub spin: Vec3,
    pub acceleration: Vec3,
    pub spin_rate: Vec3,
    /// May be infinite.
    pub duration: f64,
}

impl Roller {
    #[inline(always)]
    pub fn glide(&self) -> Glide {
        let (n, r, q) = (self.normal, self.radius, self.turnability);
        let load = -n.dot(self.acceleration);
        let pull = without_noise(self.acceleration + n * load, load);
        let (grip, instant) = (self.surface.friction * load, INSTANT + self.time_rounding);

        let (per_radius, per_slip) = (if q > 0.0 { 1.0 / r } else { 0.0 }, 1.0 / (1.0 + q));

        // Spin about the normal is independent of the rest.
        let (brake, upright) = (self.surface.spin_resistance * load * q * per_radius, n.dot(self.spin));
        let least = greater(NOISE * self.spin.abs().max_element(), brake * instant);
        let (twist, twisting) = (if upright.abs() <= least { 0.0 } else { upright }, n.dot(self.spin_rate));
        let (braking, twist_ends) = resist_on_line(twist, twisting, brake);

        // The speed of the ball's rim, and the rate that torques give it.
        let (rim, driven) = (self.spin.cross(n) * r, self.spin_rate.cross(n) * r);
        let slip = without_noise(self.velocity - rim, self.velocity.abs().max_element());
        let rolling_spin = |velocity: Vec3| n.cross(velocity) * per_radius;
        let strongest = (1.0 + q) * grip;
        let slips = slip.length_squared() > (strongest * instant) * (strongest * instant);
        if slips || (pull - driven).length_squared() > strongest * strongest {
            let (against, slip_ends) = resist(if slips { slip } else { Vec3::ZERO }, pull - driven, strongest);
            let friction = against * per_slip;
            return Glide {
                phase: Phase::Sliding,
                velocity: self.velocity,
                spin: self.spin - n * (upright - twist),
                acceleration: pull + friction,
                spin_rate: self.spin_rate + n * braking - rolling_spin(friction) * q,
                duration: lesser(slip_ends, twist_ends),
            };
        }
        // Resistance acts through friction, so it gets no more than the grip that rolling leaves over.
        let share = q * per_slip;
        let spare = grip - (pull - driven).length() * per_slip;
        let drag = lesser(self.surface.rolling_resistance * load * share, greater(spare, 0.0));
        let drive = if q > 0.0 { pull * share + driven * per_slip } else { Vec3::ZERO };
        let stopped = q == 0.0 || self.velocity.length_squared() <= (drag * instant) * (drag * instant);
        let velocity = if stopped { Vec3::ZERO } else { self.velocity };
        let (against, roll_ends) = resist(velocity, drive, drag);
        let (acceleration, spin) = (drive + against, rolling_spin(velocity) + n * twist);
        let spin_rate = rolling_spin(acceleration) + n * (twisting + braking);
        let phase = if !stopped || acceleration != Vec3::ZERO {
            Phase::Rolling
        } else if spin != Vec3::ZERO || spin_rate != Vec3::ZERO {
            Phase::Spinning
        } else {
            Phase::Stopped
        };
        Glide { phase, velocity, spin, acceleration, spin_rate, duration: lesser(roll_ends, twist_ends) }
    }
}

#[inline]
pub(super) fn without_noise(value: Vec3, scale: f64) -> Vec3 {
    if value.abs().max_element() <= NOISE * scale { Vec3::ZERO } else { value }
}

/// [`resist`] for a `v` and a `drive` along one line, where it is exact.
#[inline]
fn resist_on_line(v: f64, drive: f64, strength: f64) -> (f64, f64) {
    if strength == 0.0 || v == 0.0 {
        return (-lesser(drive.abs(), strength).copysign(drive), f64::INFINITY);
    }
    let slowing = strength - drive * v.signum();
    (-strength.copysign(v), if slowing > 0.0 { v.abs() / slowing } else { f64::INFINITY })
}

/// For v' = drive − strength · v/|v|, a constant stand-in for the second term and how long it serves.
///
/// The stand-in always has a part against v, so it never adds energy.
#[inline(always)]
fn resist(v: Vec3, drive: Vec3, strength: f64) -> (Vec3, f64) {
    if strength == 0.0 || v == Vec3::ZERO {
        return (-drive.clamp_length_max(strength), f64::INFINITY);
    }
    let speed = v.length();
    if drive == Vec3::ZERO {
        return (v * (-strength / speed), speed / strength);
    }
    let heading = v / speed;
    let (ahead, aside) = (drive.dot(heading), drive.reject_from_normalized(heading));
    let sideways = aside.length();
    if sideways <= NOISE * ahead.abs() {
        return (-heading * strength, if strength > ahead { speed / (strength - ahead) } else { f64::INFINITY });
    }
    if sideways <= STEP_ANGLE * strength {
        // Cancelling the small sideways drive keeps v on its line, so it reaches zero exactly.
        let back = (strength * strength - sideways * sideways).sqrt();
        if back - ahead >= sideways {
            return (-heading * back - aside, speed / (back - ahead));
        }
    }
    // Step until v has turned by the step angle or changed its length by half, against its heading midway.
    let slowing = strength - ahead;
    let halved = if slowing > 0.0 { 0.5 * speed / slowing } else { speed / -slowing };
    let duration = (STEP_ANGLE * speed / sideways).min(halved.abs());
    let midway = v + (drive - heading * strength) * (0.5 * duration);
    (-midway.normalize() * strength, duration)
}
