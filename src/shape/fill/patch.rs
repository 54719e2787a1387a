//! The part of a closed surface that lies in a convex region, and how far from convex it is.

use crate::math::Vec3;
use crate::shape::{Plane, quickhull};

/// What is left of a triangle after cuts: a convex polygon.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    /// The triangle's material, and its outward normal.
    pub material: u64,
    pub normal: Vec3,
    pub centre: Vec3,
    /// The area of the surface that it stands for. In a sample that is more than its own.
    pub area: f64,
    /// How many times its own area that is.
    weight: f64,
    first: usize,
    count: usize,
}

#[derive(Clone, Default)]
pub(super) struct Patch {
    pub shards: Vec<Shard>,
    /// Every shard's corners in turn.
    pub points: Vec<Vec3>,
}

impl Patch {
    pub fn add_triangle(&mut self, material: u64, [a, b, c]: [Vec3; 3]) {
        let (normal, first) = ((b - a).cross(c - a).normalize_or_zero(), self.points.len());
        self.points.extend([a, b, c]);
        self.close(Shard { material, normal, centre: a, area: 0.0, weight: 1.0, first, count: 3 }, first);
    }

    /// Makes a shard like `parent` of the points from `first` on.
    fn close(&mut self, parent: Shard, first: usize) {
        let corners = &self.points[first..];
        let area: f64 = corners.windows(2).map(|w| 0.5 * (w[0] - corners[0]).cross(w[1] - corners[0]).length()).sum();
        let (centre, count) = (corners.iter().sum::<Vec3>() / corners.len() as f64, corners.len());
        self.shards.push(Shard { centre, area: area * parent.weight, first, count, ..parent });
    }

    pub fn corners(&self, shard: &Shard) -> &[Vec3] {
        &self.points[shard.first..][..shard.count]
    }

    /// The part that bounds the solid behind `plane`. Points within `tolerance` of the plane count as on it.
    pub fn behind(&self, plane: &Plane, tolerance: f64) -> Self {
        let height =
            |point: Vec3| Some(plane.normal.dot(point) - plane.offset).filter(|h| h.abs() > tolerance).unwrap_or(0.0);
        let mut kept = Self::default();
        for shard in &self.shards {
            let corners = self.corners(shard);
            // A shard in the plane goes with the solid that it bounds.
            let caps = || shard.normal.dot(plane.normal) > 0.0 && corners.iter().all(|&corner| height(corner) == 0.0);
            if corners.iter().any(|&corner| height(corner) < 0.0) || caps() {
                let first = kept.points.len();
                for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    let (start, end) = (height(from), height(to));
                    kept.points.extend((start <= 0.0).then_some(from));
                    kept.points.extend((start * end < 0.0).then(|| from + (to - from) * (start / (start - end))));
                }
                kept.close(*shard, first);
            }
        }
        kept
    }

    /// At most about `count` shards, picked at even steps of area, that stand for the whole.
    pub fn sample(&self, count: usize) -> Self {
        if self.shards.len() <= count {
            return self.clone();
        }
        let step = self.shards.iter().map(|shard| shard.area).sum::<f64>() / count as f64;
        let (mut sample, mut passed) = (Self::default(), 0.5);
        for shard in &self.shards {
            passed += shard.area / step;
            if passed >= 1.0 {
                let first = sample.points.len();
                sample.points.extend(self.corners(shard));
                sample.close(Shard { weight: shard.weight * passed.floor() * step / shard.area, ..*shard }, first);
                passed -= passed.floor();
            }
        }
        sample
    }

    /// For each shard, how far it is along its normal to the surface of the hull with these planes.
    pub fn depths(&self, hull: &[Plane]) -> Vec<f64> {
        /// Planes met at a shallower slope are passed over. They are mostly cuts, and leaving sideways through one
        /// would hide the hollow of a thin slice.
        const LEAST_SLOPE: f64 = 0.6;
        let depth = |shard: &Shard| {
            let exits = hull
                .iter()
                .map(|plane| (plane.offset - plane.normal.dot(shard.centre), plane.normal.dot(shard.normal)));
            let steep = exits.clone().filter(|&(_, slope)| slope > LEAST_SLOPE).map(|(gap, slope)| gap / slope);
            let nearest = || exits.map(|(gap, _)| gap / LEAST_SLOPE).reduce(f64::min);
            steep.reduce(f64::min).or_else(nearest).unwrap_or(0.0)
        };
        self.shards.iter().map(depth).collect()
    }

    /// The sum of area times depth, in m³: zero if convex. Unlike the hull's volume, it falls when a ring is halved.
    pub fn hollowness(&self, depths: &[f64]) -> f64 {
        self.shards.iter().zip(depths).map(|(shard, depth)| shard.area * depth).sum()
    }
}

/// The planes of the hull of `points`; none if they are flat.
pub(super) fn hull_planes(points: &[Vec3]) -> Vec<Plane> {
    let plane = |tile: quickhull::Tile| {
        let normal = tile.area.normalize();
        Plane { normal, offset: normal.dot(points[tile.corners[0] as usize]) }
    };
    quickhull::tiles(points).into_iter().flatten().map(plane).collect()
}
