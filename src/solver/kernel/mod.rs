//! The arithmetic of a substep, in SIMD lanes.
//!
//! A substep adds the forces to the velocities, applies each constraint's impulse of the substep before (the warm
//! start), corrects it once with a soft push against overlap, moves the bodies, and corrects it once more without the
//! push (the relaxation), so that the push leaves no speed behind.
//!
//! An impulse is kept divided by the reduced mass of its pair, which makes it a speed. Each body takes its *share* of
//! that: its inverse mass over the sum of the two. So no mass, however extreme, reaches the arithmetic.

/// Runs a kernel with the widest instructions of a level. It leaves out the levels that would add only to the build.
macro_rules! dispatch {
    ($level:expr, $simd:ident => $kernel:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some($simd) = $level.as_avx512() {
            $simd.vectorize(#[inline(always)] || $kernel)
        } else if let Some($simd) = $level.as_avx2() {
            $simd.vectorize(#[inline(always)] || $kernel)
        } else {
            let $simd = $level.as_sse2().expect("every x86-64 processor has SSE2");
            $simd.vectorize(#[inline(always)] || $kernel)
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!($level, $simd => $kernel)
    }};
}

pub(super) use dispatch;

mod balls;
mod bodies;
mod contact;
mod face;
mod faces;
mod joints;
mod symmetric;
mod turning;
mod wide;

pub use balls::Balls;
pub use bodies::Board;
pub use face::{Face, Grip};
pub use faces::Faces;
pub use joints::{Frames, JointOutcome, NO_LIMIT, Parts, Ties, WarmStart};
pub use turning::{Gyros, Turners};
pub use wide::{Column, LANES, Lanes, Row, Wide, Wide3};

use super::MAX_SUBSTEPS;
use super::pace::{Firmness, Linkage, Pace};
use fearless_simd::Simd;

/// A contact's natural frequency in radians a substep. A column of twenty cubes buckles at much less, and a pyramid
/// starts to tremble at about 1.4, because the stiffnesses of a body's contacts add up.
pub const CONTACT_FREQUENCY: f64 = 1.2;
/// Enough damping that a pile does not ring. More makes it slower to settle.
const CONTACT_DAMPING: f64 = 5.0;
/// Nothing gives way on the far side of a contact with what is not dynamic, so it can be far stiffer.
const FIXED_FREQUENCY: f64 = 4.0;
const FIXED_DAMPING: f64 = 10.0;
/// But a body with a much heavier one on it would then tremble. Such an island has more substeps than this, which makes
/// ordinary contacts stiff enough.
const FEW_SUBSTEPS: u32 = 4;
/// In the sum of a contact's impulses, the soft push counts for only this share. It leaves no speed behind, but it does
/// show that the contact was at work.
const PUSH_WEIGHT: f32 = 1e-6;
/// At the end of a step, a point that is apart looks ahead by a substep over this.
const LAST_LOOK: f32 = 1e3;
/// A body has fewer joints than contacts, and each is solved as a block, so they can be stiffer too. They stop
/// stiffening at [`MAX_SUBSTEPS`], or a very short step would close at once the gap that a long one left, and fling the
/// bodies.
pub const JOINT_FREQUENCY: f64 = 2.0;
const JOINT_DAMPING: f64 = 2.0;
/// Between joints with friction a light limb would tremble at that.
const RUBBING_DAMPING: f64 = 4.0;
/// A joint that bears a far heavier load than its own bodies answers late. Behind a motor, which does not give at all,
/// it then swings ever wider from a frequency of √2. So an island with such a drive has this frequency and damping.
const GEARED_JOINT: [f64; 2] = [1.0, 5.0];

/// Overlap is pushed out no faster than this, in m/s.
const PUSH_SPEED: f32 = 2.0;
/// Nor faster than this many sizes of the smaller body a second.
const PUSH_RATE: f32 = 30.0;

/// Up to this load over the reduced mass, in m/s², a contact holds however deep it has sunk: a thousand weights. Past
/// it the light body gives way.
const BEARABLE: f32 = 1e4;

/// A constraint as a damped spring of frequency ω and damping ratio ζ, stepped implicitly over a substep h.
///
/// With a = hω(2ζ + hω), the impulse changes by −`firmness`·mass·(speed + `rate`·error) − `give`·impulse, where
/// `give` = 1/(1 + a), `firmness` = 1 − `give`, and `rate` = ω/(2ζ + hω).
#[derive(Clone, Copy, Debug)]
pub struct Softness {
    pub rate: f32,
    pub firmness: f32,
    pub give: f32,
}

impl Softness {
    /// `frequency` is hω.
    fn new(frequency: f64, damping: f64, duration: f64) -> Self {
        let sum = 2.0 * damping + frequency;
        let give = 1.0 / (1.0 + frequency * sum);
        Self { rate: (frequency / (sum * duration)) as f32, firmness: (1.0 - give) as f32, give: give as f32 }
    }
}

/// What all constraints of a substep have in common.
#[derive(Clone, Copy, Debug)]
pub struct Substep {
    /// In s.
    pub duration: f32,
    /// Its inverse.
    pub rate: f32,
    /// Likewise for a contact that is apart and bears nothing. It is far higher as a step ends, since nothing may be
    /// slowed for a touch that is the next step's.
    pub idle_rate: f32,
    /// From the step's start to where the bodies now stand, in s.
    pub elapsed: f32,
    /// The bodies have moved, and the pass is the one without the push.
    pub relaxes: bool,
    /// The impulse of [`BEARABLE`].
    pub bearable: f32,
    pub contact: Softness,
    pub fixed: Softness,
    pub joint: Softness,
}

impl Substep {
    /// Moves on to the end of the `done`th substep of a step at this `pace`.
    pub fn reach(&mut self, done: u32, pace: &Pace) {
        (self.elapsed, self.relaxes) = ((pace.substep * f64::from(done)) as f32, true);
        if done == pace.substeps {
            self.idle_rate *= LAST_LOOK;
        }
    }

    /// The first of a step. `base` is the least number in a tick.
    pub fn new(&Pace { substep: duration, share, firmness, rate, .. }: &Pace, base: u32) -> Self {
        let Firmness { tier, idle, linkage } = firmness;
        let softness = |frequency: f64, damping: f64| Softness::new(frequency * share, damping, duration);
        let contact = softness(CONTACT_FREQUENCY, CONTACT_DAMPING);
        let [frequency, damping] = match linkage {
            Linkage::Loose => [JOINT_FREQUENCY, JOINT_DAMPING],
            Linkage::Rubbing => [JOINT_FREQUENCY, RUBBING_DAMPING],
            Linkage::Geared => GEARED_JOINT,
        };
        Self {
            duration: duration as f32,
            rate: (1.0 / duration) as f32,
            idle_rate: (1.0 / duration) as f32,
            elapsed: 0.0,
            relaxes: false,
            bearable: BEARABLE * duration as f32,
            contact,
            fixed: if base << tier <= FEW_SUBSTEPS { softness(FIXED_FREQUENCY, FIXED_DAMPING) } else { contact },
            joint: softness(frequency * f64::from(MAX_SUBSTEPS.min(rate >> idle)) / f64::from(rate), damping),
        }
    }
}

/// The fastest that an overlap is pushed out, given the smaller body's size.
pub fn push_speed(size: f32) -> f32 {
    (PUSH_RATE * size).min(PUSH_SPEED)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    WarmStart,
    Correct,
}

/// The constraints that go into one bundle. Spare lanes join the still body to itself and have rows of zeros.
pub struct Sources<'a> {
    pub used: u8,
    /// The two bodies' slots.
    pub slots: [[u32; LANES]; 2],
    /// Each constraint's numbers, laid out as its kind of bundle says.
    pub rows: [&'a [Row]; LANES],
}

/// Up to [`LANES`] constraints of one kind, no two of which move the same body.
pub trait Bundle: Default + Clone + Send {
    fn prepare<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep);

    /// Asks for the memory that a pass will read.
    #[inline(always)]
    fn prefetch(&self) {}

    fn warm_start<S: Simd>(&mut self, simd: S, board: &Board);

    fn correct<S: Simd>(&mut self, simd: S, board: &Board, step: &Substep);
}

/// Runs one pass over some bundles.
#[inline(never)]
pub fn run<B: Bundle>(bundles: &mut [B], pass: Pass, board: &Board, step: &Substep) {
    match pass {
        Pass::WarmStart => dispatch!(board.level, simd => for at in 0..bundles.len() {
            bundles.get(at + 1).inspect(|next| next.prefetch());
            bundles[at].warm_start(simd, board);
        }),
        Pass::Correct => dispatch!(board.level, simd => for at in 0..bundles.len() {
            bundles.get(at + 1).inspect(|next| next.prefetch());
            bundles[at].correct(simd, board, step);
        }),
    }
}

pub fn prepare<B: Bundle>(bundle: &mut B, sources: &Sources, board: &Board, step: &Substep) {
    dispatch!(board.level, simd => bundle.prepare(simd, sources, board, step));
}

/// `f32::min` for numbers that are not NaN.
#[inline(always)]
pub fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
