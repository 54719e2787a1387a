//! A world's settings.

use crate::body::{Materials, Mix};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_RATE, MAX_THREADS};
use crate::math::{Vec3, lanes::Simd};
use crate::solver::MAX_SUBSTEPS;

/// The range of tick rates, in Hz.
const TICK_RATES: (f64, f64) = (1.0, 10_000.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldDef {
    /// In m/s².
    pub gravity: Vec3,
    /// Whether piles and jointed bodies that have settled are put to sleep.
    pub sleep: bool,
    /// Keeps all motion in the xy plane, and makes shapes flat.
    pub planar: bool,
    /// The caller's included. Results do not depend on it.
    pub threads: u32,
    /// Results do not depend on it.
    pub simd: Simd,
    /// Solver ticks in a second of world time.
    pub tick_rate: f64,
    /// The least number of solver substeps in a tick.
    pub substeps: u32,
    pub restitution_mix: Mix,
    pub friction_mix: Mix,
    /// For resistance to rolling and to spin.
    pub resistance_mix: Mix,
}

impl Default for WorldDef {
    fn default() -> Self {
        let [restitution_mix, friction_mix, resistance_mix] = Materials::DEFAULT_RULES;
        Self {
            gravity: Vec3::new(0.0, -9.81, 0.0),
            sleep: true,
            planar: false,
            threads: 1,
            simd: Simd::Best,
            tick_rate: 60.0,
            substeps: 4,
            restitution_mix,
            friction_mix,
            resistance_mix,
        }
    }
}

impl WorldDef {
    pub fn check(&self) -> Result<()> {
        self.check_vector("gravity", self.gravity, MAX_RATE)?;
        error::positive("threads", self.threads.into(), 1.0, MAX_THREADS.into())?;
        error::positive("tick_rate", self.tick_rate, TICK_RATES.0, TICK_RATES.1)?;
        error::positive("substeps", self.substeps.into(), 1.0, MAX_SUBSTEPS.into())?;
        self.simd.level().map(drop)
    }

    /// Checks a position, velocity, force or the like, which in a planar world must lie in the plane.
    #[inline(always)]
    pub fn check_vector(&self, name: &str, value: Vec3, limit: f64) -> Result<Vec3> {
        error::vector(name, value, limit)?;
        if value.z != 0.0 && self.planar {
            return Err(Error::invalid(format!("{name} has z = {}, but the world is planar", value.z)));
        }
        Ok(value)
    }

    /// Checks a spin, torque or the like, which in a planar world must be about z.
    #[inline(always)]
    pub fn check_axial(&self, name: &str, value: Vec3, limit: f64) -> Result<Vec3> {
        error::vector(name, value, limit)?;
        if value.truncate() != glam::DVec2::ZERO && self.planar {
            return Err(Error::invalid(format!("{name} is not about z, but the world is planar")));
        }
        Ok(value)
    }
}
