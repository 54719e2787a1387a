//! Making a world, its settings and its clock.

use super::code::{Coded, coded};
use super::guard::{edit, guard, read};
use super::pointer::Out;
use super::sized::{Def, OutStruct, init_def, read_optional_def, write_def};
use super::status::CaromStatus;
use super::value::{CaromFlag, CaromVec3};
use crate::body::Mix;
use crate::error::Result;
use crate::math::lanes::Simd;
use crate::world::{Statistics, World, WorldDef};

pub use super::guard::CaromWorld;

/// How a pair's coefficient follows from those of its two materials: one of `CAROM_MIX_*`.
pub type CaromMix = u32;
/// (a + b) / 2.
pub const CAROM_MIX_MEAN: CaromMix = 0;
/// The smaller.
pub const CAROM_MIX_MIN: CaromMix = 1;
/// The larger.
pub const CAROM_MIX_MAX: CaromMix = 2;
/// a * b.
pub const CAROM_MIX_PRODUCT: CaromMix = 3;
/// sqrt(a * b).
pub const CAROM_MIX_GEOMETRIC_MEAN: CaromMix = 4;
coded!(
    Mix,
    "CAROM_MIX_*",
    Mean = CAROM_MIX_MEAN,
    Min = CAROM_MIX_MIN,
    Max = CAROM_MIX_MAX,
    Product = CAROM_MIX_PRODUCT,
    GeometricMean = CAROM_MIX_GEOMETRIC_MEAN,
);

/// Which vector instructions a world uses: one of `CAROM_SIMD_*`. Every choice gives the same bits.
pub type CaromSimd = u32;
/// The widest that the processor has.
pub const CAROM_SIMD_BEST: CaromSimd = 0;
/// SSE2, on x86.
pub const CAROM_SIMD_SSE2: CaromSimd = 1;
/// AVX2, on x86.
pub const CAROM_SIMD_AVX2: CaromSimd = 2;
/// AVX-512, on x86.
pub const CAROM_SIMD_AVX512: CaromSimd = 3;
/// NEON, on 64-bit Arm.
pub const CAROM_SIMD_NEON: CaromSimd = 4;
coded!(
    Simd,
    "CAROM_SIMD_*",
    Best = CAROM_SIMD_BEST,
    Sse2 = CAROM_SIMD_SSE2,
    Avx2 = CAROM_SIMD_AVX2,
    Avx512 = CAROM_SIMD_AVX512,
    Neon = CAROM_SIMD_NEON,
);

/// A world's settings. Start from `carom_world_def()`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromWorldDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Keeps all motion in the xy plane, and makes shapes flat. Default no.
    pub planar: CaromFlag,
    /// In m/s^2. Default (0, -9.81, 0).
    pub gravity: CaromVec3,
    /// Whether piles and jointed bodies that have settled are put to sleep. Default yes.
    pub sleep: CaromFlag,
    /// How many threads work on a step, the caller's included. Results do not depend on it. Default 1.
    pub threads: u32,
    /// The least rate at which lasting contacts and joints are solved, in ticks per second of world time. Default 60.
    pub tick_rate: f64,
    /// The least number of solver substeps in a tick. Default 4.
    pub substeps: u32,
    /// A choice that the processor lacks is an error. Default `CAROM_SIMD_BEST`.
    pub simd: CaromSimd,
    /// For the elastic weight. Default `CAROM_MIX_MEAN`.
    pub restitution_mix: CaromMix,
    /// Default `CAROM_MIX_GEOMETRIC_MEAN`.
    pub friction_mix: CaromMix,
    /// For resistance to rolling and to spin. Default `CAROM_MIX_MAX`.
    pub resistance_mix: CaromMix,
    /// Zero.
    pub padding: u32,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromWorldDef {}

impl Default for CaromWorldDef {
    fn default() -> Self {
        Self::from(&WorldDef::default())
    }
}

impl From<&WorldDef> for CaromWorldDef {
    fn from(def: &WorldDef) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            planar: def.planar.into(),
            gravity: def.gravity.into(),
            sleep: def.sleep.into(),
            threads: def.threads,
            tick_rate: def.tick_rate,
            substeps: def.substeps,
            simd: def.simd.code(),
            restitution_mix: def.restitution_mix.code(),
            friction_mix: def.friction_mix.code(),
            resistance_mix: def.resistance_mix.code(),
            padding: 0,
        }
    }
}

impl CaromWorldDef {
    fn decode(&self) -> Result<WorldDef> {
        Ok(WorldDef {
            gravity: self.gravity.into(),
            sleep: self.sleep != 0,
            planar: self.planar != 0,
            threads: self.threads,
            simd: Simd::decode("simd", self.simd)?,
            tick_rate: self.tick_rate,
            substeps: self.substeps,
            restitution_mix: Mix::decode("restitution_mix", self.restitution_mix)?,
            friction_mix: Mix::decode("friction_mix", self.friction_mix)?,
            resistance_mix: Mix::decode("resistance_mix", self.resistance_mix)?,
        })
    }
}

/// Counts since a world was made, and totals over its enabled dynamic bodies at its present time.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromStatistics {
    /// Entries taken from the event queue, a measure of the work done.
    pub events: u64,
    /// Impacts answered, whether reported or not.
    pub impacts: u64,
    /// Times that the last resort took a body's own motion for the rest of a step. Only extreme input causes any.
    pub freezes: u64,
    /// Ticks on which the solver had work.
    pub ticks: u64,
    /// Impacts and events left out of a call's report because it was full.
    pub dropped_reports: u64,
    /// Bodies of every kind, disabled ones included.
    pub bodies: u64,
    /// Bodies in free flight.
    pub free_bodies: u64,
    /// Balls that slide or roll on a face.
    pub supported_bodies: u64,
    /// Bodies that the solver moves.
    pub held_bodies: u64,
    /// Bodies at rest.
    pub resting_bodies: u64,
    /// Spin included, in J.
    pub kinetic_energy: f64,
    /// In gravity and the bodies' own constant accelerations and forces, zero at the origin, in J.
    pub potential_energy: f64,
    /// In kg m/s.
    pub momentum: CaromVec3,
    /// About the origin, in kg m^2/s.
    pub angular_momentum: CaromVec3,
}

impl From<Statistics> for CaromStatistics {
    fn from(statistics: Statistics) -> Self {
        Self {
            events: statistics.counters.events,
            impacts: statistics.counters.impacts,
            freezes: statistics.counters.freezes,
            ticks: statistics.counters.ticks,
            dropped_reports: statistics.counters.dropped_reports,
            bodies: statistics.bodies,
            free_bodies: statistics.free,
            supported_bodies: statistics.supported,
            held_bodies: statistics.held,
            resting_bodies: statistics.resting,
            kinetic_energy: statistics.kinetic_energy,
            potential_energy: statistics.potential_energy,
            momentum: statistics.momentum.into(),
            angular_momentum: statistics.angular_momentum.into(),
        }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_def_init(def: *mut CaromWorldDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Makes an empty world at time zero. `def` may be null, for the defaults. End it with `carom_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_create(def: *const CaromWorldDef, world: *mut *mut CaromWorld) -> CaromStatus {
    guard(|| {
        let def = read_optional_def("def", def)?.decode()?;
        Out::new("world", world)?.put(CaromWorld::export(World::new(&def)?))
    })
}

/// Frees a world, broken or not, with all that is in it, and ends its threads. Does nothing if `world` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_destroy(world: *mut CaromWorld) -> CaromStatus {
    guard(|| if world.is_null() { Ok(()) } else { CaromWorld::destroy(world) })
}

/// Gives the world's present settings. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_def(
    world: *const CaromWorld,
    def: *mut CaromWorldDef,
    size: u32,
) -> CaromStatus {
    read(world, |world| write_def("def", def, size, &world.def().into()))
}

/// Changes gravity from now on, in m/s^2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_gravity(world: *mut CaromWorld, gravity: CaromVec3) -> CaromStatus {
    edit(world, |world| Ok(world.set_gravity(gravity.into())?))
}

/// Changes how many threads work on a step, the caller's included. Results do not depend on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_threads(world: *mut CaromWorld, threads: u32) -> CaromStatus {
    edit(world, |world| Ok(world.set_threads(threads)?))
}

/// Gives the world's time, in s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_time(world: *const CaromWorld, time: *mut f64) -> CaromStatus {
    read(world, |world| Out::new("time", time)?.put(world.time()))
}

/// Advances the world by `dt` seconds, answering each impact at its own time. The length of a step does not change
/// the motion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_step(world: *mut CaromWorld, dt: f64) -> CaromStatus {
    edit(world, |world| Ok(world.step(dt)?))
}

/// Advances the world to `time`, in s, which must not be in its past.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_advance_to(world: *mut CaromWorld, time: f64) -> CaromStatus {
    edit(world, |world| Ok(world.advance_to(time)?))
}

/// Gives the world's counts and totals, which takes a pass over every body. `size` is `sizeof *statistics`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_statistics(
    world: *const CaromWorld,
    statistics: *mut CaromStatistics,
    size: u32,
) -> CaromStatus {
    read(world, |world| OutStruct::new("statistics", statistics, size)?.put(&world.statistics().into()))
}
