//! Which closed shells are cavities of others, and which side of each is solid.

use super::shells::Tile;
use crate::error::{self, Error, Result};
use crate::limits::MAX_PARTS;
use crate::math::{Aabb, Vec3};
use crate::shape::{Bvh, box_entry};

/// Most triangles tested against rays to find which shells lie within which: about a second's work.
const MAX_TESTS: usize = 1 << 25;
/// The directions of the rays that vote on what is inside. Their slopes are none that a model would have.
const RAYS: [Vec3; 3] =
    [Vec3::new(0.8731, 0.4177, 0.2514), Vec3::new(-0.3359, 0.7873, -0.5171), Vec3::new(0.2293, -0.6091, -0.7592)];

/// A solid, sorted into lumps. A lump is an outer shell with the shells of its cavities, and has that one's number.
pub(super) struct Lumps {
    /// Each faces out of the solid, and has its lump for its shell.
    tiles: Vec<Tile>,
    bvh: Bvh,
}

impl Lumps {
    /// `mended` says which shells were open. Those are pieces of a model that have been pushed into each other, and
    /// neither are nor have cavities.
    pub fn new(tiles: Vec<Tile>, mended: &[bool]) -> Result<Self> {
        let shells = error::count("the number of shells in a solid mesh", mended.len(), MAX_PARTS)?;
        let bvh = Bvh::new((0..).zip(tiles.iter().map(|tile| Aabb::of_points(tile.corners))));
        let (mut all, mut extents) = (Self { tiles, bvh }, vec![None; shells]);
        for &Tile { corners, shell, .. } in &all.tiles {
            let extent = Extent { tips: [corners[0]; 6], base: corners[0], volume: 0.0 };
            extents[shell as usize].get_or_insert(extent).add(corners);
        }
        let extents: Vec<_> = extents.into_iter().flatten().collect();
        let boxes: Vec<_> = extents.iter().map(|extent| Aabb::of_points(extent.tips)).collect();
        let volume = |shell: &u32| extents[*shell as usize].volume.abs();
        let mut tests = 0;
        let enclosing = |own: u32| {
            let could_hold = |other: &u32| {
                !(mended[own as usize] || mended[*other as usize])
                    && volume(other) > volume(&own)
                    && boxes[*other as usize].contains(&boxes[own as usize])
            };
            let mut around: Vec<_> = (0..shells as u32).filter(could_hold).collect();
            for tip in extents[own as usize].tips {
                if !around.is_empty() {
                    let here = all.around(tip, &mut tests);
                    around.retain(|shell| here.binary_search(shell).is_ok());
                }
            }
            if tests > MAX_TESTS {
                return Err(Error::limit("a solid mesh has too many shells within shells to tell which are cavities"));
            }
            // A shell within an odd number of others is a cavity of the smallest.
            Ok(around.iter().copied().min_by(|a, b| volume(a).total_cmp(&volume(b))).filter(|_| around.len() % 2 == 1))
        };
        let cavity_of = (0..shells as u32).map(enclosing).collect::<Result<Vec<_>>>()?;
        for Tile { corners, shell, .. } in &mut all.tiles {
            let outer = cavity_of[*shell as usize];
            if (extents[*shell as usize].volume < 0.0) != outer.is_some() {
                corners.swap(1, 2);
            }
            *shell = outer.unwrap_or(*shell);
        }
        Ok(all)
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn contains(&self, lump: u32, point: Vec3) -> bool {
        self.around(point, &mut 0).contains(&lump)
    }

    /// In rising order, the shells that most rays from `point` cross an odd number of times. Adds its work to `tests`.
    fn around(&self, point: Vec3, tests: &mut usize) -> Vec<u32> {
        let mut votes = Vec::new();
        for ray in RAYS {
            let (entry, mut crossed) = (box_entry(Aabb { min: point, max: point }, ray), Vec::new());
            self.bvh.filter(
                |bounds| entry(bounds).is_finite(),
                |id| {
                    let tile = &self.tiles[id as usize];
                    *tests += 1;
                    crossed.extend(crosses(tile.corners, point, ray).then_some(tile.shell));
                },
            );
            votes.extend(tally(crossed, |times| times % 2 == 1));
        }
        tally(votes, |times| 2 * times > RAYS.len())
    }
}

/// How far a shell reaches, and six times its signed volume.
#[derive(Clone)]
struct Extent {
    /// The lowest and the highest vertex along each axis.
    tips: [Vec3; 6],
    base: Vec3,
    volume: f64,
}

impl Extent {
    fn add(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners;
        self.volume += (a - self.base).dot((b - a).cross(c - a));
        for (corner, axis) in corners.into_iter().flat_map(|corner| [0, 1, 2].map(|axis| (corner, axis))) {
            if corner[axis] < self.tips[axis][axis] {
                self.tips[axis] = corner;
            } else if corner[axis] > self.tips[axis + 3][axis] {
                self.tips[axis + 3] = corner;
            }
        }
    }
}

/// Whether a ray passes through a triangle: it is then a mix of the three ways to the corners, in positive shares.
fn crosses(corners: [Vec3; 3], origin: Vec3, ray: Vec3) -> bool {
    let [a, b, c] = corners.map(|corner| corner - origin);
    let volume = a.dot((b - a).cross(c - a));
    [a.cross(b), b.cross(c), c.cross(a)].iter().all(|side| side.dot(ray) * volume > 0.0)
}

/// In rising order, the values whose number of occurrences passes `test`.
fn tally(mut values: Vec<u32>, test: impl Fn(usize) -> bool) -> Vec<u32> {
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).filter(|same| test(same.len())).map(|same| same[0]).collect()
}
