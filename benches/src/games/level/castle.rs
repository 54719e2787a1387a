//! A level of twenty rooms on two floors, joined by vaulted corridors and stairs. Lengths are in m.
//!
//! It is untidy as levels are: walls are single sheets, pieces that meet are cut up differently and so make
//! T-junctions, skirting and floorboards are long slivers, and furniture stands on a floor that goes on beneath it. But
//! it is closed, and shows bodies only the fronts of its triangles, so an engine with one-sided meshes can play it.

use super::builder::Builder;
use crate::games::model::{Mesh, Quat, Vec3};
use crate::scenes::parts::Rng;
use glam::dvec3;
use std::f64::consts::{FRAC_PI_2, PI};

const ROOM: f64 = 10.0;
const HALF: f64 = ROOM / 2.0;
const CORRIDOR: f64 = 4.0;
const STOREY: f64 = 3.6;
const CEILING: f64 = 3.4;
/// Half the width of a door, and the radius of its arch.
const DOOR: f64 = 0.9;
/// The height at which an arch starts.
const JAMB: f64 = 2.0;
/// The width of stairs and ramps.
const FLIGHT: f64 = 1.6;
/// Stairs rise along a room's -z wall, from x = -RUN to x = RUN.
const RUN: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Room {
    Pillars,
    Boards,
    Cobbles,
    Dais,
    Stairs,
    /// Lies over `Stairs`.
    Landing,
}
use Room::*;

/// Rows along z of rooms along x. The upper floor lies over the first row.
const GROUND_FLOOR: &[[Room; 5]] = &[
    [Stairs, Pillars, Dais, Boards, Stairs],
    [Dais, Cobbles, Pillars, Dais, Pillars],
    [Pillars, Boards, Dais, Cobbles, Dais],
];
const UPPER_FLOOR: &[[Room; 5]] = &[[Landing, Boards, Pillars, Dais, Landing]];

/// A door's outline in the xy plane, from its foot at +x over the arch to its foot at -x.
fn doorway() -> Vec<Vec3> {
    let arch = (0..=8).map(|i| JAMB * Vec3::Y + Quat::from_rotation_z(PI * f64::from(i) / 8.0) * (DOOR * Vec3::X));
    [DOOR * Vec3::X].into_iter().chain(arch).chain([-DOOR * Vec3::X]).collect()
}

/// The wall at -z.
fn wall(b: &mut Builder, has_door: bool) {
    const SKIRTING: f64 = 0.06;
    let spans: &[_] = if has_door { &[(-HALF, -DOOR), (DOOR, HALF)] } else { &[(-HALF, HALF)] };
    for &(from, to) in spans {
        let along = (to - from) * Vec3::X;
        b.panel(dvec3(from, 0.0, -HALF), along, SKIRTING * Vec3::Y);
        b.tiles(dvec3(from, SKIRTING, -HALF), along, (STOREY - SKIRTING) * Vec3::Y, [3, 2]);
    }
    if has_door {
        let outline = doorway();
        for pair in outline[1..outline.len() - 1].windows(2) {
            let [right, left] = [pair[0], pair[1]].map(|point| point.with_z(-HALF));
            b.face(&[left, right, right.with_y(STOREY), left.with_y(STOREY)]);
        }
    }
}

/// Leads from the door in the wall at -z to the next room, past a door that stands open.
fn corridor(b: &mut Builder) {
    let along = -CORRIDOR * Vec3::Z;
    for pair in doorway().windows(2) {
        b.panel(pair[0].with_z(-HALF), pair[1] - pair[0], along);
    }
    b.tiles(dvec3(-DOOR, 0.0, -HALF), 2.0 * DOOR * Vec3::X, along, [1, 3]);
    b.block(dvec3(DOOR + 0.02, 0.0, -HALF), dvec3(0.06, JAMB, 1.2));
}

/// A level sheet over the whole room, or with a well left open for the stairs. It faces up if `is_floor`.
fn deck(b: &mut Builder, y: f64, is_floor: bool, has_well: bool, count: usize) {
    let mut rectangle = |x: f64, z: f64, width: f64, depth: f64, count: usize| {
        let (u, v) = (depth * Vec3::Z, width * Vec3::X);
        let (u, v) = if is_floor { (u, v) } else { (v, u) };
        b.tiles(dvec3(x, y, z), u, v, [count; 2]);
    };
    if has_well {
        rectangle(-HALF, FLIGHT - HALF, ROOM, ROOM - FLIGHT, count);
        rectangle(RUN, -HALF, HALF - RUN, FLIGHT, 1);
    } else {
        rectangle(-HALF, -HALF, ROOM, ROOM, count);
    }
}

fn floor(b: &mut Builder, room: Room, rng: &mut Rng) {
    let (corner, x, z) = (dvec3(-HALF, 0.0, -HALF), ROOM * Vec3::X, ROOM * Vec3::Z);
    match room {
        Boards => {
            // Each board is as long as the room, and has a strip of 2 cm beside it.
            for i in 0..25 {
                let start = corner + 0.4 * f64::from(i) * Vec3::Z;
                b.panel(start, 0.38 * Vec3::Z, x);
                b.panel(start + 0.38 * Vec3::Z, 0.02 * Vec3::Z, x);
            }
        }
        Cobbles => {
            b.tiles(corner, 0.3 * z, x, [2, 5]);
            b.rough(corner + 0.3 * z, 0.4 * z, x, [10, 25], || rng.within(1.0) * dvec3(0.1, 0.04, 0.1));
            b.tiles(corner + 0.7 * z, 0.3 * z, x, [2, 5]);
        }
        _ => deck(b, 0.0, true, room == Landing, 5),
    }
}

fn pillars(b: &mut Builder) {
    let profile = [(0.45, 0.0), (0.45, 0.2), (0.3, 0.3), (0.27, 3.0), (0.45, 3.2), (0.45, CEILING)];
    for (x, z) in [(-2.5, -2.5), (-2.5, 2.5), (2.5, -2.5), (2.5, 2.5)] {
        b.lathe(dvec3(x, 0.0, z), &profile, 12);
    }
}

/// A platform with a ramp up to it.
fn dais(b: &mut Builder) {
    let (height, foot) = (0.9, dvec3(-3.0, 0.0, 1.7));
    b.block(dvec3(1.0, 0.0, 1.0), dvec3(3.0, height, 3.0));
    let (top, width) = (foot.with_x(1.0).with_y(height), FLIGHT * Vec3::Z);
    b.panel(foot, width, top - foot);
    b.face(&[foot, top, top.with_y(0.0)]);
    b.face(&[foot, top.with_y(0.0), top].map(|corner| corner + width));
}

fn stairs(b: &mut Builder) {
    const STEPS: u32 = 20;
    let (tread, riser) = (2.0 * RUN / f64::from(STEPS) * Vec3::X, STOREY / f64::from(STEPS) * Vec3::Y);
    let (foot, width) = (dvec3(-RUN, 0.0, -HALF), FLIGHT * Vec3::Z);
    for i in (0..STEPS).map(f64::from) {
        let corner = foot + i * (tread + riser);
        b.panel(corner, width, riser);
        b.panel(corner + riser, width, tread);
        b.panel(foot + i * tread + width, tread, (i + 1.0) * riser);
    }
    b.panel(foot.with_x(RUN), CEILING * Vec3::Y, width);
    // The rim of the well, between this room's ceiling and the floor above.
    b.panel(dvec3(-HALF, CEILING, FLIGHT - HALF), (STOREY - CEILING) * Vec3::Y, (HALF + RUN) * Vec3::X);
}

/// `doors` are those at -z, -x, +z and +x.
fn room(b: &mut Builder, room: Room, doors: [bool; 4], rng: &mut Rng) {
    floor(b, room, rng);
    deck(b, CEILING, false, room == Stairs, 2);
    match room {
        Pillars => pillars(b),
        Dais => dais(b),
        Stairs => stairs(b),
        Boards | Cobbles | Landing => {}
    }
    for (side, has_door) in doors.into_iter().enumerate() {
        b.rotation = Quat::from_rotation_y(FRAC_PI_2 * side as f64);
        wall(b, has_door);
        // The neighbours build the other two.
        if has_door && side < 2 {
            corridor(b);
        }
    }
    b.rotation = Quat::IDENTITY;
}

pub fn build(rng: &mut Rng) -> Mesh {
    let mut b = Builder::default();
    for (y, rows) in [(0.0, GROUND_FLOOR), (STOREY, UPPER_FLOOR)] {
        for (k, row) in rows.iter().enumerate() {
            for (i, &kind) in row.iter().enumerate() {
                b.origin = (dvec3(i as f64 - 2.0, 0.0, k as f64 - 1.0) * (ROOM + CORRIDOR)).with_y(y);
                room(&mut b, kind, [k > 0, i > 0, k + 1 < rows.len(), i + 1 < row.len()], rng);
            }
        }
    }
    b.mesh
}
