//! The impulses of limits, motors, springs and friction. Each is worked out whole, for the inertia that it really
//! meets.

use super::Block;
use crate::solver::kernel::Substep;
use crate::solver::kernel::symmetric::Factors;
use crate::solver::kernel::wide::{Column, Lanes, Wide, Wide3};
use fearless_simd::Simd;

/// A spring is stepped explicitly, which keeps its energy, while (hω)² is small beside this, and implicitly, which is
/// stable, when it is large.
const STIFF: f32 = 0.25;
/// One that is all but rigid would then close its stretch in one substep, and throw open the joints beside it. So it
/// takes one more for each so much of (hω)², up to as many as a lock does.
const RIGID: f32 = 16.0;
const LOCK_SUBSTEPS: f32 = 3.0;
/// A servo is corrected as if it resisted at most this many times its inertia. Floats can factor that, and the warm
/// start makes up the rest.
const FIRMEST: f32 = 1e4;

/// One coordinate as a correction finds it.
pub struct Coordinate<S: Simd> {
    /// From its origin.
    pub value: Wide<S>,
    pub speed: Wide<S>,
    /// The change of speed for a unit of impulse, and its inverse. Both are zero if it cannot move.
    pub softness: Wide<S>,
    pub mass: Wide<S>,
    /// No greater error is pushed out any faster.
    pub reach: Wide<S>,
}

impl<S: Simd> Coordinate<S> {
    /// The least impulse that keeps it from closing a `gap`, given the speed at which it would without any. `open` is
    /// zero if the limit on the far side is in the same place, and otherwise one.
    ///
    /// It bounds the sum of the coordinate's impulses, so a limit gives way to a load but not to its own motor or
    /// spring.
    #[inline(always)]
    pub fn stop(&self, gap: Wide<S>, closing: Wide<S>, open: Wide<S>, step: &Substep) -> Wide<S> {
        let room = gap.max(gap.like(0.0)) * open;
        let impulse = (closing - room * step.rate) * self.mass;
        if step.relaxes {
            return impulse;
        }
        let error = (gap - room).clamp(self.reach);
        room.above(gap.like(0.0)).pick(impulse, (closing - error * step.joint.rate) * (self.mass * step.joint.firmness))
    }
}

/// A spring's impulse is −h·(k·(stretch + θ·h·v) + c·v), where v is the speed that it leaves. This is the factor of v.
#[inline(always)]
fn resistance<S: Simd>(stiffness: Wide<S>, damping: Wide<S>, softness: Wide<S>, h: f32) -> Wide<S> {
    let squared = stiffness * (h * h) * softness;
    let substeps = (squared * (1.0 / RIGID) + 1.0).min(squared.like(LOCK_SUBSTEPS));
    (stiffness * h * (substeps * squared / (squared + STIFF)) + damping) * h
}

/// What acts on one axis.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct AxisDrive {
    pub settings: Block,
    /// The spring's impulse for the stretch with which the substep began.
    pull: Column,
    /// Whether any lane has a spring.
    springs: bool,
}

impl AxisDrive {
    pub const ORIGIN: usize = 7;

    #[inline(always)]
    pub fn prepare(&mut self, used: u8) {
        self.springs =
            self.settings[5..7].iter().any(|column| column.0[..used.into()].iter().any(|&value| value > 0.0));
    }

    /// The impulse that takes the place of the `old` one.
    #[inline(always)]
    pub fn solve<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        coordinate: &Coordinate<S>,
        old: Wide<S>,
        step: &Substep,
    ) -> Wide<S> {
        lanes.stage(
            true,
            #[inline(always)]
            || {
                let [lower, upper, wanted, strength, friction, stiffness, damping, _] = lanes.get_all(&self.settings);
                let (&Coordinate { value, speed, softness, mass, .. }, zero) = (coordinate, lanes.splat(0.0));
                let free = speed - softness * old;
                let (mut impulse, mut time) = (zero, lanes.splat(step.duration));
                if self.springs {
                    if !step.relaxes {
                        lanes.set(&mut self.pull, stiffness * step.duration * value);
                    }
                    let resistance = resistance(stiffness, damping, softness, step.duration);
                    // The share of any other impulse that the spring does not take back.
                    let left = lanes.splat(1.0) / (resistance * softness + 1.0);
                    (impulse, time) = (-(lanes.get(&self.pull) * left + resistance * left * free), time * left);
                }
                let (stopping, friction) = (-free * mass - impulse, friction * time);
                let against = wanted.above(zero).pick(friction, zero.above(wanted).pick(-friction, zero));
                let driving = (stopping + wanted * mass + against).clamp(strength * time);
                impulse += driving + (stopping - driving).clamp(friction);
                let open = upper.above(lower).pick(lanes.splat(1.0), zero);
                let least = coordinate.stop(value - lower, -free, open, step);
                impulse.max(least).min(-coordinate.stop(upper - value, free, open, step))
            },
        )
    }
}

/// A spring or a friction that acts alike in three directions.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct ServoDrive {
    /// The impulse, and the settings.
    pub block: Block,
    /// As it is now, and as the substep began.
    pub error: [Column; 3],
    pull: [Column; 3],
}

impl ServoDrive {
    #[inline(always)]
    pub fn prepare<S: Simd>(&mut self, lanes: Lanes<S>, step: &Substep) {
        let (impulse, zero) = (lanes.get3(&self.block) * step.duration, lanes.splat(0.0));
        lanes.set3(&mut self.block, impulse);
        lanes.set3(&mut self.error, Wide3::new(zero, zero, zero));
    }

    /// Corrects the impulse, and returns the change. `softness` is the change of `speed` for a unit of it, and `idle`
    /// are unit directions, or zeros, in which it can do nothing.
    #[inline(always)]
    pub fn solve<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        softness: &[Wide3<S>; 3],
        speed: Wide3<S>,
        idle: &[Wide3<S>],
        step: &Substep,
    ) -> Wide3<S> {
        lanes.stage(
            true,
            #[inline(always)]
            || {
                let (old, strength, Wide3 { x: stiffness, y: damping, .. }, _) =
                    Wide3::split(lanes.get_all(&self.block));
                if !step.relaxes {
                    let pull = lanes.get3(&self.error) * (stiffness * step.duration);
                    lanes.set3(&mut self.pull, pull);
                }
                let (trace, one) = (softness[0].x + softness[1].y + softness[2].z, lanes.splat(1.0));
                let resistance = resistance(stiffness, damping, trace.max(lanes.splat(0.0)), step.duration);
                let scale = lanes.splat(FIRMEST) / (resistance * trace).max(lanes.splat(FIRMEST));
                let firmness = resistance * scale;
                let (mut excess, mut kept) = (speed * firmness + (lanes.get3(&self.pull) + old) * scale, old);
                for &way in idle {
                    (excess, kept) = (excess - way * way.dot(excess), kept - way * way.dot(kept));
                }
                let matrix = [softness[0] * firmness, softness[1] * firmness, softness[2] * firmness];
                let mut new = kept - Factors::new(&matrix, one).solve(excess);
                let (most, size) = (strength * step.duration, new.dot(new).sqrt());
                let slips = size.above(most);
                if slips.any() {
                    // At its full strength it is a weaker spring, which then pulls along the slip rather than against
                    // the inertia.
                    let whole = new.along(&matrix) + new;
                    let weakening = (whole.dot(whole).sqrt() * (most.inverse() - size.inverse())).max(lanes.splat(0.0));
                    let weaker = Factors::new(&matrix, one + weakening).solve(whole);
                    new = slips.choose3(weaker * (most * weaker.dot(weaker).sqrt().inverse()), new);
                }
                lanes.set3(&mut self.block, new);
                new - old
            },
        )
    }
}
