//! Striking a ball with a cue, and trying strokes.

use super::guard::{CaromWorld, edit, guard, read};
use super::pointer::{self, Out};
use super::prediction::CaromTrialImpulse;
use super::sized::{Def, OutStruct, init_def, read_def, read_defs};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFlag, CaromVec2, CaromVec3};
use crate::body::Id;
use crate::cue::{Cue, Stroke};
use crate::limits::MAX_OBJECTS;

/// A cue, and how it is swung. Start from `carom_cue_def()`, which is a pool cue with a chalked tip. Up is against the
/// world's gravity, or y if there is none. In a planar world it is z, and `elevation` and `offset.y` must be zero.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromCueDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// The aim. Only its level part counts. Default (1, 0, 0).
    pub direction: CaromVec3,
    /// Of the cue along its shaft, in m/s. Default 1.
    pub speed: f64,
    /// How far the butt is raised, in rad, up to a right angle. Default 0.
    pub elevation: f64,
    /// Where the tip touches, as seen along the shaft: to the right of and above the ball's centre, in radii. Default
    /// the centre.
    pub offset: CaromVec2,
    /// In kg. Default 0.54.
    pub mass: f64,
    /// The mass that the tip has across the shaft, in kg. It causes squirt, and zero gives none. Default 0.007.
    pub end_mass: f64,
    /// Between the tip and the ball. Default 0.75.
    pub restitution: f64,
    /// Between the tip and the ball. The default of 0.7 miscues from an offset of about 0.6.
    pub friction: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromCueDef {}

impl Default for CaromCueDef {
    fn default() -> Self {
        let Cue { direction, speed, elevation, offset, mass, end_mass, restitution, friction } = Cue::default();
        let (size, direction, offset) = (size_of::<Self>() as u32, direction.into(), offset.into());
        Self { size, padding: 0, direction, speed, elevation, offset, mass, end_mass, restitution, friction }
    }
}

impl From<CaromCueDef> for Cue {
    fn from(def: CaromCueDef) -> Self {
        let CaromCueDef { speed, elevation, mass, end_mass, restitution, friction, .. } = def;
        let (direction, offset) = (def.direction.into(), def.offset.into());
        Self { direction, speed, elevation, offset, mass, end_mass, restitution, friction }
    }
}

/// What a cue does to a ball.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromStroke {
    /// In N s. Zero if the ball outruns the cue.
    pub impulse: CaromVec3,
    /// Where the tip touches, in the world's frame, in m.
    pub point: CaromVec3,
    /// The angle from the shaft to the impulse, towards the player's left, in rad.
    pub squirt: f64,
    /// Whether the tip slid off.
    pub miscue: CaromFlag,
    /// Zero.
    pub padding: u32,
}

impl From<Stroke> for CaromStroke {
    fn from(Stroke { impulse, point, squirt, miscue }: Stroke) -> Self {
        Self { impulse: impulse.into(), point: point.into(), squirt, miscue: miscue.into(), padding: 0 }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_cue_def_init(def: *mut CaromCueDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Strikes `ball`, which is a dynamic sphere, with a cue. A ball that this drives into its support bounces off that.
/// `stroke` may be null, and `size` is `sizeof *stroke`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_cue_strike(
    world: *mut CaromWorld,
    ball: CaromBodyId,
    cue: *const CaromCueDef,
    stroke: *mut CaromStroke,
    size: u32,
) -> CaromStatus {
    edit(world, |world| {
        let out = (!stroke.is_null()).then(|| OutStruct::new("stroke", stroke, size)).transpose()?;
        let made = world.strike(Id(ball), &read_def("cue", cue)?.into())?;
        out.map_or(Ok(()), |out| out.put(&made.into()))
    })
}

/// Gives what `carom_cue_strike` would do, without doing it. `size` is `sizeof *stroke`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_cue_get_stroke(
    world: *const CaromWorld,
    ball: CaromBodyId,
    cue: *const CaromCueDef,
    stroke: *mut CaromStroke,
    size: u32,
) -> CaromStatus {
    read(world, |world| {
        OutStruct::new("stroke", stroke, size)?.put(&world.stroke(Id(ball), &read_def("cue", cue)?.into())?.into())
    })
}

/// Gives a trial for each of `count` cues, for `carom_world_predict` or `carom_world_search_shots`. Until the ball's
/// state changes, each does what `carom_cue_strike` would, bit for bit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_cue_get_trials(
    world: *const CaromWorld,
    ball: CaromBodyId,
    cues: *const CaromCueDef,
    count: u64,
    trials: *mut CaromTrialImpulse,
) -> CaromStatus {
    read(world, |world| {
        let made = read_defs("cues", cues, count, MAX_OBJECTS, |&cue| {
            let Stroke { impulse, point, .. } = world.stroke(Id(ball), &cue.into())?;
            Ok(CaromTrialImpulse { body: ball, impulse: impulse.into(), point: point.into(), at_point: 1, padding: 0 })
        })?;
        pointer::check_array("trials", trials, count, size_of::<CaromTrialImpulse>())?;
        Out::optional("trials", trials, count)?.put_all(made)
    })
}
