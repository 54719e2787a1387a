//! A mesh as a solid, however it was exported: its mass, and the convex hulls that it collides as.

mod cuts;
mod decompose;
mod lumps;
mod patch;
mod shells;
mod weigh;
mod weld;

use super::mesh::Elements;
use super::{MassProperties, Mesh, Polytope, hull};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_PIECES, MAX_SOLID_TRIANGLES};
use crate::math::{Aabb, Vec3};
use lumps::Lumps;
use shells::{Shells, Tile};

/// Loose sheets stand for the walls of their hull if they have this share of its area.
const WALLED: f64 = 0.75;
/// Most other sheets that are kept, as plates. Each adds a piece that contacts must visit.
const MOST_PLATES: usize = 32;
/// Half a plate's thickness, as a share of the model's diagonal.
const PLATE: f64 = 0.0025;
/// A hull that stands out of another by under this share of the diagonal is left out. That takes in plates for decals.
const BURIED: f64 = 2.0 * PLATE;

#[derive(Clone, Debug)]
pub struct Filling {
    /// At unit density.
    pub mass: MassProperties,
    /// The corners of each hull, and the material that covers most of its share of the surface.
    pub hulls: Vec<(Vec<Vec3>, u64)>,
}

impl Filling {
    /// Whether it could be that of the `mesh`.
    pub(super) fn fits(&self, mesh: &Mesh) -> bool {
        let (Self { mass, hulls }, diagonal) = (self, mesh.bounds().size().length());
        let (room, points) = (mesh.bounds().padded(diagonal), hulls.iter().flat_map(|hull| &hull.0));
        let is_near = |&point: &Vec3| room.contains(&Aabb { min: point, max: point });
        let is_known = |tag: u64| tag == 0 || mesh.palette().binary_search(&tag).is_ok();
        let is_light = mass.mass <= diagonal * diagonal * diagonal
            && mass.inertia.abs_diff_eq(mass.inertia.transpose(), 1e-9 * mass.inertia.diagonal().max_element())
            && mass.inertia.diagonal().max_element() <= mass.mass * diagonal * diagonal;
        (hulls.len() <= MAX_PIECES && hulls.iter().all(|hull| is_known(hull.1)))
            && points.chain([&mass.centre]).all(is_near)
            && (mass.is_sound() && is_light)
    }
}

pub(super) fn no_volume() -> Error {
    Error::invalid(
        "the mesh is flat and has no volume, so it cannot be dynamic or part of a compound: use a thin box, or a hull of \
         points on both of its sides",
    )
}

/// `triangles` has the indices as they were given.
pub(super) fn fill(mesh: &Elements, triangles: &[[u32; 3]]) -> Result<Filling> {
    error::count("the number of triangles in a solid mesh", triangles.len(), MAX_SOLID_TRIANGLES)?;
    let Shells { mut tiles, mut mended, mut sheets } = Shells::of(mesh, triangles);
    let (loose, diagonal) = (sheets.concat(), mesh.bvh.bounds().size().length());
    if let Some(walls) =
        wrap(&loose, mended.len() as u32).filter(|walls| tiles.is_empty() || area(&loose) >= WALLED * area(walls))
    {
        tiles.extend(walls);
        mended.push(true);
        sheets.clear();
    }
    if tiles.is_empty() {
        return Err(no_volume());
    }
    let lumps = Lumps::new(tiles, &mended)?;
    let (mut mass, is_exact) = weigh::weigh(lumps.tiles(), mended.len());
    if !is_exact || !mass.is_sound() {
        // What is sampled may come out a little too heavy. A tangle with hardly any inside is taken to be its hull.
        let whole = hull::build(&corners(lumps.tiles())).ok_or_else(no_volume)?.mass();
        mass = if mass.is_sound() && mass.mass <= whole.mass { mass } else { whole };
    }
    let mut hulls = decompose::hulls(&lumps);
    sheets.sort_by(|a, b| area(b).total_cmp(&area(a)));
    let plates = sheets.iter().filter_map(|sheet| Some((plate(sheet, PLATE * diagonal)?, sheet[0].material, u32::MAX)));
    let plates: Vec<_> =
        plates.filter(|plate| !is_buried(&plate.0, hulls.iter(), diagonal)).take(MOST_PLATES).collect();
    hulls.extend(plates);
    let is_spare = |(own, _, lump): &Hull| {
        is_buried(own, hulls.iter().filter(|other| other.2 != *lump && other.0.volume() > 2.0 * own.volume()), diagonal)
    };
    let kept = hulls.iter().filter(|hull| !is_spare(hull));
    Ok(Filling { mass, hulls: kept.map(|(hull, material, _)| (hull.vertices().to_vec(), *material)).collect() })
}

/// With its material, and the lump that it is a share of.
type Hull = (Polytope, u64, u32);

fn corners(tiles: &[Tile]) -> Vec<Vec3> {
    let mut points: Vec<_> = tiles.iter().flat_map(|tile| tile.corners).collect();
    points.sort_unstable_by_key(|point| point.to_array().map(f64::to_bits));
    points.dedup();
    points
}

fn area(tiles: &[Tile]) -> f64 {
    tiles.iter().map(|tile| tile.area().length()).sum()
}

/// The hull of some tiles as a closed `shell`, unless they are flat.
fn wrap(tiles: &[Tile], shell: u32) -> Option<Vec<Tile>> {
    let (points, mut walls) = (corners(tiles), Vec::new());
    let hull = (!shells::is_flat(&points, true)).then(|| hull::build(&points))??;
    let material = tiles[0].material;
    hull.triangles(&Aabb::EVERYTHING, &mut |wall| walls.push(Tile { corners: wall.corners, shell, material }));
    Some(walls)
}

/// A flat sheet that is given a thickness of `half` on each side.
fn plate(sheet: &[Tile], half: f64) -> Option<Polytope> {
    let widest = sheet.iter().map(Tile::area).max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
    let side = widest.try_normalize()? * half;
    hull::build(&corners(sheet).into_iter().flat_map(|point| [point - side, point + side]).collect::<Vec<_>>())
}

fn is_buried<'a>(own: &Polytope, mut others: impl Iterator<Item = &'a Hull>, diagonal: f64) -> bool {
    let margin = BURIED * diagonal;
    others.any(|(other, ..)| {
        let is_under =
            |face: &super::Face| own.vertices()[own.support(face.normal)].dot(face.normal) <= face.offset + margin;
        own.centre().distance(other.centre()) <= other.radius() + margin && other.faces().iter().all(is_under)
    })
}
