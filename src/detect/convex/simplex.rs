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
    #[inline]
    pub fn lowest(a: &Solid, b: &Solid, normal: Vec3) -> Self {
        let on_a = a.support(normal);
        Self { at: b.support(-normal) - on_a, on_a }
    }
}

/// The fewest vertices whose hull holds the nearest point, and that point.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Simplex {
    vertices: [Vertex; 4],
    count: usize,
    pub nearest: Vertex,
}

impl Simplex {
    pub fn point(p: Vertex) -> Self {
        Self { vertices: [p; 4], count: 1, nearest: p }
    }

    pub fn segment(p: Vertex, q: Vertex) -> Self {
        let edge = q.at - p.at;
        let (along, length_squared) = (-p.at.dot(edge), edge.length_squared());
        if along <= 0.0 {
            return Self::point(p);
        }
        if along >= length_squared {
            return Self::point(q);
        }
        let share = along / length_squared;
        let at = p.at + edge * share;
        // A second projection keeps the direction square to the edge even when the point is nearly the origin.
        let at = at - edge * (at.dot(edge) / length_squared);
        Self { vertices: [p, q, q, q], count: 2, nearest: Vertex { at, on_a: p.on_a + (q.on_a - p.on_a) * share } }
    }

    pub fn triangle(p: Vertex, q: Vertex, r: Vertex) -> Self {
        let sides = [(q, r), (r, p), (p, q)];
        let normal = (q.at - p.at).cross(r.at - p.at);
        let weights = sides.map(|(from, to)| from.at.cross(to.at - from.at).dot(normal));
        let total = weights[0] + weights[1] + weights[2];
        if weights.iter().all(|&weight| weight > 0.0) {
            let at = normal * (normal.dot(p.at) / normal.length_squared());
            let on_a = (p.on_a * weights[0] + q.on_a * weights[1] + r.on_a * weights[2]) / total;
            return Self { vertices: [p, q, r, r], count: 3, nearest: Vertex { at, on_a } };
        }
        let facing = sides.into_iter().zip(weights).filter(|&(_, weight)| weight <= 0.0);
        facing.map(|((from, to), _)| Self::segment(from, to)).fold(Self::point(r), Self::nearer)
    }

    /// `s` is the newest vertex, so the face without it cannot be the answer.
    fn tetrahedron(p: Vertex, q: Vertex, r: Vertex, s: Vertex) -> Self {
        let facing = [(p, q, r), (q, r, p), (r, p, q)].into_iter().filter(|(first, second, opposite)| {
            let normal = (first.at - s.at).cross(second.at - s.at);
            normal.dot(s.at) * normal.dot(opposite.at - s.at) >= 0.0
        });
        let faces = facing.map(|(first, second, _)| Self::triangle(first, second, s));
        faces.reduce(Self::nearer).unwrap_or(Self { vertices: [p, q, r, s], count: 4, nearest: Vertex::default() })
    }

    /// The simplex nearest the origin once `vertex` is added. There must be at most three so far.
    pub fn with(&self, vertex: Vertex) -> Self {
        let [p, q, r, _] = self.vertices;
        match self.count {
            1 => Self::segment(p, vertex),
            2 => Self::triangle(p, q, vertex),
            _ => Self::tetrahedron(p, q, r, vertex),
        }
    }

    pub fn nearer(self, other: Self) -> Self {
        if other.nearest.at.length_squared() < self.nearest.at.length_squared() { other } else { self }
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices[..self.count]
    }
}
