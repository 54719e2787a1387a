//! Sorts a mesh's triangles into shells, winds each one way, and closes those that are open.

use super::weld::{self, Use};
use crate::limits::MIN_SIZE;
use crate::math::Vec3;
use crate::shape::hull;
use crate::shape::mesh::Elements;

/// Vertices within this share of the mesh's extent are one: a few roundings of single precision.
const WELD: f64 = 1e-6;
/// If that leaves it open, so are those on the two sides of a crack of up to this share.
const CRACK: f64 = 5e-3;
/// A closed shell that is thinner than this share of its length is flat. Every other has a hull.
const LEAST_ASPECT: f64 = 2e-8;
/// Likewise an open one, which may be a sheet whose corners have been rounded.
const LEAST_OPEN_ASPECT: f64 = 1e-3;
const NONE: u32 = u32::MAX;

/// A triangle of the solid's surface: one of the mesh's, or part of a lid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub corners: [Vec3; 3],
    pub shell: u32,
    pub material: u64,
}

impl Tile {
    /// Along its normal.
    pub fn area(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a) * 0.5
    }
}

pub(super) struct Shells {
    /// Those of the shells that enclose something. Each is closed, and wound all outwards or all inwards.
    pub tiles: Vec<Tile>,
    /// By shell, whether it was given a lid.
    pub mended: Vec<bool>,
    /// The shells that are flat.
    pub sheets: Vec<Vec<Tile>>,
}

impl Shells {
    /// `triangles` has the indices as they were given.
    pub fn of(mesh: &Elements, triangles: &[[u32; 3]]) -> Self {
        // A sliver may close a crack, or lie on top of a T-junction. Shells that share a face are told apart only by
        // their indices.
        let wind = |uses: Vec<Use>| Winding::new(mesh, &uses);
        let closed = |uses| Some(wind(uses)).filter(|winding| winding.shells > 0 && winding.rims.is_empty());
        let winding = closed(weld::by_place(mesh, true, WELD))
            .or_else(|| closed(weld::by_place(mesh, false, WELD)))
            .or_else(|| closed(weld::as_indexed(triangles)))
            .unwrap_or_else(|| wind(weld::by_place(mesh, true, CRACK)));

        let mut shells = vec![(Vec::new(), false); winding.shells];
        for (id, &shell) in (0..).zip(&winding.shell).filter(|(_, shell)| **shell != NONE) {
            let [a, b, c] = mesh.corners(id);
            let corners = if winding.flipped[id as usize] { [a, c, b] } else { [a, b, c] };
            shells[shell as usize].0.push(Tile { corners, shell, material: mesh.material(id) });
        }
        for rim in winding.rims.chunk_by(|a, b| a.0 == b.0) {
            shells[rim[0].0 as usize].1 = true;
        }
        let mut all = Self { tiles: Vec::new(), mended: Vec::new(), sheets: Vec::new() };
        for (old, (mut tiles, is_open)) in (0..).zip(shells) {
            if is_flat(&tiles.iter().flat_map(|tile| tile.corners).collect::<Vec<_>>(), is_open) {
                all.sheets.push(tiles);
                continue;
            }
            let [first, end] = [old, old + 1].map(|shell| winding.rims.partition_point(|rim| rim.0 < shell));
            add_lids(&winding.rims[first..end], &mesh.vertices, &mut tiles);
            all.tiles.extend(tiles.into_iter().map(|tile| Tile { shell: all.mended.len() as u32, ..tile }));
            all.mended.push(is_open);
        }
        all
    }
}

pub(super) fn is_flat(points: &[Vec3], is_open: bool) -> bool {
    let [length, _, thickness] = hull::spans(points);
    thickness <= (0.5 * MIN_SIZE).max(length * if is_open { LEAST_OPEN_ASPECT } else { LEAST_ASPECT })
}

/// A shell, and the vertices from and to which it runs along an edge that it does not run back along.
type Rim = (u32, u32, u32);

/// One winding, spread over each shell of adjoining triangles.
struct Winding {
    /// By triangle id; `NONE` for a triangle that adjoins nothing, not even the open air.
    shell: Vec<u32>,
    flipped: Vec<bool>,
    shells: usize,
    /// Sorted.
    rims: Vec<Rim>,
}

impl Winding {
    fn new(mesh: &Elements, uses: &[Use]) -> Self {
        let mut links = Vec::new();
        for edge in weld::by_edge(uses) {
            // Where more than two triangles meet, either pairing could be right, so nothing is passed on.
            if let [a, b] = edge {
                let opposed = a.forward == b.forward;
                links.extend([(a.triangle, b.triangle, opposed), (b.triangle, a.triangle, opposed)]);
            }
        }
        links.sort_unstable();
        let (mut shell, mut flipped) = (vec![NONE; mesh.items.len()], vec![false; mesh.items.len()]);
        let (mut shells, mut waiting) = (0, Vec::new());
        for seed in uses.iter().map(|one| one.triangle) {
            if shell[seed as usize] != NONE {
                continue;
            }
            shell[seed as usize] = shells;
            waiting.push(seed);
            while let Some(id) = waiting.pop() {
                let own = links[links.partition_point(|link| link.0 < id)..].iter().take_while(|link| link.0 == id);
                for &(_, other, opposed) in own {
                    if shell[other as usize] == NONE {
                        (shell[other as usize], flipped[other as usize]) = (shells, flipped[id as usize] != opposed);
                        waiting.push(other);
                    }
                }
            }
            shells += 1;
        }
        let (mut turns, mut rims) = (vec![0_i32; shells as usize], Vec::new());
        for edge in weld::by_edge(uses) {
            for one in edge {
                let is_forward = one.forward != flipped[one.triangle as usize];
                turns[shell[one.triangle as usize] as usize] += if is_forward { 1 } else { -1 };
            }
            for (own, [low, high]) in edge.iter().map(|one| (shell[one.triangle as usize], one.ends)) {
                let left = std::mem::take(&mut turns[own as usize]);
                rims.extend((0..left.abs()).map(|_| if left > 0 { (own, low, high) } else { (own, high, low) }));
            }
        }
        rims.sort_unstable();
        Self { shell, flipped, shells: shells as usize, rims }
    }
}

/// Closes each loop of one shell's `rims` with a fan about its middle. As many rims reach a vertex as leave it, so a
/// walk along them ends where it began.
fn add_lids(rims: &[Rim], vertices: &[Vec3], tiles: &mut Vec<Tile>) {
    // For the first rim from each vertex, how many from there have been walked.
    let mut walked = vec![0; rims.len()];
    for start in rims.iter().map(|rim| rim.1) {
        let (mut at, mut outline) = (start, Vec::new());
        while outline.is_empty() || at != start {
            let first = rims.partition_point(|rim| rim.1 < at);
            let next = walked.get(first).and_then(|&done| rims.get(first + done));
            let Some(&(_, _, to)) = next.filter(|rim| rim.1 == at) else { break };
            walked[first] += 1;
            outline.push([vertices[at as usize], vertices[to as usize]]);
            at = to;
        }
        let length = |[from, to]: &[Vec3; 2]| from.distance(*to);
        let middle = outline.iter().map(|ends| ends[0].midpoint(ends[1]) * length(ends)).sum::<Vec3>()
            / outline.iter().map(length).sum::<f64>();
        let like = tiles[0];
        tiles.extend(outline.iter().map(|&[from, to]| Tile { corners: [to, from, middle], ..like }));
    }
}
