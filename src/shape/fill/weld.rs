//! Finds which of a mesh's triangles adjoin, across small gaps and T-junctions.

use crate::math::{Aabb, Vec3};
use crate::shape::mesh::Elements;
use crate::shape::{Bvh, box_entry, surface};

/// The tolerance of a weld is kept under this share of the thinnest side of the mesh's box.
const WELD_IF_THIN: f64 = 1e-2;
/// Most boxes tested in the search for T-junctions. A closed surface needs a few dozen for each loose edge, so one that
/// runs out is taken to be open.
const MAX_TESTS: usize = 1 << 24;

/// The use of an edge, or of a stretch of it between T-junctions, by a triangle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Use {
    /// Vertices, the lower first.
    pub ends: [u32; 2],
    /// The triangle's id.
    pub triangle: u32,
    /// Whether the triangle runs from the first end to the second.
    pub forward: bool,
}

impl Use {
    fn new(from: u32, to: u32, triangle: u32) -> Self {
        Self { ends: [from.min(to), from.max(to)], triangle, forward: from < to }
    }
}

/// Every use of an edge, sorted, going by the caller's own indices.
pub(super) fn as_indexed(triangles: &[[u32; 3]]) -> Vec<Use> {
    uses((0..).zip(triangles.iter().copied()))
}

/// Every use of an edge, sorted, going by place. Triangles that welding flattens or repeats have none, nor have those
/// thinner than its tolerance unless `with_slivers`. That tolerance is a `share` of the mesh's extent.
pub(super) fn by_place(mesh: &Elements, with_slivers: bool, share: f64) -> Vec<Use> {
    let size = mesh.bvh.bounds().size();
    let tolerance = (share * size.max_element()).min(WELD_IF_THIN * size.min_element());
    let is_wide = |id: u32| {
        let [a, b, c] = mesh.corners(id);
        (b - a).cross(c - a).length() > tolerance * a.distance(b).max(b.distance(c)).max(c.distance(a))
    };
    let ids: Vec<_> = mesh.bvh.items().iter().copied().filter(|&id| with_slivers || is_wide(id)).collect();
    let mut welded: Vec<_> = (0..mesh.vertices.len() as u32).collect();
    let own = welded_uses(mesh, &ids, &welded);
    // Only the ends of loose edges are welded, so that fine detail elsewhere does not collapse.
    let (mut placed, ends) = (vec![false; welded.len()], loose_ends(mesh, &own));
    if ends.items().is_empty() {
        return own;
    }
    for &vertex in ends.items() {
        if !std::mem::replace(&mut placed[vertex as usize], true) {
            let region = Aabb::around(mesh.vertices[vertex as usize], Vec3::splat(tolerance));
            ends.overlapping(&region, |other| {
                if !placed[other as usize] && region.overlaps(&at(mesh.vertices[other as usize])) {
                    (placed[other as usize], welded[other as usize]) = (true, vertex);
                }
            });
        }
    }
    split_at_junctions(mesh, &welded_uses(mesh, &ids, &welded), tolerance)
}

fn at(point: Vec3) -> Aabb {
    Aabb { min: point, max: point }
}

fn welded_uses(mesh: &Elements, ids: &[u32], welded: &[u32]) -> Vec<Use> {
    let corners = |&id: &u32| mesh.items[id as usize].corners.map(|corner| welded[corner as usize]);
    let mut kept = vec![true; ids.len()];
    surface::repeats(ids.iter().map(corners)).into_iter().for_each(|[_, repeat]| kept[repeat] = false);
    uses(ids.iter().zip(kept).filter(|&(_, kept)| kept).map(|(id, _)| (*id, corners(id))))
}

fn uses(triangles: impl Iterator<Item = (u32, [u32; 3])>) -> Vec<Use> {
    let proper = triangles.filter(|&(_, [a, b, c])| a != b && b != c && c != a);
    let mut uses: Vec<_> =
        proper.flat_map(|(id, [a, b, c])| [(a, b), (b, c), (c, a)].map(|(from, to)| Use::new(from, to, id))).collect();
    uses.sort_unstable();
    uses
}

/// Sorted uses, gathered by edge.
pub(super) fn by_edge(uses: &[Use]) -> impl Iterator<Item = &[Use]> {
    uses.chunk_by(|a, b| a.ends == b.ends)
}

/// On a closed surface every edge has an even number of triangles.
fn is_loose(edge: &&[Use]) -> bool {
    edge.len() % 2 == 1
}

fn loose_ends(mesh: &Elements, uses: &[Use]) -> Bvh {
    let mut ends: Vec<_> = by_edge(uses).filter(is_loose).flat_map(|edge| edge[0].ends).collect();
    ends.sort_unstable();
    ends.dedup();
    Bvh::new(ends.into_iter().map(|vertex| (vertex, at(mesh.vertices[vertex as usize]))))
}

/// Splits each loose edge at the loose ends that lie along it.
fn split_at_junctions(mesh: &Elements, uses: &[Use], tolerance: f64) -> Vec<Use> {
    let ends = loose_ends(mesh, uses);
    let mut tests = 0..MAX_TESTS;
    let (mut split, mut stops) = (Vec::new(), Vec::new());
    for edge in by_edge(uses) {
        let [first, last] = edge[0].ends;
        stops.clear();
        if is_loose(&edge) {
            let from = mesh.vertices[first as usize];
            let along = mesh.vertices[last as usize] - from;
            let entry = box_entry(at(from).padded(tolerance), along);
            let test = |bounds: &Aabb| tests.next().is_some() && entry(bounds) <= 1.0;
            ends.filter(test, |vertex| {
                let offset = mesh.vertices[vertex as usize] - from;
                let share = offset.dot(along) / along.length_squared();
                if vertex != last && share > 0.0 && share < 1.0 && offset.distance(along * share) <= tolerance {
                    stops.push((share, vertex));
                }
            });
            stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let mut from = first;
        for to in stops.iter().map(|stop| stop.1).chain([last]) {
            split.extend(edge.iter().map(|one| {
                if one.forward { Use::new(from, to, one.triangle) } else { Use::new(to, from, one.triangle) }
            }));
            from = to;
        }
    }
    split.sort_unstable();
    split
}
