//! Debug lines.

use super::code::{Coded, bits, coded};
use super::guard::{CaromWorld, guard, read};
use super::sized::{Def, OutArray, init_def, read_optional_def};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromVec3};
use crate::body::Id;
use crate::query::{Line, LineKind, LinesDef};

/// What a line belongs to: one of `CAROM_LINE_*`. Each is a bit, so that they can be joined to choose what is drawn.
pub type CaromLineKind = u32;
/// The shape that a body collides as.
pub const CAROM_LINE_SHAPE: CaromLineKind = 1;
/// The shape of a sensor.
pub const CAROM_LINE_SENSOR: CaromLineKind = 2;
/// From a place of contact along its normal.
pub const CAROM_LINE_CONTACT: CaromLineKind = 4;
/// From a body's centre of mass to a joint's anchor, or between the two anchors.
pub const CAROM_LINE_JOINT: CaromLineKind = 8;
/// The sphere of a soft field.
pub const CAROM_LINE_FIELD: CaromLineKind = 16;
coded!(
    LineKind,
    "CAROM_LINE_*",
    Shape = CAROM_LINE_SHAPE,
    Sensor = CAROM_LINE_SENSOR,
    Contact = CAROM_LINE_CONTACT,
    Joint = CAROM_LINE_JOINT,
    Field = CAROM_LINE_FIELD,
);

/// What `carom_world_get_lines` draws. Start from `carom_lines_def()`, which draws everything.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromLinesDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// The `CAROM_LINE_*` to draw, joined.
    pub kinds: u32,
    /// Lines in a full circle, from 4 to 1,024, rounded up to a multiple of four. Default 24.
    pub segments: u32,
    /// Zero.
    pub padding: u32,
    /// If not `CAROM_NONE`, only this body's lines are drawn.
    pub body: CaromBodyId,
    /// Half the side of the square that stands for a plane, in m. Default 10.
    pub plane_size: f64,
    /// Of a contact's line, in m. Default 0.1.
    pub normal_length: f64,
}

// SAFETY: a `repr(C)` struct of numbers that starts with its size.
unsafe impl Def for CaromLinesDef {}

impl Default for CaromLinesDef {
    fn default() -> Self {
        let LinesDef { kinds, segments, body, plane_size, normal_length } = LinesDef::default();
        Self { size: size_of::<Self>() as u32, kinds, segments, padding: 0, body: body.0, plane_size, normal_length }
    }
}

/// A segment to draw.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromLine {
    /// In the world's frame, in m.
    pub start: CaromVec3,
    /// In the world's frame, in m. For a point it is the same as `start`.
    pub end: CaromVec3,
    /// Whose line it is.
    pub body: CaromBodyId,
    /// What it shows.
    pub kind: CaromLineKind,
    /// Zero.
    pub padding: u32,
}

impl From<Line> for CaromLine {
    fn from(Line { from, to, kind, body }: Line) -> Self {
        Self { start: from.into(), end: to.into(), body: body.0, kind: kind.code(), padding: 0 }
    }
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_lines_def_init(def: *mut CaromLinesDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Gives the enabled bodies' shapes, contacts, joints and fields as lines, by rising body, and their `count`. `def` may
/// be null. `size` is `sizeof *lines`. With `lines` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_lines(
    world: *const CaromWorld,
    def: *const CaromLinesDef,
    lines: *mut CaromLine,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let CaromLinesDef { kinds, segments, body, plane_size, normal_length, .. } = read_optional_def("def", def)?;
        let kinds = bits("kinds", kinds, LinesDef::default().kinds, "CAROM_LINE_*")?;
        let def = LinesDef { kinds, segments, body: Id(body), plane_size, normal_length };
        let (out, mut needed) = (OutArray::new("lines", lines, size, capacity, count)?, 0);
        // Drawing twice needs no memory, however large the meshes are.
        world.debug_lines(&def, &mut |_| needed += 1)?;
        let mut put = out.writer(needed)?;
        if !lines.is_null() {
            world.debug_lines(&def, &mut |line| put(line.into()))?;
        }
        Ok(())
    })
}
