//! A pair of any shapes, as one step sees it.

use super::allowed_sink;
use crate::math::Vec3;
use crate::solver::batch::Watch;
use crate::solver::body::{Attitude, Form, SolverBody};
use crate::solver::manifold::Stance;
use glam::Vec3 as Vec32;

/// The sines of a cylinder's tilt at which it stands on neither its cap nor its side.
const ON_RIM: std::ops::Range<f32> = 0.005..0.99;
/// At a lesser sine, the rest of its cap soon catches it.
const LEAST_TILT: f32 = 0.05;

/// One body of a pair.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub index: u32,
    /// The still body's if it is not held.
    pub slot: u32,
    pub body: &'a SolverBody,
    pub attitude: &'a Attitude,
}

/// What all of a pair's cached manifolds have in common in this tick.
#[repr(C)]
pub struct NearPair<'a> {
    /// From the base's centre to the rider's.
    pub offset: Vec32,
    pub size: f32,
    /// How far that has changed in the base's frame since the cached manifolds were found.
    pub shift: Vec32,
    pub fall: f32,
    /// The base and the rider.
    pub sides: [Side<'a>; 2],
    /// The pair's index within the batch.
    pub pair: u32,
    pub touching: bool,
    /// The offset in the base's frame.
    pub place: Vec3,
    /// The index of its drift in the batch, or [`Self::NO_DRIFT`] unless one side moves and is not held.
    pub drift: u16,
    /// The world time at which that side reaches its target, if it does so before the next tick.
    pub arrival: f64,
}

impl<'a> NearPair<'a> {
    pub const NO_DRIFT: u16 = u16::MAX;

    /// `old` is the stance of its cached manifolds.
    #[inline(always)]
    pub fn new(pair: u32, touching: bool, [base, rider]: [Side<'a>; 2], old: &Stance) -> Self {
        let (a, b) = (base.body, rider.body);
        let offset = b.centre - a.centre;
        let place = base.attitude.frame().conjugate() * offset;
        Self {
            sides: [base, rider],
            pair,
            touching,
            offset: offset.as_vec3(),
            size: if a.size < b.size { a.size } else { b.size },
            shift: (place - old.offset).as_vec3(),
            fall: if a.fall > b.fall { a.fall } else { b.fall },

            place,
            drift: Self::NO_DRIFT,
            arrival: f64::INFINITY,
        }
    }

    /// Whether either is a cylinder.
    #[inline]
    pub fn has_rim(&self) -> bool {
        (self.sides[0].attitude.form == Form::Cylinder) | (self.sides[1].attitude.form == Form::Cylinder)
    }

    /// The gap between the bounding spheres.
    #[inline]
    pub fn clearance(&self) -> f32 {
        (self.place.length() - (self.sides[0].body.radius + self.sides[1].body.radius)) as f32
    }

    /// How much flatter than its radius the rim is on which a side stands along `normal`, if it is a dynamic cylinder
    /// that does. The lowest point runs round a rim as that of a ball of the radius over the sine of the tilt would.
    #[inline]
    pub fn rim_flatness(&self, side: usize, normal: Vec32) -> Option<f32> {
        let Side { body, attitude, .. } = self.sides[side];
        if attitude.form != Form::Cylinder || body.inverse_mass == 0.0 {
            return None;
        }
        let sine = normal.cross(attitude.axis).length();
        ON_RIM.contains(&sine).then(|| 1.0 / sine.max(LEAST_TILT))
    }

    /// How fast either side would rock on such a rim under a `load`, in rad/s.
    #[inline]
    pub fn rim_rocking(&self, normal: Vec32, load: f32) -> f32 {
        let rate = |side: usize| {
            let squared = |flatness: f32| 2.0 * load * flatness / self.sides[side].attitude.radius;
            self.rim_flatness(side, normal).map_or(0.0, |flatness| squared(flatness).sqrt())
        };
        rate(0).max(rate(1))
    }

    /// A watch for the closing of `gap` along `normal`.
    #[inline]
    pub fn watch(&self, normal: Vec32, gap: f32) -> Watch {
        let [base, rider] = &self.sides;
        let room = gap + allowed_sink(base.body, rider.body, self.size);
        let (slots, radius) = ([base.slot, rider.slot], rider.attitude.radius);
        let (middle, spread) = (Vec32::ZERO, radius);
        Watch {
            pair: self.pair,
            slots,
            room,
            offset: self.offset,
            normal,
            radius,
            middle,
            spread,
            drift: self.drift,
            unsure: false,
        }
    }

    /// The rider's velocity at its centre and its spin, relative to the base, as far as they come from a body that is
    /// not held.
    pub fn drift(&self, spins: [Vec32; 2]) -> [Vec32; 2] {
        let [base, rider] = self.sides.map(|side| side.body);
        if base.inverse_mass == 0.0 {
            [-base.velocity - spins[0].cross(self.offset), -spins[0]]
        } else if rider.inverse_mass == 0.0 {
            [rider.velocity, spins[1]]
        } else {
            [Vec32::ZERO; 2]
        }
    }
}
