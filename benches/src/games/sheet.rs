//! Whether a point has passed through a mesh, found without any engine's help.

use super::model::{Mesh, Vec3};
use std::collections::HashMap;

/// In m.
const CELL: f64 = 2.0;
/// In m. The side of a shorter move is lost in an engine's rounding.
const SHORTEST_MOVE: f64 = 1e-3;

/// Triangles, filed by the cubes that they reach into.
pub struct Sheet(HashMap<[i32; 3], Vec<[Vec3; 3]>>);

fn cells(least: Vec3, most: Vec3) -> impl Iterator<Item = [i32; 3]> {
    let [low, high] = [least, most].map(|corner| corner.to_array().map(|x| (x / CELL).floor() as i32));
    let span = move |axis: usize| low[axis]..=high[axis];
    span(0).flat_map(move |x| span(1).flat_map(move |y| span(2).map(move |z| [x, y, z])))
}

impl Sheet {
    pub fn new(mesh: &Mesh) -> Self {
        let mut filed = HashMap::<_, Vec<_>>::new();
        for [a, b, c] in mesh.corners() {
            cells(a.min(b).min(c), a.max(b).max(c)).for_each(|cell| filed.entry(cell).or_default().push([a, b, c]));
        }
        Self(filed)
    }

    /// Whether the segment from `p` to `q` passes through a triangle, from either side.
    pub fn is_crossed(&self, p: Vec3, q: Vec3) -> bool {
        let side = |a: Vec3, b: Vec3, c: Vec3, d: Vec3| (b - a).cross(c - a).dot(d - a) > 0.0;
        let crosses = |&[a, b, c]: &[Vec3; 3]| {
            let turn = side(p, q, a, b);
            side(a, b, c, p) != side(a, b, c, q) && side(p, q, b, c) == turn && side(p, q, c, a) == turn
        };
        p.distance(q) > SHORTEST_MOVE
            && cells(p.min(q), p.max(q)).filter_map(|cell| self.0.get(&cell)).flatten().any(crosses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec3;

    #[test]
    fn only_a_move_through_a_triangle_crosses_it() {
        let vertices = vec![Vec3::ZERO, 9.0 * Vec3::Z, 9.0 * Vec3::X];
        let sheet = Sheet::new(&Mesh { vertices, triangles: vec![[0, 1, 2]] });
        let crosses = |x: f64, from: f64, to: f64| sheet.is_crossed(dvec3(x, from, 3.0), dvec3(x, to, 3.0));
        assert!(crosses(5.0, 0.1, -0.1) && crosses(5.0, -0.1, 0.1));
        assert!(!crosses(5.0, 0.2, 0.1) && !crosses(7.0, 0.1, -0.1));
    }
}
