//! The seams between separate fixed bodies that lie flush.

use super::contact::{SAME_DIRECTION, facing};
use super::manifold::{Manifold, ManifoldPoint, manifolds};
use crate::detect::convex::parts::{Part, Placed, with_part};
use crate::detect::convex::solid::Solid;

/// Faces whose normals' squared distance is under this lie on each other as a body rocks: 2°.
const ROCKING: f64 = 1e-3;

/// A point may lie past its piece's border by this many flush steps, which is twice what clipping lets it,
const OVERHANG: f64 = 10.0;
/// and by this share of its gap, since a face may win with a normal that leans a little.
const LEANING: f64 = 0.1;

/// A moving body's manifold with a fixed one.
#[derive(Clone, Copy, Debug)]
pub struct Against<'a> {
    pub manifold: &'a Manifold,
    pub fixed: Placed<'a>,
    /// 0 if the fixed body is the manifold's a, and 1 if it is b.
    pub side: usize,
}

impl Against<'_> {
    fn with_solid<T>(&self, visit: impl FnOnce(&Solid) -> T) -> T {
        with_part(self.fixed.shape, self.manifold.pieces[self.side], |part| visit(&Solid::new(part, &self.fixed.pose)))
    }

    /// If this contact is on a face whose plane covers the other's fixed piece, how far under it the other's points go.
    fn covers(&self, other: &Self, tolerance: f64) -> Option<f64> {
        if !self.manifold.flat.contains(&true) {
            return None;
        }
        let outward = facing(self.side, self.manifold.normal);
        let (normal, level) = self.with_solid(|solid| {
            let face = solid.face(outward).filter(|face| face.normal.distance_squared(outward) <= ROCKING)?;
            Some((face.normal, solid.height(face.normal)))
        })?;
        let is_under = other.with_solid(|solid| solid.plane.is_none() && solid.height(normal) <= level + tolerance);
        // A mesh's manifold bears the name of one piece, but may hold the points of others, which stand clear.
        let away = facing(other.side, other.manifold.normal);
        let is_clear = |p: &ManifoldPoint| {
            (p.point - away * (0.5 * p.gap)).dot(normal) - level > OVERHANG * tolerance + p.gap.abs() * LEANING
        };
        let is_under =
            is_under && (Part::whole(other.fixed.shape).is_some() || !other.manifold.points().iter().any(is_clear));
        let depths = other.manifold.points().iter().map(|p| level - p.point.dot(normal));
        is_under.then(|| depths.fold(f64::NEG_INFINITY, f64::max))
    }
}

/// Drops those of a pair's `found` manifolds that a fixed `neighbour` hides. `fixed` says which of the pair is fixed
/// too, `margin` is that within which they were found, and `others` is working space.
pub fn drop_hidden(
    (pair, fixed): (&[Placed; 2], usize),
    neighbour: Placed,
    [margin, tolerance]: [f64; 2],
    found: &mut Vec<Manifold>,
    others: &mut Vec<Manifold>,
) {
    others.clear();
    manifolds(&neighbour, &Placed::new(pair[1 - fixed].shape, pair[1 - fixed].pose), margin, others);
    found.retain(|manifold| {
        let edge = Against { manifold, fixed: pair[fixed], side: fixed };
        !others.iter().any(|manifold| is_hidden(&edge, &Against { manifold, fixed: neighbour, side: 0 }, tolerance))
    });
}

/// Whether the contact `edge` should be dropped, because its fixed piece lies wholly under the face that the same body
/// touches in `by`. A step of up to `tolerance` counts as flush.
///
/// A contact that shares the face's normal bears load, and is kept. Of two contacts at most one hides the other.
pub fn is_hidden(edge: &Against, by: &Against, tolerance: f64) -> bool {
    let apart = facing(edge.side, edge.manifold.normal).distance_squared(facing(by.side, by.manifold.normal));
    let is_alike = apart <= if edge.manifold.flat.contains(&true) { ROCKING } else { SAME_DIRECTION };
    if is_alike || edge.manifold.pieces[1 - edge.side] != by.manifold.pieces[1 - by.side] {
        return false;
    }
    // Flush cubes each lie behind a face of the other. The false contact is the one along the seam itself.
    by.covers(edge, tolerance).is_some_and(|depth| edge.covers(by, tolerance).is_none_or(|other| depth < other))
}
