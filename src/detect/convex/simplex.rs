//! The point of a segment, triangle or tetrahedron that is nearest the origin.

use super::solid::Solid;
use crate::math::Vec3;

/// A point of the difference B − A of two cores, with the point of A that gave it.
#[derive(Clone, Copy, Default)]
pub(in crate::detect) struct Vertex {
    pub at: Vec3,
    pub on_a: Vec3,
}

impl Vertex {
    /// The lowest point of the difference along `normal`. Its height is the cores' gap on that axis.
    #[inline(always)]
    pub fn lowest(a: &Solid, b: &Solid, normal: Vec3) -> Self {
        let on_a = a.support(normal);
        Self { at: b.support(-normal) - on_a, on_a }
    }
}

/// The nearest point of some of a list of vertices.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Foot {
    pub nearest: Vertex,
    /// A bit for each of the fewest vertices whose hull holds it.
    kept: u32,
}

impl Foot {
    #[inline(always)]
    fn on_point(all: &[Vertex], p: usize) -> Self {
        Self { nearest: all[p], kept: 1 << p }
    }

    #[inline(always)]
    pub fn on_segment(all: &[Vertex], [first, second]: [usize; 2]) -> Self {
        let (p, q) = (&all[first], &all[second]);
        let edge = q.at - p.at;
        let (along, length_squared) = (-p.at.dot(edge), edge.length_squared());
        if along <= 0.0 {
            return Self::on_point(all, first);
        }
        if along >= length_squared {
            return Self::on_point(all, second);
        }
        let scale = length_squared.recip();
        let at = p.at + edge * (along * scale);
        // A second projection keeps the direction square to the edge even when the point is nearly the origin.
        let nearest =
            Vertex { at: at - edge * (at.dot(edge) * scale), on_a: p.on_a + (q.on_a - p.on_a) * (along * scale) };
        Self { nearest, kept: 1 << first | 1 << second }
    }

    #[inline(always)]
    pub fn on_triangle(all: &[Vertex], [i, j, k]: [usize; 3]) -> Self {
        let (p, q, r) = (&all[i], &all[j], &all[k]);
        let normal = (q.at - p.at).cross(r.at - p.at);
        let weight = |from: &Vertex, to: &Vertex| from.at.cross(to.at - from.at).dot(normal);
        let weights = [weight(q, r), weight(r, p), weight(p, q)];
        if (weights[0] > 0.0) & (weights[1] > 0.0) & (weights[2] > 0.0) {
            let at = normal * (normal.dot(p.at) / normal.length_squared());
            let on_a = p.on_a * weights[0] + q.on_a * weights[1] + r.on_a * weights[2];
            let on_a = on_a * (weights[0] + weights[1] + weights[2]).recip();
            return Self { nearest: Vertex { at, on_a }, kept: 1 << i | 1 << j | 1 << k };
        }
        let mut best = Self::on_point(all, k);
        for (side, weight) in [[j, k], [k, i], [i, j]].into_iter().zip(weights) {
            if weight <= 0.0 {
                best = best.nearer(Self::on_segment(all, side));
            }
        }
        best
    }

    /// The last vertex is the newest, so the face without it cannot be the answer.
    #[inline(always)]
    fn on_tetrahedron(all: &[Vertex; 4]) -> Self {
        let (mut best, top) = (None::<Self>, all[3].at);
        for [first, second, opposite] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
            let normal = (all[first].at - top).cross(all[second].at - top);
            if normal.dot(top) * normal.dot(all[opposite].at - top) >= 0.0 {
                let found = Self::on_triangle(all, [first, second, 3]);
                best = Some(best.map_or(found, |best| best.nearer(found)));
            }
        }
        best.unwrap_or(Self { nearest: Vertex::default(), kept: 0b1111 })
    }

    #[inline(always)]
    pub fn nearer(self, other: Self) -> Self {
        if other.nearest.at.length_squared() < self.nearest.at.length_squared() { other } else { self }
    }
}

/// The fewest vertices whose hull holds the nearest point, and that point.
#[derive(Default)]
pub(in crate::detect) struct Simplex {
    vertices: [Vertex; 4],
    count: usize,
    pub nearest: Vertex,
}

impl Simplex {
    #[inline(always)]
    pub fn restart(&mut self, first: Vertex) {
        (self.vertices[0], self.count, self.nearest) = (first, 1, first);
    }

    /// Adds a vertex, and drops those that are then not needed. There must be at most three so far.
    #[inline(always)]
    pub fn add(&mut self, vertex: Vertex) {
        let (all, newest) = (&mut self.vertices, self.count.min(3));
        all[newest] = vertex;
        let Foot { nearest, kept } = match newest {
            1 => Foot::on_segment(all, [0, 1]),
            2 => Foot::on_triangle(all, [0, 1, 2]),
            _ => Foot::on_tetrahedron(all),
        };
        // Each moves down over those that are dropped.
        let mut count = (kept & 1) as usize;
        for at in 1..4 {
            all[count] = all[at];
            count += (kept >> at & 1) as usize;
        }
        (self.count, self.nearest) = (count, nearest);
    }

    #[inline]
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices[..self.count]
    }
}
