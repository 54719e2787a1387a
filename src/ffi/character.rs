//! The character mover.

use super::guard::{CaromWorld, edit, guard};
use super::sized::{Def, OutStruct, init_def, read_optional_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromVec3};
use crate::body::Id;
use crate::character::{CharacterDef, CharacterMove};

/// How a character gets about. Start from `carom_character_def()`, which suits a person.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromCharacterDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// Default (0, 1, 0).
    pub up: CaromVec3,
    /// The steepest ground that it stands on, in rad, up to 89 degrees. Default 45 degrees.
    pub max_slope: f64,
    /// The highest step that it walks up, in m. Default 0.3.
    pub step_height: f64,
    /// The deepest step that it walks down without leaving the ground, in m. Default 0.3.
    pub snap_distance: f64,
    /// The gap that it keeps from everything, in m. Default 0.01.
    pub skin: f64,
    /// The most that it pushes dynamic bodies with, or resists being knocked along the ground with, in N. Default 500.
    pub push_force: f64,
    /// In kg. With a mass it weighs on what it stands on, and heavy bodies knock it aside. Default 0, for none.
    pub mass: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromCharacterDef {}

impl Default for CaromCharacterDef {
    fn default() -> Self {
        let CharacterDef { up, max_slope, step_height, snap_distance, skin, push_force, mass } =
            CharacterDef::default();
        let size = size_of::<Self>() as u32;
        Self { size, padding: 0, up: up.into(), max_slope, step_height, snap_distance, skin, push_force, mass }
    }
}

impl From<CaromCharacterDef> for CharacterDef {
    fn from(def: CaromCharacterDef) -> Self {
        let CaromCharacterDef { up, max_slope, step_height, snap_distance, skin, push_force, mass, .. } = def;
        Self { up: up.into(), max_slope, step_height, snap_distance, skin, push_force, mass }
    }
}

/// How a character will be at the end of its move.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromCharacterMove {
    /// Of its origin, in m.
    pub position: CaromVec3,
    /// The one asked for, less what walls, the ground and ceilings stopped, in m/s.
    pub velocity: CaromVec3,
    /// What it stands on. `CAROM_NONE` in the air, or on a slope that is too steep.
    pub ground: CaromBodyId,
    /// Out of that ground.
    pub ground_normal: CaromVec3,
    /// At which the ground that it started on carried it, in m/s.
    pub ground_velocity: CaromVec3,
    /// By which that ground turned it about `up`, in rad.
    pub turn: f64,
    /// The last body that stopped or deflected its level motion, or `CAROM_NONE`.
    pub wall: CaromBodyId,
    /// Out of that body.
    pub wall_normal: CaromVec3,
    /// The body that stopped its rise, or `CAROM_NONE`.
    pub ceiling: CaromBodyId,
    /// The body that presses into it where it has no room to give way, or `CAROM_NONE`.
    pub crushed_by: CaromBodyId,
    /// The last body that knocked it in this move, or `CAROM_NONE`.
    pub struck_by: CaromBodyId,
    /// The level velocity that blows have left it with, beyond the one asked for, in m/s. The library keeps it.
    pub knock: CaromVec3,
}

impl From<CharacterMove> for CaromCharacterMove {
    fn from(moved: CharacterMove) -> Self {
        Self {
            position: moved.position.into(),
            velocity: moved.velocity.into(),
            ground: moved.ground.0,
            ground_normal: moved.ground_normal.into(),
            ground_velocity: moved.ground_velocity.into(),
            turn: moved.turn,
            wall: moved.wall.0,
            wall_normal: moved.wall_normal.into(),
            ceiling: moved.ceiling.0,
            crushed_by: moved.crushed_by.0,
            struck_by: moved.struck_by.0,
            knock: moved.knock.into(),
        }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_character_def_init(def: *mut CaromCharacterDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Sends a kinematic capsule, or other solid, as far along `velocity` as it can walk in the next `dt` seconds.
/// Step the world by `dt` afterwards. The velocity is in m/s, relative to the ground, and includes any fall or jump.
/// `def` may be null. `size` is `sizeof *result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_character_move(
    world: *mut CaromWorld,
    body: CaromBodyId,
    def: *const CaromCharacterDef,
    velocity: CaromVec3,
    dt: f64,
    result: *mut CaromCharacterMove,
    size: u32,
) -> CaromStatus {
    edit(world, |world| {
        let (def, out) = (read_optional_def("def", def)?.into(), OutStruct::new("result", result, size)?);
        out.put(&world.move_character(Id(body), &def, velocity.into(), dt)?.into())
    })
}
