//! Inertia that is lent for a step to a body whose arm is far longer than itself.
//!
//! A force F on an arm r turns the body back into line as a spring of stiffness F·r would. On a small body that spring
//! rings faster than substeps can follow, and an impulse that straightens the joint spins it by radians in a substep.
//! Ballast slows just that turning. It is of order h², so it is slight beside the m·r² with which the body swings.
//!
//! Inertias here are over the body's mass.

use crate::math::Mat3;
use crate::solver::kernel::Row;
use glam::Vec3 as Vec32;

/// The inertia wanted, over F·r·h². The ringing is stable from a quarter; the rest is for a load that rises in the
/// step.
const PER_LOAD: f32 = 8.0;
/// The inertia wanted, over the reduced mass times (v·h)². If all the energy of the ends' relative speed v went into
/// one body's spin, it would then turn by a quarter of a radian in a substep.
const PER_SPEED: f32 = 16.0;
/// Beside m·r², floats lose an inertia that is this many times less. So every body has that much, about each axis.
const MOST_LEVERAGE: f32 = 2e4;

/// One end of a joint.
#[derive(Clone, Copy, Debug)]
pub struct LongArm {
    pub slot: u32,
    pub arm: Vec32,
    /// The body's, in m.
    pub radius: f32,
    /// The joint's reduced mass over the body's.
    pub share: f32,
    /// Over that reduced mass, in m²/s⁴.
    pub force_squared: f32,
    /// Of the one body against the other, in m²/s².
    pub speed_squared: f32,
}

impl LongArm {
    /// The inertias wanted for substeps of length `h`: across the arm for the load, squared, and for the speed; and
    /// about every axis.
    #[inline]
    fn wanted(&self, h: f32) -> [f32; 3] {
        let (squared, per_load) = (self.arm.length_squared(), PER_LOAD * h * h * self.share);
        [
            per_load * per_load * self.force_squared * squared,
            (PER_SPEED * h * h * self.speed_squared).min(squared) * self.share,
            squared.max(self.radius * self.radius) * (1.0 / MOST_LEVERAGE),
        ]
    }

    /// False if the body surely has enough. `trace` is that of its inverse inertia.
    #[inline]
    pub fn may_lack(&self, h: f32, trace: f32) -> bool {
        let [load_squared, speed, all] = self.wanted(h);
        let room = 2.0 - speed * trace;
        (room < 0.0) | (load_squared * trace * trace > room * room) | (all * trace > 1.0)
    }
}

#[derive(Default)]
pub struct Ballast {
    /// By slot. Those past the end have none.
    lacks: Vec<Lack>,
}

#[derive(Clone, Copy)]
struct Lack {
    /// Across the body's arms, in the world's frame, and the most that this comes to about any axis.
    across: Mat3,
    most: f64,
    /// About every axis.
    all: f64,
}

impl Ballast {
    /// Finds what each arm's body lacks, given the length of its substeps and the rows of `inertia` by slot.
    pub fn reckon<'a>(&mut self, arms: impl Iterator<Item = (&'a LongArm, f32)>, inertia: &[Row]) {
        self.lacks.clear();
        self.lacks.reserve(inertia.len());
        for (long, h) in arms {
            let (slot, along, [load_squared, speed, all]) =
                (long.slot as usize, long.arm.as_dvec3().normalize_or_zero(), long.wanted(h));
            let [xx, xy, xz, yy, yz, zz, ..] = inertia[slot].0.map(f64::from);
            let (inverse, trace) = (Mat3::from_cols_array(&[xx, xy, xz, xy, yy, yz, xz, yz, zz]), xx + yy + zz);
            let across =
                (f64::from(load_squared.sqrt() + speed) - 2.0 / (trace - along.dot(inverse * along)).max(0.0)).max(0.0);
            self.lacks.resize(self.lacks.len().max(slot + 1), Lack { across: Mat3::ZERO, most: 0.0, all: 0.0 });
            let (lack, outer) =
                (&mut self.lacks[slot], Mat3::from_cols(along * along.x, along * along.y, along * along.z));
            (lack.across, lack.most) = (lack.across + (Mat3::IDENTITY - outer) * across, lack.most + across);
            lack.all = lack.all.max(f64::from(all).max(lack.most / f64::from(MOST_LEVERAGE)) - 1.0 / trace);
        }
    }

    /// The slots that lack any, with what to add for contacts and for joints. Contacts do not turn a body's inertia, so
    /// to them the one light axis would stay behind as the body turned.
    pub fn added(&self) -> impl Iterator<Item = (usize, [Mat3; 2])> + '_ {
        self.lacks.iter().enumerate().filter(|(_, lack)| lack.most + lack.all > 0.0).map(|(slot, lack)| {
            (slot, [Mat3::IDENTITY * (lack.most + lack.all), lack.across + Mat3::IDENTITY * lack.all])
        })
    }
}
