//! The way out for a part that has sunk in where two parts of a compound meet.
//!
//! Each of the two pushes it into the other, with a face that is really inside the compound. It would stay there for
//! ever, so one contact with both together takes the place of theirs.

use super::manifold::{Manifold, ManifoldPoint};
use super::outline::NEAREST;
use crate::detect::convex::closest::closest;
use crate::detect::convex::parts::{self, Part, Placed};
use crate::detect::convex::solid::Solid;
use crate::math::Vec3;
use crate::math::tolerance::{DEEPEST, SINK};
use crate::shape::Geometry;

/// Two normals oppose each other if their cosine is under this.
const OPPOSED: f64 = -0.9;
/// Each deep manifold is compared with all the others. Compounds that were put inside each other may have a great many.
const MOST_DEEP: usize = 32;

/// Replaces each two of the manifolds from `first` on that wedge a part in a seam.
#[inline]
pub(super) fn free(shapes: [&Placed; 2], found: &mut Vec<Manifold>, first: usize) {
    let size = parts::pair_size(shapes[0].shape, shapes[1].shape);
    let mut from = first;
    for _ in 0..if found.len() > first + 1 { MOST_DEEP } else { 0 } {
        let Some(at) = (from..found.len()).find(|&at| found[at].deepest().gap < -DEEPEST * size) else { return };
        let way_out = |other: usize| Some((other, way_out(shapes, [&found[at], &found[other]], size)?));
        from = at + 1;
        if let Some((other, joint)) = (first..found.len()).find_map(way_out) {
            found[at] = joint;
            found.remove(other);
            from -= usize::from(other < at);
        }
    }
}

/// The contact on the shortest way out, if the two manifolds are those of one part in a seam.
#[cold]
fn way_out(shapes: [&Placed; 2], [own, other]: [&Manifold; 2], size: f64) -> Option<Manifold> {
    let (point, gap) = (own.deepest(), other.deepest().gap);
    if own.normal.dot(other.normal) > OPPOSED || gap > 0.0 || point.gap + gap > -2.0 * DEEPEST * size {
        return None;
    }
    let solid = |side: usize, manifold: &Manifold| {
        let Placed { shape, pose, .. } = shapes[side];
        let part = match shape.geometry() {
            Geometry::Compound(compound) => Part::of(shape, &compound.piece(manifold.pieces[side])),
            Geometry::Convex(_) => Part::whole(shape)?,
            Geometry::Mesh(_) | Geometry::Plane(_) => return None,
        };
        Some(Solid::new(&part, pose))
    };
    let sides = [[solid(0, own)?, solid(0, other)?], [solid(1, own)?, solid(1, other)?]];
    // Parts that are apart have a real slot between them.
    sides.iter().try_for_each(|[one, other]| closest(one, other, SINK * size).map(drop))?;

    let height = |side: usize, way: Vec3| sides[side][0].height(way).max(sides[side][1].height(way));
    let across =
        if sides[0][0].planar { (Vec3::Z.cross(own.normal), Vec3::ZERO) } else { own.normal.any_orthonormal_pair() };
    let ways = [own.normal, across.0, across.1, across.0 + across.1, across.0 - across.1];
    let ways = ways.into_iter().filter_map(Vec3::try_normalize).flat_map(|way| [way, -way]);
    let with_faces = |way: Vec3| {
        let faces = |side: usize, sign: f64| sides[side].map(|solid| Some(solid.face(way * sign)?.normal * sign));
        [faces(0, 1.0), faces(1, -1.0), [Some(way), None]].into_iter().flatten().flatten()
    };
    let depths = ways.flat_map(with_faces).map(|way| (height(0, way) + height(1, -way), way));
    let (depth, normal) = depths.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let joint = Manifold::new(normal, &[ManifoldPoint { gap: -depth, id: NEAREST, ..*point }], [false; 2]);
    Some(Manifold { pieces: own.pieces, materials: own.materials, ..joint })
}
