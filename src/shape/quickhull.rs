//! The triangles of a convex hull, by Quickhull (Barber, Dobkin and Huhdanpaa, 1996).
//!
//! The points are rounded to a fine grid, on which 128-bit integers decide exactly what lies above what. So coplanar,
//! collinear and repeated points need no tolerance, and the surface is always closed and convex.

use crate::math::{Aabb, Vec3};
use std::collections::VecDeque;

/// Grid steps across the points. A volume is at most 6 times its cube, which fits an `i128`.
const GRID: f64 = (1u64 << 40) as f64;
const NONE: u32 = u32::MAX;

type Point = [i64; 3];

/// A triangle of a hull.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    /// Indices of points, anticlockwise from outside.
    pub corners: [u32; 3],
    /// The tile across the edge from each corner to the next.
    pub across: [u32; 3],
    /// Outward, with a length in proportion to the area.
    pub area: Vec3,
}

struct Face {
    corners: [u32; 3],
    across: [u32; 3],
    normal: [i128; 3],
    /// The first of the points above it, which are chained through `Builder::next`.
    outside: u32,
    gone: bool,
}

struct Builder {
    points: Vec<Point>,
    next: Vec<u32>,
    faces: Vec<Face>,
    /// Places in `faces` that can be used again.
    free: Vec<u32>,
    /// Oldest first, which refines the hull evenly and so keeps each change small.
    pending: VecDeque<u32>,
    /// For each point on the horizon, the new face whose horizon edge starts there.
    starting_at: Vec<u32>,
}

/// The hull of finite points, or `None` if they lie in one plane.
pub(super) fn tiles(points: &[Vec3]) -> Option<Vec<Tile>> {
    let bounds = Aabb::of_points(points.iter().copied());
    let scale = GRID / bounds.size().max_element();
    if points.len() < 4 || !scale.is_finite() {
        return None;
    }
    let mut builder = Builder {
        points: points.iter().map(|&p| ((p - bounds.min) * scale + 0.5).to_array().map(|x| x as i64)).collect(),
        next: vec![NONE; points.len()],
        faces: Vec::new(),
        free: Vec::new(),
        pending: VecDeque::new(),
        starting_at: vec![NONE; points.len()],
    };
    builder.start()?;
    let (mut visible, mut made) = (Vec::new(), Vec::new());
    while let Some(face) = builder.pending.pop_front() {
        builder.raise(face, &mut visible, &mut made);
    }
    Some(builder.finish())
}

fn normal(a: Point, b: Point, c: Point) -> [i128; 3] {
    let [u, v] = [b, c].map(|p| [0, 1, 2].map(|k| i128::from(p[k] - a[k])));
    [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]
}

fn height(normal: &[i128; 3], base: Point, point: Point) -> i128 {
    (0..3).map(|k| normal[k] * i128::from(point[k] - base[k])).sum()
}

impl Builder {
    /// Makes a large first tetrahedron.
    fn start(&mut self) -> Option<()> {
        let (all, at) = (0..self.points.len() as u32, |index: u32| self.points[index as usize]);
        let a = all.clone().min_by_key(|&p| at(p))?;
        let b = all.clone().max_by_key(|&p| (0..3).map(|k| (at(p)[k] - at(a)[k]).abs()).sum::<i64>())?;
        let c = all.clone().max_by_key(|&p| normal(at(a), at(b), at(p)).iter().map(|x| x.abs()).sum::<i128>())?;
        let base = normal(at(a), at(b), at(c));
        let d = all.clone().max_by_key(|&p| height(&base, at(a), at(p)).abs())?;
        let (b, c) = match height(&base, at(a), at(d)) {
            0 => return None,
            1.. => (c, b),
            _ => (b, c),
        };
        self.add([a, b, c], [1, 2, 3]);
        self.add([b, a, d], [0, 3, 2]);
        self.add([c, b, d], [0, 1, 3]);
        self.add([a, c, d], [0, 2, 1]);
        all.for_each(|point| self.assign(point, &[0, 1, 2, 3]));
        Some(())
    }

    fn add(&mut self, corners: [u32; 3], across: [u32; 3]) -> u32 {
        let [a, b, c] = corners.map(|corner| self.points[corner as usize]);
        let face = Face { corners, across, normal: normal(a, b, c), outside: NONE, gone: false };
        if let Some(index) = self.free.pop() {
            self.faces[index as usize] = face;
            return index;
        }
        self.faces.push(face);
        self.faces.len() as u32 - 1
    }

    fn height(&self, face: u32, point: u32) -> i128 {
        let face = &self.faces[face as usize];
        height(&face.normal, self.points[face.corners[0] as usize], self.points[point as usize])
    }

    /// Chains a point to the first of `faces` that it is above. Above none, it is inside the hull.
    fn assign(&mut self, point: u32, faces: &[u32]) {
        if let Some(&face) = faces.iter().find(|&&face| self.height(face, point) > 0) {
            let before = std::mem::replace(&mut self.faces[face as usize].outside, point);
            self.next[point as usize] = before;
            if before == NONE {
                self.pending.push_back(face);
            }
        }
    }

    /// Adds the point that is farthest above `face`: the faces that see it give way to a cone on their horizon.
    fn raise(&mut self, face: u32, visible: &mut Vec<u32>, made: &mut Vec<u32>) {
        let link = |point: u32| (point != NONE).then_some(point);
        let above = std::iter::successors(link(self.faces[face as usize].outside), |&p| link(self.next[p as usize]));
        // Of points at one height, the last in the order of coordinates is a true corner.
        let Some(apex) = above.max_by_key(|&p| (self.height(face, p), self.points[p as usize])) else { return };
        visible.clear();
        made.clear();
        visible.push(face);
        self.faces[face as usize].gone = true;
        let mut done = 0;
        while let Some(&old) = visible.get(done) {
            done += 1;
            let Face { corners, across, .. } = self.faces[old as usize];
            for (k, other) in across.into_iter().enumerate() {
                if self.faces[other as usize].gone {
                } else if self.height(other, apex) > 0 {
                    self.faces[other as usize].gone = true;
                    visible.push(other);
                } else {
                    let (from, to) = (corners[k], corners[(k + 1) % 3]);
                    let new = self.add([from, to, apex], [other, NONE, NONE]);
                    let other = &mut self.faces[other as usize];
                    (0..3).filter(|&k| other.corners[k] == to).for_each(|k| other.across[k] = new);
                    self.starting_at[from as usize] = new;
                    made.push(new);
                }
            }
        }
        for &new in made.iter() {
            let following = self.starting_at[self.faces[new as usize].corners[1] as usize];
            self.faces[new as usize].across[1] = following;
            self.faces[following as usize].across[2] = new;
        }
        for &old in visible.iter() {
            let mut point = std::mem::replace(&mut self.faces[old as usize].outside, NONE);
            while point != NONE {
                let following = self.next[point as usize];
                self.assign(point, made);
                point = following;
            }
        }
        self.free.extend(visible.iter());
    }

    fn finish(self) -> Vec<Tile> {
        let mut renumbered = vec![NONE; self.faces.len()];
        let kept = self.faces.iter().enumerate().filter(|(_, face)| !face.gone);
        (0..).zip(kept.clone()).for_each(|(new, (old, _))| renumbered[old] = new);
        let tile = |(_, face): (usize, &Face)| Tile {
            corners: face.corners,
            across: face.across.map(|other| renumbered[other as usize]),
            area: Vec3::from_array(face.normal.map(|x| x as f64)),
        };
        kept.map(tile).collect()
    }
}
