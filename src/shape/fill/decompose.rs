//! Covers a solid with convex hulls.
//!
//! Space is cut by planes, always in the hollowest cell, until the solid in each cell is nearly convex or the cuts run
//! out. The hulls together hold the whole solid, and those of one lump do not overlap.

use super::lumps::Lumps;
use super::patch::{Patch, hull_planes};
use super::shells::Tile;
use super::{Hull, cuts};
use crate::math::{Aabb, Vec3};
use crate::shape::{Plane, hull};

/// Most cuts in one mesh. Each adds a piece that contacts must visit.
const MAX_CUTS: usize = 63;
/// A dent shallower than this share of its lump's diagonal is filled in.
const DENT: f64 = 0.005;
/// No cut shaves off a slice thinner than this share of the diagonal, since the thinnest piece sets tolerances.
const THINNEST_SLICE: f64 = DENT / 4.0;
/// Points within this share of the diagonal of a cut lie on it: a few roundings of single precision.
const ON_CUT: f64 = 1e-6;
/// How many shards stand for a cell while cuts are compared.
const TRIAL_SHARDS: usize = 192;
/// Most products of shards and planes spent on measuring one cell.
const MEASURING: usize = 1 << 22;

/// The solid of one lump behind some planes.
struct Cell {
    lump: u32,
    diagonal: f64,
    cuts: Vec<Plane>,
    patch: Patch,
    /// The patch's points, and the corners where three cuts meet inside the solid.
    points: Vec<Vec3>,
    /// Zero once the cell is to stay whole.
    hollowness: f64,
    /// Where cuts are worth trying.
    trials: [Vec<Plane>; 2],
}

/// Hulls, each with the material that covers most of its share of the surface.
pub(super) fn hulls(lumps: &Lumps) -> Vec<Hull> {
    let mut triangles = lumps.tiles().to_vec();
    triangles.sort_by_key(|tile| tile.shell);
    let whole = |lump: &[Tile]| {
        let mut patch = Patch::default();
        lump.iter().for_each(|tile| patch.add_triangle(tile.material, tile.corners));
        let diagonal = Aabb::of_points(patch.points.iter().copied()).size().length();
        Cell::new(lump[0].shell, diagonal, Vec::new(), patch, |_| false)
    };
    let mut cells: Vec<_> = triangles.chunk_by(|a, b| a.shell == b.shell).map(whole).collect();
    for _ in 0..MAX_CUTS {
        let hollow = cells.iter_mut().filter(|cell| cell.hollowness > 0.0);
        let Some(cell) = hollow.max_by(|a, b| a.hollowness.total_cmp(&b.hollowness)) else { break };
        let Some(cut) = cell.best_cut() else {
            cell.hollowness = 0.0;
            continue;
        };
        let [back, front] = sides(cut).map(|side| {
            let (cuts, patch) = ([&cell.cuts[..], &[side]].concat(), cell.patch.behind(&side, ON_CUT * cell.diagonal));
            Cell::new(cell.lump, cell.diagonal, cuts, patch, |point| lumps.contains(cell.lump, point))
        });
        *cell = back;
        cells.push(front);
    }
    let piece = |cell: &Cell| Some((hull::build(&cell.points)?, cell.material(), cell.lump));
    cells.iter().filter_map(piece).collect()
}

fn sides(cut: Plane) -> [Plane; 2] {
    [cut, Plane { normal: -cut.normal, offset: -cut.offset }]
}

impl Cell {
    fn new(lump: u32, diagonal: f64, cuts: Vec<Plane>, patch: Patch, is_solid: impl Fn(Vec3) -> bool) -> Self {
        let mut points = patch.points.clone();
        points.extend(
            corners(&cuts, 4.0 * ON_CUT * diagonal).filter(|&(_, inset)| is_solid(inset)).map(|corner| corner.0),
        );
        points.sort_unstable_by_key(|point| point.to_array().map(f64::to_bits));
        points.dedup();
        let planes = hull_planes(&points);
        let sample = patch.sample(TRIAL_SHARDS.max(MEASURING / planes.len().max(1)));
        let depths = sample.depths(&planes);
        let mut cell = Self { lump, diagonal, cuts, patch, points, hollowness: 0.0, trials: Default::default() };
        if depths.iter().any(|&depth| depth > DENT * diagonal) {
            cell.hollowness = sample.hollowness(&depths);
            cell.trials = cuts::trials(&sample, &depths, THINNEST_SLICE * diagonal);
        }
        cell
    }

    /// The trial that leaves the least hollowness, or `None` if all would shave off a sliver.
    fn best_cut(&self) -> Option<Plane> {
        let sample = self.patch.sample(TRIAL_SHARDS);
        let thick = |side: &Plane| {
            self.points.iter().any(|&p| side.offset - side.normal.dot(p) > THINNEST_SLICE * self.diagonal)
        };
        let left = |side: Plane| {
            let part = sample.behind(&side, ON_CUT * self.diagonal);
            part.hollowness(&part.depths(&hull_planes(&part.points)))
        };
        self.trials.iter().find_map(|rank| {
            let cuts = rank.iter().filter(|&&cut| sides(cut).iter().all(thick));
            let costs = cuts.map(|&cut| (sides(cut).map(left).iter().sum::<f64>(), cut));
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
        })
    }

    fn material(&self) -> u64 {
        let mut areas: Vec<_> = self.patch.shards.iter().map(|shard| (shard.material, shard.area)).collect();
        areas.sort_by_key(|one| one.0);
        let totals =
            areas.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|one| one.1).sum::<f64>()));
        totals.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |most| most.0)
    }
}

/// The corners of the region behind `cuts`, each with a point that lies `inset` within its three planes.
fn corners(cuts: &[Plane], inset: f64) -> impl Iterator<Item = (Vec3, Vec3)> {
    /// Three unit normals that span less volume meet nowhere that rounding leaves meaningful.
    const LEAST_SPAN: f64 = 1e-9;
    let triples = (0..cuts.len()).flat_map(|i| (0..i).flat_map(move |j| (0..j).map(move |k| [i, j, k])));
    triples.filter_map(move |triple| {
        let [a, b, c] = triple.map(|k| cuts[k]);
        let (bc, ca, ab) = (b.normal.cross(c.normal), c.normal.cross(a.normal), a.normal.cross(b.normal));
        let span = a.normal.dot(bc);
        let meet = |inset: f64| (bc * (a.offset - inset) + ca * (b.offset - inset) + ab * (c.offset - inset)) / span;
        let inside = |point: Vec3| cuts.iter().all(|cut| cut.normal.dot(point) - cut.offset < -0.5 * inset);
        (span.abs() > LEAST_SPAN && inside(meet(inset))).then(|| (meet(0.0), meet(inset)))
    })
}
