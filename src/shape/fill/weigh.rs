//! The mass of the space that lies in any lump.
//!
//! The integral over the surface is exact, but counts a place once for each time that the surface winds round it. So
//! parallel lines are sent through the solid, and what they find to be counted too often, or too seldom, is put right.

use super::shells::Tile;
use crate::math::{Aabb, Mat3, Quat, Vec3};
use crate::shape::MassProperties;
use crate::shape::mass::Moments;

/// Lines along each side of the lattice. They find an overlap to about a thousandth of it.
const LINES: f64 = 192.0;
/// There are fewer lines where they would cross the surface more often than this.
const MOST_CROSSINGS: f64 = 4e6;
/// A turn that leaves no face of a model along the lines, so that the length of an overlap has no steps.
const SLANT: Quat = Quat::from_xyzw(0.3119, 0.2273, 0.1471, 0.9107);
/// A stretch under this share of the model is the rounding between faces that touch.
const ROUNDING: f64 = 1e-9;

struct Crossing {
    line: [i32; 2],
    depth: f64,
    lump: u32,
    /// One on the way in, and minus one on the way out.
    inward: i32,
}

/// At unit density, and whether that needed no putting right. The tiles' shells are numbers under `lumps`.
pub(super) fn weigh(tiles: &[Tile], lumps: usize) -> (MassProperties, bool) {
    let bounds = Aabb::of_points(tiles.iter().flat_map(|tile| tile.corners));
    let mut moments = Moments::about(bounds.centre());
    tiles.iter().for_each(|tile| moments.add_cone(tile.corners));

    // The lines run along z, through the whole numbers of x and y.
    let unit = Mat3::from_quat(SLANT.normalize()) * Mat3::from_diagonal(bounds.size().recip());
    let seen = |map: &Mat3, tile: &Tile| tile.corners.map(|corner| *map * (corner - bounds.centre()));
    let shadow: f64 = tiles.iter().map(|tile| doubled_area(seen(&unit, tile)).abs()).sum();
    let lines = LINES.min((2.0 * MOST_CROSSINGS / shadow).sqrt());
    let (map, mut crossings) = (unit * lines, Vec::new());
    tiles.iter().for_each(|tile| add_crossings(seen(&map, tile), tile.shell, &mut crossings));
    crossings.sort_by(|a, b| a.line.cmp(&b.line).then(a.depth.total_cmp(&b.depth)));

    let (back, mut windings, mut is_exact, mut rods) = (map.inverse(), vec![0; lumps], true, Vec::new());
    for line in crossings.chunk_by(|a, b| a.line == b.line) {
        let (mut within, mut counted) = (0, 0);
        for (at, crossing) in line.iter().enumerate() {
            let winding = &mut windings[crossing.lump as usize];
            within += i32::from(*winding == 0) - i32::from(*winding + crossing.inward == 0);
            (*winding, counted) = (*winding + crossing.inward, counted + crossing.inward);
            let (missed, end) = (within.min(1) - counted, line.get(at + 1).unwrap_or(crossing).depth);
            rods.extend(
                (missed != 0 && end - crossing.depth > ROUNDING * lines).then_some((missed, [crossing.depth, end])),
            );
        }
        line.iter().for_each(|crossing| windings[crossing.lump as usize] = 0);
        // A line that has slipped through a crack tells nothing.
        for (missed, depths) in rods.drain(..).filter(|_| within == 0) {
            let place =
                |depth| bounds.centre() + back * Vec3::new(line[0].line[0].into(), line[0].line[1].into(), depth);
            moments.add_rod(f64::from(missed) * (depths[1] - depths[0]) * back.determinant(), depths.map(place));
            is_exact = false;
        }
    }
    (moments.solid(), is_exact)
}

/// Of its shadow along z; positive if it faces that way.
fn doubled_area([a, b, c]: [Vec3; 3]) -> f64 {
    (b - a).cross(c - a).z
}

/// A line along an edge crosses just one of the two tiles that share it, since both round that edge alike.
fn add_crossings(mut corners: [Vec3; 3], lump: u32, crossings: &mut Vec<Crossing>) {
    let inward = if doubled_area(corners) < 0.0 { 1 } else { -1 };
    corners.sort_by(|a, b| a.y.total_cmp(&b.y));
    let [low, middle, high] = corners;
    for row in low.y.ceil() as i32..high.y.ceil() as i32 {
        let y = f64::from(row);
        let on = |from: Vec3, to: Vec3| from + (to - from) * ((y - from.y) / (to.y - from.y));
        let (long, short) = (on(low, high), if y < middle.y { on(low, middle) } else { on(middle, high) });
        let [left, right] = if long.x < short.x { [long, short] } else { [short, long] };
        for column in left.x.ceil() as i32..right.x.ceil() as i32 {
            let depth = left.z + (right.z - left.z) * ((f64::from(column) - left.x) / (right.x - left.x));
            crossings.push(Crossing { line: [column, row], depth, lump, inward });
        }
    }
}
