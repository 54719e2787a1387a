//! Convex hulls whose coplanar triangles are merged into polygons.

use super::Polytope;
use super::quickhull::{self, Tile};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_HULL_POINTS, MAX_SIZE, MIN_SIZE};
use crate::math::{Aabb, Vec3};

/// Corners within this share of the hull's extent of a face belong to it: a few roundings of single precision, in
/// which most models are made.
const COPLANAR: f64 = 4e-7;
/// The same tolerance is kept under this share of the thickness, so that a thin plate keeps its rim.
const COPLANAR_IF_THIN: f64 = 1e-3;
/// Under this share of its extent, a hull's thickness is lost in rounding.
const LEAST_ASPECT: f64 = 1e-10;
/// How often faults of merging are mended locally before every triangle is left as its own face.
const MENDINGS: usize = 16;
const NONE: u32 = u32::MAX;

/// Checks a caller's points and builds their hull.
pub(super) fn checked(points: &[Vec3]) -> Result<Polytope> {
    if error::count("the number of points", points.len(), MAX_HULL_POINTS)? < 4 {
        return Err(Error::invalid(format!("a hull needs at least 4 points, but has {}", points.len())));
    }
    super::build::check_points("points", points.iter().copied(), MAX_SIZE)?;
    let [length, width, thickness] = spans(points);
    let least = MIN_SIZE.max(LEAST_ASPECT * length);
    let flat = |how: &str| Error::invalid(format!("a hull needs volume, but its points {how} (within {least:e} m)"));
    if length == 0.0 {
        Err(flat("are all the same"))
    } else if length < least {
        Err(Error::limit(format!("the hull's points span {length:e} m, under the limit of {MIN_SIZE:e}")))
    } else if width < least {
        Err(flat("are collinear"))
    } else {
        (thickness >= least).then(|| build(points)).flatten().ok_or_else(|| flat("are coplanar"))
    }
}

/// The hull of finite points, or `None` if it has no volume.
pub(super) fn build(points: &[Vec3]) -> Option<Polytope> {
    let [length, _, thickness] = spans(points);
    if thickness <= LEAST_ASPECT * length {
        return None;
    }
    let tiles = quickhull::tiles(points)?;
    let extent = Aabb::of_points(points.iter().copied()).size().max_element();
    let merger = Merger { points, tiles: &tiles, tolerance: (COPLANAR * extent).min(COPLANAR_IF_THIN * thickness) };
    let mut faces = merger.faces();

    let (mut vertices, mut renumbered) = (Vec::new(), vec![NONE; points.len()]);
    for corner in faces.iter_mut().flat_map(|face| &mut face.1) {
        let new = &mut renumbered[*corner as usize];
        if *new == NONE {
            *new = vertices.len() as u32;
            vertices.push(points[*corner as usize]);
        }
        *corner = *new;
    }
    // A merged face is not quite flat, so a climb along its rim could stall. The exact hull's edges have no such traps.
    let ways = if tiles.iter().flat_map(|tile| tile.corners).all(|corner| renumbered[corner as usize] != NONE) {
        tiles.iter().map(|tile| tile.corners.map(|corner| renumbered[corner as usize])).collect::<Vec<_>>()
    } else {
        quickhull::tiles(&vertices)?.iter().map(|tile| tile.corners).collect()
    };
    Some(Polytope::new(vertices, &faces, &ways))
}

/// Within small factors: how far the points reach from each other, from a line, and from a plane.
pub(super) fn spans(points: &[Vec3]) -> [f64; 3] {
    let farthest = |from: Vec3, axes: &[Vec3]| {
        let off = |&point: &Vec3| axes.iter().fold(point - from, |rest, axis| rest.reject_from_normalized(*axis));
        points.iter().map(off).fold(Vec3::ZERO, |a, b| if b.length_squared() > a.length_squared() { b } else { a })
    };
    let Some(&first) = points.first() else { return [0.0; 3] };
    let end = first + farthest(first, &[]);
    let along = farthest(end, &[]);
    let across = farthest(end, &[along.normalize_or_zero()]);
    let up = farthest(end, &[along.normalize_or_zero(), across.normalize_or_zero()]);
    [along, across, up].map(Vec3::length)
}

struct Merger<'a> {
    points: &'a [Vec3],
    tiles: &'a [Tile],
    tolerance: f64,
}

impl Merger<'_> {
    /// Each face's normal and corners.
    fn faces(&self) -> Vec<(Vec3, Vec<u32>)> {
        // A group of tiles is named by its first tile.
        let mut group = self.groups();
        for _ in 0..MENDINGS {
            let (faces, faulty) = self.outlines(&group);
            if !faulty.contains(&true) {
                return faces;
            }
            let mut dissolved = faulty.clone();
            for (tile, Tile { across, .. }) in self.tiles.iter().enumerate() {
                // A lone triangle is only ever spoilt by its neighbours.
                if faulty[tile] && across.iter().all(|&other| group[other as usize] != group[tile]) {
                    across.iter().for_each(|&other| dissolved[group[other as usize] as usize] = true);
                }
            }
            (0..)
                .zip(&mut group)
                .filter(|(_, group)| dissolved[**group as usize])
                .for_each(|(tile, group)| *group = tile);
        }
        self.tiles.iter().map(|tile| (tile.area.normalize(), tile.corners.to_vec())).collect()
    }

    /// Grows groups from the largest tiles, whose planes are the surest, keeping each a disc without holes.
    fn groups(&self) -> Vec<u32> {
        let mut order: Vec<_> = self.tiles.iter().map(|tile| tile.area.length_squared()).zip(0..).collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut group, mut reached_by) = (vec![NONE; self.tiles.len()], vec![NONE; self.points.len()]);
        let mut waiting = Vec::new();
        for (_, seed) in order {
            let first = &self.tiles[seed as usize];
            let (normal, base) = (first.area.normalize(), self.points[first.corners[0] as usize]);
            waiting.push(seed);
            while let Some(index) = waiting.pop() {
                let tile = &self.tiles[index as usize];
                let level = |&corner: &u32| normal.dot(self.points[corner as usize] - base).abs() <= self.tolerance;
                let edges = tile.across.iter().filter(|&&other| group[other as usize] == seed).count();
                let corners = tile.corners.iter().filter(|&&corner| reached_by[corner as usize] == seed).count();
                let fits = || matches!((edges, corners), (1, 2) | (2, 3)) && tile.corners.iter().all(level);
                if group[index as usize] == NONE && (index == seed || fits()) {
                    group[index as usize] = seed;
                    tile.corners.iter().for_each(|&corner| reached_by[corner as usize] = seed);
                    waiting.extend(tile.across);
                }
            }
        }
        group
    }

    /// The groups as faces, and by group whether it makes no proper face.
    fn outlines(&self, group: &[u32]) -> (Vec<(Vec3, Vec<u32>)>, Vec<bool>) {
        let (mut area, mut rim) = (vec![Vec3::ZERO; group.len()], Vec::new());
        let mut degree = vec![0u32; self.points.len()];
        for (tile, &own) in self.tiles.iter().zip(group) {
            area[own as usize] += tile.area;
            for k in (0..3).filter(|&k| group[tile.across[k] as usize] != own) {
                rim.push((own, tile.corners[k], tile.corners[(k + 1) % 3]));
                degree[tile.corners[k] as usize] += 1;
            }
        }
        rim.sort_unstable();
        let (mut faces, mut faulty, mut edges) = (Vec::new(), vec![false; group.len()], Vec::new());
        let mut next = vec![NONE; self.points.len()];
        for rim in rim.chunk_by(|a, b| a.0 == b.0) {
            let (own, start, _) = rim[0];
            rim.iter().for_each(|&(_, from, to)| next[from as usize] = to);
            let mut all: Vec<_> =
                std::iter::successors(Some(start), |&v| Some(next[v as usize])).take(rim.len()).collect();
            // A corner of just two faces lies along their shared edge, and goes.
            let stays = |corner: &u32| degree[*corner as usize] > 2;
            let first = all.iter().position(stays).unwrap_or(0);
            all.rotate_left(first);
            let (corners, normal) =
                (all.iter().copied().filter(stays).collect::<Vec<_>>(), area[own as usize].normalize());
            faulty[own as usize] = corners.len() < 3 || (all.len() > 3 && !self.is_convex(&corners, &all, normal));
            edges.extend((0..corners.len()).map(|k| (corners[k], corners[(k + 1) % corners.len()], own)));
            faces.push((normal, corners));
        }
        edges.sort_unstable();
        for twins in edges.windows(2).filter(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1)) {
            twins.iter().for_each(|edge| faulty[edge.2 as usize] = true);
        }
        (faces, faulty)
    }

    /// Whether `corners` turn left throughout, and the points of `all` that lie between them can be spared.
    fn is_convex(&self, corners: &[u32], all: &[u32], normal: Vec3) -> bool {
        /// Points within the tolerance of two planes that meet at a slant can lie this much farther from their edge.
        const SLANT: f64 = 8.0;
        let at = |k: usize| self.points[corners[k % corners.len()] as usize];
        let mut between = all.iter().skip(1);
        (0..corners.len()).all(|k| {
            let (from, to, following) = (at(k), at(k + 1), at(k + 2));
            let outward = (to - from).cross(normal).normalize_or_zero();
            let spared = |&corner: &u32| outward.dot(self.points[corner as usize] - from) <= SLANT * self.tolerance;
            let end = corners[(k + 1) % corners.len()];
            outward.dot(following - to) < 0.0 && between.by_ref().take_while(|&&corner| corner != end).all(spared)
        })
    }
}
