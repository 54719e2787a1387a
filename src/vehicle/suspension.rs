//! A wheel's spring, damper, anti-roll bar and bump stop.
//!
//! With x the compression now and u its rate at the end of a tick h, the force for the tick is k·x + (c + k·h/2)·u. The
//! chassis moves at the mean of its first and last velocity, and with that the step is stable for any k, and keeps the
//! energy exactly when c is zero. The strut is rigid across its length, so on ground that is tilted to it by θ the load
//! is that force over cos θ, and u is the speed into the ground over cos θ.

use super::axis::Axis;
use super::sides::Side;
use super::wheel_def::WheelDef;

/// The share of its depth past the bump stop that a wheel is pushed back by in a tick,
const RECOVERY: f64 = 0.3;
/// at no more than this share of the vehicle's pace, so that a wheel which finds itself deep in a step does not leap.
const FASTEST_RECOVERY: f64 = 0.15;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Suspension {
    /// Along the ground's normal.
    pub axis: Axis,
    /// In m.
    compression: f64,
    cosine: f64,
    /// The fastest that the bump stop lets it be compressed at the tick's end, in m/s.
    fastest: f64,
    /// The rate of compression at the tick's end, as last solved, in m/s.
    rate: f64,
}

impl Suspension {
    pub fn new(def: &WheelDef, axis: Axis, compression: f64, cosine: f64, pace: f64, period: f64) -> Self {
        let room = (def.travel - compression) / period;
        let fastest = if room >= 0.0 { room } else { (RECOVERY * room).max(-FASTEST_RECOVERY * pace) };
        Self { axis, compression, cosine, fastest, rate: 0.0 }
    }

    /// Within the travel, half way through the tick, in m.
    pub fn mean_compression(&self, def: &WheelDef, period: f64) -> f64 {
        (self.compression + 0.5 * period * self.rate).clamp(0.0, def.travel)
    }

    /// Now and at the tick's end, when the speed out of the ground is `parting` now.
    pub fn compressions(&self, parting: f64, period: f64) -> [f64; 2] {
        [self.compression, self.compression + 0.5 * period * (self.rate - parting / self.cosine)]
    }

    /// `bar` is the stiffness of its anti-roll bar, and `twin` the mean compression at that bar's other end.
    #[inline]
    pub fn solve(&mut self, sides: &mut [Side], def: &WheelDef, (bar, twin): (f64, f64), period: f64) -> f64 {
        let (stiffness, compression) = (def.stiffness + bar, self.compression.min(def.travel));
        let damping = def.damping + 0.5 * period * stiffness;
        // A wheel that has yet to land is only compressed for the part of its fall that is left after that.
        let standing = if compression >= 0.0 { stiffness } else { damping / period } * compression - bar * twin;
        let free = -self.axis.unpushed(self.axis.speed(sides)) / self.cosine;
        // A force of one along the strut for the tick slows the compression by this.
        let give = self.axis.give * period / (self.cosine * self.cosine);
        let sprung = (standing + damping * free) / (1.0 + damping * give);
        let force = sprung.max((free - self.fastest) / give).max(0.0);
        self.rate = free - give * force;
        self.axis.set(sides, force * period / self.cosine)
    }
}
